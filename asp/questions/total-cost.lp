% What the bridge reads of the rules in rules/601.2f-total-cost.lp.

#program late.

#show quote(Object, Purchase, Way, Price) : quoted(Purchase, Object), total_cost(Purchase, Way, Price).
#show quoted_part(Object, Way, Key, Part) : quoted(Purchase, Object), due(Purchase, Way, Key, Part).
#show hindrance(Object, Reason) : quoted(Purchase, Object), barred(Purchase, Reason).
#show hindrance(Object, no_ability) : bereft(Object).
#show written(Object, Origin, Symbol) : quoted(Purchase, Object), owes(Purchase, _, Origin, Symbol, _).
#show x_range(Object, Compare, Bound) :
    quoted(Purchase, Object), x_limit(Purchase, Compare, Amount), value(late, Object, Amount, Bound).
#show misfit/2.
