% What is in doubt about the rules in rules/601.2g-payment.lp.

#program now.

caveat(Subject, reading(library_abilities)) :-
    payer(Player, Subject), at_hand(Player, _, Ability), moves_library_card(Ability).

#program late.

%*! source_doubt(Player, Object, Ability, Matter, Cause)
Cause leaves a Matter of this source open: its mana or its effects, whether it can be had at its price, or only the
extra mana that it sets off.
*%
source_doubt(Player, Object, Ability, mana, Cause) :-
    source(Player, Object, Ability), job_caveat(actual(Object, Ability), Cause), Cause != missing(Object, x),
    Cause != exceeds(mixed_mana), not is_reading(Cause), not surely_barred(Object, Ability),
    not echoed(Object, Ability, Cause).
source_doubt(Player, Object, Ability, mana, exceeds(mixed_mana)) :-
    usable(Player, Object, Ability), job_caveat(actual(Object, Ability), exceeds(mixed_mana)),
    not piecemeal(Object, Ability, _, _).
source_doubt(Player, Object, Ability, mana, unmodelled(Object, Ability, own_cost)) :-
    usable(Player, Object, Ability), job_caveat(actual(Object, Ability), missing(Object, x)).
source_doubt(Player, Object, Ability, effects, unmodelled(Object, Ability, own_effect)) :-
    usable(Player, Object, Ability), unmodelled(Ability, own_effect, _), not preparable(Ability).
source_doubt(Player, Object, Ability, price, Cause) :-
    source(Player, Object, Ability), purchase_caveat(activation(Object, Ability), Cause).
source_doubt(Player, Object, Ability, extra, Cause) :-
    source(Player, Object, Ability), trigger_caveat(Object, Ability, mana, Cause), not is_reading(Cause),
    not surely_barred(Object, Ability).
source_doubt(Player, Object, Ability, price, unmodelled(Source, Other, counters)) :-
    source(Player, Object, Ability), cost(Ability, put_counters(_, _, _)), unmodelled(Other, counters, _),
    works(now, Source, Other), board(Source, Board), board(Object, Board).
source_doubt(Player, Object, unknown, mana, Cause) :-
    doubt(Object, abilities, Cause), object(Object, _, Player, battlefield), may_owe_mana(Player).
source_doubt(Player, Object, unknown, mana, unmodelled(Object, Ability, activation)) :-
    effect_of(Object, Ability), unmodelled(Ability, activation, _), controller(Object, Player), may_owe_mana(Player).

%*! echoed(Object, Ability, Cause)
Cause is only that this source reads the pool, which a payment keeps track of.
*%
echoed(Object, Ability, unmodelled(Object, Ability, own_mana)) :-
    echoes(Object, Ability), not unmodelled(Ability, own_mana, _).

%*! surely_barred(Object, Ability)
This source cannot be activated, beyond doubt.
*%
surely_barred(Object, Ability) :-
    barred(activation(Object, Ability), _), not purchase_caveat(activation(Object, Ability), _).

%*! is_reading(Cause)
Cause is a reading, which withholds nothing.
*%
is_reading(reading(Name)) :- job_caveat(_, reading(Name)).
caveat(Subject, reading(Name)) :-
    payer(Player, Subject), usable(Player, Object, Ability), job_caveat(actual(Object, Ability), reading(Name)).

source_doubt(Player, Object, Ability, effects, Cause) :-
    usable(Player, Object, Ability), step_doubt(Object, Ability, Cause).

#program look(view).

% CR 702.66a: only delve cares whether what is sacrificed or discarded reaches the graveyard.
trait(view, Place, may_delve, Object) :-
    tests(view, Place, may_delve, Object), board(Object, Board), board(Other, Board), shows(Other, Card),
    helps_pay((Card, _), _, delve).

#program late.

% CR 611.3b: a permanent gets a lost ability back when a cost takes away the source of the effect.
purchase_caveat(spell(Spell), unmodelled(Object, Ability, own_mana)) :-
    priced(spell(Spell)), controller(Spell, Player), controller(Object, Player), permanent(Object),
    unmodelled(Ability, own_mana, _), activated(Ability),
    quality(0, Object, ability(Ability, printed)), not has(Object, ability(Ability, printed)),
    cost(_, (sacrifice(among(_, _), _); exile(among(_, _), _); bounce(among(_, _), _))).

%*! single(Object, Ability)
Whatever is in doubt about its type, this source yields one mana at most.
*%
single(Object, Ability) :-
    source_doubt(_, Object, Ability, mana, _), adds(Ability, one(_)),
    #count { Production : adds(Ability, Production) } = 1,
    not unmodelled(Ability, own_mana, _), unaltered(Object, Ability).

%*! unsure_life(Player, Event, Source, Ability, Change)
This ability of Source may make Change to the life that a source has the paying Player gain or lose.
*%
unsure_life(Player, Event, Source, Ability, Change) :-
    bears_on_life(Player, Event, Source, Ability, Change), not surely_lapsed(Source, Ability),
    not locks_life(_, Player, Event).
unsure_life(Player, Event, Source, Ability, Change) :-
    bears_on_life(Player, Event, Source, Ability, Change), standing_doubt(Source, Ability, _).

%*! bears_on_life(Player, Event, Source, Ability, Change)
If this ability of Source applies, it may make Change, which may be unknown, where Player has the Event gaining or
losing.
*%
bears_on_life(Player, Event, Source, Ability, Change) :-
    life_rule(Player, Source, Ability), alters_life(Ability, Who, Event, Change), means(late, Source, Who, Player).
bears_on_life(Player, losing, Source, Ability, Change) :-
    life_rule(Player, Source, Ability), alters_damage(Ability, Selection, Who, Change),
    means(late, Source, Who, Player), may_select(late, Source, Selection, Object), deals_damage(Object).
bears_on_life(Player, losing, Source, Ability, unknown) :-
    life_rule(Player, Source, Ability), unmodelled(Ability, life, _).
bears_on_life(Player, gaining, Source, Ability, unknown) :-
    life_rule(Player, Source, Ability), unmodelled(Ability, life, _), not only_damage(Ability).

%*! deals_damage(Object)
Object may deal damage to a player who pays, as a source or by a trigger.
*%
deals_damage(Object) :- life_rule(Player, _, _), source(Player, Object, Ability), changes_life(Ability, _, _, _).
deals_damage(Object) :- life_rule(_, _, _), lurks(Object, Ability), tap_damage(Ability, _).
wanted(late, Source, Selection) :- life_rule(_, Source, Ability), alters_damage(Ability, Selection, _, _).
