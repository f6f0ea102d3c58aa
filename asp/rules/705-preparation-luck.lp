% Abilities whose result turns on a coin or on a card of a library (CR 121.1, 401.2, 705.1).
%
% What a player can have is what they can have whatever their luck. The rules are also asked about a lucky player, for
% whom each flip and each hidden card falls as they wish, to tell whether such an ability might have helped.
%
% Means  also draw(Source) | redraw(Source): to draw a card and part with that card | deposit(Object, Source): to
%        exile it with Source | gain(Player, Number), of life
% Resource  also deposited(Object, Source)

#program now.

%*! fortunate(Player)
Chance falls as Player wishes.
*%
fortunate(Player) :- lucky(Subject), buying(Player, Subject).

%*! gambles(Ability)
Nothing that Ability does is sure.
*%
gambles(Ability) :- hinges(Ability, _, chance(_)).

#program late.

% CR 705.2
branch(Source, Ability, (met; missed)) :- performs(_, Source, Ability), gambles(Ability).
spared(Source, Ability, Branch, Position, Object) :-
    hinges(Ability, Position, chance(Other)), open_to_deed(Source, Ability, Position, Object),
    branch(Source, Ability, Branch), Branch != Other.

%*! loots(Player, Source, Ability, Position)
At Position this ability has Player draw a card, and then part with one.
*%
loots(Player, Source, Ability, Position) :- performs(Player, Source, Ability), deed(Ability, Position, draw).

% CR 701.9a, 607.2a: a card that the board lists in the hand is sure.
besides(Source, Ability, Position, Object, draw(Source)) :-
    loots(_, Source, Ability, Position), open_to_deed(Source, Ability, Position, Object).
besides(Source, Ability, Position, Object, discard(Object)) :-
    open_to_deed(Source, Ability, Position, Object), deed(Ability, Position, discard).
besides(Source, Ability, Position, Object, deposit(Object, Source)) :-
    open_to_deed(Source, Ability, Position, Object), deed(Ability, Position, deposit).
moves_away(deposit(Object, Source), Object) :- in_play(deposit(Object, Source)).
gives(deposit(Object, Source), deposited(Object, Source), 1) :- in_play(deposit(Object, Source)).

%*! served_by_draw(Source, Ability, Position)
The card that is drawn makes the ability go on.
*%
served_by_draw(Source, Ability, Position) :- lucky_draw(Player, Source, Ability, Position), fortunate(Player).
served_by_draw(Source, Ability, Position) :-
    loots(_, Source, Ability, Position), shortage(Source, Ability, Number), Number <= 0.
leads_to(Source, Ability, Position, Source, met) :- served_by_draw(Source, Ability, Position).
treatment(Source, Ability, Position, Source, drawn) :- served_by_draw(Source, Ability, Position).
comprises(treat((Source, Ability), Position, Source, drawn), redraw(Source)) :-
    served_by_draw(Source, Ability, Position).

%*! lucky_draw(Player, Source, Ability, Position)
With luck, the card that Player draws makes the ability go on.
*%
lucky_draw(Player, Source, Ability, Position) :-
    loots(Player, Source, Ability, Position), hinges(Ability, _, was(Position, _)).
lucky_draw(Player, Source, Ability, Position) :- loots(Player, Source, Ability, Position), shortage(Source, Ability, 1).

%*! shortage(Source, Ability, Number)
The cards exiled with Source have Number fewer different mana values than Ability asks for.
*%
shortage(Source, Ability, Least - Different) :-
    performs(_, Source, Ability), hinges(Ability, _, variety(Least)),
    Different = #count { Value : exiled_value(Source, Value) }.

%*! exiled_value(Source, Value)
A card that is exiled with Source has this mana value.
*%
% CR 202.3, 607.2a
exiled_value(Source, Value) :-
    performs(_, Source, Ability), hinges(Ability, _, variety(_)), linked(Object, Source),
    stat(late, Object, mana_value, Value).
uses_stat(late, Source, mana_value) :- performs(_, Source, Ability), hinges(Ability, _, variety(_)).

%*! completes(Source, Ability, Position, Object)
Once Object too is exiled with Source, there are enough different mana values.
*%
completes(Source, Ability, Position, Object) :-
    open_to_deed(Source, Ability, Position, Object), deed(Ability, Position, deposit),
    shortage(Source, Ability, Number), stat(late, Object, mana_value, Value),
    Number <= #count { new : not exiled_value(Source, Value) }.
leads_to(Source, Ability, Position, Object, met) :- completes(Source, Ability, Position, Object).
leads_to(Source, Ability, Position, Object, unmet) :-
    open_to_deed(Source, Ability, Position, Object), deed(Ability, Position, deposit),
    not completes(Source, Ability, Position, Object).

% CR 119.3
besides(Source, Ability, Position, Object, gain(Player, Number)) :-
    open_to_deed(Source, Ability, Position, Object), deed(Ability, Position, gain(Number)),
    performs(Player, Source, Ability), branch(Source, Ability, met).
gives(gain(Player, Number), life(Player), Number) :- in_play(gain(Player, Number)).
causes(gain(Player, Number), life(Player)) :- in_play(gain(Player, Number)).

% CR 702.18a: a player with shroud cannot be the one who draws.
passed_over(Source, Ability, Position, Object) :-
    loots(Player, Source, Ability, Position), targets(Ability), object(Object, _, Player, hand),
    shields_player(Shrouding, you, shroud), works(now, Other, Shrouding), controller(Other, Player).

% The card that is drawn is on no board. So a listed card is kept where the size of a hand counts.
passed_over(Source, Ability, Position, Object) :-
    loots(Player, Source, Ability, Position), object(Object, _, Player, hand),
    wanted(_, Other, count(among(hand, _))), board(Other, Board), board(Source, Board).

%*! minds_the_draw(Player, Source)
What the cards are that Source has Player draw might matter in a way that is not followed.
*%
minds_the_draw(Player, Source) :-
    loots(Player, Source, _, _), searches(_, Other, (hand; graveyard), _, (Board, _)), board(Source, Board),
    not loots(_, Other, _, _).
minds_the_draw(Player, Source) :- loots(Player, Source, _, _), aided(_, _, delve).
minds_the_draw(Player, Source) :-
    loots(Player, Source, Ability, _), shortage(Source, Ability, Number), Number > 1, performs(Player, Other, _),
    Other != Source.
