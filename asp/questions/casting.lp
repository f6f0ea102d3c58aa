% What the bridge reads of the rules in the topic casting.

#program late.

#show mana_value(Spell, Number) : asked(Spell, cast), stat(late, Spell, mana_value, Number).
#show open_quote(Spell, Way, Times, Price) : open_cost(spell(Spell), Way, Price), x_symbols(spell(Spell), Times).
#show least_quote(Spell, Number) : least_total(spell(Spell), Number).
#show unused_cost(Spell, Name) : own_cost(Spell, _, alternative(Name)), not replaced(Spell),
    not elected(Spell, _, Name).
#show own_cost(Spell, Role) : own_cost(Spell, _, Role), misfit(Spell, _).
#show weighs_x(Spell, Bound) :
    status(Spell, with_x), judged(spell(Spell), _, _, Viewer, compare(total(mana_value, _), _, Amount)),
    value(late, Viewer, Amount, Bound).
#show weighs_x(Spell, Bound) :
    status(Spell, with_x), tests(late, _, stat(mana_value, _, Bound), Spell).
