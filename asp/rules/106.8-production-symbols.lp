% Adding mana equal to a mana cost, symbol by symbol (CR 106.8 to 106.11).

#program now.

makes(Job, mana_cost_of(Selection), Bag) :-
    cost_mana(Job, Selection, Card, Position, Bag), not card_symbol(Card, Position + 1, _).

%*! cost_mana(Job, Selection, Card, Position, Bag)
The symbols of Card's mana cost up to Position can be added as Bag.
*%
cost_mana(Job, Selection, Card, 0, Bag) :-
    instruction(Job, Object, mana_cost_of(Selection)), selects(now, Object, Selection, Other), shows(Other, Card),
    no_mana(Bag).
cost_mana(Job, Selection, Card, Position + 1, Larger) :-
    cost_mana(Job, Selection, Card, Position, Bag), card_symbol(Card, Position + 1, Symbol),
    symbol_mana(Symbol, Type, Number), with_more(Bag, Type, Number, Larger).

%*! symbol_mana(Symbol, Type, Number)
To add Symbol can be to add Number mana of Type.
*%
% CR 106.8, 106.9, 106.10, 106.11
symbol_mana(Symbol, Type, 1) :- symbol_color(Symbol, Type).
symbol_mana(generic(Number), c, Number) :- card_symbol(_, _, generic(Number)).
symbol_mana(hybrid(generic(Number), Other), c, Number) :- card_symbol(_, _, hybrid(generic(Number), Other)).
symbol_mana(hybrid(pip(c), Other), c, 1) :- card_symbol(_, _, hybrid(pip(c), Other)).
symbol_mana(pip(c), c, 1; snow_mana, c, 1; variable, c, 0).
