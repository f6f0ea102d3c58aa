% What is in doubt about the rules in rules/612-effects-text.lp.

#program now.

%*! text_doubt(Board, Cause)
Cause leaves it open what some text on Board says.
*%
text_doubt(Board, missing(Effect, target)) :-
    rewords(Ability, _, _), effect_of(Effect, Ability), not target(Effect, _), board(Effect, Board).
text_doubt(Board, missing(Effect, words)) :-
    rewords(Ability, _, _), effect_of(Effect, Ability), target(Effect, _), not rewording(Effect, _, _, _),
    board(Effect, Board).
text_doubt(Board, unmodelled(Effect, Ability, text)) :-
    unfollowed(Effect), effect_of(Effect, Ability), board(Effect, Board).

%*! unfollowed(Effect)
The rules do not follow all that the text change Effect does.
*%
unfollowed(Effect) :- rewording(Effect, Object, Old, _), shows(Object, Card), says_otherwise((Card, _), Old).
% CR 613.7: one change may feed another.
unfollowed(Effect) :- rewording(Effect, Object, Old, New), rewording(Other, Object, (Old; New), _), Other != Effect.
% CR 612.3: an ability that was granted keeps its words, and so does a choice.
unfollowed(Effect) :-
    rewording(Effect, Object, Old, _), has(Object, ability(_, granted(_))), asks(now, Object, _, Old).
unfollowed(Effect) :- rewording(Effect, Object, Old, _), choice(Object, _, Old).

caveat(Subject, Cause) :- text_doubt(Board, Cause), asked(Subject, _), board(Subject, Board).
