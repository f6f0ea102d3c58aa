% What is in doubt about the rules in rules/601.2i-purchases.lp.

#program late.

% Which of two different permissions a spell uses is not followed.
purchase_caveat(Purchase, unmodelled(Source, Ability, permission)) :-
    quoted(Purchase, _), governed(Purchase, (Source, Ability, _, _), permit, _), single_leave(Source, Ability),
    governed(Purchase, (Other, Different, _, _), permit, _), single_leave(Other, Different), Ability < Different.
