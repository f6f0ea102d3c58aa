% What an effect asks of a purchase beyond its object: its kind, its targets, and the state of the game (CR 601.2c).

#program late.

%*! requires(Purchase, Source, Proviso)
An effect of Source asks whether Purchase meets Proviso.
*%
requires(Purchase, Source, Proviso) :- concerns(Purchase, (Source, _, _, _), _, Proviso).
requires(Purchase, Source, (First; Second)) :- requires(Purchase, Source, jointly(First, Second)).
requires(Purchase, Source, (First; Second)) :- requires(Purchase, Source, whichever(First, Second)).

%*! judged(Purchase, Source, Proviso, Viewer, Condition)
Proviso is met when Condition holds, seen from Viewer.
*%
judged(Purchase, Source, provided(Condition), Source, Condition) :- requires(Purchase, Source, provided(Condition)).
judged(Purchase, Source, buyer_finds(Condition), Object, Condition) :-
    requires(Purchase, Source, buyer_finds(Condition)), buyer(Purchase, Object, _).
wanted(late, Viewer, Condition) :- judged(_, _, _, Viewer, Condition).
wanted(late, Source, Selection) :- requires(_, Source, aims_at(Selection)).
wanted_players(late, Source, Who) :- requires(_, Source, aims_at_player(Who)).

%*! meets(Purchase, Source, Proviso)
Purchase meets the Proviso of an effect of Source.
*%
meets(Purchase, Source, always) :- requires(Purchase, Source, always).
meets(Purchase, Source, Proviso) :-
    judged(Purchase, Source, Proviso, Viewer, Condition), holds(late, Viewer, Condition).
meets(Purchase, Source, jointly(First, Second)) :-
    requires(Purchase, Source, jointly(First, Second)), meets(Purchase, Source, First), meets(Purchase, Source, Second).
meets(Purchase, Source, whichever(First, Second)) :-
    requires(Purchase, Source, whichever(First, Second)), meets(Purchase, Source, (First; Second)).
% CR 605.1a
meets(activation(Object, Ability), Source, for_mana) :-
    requires(activation(Object, Ability), Source, for_mana), mana_ability(Ability).
meets(activation(Object, Ability), Source, not_for_mana) :-
    requires(activation(Object, Ability), Source, not_for_mana), not mana_ability(Ability).
% CR 606.2
meets(activation(Object, Ability), Source, for_loyalty) :-
    requires(activation(Object, Ability), Source, for_loyalty), cost(Ability, loyalty(_)).
meets(activation(Object, Ability), Source, not_for_loyalty) :-
    requires(activation(Object, Ability), Source, not_for_loyalty), not cost(Ability, loyalty(_)).
meets(activation(Object, Ability), Source, with_tap) :-
    requires(activation(Object, Ability), Source, with_tap), cost(Ability, tap).
meets(activation(Object, Ability), Source, puts_counters(Sought)) :-
    requires(activation(Object, Ability), Source, puts_counters(Sought)), cost(Ability, put_counters(_, Kind, _)),
    Sought = (Kind; any).
meets(activation(Object, Ability), Source, label(Name)) :-
    requires(activation(Object, Ability), Source, label(Name)), labelled(Ability, Name).
meets(spell(Object), Source, paying(Name)) :- requires(spell(Object), Source, paying(Name)), elected(Object, _, Name).
meets(spell(Object), Source, paying(Name)) :-
    requires(spell(Object), Source, paying(Name)), asked_alternative(Object, Name).
% CR 115.9b
meets(Purchase, Source, aims_at(Selection)) :-
    requires(Purchase, Source, aims_at(Selection)), aimed(Purchase, Object), target(Object, Target),
    selects(late, Source, Selection, Target).
meets(Purchase, Source, aims_at_player(Who)) :-
    requires(Purchase, Source, aims_at_player(Who)), aimed(Purchase, Object), target_player(Object, Player),
    means(late, Source, Who, Player).

%*! may_meet(Purchase, Source, Proviso)
Purchase meets Proviso, or may.
*%
may_meet(Purchase, Source, Proviso) :- meets(Purchase, Source, Proviso).
may_meet(Purchase, Source, Proviso) :- unsure_proviso(Purchase, Source, Proviso, _).

%*! unsure_proviso(Purchase, Source, Proviso, Cause)
Cause leaves it open whether Purchase meets Proviso.
*%
unsure_proviso(Purchase, Source, Proviso, Cause) :-
    judged(Purchase, Source, Proviso, Viewer, Condition), unsure(late, Viewer, Condition, Cause).
unsure_proviso(Purchase, Source, jointly(First, Second), Cause) :-
    requires(Purchase, Source, jointly(First, Second)), (One, Other) = (First, Second; Second, First),
    unsure_proviso(Purchase, Source, One, Cause), may_meet(Purchase, Source, Other).
unsure_proviso(Purchase, Source, whichever(First, Second), Cause) :-
    requires(Purchase, Source, whichever(First, Second)), unsure_proviso(Purchase, Source, (First; Second), Cause).
unsure_proviso(Purchase, Source, aims_at(Selection), Cause) :-
    requires(Purchase, Source, aims_at(Selection)), aimed(Purchase, Object), target(Object, Target),
    unsure_of(late, Source, Selection, Target, Cause).
unsure_proviso(Purchase, Source, aims_at(Selection), missing(Object, targets)) :-
    requires(Purchase, Source, aims_at(Selection)), open_aim(Purchase, Object, objects(Reach)),
    may_select(late, Source, Selection, Target), may_select(late, Object, Reach, Target), Target != Object.
% A board holds no other spell until the question names one as a target.
unsure_proviso(Purchase, Source, aims_at(among(stack, Filter)), missing(Object, targets)) :-
    requires(Purchase, Source, aims_at(among(stack, Filter))), open_aim(Purchase, Object, objects(among(stack, _))).
unsure_proviso(Purchase, Source, aims_at_player(Who), missing(Object, targets)) :-
    requires(Purchase, Source, aims_at_player(Who)), open_aim(Purchase, Object, players).

%*! aimed(Purchase, Object)
The targets of Object are those of Purchase.
*%
aimed(spell(Object), Object) :- priced(spell(Object)).
aimed(activation(Object, Ability), Object) :- priced(activation(Object, Ability)), targets(Ability).

%*! targets_matter(Purchase)
Some effect asks about the targets of Purchase.
*%
targets_matter(Purchase) :- requires(Purchase, _, aims_at(_)).
targets_matter(Purchase) :- requires(Purchase, _, aims_at_player(_)).
targets_matter(Purchase) :- concerns(Purchase, (_, Ability, _, _), _, _), counts_targets(Ability).

%*! open_aim(Purchase, Object, Aim)
The question leaves out the targets of Purchase, which may be objects(Selection) or players.
*%
% CR 115.1a, 115.1b, 702.96b
open_aim(spell(Object), Object, Aim) :-
    targets_matter(spell(Object)), not targets_known(Object), not cast_as(Object, untargeted),
    shows(Object, Card), may_aim((Card, _), Aim).
open_aim(spell(Object), Object, objects(Hosts)) :-
    targets_matter(spell(Object)), not targets_known(Object), shows(Object, Card), enchants((Card, _), Hosts).
open_aim(spell(Object), Object, objects(among(battlefield, is(type(creature))))) :-
    targets_matter(spell(Object)), not targets_known(Object), cast_as(Object, aura).
open_aim(spell(Object), Object, players) :-
    targets_matter(spell(Object)), not targets_known(Object), has(Object, subtype(enchantment, aura)),
    shows(Object, Card), not enchants((Card, _), _).
open_aim(spell(Object), Object, objects(among(battlefield, anything))) :-
    targets_matter(spell(Object)), not targets_known(Object), elected(Object, _, (mutate; awaken)).
open_aim(activation(Object, Ability), Object, (players; objects(among(battlefield, anything)))) :-
    targets_matter(activation(Object, Ability)), targets(Ability), not targets_known(Object).
wanted(late, Object, Reach) :- open_aim(_, Object, objects(Reach)).
