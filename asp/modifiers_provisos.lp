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
meets(Purchase, Source, Proviso) :- judged(Purchase, Source, Proviso, Viewer, Condition), holds(late, Viewer, Condition).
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
open_aim(activation(Object, Ability), Object, (players; objects(among(battlefield, anything)))) :-
    targets_matter(activation(Object, Ability)), targets(Ability), not targets_known(Object).
wanted(late, Object, Reach) :- open_aim(_, Object, objects(Reach)).

% Amounts that read the purchase

% CR 115.9a
value(late, Object, targets_chosen, Number) :-
    wanted(late, Object, targets_chosen),
    Number = #count { Target : target(Object, Target); Player : target_player(Object, Player) }.
unsure(late, Object, targets_chosen, missing(Object, targets)) :-
    wanted(late, Object, targets_chosen), open_aim(_, Object, _).

needs(late, Object, targets_in(Selection), Selection) :- wanted(late, Object, targets_in(Selection)).
value(late, Object, targets_in(Selection), Number) :-
    wanted(late, Object, targets_in(Selection)),
    Number = #count { Target : target(Object, Target), selects(late, Object, Selection, Target) }.
unsure(late, Object, targets_in(Selection), missing(Object, targets)) :-
    wanted(late, Object, targets_in(Selection)), open_aim(_, Object, objects(Reach)),
    may_select(late, Object, Selection, Target), may_select(late, Object, Reach, Target).

needs(late, Source, lesser(First, Second), (First; Second)) :- wanted(late, Source, lesser(First, Second)).
value(late, Source, lesser(First, Second), Number) :-
    wanted(late, Source, lesser(First, Second)), value(late, Source, First, One), value(late, Source, Second, Other),
    Number = (One + Other - |One - Other|) / 2.

% CR 702.73a: every creature type is more types than any cost counts.
surveys(late, Source, creature_types(Selection), creature_types, Selection) :- wanted(late, Source, creature_types(Selection)).
value(late, Source, creature_types(Selection), Number) :-
    wanted(late, Source, creature_types(Selection)),
    Number = #sum { 1, Name : selects(late, Source, Selection, Object), facet(late, Object, creature_types, Name);
                    300 : selects(late, Source, Selection, Object), facet(late, Object, creature_types, every) }.

% CR 903.8
value(late, Object, earlier_casts, Number) :-
    wanted(late, Object, earlier_casts), Number = #sum { Casts : commander_casts(Object, Casts) }.

surveys(late, Source, shared(Facet, Selection), Facet, Selection) :- wanted(late, Source, shared(Facet, Selection)).
surveys(late, Source, alike(Facet, Selection), Facet, Selection) :- wanted(late, Source, alike(Facet, Selection)).

%*! compared(Source, Amount, Facet, Selection, Spell)
The wanted Amount compares Facet of the objects in Selection with that of Spell.
*%
compared(Source, shared(Facet, Selection), Facet, Selection, Spell) :-
    wanted(late, Source, shared(Facet, Selection)), board(Source, Board), priced(spell(Spell)), board(Spell, Board).
compared(Source, alike(Facet, Selection), Facet, Selection, Spell) :-
    wanted(late, Source, alike(Facet, Selection)), board(Source, Board), priced(spell(Spell)), board(Spell, Board).
surveyed(late, Facet, Spell) :- compared(_, _, Facet, _, Spell).

%*! in_common(Source, Amount, Object, Value)
Object, which the wanted Amount looks at, has Value in common with the spell.
*%
% CR 702.73a
in_common(Source, Amount, Object, Value) :-
    compared(Source, Amount, Facet, Selection, Spell), selects(late, Source, Selection, Object),
    (One, Other) = (Object, Spell; Spell, Object), facet(late, One, Facet, Value), facet(late, Other, Facet, (Value; every)).
value(late, Source, shared(Facet, Selection), Number) :-
    wanted(late, Source, shared(Facet, Selection)),
    Number = #count { Value : in_common(Source, shared(Facet, Selection), _, Value) }.
value(late, Source, alike(Facet, Selection), Number) :-
    wanted(late, Source, alike(Facet, Selection)),
    Number = #count { Object : in_common(Source, alike(Facet, Selection), Object, _) }.
