% The counters that a permanent enters with (CR 122.6, 306.5b). rules/614.12-entering.lp says which abilities apply.

#program late.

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
