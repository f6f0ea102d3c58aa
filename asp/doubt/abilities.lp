% Doubt about an object's abilities, and the caveats that withhold an answer.

#program now.

%*! ability_doubt(Object, Ability, Cause)
Cause leaves it open whether Object has this checked ability, or whether it is in force.
*%
ability_doubt(Object, Ability, Cause) :- checked(Object, Ability), doubt(Object, abilities, Cause).
ability_doubt(Object, Ability, Cause) :-
    checked(Object, Ability), proviso(Ability, Condition), unsure(now, Object, Condition, Cause).

%*! assumed(Object, Default)
The answer about Object rests on a Default that the board does not state.
*%
#defined assumed/2.

%*! bereft(Object)
The question is to activate an ability of Object, which has lost all those that its card shows. The answer is then no.
*%
bereft(Object) :-
    asked(Object, activate), shows(Object, Card), activated((Card, Number)), printed((Card, Number)),
    not listed_ability(Object, _, _), not meant_ability(Object, _).

%*! caveat(Object, Cause)
The answer about Object is subject to Cause: unmodelled(Source, Ability, Aspect), missing(Source, Key),
hidden(Source), exceeds(Limit), no_such_ability(Count), which_ability(Count) or reading(Name).
All but a reading withhold the answer.
*%
caveat(Object, no_such_ability(Count)) :-
    asked_ability(Object, _), not meant_ability(Object, _), not bereft(Object),
    Count = #count { Key : listed_ability(Object, Key, _) }.
caveat(Object, which_ability(Count)) :-
    asked_ability(Object, _), Count = #count { Ability : meant_ability(Object, Ability) }, Count > 1.
caveat(Object, Cause) :- activation_asked(Object), doubt(Object, abilities, Cause).
caveat(Object, Cause) :- activation_asked(Object), ability_doubt(Object, Ability, Cause), activated(Ability).
caveat(Object, reading(library_abilities)) :-
    activation_asked(Object), in_force(Object, Ability), activated(Ability), moves_library_card(Ability),
    may_add_mana(Ability).
