% Doubt about power and toughness. See doubt/characteristics.lp.

#program now.

%*! power_doubt(Object, Cause)
Cause leaves Object's power and toughness open.
*%
power_doubt(Object, Cause) :- doubt(Object, card_types, Cause).
power_doubt(Object, missing(Object, copy_of)) :- uncopied(Object).
power_doubt(Object, unmodelled(Source, Ability, power)) :-
    power_suspect(Source, Ability, Selection), may_select(now, Source, Selection, Object).
power_doubt(Object, Cause) :-
    shaky_power(Source, Ability, Cause), changes_power(Ability, Selection, _),
    may_select(now, Source, Selection, Object).
power_doubt(Object, Cause) :-
    shaping_term(Source, Ability, _), changes_power(Ability, Selection, _),
    unsure_of(now, Source, Selection, Object, Cause).

%*! shaky_power(Source, Ability, Cause)
Cause leaves it open whether this effect applies in layer 7, or by how much.
*%
shaky_power(Source, Ability, Cause) :- shaping_term(Source, Ability, _), doubt(Source, abilities, Cause).
shaky_power(Source, Ability, Cause) :-
    shaping_term(Source, Ability, Term), not changes_power(Ability, Term, _), unsure(now, Source, Term, Cause).
shaky_power(Source, Ability, unmodelled(Source, Ability, power)) :- shaping_term(Source, Ability, _), premature(Source).
shaky_power(Source, Ability, unmodelled(Source, Ability, power)) :-
    shaping_term(Source, Ability, own(Amount)), own_amount(Object, Amount), premature(Object).

% CR 608.2h: a size is read once the {T} of the cost is paid, and the board shows it as it is before. A payment
% goes on to the board on which its sources are tapped, but a question about the ability itself does not.
job_caveat(actual(Object, Ability), unmodelled(Source, Effect, power)) :-
    job(actual(Object, Ability), Object, Ability), cost(Ability, tap), not tapped(Object), uses_stat(now, Object, Stat),
    changes_power(Effect, _, (modify(Stat, _); set_to(Stat, _))), works(_, Source, Effect),
    asks(_, Source, _, tapped), asked(Object, _), board(Source, Board), board(Object, Board).

#program power_demand.

%*! power_suspect(Source, Ability, Selection)
Text of Source that is not modelled may touch the power or toughness of Selection.
*%
power_suspect(Source, Ability, Selection) :-
    works(before_power, Source, Ability), unmodelled(Ability, power, Selection).
power_suspect(Source, Ability, itself) :- has(Source, ability(Ability, printed)), unmodelled(Ability, power, itself).
wanted(now, Source, Selection) :- power_suspect(Source, _, Selection).
wanted(now, Source, Term) :- shaping_term(Source, _, Term).
