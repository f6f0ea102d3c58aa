% The special actions that have a cost: turning face up, suspending, foretelling, plotting and unlocking (CR 116.2).
%
% A question names one as it would an ability, and it is paid for in the same way. It is no activated ability, so
% nothing that speaks of those applies to it.

#program now.

% CR 116.2b, 116.2f, 116.2h, 116.2k, 116.2m, 702.37e
referent(Object, label(Name), (Card, Number)) :-
    referred_to(Object, label(Name)), object(Object, Card, _, _), special_action((Card, Number), Name).
referent(Object, unnamed, (Card, Number)) :-
    referred_to(Object, unnamed), face_down(Object), not listed_ability(Object, _, _),
    object(Object, Card, _, _), special_action((Card, Number), turn_face_up).

#program base.

status(Object, cast_from(hand)) :- asked_ability(Object, label(suspend)).

#program late.

% CR 116.2f, 702.62c: a card that could not be cast cannot be suspended.
concerns(Purchase, (Source, Ability, forbid, 1), among(hand, Filter), Proviso) :-
    ban_on_casting(Purchase, Source, Ability, Filter, Proviso), Proviso = always.
concerns(Purchase, (Source, Ability, forbid, 1), among(hand, Filter), buyer_finds(Condition)) :-
    ban_on_casting(Purchase, Source, Ability, Filter, buyer_finds(Condition)).

%*! ban_on_casting(Purchase, Source, Ability, Filter, Proviso)
Purchase is to suspend a card, and this ability of Source forbids casting the spells that pass Filter, on Proviso.
*%
ban_on_casting(activation(Object, Action), Source, Ability, Filter, Proviso) :-
    priced(activation(Object, Action)), special_action(Action, suspend), board(Object, Board),
    governs(Ability, spells(among(stack, Filter), Proviso), forbid, _), works(now, Source, Ability),
    board(Source, Board).

concerns(activation(Object, Action), (Source, Ability, Rule, Amount), Selection, always) :-
    governs(Ability, actions(Selection, Name), Rule, Amount), works(now, Source, Ability), board(Source, Board),
    priced(activation(Object, Action)), special_action(Action, Name), board(Object, Board).

barred(activation(Object, Action), face_up) :-
    priced(activation(Object, Action)), special_action(Action, turn_face_up), not face_down(Object).
% CR 702.37e: it has the morph cost that it would have face up.
barred(activation(Object, Action), no_morph) :-
    would_silence(Object, Action, Source, Ability, Selection), selects(late, Source, Selection, Object),
    not lapsed(Source, Ability).
% CR 305.7, 702.37e: so it is with a land that would be given a basic land type.
barred(activation(Object, Action), no_morph) :-
    priced(activation(Object, Action)), special_action(Action, turn_face_up), object(Object, Card, _, _),
    card_quality(Card, type(land)), not card_quality(Card, supertype(basic)), board(Object, Board),
    Lands = among(battlefield, (is(type(land)); both(isnt(supertype(basic)), is(type(land))))),
    changes_types(Ability, Lands, clear(subtypes(land))), changes_types(Ability, Lands, add(subtype(land, Name))),
    basic_land_type(Name, _), works(now, Source, Ability), board(Source, Board), not proviso(Ability, _).
wanted(late, Source, Selection) :- would_silence(_, _, Source, _, Selection).
consulted(Source, Ability) :- would_silence(_, _, Source, Ability, _).

%*! would_silence(Object, Action, Source, Ability, Selection)
Action turns Object face up. This ability of Source takes all abilities from Selection, and Object is in that or not
whichever way it faces.
*%
would_silence(Object, Action, Source, Ability, Selection) :-
    priced(activation(Object, Action)), special_action(Action, turn_face_up), has(Object, silenced),
    changes_abilities(Ability, Selection, clear(abilities)), works(now, Source, Ability), board(Object, Board),
    board(Source, Board), object(Object, Card, _, _), card_quality(Card, type(creature)),
    Selection = (attached; target; among(battlefield, is(type(creature)))).

% CR 116.2h, 116.2k
barred(activation(Object, Action), not_their_turn) :-
    priced(activation(Object, Action)), activate_only(Action, on_your_turn), handler(Object, Player),
    not taking_turn(Player), not governed(activation(Object, Action), _, any_turn, _).
