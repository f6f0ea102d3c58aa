% What is in doubt about the rules in rules/608.2i-payment-tallies.lp: the counts that a payment does not follow.

#program late.

%*! stirs(Object, Player, Key)
Activating an ability of the source Object may add to Player's count Key, by more than its cost does.
*%
stirs(Object, Player, artifact_abilities_activated) :- source(Player, Object, _), has(Object, type(artifact)).
stirs(Object, Player, (cards_drawn; cards_buried; creature_cards_buried; libraries_searched)) :-
    source(Player, Object, Ability), moves_library_card(Ability).
stirs(Object, Player, card_types_sacrificed) :-
    source(Player, Object, Ability), cost(Ability, sacrifice(_, _)).
stirs(Object, Player, (creatures_died; permanents_left; permanents_sacrificed; cards_discarded; life_lost)) :-
    source(Player, Object, Ability), unmodelled(Ability, own_cost, _).
stirs(Object, Player, life_gained) :- touches_life(Object, Player, gain(_)).
stirs(Object, Player, life_lost) :- touches_life(Object, Player, (lose(_); damage(_))).
stirs(Object, Player, (damage_taken; noncombat_damage_taken)) :- touches_life(Object, Player, damage(_)).

%*! touches_life(Object, Player, Change)
Using the source Object may do Change to Player.
*%
touches_life(Object, Player, Change) :-
    recalls(_, _), source(Player, Object, Ability), life_step(Object, Ability, _, (you; anyone), Change).
touches_life(Object, Other, Change) :-
    recalls(_, _), source(Player, Object, Ability), life_step(Object, Ability, _, Who, Change), Who != you,
    board(Object, Board), player(Other, Board), Other != Player.
touches_life(Object, Player, damage(Number)) :-
    recalls(_, _), source(Player, Object, _), tender(Source, _, Selection, Number),
    selects(late, Source, Selection, Object).

%*! unfollowed(View, Source, Object)
In View, Source reads a count that using the source Object may add to. Costs and restrictions are read in the view late.
*%
unfollowed(View, Source, Object) :-
    wanted(View, Source, (so_far(Key, Who); most_so_far(Key, Who); players_who(Key, Who))),
    means(View, Source, Who, Player), stirs(Object, Player, Key).

fragile(Player) :- unfollowed(_, _, Object), source(Player, Object, _), may_owe_mana(Player).
source_doubt(Player, Source, Ability, mana, untallied(Source)) :-
    usable(Player, Source, Ability), unfollowed(View, Source, Object), View != late, Object != Source.
source_doubt(Player, Object, Ability, price, untallied(Source)) :-
    source(Player, Object, Ability), may_cost_mana(Ability), leans_on(Object, Source), unfollowed(late, Source, _).
source_doubt(Player, Object, Ability, price, untallied(Object)) :-
    source(Player, Object, Ability), activate_only(Ability, provided(_)), unfollowed(late, Object, _),
    barred(activation(Object, Ability), _).
purchase_doubt(spell(Spell), untallied(Source)) :-
    priced(spell(Spell)), deferred(Spell), leans_on(Spell, Source), unfollowed(_, Source, _).
