% What the bridge reads of the rules in rules/106.7-could-produce.lp.

#program now.

#show could_produce(Object, Type) : could_produce(Object, Type), asked(Object, could_produce).
