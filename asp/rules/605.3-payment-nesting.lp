% A mana ability may be activated while another ability is being paid for (CR 602.2b, 605.3a).
%
% That matters only if it sacrifices the other's source. The other has been announced by then, and can still be
% paid for, once.

#program late.

%*! outlives(Player, Object, Ability)
The cost of this source has mana in it, and can be paid after a mana ability has sacrificed Object.
*%
outlives(Player, Object, Ability) :-
    usable(Player, Object, Ability), cost(Ability, symbol(_, _)), not cost(Ability, tap), not cost(Ability, untap),
    not cost(Ability, sacrifice(itself, _)), way_to(_, _, sacrifice(Object), Object).

% CR 605.3c: it cannot be announced a second time until it has resolved.
gives(sacrifice(Object), unfinished(Object, Ability), 1) :- outlives(_, Object, Ability).
takes(finish(Object, Ability), unfinished(Object, Ability), 1) :- outlives(_, Object, Ability).
variation(Player, activation(Object, Ability), (Object, Ability, 0), finish(Object, Ability)) :-
    outlives(Player, Object, Ability).

%*! variation(Player, Purchase, Use, Means)
Player may pay for Purchase, do Means, and have Use resolve, whether or not its source is still there. Use is
(Object, Ability, X). Purchase and Use may be none.
*%
in_play(Means) :- variation(_, _, _, Means).

%*! expires(Resource)
None of Resource is left once a player gets priority.
*%
% CR 117.3c
expires(unfinished(Object, Ability)) :- outlives(_, Object, Ability).
