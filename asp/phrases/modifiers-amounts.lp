% Amounts that read the spell or ability that is being paid for, or that only costs count.

#program late.

% CR 115.9a
value(late, Object, targets_chosen, Number) :-
    wanted(late, Object, targets_chosen), not fixed_aims(Object, _),
    Number = #count { Target : target(Object, Target); Player : target_player(Object, Player) }.
value(late, Object, targets_chosen, Number) :- wanted(late, Object, targets_chosen), fixed_aims(Object, Number).

%*! fixed_aims(Spell, Number)
The question lists no targets, but Spell always has Number of them.
*%
% CR 115.1a, 115.1b
fixed_aims(Spell, Number) :-
    asked(Spell, cast), not targets_known(Spell), not elected(Spell, _, _), shows(Spell, Card),
    aims_exactly((Card, Ability), Number), Other = Ability : may_aim((Card, Other), _).
fixed_aims(Spell, 1) :- asked(Spell, cast), not targets_known(Spell), has(Spell, subtype(enchantment, aura)).

needs(late, Object, targets_in(Selection), Selection) :- wanted(late, Object, targets_in(Selection)).
value(late, Object, targets_in(Selection), Number) :-
    wanted(late, Object, targets_in(Selection)),
    Number = #count { Target : target(Object, Target), selects(late, Object, Selection, Target) }.

% CR 702.73a: every creature type is more types than any cost counts.
surveys(late, Source, creature_types(Selection), creature_types, Selection) :-
    wanted(late, Source, creature_types(Selection)).
value(late, Source, creature_types(Selection), Number) :-
    wanted(late, Source, creature_types(Selection)),
    Number = #sum { 1, Name : selects(late, Source, Selection, Object), facet(late, Object, creature_types, Name);
                    300 : selects(late, Source, Selection, Object), facet(late, Object, creature_types, every) }.

% CR 607.2d
value(late, Source, chosen_colors_shared, Number) :-
    wanted(late, Source, chosen_colors_shared), board(Source, Board), priced(spell(Spell)), board(Spell, Board),
    Number = #count { Type : chosen(Source, color, Type), has(Spell, color(Type)) }.

% CR 903.4
value(late, Source, identity_colors, Number) :-
    wanted(late, Source, identity_colors), controller(Source, Player),
    Number = #count { Type : commander(Player, Card), card_identity(Card, Type) }.
% CR 903.4f: without a commander that number is undefined, and a cost that refers to it cannot be paid.
barred(Purchase, infeasible) :-
    concerns(Purchase, (Source, _, _, identity_colors), itself, _), controller(Source, Player),
    commanders_known(Player), not commander(Player, _).

% CR 903.8
value(late, Object, earlier_casts, Number) :-
    wanted(late, Object, earlier_casts), Number = #sum { Casts : commander_casts(Object, Casts) }.

surveys(late, Source, shared(Facet, Selection), Facet, Selection) :- wanted(late, Source, shared(Facet, Selection)).
surveys(late, Source, alike(Facet, Selection), Facet, Selection) :- wanted(late, Source, alike(Facet, Selection)).

%*! compared(Source, Amount, Facet, Selection, Spell)
The wanted Amount compares Facet of the objects in Selection with that of Spell.
*%
compared(Source, shared(Facet, Selection), Facet, Selection, Spell) :-
    wanted(late, Source, shared(Facet, Selection)), board(Source, Board), priced(spell(Spell)), board(Spell, Board).
compared(Source, alike(Facet, Selection), Facet, Selection, Spell) :-
    wanted(late, Source, alike(Facet, Selection)), board(Source, Board), priced(spell(Spell)), board(Spell, Board).
looked_at(late, Facet, Spell) :- compared(_, _, Facet, _, Spell).

%*! in_common(Source, Amount, Object, Value)
Object, which the wanted Amount looks at, has Value in common with the spell.
*%
% CR 702.73a
in_common(Source, Amount, Object, Value) :-
    compared(Source, Amount, Facet, Selection, Spell), selects(late, Source, Selection, Object),
    (One, Other) = (Object, Spell; Spell, Object), facet(late, One, Facet, Value),
    facet(late, Other, Facet, (Value; every)).
value(late, Source, shared(Facet, Selection), Number) :-
    wanted(late, Source, shared(Facet, Selection)),
    Number = #count { Value : in_common(Source, shared(Facet, Selection), _, Value) }.
value(late, Source, alike(Facet, Selection), Number) :-
    wanted(late, Source, alike(Facet, Selection)),
    Number = #count { Object : in_common(Source, alike(Facet, Selection), Object, _) }.

% CR 601.2c: a question that lists no targets is about the spell with just one.
value(late, Object, further_targets, Number) :-
    wanted(late, Object, further_targets),
    Count = #count { Target : target(Object, Target); Player : target_player(Object, Player) },
    Number = #max { Each : Each = (0; Count - 1) }.

% CR 107.1a
needs(late, Source, half_up(Amount), Amount) :- wanted(late, Source, half_up(Amount)).
value(late, Source, half_up(Amount), (Number + 1) / 2) :-
    wanted(late, Source, half_up(Amount)), value(late, Source, Amount, Number).

% "An opponent" is any one of them, as the player chooses.
needs(late, Source, of_an_opponent(Selection), Selection) :- wanted(late, Source, of_an_opponent(Selection)).
value(late, Source, of_an_opponent(Selection), Number) :-
    wanted(late, Source, of_an_opponent(Selection)), controller(Source, Player), opponent(Player, Other),
    Number = #count { Object : selects(late, Source, Selection, Object), controller(Object, Other) }.
needs(late, Source, least_of_opponents(Selection), Selection) :- wanted(late, Source, least_of_opponents(Selection)).
value(late, Source, least_of_opponents(Selection), Least) :-
    wanted(late, Source, least_of_opponents(Selection)),
    Least = #min { Number : opponent_has(Source, Selection, Number) }.

%*! opponent_has(Source, Selection, Number)
An opponent of Source's controller has Number of the objects in Selection.
*%
opponent_has(Source, Selection, Number) :-
    wanted(late, Source, least_of_opponents(Selection)), controller(Source, Player), opponent(Player, Other),
    Number = #count { Object : selects(late, Source, Selection, Object), controller(Object, Other) }.

% "The first" of a kind that a board does not count: `used` says whether there was an earlier one.
value(late, Source, Amount, Number) :-
    wanted(late, Source, Amount), Amount = (earlier_spells; earlier_uses), Number = #count { any : spent(Source, any) }.

% CR 903.8: the board gives this as the number chosen for the source.
value(late, Source, commander_casts, Number) :-
    wanted(late, Source, commander_casts), Number = #sum { Each : chosen(Source, number, Each), Each != none }.

% CR 103.4, 810.4, 903.7: a board does not name its format.
value(late, Source, starting_life, Total) :-
    wanted(late, Source, starting_life), controller(Source, Player), team(Player, Team),
    Heads = #count { Mate : team(Mate, Team) }, Led = #count { led : commander(Player, _) },
    (Heads, Led, Total) = (1, 0, 20; 1, 1, 40; 2, 0, 30; 2, 1, 60).
value(late, Source, lowest_life, Lowest) :-
    wanted(late, Source, lowest_life), board(Source, Board),
    Lowest = #min { Total : life(Player, Total), player(Player, Board) }.

% CR 506.2
value(late, Source, opponents_under_attack, Number) :-
    wanted(late, Source, opponents_under_attack), controller(Source, Player),
    Number = #count { Other : attacks(Object, Other), controller(Object, Player) }.
