% The sums behind rules/106.3-production.lp and rules/106.8-production-symbols.lp.

#program now.

%*! enough(Number)
No effect tells more than Number mana from Number, and Number mana can mix every type that an effect looks for.
So a job that needs only types counts no further.
*%
enough(Number) :- Number = #max { 1; Least : told_apart(Least) }.

%*! told_apart(Number)
Some effect can tell Number mana from less.
*%
told_apart(Least) :- replaces_mana(_, _, _, set_one_from(Least, _)).
told_apart(Sought + 1) :-
    replaces_mana(_, _, _, recolor(_, _)), Sought = #count { From : replaces_mana(_, _, _, recolor(From, _)) }.

%*! quantity(Job, Quantity, Number)
Job can add Number mana for Quantity, and none for a negative one. (N + |N|) / 2 is the greater of N and 0.
*%
% CR 107.1b
quantity(Job, Quantity, (Number + |Number|) / 2) :- raw_quantity(Job, Quantity, Number), exact(Job).
quantity(potential(Object, Ability), Quantity, (|Number| - |Number - Most| + Most) / 2) :-
    raw_quantity(potential(Object, Ability), Quantity, Number), enough(Most).

%*! all_of_type(Type, Number, Bag)
Bag is Number mana of Type.
*%
all_of_type(Type, N, (N*W, N*U, N*B, N*R, N*G, N*C)) :-
    instruction(Job, _, several(_, Quantity)), quantity(Job, Quantity, N), mana_type(Type, _, (W,U,B,R,G,C)).

%*! times_over(Once, Number, Bag)
Bag is Number times the bag Once.
*%
times_over((W,U,B,R,G,C), N, (N*W, N*U, N*B, N*R, N*G, N*C)) :-
    instruction(Job, _, repeated((W,U,B,R,G,C), Quantity)), quantity(Job, Quantity, N).

%*! one_per_type(Job, Types, Bag)
Bag has one mana of each type in Job's set Types.
*%
one_per_type(Job, Types, (Set \ 2, Set / 2 \ 2, Set / 4 \ 2, Set / 8 \ 2, Set / 16 \ 2, Set / 32)) :-
    instruction(Job, _, one_of_each(Types)), Set = #sum { Bit : includes(Job, Types, Type), mana_type(Type, Bit, _) }.

%*! both_bags(One, Other, Bag)
Bag holds the mana of One and of Other.
*%
both_bags((W,U,B,R,G,C), (W2,U2,B2,R2,G2,C2), (W+W2, U+U2, B+B2, R+R2, G+G2, C+C2)) :-
    instruction(Job, _, together(First, Second)),
    makes(Job, First, (W,U,B,R,G,C)), makes(Job, Second, (W2,U2,B2,R2,G2,C2)).

%*! with_more(Bag, Type, Number, Larger)
Larger is Bag with Number more mana of Type.
*%
with_more((W,U,B,R,G,C), Type, N, (W+N*W2, U+N*U2, B+N*B2, R+N*R2, G+N*G2, C+N*C2)) :-
    cost_mana(_, _, Card, Position, (W,U,B,R,G,C)), card_symbol(Card, Position + 1, Symbol),
    symbol_mana(Symbol, Type, N), mana_type(Type, _, (W2,U2,B2,R2,G2,C2)).

%*! mixture(Job, Types, Number, Last, Bag)
Bag is Number mana in some combination of Types, and the highest type in it has the bit Last.
*%
mixture(Job, Types, 0, 0, (0,0,0,0,0,0)) :- instruction(Job, _, mixed(Types, _)).
mixture(Job, Types, Number + 1, Bit, (W+W2, U+U2, B+B2, R+R2, G+G2, C+C2)) :-
    mixture(Job, Types, Number, Last, (W,U,B,R,G,C)), mixing(Job, Types, Most), Number < Most,
    offers(Job, Types, Type), mana_type(Type, Bit, (W2,U2,B2,R2,G2,C2)), Bit >= Last.

%*! mixing(Job, Types, Most)
Job mixes up to Most mana from Types, and that is within the limit.
*%
mixing(Job, Types, Most) :-
    instruction(Job, _, mixed(Types, Quantity)), Most = #max { 0; Number : quantity(Job, Quantity, Number) },
    Kinds = #count { Type : includes(Job, Types, Type) }, limit(mixed_mana, Limit), Most * (Kinds - 1) <= Limit * 4.
