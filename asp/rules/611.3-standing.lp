% Whether the conditions of a static ability hold in the view late, and what that view alone can tell (CR 611.3a).

#program late.

%*! consulted(Source, Ability)
Some rule needs to know whether this ability of Source applies. It must say so without consulting the view late.
*%
#defined consulted/2.
wanted(late, Source, Condition) :- consulted(Source, Ability), proviso(Ability, Condition).

%*! lapsed(Source, Ability)
A condition of this consulted ability fails.
*%
% CR 611.3a
lapsed(Source, Ability) :- consulted(Source, Ability), proviso(Ability, Condition), not holds(late, Source, Condition).
lapsed(Source, Ability) :- consulted(Source, Ability), used_up(Source, Ability).

%*! used_up(Source, Ability)
This static ability of Source serves once each turn, or can be paid off, and the board says that this was done.
*%
% CR 116.2d
used_up(Source, Ability) :- spent(Source, any), consulted(Source, Ability), exhaustible(Ability).

%*! exhaustible(Ability)
Ability is a static ability that serves once each turn, or can be paid off.
*%
exhaustible(Ability) :- activate_only(Ability, once_each_turn), not activated(Ability).
exhaustible(Ability) :- may_be_ignored(Ability).

%*! surely_lapsed(Source, Ability)
A condition of this consulted ability fails beyond doubt.
*%
surely_lapsed(Source, Ability) :-
    consulted(Source, Ability), proviso(Ability, Condition),
    not holds(late, Source, Condition), not unsure(late, Source, Condition, _).
surely_lapsed(Source, Ability) :- used_up(Source, Ability).

%*! announced_x(Object, X)
X is the value announced for the spell Object, or for an ability of Object.
*%
% CR 107.3a, 601.2b
announced_x(Object, X) :- asked_x(Object, X), buyer(_, Object, _).
announced_x(Object, 0) :- buyer(_, Object, _), not asked_x(Object, _).
value(late, Source, chosen_x, X) :- wanted(late, Source, chosen_x), announced_x(Source, X).

%*! resolving(Object, Ability)
Some rule needs what this ability of Object does to life totals. It must say so without consulting the view late.
*%
#defined resolving/2.

wanted(late, Object, (Condition; Number)) :-
    resolving(Object, Ability),
    changes_life(Ability, _, _, given(Condition, (gain(Number); lose(Number); damage(Number)))).

%*! life_step(Object, Ability, Position, Who, Change)
Resolving now, this ability of Object does Change to Who, as its instruction number Position.
*%
% CR 608.2c
life_step(Object, Ability, Position, Who, Change) :-
    resolving(Object, Ability), changes_life(Ability, Position, Who, Change).
life_step(Object, Ability, Position, Who, Change) :-
    resolving(Object, Ability), changes_life(Ability, Position, Who, given(Condition, Change)),
    holds(late, Object, Condition).

% CR 702.33d
value(late, Source, times_kicked, Times) :-
    wanted(late, Source, times_kicked), Times = #sum { Each : asked_additional(Source, kicker, Each) }.

% CR 106.7
trait(late, Place, could_produce(Type), Object) :-
    tests(late, Place, could_produce(Type), Object), could_produce(Object, Type).
