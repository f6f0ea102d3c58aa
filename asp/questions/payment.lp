% What the bridge reads of the rules in rules/601.2g-payment.lp.

#program late.

#show source(Player, Object, Ability, Price) :
    usable(Player, Object, Ability), total_cost(activation(Object, Ability), _, Price).
#show source_doubt/5.
#show single/2.
#show piecemeal/4.
#show ban(Subject, life, Source) : locks_life(Source, Player), payer(Player, Subject).
#show set_aside(Player, Object, Way) :
    prepares(Ability, Way), carries(Object, Ability, _), permanent(Object), controller(Object, Player),
    may_owe_mana(Player), not payer(Player, Object).
#show unspent(Object) : source(_, Object, Ability), limited(Object, Ability), not spent(Object, _).
#show set_aside(Player, Object, Why) : at_hand(Player, Object, Ability), untimely(Ability, Why).
#show set_aside(Player, Object, Why) :
    source(Player, Object, Ability), barred(activation(Object, Ability), Why), Why != not_theirs.
% CR 119.3, 120.3a
#show life_change(Object, Ability, Position, Number) :
    rider(Object, Ability, Position, gain(Amount)), value(late, Object, Amount, Number).
#show life_change(Object, Ability, Position, -Number) :
    rider(Object, Ability, Position, (lose(Amount); damage(Amount))), value(late, Object, Amount, Number).
#show life_unsure(Player, unmodelled(Source, Ability, life)) :
    life_rule(Player, Source, Ability), not surely_lapsed(Source, Ability).
