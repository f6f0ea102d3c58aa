% Cards from the hand, copies and hosts that preparation need not try, since they could bring no more mana.

#program late.

% To exile a listed card is in vain unless it has a new mana value, and the hand has all those that are lacking.
passed_over(Source, Ability, Position, Object) :-
    loots(Player, Source, Ability, Position), shortage(Source, Ability, Number), object(Object, _, Player, hand),
    #count { Value : object(Other, _, Player, hand), stat(late, Other, mana_value, Value),
                     not exiled_value(Source, Value) } < Number.
passed_over(Source, Ability, Position, Object) :-
    loots(Player, Source, Ability, Position), shortage(Source, Ability, _), object(Object, _, Player, hand),
    stat(late, Object, mana_value, Value), exiled_value(Source, Value).

%*! watchful(Source)
Something could notice any newcomer by Source, or gain by the untapping of Source that comes with it.
*%
watchful(Source) :-
    newcomer(_, Source, _, _, _), searches(_, Other, Zone, Filter, (Board, _)), board(Source, Board), Other != Source,
    #false : shows(Other, Card), enchants((Card, _), among(Zone, Filter)).
watchful(Source) :- newcomer(_, Source, _, _, _), wanted(_, _, devotion(_)).
watchful(Source) :- newcomer(_, Source, _, _, _), asks(_, _, _, (bears(_); modified)).
watchful(Source) :- newcomer(_, Source, _, _, _), uses_stat(now, _, (power; toughness)).
watchful(Source) :- newcomer(Player, Source, _, _, _), copier(Player, _, _, _).
watchful(Source) :- newcomer(Player, Source, _, _, _), reactor(Player, _, _).
watchful(Source) :- newcomer(_, Source, _, _, _), helps_pay(_, _, _).
watchful(Source) :- newcomer(Player, Source, Ability, _, _), source(Player, Source, Other), Other != Ability.
watchful(Source) :-
    newcomer(_, Source, _, _, Object), object(Object, Card, _, hand), printed((Card, Number)),
    not idle_text((Card, Number)).

%*! idle_text(Ability)
This printed ability of a newcomer does nothing for mana, unless something is watchful.
*%
idle_text(Ability) :- newcomer(_, _, _, _, _), enchants(Ability, _).
idle_text(Ability) :- newcomer(_, _, _, _, _), keyword(Ability, _).
idle_text(Ability) :- newcomer(_, _, _, _, _), works_in(Ability, stack).
idle_text(Ability) :-
    newcomer(_, _, _, _, _), changes_power(Ability, _, modify(_, _)), not changes_types(Ability, _, _),
    not changes_colors(Ability, _, _), not changes_abilities(Ability, _, _), not governs(Ability, _, _, _),
    not changes_keywords(Ability, _, gain(haste)), not unmodelled(Ability, _, _),
    Number >= 0 : changes_power(Ability, _, modify(_, Number)).

passed_over(Source, Ability, Position, Object) :-
    newcomer(_, Source, Ability, Position, Object), not watchful(Source), shows(Object, Card),
    idle_text((Card, Number)) : printed((Card, Number)).

%*! marked_out(Host)
Something on the board may tell Host from another object of the same card.
*%
marked_out(Host) :- may_host(_, Host), attached(_, Host).
marked_out(Host) :- may_host(_, Host), attached(Host, _).
marked_out(Host) :- may_host(_, Host), tapped(Host).
marked_out(Host) :- may_host(_, Host), summoning_sick(Host).
marked_out(Host) :- may_host(_, Host), counter(Host, _, _).
marked_out(Host) :- may_host(_, Host), chosen(Host, _, _).
marked_out(Host) :- may_host(_, Host), status(Host, _).
marked_out(Host) :- may_host(_, Host), target(_, Host).
marked_out(Host) :- may_host(_, Host), linked(_, Host).
marked_out(Host) :- may_host(_, Host), locked(_, _, _, Host).
marked_out(Host) :- may_host(_, Host), spent(Host, _).
marked_out(Host) :- may_host(_, Host), token(Host).
marked_out(Host) :- may_host(_, Host), asked(Host, _).

%*! idle_host(Object, Host)
A copy of the Aura Object would do no more on Host than on some other.
*%
idle_host(Object, Host) :-
    may_host(Object, Host), may_host(Object, Twin), Twin < Host, shows(Host, Card), shows(Twin, Card),
    controller(Host, Player), controller(Twin, Player), not marked_out(Host), not marked_out(Twin).
% An Aura with no text is as well beside the original, and one that only adds mana is no use on another player's land.
idle_host(Object, Host) :-
    may_host(Object, Host), attached(Object, Own), may_host(Object, Own), Host != Own, shows(Object, Card),
    not asks(_, _, _, bears(aura)), not asks(_, _, _, modified), #count { Number : printed((Card, Number)) } = 1.
idle_host(Object, Host) :-
    may_host(Object, Host), attached(Object, Own), may_host(Object, Own), Host != Own, controller(Object, Player),
    not controller(Host, Player), shows(Object, Card), tap_trigger((Card, _), attached, _, _),
    #count { Number : printed((Card, Number)) } = 2.
