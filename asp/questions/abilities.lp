% What the bridge reads of the rules in rules/113-abilities.lp.

#program now.

#show caveat/2.
#show assumed/2.
