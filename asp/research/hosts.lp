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

%*! seems_to_fit(Object, Host, Cause)
Cause leaves it open whether the Aura Object can be attached to Host.
*%
seems_to_fit(Object, Host, Cause) :-
    seeks_host(Object), shows(Object, Card), enchants((Card, _), Hosts), unsure_of(now, Object, Hosts, Host, Cause).

%*! passing_doubt(Cause)
Cause is only that an object has yet to get its host or target.
*%
passing_doubt(missing(Object, (attached_to; target))) :- seeks_host(Object).

%*! fits_already(Object, Host)
Host fits as the board stands, with nothing done by the objects that have yet to get theirs.
*%
fits_already(Object, Host) :- fits(Object, Host), not seems_to_fit(Object, Host, _).
fits_already(Object, Host) :- seems_to_fit(Object, Host, Cause), not passing_doubt(Cause).
fits_already(Object, Host) :-
    seems_to_fit(Object, Host, _), shows(Object, Card), enchants((Card, _), Hosts), selects(now, Object, Hosts, Host).

#show host(Object, Host) : fits_already(Object, Host), permanent(Host), Host != Object.
#show unsure_host(Object) : seems_to_fit(Object, _, Cause), passing_doubt(Cause).
