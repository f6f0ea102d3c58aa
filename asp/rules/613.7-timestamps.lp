% Which of two effects is the earlier (CR 613.7).

%*! moment(Object, Time)
Object's place in timestamp order.
*%
% CR 613.7d
moment(Object, Time) :- timestamp(Object, Time).
moment(Object, Object) :- object(Object, _, _, _), not timestamp(Object, _).

#program timestamps(step).

%*! timed(Step, Effect, Other)
At Step, some rule needs to know whether Effect is earlier than Other. The step of layer 7 is before_power.
*%
#defined timed/3.

%*! earlier(Step, Effect, Other)
Of these timed effects, Effect is the earlier. Each has the timestamp of its source, and the effects of one source go
in the order of its text. Only a board that leaves the order open can have two sources reordered.
*%
% CR 613.7a, 613.7b
earlier(step, (Source, Ability), (Other, Its)) :-
    timed(step, (Source, Ability), (Other, Its)), moment(Source, Time), moment(Other, Later),
    (Time, Ability) < (Later, Its), not reordered(Source, Other).
