% Amounts of mana in a payment that are too many to list, or that are not known until it is under way.

#program late.

%*! piecemeal(Object, Ability, Number, Bag)
This source adds Number mana in too many combinations to list, and each can be Bag. Nothing replaces it or sees it.
*%
piecemeal(Object, Ability, Number, Bag) :-
    source(_, Object, Ability), Job = actual(Object, Ability), job_caveat(Job, exceeds(mixed_mana)),
    adds(Ability, mixed(Types, Quantity)), #count { Production : adds(Ability, Production) } = 1,
    not sets_x(Ability, _), unaltered(Object, Ability),
    quantity(Job, Quantity, Number), offers(Job, Types, Type), mana_type(Type, _, Bag).

%*! unaltered(Object, Ability)
No effect replaces the mana of this source, and no trigger waits for it.
*%
unaltered(Object, Ability) :- unwatched(Object, Ability), not profile(actual(Object, Ability), _).

%*! unwatched(Object, Ability)
No trigger waits for the mana of this source, and no doubt hangs over what replaces it.
*%
unwatched(Object, Ability) :-
    source(_, Object, Ability), not in_reach(Object, Ability, _, _), not replacement_caveat(Object, _, _),
    board(Object, Board), #false : trigger_suspect(Source, _, _), board(Source, Board).

%*! echoes(Object, Ability)
This source adds the mana that is left in the pool over again, and effects can only multiply that.
*%
% CR 701.10f
echoes(Object, Ability) :-
    names_quantity(actual(Object, Ability), _, unspent(_)), unwatched(Object, Ability),
    #false : covers(_, (Object, _, _), Change), operation(Change, _, _).

%*! echo_factor(Object, Ability, Effect, Factor)
Effect multiplies that mana by Factor.
*%
echo_factor(Object, Ability, Effect, Factor) :-
    echoes(Object, Ability), outlet(actual(Object, Ability), Outlet), covers(Effect, Outlet, multiply(Factor)).

%*! price_with_x(Purchase, X, Price)
With this X, which is the number of its targets, the activation Purchase costs Price.
*%
price_with_x(activation(Object, Ability), X, price(Total, (W,U,B,R,G,C), Snow, Life)) :-
    mode(Object, Ability, X), X > 0, Purchase = activation(Object, Ability),
    open_cost(Purchase, _, price(Generic, (W,U,B,R,G,C), Snow, Life)), x_symbols(Purchase, Times),
    Total = #max { Each : Each = (0; Generic + Times * X);
                   Each : lessens(Purchase, _, _, less_to_one, _), Each = 1 - (W+U+B+R+G+C);
                   Each : least_total(Purchase, Least), Each = Least - (W+U+B+R+G+C) }.

%*! bag_holds(Bag, Type, Number)
Bag, which a source of mana in a pool can add, holds Number of Type.
*%
bag_holds((W,U,B,R,G,C), Type, W*W1 + U*U1 + B*B1 + R*R1 + G*G1 + C*C1) :-
    may_have_made(_, Source, Ability), event(actual(Source, Ability), (W,U,B,R,G,C)),
    mana_type(Type, _, (W1,U1,B1,R1,G1,C1)).
