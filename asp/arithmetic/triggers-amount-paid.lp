% Which way of paying for an ability goes with which of the bags that it can add.

#program now.

%*! x_span(Job, Low, High, Least, Most)
Job's X runs from Low to High, and the mana that it adds rises evenly with X from Least to Most.
*%
x_span(actual(Object, Ability), Low, High, Least, Most) :-
    activating(Object, Ability), sets_x(Ability, _), event(actual(Object, Ability), _),
    Low = #min { (X + |X|) / 2 : x_value(actual(Object, Ability), X) },
    High = #max { 0; X : x_value(actual(Object, Ability), X) },
    Least = #min { W+U+B+R+G+C : event(actual(Object, Ability), (W,U,B,R,G,C)) },
    Most = #max { W+U+B+R+G+C : event(actual(Object, Ability), (W,U,B,R,G,C)) }.

%*! bought_with(Object, Ability, Choice, Bag)
This ability of Object adds Bag if its cost is paid with Choice: x(X), or the object given(Other).
*%
% CR 107.3a
bought_with(Object, Ability, x(Low + (W+U+B+R+G+C - Least) * (High - Low) / (Most - Least)), (W,U,B,R,G,C)) :-
    x_span(actual(Object, Ability), Low, High, Least, Most), Least < Most,
    event(actual(Object, Ability), (W,U,B,R,G,C)).
bought_with(Object, Ability, x(Low), Bag) :-
    x_span(actual(Object, Ability), Low, _, Least, Least), event(actual(Object, Ability), Bag).
% CR 608.2h
bought_with(Object, Ability, given(Other), Bag) :-
    activating(Object, Ability), reads_payment(Ability), reads(actual(Object, Ability), _, Other),
    event(actual(Object, Ability), Bag), could_produce(Other, Type), mana_type(Type, _, Bag).
bought_with(Object, Ability, given(Other), Bag) :-
    activating(Object, Ability), reads_payment(Ability), names_types(actual(Object, Ability), _, colors_of(Selection)),
    selects(now, Object, Selection, Other), has(Other, color(Type)), mana_type(Type, _, Bag).
