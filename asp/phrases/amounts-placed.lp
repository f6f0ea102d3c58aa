% How many counters an ability puts on its own permanent, where it then counts them (CR 122.6, 614.1a).
%
% Amount     placed(Kind): the one counter of Kind that the text puts there, after replacement effects

#program now.

%*! counter_changer(Source, Ability, Selection)
This ability of Source may change how many counters are put on Selection, and some mana ability puts one.
*%
counter_changer(Source, Ability, Selection) :-
    works(now, Source, Ability), alters_counters(Ability, Selection, _, _), wanted(now, _, placed(_)).
counter_changer(Source, Ability, Selection) :-
    works(now, Source, Ability), unmodelled(Ability, counters, Selection), wanted(now, _, placed(_)).

wanted(now, Source, Selection) :- counter_changer(Source, _, Selection).

alterable(placed(Object, Kind), 1) :- wanted(now, Object, placed(Kind)).
alteration(placed(Object, Kind), (Source, Ability), Change) :-
    wanted(now, Object, placed(Kind)), counter_changer(Source, Ability, Selection),
    alters_counters(Ability, Selection, (Kind; any), Change), selects(now, Source, Selection, Object).

value(now, Object, placed(Kind), Number) :- wanted(now, Object, placed(Kind)), altered(placed(Object, Kind), Number).
