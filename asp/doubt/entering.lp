% What is in doubt about the rules in rules/614.12-entering.lp.

#program late.

%*! may_welcome(Object, Source, Ability, Selection)
That ability applies to Object, or may, and can make a difference.
*%
may_welcome(Object, Source, Ability, Selection) :-
    greets(Object, Source, Ability, Selection), may_select(late, Source, Selection, Object),
    not surely_lapsed(Source, Ability), not alters_counters(Ability, Selection, _, _).
may_welcome(Object, Source, Ability, Selection) :-
    greets(Object, Source, Ability, Selection), may_select(late, Source, Selection, Object),
    not surely_lapsed(Source, Ability), alters_counters(Ability, Selection, (Kind; any), _), brings(Object, _, Kind, _).

%*! counters_doubt(Object, Cause)
The counters that Object enters with are subject to Cause, which may also be payment, no_defense or order.
*%
counters_doubt(Object, unmodelled(Source, Ability, entering)) :-
    may_welcome(Object, Source, Ability, Selection), unmodelled(Ability, entering, Selection).
counters_doubt(Object, payment) :- may_welcome(Object, _, Ability, _), rests_on_payment(Ability), was_cast(Object).
counters_doubt(Object, Cause) :- may_welcome(Object, Source, Ability, _), standing_doubt(Source, Ability, Cause).
counters_doubt(Object, Cause) :-
    may_welcome(Object, Source, _, Selection), unsure_of(late, Source, Selection, Object, Cause).
counters_doubt(Object, Cause) :-
    may_welcome(Object, Source, Ability, Selection), enters_with(Ability, Selection, _, Amount),
    counter_gauge(Object, Source, Amount, Viewer, Term), unsure(late, Viewer, Term, Cause).
counters_doubt(Object, Cause) :- brings(Object, printed, _, _), doubt(Object, (abilities; card_types), Cause).
counters_doubt(Object, no_defense) :- innate(Object, type(battle)), not brings(Object, printed, defense, _).
counters_doubt(Object, order) :- too_many_alterations(counters(Object, _)).

% CR 707.2: its mana value is that of whatever it copies.
caveat(Object, unmodelled(Object, (Card, Number), entering)) :-
    asked(Object, enters), object(Object, Card, _, _), enters_as_copy((Card, Number)).
