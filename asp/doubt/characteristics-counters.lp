% A counter may betray an effect that the board does not list (CR 611.2b).

%*! accounted_for(Object, Kind)
The board lists an effect that lasts while Object has a counter of Kind.
*%
accounted_for(Object, Kind) :- effect_of(Source, Ability), lasts_while(Ability, Kind, _, _), target(Source, Object).
accounted_for(Object, Kind) :- effect_of(Source, Ability), lasts_while(Ability, Kind, _, _), locked_in(Source, Object).

#program now.

%*! betrayed(Object, Aspect, Kind)
Object has a counter of Kind, by which some card changes its Aspect, and the board lists no such effect.
*%
betrayed(Object, Aspect, Kind) :-
    betrays_effect(Kind, Type, Aspect), counter(Object, Kind, _), permanent(Object), has(Object, type(Type)),
    not accounted_for(Object, Kind).

doubt(Object, Aspect, missing(Object, effect(Kind))) :- betrayed(Object, Aspect, Kind), Aspect != power.
power_doubt(Object, missing(Object, effect(Kind))) :- betrayed(Object, power, Kind).
doubt_on(Board) :- betrayed(Object, _, _), board(Object, Board).

% CR 611.2c
assumed(Subject, found_all(Source)) :-
    locked(_, (Source, _), found(_), Object), not affects_known(Source), not dated(Source, Object),
    turns_on(Subject, Object).

%*! dated(Effect, Object)
The board says which of the two came first.
*%
dated(Effect, Object) :- locked(_, (Effect, _), found(_), Object), stated_time(Effect, _), stated_time(Object, _).

%*! turns_on(Subject, Object)
The answer about Subject may read the characteristics of Object.
*%
turns_on(Subject, Subject) :- locked(_, _, found(_), Subject), asked(Subject, _).
turns_on(Subject, Object) :-
    locked(_, _, found(_), Object), asked(Subject, _), wanted(now, Subject, among(_, _)), board(Subject, Board),
    board(Object, Board).
turns_on(Subject, Object) :-
    locked(_, _, found(_), Object), asked(Subject, (cast; activate)), controller(Subject, Player),
    controller(Object, Player).
