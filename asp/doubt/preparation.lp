% What is in doubt about the rules of preparation.

#program late.

%*! open_ended(Ability)
On some boards Ability might bring more mana than preparation finds, by luck or by what enters.
*%
open_ended(Ability) :- gambles(Ability).
open_ended(Ability) :- deed(Ability, _, (draw; enter; duplicate)).

%*! deed_doubt(Source, Ability, Object, Cause)
Cause leaves it open whether this ability of Source can be about Object.
*%
deed_doubt(Source, Ability, Object, Cause) :-
    open_to_deed(Source, Ability, Position, Object), acts_on(Ability, Position, Selection, _),
    unsure_of(late, Source, Selection, Object, Cause).
deed_doubt(Source, Ability, Object, Cause) :-
    open_to_deed(Source, Ability, Position, Object), acts_on(Ability, Position, _, targets(_, _)),
    shield_doubt(Object, Source, Cause).
deed_doubt(Source, Ability, Object, Cause) :-
    hinges(Ability, _, was(Position, Selection)), open_to_deed(Source, Ability, Position, Object),
    unsure_of(late, Source, Selection, Object, Cause).
source_doubt(Player, Source, Ability, effects, Cause) :-
    usable(Player, Source, Ability), hinges(Ability, Position, named_type),
    open_to_deed(Source, Ability, Position, Object), doubt(Object, other_subtypes, Cause).
deed_doubt(Source, Ability, Source, unmodelled(Other, Rule, life)) :-
    performs(Player, Source, Ability), deed(Ability, _, gain(_)), bears_on_life(Player, gaining, Other, Rule, _),
    not surely_lapsed(Other, Rule).
% Cards that the board does not list may already be exiled with the source.
deed_doubt(Source, Ability, Source, missing(Source, exiled)) :- shortage(Source, Ability, _), not exiled_known(Source).
served_by_draw(Source, Ability, Position) :-
    loots(_, Source, Ability, Position), shortage(Source, Ability, _), not exiled_known(Source).
stirs(Source, Player, (creatures_entered; artifacts_entered; tokens_created)) :- newcomer(Player, Source, _, _, _).
stirs(Source, Player, cards_discarded) :- performs(Player, Source, Ability), deed(Ability, _, discard).
stirs(Source, Player, life_gained) :- performs(Player, Source, Ability), deed(Ability, _, gain(_)).
% CR 122.1d: a stun counter that is put on along the way is not followed.
deed_doubt(Source, Ability, Object, unmodelled(Source, Ability, own_effect)) :-
    open_to_deed(Source, Ability, Position, Object), deed(Ability, Position, put(stun, _)), in_play(untap(Object)).
source_doubt(Player, Object, Ability, price, unmodelled(Object, Ability, own_cost)) :-
    source(Player, Object, Ability), way_to(Object, Part, put(Other, stun, _), Other), cost(Ability, Part),
    in_play(untap(Other)).

source_doubt(Player, Object, Ability, price, Cause) :-
    performs(Player, Object, Ability), source(Player, Object, Ability), ability_doubt(Object, Ability, Cause).
source_doubt(Player, Object, Ability, effects, Cause) :-
    source(Player, Object, Ability), way_to(Object, Part, put(Other, _, _), Other), cost(Ability, Part), mortal(Other),
    power_doubt(Other, Cause).
source_doubt(Player, Source, Ability, mana, Cause) :-
    reactor(Player, Source, Ability), job_caveat(actual(Source, Ability), Cause), not is_reading(Cause).
source_doubt(Player, Source, Ability, price, Cause) :-
    copier(Player, copy(Source, Ability), _, _), copies_ability(Ability, _, Selection),
    lacks(late, Source, Selection, Cause).

%*! interferer(Player, Source, Ability)
This ability of Source, on the board of the preparing Player, may keep another ability from doing what it says.
*%
interferer(Player, Source, Ability) :-
    performs(Player, _, _), interferes(Ability), works(now, Source, Ability), board(Source, Board),
    player(Player, Board).
consulted(Source, Ability) :- interferer(_, Source, Ability).
wanted(late, Source, Selection) :- interferer(_, Source, Ability), answers_targeting(Ability, Selection).
wanted(late, Source, Selection) :- interferer(_, Source, Ability), draws_targets(Ability, Selection).
wanted_players(late, Source, Who) :- interferer(_, Source, Ability), answers_activating(Ability, Who).

%*! interferes(Ability)
Ability answers or steers what a player activates.
*%
interferes(Ability) :- answers_targeting(Ability, _).
interferes(Ability) :- answers_activating(Ability, _).
interferes(Ability) :- draws_targets(Ability, _).

% CR 603.3: a trigger on targeting or activating resolves first, and what it does is not followed.
deed_doubt(Source, Ability, Object, unmodelled(Other, Trigger, resolving)) :-
    open_to_deed(Source, Ability, Position, Object), acts_on(Ability, Position, _, targets(_, _)),
    interferer(_, Other, Trigger), answers_targeting(Trigger, Selection), may_select(late, Other, Selection, Object),
    not surely_lapsed(Other, Trigger).
source_doubt(Player, Source, Ability, price, unmodelled(Other, Trigger, resolving)) :-
    source(Player, Source, Ability), needs_priority(Source, Ability), not mana_ability(Ability),
    interferer(Player, Other, Trigger), answers_activating(Trigger, Who), means(late, Other, Who, Player),
    not surely_lapsed(Other, Trigger).
% CR 601.2c: nor is it worked out which targets are left if one of some kind must be chosen.
deed_doubt(Source, Ability, Object, unmodelled(Other, Rule, targeting)) :-
    open_to_deed(Source, Ability, Position, Object), acts_on(Ability, Position, Selection, targets(_, _)),
    performs(Player, Source, Ability), activated(Ability), interferer(Player, Other, Rule),
    draws_targets(Rule, Drawing),
    controller(Other, Holder), opponent(Holder, Player), may_select(late, Other, Drawing, Drawn),
    may_select(late, Source, Selection, Drawn), not selects(late, Other, Drawing, Object).
% Text that is not modelled may stop a trigger, or repeat it.
source_doubt(Player, Source, Ability, (price; effects), unmodelled(Other, Rule, tap_triggers)) :-
    reactor(Player, Source, Ability), trigger_suspect(Other, Rule, Selection), not triggered(Rule),
    may_select(now, Other, Selection, Source).
% Or it may exile what would die, which a trigger awaits or an ability would target in the graveyard.
deed_doubt(Source, Ability, Object, Cause) :-
    fallen(Source, Ability, Position, _), open_to_deed(Source, Ability, Position, Object), burial_doubt(Object, Cause).
source_doubt(Player, Source, Ability, effects, unmodelled(Other, Rule, payment)) :-
    reactor(Player, Source, Ability), awaited(Source, Ability, dying, Object), occasions(_, dying, Object),
    may_divert(Rule), works(now, Other, Rule), board(Other, Board), board(Source, Board).
