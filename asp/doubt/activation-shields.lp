% What is in doubt about the rules in rules/115-activation-shields.lp.

keyword_matters(shroud) :- aiming, unmodelled(_, keywords, _).

#program late.

%*! shield_suspect(Source, Holder, Ability, Selection)
On the board of Source, text of Holder that is not modelled may keep Selection from being targeted.
*%
shield_suspect(Source, Holder, Ability, Selection) :-
    unmodelled(Ability, targeting, Selection), works(now, Holder, Ability), board(Holder, Board), board(Source, Board),
    aimer(_, Source).
wanted(late, Holder, Selection) :- shield_suspect(_, Holder, _, Selection).

%*! shield_doubt(Object, Source, Cause)
Cause leaves it open whether Object can be the target of an ability of Source.
*%
shield_doubt(Object, Source, unmodelled(Holder, Ability, targeting)) :-
    shield_suspect(Source, Holder, Ability, Selection), may_select(late, Holder, Selection, Object).
shield_doubt(Object, Source, Cause) :-
    aimer(_, Source), doubt(Object, keywords, Cause), board(Object, Board), board(Source, Board).
shield_doubt(Object, Source, unmodelled(Holder, Ability, targeting)) :-
    aimer(_, Source), has(Object, keyword(protection(unread))), board(Object, Board), board(Source, Board),
    unread_protection(Holder, Ability), board(Holder, Board).

%*! unread_protection(Holder, Ability)
This ability of Holder is or gives protection from something that the rules do not follow.
*%
unread_protection(Holder, Ability) :- keyword(Ability, protection(unread)), has(Holder, ability(Ability, _)).
unread_protection(Holder, (Card, Number)) :-
    changes_keywords((Card, Number), _, gain(protection(unread))), object(Holder, Card, _, effect).
unread_protection(Holder, (Card, Number)) :-
    changes_keywords((Card, Number), _, gain(protection(unread))), shows(Holder, Card).

target_doubt(Object, Selection, Other, Cause) :-
    needs_targets(_, Object, Selection, _), open_target(Object, Other), selects(late, Object, Selection, Other),
    shield_doubt(Other, Object, Cause).
purchase_caveat(Purchase, Cause) :-
    listed_target(Purchase, Object, Other), shield_doubt(Other, Object, Cause), not shielded(Other, Object).
