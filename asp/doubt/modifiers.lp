% What is in doubt about the rules in rules/601.2f-modifiers.lp.

#program late.

%*! may_govern(Purchase, Effect, Selection, Proviso)
Effect governs Purchase, or may do so for all that is known.
*%
may_govern(Purchase, (Source, Ability, Rule, Amount), Selection, Proviso) :-
    concerns(Purchase, (Source, Ability, Rule, Amount), Selection, Proviso), buyer(Purchase, Object, _),
    may_select(late, Source, Selection, Object), may_meet(Purchase, Source, Proviso),
    not surely_lapsed(Source, Ability).

%*! effect_caveat(Purchase, Rule, Cause)
Cause leaves it open whether, or how often, Rule applies to Purchase.
*%
effect_caveat(Purchase, doubted(Aspect), unmodelled(Source, Ability, Aspect)) :-
    may_govern(Purchase, (Source, Ability, doubted(Aspect), _), _, _).
effect_caveat(Purchase, permit, unmodelled(Source, Ability, permission)) :-
    may_govern(Purchase, (Source, Ability, permit, _), Selection, _), unmodelled(Ability, permission, Selection).
effect_caveat(Purchase, Rule, Cause) :-
    may_govern(Purchase, (Source, Ability, Rule, _), _, _), standing_doubt(Source, Ability, Cause).
effect_caveat(Purchase, Rule, Cause) :-
    may_govern(Purchase, (Source, _, Rule, _), Selection, _), buyer(Purchase, Object, _),
    unsure_of(late, Source, Selection, Object, Cause).
effect_caveat(Purchase, Rule, Cause) :-
    may_govern(Purchase, (Source, _, Rule, _), _, Proviso), unsure_proviso(Purchase, Source, Proviso, Cause).
effect_caveat(Purchase, Rule, Cause) :-
    may_govern(Purchase, (Source, Ability, Rule, Amount), _, _),
    gauge(Purchase, (Source, Ability, Rule, Amount), Viewer, Term), unsure(late, Viewer, Term, Cause).
% CR 707.2: a clone may be a second copy of a creature that governs the purchase.
effect_caveat(Purchase, Rule, missing(Clone, copy_of)) :-
    uncopied(Clone), board(Clone, Board), governed(Purchase, (Source, _, _, _), Rule, _),
    located((Board, battlefield), Source), has(Source, type(creature)).

%*! purchase_caveat(Purchase, Cause)
The total cost of Purchase, or whether it is allowed, is subject to Cause.
*%
purchase_caveat(Purchase, Cause) :- effect_caveat(Purchase, Rule, Cause), Rule != as_though_hasty, Rule != permit.

assumed(Object, unspent(Source)) :-
    quoted(Purchase, Object), governed(Purchase, (Source, Ability, _, _), _, _), exhaustible(Ability),
    not spent(Source, _).
assumed(Object, presumed(Name)) :- quoted(Purchase, Object), governed(Purchase, _, presumed(Name), _).
