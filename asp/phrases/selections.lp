% Which objects a phrase such as "a basic land an opponent controls" denotes (CR 109.2, 109.5).
%
% The part look(view) is grounded once for each view of the board. A rule elsewhere states what it needs with
% wanted/3, and reads selects/4, value/4 or holds/3.

#program look(view).

%*! wanted(View, Source, Term)
Some rule needs the Selection, Amount or Condition Term, as Source's text means it in View.
*%
wanted(view, Source, Part) :- needs(view, Source, _, Part).

%*! needs(View, Source, Term, Part)
The wanted Term is worked out from Part, so Part is wanted too, and any doubt about Part is doubt about Term.
*%
needs(view, Source, joined(First, Second), (First; Second)) :- wanted(view, Source, joined(First, Second)).
needs(view, Source, found(Selection), Selection) :- wanted(view, Source, found(Selection)), not affects_known(Source).

%*! selects(View, Source, Selection, Object)
Object is in the wanted Selection.
*%
% CR 201.5
selects(view, Source, itself, Source) :- wanted(view, Source, itself), not effect_of(Source, _).
selects(view, Source, itself, Object) :- wanted(view, Source, itself), effect_source(Source, Object).
selects(view, Source, itself, Object) :-
    wanted(view, Source, itself), effect_of(Source, _), not effect_source(Source, _), namesake_target(Source, Object).
% CR 301.5a, 303.4b
selects(view, Source, attached, Object) :- wanted(view, Source, attached), attached(Source, Object).
selects(view, Source, attached, Object) :-
    wanted(view, Source, attached), effect_source(Source, Origin), attached(Origin, Object).
selects(view, Source, target, Object) :- wanted(view, Source, target), target(Source, Object).
selects(view, Source, joined(First, Second), Object) :-
    needs(view, Source, joined(First, Second), Part), selects(view, Source, Part, Object).
% CR 611.2c
selects(view, Source, found(Selection), Object) :- wanted(view, Source, found(Selection)), locked_in(Source, Object).
selects(view, Source, found(Selection), Object) :-
    needs(view, Source, found(Selection), Selection), selects(view, Source, Selection, Object),
    not came_after(Object, Source).
selects(view, Source, among(Zone, Filter), Object) :-
    searches(view, Source, Zone, Filter, Place), matches(view, (Source, Place, Filter), Object).

%*! searches(View, Source, Zone, Filter, Place)
The wanted selection among(Zone, Filter) looks through Place.
*%
searches(view, Source, Zone, Filter, (Board, Zone)) :-
    wanted(view, Source, among(Zone, Filter)), Zone != linked, board(Source, Board).
searches(view, Source, linked, Filter, linked(Source)) :- wanted(view, Source, among(linked, Filter)).

%*! filtering(View, Source, Place, Filter)
Filter, or a filter that it is part of, is put to the objects in Place.
*%
filtering(view, Source, Place, Filter) :- searches(view, Source, _, Filter, Place).
filtering(view, Source, Place, (First; Second)) :- filtering(view, Source, Place, both(First, Second)).
filtering(view, Source, Place, (First; Second)) :- filtering(view, Source, Place, either(First, Second)).

%*! asks(View, Source, Place, Trait)
A filter of Source asks which objects in Place have Trait.
*%
asks(view, Source, Place, Trait) :- filtering(view, Source, Place, is(Trait)).
asks(view, Source, Place, Trait) :- filtering(view, Source, Place, isnt(Trait)).

%*! tests(View, Place, Trait, Object)
Some filter asks whether Object, in Place, has Trait.
*%
tests(view, Place, Trait, Object) :- asks(view, _, Place, Trait), located(Place, Object).

%*! matches(View, Search, Object)
Object passes the Search (Source, Place, Filter).
*%
matches(view, (Source, Place, is(Quality)), Object) :-
    asks(view, Source, Place, Quality), located(Place, Object), quality(view, Object, Quality),
    not reworded(Source, Quality, _).
% CR 612.1
matches(view, (Source, Place, is(Old)), Object) :-
    reworded(Source, Old, New), asks(view, Source, Place, Old), located(Place, Object), quality(view, Object, New).
matches(view, (Source, Place, is(Trait)), Object) :-
    asks(view, Source, Place, Trait), trait(view, Place, Trait, Object).
matches(view, (Source, Place, isnt(Trait)), Object) :-
    filtering(view, Source, Place, isnt(Trait)), located(Place, Object),
    not matches(view, (Source, Place, is(Trait)), Object).
matches(view, (Source, Place, anything), Object) :- filtering(view, Source, Place, anything), located(Place, Object).
matches(view, (Source, Place, both(First, Second)), Object) :-
    filtering(view, Source, Place, both(First, Second)),
    matches(view, (Source, Place, First), Object), matches(view, (Source, Place, Second), Object).
matches(view, (Source, Place, either(First, Second)), Object) :-
    filtering(view, Source, Place, either(First, Second)), matches(view, (Source, Place, (First; Second)), Object).

% Traits that depend on who asks are rules for matches/3.

% CR 108.4a, 109.4
matches(view, (Source, Place, is(controlled(Who))), Object) :-
    asks(view, Source, Place, controlled(Who)), means(view, Source, Who, Player),
    controller(Object, Player), located(Place, Object).
matches(view, (Source, Place, is(owned(Who))), Object) :-
    asks(view, Source, Place, owned(Who)), means(view, Source, Who, Player),
    owned_by(Object, Player), located(Place, Object).
matches(view, (Source, Place, is(the_source)), Source) :- asks(view, Source, Place, the_source), located(Place, Source).
matches(view, (Source, Place, is(the_source)), Object) :-
    asks(view, Source, Place, the_source), effect_source(Source, Object), located(Place, Object).
% CR 607.2d
matches(view, (Source, Place, is(chosen(Key))), Object) :-
    chosen_trait(view, Source, Place, Key, Trait), matches(view, (Source, Place, is(Trait)), Object).

%*! chosen_trait(View, Source, Place, Key, Trait)
To be "of the chosen" Key is to have Trait.
*%
chosen_trait(view, Source, Place, Key, Trait) :- asks(view, Source, Place, chosen(Key)), choice(Source, Key, Trait).
asks(view, Source, Place, Trait) :- chosen_trait(view, Source, Place, _, Trait).

%*! trait(View, Place, Trait, Object)
Object, which is in Place and is tested for Trait, has it, whoever asks. A plain Quality needs no rule here.
*%
% CR 702.73a
trait(view, Place, subtype(creature, Name), Object) :-
    tests(view, Place, subtype(creature, Name), Object), quality(view, Object, subtype(creature, every)).
% CR 122.1b
trait(view, Place, keyword(Name), Object) :-
    tests(view, Place, keyword(Name), Object), counter(Object, Name, Number), Number > 0,
    not quality(view, Object, silenced).
trait(view, Place, tapped, Object) :- tests(view, Place, tapped, Object), tapped(Object).
trait(view, Place, token, Object) :- tests(view, Place, token, Object), token(Object).
trait(view, Place, face_down, Object) :- tests(view, Place, face_down, Object), face_down(Object).
trait(view, Place, status(Name), Object) :- tests(view, Place, status(Name), Object), status(Object, Name).
% CR 903.3
trait(view, Place, status(commander), Object) :-
    tests(view, Place, status(commander), Object), object(Object, Card, _, _), not token(Object),
    owned_by(Object, Player), commander(Player, Card).
% CR 105.2
trait(view, Place, colored, Object) :- tests(view, Place, colored, Object), quality(view, Object, color(_)).
trait(view, Place, multicolored, Object) :-
    tests(view, Place, multicolored, Object),
    quality(view, Object, color(One)), quality(view, Object, color(Other)), One < Other.
trait(view, Place, counter(Kind), Object) :-
    tests(view, Place, counter(Kind), Object), counter(Object, Kind, Number), Number > 0.
trait(view, Place, any_counter, Object) :-
    tests(view, Place, any_counter, Object), counter(Object, _, Number), Number > 0.
trait(view, Place, named(Name), Object) :-
    tests(view, Place, named(Name), Object), shows(Object, Card), card_name(Card, Name).
trait(view, Place, bears(Name), Object) :-
    tests(view, Place, bears(Name), Object), attached(Other, Object), quality(view, Other, subtype(_, Name)).
trait(view, Place, stat(Stat, Compare, Bound), Object) :-
    tests(view, Place, stat(Stat, Compare, Bound), Object), stat(view, Object, Stat, Number),
    accepts(Compare, Low, High), Low <= Number - Bound <= High.
uses_stat(view, Source, Stat) :- asks(view, Source, _, stat(Stat, _, _)).

%*! wanted_players(View, Source, Who)
Some rule needs the players that Source's text means by Who.
*%
wanted_players(view, Source, Who) :- asks(view, Source, _, controlled(Who)).
wanted_players(view, Source, Who) :- asks(view, Source, _, owned(Who)).

%*! means(View, Source, Who, Player)
Source's text means Player by Who.
*%
% CR 109.5
means(view, Source, you, Player) :-
    wanted_players(view, Source, you), controller(Source, Player), not lent(view, Source).
means(view, Source, others, Player) :-
    wanted_players(view, Source, others), board(Source, Board), player(Player, Board), not controller(Source, Player).
means(view, Source, your_team, Mate) :-
    wanted_players(view, Source, your_team), controller(Source, Player), team(Player, Team), team(Mate, Team).
means(view, Source, target_owner, Player) :-
    wanted_players(view, Source, target_owner), target(Source, Object), owned_by(Object, Player).
means(view, Source, target_controller, Player) :-
    wanted_players(view, Source, target_controller), target(Source, Object), controller(Object, Player).
means(view, Source, host_controller, Player) :-
    wanted_players(view, Source, host_controller), attached(Source, Host), controller(Host, Player).
means(view, Source, opponent, Other) :-
    wanted_players(view, Source, opponent), controller(Source, Player), opponent(Player, Other), not lent(view, Source).
means(view, Source, anyone, Player) :-
    wanted_players(view, Source, anyone), board(Source, Board), player(Player, Board).
means(view, Source, active, Player) :-
    wanted_players(view, Source, active), board(Source, Board), player(Player, Board), taking_turn(Player).
means(view, Source, enchanted_player, Player) :-
    wanted_players(view, Source, enchanted_player), target_player(Source, Player).
means(view, Source, target_player, Player) :-
    wanted_players(view, Source, target_player), target_player(Source, Player).
means(view, Source, chosen_player, Player) :-
    wanted_players(view, Source, chosen_player), chosen(Source, player, Player).

#program base.

%*! namesake_target(Effect, Object)
The board gives a permanent of Effect's own card as its target, which is another way to name its source.
*%
namesake_target(Effect, Object) :- target(Effect, Object), object(Effect, Card, _, effect), shows(Object, Card).

%*! lent(View, Source)
In View, Source's text is read for a player who activates its ability and does not control it.
*%
#defined lent/2.

%*! came_after(Object, Effect)
The board says that Object is later than the resolved Effect.
*%
came_after(Object, Effect) :-
    effect_of(Effect, _), stated_time(Effect, Time), board(Effect, Board), located((Board, battlefield), Object),
    stated_time(Object, Later), Time < Later.

%*! choice(Object, Key, Trait)
What was chosen for Object under Key amounts to Trait. A choice that was never made amounts to none.
*%
% CR 607.2d, 607.5a
choice(Object, color, color(Type)) :- chosen(Object, color, Type), Type != none.
choice(Object, creature_type, subtype(creature, Name)) :- chosen(Object, creature_type, Name), Name != none.
choice(Object, Key, subtype(land, Name)) :-
    chosen(Object, Key, Name), Name != none, Key = (land_type; first_land_type; second_land_type).
choice(Object, card_type, type(Name)) :- chosen(Object, card_type, Name), Name != none.
choice(Object, parity, mana_value_parity(Name)) :- chosen(Object, parity, Name), Name != none.
choice(Object, card_name, named(Name)) :- chosen(Object, card_name, Name), Name != none.

%*! accepts(Compare, Low, High)
Two numbers compare so when their difference lies between Low and High.
*%
accepts(eq, 0, 0; lt, #inf, -1; le, #inf, 0; gt, 1, #sup; ge, 0, #sup; ne, #inf, -1; ne, 1, #sup).

#program look(view).

% CR 107.3
trait(view, Place, costs_x, Object) :-
    tests(view, Place, costs_x, Object), shows(Object, Card), card_symbol(Card, _, variable).

#program base.

%*! mentions_production(Ability)
Ability asks what lands could produce, but only to pick some out. The catalogue's roles read this; no rule does.
*%
#defined mentions_production/1.
