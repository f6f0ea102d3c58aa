% What does not apply on the board as written, and may come to in the course of a payment (CR 611.3a).
% This extends search/payment-support.lp, which follows what applies now.

#program late.

%*! stirring(Player, Source)
What Player does while paying may change whether, or to what, an effect of Source applies in layers 4 to 6.
*%
stirring(Player, Source) :-
    fragile(Player), fickle(Ability), works(now, Source, Ability), board(Source, Board), player(Player, Board).
leans_on(Source, Source) :- stirring(_, Source).
upsets(Player, Change) :- stirring(Player, Source), unsettles(Source, Change).

%*! fickle(Ability)
Ability gives a type, a colour, an ability or haste, on a condition or by what other objects hold.
*%
fickle(Ability) :- proviso(Ability, _), change(Ability, _, _, Change), not idle_change(Change).
fickle(Ability) :- change(Ability, 6, _, borrow(_)).
fickle(Ability) :-
    change(Ability, _, among(_, _), Change), not idle_change(Change), works(now, Source, Ability),
    asks(_, Source, _, (counter(_); any_counter; modified)).

%*! idle_change(Change)
Change gives a keyword that lets no ability be activated.
*%
idle_change(add(keyword(Name))) :- change(_, 6, _, add(keyword(Name))), Name != haste.

% CR 113.6, 400.7: a card that changes zones on the way has the abilities that work where it goes.
upsets(Player, left(Object)) :-
    goes_to(Player, Object, Zone), object(Object, Card, _, _), works_in((Card, Number), Zone),
    bears_on_paying((Card, Number)).
upsets(Player, left(Object)) :-
    goes_to(Player, Object, hand), source(Player, Other, _), picks(Other, _, _, among(hand, _), _).
unsettles(Object, left(Other)) :-
    leans_on(Object, Source), looks_in(Source, Zone), goes_to(Player, Other, Zone), board(Source, Board),
    player(Player, Board).

%*! goes_to(Player, Object, Zone)
Some payment puts the card Object of Player into Zone.
*%
goes_to(Player, Object, graveyard) :- buries(_, Object), controller(Object, Player).
goes_to(Player, Object, hand) :- in_play(bounce(Object)), not token(Object), controller(Object, Player).

%*! bears_on_paying(Ability)
Ability adds mana, or changes other objects.
*%
bears_on_paying(Ability) :- works_in(Ability, _), may_add_mana(Ability).
bears_on_paying(Ability) :- works_in(Ability, _), change(Ability, _, _, Change), not idle_change(Change).

%*! looks_in(Source, Zone)
Text of Source counts or looks at the cards in Zone, or borrows their abilities.
*%
looks_in(Source, Zone) :-
    needs(_, Source, Term, among(Zone, _)), Zone = (graveyard; hand), not settled_by_cost(Source, Term).
looks_in(Source, Zone) :- relies(_, Source, among(Zone, _)), Zone = (graveyard; hand).
looks_in(Source, Zone) :- change(Ability, 6, _, borrow(among(Zone, _))), works(now, Source, Ability).

% An object that is too small to be counted, or lacks a counter, may yet come to count.
affects(Other, Object) :- minds_sizes(Object, Board), shaping(Other, _), board(Other, Board).
affects(Other, Object) :- minds_sizes(Object, Board), strengthened(Other), board(Other, Board).
affects(Other, Object) :-
    shaping(Other, Ability), proviso(Ability, _), uses_stat(now, Object, (power; toughness)), board(Other, Board),
    board(Object, Board).
unsettles(Object, marked(Other)) :-
    leans_on(Object, Source), in_play(put(Other, Kind, _)), asks(_, Source, _, (counter(Kind); any_counter; modified)),
    board(Other, Board), board(Source, Board).

%*! minds_sizes(Object, Board)
Text of Object, which is on Board, selects by power or toughness.
*%
minds_sizes(Object, Board) :- asks(_, Object, _, stat((power; toughness), _, _)), board(Object, Board).
