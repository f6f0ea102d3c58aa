% The numbers that text counts or measures (CR 107.1, 608.2h).

#program look(view).

needs(view, Source, count(Selection), Selection) :- wanted(view, Source, count(Selection)).
needs(view, Source, total(Stat, Selection), Selection) :- wanted(view, Source, total(Stat, Selection)).
needs(view, Source, greatest(Stat, Selection), Selection) :- wanted(view, Source, greatest(Stat, Selection)).
needs(view, Source, counters_on(Kind, Selection), Selection) :- wanted(view, Source, counters_on(Kind, Selection)).
needs(view, Source, sum(Left, Right), (Left; Right)) :- wanted(view, Source, sum(Left, Right)).
needs(view, Source, product(Left, Right), (Left; Right)) :- wanted(view, Source, product(Left, Right)).

wanted_players(view, Source, Who) :- wanted(view, Source, life_of(Who)).
wanted_players(view, Source, Who) :- wanted(view, Source, so_far(_, Who)).
wanted_players(view, Source, Who) :- wanted(view, Source, player_counters(_, Who)).
wanted_players(view, Source, Who) :- wanted(view, Source, players(Who)).

%*! measures(View, Source, Amount, Stat, Selection)
The wanted Amount reads Stat of the objects in Selection.
*%
measures(view, Source, total(Stat, Selection), Stat, Selection) :- wanted(view, Source, total(Stat, Selection)).
measures(view, Source, greatest(Stat, Selection), Stat, Selection) :- wanted(view, Source, greatest(Stat, Selection)).

%*! uses_stat(View, Source, Stat)
Source's text reads Stat in View.
*%
uses_stat(view, Source, Stat) :- measures(view, Source, _, Stat, _).

%*! stat(View, Object, Stat, Number)
Object's power, toughness or mana value. Power and toughness are known only after layer 7.
*%
% CR 202.3, 708.2a, 709.4b
stat(view, Object, mana_value, Number) :-
    uses_stat(view, _, mana_value), shows(Object, _),
    Number = #sum { Printed, Card : shows(Object, Card), card_stat(Card, mana_value, Printed);
                    X, Position : stack_x(Object, X), shows(Object, Card), card_symbol(Card, Position, variable) }.
stat(view, Object, mana_value, 0) :- uses_stat(view, _, mana_value), face_down(Object).
stat(view, Object, power, Number) :- uses_stat(view, _, power), final_stat(Object, power, Number).
stat(view, Object, toughness, Number) :- uses_stat(view, _, toughness), final_stat(Object, toughness, Number).

%*! value(View, Source, Amount, Number)
The wanted Amount comes to Number.
*%
value(view, Source, Number, Number) :- wanted(view, Source, Number), Number <= 2147483647.
value(view, Source, count(Selection), Number) :-
    wanted(view, Source, count(Selection)),
    Number = #count { Object : selects(view, Source, Selection, Object), not yet_to_count(view, Selection, Object) }.
value(view, Source, total(Stat, Selection), Number) :-
    wanted(view, Source, total(Stat, Selection)),
    Number = #sum { Each, Object : selects(view, Source, Selection, Object), stat(view, Object, Stat, Each) }.
% CR 107.1b, 107.2
value(view, Source, greatest(Stat, Selection), Number) :-
    wanted(view, Source, greatest(Stat, Selection)),
    Number = #max { 0; Each : selects(view, Source, Selection, Object), stat(view, Object, Stat, Each) }.
value(view, Source, counters_on(Kind, Selection), Number) :-
    wanted(view, Source, counters_on(Kind, Selection)),
    Number = #sum { Each, Object, Held : selects(view, Source, Selection, Object), counter(Object, Held, Each),
                                         Kind = (Held; any) }.
% CR 614.12, 700.5: a permanent that is entering is not yet on the battlefield.
value(view, Source, devotion(Type), Number + More) :-
    wanted(view, Source, devotion(Type)), controller(Source, Player), more_devotion(view, Player, More),
    Number = #count { Object, Position : object(Object, _, Player, battlefield), shows(Object, Card),
                                         card_symbol(Card, Position, Symbol), symbol_color(Symbol, Type),
                                         not status(Object, entering) }.
% CR 810.9a: a team's total counts once.
value(view, Source, life_of(Who), Number) :-
    wanted(view, Source, life_of(Who)),
    Number = #sum { Total, Team : means(view, Source, Who, Player), life(Player, Total), team(Player, Team) }.
value(view, Source, so_far(Key, Who), Number) :-
    wanted(view, Source, so_far(Key, Who)),
    Number = #sum { Each, Player : means(view, Source, Who, Player), this_turn(Player, Key, Each) }.
value(view, Source, player_counters(Kind, Who), Number) :-
    wanted(view, Source, player_counters(Kind, Who)),
    Number = #sum { Each, Player : means(view, Source, Who, Player), player_counter(Player, Kind, Each) }.
value(view, Source, players(Who), Number) :-
    wanted(view, Source, players(Who)), Number = #count { Player : means(view, Source, Who, Player) }.
% CR 608.2h: a resolved effect took its amount as it resolved, and the board gives that as its chosen number.
value(view, Source, fixed_number, Number) :-
    wanted(view, Source, fixed_number), Number = #sum { Each : chosen(Source, number, Each), Each != none }.
value(view, Source, sum(Left, Right), First + Second) :-
    wanted(view, Source, sum(Left, Right)), value(view, Source, Left, First), value(view, Source, Right, Second).
value(view, Source, product(Left, Right), First * Second) :-
    wanted(view, Source, product(Left, Right)), value(view, Source, Left, First), value(view, Source, Right, Second).

%*! yet_to_count(View, Selection, Object)
Object is entering, so it is not among the permanents of Selection, unless the text asks about Object itself.
*%
% CR 614.12
yet_to_count(view, among(battlefield, Filter), Object) :-
    status(Object, entering), wanted(view, _, count(among(battlefield, Filter))),
    #false : Filter = both(is(the_source), _), wanted(view, _, count(among(battlefield, Filter))).

%*! more_devotion(View, Player, Number)
Effects increase each devotion of Player by Number.
*%
% CR 700.5a
more_devotion(view, Player, Number) :-
    devoted(view, Player), Number = #sum { Each, Source, Ability :
        raises_devotion(Ability, Each), works(view, Source, Ability), controller(Source, Player) }.

%*! devoted(View, Player)
Some text asks for a devotion of Player.
*%
devoted(view, Player) :- wanted(view, Source, devotion(_)), controller(Source, Player).

#program base.

%*! stack_x(Object, X)
The spell Object was cast with this value of X.
*%
% CR 202.3e
stack_x(Object, X) :- asked_x(Object, X), object(Object, _, _, stack).

%*! symbol_color(Symbol, Type)
The mana symbol Symbol is of the colour Type.
*%
% CR 107.4
symbol_color(pip(Type), Type) :- color(Type).
symbol_color(hybrid(pip(Type), Other), Type) :- card_symbol(_, _, hybrid(pip(Type), Other)), color(Type).
symbol_color(hybrid(Other, pip(Type)), Type) :- card_symbol(_, _, hybrid(Other, pip(Type))), color(Type).
symbol_color(phyrexian(One, Other), Type) :- card_symbol(_, _, phyrexian(One, Other)), Type = (One; Other), color(Type).

#program look(view).

value(view, Source, intensity, Number) :- wanted(view, Source, intensity), counter(Source, intensity, Number).
value(view, Source, intensity, Number) :-
    wanted(view, Source, intensity), not counter(Source, intensity, _),
    shows(Source, Card), starting_intensity((Card, _), Number).
