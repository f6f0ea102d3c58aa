% Counters that matter only for a creature's size are reckoned as that size (CR 122.1a, 613.4c).
%
% The resource boosts(Object, Stat) then stands for them too, and may be below zero. So two states in which a creature
% is as large are one, however it came by that size, and a stretch that leaves it no smaller can be a loop.

#program late.

%*! counter_size(Kind, Stat, Number)
A counter of Kind, which some means puts, adds Number to Stat.
*%
counter_size("+1/+1", (power; toughness), 1) :- in_play(put(_, "+1/+1", _)).
counter_size("-1/-1", (power; toughness), -1) :- in_play(put(_, "-1/-1", _)).

%*! grows_by_counters(Object, Stat, Effect)
For as long as the payment lasts, Effect adds one to Stat for each counter on Object.
*%
grows_by_counters(Object, Stat, (Source, Ability)) :-
    shapes((Source, Ability), Object, modify(Stat, own(counters_on(any, itself)))), not proviso(Ability, _),
    changes_power(Ability, attached, _), not moves_away(_, Source).

%*! told_from_size(Object, Kind)
Something may take counters of Kind off Object, or tell them from the size that they give it.
*%
told_from_size(Object, Kind) :- in_play(put(Object, Kind, _)), picked(_, _, removing((Kind; any)), Object).
told_from_size(Object, Kind) :-
    in_play(put(Object, Kind, _)), counted_by(Source, (Kind; any)), board(Source, Board), board(Object, Board).
% CR 704.5q
told_from_size(Object, Kind) :-
    in_play(put(Object, Kind, _)), grows_by_counters(Object, _, _), counter_size(Kind, _, _),
    counter(Object, Other, _), Other = ("+1/+1"; "-1/-1"), Other != Kind.
told_from_size(Object, Kind) :-
    grows_by_counters(Object, _, _), in_play(put(Object, Kind, _)), in_play(put(Object, Other, _)), Other != Kind.

%*! counted_by(Source, Kind)
Text of Source reads the counters of Kind, or of any kind, other than as grows_by_counters/3 says.
*%
counted_by(Source, Kind) :- wanted((now; late), Source, counters_on(Kind, _)).
counted_by(Source, Kind) :- needs(_, Source, _, counters_on(Kind, _)).
counted_by(Source, Kind) :- shaping_term(Source, _, counters_on(Kind, _)).
counted_by(Source, Kind) :-
    shaping_term(Source, Ability, own(counters_on(Kind, _))), not grows_by_counters(_, _, (Source, Ability)).
counted_by(Source, Kind) :- asks(_, Source, _, counter(Kind)).
counted_by(Source, any) :- asks(_, Source, _, (any_counter; modified)).

%*! only_sizes(Object, Kind)
The counters of Kind that are put on Object do nothing but change its size.
*%
only_sizes(Object, Kind) :- in_play(put(Object, Kind, _)), counter_size(Kind, _, _), not told_from_size(Object, Kind).

gives(put(Object, Kind, Number), boosts(Object, Stat), Number * (Each + More)) :-
    only_sizes(Object, Kind), in_play(put(Object, Kind, Number)), counter_size(Kind, Stat, Each),
    More = #count { Effect : grows_by_counters(Object, Stat, Effect) }, Number * (Each + More) != 0.

% A power that nothing reads is left out.
tracks(marked(Object), boosts(Object, Stat)) :-
    watched(marked(Object)), gives(_, boosts(Object, Stat), _), read_stat(Board, Stat), board(Object, Board).

%*! read_stat(Board, Stat)
Some rule may read a power or toughness, which is Stat, on Board.
*%
read_stat(Board, Stat) :- uses_stat(_, Source, Stat), Stat = (power; toughness), board(Source, Board).
read_stat(Board, toughness) :- uses_stat(_, Player, toughness), player(Player, Board).
read_stat(Board, (power; toughness)) :- read_stat(Board, _), shapes(_, Object, switch), board(Object, Board).
