% What is in doubt about the rules in phrases/amounts-placed.lp.

#program now.

unsure(now, Object, placed(Kind), unmodelled(Source, Ability, counters)) :-
    wanted(now, Object, placed(Kind)), counter_changer(Source, Ability, Selection),
    may_select(now, Source, Selection, Object), not plain_changer(Source, Ability, Selection, Object).

%*! plain_changer(Source, Ability, Selection, Object)
Nothing is in doubt about what this ability of Source does to counters that are put on Object.
*%
plain_changer(Source, Ability, Selection, Object) :-
    counter_changer(Source, Ability, Selection), alters_counters(Ability, Selection, _, _),
    selects(now, Source, Selection, Object), not proviso(Ability, _), not doubt(Source, abilities, _),
    not unsure_of(now, Source, Selection, Object, _).
