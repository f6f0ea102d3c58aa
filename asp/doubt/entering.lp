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
    not surely_lapsed(Source, Ability), alters_counters(Ability, Selection, (Kind; any), _), arrives_with(Object, Kind).

%*! counters_doubt(Object, Cause)
The counters that Object enters with are subject to Cause, which may also be payment, spending, choices, no_defense or
order.
*%
counters_doubt(Object, unmodelled(Source, Ability, entering)) :-
    may_welcome(Object, Source, Ability, Selection), unmodelled(Ability, entering, Selection),
    not unread_rider(Object, Source, Ability).
counters_doubt(Object, unmodelled(Source, Ability, entering)) :-
    unread_rider(Object, Source, Ability), producer(Mana, Source), counter(Mana, Type, _), color(Type).
counters_doubt(Object, unmodelled(Mana, Ability, entering)) :-
    spent_known(Object), board(Object, Board), producer(Mana, Mana), board(Mana, Board), carries(Mana, Ability, _),
    may_add_mana(Ability), unmodelled(Ability, entering, _), counter(Mana, Type, _), color(Type).
counters_doubt(Object, spending) :- unspoken(Object), unread_rider(Object, _, _).
counters_doubt(Object, payment) :- may_welcome(Object, _, Ability, _), rests_on_payment(Ability), was_cast(Object).
counters_doubt(Object, Cause) :- may_welcome(Object, Source, Ability, _), standing_doubt(Source, Ability, Cause).
counters_doubt(Object, Cause) :-
    may_welcome(Object, Source, _, Selection), unsure_of(late, Source, Selection, Object, Cause).
counters_doubt(Object, Cause) :-
    may_welcome(Object, Source, Ability, Selection), enters_with(Ability, Selection, _, Amount),
    counter_gauge(Object, Source, Amount, Viewer, Term), unsure(late, Viewer, Term, Cause).
counters_doubt(Object, Cause) :- brings(Object, printed, _, _), doubt(Object, (abilities; card_types), Cause).
counters_doubt(Object, Cause) :-
    may_welcome(Object, _, Ability, _), may_enter_with(Ability, _, _, _, _, Most), unsure(late, Object, Most, Cause).
counters_doubt(Object, choices) :- may_bring(Object, One, _, _), may_bring(Object, Other, _, _), One < Other.
% What is given up may be the source of other counters, or be counted for them.
wanted(late, Object, Selection) :- greets(Object, Object, Ability, itself), consumes(Ability, Selection).
counters_doubt(Object, choices) :-
    may_bring(Object, (_, Ability), _, _), consumes(Ability, Selection), selects(late, Object, Selection, Other),
    may_welcome(Object, Other, _, _).
counters_doubt(Object, choices) :-
    may_bring(Object, (_, Ability), _, Number), Number > 0, consumes(Ability, _),
    brings(Object, (_, _, Amount), _, _), not value(late, _, Amount, Amount).
counters_doubt(Object, no_defense) :- innate(Object, type(battle)), not brings(Object, printed, defense, _).
counters_doubt(Object, order) :- too_many_alterations(counters(Object, _)).

caveat(Object, Cause) :- doubled_by(Object, Source, _), doubt(Source, abilities, Cause).
caveat(Object, unmodelled(Source, Ability, entering)) :-
    doubled_by(Object, Source, Ability), limit(alterations, Most), #count { Each : doubled_by(Object, Each, _) } > Most.
% CR 707.2: its mana value is that of whatever it copies.
caveat(Object, unmodelled(Object, (Card, Number), entering)) :-
    asked(Object, enters), object(Object, Card, _, _), enters_as_copy((Card, Number)).

%*! unspoken(Object)
Object was cast, and the question does not say with what mana.
*%
unspoken(Object) :- was_cast(Object), not spent_known(Object).
lacks(late, Source, paid_with(Measure), spending) :-
    unspoken(Object), wanted(late, Source, paid_with(Measure)), board(Object, Board), board(Source, Board).

%*! unread_rider(Object, Source, Ability)
Text of this mana ability that is not modelled may give Object counters, if its mana was spent on Object.
*%
unread_rider(Object, Source, Ability) :-
    may_welcome(Object, Source, Ability, Selection), unmodelled(Ability, entering, Selection), mana_ability(Ability).
