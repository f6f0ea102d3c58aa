% Where a mana event can end up, over every order of its replacement effects (CR 614.5, 616.1).
%
% The search is keyed by content: a Profile, which lists (Kind, Copies, Rest) in rising order of Kind, and a Bag.
% Permanents and boards that agree in those share it. The effects not yet used are one number, Left, with a digit for
% each kind: the kinds set_one have the lowest digits, and the kinds set_type the next. Those two are the setters.
%
% A setter always applies, and erases the type that came before. So in any complete sequence, a setter that is not
% the last, not the last set_one, and does not wake an idle recolor can be moved to just before one of the first two
% without changing the result. The search therefore places only those three sorts, and uses up the others with them.

#program now.

%*! next_kind(Kind, Lower)
Lower is the next kind of effect below Kind. The chain runs from #sup to #inf.
*%
next_kind(Kind, Lower) :- kind(Kind), Lower = #max { Other : kind(Other), Other < Kind }.

%*! kind(Kind)
Some effect is of Kind, or it is #sup.
*%
kind(Kind; #sup) :- kind_of(_, _, Kind).

%*! listed(Outlet, Kind, Profile)
Profile lists the effects on Outlet from Kind upwards.
*%
listed(Outlet, #sup, end) :- kind_of(Outlet, _, _).
listed(Outlet, Lower, (Lower, Copies, Rest)) :-
    listed(Outlet, Kind, Rest), next_kind(Kind, Lower), copies(Outlet, Lower, Copies).
listed(Outlet, Lower, Rest) :- listed(Outlet, Kind, Rest), next_kind(Kind, Lower), not copies(Outlet, Lower, _).

%*! copies(Outlet, Kind, Copies)
Copies effects of Kind meet Outlet.
*%
copies(Outlet, Kind, Copies) :- kind_of(Outlet, _, Kind), Copies = #count { Effect : kind_of(Outlet, Effect, Kind) }.

%*! profile(Job, Profile)
Profile lists the effects that meet Job's mana. A job that meets none has no profile.
*%
profile(Job, Profile) :- outlet(Job, Outlet), listed(Outlet, #inf, Profile).

%*! weighed(Profile, Rest, Weight)
The digits of Profile before its tail Rest span Weight values. The chain stops short of overflow.
*%
weighed(Profile, Profile, 1) :- listed(_, #inf, Profile).
weighed(Profile, Rest, Weight * (Copies + 1)) :-
    weighed(Profile, (_, Copies, Rest), Weight), Weight < 2000000000 / (Copies + 1).

%*! digit(Profile, Kind, Weight, Base)
Left / Weight \ Base effects of Kind are unused.
*%
digit(Profile, Kind, Weight, Copies + 1) :- weighed(Profile, (Kind, Copies, _), Weight).

%*! spans(Profile, All, Ones, Setters)
Left starts at All - 1. Left \ Ones holds the unused set_one effects, and Left \ Setters all unused setters.
*%
spans(Profile, All, Ones, Setters) :-
    weighed(Profile, end, All),
    Ones = #max { 1; Weight * Base : digit(Profile, (set_one, _), Weight, Base) },
    Setters = #max { 1; Weight * Base : digit(Profile, ((set_one; set_type), _), Weight, Base) }.

%*! oversized(Profile)
The search of Profile would pass a limit. Without a recolor, setters add nothing to its size.
*%
oversized(Profile) :- limit(event_search, _), listed(_, #inf, Profile), not weighed(Profile, end, _).
oversized(Profile) :- spans(Profile, All, _, Setters), limit(event_search, Limit), All / Setters > Limit.
oversized(Profile) :-
    digit(Profile, (recolor(_), _), _, _), spans(Profile, All, _, _), limit(event_search, Limit), All > Limit.
oversized(Profile) :-
    exact(Job), profile(Job, Profile), limit(effects_on_event, Most),
    #sum { Base - 1, Kind : digit(Profile, Kind, _, Base) } > Most.
% After an effect that resets the amount, exact states differ by the multipliers used since. Those have the top digits.
oversized(Profile) :-
    exact(Job), profile(Job, Profile), digit(Profile, ((set_one; one_from(_)), _), _, _),
    digit(Profile, (multiply(_, _), _), Weight, _), spans(Profile, All, _, Setters),
    limit(event_search, Limit), All / Setters > Limit / (All / Weight).

%*! reached(Profile, Bag, State, Left)
Some order of effects takes Bag to State, with Left unused.
*%
% CR 614.7
reached(Profile, Bag, mana(Bag, 1, (0,0,0,0)), All - 1) :-
    event(Job, Bag), Bag != (0,0,0,0,0,0), profile(Job, Profile), weighed(Profile, end, All), not oversized(Profile).
% CR 614.5, 616.1: any unused effect that applies may go next, once.
reached(Profile, Bag, After, Left - Weight) :-
    reached(Profile, Bag, State, Left), move(Profile, State, Weight, Base, After), Left / Weight \ Base > 0.
% The last setter.
reached(Profile, Bag, After, Left - Left \ Setters) :-
    reached(Profile, Bag, State, Left), spans(Profile, _, Ones, Setters), Left \ Ones = 0, Left \ Setters > 0,
    setting(Profile, State, set_type, Weight, Base, After), Left / Weight \ Base > 0.
% The last set_one, which may be the last setter as well.
reached(Profile, Bag, After, Left - Left \ (Ones; Setters)) :-
    reached(Profile, Bag, State, Left), spans(Profile, _, Ones, Setters), Left \ Ones > 0,
    setting(Profile, State, set_one, Weight, Base, After), Left / Weight \ Base > 0.
% CR 616.2: a setter, then the recolor that it wakes.
reached(Profile, Bag, After, Left - Weight - Woken) :-
    reached(Profile, Bag, State, Left), waking(Profile, State, Weight, Base, Woken, WokenBase, After),
    Left / Woken \ WokenBase > 0, Left / Weight \ Base > 0.

%*! met(Profile, State)
The effects of Profile may meet State.
*%
met(Profile, State) :- reached(Profile, _, State, _).
met(Profile, After) :- idle((recolor(_), _), State), setting(Profile, State, _, _, _, After).

%*! tries(Kind, State)
A rule needs to know what an effect of Kind does to State.
*%
tries(Kind, State) :- met(Profile, State), digit(Profile, Kind, _, _).

%*! move(Profile, State, Weight, Base, After)
An effect that is no setter, with this digit, takes State to After.
*%
move(Profile, State, Weight, Base, After) :-
    met(Profile, State), digit(Profile, Kind, Weight, Base), no_setter(Kind), step(Kind, State, After).

%*! no_setter(Kind)
Kind is neither set_one nor set_type.
*%
no_setter(Kind) :- multiplies(_, _, Kind).
no_setter((recolor(Sought), Set)) :- replaces_mana(_, _, _, recolor(_, _)), kind((recolor(Sought), Set)).
no_setter((one_from(Least), Set)) :- replaces_mana(_, _, _, set_one_from(Least, _)), kind((one_from(Least), Set)).

%*! setting(Profile, State, Operation, Weight, Base, After)
A setter with this digit takes State to After.
*%
setting(Profile, State, Operation, Weight, Base, After) :-
    met(Profile, State), spans(Profile, _, _, Setters), digit(Profile, (Operation, Set), Weight, Base),
    Weight < Setters,
    step((Operation, Set), State, After).

%*! waking(Profile, State, Weight, Base, Woken, WokenBase, After)
A setter, then a recolor that was idle in State, take it to After.
*%
waking(Profile, State, Weight, Base, Woken, WokenBase, After) :-
    digit(Profile, (recolor(Sought), Set), Woken, WokenBase), idle((recolor(Sought), Set), State),
    setting(Profile, State, _, Weight, Base, Between), step((recolor(Sought), Set), Between, After).

%*! winding_down(Profile, Bag, State, Left)
As reached/4 once no setter is left, with effects that are idle in State struck from Left, highest digit first.
*%
% CR 616.1f
winding_down(Profile, Bag, State, Left) :-
    reached(Profile, Bag, State, Left), spans(Profile, _, _, Setters), Left \ Setters = 0.
winding_down(Profile, Bag, State, Left \ Weight) :-
    winding_down(Profile, Bag, State, Left), digit(Profile, Kind, Weight, Base), Weight <= Left < Weight * Base,
    idle(Kind, State).

%*! yields(Job, State)
Job's mana can end up as State: no unused effect applies to it.
*%
% CR 616.1f
yields(Job, State) :- event(Job, Bag), profile(Job, Profile), winding_down(Profile, Bag, State, 0).
yields(Job, mana(Bag, 1, (0,0,0,0))) :- event(Job, Bag), not profile(Job, _).
% CR 106.5, 614.7
yields(Job, mana((0,0,0,0,0,0), 1, (0,0,0,0))) :- exact(Job), event(Job, (0,0,0,0,0,0)).
