% What the bridge reads of the rules in rules/119-life.lp.

#program late.

#show life_after/3.
#show life_doubt/2.
#show hindrance(Object, Reason) : quoted(Purchase, Object), unready(Purchase, Reason).
