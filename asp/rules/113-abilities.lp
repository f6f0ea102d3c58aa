% Which abilities an object ends up with, and which of them are mana abilities (CR 113, 305.6, 605).

%*! proviso(Ability, Condition)
Ability does nothing unless Condition holds.
*%
% CR 603.4, 611.3a
proviso(Ability, Condition) :- only_if(Ability, Condition).
proviso(Ability, Condition) :- exists_if(Ability, Condition).

% CR 305.6: a basic land type brings the ability intrinsic(Type).
activated(intrinsic(Type)) :- color(Type).
cost(intrinsic(Type), tap) :- color(Type).
adds(intrinsic(Type), exactly(Bag)) :- mana_type(Type, _, Bag), Type != c.

%*! may_add_mana(Ability)
Ability could add mana when it resolves, in words that are modelled or not.
*%
may_add_mana(Ability) :- adds(Ability, _).
may_add_mana(Ability) :- unmodelled(Ability, own_mana, _).

%*! mana_ability(Ability)
Ability is a mana ability.
*%
% CR 605.1a
mana_ability(Ability) :- activated(Ability), may_add_mana(Ability), not uses_stack(Ability).

%*! uses_stack(Ability)
Ability is no mana ability even if it adds mana.
*%
% CR 605.1a
uses_stack(Ability) :- targets(Ability).
uses_stack(Ability) :- cost(Ability, loyalty(_)).
uses_stack(Ability) :- moves_library_card(Ability), not reading(library_abilities, mana).

%*! taps_for_mana(Ability)
To activate Ability is to tap its permanent for mana.
*%
% CR 106.12
taps_for_mana(Ability) :- mana_ability(Ability), cost(Ability, tap).

#program now.

%*! carries(Object, Ability, Origin)
Object has Ability, provided that its exists_if conditions hold. Origin is printed, land_type or granted(Source).
*%
carries(Object, Ability, Origin) :- has(Object, ability(Ability, Origin)).
% CR 305.6, 613.1f
carries(Object, intrinsic(Type), land_type) :-
    basic_land_type(Name, Type), has(Object, subtype(land, Name)), has(Object, type(land)), not has(Object, silenced).

%*! checked(Object, Ability)
A rule needs to know whether this ability of Object is in force. It must say so without consulting the view now.
*%
#defined checked/2.
wanted(now, Object, Condition) :- checked(Object, Ability), proviso(Ability, Condition).

%*! in_force(Object, Ability)
Every condition on this checked ability holds.
*%
in_force(Object, Ability) :- checked(Object, Ability), not suspended(Object, Ability).

%*! suspended(Object, Ability)
A condition on this checked ability fails.
*%
% CR 603.4, 611.3a
suspended(Object, Ability) :-
    checked(Object, Ability), proviso(Ability, Condition), not holds(now, Object, Condition).

%*! activation_asked(Object)
The question is about activating an ability of Object.
*%
activation_asked(Object) :- asked(Object, orderings).
checked(Object, Ability) :- activation_asked(Object), carries(Object, Ability, _), activated(Ability).

%*! referred_to(Object, Which)
The question or the board refers to an activated ability of Object as Which.
*%
referred_to(Object, Which) :- asked_ability(Object, Which).
referred_to(Object, Which) :- spent(Object, Which).

checked(Object, Ability) :- spent(Object, _), carries(Object, Ability, _), activated(Ability).

%*! listed_ability(Object, Key, Ability)
Key sorts Object's activated abilities: printed ones, then those from land types, then granted ones by timestamp,
and last the keywords that work off the battlefield.
*%
listed_ability(Object, (1, 0, Ability), Ability) :-
    referred_to(Object, _), carries(Object, Ability, printed), activated(Ability), in_force(Object, Ability),
    not card_keyword(Ability).
listed_ability(Object, (2, Bit, 0), intrinsic(Type)) :-
    referred_to(Object, _), carries(Object, intrinsic(Type), land_type), mana_type(Type, Bit, _).
listed_ability(Object, (3, Time, Ability), Ability) :-
    referred_to(Object, _), carries(Object, Ability, granted(Source)), moment(Source, Time),
    activated(Ability), in_force(Object, Ability), not card_keyword(Ability).
listed_ability(Object, (4, 0, Ability), Ability) :-
    referred_to(Object, _), carries(Object, Ability, _), card_keyword(Ability), in_force(Object, Ability).

%*! card_keyword(Ability)
Ability is a keyword, such as cycling, that is activated from a zone other than the battlefield.
*%
% CR 702.29a, 702.29b, 702.49a, 702.84a
card_keyword(Ability) :- labelled(Ability, _), works_in(Ability, _).

%*! referent(Object, Which, Ability)
Ability is what Which refers to among the activated abilities of Object.
*%
referent(Object, position(Position), Ability) :-
    referred_to(Object, position(Position)), listed_ability(Object, Key, Ability),
    #count { Other : listed_ability(Object, Other, _), Other <= Key } = Position.
referent(Object, loyalty_cost(Change), Ability) :-
    referred_to(Object, loyalty_cost(Change)), listed_ability(Object, _, Ability), cost(Ability, loyalty(Change)),
    not cost(Ability, remove_counters(itself, loyalty, x)).
referent(Object, loyalty_cost(x), Ability) :-
    referred_to(Object, loyalty_cost(x)), listed_ability(Object, _, Ability), cost(Ability, loyalty(_)),
    cost(Ability, remove_counters(itself, loyalty, x)).
referent(Object, label(Name), Ability) :-
    referred_to(Object, label(Name)), listed_ability(Object, _, Ability), labelled(Ability, Name).
% CR 113.6: with no word of which, it is the ability that works where the card is, or else the only one that it has.
referent(Object, unnamed, Ability) :- referred_to(Object, unnamed), in_its_zone(Object, Ability).
referent(Object, unnamed, Ability) :-
    referred_to(Object, unnamed), listed_ability(Object, _, Ability), not in_its_zone(Object, _).

%*! in_its_zone(Object, Ability)
This listed ability of Object works in the zone where Object is.
*%
in_its_zone(Object, Ability) :- listed_ability(Object, _, Ability), object(Object, _, _, Zone), works_in(Ability, Zone).
in_its_zone(Object, Ability) :- listed_ability(Object, _, Ability), permanent(Object), not works_in(Ability, _).

%*! meant_ability(Object, Ability)
Ability is the one that the question names or, if it names none, one of Object's activated mana abilities.
*%
meant_ability(Object, Ability) :- asked_ability(Object, Which), referent(Object, Which, Ability).
meant_ability(Object, Ability) :-
    activation_asked(Object), not asked_ability(Object, _),
    in_force(Object, Ability), activated(Ability), mana_ability(Ability).

#program base.

% CR 605.1b, 605.5a
mana_ability(Ability) :- tap_trigger(Ability, _, _, _), may_add_mana(Ability), not targets(Ability).
