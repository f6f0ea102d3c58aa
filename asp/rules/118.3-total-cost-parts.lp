% The parts of a cost that the board settles before any of it is paid (CR 118.3).

#program late.

% So much for each of something

wanted(late, Object, Amount) :- may_charge(Purchase, per(Amount, _)), buyer(Purchase, Object, _).

%*! charges_each(Purchase, Way, Offer, Part, Number)
In Way, the cost Offer asks for Part as often as an amount says, which is Number times.
*%
charges_each(Purchase, Way, Offer, Part, Each * Times) :-
    way(Purchase, Way), charges(Purchase, Way, Offer, per(Amount, Part), Times), buyer(Purchase, Object, _),
    value(late, Object, Amount, Each), Each > 0.

owes(Purchase, Way, offered(Offer, 0), Symbol, Number) :- charges_each(Purchase, Way, Offer, symbol(_, Symbol), Number).
due(Purchase, Way, (Source, Ability, each), pay_life(Life * Number)) :-
    charges_each(Purchase, Way, (Source, Ability), pay_life(Life), Number).
due(Purchase, Way, (Source, Ability, each), pay_counters(Kind, Number)) :-
    charges_each(Purchase, Way, (Source, Ability), pay_counters(Kind, 1), Number).
may_be_due(Purchase, pay_counters(Kind, 1)) :- may_charge(Purchase, per(_, pay_counters(Kind, 1))).
due(Purchase, Way, (Source, Ability, each), exile_value(Selection, Number)) :-
    charges_each(Purchase, Way, (Source, Ability), exile_value(Selection, 1), Number).
may_be_due(Purchase, exile_value(Selection, Total)) :-
    may_charge(Purchase, per(total(mana_value, target), exile_value(Selection, 1))), buyer(Purchase, Object, _),
    Total = #sum { Each, Target, Card :
    target(Object, Target), shows(Target, Card), card_stat(Card, mana_value, Each) }.
due(Purchase, Way, (Source, Ability, each(1 .. Number)), Part) :-
    charges_each(Purchase, Way, (Source, Ability), Part, Number), one_object(Part).
may_be_due(Purchase, Part) :- may_charge(Purchase, per(_, Part)), one_object(Part).

% The mana cost of another object

wanted(late, Object, Selection) :- may_charge(Purchase, mana_cost_of(Selection)), buyer(Purchase, Object, _).
choice_of(Purchase, (Object, matching), given(matched, Other)) :-
    may_charge(Purchase, mana_cost_of(Selection)), buyer(Purchase, Object, _), selects(late, Object, Selection, Other),
    shows(Other, Card), card_symbol(Card, 1, _).
owes(Purchase, Way, offered(Offer, Position), Symbol, 1) :-
    way(Purchase, Way), includes_way(Purchase, Way, with(_, Offer, given(matched, Other))),
    shows(Other, Card), card_symbol(Card, Position, Symbol), Symbol != variable.
% CR 107.3a, 107.3h: by the rulings, the X of such a cost is chosen for encore, and is otherwise 0.
owes(activation(Object, Ability), Way, offered(Offer, Position), variable, 1) :-
    way(activation(Object, Ability), Way), labelled(Ability, encore), shows(Object, Card),
    includes_way(activation(Object, Ability), Way, with(_, Offer, given(matched, Object))),
    card_symbol(Card, Position, variable).
% CR 118.6
obstructed(Purchase, Way, nothing_to_match) :-
    charges(Purchase, Way, _, mana_cost_of(_), _), not choice_of(Purchase, _, given(matched, _)).

%*! exiled_by_name(Purchase, Other, Part)
Part is to exile the card Other, or one just like it, whose mana cost is paid with it.
*%
exiled_by_name(Purchase, Other, exile(among(Zone, both(is(named(Name)), Filter)), 1)) :-
    may_charge(Purchase, exile_matched(among(Zone, Filter))), buyer(Purchase, Object, _), board(Object, Board),
    located((Board, Zone), Other), shows(Other, Card), card_name(Card, Name).
may_be_due(Purchase, Part) :- exiled_by_name(Purchase, _, Part).
due(Purchase, Way, Offer, Part) :-
    way(Purchase, Way), includes_way(Purchase, Way, with(_, Offer, given(matched, Other))),
    exiled_by_name(Purchase, Other, Part).

% What must be there

wanted(late, Object, Condition) :- may_charge(Purchase, feasible(Condition)), buyer(Purchase, Object, _).
obstructed(Purchase, Way, infeasible) :-
    charges(Purchase, Way, _, feasible(Condition), _), buyer(Purchase, Object, _), not holds(late, Object, Condition).

% Events that cannot happen (CR 614.17b)

%*! heeded(Purchase, Source, Ability)
This ability of Source stops an event of a kind that the cost of Purchase may include.
*%
heeded(Purchase, Source, Ability) :-
    may_charge(Purchase, gift_of_life(_, _)), alters_life(Ability, _, gaining, times(0)),
    works(now, Source, Ability), buyer(Purchase, Object, _), board(Object, Board), board(Source, Board).
heeded(Purchase, Source, Ability) :-
    may_charge(Purchase, put_counters(_, _, _)), alters_counters(Ability, _, _, times(0)),
    works(now, Source, Ability), buyer(Purchase, Object, _), board(Object, Board), board(Source, Board).
consulted(Source, Ability) :- heeded(_, Source, Ability).
wanted_players(late, Source, Who) :- heeded(_, Source, Ability), alters_life(Ability, Who, gaining, _).
wanted(late, Source, Selection) :- heeded(_, Source, Ability), alters_counters(Ability, Selection, _, _).

%*! cannot_gain(Player)
Player cannot gain life.
*%
% CR 119.7, 810.9g
cannot_gain(Mate) :-
    heeded(_, Source, Ability), alters_life(Ability, Who, gaining, times(0)), not lapsed(Source, Ability),
    means(late, Source, Who, Player), team(Player, Team), team(Mate, Team).
obstructed(Purchase, Way, no_gaining) :-
    charges(Purchase, Way, _, gift_of_life(opponent, _), _), buyer(Purchase, _, Player),
    cannot_gain(Other) : opponent(Player, Other).
obstructed(Purchase, Way, no_gaining) :-
    charges(Purchase, Way, _, gift_of_life(others, _), _), buyer(Purchase, _, Player),
    player(Player, Board), player(Other, Board), Other != Player, cannot_gain(Other).

%*! takes_none(Object, Kind)
Counters of Kind, which some cost may put on, cannot be put on Object.
*%
takes_none(Object, Kind) :-
    heeded(Purchase, Source, Ability), may_charge(Purchase, put_counters(_, Kind, _)), not lapsed(Source, Ability),
    alters_counters(Ability, Selection, (Kind; any), times(0)), selects(late, Source, Selection, Object).
wanted(late, Object, Selection) :-
    heeded(Purchase, _, _), may_charge(Purchase, put_counters(Selection, _, _)), buyer(Purchase, Object, _).
obstructed(Purchase, Way, no_counters) :-
    heeded(Purchase, _, _), charges(Purchase, Way, _, put_counters(Selection, Kind, Number), _),
    buyer(Purchase, Object, _), announced_x(Object, X), (Number, X) != (x, 0), selects(late, Object, Selection, _),
    takes_none(Other, Kind) : selects(late, Object, Selection, Other).
