% What is in doubt about the rules in rules/601.2f-modifiers.lp.

#program late.

%*! may_govern(Purchase, Effect, Selection, Proviso)
Effect governs Purchase, or may do so for all that is known.
*%
may_govern(Purchase, (Source, Ability, Rule, Amount), Selection, Proviso) :-
    concerns(Purchase, (Source, Ability, Rule, Amount), Selection, Proviso), buyer(Purchase, Object, _),
    may_select(late, Source, Selection, Object), may_meet(Purchase, Source, Proviso),
    not surely_lapsed(Source, Ability).

%*! effect_doubt(Purchase, Effect, Cause)
Cause leaves it open whether, or how often, Effect applies to Purchase.
*%
effect_doubt(Purchase, (Source, Ability, doubted(Aspect), Amount), unmodelled(Source, Ability, Aspect)) :-
    may_govern(Purchase, (Source, Ability, doubted(Aspect), Amount), _, _).
effect_doubt(Purchase, (Source, Ability, permit, Amount), unmodelled(Source, Ability, permission)) :-
    may_govern(Purchase, (Source, Ability, permit, Amount), Selection, _), unmodelled(Ability, permission, Selection).
effect_doubt(Purchase, (Source, Ability, Rule, Amount), Cause) :-
    may_govern(Purchase, (Source, Ability, Rule, Amount), _, _), standing_doubt(Source, Ability, Cause).
effect_doubt(Purchase, (Source, Ability, Rule, Amount), Cause) :-
    may_govern(Purchase, (Source, Ability, Rule, Amount), Selection, _), buyer(Purchase, Object, _),
    unsure_of(late, Source, Selection, Object, Cause).
effect_doubt(Purchase, (Source, Ability, Rule, Amount), Cause) :-
    may_govern(Purchase, (Source, Ability, Rule, Amount), _, Proviso), unsure_proviso(Purchase, Source, Proviso, Cause).
effect_doubt(Purchase, Effect, Cause) :-
    may_govern(Purchase, Effect, _, _), gauge(Purchase, Effect, Viewer, Term), unsure(late, Viewer, Term, Cause).

%*! effect_caveat(Purchase, Rule, Cause)
Cause leaves it open whether, or how often, Rule applies to Purchase.
*%
effect_caveat(Purchase, Rule, Cause) :- effect_doubt(Purchase, (_, _, Rule, _), Cause).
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

%*! drawn_to(Purchase, Source, Ability, Selection)
The question lists the targets of Purchase, and this ability of Source would have one of them be in Selection.
*%
drawn_to(Purchase, Source, Ability, Selection) :-
    draws_targets(Ability, Selection), works(now, Source, Ability), controller(Source, Holder),
    opponent(Holder, Player),
    buyer(Purchase, Object, Player), quoted(Purchase, Object), aimed(Object).
wanted(late, Source, Selection) :- drawn_to(_, Source, _, Selection).

%*! aimed(Object)
The question lists a target of Object.
*%
aimed(Object) :- draws_targets(_, _), target(Object, _).
aimed(Object) :- draws_targets(_, _), target_player(Object, _).

% CR 601.2c: whether such an object could have been chosen is not worked out.
purchase_caveat(Purchase, unmodelled(Source, Ability, targeting)) :-
    drawn_to(Purchase, Source, Ability, Selection), may_select(late, Source, Selection, _), buyer(Purchase, Object, _),
    #false : target(Object, Other), selects(late, Source, Selection, Other).
