% Devotion to two colours (CR 700.5).

#program look(view).

% CR 614.12, 700.5: a symbol that is of both colours counts once.
value(view, Source, devotion(One, Other), Number + More) :-
    wanted(view, Source, devotion(One, Other)), controller(Source, Player), more_devotion(view, Player, More),
    Number = #count { Object, Position : object(Object, _, Player, battlefield), shows(Object, Card),
                                         card_symbol(Card, Position, Symbol), symbol_color(Symbol, (One; Other)),
                                         not status(Object, entering) }.

devoted(view, Player) :- wanted(view, Source, devotion(_, _)), controller(Source, Player).
