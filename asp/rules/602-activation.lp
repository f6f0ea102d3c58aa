% What it costs to activate an ability, and whether it may be activated (CR 107.5, 107.6, 302.6, 602, 606).

keyword_matters(haste) :- newly_controlled(_).

%*! newly_controlled(Object)
Object's controller has not controlled it since their most recent turn began.
*%
newly_controlled(Object) :- summoning_sick(Object).
newly_controlled(Object) :- status(Object, entered_this_turn).

#program now.

may_owe_mana(Player) :- may_pay_for(Player, Ability), may_cost_mana(Ability).
may_owe_mana(Player) :-
    asked_ability(Object, _), handler(Object, Player), object(Object, Card, _, _), special_action((Card, _), _).

%*! rationed(Object, Ability)
Object has Ability from an ability of its own, which allows it once each turn.
*%
% CR 602.5b
rationed(Object, Ability) :- rations(Own), works(now, Object, Own), carries(Object, Ability, granted(Object)).

#program late.

% CR 602.2b
basis(activation(Object, Ability), plain) :- priced(activation(Object, Ability)), not cost_part(Ability, _, _).
basis(activation(Object, Ability), with(plain, (Object, Ability), paid(Option, 1))) :-
    priced(activation(Object, Ability)), cost_part(Ability, Option, _).
% CR 118.9
basis(activation(Object, Ability), instead(Source, Offered)) :-
    governed(activation(Object, Ability), (Source, Offered, _, _), offer(alternative(_)), _).
% CR 107.3a: X is 0 unless the cost that is paid has an X.
obstructed(activation(Object, Ability), Way, x_not(eq, 0)) :-
    includes_way(activation(Object, Ability), Way, instead(_, _)), cost(Ability, symbol(_, variable)),
    asked_x(Object, X), X > 0.

%*! pays_printed(Object, Ability, Way)
Way pays the printed cost of this ability of Object.
*%
pays_printed(Object, Ability, Way) :-
    way(activation(Object, Ability), Way), includes_way(activation(Object, Ability), Way, plain).

owes(activation(Object, Ability), Way, mana_cost(Position), Symbol, 1) :-
    pays_printed(Object, Ability, Way), cost(Ability, symbol(Position, Symbol)).
charges(activation(Object, Ability), Way, (Object, Ability), Part, 1) :-
    includes_way(activation(Object, Ability), Way, plain), cost(Ability, Part),
    not mana_part(Part), not loyalty_part(Ability, Part).
% CR 702.29a: to discard the card is no part of its cycling cost, so another cost does not replace that.
charges(activation(Object, Ability), Way, (Object, Ability), discard(itself, 1), 1) :-
    includes_way(activation(Object, Ability), Way, instead(_, _)), cost(Ability, discard(itself, 1)).
may_charge(activation(Object, Ability), Part) :- priced(activation(Object, Ability)), cost(Ability, Part).
in_question(activation(Object, Ability), Ability) :- priced(activation(Object, Ability)), cost_part(Ability, _, _).
% CR 606.5: several loyalty costs are one.
due(activation(Object, Ability), Way, (Object, Ability, 1), loyalty(Change + More)) :-
    pays_printed(Object, Ability, Way), cost(Ability, loyalty(Change)),
    More = #sum { Each, Effect : governed(activation(Object, Ability), Effect, extra(loyalty(1)), Each);
                  -X : cost(Ability, remove_counters(itself, loyalty, x)), announced_x(Object, X) }.
% CR 107.4, 602.2b
due(activation(Object, Ability), Way, (Effect, Position), Part) :-
    pays_printed(Object, Ability, Way), governed(activation(Object, Ability), Effect, for_symbols(Type, Part), _),
    cost(Ability, symbol(Position, (pip(Type); hybrid(pip(Type), _); hybrid(_, pip(Type)); phyrexian(Type, _)))).
may_be_due(Purchase, Part) :- concerns(Purchase, (_, _, for_symbols(_, Part), _), _, _).

x_defined(activation(Object, Ability), Amount) :- priced(activation(Object, Ability)), defines_x(Ability, Amount).
x_limit(activation(Object, Ability), Compare, Amount) :-
    priced(activation(Object, Ability)), x_bound(Ability, Compare, Amount).

%*! activation_rests_on(Object, Source)
An effect of Source forbids, permits or reprices an ability of Object.
*%
activation_rests_on(Object, Source) :- governed(activation(Object, _), (Source, _, _, _), _, _).

%*! loyalty_part(Ability, Part)
Part of the cost of Ability is a loyalty symbol, or its X.
*%
loyalty_part(Ability, (loyalty(Change); remove_counters(itself, loyalty, x))) :- cost(Ability, loyalty(Change)).

%*! unready(Purchase, Reason)
As the board stands, the ability's permanent is tapped or untapped, or is short of loyalty, and so cannot pay.
*%
% CR 107.5
unready(activation(Object, Ability), tapped) :- priced(activation(Object, Ability)), cost(Ability, tap), tapped(Object).
% CR 107.6
unready(activation(Object, Ability), untapped) :-
    priced(activation(Object, Ability)), cost(Ability, untap), not tapped(Object).
% CR 606.6
unready(activation(Object, Ability), loyalty) :-
    due(activation(Object, Ability), _, _, loyalty(Change)),
    #sum { Number : counter(Object, loyalty, Number) } < -Change.

%*! hasty(Object)
Object has haste.
*%
% CR 122.1b, 702.10c
hasty(Object) :- has(Object, keyword(haste)).
hasty(Object) :- counter(Object, haste, Number), Number > 0, not has(Object, silenced).

%*! sick(Object)
Object is a creature that is kept from paying {T} and {Q}.
*%
% CR 302.6
sick(Object) :- newly_controlled(Object), has(Object, type(creature)), not hasty(Object).

%*! needs_settling(Purchase, Object)
Purchase has {T} or {Q} in its cost, and its permanent Object is newly controlled.
*%
needs_settling(activation(Object, Ability), Object) :-
    newly_controlled(Object), priced(activation(Object, Ability)), cost(Ability, (tap; untap)).

% CR 302.6, 602.5a, 609.4
barred(Purchase, summoning_sick) :-
    needs_settling(Purchase, Object), sick(Object), not governed(Purchase, _, as_though_hasty, _).

% CR 113.6
barred(activation(Object, Ability), zone) :-
    priced(activation(Object, Ability)), works_in(Ability, _), object(Object, _, _, Zone), not works_in(Ability, Zone).
barred(activation(Object, Ability), zone) :-
    priced(activation(Object, Ability)), not works_in(Ability, _), not permanent(Object).

% CR 602.2
barred(activation(Object, Ability), not_theirs) :-
    priced(activation(Object, Ability)), handler(Object, Player), not may_activate(Player, Object, Ability).

%*! may_activate(Player, Object, Ability)
Player is one of those who may activate this ability of Object.
*%
may_activate(Player, Object, Ability) :-
    priced(activation(Object, Ability)), controller(Object, Player), not open_to(Ability, opponent),
    not open_to(Ability, owner), not open_to(Ability, host_controller), not open_to(Ability, defender).
may_activate(Player, Object, Ability) :-
    priced(activation(Object, Ability)), open_to(Ability, defender), attacks(Object, Player).
may_activate(Player, Object, Ability) :-
    priced(activation(Object, Ability)), open_to(Ability, owner), owned_by(Object, Player).
may_activate(Player, Object, Ability) :-
    priced(activation(Object, Ability)), open_to(Ability, host_controller), attached(Object, Host),
    controller(Host, Player).
may_activate(Player, Object, Ability) :-
    priced(activation(Object, Ability)), open_to(Ability, anyone), handler(Object, Player).
may_activate(Player, Object, Ability) :-
    priced(activation(Object, Ability)), open_to(Ability, opponent), controller(Object, Other), opponent(Other, Player).

%*! limited(Object, Ability)
This ability of Object can be activated only so often, in a turn or ever.
*%
% CR 602.5b, 606.3
limited(Object, Ability) :- priced(activation(Object, Ability)), activate_only(Ability, (once_each_turn; once_ever)).
limited(Object, Ability) :- priced(activation(Object, Ability)), rationed(Object, Ability).
limited(Object, Ability) :- priced(activation(Object, Ability)), cost(Ability, loyalty(_)).

barred(activation(Object, Ability), used) :- limited(Object, Ability), spent(Object, any).
barred(activation(Object, Ability), used) :-
    limited(Object, Ability), spent(Object, Which), referent(Object, Which, Ability).
% CR 606.3: a permanent's loyalty abilities have one use between them.
barred(activation(Object, Ability), used) :-
    limited(Object, Ability), cost(Ability, loyalty(_)), spent(Object, Which), referent(Object, Which, Other),
    cost(Other, loyalty(_)).

% CR 602.5
wanted(late, Object, Condition) :- priced(activation(Object, Ability)), activate_only(Ability, provided(Condition)).
barred(activation(Object, Ability), restriction(Condition)) :-
    priced(activation(Object, Ability)), activate_only(Ability, provided(Condition)),
    not holds(late, Object, Condition).
