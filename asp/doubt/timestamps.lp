% Where timestamps made a difference, so that an order which the board does not state may put the answer in doubt.

#program order(step).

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
    ready(step, Board, (Other, Later)), held_back(step, (Other, Later)), contested(step, (Other, Later)),
    Source != Other.
went_first(step, Object, Source) :- spares(step, (Source, _), Object, _).
went_first(step, Source, Object) :-
    meets_chapter(step, (Source, Setting), Object, Ability), Source != Object,
    not spares(step, (Source, Setting), Object, Ability).

#program power.

%*! set_first(Source, Other)
An effect of Source sets a power or toughness that a later effect of Other sets differently.
*%
set_first(Source, Other) :-
    shaped(Object, Stat, (2, _, (Source, Ability)), Number), shaped(Object, Stat, (2, _, (Other, Its)), Different),
    earlier(before_power, (Source, Ability), (Other, Its)), Source != Other, Number != Different.

#program look(view).

went_first(#sup, Source, Other) :- uses_stat(view, _, power), set_first(Source, Other).
went_first(#sup, Source, Other) :- uses_stat(view, _, toughness), set_first(Source, Other).
