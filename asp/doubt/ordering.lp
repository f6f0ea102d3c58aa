% What is in doubt about the rules in search/ordering.lp.

#program now.

job_caveat(Job, exceeds(effects_on_event)) :-
    profile(Job, Profile), oversized(Profile), event(Job, Bag), Bag != (0,0,0,0,0,0).
job_caveat(Job, reading(idle_effects)) :-
    profile(Job, Profile), event(Job, Bag), reached(Profile, Bag, State, Left),
    digit(Profile, (recolor(Sought), Set), Weight, Base), moves((recolor(Sought), Set), State, _, 0),
    Left / Weight \ Base > 0.
