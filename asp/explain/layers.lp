% The continuous effects that an answer rests on: what each changed, and why they went in that order (CR 613).

#program why.

%*! reshaped(Step, Effect, Object, Sign, Quality)
At Step, by Effect, Object gained or lost Quality, or missed it: Effect would have given it, and in the end did not
apply.
*%
reshaped(Step, Effect, Object, gained, Quality) :-
    would(Step, Effect, Object, add(Quality)), applying(Step + 1, Effect), not quality(Step, Object, Quality).
reshaped(Step, Effect, Object, lost, Quality) :-
    strips(Step, Effect, Object, Quality), applying(Step + 1, Effect), quality(Step, Object, Quality),
    not would(Step, Effect, Object, add(Quality)).
% CR 613.8b
reshaped(Step, Effect, Object, missed, Quality) :-
    depends(Step, Effect, Other), applying(Step + 1, Other), would(Step, Effect, Object, add(Quality)),
    not quality(Step, Object, Quality), not took_hold(Effect, Object).

%*! took_hold(Effect, Object)
Effect applied to Object.
*%
took_hold(Effect, Object) :- would(Step, Effect, Object, _), applying(Step + 1, Effect).

%*! changed(Object, Quality)
Some effect gave Object this Quality, took it, or would have given it.
*%
changed(Object, Quality) :- reshaped(_, _, Object, _, Quality).

%*! filter_part(Selection, Filter)
Filter is all or part of the filter of Selection.
*%
filter_part(among(Zone, Filter), Filter) :- wanted(_, _, among(Zone, Filter)), changed(_, _).
filter_part(Selection, (First; Second)) :- filter_part(Selection, both(First, Second)).
filter_part(Selection, (First; Second)) :- filter_part(Selection, either(First, Second)).

%*! turns_on(Selection, Quality, Sign)
An object that has gained, or has lost, Quality may drop out of Selection.
*%
turns_on(Selection, Quality, lost) :- filter_part(Selection, is(Quality)).
turns_on(Selection, Quality, gained) :- filter_part(Selection, isnt(Quality)).

%*! heeds(Holder, View, Source, Term)
What is said about Holder rests on this Selection, Amount or Condition of Source, as it is in View.
*%
heeds(Holder, now, Holder, Term) :- narrated(Holder, Job), relies(Job, Holder, Term).
heeds(Holder, View, Source, Part) :- heeds(Holder, View, Source, Term), needs(View, Source, Term, Part).

%*! counted(View, Source, Term, Part)
The wanted Term is worked out from Part, directly or not.
*%
counted(View, Source, Term, Part) :- needs(View, Source, Term, Part).
counted(View, Source, Term, Part) :- counted(View, Source, Term, Between), needs(View, Source, Between, Part).

%*! screens(Holder, Source, Ability, Selection)
What is said about Holder rests on whether Source has Ability, and on whether Holder is in its Selection.
*%
screens(Holder, Source, Ability, Selection) :-
    concerned(Holder), replacer(Source, Ability), replaces_mana(Ability, Selection, _, _).

%*! matters(Holder, Object, Quality)
What is said about Holder rests on whether Object has the changed Quality.
*%
% CR 305.6, 305.7, 613.1f
matters(Holder, Holder, ability(Ability, Origin)) :-
    concerned(Holder), changed(Holder, ability(Ability, Origin)), may_add_mana(Ability).
matters(Holder, Holder, subtype(land, Name)) :-
    concerned(Holder), changed(Holder, subtype(land, Name)), basic_land_type(Name, _).
matters(Holder, Holder, Quality) :-
    concerned(Holder), changed(Holder, Quality), has(Holder, subtype(land, _)), Quality = (silenced; type(land)).
matters(Holder, Object, Quality) :-
    heeds(Holder, View, Source, Selection), turns_on(Selection, Quality, _), changed(Object, Quality),
    selects(View, Source, Selection, Object).
matters(Holder, Object, Quality) :-
    heeds(Holder, _, _, Selection), turns_on(Selection, Quality, Sign), reshaped(_, _, Object, Sign, Quality).
matters(Holder, Object, color(Type)) :-
    narrated(Holder, Job), names_types(Job, Holder, colors_of(Selection)), selects(now, Holder, Selection, Object),
    changed(Object, color(Type)).
matters(Holder, Holder, Quality) :-
    screens(Holder, _, _, Selection), turns_on(Selection, Quality, _), changed(Holder, Quality).
matters(Holder, Source, ability(Ability, Origin)) :-
    screens(Holder, Source, Ability, Selection), changed(Source, ability(Ability, Origin)),
    selects(now, Source, Selection, Holder).
matters(Holder, Holder, Quality) :-
    concerned(Holder), changes_abilities((Card, _), Selection, grant(Number)), may_add_mana((Card, Number)),
    turns_on(Selection, Quality, Sign), reshaped(_, _, Holder, Sign, Quality).
matters(Holder, Object, silenced) :- matters(Holder, Object, ability(_, _)), changed(Object, silenced).
% What made an effect that mattered exist, and apply.
matters(Holder, Object, Quality) :-
    mattered(Holder, (_, Ability), Object), change(Ability, _, Selection, _), turns_on(Selection, Quality, _),
    changed(Object, Quality).
matters(Holder, Source, ability(Ability, Origin)) :-
    mattered(Holder, (Source, Ability), _), changed(Source, ability(Ability, Origin)).

%*! mattered(Holder, Effect, Object)
What is said about Holder rests on what Effect did to Object.
*%
mattered(Holder, Effect, Object) :- matters(Holder, Object, Quality), reshaped(_, Effect, Object, _, Quality).

#show why(altered, Holder, Step, Layer, Effect, Object, Sign, Quality) :
    matters(Holder, Object, Quality), reshaped(Step, Effect, Object, Sign, Quality), layer(Step, Layer).
#show why(adds_mana, Ability) : changed(_, ability(Ability, _)), may_add_mana(Ability).
% CR 613.8a, 613.8b
#show why(depends, Step, Effect, Other) :
    depends(Step, Effect, Other), applying(Step + 1, Other), not follows(Step, Other, Effect).
#show why(circle, Step, Effect, Other) :
    depends(Step, Effect, Other), applying(Step + 1, Other), follows(Step, Other, Effect).
% CR 305.7
#show why(kept, Object, Source) :
    spares(Step, (Source, Ability), Object, Kept), applying(Step + 1, (Source, Ability)),
    has(Object, ability(Kept, _)), may_add_mana(Kept).
% CR 205.1a: an effect that sets types does not add them to the others, even where none of those matters here.
#show why(sets_types, Object, Source) : would(Step, (Source, _), Object, clear(_)), layer(Step, 4).
