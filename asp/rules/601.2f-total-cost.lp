% The total cost: what is owed, plus increases, less reductions, and then effects on the total (CR 601.2f, 602.2b).

#program late.

%*! modifies(Purchase, Way, Effect, Rule, Number)
In Way, Effect applies Rule to the cost, Number times over.
*%
modifies(Purchase, Way, Effect, Rule, Number) :-
    governed(Purchase, Effect, Rule, Number), way(Purchase, Way), not passes_over(Purchase, Way, Effect).

%*! passes_over(Purchase, Way, Effect)
Effect is about a cost of one name, which the board offers, and Way pays some other.
*%
passes_over(Purchase, Way, Effect) :-
    concerns(Purchase, Effect, _, paying(Name)), on_offer(Purchase, Name), way(Purchase, Way),
    not pays_named(Purchase, Way, Name).

%*! on_offer(Purchase, Name)
An alternative cost of this Name may be open to Purchase, beside others.
*%
on_offer(Purchase, Name) :- concerns(Purchase, (_, _, offer(alternative(Name)), _), _, _).
on_offer(spell(Spell), Name) :- by_default(Spell, Ability, Name), casting_cost(Ability, alternative(Name)).

%*! pays_named(Purchase, Way, Name)
Way pays an alternative cost of this Name.
*%
pays_named(Purchase, Way, Name) :-
    settles(Purchase, Way, (_, Ability), _, _), governs(Ability, _, offer(alternative(Name)), _).
pays_named(Purchase, Way, Name) :- settles(Purchase, Way, (_, Ability), _, _), casting_cost(Ability, alternative(Name)).

%*! owes(Purchase, Way, Origin, Symbol, Times)
Before reductions, the cost includes Symbol Times times. Origin is mana_cost(Position), offered(Offer, Position),
commander_tax or increase(Effect).
*%
% CR 601.2f
owes(Purchase, Way, increase(Effect), Symbol, Times) :- modifies(Purchase, Way, Effect, more(Symbol), Times).

%*! due(Purchase, Way, Key, Part)
The total cost includes Part, which is not mana.
*%
% CR 118.8, 601.2f
due(Purchase, Way, (Effect, 1 .. Times), Part) :-
    modifies(Purchase, Way, Effect, extra(Part), Times), Part != loyalty(1).

%*! may_be_due(Purchase, Part)
Part may be due for Purchase. This does not consult the view late.
*%
may_be_due(Purchase, Part) :- concerns(Purchase, (_, _, extra(Part), _), _, _).

%*! lessens(Purchase, Way, Origin, Rule, Number)
Origin reduces the cost by Rule, Number times over.
*%
lessens(Purchase, Way, Effect, less, Number) :- modifies(Purchase, Way, Effect, less, Number).
lessens(Purchase, Way, Effect, less_up_to, Number) :- modifies(Purchase, Way, Effect, less_up_to, Number).
lessens(Purchase, Way, Effect, less_to_one, Number) :- modifies(Purchase, Way, Effect, less_to_one, Number).
lessens(Purchase, Way, Effect, less_typed(Bag), Number) :- modifies(Purchase, Way, Effect, less_typed(Bag), Number).
lessens(Purchase, Way, Effect, less_colored(Bag), Number) :- modifies(Purchase, Way, Effect, less_colored(Bag), Number).
% CR 118.7a: a reduction of one additional cost takes no more than the generic mana of that cost.
lessens(Purchase, Way, within(Name), less, Number) :-
    modifies(Purchase, Way, _, less_within(Name), _), casting_cost(Ability, optional(Name)),
    charges(Purchase, Way, (_, Ability), symbol(_, generic(Generic)), 1),
    Total = #sum { Each, Effect : modifies(Purchase, Way, Effect, less_within(Name), Each) },
    Number = #min { Each : Each = (Generic; Total) }.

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
    owes(Purchase, Way, _, variable, _), not x_defined(Purchase, _),
    Times = #sum { Each, Origin : owes(Purchase, Way, Origin, variable, Each) }.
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
