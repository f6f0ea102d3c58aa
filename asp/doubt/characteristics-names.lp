% An effect that changes a name is not modelled, so it leaves open what a filter on names selects (CR 612.8, 707.9b).

#program now.

suspect(Source, Ability, names, Selection) :-
    once_worked(Source, Ability), unmodelled(Ability, names, Selection), name_matters.

%*! name_matters
Some object's text may ask for a name.
*%
name_matters :- chosen(_, card_name, _).
name_matters :- mentions_name(_).

%*! mentions_name(Ability)
A filter of Ability asks what something is named.
*%
#defined mentions_name/1.

#program doubt(view).

aspect(named(Name), names) :- discussed(named(Name)).
