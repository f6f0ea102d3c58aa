% What the bridge reads of the rules in search/payment-support.lp.

#program late.

#show watched(Resource) : tracks(_, Resource).
#show helps(Resource) : hinders(_, Change), tracks(Change, Resource).
#show rests_on(Object, Resource) : rests_on(Object, Change), tracks(Change, Resource).
#show unsettled(Object) : unsettles(Object, Change), watched(Change).
#show boon/1.
#show shifts(Resource) : hinders(_, Change), tracks(Change, Resource), not only_adds(Change).
#show pinned(Resource) : pinned(Change), tracks(Change, Resource).
