% Amounts that are taken over several players.
%
% Amount     most_so_far(Key, Who): the most times that one player has done Key this turn
%            | holders(Selection): how many players have one of the objects | all_counters(Who): of every kind

#program look(view).

wanted_players(view, Source, Who) :- wanted(view, Source, most_so_far(_, Who)).
value(view, Source, most_so_far(Key, Who), Number) :-
    wanted(view, Source, most_so_far(Key, Who)),
    Number = #max { 0; Each : means(view, Source, Who, Player), this_turn(Player, Key, Each) }.

needs(view, Source, holders(Selection), Selection) :- wanted(view, Source, holders(Selection)).
value(view, Source, holders(Selection), Number) :-
    wanted(view, Source, holders(Selection)),
    Number = #count { Player : selects(view, Source, Selection, Object), controller(Object, Player) }.

wanted_players(view, Source, Who) :- wanted(view, Source, all_counters(Who)).
value(view, Source, all_counters(Who), Number) :-
    wanted(view, Source, all_counters(Who)),
    Number = #sum { Each, Player, Kind : means(view, Source, Who, Player), player_counter(Player, Kind, Each),
                    Kind != speed }.
