% What is in doubt about the rules in rules/119-life.lp.

#program late.

caveat(Object, Cause) :- quoted(Purchase, Object), purchase_caveat(Purchase, Cause).

life_doubt(Object, Cause) :- quoted(activation(Object, Ability), _), step_doubt(Object, Ability, Cause).

life_doubt(Object, Cause) :-
    damaged(Object, _, _, _), watches_life(Object, Source, Ability), alters_damage(Ability, Selection, _, _),
    unsure_of(late, Source, Selection, Object, Cause).
% What those effects do to damage that a permanent takes is not followed, and lifelink would read it.
life_doubt(Object, unmodelled(Source, Ability, life)) :-
    deals_with(Object, lifelink), target(Object, _), watches_life(Object, Source, Ability),
    alters_damage(Ability, _, _, _).

% That sum is taken before replacement effects, so it is right only if none applies.
life_doubt(Object, unmodelled(Source, Ability, life)) :-
    life_lost(Object, _), alteration(life(Object, _, _, losing), (Source, Ability), _).

% Which permanent is sacrificed is not followed.
life_doubt(Object, unmodelled(Object, Ability, own_effect)) :-
    life_amount(Object, greatest(Stat, Selection)), quoted(activation(Object, Ability), _),
    cost(Ability, sacrifice(Selection, 1)), selects(late, Object, Selection, One), stat(late, One, Stat, Number),
    value(late, Object, greatest(Stat, Selection), Most), Number < Most.
% Nor is it followed that an effect on life is gone if its source pays the cost.
life_doubt(Object, unmodelled(Object, Ability, own_effect)) :-
    quoted(activation(Object, Ability), _), cost(Ability, Part), way_to(Object, Part, Means, Source),
    moves_away(Means, Source), alteration((life(Object, _, _, _); damage(Object, _, _)), (Source, _), _).
life_doubt(Object, phyrexian) :- life_paid(Object, One), life_paid(Object, Other), One < Other.
life_doubt(Object, unmodelled(Source, Ability, life)) :-
    life_paid(Object, Number), Number > 0, controller(Object, Player),
    life_effect(Player, losing, (Source, Ability), _).

%*! touches_life(Object)
The ability of Object that is asked about changes a life total, or costs life.
*%
touches_life(Object) :- life_instruction(Object, _, _, _).
touches_life(Object) :- life_paid(Object, Number), Number > 0.

%*! life_doubt(Object, Cause)
Life totals after the ability of Object are subject to Cause, which may also be needs_target, phyrexian or order.
*%
life_doubt(Object, needs_target) :- quoted(activation(Object, Ability), _), targets(Ability), not targets_known(Object).
life_doubt(Object, unmodelled(Object, Ability, own_effect)) :-
    quoted(activation(Object, Ability), _), unmodelled(Ability, own_effect, _).
life_doubt(Object, Cause) :- life_amount(Object, Amount), unsure(late, Object, Amount, Cause).
life_doubt(Object, unmodelled(Object, Ability, own_effect)) :-
    quoted(activation(Object, Ability), _), changes_life(Ability, _, permanents, _), deals_with(Object, lifelink).
life_doubt(Object, Cause) :- damaged(Object, _, _, _), doubt(Object, keywords, Cause).
life_doubt(Object, unmodelled(Source, Ability, life)) :-
    touches_life(Object), watches_life(Object, Source, Ability), unmodelled(Ability, life, _),
    not surely_lapsed(Source, Ability), not only_damage(Ability).
life_doubt(Object, unmodelled(Source, Ability, life)) :-
    life_instruction(Object, _, _, damage(_)), watches_life(Object, Source, Ability), only_damage(Ability),
    not surely_lapsed(Source, Ability).
life_doubt(Object, Cause) :-
    touches_life(Object), watches_life(Object, Source, Ability), standing_doubt(Source, Ability, Cause).
% CR 616.1
life_doubt(Object, order) :-
    altered(life(Object, Key, Player, Event), One), altered(life(Object, Key, Player, Event), Other), One < Other.
life_doubt(Object, order) :-
    damaged(Object, Position, Player, One), damaged(Object, Position, Player, Other), One < Other.
life_doubt(Object, order) :- too_many_alterations((life(Object, _, _, _); damage(Object, _, _))).
