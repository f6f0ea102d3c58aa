% Replacement effects that change a number, such as of counters or of life gained, in every order (CR 614.5, 616.1).

#program doubt(view).

%*! alterable(Event, Number)
But for replacement effects, Event would be for Number, which is at least 1.
*%
#defined alterable/2.

%*! alteration(Event, Effect, Change)
Effect applies to Event once, with the Change plus(N), times(N), halved or reversed.
*%
#defined alteration/3.

%*! alteration_count(Event, Count)
Count effects apply to Event.
*%
alteration_count(Event, Count) :- alterable(Event, _), Count = #count { Effect : alteration(Event, Effect, _) }.

%*! too_many_alterations(Event)
More effects apply to Event than the limit allows.
*%
too_many_alterations(Event) :- alteration_count(Event, Count), limit(alterations, Most), Count > Most.

%*! alteration_bit(Event, Change, Bit)
Bit stands for one effect, which makes Change, in a set of effects.
*%
alteration_bit(Event, Change, 2 ** Rank) :-
    alteration(Event, Effect, Change), not too_many_alterations(Event),
    Rank = #count { Other : alteration(Event, Other, _), Other < Effect }.

%*! altering(Event, Used, Number)
The effects in the set Used, in some order, bring Event to Number.
*%
% CR 614.5, 616.1f
altering(Event, 0, Number) :- alterable(Event, Number).
altering(Event, Used + Bit, After) :- alteration_gives(Event, Used, _, Bit, After).

%*! alteration_gives(Event, Used, Number, Bit, After)
Applied after the effects in Used, the effect Bit turns Number into After.
*%
alteration_gives(Event, Used, Number, Bit, Number + N) :- next_alteration(Event, Used, Number, plus(N), Bit).
alteration_gives(Event, Used, Number, Bit, Number * N) :- next_alteration(Event, Used, Number, times(N), Bit).
alteration_gives(Event, Used, Number, Bit, Number / 2) :- next_alteration(Event, Used, Number, halved, Bit).
alteration_gives(Event, Used, Number, Bit, -Number) :- next_alteration(Event, Used, Number, reversed, Bit).

%*! next_alteration(Event, Used, Number, Change, Bit)
The effect Bit can be applied next. None applies once nothing is left of the event.
*%
% CR 614.7
next_alteration(Event, Used, Number, Change, Bit) :-
    altering(Event, Used, Number), Number > 0, alteration_bit(Event, Change, Bit), Used & Bit = 0,
    not alteration(Event, _, times(0)).

%*! altered(Event, Number)
After every effect that applies, in some order, Event is for Number.
*%
altered(Event, Number) :- alteration_count(Event, Count), altering(Event, 2 ** Count - 1, Number).
altered(Event, Number) :- altering(Event, _, Number), Number <= 0.
% CR 101.2, 614.17
altered(Event, 0) :- alterable(Event, _), alteration(Event, _, times(0)).
