% The ways to pay each part of a cost that is not mana, and what each of them uses up (CR 118, 601.2h).
%
% Means     tap(Object) | untap(Object) | sacrifice(Object) | discard(Object) | exile(Object) | exhume(Object), which
%           exiles it from a graveyard | bounce(Object) | reveal(Object) | remove(Object, Kind) | put(Object, Kind)
%           | life(Player, Number) | spend(Player, Kind) | once(Object, Ability)
% Resource  untapped(Object) | tapped(Object) | here(Object), in the zone that the board gives | buried(Object)
%           | unrevealed(Object) | counters(Holder, Kind) | life(Player) | unused(Object, Ability)
% Change    left(Object) | turned(Object) | marked(Object) | life(Player)

#program late.

%*! part(Object, Part)
A cost of the spell Object, or of an ability of Object, may include Part.
*%
part(Object, Part) :- due(Purchase, _, _, Part), buyer(Purchase, Object, _).
% CR 107.4f
part(Object, pay_life(x)) :- owes(Purchase, _, _, phyrexian(_, _), _), buyer(Purchase, Object, _).

%*! foreseen(Object, Part)
As part/2, or more, without consulting the view late.
*%
foreseen(Object, Part) :- may_be_due(Purchase, Part), buyer(Purchase, Object, _).

%*! picks(Object, Part, Action, Selection, Number)
Part is to do Action to Number objects of Selection. Number may be x, all, or total(Stat, Least).
*%
picks(Object, sacrifice(Selection, N), sacrificing, Selection, N) :- foreseen(Object, sacrifice(Selection, N)).
picks(Object, tap_others(Selection, N), tapping, Selection, N) :- foreseen(Object, tap_others(Selection, N)).
picks(Object, untap_others(Selection, N), untapping, Selection, N) :- foreseen(Object, untap_others(Selection, N)).
picks(Object, discard(Selection, N), discarding, Selection, N) :- foreseen(Object, discard(Selection, N)).
picks(Object, exile(Selection, N), exiling, Selection, N) :- foreseen(Object, exile(Selection, N)).
picks(Object, bounce(Selection, N), bouncing, Selection, N) :- foreseen(Object, bounce(Selection, N)).
picks(Object, reveal(Selection, N), revealing, Selection, N) :- foreseen(Object, reveal(Selection, N)).
picks(Object, remove_counters(Selection, Kind, N), removing(Kind), Selection, N) :-
    foreseen(Object, remove_counters(Selection, Kind, N)).
picks(Object, put_counters(Selection, Kind, N), putting(Kind), Selection, N) :-
    foreseen(Object, put_counters(Selection, Kind, N)).
picks(Object, tap_power(Selection, N), tapping, Selection, total(power, N)) :-
    foreseen(Object, tap_power(Selection, N)).
picks(Object, exile_value(Selection, N), exiling, Selection, total(mana_value, N)) :-
    foreseen(Object, exile_value(Selection, N)).
wanted(late, Object, Selection) :- picks(Object, _, _, Selection, _).
uses_stat(late, Object, Stat) :- picks(Object, _, _, _, total(Stat, _)).

%*! arrivals(Object, Part, Selection)
Selection holds cards that would serve for Part, had they gone to the graveyard first.
*%
% CR 601.2g, 601.2h
arrivals(Object, Part, among((battlefield; hand), Filter)) :- picks(Object, Part, exiling, among(graveyard, Filter), _).
wanted(late, Object, Selection) :- arrivals(Object, _, Selection).

%*! picked(Object, Part, Action, Other)
Action on Other counts towards Part, or may.
*%
picked(Object, Part, Action, Other) :-
    picks(Object, Part, Action, Selection, _), may_select(late, Object, Selection, Other).

%*! way_to(Object, Part, Means, Other)
Means, which is done to Other, counts towards Part.
*%
% CR 701.21a: a player can sacrifice only their own permanents.
way_to(Object, Part, sacrifice(Other), Other) :-
    picked(Object, Part, sacrificing, Other), handler(Object, Player), controller(Other, Player).
way_to(Object, Part, tap(Other), Other) :- picked(Object, Part, tapping, Other).
way_to(Object, Part, untap(Other), Other) :- picked(Object, Part, untapping, Other).
way_to(Object, Part, discard(Other), Other) :- picked(Object, Part, discarding, Other).
way_to(Object, Part, bounce(Other), Other) :- picked(Object, Part, bouncing, Other).
way_to(Object, Part, reveal(Other), Other) :- picked(Object, Part, revealing, Other).
way_to(Object, Part, exile(Other), Other) :- picked(Object, Part, exiling, Other), not object(Other, _, _, graveyard).
way_to(Object, Part, exhume(Other), Other) :- picked(Object, Part, exiling, Other), object(Other, _, _, graveyard).
way_to(Object, Part, exhume(Other), Other) :-
    arrivals(Object, Part, Selection), selects(late, Object, Selection, Other).
way_to(Object, Part, remove(Other, Held), Other) :-
    picked(Object, Part, removing(Kind), Other), counter(Other, Held, _), Kind = (Held; any).
way_to(Object, Part, put(Other, Kind), Other) :- picked(Object, Part, putting(Kind), Other).

%*! demands(Part, Number)
Part needs Number payments: an integer, x, all, or total(Stat, Least). A part with 0 is always paid.
*%
demands(Part, Number) :- picks(_, Part, _, _, Number).
demands(tap, 1) :- part(_, tap).
demands(untap, 1) :- part(_, untap).
demands(pay_life(N), N) :- part(_, pay_life(N)).
demands(pay_counters(Kind, N), N) :- part(_, pay_counters(Kind, N)).
demands(sacrifice_object(Other), 1) :- part(_, sacrifice_object(Other)).
demands(tap_object(Other), 1) :- part(_, tap_object(Other)).
demands(loyalty(Change), (|Change| - Change) / 2) :- part(_, loyalty(Change)).
% A board lists no library, and is taken to have one.
demands(mill(N), 0) :- part(_, mill(N)).
demands(exert, 0) :- part(_, exert).

%*! means_for(Object, Part, Means, Worth)
Means counts Worth times towards Part.
*%
means_for(Object, Part, Means, 1) :- way_to(Object, Part, Means, _), not demands(Part, total(_, _)).
means_for(Object, Part, Means, Worth) :-
    way_to(Object, Part, Means, Other), demands(Part, total(_, _)), Worth > 0,
    Worth = #sum { Number : counts_by(Object, Part, Other, Measure), stat(late, Other, Measure, Number);
                   More, Effect : weighed_by(Object, Part, Other, Effect, plus(More)) },
    not weighed_by(Object, Part, Other, _, nothing).

%*! weigher(Object, Part, Source, Ability, Selection, Weight)
This ability of Source says what Selection counts for towards Part, a cost of an ability of Object.
*%
% CR 702.122a, 702.171a
weigher(Object, Part, Source, Ability, Selection, Weight) :-
    weighs(Ability, Selection, Name, Weight), works(now, Source, Ability),
    priced(activation(Object, Activated)), labelled(Activated, Name), cost(Activated, Part), Part = tap_power(_, _).

wanted(late, Source, Selection) :- weigher(_, _, Source, _, Selection, _).
uses_stat(late, Source, toughness) :- weigher(_, _, Source, _, _, toughness).
consulted(Source, Ability) :- weigher(_, _, Source, Ability, _, _).

%*! weighed_by(Object, Part, Other, Effect, Weight)
By Effect, Other counts with Weight towards Part.
*%
weighed_by(Object, Part, Other, (Source, Ability), Weight) :-
    weigher(Object, Part, Source, Ability, Selection, Weight), selects(late, Source, Selection, Other),
    not lapsed(Source, Ability).

%*! counts_by(Object, Part, Other, Stat)
Other counts towards Part by its Stat.
*%
counts_by(Object, Part, Other, toughness) :- weighed_by(Object, Part, Other, _, toughness).
counts_by(Object, Part, Other, Stat) :-
    way_to(Object, Part, _, Other), demands(Part, total(Stat, _)), not weighed_by(Object, Part, Other, _, toughness).

% CR 107.5, 107.6
means_for(Object, tap, tap(Object), 1) :- part(Object, tap).
means_for(Object, untap, untap(Object), 1) :- part(Object, untap).
means_for(Object, pay_life(N), life(Player, 1), 1) :- part(Object, pay_life(N)), handler(Object, Player).
means_for(Object, pay_counters(Kind, N), spend(Player, Kind), 1) :-
    part(Object, pay_counters(Kind, N)), handler(Object, Player).
means_for(Object, sacrifice_object(Other), sacrifice(Other), 1) :- part(Object, sacrifice_object(Other)).
means_for(Object, tap_object(Other), tap(Other), 1) :- part(Object, tap_object(Other)).
% CR 606.4, 606.6
means_for(Object, loyalty(Change), remove(Object, loyalty), 1) :- part(Object, loyalty(Change)).

%*! entails(Object, Ability, Means)
To activate this source is also to do Means, though it is no part of the cost.
*%
% CR 602.5b
entails(Object, Ability, once(Object, Ability)) :-
    source(_, Object, Ability), activate_only(Ability, (once_each_turn; once_ever)).
entails(Object, Ability, put(Object, Kind)) :- source(_, Object, Ability), marks_source(Ability, Kind).
entails(Object, Ability, sacrifice(Object)) :-
    source(_, Object, Ability), sacrificed_without(Ability, Kind),
    #sum { Number : counter(Object, Kind, Number); -Number,
        paid : cost(Ability, remove_counters(itself, Kind, Number)) } <= 0.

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
takes(Means, here(Object), 1) :- moves_away(Means, Object).
takes(exhume(Object), buried(Object), 1) :- in_play(exhume(Object)).
takes(reveal(Object), unrevealed(Object), 1) :- in_play(reveal(Object)).
takes(remove(Object, Kind), counters(Object, Kind), 1) :- in_play(remove(Object, Kind)).
takes(spend(Player, Kind), counters(Player, Kind), 1) :- in_play(spend(Player, Kind)).
takes(once(Object, Ability), unused(Object, Ability), 1) :- in_play(once(Object, Ability)).
% CR 119.4
takes(life(Player, Number), life(Player), Number) :- in_play(life(Player, Number)).

%*! gives(Means, Resource)
Means makes one of Resource, which some other means can use.
*%
gives(tap(Object), tapped(Object)) :- in_play(tap(Object)), in_play(untap(Object)).
gives(untap(Object), untapped(Object)) :- in_play(untap(Object)).
gives(put(Object, Kind), counters(Object, Kind)) :- in_play(put(Object, Kind)), in_play(remove(Object, Kind)).
gives(Means, buried(Object)) :- buries(Means, Object), in_play(exhume(Object)).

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

%*! stock(Resource, Number)
The payment starts with Number of Resource.
*%
stock(untapped(Object), 1) :- takes(_, untapped(Object), _), not tapped(Object).
stock(tapped(Object), 1) :- takes(_, tapped(Object), _), tapped(Object).
stock(here(Object), 1) :- takes(_, here(Object), _).
stock(buried(Object), 1) :- takes(_, buried(Object), _), object(Object, _, _, graveyard).
stock(unrevealed(Object), 1) :- takes(_, unrevealed(Object), _).
stock(counters(Object, Kind), Number) :- takes(_, counters(Object, Kind), _), counter(Object, Kind, Number).
stock(counters(Player, Kind), Number) :- takes(_, counters(Player, Kind), _), player_counter(Player, Kind, Number).
stock(unused(Object, Ability), 1) :- takes(_, unused(Object, Ability), _).
stock(life(Player), Total) :- takes(_, life(Player), _), life(Player, Total), not life_locked(Player).

%*! causes(Means, Change)
Means makes Change to the board.
*%
causes(Means, left(Object)) :- moves_away(Means, Object).
causes(exhume(Object), left(Object)) :- in_play(exhume(Object)), object(Object, _, _, graveyard).
causes(tap(Object), turned(Object)) :- in_play(tap(Object)).
causes(untap(Object), turned(Object)) :- in_play(untap(Object)).
causes(remove(Object, Kind), marked(Object)) :- in_play(remove(Object, Kind)).
causes(put(Object, Kind), marked(Object)) :- in_play(put(Object, Kind)).
causes(life(Player, Number), life(Player)) :- in_play(life(Player, Number)).

%*! handles(Means, Object)
Means can be done only while Object is still there, and something may move it.
*%
% CR 400.7
handles(tap(Object), Object) :- in_play(tap(Object)), moves_away(_, Object).
handles(untap(Object), Object) :- in_play(untap(Object)), moves_away(_, Object).
handles(reveal(Object), Object) :- in_play(reveal(Object)), moves_away(_, Object).
handles(remove(Object, Kind), Object) :- in_play(remove(Object, Kind)), moves_away(_, Object).
handles(put(Object, Kind), Object) :- in_play(put(Object, Kind)), moves_away(_, Object).

%*! tender(Source, Ability, Selection, Number)
When an object in Selection becomes tapped, this ability of Source deals Number damage to its controller.
*%
tender(Source, Ability, Selection, Number) :-
    works(now, Source, Ability), hurts_when_tapped(Ability, Selection, Number).
wanted(late, Source, Selection) :- tender(Source, _, Selection, _).
