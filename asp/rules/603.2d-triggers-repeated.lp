% How many times a trigger on mana does what it says (CR 603.2d).

#program now.

%*! repeater(Source, Ability, Selection)
This ability of Source makes the abilities of Selection trigger once more.
*%
repeater(Source, Ability, Selection) :- works(now, Source, Ability), repeats_triggers(Ability, Selection), lurks(_, _).
repeater(Source, Ability, Selection) :-
    works(now, Source, Ability), repeats_triggers(Ability, Selection), reactor(_, _, _).
checked(Source, Ability) :- repeater(Source, Ability, _).
wanted(now, Source, Selection) :- repeater(Source, _, Selection).

%*! repeats(Effect, Source)
Effect makes the abilities of Source trigger once more.
*%
% CR 603.2d
repeats((Other, Ability), Source) :-
    repeater(Other, Ability, Selection), in_force(Other, Ability), selects(now, Other, Selection, Source).

%*! resolutions(Object, Trigger, Times)
Set off by Object, Trigger does what it says Times times over.
*%
resolutions(Object, (Source, Waiting), 1 + More) :-
    sets_off(Object, _, _, (Source, Waiting)), not per_namesake(Waiting, _),
    More = #count { Effect : repeats(Effect, Source) }.
resolutions(Object, (Source, Waiting), (1 + More) * Each) :-
    sets_off(Object, _, _, (Source, Waiting)), per_namesake(Waiting, Selection),
    More = #count { Effect : repeats(Effect, Source) },
    Each = #count { Other : selects(now, Source, Selection, Other), Other != Object, named(Other, Name),
        named(Object, Name) }.
wanted(now, Source, Selection) :- lurks(Source, Ability), per_namesake(Ability, Selection).
