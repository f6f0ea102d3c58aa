% Where the results of rules/616.1-every-order.lp rest on a contested reading.

#program now.

job_caveat(Job, reading(idle_effects)) :-
    outlet(Job, Outlet), event(Job, Bag), as_mana(Bag, Start), reached(Outlet, Start, Used, Mana),
    acts_as(Outlet, Effect, (recolor(Sought), _)), has_none(Mana, Sought), one_more(Used, Effect, _).
