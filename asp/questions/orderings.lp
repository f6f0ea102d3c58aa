% The question "orderings": an ability's outcomes, and the table of steps from which its sequences are read.

#program now.

job(actual(Object, Ability), Object, Ability) :-
    activation_asked(Object), carries(Object, Ability, _), activated(Ability), may_add_mana(Ability).

%*! ordered(Object, Job)
The question about Object covers Job.
*%
ordered(Object, actual(Object, Ability)) :- asked(Object, orderings), meant_ability(Object, Ability).
caveat(Object, Cause) :- ordered(Object, Job), job_caveat(Job, Cause).

%*! tabled(Profile, State)
The table of steps covers State: some effects of Profile, used no more often than they multiply, lead to it.
*%
tabled(Profile, mana(Bag, 1, (0,0,0,0))) :-
    ordered(_, Job), profile(Job, Profile), not oversized(Profile), event(Job, Bag), Bag != (0,0,0,0,0,0).
tabled(Profile, mana(Bag, Size, (P,Q,S,T))) :-
    tabled(Profile, State), digit(Profile, Kind, _, _), step(Kind, State, mana(Bag, Size, (P,Q,S,T))),
    ceiling(Profile, (P2,Q2,S2,T2)), P <= P2, Q <= Q2, S <= S2, T <= T2.
tries(Kind, State) :- tabled(Profile, State), digit(Profile, Kind, _, _), not absent(Kind).

%*! ceiling(Profile, Powers)
All the multipliers of Profile together come to Powers.
*%
ceiling(Profile, (Twos, Threes, Fives, Sevens)) :-
    ordered(_, Job), profile(Job, Profile),
    Twos = #sum { P * (Base - 1), Weight : digit(Profile, (multiply(_, (P,_,_,_)), _), Weight, Base) },
    Threes = #sum { Q * (Base - 1), Weight : digit(Profile, (multiply(_, (_,Q,_,_)), _), Weight, Base) },
    Fives = #sum { S * (Base - 1), Weight : digit(Profile, (multiply(_, (_,_,S,_)), _), Weight, Base) },
    Sevens = #sum { T * (Base - 1), Weight : digit(Profile, (multiply(_, (_,_,_,T)), _), Weight, Base) }.

#show outcome(Object, State) : ordered(Object, Job), yields(Job, State).
#show start(Object, Job, Bag) : ordered(Object, Job), event(Job, Bag).
% CR 106.5
#show outcome(Object, mana((0,0,0,0,0,0), 1, (0,0,0,0))) : ordered(Object, Job), not event(Job, _).
#show start(Object, Job, (0,0,0,0,0,0)) : ordered(Object, Job), not event(Job, _).
#show meets(Object, Job, Effect, Kind) : ordered(Object, Job), outlet(Job, Outlet), kind_of(Outlet, Effect, Kind).
#show step(Kind, State, After) : tabled(Profile, State), digit(Profile, Kind, _, _), step(Kind, State, After).
#show ceiling(Object, Job, Powers) : ordered(Object, Job), profile(Job, Profile), ceiling(Profile, Powers).
