% What an activation yields and sets off, for the questions that tap or pay.

#program now.

#show yielded(Object, Ability, State) : activating(Object, Ability), yields(actual(Object, Ability), State).
#show yielded_for(Object, Ability, Choice, State) :
    bought_with(Object, Ability, Choice, Bag), yields_from(actual(Object, Ability), Bag, State).
#show set_off(Object, Ability, State, Trigger, Times) :
    sets_off(Object, Ability, State, Trigger), resolutions(Object, Trigger, Times).
#show bonus/3.
#show open_bonus(Object, Trigger) : open_trigger(Object, _, Trigger, _).

#program late.

% CR 603.3, 605.4a: only a mana ability resolves in the middle of a payment.
#show stings((Source, Ability), Number, 0) :
    lurks(Source, Ability), tap_damage(Ability, Number), mana_ability(Ability), not unmoved(Source, losing).
#show stings((Source, Ability), 0, Number) :
    lurks(Source, Ability), tap_damage(Ability, Number), not mana_ability(Ability), not unmoved(Source, losing).
