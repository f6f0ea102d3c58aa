% What an activation yields, and what its mana sets off (CR 106.12a, 605.1b, 605.4a).
%
% A Trigger is (Source, Ability). It sees the mana after replacement effects. Its own mana is a job of its own, which
% no effect on tapping for mana can reach.

#program now.

%*! activating(Object, Ability)
Some rule needs all that activating this ability of Object gives. It must say so without consulting the view now.
*%
#defined activating/2.
job(actual(Object, Ability), Object, Ability) :- activating(Object, Ability), may_add_mana(Ability).

%*! lurks(Source, Ability)
This ability of Source triggers on mana. The types that it waits for are worked out as sought(Source, Ability).
*%
lurks(Source, Ability) :- works(now, Source, Ability), tap_trigger(Ability, _, _, _).
checked(Source, Ability) :- lurks(Source, Ability).
wanted(now, Source, Selection) :- lurks(Source, Ability), tap_trigger(Ability, Selection, _, _).
wanted(now, Source, Selection) :- lurks(Source, Ability), per_namesake(Ability, Selection).
names_types(sought(Source, Ability), Source, Types) :- lurks(Source, Ability), tap_trigger(Ability, _, _, Types).

% CR 605.4a: a trigger that reads the event has one job for each type that may have been produced.
job(added(Source, Ability, any), Source, Ability) :-
    lurks(Source, Ability), mana_ability(Ability), not reads_event(Ability).
job(added(Source, Ability, Type), Source, Ability) :-
    lurks(Source, Ability), mana_ability(Ability), reads_event(Ability), mana_type(Type, _, _).
exact(added(Source, Ability, Type)) :- job(added(Source, Ability, Type), _, _).
includes(added(Source, Ability, Type), produced, Type) :- names_types(added(Source, Ability, Type), _, produced).

% CR 201.2a
needs(now, Source, namesakes(Selection, Others), (Selection; Others)) :-
    wanted(now, Source, namesakes(Selection, Others)).
selects(now, Source, namesakes(Selection, Others), Object) :-
    wanted(now, Source, namesakes(Selection, Others)), selects(now, Source, Others, Other),
    named(Other, Name), named(Object, Name), selects(now, Source, Selection, Object).

%*! named(Object, Name)
Object has Name.
*%
named(Object, Name) :- shows(Object, Card), card_name(Card, Name).

%*! in_reach(Object, Ability, Trigger, Selection)
Trigger waits for mana that is made in the way of this ability of Object, if Object is in Selection.
*%
% CR 106.12a
in_reach(Object, Ability, (Source, Waiting), Selection) :-
    lurks(Source, Waiting), tap_trigger(Waiting, Selection, tapped_for_mana, _),
    may_select(now, Source, Selection, Object),
    activating(Object, Ability), taps_for_mana(Ability).
in_reach(Object, Ability, (Source, Waiting), Selection) :-
    lurks(Source, Waiting), tap_trigger(Waiting, Selection, always, _), may_select(now, Source, Selection, Object),
    activating(Object, Ability).

%*! produces(Object, Ability, State, Type)
This ability of Object can yield State, which holds mana of Type.
*%
produces(Object, Ability, mana((W,U,B,R,G,C), Size, Powers), Type) :-
    in_reach(Object, Ability, _, _), yields(actual(Object, Ability), mana((W,U,B,R,G,C), Size, Powers)),
    mana_type(Type, _, (W1,U1,B1,R1,G1,C1)), W*W1 + U*U1 + B*B1 + R*R1 + G*G1 + C*C1 > 0.

%*! sets_off(Object, Ability, State, Trigger)
When this ability of Object yields State, Trigger triggers. With no mana, nothing does.
*%
% CR 106.12a, 603.4
sets_off(Object, Ability, State, (Source, Waiting)) :-
    in_reach(Object, Ability, (Source, Waiting), Selection), selects(now, Source, Selection, Object),
    in_force(Source, Waiting),
    tap_trigger(Waiting, _, _, Types), includes(sought(Source, Waiting), Types, Type),
    produces(Object, Ability, State, Type).

%*! bonus(Trigger, State, Extra)
Set off by State, the triggered mana ability Trigger can add Extra.
*%
% CR 605.4a
bonus((Source, Waiting), State, Extra) :-
    sets_off(_, _, State, (Source, Waiting)), yields(added(Source, Waiting, any), Extra).
bonus((Source, Waiting), State, Extra) :-
    sets_off(Object, Ability, State, (Source, Waiting)), produces(Object, Ability, State, Type),
    yields(added(Source, Waiting, Type), Extra).

%*! repeater(Source, Ability, Selection)
This ability of Source makes the abilities of Selection trigger once more.
*%
repeater(Source, Ability, Selection) :- works(now, Source, Ability), repeats_triggers(Ability, Selection), lurks(_, _).
checked(Source, Ability) :- repeater(Source, Ability, _).
wanted(now, Source, Selection) :- repeater(Source, _, Selection).

%*! repeats(Effect, Source)
Effect makes the abilities of Source trigger once more.
*%
% CR 603.2d
repeats((Other, Ability), Source) :-
    repeater(Other, Ability, Selection), in_force(Other, Ability), selects(now, Other, Selection, Source).

%*! resolutions(Object, Trigger, Times)
Set off by Object, Trigger does what it says Times times over.
*%
resolutions(Object, (Source, Waiting), 1 + More) :-
    sets_off(Object, _, _, (Source, Waiting)), not per_namesake(Waiting, _),
    More = #count { Effect : repeats(Effect, Source) }.
resolutions(Object, (Source, Waiting), (1 + More) * Each) :-
    sets_off(Object, _, _, (Source, Waiting)), per_namesake(Waiting, Selection),
    More = #count { Effect : repeats(Effect, Source) },
    Each = #count { Other : selects(now, Source, Selection, Other), Other != Object, named(Other, Name),
        named(Object, Name) }.

%*! trigger_suspect(Source, Ability, Selection)
Text of Source that is not modelled may trigger on the mana of Selection.
*%
trigger_suspect(Source, Ability, Selection) :-
    works(now, Source, Ability), unmodelled(Ability, tap_triggers, Selection).
wanted(now, Source, Selection) :- trigger_suspect(Source, _, Selection).

%*! x_span(Job, Low, High, Least, Most)
Job's X runs from Low to High, and the mana that it adds rises evenly with X from Least to Most.
*%
x_span(actual(Object, Ability), Low, High, Least, Most) :-
    activating(Object, Ability), sets_x(Ability, _), event(actual(Object, Ability), _),
    Low = #min { (X + |X|) / 2 : x_value(actual(Object, Ability), X) },
    High = #max { 0; X : x_value(actual(Object, Ability), X) },
    Least = #min { W+U+B+R+G+C : event(actual(Object, Ability), (W,U,B,R,G,C)) },
    Most = #max { W+U+B+R+G+C : event(actual(Object, Ability), (W,U,B,R,G,C)) }.

%*! bought_with(Object, Ability, Choice, Bag)
This ability of Object adds Bag if its cost is paid with Choice: x(X), or the object given(Other).
*%
% CR 107.3a
bought_with(Object, Ability, x(Low + (W+U+B+R+G+C - Least) * (High - Low) / (Most - Least)), (W,U,B,R,G,C)) :-
    x_span(actual(Object, Ability), Low, High, Least, Most), Least < Most,
    event(actual(Object, Ability), (W,U,B,R,G,C)).
bought_with(Object, Ability, x(Low), Bag) :-
    x_span(actual(Object, Ability), Low, _, Least, Least), event(actual(Object, Ability), Bag).
% CR 608.2h
bought_with(Object, Ability, given(Other), Bag) :-
    activating(Object, Ability), reads_payment(Ability), reads(actual(Object, Ability), _, Other),
    event(actual(Object, Ability), Bag), could_produce(Other, Type), mana_type(Type, _, Bag).
bought_with(Object, Ability, given(Other), Bag) :-
    activating(Object, Ability), reads_payment(Ability), names_types(actual(Object, Ability), _, colors_of(Selection)),
    selects(now, Object, Selection, Other), has(Other, color(Type)), mana_type(Type, _, Bag).
