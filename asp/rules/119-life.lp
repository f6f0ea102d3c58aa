% The question activate, and life totals once the ability has resolved (CR 119, 120.3, 810.9).

#program now.

activation_asked(Object) :- asked(Object, activate).

#program late.

priced(activation(Object, Ability)) :- asked(Object, activate), meant_ability(Object, Ability).

resolving(Object, Ability) :- quoted(activation(Object, Ability), _).

%*! life_instruction(Object, Position, Player, Change)
The ability of Object that is asked about does Change to Player, as its instruction number Position.
*%
life_instruction(Object, Position, Player, Change) :-
    quoted(activation(Object, Ability), _), life_step(Object, Ability, Position, Who, Change),
    means(late, Object, Who, Player).
life_instruction(Object, Position, Target, Change) :-
    quoted(activation(Object, Ability), _), changes_life(Ability, Position, its_target, Change),
    target_player(Object, Target).
life_instruction(Object, Position, Target, damage(Amount)) :-
    quoted(activation(Object, Ability), _), changes_life(Ability, Position, its_target, damage(Amount)),
    target(Object, Target).
wanted_players(late, Object, Who) :- quoted(activation(Object, Ability), _), changes_life(Ability, _, Who, _).

%*! life_amount(Object, Amount)
The ability of Object that is asked about reads Amount.
*%
life_amount(Object, Amount) :-
    quoted(activation(Object, Ability), _), changes_life(Ability, _, _, (gain(Amount); lose(Amount); damage(Amount))).
wanted(late, Object, Amount) :- life_amount(Object, Amount).

%*! damaged(Object, Position, Player, Number)
Object deals Number damage to Player.
*%
% CR 107.1b, 120.8, 608.2h
damaged(Object, Position, Player, Number) :- altered(damage(Object, Position, Player), Number), Number > 0.
alterable(damage(Object, Position, Player), Number) :-
    life_instruction(Object, Position, Player, damage(Amount)), value(late, Object, Amount, Number), Number > 0.
% CR 614.1a
alteration(damage(Object, Position, Player), (Source, Ability), Change) :-
    alterable(damage(Object, Position, Player), _), watches_life(Object, Source, Ability), not lapsed(Source, Ability),
    alters_damage(Ability, Selection, Who, Change), selects(late, Source, Selection, Object),
    means(late, Source, Who, Player).
wanted(late, Source, Selection) :- watches_life(_, Source, Ability), alters_damage(Ability, Selection, _, _).
wanted_players(late, Source, Who) :- watches_life(_, Source, Ability), alters_damage(Ability, _, Who, _).

%*! life_event(Object, Key, Player, Event, Number)
But for replacement effects, Player would have the Event gaining or losing for Number life.
*%
% CR 119.3
life_event(Object, Position, Player, gaining, Number) :-
    life_instruction(Object, Position, Player, gain(Amount)), value(late, Object, Amount, Number), Number > 0.
life_event(Object, Position, Player, losing, Number) :-
    life_instruction(Object, Position, Player, lose(Amount)), value(late, Object, Amount, Number), Number > 0.
% CR 120.3a, 120.3b, 810.9: each player is dealt the damage, so a team takes it once for each member.
life_event(Object, Position, Player, losing, Number) :-
    damaged(Object, Position, Player, Number), not deals_with(Object, infect).
% CR 120.3f, 702.15e
life_event(Object, lifelink(Position), Player, gaining, Number) :-
    damaged(Object, Position, _, _), deals_with(Object, lifelink), controller(Object, Player),
    Number = #sum { Each, Other : damaged(Object, Position, Other, Each) }.

%*! deals_with(Object, Keyword)
Object, a source of damage, has lifelink or infect.
*%
deals_with(Object, Keyword) :- damaged(Object, _, _, _), Keyword = (lifelink; infect), has(Object, keyword(Keyword)).
deals_with(Object, lifelink) :- damaged(Object, _, _, _), counter(Object, lifelink, Number), Number > 0.

%*! watches_life(Object, Source, Ability)
This ability of Source may bear on what the ability of Object does to life totals.
*%
watches_life(Object, Source, Ability) :-
    asked(Object, activate), board(Object, Board), life_ability(Ability), works(now, Source, Ability),
    board(Source, Board).
consulted(Source, Ability) :- watches_life(_, Source, Ability).
wanted_players(late, Source, Who) :- watches_life(_, Source, Ability), alters_life(Ability, Who, _, _).

%*! life_effect(Player, Event, Effect, Change)
Effect, which is (Source, Ability), applies Change when Player has Event.
*%
% CR 614.1a
life_effect(Player, Event, (Source, Ability), Change) :-
    watches_life(_, Source, Ability), alters_life(Ability, Who, Event, Change), not lapsed(Source, Ability),
    means(late, Source, Who, Player).
% CR 810.9g, 810.9h: what one team-mate cannot do to the shared total, neither can.
life_effect(Mate, Event, Effect, times(0)) :-
    life_effect(Player, Event, Effect, times(0)), team(Player, Team), team(Mate, Team).

alterable(life(Object, Key, Player, Event), Number) :- life_event(Object, Key, Player, Event, Number).
alteration(life(Object, Key, Player, Event), Effect, Change) :-
    life_event(Object, Key, Player, Event, _), life_effect(Player, Event, Effect, Change).

%*! life_lost(Object, Number)
The instructions of Object's ability make players lose Number life in all.
*%
life_lost(Object, Number) :-
    life_instruction(Object, _, _, gain_what_was_lost),
    Number = #sum { Each, Key, Player : life_event(Object, Key, Player, losing, Each) }.

alterable(life(Object, Position, Player, gaining), Number) :-
    life_instruction(Object, Position, Player, gain_what_was_lost), life_lost(Object, Number), Number > 0.
alteration(life(Object, Position, Player, gaining), Effect, Change) :-
    life_instruction(Object, Position, Player, gain_what_was_lost), life_effect(Player, gaining, Effect, Change).

%*! life_paid(Object, Number)
The cost of the ability of Object that is asked about can include Number life.
*%
% CR 107.4f, 119.4
life_paid(Object, Phyrexian + Stated) :-
    quoted(activation(Object, Ability), _), total_cost(activation(Object, Ability), Way, price(_, _, _, Phyrexian)),
    Stated = #sum { Number, Key : due(activation(Object, Ability), Way, Key, pay_life(Number)), Number != x,
                    Number != all;
                    X, Key : due(activation(Object, Ability), Way, Key, pay_life(x)), announced_x(Object, X) }.

%*! life_after(Object, Player, Total)
Once the ability of Object is paid for and has resolved, Player's life total is Total.
*%
% CR 119.3, 810.9: what happens to each player is applied to the team's shared total.
life_after(Object, Player, Before + Change) :-
    life_paid(Object, Paid), controller(Object, Payer), board(Object, Board), player(Player, Board),
    life(Player, Before), team(Player, Team),
    Change = #sum { Number, Key, Mate, gaining : altered(life(Object, Key, Mate, gaining), Number), team(Mate, Team);
                    -Number, Key, Mate, losing : altered(life(Object, Key, Mate, losing), Number), team(Mate, Team);
                    Cost : team(Payer, Team), Cost = -Paid }.

#program base.

keyword_matters((lifelink; infect)) :- changes_life(_, _, _, damage(_)).
