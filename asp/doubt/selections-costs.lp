% What is in doubt about the traits of phrases/selections-costs.lp.

#program doubt(view).

unsure_trait(view, Source, Place, color_like_source, Object, Cause) :-
    asks(view, Source, Place, color_like_source), located(Place, Object), doubt((Source; Object), colors, Cause).
unsure_trait(view, Source, Place, kin_of_source, Object, Cause) :-
    asks(view, Source, Place, kin_of_source), located(Place, Object), doubt((Source; Object), other_subtypes, Cause).
unsure_trait(view, Source, Place, controlled(defender), Object, missing(Source, chosen(player))) :-
    asks(view, Source, Place, controlled(defender)), located(Place, Object), controller(Object, Player),
    attacks(Source, Player), attacks(Source, Other), Other != Player.
unsure_trait(view, Source, Place, activatable, Object, Cause) :-
    asks(view, Source, Place, activatable), located(Place, Object), doubt(Object, abilities, Cause).
unsure_trait(view, Source, Place, colors_exactly(Number), Object, Cause) :-
    asks(view, Source, Place, colors_exactly(Number)), located(Place, Object), doubt(Object, colors, Cause).
unsure_trait(view, Source, Place, against_x(power, Compare), Object, Cause) :-
    asks(view, Source, Place, against_x(power, Compare)), located(Place, Object), power_doubt(Object, Cause).
unsure_trait(view, Source, Place, its_card, Object, missing(Source, exiled)) :-
    asks(view, Source, Place, its_card), located(Place, Object), permanent(Source), not exiled_known(Source).
unsure_trait(view, Source, Place, attacking_you, Object, missing(Object, chosen(player))) :-
    asks(view, Source, Place, attacking_you), located(Place, Object), controller(Source, Player),
    attacks(Object, Player), attacks(Object, Other), Other != Player.

% CR 702.73a: how many creature types there are changes with each set.
unsure(view, Source, variety(creature_types, Selection), every_type(Object)) :-
    wanted(view, Source, variety(creature_types, Selection)), selects(view, Source, Selection, Object),
    quality(view, Object, subtype(creature, every)).

unsure_trait(view, Source, Place, blank, Object, unmodelled(Other, Ability, abilities)) :-
    asks(view, Source, Place, blank), trait(view, Place, blank, Object), controller(Object, Player),
    endows_spells(Ability), works(view, Other, Ability), controller(Other, Player).

#program late.

%*! taken_for_its_card(Source, Spell)
Spell is taken to be the card that Source speaks of, since the board names none.
*%
taken_for_its_card(Source, Spell) :-
    asks(late, Source, Place, its_card), names_no_card(Source), located(Place, Spell),
    governed(spell(Spell), (Source, _, _, _), _, _).
