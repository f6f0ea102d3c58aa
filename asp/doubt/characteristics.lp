% Doubt: what text that is not modelled, and facts that a board leaves out, may touch.
%
% A Cause is unmodelled(Source, Ability, Aspect), missing(Source, Key) or hidden(Source). Doubt spreads from
% objects to the selections, amounts and conditions that read them, and from those to the effects that they steer.

% CR 702.95b: where a player has several pairs, the board does not say which creatures belong together.
status(Object, among_pairs) :-
    status(Object, paired), controller(Object, Player),
    #count { Other : status(Other, paired), controller(Other, Player) } > 2.

#program now.

%*! once_worked(Source, Ability)
Source has Ability, or had it before the layers, and is where it functions.
*%
once_worked(Source, Ability) :- works(now, Source, Ability).
once_worked(Source, Ability) :- works(0, Source, Ability).

%*! suspect(Source, Ability, Aspect, Selection)
Text of Source that is not modelled may touch the characteristic Aspect of Selection.
*%
suspect(Source, Ability, card_types, Selection) :-
    once_worked(Source, Ability), unmodelled(Ability, card_types, Selection).
suspect(Source, Ability, supertypes, Selection) :-
    once_worked(Source, Ability), unmodelled(Ability, supertypes, Selection).
suspect(Source, Ability, land_types, Selection) :-
    once_worked(Source, Ability), unmodelled(Ability, land_types, Selection).
suspect(Source, Ability, other_subtypes, Selection) :-
    once_worked(Source, Ability), unmodelled(Ability, other_subtypes, Selection).
suspect(Source, Ability, colors, Selection) :- once_worked(Source, Ability), unmodelled(Ability, colors, Selection).
suspect(Source, Ability, abilities, Selection) :-
    once_worked(Source, Ability), unmodelled(Ability, abilities, Selection).
suspect(Source, Ability, keywords, Selection) :-
    once_worked(Source, Ability), unmodelled(Ability, keywords, Selection), keyword_matters(_).
wanted(now, Source, Selection) :- suspect(Source, _, _, Selection).

%*! doubt(Object, Aspect, Cause)
Cause leaves the characteristic Aspect of Object open.
*%
doubt(Object, Aspect, unmodelled(Source, Ability, Aspect)) :-
    suspect(Source, Ability, Aspect, Selection), may_select(now, Source, Selection, Object).
% CR 707.2
doubt(Object, (abilities; colors; supertypes; land_types; other_subtypes), missing(Object, copy_of)) :-
    uncopied(Object).
% CR 305.6, 305.7
doubt(Object, abilities, Cause) :- doubt(Object, land_types, Cause), has(Object, type(land)).
doubt(Object, abilities, Cause) :- doubt(Object, land_types, Cause), doubt(Object, card_types, _).
doubt(Object, abilities, Cause) :- doubt(Object, card_types, Cause), has(Object, subtype(land, _)).
doubt(Object, keywords, Cause) :- doubt(Object, abilities, Cause), keyword_matters(_).
doubt(Object, Aspect, Cause) :-
    shaky(Source, Ability, Layer, Cause), change(Ability, Layer, Selection, Change), touches(Change, Aspect),
    may_reach(Source, Ability, Selection, Object).
doubt(Object, Aspect, Cause) :-
    steering(Source, Ability, Layer), change(Ability, Layer, Selection, Change), touches(Change, Aspect),
    unsure_of(now, Source, Selection, Object, Cause).

%*! uncopied(Object)
Object may have entered as a copy, and the board does not say.
*%
uncopied(Object) :- object(Object, Card, _, battlefield), enters_as_copy((Card, _)), not disguised(Object).

%*! doubt_on(Board)
Something on Board may put a continuous effect in doubt, so their terms are looked at again.
*%
doubt_on(Board) :- suspect(Source, _, _, _), board(Source, Board).
doubt_on(Board) :- uncopied(Source), board(Source, Board).
doubt_on(Board) :- open_fact(Source), board(Source, Board).

%*! steering(Source, Ability, Layer)
Source has an effect in Layer on a board with some doubt.
*%
steering(Source, Ability, Layer) :-
    doubt_on(Board), board(Source, Board), once_worked(Source, Ability), change(Ability, Layer, _, _).
wanted(now, Source, Selection) :- steering(Source, Ability, Layer), change(Ability, Layer, Selection, _).
wanted(now, Source, Condition) :- steering(Source, Ability, _), proviso(Ability, Condition).
wanted(now, Source, Lenders) :- steering(Source, Ability, 6), change(Ability, 6, _, borrow(Lenders)).

%*! shaky(Source, Ability, Layer, Cause)
Cause leaves it open whether this effect applies in Layer, or what it does there.
*%
% CR 305.7, 613.1: before layer 6, only a change of land type removes an ability.
shaky(Source, Ability, 6, Cause) :- steering(Source, Ability, 6), doubt(Source, abilities, Cause).
shaky(Source, Ability, Layer, Cause) :-
    steering(Source, Ability, Layer), doubt(Source, abilities, Cause), doubt(Source, land_types, Cause).
shaky(Source, Ability, Layer, Cause) :-
    steering(Source, Ability, Layer), proviso(Ability, Condition), unsure(now, Source, Condition, Cause).
shaky(Source, Ability, Layer, missing(Source, chosen(Key))) :-
    steering(Source, Ability, Layer), change(Ability, Layer, _, add_chosen(Key)), not chosen(Source, Key, _).
shaky(Source, Ability, 6, Cause) :-
    steering(Source, Ability, 6), change(Ability, 6, _, borrow(Lenders)), unsure(now, Source, Lenders, Cause).
shaky(Source, Ability, 6, Cause) :-
    steering(Source, Ability, 6), change(Ability, 6, _, borrow(Lenders)),
    selects(now, Source, Lenders, Lender), doubt(Lender, abilities, Cause).
shaky(Source, Ability, Layer, unmodelled(Source, Ability, power)) :-
    steering(Source, Ability, Layer), premature(Source).

%*! may_reach(Source, Ability, Selection, Object)
A shaky effect has applied to Object, or may apply to it.
*%
may_reach(Source, Ability, Selection, Object) :-
    shaky(Source, Ability, _, _), may_select(now, Source, Selection, Object).
may_reach(Source, Ability, Selection, Object) :-
    shaky(Source, Ability, _, _), waiting(View, (Source, Ability), _, Selection),
    selects(View, Source, Selection, Object).

%*! touches(Change, Aspect)
Change alters Aspect.
*%
touches(Change, Aspect) :- doubt_on(_), change(_, _, _, Change), Change = add(Quality), aspect(Quality, Aspect).
touches(Change, Aspect) :- doubt_on(_), change(_, _, _, Change), Change = remove(Quality), aspect(Quality, Aspect).
touches(add_chosen(Key), Aspect) :- doubt_on(_), change(_, _, _, add_chosen(Key)), choice_aspect(Key, Aspect).
touches(clear(card_types), (card_types; other_subtypes)) :- doubt_on(_), change(_, _, _, clear(card_types)).
touches(clear(subtypes(land)), land_types) :- doubt_on(_), change(_, _, _, clear(subtypes(land))).
touches(clear(subtypes(Class)), other_subtypes) :- doubt_on(_), change(_, _, _, clear(subtypes(Class))), Class != land.
touches(clear(colors), colors) :- doubt_on(_), change(_, _, _, clear(colors)).
touches(Change, abilities) :- doubt_on(_), changes_abilities(_, _, Change).

%*! discussed(Quality)
Quality is changed or asked about, on a board with some doubt.
*%
discussed(Quality) :- doubt_on(_), change(_, _, _, (add(Quality); remove(Quality))).

#program weigh(step, view).

%*! open_fact(Source)
An effect of Source reads a fact that the board leaves out.
*%
open_fact(Source) :- lacks(view, Source, _, _), change(_, _, _, _).
open_fact(Source) :-
    waiting(view, (Source, Ability), Layer, _), change(Ability, Layer, _, add_chosen(Key)), not chosen(Source, Key, _).
open_fact(Source) :- asks(view, Source, _, chosen(Key)), not chosen(Source, Key, _), change(_, _, _, _).
open_fact(Source) :- premature(Source).
