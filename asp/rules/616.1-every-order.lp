% Mana under its replacement effects is an event for rules/616-order.lp (CR 106.12b, 616.1).
% search/ordering.lp finds the same results without going through every order, and is loaded in place of this file
% unless pruning is switched off.

#program now.

% CR 614.7: with no mana, there is no event to replace.
begins(Outlet, Mana) :- event(Job, Bag), not no_mana(Bag), as_mana(Bag, Mana), outlet(Job, Outlet).
modifies(Outlet, Effect) :- acts_as(Outlet, Effect, _).

% What an effect does to mana, and when it does not apply, is in rules/614.6-replacement-steps.lp.
tries(Kind, Mana) :- confronts(Outlet, Effect, Mana), acts_as(Outlet, Effect, Kind).
turns(Outlet, Effect, Before, After) :- acts_as(Outlet, Effect, Kind), step(Kind, Before, After).
passes(Outlet, Effect, Mana) :- acts_as(Outlet, Effect, Kind), idle(Kind, Mana).

% CR 616.1
yields_from(Job, Bag, End) :- event(Job, Bag), as_mana(Bag, Start), outlet(Job, Outlet), ends(Outlet, Start, End).
yields(Job, Mana) :- yields_from(Job, _, Mana).
