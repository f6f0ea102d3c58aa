% Doubt: what text that is not modelled, and facts that a board leaves out, may touch.
%
% A Cause is unmodelled(Source, Ability, Aspect), missing(Source, Key) or hidden(Source). Doubt spreads from
% objects to the selections, amounts and conditions that read them, and from those to the effects that they steer.

#program now.

%*! once_worked(Source, Ability)
Source has Ability, or had it before the layers, and is where it functions.
*%
once_worked(Source, Ability) :- works(now, Source, Ability).
once_worked(Source, Ability) :- works(0, Source, Ability).

%*! suspect(Source, Ability, Aspect, Selection)
Text of Source that is not modelled may touch the characteristic Aspect of Selection.
*%
suspect(Source, Ability, card_types, Selection) :- once_worked(Source, Ability), unmodelled(Ability, card_types, Selection).
suspect(Source, Ability, supertypes, Selection) :- once_worked(Source, Ability), unmodelled(Ability, supertypes, Selection).
suspect(Source, Ability, land_types, Selection) :- once_worked(Source, Ability), unmodelled(Ability, land_types, Selection).
suspect(Source, Ability, other_subtypes, Selection) :-
    once_worked(Source, Ability), unmodelled(Ability, other_subtypes, Selection).
suspect(Source, Ability, colors, Selection) :- once_worked(Source, Ability), unmodelled(Ability, colors, Selection).
suspect(Source, Ability, abilities, Selection) :- once_worked(Source, Ability), unmodelled(Ability, abilities, Selection).
suspect(Source, Ability, keywords, Selection) :-
    once_worked(Source, Ability), unmodelled(Ability, keywords, Selection), keyword_matters(_).
wanted(now, Source, Selection) :- suspect(Source, _, _, Selection).

%*! doubt(Object, Aspect, Cause)
Cause leaves the characteristic Aspect of Object open.
*%
doubt(Object, Aspect, unmodelled(Source, Ability, Aspect)) :-
    suspect(Source, Ability, Aspect, Selection), may_select(now, Source, Selection, Object).
% CR 707.2
doubt(Object, (abilities; colors; supertypes; land_types; other_subtypes), missing(Object, copy_of)) :- uncopied(Object).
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
shaky(Source, Ability, Layer, unmodelled(Source, Ability, power)) :- steering(Source, Ability, Layer), premature(Source).

%*! may_reach(Source, Ability, Selection, Object)
A shaky effect has applied to Object, or may apply to it.
*%
may_reach(Source, Ability, Selection, Object) :- shaky(Source, Ability, _, _), may_select(now, Source, Selection, Object).
may_reach(Source, Ability, Selection, Object) :-
    shaky(Source, Ability, _, _), waiting(View, (Source, Ability), _, Selection), selects(View, Source, Selection, Object).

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

%*! power_doubt(Object, Cause)
Cause leaves Object's power and toughness open.
*%
power_doubt(Object, Cause) :- doubt(Object, card_types, Cause).
power_doubt(Object, missing(Object, copy_of)) :- uncopied(Object).
power_doubt(Object, unmodelled(Source, Ability, power)) :-
    power_suspect(Source, Ability, Selection), may_select(now, Source, Selection, Object).
power_doubt(Object, Cause) :-
    shaky_power(Source, Ability, Cause), changes_power(Ability, Selection, _), may_select(now, Source, Selection, Object).
power_doubt(Object, Cause) :-
    shaping_term(Source, Ability, _), changes_power(Ability, Selection, _), unsure_of(now, Source, Selection, Object, Cause).

%*! shaky_power(Source, Ability, Cause)
Cause leaves it open whether this effect applies in layer 7, or by how much.
*%
shaky_power(Source, Ability, Cause) :- shaping_term(Source, Ability, _), doubt(Source, abilities, Cause).
shaky_power(Source, Ability, Cause) :-
    shaping_term(Source, Ability, Term), not changes_power(Ability, Term, _), unsure(now, Source, Term, Cause).
shaky_power(Source, Ability, unmodelled(Source, Ability, power)) :- shaping_term(Source, Ability, _), premature(Source).
shaky_power(Source, Ability, unmodelled(Source, Ability, power)) :-
    shaping_term(Source, Ability, own(Amount)), own_amount(Object, Amount), premature(Object).

#program power_demand.

%*! power_suspect(Source, Ability, Selection)
Text of Source that is not modelled may touch the power or toughness of Selection.
*%
power_suspect(Source, Ability, Selection) :- works(before_power, Source, Ability), unmodelled(Ability, power, Selection).
power_suspect(Source, Ability, itself) :- has(Source, ability(Ability, printed)), unmodelled(Ability, power, itself).
wanted(now, Source, Selection) :- power_suspect(Source, _, Selection).
wanted(now, Source, Term) :- shaping_term(Source, _, Term).

#program weigh(view).

%*! open_fact(Source)
An effect of Source reads a fact that the board leaves out.
*%
open_fact(Source) :- lacks(view, Source, _, _).
open_fact(Source) :-
    waiting(view, (Source, Ability), Layer, _), change(Ability, Layer, _, add_chosen(Key)), not chosen(Source, Key, _).
open_fact(Source) :- asks(view, Source, _, chosen(Key)), not chosen(Source, Key, _).
open_fact(Source) :- premature(Source).

#program look(view).

%*! premature(Source)
A continuous effect of Source reads power or toughness before layer 7 is done.
*%
premature(Source) :- uses_stat(view, Source, (power; toughness)), view != now, view != late.

%*! lacks(View, Source, Term, Cause)
The wanted Term rests on a fact that the board leaves out.
*%
lacks(view, Source, attached, missing(Source, attached_to)) :-
    wanted(view, Source, attached), shows(Source, Card), enchants((Card, _), _), not attached(Source, _).
lacks(view, Source, attached, missing(Source, source)) :-
    wanted(view, Source, attached), effect_of(Source, _), not effect_source(Source, _).
lacks(view, Source, target, missing(Source, target)) :-
    wanted(view, Source, target), not target(Source, _), not target_player(Source, _).
lacks(view, Source, itself, missing(Source, source)) :-
    wanted(view, Source, itself), effect_of(Source, _), not effect_source(Source, _), not target(Source, _).
lacks(view, Source, among(linked, Filter), missing(Source, exiled)) :-
    wanted(view, Source, among(linked, Filter)), not exiled_known(Source).
lacks(view, Source, among(library, Filter), hidden(Source)) :- wanted(view, Source, among(library, Filter)).
lacks(view, Source, chose(Key, Value), missing(Source, chosen(Key))) :-
    wanted(view, Source, chose(Key, Value)), not chosen(Source, Key, _).
lacks(view, Source, Term, missing(Source, target)) :-
    wanted_players(view, Source, target_player), not target_player(Source, _), wanted(view, Source, Term).
lacks(view, Source, Term, missing(Source, attached_to)) :-
    wanted_players(view, Source, enchanted_player), not target_player(Source, _), wanted(view, Source, Term).

% An Aura whose host is left out may be on anything that it can enchant.
wanted(view, Source, Hosts) :- wanted(view, Source, attached), shows(Source, Card), enchants((Card, _), Hosts), not attached(Source, _).

#program doubt(view).

%*! unsure(View, Source, Term, Cause)
Cause leaves the wanted Selection, Amount or Condition Term open.
*%
unsure(view, Source, Term, Cause) :- lacks(view, Source, Term, Cause).
unsure(view, Source, Term, Cause) :- needs(view, Source, Term, Part), unsure(view, Source, Part, Cause).
unsure(view, Source, Selection, Cause) :- unsure_of(view, Source, Selection, _, Cause).
unsure(view, Source, Amount, Cause) :-
    measures(view, Source, Amount, (power; toughness), Selection),
    selects(view, Source, Selection, Object), power_doubt(Object, Cause).
unsure(view, Source, Amount, missing(Object, copy_of)) :-
    measures(view, Source, Amount, mana_value, Selection), selects(view, Source, Selection, Object), uncopied(Object).
unsure(view, Source, devotion(Type), missing(Object, copy_of)) :-
    wanted(view, Source, devotion(Type)), controller(Source, Player), uncopied(Object), controller(Object, Player).

%*! unsure_of(View, Source, Selection, Object, Cause)
Cause leaves it open whether Object is in the wanted Selection.
*%
unsure_of(view, Source, among(Zone, Filter), Object, Cause) :-
    searches(view, Source, Zone, Filter, Place), unsure_match(view, (Source, Place, Filter), Object, Cause).
unsure_of(view, Source, joined(First, Second), Object, Cause) :-
    needs(view, Source, joined(First, Second), Part), unsure_of(view, Source, Part, Object, Cause).
unsure_of(view, Source, attached, Object, missing(Source, attached_to)) :-
    lacks(view, Source, attached, missing(Source, attached_to)), shows(Source, Card), enchants((Card, _), Hosts),
    may_select(view, Source, Hosts, Object), Object != Source.
unsure_of(view, Source, Selection, Object, missing(Source, Key)) :-
    lacks(view, Source, Selection, missing(Source, Key)), effect_of(Source, _),
    Selection = (itself; attached; target), board(Source, Board), located((Board, battlefield), Object).
unsure_of(view, Source, among(Zone, Filter), Object, missing(Source, Key)) :-
    lacks(view, Source, among(Zone, Filter), missing(Source, Key)), searches(view, Source, Zone, Filter, Place),
    located(Place, Object).

%*! may_select(View, Source, Selection, Object)
Object is in the wanted Selection, or may be.
*%
may_select(view, Source, Selection, Object) :- selects(view, Source, Selection, Object).
may_select(view, Source, Selection, Object) :- unsure_of(view, Source, Selection, Object, _).

%*! unsure_match(View, Search, Object, Cause)
Cause leaves it open whether Object passes Search.
*%
unsure_match(view, (Source, Place, is(Trait)), Object, Cause) :- unsure_trait(view, Source, Place, Trait, Object, Cause).
unsure_match(view, (Source, Place, isnt(Trait)), Object, Cause) :-
    filtering(view, Source, Place, isnt(Trait)), unsure_trait(view, Source, Place, Trait, Object, Cause).
unsure_match(view, (Source, Place, either(First, Second)), Object, Cause) :-
    filtering(view, Source, Place, either(First, Second)),
    unsure_match(view, (Source, Place, (First; Second)), Object, Cause).
unsure_match(view, (Source, Place, both(First, Second)), Object, Cause) :-
    filtering(view, Source, Place, both(First, Second)),
    unsure_match(view, (Source, Place, First), Object, Cause), may_match(view, (Source, Place, Second), Object).
unsure_match(view, (Source, Place, both(First, Second)), Object, Cause) :-
    filtering(view, Source, Place, both(First, Second)),
    unsure_match(view, (Source, Place, Second), Object, Cause), may_match(view, (Source, Place, First), Object).

%*! may_match(View, Search, Object)
Object, about which there is some doubt, passes Search or may do so.
*%
may_match(view, Search, Object) :- unsure_match(view, Search, Object, _).
may_match(view, (Source, Place, Filter), Object) :-
    unsure_trait(view, Source, Place, _, Object, _), matches(view, (Source, Place, Filter), Object).

%*! unsure_trait(View, Source, Place, Trait, Object, Cause)
Cause leaves it open whether Object has the Trait that Source asks about.
*%
unsure_trait(view, Source, Place, Trait, Object, Cause) :-
    doubt(Object, Aspect, Cause), located(Place, Object), asks(view, Source, Place, Trait), aspect(Trait, Aspect).
unsure_trait(view, Source, Place, stat(Stat, Compare, Bound), Object, Cause) :-
    asks(view, Source, Place, stat(Stat, Compare, Bound)), Stat != mana_value,
    power_doubt(Object, Cause), located(Place, Object).
unsure_trait(view, Source, Place, chosen(Key), Object, missing(Source, chosen(Key))) :-
    asks(view, Source, Place, chosen(Key)), not chosen(Source, Key, _), located(Place, Object).
unsure_trait(view, Source, Place, status(commander), Object, missing(Object, commanders)) :-
    asks(view, Source, Place, status(commander)), located(Place, Object), quality(view, Object, supertype(legendary)),
    not status(Object, commander), owned_by(Object, Player), not commanders_known(Player).

discussed(Trait) :- asks(view, _, _, Trait), doubt_on(_).

%*! aspect(Trait, Aspect)
Whether an object has Trait is a matter of its Aspect.
*%
aspect(type(Name), card_types) :- discussed(type(Name)).
aspect(supertype(Name), supertypes) :- discussed(supertype(Name)).
aspect(subtype(land, Name), land_types) :- discussed(subtype(land, Name)).
aspect(subtype(Class, Name), other_subtypes) :- discussed(subtype(Class, Name)), Class != land.
aspect(color(Type), colors) :- discussed(color(Type)).
aspect(colored, colors) :- discussed(colored).
aspect(multicolored, colors) :- discussed(multicolored).
aspect(keyword(Name), keywords) :- discussed(keyword(Name)).
aspect(chosen(Key), Aspect) :- discussed(chosen(Key)), choice_aspect(Key, Aspect).

#program base.

%*! choice_aspect(Key, Aspect)
What is chosen under Key is a matter of Aspect.
*%
choice_aspect(color, colors; card_type, card_types; creature_type, other_subtypes;
              (land_type; first_land_type; second_land_type), land_types).
