% The additional costs of a spell, its own and those that the board offers (CR 118.8).

#program late.

% CR 118.8, 118.8a, 118.8b, 702.33c
choice_of(spell(Spell), (Spell, Ability), paid(Option, 1)) :-
    own_cost(Spell, Ability, required), cost_part(Ability, Option, _), not face_down(Spell).
choice_of(spell(Spell), (Spell, Ability), paid(Option, 1)) :-
    elected(Spell, Ability, Name), own_cost(Spell, Ability, (optional(Name); both_of(Name))),
    cost_part(Ability, Option, _).
choice_of(spell(Spell), (Spell, Ability), paid(1, Times)) :-
    elected(Spell, Ability, Name), own_cost(Spell, Ability, repeatable(Name)), asked_additional(Spell, Name, Times).
choice_of(spell(Spell), (Spell, Ability), declined) :-
    by_default(Spell, Ability, Name), own_cost(Spell, Ability, optional(Name)).

in_question(spell(Spell), Ability) :- own_cost(Spell, Ability, required).
in_question(spell(Spell), Ability) :- own_cost(Spell, Ability, at_will(_)).
in_question(spell(Spell), Ability) :- elected(Spell, Ability, _).

%*! left_to_pay(Spell, Name, Times)
The question pays the additional cost Name Times more often than Spell's own text offers it.
*%
left_to_pay(Spell, Name, Times) :- asked_additional(Spell, Name, Times), not elected(Spell, _, Name).
left_to_pay(Spell, Name, Times - 1) :-
    asked_additional(Spell, Name, Times), Times > 1,
    elected(Spell, Ability, Name), own_cost(Spell, Ability, optional(Name)).

%*! granted_extra(Spell, Source, Ability, Role)
This ability of Source offers Spell an additional cost in Role.
*%
granted_extra(Spell, Source, Ability, Role) :- governed(spell(Spell), (Source, Ability, _, _), offer(Role), _).

choice_of(spell(Spell), granted(Name, 1), by(Source, Ability, Times)) :-
    left_to_pay(Spell, Name, Times), granted_extra(Spell, Source, Ability, repeatable(Name)).
% CR 702.47b, 702.78b, 702.153b: each instance is paid by itself, and once.
choice_of(spell(Spell), granted(Name, 1 .. Times), by(Source, Ability, 1)) :-
    left_to_pay(Spell, Name, Times), granted_extra(Spell, Source, Ability, optional(Name)),
    Times <= #count { Each, Instance : granted_extra(Spell, Each, Instance, optional(Name)) }.
redundant(Purchase, Way) :-
    includes_way(Purchase, Way, with(_, granted(Name, Earlier), One)),
    includes_way(Purchase, Way, with(_, granted(Name, Later), Other)), Earlier < Later, One >= Other.
misfit(Spell, no_such_additional(Name, Times)) :-
    asked_additional(Spell, Name, Times), left_to_pay(Spell, Name, _), not choice_of(spell(Spell), granted(Name, _), _).

% CR 601.3, 702.81a, 702.133a: a cost that lets the card be cast from where it is needs no asking for.
choice_of(spell(Spell), leave, (declined; by(Source, Ability, 1))) :-
    granted_extra(Spell, Source, Ability, optional(Name)), casts_from(Ability, Zone), cast_from(Spell, Zone),
    not asked_additional(Spell, Name, _), not asked_alternative(Spell, free).
redundant(spell(Spell), Way) :-
    includes_way(spell(Spell), Way, with(_, leave, by(_, Ability, _))),
    settles(spell(Spell), Way, (_, Other), _, _), casts_from(Other, _), Other != Ability.

%*! at_will(Spell, Offer, Amount)
Spell's caster may pay the cost Offer up to Amount times, for a discount.
*%
at_will(Spell, (Spell, Ability), Amount) :- own_cost(Spell, Ability, at_will(Amount)).
at_will(Spell, (Source, Ability), Amount) :- granted_extra(Spell, Source, Ability, at_will(Amount)).
wanted(late, Spell, Amount) :- own_cost(Spell, _, at_will(Amount)).
wanted(late, Spell, Amount) :- concerns(spell(Spell), (_, _, offer(at_will(Amount)), _), _, _).
choice_of(spell(Spell), Offer, (declined; paid(1, 1 .. Most))) :-
    at_will(Spell, Offer, Amount), value(late, Spell, Amount, Most).
