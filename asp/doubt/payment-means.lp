% What is in doubt about the rules in rules/601.2h-payment-means.lp.

#program late.

%*! burial_doubt(Object, Cause)
Cause leaves it open whether Object would reach the graveyard.
*%
burial_doubt(Object, unmodelled(Source, Ability, payment)) :-
    may_divert(Ability), works(now, Source, Ability), board(Source, Board), buries(_, Object), board(Object, Board).
