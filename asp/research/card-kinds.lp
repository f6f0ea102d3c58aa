% What sweeps and `deck` need to know of a card before it is on any board. The program holds one card, or one effect.

%*! mention(Number, Predicate, Name, First)
A fact Predicate of the ability Number holds a term called Name. First is its first argument if that is a constant.
*%
#defined mention/4.

%*! alters_mana(Ability)
Ability can change what another permanent could produce.
*%
% CR 106.12b, 305.6, 305.7, 613.1d, 613.1f
alters_mana(Ability) :- replaces_mana(Ability, Selection, _, _), Selection != itself.
alters_mana(Ability) :- changes_types(Ability, Selection, _), Selection != itself.
alters_mana(Ability) :- changes_abilities(Ability, Selection, _), Selection != itself.
alters_mana(Ability) :- unmodelled(Ability, (production; abilities; land_types), Selection), Selection != itself.
#show card_kind(alters_mana) : alters_mana(_).

#show card_kind(only_replaces) :
    replaces_mana(_, _, _, _), not changes_types(_, _, _), not changes_colors(_, _, _), not changes_abilities(_, _, _),
    not unmodelled(_, _, _).

% CR 613.7: its timestamp can matter.
#show card_kind(continuous) : changes_types(_, _, _).
#show card_kind(continuous) : changes_colors(_, _, _).
#show card_kind(continuous) : changes_abilities(_, _, _).
#show card_kind(continuous) : changes_keywords(_, _, _).
#show card_kind(continuous) : changes_power(_, _, _).
#show card_kind(continuous) : exists_if(_, _).
% CR 611.2c
#show card_kind(finds) : mention(_, _, found, _).

% CR 301.5, 301.6, 303.4
#show card_kind(attachable) : card_quality(_, subtype(_, (aura; equipment; fortification))),
    mention(_, _, (attached; the_host), _).
% CR 704.5m
#show card_kind(never_unattached) : card_quality(_, subtype(_, aura)).

% CR 607.2d: what a choice can be.
#show card_kind(chooses_two_colors) : mention(_, _, (two_chosen_colors; chosen_colors_shared), _).
#show card_kind(chooses_different_types) : mention(_, _, (chosen; add_chosen), (first_land_type; second_land_type)).

% CR 704.5j: a player keeps only one.
#show card_kind(legendary) : card_quality(_, supertype(legendary)).

% CR 707.2, 607.2a
#show card_kind(copies) : enters_as_copy(_).
#show card_kind(exiles) : mention(_, _, among, linked).

%*! mana_mentions(Name, First)
The mana of an ability, or whether it works, turns on such a term.
*%
mana_mentions(Name, First) :- adds((_, Number), _), mention(Number, (adds; only_if; exists_if), Name, First).
% CR 106.7
#show card_kind(reads_others) : mana_mentions((types_producible; colors_producible), _).
#show card_kind(looks_at_exiled) : mana_mentions(among, linked).
#show card_kind(looks_at_battlefield) : mana_mentions(among, battlefield).
#show card_kind(looks_at_battlefield) : mana_mentions(devotion, _).
#show card_kind(looks_at_graveyard) : mana_mentions(among, graveyard).
#show card_kind(looks_at_hand) : mana_mentions(among, hand).
#show card_kind(looks_at_counters) : mana_mentions(counters_on, _).
#show card_kind(looks_at_turn) : mana_mentions(so_far, _).

% What it does to one land can depend on which other lands there are.
#show card_kind(tells_lands_apart) : mention(_, (only_if; exists_if), among, _).
#show card_kind(tells_lands_apart) : mention(_, _, (borrow; attached), _).
