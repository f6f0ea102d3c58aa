% What is in doubt about the rules in phrases/modifiers-amounts.lp.

#program late.

unsure(late, Object, targets_chosen, missing(Object, targets)) :-
    wanted(late, Object, targets_chosen), open_aim(_, Object, _), not fixed_aims(Object, _).
assumed(Object, one_target) :- wanted(late, Object, further_targets), asked(Object, _), not targets_known(Object).

unsure(late, Object, targets_in(Selection), missing(Object, targets)) :-
    wanted(late, Object, targets_in(Selection)), open_aim(_, Object, objects(Reach)),
    may_select(late, Object, Selection, Target), may_select(late, Object, Reach, Target).

unsure(late, Source, chosen_colors_shared, missing(Source, chosen(color))) :-
    wanted(late, Source, chosen_colors_shared), not chosen(Source, color, _).
unsure(late, Source, chosen_colors_shared, missing(Source, chosen(colors))) :-
    wanted(late, Source, chosen_colors_shared), not any_choice(Source, any),
    #count { Type : chosen(Source, color, Type), color(Type) } = 1.
unsure(late, Source, chosen_colors_shared, Cause) :-
    wanted(late, Source, chosen_colors_shared), board(Source, Board), priced(spell(Spell)), board(Spell, Board),
    doubt(Spell, colors, Cause).

unsure(late, Source, identity_colors, missing(Source, commanders)) :-
    wanted(late, Source, identity_colors), controller(Source, Player), not commanders_known(Player).

unsure(late, Source, earlier_spells, missing(Source, used)) :-
    wanted(late, Source, earlier_spells), not spent(Source, _), board(Source, Board), priced(spell(Spell)),
    board(Spell, Board), controller(Spell, Player), this_turn(Player, spells_cast, Number), Number > 0.
assumed(Object, unspent(Source)) :-
    quoted(Purchase, Object), governed(Purchase, (Source, _, _, _), _, _), wanted(late, Source, earlier_uses),
    not spent(Source, _).

unsure(late, Source, commander_casts, missing(Source, commander_casts)) :-
    wanted(late, Source, commander_casts), not chosen(Source, number, _).
assumed(Object, starting_life(Total)) :- value(late, Object, starting_life, Total), asked(Object, _).
unsure(late, Source, opponents_under_attack, missing(Object, chosen(player))) :-
    wanted(late, Source, opponents_under_attack), controller(Source, Player), controller(Object, Player),
    attacks(Object, One), attacks(Object, Other), One != Other.
