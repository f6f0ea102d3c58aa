% What is in doubt about the rules in rules/602-activation.lp.

#program late.

purchase_caveat(Purchase, Cause) :-
    needs_settling(Purchase, Object), doubt(Object, card_types, Cause), not hasty(Object).
purchase_caveat(Purchase, Cause) :-
    needs_settling(Purchase, Object), doubt(Object, keywords, Cause), has(Object, type(creature)).
purchase_caveat(Purchase, Cause) :-
    needs_settling(Purchase, Object), sick(Object), effect_caveat(Purchase, as_though_hasty, Cause).

assumed(Object, unspent(Object)) :-
    meant_ability(Object, Ability), limited(Object, Ability), not spent(Object, _),
    not barred(activation(Object, Ability), _), not unready(activation(Object, Ability), _).

purchase_caveat(activation(Object, Ability), Cause) :-
    priced(activation(Object, Ability)), activate_only(Ability, provided(Condition)),
    unsure(late, Object, Condition, Cause).

purchase_caveat(activation(Object, Ability), unmodelled(Object, Ability, own_cost)) :-
    priced(activation(Object, Ability)), unmodelled(Ability, own_cost, _).

#program now.

caveat(Object, unmodelled(Object, Ability, own_cost)) :-
    asked_ability(Object, loyalty_cost(_)), not meant_ability(Object, _),
    listed_ability(Object, _, Ability), cost(Ability, unknown_cost).
