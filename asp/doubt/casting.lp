% What is in doubt about the rules in rules/601-casting.lp.

#program late.

purchase_caveat(spell(Spell), Cause) :- at_will(Spell, _, Amount), unsure(late, Spell, Amount, Cause).

purchase_caveat(spell(Spell), Cause) :- emerges(Spell, _, Selection), unsure(late, Spell, Selection, Cause).

purchase_caveat(spell(Spell), Cause) :-
    elected(Spell, Ability, _), gives_up(Ability, _, Selection), unsure(late, Spell, Selection, Cause).
purchase_caveat(spell(Spell), Cause) :- choice_of(Spell, _, given(harmonizing, Object)), power_doubt(Object, Cause).

purchase_caveat(spell(Spell), unmodelled(Spell, Ability, spell_cost)) :-
    choice_of(Spell, (_, giving(Ability)), given(offering, Object)), shows(Object, Card),
    card_symbol(Card, _, (hybrid(_, _); phyrexian(_, _); snow_mana)).

purchase_caveat(spell(Spell), Cause) :- needs_legend(Spell, Legends), unsure(late, Spell, Legends, Cause).

purchase_caveat(spell(Spell), Cause) :-
    states_terms(Spell), effect_caveat(spell(Spell), permit, Cause), not surely_permitted(Spell).

%*! surely_permitted(Spell)
Spell's own text lets it be cast from there, whatever is in doubt about other cards.
*%
surely_permitted(Spell) :-
    governed(spell(Spell), (Spell, Ability, permit, _), permit, _), governs(Ability, spells(_, Proviso), permit, _),
    not unsure_proviso(spell(Spell), Spell, Proviso, _).

assumed(Spell, permission(Zone)) :-
    cast_from(Spell, Zone), not permitted(Spell), not states_terms(Spell), not barred(spell(Spell), _).
assumed(Spell, history(Name)) :- elected(Spell, Ability, Name), has_history(Ability).
assumed(Spell, history(Name)) :-
    granted_cost(Spell, Source, Ability, Name), has_history(Ability), basis(Spell, instead(Source, Ability)).

purchase_caveat(spell(Spell), Cause) :- elected(Spell, Ability, _), standing_doubt(Spell, Ability, Cause).
purchase_caveat(spell(Spell), unmodelled(Source, Ability, spell_cost)) :-
    settles(Spell, _, (Source, Ability), Option, _), cost_part(Ability, Option, unknown_mana).

caveat(Spell, Cause) :- asked(Spell, cast), purchase_caveat(spell(Spell), Cause).

% CR 118.9: text that is not modelled may offer the alternative cost that the question asks for.
purchase_caveat(spell(Spell), unmodelled(Source, Ability, spell_cost)) :-
    misfit(Spell, (no_such_alternative(_); no_such_additional(_, _))),
    concerns(spell(Spell), (Source, Ability, doubted(spell_cost), _), _, _).

% CR 202.3e: the greatest X is found on the footing that each lower one is allowed too. Odd and even break that.
purchase_caveat(spell(Spell), unmodelled(Source, Ability, spell_cost)) :-
    concerns(spell(Spell), (Source, Ability, _, _), _, _), asks(late, Source, _, mana_value_parity(_)),
    status(Spell, with_x).
