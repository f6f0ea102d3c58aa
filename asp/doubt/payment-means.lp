% What is in doubt about the rules in rules/601.2h-payment-means.lp.

#program late.

%*! burial_doubt(Object, Cause)
Cause leaves it open whether Object would reach the graveyard.
*%
burial_doubt(Object, unmodelled(Source, Ability, payment)) :-
    may_divert(Ability), works(now, Source, Ability), board(Source, Board), buries(_, Object), board(Object, Board).

%*! minds_burials(Board)
A source or a cost on Board reads a graveyard, or what has died this turn.
*%
minds_burials(Board) :- may_divert(_), leans_on(_, Source), looks_in(Source, graveyard), board(Source, Board).
minds_burials(Board) :-
    may_divert(_), leans_on(_, Source), recalls(Source, (creatures_died; creature_cards_buried; cards_buried)),
    board(Source, Board).
