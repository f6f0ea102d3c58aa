% What an activation yields, and what its mana sets off (CR 106.12a, 605.1b, 605.4a).
%
% A Trigger is (Source, Ability). It sees the mana after replacement effects. Its own mana is a job of its own, which
% no effect on tapping for mana can reach.

#program now.

%*! activating(Object, Ability)
Some rule needs all that activating this ability of Object gives. It must say so without consulting the view now.
*%
#defined activating/2.
% The job actual(Object, Ability) is that ability resolving, with its true amounts.
job(actual(Object, Ability), Object, Ability) :- activating(Object, Ability), may_add_mana(Ability).

%*! lurks(Source, Ability)
This ability of Source triggers on mana. The types that it waits for are worked out as sought(Source, Ability).
*%
lurks(Source, Ability) :- works(now, Source, Ability), tap_trigger(Ability, _, _, _).
% So the solver must work out whether it is in force, which permanents it speaks of, and which types it waits for.
checked(Source, Ability) :- lurks(Source, Ability).
wanted(now, Source, Selection) :- lurks(Source, Ability), tap_trigger(Ability, Selection, _, _).
names_types(sought(Source, Ability), Source, Types) :- lurks(Source, Ability), tap_trigger(Ability, _, _, Types).

% CR 605.4a: a trigger that reads the event has one job for each type that may have been produced.
job(added(Source, Ability, any), Source, Ability) :-
    lurks(Source, Ability), mana_ability(Ability), not reads_event(Ability).
job(added(Source, Ability, Type), Source, Ability) :-
    lurks(Source, Ability), mana_ability(Ability), reads_event(Ability), mana_type(Type, _, _).
% Its true amount matters, and to it "the type that was produced" means Type.
exact(added(Source, Ability, Type)) :- job(added(Source, Ability, Type), _, _).
includes(added(Source, Ability, Type), produced, Type) :- names_types(added(Source, Ability, Type), _, produced).

%*! in_reach(Object, Ability, Trigger, Selection)
Trigger waits for mana that is made in the way of this ability of Object, if Object is in Selection.
*%
% CR 106.12a
in_reach(Object, Ability, (Source, Waiting), Selection) :-
    lurks(Source, Waiting), tap_trigger(Waiting, Selection, tapped_for_mana, _),
    may_select(now, Source, Selection, Object), activating(Object, Ability), taps_for_mana(Ability).
% A trigger that does not speak of tapping waits for any activation that adds mana.
in_reach(Object, Ability, (Source, Waiting), Selection) :-
    lurks(Source, Waiting), tap_trigger(Waiting, Selection, always, _), may_select(now, Source, Selection, Object),
    activating(Object, Ability).

%*! produces(Object, Ability, Mana, Type)
This ability of Object can yield Mana, which holds mana of Type.
*%
produces(Object, Ability, Mana, Type) :-
    in_reach(Object, Ability, _, _), yields(actual(Object, Ability), Mana), has_type(Mana, Type).

%*! gone_first(Object, Ability, Source)
Source is Object, and the cost of this ability sacrifices it before any mana is added.
*%
% CR 602.2b, 603.10
gone_first(Object, Ability, Object) :- in_reach(Object, Ability, (Object, _), _), cost(Ability, sacrifice(itself, _)).

%*! sets_off(Object, Ability, Mana, Trigger)
When this ability of Object yields Mana, Trigger triggers. With no mana, nothing does.
*%
% CR 106.12a, 603.4
sets_off(Object, Ability, Mana, (Source, Waiting)) :-
    in_reach(Object, Ability, (Source, Waiting), Selection), selects(now, Source, Selection, Object),
    in_force(Source, Waiting), not gone_first(Object, Ability, Source),
    tap_trigger(Waiting, _, _, Types), includes(sought(Source, Waiting), Types, Type),
    produces(Object, Ability, Mana, Type).

%*! bonus(Trigger, Mana, Extra)
Set off by Mana, the triggered mana ability Trigger can add Extra.
*%
% CR 605.4a
bonus((Source, Waiting), Mana, Extra) :-
    sets_off(_, _, Mana, (Source, Waiting)), yields(added(Source, Waiting, any), Extra).
% One that reads the event adds by any one type that was produced.
bonus((Source, Waiting), Mana, Extra) :-
    sets_off(Object, Ability, Mana, (Source, Waiting)), produces(Object, Ability, Mana, Type),
    yields(added(Source, Waiting, Type), Extra).
