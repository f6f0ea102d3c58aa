% Amounts that read the mana that was spent to cast a permanent (CR 106.6, 702.44a).

#program base.

% What a mana ability says of its mana holds for that mana, wherever the source has gone since.
works_in(Ability, (battlefield; spent)) :-
    enters_with(Ability, _, _, product(_, paid_with(this_source))), spent_known(_).

#program late.

%*! spent_mana(Source, Mana, Type, Number)
Mana holds Number of Type, and was spent on the permanent that is entering on the board of Source.
*%
spent_mana(Source, Mana, Type, Number) :-
    wanted(late, Source, paid_with(_)), board(Source, Board), located((Board, spent), Mana),
    counter(Mana, Type, Number).

%*! producer(Mana, Source)
Source produced the spent Mana. It is a permanent if the question names one, and else Mana itself, with its card.
*%
producer(Mana, Source) :- object(Mana, _, _, spent), effect_source(Mana, Source).
producer(Mana, Mana) :- object(Mana, _, _, spent), not effect_source(Mana, _).

%*! counted_mana(Source, Measure, Mana, Type, Number)
Measure adds up this spent mana.
*%
counted_mana(Source, any_mana, Mana, Type, Number) :- spent_mana(Source, Mana, Type, Number).
counted_mana(Source, this_source, Mana, Type, Number) :-
    spent_mana(Source, Mana, Type, Number), color(Type), producer(Mana, Source).
counted_mana(Source, from(Filter), Mana, Type, Number) :-
    spent_mana(Source, Mana, Type, Number), producer(Mana, Producer), picked_out(Source, Filter, Producer).
counted_mana(Source, matching(colors, Filter), Mana, Type, Number) :-
    counted_mana(Source, from(Filter), Mana, Type, Number), greets(Object, Source, _, _), has(Object, color(Type)).
wanted(late, Source, paid_with(from(Filter))) :- wanted(late, Source, paid_with(matching(colors, Filter))).

%*! picked_out(Source, Filter, Object)
Text of Source counts the mana from sources that pass Filter, and Object does.
*%
picked_out(Source, Filter, Object) :-
    wanted(late, Source, paid_with(from(Filter))), selects(late, Source, among((battlefield; spent), Filter), Object).
wanted(late, Source, among((battlefield; spent), Filter)) :- wanted(late, Source, paid_with(from(Filter))).

%*! spent_of(Source, Type, Number)
Number mana of Type was spent.
*%
spent_of(Source, Type, Number) :-
    wanted(late, Source, paid_with(_)), mana_type(Type, _, _),
    Number = #sum { Each, Mana : spent_mana(Source, Mana, Type, Each) }.

value(late, Source, paid_with(Measure), Number) :-
    wanted(late, Source, paid_with(Measure)), adds_up(Measure),
    Number = #sum { Each, Mana, Type : counted_mana(Source, Measure, Mana, Type, Each) }.
value(late, Source, paid_with(colors), Number) :-
    wanted(late, Source, paid_with(colors)), Number = #count { Type : spent_mana(Source, _, Type, _), color(Type) }.
value(late, Source, paid_with(one_color), Number) :-
    wanted(late, Source, paid_with(one_color)), Number = #max { Each : spent_of(Source, Type, Each), color(Type) }.
value(late, Source, paid_with(runs(Type, Size)), Number / Size) :-
    wanted(late, Source, paid_with(runs(Type, Size))), spent_of(Source, Type, Number).

%*! adds_up(Measure)
Measure is a sum of mana.
*%
adds_up(any_mana; this_source).
adds_up(from(Filter)) :- wanted(late, _, paid_with(from(Filter))).
adds_up(matching(colors, Filter)) :- wanted(late, _, paid_with(matching(colors, Filter))).

%*! telling_source(Object, Source, Mark)
The counters of Object may depend on whether its mana came from Source. Sources with the same marks are alike.
*%
telling_source(Object, Source, Source) :-
    wanted(late, Source, paid_with(this_source)), may_welcome(Object, Source, _, _).
telling_source(Object, Source, (Other, Filter)) :- picked_out(Other, Filter, Source), may_welcome(Object, Other, _, _).
telling_source(Object, Source, Source) :- unread_rider(Object, Source, _).
