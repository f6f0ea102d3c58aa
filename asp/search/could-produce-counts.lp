% Which creature types are worth trying for `chosen: any`, where the choice does nothing but set an amount of mana.
% For could_produce/2, types that give the same amount are one. tests/test_reuse.py compares this with trying all.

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

%*! swells_chosen(Source, Selection)
Source changes the size of Selection, which are creatures of a type that is left open.
*%
swells_chosen(Source, Selection) :-
    asked(_, could_produce), any_choice(Source, (any; creature_type)), shaping_term(Source, Ability, Selection),
    changes_power(Ability, Selection, _), unsure(now, Source, Selection, missing(Source, chosen(creature_type))).

%*! ample(Object, Amount)
An ability of Object adds Amount mana, which grows with the size of some creatures and is already as much as counts.
*%
ample(Object, Amount) :-
    swells_chosen(_, _), names_quantity(potential(Object, _), Object, Amount), value(now, Object, Amount, Number),
    enough(Most), Number >= Most, Amount = (greatest(Stat, Selection); total(Stat, Selection)).

%*! enlarges(Change)
Change adds a stated number to a power or a toughness.
*%
enlarges(modify(Stat, Number)) :- swells_chosen(_, _), changes_power(_, _, modify(Stat, Number)), 0 <= Number < 1000.

%*! swells_for_more(Source)
The creature type that is chosen for Source may do more than make ample amounts larger.
*%
swells_for_more(Source) :- swells_chosen(Source, _), filtering(_, Source, _, isnt(chosen(creature_type))).
swells_for_more(Source) :-
    swells_chosen(Source, _), ample(Other, Term), unsure(now, Other, Term, missing(Source, chosen(creature_type))),
    unsure(now, Other, Term, Cause), Cause != missing(Source, chosen(creature_type)).
swells_for_more(Source) :- swells_chosen(Source, _), doubt(_, _, missing(Source, chosen(creature_type))).
swells_for_more(Source) :-
    swells_chosen(Source, Selection), shaping_term(Source, Ability, Selection),
    changes_power(Ability, Selection, Change), not enlarges(Change).
swells_for_more(Source) :-
    swells_chosen(Source, _), unsure(_, Other, Term, missing(Source, chosen(creature_type))),
    not swells_chosen(Other, Term), not ample(Other, Term).

% Then every type gives the same answer.
#show amount_for(Source, unlisted, 0) :
    swells_chosen(Source, _), not swells_for_more(Source), not counts_chosen(Source, _).
