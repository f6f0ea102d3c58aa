% Several purchases in turn: what one that is made means for those after it (CR 601.2i, 602.2b).

#program late.

%*! counts_as(Key)
The purchase in question adds one to what its player has done this turn under Key.
*%
% CR 601.2i
counts_as(spells_cast) :- quoted(spell(_), _).
counts_as(Key) :- quoted(spell(Spell), _), has(Spell, Quality), tallied_under(Quality, Key).
counts_as(noncreature_spells_cast) :- quoted(spell(Spell), _), not has(Spell, type(creature)).
counts_as(legendary_creature_spells_cast) :-
    quoted(spell(Spell), _), has(Spell, type(creature)), has(Spell, supertype(legendary)).
counts_as(face_down_spells_cast) :- quoted(spell(Spell), _), face_down(Spell).
counts_as(kicked_spells_cast) :- quoted(spell(Spell), _), status(Spell, kicked).
counts_as(x_spells_cast) :- quoted(spell(Spell), _), status(Spell, with_x).
counts_as(spells_warped) :- quoted(spell(Spell), _), elected(Spell, _, warp).
counts_as(artifact_abilities_activated) :- quoted(activation(Object, _), _), has(Object, type(artifact)).

%*! tallied_under(Quality, Key)
A spell with Quality is counted under Key.
*%
tallied_under(type(creature), creature_spells_cast; type(artifact), artifact_spells_cast;
              type(instant), instant_or_sorcery_spells_cast; type(sorcery), instant_or_sorcery_spells_cast;
              subtype(creature, dragon), dragon_spells_cast; subtype(creature, every), dragon_spells_cast;
              keyword(flying), flying_spells_cast; color(w), white_spells_cast; color(u), blue_spells_cast;
              color(b), black_spells_cast; color(r), red_spells_cast; color(g), green_spells_cast).

%*! uses_up_effect(Source)
The purchase in question is the one that an ability of Source serves this turn.
*%
uses_up_effect(Source) :-
    quoted(Purchase, _), governed(Purchase, (Source, Ability, _, _), _, _), activate_only(Ability, once_each_turn).

%*! limited_purchase(Object, Purchase, Part)
Purchase is an activation that can be made only once, which the Part of its cost sees to.
*%
% CR 602.5b, 606.3
limited_purchase(Object, activation(Object, Ability), only(once(Object, Ability))) :-
    quoted(activation(Object, Ability), _), limited(Object, Ability), not cost(Ability, loyalty(_)).
limited_purchase(Object, activation(Object, Ability), only(once(Object, loyalty))) :-
    quoted(activation(Object, Ability), _), cost(Ability, loyalty(_)).
demands(only(Means), 1) :- limited_purchase(_, _, only(Means)).
means_for(Object, only(Means), Means, 1) :- limited_purchase(Object, _, only(Means)).

#program base.

keyword_matters(flying) :- asked(_, cast), governs(_, _, _, _).
