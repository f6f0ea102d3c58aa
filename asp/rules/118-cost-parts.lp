% The kinds of part that a cost can have (CR 107.3a, 118.1).

%*! stated_part(Part)
Some card has Part in a cost.
*%
stated_part(Part) :- cost(_, Part).
stated_part(Part) :- cost_part(_, _, Part).

%*! mana_part(Part)
Part is a mana symbol, or the mana cost of the spell.
*%
mana_part(symbol(Position, Symbol)) :- stated_part(symbol(Position, Symbol)).
mana_part(its_mana_cost) :- stated_part(its_mana_cost).

%*! settled_part(Part)
The board settles Part as the cost is announced (rules/118.3-total-cost-parts.lp).
*%
settled_part(per(Amount, Part)) :- stated_part(per(Amount, Part)).
settled_part(mana_cost_of(Selection)) :- stated_part(mana_cost_of(Selection)).
settled_part(exile_matched(Selection)) :- stated_part(exile_matched(Selection)).
settled_part(feasible(Condition)) :- stated_part(feasible(Condition)).
settled_part(gift_of_life(Who, Number)) :- stated_part(gift_of_life(Who, Number)).
settled_part(formality(Deed, Number)) :- stated_part(formality(Deed, Number)).

%*! paid_in_kind(Part)
Part is paid with something other than mana, as the rest of the cost is paid.
*%
% CR 601.2h
paid_in_kind(Part) :- stated_part(Part), not mana_part(Part), not settled_part(Part).

%*! one_object(Part)
Part, which a cost repeats for each of something, gives up one object.
*%
one_object(Part) :-
    stated_part(per(_, Part)), stated_part(per(_, (sacrifice(Selection, 1); exile(Selection, 1)))),
    Part = (sacrifice(Selection, 1); exile(Selection, 1)).

%*! may_cost_mana(Ability)
The cost of activating Ability has mana in it, or may have.
*%
may_cost_mana(Ability) :- cost(Ability, (symbol(_, _); per(_, symbol(_, _)); mana_cost_of(_))).
may_cost_mana(Ability) :- cost_part(Ability, _, symbol(_, _)), activated(Ability).

%*! variable_part(Part)
Part is not mana, and is paid X times.
*%
% CR 107.3a
variable_part(pay_life(x)) :- stated_part(pay_life(x)).
variable_part(pay_counters(Kind, x)) :- stated_part(pay_counters(Kind, x)).
variable_part(sacrifice(Selection, x)) :- stated_part(sacrifice(Selection, x)).
variable_part(discard(Selection, x)) :- stated_part(discard(Selection, x)).
variable_part(exile(Selection, x)) :- stated_part(exile(Selection, x)).
variable_part(tap_others(Selection, x)) :- stated_part(tap_others(Selection, x)).
variable_part(bounce(Selection, x)) :- stated_part(bounce(Selection, x)).
variable_part(reveal(Selection, x)) :- stated_part(reveal(Selection, x)).
variable_part(remove_counters(Selection, Kind, x)) :- stated_part(remove_counters(Selection, Kind, x)).
variable_part(put_counters(Selection, Kind, x)) :- stated_part(put_counters(Selection, Kind, x)).
