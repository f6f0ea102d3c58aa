% What is in doubt about the rules in questions/orderings.lp.

#program now.

caveat(Object, Cause) :- ordered(Object, Job), job_caveat(Job, Cause).
