% The boards that a search still has to ask: those of an open board whose types are wanted, or that are in doubt.

%*! form_of(Candidate, Object)
The optional Object is one way for Candidate to be there.
*%
#defined form_of/2.

%*! comes_with(Object, Other)
The optional Object, such as the source of an effect, is there just when Other is.
*%
#defined comes_with/2.

%*! wanted_types(Set)
An answer with just the types whose bits add up to Set may meet the goal.
*%
#defined wanted_types/1.

%*! most_picks(Most)
No board has more than Most candidates.
*%
#defined most_picks/1.

%*! picked(Candidate)
Candidate is on this board.
*%
picked(Candidate) :- form_of(Candidate, Object), object(Object, _, _, _).
:- form_of(Candidate, One), form_of(Candidate, Other), One < Other, object(One, _, _, _), object(Other, _, _, _).
:- comes_with(Object, Other), object(Object, _, _, _), not object(Other, _, _, _).
:- comes_with(Object, Other), object(Other, _, _, _), not object(Object, _, _, _).

%*! picks_at_most(Size)
This solve is for the boards with up to Size candidates.
*%
#external picks_at_most(1 .. Most) : most_picks(Most).
:- picks_at_most(Size), #count { Candidate : picked(Candidate) } > Size.

% CR 611.2c: a resolved effect leaves out the permanents that are later than it. To leave out any allows too much.
{ came_after(Object, Effect) } :-
    finds_objects(Effect), possible_permanent(Object), timed_object(Object), optional((Effect; Object), _, _, _).

%*! finds_objects(Effect)
The resolved Effect applies to the permanents that it found.
*%
#defined finds_objects/1.

%*! timed_object(Object)
Object is tried both before and after such an effect.
*%
#defined timed_object/1.

% Hosts
% -----

{ attached(Object, Host) : may_bear(Host, Object) } 1 :- seeks_host(Object), object(Object, _, _, _).

%*! may_bear(Host, Object)
Nothing that is known before the layers rules out that Object is attached to Host.
*%
may_bear(Host, Object) :- seeks_host(Object), possible_permanent(Host), Host != Object, not never_bears(Host, Object).

%*! possible_permanent(Object)
Object is on the battlefield if it is there.
*%
possible_permanent(Object) :- optional(Object, _, _, battlefield).
possible_permanent(Object) :- object(Object, _, _, battlefield), not optional(Object, _, _, _).

%*! never_bears(Host, Object)
The Aura Object enchants only a card type that Host neither has nor can be given.
*%
never_bears(Host, Object) :-
    seeks_host(Object), holds_card(Object, Aura), enchants((Aura, _), among(_, Filter)), calls_for(Filter, type(Type)),
    possible_permanent(Host), not face_down(Host), not copy_of(Host, _), not changes_types(_, _, add(type(Type))),
    holds_card(Host, Card), not card_quality(Card, type(Type)).

%*! calls_for(Filter, Quality)
Whatever passes the Filter of an Aura has Quality.
*%
calls_for(is(Quality), Quality) :- enchants(_, among(_, is(Quality))).
calls_for(both(is(Quality), Rest), Quality) :- enchants(_, among(_, both(is(Quality), Rest))).
calls_for(both(Rest, is(Quality)), Quality) :- enchants(_, among(_, both(Rest, is(Quality)))).

#program now.

:- seeks_host(Object), attached(Object, Host), not fits(Object, Host).
% CR 704.5m
:- seeks_host(Object), shows(Object, Card), enchants((Card, _), _), not attached(Object, _).

% The answer
% ----------

%*! worth_asking
This board may meet the goal, or has no answer.
*%
worth_asking :-
    asked(Subject, could_produce), wanted_types(Set),
    could_produce(Subject, Type) : mana_type(Type, Bit, _), Set & Bit > 0;
    not could_produce(Subject, Type) : mana_type(Type, Bit, _), Set & Bit = 0.
worth_asking :- asked(Subject, could_produce), caveat(Subject, Cause), not only_a_reading(Cause).

%*! only_a_reading(Cause)
Cause is only a contested reading, under which there is an answer.
*%
only_a_reading(reading(Name)) :- caveat(_, reading(Name)).

#program verdict.

:- not worth_asking.

#show picked/1.
