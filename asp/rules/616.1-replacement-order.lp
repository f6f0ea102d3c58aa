% Mana under several replacement effects: it is an event for rules/616-order.lp (CR 106.12b, 616.1).
% Unless pruning is switched off, search/ordering.lp finds the same results without going through every order.

#program now.

%*! acts_as(Outlet, Effect, Kind)
Effect meets the mana of Outlet as an effect of Kind. One that has no type to offer does nothing.
*%
% CR 106.5
acts_as(Outlet, (Source, Ability), (Operation, ((Source, Ability), Outlet))) :-
    covers((Source, Ability), Outlet, Change), operation(Change, Operation, Types),
    includes(effect(Source, Ability), Types, _).
acts_as((Object, Way, Precision), Effect, (Multiplier, (Effect, (Object, Way, Precision)))) :-
    covers(Effect, (Object, Way, Precision), multiply(Factor)), multiplier(Factor, Precision, Multiplier).

% CR 614.7: with no mana, there is no event to replace.
begins(Outlet, Mana) :-
    unpruned(mana), event(Job, Bag), not no_mana(Bag), as_mana(Bag, Mana), outlet(Job, Outlet).
modifies(Outlet, Effect) :- unpruned(mana), acts_as(Outlet, Effect, _).

%*! tries(Kind, Mana)
A rule needs to know what an effect of Kind does to Mana.
*%
tries(Kind, Mana) :- unpruned(mana), confronts(Outlet, Effect, Mana), acts_as(Outlet, Effect, Kind).
turns(Outlet, Effect, Before, After) :- unpruned(mana), acts_as(Outlet, Effect, Kind), step(Kind, Before, After).
passes(Outlet, Effect, Mana) :- unpruned(mana), acts_as(Outlet, Effect, Kind), idle(Kind, Mana).

%*! yields(Job, Mana)
After its replacement effects, in some order and with some choices, Job can add Mana.
*%
% CR 616.1
yields(Job, End) :- unpruned(mana), event(Job, Bag), as_mana(Bag, Start), outlet(Job, Outlet), ends(Outlet, Start, End).
% Mana that meets no effect, and so has no profile of effects, stays as it is.
yields(Job, Mana) :- event(Job, Bag), as_mana(Bag, Mana), not profile(Job, _).
% CR 106.5
yields(Job, Mana) :- event(Job, Bag), no_mana(Bag), as_mana(Bag, Mana), exact(Job).
