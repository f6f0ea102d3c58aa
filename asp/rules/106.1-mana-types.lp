% The types of mana that an instruction or a replacement effect has to choose from (CR 106.1, 106.5).

#program now.

relies(Job, Object, Selection) :- names_types(Job, Object, colors_of(Selection)).

%*! includes(Job, Types, Type)
The set Types, which does not ask what anything could produce, includes Type.
*%
includes(Job, only(Type), Type) :- names_types(Job, _, only(Type)).
includes(Job, any_color, Type) :- names_types(Job, _, any_color), color(Type).
includes(Job, any_type, Type) :- names_types(Job, _, any_type), mana_type(Type, _, _).
includes(Job, union(First, Second), Type) :-
    names_types(Job, _, union(First, Second)), includes(Job, (First; Second), Type).
includes(Job, colors_of(Selection), Type) :-
    names_types(Job, Object, colors_of(Selection)), selects(now, Object, Selection, Other), has(Other, color(Type)).
% CR 607.2d
includes(Job, chosen_color, Type) :-
    names_types(Job, Object, chosen_color), chosen(Object, color, Type), color(Type), not unlinked(Job).
includes(Job, chosen_color, Type) :- names_types(Job, Object, chosen_color), any_own_color(Job, Object), color(Type).
names_types(Job, Object, chosen_color) :- names_types(Job, Object, two_chosen_colors).
includes(Job, two_chosen_colors, Type) :- names_types(Job, _, two_chosen_colors), includes(Job, chosen_color, Type).
% CR 702.124c, 903.4
includes(Job, commander_identity, Type) :-
    names_types(Job, Object, commander_identity), controller(Object, Player),
    commander(Player, Card), card_identity(Card, Type).

%*! any_own_color(Job, Object)
The question is about every colour that Object could have chosen, and here each gives mana that nothing else reads.
*%
any_own_color(Job, Object) :-
    job(Job, Object, _), any_choice(Object, (any; color)), not chosen(Object, color, _), not unlinked(Job).

%*! unlinked(Job)
The ability of Job was taken from another card, without the ability that makes its choice.
*%
% CR 607.5a
unlinked(Job) :-
    job(Job, Object, Ability), printed(Ability), has(Object, ability(Ability, granted(_))),
    not has(Object, ability(Ability, printed)).

%*! offers(Job, Types, Type)
Job can choose Type from the set Types.
*%
offers(Job, Types, Type) :- includes(Job, Types, Type).
offers(Job, union(First, Second), Type) :-
    names_types(Job, _, union(First, Second)), offers(Job, (First; Second), Type).

%*! undefined(Job, Types)
The set Types is empty, and not for want of something that could produce mana.
*%
% CR 106.5, 607.5a, 903.4f
undefined(Job, chosen_color) :- names_types(Job, _, chosen_color), not includes(Job, chosen_color, _).
undefined(Job, commander_identity) :- names_types(Job, _, commander_identity), not includes(Job, commander_identity, _).
undefined(Job, colors_of(Selection)) :-
    names_types(Job, _, colors_of(Selection)), not includes(Job, colors_of(Selection), _).
