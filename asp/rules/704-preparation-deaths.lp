% What the state-based actions remove while a player prepares (CR 704.3, 704.5).
%
% They are checked whenever a player would get priority, and so not between mana abilities. A player needs some life
% to get priority (CR 704.5a).
%
% Means  also die(Object)

#program late.

%*! needs_priority(Object, Ability)
This source can be activated only by a player who has priority.
*%
% CR 117.1b, 605.3a
needs_priority(Object, Ability) :- prepared(Player), source(Player, Object, Ability), untimely(Ability, _).

%*! checked_for_death(Object)
The state-based actions may be checked for the permanent Object before the payment is over.
*%
checked_for_death(Object) :- needs_priority(Other, _), board(Other, Board), located((Board, battlefield), Object).
checked_for_death(Object) :- reactor(_, Other, _), board(Other, Board), located((Board, battlefield), Object).
checked_for_death(Object) :-
    preparing(Other), board(Other, Board), located((Board, battlefield), Object), reacts(_, dying, _).

%*! mortal(Object)
Some step may take the last toughness of the creature Object.
*%
mortal(Object) :- checked_for_death(Object), in_play(put(Object, Kind, _)), weakens(Kind), has(Object, type(creature)).
mortal(Object) :-
    checked_for_death(Object), in_play(put(Object, Kind, _)), weakens(Kind), deed(Ability, _, lasting),
    performs(_, Source, Ability), board(Source, Board), board(Object, Board).
mortal(Object) :-
    checked_for_death(Object), in_play(put(Object, Kind, _)), weakens(Kind), locked(_, (Other, _), _, Object),
    moves_away(_, Other), Other != Object.
mortal(Object) :- checked_for_death(Object), in_play(remove(Object, "+1/+1")).
mortal(Object) :-
    checked_for_death(Object), shows(Object, Card), card_stat(Card, toughness, 0), affects(Other, Object),
    moves_away(_, Other), Other != Object.
uses_stat(late, Player, toughness) :- prepared(Player), places_counters(_).
uses_stat(late, Player, toughness) :- prepared(Player), picks(_, _, removing(_), _, _).
uses_stat(late, Player, toughness) :- prepared(Player), card_stat(_, toughness, 0).

in_play(die(Object)) :- mortal(Object).
in_play(die(Object)) :- checked_for_death(Object), in_play(remove(Object, loyalty)).
in_play(die(Aura)) :-
    checked_for_death(Aura), has(Aura, subtype(enchantment, aura)), attached(Aura, Host), moves_away(_, Host).
moves_away(die(Object), Object) :- in_play(die(Object)).
buries(die(Object), Object) :- in_play(die(Object)), not token(Object), not owner(Object, _), not diverted(Object).

%*! doomed(Object)
The state-based actions would put Object into the graveyard.
*%
% CR 704.5f
doomed(Object) :-
    checked_for_death(Object), has(Object, type(creature)), stat(late, Object, toughness, Toughness), Toughness <= 0.
% CR 704.5i
doomed(Object) :- checked_for_death(Object), has(Object, type(planeswalker)), not counter(Object, loyalty, _).
% CR 704.5m
doomed(Aura) :-
    checked_for_death(Aura), has(Aura, subtype(enchantment, aura)), attached(Aura, Host), not permanent(Host).
in_play(die(Object)) :- doomed(Object), midway(_).
