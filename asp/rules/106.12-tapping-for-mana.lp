% What it is to tap a permanent for mana, and which mana an effect that speaks of it can see (CR 106.12).

%*! taps_for_mana(Ability)
To activate Ability is to tap its permanent for mana: it is a mana ability with {T} in its cost.
*%
% CR 106.12
taps_for_mana(Ability) :- mana_ability(Ability), cost(Ability, tap).

%*! notices(When, Way)
Text that applies When sees mana that is made in this Way. Text that says "tapped for mana" sees only that. Text that
applies always sees all mana.
*%
% CR 106.12a, 106.12b
notices(tapped_for_mana, tapped_for_mana).
notices(always, tapped_for_mana).
notices(always, always).

#program now.

%*! outlet(Job, Outlet)
Job's mana comes out of Outlet, which is (Object, Way, Precision). All mana of one Outlet meets the same replacement
effects. Mana that is not made by tapping for mana needs an outlet only if some effect applies always.
Precision is exact where the amount of mana is asked, and rough where only its types are.
*%
% CR 106.12b
outlet(Job, (Object, tapped_for_mana, Precision)) :- live(Job, Object, Ability, Precision), taps_for_mana(Ability).
outlet(Job, (Object, always, Precision)) :-
    live(Job, Object, Ability, Precision), not taps_for_mana(Ability), replaces_mana(_, _, always, _).
