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

%*! minds_deaths(Source, Ability)
This ability of Source changes what a death triggers, and some trigger may wait for one.
*%
minds_deaths(Source, Ability) :- works(now, Source, Ability), hushes_deaths(Ability, _), reactor(_, _, _).
minds_deaths(Source, Ability) :- works(now, Source, Ability), repeats_on_death(Ability, _, _), reactor(_, _, _).
checked(Source, Ability) :- minds_deaths(Source, Ability).
wanted(now, Source, Dying) :- minds_deaths(Source, Ability), hushes_deaths(Ability, Dying).
wanted(now, Source, (Dying; Holders)) :- minds_deaths(Source, Ability), repeats_on_death(Ability, Dying, Holders).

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

%*! hushed(Occasion, Object)
This Occasion for Object triggers nothing.
*%
% CR 101.2
hushed(dying, Object) :-
    minds_deaths(Source, Ability), in_force(Source, Ability), hushes_deaths(Ability, Dying),
    selects(now, Source, Dying, Object).

%*! once_more(Source, Occasion, Object, Effect)
Effect makes an ability of Source trigger once more on this Occasion for Object.
*%
% CR 603.2d
once_more(Source, Occasion, Object, Effect) :- awaited(Source, _, Occasion, Object), repeats(Effect, Source).
once_more(Source, dying, Object, (Other, Ability)) :-
    minds_deaths(Other, Ability), in_force(Other, Ability), repeats_on_death(Ability, Dying, Holders),
    selects(now, Other, Dying, Object), selects(now, Other, Holders, Source), reactor(_, Source, _).

gives(Means, triggered(Source, Ability), 1 + More) :-
    awaited(Source, Ability, Occasion, Object), occasions(Means, Occasion, Object), not hushed(Occasion, Object),
    More = #count { Effect : once_more(Source, Occasion, Object, Effect) }.
variation(Player, none, (Source, Ability, 0), resolve(Source, Ability)) :- reactor(Player, Source, Ability).
takes(resolve(Source, Ability), triggered(Source, Ability), 1) :- reactor(_, Source, Ability).
% CR 603.2h
takes(resolve(Source, Ability), unused(Source, Ability), 1) :-
    reactor(_, Source, Ability), activate_only(Ability, once_each_turn), not spent(Source, _).
takes(resolve(Source, Ability), exhausted(Source, Ability), 1) :-
    reactor(_, Source, Ability), activate_only(Ability, once_each_turn), spent(Source, _).
