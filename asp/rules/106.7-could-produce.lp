% What a permanent could produce (CR 106.7).
%
% The job potential(Object, Ability) imagines that ability resolving now. rules/106.3-production.lp says what it would
% add, and rules/614-replacement.lp what it then yields. Costs play no part.

#program now.

% CR 106.7: any ability that adds mana counts, whether or not its cost could be paid.
job(potential(Object, Ability), Object, Ability) :-
    examined(Object), carries(Object, Ability, _), may_add_mana(Ability), not disregarded(Ability).

%*! could_produce(Object, Type)
An ability of Object would produce Type if it resolved now, under some order of replacement effects.
Permanents that ask about each other get the least types that fit, since every rule on the way is positive.
*%
% CR 106.7
could_produce(Object, Type) :- yields(potential(Object, _), Mana), has_type(Mana, Type).

%*! disregarded(Ability)
Under the reading in force, Ability gives its permanent no type.
*%
disregarded(Ability) :- reading(non_mana_abilities, ignore), may_add_mana(Ability), not mana_ability(Ability).
disregarded(Ability) :- reading(unpaid_costs, nothing), reads_payment(Ability).

%*! consults(Job, Object, Types, Selection)
The set Types, in an ability of Object, is what Selection could produce.
*%
consults(Job, Object, colors_producible(Selection), Selection) :-
    names_types(Job, Object, colors_producible(Selection)).
consults(Job, Object, types_producible(Selection), Selection) :- names_types(Job, Object, types_producible(Selection)).
% So the solver must work out which permanents are in Selection.
relies(Job, Object, Selection) :- consults(Job, Object, _, Selection).

%*! reads(Job, Types, Other)
For its set Types, Job asks what the permanent Other could produce.
*%
reads(Job, Types, Other) :-
    consults(Job, Object, Types, Selection), selects(now, Object, Selection, Other), not cannot_pay_with(Job, Other).

%*! cannot_pay_with(Job, Other)
Job reads the permanent that its cost untaps, and pays from the board, where Other is not tapped.
*%
% CR 118.3
cannot_pay_with(Job, Other) :-
    exact(Job), job(Job, Object, Ability), reads_payment(Ability), cost(Ability, untap_others(_, _)),
    consults(Job, _, _, Selection), selects(now, Object, Selection, Other), not tapped(Other).

% CR 106.7, 106.1a, 106.1b: "any type" takes in colourless mana, and "any colour" does not.
offers(Job, types_producible(Selection), Type) :-
    reads(Job, types_producible(Selection), Other), could_produce(Other, Type).
offers(Job, colors_producible(Selection), Type) :-
    reads(Job, colors_producible(Selection), Other), could_produce(Other, Type), color(Type).
