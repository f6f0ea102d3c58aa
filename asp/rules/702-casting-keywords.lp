% The keywords that change what a spell is, or take an object for a lower cost (CR 702).

% CR 702.37c, 708.4: morph and disguise
face_down(Spell) :- cast_as(Spell, face_down).
quality(0, Spell, type(creature)) :- cast_as(Spell, face_down).

% CR 702.103b: bestow
not_copied(Spell, type(creature)) :- cast_as(Spell, aura).
not_copied(Spell, subtype(creature, Name)) :-
    cast_as(Spell, aura), shows(Spell, Card), card_quality(Card, subtype(creature, Name)).
quality(0, Spell, subtype(enchantment, aura)) :- cast_as(Spell, aura).

% CR 702.160a, 718.3b: prototype. The spell has the mana cost, colour and size of the card's second frame.
copy_of(Spell, prototyped(Card)) :- cast_as(Spell, prototyped), object(Spell, Card, _, _).
card_symbol(prototyped(Card), Position, Symbol) :- prototype_symbol((Card, _), Position, Symbol).
card_stat(prototyped(Card), Stat, Number) :- prototype_stat((Card, _), Stat, Number).
card_quality(prototyped(Card), color(Type)) :- prototype_symbol((Card, _), _, pip(Type)), color(Type).
% CR 718.5: all else stays.
card_quality(prototyped(Card), Quality) :- prototype_stat((Card, _), power, _), card_quality(Card, Quality).
card_name(prototyped(Card), Name) :- prototype_stat((Card, _), power, _), card_name(Card, Name).
quality(0, Spell, ability((Card, Number), printed)) :- copy_of(Spell, prototyped(Card)), printed((Card, Number)).
quality(0, Spell, keyword(Name)) :- copy_of(Spell, prototyped(Card)), keyword((Card, _), Name), keyword_matters(Name).

% CR 702.102b: fuse
shows(Spell, Half) :- cast_as(Spell, fused), other_half(Spell, Half).

#program late.

% CR 702.102c
cost_symbol(Spell, Earlier + Position, Symbol) :-
    cast_as(Spell, fused), other_half(Spell, Half), card_symbol(Half, Position, Symbol),
    object(Spell, Card, _, _), Earlier = #count { Place : card_symbol(Card, Place, _) }.

wanted(late, Spell, Selection) :- in_question(spell(Spell), Ability), gives_up(Ability, _, Selection).

%*! may_give(Spell, Ability, How, Object)
Object is one that Spell's cost Ability can take, in the manner How.
*%
may_give(Spell, Ability, How, Object) :-
    in_question(spell(Spell), Ability), gives_up(Ability, How, Selection), selects(late, Spell, Selection, Object).

% CR 702.119a: emerge
choice_of(spell(Spell), (Spell, giving(Ability)), (declined; given(emerging, Object))) :-
    basis(spell(Spell), instead(_, Ability)), may_give(Spell, Ability, emerging, Object).
redundant(Purchase, Way) :-
    includes_way(Purchase, Way, with(_, (_, giving(Ability)), given(emerging, _))),
    not settles(Purchase, Way, (_, Ability), _, _).
lessens(Purchase, Way, Offer, less, Number) :-
    way(Purchase, Way), includes_way(Purchase, Way, with(_, Offer, given(emerging, Object))),
    stat(late, Object, mana_value, Number).

% CR 702.48a, 702.48c: offering
choice_of(spell(Spell), (Spell, giving(Ability)), given(offering, Object)) :-
    elected(Spell, Ability, _), may_give(Spell, Ability, offering, Object).
lessened_by_cost(Purchase, Way, Offer, Object) :-
    way(Purchase, Way), includes_way(Purchase, Way, with(_, Offer, given(offering, Object))).

% CR 118.3
obstructed(spell(Spell), Way, nothing_to_give) :-
    settles(spell(Spell), Way, (_, Ability), _, _), gives_up(Ability, How, _), How != harmonizing,
    not includes_way(spell(Spell), Way, with(_, (Spell, giving(Ability)), given(How, _))).
due(Purchase, Way, Offer, sacrifice_object(Object)) :-
    way(Purchase, Way), includes_way(Purchase, Way, with(_, Offer, given(How, Object))), How = (emerging; offering).

% CR 702.180a: harmonize
uses_stat(late, Spell, power) :- in_question(spell(Spell), Ability), gives_up(Ability, harmonizing, _).
choice_of(spell(Spell), (Spell, giving(Ability)), (declined; given(harmonizing, Object))) :-
    basis(spell(Spell), instead(_, Ability)), may_give(Spell, Ability, harmonizing, Object).
redundant(Purchase, Way) :-
    includes_way(Purchase, Way, with(_, (_, giving(Ability)), given(harmonizing, _))),
    not settles(Purchase, Way, (_, Ability), _, _).
due(Purchase, Way, Offer, tap_object(Object)) :-
    way(Purchase, Way), includes_way(Purchase, Way, with(_, Offer, given(harmonizing, Object))).
lessens(Purchase, Way, Offer, less, Number) :-
    way(Purchase, Way), includes_way(Purchase, Way, with(_, Offer, given(harmonizing, Object))),
    stat(late, Object, power, Number), Number > 0.
