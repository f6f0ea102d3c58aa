% Replacement effects that change a number, such as of counters or of life gained (CR 614.1a, 614.16).
% Each such number is an event for rules/616-order.lp.

#program events.

%*! alterable(Event, Number)
But for replacement effects, Event would be for Number. There are several where a player chooses.
*%
#defined alterable/2.

%*! alteration(Event, Effect, Change)
Effect applies to Event once, with the Change plus(N), times(N), halved, reversed or cancelled. The last replaces
the event with nothing, whereas times(0) says that it cannot happen.
*%
#defined alteration/3.

%*! too_many_alterations(Event)
More effects apply to Event than the limit allows.
*%
too_many_alterations(Event) :-
    alterable(Event, _), alteration(Event, _, _), limit(alterations, Most),
    #count { Effect : alteration(Event, Effect, _) } > Most.

% CR 614.17: an event that "can't" happen is not replaced. Any other goes through its effects.
begins(Event, Number) :-
    alterable(Event, Number), not alteration(Event, _, times(0)), not too_many_alterations(Event).
modifies(Event, Effect) :- alteration(Event, Effect, _).

%*! altering(Event, Effect, Number, Change)
Effect may come to make Change to Event while that is for Number.
*%
altering(Event, Effect, Number, Change) :-
    confronts(Event, Effect, Number), alteration(Event, Effect, Change), Number > 0.

% CR 614.1a: "that many plus one", "twice that many", "half that many", and a loss in place of a gain.
turns(Event, Effect, Number, Number + More) :- altering(Event, Effect, Number, plus(More)).
turns(Event, Effect, Number, Number * Factor) :- altering(Event, Effect, Number, times(Factor)).
turns(Event, Effect, Number, Number / 2) :- altering(Event, Effect, Number, halved).
turns(Event, Effect, Number, -Number) :- altering(Event, Effect, Number, reversed).
turns(Event, Effect, Number, 0) :- altering(Event, Effect, Number, cancelled).
% CR 614.7: once nothing is left of an event, no effect applies to it.
passes(Event, Effect, Number) :- confronts(Event, Effect, Number), alteration(Event, Effect, _), Number <= 0.

%*! altered(Event, Number)
After every effect that applies, in some order, Event is for Number.
*%
altered(Event, Number) :- alterable(Event, Start), ends(Event, Start, Number).
% CR 101.2, 614.17
altered(Event, 0) :- alterable(Event, _), alteration(Event, _, times(0)).
