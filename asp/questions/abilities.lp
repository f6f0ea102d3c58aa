% Which of an object's abilities a question is about, and what is shown for every question.

#program now.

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
Key sorts Object's activated abilities: printed ones, with a copy's exceptions at their end, then those from land types,
then granted ones by timestamp, and last the keywords that work off the battlefield.
*%
listed_ability(Object, (1, Rank, Ability), Ability) :-
    referred_to(Object, _), carries(Object, Ability, printed), activated(Ability), in_force(Object, Ability),
    not card_keyword(Ability), Ability = (Card, _), Rank = #count { exception : not shows(Object, Card) }.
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

#show caveat/2.
#show assumed/2.
#show went_first/3.
