% What is in doubt about the rules in rules/601.2f-total-cost.lp.

#program late.

%*! open_cost(Purchase, Way, Price)
Price is the cost with X left out, and with the reductions that it cannot absorb as generic mana below zero.
*%
open_cost(Purchase, Way, price(Generic - Times * X, Bag, Snow, Life)) :-
    x_symbols(Purchase, Times), x_count(Purchase, Way, Times), buyer(Purchase, Object, _), announced_x(Object, X),
    fully_reduced(Purchase, Way, price(Generic, Bag, Snow, Life)).

purchase_caveat(Purchase, Cause) :-
    x_limit(Purchase, _, Amount), buyer(Purchase, Object, _), unsure(late, Object, Amount, Cause).

purchase_caveat(Purchase, Cause) :-
    x_defined(Purchase, Amount), buyer(Purchase, Object, _), unsure(late, Object, Amount, Cause).
purchase_caveat(Purchase, Cause) :-
    charges(Purchase, _, _, (per(Term, _); feasible(Term); mana_cost_of(Term)), _), buyer(Purchase, Object, _),
    unsure(late, Object, Term, Cause).
purchase_caveat(Purchase, unmodelled(Source, Ability, spell_cost)) :-
    charges(Purchase, _, (Source, Ability), unknown_mana, _).
purchase_caveat(Purchase, missing(Object, copy_of)) :- lessened_by_cost(Purchase, _, _, Object), uncopied(Object).
purchase_caveat(Purchase, Cause) :- heeded(Purchase, Source, Ability), standing_doubt(Source, Ability, Cause).
purchase_caveat(Purchase, Cause) :-
    heeded(Purchase, Source, Ability), alters_counters(Ability, Selection, _, _),
    unsure(late, Source, Selection, Cause).
purchase_caveat(Purchase, unmodelled(Source, Ability, life)) :-
    charges(Purchase, _, _, gift_of_life(_, _), _), buyer(Purchase, Object, _), board(Object, Board),
    unmodelled(Ability, life, _), not only_damage(Ability), works(now, Source, Ability), board(Source, Board).
