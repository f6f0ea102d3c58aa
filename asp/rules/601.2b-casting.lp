% What is announced for a spell: which of its own costs are paid, its zone and its form (CR 601.2a, 601.2b).

%*! own_cost(Spell, Ability, Role)
The card that is cast as Spell offers or demands the cost Ability, in Role.
*%
own_cost(Spell, (Card, Number), Role) :-
    asked(Spell, cast), object(Spell, Card, _, _), casting_cost((Card, Number), Role), printed((Card, Number)).
% CR 702.146a, 702.162a, 712.8c
own_cost(Spell, (Card, Number), Role) :-
    front_face(Spell, Card), casting_cost((Card, Number), Role), casts_as((Card, Number), transformed).

%*! elected(Spell, Ability, Name)
Spell is cast with its own alternative or optional cost Ability, whose name is Name.
*%
% CR 118.9b, 601.2b
elected(Spell, Ability, Name) :- asked_alternative(Spell, Name), own_cost(Spell, Ability, alternative(Name)).
elected(Spell, Ability, Name) :- asked_additional(Spell, Name, _), own_cost(Spell, Ability, repeatable(Name)).
elected(Spell, Ability, Name) :- asked_additional(Spell, Name, 2), own_cost(Spell, Ability, both_of(Name)).
elected(Spell, Ability, Name) :-
    asked_additional(Spell, Name, _), own_cost(Spell, Ability, optional(Name)), not both_paid(Spell, Name).
elected(Spell, Ability, Name) :- by_default(Spell, Ability, Name).
% CR 712.11: a back face has no cost but the one that lets it be cast.
elected(Spell, Ability, Name) :-
    front_face(Spell, _), not asked_alternative(Spell, _), own_cost(Spell, Ability, alternative(Name)),
    casts_as(Ability, transformed).

%*! by_default(Spell, Ability, Name)
Spell is cast from a graveyard, and the question does not name this cost of its own, which allows that. The cost need
not be paid if something else allows it too.
*%
% CR 601.3
by_default(Spell, Ability, Name) :-
    asked_from(Spell, graveyard), own_cost(Spell, Ability, alternative(Name)), casts_from(Ability, graveyard),
    not asked_alternative(Spell, _).
by_default(Spell, Ability, Name) :-
    asked_from(Spell, graveyard), own_cost(Spell, Ability, optional(Name)), casts_from(Ability, graveyard),
    not asked_additional(Spell, Name, _), not asked_alternative(Spell, free).

%*! both_paid(Spell, Name)
Spell has two costs of this Name, and both are paid.
*%
% CR 702.33b
both_paid(Spell, Name) :- asked_additional(Spell, Name, 2), own_cost(Spell, _, both_of(Name)).

%*! cast_from(Spell, Zone)
Spell is cast from Zone.
*%
cast_from(Spell, Zone) :- asked_from(Spell, Zone).
cast_from(Spell, Zone) :- implied_zone(Spell, Zone), not asked_from(Spell, _).
cast_from(Spell, hand) :- asked(Spell, cast), not asked_from(Spell, _), not implied_zone(Spell, _).

%*! implied_zone(Spell, Zone)
What the question says of Spell's cost shows that it is cast from Zone.
*%
implied_zone(Spell, Zone) :- elected(Spell, Ability, _), casts_from(Ability, Zone).
implied_zone(Spell, Zone) :-
    asked_alternative(Spell, Name), Name != other, governs(Ability, _, offer(alternative(Name)), _),
    casts_from(Ability, Zone).
implied_zone(Spell, Zone) :-
    asked_additional(Spell, Name, _), Name != other, governs(Ability, _, offer(optional(Name)), _),
    casts_from(Ability, Zone).
% CR 903.8
implied_zone(Spell, command) :- commander_casts(Spell, _).

%*! cast_as(Spell, Form)
The cost that was elected gives Spell this Form.
*%
cast_as(Spell, Form) :- elected(Spell, Ability, _), casts_as(Ability, Form).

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
x_without_paying, land, or too_many_reductions.
*%
#defined misfit/2.

#program late.

priced(spell(Spell)) :- asked(Spell, cast).
uses_stat(late, Spell, mana_value) :- asked(Spell, cast).

% CR 305.9, 702.37c: a land is never cast, but face down it is no land.
misfit(Spell, land) :- asked(Spell, cast), has(Spell, type(land)).

% CR 601.2f
owes(spell(Spell), Way, mana_cost(Position), Symbol, 1) :-
    way(spell(Spell), Way), includes_way(spell(Spell), Way, plain), cost_symbol(Spell, Position, Symbol).
owes(spell(Spell), Way, offered(Offer, Position), Symbol, Times) :-
    way(spell(Spell), Way), charges(spell(Spell), Way, Offer, its_mana_cost, Times),
    cost_symbol(Spell, Position, Symbol).

%*! cost_symbol(Spell, Position, Symbol)
Symbol stands at Position in the mana cost of Spell.
*%
cost_symbol(Spell, Position, Symbol) :-
    asked(Spell, cast), shows(Spell, Card), not other_half(Spell, Card), card_symbol(Card, Position, Symbol).

% CR 903.8
owes(spell(Spell), Way, commander_tax, generic(2), Casts) :-
    way(spell(Spell), Way), taxed(Spell, Casts), not governed(spell(Spell), _, in_place_of_tax(_), _).
due(spell(Spell), Way, (Effect, 1 .. Casts), Part) :-
    way(spell(Spell), Way), taxed(Spell, Casts), governed(spell(Spell), Effect, in_place_of_tax(Part), _).

%*! taxed(Spell, Casts)
Spell is a commander that was cast from the command zone Casts times before, and is cast from there again.
*%
taxed(Spell, Casts) :- cast_from(Spell, command), commander_casts(Spell, Casts).

% CR 107.3c
x_defined(spell(Spell), Amount) :-
    asked(Spell, cast), works(now, Spell, Ability), defines_x(Ability, Amount), not activated(Ability).

x_limit(spell(Spell), Compare, Amount) :-
    asked(Spell, cast), works(now, Spell, Ability), x_bound(Ability, Compare, Amount), not casting_cost(Ability, _),
    not activated(Ability).
x_limit(spell(Spell), Compare, Amount) :- elected(Spell, Ability, _), x_bound(Ability, Compare, Amount).
x_limit(spell(Spell), Compare, Amount) :- own_cost(Spell, Ability, required), x_bound(Ability, Compare, Amount).
