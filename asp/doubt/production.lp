% Doubt about what an ability would add.

#program now.

%*! job_caveat(Job, Cause)
What Job adds is subject to Cause.
*%
job_caveat(Job, Cause) :- relies(Job, Object, Term), unsure(now, Object, Term, Cause).
job_caveat(Job, Cause) :- job(Job, Object, Ability), ability_doubt(Object, Ability, Cause).
job_caveat(Job, unmodelled(Object, Ability, own_mana)) :-
    job(Job, Object, Ability), in_force(Object, Ability), unmodelled(Ability, own_mana, _).
job_caveat(Job, exceeds(mixed_mana)) :- instruction(Job, _, mixed(Types, _)), not mixing(Job, Types, _).
job_caveat(Job, exceeds(open_x)) :-
    open_x(Job, Object, up_to(Amount)), value(now, Object, Amount, Most), limit(open_x, Limit), Most > Limit.
job_caveat(Job, missing(Object, x)) :- open_x(Job, Object, mana_paid).
job_caveat(Job, missing(Object, x)) :- open_x(Job, Object, from_event).
job_caveat(potential(Object, Ability), reading(unpaid_costs)) :-
    job(potential(Object, Ability), _, _), sets_x(Ability, Measure), Measure != from_event.
