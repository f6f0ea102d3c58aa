% What an effect in layers 4 to 6 takes away from an object (CR 105.3, 205.1, 305.7, 613.1f).

#program plan(step, current).

%*! strips(Step, Effect, Object, Quality)
The due Effect would take Quality from Object, unless it also adds it.
*%
strips(step, Effect, Object, Quality) :- would(step, Effect, Object, remove(Quality)).
% CR 105.3
strips(step, Effect, Object, color(Type)) :- would(step, Effect, Object, clear(colors)), color(Type).
% CR 205.1a
strips(step, Effect, Object, type(Type)) :-
    would(step, Effect, Object, clear(card_types)), quality(step, Object, type(Type)).
strips(step, Effect, Object, subtype(Class, Name)) :-
    would(step, Effect, Object, clear(subtypes(Class))), quality(step, Object, subtype(Class, Name)).
strips(step, Effect, Object, subtype(Class, Name)) :-
    strips(step, Effect, Object, type(Class)), not would(step, Effect, Object, add(type(Class))),
    quality(step, Object, subtype(Class, Name)).
strips(step, Effect, Object, ability(Ability, Origin)) :-
    erases(step, Effect, Object), quality(step, Object, ability(Ability, Origin)),
    not spares(step, Effect, Object, Ability).
strips(step, Effect, Object, keyword(Name)) :- erases(step, Effect, Object), quality(step, Object, keyword(Name)).
strips(step, Effect, Object, ability(Ability, Origin)) :-
    would(step, Effect, Object, clear(non_mana_abilities)), quality(step, Object, ability(Ability, Origin)),
    not mana_ability(Ability).
strips(step, Effect, Object, keyword(Name)) :-
    would(step, Effect, Object, clear(non_mana_abilities)), quality(step, Object, keyword(Name)).

%*! erases(Step, Effect, Object)
The due Effect would remove every ability that Object has so far.
*%
% CR 613.1f
erases(step, Effect, Object) :- would(step, Effect, Object, clear(abilities)).
% CR 305.7: in layer 4, no ability has been granted yet.
erases(step, Effect, Object) :-
    would(step, Effect, Object, clear(subtypes(land))),
    would(step, Effect, Object, add(subtype(land, Name))), basic_land_type(Name, _).

%*! meets_chapter(Step, Effect, Object, Ability)
The due Effect would set the land types of Object, which has Ability from one of its chapters.
*%
meets_chapter(step, Effect, Object, Ability) :-
    from_chapter(Ability), layer(step, 4), erases(step, Effect, Object), quality(step, Object, ability(Ability, _)).
timed(step, (Object, Ability), Effect) :- meets_chapter(step, Effect, Object, Ability).

%*! spares(Step, Effect, Object, Ability)
Object is older than Effect, so its chapter has given it Ability, which a new land type does not take away.
*%
% CR 305.7, 714.2b
spares(step, (Source, Setting), Object, Ability) :-
    meets_chapter(step, (Source, Setting), Object, Ability), Source != Object,
    earlier(step, (Object, Ability), (Source, Setting)).
