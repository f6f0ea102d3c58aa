% Where the search of search/ordering.lp passes a limit, or rests on a contested reading.

#program now.

%*! finds_nothing(Profile, Bag)
On the way from Bag, an unused effect of Profile that looks for some types may find none of them.
*%
finds_nothing(Profile, Bag) :-
    digit(Profile, (recolor(Sought), Set), Weight, Base), has_none(State, Sought), searched(Profile, Bag, State, Left),
    Left / Weight \ Base > 0, not absent((recolor(Sought), Set)).

job_caveat(Job, exceeds(effects_on_event)) :-
    profile(Job, Profile), oversized(Profile), event(Job, Bag), Bag != (0,0,0,0,0,0).
job_caveat(Job, reading(idle_effects)) :-
    profile(Job, Profile), event(Job, Bag), finds_nothing(Profile, (Bag; pooled)).
