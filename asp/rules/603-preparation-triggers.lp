% Triggers that add mana or untap, and that a player's own preparation sets off (CR 603.2, 603.6c, 603.10a).
%
% Means     also resolve(Source, Ability)
% Resource  also triggered(Source, Ability): it waits on the stack

#program now.

%*! reactor(Player, Source, Ability)
This ability of Source may trigger while Player prepares.
*%
reactor(Player, Source, Ability) :-
    prepared(Player), reacts(Ability, _, _), works(now, Source, Ability), controller(Source, Player).
performs(Player, Source, Ability) :- reactor(Player, Source, Ability).
activating(Source, Ability) :- reactor(_, Source, Ability).
checked(Source, Ability) :- reactor(_, Source, Ability).

#program late.

origin(Player, Source, Ability) :- reactor(Player, Source, Ability).
wanted(late, Source, Selection) :- reactor(_, Source, Ability), reacts(Ability, _, Selection).

%*! awaited(Source, Ability, Occasion, Object)
This ability of Source triggers on Occasion for Object.
*%
awaited(Source, Ability, Occasion, Object) :-
    reactor(_, Source, Ability), in_force(Source, Ability), reacts(Ability, Occasion, Selection),
    selects(late, Source, Selection, Object).

%*! occasions(Means, Occasion, Object)
Means is an Occasion for Object.
*%
% CR 700.4
occasions(sacrifice(Object), dying, Object) :- in_play(sacrifice(Object)), not diverted(Object).
occasions(die(Object), dying, Object) :- in_play(die(Object)), not diverted(Object).
occasions(sacrifice(Object), sacrificing, Object) :- in_play(sacrifice(Object)).
occasions(discard(Object), discarding, Object) :- in_play(discard(Object)).
occasions(tap(Object), tapping, Object) :- in_play(tap(Object)).
occasions(untap(Object), untapping, Object) :- in_play(untap(Object)).
occasions(put(Object, Kind, Number), putting(Kind), Object) :- in_play(put(Object, Kind, Number)), Number > 0.

gives(Means, triggered(Source, Ability), 1) :-
    awaited(Source, Ability, Occasion, Object), occasions(Means, Occasion, Object).
variation(Player, none, (Source, Ability, 0), resolve(Source, Ability)) :- reactor(Player, Source, Ability).
takes(resolve(Source, Ability), triggered(Source, Ability), 1) :- reactor(_, Source, Ability).
% CR 603.2h
takes(resolve(Source, Ability), unused(Source, Ability), 1) :-
    reactor(_, Source, Ability), activate_only(Ability, once_each_turn), not spent(Source, _).
takes(resolve(Source, Ability), exhausted(Source, Ability), 1) :-
    reactor(_, Source, Ability), activate_only(Ability, once_each_turn), spent(Source, _).
