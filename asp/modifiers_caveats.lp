% Causes that come to light with the costs. A #show sees only the atoms of its own part and of earlier ones.

#program late.

#show caveat(Object, Cause) : caveat(Object, Cause), asked(Object, _).
