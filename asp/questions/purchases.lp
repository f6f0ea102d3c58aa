% The question pay: what the bridge reads of rules/601.2i-purchases.lp, and what the answer rests on.

#program late.

caveat(Subject, reading(Name)) :- purchase_of(Subject, Object), caveat(Object, reading(Name)).
assumed(Subject, Default) :- purchase_of(Subject, Object), assumed(Object, Default).

#show counts_as/1.
#show uses_up_effect/1.
#show limited_purchase/3.
