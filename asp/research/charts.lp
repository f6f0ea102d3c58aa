% What a chart needs to know of a board that holds all of its candidates at once.
%
% If no candidate is involved, then nothing but the order of replacement effects can tell which of them are there.
% Every subset then has the same mana events, and the same steps between states of mana. The search over orders is not
% loaded: the bridge follows the paths through those steps for all subsets together.

%*! charted(Object)
Object is a candidate that may do nothing but replace mana.
*%
#defined charted/1.

%*! chart_start(Bag)
With other cards to count, some ability would add Bag.
*%
#defined chart_start/1.

#program now.

live(potential(Object, Ability), Object, Ability, rough) :-
    chart_start(_), consulted(Object), job(potential(Object, Ability), Object, Ability).

%*! replaces_for(Source, Selection)
Selection is all or part of what Source replaces the mana of.
*%
replaces_for(Source, Selection) :- replacer(Source, Ability), replaces_mana(Ability, Selection, _, _).
replaces_for(Source, (First; Second)) :- replaces_for(Source, joined(First, Second)).

%*! meddles(Source)
Source has a continuous effect, or text that is not modelled, that the question's rules look at.
*%
meddles(Source) :- once_worked(Source, Ability), change(Ability, _, _, _).
meddles(Source) :- shaping(Source, _).
meddles(Source) :- suspect(Source, _, _, _).
meddles(Source) :- power_suspect(Source, _, _).
meddles(Source) :- production_suspect(Source, _, _).
meddles(Source) :- uncopied(Source).

%*! watches(Source, Term)
Source reads Term for some purpose other than to replace its mana.
*%
watches(Source, Selection) :- wanted(_, Source, Selection), not replaces_for(Source, Selection).
watches(Source, Selection) :- wanted(_, Source, Selection), meddles(Source).
watches(Source, Selection) :- relies(_, Source, Selection).
watches(Source, Part) :- needs(_, Source, Term, Part), watches(Source, Term).

%*! noticed(Source, Object)
Text of Source can tell whether Object is there.
*%
noticed(Source, Object) :- watches(Source, Selection), selects(_, Source, Selection, Object).
noticed(Source, Object) :- watches(Source, Selection), unsure_of(_, Source, Selection, Object, _).
noticed(Source, Object) :-
    wanted(_, Source, (devotion(_); devotion(_, _))), controller(Source, Player),
    controller(Object, Player), permanent(Object).

%*! interwoven(Object)
Object does more than replace mana for certain, or something other than a mana ability can tell that it is there.
*%
interwoven(Source) :- meddles(Source).
interwoven(Source) :- replacer_caveat(Source, _, _).
interwoven(Source) :- replaces_for(Source, Selection), unsure(now, Source, Selection, _).
interwoven(Object) :- noticed(Source, Object), meddles(Source).
interwoven(Object) :- noticed(Source, Object), replacer(Source, _).
interwoven(Object) :- reads(_, _, Object).
interwoven(Object) :- fits(_, Object).

% Here every permanent that is read offers every type, and `gate` below says which event waits for which.
could_produce(Other, Type) :- reads(_, _, Other), mana_type(Type, _, _).

%*! mirrors(Job, Production)
Production is one type out of those that Job reads, or chooses between such instructions.
*%
mirrors(Job, one(Types)) :- consults(Job, _, Types, _), instruction(Job, _, one(Types)).
mirrors(Job, several(Types, Quantity)) :- consults(Job, _, Types, _), instruction(Job, _, several(Types, Quantity)).
mirrors(Job, depending(Condition, Then, Else)) :- instruction(Job, _, depending(Condition, Then, Else)).

%*! uncharted(Board)
An ability on Board makes more of what it reads than one type at a time, so its boards are asked one by one.
*%
uncharted(Board) :-
    reads(Job, _, _), instruction(Job, Object, Production), not mirrors(Job, Production), board(Object, Board).
uncharted(Board) :- reads(Job, Types, _), consults(Job, Object, Other, _), Types != Other, board(Object, Board).

%*! on_chart(State)
Some effects can take a mana event to State.
*%
on_chart(mana(Bag, 1, (0,0,0,0))) :- event(_, Bag), Bag != (0,0,0,0,0,0).
on_chart(mana(Bag, 1, (0,0,0,0))) :- chart_start(Bag).
on_chart(After) :- step(_, State, After), on_chart(State).
tries(Kind, State) :- on_chart(State), chart_kind(Kind).

%*! chart_kind(Kind)
Some effect is of Kind.
*%
chart_kind(Kind) :- kind_of(_, _, Kind).

#show interwoven(Object) : interwoven(Object), charted(Object).
#show counted(Object) : noticed(_, Object), charted(Object).
#show uncharted/1.
#show launch(Object, Job, Bag) : event(Job, Bag), job(Job, Object, _), Bag != (0,0,0,0,0,0).
#show outlet/2.
#show gate(Job, Other) : reads(Job, _, Other).
#show meets(Outlet, Source, Kind, Ability) : kind_of(Outlet, (Source, (_, Ability)), Kind).
#show step/3.
