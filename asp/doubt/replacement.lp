% Doubt about which replacement effects meet some mana, and about what they do.

#program now.

% An effect whose ability was removed is looked at too, in case that is in doubt.
replacer(Source, Ability) :- doubt_on(_), replaces_mana(Ability, _, _, _), once_worked(Source, Ability).

%*! production_suspect(Source, Ability, Selection)
Text of Source that is not modelled may replace the mana of Selection.
*%
production_suspect(Source, Ability, Selection) :-
    once_worked(Source, Ability), unmodelled(Ability, production, Selection).
wanted(now, Source, Selection) :- production_suspect(Source, _, Selection).

%*! replacement_caveat(Object, Way, Cause)
What becomes of the mana that Object makes in this Way is subject to Cause.
*%
replacement_caveat(Object, always, unmodelled(Source, Ability, production)) :-
    production_suspect(Source, Ability, Selection), may_select(now, Source, Selection, Object).
replacement_caveat(Object, When, Cause) :-
    replacer(Source, Ability), replaces_mana(Ability, Selection, When, _),
    unsure_of(now, Source, Selection, Object, Cause).
replacement_caveat(Object, When, Cause) :-
    replacer_caveat(Source, Ability, Cause), replaces_mana(Ability, Selection, When, _),
    may_select(now, Source, Selection, Object).

%*! replacer_caveat(Source, Ability, Cause)
Cause leaves it open whether this replacement effect exists, or which types it gives.
*%
replacer_caveat(Source, Ability, Cause) :- replacer(Source, Ability), ability_doubt(Source, Ability, Cause).
replacer_caveat(Source, Ability, Cause) :- types_caveat(effect(Source, Ability), Cause).
replacer_caveat(Source, Ability, Cause) :-
    relies(effect(Source, Ability), Source, Term), unsure(now, Source, Term, Cause).

% CR 614.7: with no mana, there is no event to replace.
job_caveat(Job, Cause) :-
    replacement_caveat(Object, always, Cause), job(Job, Object, _), event(Job, Bag), Bag != (0,0,0,0,0,0).
job_caveat(Job, Cause) :-
    replacement_caveat(Object, tapped_for_mana, Cause), job(Job, Object, Ability), taps_for_mana(Ability),
    event(Job, Bag), Bag != (0,0,0,0,0,0).
% All abilities of an object share its effects, though one that sacrifices the object has lost those that are its own.
job_caveat(actual(Object, Ability), unmodelled(Object, Effect, production)) :-
    job(actual(Object, Ability), _, _), cost(Ability, sacrifice(itself, _)),
    covers((Object, Effect), (Object, _, _), _).
job_caveat(Job, reading(library_abilities)) :-
    job(Job, Object, Ability), moves_library_card(Ability), cost(Ability, tap),
    replacer(Source, Effect), replaces_mana(Effect, Selection, tapped_for_mana, _),
    selects(now, Source, Selection, Object).
