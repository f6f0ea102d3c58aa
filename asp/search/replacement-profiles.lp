% The effects that meet some mana, by what they do. A Profile lists (Kind, Copies, Rest) in rising order of Kind.
% Permanents and boards with the same profile share one search in search/ordering.lp.
% These terms are built by counting, so they serve fixed boards. search/open-board-ordering.lp has those of open ones.

#program now.

%*! kind_of(Outlet, Effect, Kind)
For Outlet, Effect is of Kind = (Operation, Set), where Set sums the bits of the types that it can choose.
Effects of one kind are interchangeable.
*%
kind_of(Outlet, Effect, (Operation, Set)) :-
    covers(Effect, Outlet, Change), operation(Change, Operation, _), Effect = (Source, Ability), not open_board(_),
    Set = #sum { Bit : covers(Effect, Outlet, Each), operation(Each, Operation, Types),
                       includes(effect(Source, Ability), Types, Type), mana_type(Type, Bit, _) }, Set > 0.
kind_of((Object, Way, Precision), Effect, (Multiplier, 0)) :-
    covers(Effect, (Object, Way, Precision), multiply(Factor)), multiplier(Factor, Precision, Multiplier),
    not open_board(_).

%*! next_kind(Kind, Lower)
Lower is the next kind of effect below Kind. The chain runs from #sup to #inf.
*%
next_kind(Kind, Lower) :- kind(Kind), Lower = #max { Other : kind(Other), Other < Kind }.

%*! kind(Kind)
Some effect is of Kind, or it is #sup.
*%
kind(Kind; #sup) :- kind_of(_, _, Kind), not open_board(_).

%*! listed(Outlet, Kind, Profile)
Profile lists the effects on Outlet from Kind upwards.
*%
listed(Outlet, #sup, end) :- kind_of(Outlet, _, _), not open_board(_).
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

%*! few_wakings(Profile)
Most of the effects of Profile are setters, of which the search places few.
*%
few_wakings(Profile) :-
    spans(Profile, All, _, Setters), limit(event_search, Limit), All / Setters <= Limit / 100, All / 25 <= Limit.

%*! oversized(Profile)
The search of Profile would pass a limit. Without a recolor, setters add nothing to its size.
*%
oversized(Profile) :- limit(event_search, _), listed(_, #inf, Profile), not weighed(Profile, end, _).
oversized(Profile) :- spans(Profile, All, _, Setters), limit(event_search, Limit), All / Setters > Limit.
oversized(Profile) :-
    digit(Profile, (recolor(_), _), _, _), spans(Profile, All, _, _), limit(event_search, Limit), All > Limit,
    not open_board(_), not few_wakings(Profile).
oversized(Profile) :-
    exact(Job), profile(Job, Profile), limit(effects_on_event, Most),
    #sum { Base - 1, Kind : digit(Profile, Kind, _, Base) } > Most.
% After an effect that resets the amount, exact states differ by the multipliers used since. Those have the top digits.
oversized(Profile) :-
    exact(Job), profile(Job, Profile), digit(Profile, ((set_one; one_from(_)), _), _, _),
    digit(Profile, (multiply(_, _), _), Weight, _), spans(Profile, All, _, Setters),
    limit(event_search, Limit), All / Setters > Limit / (All / Weight).
