% A reduction by the mana cost of an object (CR 118.7).

#program late.

%*! lessened_by_cost(Purchase, Way, Origin, Object)
Origin reduces the cost by the mana cost of Object.
*%
lessened_by_cost(Purchase, Way, Effect, Object) :-
    modifies(Purchase, Way, Effect, less_its_cost, _), buyer(Purchase, Object, _).

%*! lessening_symbol(Purchase, Way, Origin, Position, Symbol)
That mana cost has Symbol at Position.
*%
lessening_symbol(Purchase, Way, Origin, Position, Symbol) :-
    lessened_by_cost(Purchase, Way, Origin, Object), shows(Object, Card), card_symbol(Card, Position, Symbol).

% CR 118.7a, 118.7g
lessens(Purchase, Way, (Origin, Position), less, Number) :-
    lessening_symbol(Purchase, Way, Origin, Position, generic(Number)).
lessens(Purchase, Way, (Origin, Position), less, 1) :- lessening_symbol(Purchase, Way, Origin, Position, snow_mana).
% CR 118.7b, 118.7c, 118.7d, 118.7f
lessens(Purchase, Way, (Origin, Type), less_typed(Bag), Number) :-
    lessened_by_cost(Purchase, Way, Origin, _), mana_type(Type, _, Bag), Number > 0,
    Number = #count { Position :
    lessening_symbol(Purchase, Way, Origin, Position, (pip(Type); phyrexian(Type, Type))) }.
% CR 118.7e
lessens(Purchase, Way, (Origin, Position), less_either(One, Other), 1) :-
    lessening_symbol(Purchase, Way, Origin, Position, hybrid(One, Other)).
lessens(Purchase, Way, (Origin, Position), less_either(pip(One), pip(Other)), 1) :-
    lessening_symbol(Purchase, Way, Origin, Position, phyrexian(One, Other)), One != Other.
