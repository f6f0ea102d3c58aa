% Continuous effects on types, colours and abilities: layers 4 to 6 (CR 305.7, 613).
%
% An Effect is (Source, Ability). The effects apply step by step, and the view N is the board after N steps. Each step
% weighs what the waiting effects would do, plans within one layer, puts the effects in order (CR 613.7, 613.8), and
% applies the first. A trial view is weighed in the same way.
% search/layers-stages.lp has the grounder take these parts in turn.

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

#program weigh(step, view).

%*! waiting(View, Effect, Layer, Selection)
Effect exists in View, and has yet to apply to Selection in Layer.
*%
% CR 611.3b, 613.6: an effect that has begun goes on, even if its ability is removed.
waiting(view, (Source, Ability), Layer, Selection) :-
    works(view, Source, Ability), change(Ability, Layer, Selection, _),
    not done(step, (Source, Ability), Layer), not passed(step, Layer).
waiting(view, (Source, Ability), Layer, Selection) :-
    begun(step, (Source, Ability), _), change(Ability, Layer, Selection, _),
    not done(step, (Source, Ability), Layer), not passed(step, Layer).

wanted(view, Source, Selection) :- waiting(view, (Source, _), _, Selection).
wanted(view, Source, Condition) :- waiting(view, (Source, Ability), _, _), proviso(Ability, Condition).
wanted(view, Source, Lenders) :- waiting(view, (Source, Ability), 6, _), change(Ability, 6, _, borrow(Lenders)).

%*! reaches(View, Effect, Layer, Selection, Object)
The waiting Effect would apply to Object.
*%
% CR 611.3a
reaches(view, (Source, Ability), Layer, Selection, Object) :-
    waiting(view, (Source, Ability), Layer, Selection),
    not begun(step, (Source, Ability), Selection), selects(view, Source, Selection, Object),
    holds(view, Source, Condition) : proviso(Ability, Condition).
% CR 613.6
reaches(view, Effect, Layer, Selection, Object) :-
    waiting(view, Effect, Layer, Selection), locked(step, Effect, Selection, Object).

%*! does(View, Effect, Layer, Object, Change)
The waiting Effect would make Change to Object. What it chose, grants or borrows is spelt out as add(Quality).
*%
does(view, (Source, Ability), Layer, Object, Change) :-
    reaches(view, (Source, Ability), Layer, Selection, Object), change(Ability, Layer, Selection, Change),
    not reworded_change(Source, Change, _).
% CR 612.1
does(view, (Source, Ability), Layer, Object, New) :-
    reworded_change(Source, Old, New), reaches(view, (Source, Ability), Layer, Selection, Object),
    change(Ability, Layer, Selection, Old).
does(view, (Source, Ability), Layer, Object, add(Quality)) :-
    does(view, (Source, Ability), Layer, Object, add_chosen(Key)), choice(Source, Key, Quality).
does(view, (Source, (Card, Number)), 6, Object, add(ability((Card, Granted), granted(Source)))) :-
    does(view, (Source, (Card, Number)), 6, Object, grant(Granted)).
does(view, (Source, (Card, Number)), 6, Object, add(keyword(Name))) :-
    does(view, (Source, (Card, Number)), 6, Object, grant(Granted)), keyword((Card, Granted), Name).
does(view, (Source, Ability), 6, Object, add(ability(Borrowed, granted(Source)))) :-
    does(view, (Source, Ability), 6, Object, borrow(Lenders)), selects(view, Source, Lenders, Lender),
    quality(view, Lender, ability(Borrowed, _)), activated(Borrowed), not loyalty_only(Ability).
% CR 606.2
does(view, (Source, Ability), 6, Object, add(ability(Borrowed, granted(Source)))) :-
    does(view, (Source, Ability), 6, Object, borrow(Lenders)), selects(view, Source, Lenders, Lender),
    quality(view, Lender, ability(Borrowed, _)), cost(Borrowed, loyalty(_)), loyalty_only(Ability).
% CR 305.6
does(view, (Source, Ability), 6, Object, add(ability(intrinsic(Type), granted(Source)))) :-
    does(view, (Source, Ability), 6, Object, borrow(Lenders)), selects(view, Source, Lenders, Lender),
    quality(view, Lender, subtype(land, Name)), basic_land_type(Name, Type), not quality(view, Lender, silenced),
    not loyalty_only(Ability).
does(view, Effect, 6, Object, add(silenced)) :- does(view, Effect, 6, Object, clear(abilities)).

#program plan(step, current).

%*! layer(Step, Layer)
Step works in Layer, the lowest in which a waiting effect may do anything.
*%
% CR 613.1
layer(step, current) :- change(_, current, _, _).

%*! due(Step, Board, Effect)
Effect waits in the layer at hand.
*%
due(step, Board, (Source, Ability)) :-
    layer(step, Layer), waiting(step, (Source, Ability), Layer, _), board(Source, Board).

%*! would(Step, Effect, Object, Change)
The due Effect would make Change to Object.
*%
would(step, Effect, Object, Change) :- layer(step, Layer), does(step, Effect, Layer, Object, Change).

#program apply(step, view).

%*! lost(View, Object, Quality)
Object loses Quality on the way to View.
*%
lost(view, Object, Quality) :- applying(view, Effect), strips(step, Effect, Object, Quality).

quality(view, Object, Quality) :- layer(step, _), quality(step, Object, Quality), not lost(view, Object, Quality).
quality(view, Object, Quality) :- applying(view, Effect), would(step, Effect, Object, add(Quality)).

#program order(step).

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
