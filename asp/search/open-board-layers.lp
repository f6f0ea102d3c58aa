% The steps through the layers on an open board: as many as any of its boards could need.

%*! most_steps(Layer, Most)
No board within the limit on optional objects has more than Most effects in Layer. A granted effect, which can be only
in layer 6, may be on any number of objects, so there is then no such bound.
*%
most_steps(Layer, Fixed + Added) :-
    limit(optional_objects, Objects), Layer = 4 .. 6, not multiplies_effects(Layer),
    Fixed = #count { Source, Ability : in_layer(Layer, Source, Ability), not optional(Source, _, _, _) },
    Added = #sum { 1, Nth, Place : with_nth_effect(Layer, Nth, Number), Place = 1 .. Objects, Place <= Number }.

%*! in_layer(Layer, Source, Ability)
This conceivable effect works in Layer.
*%
in_layer(Layer, Source, Ability) :- conceivable((Source, Ability)), change(Ability, Layer, _, _).

%*! with_nth_effect(Layer, Nth, Number)
Number optional objects have at least Nth effects in Layer.
*%
with_nth_effect(Layer, Nth, Number) :-
    effects_in(Layer, _, Most), Nth = 1 .. Most,
    Number = #count { Source : effects_in(Layer, Source, Has), Has >= Nth }.

%*! effects_in(Layer, Source, Number)
The optional object Source has Number effects in Layer.
*%
effects_in(Layer, Source, Number) :-
    optional(Source, _, _, _), in_layer(Layer, Source, _),
    Number = #count { Ability : in_layer(Layer, Source, Ability) }.

%*! multiplies_effects(Layer)
Some object may have an effect in Layer that is not among its conceivable ones.
*%
multiplies_effects(6) :- change((Card, _), 6, _, grant(Number)), change((Card, Number), 6, _, _).
multiplies_effects(Layer) :- copy_exception((Card, _), grant(Number)), change((Card, Number), Layer, _, _).

#program choose(step).

%*! has_waited(Step, Layer, Effect)
By Step, Effect has waited to apply in Layer.
*%
has_waited(step, Layer, Effect) :- open_board(_), waiting(step, Effect, Layer, _).
has_waited(step, Layer, Effect) :- has_waited(step - 1, Layer, Effect).

% Each step in a layer applies an effect, so there are no more steps than effects that could wait there.
stage((step, 2), Layer, (plan(step, Layer), timestamps(step))) :-
    open_board(_), reaches(step, _, Layer, _, _), Taken = #count { Earlier : layer(Earlier, Layer), Earlier < step },
    #count { Effect : has_waited(step, Layer, Effect) } > Taken, not most_steps(Layer, Taken).

#program plan(step, current).

tried(step, trial(step, Effect), Effect) :- open_board(Board), rivalry(step, Effect, _), not any_dependency(Board).

%*! any_dependency(Board)
No trial is made on Board, and any effect may depend on any rival. Its answer sets include the right ones, and more.
*%
#defined any_dependency/1.
{ depends(step, Effect, Other) } :- any_dependency(_), rivalry(step, Other, Effect).

% The steps always suffice to finish a layer. To say so spares the solver a proof by counting.
:- open_board(_), reaches(step, _, Layer, _, _), Layer < current.

#program settle.

:- open_board(_), layer(Step, _), not layer(Step + 1, _), reaches(Step + 1, _, _, _, _).
