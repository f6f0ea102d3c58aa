% What the mana symbols of a cost come to, once X and each hybrid or Phyrexian symbol is announced (CR 107.4, 601.2b).

#program late.

%*! settled_price(Purchase, Way, Price)
The symbols that leave no choice come to Price.
*%
settled_price(Purchase, Way, price(Generic, (W,U,B,R,G,C), Snow, 0)) :-
    owed_in_all(Purchase, Way, generic, Generic), owed_in_all(Purchase, Way, snow, Snow),
    owed_in_all(Purchase, Way, w, W), owed_in_all(Purchase, Way, u, U), owed_in_all(Purchase, Way, b, B),
    owed_in_all(Purchase, Way, r, R), owed_in_all(Purchase, Way, g, G), owed_in_all(Purchase, Way, c, C).

%*! owed_in_all(Purchase, Way, Need, Number)
Those symbols ask for Number mana of Need.
*%
owed_in_all(Purchase, Way, Need, Number) :-
    owing(Purchase, Way), need(Need), Number = #sum { Each, Origin : owed_for(Purchase, Way, Origin, Need, Each) }.

%*! need(Need)
A symbol can ask for Need: mana of one type, generic mana or snow mana.
*%
need(w; u; b; r; g; c; generic; snow).

%*! owed_for(Purchase, Way, Origin, Need, Number)
The symbols from Origin ask for Number mana of Need.
*%
% CR 107.4a, 107.4b, 107.4c, 107.4h
owed_for(Purchase, Way, Origin, Type, Times) :- owes(Purchase, Way, Origin, pip(Type), Times).
owed_for(Purchase, Way, Origin, generic, N * Times) :- owes(Purchase, Way, Origin, generic(N), Times).
owed_for(Purchase, Way, Origin, snow, Times) :- owes(Purchase, Way, Origin, snow_mana, Times).
% CR 107.3a
owed_for(Purchase, Way, Origin, generic, X * Times) :-
    owes(Purchase, Way, Origin, variable, Times), buyer(Purchase, Object, _), announced_x(Object, X),
    not x_defined(Purchase, _).
% CR 107.3c
owed_for(Purchase, Way, Origin, generic, X * Times) :-
    owes(Purchase, Way, Origin, variable, Times), includes_way(Purchase, Way, with(_, x, x_is(X))).

%*! owing(Purchase, Way)
The cost has some mana symbol.
*%
owing(Purchase, Way) :- owes(Purchase, Way, _, _, _).

%*! flexible(Purchase, Way, Key, Symbol)
The cost has the hybrid or Phyrexian Symbol. Key tells equal symbols apart.
*%
flexible(Purchase, Way, (Origin, 1 .. Times), hybrid(One, Other)) :-
    owes(Purchase, Way, Origin, hybrid(One, Other), Times).
flexible(Purchase, Way, (Origin, 1 .. Times), phyrexian(One, Other)) :-
    owes(Purchase, Way, Origin, phyrexian(One, Other), Times).

%*! form(Symbol, Generic, Bag, Life)
Symbol can be announced as this generic mana, mana of a type, or life.
*%
% CR 107.4e
form(hybrid(One, Other), 0, Bag, 0) :-
    flexible(_, _, _, hybrid(One, Other)), mana_type(Type, _, Bag), pip(Type) = (One; Other).
form(hybrid(generic(N), Other), N, (0,0,0,0,0,0), 0) :- flexible(_, _, _, hybrid(generic(N), Other)).
% CR 107.4f
form(phyrexian(One, Other), 0, Bag, 0) :- flexible(_, _, _, phyrexian(One, Other)), mana_type((One; Other), _, Bag).
form(phyrexian(One, Other), 0, (0,0,0,0,0,0), 2) :- flexible(_, _, _, phyrexian(One, Other)).

%*! flexible_at(Purchase, Way, Rank, Symbol)
Symbol is the flexible symbol number Rank of the cost.
*%
flexible_at(Purchase, Way, Rank, Symbol) :-
    flexible(Purchase, Way, Key, Symbol), Rank = #count { Other : flexible(Purchase, Way, Other, _), Other <= Key }.

%*! announcing(Purchase, Way, Rank, Price)
With the flexible symbols up to Rank announced, the cost so far can be Price.
*%
% CR 118.13a, 601.2b
announcing(Purchase, Way, 0, Price) :- settled_price(Purchase, Way, Price).
announcing(Purchase, Way, Rank + 1, price(Generic + N, (W+W2, U+U2, B+B2, R+R2, G+G2, C+C2), Snow, Life + Paid)) :-
    announcing(Purchase, Way, Rank, price(Generic, (W,U,B,R,G,C), Snow, Life)),
    flexible_at(Purchase, Way, Rank + 1, Symbol), form(Symbol, N, (W2,U2,B2,R2,G2,C2), Paid).

%*! announced(Purchase, Way, Price)
Before reductions, the cost can be announced as Price.
*%
announced(Purchase, Way, Price) :- announcing(Purchase, Way, Rank, Price), not flexible_at(Purchase, Way, Rank + 1, _).
announced(Purchase, Way, price(0, (0,0,0,0,0,0), 0, 0)) :- way(Purchase, Way), not owing(Purchase, Way).
