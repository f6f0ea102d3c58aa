% Amounts of mana.
%
% A Bag is (W,U,B,R,G,C): how much there is of each type. Mana is mana(Bag, Size, Powers): Bag, multiplied by 2, 3, 5
% and 7 as often as Powers says. That product may pass 32 bits, so only the bridge works it out. Size is the same
% factor, counted no further than enough/1.

%*! mana_type(Type, Bit, Bag)
Type is one of the six types of mana, Bit stands for it in a set of types, and Bag holds one mana of it.
*%
% CR 106.1b
mana_type(w, 1, (1,0,0,0,0,0); u, 2, (0,1,0,0,0,0); b, 4, (0,0,1,0,0,0);
          r, 8, (0,0,0,1,0,0); g, 16, (0,0,0,0,1,0); c, 32, (0,0,0,0,0,1)).

%*! no_mana(Bag)
Bag is empty.
*%
no_mana((0,0,0,0,0,0)).

#program now.

%*! as_mana(Bag, Mana)
Mana is what Bag holds.
*%
as_mana(Bag, mana(Bag, 1, (0,0,0,0))) :- event(_, Bag).

%*! has_type(Mana, Type)
Mana, which some ability yields, holds some of Type.
*%
has_type(mana((W,U,B,R,G,C), Size, Powers), Type) :-
    yields(_, mana((W,U,B,R,G,C), Size, Powers)),
    mana_type(Type, _, (W1,U1,B1,R1,G1,C1)), W*W1 + U*U1 + B*B1 + R*R1 + G*G1 + C*C1 > 0.
