% The values of X where a cost or a trigger's event sets how much mana an ability adds (CR 107.3).

#program now.

%*! open_x(Job, Object, Measure)
The exact Job has an X that the question does not give, and Measure says what it can be.
*%
open_x(Job, Object, Measure) :- exact(Job), job(Job, Object, Ability), sets_x(Ability, Measure), not asked_x(Object, _).
relies(Job, Object, Amount) :- open_x(Job, Object, up_to(Amount)).
relies(Job, Object, Amount) :- open_x(Job, Object, all_there_is(Amount)).
relies(Job, Object, total(Stat, Selection)) :- open_x(Job, Object, stat_of(Stat, Selection)).

%*! x_value(Job, X)
Job's cost or trigger event can make X this.
*%
% CR 107.3a
x_value(Job, X) :- exact(Job), job(Job, Object, Ability), sets_x(Ability, _), asked_x(Object, X).
x_value(Job, 0 .. Most) :-
    open_x(Job, Object, up_to(Amount)), value(now, Object, Amount, Most), limit(open_x, Limit), Most <= Limit.
x_value(Job, X) :- open_x(Job, Object, all_there_is(Amount)), value(now, Object, Amount, X).
x_value(Job, X) :-
    open_x(Job, Object, stat_of(Stat, Selection)), selects(now, Object, Selection, Given), stat(now, Given, Stat, X).
% CR 608.2h: what was given up for the cost still sets X once it is gone.
x_value(actual(Object, Ability), X) :-
    open_x(actual(Object, Ability), Object, (stat_of(_, _); up_to(_))), earlier_x(Object, Ability, X).
% CR 106.7
x_value(potential(Object, Ability), 0 .. Most) :-
    job(potential(Object, Ability), _, _), sets_x(Ability, _), enough(Most), not reading(unpaid_costs, nothing).
x_value(potential(Object, Ability), 0 .. Most) :-
    job(potential(Object, Ability), _, _), sets_x(Ability, from_event), enough(Most).
x_value(potential(Object, Ability), 0) :- job(potential(Object, Ability), _, _), sets_x(Ability, _).
