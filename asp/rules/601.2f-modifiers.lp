% Which effects govern a spell or an activation, and by how much (CR 601.2f, 602.2b, 611.3a).

#program now.

% CR 106.7
surveyed(Board) :- consults_potential(Ability), has(Source, ability(Ability, _)), board(Source, Board).

%*! borrowed(Object, Player)
Player, who does not control Object, is the one to activate its abilities.
*%
% CR 602.2
borrowed(Object, Player) :- asked_by(Object, Player), not controller(Object, Player).

%*! handler(Object, Player)
Player casts the spell Object, or activates the abilities of Object.
*%
handler(Object, Player) :- borrowed(Object, Player).
handler(Object, Player) :- controller(Object, Player), not borrowed(Object, _).

#program late.

%*! priced(Purchase)
Some rule needs the total cost of Purchase. It must say so without consulting the view late.
*%
#defined priced/1.

%*! buyer(Purchase, Object, Player)
Player pays for Purchase, which is the spell Object or an ability of Object.
*%
% CR 601.2a, 602.2
buyer(spell(Object), Object, Player) :- priced(spell(Object)), controller(Object, Player).
buyer(activation(Object, Ability), Object, Player) :- priced(activation(Object, Ability)), handler(Object, Player).

% CR 109.5: to an activated ability, "you" is the player who activates it.
lent(late, Object) :- borrowed(Object, _).
means(late, Object, you, Player) :- wanted_players(late, Object, you), borrowed(Object, Player).
means(late, Object, opponent, Other) :-
    wanted_players(late, Object, opponent), borrowed(Object, Player), opponent(Player, Other).
means(late, Source, buyer, Player) :-
    wanted_players(late, Source, buyer), buyer(_, _, Player), board(Source, Board), player(Player, Board).

%*! concerns(Purchase, Effect, Selection, Proviso)
Effect, which is (Source, Ability, Rule, Amount), governs Purchase if its object is in Selection and Proviso is met.
*%
% CR 113.6, 113.6d
concerns(spell(Object), (Source, Ability, Rule, Amount), Selection, Proviso) :-
    governs(Ability, spells(Selection, Proviso), Rule, Amount), works(now, Source, Ability), board(Source, Board),
    priced(spell(Object)), board(Object, Board).
concerns(activation(Object, Activated), (Source, Ability, Rule, Amount), Selection, Proviso) :-
    governs(Ability, abilities(Selection, Proviso), Rule, Amount), works(now, Source, Ability), board(Source, Board),
    priced(activation(Object, Activated)), board(Object, Board), not special_action(Activated, _).
concerns(activation(Object, Ability), (Object, Ability, Rule, Amount), itself, Proviso) :-
    governs(Ability, this_ability(Proviso), Rule, Amount), priced(activation(Object, Ability)).

% Text that is not modelled is an effect too, with the rule doubted(Aspect).
concerns(spell(Object), (Source, Ability, doubted(spell_cost), 1), Selection, always) :-
    unmodelled(Ability, spell_cost, Selection), works(now, Source, Ability), board(Source, Board),
    priced(spell(Object)), board(Object, Board).
concerns(spell(Object), (Source, Ability, permit, 1), Selection, always) :-
    unmodelled(Ability, permission, Selection), works(now, Source, Ability), board(Source, Board),
    priced(spell(Object)), board(Object, Board).
concerns(activation(Object, Activated), (Source, Ability, doubted(activation), 1), Selection, always) :-
    unmodelled(Ability, activation, Selection), works(now, Source, Ability), board(Source, Board),
    priced(activation(Object, Activated)), board(Object, Board).

wanted(late, Source, Selection) :- concerns(_, (Source, _, _, _), Selection, _).
consulted(Source, Ability) :- concerns(_, (Source, Ability, _, _), _, _).

%*! gauge(Purchase, Effect, Viewer, Amount)
Effect is as large as Amount, seen from Viewer.
*%
gauge(Purchase, (Source, Ability, Rule, Amount), Source, Amount) :-
    concerns(Purchase, (Source, Ability, Rule, Amount), _, _).
gauge(Purchase, (Source, Ability, Rule, own(Amount)), Object, Amount) :-
    concerns(Purchase, (Source, Ability, Rule, own(Amount)), _, _), buyer(Purchase, Object, _).
wanted(late, Viewer, Amount) :- gauge(_, _, Viewer, Amount).

%*! governed(Purchase, Effect, Rule, Number)
Effect applies Rule to Purchase, Number times over. An amount below one does nothing.
*%
% CR 107.1b, 601.2f
governed(Purchase, (Source, Ability, Rule, Amount), Rule, Number) :-
    concerns(Purchase, (Source, Ability, Rule, Amount), Selection, Proviso), buyer(Purchase, Object, _),
    selects(late, Source, Selection, Object), meets(Purchase, Source, Proviso), not lapsed(Source, Ability),
    gauge(Purchase, (Source, Ability, Rule, Amount), Viewer, Term), value(late, Viewer, Term, Number), Number > 0.
