% The orders of timestamps that a board allows: an answer set for each way in which its objects can end up, with as few
% pairs reordered as will do.

#program now.

#project has(Object, Quality) : has(Object, Quality).
#project locked(Step, Effect, Selection, Object) : locked(Step, Effect, Selection, Object), not layer(Step, _).
#project final_stat(Object, Stat, Number) : final_stat(Object, Stat, Number).
#project doubt(Object, Aspect, Cause) : doubt(Object, Aspect, Cause).
#heuristic reordered(Source, Other) : rival_times(_, Source, Other). [1, false]
#show reordered/2.
