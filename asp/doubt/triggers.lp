% Doubt about what some mana sets off.

#program now.

unsure_of(now, Source, namesakes(Selection, Others), Object, Cause) :-
    wanted(now, Source, namesakes(Selection, Others)), lacks(now, Source, Others, Cause),
    selects(now, Source, Selection, Object).

%*! trigger_suspect(Source, Ability, Selection)
Text of Source that is not modelled may trigger on the mana of Selection.
*%
trigger_suspect(Source, Ability, Selection) :-
    works(now, Source, Ability), unmodelled(Ability, tap_triggers, Selection).
wanted(now, Source, Selection) :- trigger_suspect(Source, _, Selection).

%*! trigger_caveat(Object, Ability, Aspect, Cause)
What this ability of Object sets off is subject to Cause. Aspect is mana if that may add mana, and otherwise names.
*%
trigger_caveat(Object, Ability, mana, Cause) :-
    open_trigger(Object, Ability, (_, Waiting), Cause), mana_ability(Waiting).
trigger_caveat(Object, Ability, names, Cause) :-
    open_trigger(Object, Ability, (_, Waiting), Cause), not mana_ability(Waiting).
trigger_caveat(Object, Ability, mana, unmodelled(Source, Waiting, tap_triggers)) :-
    trigger_suspect(Source, Waiting, Selection), may_select(now, Source, Selection, Object),
    activating(Object, Ability), mana_ability(Ability), yields_mana(Object, Ability).

%*! yields_mana(Object, Ability)
This ability of Object can produce some mana.
*%
yields_mana(Object, Ability) :- activating(Object, Ability), event(actual(Object, Ability), Bag), Bag != (0,0,0,0,0,0).

%*! open_trigger(Object, Ability, Trigger, Cause)
Cause leaves it open whether this ability of Object sets off Trigger, or what Trigger then adds.
*%
open_trigger(Object, Ability, (Source, Waiting), Cause) :-
    in_reach(Object, Ability, (Source, Waiting), Selection), yields_mana(Object, Ability),
    unsure_of(now, Source, Selection, Object, Cause).
open_trigger(Object, Ability, Trigger, Cause) :-
    in_reach(Object, Ability, Trigger, _), yields_mana(Object, Ability), shaky_trigger(Trigger, Cause).

%*! shaky_trigger(Trigger, Cause)
Cause leaves open what Trigger does, whatever sets it off.
*%
shaky_trigger((Source, Waiting), Cause) :- lurks(Source, Waiting), ability_doubt(Source, Waiting, Cause).
shaky_trigger((Source, Waiting), Cause) :- job_caveat(sought(Source, Waiting), Cause).
shaky_trigger((Source, Waiting), Cause) :- job_caveat(added(Source, Waiting, _), Cause).
shaky_trigger((Source, Waiting), Cause) :-
    lurks(Source, Waiting), per_namesake(Waiting, Selection), unsure(now, Source, Selection, Cause).
shaky_trigger((Source, Waiting), Cause) :-
    lurks(Source, Waiting), repeater(Other, _, Selection), unsure_of(now, Other, Selection, Source, Cause).
shaky_trigger((Source, Waiting), Cause) :-
    lurks(Source, Waiting), repeater(Other, Ability, Selection), may_select(now, Other, Selection, Source),
    ability_doubt(Other, Ability, Cause).
