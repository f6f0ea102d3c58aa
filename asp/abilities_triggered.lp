% Which triggered abilities are mana abilities (CR 605.1b).

% CR 605.1b, 605.5a
mana_ability(Ability) :- tap_trigger(Ability, _, _, _), may_add_mana(Ability), not targets(Ability).
