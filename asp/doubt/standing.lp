% What is in doubt about the rules in rules/611.3-standing.lp.

#program late.

%*! standing_doubt(Source, Ability, Cause)
Cause leaves it open whether Source has this consulted ability, or whether its conditions hold.
*%
standing_doubt(Source, Ability, Cause) :-
    consulted(Source, Ability), doubt(Source, abilities, Cause), Cause != missing(Source, copy_of),
    #false : only_grants(Other), Cause = unmodelled(_, Other, abilities).
standing_doubt(Source, Ability, Cause) :-
    consulted(Source, Ability), proviso(Ability, Condition), unsure(late, Source, Condition, Cause).

%*! step_doubt(Object, Ability, Cause)
Cause leaves it open whether an instruction of this ability of Object is followed.
*%
step_doubt(Object, Ability, Cause) :-
    resolving(Object, Ability), changes_life(Ability, _, _, given(Condition, _)),
    unsure(late, Object, Condition, Cause).

unsure_trait(late, Source, Place, could_produce(Type), Object, Cause) :-
    asks(late, Source, Place, could_produce(Type)), located(Place, Object), potential_caveat(Object, Cause).
