% What is in doubt about the rules in questions/tap.lp.

#program now.

caveat(Object, reading(Name)) :- tap_covers(Object, Ability), job_caveat(actual(Object, Ability), reading(Name)).
