% The sets of cards of one size that a search has to try: one for each combination of behaviours.

%*! way(Card, Piece, Behaviour)
Piece is one way to add Card, with its choices made. Pieces with the same Behaviour can stand in for each other.
*%
#defined way/3.

%*! set_size(Size)
Sets of Size different cards are wanted.
*%
#defined set_size/1.

%*! picked(Card, Piece)
The set holds Card, added as Piece.
*%
{ picked(Card, Piece) : way(Card, Piece, _) } 1 :- way(Card, _, _).
:- set_size(Size), #count { Card : picked(Card, _) } != Size.

%*! behaving(Behaviour, Least)
At least Least pieces of the set have Behaviour. Sets that agree in these atoms count as one.
*%
behaving(Behaviour, Least) :-
    way(_, _, Behaviour), set_size(Size), Least = 1 .. Size,
    #count { Card : picked(Card, Piece), way(Card, Piece, Behaviour) } >= Least.

#project behaving(Behaviour, Least) : behaving(Behaviour, Least).
#show picked/2.
