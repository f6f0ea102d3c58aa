% The ways to pay each part of a cost that is not mana (CR 118, 601.2h). rules/118.3-payment-resources.lp says what
% each of them uses up.
%
% Means     tap(Object) | untap(Object) | sacrifice(Object) | discard(Object) | exile(Object) | exhume(Object), which
%           exiles it from a graveyard | bounce(Object) | reveal(Object) | remove(Object, Kind)
%           | put(Object, Kind, Number) | life(Player, Number) | spend(Player, Kind) | once(Object, Ability)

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
picks(Object, put_counters(Selection, Kind, N), putting(Kind, N), Selection, 1) :-
    foreseen(Object, put_counters(Selection, Kind, N)), N != x.
picks(Object, put_counters(Selection, Kind, x), putting(Kind, 1), Selection, x) :-
    foreseen(Object, put_counters(Selection, Kind, x)).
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
way_to(Object, Part, remove(Other, Held), Other) :-
    picked(Object, Part, removing(Kind), Other), to_be_placed(Other, Held, _, _), Kind = (Held; any).
% CR 118.11: the cost is paid even if an effect changes how many counters are put.
way_to(Object, Part, put(Other, Kind, Placed), Other) :-
    picked(Object, Part, putting(Kind, Number), Other), altered(placing(Other, Kind, Number, cost), Placed).
to_be_placed(Other, Kind, Number, cost) :- picked(_, _, putting(Kind, Number), Other).
places_counters(Object) :- picks(Object, _, putting(_, _), _, _).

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

%*! adds_after(Ability, Status)
Ability adds mana on just one of its resolutions in a turn: the next, if its source has Status.
*%
adds_after(Ability, Status) :-
    adds(Ability, depending(compare(count(among(_, both(is(the_source), is(status(Status))))), ge, 1), _, nothing)),
    activated(Ability), Status = (resolved_once; resolved_twice).

%*! entails(Object, Ability, Means)
To activate this source is also to do Means, though it is no part of the cost.
*%
% CR 602.5b
entails(Object, Ability, once(Object, Ability)) :-
    source(_, Object, Ability), activate_only(Ability, (once_each_turn; once_ever)).
entails(Object, Ability, once(Object, Ability)) :- source(_, Object, Ability), rationed(Object, Ability).
entails(Object, Ability, once(Object, Ability)) :- source(_, Object, Ability), adds_after(Ability, _).
% CR 606.3
entails(Object, Ability, once(Object, loyalty)) :- source(_, Object, Ability), cost(Ability, loyalty(_)).
entails(Object, Ability, put(Object, Kind, Placed)) :-
    source(_, Object, Ability), marks_source(Ability, Kind), altered(placing(Object, Kind, 1, effect), Placed).
to_be_placed(Object, Kind, 1, effect) :- source(_, Object, Ability), marks_source(Ability, Kind).
places_counters(Object) :- source(_, Object, Ability), marks_source(Ability, _).
entails(Object, Ability, sacrifice(Object)) :-
    source(_, Object, Ability), sacrificed_without(Ability, Kind),
    #sum { Number : counter(Object, Kind, Number); -Number,
        paid : cost(Ability, remove_counters(itself, Kind, Number)) } <= 0.

%*! to_be_placed(Object, Kind, Number, By)
But for replacement effects, a cost or an effect (By) would put Number counters of Kind on Object.
*%
alterable(placing(Object, Kind, Number, By), Number) :- to_be_placed(Object, Kind, Number, By).

%*! places_counters(Object)
An ability of Object may put counters on something. This does not consult the view late.
*%
consulted(Source, Ability) :- counter_alterer(Source, Ability, _).
wanted(late, Source, Selection) :- counter_alterer(Source, _, Selection).

%*! counter_alterer(Source, Ability, Selection)
This ability of Source may change how many counters a payment puts on the objects in Selection.
*%
counter_alterer(Source, Ability, Selection) :-
    places_counters(_), alters_counters(Ability, Selection, _, _), works(now, Source, Ability).

% CR 122.6, 614.16: what speaks of an effect that puts counters leaves a cost alone.
alteration(placing(Object, Kind, Number, By), (Source, Ability), Change) :-
    to_be_placed(Object, Kind, Number, By), counter_alterer(Source, Ability, Selection),
    alters_counters(Ability, Selection, (Kind; any), Change), selects(late, Source, Selection, Object),
    not lapsed(Source, Ability), By = effect : only_effects(Ability).
