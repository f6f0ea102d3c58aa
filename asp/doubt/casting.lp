% What is in doubt about how a spell is announced, and whether it may be cast.

#program late.

purchase_caveat(spell(Spell), Cause) :- at_will(Spell, _, Amount), unsure(late, Spell, Amount, Cause).

purchase_caveat(spell(Spell), Cause) :-
    settles(spell(Spell), _, (_, Ability), _, _), gives_up(Ability, _, Selection),
    unsure(late, Spell, Selection, Cause).
purchase_caveat(Purchase, Cause) :- choice_of(Purchase, _, given(harmonizing, Object)), power_doubt(Object, Cause).

purchase_caveat(spell(Spell), Cause) :- needs_legend(Spell, Legends), unsure(late, Spell, Legends, Cause).

purchase_caveat(spell(Spell), Cause) :-
    terms_stated(Spell), effect_caveat(spell(Spell), permit, Cause), not surely_permitted(Spell).

%*! surely_permitted(Spell)
Spell may be cast from there in the way that is asked about, whatever is in doubt about other permissions.
*%
surely_permitted(Spell) :- cast_from(Spell, (hand; command)).
surely_permitted(Spell) :-
    elected(Spell, Ability, _), not by_default(Spell, Ability, _), casts_from(Ability, Zone), cast_from(Spell, Zone).
surely_permitted(Spell) :-
    asked_alternative(Spell, _), permitted(Spell, Way), settles(spell(Spell), Way, (_, Ability), _, _),
    casts_from(Ability, _).
surely_permitted(Spell) :-
    governed(spell(Spell), (Source, Ability, permit, _), permit, _), not unmodelled(Ability, permission, _),
    not effect_doubt(spell(Spell), (Source, Ability, permit, 1), _).

% CR 613.7: a keyword that the card was given in the graveyard may be later than the effect that took its abilities.
purchase_caveat(spell(Spell), unmodelled(Source, Ability, permission)) :-
    muted(Spell, Source, Ability), settles(spell(Spell), _, (Granter, Offer), _, _), Granter != Spell,
    casts_from(Offer, graveyard), governs(Offer, _, offer((alternative(Name); optional(Name))), _), Name != other.

% CR 113.6e: the card may have lost, in the graveyard, the ability that lets it be cast from there.
purchase_caveat(spell(Spell), unmodelled(Source, Ability, abilities)) :-
    suspect(Source, Ability, abilities, among(graveyard, _)), self_permitting(Spell), cast_from(Spell, graveyard),
    board(Spell, Board), board(Source, Board).

%*! self_permitting(Spell)
An ability of the card itself lets Spell be cast from elsewhere than the hand.
*%
self_permitting(Spell) :- settles(spell(Spell), _, (Spell, Own), _, _), casts_from(Own, graveyard).
self_permitting(Spell) :- governed(spell(Spell), (Spell, _, _, _), permit, _).

assumed(Spell, permission(Zone)) :-
    cast_from(Spell, Zone), open_way(spell(Spell), _), not terms_stated(Spell), not barred(spell(Spell), _).
assumed(Spell, no_other_permission(Zone)) :- terms_from(Spell, _), barred(spell(Spell), no_permission(Zone)).
assumed(Spell, history(Name)) :- elected(Spell, Ability, Name), has_history(Ability).
assumed(Spell, history(Name)) :-
    granted_cost(Spell, Source, Ability, Name), has_history(Ability), basis(spell(Spell), instead(Source, Ability)).
assumed(Spell, its_card(Source)) :- taken_for_its_card(Source, Spell).

purchase_caveat(spell(Spell), Cause) :- elected(Spell, Ability, _), standing_doubt(Spell, Ability, Cause).

caveat(Spell, Cause) :- asked(Spell, cast), purchase_caveat(spell(Spell), Cause).

% CR 118.9: text that is not modelled may offer the alternative cost that the question asks for.
purchase_caveat(spell(Spell), unmodelled(Source, Ability, spell_cost)) :-
    misfit(Spell, (no_such_alternative(_); no_such_additional(_, _))),
    concerns(spell(Spell), (Source, Ability, doubted(spell_cost), _), _, _).

% CR 202.3e: the greatest X is found on the footing that each lower one is allowed too. Odd and even break that.
purchase_caveat(spell(Spell), unmodelled(Source, Ability, spell_cost)) :-
    concerns(spell(Spell), (Source, Ability, _, _), _, _), asks(late, Source, _, mana_value_parity(_)),
    status(Spell, with_x).
