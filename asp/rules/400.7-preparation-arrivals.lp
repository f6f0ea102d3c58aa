% What an ability puts onto the battlefield while a player prepares: a card from the hand, or a token (CR 111.1, 400.7).
%
% The newcomer is untapped, summoning sick and the latest of all. One that might enter in any other way is passed over.
%
% Means     also enter(Object) | duplicate(Object, Host), where Host is none unless Object is an Aura
% Resource  also arrived(Object) | duplicated(Object, Host)

keyword_matters(protection(Filter)) :- preparing(_), deed(_, _, duplicate), keyword(_, protection(Filter)).

#program late.

%*! newcomer(Player, Source, Ability, Position, Object)
The instruction could put Object, or a copy of it, onto the battlefield for Player.
*%
newcomer(Player, Source, Ability, Position, Object) :-
    performs(Player, Source, Ability), deed(Ability, Position, (enter; duplicate)),
    acts_on(Ability, Position, Selection, _), may_select(late, Source, Selection, Object).

besides(Source, Ability, Position, Object, enter(Object)) :-
    open_to_deed(Source, Ability, Position, Object), deed(Ability, Position, enter).
gives(enter(Object), arrived(Object), 1) :- in_play(enter(Object)).
clears(enter(Object), arrived(Object)) :- in_play(enter(Object)).
% CR 704.5f
uses_stat(late, Player, toughness) :- performs(Player, _, Ability), deed(Ability, _, (enter; duplicate)).

%*! printed_aura(Object)
A copy of Object would be an Aura.
*%
% CR 707.2
printed_aura(Object) :-
    newcomer(_, _, Ability, Position, Object), deed(Ability, Position, duplicate),
    shows(Object, Card), card_quality(Card, subtype(enchantment, aura)).

%*! may_host(Object, Host)
A copy of Object can enter attached to Host.
*%
% CR 303.4f, 702.16c: nothing is targeted, so shroud is no bar.
may_host(Object, Host) :-
    printed_aura(Object), shows(Object, Card), enchants((Card, _), Hosts), selects(late, Object, Hosts, Host),
    permanent(Host), not has(Host, keyword(protection(_))).
wanted(late, Object, Hosts) :-
    performs(_, Source, Ability), deed(Ability, _, duplicate), board(Source, Board), board(Object, Board),
    shows(Object, Card), enchants((Card, _), Hosts).
may_host(Object, none) :-
    newcomer(_, _, Ability, Position, Object), deed(Ability, Position, duplicate), not printed_aura(Object).

treatment(Source, Ability, Position, Object, on(Host)) :-
    open_to_deed(Source, Ability, Position, Object), deed(Ability, Position, duplicate), may_host(Object, Host),
    not idle_host(Object, Host).
comprises(treat((Source, Ability), Position, Object, on(Host)), duplicate(Object, Host)) :-
    treatment(Source, Ability, Position, Object, on(Host)).
gives(duplicate(Object, Host), duplicated(Object, Host), 1) :- in_play(duplicate(Object, Host)).
clears(duplicate(Object, Host), duplicated(Object, Host)) :- in_play(duplicate(Object, Host)).
requires(treat((Source, Ability), Position, Object, on(Host)), here(Host)) :-
    treatment(Source, Ability, Position, Object, on(Host)), changeable(Host).

% CR 201.2a
trait(late, Place, alone_of_its_name, Object) :-
    tests(late, Place, alone_of_its_name, Object), controller(Object, Player),
    #false : shows(Object, Card), card_name(Card, Name), card_name(Alike, Name), shows(Other, Alike), Other != Object,
             permanent(Other), controller(Other, Player).

%*! enters_unusually(Object)
Text or a rule has a say in how the newcomer Object, or a copy of it, enters.
*%
% CR 614.1c, 614.1d, 614.12
enters_unusually(Object) :- newcomer(_, _, _, _, Object), shows(Object, Card), on_entry((Card, _), own).
enters_unusually(Object) :- newcomer(_, _, _, _, Object), shows(Object, Card), enters_with((Card, _), itself, _, _).
enters_unusually(Object) :- newcomer(_, _, _, _, Object), shows(Object, Card), enters_as_copy((Card, _)).
enters_unusually(Object) :-
    newcomer(_, Source, _, _, Object), on_entry(Ability, others), works(now, Other, Ability), board(Other, Board),
    board(Source, Board).
enters_unusually(Object) :-
    newcomer(_, Source, Ability, Position, Object), deed(Ability, Position, duplicate), on_entry(Doubling, tokens),
    works(now, Other, Doubling), board(Other, Board), board(Source, Board).
% CR 709.5, 714.3a
enters_unusually(Object) :-
    newcomer(_, _, _, _, Object), shows(Object, Card), card_quality(Card, subtype(enchantment, (saga; room))).
% CR 704.5j
enters_unusually(Object) :-
    newcomer(Player, _, _, _, Object), object(Object, Card, _, hand), card_quality(Card, supertype(legendary)),
    card_name(Card, Name), card_name(Alike, Name), shows(Other, Alike), permanent(Other), controller(Other, Player).
% CR 303.4g, 707.2: a copy has none of the types that effects gave.
enters_unusually(Object) :- printed_aura(Object), not may_host(Object, _).
enters_unusually(Object) :-
    newcomer(_, _, _, _, Object), permanent(Object), shows(Object, Card), not card_quality(Card, type(enchantment)).
enters_unusually(Object) :-
    newcomer(_, _, _, _, Object), permanent(Object), has(Object, subtype(enchantment, aura)), not printed_aura(Object).
enters_unusually(Object) :- newcomer(_, _, _, _, Object), shows(Object, Card), card_quality(Card, type(land)).
passed_over(Source, Ability, Position, Object) :-
    newcomer(_, Source, Ability, Position, Object), enters_unusually(Object).

%*! entry_unfollowed(Player, Source)
A newcomer by Source might bring more mana in a way that is not followed.
*%
entry_unfollowed(Player, Source) :- newcomer(Player, Source, _, _, Object), enters_unusually(Object).
% CR 603.6a
entry_unfollowed(Player, Source) :-
    newcomer(Player, Source, _, _, Object), shows(Object, Card), on_entry((Card, _), (own_trigger; trigger)).
entry_unfollowed(Player, Source) :-
    newcomer(Player, Source, _, _, _), on_entry(Ability, trigger), works(now, Other, Ability), board(Other, Board),
    board(Source, Board).
% Each object has one copy at most, and none on a host with protection.
entry_unfollowed(Player, Source) :- newcomer(Player, Source, _, _, Object), permanent(Object), moves_away(_, Object).
entry_unfollowed(Player, Source) :-
    newcomer(Player, Source, _, _, Object), printed_aura(Object), has(Host, keyword(protection(_))),
    board(Host, Board), board(Source, Board).
