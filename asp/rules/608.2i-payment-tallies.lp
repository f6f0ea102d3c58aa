% What a player does on the way to a payment has happened this turn, for any text that looks back (CR 608.2i).
%
% Resource  also tally(Player, Key), what is added to a count of the turn
% Change    also tallied(Player, Key)

#program late.

%*! recalls(Source, Key)
Text of Source reads the count Key of what has happened this turn.
*%
recalls(Source, Key) :- wanted(_, Source, (so_far(Key, _); most_so_far(Key, _); players_who(Key, _))).

%*! adds_to(Means, Object, Key)
Means does to Object what the count Key is a count of.
*%
adds_to(Means, Object, permanents_left) :- recalls(_, _), moves_away(Means, Object), permanent(Object).
adds_to(Means, Object, nonland_permanents_left) :-
    adds_to(Means, Object, permanents_left), not has(Object, type(land)).
adds_to(Means, Object, creatures_left) :- adds_to(Means, Object, permanents_left), has(Object, type(creature)).
% CR 700.4
adds_to(Means, Object, creatures_died) :-
    adds_to(Means, Object, creatures_left), Means = (sacrifice(Object); die(Object)), not diverted(Object).
% CR 701.21a
adds_to(sacrifice(Object), Object, permanents_sacrificed) :- adds_to(sacrifice(Object), Object, permanents_left).
adds_to(Means, Object, artifacts_sacrificed) :-
    adds_to(Means, Object, permanents_sacrificed), has(Object, type(artifact)).
adds_to(Means, Object, artifacts_or_creatures_sacrificed) :-
    adds_to(Means, Object, permanents_sacrificed), has(Object, type(artifact; creature)).
adds_to(Means, Object, foods_sacrificed) :-
    adds_to(Means, Object, permanents_sacrificed), has(Object, subtype(artifact, food)).
% CR 701.9a
adds_to(discard(Object), Object, cards_discarded) :- recalls(_, _), in_play(discard(Object)).
adds_to(exhume(Object), Object, cards_left_graveyard) :- recalls(_, _), in_play(exhume(Object)).
adds_to(Means, Object, cards_buried) :- recalls(_, _), buries(Means, Object).
adds_to(Means, Object, creature_cards_buried) :-
    adds_to(Means, Object, cards_buried), quality(0, Object, type(creature)).

gives(Means, tally(Player, Key), 1) :- recalls(_, Key), adds_to(Means, Object, Key), controller(Object, Player).
% CR 107.14, 119.4
gives(life(Player, Number), tally(Player, life_lost), Number) :-
    recalls(_, life_lost), in_play(life(Player, Number)), Number > 0.
gives(spend(Player, energy), tally(Player, energy_spent), 1) :-
    recalls(_, energy_spent), in_play(spend(Player, energy)).

causes(Means, tallied(Player, Key)) :- gives(Means, tally(Player, Key), _).
