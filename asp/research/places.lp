% Mana on an open board with few effects, as an event for rules/616-order.lp. It equals rules/616.1-every-order.lp.
%
% The effects that meet an outlet take the places 1, 2, 3 and so on, and the rule orders places. So its size turns on
% how many effects a board can have, and not on how many candidates there are. Place 0 is the making of the mana.

%*! most_places(Most)
No board has more than Most effects on one mana event, apart from granted ones.
*%
#defined most_places/1.

%*! place(Place)
Place is one of those.
*%
place(0 .. Most) :- most_places(Most).

#program now.

%*! placed(Outlet, Place, Kind)
The effect in Place meets Outlet, and is of Kind.
*%
placed(Outlet, Place, Kind) :-
    acts_as(Outlet, _, Kind), place(Place), Place > 0, reaches_place(Outlet, Kind, Place),
    not reaches_place(Outlet, Kind, Place + 1).

%*! reaches_place(Outlet, Kind, Place)
At least Place effects up to the one of Kind meet Outlet.
*%
reaches_place(Outlet, Kind, Place + 1) :-
    acts_as(Outlet, _, Kind), place(Place), #count { Other : acts_as(Outlet, _, Other), Other < Kind } >= Place.
% An effect that is granted may be there any number of times.
job_caveat(Job, exceeds(effects_on_event)) :- outlet(Job, Outlet), acts_as(Outlet, Effect, _), not conceivable(Effect).

%*! in_view(Outlet, Mana)
The mana of Outlet may come to be Mana, were no effect ever used up.
*%
in_view(Outlet, Mana) :- turns(Outlet, 0, unmade, Mana).
in_view(Outlet, After) :- in_view(Outlet, Before), acts_as(Outlet, _, Kind), step(Kind, Before, After).
tries(Kind, Mana) :- in_view(Outlet, Mana), acts_as(Outlet, _, Kind).

profile(Job, Outlet) :- outlet(Job, Outlet).
begins(Outlet, unmade) :- turns(Outlet, 0, unmade, _).
modifies(Outlet, Place) :- possible_outlet(Outlet), place(Place).
turns(Outlet, 0, unmade, Mana) :- event(Job, Bag), not no_mana(Bag), as_mana(Bag, Mana), outlet(Job, Outlet).
turns(Outlet, Place, Before, After) :- placed(Outlet, Place, Kind), step(Kind, Before, After).
passes(Outlet, Place, Mana) :- placed(Outlet, Place, Kind), idle(Kind, Mana).
passes(Outlet, Place, Mana) :- in_view(Outlet, Mana), place(Place), Place > 0, not placed(Outlet, Place, _).
yields(Job, Mana) :- outlet(Job, Outlet), ends(Outlet, unmade, Mana).

%*! possible_outlet(Outlet)
Mana may come out of Outlet.
*%
possible_outlet((Object, (tapped_for_mana; always), rough)) :- holds_card(Object, _).

% Every order comes to an end. To say so spares the solver a proof by cases.
:- begins(Outlet, unmade), not ends(Outlet, unmade, _).

#program events.

% The sets of places are the same on every board.
adding(none, Place) :- place(Place).
adding(Set, Place) :- one_more(_, _, Set), place(Place).
