% The question could_produce.

#program now.

#show could_produce(Object, Type) : could_produce(Object, Type), asked(Object, could_produce).
