% Mana in a pool keeps what its source gave it: a restriction, a rider, or being from a snow source (CR 106.4, 106.6).
%
% The board gives such mana as an object in the zone mana, with the card of its source.

#program now.

%*! made_by(Mana, Source)
Source produced Mana. It is a permanent if the board names one.
*%
made_by(Mana, Source) :- object(Mana, _, _, mana), effect_source(Mana, Source).
made_by(Mana, Mana) :- object(Mana, _, _, mana), not effect_source(Mana, _).

%*! may_have_made(Mana, Source, Ability)
This ability of the source of Mana adds mana.
*%
may_have_made(Mana, Source, Ability) :- made_by(Mana, Source), carries(Source, Ability, _), may_add_mana(Ability).
activating(Source, Ability) :- may_have_made(_, Source, Ability).

#program late.

%*! likeness(Mana, Type, Ability, Degree)
Ability could have made the Type in Mana. Degree is 2 if it adds just that mana, 1 if it adds that type, and else 0.
*%
likeness(Mana, Type, Ability, 0) :- may_have_made(Mana, _, Ability), counter(Mana, Type, _).
likeness(Mana, Type, Ability, 1) :-
    may_have_made(Mana, Source, Ability), counter(Mana, Type, _), event(actual(Source, Ability), Bag),
    bag_holds(Bag, Type, Number), Number > 0.
likeness(Mana, Type, Ability, 2) :-
    may_have_made(Mana, Source, Ability), counter(Mana, Type, Number), event(actual(Source, Ability), Bag),
    bag_holds(Bag, Type, Number).

%*! came_from(Mana, Type, Origin)
The Type in Mana is taken to be from Origin, since no other ability of its source is likelier.
*%
came_from(Mana, Type, (Source, Ability)) :-
    made_by(Mana, Source), likeness(Mana, Type, Ability, Degree),
    Degree = #max { Each : likeness(Mana, Type, _, Each) }.
came_from(Mana, Type, (Source, unknown)) :-
    made_by(Mana, Source), counter(Mana, Type, _), not may_have_made(Mana, _, _).

origin(Player, Source, Ability) :- may_have_made(Mana, Source, Ability), controller(Mana, Player).
origin(Player, Source, unknown) :- made_by(Mana, Source), controller(Mana, Player), not may_have_made(Mana, _, _).
% What a source made before it left the battlefield in the course of a payment is still bound.
origin(Player, Source, Ability) :-
    midway(Subject), payer(Player, Subject), departed(Source), carries(Source, Ability, _), may_add_mana(Ability).
