% Doubt about the types of mana that an instruction can choose from.

#program now.

%*! types_caveat(Job, Cause)
Cause leaves a set of types of Job open.
*%
types_caveat(Job, missing(Object, chosen(color))) :-
    names_types(Job, Object, chosen_color), not chosen(Object, color, _), not any_own_color(Job, Object),
    not unlinked(Job).
types_caveat(Job, missing(Object, chosen(colors))) :-
    names_types(Job, Object, two_chosen_colors), not any_choice(Object, any), not unlinked(Job),
    #count { Type : chosen(Object, color, Type), color(Type) } = 1.
types_caveat(Job, missing(Object, commanders)) :-
    names_types(Job, Object, commander_identity), controller(Object, Player), not commanders_known(Player).
types_caveat(Job, Cause) :-
    names_types(Job, Object, colors_of(Selection)), selects(now, Object, Selection, Other), doubt(Other, colors, Cause).
job_caveat(Job, Cause) :- types_caveat(Job, Cause).
