% Sets of effects. A Set is none, or (Least, Rest) with its members in rising order.

#program events.

%*! adding(Set, Effect)
A rule may add Effect to Set.
*%
adding(Used, Effect) :- reached(Event, _, Used, _), modifies(Event, Effect).
adding(Rest, Effect) :- adding((Least, Rest), Effect), Least < Effect.

%*! one_more(Set, Effect, Larger)
Effect is not in Set, and Larger is Set with Effect.
*%
one_more(none, Effect, (Effect, none)) :- adding(none, Effect).
one_more((Least, Rest), Effect, (Effect, (Least, Rest))) :- adding((Least, Rest), Effect), Effect < Least.
one_more((Least, Rest), Effect, (Least, Larger)) :-
    adding((Least, Rest), Effect), Least < Effect, one_more(Rest, Effect, Larger).

%*! member(Effect, Set)
Effect is in Set.
*%
member(Effect, (Effect, Rest)) :- adding((Effect, Rest), Effect).
member(Effect, (Least, Rest)) :- adding((Least, Rest), Effect), member(Effect, Rest).
