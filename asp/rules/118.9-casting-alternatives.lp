% What a spell's total cost starts from: its mana cost, or one alternative cost (CR 118.6, 118.9).

#program late.

% CR 118.9, 118.9a
basis(spell(Spell), plain) :- asked(Spell, cast), not replaced(Spell), not costless(Spell).
basis(spell(Spell), free) :- asked_alternative(Spell, free).
basis(spell(Spell), instead(Spell, Ability)) :-
    elected(Spell, Ability, Name), own_cost(Spell, Ability, alternative(Name)).
basis(spell(Spell), instead(Source, Ability)) :-
    granted_cost(Spell, Source, Ability, Name), asked_alternative(Spell, Name).
basis(spell(Spell), instead(Source, Ability)) :- unasked_cost(Spell, Source, Ability), casts_from(Ability, _).
basis(spell(Spell), instead(Source, Ability)) :- unasked_cost(Spell, Source, Ability), not replaced(Spell).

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
    not elected(Spell, _, Name), not granted_cost(Spell, _, _, Name), not unpayable_offer(Spell, Name).

%*! unpayable_offer(Spell, Name)
Spell is offered the alternative cost Name, which is to equal a mana cost that it does not have.
*%
% CR 118.6
unpayable_offer(Spell, Name) :-
    governed(spell(Spell), (_, Ability, _, _), offer(alternative(Name)), _), cost_part(Ability, _, its_mana_cost),
    costless(Spell).

%*! unasked_cost(Spell, Source, Ability)
The question names no alternative cost, and this one, which the board offers, is open to Spell as the board stands.
*%
unasked_cost(Spell, Source, Ability) :-
    granted_cost(Spell, Source, Ability, _), not asked_alternative(Spell, _), not has_history(Ability),
    cast_from(Spell, Zone) : casts_from(Ability, Zone).
unasked_cost(Spell, Source, Ability) :-
    granted_cost(Spell, Source, Ability, _), not asked_alternative(Spell, _),
    casts_from(Ability, graveyard), cast_from(Spell, graveyard).

%*! replaced(Spell)
Spell is not cast for its mana cost, because another cost was chosen.
*%
replaced(Spell) :- asked_alternative(Spell, Name), Name != none.
replaced(Spell) :- elected(Spell, Ability, _), casts_as(Ability, transformed).

%*! costless(Spell)
Spell has no mana cost, which is not the same as a cost of {0}.
*%
% CR 118.6, 202.1b
costless(Spell) :- asked(Spell, cast), object(Spell, Card, _, _), not card_symbol(Card, 1, _).
% CR 118.6a
barred(spell(Spell), no_mana_cost) :- costless(Spell), not basis(spell(Spell), _).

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
has_variable(Ability) :- picks_by_x(Ability, _).

% CR 118.9: an alternative cost may be there only on a condition.
consulted(Spell, Ability) :- elected(Spell, Ability, _).
obstructed(spell(Spell), Way, unavailable(Name)) :-
    elected(Spell, Ability, Name), lapsed(Spell, Ability), settles(spell(Spell), Way, (Spell, Ability), _, _).
