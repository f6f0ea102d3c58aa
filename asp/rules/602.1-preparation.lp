% Preparation: the abilities that a player may activate beforehand, and what they do (CR 117.1b, 602, 608).
%
% Means     also treat(Use, Position, Object, How): what one instruction does to one object, where How is untap, tap or
%           none | boost(Object, Stat, Number) | seize(Object) | set_up(Source, Ability, Object)
%           | transform(Object)
% Resource  also boosts(Object, Stat) | transformed(Object) | seized(Object) | applied(Source, Ability, Object)

keyword_matters(indestructible) :- preparing(_), deed(_, _, destroy).

#program now.

%*! prepared(Player)
Player may activate abilities before they start to pay.
*%
prepared(Player) :- preparing(Subject), buying(Player, Subject).
may_owe_mana(Player) :- prepared(Player).

%*! reveals_early(Job, Object, Quantity, Spells)
Job reveals cards from the hand beforehand, and the cards that are yet to be cast, which Spells counts, are still there.
*%
% CR 601.2a
reveals_early(Job, Object, Quantity, count(among(stack, both(Filter, is(status(cast_from(hand))))))) :-
    prepared(Player), controller(Object, Player), names_quantity(Job, Object, Quantity),
    Quantity = at_most(count(among(hand, Filter))).
wanted(now, Object, Spells) :- reveals_early(_, Object, _, Spells).
raw_quantity(Job, at_most(Cards), Held + 1 .. Held + More) :-
    reveals_early(Job, Object, at_most(Cards), Spells), value(now, Object, Cards, Held),
    value(now, Object, Spells, More).

at_hand(Player, Object, Ability) :-
    prepared(Player), preparable(Ability), activated(Ability), carries(Object, Ability, _), permanent(Object),
    controller(Object, Player), not works_in(Ability, _), fortunate(Player) : gambles(Ability).
untimely(Ability, not_mana_ability) :- prepared(Player), at_hand(Player, _, Ability), not may_add_mana(Ability).
source(Player, Object, Ability) :- prepared(Player), at_hand(Player, Object, Ability).
checked(Object, Ability) :- prepared(Player), at_hand(Player, Object, Ability).

%*! performs(Player, Object, Ability)
This ability of Object may resolve while Player prepares, and all that it does is known.
*%
performs(Player, Object, Ability) :- source(Player, Object, Ability), preparable(Ability).

%*! counts_x_targets(Ability)
Ability has X targets.
*%
counts_x_targets(Ability) :- acts_on(Ability, _, _, targets(x, x)).

#program late.

wanted(late, Object, Selection) :- performs(_, Object, Ability), acts_on(Ability, _, Selection, _).
places_counters(Object) :- performs(_, Object, Ability), deed(Ability, _, put(_, _)).

%*! open_to_deed(Source, Ability, Position, Object)
The instruction at Position in this ability of Source can be about Object, or may.
*%
% CR 115.2
open_to_deed(Source, Ability, Position, Object) :-
    performs(_, Source, Ability), acts_on(Ability, Position, Selection, each),
    may_select(late, Source, Selection, Object).
open_to_deed(Source, Ability, Position, Object) :-
    performs(_, Source, Ability), acts_on(Ability, Position, Selection, targets(_, _)),
    may_select(late, Source, Selection, Object), not shielded(Object, Source),
    not passed_over(Source, Ability, Position, Object).
% CR 608.2d
open_to_deed(Source, Ability, Position, Object) :-
    performs(_, Source, Ability), acts_on(Ability, Position, Selection, chosen),
    may_select(late, Source, Selection, Object), not passed_over(Source, Ability, Position, Object).
% What a cost puts into the graveyard can be targeted there.
open_to_deed(Source, Ability, Position, Object) :-
    fallen(Source, Ability, Position, Selection), selects(late, Source, Selection, Object), buries(_, Object),
    not sealed(Source, Ability, Position, Object).

%*! sealed(Source, Ability, Position, Object)
In a graveyard, Object could not be the target of the instruction at Position in this ability of Source.
*%
% CR 101.2
sealed(Source, Ability, Position, Object) :-
    fallen(Source, Ability, Position, _), acts_on(Ability, Position, _, targets(_, _)),
    guarded(Source, Holder, Guard, among(graveyard, Filter), Sources), not lapsed(Holder, Guard),
    selects(late, Holder, Sources, Source), selects(late, Holder, among((battlefield; hand), Filter), Object).
wanted(late, Holder, among((battlefield; hand), Filter)) :-
    fallen(Source, _, _, _), guarded(Source, Holder, _, among(graveyard, Filter), _).

%*! passed_over(Source, Ability, Position, Object)
Preparation does not have the instruction be about Object, for the reason that the rule gives.
*%

%*! fallen(Source, Ability, Position, Selection)
Selection holds cards that the instruction could target, had they gone to the graveyard first.
*%
fallen(Source, Ability, Position, among((battlefield; hand), Filter)) :-
    performs(_, Source, Ability), acts_on(Ability, Position, among(graveyard, Filter), _).
wanted(late, Source, Selection) :- fallen(Source, _, _, Selection).

%*! mode(Object, Ability, X)
This ability of Object can be activated with X, which is 0 unless it counts targets.
*%
% CR 601.2c
mode(Object, Ability, 0) :- usable(_, Object, Ability), not counts_x_targets(Ability).
mode(Object, Ability, 1 .. Most) :-
    usable(_, Object, Ability), acts_on(Ability, Position, _, targets(x, x)),
    Most = #count { Other : open_to_deed(Object, Ability, Position, Other), in_play(tap(Other));
                    Other : open_to_deed(Object, Ability, Position, Other), tapped(Other) }.

% CR 601.2a: a card that is discarded beforehand cannot be cast from the hand.
barred(activation(Object, Ability), discards_spell) :-
    needs_priority(Object, Ability), cost(Ability, discard(among(hand, _), all)), source(Player, Object, Ability),
    asked(Spell, cast), buying(Player, Spell), status(Spell, cast_from(hand)).

% CR 601.2c, 602.2b
barred(activation(Object, Ability), no_target) :-
    performs(_, Object, Ability), acts_on(Ability, Position, _, targets(Least, _)), Least != x,
    #count { Other : open_to_deed(Object, Ability, Position, Other) } < Least.

%*! turns(Ability, Position, How)
The instruction can untap or tap (How) what it is about.
*%
% CR 701.26a, 701.26b
turns(Ability, Position, untap) :- deed(Ability, Position, (untap; may_untap; turn)).
turns(Ability, Position, tap) :- deed(Ability, Position, (tap; turn)).

%*! does_more(Ability, Position)
The instruction does more to what it is about than turn it.
*%
does_more(Ability, Position) :-
    deed(Ability, Position, (put(_, _); boost(_, _); exile; seize; lasting; destroy; transform)).
does_more(Ability, Position) :- deed(Ability, Position, (sacrifice; discard; deposit; enter; duplicate; gain(_))).

%*! treatment(Source, Ability, Position, Object, How)
The instruction can be carried out on Object, and turns it as How says.
*%
treatment(Source, Ability, Position, Object, untap) :-
    open_to_deed(Source, Ability, Position, Object), turns(Ability, Position, untap),
    not in_vain(Source, Ability, Object).
% CR 122.1d
treatment(Source, Ability, Position, Object, unstun) :-
    open_to_deed(Source, Ability, Position, Object), turns(Ability, Position, untap), stunned(Object, _).
treatment(Source, Ability, Position, Object, tap) :-
    open_to_deed(Source, Ability, Position, Object), turns(Ability, Position, tap), worth_tapping(Object).
treatment(Source, Ability, Position, Object, none) :-
    open_to_deed(Source, Ability, Position, Object), does_more(Ability, Position),
    not deed(Ability, Position, duplicate).
treatment(Source, Ability, Position, Object, none) :-
    open_to_deed(Source, Ability, Position, Object), acts_on(Ability, Position, _, each),
    not deed(Ability, Position, must_turn).

%*! worth_tapping(Object)
Some cost untaps Object, or something waits for it to turn.
*%
worth_tapping(Object) :- means_for(_, _, untap(Object), _).
worth_tapping(Object) :- awaited(_, _, (tapping; untapping), Object).

%*! comprises(Means, Part)
To do Means is to do Part, which brings what it takes and gives but not what it requires.
*%
comprises(treat((Source, Ability), Position, Object, untap), untap(Object)) :-
    treatment(Source, Ability, Position, Object, untap).
comprises(treat((Source, Ability), Position, Object, unstun), unstun(Object)) :-
    treatment(Source, Ability, Position, Object, unstun).
comprises(treat((Source, Ability), Position, Object, tap), tap(Object)) :-
    treatment(Source, Ability, Position, Object, tap).
comprises(treat((Source, Ability), Position, Object, How), Part) :-
    treatment(Source, Ability, Position, Object, How), besides(Source, Ability, Position, Object, Part).
in_play(Part) :- comprises(_, Part).

% CR 701.26b: only a tapped permanent can be untapped, and an instruction that does not say "may" must be followed.
requires(treat((Source, Ability), Position, Object, none), untapped(Object)) :-
    treatment(Source, Ability, Position, Object, none), deed(Ability, Position, untap).
% CR 608.2b
requires(treat((Source, Ability), Position, Object, How), here(Object)) :-
    treatment(Source, Ability, Position, Object, How), acts_on(Ability, Position, _, (targets(_, _); chosen)),
    changeable(Object), not deed(Ability, Position, exile).

%*! besides(Source, Ability, Position, Object, Means)
The instruction also does Means to Object.
*%
besides(Source, Ability, Position, Object, exhume(Object)) :-
    open_to_deed(Source, Ability, Position, Object), deed(Ability, Position, exile).
besides(Source, Ability, Position, Object, put(Object, Kind, Most)) :-
    open_to_deed(Source, Ability, Position, Object), deed(Ability, Position, put(Kind, Number)),
    Most = #max { Placed : altered(placing(Object, Kind, Number, effect), Placed) }, Most > 0.
to_be_placed(Object, Kind, Number, effect) :-
    open_to_deed(_, Ability, Position, Object), deed(Ability, Position, put(Kind, Number)).
% CR 611.2a, 613.4c
besides(Source, Ability, Position, Object, boost(Object, Stat, Number)) :-
    open_to_deed(Source, Ability, Position, Object), deed(Ability, Position, boost(Stat, Number)).
besides(Source, Ability, Position, Object, set_up(Source, Ability, Object)) :-
    open_to_deed(Source, Ability, Position, Object), deed(Ability, Position, lasting).
% CR 701.8a, 702.12b
besides(Source, Ability, Position, Object, die(Object)) :-
    open_to_deed(Source, Ability, Position, Object), deed(Ability, Position, destroy),
    not has(Object, keyword(indestructible)), not counter(Object, indestructible, _).
% CR 701.21a
besides(Source, Ability, Position, Object, sacrifice(Object)) :-
    open_to_deed(Source, Ability, Position, Object), deed(Ability, Position, sacrifice).
% CR 701.27a
besides(Source, Ability, Position, Object, transform(Object)) :-
    open_to_deed(Source, Ability, Position, Object), deed(Ability, Position, transform).
% CR 613.1b
besides(Source, Ability, Position, Object, seize(Object)) :-
    open_to_deed(Source, Ability, Position, Object), deed(Ability, Position, seize),
    performs(Player, Source, Ability), not controller(Object, Player).

gives(boost(Object, Stat, Number), boosts(Object, Stat), Number) :- in_play(boost(Object, Stat, Number)).
gives(transform(Object), transformed(Object), 1) :- in_play(transform(Object)).
gives(seize(Object), seized(Object), 1) :- in_play(seize(Object)).
gives(set_up(Source, Ability, Object), applied(Source, Ability, Object), 1) :- in_play(set_up(Source, Ability, Object)).

%*! clears(Means, Resource)
Means leaves none of Resource but what it gives.
*%
% CR 701.27f: a copy of the ability does not turn it back.
clears(transform(Object), transformed(Object)) :- in_play(transform(Object)).
clears(seize(Object), seized(Object)) :- in_play(seize(Object)).
clears(set_up(Source, Ability, Object), applied(Source, Ability, Object)) :- in_play(set_up(Source, Ability, Object)).
