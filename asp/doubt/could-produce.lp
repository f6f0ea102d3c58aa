% Doubt about what a permanent could produce, and the contested readings that it rests on.

#program now.

%*! potential_caveat(Object, Cause)
What Object could produce is subject to Cause.
*%
potential_caveat(Object, Cause) :- job_caveat(potential(Object, _), Cause).
potential_caveat(Object, Cause) :- examined(Object), doubt(Object, abilities, Cause).
potential_caveat(Object, reading(non_mana_abilities)) :-
    examined(Object), carries(Object, Ability, _), contested_ability(Ability).
potential_caveat(Object, reading(unpaid_costs)) :-
    examined(Object), carries(Object, Ability, _), reads_payment(Ability).

%*! contested_ability(Ability)
Ability adds mana but is no mana ability.
*%
contested_ability(Ability) :- uses_stack(Ability), adds(Ability, _).
contested_ability(Ability) :- triggered(Ability), adds(Ability, _), not mana_ability(Ability).

job_caveat(Job, Cause) :- reads(Job, _, Other), potential_caveat(Other, Cause).
% A part that may add nothing cannot be joined to another inside the fixed point.
job_caveat(Job, unmodelled(Object, Ability, own_mana)) :-
    consults(Job, _, _, _), instruction(Job, _, together(_, _)), job(Job, Object, Ability).

caveat(Object, Cause) :- asked(Object, could_produce), potential_caveat(Object, Cause).
