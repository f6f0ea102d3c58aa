% Whether an "if" or an "as long as" is true (CR 608.2h, 611.3a).

#program look(view).

needs(view, Source, compare(Left, Compare, Right), (Left; Right)) :-
    wanted(view, Source, compare(Left, Compare, Right)).
needs(view, Source, all_of(First, Second), (First; Second)) :- wanted(view, Source, all_of(First, Second)).
needs(view, Source, any_of(First, Second), (First; Second)) :- wanted(view, Source, any_of(First, Second)).

wanted_players(view, Source, Who) :- wanted(view, Source, turn_of(Who)).
wanted_players(view, Source, Who) :- wanted(view, Source, designated(_, Who)).
wanted_players(view, Source, Who) :- wanted(view, Source, undesignated(_, Who)).

%*! holds(View, Source, Condition)
The wanted Condition is true.
*%
holds(view, Source, compare(Left, Compare, Right)) :-
    wanted(view, Source, compare(Left, Compare, Right)),
    value(view, Source, Left, First), value(view, Source, Right, Second),
    accepts(Compare, Low, High), Low <= First - Second <= High.
holds(view, Source, all_of(First, Second)) :-
    wanted(view, Source, all_of(First, Second)), holds(view, Source, First), holds(view, Source, Second).
holds(view, Source, any_of(First, Second)) :-
    wanted(view, Source, any_of(First, Second)), holds(view, Source, (First; Second)).
holds(view, Source, turn_of(Who)) :-
    wanted(view, Source, turn_of(Who)), means(view, Source, Who, Player), taking_turn(Player).
holds(view, Source, designated(Name, Who)) :-
    wanted(view, Source, designated(Name, Who)), means(view, Source, Who, Player), designation(Player, Name).
holds(view, Source, undesignated(Name, Who)) :-
    wanted(view, Source, undesignated(Name, Who)),
    #count { Player : means(view, Source, Who, Player), designation(Player, Name) } = 0.
% CR 607.2d
holds(view, Source, chose(Key, Value)) :- wanted(view, Source, chose(Key, Value)), chosen(Source, Key, Value).
% A choice that the board does not mention is taken to have been made.
holds(view, Source, choice_made) :- wanted(view, Source, choice_made), not chosen(Source, _, none).
