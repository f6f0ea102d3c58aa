% Further doubt about the cost of a spell (CR 118.9, 202.3e).

#program late.

% CR 118.9: text that is not modelled may offer the alternative cost that the question asks for.
purchase_caveat(spell(Spell), unmodelled(Source, Ability, spell_cost)) :-
    misfit(Spell, (no_such_alternative(_); no_such_additional(_, _))),
    concerns(spell(Spell), (Source, Ability, doubted(spell_cost), _), _, _).

% CR 202.3e: the greatest X is found on the footing that each lower one is allowed too. Odd and even break that.
purchase_caveat(spell(Spell), unmodelled(Source, Ability, spell_cost)) :-
    concerns(spell(Spell), (Source, Ability, _, _), _, _), asks(late, Source, _, mana_value_parity(_)),
    status(Spell, with_x).
