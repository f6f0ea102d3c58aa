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
