% What a player can pay with: the mana abilities at hand, and what is in doubt about them (CR 601.2g, 605.3a).
%
% A payment goes from state to state. A state is an amount of each Resource. An action pays its cost, by mana
% (rules/106.6-payment-spending.lp) and by other means (rules/601.2h-payment-means.lp), and then resolves. These rules
% say which actions a board allows. Where an action changes the board, they are asked again about the new one.

#program now.

%*! payer(Player, Subject)
Player pays for the spell Subject, or for an ability of Subject.
*%
payer(Player, Subject) :- buying(Player, Subject).

% CR 602.2: some mana abilities are open to other players.
borrowed(Object, Player) :-
    open_to(Ability, _), may_add_mana(Ability), carries(Object, Ability, _), asked(Subject, _), Subject != Object,
    buying(Player, Subject), board(Object, Board), player(Player, Board), not controller(Object, Player).

%*! buying(Player, Subject)
The question has Player cast the spell Subject, activate an ability of Subject, or find mana for it.
*%
buying(Player, Subject) :- asked_by(Subject, Player).
buying(Player, Subject) :-
    asked(Subject, (cast; activate; tap; available; pay; bare_cost)), controller(Subject, Player),
    not asked_by(Subject, _).

%*! may_pay_for(Player, Ability)
The question may be about Ability, which Player would pay for. This does not consult the view now.
*%
may_pay_for(Player, Ability) :-
    activation_asked(Subject), handler(Subject, Player), carries(Subject, Ability, _), may_add_mana(Ability).
may_pay_for(Player, Ability) :- asked_ability(Subject, _), handler(Subject, Player), carries(Subject, Ability, _).

%*! may_owe_mana(Player)
What Player pays for may cost mana. Otherwise no other mana ability can be activated for it.
*%
% CR 601.2g, 602.2b
may_owe_mana(Player) :- payer(Player, Subject), asked(Subject, (cast; available; bare_cost)).
may_owe_mana(Player) :- may_pay_for(Player, Ability), governs(Ability, this_ability(_), more(_), _).
may_owe_mana(Player) :-
    governs(Ability, abilities(_, _), more(_), _), works(now, Source, Ability), board(Source, Board),
    player(Player, Board), payer(Player, _).

%*! may_serve(Player, Object)
The abilities of Object may have a part in what Player pays.
*%
may_serve(Player, Object) :- may_owe_mana(Player), controller(Object, Player).
may_serve(Player, Object) :- may_owe_mana(Player), borrowed(Object, Player).
may_serve(Player, Subject) :- may_owe_mana(Player), activation_asked(Subject), handler(Subject, Player).
may_serve(Player, Subject) :- asked(Subject, tap), handler(Subject, Player).

%*! at_hand(Player, Object, Ability)
This activated ability of Object may bring the paying Player mana.
*%
% CR 113.6, 602.2
at_hand(Player, Object, Ability) :-
    may_serve(Player, Object), permanent(Object), carries(Object, Ability, _),
    activated(Ability), may_add_mana(Ability), not works_in(Ability, _).
at_hand(Player, Object, Ability) :-
    works_in(Ability, Zone), activated(Ability), may_add_mana(Ability), carries(Object, Ability, _),
    object(Object, _, Player, Zone), may_serve(Player, Object).

%*! untimely(Ability, Why)
Ability cannot be activated in the middle of a payment.
*%
% CR 601.2g, 602.5d, 602.5e
untimely(Ability, not_mana_ability) :- at_hand(_, _, Ability), uses_stack(Ability).
untimely(Ability, timing) :- at_hand(_, _, Ability), activate_only(Ability, (as_instant; as_sorcery)).

%*! source(Player, Object, Ability)
This ability of Object is one that Player might activate while paying, or to prepare for it.
*%
source(Player, Object, Ability) :- at_hand(Player, Object, Ability), not untimely(Ability, _).
activating(Object, Ability) :- source(_, Object, Ability).
priced(activation(Object, Ability)) :- source(_, Object, Ability).

#program late.

%*! usable(Player, Object, Ability)
Nothing but its cost keeps Player from activating this source.
*%
usable(Player, Object, Ability) :-
    source(Player, Object, Ability), in_force(Object, Ability), not barred(activation(Object, Ability), _).

%*! rider(Object, Ability, Position, Change)
Resolving, this source makes Change to its controller's life total.
*%
rider(Object, Ability, Position, Change) :-
    source(_, Object, Ability), life_step(Object, Ability, Position, (you; anyone), Change).

resolving(Object, Ability) :- source(_, Object, Ability).
wanted(late, Object, Amount) :-
    source(_, Object, Ability), changes_life(Ability, _, (you; anyone), (gain(Amount); lose(Amount); damage(Amount))).

%*! life_ability(Ability)
Ability changes, or may change, how damage or the gaining and losing of life work out.
*%
life_ability(Ability) :- alters_life(Ability, _, _, _).
life_ability(Ability) :- alters_damage(Ability, _, _, _).
life_ability(Ability) :- unmodelled(Ability, life, _).

%*! life_rule(Player, Source, Ability)
This ability of Source may change how the paying Player gains, loses or pays life.
*%
life_rule(Player, Source, Ability) :-
    life_ability(Ability), works(now, Source, Ability), board(Source, Board), player(Player, Board), payer(Player, _).
consulted(Source, Ability) :- life_rule(_, Source, Ability).
wanted_players(late, Source, Who) :- life_rule(_, Source, Ability), alters_life(Ability, Who, _, _).
wanted_players(late, Source, Who) :- life_rule(_, Source, Ability), alters_damage(Ability, _, Who, _).

%*! life_locked(Player)
Player cannot lose life, and so cannot pay any.
*%
% CR 119.8, 810.9h
life_locked(Player) :- locks_life(_, Player, losing).

%*! locks_life(Source, Player, Event)
An ability of Source keeps Player from the Event gaining or losing life.
*%
locks_life(Source, Player, Event) :-
    life_rule(Player, Source, Ability), alters_life(Ability, Who, Event, times(0)), not lapsed(Source, Ability),
    means(late, Source, Who, Mate), team(Mate, Team), team(Player, Team).

%*! unmoved(Object, Event)
Nothing that Object does in a payment makes the player who pays have the Event gaining or losing life.
*%
% CR 119.7, 119.8
unmoved(Object, Event) :- locks_life(_, Player, Event), player(Player, Board), board(Object, Board).
