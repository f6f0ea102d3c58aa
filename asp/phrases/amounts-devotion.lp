% Devotion to two colours, and other counts of mana symbols (CR 107.4, 700.5).

#program look(view).

% CR 614.12, 700.5: a symbol that is of both colours counts once.
value(view, Source, devotion(One, Other), Number + More) :-
    wanted(view, Source, devotion(One, Other)), controller(Source, Player), more_devotion(view, Player, More),
    Number = #count { Object, Position : object(Object, _, Player, battlefield), shows(Object, Card),
                                         card_symbol(Card, Position, Symbol), symbol_color(Symbol, (One; Other)),
                                         not status(Object, entering) }.

devoted(view, Player) :- wanted(view, Source, devotion(_, _)), controller(Source, Player).

% CR 107.4, 202.2
needs(view, Source, symbols(Type, Selection), Selection) :- wanted(view, Source, symbols(Type, Selection)).
value(view, Source, symbols(Type, Selection), Number) :-
    wanted(view, Source, symbols(Type, Selection)),
    Number = #count { Object, Card, Position : selects(view, Source, Selection, Object), shows(Object, Card),
                                               card_symbol(Card, Position, Symbol), symbol_color(Symbol, Type) }.
