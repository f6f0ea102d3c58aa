% Traits that compare names and mana values (CR 201.2, 202.3).

#program look(view).

% CR 201.2a
matches(view, (Source, Place, is(named_like_source)), Object) :-
    asks(view, Source, Place, named_like_source), shows(Source, Own), card_name(Own, Name),
    located(Place, Object), shows(Object, Card), card_name(Card, Name).

% CR 202.3
uses_stat(view, Source, mana_value) :- asks(view, Source, _, mana_value_parity(_)).
trait(view, Place, mana_value_parity(Parity), Object) :-
    tests(view, Place, mana_value_parity(Parity), Object), stat(view, Object, mana_value, Number),
    (Parity, Number \ 2) = (even, 0; odd, 1).
