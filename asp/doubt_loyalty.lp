% A question may name a loyalty ability by a cost that is not modelled (CR 606.4).

#program now.

caveat(Object, unmodelled(Object, Ability, own_cost)) :-
    asked_ability(Object, loyalty_cost(_)), not meant_ability(Object, _),
    listed_ability(Object, _, Ability), cost(Ability, unknown_cost).
