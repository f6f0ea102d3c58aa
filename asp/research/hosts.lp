% What an Aura, an Equipment or a Fortification that a sweep adds can be attached to.

%*! seeks_host(Object)
Object is about to be attached to each permanent that can bear it.
*%
#defined seeks_host/1.

#program now.

wanted(now, Object, Hosts) :- seeks_host(Object), shows(Object, Card), enchants((Card, _), Hosts).

%*! fits(Object, Host)
Object can be attached to Host, if that is another permanent.
*%
% CR 303.4c, 702.5a
fits(Object, Host) :-
    seeks_host(Object), shows(Object, Card), enchants((Card, _), Hosts), may_select(now, Object, Hosts, Host).
% CR 301.5, 301.6
fits(Object, Host) :-
    seeks_host(Object), has(Object, subtype(artifact, Name)), (Name, Type) = (equipment, creature; fortification, land),
    board(Object, Board), located((Board, battlefield), Host), has(Host, type(Type)).

#show host(Object, Host) : fits(Object, Host), permanent(Host), Host != Object.
