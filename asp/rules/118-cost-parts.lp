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
