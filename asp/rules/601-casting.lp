% What is announced for a spell: its zone, an alternative cost, and additional costs (CR 118.8, 118.9, 601.2b).

%*! own_cost(Spell, Ability, Role)
The card that is cast as Spell offers or demands the cost Ability, in Role.
*%
own_cost(Spell, (Card, Number), Role) :-
    asked(Spell, cast), object(Spell, Card, _, _), casting_cost((Card, Number), Role), printed((Card, Number)),
    not casts_as((Card, Number), transformed).
% CR 702.146a, 702.162a, 712.8c
own_cost(Spell, (Card, Number), Role) :-
    front_face(Spell, Card), casting_cost((Card, Number), Role), casts_as((Card, Number), transformed).

%*! elected(Spell, Ability, Name)
Spell is cast with its own alternative or optional cost Ability, whose name is Name.
*%
% CR 118.9b, 601.2b
elected(Spell, Ability, Name) :- asked_alternative(Spell, Name), own_cost(Spell, Ability, alternative(Name)).
elected(Spell, Ability, Name) :- asked_additional(Spell, Name, 1), own_cost(Spell, Ability, optional(Name)).
elected(Spell, Ability, Name) :- asked_additional(Spell, Name, 2), own_cost(Spell, Ability, both_of(Name)).
elected(Spell, Ability, Name) :- asked_additional(Spell, Name, _), own_cost(Spell, Ability, repeatable(Name)).
% CR 601.3: a card in a graveyard is cast by the means that it gives itself, unless the question names another.
elected(Spell, Ability, Name) :-
    asked_from(Spell, graveyard), not asked_alternative(Spell, _), casts_from(Ability, graveyard),
    own_cost(Spell, Ability, (alternative(Name); optional(Name))).
% CR 712.11: a back face has no cost but the one that lets it be cast.
elected(Spell, Ability, Name) :-
    front_face(Spell, _), not asked_alternative(Spell, _), own_cost(Spell, Ability, alternative(Name)),
    casts_as(Ability, transformed).

%*! cast_from(Spell, Zone)
Spell is cast from Zone.
*%
cast_from(Spell, Zone) :- asked_from(Spell, Zone).
cast_from(Spell, Zone) :- implied_zone(Spell, Zone), not asked_from(Spell, _).
cast_from(Spell, hand) :- asked(Spell, cast), not asked_from(Spell, _), not implied_zone(Spell, _).

%*! implied_zone(Spell, Zone)
The cost that the question names for Spell is one for casting from Zone.
*%
implied_zone(Spell, Zone) :- elected(Spell, Ability, _), casts_from(Ability, Zone).
implied_zone(Spell, Zone) :-
    asked_alternative(Spell, Name), governs(Ability, _, offer(alternative(Name)), _), casts_from(Ability, Zone).
implied_zone(Spell, Zone) :-
    asked_additional(Spell, Name, _), governs(Ability, _, offer(optional(Name)), _), casts_from(Ability, Zone).

%*! cast_as(Spell, Form)
The cost that was elected gives Spell this Form.
*%
cast_as(Spell, Form) :- elected(Spell, Ability, _), casts_as(Ability, Form).
% CR 702.37c, 708.4
face_down(Spell) :- cast_as(Spell, face_down).
quality(0, Spell, type(creature)) :- cast_as(Spell, face_down).
% CR 702.103b
not_copied(Spell, type(creature)) :- cast_as(Spell, aura).
not_copied(Spell, subtype(creature, Name)) :-
    cast_as(Spell, aura), shows(Spell, Card), card_quality(Card, subtype(creature, Name)).
quality(0, Spell, subtype(enchantment, aura)) :- cast_as(Spell, aura).

status(Spell, being_cast) :- asked(Spell, cast).
status(Spell, cast_from(Zone)) :- cast_from(Spell, Zone).
% CR 903.8
status(Spell, commander) :- cast_from(Spell, command).
% CR 702.33d, 702.166b
status(Spell, kicked) :- elected(Spell, _, kicker).
status(Spell, bargained) :- elected(Spell, _, bargain).
status(Spell, with_x) :- asked(Spell, cast), shows(Spell, Card), card_symbol(Card, _, variable).

%*! misfit(Object, Problem)
The question about Object cannot be put so: no_such_alternative(Name), no_such_additional(Name, Times),
x_without_paying, or too_many_reductions.
*%
#defined misfit/2.

#program late.

priced(spell(Spell)) :- asked(Spell, cast).
uses_stat(late, Spell, mana_value) :- asked(Spell, cast).

%*! basis(Spell, Way)
Spell's total cost can start from its mana cost (plain), from nothing (free), or from instead(Source, Ability).
*%
% CR 118.9, 118.9a
basis(Spell, free) :- asked_alternative(Spell, free).
basis(Spell, instead(Spell, Ability)) :- elected(Spell, Ability, Name), own_cost(Spell, Ability, alternative(Name)).
basis(Spell, plain) :- asked(Spell, cast), not replaced(Spell), not costless(Spell).
basis(Spell, instead(Source, Ability)) :- granted_cost(Spell, Source, Ability, Name), asked_alternative(Spell, Name).
basis(Spell, instead(Source, Ability)) :- unasked_cost(Spell, Source, Ability), casts_from(Ability, _).
basis(Spell, instead(Source, Ability)) :- unasked_cost(Spell, Source, Ability), not replaced(Spell).

%*! unasked_cost(Spell, Source, Ability)
The question names no alternative cost, and this one, which the board offers, is open to Spell as the board stands.
*%
unasked_cost(Spell, Source, Ability) :-
    granted_cost(Spell, Source, Ability, _), not asked_alternative(Spell, _), not has_history(Ability),
    cast_from(Spell, Zone) : casts_from(Ability, Zone).
unasked_cost(Spell, Source, Ability) :-
    granted_cost(Spell, Source, Ability, _), not asked_alternative(Spell, _),
    casts_from(Ability, graveyard), cast_from(Spell, graveyard).

%*! granted_cost(Spell, Source, Ability, Name)
This ability of Source offers Spell the alternative cost Name, and it can be used with the X that is announced.
*%
% CR 107.3b, 118.6, 118.9
granted_cost(Spell, Source, Ability, Name) :-
    governed(spell(Spell), (Source, Ability, _, _), offer(alternative(Name)), _),
    not x_forgone(Spell, Ability), not cost_part(Ability, _, its_mana_cost).
granted_cost(Spell, Source, Ability, Name) :-
    governed(spell(Spell), (Source, Ability, _, _), offer(alternative(Name)), _),
    cost_part(Ability, _, its_mana_cost), not costless(Spell).
misfit(Spell, no_such_alternative(Name)) :-
    asked_alternative(Spell, Name), Name != free, Name != none,
    not elected(Spell, _, Name), not granted_cost(Spell, _, _, Name).

%*! replaced(Spell)
Spell is not cast for its mana cost: the question names another, or only another lets it be cast from its zone.
*%
replaced(Spell) :- asked_alternative(Spell, Name), Name != none.
replaced(Spell) :- elected(Spell, Ability, Name), own_cost(Spell, Ability, alternative(Name)).
replaced(Spell) :- unasked_cost(Spell, _, Ability), casts_from(Ability, _).

%*! costless(Spell)
Spell has no mana cost, which is not the same as a cost of {0}.
*%
% CR 118.6, 202.1b
costless(Spell) :- asked(Spell, cast), object(Spell, Card, _, _), not card_symbol(Card, 1, _).

%*! x_forgone(Spell, Ability)
X is announced above 0 for Spell's mana cost, and the alternative cost Ability has no X.
*%
% CR 107.3b
x_forgone(Spell, Ability) :-
    status(Spell, with_x), asked_x(Spell, X), X > 0, cost_part(Ability, _, _), not has_variable(Ability).
misfit(Spell, x_without_paying) :- status(Spell, with_x), asked_x(Spell, X), X > 0, asked_alternative(Spell, free).
misfit(Spell, x_without_paying) :-
    elected(Spell, Ability, Name), own_cost(Spell, Ability, alternative(Name)), x_forgone(Spell, Ability).

%*! has_variable(Ability)
The cost that Ability offers includes X.
*%
has_variable(Ability) :- cost_part(Ability, _, symbol(_, variable)).
has_variable(Ability) :- cost_part(Ability, _, Part), variable_part(Part).

%*! choice_of(Spell, Offer, Option)
Spell has the additional cost Offer, which is (Source, Ability), and one way to meet it is Option: paid(Number, Times)
for the cost's option Number, given(How, Object), or declined.
*%
% CR 118.8, 118.8a, 118.8b, 702.33c
choice_of(Spell, (Spell, Ability), paid(Option, 1)) :-
    own_cost(Spell, Ability, required), cost_part(Ability, Option, _), not face_down(Spell).
choice_of(Spell, (Spell, Ability), paid(Option, 1)) :-
    elected(Spell, Ability, Name), own_cost(Spell, Ability, (optional(Name); both_of(Name))),
    cost_part(Ability, Option, _).
choice_of(Spell, (Spell, Ability), paid(1, Times)) :-
    elected(Spell, Ability, Name), own_cost(Spell, Ability, repeatable(Name)), asked_additional(Spell, Name, Times).
choice_of(Spell, Offer, (declined; paid(1, 1 .. Most))) :-
    at_will(Spell, Offer, Amount), value(late, Spell, Amount, Most).

choice_of(Spell, granted(Name), by(Source, Ability, Times)) :- granted_extra(Spell, Source, Ability, Name, Times).

%*! granted_extra(Spell, Source, Ability, Name, Times)
This ability of Source offers Spell the additional cost Name, which is paid Times times.
*%
granted_extra(Spell, Source, Ability, Name, Times) :-
    asked_additional(Spell, Name, Times), not elected(Spell, _, Name),
    governed(spell(Spell), (Source, Ability, _, _), offer(Role), _),
    (Role, Times) = (optional(Name), 1; repeatable(Name), Times).
% CR 702.81a, 702.133a
granted_extra(Spell, Source, Ability, Name, 1) :-
    governed(spell(Spell), (Source, Ability, _, _), offer(optional(Name)), _), casts_from(Ability, Zone),
    cast_from(Spell, Zone), not asked_alternative(Spell, _), not replaced(Spell), not implied_by_own(Spell).

%*! implied_by_own(Spell)
A cost of Spell's own lets it be cast from where it is.
*%
implied_by_own(Spell) :- elected(Spell, Ability, _), casts_from(Ability, Zone), cast_from(Spell, Zone).

misfit(Spell, no_such_additional(Name, Times)) :-
    asked_additional(Spell, Name, Times), not elected(Spell, _, Name), not granted_extra(Spell, _, _, Name, _).

%*! at_will(Spell, Offer, Amount)
Spell's caster may pay the cost Offer up to Amount times, for a discount.
*%
at_will(Spell, (Spell, Ability), Amount) :- own_cost(Spell, Ability, at_will(Amount)).
at_will(Spell, (Source, Ability), Amount) :- governed(spell(Spell), (Source, Ability, _, _), offer(at_will(Amount)), _).
wanted(late, Spell, Amount) :- own_cost(Spell, _, at_will(Amount)).
wanted(late, Spell, Amount) :- concerns(spell(Spell), (_, _, offer(at_will(Amount)), _), _, _).

%*! emerges(Spell, Way, Selection)
With the basis Way, one object of Selection is sacrificed for Spell.
*%
emerges(Spell, instead(Source, Ability), Selection) :-
    basis(Spell, instead(Source, Ability)), gives_up(Ability, emerging, Selection).

wanted(late, Spell, Selection) :-
    concerns(spell(Spell), (_, Ability, offer(_), _), _, _), gives_up(Ability, _, Selection).
barred(spell(Spell), nothing_to_give(Way)) :-
    emerges(Spell, Way, Selection), asked_alternative(Spell, _), not selects(late, Spell, Selection, _).

% CR 702.48a, 702.180a
wanted(late, Spell, Selection) :- elected(Spell, Ability, _), gives_up(Ability, _, Selection).
uses_stat(late, Spell, power) :- elected(Spell, Ability, _), gives_up(Ability, harmonizing, _).
choice_of(Spell, (Spell, giving(Ability)), given(How, Object)) :-
    elected(Spell, Ability, _), gives_up(Ability, How, Selection), How != emerging,
    selects(late, Spell, Selection, Object).
choice_of(Spell, (Spell, giving(Ability)), declined) :- elected(Spell, Ability, _), gives_up(Ability, harmonizing, _).
choice_of(Spell, (Spell, giving(Ability)), declined) :-
    elected(Spell, Ability, _), gives_up(Ability, offering, Selection), not selects(late, Spell, Selection, _).
barred(spell(Spell), nothing_to_give(Ability)) :-
    elected(Spell, Ability, _), gives_up(Ability, offering, Selection),
    not selects(late, Spell, Selection, _).

%*! offer_rank(Spell, Offer, Rank)
Offer is additional cost number Rank of Spell, in no order that matters.
*%
offer_rank(Spell, Offer, Rank) :-
    choice_of(Spell, Offer, _), Rank = #count { Other : choice_of(Spell, Other, _), Other <= Offer }.

%*! way_so_far(Spell, Rank, Way)
Way settles the basis of Spell's cost, and its additional costs up to Rank.
*%
way_so_far(Spell, 0, Way) :- basis(Spell, Way), not emerges(Spell, Way, _).
% CR 702.119a
way_so_far(Spell, 0, with(Way, (Spell, giving(Way)), given(emerging, Object))) :-
    emerges(Spell, Way, Selection), selects(late, Spell, Selection, Object).
way_so_far(Spell, 0, Way) :- barred(spell(Spell), nothing_to_give(Way)), basis(Spell, Way).
way_so_far(Spell, Rank + 1, with(Way, Offer, Option)) :-
    way_so_far(Spell, Rank, Way), offer_rank(Spell, Offer, Rank + 1), choice_of(Spell, Offer, Option).

% CR 601.2b
way(spell(Spell), Way) :- way_so_far(Spell, Rank, Way), not offer_rank(Spell, _, Rank + 1).

%*! includes_way(Spell, Way, Earlier)
The complete Way is Earlier, or was built on it.
*%
includes_way(Spell, Way, Way) :- way(spell(Spell), Way).
includes_way(Spell, Way, Earlier) :- includes_way(Spell, Way, with(Earlier, _, _)).

%*! settles(Spell, Way, Offer, Option, Times)
Way pays the option numbered Option of the cost Offer, Times times.
*%
settles(Spell, Way, (Source, Ability), 1, 1) :- includes_way(Spell, Way, instead(Source, Ability)).
settles(Spell, Way, (Source, Ability), 1, Times) :- includes_way(Spell, Way, with(_, _, by(Source, Ability, Times))).
settles(Spell, Way, Offer, Option, Times) :- includes_way(Spell, Way, with(_, Offer, paid(Option, Times))).

% CR 601.2f
owes(spell(Spell), Way, mana_cost(Position), Symbol, 1) :-
    includes_way(Spell, Way, plain), shows(Spell, Card), card_symbol(Card, Position, Symbol).
owes(spell(Spell), Way, offered((Source, Ability), Position), Symbol, Times) :-
    settles(Spell, Way, (Source, Ability), Option, Times), cost_part(Ability, Option, its_mana_cost),
    shows(Spell, Card), card_symbol(Card, Position, Symbol).
owes(spell(Spell), Way, offered((Source, Ability), Position), Symbol, Times) :-
    settles(Spell, Way, (Source, Ability), Option, Times), cost_part(Ability, Option, symbol(Position, Symbol)).
% CR 903.8
owes(spell(Spell), Way, commander_tax, generic(2), Casts) :-
    way(spell(Spell), Way), cast_from(Spell, command), commander_casts(Spell, Casts).

due(spell(Spell), Way, (Source, Ability, 1 .. Times), Part) :-
    settles(Spell, Way, (Source, Ability), Option, Times), cost_part(Ability, Option, Part), not mana_part(Part).
due(spell(Spell), Way, Offer, sacrifice_object(Object)) :-
    includes_way(Spell, Way, with(_, Offer, given(How, Object))), How != harmonizing.
due(spell(Spell), Way, Offer, tap_object(Object)) :-
    includes_way(Spell, Way, with(_, Offer, given(harmonizing, Object))).
may_be_due(spell(Spell), Part) :- own_cost(Spell, Ability, _), cost_part(Ability, _, Part), not mana_part(Part).
may_be_due(Purchase, Part) :-
    concerns(Purchase, (_, Ability, offer(_), _), _, _), cost_part(Ability, _, Part), not mana_part(Part).

lessens(spell(Spell), Way, (Source, Ability), Rule, Number * Times) :-
    settles(Spell, Way, (Source, Ability), _, Times), discount(Ability, Rule, Number).
% CR 702.119a, 702.180a
lessens(spell(Spell), Way, Offer, less, Number) :-
    includes_way(Spell, Way, with(_, Offer, given(emerging, Object))), stat(late, Object, mana_value, Number).
lessens(spell(Spell), Way, Offer, less, Number) :-
    includes_way(Spell, Way, with(_, Offer, given(harmonizing, Object))), stat(late, Object, power, Number), Number > 0.
% CR 702.48c
lessens(spell(Spell), Way, (Offer, Position), less, Number) :-
    includes_way(Spell, Way, with(_, Offer, given(offering, Object))),
    shows(Object, Card), card_symbol(Card, Position, generic(Number)).
lessens(spell(Spell), Way, (Offer, Type), less_typed(Bag), Number) :-
    includes_way(Spell, Way, with(_, Offer, given(offering, Object))), shows(Object, Card), mana_type(Type, _, Bag),
    Number = #count { Position : card_symbol(Card, Position, pip(Type)) }, Number > 0.

% Whether it may be cast

% CR 118.6a
barred(spell(Spell), no_mana_cost) :- costless(Spell), not basis(Spell, _).
barred(spell(Spell), wrong_zone(Name, Zone)) :-
    elected(Spell, Ability, Name), casts_from(Ability, Zone), not cast_from(Spell, Zone).
barred(spell(Spell), wrong_zone(Name, Zone)) :-
    granted_cost(Spell, _, Ability, Name), asked_alternative(Spell, Name), casts_from(Ability, Zone),
    not cast_from(Spell, Zone).

% CR 205.4e
barred(spell(Spell), no_legend) :- needs_legend(Spell, Legends), not selects(late, Spell, Legends, _).

%*! needs_legend(Spell, Legends)
Spell is a legendary instant or sorcery, so one of the Selection Legends must be there.
*%
needs_legend(Spell, among(battlefield, both(both(is(supertype(legendary)), is(controlled(you))),
                                            either(is(type(creature)), is(type(planeswalker)))))) :-
    asked(Spell, cast), has(Spell, supertype(legendary)), has(Spell, type((instant; sorcery))).

wanted(late, Spell, Legends) :- needs_legend(Spell, Legends).

%*! permitted(Spell)
Something lets Spell be cast from the zone that it is cast from.
*%
% CR 601.3
permitted(Spell) :- cast_from(Spell, (hand; command)).
permitted(Spell) :- implied_by_own(Spell).
permitted(Spell) :- settles(Spell, _, (_, Ability), _, _), casts_from(Ability, Zone), cast_from(Spell, Zone).
permitted(Spell) :- governed(spell(Spell), (_, Ability, _, _), permit, _), not unmodelled(Ability, permission, _).

%*! states_terms(Spell)
Spell's own text says when it may be cast from that zone.
*%
states_terms(Spell) :-
    concerns(spell(Spell), (Spell, _, permit, _), Selection, _), selects(late, Spell, Selection, Spell).

barred(spell(Spell), no_permission(Zone)) :- states_terms(Spell), not permitted(Spell), cast_from(Spell, Zone).

consulted(Spell, Ability) :- elected(Spell, Ability, _).
barred(spell(Spell), unavailable(Name)) :- elected(Spell, Ability, Name), lapsed(Spell, Ability).

x_limit(spell(Spell), Compare, Amount) :-
    asked(Spell, cast), works(now, Spell, Ability), x_bound(Ability, Compare, Amount), not casting_cost(Ability, _).
x_limit(spell(Spell), Compare, Amount) :- elected(Spell, Ability, _), x_bound(Ability, Compare, Amount).
