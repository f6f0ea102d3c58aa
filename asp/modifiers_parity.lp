% An effect on odd or even mana values, and a spell with X (CR 202.3e).

#program late.

% The greatest X is found on the footing that every lower one is allowed too, which does not hold here.
purchase_caveat(spell(Spell), unmodelled(Source, Ability, spell_cost)) :-
    concerns(spell(Spell), (Source, Ability, _, _), _, _), asks(late, Source, _, mana_value_parity(_)),
    status(Spell, with_x).
