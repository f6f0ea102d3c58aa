% Which effect of a layer applies next: dependency decides, and then timestamps (CR 613.7, 613.8).
%
% To see whether one effect depends on another, the other is tried: a trial view shows the board had it gone first.
% search/layers-trials.lp says which effects disturb others, and so need a trial. The rest can apply together.

#program order(step).

%*! depends(Step, Effect, Other)
Applying Other would change whether Effect exists, what it applies to, or what it does.
*%
% CR 613.8a
depends(step, Effect, Other) :-
    rivals(step, Trial, Layer, Effect, Other),
    does(step, Effect, Layer, Object, Change), not does(trial(step, Trial), Effect, Layer, Object, Change).
depends(step, Effect, Other) :-
    rivals(step, Trial, Layer, Effect, Other),
    does(trial(step, Trial), Effect, Layer, Object, Change), not does(step, Effect, Layer, Object, Change).

%*! rivals(Step, Trial, Layer, Effect, Other)
The view trial(Step, Trial) shows what Effect would do in Layer after Other.
*%
rivals(step, Trial, Layer, Effect, Other) :-
    layer(step, Layer), tried(step, trial(step, Trial), Other), rivalry(step, Other, Effect).

%*! follows(Step, Effect, Other)
Effect depends on Other, directly or through other effects.
*%
follows(step, Effect, Other) :- depends(step, Effect, Other).
follows(step, Effect, Other) :- follows(step, Effect, Between), depends(step, Between, Other).

%*! ready(Step, Board, Effect)
Effect depends on no due effect, loops aside.
*%
% CR 613.8b
ready(step, Board, Effect) :-
    due(step, Board, Effect), follows(step, Other, Effect) : follows(step, Effect, Other).

%*! held_back(Step, Effect)
An earlier ready effect must apply before Effect.
*%
% CR 613.7
held_back(step, Effect) :- earlier(step, Other, Effect), ready(step, Board, Effect), ready(step, Board, Other).

%*! applying(View, Effect)
View comes about by applying Effect. After that, the order of the other effects is worked out afresh.
*%
% CR 613.8c
applying(step + 1, Effect) :- ready(step, _, Effect), not held_back(step, Effect).
