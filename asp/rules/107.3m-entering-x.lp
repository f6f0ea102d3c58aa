% X and the mana value of a permanent as it enters (CR 107.3m, 202.3e).

#program late.

%*! chooses_x(Object)
A cost of the spell that became Object has an X.
*%
chooses_x(Object) :- was_cast(Object), shows(Object, Card), card_symbol(Card, _, variable).
chooses_x(Object) :- was_cast(Object), shows(Object, Card), cost_part((Card, _), _, symbol(_, variable)).
chooses_x(Object) :- was_cast(Object), shows(Object, Card), cost_part((Card, _), _, Part), variable_part(Part).

% CR 107.3m: enters abilities use the X of the spell.
announced_x(Object, X * Factor) :- chooses_x(Object), asked_x(Object, X), x_factor(Object, Factor).
% CR 107.3g
announced_x(Object, 0) :- asked(Object, enters), not chooses_x(Object).
announced_x(Object, 0) :- asked(Object, enters), not asked_x(Object, _).

%*! doubled_by(Object, Source, Ability)
This ability of Source doubled the X of the spell that became Object.
*%
doubled_by(Object, Source, Ability) :-
    doubles_x(Ability), works(now, Source, Ability), controller(Source, Player), controller(Object, Player),
    was_cast(Object), shows(Object, Card), card_symbol(Card, _, variable).

%*! kickable(Object, Times)
The spell that became Object can be kicked Times times.
*%
% CR 702.33a, 702.33b, 702.33c
kickable(Object, Times) :-
    asked_additional(Object, kicker, Times), shows(Object, Card), casting_cost((Card, _), Role),
    (Role, Times) = (optional(kicker), 1; both_of(kicker), 2; repeatable(kicker), Times).

%*! permanent_x(Object, X)
X is the value of X for the permanent Object itself.
*%
% CR 107.3g, 107.3m
permanent_x(Object, 0) :- asked(Object, enters).

uses_stat(late, Object, mana_value) :- asked(Object, enters).

%*! cast_value(Object, Number)
The spell that became Object had the mana value Number.
*%
% CR 202.3e
cast_value(Object, Number) :-
    was_cast(Object), announced_x(Object, X), shows(Object, Card), card_stat(Card, mana_value, Printed),
    Number = Printed + X * Times, Times = #count { Position : card_symbol(Card, Position, variable) }.
value(late, Object, cast_value, Number) :- wanted(late, Object, cast_value), cast_value(Object, Number).
trait(late, Place, cast_value(Compare, Bound), Object) :-
    tests(late, Place, cast_value(Compare, Bound), Object), cast_value(Object, Number),
    accepts(Compare, Low, High), Low <= Number - Bound <= High.
