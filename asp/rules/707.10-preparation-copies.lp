% Copying an ability on the stack, while the player goes on acting (CR 117.1b, 405.5, 707.10).
%
% An ability that is not copied may as well resolve at once. One that is copied is held on the stack, and its copies
% resolve before it does. A Copier is activation(Source, Ability), or copy(Source, Ability) for a trigger.
%
% Means     also hold(Use, Depth) | release(Use, Depth) | copy(Copier, Use, Depth)
% Resource  also held(Use, Depth) | depth(Player, Depth): so many abilities are held | chance(Copier, Depth)

#program late.

%*! copier(Player, Copier, Source, Ability)
By this ability of Source, Player may copy abilities.
*%
copier(Player, activation(Source, Ability), Source, Ability) :-
    source(Player, Source, Ability), copies_ability(Ability, _, _).
copier(Player, copy(Source, Ability), Source, Ability) :-
    prepared(Player), copies_for(Ability, _), works(now, Source, Ability), controller(Source, Player).
wanted(late, Source, Selection) :- copier(_, _, Source, Ability), copies_ability(Ability, _, Selection).
consulted(Source, Ability) :- copier(_, copy(Source, Ability), _, _).
sink(copy(Source, Ability), Source, Player) :- copier(Player, copy(Source, Ability), _, _).
outright(copy(Source, Ability)) :- copier(_, copy(Source, Ability), _, _).

%*! stackable(Object, Ability, Kind)
This ability of Object goes on the stack, and is of Kind.
*%
% CR 605.3b
stackable(Object, Ability, activated) :-
    usable(_, Object, Ability), not mana_ability(Ability), not copies_ability(Ability, _, _).
stackable(Object, Ability, loyalty) :- stackable(Object, Ability, activated), cost(Ability, loyalty(_)).
stackable(Object, Ability, triggered) :- reactor(_, Object, Ability).

%*! can_copy(Player, Copier, Object, Ability, Kind)
Copier can copy this ability of Object, which is of Kind.
*%
can_copy(Player, Copier, Object, Ability, Kind) :-
    copier(Player, Copier, Source, Copying), copies_ability(Copying, Kind, Selection), not lapsed(Source, Copying),
    selects(late, Source, Selection, Object), stackable(Object, Ability, Kind).

%*! holdable(Player, Use, Depth)
Player may hold the activation Use on the stack, as the last of Depth.
*%
holdable(Player, (Object, Ability, X), 1 .. Most) :-
    can_copy(Player, _, Object, Ability, (activated; loyalty)), mode(Object, Ability, X), limit(held_abilities, Most).
stock(depth(Player, 0), 1) :- holdable(Player, _, _).

% CR 602.2a
variation(Player, activation(Object, Ability), none, hold((Object, Ability, X), Depth)) :-
    holdable(Player, (Object, Ability, X), Depth).
takes(hold(Use, Depth), depth(Player, Depth - 1), 1) :- holdable(Player, Use, Depth).
gives(hold(Use, Depth), (depth(Player, Depth); held(Use, Depth)), 1) :- holdable(Player, Use, Depth).
requires(hold((Object, Ability, X), Depth), here(Object)) :-
    holdable(_, (Object, Ability, X), Depth), changeable(Object).
% CR 603.2
gives(hold(Use, Depth), chance(Copier, Depth), 1) :- offered_copy(_, Copier, Use, Depth), Copier = copy(_, _).

% CR 405.5: what is on top resolves first.
variation(Player, none, Use, release(Use, Depth)) :- holdable(Player, Use, Depth).
takes(release(Use, Depth), (depth(Player, Depth); held(Use, Depth)), 1) :- holdable(Player, Use, Depth).
gives(release(Use, Depth), depth(Player, Depth - 1), 1) :- holdable(Player, Use, Depth).
clears(release(Use, Depth), chance(Copier, Depth)) :- offered_copy(_, Copier, Use, Depth), Copier = copy(_, _).

%*! offered_copy(Player, Copier, Use, Depth)
Copier can copy Use while that is held at Depth.
*%
offered_copy(Player, Copier, (Object, Ability, X), Depth) :-
    holdable(Player, (Object, Ability, X), Depth), can_copy(Player, Copier, Object, Ability, (activated; loyalty)).

% CR 707.10, 707.10c: a copy has the same X, and may have new targets.
variation(Player, Copier, Use, copy(Copier, Use, Depth)) :- offered_copy(Player, Copier, Use, Depth).
requires(copy(Copier, Use, Depth), held(Use, Depth)) :- offered_copy(_, Copier, Use, Depth).
requires(copy(Copier, Use, Depth), depth(Player, Depth)) :-
    offered_copy(Player, Copier, Use, Depth), Copier = copy(_, _).
takes(copy(Copier, Use, Depth), chance(Copier, Depth), 1) :- offered_copy(_, Copier, Use, Depth), Copier = copy(_, _).

variation(Player, Copier, (Object, Ability, 0), copy(Copier, (Object, Ability, 0), 0)) :-
    can_copy(Player, Copier, Object, Ability, triggered).
requires(copy(Copier, (Object, Ability, 0), 0), triggered(Object, Ability)) :-
    can_copy(_, Copier, Object, Ability, triggered).

requires(copy(activation(Source, Ability), Use, Depth), here(Source)) :-
    in_play(copy(activation(Source, Ability), Use, Depth)), changeable(Source).
