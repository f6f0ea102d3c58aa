% What an explanation of tapping is told about triggers, beside what rules/106.12a-triggers.lp shows (CR 106.12a).

#program why.

%*! sleeps(Ability, Source, Reason)
Activating Ability does not set off a trigger of Source that watches its permanent: it is not_tapped for mana, or
what it waits for is not_produced.
*%
% CR 106.12a
sleeps(Ability, Source, not_tapped) :-
    tap_covers(Object, Ability), not taps_for_mana(Ability), lurks(Source, Waiting),
    tap_trigger(Waiting, Selection, tapped_for_mana, _), selects(now, Source, Selection, Object).
sleeps(Ability, Source, not_produced) :-
    tap_covers(Object, Ability), in_reach(Object, Ability, (Source, Waiting), Selection), in_force(Source, Waiting),
    selects(now, Source, Selection, Object), not sets_off(Object, Ability, _, (Source, Waiting)).
#show why(sleeps, Ability, Source, Reason) : sleeps(Ability, Source, Reason).
#show why(repeats, Source, Other) : repeats((Other, _), Source).

screens(Object, Source, Ability, Selection) :-
    asked(Object, tap), lurks(Source, Ability), tap_trigger(Ability, Selection, _, _).
matters(Object, Source, ability(Ability, Origin)) :-
    asked(Object, tap), changed(Source, ability(Ability, Origin)), tap_trigger(Ability, _, _, _).
