% What the bridge reads of the rules in rules/106.6-payment-spending.lp.

#show suits/2.

#program late.

#show x_types/2.
% CR 601.2f: reductions are taken from X first, so this much generic mana is free of that rule.
#show beside_x(Purchase, Generic) :
    x_types(Purchase, _), way(Purchase, Way), Generic = #sum { N * Times,
        Origin : owes(Purchase, Way, Origin, generic(N), Times) }.
#show denied/2.
#show spending_doubt/3.
#show purchase_doubt/2.
#show aids/3.
#show aid_doubt/3.
#show aid_doubt(Purchase, life(Player, Number), unmodelled(Source, Ability, life)) :
    may_lock_life(Ability), life_rule(Player, Source, Ability), aids(Purchase, _, life(Player, Number)).
#show aid_doubt(Purchase, exhume(Object), Cause) : burial_doubt(Object, Cause), aids(Purchase, _, exhume(Object)).
#show not_for_generic((Source, Ability)) : spend_never(Ability, generic_costs), origin(_, Source, Ability).
% CR 107.4h
#show snowy((Source, Ability)) : wants_snow(_, Player), origin(Player, Source, Ability), has(Source, supertype(snow)).
% CR 609.4b
#show also_suits(Purchase, Type, Other) :
    spend_as(Ability, Use, From, To), applies(_, Ability, Use, Purchase), sink(Purchase, _, _),
    among_types(From, Type), among_types(To, Other).
#show unsuited(Purchase, Type, Type) :
    spend_only_as(Ability, Use, From), applies(_, Ability, Use, Purchase), sink(Purchase, _, _),
    among_types(From, Type).
#show unsuited(spell(Spell), Type, Need) : paid_without_mana(Ability), works(now, Spell, Ability), suits(Type, Need).
% CR 101.2
#show banned(Purchase, life(Player, Number)) :
    forbids_paying(Ability, Use, life), applies(_, Ability, Use, Purchase), buyer(Purchase, _, Player),
    in_play(life(Player, Number)).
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
