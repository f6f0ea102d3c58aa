% Timestamps as a choice. Only the pairs of objects that some rule compares are put in order.

%*! stated_earlier(Object, Other)
The board says that Object came before Other. Every order that fits these facts is tried, if open_times/1 says so.
*%
#defined stated_earlier/2.

%*! open_times(Board)
The timestamps on Board are open, as far as stated_earlier/2 allows.
*%
#defined open_times/1.

%*! surely_earlier(Object, Other)
It follows from what the board says that Object, whose card has an effect in some layer, came before Other.
*%
surely_earlier(Object, Other) :- stated_earlier(Object, Other), in_layer(_, Object, _).
surely_earlier(Object, Other) :- surely_earlier(Object, Between), stated_earlier(Between, Other).

#program timestamps(step).

%*! rival_times(Step, Source, Other)
At Step it may matter which of these two objects came first. By moment/2, Source did.
*%
rival_times(step, Source, Other) :-
    open_times(_), timed(step, (Source, _), (Other, _); step, (Other, _), (Source, _)),
    moment(Source, Time), moment(Other, Later), Time < Later.

%*! reordered(Source, Other)
On this board Other came before Source, although moment/2 has it later.
*%
{ reordered(Source, Other) } :- rival_times(step, Source, Other), not surely_earlier(Source, Other).
earlier(step, (Other, Its), (Source, Ability)) :-
    timed(step, (Other, Its), (Source, Ability)), reordered(Source, Other).

%*! came_first(Object, Other)
On this board Object came before Other, and that may matter. Any order of all objects that fits will do.
*%
came_first(Source, Other) :- rival_times(step, Source, Other), not reordered(Source, Other).
came_first(Other, Source) :- rival_times(step, Source, Other), reordered(Source, Other).

#program now.

#edge (Object, Other) : came_first(Object, Other).
#edge (Object, Other) : stated_earlier(Object, Other).
