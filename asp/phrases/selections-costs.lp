% Traits that costs and permissions ask about.

#program look(view).

% CR 702.78a
matches(view, (Source, Place, is(color_like_source)), Object) :-
    asks(view, Source, Place, color_like_source), quality(view, Source, color(Type)),
    located(Place, Object), quality(view, Object, color(Type)).

% CR 702.38a, 702.73a
matches(view, (Source, Place, is(kin_of_source)), Object) :-
    asks(view, Source, Place, kin_of_source), located(Place, Object), (One, Other) = (Source, Object; Object, Source),
    quality(view, One, subtype(creature, Name)), quality(view, Other, subtype(creature, (Name; every))).

means(view, Source, its_controller, Player) :-
    wanted_players(view, Source, its_controller), controller(Source, Player).
% CR 506.2
means(view, Source, defender, Player) :- wanted_players(view, Source, defender), attacks(Source, Player).

% CR 107.3a: "with mana value X". Where X is left open, the object that is given up sets it.
uses_stat(view, Source, Stat) :- asks(view, Source, _, against_x(Stat, _)).
matches(view, (Source, Place, is(against_x(Stat, Compare))), Object) :-
    asks(view, Source, Place, against_x(Stat, Compare)), located(Place, Object), stat(view, Object, Stat, Number),
    stated_x(Source, X), accepts(Compare, Low, High), Low <= Number - X <= High.
matches(view, (Source, Place, is(against_x(Stat, Compare))), Object) :-
    asks(view, Source, Place, against_x(Stat, Compare)), located(Place, Object), stat(view, Object, Stat, Number),
    Number >= 0, not stated_x(Source, _).

% CR 607.2a: "that card" is one that the source exiled or targeted.
matches(view, (Source, Place, is(its_card)), Object) :-
    asks(view, Source, Place, its_card), spoken_of(Source, Other), shows(Other, Card),
    located(Place, Object), object(Object, Face, _, _), same_card(Card, Face).
matches(view, (Source, Place, is(its_card)), Object) :-
    asks(view, Source, Place, its_card), located(Place, Object), names_no_card(Source).

% CR 506.2, 508.1b
matches(view, (Source, Place, is(attacking_you)), Object) :-
    asks(view, Source, Place, attacking_you), located(Place, Object), controller(Source, Player),
    attacks(Object, Player).

% CR 105.2
trait(view, Place, colors_exactly(Number), Object) :-
    tests(view, Place, colors_exactly(Number), Object), #count { Type : quality(view, Object, color(Type)) } = Number.
% CR 113.1, 702.37c: a face-down spell has no text, but disguise gives it ward.
trait(view, Place, blank, Object) :- tests(view, Place, blank, Object), shows(Object, Card), card_blank(Card).
trait(view, Place, blank, Object) :- tests(view, Place, blank, Object), asked_alternative(Object, (morph; megamorph)).

% CR 302.6
trait(view, Place, summoning_sick, Object) :- tests(view, Place, summoning_sick, Object), summoning_sick(Object).

trait(view, Place, offers(Name), Object) :-
    tests(view, Place, offers(Name), Object), quality(view, Object, ability(Ability, _)),
    governs(Ability, _, offer(alternative(Name)), _).
trait(view, Place, activatable, Object) :-
    tests(view, Place, activatable, Object), quality(view, Object, ability(Ability, _)), activated(Ability).
% CR 305.6
trait(view, Place, activatable, Object) :-
    tests(view, Place, activatable, Object), quality(view, Object, subtype(land, Name)), basic_land_type(Name, _),
    not quality(view, Object, silenced).
trait(view, Place, marked(Name), Object) :-
    tests(view, Place, marked(Name), Object), quality(view, Object, ability(Ability, _)), labelled(Ability, Name).

#program base.

%*! stated_x(Object, X)
The question gives X for Object, or leaves it at 0 for a cost that has {X}.
*%
stated_x(Object, X) :- asked_x(Object, X).
stated_x(Object, 0) :-
    picks_by_x((Card, _), _), shows(Object, Card), card_symbol(Card, _, variable), not asked_x(Object, _).
stated_x(Object, 0) :-
    picks_by_x((Card, Number), _), shows(Object, Card), cost((Card, Number), symbol(_, variable)),
    not asked_x(Object, _).

%*! spoken_of(Source, Object)
Object is a card that Source exiled or targets.
*%
spoken_of(Source, Object) :- linked(Object, Source).
spoken_of(Source, Object) :- target(Source, Object).
spoken_of(Source, Object) :- effect_source(Source, Origin), linked(Object, Origin).

%*! names_no_card(Source)
The board does not say which cards the resolved effect Source exiled or targets.
*%
names_no_card(Source) :- effect_of(Source, _), not exiled_known(Source), not spoken_of(Source, _).

%*! same_card(Card, Face)
Face is Card, or one of its faces.
*%
same_card(Card, Card) :- spoken_of(_, Object), shows(Object, Card).
same_card(Card, Face) :- card_face(Whole, _, Card), card_face(Whole, _, Face).

%*! attacks(Object, Player)
The attacking creature Object attacks Player: the one chosen for it, or else any opponent of its controller.
*%
attacks(Object, Player) :- status(Object, attacking), chosen(Object, player, Player).
attacks(Object, Player) :-
    status(Object, attacking), not chosen(Object, player, _), controller(Object, Attacker), opponent(Attacker, Player).
