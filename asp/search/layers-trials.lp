% The trials that rules/613.8-dependency.lp needs. It would do to try every effect and to apply one in each step. This
% comes to the same with fewer views: effects that cannot disturb another get no trial, and apply together.

#program plan(step, current).

%*! overwrites(Step, Effect, Object)
The due Effect takes something from Object, so it may not commute with another effect on it.
*%
overwrites(step, Effect, Object) :- would(step, Effect, Object, clear(_)).
overwrites(step, Effect, Object) :- would(step, Effect, Object, remove(_)).

%*! disturbs(Step, Effect)
Applying Effect could alter what another effect does. Effects that cannot are applied together.
*%
disturbs(step, Effect) :- overwrites(step, Effect, _).
disturbs(step, Effect) :-
    layer(step, Layer), Layer < 6, due(step, Board, Effect), would(step, Effect, _, _),
    #count { Other : watchful(step, Board, Other), Other != Effect } > 0.
disturbs(step, Effect) :- would(step, Effect, _, add(keyword(Name))), mentions_keyword(_, Name).
disturbs(step, Effect) :-
    due(step, Board, Effect), would(step, Effect, _, add(ability(_, _))),
    due(step, Board, (_, Ability)), change(Ability, 6, _, borrow(_)).

%*! watchful(Step, Board, Effect)
What the due Effect applies to may turn on the characteristics of objects.
*%
watchful(step, Board, Effect) :-
    layer(step, Layer), due(step, Board, Effect), waiting(step, Effect, Layer, Selection),
    Selection != itself, Selection != attached, Selection != target.
watchful(step, Board, (Source, Ability)) :- due(step, Board, (Source, Ability)), proviso(Ability, _).

%*! rivalry(Step, Effect, Other)
The due Effect may disturb the due effect Other.
*%
rivalry(step, Effect, Other) :-
    disturbs(step, Effect), due(step, Board, Effect), due(step, Board, Other), Effect != Other.
timed(step, Effect, Other; step, Other, Effect) :- rivalry(step, Effect, Other).

%*! tried(Step, View, Effect)
View is the board as it would be if Effect applied first. The Nth trials of all fixed boards share one view.
*%
tried(step, trial(step, Rank), Effect) :-
    rivalry(step, Effect, _), due(step, Board, Effect), not open_board(Board),
    Rank = #count { Other : disturbs(step, Other), due(step, Board, Other), Other < Effect }.
applying(trial(step, Key), Effect) :- tried(step, trial(step, Key), Effect).
