% What the bridge reads of the rules in rules/614.12-entering.lp.

#program late.

#show entering_x(Object, X) : asked(Object, enters), announced_x(Object, X).
#show mana_value(Object, Number) : asked(Object, enters), stat(late, Object, mana_value, Number).
#show counters(Object, Kind, Number) : altered(counters(Object, Kind), Number).
#show overkicked(Object, Times) : asked_additional(Object, kicker, Times), not kickable(Object, Times).
#show permanent_x/2.
#show counters_doubt/2.
#show telling_source/3.
