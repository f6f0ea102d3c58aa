% Every complete sequence of replacement effects on one event, an answer set each (CR 614.5, 616.1).
% This is a program of its own: its facts are the table that questions/orderings.lp derives, with states that
% act alike merged.

%*! sequence_effect(Effect, Class)
Effect can meet the event, and acts like the other effects of Class.
*%
#defined sequence_effect/2.

%*! sequence_start(State)
The event can begin as State.
*%
#defined sequence_start/1.

%*! sequence_step(Class, State, After)
An effect of Class applies to State, and can leave it as After.
*%
#defined sequence_step/3.

%*! turn(Turn)
A sequence has at most one turn for each effect.
*%
turn(1 .. Count) :- Count = #count { Effect : sequence_effect(Effect, _) }.

%*! applied(Turn, Effect)
Effect is applied in Turn.
*%
% CR 616.1
{ applied(Turn, Effect) : sequence_effect(Effect, _), not used(Turn - 1, Effect) } 1 :-
    turn(Turn), possible(Turn - 1, _).

%*! used(Turn, Effect)
Effect has been applied by the end of Turn, and cannot apply again.
*%
% CR 614.5
used(Turn, Effect) :- applied(Turn, Effect).
used(Turn, Effect) :- used(Turn - 1, Effect), turn(Turn).

%*! class_applied(Turn, Class)
An effect of Class is applied in Turn.
*%
class_applied(Turn, Class) :- applied(Turn, Effect), sequence_effect(Effect, Class).

%*! possible(Turn, State)
Some choices inside the ability and the effects leave the event as State after Turn.
*%
possible(0, State) :- sequence_start(State).
possible(Turn, After) :- possible(Turn - 1, State), class_applied(Turn, Class), sequence_step(Class, State, After).

%*! can_go_on(Turn, State)
An unused effect applies to State after Turn.
*%
% CR 616.1f
can_go_on(Turn, State) :-
    possible(Turn, State), sequence_step(Class, State, _), sequence_effect(Effect, Class), not used(Turn, Effect).

%*! complete
The sequence can end where it does.
*%
complete :- possible(Turn, State), not can_go_on(Turn, State), not class_applied(Turn + 1, _).
:- not complete.
:- class_applied(Turn, _), not possible(Turn, _).

#show applied/2.
