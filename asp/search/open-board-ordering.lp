% The profiles that search/ordering.lp needs on an open board. They list every effect that may be there, each as a kind
% of its own, so they are facts whatever is chosen. An effect that is absent stays unused, and is always idle.

#program now.

%*! conceivable_outlet(Outlet)
Mana may come out of Outlet.
*%
conceivable_outlet((Object, (tapped_for_mana; always), (rough; exact))) :- holds_card(Object, _).

%*! conceivable_kind(Precision, Operation, Effect)
Effect may do Operation to mana that is worked out with Precision.
*%
conceivable_kind((rough; exact), Operation, (Source, Ability)) :-
    conceivable((Source, Ability)), replaces_mana(Ability, _, _, Change), operation(Change, Operation, _).
conceivable_kind(Precision, Multiplier, (Source, Ability)) :-
    conceivable((Source, Ability)), replaces_mana(Ability, _, _, multiply(Factor)),
    multiplier(Factor, Precision, Multiplier).

%*! next_conceivable(Precision, Pair, Lower)
Lower is the next (Operation, Effect) below Pair. The chain runs from #sup to #inf.
*%
next_conceivable(Precision, #sup, Lower) :-
    conceivable_kind(Precision, _, _), Lower = #max { (Does, Other) : conceivable_kind(Precision, Does, Other) }.
next_conceivable(Precision, (Operation, Effect), Lower) :-
    conceivable_kind(Precision, Operation, Effect),
    Lower = #max { (Does, Other) : conceivable_kind(Precision, Does, Other), (Does, Other) < (Operation, Effect) }.

%*! conceived(Outlet, Pair, Profile)
Profile lists the conceivable effects on Outlet from Pair upwards.
*%
conceived(Outlet, #sup, end) :- conceivable_outlet(Outlet).
conceived(Outlet, (Operation, Effect), ((Operation, (Effect, Outlet)), 1, Rest)) :-
    conceived(Outlet, Pair, Rest), Outlet = (_, _, Precision), next_conceivable(Precision, Pair, (Operation, Effect)).

%*! open_profile(Outlet, Profile)
Profile lists every conceivable effect on Outlet.
*%
open_profile(Outlet, Profile) :-
    conceived(Outlet, Pair, Profile), Outlet = (_, _, Precision), next_conceivable(Precision, Pair, #inf).
weighed(Profile, Profile, 1) :- open_profile(_, Profile).
profile(Job, Profile) :- outlet(Job, Outlet), open_profile(Outlet, Profile), acts_as(Outlet, _, _).
kind_of(Outlet, Effect, Kind) :- open_board(_), acts_as(Outlet, Effect, Kind).
oversized(Profile) :- open_profile(_, Profile), not weighed(Profile, end, _).

%*! absent(Kind)
The effect that is of this kind is not there, or does not meet its outlet.
*%
absent((Operation, (Effect, Outlet))) :-
    open_profile(Outlet, _), conceived(Outlet, (Operation, Effect), _),
    not acts_as(Outlet, Effect, (Operation, (Effect, Outlet))).
idle(Kind, State) :- met(Profile, State), digit(Profile, Kind, _, _), absent(Kind).

%*! pooled(Profile)
Only types are asked of the outlet of Profile, so all of its bags share one search, whose results go to each job.
*%
pooled(Profile) :- open_profile((_, _, rough), Profile), not oversized(Profile).
searched(Profile, pooled, Mana, All - 1) :-
    pooled(Profile), profile(Job, Profile), event(Job, Bag), not no_mana(Bag), as_mana(Bag, Mana),
    spans(Profile, All, _, _).
yields(Job, Mana) :- profile(Job, Profile), winding_down(Profile, pooled, Mana, 0).

% With no set_one, or no setter at all, there is no last one to use up the digits of the others.
searched(Profile, Bag, State, Left - Left \ Ones) :-
    untouched(Outlet, Profile, Bag, State, Left), spans(Profile, _, Ones, _), not acts_as(Outlet, _, (set_one, _)).
searched(Profile, Bag, State, Left - Left \ Setters) :-
    untouched(Outlet, Profile, Bag, State, Left), spans(Profile, _, _, Setters),
    not acts_as(Outlet, _, (set_one, _)), not acts_as(Outlet, _, (set_type, _)).

%*! untouched(Outlet, Profile, Bag, State, Left)
The search of Profile for Bag starts here.
*%
untouched(Outlet, Profile, Bag, State, All - 1) :-
    open_profile(Outlet, Profile), spans(Profile, All, _, _), searched(Profile, Bag, State, All - 1).

% A granted effect has no place in a profile.
job_caveat(Job, exceeds(effects_on_event)) :-
    open_board(_), outlet(Job, Outlet), acts_as(Outlet, Effect, _), not conceivable(Effect).
