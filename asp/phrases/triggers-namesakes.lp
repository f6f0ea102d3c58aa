% The selection namesakes(Selection, Others): the objects in Selection with the same name as one of Others.

#program now.

% CR 201.2a
needs(now, Source, namesakes(Selection, Others), (Selection; Others)) :-
    wanted(now, Source, namesakes(Selection, Others)).
selects(now, Source, namesakes(Selection, Others), Object) :-
    wanted(now, Source, namesakes(Selection, Others)), selects(now, Source, Others, Other),
    named(Other, Name), named(Object, Name), selects(now, Source, Selection, Object).

%*! named(Object, Name)
Object has Name.
*%
named(Object, Name) :- shows(Object, Card), card_name(Card, Name).
