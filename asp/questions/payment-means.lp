% What the bridge reads of the rules in rules/601.2h-payment-means.lp and the files beside it.

#program late.

#show owed(Object, Ability, Way, Key, Part) :
    activating(Object, Ability), due(activation(Object, Ability), Way, Key, Part).
#show means_doubt(Object, Part, exhume(Other), Cause) :
    burial_doubt(Other, Cause), way_to(Object, Part, exhume(Other), _).
#show means_doubt(Object, Part, Means, Cause) :
    burial_doubt(Other, Cause), buries(Means, Other), means_for(Object, Part, Means, _), board(Other, Board),
    minds_burials(Board).
#show means_doubt(Object, Part, life(Player, Number), unmodelled(Source, Ability, life)) :
    may_lock_life(Ability), life_rule(Player, Source, Ability), means_for(Object, Part, life(Player, Number), _).
#show demands/2.
#show means_for/4.
#show entails/3.
#show takes/3.
#show gives/3.
#show requires/2.
#show anchored/1.
#show variation/4.
#show expires/1.
#show stock/2.
#show hurts(tap(Object), (Source, Ability), Number) :
    tender(Source, Ability, Selection, Number), selects(late, Source, Selection, Object), not unmoved(Source, losing).
#show means_doubt(Object, Part, Means, Cause) :
    way_to(Object, Part, Means, Other), picks(Object, Part, _, Selection, _),
    unsure_of(late, Object, Selection, Other, Cause).
#show means_doubt(Object, Part, Means, Cause) :
    way_to(Object, Part, Means, Other), demands(Part, total(power, _)), power_doubt(Other, Cause).
% CR 608.2h: the object that is given up sets X.
#show gauges(Object, Ability, Means, (X + |X|) / 2) :
    activating(Object, Ability), sets_x(Ability, stat_of(Stat, Selection)), picks(Object, Part, _, Selection, 1),
    way_to(Object, Part, Means, Other), stat(now, Other, Stat, X).
