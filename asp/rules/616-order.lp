% Several replacement effects on one event: each applies at most once, in any order, until none applies (CR 616.1).
%
% The rule is the same for mana, counters, life and damage. The rules of each sort of event say how it begins, which
% effects modify it, and what they make of it. A State is what the event is for at one time: some mana, or a number.
% The steps 616.1a to 616.1d, for self-replacement, control, copies and back faces, are not modelled: all are 616.1e.

%*! begins(Event, Start)
But for replacement effects, Event would be for Start.
*%
#defined begins/2.

%*! modifies(Event, Effect)
Effect may apply to Event.
*%
#defined modifies/2.

%*! turns(Event, Effect, Before, After)
Effect applies to Event while that is for Before, and can make it After.
*%
#defined turns/4.

%*! passes(Event, Effect, State)
Effect does not apply to Event while that is for State.
*%
#defined passes/3.

#program events.

%*! reached(Event, Start, Used, State)
The effects in the set Used, in some order, take Event from Start to State.
*%
reached(Event, Start, none, Start) :- begins(Event, Start).
% CR 616.1, 614.5: any effect that applies may go next, unless it has been used.
reached(Event, Start, NowUsed, After) :-
    reached(Event, Start, Used, Before), turns(Event, Effect, Before, After), one_more(Used, Effect, NowUsed).

%*! confronts(Event, Effect, State)
Event may be for State, so it matters whether Effect then applies, and what it does.
*%
% CR 616.2: an effect may apply only once another has changed the event.
confronts(Event, Effect, State) :- reached(Event, _, _, State), modifies(Event, Effect).

%*! out_of_play(Event, Used, State, Effect)
Effect cannot go next: it has been used, or it does not apply.
*%
% CR 614.5
out_of_play(Event, Used, State, Effect) :- reached(Event, _, Used, State), member(Effect, Used).
out_of_play(Event, Used, State, Effect) :- reached(Event, _, Used, State), passes(Event, Effect, State).

%*! ends(Event, Start, End)
From Start, Event can come to End, where every effect that modifies it is out of play.
*%
% CR 616.1f
ends(Event, Start, End) :-
    reached(Event, Start, Used, End), out_of_play(Event, Used, End, Effect) : modifies(Event, Effect).
