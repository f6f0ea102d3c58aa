% The kinds of part that a cost can have (CR 107.3a, 118.1).

%*! stated_part(Part)
Some card has Part in a cost.
*%
stated_part(Part) :- cost(_, Part).
stated_part(Part) :- cost_part(_, _, Part).

%*! mana_part(Part)
Part is a mana symbol.
*%
mana_part(symbol(Position, Symbol)) :- stated_part(symbol(Position, Symbol)).

%*! variable_part(Part)
Part is not mana, and is paid X times.
*%
% CR 107.3a
variable_part(Part) :- stated_part(Part), Part = pay_life(x).
variable_part(Part) :-
    stated_part(Part), Part = (sacrifice(What, x); discard(What, x); exile(What, x); tap_others(What, x); bounce(What, x);
                               reveal(What, x); pay_counters(What, x)).
variable_part(Part) :- stated_part(Part), Part = (remove_counters(From, Kind, x); put_counters(From, Kind, x)).
