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
% CR 500.11, 602.5
meets(activation(Object, Ability), Source, for_upkeep) :-
    requires(activation(Object, Ability), Source, for_upkeep), activate_only(Ability, in_upkeep).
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
meets(Purchase, Source, paying(Name)) :- requires(Purchase, Source, paying(Name)), on_offer(Purchase, Name).
% CR 115.9b
meets(Purchase, Source, aims_at(Selection)) :-
    requires(Purchase, Source, aims_at(Selection)), aimed(Purchase, Object), target(Object, Target),
    selects(late, Source, Selection, Target).
meets(Purchase, Source, aims_at_player(Who)) :-
    requires(Purchase, Source, aims_at_player(Who)), aimed(Purchase, Object), target_player(Object, Player),
    means(late, Source, Who, Player).

% A board counts what has happened this turn, but does not say to what. The count is taken to be of the right kind.
needs(late, Source, presuming(Condition), Condition) :- wanted(late, Source, presuming(Condition)).
holds(late, Source, presuming(Condition)) :- wanted(late, Source, presuming(Condition)), holds(late, Source, Condition).

%*! aimed(Purchase, Object)
The targets of Object are those of Purchase.
*%
aimed(spell(Object), Object) :- priced(spell(Object)).
aimed(activation(Object, Ability), Object) :- priced(activation(Object, Ability)), targets(Ability).

wanted(late, Object, Reach) :- open_aim(_, Object, objects(Reach)).
