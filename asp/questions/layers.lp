% What the bridge reads of the rules in rules/613-layers.lp.

#program order(step).

#show went_first/3.
