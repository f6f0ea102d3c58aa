% What is in doubt about the rules in rules/602.2b-targets.lp.

#program late.

%*! target_doubt(Object, Selection, Other, Cause)
Cause leaves it open whether the ability of Object can target Other as one of Selection.
*%
target_doubt(Object, Selection, Other, Cause) :-
    needs_targets(_, Object, Selection, _), open_target(Object, Other),
    unsure_of(late, Object, Selection, Other, Cause).

%*! target_caveat(Purchase, Cause)
Cause leaves it open whether Purchase has the targets that it needs.
*%
target_caveat(Purchase, Cause) :-
    needs_targets(Purchase, Object, Selection, Amount), value(late, Object, Amount, Number),
    target_doubt(Object, Selection, _, Cause),
    #count { Other : selects(late, Object, Selection, Other), open_target(Object, Other),
                     not target_doubt(Object, Selection, Other, _) } < Number.
target_caveat(Purchase, Cause) :-
    needs_targets(Purchase, Object, _, _), bounds_target(Object, _, _, Amount), unsure(late, Object, Amount, Cause).
target_caveat(Purchase, Cause) :-
    needs_targets(Purchase, Object, Selection, _), bounds_target(Object, (power; toughness), _, _),
    selects(late, Object, Selection, Other), power_doubt(Other, Cause).

assumed(Object, legal_target) :-
    asked(Object, activate), quoted(activation(Object, Ability), Object), presumes_target(Ability),
    not barred(activation(Object, Ability), _).

purchase_caveat(activation(Object, Ability), Cause) :-
    target_caveat(activation(Object, Ability), Cause), targets_known(Object).
assumed(Object, unlisted_target) :- short_of_targets(Purchase, Object), not barred(Purchase, _).
assumed(Object, unlisted_target) :-
    target_caveat(activation(Object, Ability), _), not targets_known(Object),
    not barred(activation(Object, Ability), _).

purchase_caveat(Purchase, unmodelled(Holder, Ability, targeting)) :- aimed_shield(Purchase, _, Holder, Ability, unread).
