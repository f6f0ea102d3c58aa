% Continuous effects on types, colours and abilities: layers 4 to 6 (CR 305.7, 613).
%
% An Effect is (Source, Ability). The board goes through numbered views, one for each step, and the bridge grounds
% these parts in turn until no effect waits:
%   weigh(step), with look(step)     what each waiting effect would do, and the layer at hand
%   plan(step)                       the effects that need a trial
%   apply, weigh and look            for each view trial(step, Effect): the board had that effect gone first
%   order(step)                      dependency, then timestamps, pick what applies
%   apply(step, step + 1)

%*! change(Ability, Layer, Selection, Change)
Ability makes Change to Selection in Layer.
*%
% CR 613.1d, 613.1e, 613.1f
change(Ability, 4, Selection, Change) :- changes_types(Ability, Selection, Change).
change(Ability, 5, Selection, Change) :- changes_colors(Ability, Selection, Change).
change(Ability, 6, Selection, Change) :- changes_abilities(Ability, Selection, Change).
change(Ability, 6, Selection, add(keyword(Name))) :-
    changes_keywords(Ability, Selection, gain(Name)), keyword_matters(Name).
change(Ability, 6, Selection, remove(keyword(Name))) :-
    changes_keywords(Ability, Selection, lose(Name)), keyword_matters(Name).
change(Ability, 6, itself, add(keyword(Name))) :- keyword(Ability, Name), exists_if(Ability, _), keyword_matters(Name).

%*! part_of_step(View, Step)
View is the board at Step, or a trial made at Step.
*%
part_of_step(0, 0) :- change(_, _, _, _).

#program weigh(view).

%*! waiting(View, Effect, Layer, Selection)
Effect exists in View, and has yet to apply to Selection in Layer.
*%
% CR 611.3b, 613.6: an effect that has begun goes on, even if its ability is removed.
waiting(view, (Source, Ability), Layer, Selection) :-
    part_of_step(view, Step), works(view, Source, Ability), change(Ability, Layer, Selection, _),
    not done(Step, (Source, Ability), Layer), not passed(Step, Layer).
waiting(view, (Source, Ability), Layer, Selection) :-
    part_of_step(view, Step), begun(Step, (Source, Ability), _), change(Ability, Layer, Selection, _),
    not done(Step, (Source, Ability), Layer), not passed(Step, Layer).

wanted(view, Source, Selection) :- waiting(view, (Source, _), _, Selection).
wanted(view, Source, Condition) :- waiting(view, (Source, Ability), _, _), proviso(Ability, Condition).
wanted(view, Source, Lenders) :- waiting(view, (Source, Ability), 6, _), change(Ability, 6, _, borrow(Lenders)).

%*! reaches(View, Effect, Layer, Selection, Object)
The waiting Effect would apply to Object.
*%
% CR 611.3a
reaches(view, (Source, Ability), Layer, Selection, Object) :-
    waiting(view, (Source, Ability), Layer, Selection), part_of_step(view, Step),
    not begun(Step, (Source, Ability), Selection), selects(view, Source, Selection, Object),
    holds(view, Source, Condition) : proviso(Ability, Condition).
% CR 613.6
reaches(view, Effect, Layer, Selection, Object) :-
    waiting(view, Effect, Layer, Selection), part_of_step(view, Step), locked(Step, Effect, Selection, Object).

%*! does(View, Effect, Layer, Object, Change)
The waiting Effect would make Change to Object. What it chose, grants or borrows is spelt out as add(Quality).
*%
does(view, (Source, Ability), Layer, Object, Change) :-
    reaches(view, (Source, Ability), Layer, Selection, Object), change(Ability, Layer, Selection, Change).
does(view, (Source, Ability), Layer, Object, add(Quality)) :-
    does(view, (Source, Ability), Layer, Object, add_chosen(Key)), choice(Source, Key, Quality).
does(view, (Source, (Card, Number)), 6, Object, add(ability((Card, Granted), granted(Source)))) :-
    does(view, (Source, (Card, Number)), 6, Object, grant(Granted)).
does(view, (Source, (Card, Number)), 6, Object, add(keyword(Name))) :-
    does(view, (Source, (Card, Number)), 6, Object, grant(Granted)), keyword((Card, Granted), Name).
does(view, (Source, Ability), 6, Object, add(ability(Borrowed, granted(Source)))) :-
    does(view, (Source, Ability), 6, Object, borrow(Lenders)), selects(view, Source, Lenders, Lender),
    quality(view, Lender, ability(Borrowed, _)), activated(Borrowed).
% CR 305.6
does(view, (Source, Ability), 6, Object, add(ability(intrinsic(Type), granted(Source)))) :-
    does(view, (Source, Ability), 6, Object, borrow(Lenders)), selects(view, Source, Lenders, Lender),
    quality(view, Lender, subtype(land, Name)), basic_land_type(Name, Type), not quality(view, Lender, silenced).
does(view, Effect, 6, Object, add(silenced)) :- does(view, Effect, 6, Object, clear(abilities)).

%*! layer(View, Layer)
Layer is the lowest in which a waiting effect would do anything. With none, the layers are done.
*%
% CR 613.1
layer(view, Layer) :- Layer = #min { Each : reaches(view, _, Each, _, _) }, Layer <= 6, part_of_step(view, view).

#program plan(step).

%*! due(Step, Board, Effect)
Effect waits in the layer at hand.
*%
due(step, Board, (Source, Ability)) :-
    layer(step, Layer), waiting(step, (Source, Ability), Layer, _), board(Source, Board).

%*! would(Step, Effect, Object, Change)
The due Effect would make Change to Object.
*%
would(step, Effect, Object, Change) :- layer(step, Layer), does(step, Effect, Layer, Object, Change).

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

%*! spares(Step, Effect, Object, Ability)
Object is older than Effect, so its chapter has given it Ability, which a new land type does not take away.
*%
% CR 305.7, 714.2b
spares(step, (Source, Setting), Object, Ability) :-
    meets_chapter(step, (Source, Setting), Object, Ability), moment(Object, Time), moment(Source, Later), Time < Later.
went_first(step, Object, Source) :- spares(step, (Source, _), Object, _).
went_first(step, Source, Object) :-
    meets_chapter(step, (Source, Setting), Object, Ability), Source != Object,
    not spares(step, (Source, Setting), Object, Ability).

%*! overwrites(Step, Effect, Object)
The due Effect takes something from Object, so it may not commute with another effect on it.
*%
overwrites(step, Effect, Object) :- would(step, Effect, Object, clear(_)).
overwrites(step, Effect, Object) :- would(step, Effect, Object, remove(_)).

%*! disturbs(Step, Effect)
Applying Effect could alter what another effect does. Effects that cannot are applied together.
*%
disturbs(step, Effect) :- overwrites(step, Effect, _).
disturbs(step, Effect) :-
    layer(step, Layer), Layer < 6, due(step, Board, Effect), would(step, Effect, _, _),
    #count { Other : watchful(step, Board, Other), Other != Effect } > 0.
disturbs(step, Effect) :- would(step, Effect, _, add(keyword(Name))), mentions_keyword(_, Name).
disturbs(step, Effect) :-
    due(step, Board, Effect), would(step, Effect, _, add(ability(_, _))),
    due(step, Board, (_, Ability)), change(Ability, 6, _, borrow(_)).

%*! watchful(Step, Board, Effect)
What the due Effect applies to may turn on the characteristics of objects.
*%
watchful(step, Board, Effect) :-
    layer(step, Layer), due(step, Board, Effect), waiting(step, Effect, Layer, Selection),
    Selection != itself, Selection != attached, Selection != target.
watchful(step, Board, (Source, Ability)) :- due(step, Board, (Source, Ability)), proviso(Ability, _).

%*! trial(Step, View)
View is the board as it would be if a disturbing effect with a rival applied first. Each board has its own trials,
and the Nth trials of all boards share the view trial(Step, N).
*%
trial(step, View) :- tried(step, View, _).

%*! tried(Step, View, Effect)
Effect is the one that goes first on its board in the trial View.
*%
tried(step, trial(step, Rank), Effect) :-
    disturbs(step, Effect), due(step, Board, Effect), #count { Rival : due(step, Board, Rival) } > 1,
    Rank = #count { Other : disturbs(step, Other), due(step, Board, Other), Other < Effect }.
part_of_step(View, step) :- trial(step, View).

%*! applying(View, Effect)
View comes about by applying Effect.
*%
applying(View, Effect) :- tried(step, View, Effect).

#program apply(step, view).

%*! lost(View, Object, Quality)
Object loses Quality on the way to View.
*%
lost(view, Object, Quality) :- applying(view, Effect), strips(step, Effect, Object, Quality).

quality(view, Object, Quality) :- layer(step, _), quality(step, Object, Quality), not lost(view, Object, Quality).
quality(view, Object, Quality) :- applying(view, Effect), would(step, Effect, Object, add(Quality)).

%*! unfinished(Step, View)
An effect may still wait in View, which comes after Step.
*%
unfinished(step, view) :-
    waiting(step, (Source, Ability), Layer, _), not done(view, (Source, Ability), Layer),
    quality(view, Source, ability(Ability, _)).
unfinished(step, view) :- waiting(step, Effect, Layer, _), not done(view, Effect, Layer), begun(view, Effect, _).
unfinished(step, view) :-
    applying(view, Effect), would(step, Effect, _, add(ability(Ability, _))), change(Ability, 6, _, _).

#program order(step).

%*! depends(Step, Effect, Other)
Applying Other would change whether Effect exists, what it applies to, or what it does.
*%
% CR 613.8a
depends(step, Effect, Other) :-
    rivals(step, View, Layer, Effect, Other),
    does(step, Effect, Layer, Object, Change), not does(View, Effect, Layer, Object, Change).
depends(step, Effect, Other) :-
    rivals(step, View, Layer, Effect, Other),
    does(View, Effect, Layer, Object, Change), not does(step, Effect, Layer, Object, Change).

%*! rivals(Step, View, Layer, Effect, Other)
View shows what Effect would do in Layer after Other.
*%
rivals(step, View, Layer, Effect, Other) :-
    layer(step, Layer), tried(step, View, Other), due(step, Board, Other), due(step, Board, Effect), Effect != Other.

%*! follows(Step, Effect, Other)
Effect depends on Other, directly or through other effects.
*%
follows(step, Effect, Other) :- depends(step, Effect, Other).
follows(step, Effect, Other) :- follows(step, Effect, Between), depends(step, Between, Other).

%*! ready(Step, Board, Key, Effect)
Effect depends on no due effect, loops aside. Key is its place in timestamp order.
*%
% CR 613.8b
ready(step, Board, (Time, Ability), (Source, Ability)) :-
    due(step, Board, (Source, Ability)), moment(Source, Time),
    follows(step, Other, (Source, Ability)) : follows(step, (Source, Ability), Other).

%*! held_back(Step, Effect)
An earlier ready effect must apply before Effect.
*%
% CR 613.7, 613.8c
held_back(step, Effect) :-
    ready(step, Board, Key, Effect), ready(step, Board, Earlier, Other), Earlier < Key,
    disturbs(step, (Effect; Other)).

applying(step + 1, Effect) :- ready(step, _, _, Effect), not held_back(step, Effect).
part_of_step(step + 1, step + 1) :- layer(step, _).

%*! contested(Step, Effect)
It may matter when Effect applies.
*%
contested(step, (Effect; Other)) :- depends(step, Effect, Other).
contested(step, (Effect; Other)) :- overwrites(step, Effect, Object), would(step, Other, Object, _), Effect != Other.

%*! went_first(Step, Source, Other)
Only its timestamp let an effect of Source apply before one of Other, and the other order may end differently.
*%
went_first(step, Source, Other) :-
    applying(step + 1, (Source, Ability)), contested(step, (Source, Ability)), board(Source, Board),
    ready(step, Board, _, (Other, Later)), held_back(step, (Other, Later)), contested(step, (Other, Later)),
    Source != Other.

%*! done(Step, Effect, Layer)
By Step, Effect has applied in Layer.
*%
done(step + 1, Effect, Layer) :- applying(step + 1, Effect), layer(step, Layer).
done(step + 1, Effect, Layer) :- done(step, Effect, Layer).

%*! passed(Step, Layer)
By Step, Layer is over, so an ability that is gained later does nothing in it.
*%
passed(step + 1, 4 .. Layer - 1) :- layer(step, Layer).

%*! begun(Step, Effect, Selection)
By Step, Effect has begun to apply to Selection.
*%
% CR 613.6
begun(step + 1, Effect, Selection) :- locked(step + 1, Effect, Selection, _).

%*! locked(Step, Effect, Selection, Object)
Effect began on Object, and stays with it in later layers.
*%
% CR 613.6
locked(step + 1, Effect, Selection, Object) :-
    applying(step + 1, Effect), layer(step, Layer), reaches(step, Effect, Layer, Selection, Object).
locked(step + 1, Effect, Selection, Object) :- locked(step, Effect, Selection, Object).
