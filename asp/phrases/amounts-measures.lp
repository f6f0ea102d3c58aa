% Amounts that few cards count.
%
% Amount     variety(Facet, Selection): how many different values of Facet the objects have among them
%            | commonest(Facet, Selection): the most objects that have one value of Facet in common
%            | largest_share(Selection): the most objects that one player has
%            | party(Selection): the size of the largest party among the objects
%            | players_who(Key, Who): the players who have done Key this turn
%            | highest_counters(Kind, Who): the most counters of Kind that one player has
%            | unspent(Type): the mana of Type in your pool
% Facet      basic_land_types | creature_types | card_types | colors | names | mana_costs | a Stat
% Quantity   at_most(Amount): any number from 0 to Amount, as its controller chooses on resolution

#program look(view).

%*! surveys(View, Source, Amount, Facet, Selection)
The wanted Amount looks at Facet of the objects in Selection.
*%
surveys(view, Source, variety(Facet, Selection), Facet, Selection) :- wanted(view, Source, variety(Facet, Selection)).
surveys(view, Source, commonest(Facet, Selection), Facet, Selection) :-
    wanted(view, Source, commonest(Facet, Selection)).
surveys(view, Source, party(Selection), creature_types, Selection) :- wanted(view, Source, party(Selection)).

needs(view, Source, Amount, Selection) :- surveys(view, Source, Amount, _, Selection).
needs(view, Source, largest_share(Selection), Selection) :- wanted(view, Source, largest_share(Selection)).
needs(view, Source, at_most(Amount), Amount) :- wanted(view, Source, at_most(Amount)).

measures(view, Source, Amount, Stat, Selection) :-
    surveys(view, Source, Amount, Stat, Selection), Stat = (power; toughness; mana_value).

wanted_players(view, Source, Who) :- wanted(view, Source, players_who(_, Who)).
wanted_players(view, Source, Who) :- wanted(view, Source, highest_counters(_, Who)).

%*! looked_at(View, Facet, Object)
Some wanted Amount looks at Facet of Object.
*%
looked_at(view, Facet, Object) :- surveys(view, Source, _, Facet, Selection), selects(view, Source, Selection, Object).

%*! facet(View, Object, Facet, Value)
Value is among Object's Facet.
*%
% CR 305.6
facet(view, Object, basic_land_types, Name) :-
    looked_at(view, basic_land_types, Object), quality(view, Object, subtype(land, Name)),
    Name = (plains; island; swamp; mountain; forest).
facet(view, Object, creature_types, Name) :-
    looked_at(view, creature_types, Object), quality(view, Object, subtype(creature, Name)).
facet(view, Object, card_types, Name) :- looked_at(view, card_types, Object), quality(view, Object, type(Name)).
facet(view, Object, colors, Type) :- looked_at(view, colors, Object), quality(view, Object, color(Type)).
% CR 201.2a
facet(view, Object, names, Name) :- looked_at(view, names, Object), shows(Object, Card), card_name(Card, Name).
% CR 202.1
facet(view, Object, mana_costs, Symbols) :-
    looked_at(view, mana_costs, Object), shows(Object, Card), leading_symbols(view, Card, Last, Symbols),
    card_symbol(Card, Last, _), not card_symbol(Card, Last + 1, _).
facet(view, Object, Stat, Number) :- looked_at(view, Stat, Object), stat(view, Object, Stat, Number).

%*! leading_symbols(View, Card, Position, Symbols)
Symbols lists Card's mana cost as far as Position.
*%
leading_symbols(view, Card, 0, none) :- looked_at(view, mana_costs, Object), shows(Object, Card).
leading_symbols(view, Card, Position + 1, (Earlier, Symbol)) :-
    leading_symbols(view, Card, Position, Earlier), card_symbol(Card, Position + 1, Symbol).

%*! sharing(View, Source, Amount, Value, Number)
Number of the objects that the wanted Amount looks at have Value in common.
*%
% CR 702.73a
sharing(view, Source, commonest(Facet, Selection), Value, Number) :-
    wanted(view, Source, commonest(Facet, Selection)),
    selects(view, Source, Selection, One), facet(view, One, Facet, Value),
    Number = #count { Object : selects(view, Source, Selection, Object), facet(view, Object, Facet, (Value; every)) }.
sharing(view, Source, largest_share(Selection), Player, Number) :-
    wanted(view, Source, largest_share(Selection)), selects(view, Source, Selection, One), controller(One, Player),
    Number = #count { Object : selects(view, Source, Selection, Object), controller(Object, Player) }.

%*! party_bound(View, Source, Selection, Number)
No party in Selection is larger than Number: the creatures that can fill some set of roles, plus the other roles.
The least of these bounds is always reached (Hall's theorem). A set of roles is written as a sum of bits.
*%
% CR 700.8, 700.8a, 700.8b
party_bound(view, Source, Selection, Able + Others) :-
    wanted(view, Source, party(Selection)), Roles = 0 .. 15,
    Others = #count { Bit : Bit = (1; 2; 4; 8), Roles & Bit = 0 },
    Able = #count { Object : selects(view, Source, Selection, Object), facet(view, Object, creature_types, Name),
                             (Name, Bits) = (cleric, 1; rogue, 2; warrior, 4; wizard, 8; every, 15),
                             Roles & Bits != 0 }.

value(view, Source, variety(Facet, Selection), Number) :-
    wanted(view, Source, variety(Facet, Selection)),
    Number = #count { Value : selects(view, Source, Selection, Object), facet(view, Object, Facet, Value) }.
value(view, Source, commonest(Facet, Selection), Number) :-
    wanted(view, Source, commonest(Facet, Selection)),
    Number = #max { 0; Each : sharing(view, Source, commonest(Facet, Selection), _, Each) }.
value(view, Source, largest_share(Selection), Number) :-
    wanted(view, Source, largest_share(Selection)),
    Number = #max { 0; Each : sharing(view, Source, largest_share(Selection), _, Each) }.
value(view, Source, party(Selection), Number) :-
    wanted(view, Source, party(Selection)), Number = #min { 4; Each : party_bound(view, Source, Selection, Each) }.
value(view, Source, players_who(Key, Who), Number) :-
    wanted(view, Source, players_who(Key, Who)),
    Number = #count { Player : means(view, Source, Who, Player), this_turn(Player, Key, Each), Each > 0 }.
value(view, Source, highest_counters(Kind, Who), Number) :-
    wanted(view, Source, highest_counters(Kind, Who)),
    Number = #max { 0; Each : means(view, Source, Who, Player), player_counter(Player, Kind, Each) }.

% CR 106.4
value(view, Source, unspent(Type), Number) :-
    wanted(view, Source, unspent(Type)), controller(Source, Player),
    Number = #sum { Each : mana_pool(Player, Type, Each) }.

needs(view, Source, lesser(First, Second), (First; Second)) :- wanted(view, Source, lesser(First, Second)).
value(view, Source, lesser(First, Second), Number) :-
    wanted(view, Source, lesser(First, Second)), value(view, Source, First, One), value(view, Source, Second, Other),
    Number = (One + Other - |One - Other|) / 2.


#program now.

% CR 107.1c
raw_quantity(Job, at_most(Amount), 0 .. Most) :-
    names_quantity(Job, Object, at_most(Amount)), value(now, Object, Amount, Most).
