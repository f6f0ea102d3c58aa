% Doubt about selections, amounts and conditions. See doubt/characteristics.lp.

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
    wanted(view, Source, target), not target(Source, _), not target_player(Source, _), not asked(Source, _).
lacks(view, Source, target, missing(Source, targets)) :-
    wanted(view, Source, target), asked(Source, _), not targets_known(Source).
lacks(view, Source, target, missing(Source, target)) :-
    needs(view, Source, alike(_, target), target), effect_of(Source, _), not target(Source, _).
lacks(view, Source, Term, missing(Source, target)) :-
    wanted_players(view, Source, target_owner), not target(Source, _), wanted(view, Source, Term).
lacks(view, Source, Term, missing(Source, attached_to)) :-
    wanted_players(view, Source, host_controller), not attached(Source, _), wanted(view, Source, Term).
lacks(view, Source, itself, missing(Source, source)) :-
    wanted(view, Source, itself), effect_of(Source, _), not effect_source(Source, _), not namesake_target(Source, _).
lacks(view, Source, among(linked, Filter), missing(Source, exiled)) :-
    wanted(view, Source, among(linked, Filter)), not exiled_known(Source).
lacks(view, Source, among(library, Filter), hidden(Source)) :- wanted(view, Source, among(library, Filter)).
lacks(view, Source, fixed_number, missing(Source, chosen(number))) :-
    wanted(view, Source, fixed_number), not chosen(Source, number, _).
lacks(view, Source, chose(Key, Value), missing(Source, chosen(Key))) :-
    wanted(view, Source, chose(Key, Value)), not chosen(Source, Key, _).
lacks(view, Source, Term, missing(Source, target)) :-
    wanted_players(view, Source, target_player), not target_player(Source, _), wanted(view, Source, Term).
lacks(view, Source, Term, missing(Source, chosen(player))) :-
    wanted_players(view, Source, chosen_player), not chosen(Source, player, _), wanted(view, Source, Term).
lacks(view, Source, Term, missing(Source, attached_to)) :-
    wanted_players(view, Source, enchanted_player), not target_player(Source, _), wanted(view, Source, Term).

% An Aura whose host is left out may be on anything that it can enchant.
wanted(view, Source, Hosts) :-
    wanted(view, Source, attached), shows(Source, Card), enchants((Card, _), Hosts), not attached(Source, _).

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
unsure_of(view, Source, found(Selection), Object, Cause) :-
    needs(view, Source, found(Selection), Selection), unsure_of(view, Source, Selection, Object, Cause),
    not came_after(Object, Source).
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
unsure_match(view, (Source, Place, is(Trait)), Object, Cause) :-
    unsure_trait(view, Source, Place, Trait, Object, Cause).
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
