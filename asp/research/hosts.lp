% What an Aura, an Equipment or a Fortification that a sweep adds can be attached to, and what an effect can target.

%*! seeks_host(Object)
Object is about to be attached to, or to target, each permanent that fits.
*%
#defined seeks_host/1.

%*! meant_for(Ability, Selection)
The effect Ability was set up with a target in Selection. Several such facts are alternatives.
*%
#defined meant_for/2.

#program now.

wanted(now, Object, Hosts) :- seeks_host(Object), shows(Object, Card), enchants((Card, _), Hosts).
wanted(now, Object, Hosts) :- seeks_host(Object), effect_of(Object, Ability), meant_for(Ability, Hosts).

%*! fits(Object, Host)
Object can be attached to Host or can have targeted it, if that is another permanent.
*%
% CR 303.4c, 702.5a
fits(Object, Host) :-
    seeks_host(Object), shows(Object, Card), enchants((Card, _), Hosts), may_select(now, Object, Hosts, Host).
% CR 115.1
fits(Object, Host) :-
    seeks_host(Object), effect_of(Object, Ability), meant_for(Ability, Hosts), selects(now, Object, Hosts, Host).
% CR 301.5, 301.6
fits(Object, Host) :-
    seeks_host(Object), has(Object, subtype(artifact, Name)), (Name, Type) = (equipment, creature; fortification, land),
    board(Object, Board), located((Board, battlefield), Host), has(Host, type(Type)).

#show host(Object, Host) : fits(Object, Host), permanent(Host), Host != Object.
