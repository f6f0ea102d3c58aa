% Which abilities are mana abilities (CR 605.1).

%*! may_add_mana(Ability)
Ability could add mana when it resolves, in words that are modelled or not.
*%
may_add_mana(Ability) :- adds(Ability, _).
may_add_mana(Ability) :- unmodelled(Ability, own_mana, _).

%*! mana_ability(Ability)
Ability is a mana ability.
*%
% CR 605.1a
mana_ability(Ability) :- activated(Ability), may_add_mana(Ability), not uses_stack(Ability).
% CR 605.1b, 605.5a
mana_ability(Ability) :- tap_trigger(Ability, _, _, _), may_add_mana(Ability), not targets(Ability).

%*! uses_stack(Ability)
Ability is no mana ability even if it adds mana.
*%
% CR 605.1a
uses_stack(Ability) :- targets(Ability).
uses_stack(Ability) :- cost(Ability, loyalty(_)).
uses_stack(Ability) :- moves_library_card(Ability), not reading(library_abilities, mana).
