% The seams through which an object may bear on a question without being part of what the question sees.
%
% bridge/engine/influence.py works out from the other rule files whether leaving an object out can change an answer.
% It stops at the first atom in the condition of each `seen`, `doubted` and `passes` below. Where an object reaches
% the answer through nothing else, the solver is asked for these atoms once, and they then stand for the object.
% tests/test_reuse.py compares the answers with those of the whole board.

%*! in_sight(Object)
The question sees Object, whatever else is on the board.
*%
#defined in_sight/1.

#program sight.

%*! only_demand
The atoms in the body of this rule ask for others to be worked out. More of them change no answer.
*%
only_demand :- tests(_, _, _, _), examined(_), consulted(_), doubt_on(_).

%*! all_in_sight
Where any atom in the body of this rule can be derived, objects bear on each other in more ways than a seam can pass.
*%
all_in_sight :- surveyed(_).

% An object that is seen is put to the solver with the board.
#show seen(Object) : selects(_, Source, _, Object), in_sight(Source).
#show seen(Object) : unsure_of(_, Source, _, Object, _), in_sight(Source).
#show seen(Object) : consulted(Object).

% So is one whose own effect is in doubt.
#show doubted(Source) : lacks(_, Source, _, _).
#show doubted(Source) : open_fact(Source).
#show doubted(Source) : unsure_of(_, Source, _, Object, _), in_sight(Object).
#show doubted(Source) : replacer_caveat(Source, _, _).

% So is every other, if it is seen and looks round in turn, or if what it brings to a seam depends on other objects.
#show looks(Object) : consulted(Object), relies(potential(Object, _), _, _).
#show looks(Source) : value(_, Source, _, _), replacer(Source, _).
#show looks(Source) : wanted(_, Source, alike(_, _)), replacer(Source, _).
#show looks(Source) :
    replacer(Source, _), board(Source, Board), in_sight(Object), board(Object, Board), checked(Object, Ability),
    proviso(Ability, _), selects(_, Object, _, Other), not in_sight(Other).
#show looks(Source) : relies(effect(Source, _), _, _).
#show looks(Source) : wanted(View, Source, _), View != now.

% One that a continuous effect selects or counts may change any other, or the order of the effects (CR 613.8).
#show steers(Object) : selects(View, _, _, Object), waiting(View, _, _, _), not in_sight(Object).
#show steers(Object) : open_fact(Object), not in_sight(Object).

% Of an object that is only asked what it could produce, that answer is all that passes on.
#show read(Object) :
    counted(_, Job), reads(Job, _, Object), not unsure_of(_, _, _, Object, _), not lacks(_, Object, _, _),
    not replacer_caveat(Object, _, _), not any_choice(Object, _), not replacer(Object, _),
    not consults(_, Object, _, _).
#show read(Subject) : counted(Subject, Job), reads(Job, _, Subject).

% Of a replacement effect, only its kind passes on.
#show passes(Source, Ability, Outlet, Kind) :
    covers((Source, Ability), Outlet, _), kind_of(Outlet, (Source, Ability), Kind).

%*! counted(Subject, Job)
The answer about Subject is made of what Job yields.
*%
counted(Subject, Job) :- asked(Subject, could_produce), job(Job, Subject, _).
counted(Subject, Job) :- ordered(Subject, Job).
counted(Subject, actual(Subject, Ability)) :- tap_covers(Subject, Ability).

%*! entangled(Subject)
The answer about Subject takes more than its mana events and the kinds of effect that other objects pass.
*%
entangled(Subject) :- counted(Subject, Job), consults(Job, _, _, _), not bare_reader(Subject).
entangled(Subject) :-
    counted(Subject, Job), consults(Job, _, _, Selection), wanted(_, Subject, Term), Term != Selection.
entangled(Subject) :-
    counted(Subject, _), board(Subject, Board), in_sight(Source), board(Source, Board),
    may_select(_, Source, _, Other), not in_sight(Other).
entangled(Subject) :- counted(Subject, _), covers((Source, _), (Subject, _, _), _), in_sight(Source).
% What a tapped permanent yields bears on what that sets off, and on what it can pay for.
entangled(Subject) :- tap_covers(Subject, _), handler(Subject, Player), may_owe_mana(Player).
entangled(Subject) :- tap_covers(Subject, _), in_reach(Subject, _, _, _).
entangled(Subject) :- tap_covers(Subject, Ability), bought_with(Subject, Ability, _, _).

% Subjects that agree in these atoms get the same answer under the same effects. Under the question tap, they must also
% agree in their answer without any effect, which says what can be paid for.
#show eventful(Subject) : counted(Subject, _), not entangled(Subject).
#show channel(Subject, Job, tapped_for_mana) : counted(Subject, Job), outlet(Job, (_, tapped_for_mana, _)).
#show channel(Subject, Job, always) : counted(Subject, Job), not outlet(Job, (_, tapped_for_mana, _)).
#show launch(Subject, Job, Bag) : counted(Subject, Job), event(Job, Bag).
#show rests(Subject, Cause) : counted(Subject, _), caveat(Subject, Cause).

#program now.

% What is remembered must hold under effects that are not on this board, so amounts are counted as far as any printed
% card tells them apart.
told_apart(3).
#show undercounted : enough(Number), Number > 3.

%*! bare_reader(Subject)
What Subject asks about is not on the board, and its mana meets effects that are not either.
*%
#defined bare_reader/1.

%*! bare_type(Subject, Type)
What Subject asks about could produce Type.
*%
#defined bare_type/2.

reads(Job, Types, bare(Subject)) :- bare_reader(Subject), consults(Job, Subject, Types, _).
could_produce(bare(Subject), Type) :- bare_type(Subject, Type).
profile(Job, bare) :- bare_reader(Subject), job(Job, Subject, _).

%*! bare_event(Subject, Outlet, Bag, Precision)
Subject stands for no permanent, but for one event that would add Bag and meets the effects of Outlet.
*%
#defined bare_event/4.

%*! bare_effect(Outlet, Effect, Kind)
Effect is of Kind, and meets Outlet.
*%
#defined bare_effect/3.

asked(Subject, could_produce) :- bare_event(Subject, _, _, rough).
event(potential(Subject, 0), Bag) :- bare_event(Subject, _, Bag, rough).
outlet(potential(Subject, 0), (Outlet, always, rough)) :- bare_event(Subject, Outlet, _, rough).
ordered(Subject, actual(Subject, 0)) :- bare_event(Subject, _, _, exact).
exact(actual(Subject, 0)) :- bare_event(Subject, _, _, exact).
event(actual(Subject, 0), Bag) :- bare_event(Subject, _, Bag, exact).
outlet(actual(Subject, 0), (Outlet, always, exact)) :- bare_event(Subject, Outlet, _, exact).
kind_of((Outlet, always, Precision), Effect, Kind) :-
    bare_effect(Outlet, Effect, Kind), bare_event(_, Outlet, _, Precision).
