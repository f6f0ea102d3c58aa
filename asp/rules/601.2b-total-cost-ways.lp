% The ways to announce what is paid for a spell or an ability, and what each of them charges (CR 601.2b, 602.2b).

#program late.

%*! basis(Purchase, Way)
The total cost can start from the printed cost (plain), from nothing (free), or from instead(Source, Ability).
*%
#defined basis/2.

%*! choice_of(Purchase, Offer, Option)
Offer is something to settle as Purchase is announced, such as an additional cost (Source, Ability). One way to settle
it is Option: paid(Number, Times) for the cost's option Number, by(Source, Ability, Times), given(How, Object),
x_is(Number) or declined.
*%
#defined choice_of/3.

%*! offer_rank(Purchase, Offer, Rank)
Offer is number Rank of what there is to settle, in no order that matters.
*%
offer_rank(Purchase, Offer, Rank) :-
    choice_of(Purchase, Offer, _), Rank = #count { Other : choice_of(Purchase, Other, _), Other <= Offer }.

%*! way_so_far(Purchase, Rank, Way)
Way settles the basis of the cost, and each offer up to Rank.
*%
way_so_far(Purchase, 0, Way) :- basis(Purchase, Way).
way_so_far(Purchase, Rank + 1, with(Way, Offer, Option)) :-
    way_so_far(Purchase, Rank, Way), offer_rank(Purchase, Offer, Rank + 1), choice_of(Purchase, Offer, Option).

%*! open_way(Purchase, Way)
Way settles everything.
*%
open_way(Purchase, Way) :- way_so_far(Purchase, Rank, Way), not offer_rank(Purchase, _, Rank + 1).

%*! includes_way(Purchase, Way, Earlier)
The open Way is Earlier, or was built on it.
*%
includes_way(Purchase, Way, Way) :- open_way(Purchase, Way).
includes_way(Purchase, Way, Earlier) :- includes_way(Purchase, Way, with(Earlier, _, _)).

%*! redundant(Purchase, Way)
The open Way makes no sense, or says in another order what some other way says.
*%
#defined redundant/2.

%*! obstructed(Purchase, Way, Reason)
The open Way cannot be chosen, whatever mana there is.
*%
#defined obstructed/3.

%*! clear_way(Purchase, Way)
The open Way can be chosen.
*%
% CR 118.3, 601.2b
clear_way(Purchase, Way) :- open_way(Purchase, Way), not redundant(Purchase, Way), not obstructed(Purchase, Way, _).

%*! way(Purchase, Way)
Way is one complete choice among the costs of Purchase. If none can be chosen, the others are priced all the same.
*%
way(Purchase, Way) :- clear_way(Purchase, Way).
way(Purchase, Way) :- obstructed(Purchase, Way, _), not redundant(Purchase, Way), not clear_way(Purchase, _).
barred(Purchase, Reason) :- obstructed(Purchase, Way, Reason), way(Purchase, Way).

%*! settles(Purchase, Way, Offer, Option, Times)
The open Way pays the option numbered Option of the cost Offer, Times times.
*%
settles(Purchase, Way, (Source, Ability), 1, 1) :- includes_way(Purchase, Way, instead(Source, Ability)).
settles(Purchase, Way, (Source, Ability), 1, Times) :-
    includes_way(Purchase, Way, with(_, _, by(Source, Ability, Times))).
settles(Purchase, Way, Offer, Option, Times) :- includes_way(Purchase, Way, with(_, Offer, paid(Option, Times))).

%*! charges(Purchase, Way, Offer, Part, Times)
In the open Way, the cost Offer asks for Part, Times times.
*%
charges(Purchase, Way, (Source, Ability), Part, Times) :-
    settles(Purchase, Way, (Source, Ability), Option, Times), cost_part(Ability, Option, Part).

%*! in_question(Purchase, Ability)
Some way may pay the cost that Ability offers. This does not consult the view late.
*%
in_question(Purchase, Ability) :- concerns(Purchase, (_, Ability, offer(_), _), _, _).

%*! may_charge(Purchase, Part)
Some way may charge Part. This does not consult the view late.
*%
may_charge(Purchase, Part) :- in_question(Purchase, Ability), cost_part(Ability, _, Part).

% CR 601.2f
owes(Purchase, Way, offered(Offer, Position), Symbol, Times) :-
    way(Purchase, Way), charges(Purchase, Way, Offer, symbol(Position, Symbol), Times).
due(Purchase, Way, (Source, Ability, 1 .. Times), Part) :-
    way(Purchase, Way), charges(Purchase, Way, (Source, Ability), Part, Times), paid_in_kind(Part).
may_be_due(Purchase, Part) :- may_charge(Purchase, Part), paid_in_kind(Part).
lessens(Purchase, Way, (Source, Ability), Rule, Number * Times) :-
    way(Purchase, Way), settles(Purchase, Way, (Source, Ability), _, Times), discount(Ability, Rule, Number).

%*! x_defined(Purchase, Amount)
The text of Purchase says that its X is Amount.
*%
#defined x_defined/2.

% CR 107.3c
wanted(late, Object, Amount) :- x_defined(Purchase, Amount), buyer(Purchase, Object, _).
choice_of(Purchase, x, x_is(X)) :-
    x_defined(Purchase, Amount), buyer(Purchase, Object, _), value(late, Object, Amount, X).
obstructed(Purchase, Way, x_not(eq, X)) :-
    includes_way(Purchase, Way, with(_, x, x_is(X))), buyer(Purchase, Object, _), asked_x(Object, Other), Other != X.
