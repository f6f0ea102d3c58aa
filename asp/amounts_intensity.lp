% A card's intensity, which a board gives as counters of that name.

#program look(view).

value(view, Source, intensity, Number) :- wanted(view, Source, intensity), counter(Source, intensity, Number).
value(view, Source, intensity, Number) :-
    wanted(view, Source, intensity), not counter(Source, intensity, _),
    shows(Source, Card), starting_intensity((Card, _), Number).
