% What the bridge reads of the rules in rules/106.6-payment-spending.lp.

#show suits/2.

#program late.

#show generic_share/4.
#show x_need(Purchase, Need) : x_need(Purchase, Need, _).
#show denied/2.
#show spending_doubt/3.
#show purchase_doubt/2.
#show aids/3.
#show aid_doubt/3.
#show aid_doubt(Purchase, life(Player, Number), unmodelled(Source, Ability, life)) :
    may_lock_life(Ability), life_rule(Player, Source, Ability), aids(Purchase, _, life(Player, Number)).
#show aid_doubt(Purchase, exhume(Object), Cause) : burial_doubt(Object, Cause), aids(Purchase, _, exhume(Object)).
#show unfit/2.
#show also_suits/3.
#show unsuited/3.
% CR 101.2
#show banned(Purchase, life(Player, Number)) :
    forbids_paying(Ability, Use, life), applies(_, Ability, Use, Purchase), buyer(Purchase, _, Player),
    in_play(life(Player, Number)).
% CR 119.8
#show banned(Purchase, life(Player, Number)) :
    life_locked(Player), buyer(Purchase, _, Player), in_play(life(Player, Number)).
#show banned(Purchase, sacrifice(Object)) :
    forbids_paying(Ability, Use, sacrificing(Selection)), applies(Source, Ability, Use, Purchase),
    in_play(sacrifice(Object)), selects(late, Source, Selection, Object).
#show ban(Object, What, Source) :
    forbids_paying(Ability, Use, What), applies(Source, Ability, Use, Purchase), quoted(Purchase, Object).
#show ban(Spell, mana, Spell) : paid_without_mana(Ability), works(now, Spell, Ability).
#show ban(Spell, some_mana, Spell) : choosy(Spell, _, _).
#show ban(Object, some_mana, Source) :
    spend_only_as(Ability, Use, _), applies(Source, Ability, Use, Purchase), quoted(Purchase, Object).
#show ban(Object, less_mana, Source) : governed(Purchase, (Source, _, _, _), at_least, _), quoted(Purchase, Object).
#show floats(Player, Mana, Type, Number, Origin) :
    came_from(Mana, Type, Origin), counter(Mana, Type, Number), controller(Mana, Player).
#show may_assist/2.
