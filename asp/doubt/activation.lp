% What is in doubt about the rules in rules/602-activation.lp.

#program late.

purchase_caveat(Purchase, Cause) :-
    needs_settling(Purchase, Object), doubt(Object, card_types, Cause), not hasty(Object).
purchase_caveat(Purchase, Cause) :-
    needs_settling(Purchase, Object), doubt(Object, keywords, Cause), has(Object, type(creature)).
purchase_caveat(Purchase, Cause) :-
    needs_settling(Purchase, Object), sick(Object), effect_caveat(Purchase, as_though_hasty, Cause).

purchase_caveat(activation(Object, Ability), missing(Object, chosen(player))) :-
    priced(activation(Object, Ability)), open_to(Ability, defender), attacks(Object, One), attacks(Object, Other),
    One < Other.
assumed(Object, unspent(Object)) :-
    meant_ability(Object, Ability), limited(Object, Ability), not spent(Object, _),
    not barred(activation(Object, Ability), _), not unready(activation(Object, Ability), _).

purchase_caveat(activation(Object, Ability), Cause) :-
    priced(activation(Object, Ability)), activate_only(Ability, provided(Condition)),
    unsure(late, Object, Condition, Cause).

purchase_caveat(activation(Object, Ability), unmodelled(Object, Ability, own_cost)) :-
    priced(activation(Object, Ability)), unmodelled(Ability, own_cost, _).

% A ban that looks at the spell on the stack is not followed to a card in a hand.
concerns(Purchase, (Source, Ability, doubted(spell_cost), 1), among(hand, Filter), always) :-
    ban_on_casting(Purchase, Source, Ability, Filter, Proviso),
    not concerns_ban(Purchase, Source, Ability, Proviso).

%*! concerns_ban(Purchase, Source, Ability, Proviso)
The rules follow this ban on casting to the card that is suspended.
*%
concerns_ban(Purchase, Source, Ability, always) :- ban_on_casting(Purchase, Source, Ability, _, always).
concerns_ban(Purchase, Source, Ability, buyer_finds(Condition)) :-
    ban_on_casting(Purchase, Source, Ability, _, buyer_finds(Condition)).

% CR 702.37e: it has the morph cost that it would have face up.
purchase_caveat(activation(Object, Action), unmodelled(Source, Ability, abilities)) :-
    priced(activation(Object, Action)), special_action(Action, turn_face_up), board(Object, Board),
    changes_abilities(Ability, among(_, _), clear(_)), works(now, Source, Ability), board(Source, Board),
    not barred(activation(Object, Action), no_morph).
purchase_caveat(activation(Object, Action), unmodelled(Source, Ability, abilities)) :-
    priced(activation(Object, Action)), special_action(Action, turn_face_up), has(Object, silenced),
    changes_abilities(Ability, _, clear(_)), works(now, Source, Ability), board(Source, Board), board(Object, Board),
    not barred(activation(Object, Action), no_morph).
purchase_caveat(activation(Object, Action), unmodelled(Source, Ability, abilities)) :-
    priced(activation(Object, Action)), special_action(Action, turn_face_up), board(Object, Board),
    suspect(Source, Ability, abilities, among(battlefield, _)), board(Source, Board).
purchase_caveat(activation(Object, Action), Cause) :-
    would_silence(Object, Action, Source, _, Selection), unsure_of(late, Source, Selection, Object, Cause).
purchase_caveat(activation(Object, Action), Cause) :-
    would_silence(Object, Action, Source, Ability, _), standing_doubt(Source, Ability, Cause).
purchase_caveat(activation(Object, (Card, Number)), unmodelled(Source, Ability, abilities)) :-
    priced(activation(Object, (Card, Number))), special_action((Card, Number), turn_face_up), board(Object, Board),
    card_quality(Card, type(land)), changes_types(Ability, _, clear(subtypes(land))), works(now, Source, Ability),
    board(Source, Board), not barred(activation(Object, (Card, Number)), no_morph).

#program now.

caveat(Object, unmodelled(Object, Ability, own_cost)) :-
    asked_ability(Object, loyalty_cost(_)), not meant_ability(Object, _),
    listed_ability(Object, _, Ability), cost(Ability, unknown_cost).
