% The state of a payment: what there is to pay with, and what each means uses up and makes (CR 118.3).
%
% Resource  untapped(Object) | tapped(Object) | here(Object), in the zone that the board gives | buried(Object), in a
%           graveyard | returned(Object), to a hand | unrevealed(Object) | counters(Holder, Kind) | life(Player)
%           | unused(Object, Ability) | unfinished(Object, Ability) | and those of preparation
% Change    left(Object) | turned(Object) | marked(Object) | life(Player)

#program late.

%*! in_play(Means)
Some payment may do Means.
*%
in_play(Means) :- means_for(_, _, Means, _).
in_play(Means) :- entails(_, _, Means).
in_play(Means) :- aids(_, _, Means).

%*! moves_away(Means, Object)
Means takes Object out of its zone.
*%
moves_away(sacrifice(Object), Object) :- in_play(sacrifice(Object)).
moves_away(discard(Object), Object) :- in_play(discard(Object)).
moves_away(exile(Object), Object) :- in_play(exile(Object)).
moves_away(bounce(Object), Object) :- in_play(bounce(Object)).

%*! takes(Means, Resource, Number)
Means uses up Number of Resource.
*%
% CR 118.3
takes(tap(Object), untapped(Object), 1) :- in_play(tap(Object)).
takes(untap(Object), tapped(Object), 1) :- in_play(untap(Object)).
takes(Means, here(Object), 1) :- moves_away(Means, Object), not moved_to(Object, hand).
takes(Means, returned(Object), 1) :- moves_away(Means, Object), moved_to(Object, hand).
takes(exhume(Object), buried(Object), 1) :- in_play(exhume(Object)).
takes(reveal(Object), unrevealed(Object), 1) :- in_play(reveal(Object)).
takes(remove(Object, Kind), counters(Object, Kind), 1) :- in_play(remove(Object, Kind)).
takes(spend(Player, Kind), counters(Player, Kind), 1) :- in_play(spend(Player, Kind)).
takes(once(Object, Ability), unused(Object, Ability), 1) :- in_play(once(Object, Ability)).
% CR 119.4
takes(life(Player, Number), life(Player), Number) :- in_play(life(Player, Number)).

%*! gives(Means, Resource, Number)
Means makes Number of Resource. What nothing could use is left out.
*%
gives(tap(Object), tapped(Object), 1) :- in_play(tap(Object)), in_play(untap(Object)).
gives(tap(Object), tapped(Object), 1) :- in_play(tap(Object)), changeable(Object).
% CR 701.20c: a card that was revealed for one cost can be revealed again for the next.
gives(reveal(Object), unrevealed(Object), 1) :- in_play(reveal(Object)).
gives(untap(Object), untapped(Object), 1) :- in_play(untap(Object)).
gives(put(Object, Kind, Number), counters(Object, Kind), Number) :- in_play(put(Object, Kind, Number)), Number > 0.
gives(Means, buried(Object), 1) :- buries(Means, Object).
% CR 111.7
gives(bounce(Object), returned(Object), 1) :- in_play(bounce(Object)), not token(Object).

%*! changeable(Object)
Something on the board of Object may leave its zone on the way, or has already changed.
*%
changeable(Object) :- moves_away(_, Other), board(Other, Board), board(Object, Board).
changeable(Object) :- midway(Subject), board(Subject, Board), board(Object, Board).

%*! requires(Means, Resource)
Means can be done only while there is some of Resource, which it does not use up.
*%
% CR 400.7
requires(Means, here(Object)) :- handles(Means, Object), changeable(Object).

%*! handles(Means, Object)
Means is done to Object, and leaves it where it is.
*%
handles(tap(Object), Object) :- in_play(tap(Object)).
handles(untap(Object), Object) :- in_play(untap(Object)).
handles(reveal(Object), Object) :- in_play(reveal(Object)).
handles(remove(Object, Kind), Object) :- in_play(remove(Object, Kind)).
handles(put(Object, Kind, Number), Object) :- in_play(put(Object, Kind, Number)).

%*! anchored(Object)
The abilities of the source Object can be activated only until it leaves.
*%
% CR 400.7, 602.2
anchored(Object) :- source(_, Object, _), changeable(Object), not moved_to(Object, _).

%*! moved_to(Object, Zone)
An earlier step has put the card Object into Zone.
*%
moved_to(Object, Zone) :- departed(Object), object(Object, _, _, Zone).

%*! buries(Means, Object)
Means puts the card Object into the graveyard of the player who pays. A token is no card.
*%
% CR 111.6, 701.9a, 701.21a
buries(sacrifice(Object), Object) :-
    in_play(sacrifice(Object)), not token(Object), not owner(Object, _), not diverted(Object).
buries(discard(Object), Object) :- in_play(discard(Object)), not diverted(Object).

%*! diverter(Source, Ability, Selection)
This ability of Source keeps Selection out of graveyards.
*%
diverter(Source, Ability, Selection) :- exiles_instead(Ability, Selection), works(now, Source, Ability).
wanted(late, Source, Selection) :- diverter(Source, _, Selection).
consulted(Source, Ability) :- diverter(Source, Ability, _).

%*! diverted(Object)
Object would be exiled on its way to a graveyard.
*%
% CR 614.1a, 614.6
diverted(Object) :-
    diverter(Source, Ability, Selection), selects(late, Source, Selection, Object), not lapsed(Source, Ability).
% CR 122.1h
diverted(Object) :- counter(Object, finality, Number), Number > 0, permanent(Object).
% CR 702.35a
diverted(Object) :- casting_cost((Card, _), alternative(madness)), object(Object, Card, _, hand).

%*! resource(Resource)
Some rule reads how much of Resource there is.
*%
resource(Resource) :- takes(_, Resource, _).
resource(Resource) :- requires(_, Resource).
resource(here(Object)) :- anchored(Object).

%*! stock(Resource, Number)
The payment starts with Number of Resource.
*%
stock(untapped(Object), 1) :- resource(untapped(Object)), not tapped(Object).
stock(tapped(Object), 1) :- resource(tapped(Object)), tapped(Object).
stock(here(Object), 1) :- resource(here(Object)).
stock(buried(Object), 1) :- resource(buried(Object)), object(Object, _, _, graveyard).
stock(unrevealed(Object), 1) :- resource(unrevealed(Object)).
stock(counters(Object, Kind), Number) :- resource(counters(Object, Kind)), counter(Object, Kind, Number).
stock(counters(Player, Kind), Number) :- resource(counters(Player, Kind)), player_counter(Player, Kind, Number).
stock(unused(Object, Ability), 1 + More) :-
    resource(unused(Object, Ability)), not uses_each_turn(Ability, _),
    More = #count { Reason : further_use(Object, Ability, Reason) }.
stock(unused(Object, Ability), Number) :- resource(unused(Object, Ability)), uses_each_turn(Ability, Number).
stock(life(Player), Total) :- takes(_, life(Player), _), life(Player, Total), not life_locked(Player).

%*! causes(Means, Change)
Means makes Change to the board.
*%
causes(Means, left(Object)) :- moves_away(Means, Object).
causes(exhume(Object), left(Object)) :- in_play(exhume(Object)), object(Object, _, _, graveyard).
causes(tap(Object), turned(Object)) :- in_play(tap(Object)).
causes(untap(Object), turned(Object)) :- in_play(untap(Object)).
causes(remove(Object, Kind), marked(Object)) :- in_play(remove(Object, Kind)).
causes(put(Object, Kind, Number), marked(Object)) :- in_play(put(Object, Kind, Number)), Number > 0.
causes(life(Player, Number), life(Player)) :- in_play(life(Player, Number)).
causes(resolution(Object, Ability), life(Player)) :- rider(Object, Ability, _, _), source(Player, Object, Ability).

%*! tender(Source, Ability, Selection, Number)
When an object in Selection becomes tapped, this ability of Source deals Number damage to its controller.
*%
tender(Source, Ability, Selection, Number) :-
    works(now, Source, Ability), hurts_when_tapped(Ability, Selection, Number).
wanted(late, Source, Selection) :- tender(Source, _, Selection, _).

%*! held_to(Purchase, Object, Limit)
The activation Purchase takes the one use that Limit allows Object.
*%
held_to(activation(Object, Ability), Object, Limit) :- entails(Object, Ability, once(Object, Limit)).

%*! further_use(Object, Limit, Reason)
For Reason, Object may do once more what Limit allows once. Two effects that say "twice" allow no third use.
*%
further_use(Object, Limit, twice) :- held_to(Purchase, Object, Limit), governed(Purchase, _, twice, _).
further_use(Object, Limit, Effect) :- held_to(Purchase, Object, Limit), governed(Purchase, Effect, more_often, _).

%*! acquired(Object, Ability, Origin)
Object has one instance of Ability, whose use is limited, from Origin.
*%
acquired(Object, Ability, Origin) :-
    resource(unused(Object, Ability)), carries(Object, Ability, Origin), not lends(Origin, _, _).
acquired(Object, Ability, (Origin, Lender)) :-
    resource(unused(Object, Ability)), carries(Object, Ability, Origin), lends(Origin, Source, Lenders),
    selects(late, Source, Lenders, Lender), has(Lender, ability(Ability, _)).
% CR 602.5c: each instance has a use of its own.
further_use(Object, Ability, Origin) :-
    acquired(Object, Ability, Origin), acquired(Object, Ability, Other), Other < Origin.

%*! lends(Origin, Source, Lenders)
The abilities that come from Origin are those that Source borrows from Lenders.
*%
lends(granted(Source), Source, Lenders) :- change(Ability, 6, _, borrow(Lenders)), works(now, Source, Ability).
wanted(late, Source, Lenders) :- lends(_, Source, Lenders).
