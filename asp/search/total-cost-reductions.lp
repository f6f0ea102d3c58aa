% Cost reductions, in every order (CR 118.7, 601.2f).
%
% Generic mana may go below zero here. Nothing raises it again, so that is the same as stopping at zero, and it shows
% how large an X the reductions could absorb.

#program late.

%*! reduction(Purchase, Way, Step)
Step is applied once. Reductions of one kind of generic mana are one step, since no order tells them apart.
*%
reduction(Purchase, Way, generic(Rule, Total)) :-
    lessens(Purchase, Way, _, Rule, _), generic_rule(Rule),
    Total = #sum { Number, Origin : lessens(Purchase, Way, Origin, Rule, Number) }.
reduction(Purchase, Way, typed(Origin, (N*W, N*U, N*B, N*R, N*G, N*C), spills)) :-
    lessens(Purchase, Way, Origin, less_typed((W,U,B,R,G,C)), N).
reduction(Purchase, Way, typed(Origin, (N*W, N*U, N*B, N*R, N*G, N*C), stops)) :-
    lessens(Purchase, Way, Origin, less_colored((W,U,B,R,G,C)), N).
reduction(Purchase, Way, either(Origin, One, Other)) :- lessens(Purchase, Way, Origin, less_either(One, Other), _).

%*! generic_rule(Rule)
Rule is in use, and reduces generic mana alone.
*%
generic_rule(less) :- lessens(_, _, _, less, _).
generic_rule(less_up_to) :- lessens(_, _, _, less_up_to, _).
generic_rule(less_to_one) :- lessens(_, _, _, less_to_one, _).

%*! reduction_count(Purchase, Way, Count)
The cost has Count steps of reduction.
*%
reduction_count(Purchase, Way, Count) :-
    reduction(Purchase, Way, _), Count = #count { Step : reduction(Purchase, Way, Step) }.
misfit(Object, too_many_reductions) :-
    reduction_count(Purchase, _, Count), limit(reductions, Most), Count > Most, buyer(Purchase, Object, _).

%*! reduction_bit(Purchase, Way, Step, Bit)
Bit stands for Step in a set of steps.
*%
reduction_bit(Purchase, Way, Step, 2 ** Rank) :-
    reduction(Purchase, Way, Step), Rank = #count { Other : reduction(Purchase, Way, Other), Other < Step },
    buyer(Purchase, Object, _), not misfit(Object, too_many_reductions).

%*! reduced(Purchase, Way, Used, Price)
The steps in the set Used, in some order, bring the announced cost to Price.
*%
% CR 601.2f: the player applies reductions in any order.
reduced(Purchase, Way, 0, Price) :- announced(Purchase, Way, Price), reduction(Purchase, Way, _).
reduced(Purchase, Way, Used + Bit, After) :-
    reduced(Purchase, Way, Used, Before), reduction_bit(Purchase, Way, Step, Bit), Used & Bit = 0,
    reduces(Step, Before, After).

%*! meets_step(Step, Price)
Step may be applied to Price.
*%
meets_step(Step, Price) :- reduced(Purchase, Way, Used, Price), reduction_bit(Purchase, Way, Step, Bit), Used & Bit = 0.
meets_step(Half, Price) :- meets_step(Step, Price), half_of(Step, Half).

%*! half_of(Step, Half)
The step Half is one of the two that the player may choose for Step, a reduction by a hybrid symbol.
*%
% CR 118.7e
half_of(either(Origin, One, Other), typed(Origin, Bag, spills)) :-
    reduction(_, _, either(Origin, One, Other)), pip(Type) = (One; Other), mana_type(Type, _, Bag).
half_of(either(Origin, generic(N), Other), generic(less, N)) :- reduction(_, _, either(Origin, generic(N), Other)).

%*! reduces(Step, Before, After)
Step turns the price Before into After.
*%
reduces(Step, Before, After) :- meets_step(Step, Before), half_of(Step, Half), reduces(Half, Before, After).
% CR 118.7a
reduces(generic(less, N), price(Generic, Bag, Snow, Life), price(Generic - N, Bag, Snow, Life)) :-
    meets_step(generic(less, N), price(Generic, Bag, Snow, Life)).
reduces(generic(less_up_to, N), price(Generic, Bag, Snow, Life), price(Generic - (0 .. N), Bag, Snow, Life)) :-
    meets_step(generic(less_up_to, N), price(Generic, Bag, Snow, Life)).
% CR 101.1, 118.7a: it leaves one generic mana if the cost has no other, and adds none to a cost of nothing.
reduces(generic(less_to_one, N), price(Generic, (W,U,B,R,G,C), Snow, Life), price(Left, (W,U,B,R,G,C), Snow, Life)) :-
    meets_step(generic(less_to_one, N), price(Generic, (W,U,B,R,G,C), Snow, Life)),
    Kept = #min { Each : Each = (Generic; 1 - (W + U + B + R + G + C + Snow)) },
    Left = #max { Each : Each = (Generic - N; Kept) }.
% CR 118.7b, 118.7c, 118.7d: what finds no symbol of its type comes off generic mana, unless the effect says otherwise.
% (N + |N|) / 2 is N or, if that is negative, 0.
reduces(typed(Origin, (W1,U1,B1,R1,G1,C1), Excess), price(Generic, (W,U,B,R,G,C), Snow, Life),
        price(Generic - Spills * Unused, (W2,U2,B2,R2,G2,C2), Snow, Life)) :-
    meets_step(typed(Origin, (W1,U1,B1,R1,G1,C1), Excess), price(Generic, (W,U,B,R,G,C), Snow, Life)),
    (Excess, Spills) = (spills, 1; stops, 0),
    W2 = (W - W1 + |W - W1|) / 2, U2 = (U - U1 + |U - U1|) / 2, B2 = (B - B1 + |B - B1|) / 2,
    R2 = (R - R1 + |R - R1|) / 2, G2 = (G - G1 + |G - G1|) / 2, C2 = (C - C1 + |C - C1|) / 2,
    Unused = (W1 + U1 + B1 + R1 + G1 + C1) - (W + U + B + R + G + C) + (W2 + U2 + B2 + R2 + G2 + C2).

%*! fully_reduced(Purchase, Way, Price)
Every reduction has been applied, in some order, and Price is left.
*%
fully_reduced(Purchase, Way, Price) :- announced(Purchase, Way, Price), not reduction(Purchase, Way, _).
fully_reduced(Purchase, Way, Price) :-
    reduction_count(Purchase, Way, Count), reduced(Purchase, Way, 2 ** Count - 1, Price).
