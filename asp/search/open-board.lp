% The board as a choice: which objects are there, what was chosen for them, what they are attached to, and in which
% order they came. Each answer set is the answer for one of the boards. A program has one open board, and no other.

%*! open_board(Board)
Board stands for many boards.
*%
#defined open_board/1.

%*! optional(Object, Card, Player, Zone)
As object/4, for an object that may or may not be there.
*%
#defined optional/4.

%*! may_decide(Object, Matter, Value)
If Object is there, it has one of these values for Matter: attached_to, target, target_player or chosen(Key).
*%
#defined may_decide/3.

%*! stated_earlier(Object, Other)
The board says that Object came before Other. Every order that fits these facts is tried, if open_times/1 says so.
*%
#defined stated_earlier/2.

%*! open_times(Board)
The timestamps on Board are open, as far as stated_earlier/2 allows.
*%
#defined open_times/1.

{ object(Object, Card, Player, Zone) } :- optional(Object, Card, Player, Zone).
:- limit(optional_objects, Most),
   #count { Object : optional(Object, _, _, _), object(Object, _, _, _), not uncounted(Object) } > Most.

%*! uncounted(Object)
The optional Object has no effect in any layer, and the limit on optional objects leaves it out.
*%
#defined uncounted/1.

%*! decided(Object, Matter, Value)
On this board, Object has Value for Matter.
*%
1 { decided(Object, Matter, Value) : may_decide(Object, Matter, Value) } 1 :-
    object(Object, _, _, _), may_decide(Object, Matter, _).
attached(Object, Host) :- decided(Object, attached_to, Host).
target(Object, Target) :- decided(Object, target, Target).
target_player(Object, Player) :- decided(Object, target_player, Player).
chosen(Object, Key, Value) :- decided(Object, chosen(Key), Value).

% Nothing is attached to, or targets, an object that is not there.
:- attached(Object, Host), object(Object, _, _, _), not object(Host, _, _, _).
:- target(Object, Target), object(Object, _, _, _), not object(Target, _, _, _).

%*! holds_card(Object, Card)
Object has the text of Card if it is there. These are facts, whatever is chosen.
*%
holds_card(Object, Card) :- optional(Object, Card, _, _).
holds_card(Object, Card) :- object(Object, Card, _, _), not optional(Object, _, _, _).
holds_card(Object, Card) :- copy_of(Object, Card).

%*! conceivable(Effect)
Effect, which is (Source, Ability), may exist without an effect's granting it. These are facts too.
*%
conceivable((Source, (Card, Number))) :- holds_card(Source, Card), printed((Card, Number)), not effect_of(Source, _).
conceivable((Source, Ability)) :- effect_of(Source, Ability).

% Layers
% ------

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

#program weigh(view).

%*! has_waited(Step, Layer, Effect)
By Step, Effect has waited to apply in Layer.
*%
has_waited(view, Layer, Effect) :- open_board(_), part_of_step(view, view), waiting(view, Effect, Layer, _).
has_waited(view, Layer, Effect) :- part_of_step(view, view), has_waited(Step, Layer, Effect), Step < view.

% Each step in a layer applies an effect, so there are no more steps than effects that could wait there.
stage((view, 2), Layer, (plan(view, Layer), timestamps(view))) :-
    open_board(_), part_of_step(view, view), reaches(view, _, Layer, _, _),
    Taken = #count { Step : layer(Step, Layer), Step < view },
    #count { Effect : has_waited(view, Layer, Effect) } > Taken, not most_steps(Layer, Taken).

#program plan(step, current).

tried(step, trial(step, Effect), Effect) :- open_board(_), rivalry(step, Effect, _).

% The steps always suffice to finish a layer. To say so spares the solver a proof by counting.
:- open_board(_), reaches(step, _, Layer, _, _), Layer < current.

#program settle.

:- open_board(_), part_of_step(Last, Last), not layer(Last, _), reaches(Last, _, _, _, _).

#program timestamps(step).

%*! rival_times(Step, Source, Other)
At Step it may matter which of these two objects came first. By moment/2, Source did.
*%
rival_times(step, Source, Other) :-
    open_times(_), timed(step, (Source, _), (Other, _); step, (Other, _), (Source, _)),
    moment(Source, Time), moment(Other, Later), Time < Later.

%*! reordered(Source, Other)
On this board Other came before Source, although moment/2 has it later.
*%
{ reordered(Source, Other) } :- rival_times(step, Source, Other).
earlier(step, (Other, Its), (Source, Ability)) :-
    timed(step, (Other, Its), (Source, Ability)), reordered(Source, Other).

%*! came_first(Object, Other)
On this board Object came before Other, and that may matter. Any order of all objects that fits will do.
*%
came_first(Source, Other) :- rival_times(step, Source, Other), not reordered(Source, Other).
came_first(Other, Source) :- rival_times(step, Source, Other), reordered(Source, Other).

#program now.

#edge (Object, Other) : came_first(Object, Other).
#edge (Object, Other) : stated_earlier(Object, Other).
