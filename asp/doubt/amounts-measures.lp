% What is in doubt about the rules in phrases/amounts-measures.lp.

#program doubt(view).

unsure(view, Source, Amount, Cause) :-
    surveys(view, Source, Amount, Facet, Selection), selects(view, Source, Selection, Object),
    doubt(Object, Aspect, Cause),
    (Facet, Aspect) = (basic_land_types, land_types; creature_types, other_subtypes; card_types, card_types;
                       colors, colors).
unsure(view, Source, Amount, missing(Object, copy_of)) :-
    surveys(view, Source, Amount, _, Selection), selects(view, Source, Selection, Object), uncopied(Object).
% CR 709.4b: the combined cost of a split card is not put together.
unsure(view, Source, Amount, unmodelled(Source, Ability, entering)) :-
    surveys(view, Source, Amount, mana_costs, Selection), selects(view, Source, Selection, Object),
    shows(Object, Half), shows(Object, Other), Half < Other, has(Source, ability(Ability, _)),
    not keyword(Ability, _).

#program now.

% What is left in the pool depends on how the ability's own cost was paid.
job_caveat(Job, unmodelled(Object, Ability, own_mana)) :-
    names_quantity(Job, Object, unspent(_)), exact(Job), job(Job, Object, Ability), cost(Ability, symbol(_, _)).
