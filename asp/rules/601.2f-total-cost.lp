% The total cost: what is owed, plus increases, less reductions, and then effects on the total (CR 601.2f, 602.2b).

#program late.

%*! way(Purchase, Way)
Way is one complete choice among the alternative and additional costs of Purchase.
*%
#defined way/2.

%*! owes(Purchase, Way, Origin, Symbol, Times)
Before reductions, the cost includes Symbol Times times. Origin is mana_cost(Position), offered(Offer, Position),
commander_tax or increase(Effect).
*%
% CR 601.2f
owes(Purchase, Way, increase(Effect), Symbol, Times) :-
    governed(Purchase, Effect, more(Symbol), Times), way(Purchase, Way).

%*! due(Purchase, Way, Key, Part)
The total cost includes Part, which is not mana.
*%
% CR 118.8, 601.2f
due(Purchase, Way, (Effect, 1 .. Times), Part) :-
    governed(Purchase, Effect, extra(Part), Times), way(Purchase, Way), Part != loyalty(1).

%*! may_be_due(Purchase, Part)
Part may be due for Purchase. This does not consult the view late.
*%
may_be_due(Purchase, Part) :- concerns(Purchase, (_, _, extra(Part), _), _, _).

%*! lessens(Purchase, Way, Origin, Rule, Number)
Origin reduces the cost by Rule, Number times over.
*%
lessens(Purchase, Way, Effect, less, Number) :- governed(Purchase, Effect, less, Number), way(Purchase, Way).
lessens(Purchase, Way, Effect, less_up_to, Number) :-
    governed(Purchase, Effect, less_up_to, Number), way(Purchase, Way).
lessens(Purchase, Way, Effect, less_to_one, Number) :-
    governed(Purchase, Effect, less_to_one, Number), way(Purchase, Way).
lessens(Purchase, Way, Effect, less_typed(Bag), Number) :-
    governed(Purchase, Effect, less_typed(Bag), Number), way(Purchase, Way).
lessens(Purchase, Way, Effect, less_colored(Bag), Number) :-
    governed(Purchase, Effect, less_colored(Bag), Number), way(Purchase, Way).

%*! least_total(Purchase, Number)
An effect on the total cost makes it at least Number mana.
*%
least_total(Purchase, Number) :-
    governed(Purchase, _, at_least, _), Number = #max { Each : governed(Purchase, _, at_least, Each) }.

%*! total_cost(Purchase, Way, Price)
Price is a total cost that can be locked in.
*%
% CR 601.2f: a cost is never below {0}, and effects on the total come last.
total_cost(Purchase, Way, price(Final, (W,U,B,R,G,C), Snow, Life)) :-
    fully_reduced(Purchase, Way, price(Generic, (W,U,B,R,G,C), Snow, Life)),
    Final = #max { Each : Each = (0; Generic);
                   Each : least_total(Purchase, Least), Each = Least - (W + U + B + R + G + C + Snow) }.

%*! x_count(Purchase, Way, Times)
The cost has an X to choose, and {X} stands in it Times times.
*%
% CR 107.3a
x_count(Purchase, Way, Times) :-
    owes(Purchase, Way, _, variable, _), Times = #sum { Each, Origin : owes(Purchase, Way, Origin, variable, Each) }.
x_count(Purchase, Way, 0) :- due(Purchase, Way, _, Part), variable_part(Part), not owes(Purchase, Way, _, variable, _).

%*! x_symbols(Purchase, Times)
The buyer may choose X, and {X} stands in the cost Times times.
*%
x_symbols(Purchase, Times) :- x_count(Purchase, _, _), Times = #max { Each : x_count(Purchase, _, Each) }.

%*! x_limit(Purchase, Compare, Amount)
The X of Purchase must compare so with Amount.
*%
#defined x_limit/3.
wanted(late, Object, compare(chosen_x, Compare, Amount)) :-
    x_limit(Purchase, Compare, Amount), buyer(Purchase, Object, _).

%*! barred(Purchase, Reason)
Purchase may not be cast or activated, whatever is paid.
*%
% CR 101.2, 601.3, 602.5
barred(Purchase, forbidden(Source, Ability)) :- governed(Purchase, (Source, Ability, _, _), forbid, _).
barred(Purchase, x_not(Compare, Bound)) :-
    x_limit(Purchase, Compare, Amount), buyer(Purchase, Object, _), value(late, Object, Amount, Bound),
    not holds(late, Object, compare(chosen_x, Compare, Amount)).

%*! quoted(Purchase, Object)
The question about Object asks what Purchase costs.
*%
quoted(spell(Object), Object) :- asked(Object, cast).
quoted(activation(Object, Ability), Object) :- asked(Object, activate), meant_ability(Object, Ability).
