% X, mana value and counters of a permanent as it enters (CR 107.3m, 122.6, 202.3e, 306.5b, 614.12).

status(Object, entering) :- asked(Object, enters).
status(Object, was_cast) :- was_cast(Object).

#program late.

%*! chooses_x(Object)
A cost of the spell that became Object has an X.
*%
chooses_x(Object) :- was_cast(Object), shows(Object, Card), card_symbol(Card, _, variable).
chooses_x(Object) :- was_cast(Object), shows(Object, Card), cost_part((Card, _), _, symbol(_, variable)).
chooses_x(Object) :- was_cast(Object), shows(Object, Card), cost_part((Card, _), _, Part), variable_part(Part).

% CR 107.3m: enters abilities use the X of the spell.
announced_x(Object, X * Factor) :- chooses_x(Object), asked_x(Object, X), x_factor(Object, Factor).
% CR 107.3g
announced_x(Object, 0) :- asked(Object, enters), not chooses_x(Object).
announced_x(Object, 0) :- asked(Object, enters), not asked_x(Object, _).

%*! doubled_by(Object, Source, Ability)
This ability of Source doubled the X of the spell that became Object.
*%
doubled_by(Object, Source, Ability) :-
    doubles_x(Ability), works(now, Source, Ability), controller(Source, Player), controller(Object, Player),
    was_cast(Object), shows(Object, Card), card_symbol(Card, _, variable).

%*! kickable(Object, Times)
The spell that became Object can be kicked Times times.
*%
% CR 702.33a, 702.33b, 702.33c
kickable(Object, Times) :-
    asked_additional(Object, kicker, Times), shows(Object, Card), casting_cost((Card, _), Role),
    (Role, Times) = (optional(kicker), 1; both_of(kicker), 2; repeatable(kicker), Times).

%*! permanent_x(Object, X)
X is the value of X for the permanent Object itself.
*%
% CR 107.3g, 107.3m
permanent_x(Object, 0) :- asked(Object, enters).

uses_stat(late, Object, mana_value) :- asked(Object, enters).

%*! greets(Object, Source, Ability, Selection)
This ability of Source bears on the counters that the objects in Selection enter with, and Object is entering.
Of an object's own abilities only those apply that speak of it alone.
*%
% CR 614.12
greets(Object, Object, Ability, itself) :-
    asked(Object, enters), works(now, Object, Ability), counter_ability(Ability, itself).
greets(Object, Source, Ability, Selection) :-
    asked(Object, enters), board(Object, Board), counter_ability(Ability, Selection), Selection != itself,
    works(now, Source, Ability), board(Source, Board), Source != Object.
wanted(late, Source, Selection) :- greets(_, Source, _, Selection).
consulted(Source, Ability) :- greets(_, Source, Ability, _).

%*! counter_ability(Ability, Selection)
Ability bears on the counters that the objects in Selection enter with.
*%
counter_ability(Ability, Selection) :- enters_with(Ability, Selection, _, _).
counter_ability(Ability, Selection) :- alters_counters(Ability, Selection, _, _).
counter_ability(Ability, Selection) :- unmodelled(Ability, entering, Selection).
counter_ability(Ability, Selection) :- may_enter_with(Ability, Selection, _, _, _, _).
counter_ability(Ability, itself) :- rests_on_payment(Ability).

%*! welcomes(Object, Source, Ability, Selection)
That ability applies to Object.
*%
welcomes(Object, Source, Ability, Selection) :-
    greets(Object, Source, Ability, Selection), selects(late, Source, Selection, Object), not lapsed(Source, Ability).

%*! counter_gauge(Object, Source, Amount, Viewer, Term)
The Amount of counters that Source gives Object is Term, seen from Viewer.
*%
counter_gauge(Object, Source, Amount, Source, Amount) :-
    greets(Object, Source, Ability, Selection), enters_with(Ability, Selection, _, Amount).
counter_gauge(Object, Source, own(Amount), Object, Amount) :-
    greets(Object, Source, Ability, Selection), enters_with(Ability, Selection, _, own(Amount)).
wanted(late, Viewer, Term) :- counter_gauge(_, _, _, Viewer, Term).

%*! brings(Object, Origin, Kind, Number)
Origin would have Object enter with Number counters of Kind.
*%
% CR 107.1b, 122.6, 614.1c
brings(Object, (Source, Ability, Amount), Kind, Number) :-
    welcomes(Object, Source, Ability, Selection), enters_with(Ability, Selection, Kind, Amount),
    counter_gauge(Object, Source, Amount, Viewer, Term), value(late, Viewer, Term, Number), Number > 0.
% CR 306.5b
brings(Object, printed, loyalty, Number) :-
    innate(Object, type(planeswalker)), shows(Object, Card), card_stat(Card, loyalty, Number), Number > 0.
brings(Object, printed, loyalty, X) :-
    innate(Object, type(planeswalker)), x_loyalty(Object), announced_x(Object, X), X > 0.
% CR 310.4b
brings(Object, printed, defense, Number) :-
    innate(Object, type(battle)), shows(Object, Card), card_stat(Card, defense, Number).
% CR 714.3a
brings(Object, printed, lore, 1) :- innate(Object, subtype(enchantment, saga)).

%*! innate(Object, Quality)
The entering Object has Quality, and so the ability that goes with it.
*%
innate(Object, Quality) :- asked(Object, enters), has(Object, Quality), not has(Object, silenced).

wanted(late, Object, (Least; Most)) :- greets(Object, _, Ability, _), may_enter_with(Ability, _, _, _, Least, Most).

%*! may_choose(Object, Origin, Kind, Number, Times)
By a choice or by chance, Origin can have Object enter with Number counters of Kind, Times times over.
*%
% CR 614.12a
may_choose(Object, (Source, Ability), Kind, Number, Low .. High) :-
    welcomes(Object, Source, Ability, Selection), may_enter_with(Ability, Selection, Kind, Number, Least, Most),
    value(late, Object, Least, Low), value(late, Object, Most, High).

%*! may_bring(Object, Origin, Kind, Number)
Origin can have Object enter with Number counters of Kind.
*%
may_bring(Object, Origin, Kind, Number * Times) :- may_choose(Object, Origin, Kind, Number, Times), Number != as_many.
may_bring(Object, Origin, Kind, Times * Times) :- may_choose(Object, Origin, Kind, as_many, Times).

%*! arrives_with(Object, Kind)
Object enters with counters of Kind, or may.
*%
arrives_with(Object, Kind) :- brings(Object, _, Kind, _).
arrives_with(Object, Kind) :- may_bring(Object, _, Kind, _).

alterable(counters(Object, Kind), Total) :-
    arrives_with(Object, Kind), not may_bring(Object, _, Kind, _),
    Total = #sum { Number, Origin : brings(Object, Origin, Kind, Number) }.
alterable(counters(Object, Kind), Total + Chosen) :-
    may_bring(Object, _, Kind, Chosen), Total = #sum { Number, Origin : brings(Object, Origin, Kind, Number) }.
% CR 122.6, 122.6a
alteration(counters(Object, Kind), (Source, Ability), Change) :-
    arrives_with(Object, Kind), welcomes(Object, Source, Ability, Selection),
    alters_counters(Ability, Selection, (Kind; any), Change).

%*! cast_value(Object, Number)
The spell that became Object had the mana value Number.
*%
% CR 202.3e
cast_value(Object, Number) :-
    was_cast(Object), announced_x(Object, X), shows(Object, Card), card_stat(Card, mana_value, Printed),
    Number = Printed + X * Times, Times = #count { Position : card_symbol(Card, Position, variable) }.
value(late, Object, cast_value, Number) :- wanted(late, Object, cast_value), cast_value(Object, Number).
trait(late, Place, cast_value(Compare, Bound), Object) :-
    tests(late, Place, cast_value(Compare, Bound), Object), cast_value(Object, Number),
    accepts(Compare, Low, High), Low <= Number - Bound <= High.
