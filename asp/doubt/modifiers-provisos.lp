% What is in doubt about the rules in phrases/modifiers-provisos.lp.

#program late.

%*! may_meet(Purchase, Source, Proviso)
Purchase meets Proviso, or may.
*%
may_meet(Purchase, Source, Proviso) :- meets(Purchase, Source, Proviso).
may_meet(Purchase, Source, Proviso) :- unsure_proviso(Purchase, Source, Proviso, _).

%*! unsure_proviso(Purchase, Source, Proviso, Cause)
Cause leaves it open whether Purchase meets Proviso.
*%
unsure_proviso(Purchase, Source, Proviso, Cause) :-
    judged(Purchase, Source, Proviso, Viewer, Condition), unsure(late, Viewer, Condition, Cause).
unsure_proviso(Purchase, Source, jointly(First, Second), Cause) :-
    requires(Purchase, Source, jointly(First, Second)), (One, Other) = (First, Second; Second, First),
    unsure_proviso(Purchase, Source, One, Cause), may_meet(Purchase, Source, Other).
unsure_proviso(Purchase, Source, whichever(First, Second), Cause) :-
    requires(Purchase, Source, whichever(First, Second)), unsure_proviso(Purchase, Source, (First; Second), Cause).
unsure_proviso(Purchase, Source, aims_at(Selection), Cause) :-
    requires(Purchase, Source, aims_at(Selection)), aimed(Purchase, Object), target(Object, Target),
    unsure_of(late, Source, Selection, Target, Cause).
unsure_proviso(Purchase, Source, aims_at(Selection), missing(Object, targets)) :-
    requires(Purchase, Source, aims_at(Selection)), open_aim(Purchase, Object, objects(Reach)),
    may_select(late, Source, Selection, Target), may_select(late, Object, Reach, Target), Target != Object.
% A board holds no other spell until the question names one as a target.
unsure_proviso(Purchase, Source, aims_at(among(stack, Filter)), missing(Object, targets)) :-
    requires(Purchase, Source, aims_at(among(stack, Filter))), open_aim(Purchase, Object, objects(among(stack, _))).
unsure_proviso(Purchase, Source, aims_at_player(Who), missing(Object, targets)) :-
    requires(Purchase, Source, aims_at_player(Who)), open_aim(Purchase, Object, players).

%*! targets_matter(Purchase)
Some effect asks about the targets of Purchase.
*%
targets_matter(Purchase) :- requires(Purchase, _, aims_at(_)).
targets_matter(Purchase) :- requires(Purchase, _, aims_at_player(_)).
targets_matter(Purchase) :- concerns(Purchase, (_, Ability, _, _), _, _), counts_targets(Ability).

%*! open_aim(Purchase, Object, Aim)
The question leaves out the targets of Purchase, which may be objects(Selection) or players.
*%
% CR 115.1a, 115.1b, 702.96b
open_aim(spell(Object), Object, Aim) :-
    targets_matter(spell(Object)), not targets_known(Object), not cast_as(Object, untargeted),
    shows(Object, Card), may_aim((Card, _), Aim).
open_aim(spell(Object), Object, objects(Hosts)) :-
    targets_matter(spell(Object)), not targets_known(Object), shows(Object, Card), enchants((Card, _), Hosts).
open_aim(spell(Object), Object, objects(among(battlefield, is(type(creature))))) :-
    targets_matter(spell(Object)), not targets_known(Object), cast_as(Object, aura).
open_aim(spell(Object), Object, players) :-
    targets_matter(spell(Object)), not targets_known(Object), has(Object, subtype(enchantment, aura)),
    shows(Object, Card), not enchants((Card, _), _).
open_aim(spell(Object), Object, objects(among(battlefield, anything))) :-
    targets_matter(spell(Object)), not targets_known(Object), elected(Object, _, (mutate; awaken)).
open_aim(activation(Object, Ability), Object, (players; objects(among(battlefield, anything)))) :-
    targets_matter(activation(Object, Ability)), targets(Ability), not targets_known(Object).

assumed(Object, history(Name)) :-
    holds(late, Object, presuming(_)), asked(Object, Question), (Question, Name) = (cast, mana; activate, activation).
assumed(Object, history(mana)) :-
    governed(spell(Object), (Source, _, _, _), _, _), holds(late, Source, presuming(_)), asked(Object, cast).
