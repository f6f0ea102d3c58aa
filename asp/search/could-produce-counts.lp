% Which creature types are worth trying for `chosen: any`, where the choice does nothing but set an amount of mana.
% For could_produce/2, two types that give the same amount are one. tests/test_reuse.py compares this with trying all.

#program now.

%*! counts_chosen(Source, Selection)
An ability of Source adds one mana for each of Selection, which grows with the creatures of a type that is left open.
*%
counts_chosen(Source, among(Zone, Filter)) :-
    asked(_, could_produce), any_choice(Source, (any; creature_type)),
    instruction(potential(Source, _), Source, several(_, count(among(Zone, Filter)))),
    unsure_of(now, Source, among(Zone, Filter), _, missing(Source, chosen(creature_type))),
    filtering(now, Source, _, is(chosen(creature_type))).

%*! chooses_for_more(Source)
The creature type that is chosen for Source may do more than set one such amount.
*%
chooses_for_more(Source) :- counts_chosen(Source, _), filtering(_, Source, _, isnt(chosen(creature_type))).
chooses_for_more(Source) :-
    counts_chosen(Source, Selection), unsure(View, Source, Term, missing(Source, chosen(creature_type))),
    (View, Term) != (now, Selection), (View, Term) != (now, count(Selection)).
chooses_for_more(Source) :- counts_chosen(Source, _), doubt(_, _, missing(Source, chosen(creature_type))).

%*! adds_to_count(Source, Type, Object)
Object is counted for Source only if the creature type Type is chosen.
*%
adds_to_count(Source, Type, Object) :-
    counts_chosen(Source, Selection), not chooses_for_more(Source), may_select(now, Source, Selection, Object),
    not selects(now, Source, Selection, Object), has(Object, subtype(creature, Type)),
    not has(Object, subtype(creature, every)).

#show amount_for(Source, Type, (Count + Most - |Count - Most|) / 2) :
    adds_to_count(Source, Type, _), enough(Most), Count = #count { Object : adds_to_count(Source, Type, Object) }.
% Where no effect tells amounts apart, more mana loses no type, and so a type that adds nothing need not be tried.
#show amount_for(Source, unlisted, 0) : adds_to_count(Source, _, _), enough(Most), Most > 1.
