% The order in which the grounder takes the parts of rules/613-layers.lp, and when it can stop.
%
% Grounded in this order, each part finds the parts before it finished, so a fixed board leaves nothing but facts.
% On an open board a stage is taken if any choice could call for it. A step with nothing to apply changes nothing.

%*! stage(Turn, Rank, Parts)
The grounder takes the turns in rising order, each once. In a turn it grounds all the Parts of the lowest Rank.
The part exceeds(Limit) stops it.
*%
stage((0, 1), 0, (weigh(0, 0), look(0), choose(0))) :- change(_, _, _, _).

#program choose(step).

% CR 613.1
stage((step, 2), Layer, (plan(step, Layer), timestamps(step))) :- reaches(step, _, Layer, _, _), not open_board(_).

#program plan(step, current).

stage((step, 3), -1, (exceeds(layer_rivals),)) :- limit(layer_rivals, Most), tried(step, trial(step, Most), _).
stage((step, 3), -1, (exceeds(layer_effects),)) :- limit(layer_effects, step), layer(step, _).
stage((step, 3), 0, (apply(step, View),)) :- tried(step, View, _).
stage((step, 4), 0, (weigh(step, View), look(View))) :- tried(step, View, _).
stage((step, 5), 0, (order(step),)) :- layer(step, _).
stage((step, 6), 0, (apply(step, step + 1), advance(step, step + 1))) :- layer(step, _).

#program advance(step, view).

% There is another step if an effect may still wait: one that still exists, one that has begun, or one that was granted.
stage((view, 1), 0, (weigh(view, view), look(view), choose(view))) :-
    waiting(step, (Source, Ability), Layer, _), not done(view, (Source, Ability), Layer),
    quality(view, Source, ability(Ability, _)).
stage((view, 1), 0, (weigh(view, view), look(view), choose(view))) :-
    waiting(step, Effect, Layer, _), not done(view, Effect, Layer), begun(view, Effect, _).
stage((view, 1), 0, (weigh(view, view), look(view), choose(view))) :-
    applying(view, Effect), would(step, Effect, _, add(ability(Ability, _))), change(Ability, 6, _, _).
