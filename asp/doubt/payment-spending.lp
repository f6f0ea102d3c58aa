% What is in doubt about the rules in rules/106.6-payment-spending.lp.

#program late.

%*! unsure_use(Source, Use, Purchase, Cause)
Cause leaves it open whether Purchase is a case of Use.
*%
unsure_use(Source, casting(Selection), spell(Object), Cause) :-
    speaks_of(Source, casting(Selection)), sink(spell(Object), _, _), unsure_of(late, Source, Selection, Object, Cause).
unsure_use(Source, activating(Selection), activation(Object, Ability), Cause) :-
    speaks_of(Source, activating(Selection)), unsure_of(late, Source, Selection, Object, Cause),
    sink(activation(Object, Ability), _, _).

%*! spending_doubt(Origin, Purchase, Cause)
Cause leaves it open whether mana from Origin can be spent on Purchase.
*%
spending_doubt((Source, Ability), Purchase, unmodelled(Source, Ability, own_spending)) :-
    unmodelled(Ability, own_spending, _), origin(Player, Source, Ability), sink(Purchase, _, Player).
spending_doubt((Source, Ability), Purchase, Cause) :-
    spend_only(Ability, Use), origin(_, Source, Ability), unsure_use(Source, Use, Purchase, Cause).
spending_doubt((Source, Ability), Purchase, Cause) :-
    spend_never(Ability, Use), origin(_, Source, Ability), unsure_use(Source, Use, Purchase, Cause).
spending_doubt((Source, Ability), spell(Spell), Cause) :-
    choosy(Spell, Selection, Player), origin(Player, Source, Ability), unsure_of(late, Spell, Selection, Source, Cause).
spending_doubt(pool, spell(Spell), missing(Spell, pool_source)) :- choosy(Spell, _, Player), mana_pool(Player, _, _).
spending_doubt(Origin, Purchase, missing(Mana, pool_ability)) :-
    came_from(Mana, Type, Origin), came_from(Mana, Type, Other), denied(Other, Purchase), came_from(Mana, Type, Free),
    not denied(Free, Purchase).
spending_doubt((Source, Ability), Purchase, Cause) :-
    wants_snow(Purchase, Player), origin(Player, Source, Ability), doubt(Source, supertypes, Cause).

%*! purchase_doubt(Purchase, Cause)
Cause leaves open the rules by which Purchase is paid for.
*%
purchase_doubt(Purchase, unmodelled(Source, Ability, payment)) :-
    unmodelled(Ability, payment, Selection), spending_rule(Source, Ability, casting(Selection)),
    is_use(Source, casting(Selection), Purchase), not surely_lapsed(Source, Ability).
purchase_doubt(Purchase, unmodelled(Source, Ability, payment)) :-
    outright(Purchase), sink(Purchase, _, Player), unmodelled(Ability, payment, _), unmodelled(Ability, activation, _),
    works(now, Source, Ability), board(Source, Board), player(Player, Board), not surely_lapsed(Source, Ability).
purchase_doubt(Purchase, Cause) :-
    spending_rule(Source, Ability, Use), unsure_use(Source, Use, Purchase, Cause), not surely_lapsed(Source, Ability).
purchase_doubt(Purchase, Cause) :-
    spending_rule(Source, Ability, Use), is_use(Source, Use, Purchase), sink(Purchase, _, _),
    standing_doubt(Source, Ability, Cause).
purchase_doubt(activation(Object, Ability), missing(Object, chosen(color))) :-
    paid_in_chosen_color(Ability), sink(activation(Object, Ability), _, _), not chosen(Object, color, _).
source_doubt(Player, Object, Ability, price, Cause) :-
    purchase_doubt(activation(Object, Ability), Cause), source(Player, Object, Ability).

%*! aid_doubt(Purchase, Means, Cause)
Cause leaves open which needs Means can take the place of mana for.
*%
aid_doubt(Purchase, tap(Object), Cause) :-
    aided(Purchase, Player, (convoke; improvise)), object(Object, _, Player, battlefield),
    doubt(Object, card_types, Cause).
aid_doubt(Purchase, tap(Object), Cause) :-
    aided(Purchase, _, convoke), aids(Purchase, generic, tap(Object)), doubt(Object, colors, Cause).
aid_doubt(Purchase, tap(Object), Cause) :-
    generic_share(Purchase, bending, _, _), buyer(Purchase, _, Player), object(Object, _, Player, battlefield),
    doubt(Object, card_types, Cause).
