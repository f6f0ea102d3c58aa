% The sums behind rules/614-replacement.lp. Each is worked out for the mana that tries/2 names.

#program now.

%*! operation(Change, Operation, Types)
Change is Operation, with a choice among Types. In the operation recolor(Sought), Sought is a bag with one of each type
that it changes.
*%
operation(set_type(Types), set_type, Types) :- replaces_mana(_, _, _, set_type(Types)).
operation(set_one(Types), set_one, Types) :- replaces_mana(_, _, _, set_one(Types)).
operation(set_one_from(Least, Types), one_from(Least), Types) :- replaces_mana(_, _, _, set_one_from(Least, Types)).
operation(recolor(any_color, Types), recolor((1,1,1,1,1,0)), Types) :-
    replaces_mana(_, _, _, recolor(any_color, Types)).
operation(recolor(only(Type), Types), recolor(Bag), Types) :-
    replaces_mana(_, _, _, recolor(only(Type), Types)), mana_type(Type, _, Bag).

% Options can also be a number, which sums the bits of its types.
option(Set, Type) :- kind((_, Set)), mana_type(Type, Bit, _), Set & Bit > 0.

%*! multiplier(Factor, Precision, Multiplier)
To multiply by Factor is the operation Multiplier, which is multiply(Factor, Powers). Where only types are asked, it
counts only if some effect tells amounts apart, and no further than that.
*%
multiplier(Factor, exact, multiply(Factor, Powers)) :-
    replaces_mana(_, _, _, multiply(Factor)),
    (Factor, Powers) = (2, (1,0,0,0); 3, (0,1,0,0); 4, (2,0,0,0); 5, (0,0,1,0); 6, (1,1,0,0);
                        7, (0,0,0,1); 8, (3,0,0,0); 9, (0,2,0,0); 10, (1,0,1,0)).
multiplier(Factor, rough, multiply((Factor + Most - |Factor - Most|) / 2, (0,0,0,0))) :-
    replaces_mana(_, _, _, multiply(Factor)), told_apart(_), enough(Most).

%*! multiplied(Before, Multiplier, After)
After is Before, so many times over.
*%
multiplied(mana(Bag, Size, (P,Q,S,T)), multiply(Factor, (P2,Q2,S2,T2)), mana(Bag, Larger, (P+P2, Q+Q2, S+S2, T+T2))) :-
    tries((multiply(Factor, (P2,Q2,S2,T2)), _), mana(Bag, Size, (P,Q,S,T))), enough(Most),
    Larger = (Size * Factor + Most - |Size * Factor - Most|) / 2.

%*! one_mana(Type, Mana)
Mana is one mana of Type.
*%
one_mana(Type, mana(Bag, 1, (0,0,0,0))) :- mana_type(Type, _, Bag).

%*! all_turned(Before, Type, After)
After is as much mana as Before, all of Type.
*%
all_turned(mana((W,U,B,R,G,C), Size, Powers), Type, mana((N*W2, N*U2, N*B2, N*R2, N*G2, N*C2), Size, Powers)) :-
    tries((set_type, Options), mana((W,U,B,R,G,C), Size, Powers)), N = W+U+B+R+G+C,
    option(Options, Type), mana_type(Type, _, (W2,U2,B2,R2,G2,C2)).

%*! share(Mana, Sought, Number)
The bag of Mana holds Number of the types Sought.
*%
share(Mana, (W1,U1,B1,R1,G1,C1), W*W1 + U*U1 + B*B1 + R*R1 + G*G1 + C*C1) :-
    tries((recolor((W1,U1,B1,R1,G1,C1)), _), Mana), Mana = mana((W,U,B,R,G,C), _, _).

%*! has_some(Mana, Sought)
Some of Mana is of the types Sought.
*%
has_some(Mana, Sought) :- share(Mana, Sought, Number), Number > 0.

%*! has_none(Mana, Sought)
None of Mana is of the types Sought.
*%
has_none(Mana, Sought) :- share(Mana, Sought, 0).

%*! some_turned(Before, Sought, Type, After)
After is Before, with all that was of the types Sought now of Type.
*%
some_turned(Before, (W1,U1,B1,R1,G1,C1), Type, mana(After, Size, Powers)) :-
    tries((recolor((W1,U1,B1,R1,G1,C1)), Options), Before), share(Before, (W1,U1,B1,R1,G1,C1), N),
    Before = mana((W,U,B,R,G,C), Size, Powers), option(Options, Type), mana_type(Type, _, (W2,U2,B2,R2,G2,C2)),
    After = (W - W*W1 + N*W2, U - U*U1 + N*U2, B - B*B1 + N*B2, R - R*R1 + N*R2, G - G*G1 + N*G2, C - C*C1 + N*C2).

%*! no_less_than(Mana, Least)
There is Least of Mana, or more.
*%
no_less_than(Mana, Least) :-
    tries((one_from(Least), _), Mana), Mana = mana((W,U,B,R,G,C), Size, _), W+U+B+R+G+C > (Least - 1) / Size.

%*! less_than(Mana, Least)
There is less than Least of Mana.
*%
less_than(Mana, Least) :-
    tries((one_from(Least), _), Mana), Mana = mana((W,U,B,R,G,C), Size, _), W+U+B+R+G+C <= (Least - 1) / Size.
