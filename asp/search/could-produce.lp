% The permanents for which rules/106.7-could-produce.lp is worked out. It would do to take them all.

#program now.

%*! examined(Object)
It may matter what Object could produce. Whom a permanent asks is not yet known here, so one that asks takes in all.
*%
examined(Object) :- asked(Object, could_produce).
examined(Object) :- consults(_, Reader, _, _), board(Reader, Board), located((Board, battlefield), Object).
examined(Object) :- surveyed(Board), located((Board, battlefield), Object).

%*! surveyed(Board)
A rule needs what every permanent on Board could produce.
*%
#defined surveyed/1.

%*! consulted(Object)
It does matter what Object could produce.
*%
consulted(Object) :- asked(Object, could_produce).
consulted(Object) :- reads(_, _, Object).
consulted(Object) :- surveyed(Board), located((Board, battlefield), Object).

live(potential(Object, Ability), Object, Ability, rough) :-
    consulted(Object), job(potential(Object, Ability), Object, Ability), in_force(Object, Ability).
