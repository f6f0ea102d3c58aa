% The question tap: which abilities it covers, and whether they may be activated (CR 106.12, 602).

#program now.

activation_asked(Object) :- asked(Object, tap).

%*! tap_covers(Object, Ability)
The question about Object covers Ability.
*%
tap_covers(Object, Ability) :- asked(Object, tap), meant_ability(Object, Ability).
activating(Object, Ability) :- asked(Object, tap), carries(Object, Ability, _), activated(Ability).

#program late.

priced(activation(Object, Ability)) :- tap_covers(Object, Ability).
leans_on(Object, Object) :- fragile(Player), payer(Player, Object), asked(Object, tap).

#show tap_quote(Object, Ability, (Way, Price)) :
    tap_covers(Object, Ability), total_cost(activation(Object, Ability), Way, Price),
    not barred(activation(Object, Ability), _).
#show tap_symbol(Object, Ability) : tap_covers(Object, Ability), taps_for_mana(Ability).
#show tap_doubt(Object, Ability, legal, Cause) :
    tap_covers(Object, Ability), purchase_caveat(activation(Object, Ability), Cause).
#show tap_doubt(Object, Ability, own, Cause) : tap_covers(Object, Ability), job_caveat(actual(Object, Ability), Cause).
#show tap_doubt(Object, Ability, Aspect, Cause) :
    tap_covers(Object, Ability), trigger_caveat(Object, Ability, Aspect, Cause).
#show on_tapping(Ability) : tap_trigger(Ability, _, tapped_for_mana, _).
