% Power and toughness: layer 7 (CR 208, 613.4). These parts are grounded only if some text reads the result.

#program settle.

%*! carried_over(Effect, Selection, Object)
Effect began on Object in an earlier layer.
*%
% CR 613.6
carried_over((Source, Ability), Selection, Object) :-
    locked(_, (Source, Ability), Selection, Object), changes_power(Ability, _, _).

#program power_demand.

%*! shaping(Source, Ability)
This ability of Source has an effect in layer 7.
*%
shaping(Source, Ability) :- works(before_power, Source, Ability), changes_power(Ability, _, _).
shaping(Source, Ability) :- carried_over((Source, Ability), _, _).

%*! shaping_term(Source, Ability, Term)
That effect reads the Selection, Condition or Amount Term.
*%
shaping_term(Source, Ability, Selection) :- shaping(Source, Ability), changes_power(Ability, Selection, _).
shaping_term(Source, Ability, Condition) :- shaping(Source, Ability), proviso(Ability, Condition).
shaping_term(Source, Ability, Amount) :-
    shaping(Source, Ability), changes_power(Ability, _, Change), stat_change(Change, _, _, Amount).
wanted(before_power, Source, Term) :- shaping_term(Source, _, Term).

%*! own_amount(Object, Amount)
An effect in layer 7 may read Amount as Object sees it.
*%
own_amount(Object, Amount) :-
    shaping_term(Source, _, own(Amount)), board(Source, Board), located((Board, battlefield), Object).
wanted(before_power, Object, Amount) :- own_amount(Object, Amount).

%*! stat_change(Change, Sublayer, Stat, Amount)
Change works on Stat in Sublayer: 1 defines it, 2 sets it, 3 modifies it.
*%
% CR 613.4a, 613.4b, 613.4c
stat_change(define(Stat, Amount), 1, Stat, Amount) :- changes_power(_, _, define(Stat, Amount)).
stat_change(set_to(Stat, Amount), 2, Stat, Amount) :- changes_power(_, _, set_to(Stat, Amount)).
stat_change(modify(Stat, Amount), 3, Stat, Amount) :- changes_power(_, _, modify(Stat, Amount)).

%*! timed_as(Source, Ability, Origin)
The effect of this ability of Source has the timestamp of Origin: the resolved effect that gave it the ability to set a
power or toughness, or else Source.
*%
% CR 613.7a
timed_as(Source, Ability, Origin) :-
    shaping(Source, Ability), changes_power(Ability, _, set_to(_, _)), has(Source, ability(Ability, granted(Origin))),
    effect_of(Origin, _).
timed_as(Source, Ability, Source) :-
    shaping(Source, Ability),
    #false : changes_power(Ability, _, set_to(_, _)), has(Source, ability(Ability, granted(Origin))),
             effect_of(Origin, _).

%*! instances(Source, Ability, Change, Times)
Change counts Times times: a modifier once for each instance that Source has of this ability.
*%
% CR 113.2c
instances(Source, Ability, modify(Stat, Amount), Times) :-
    shaping(Source, Ability), changes_power(Ability, _, modify(Stat, Amount)),
    Times = #count { Origin : has(Source, ability(Ability, Origin)); only : not has(Source, ability(Ability, _)) }.
instances(Source, Ability, Change, 1) :-
    shaping(Source, Ability), changes_power(Ability, _, Change), stat_change(Change, (1; 2), _, _).

%*! sets_stat(Effect, Sublayer, Scope)
Effect defines or sets a power or toughness. Two such effects can meet only if they have the same Scope.
*%
sets_stat((Source, Ability), 1, Source) :- shaping(Source, Ability), changes_power(Ability, _, define(_, _)).
sets_stat((Origin, Ability), 2, Board) :-
    timed_as(Source, Ability, Origin), changes_power(Ability, _, set_to(_, _)), board(Source, Board).
timed(before_power, Effect, Other) :-
    sets_stat(Effect, Sublayer, Scope), sets_stat(Other, Sublayer, Scope), Effect != Other.

% CR 604.3
works(before_power, Object, Ability) :- has(Object, ability(Ability, printed)), changes_power(Ability, _, define(_, _)).

#program power.

%*! shapes(Effect, Object, Change)
Effect makes Change to Object in layer 7.
*%
shapes((Source, Ability), Object, Change) :-
    shaping(Source, Ability), changes_power(Ability, Selection, Change),
    not carried_over((Source, Ability), Selection, _), selects(before_power, Source, Selection, Object),
    holds(before_power, Source, Condition) : proviso(Ability, Condition).
% CR 613.6
shapes((Source, Ability), Object, Change) :-
    carried_over((Source, Ability), Selection, Object), changes_power(Ability, Selection, Change).

%*! shaped(Object, Stat, Key, Number)
An effect, whose place in the order is Key = (Sublayer, Time, Effect), gives Number for Object's Stat.
Sublayer 0 holds the copiable values.
*%
% CR 613.4, 613.7
shaped(Object, Stat, (Sublayer, Time, (Origin, Ability)), Number * Times) :-
    shapes((Source, Ability), Object, Change), stat_change(Change, Sublayer, Stat, Amount),
    timed_as(Source, Ability, Origin), moment(Origin, Time), instances(Source, Ability, Change, Times),
    value(before_power, Source, Amount, Number).
shaped(Object, Stat, (Sublayer, Time, (Origin, Ability)), Number * Times) :-
    shapes((Source, Ability), Object, Change), stat_change(Change, Sublayer, Stat, own(Amount)),
    timed_as(Source, Ability, Origin), moment(Origin, Time), instances(Source, Ability, Change, Times),
    value(before_power, Object, Amount, Number).
% CR 208.1, 208.5, 707.9b, 708.2a
shaped(Object, (power; toughness), (0, 0, 0), 0) :- has(Object, type(creature)).
shaped(Object, Stat, (0, 1, 0), Number) :-
    shows(Object, Card), card_stat(Card, Stat, Number), Stat = (power; toughness).
shaped(Object, Stat, (0, 2, 0), Number) :- excepted(Object, set_to(Stat, Number)).
shaped(Object, (power; toughness), (0, 3, 0), 2) :- face_down(Object).

%*! overridden(Object, Stat, Key)
What has this Key is followed by something else that defines or sets Object's Stat.
*%
% CR 613.4
overridden(Object, Stat, (Sublayer, Time, Effect)) :-
    shaped(Object, Stat, (Sublayer, Time, Effect), _), shaped(Object, Stat, (Later, _, _), _), Sublayer < Later < 3.
overridden(Object, Stat, (0, Rank, 0)) :-
    shaped(Object, Stat, (0, Rank, 0), _), shaped(Object, Stat, (0, Later, 0), _), Rank < Later.
% CR 613.7
overridden(Object, Stat, (Sublayer, Time, Effect)) :-
    earlier(before_power, Effect, Other), Sublayer < 3,
    shaped(Object, Stat, (Sublayer, Time, Effect), _), shaped(Object, Stat, (Sublayer, _, Other), _).

%*! base_stat(Object, Stat, Number)
The last effect to define or set Object's Stat leaves it at Number.
*%
% CR 613.4a, 613.4b
base_stat(Object, Stat, Number) :-
    shaped(Object, Stat, Key, Number), Key = (Sublayer, _, _), Sublayer < 3, not overridden(Object, Stat, Key).

%*! modified_stat(Object, Stat, Number)
Object's Stat after modifiers and counters. A permanent that is no creature has none.
*%
% CR 122.1a, 208.3, 613.4c
modified_stat(Object, Stat, Base + Extra) :-
    base_stat(Object, Stat, Base), has(Object, type(creature)),
    Extra = #sum { Number, Effect : shaped(Object, Stat, (3, _, Effect), Number);
                   Number * Each, Kind : counter(Object, Kind, Number), boost_counter(Kind, Stat, Each) }.
modified_stat(Object, Stat, Base) :- base_stat(Object, Stat, Base), not permanent(Object).

%*! switched(Object)
An odd number of effects switch Object's power and toughness.
*%
% CR 613.4d
switched(Object) :-
    shapes(_, Object, switch), Count = #count { Effect : shapes(Effect, Object, switch) }, Count / 2 * 2 < Count.

%*! final_stat(Object, Stat, Number)
Object's power or toughness after layer 7.
*%
final_stat(Object, Stat, Number) :- modified_stat(Object, Stat, Number), not switched(Object).
final_stat(Object, Other, Number) :-
    modified_stat(Object, Stat, Number), switched(Object), Other = (power; toughness), Other != Stat.
