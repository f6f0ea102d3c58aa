% Which abilities bear on the counters of a permanent as it enters (CR 614.12).

status(Object, entering) :- asked(Object, enters).
status(Object, was_cast) :- was_cast(Object).

#program late.

%*! greets(Object, Source, Ability, Selection)
This ability of Source bears on the counters that the objects in Selection enter with, and Object is entering.
Of an object's own abilities only those apply that speak of it alone.
*%
% CR 614.12
greets(Object, Object, Ability, itself) :-
    asked(Object, enters), works(now, Object, Ability), counter_ability(Ability, itself).
greets(Object, Source, Ability, Selection) :-
    asked(Object, enters), board(Object, Board), counter_ability(Ability, Selection), Selection != itself,
    works(now, Source, Ability), board(Source, Board), Source != Object.
wanted(late, Source, Selection) :- greets(_, Source, _, Selection).
consulted(Source, Ability) :- greets(_, Source, Ability, _).

%*! counter_ability(Ability, Selection)
Ability bears on the counters that the objects in Selection enter with.
*%
counter_ability(Ability, Selection) :- enters_with(Ability, Selection, _, _).
counter_ability(Ability, Selection) :- alters_counters(Ability, Selection, _, _).
counter_ability(Ability, Selection) :- unmodelled(Ability, entering, Selection).
counter_ability(Ability, Selection) :- may_enter_with(Ability, Selection, _, _, _, _).
counter_ability(Ability, itself) :- rests_on_payment(Ability).

%*! welcomes(Object, Source, Ability, Selection)
That ability applies to Object.
*%
welcomes(Object, Source, Ability, Selection) :-
    greets(Object, Source, Ability, Selection), selects(late, Source, Selection, Object), not lapsed(Source, Ability).

%*! counter_gauge(Object, Source, Amount, Viewer, Term)
The Amount of counters that Source gives Object is Term, seen from Viewer.
*%
counter_gauge(Object, Source, Amount, Source, Amount) :-
    greets(Object, Source, Ability, Selection), enters_with(Ability, Selection, _, Amount).
counter_gauge(Object, Source, own(Amount), Object, Amount) :-
    greets(Object, Source, Ability, Selection), enters_with(Ability, Selection, _, own(Amount)).
wanted(late, Viewer, Term) :- counter_gauge(_, _, _, Viewer, Term).
