% What is in doubt about the rules in phrases/amounts-devotion.lp.

#program doubt(view).

unsure(view, Source, devotion(One, Other), missing(Object, copy_of)) :-
    wanted(view, Source, devotion(One, Other)), controller(Source, Player), uncopied(Object),
    controller(Object, Player).
unsure(view, Source, symbols(Type, Selection), missing(Object, copy_of)) :-
    wanted(view, Source, symbols(Type, Selection)), selects(view, Source, Selection, Object), uncopied(Object).
