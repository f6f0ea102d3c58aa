% What the bridge reads of the rules in search/payment-support.lp.

#program late.

% CR 601.2f: the cost of what is asked about is locked in, so only the rules for paying it can still change.
#show purchase_rests_on(Object, left(Source)) :
    payer(_, Object), bends(Source, Object), Source != Object, causes(_, left(Source)).
#show hinders(Player, left(Source)) :
    payer(Player, Object), bends(Source, Object), obstructs(Source), causes(_, left(Source)).
#show hinders(Player, left(Source)) :
    change(Ability, 6, _, clear(_)), locked(_, (Source, Ability), _, Object), causes(_, left(Source)),
    controller(Object, Player), payer(Player, _).
#show hinders(Player, Change) : unsettles(Object, Change), causes(_, Change), controller(Object, Player).
#show rests_on(Object, Change) : rests_on(Object, Change), causes(_, Change).
