% Where mana can end up, over every order of its replacement effects. This gives the same yields/2 as
% rules/616.1-every-order.lp, without going through every order, and a test compares the two.
%
% The search is keyed by a Profile of effects (search/replacement-profiles.lp) and a Bag. The effects not yet used are
% one number, Left, with a digit for each kind: the kinds set_one have the lowest digits, and the kinds set_type the
% next. Those two are the setters.
%
% A setter always applies, and erases the type that came before. So in any complete sequence, a setter that is not
% the last, not the last set_one, and does not wake an idle recolor can be moved to just before one of the first two
% without changing the result. The search therefore places only those three sorts, and uses up the others with them.

#program now.

%*! searched(Profile, Bag, State, Left)
Some order of effects takes Bag to State, with Left unused.
*%
% CR 614.7
searched(Profile, Bag, mana(Bag, 1, (0,0,0,0)), All - 1) :-
    event(Job, Bag), Bag != (0,0,0,0,0,0), profile(Job, Profile), weighed(Profile, end, All), not oversized(Profile),
    not pooled(Profile).
% CR 614.5, 616.1: any unused effect that applies may go next, once.
searched(Profile, Bag, After, Left - Weight) :-
    searched(Profile, Bag, State, Left), move(Profile, State, Weight, Base, After), Left / Weight \ Base > 0,
    spans(Profile, _, Ones, _), Left \ Ones = 0.
% While a set_one is still to come, the exact amount will be lost, and so is not kept.
searched(Profile, Bag, mana(After, Size, (0,0,0,0)), Left - Weight) :-
    searched(Profile, Bag, State, Left), spans(Profile, _, Ones, _), Left \ Ones > 0, operation(_, set_one, _),
    move(Profile, State, Weight, Base, mana(After, Size, _)), Left / Weight \ Base > 0.
% The last setter.
searched(Profile, Bag, After, Left - Left \ Setters) :-
    searched(Profile, Bag, State, Left), spans(Profile, _, Ones, Setters), Left \ Ones = 0, Left \ Setters > 0,
    setting(Profile, State, set_type, Weight, Base, After), Left / Weight \ Base > 0.
% The last set_one, which may be the last setter as well.
searched(Profile, Bag, After, Left - Left \ (Ones; Setters)) :-
    searched(Profile, Bag, State, Left), spans(Profile, _, Ones, Setters), Left \ Ones > 0,
    setting(Profile, State, set_one, Weight, Base, After), Left / Weight \ Base > 0.
% CR 616.2: a setter, then the recolor that it wakes.
searched(Profile, Bag, After, Left - Weight - Woken) :-
    searched(Profile, Bag, State, Left), waking(Profile, State, Weight, Base, Woken, WokenBase, Spare, After),
    Left / Woken \ WokenBase > 0, Left / Weight \ Base > 0, Spare = (Copies, Place), Left / Place \ Copies < 2.

%*! met(Profile, State)
The effects of Profile may meet State.
*%
met(Profile, State) :- searched(Profile, _, State, _).
met(Profile, After) :- idle((recolor(_), _), State), setting(Profile, State, _, _, _, After).
tries(Kind, State) :- met(Profile, State), digit(Profile, Kind, _, _), not absent(Kind).

%*! move(Profile, State, Weight, Base, After)
An effect that is no setter, with this digit, takes State to After.
*%
move(Profile, State, Weight, Base, After) :-
    met(Profile, State), spans(Profile, _, _, Setters), digit(Profile, Kind, Weight, Base), Weight >= Setters,
    step(Kind, State, After).

%*! setting(Profile, State, Operation, Weight, Base, After)
A setter with this digit takes State to After.
*%
setting(Profile, State, Operation, Weight, Base, After) :-
    met(Profile, State), spans(Profile, _, _, Setters), digit(Profile, (Operation, Set), Weight, Base),
    Weight < Setters,
    step((Operation, Set), State, After).

%*! waking(Profile, State, Weight, Base, Woken, WokenBase, Spare, After)
A setter, then a recolor that was idle in State, take it to After. It is not needed while two of Spare are unused.
*%
waking(Profile, State, Weight, Base, Woken, WokenBase, Spare, After) :-
    digit(Profile, (recolor(Sought), Set), Woken, WokenBase), idle((recolor(Sought), Set), State),
    setting(Profile, State, Operation, Weight, Base, Between), step((recolor(Sought), Set), Between, After),
    Spare = #max { (1, 1); (Copies, Place) :
        Operation = set_type, Sought = (1,1,1,1,1,0), commonest(Profile, (Copies, Place)), Place != Weight }.

%*! commonest(Profile, Digit)
Digit, a base and a weight, is that of the commonest set_type to one colour which no recolor singles out. One such
setter wakes a recolor of any colour as well as another set_type does, and a second stays in hand to go last.
*%
commonest(Profile, Digit) :-
    digit(Profile, (recolor(_), _), _, _),
    Digit = #max { (1, 1); (Base, Weight) :
        digit(Profile, (set_type, Set), Weight, Base), mana_type(Type, Set, Bag), Type != c,
        not digit(Profile, (recolor(Bag), _), _, _) }.

%*! winding_down(Profile, Bag, State, Left)
As searched/4 once no setter is left, with effects that are idle in State struck from Left, highest digit first.
*%
% CR 616.1f
winding_down(Profile, Bag, State, Left) :-
    searched(Profile, Bag, State, Left), spans(Profile, _, _, Setters), Left \ Setters = 0.
winding_down(Profile, Bag, State, Left \ Weight) :-
    winding_down(Profile, Bag, State, Left), digit(Profile, Kind, Weight, Base), Weight <= Left < Weight * Base,
    idle(Kind, State).

% CR 616.1f
yields(Job, State) :- event(Job, Bag), profile(Job, Profile), winding_down(Profile, Bag, State, 0).
yields_from(Job, Bag, Mana) :- event(Job, Bag), profile(Job, Profile), winding_down(Profile, Bag, Mana, 0).
