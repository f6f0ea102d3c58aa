% Which replacement effects meet a mana event, and what each of them does to it (CR 106.12b, 614).
%
% A State is mana(Bag, Size, Powers): Bag, multiplied by 2, 3, 5 and 7 as often as Powers says. The product may pass
% 32 bits, so only the bridge works it out; Size is that factor, counted no further than enough/1.

#program now.

%*! replacer(Source, Ability)
This ability of Source replaces mana. Its sets of types are worked out under the name effect(Source, Ability).
*%
replacer(Source, Ability) :- replaces_mana(Ability, _, _, _), works(now, Source, Ability).
replacer(Source, Ability) :- doubt_on(_), replaces_mana(Ability, _, _, _), once_worked(Source, Ability).
checked(Source, Ability) :- replacer(Source, Ability).
wanted(now, Source, Selection) :- replacer(Source, Ability), replaces_mana(Ability, Selection, _, _).
names_types(effect(Source, Ability), Source, Types) :-
    replacer(Source, Ability), replaces_mana(Ability, _, _, Change), operation(Change, _, Types).

%*! operation(Change, Operation, Types)
Change is Operation, with a choice among Types. The operation recolor(Bag) changes the types that Bag holds.
*%
operation(set_type(Types), set_type, Types) :- replaces_mana(_, _, _, set_type(Types)).
operation(set_one(Types), set_one, Types) :- replaces_mana(_, _, _, set_one(Types)).
operation(set_one_from(Least, Types), one_from(Least), Types) :- replaces_mana(_, _, _, set_one_from(Least, Types)).
operation(recolor(any_color, Types), recolor((1,1,1,1,1,0)), Types) :-
    replaces_mana(_, _, _, recolor(any_color, Types)).
operation(recolor(only(Type), Types), recolor(Bag), Types) :-
    replaces_mana(_, _, _, recolor(only(Type), Types)), mana_type(Type, _, Bag).

%*! outlet(Job, Outlet)
Jobs with the same Outlet, (Object, Way, Precision), meet the same effects. Way is tapped_for_mana or always.
*%
% CR 106.12, 106.12b
outlet(Job, (Object, tapped_for_mana, Precision)) :- live(Job, Object, Ability, Precision), taps_for_mana(Ability).
outlet(Job, (Object, always, Precision)) :-
    replaces_mana(_, _, always, _), live(Job, Object, Ability, Precision), not taps_for_mana(Ability).

%*! covers(Effect, Outlet, Change)
Effect, which is (Source, Ability), would make Change to the mana of Outlet. always sorts before tapped_for_mana.
*%
% CR 614.1a
covers((Source, Ability), (Object, Way, Precision), Change) :-
    works(now, Source, Ability), in_force(Source, Ability), replaces_mana(Ability, Selection, When, Change),
    selects(now, Source, Selection, Object), outlet(_, (Object, Way, Precision)), When <= Way.

%*! kind_of(Outlet, Effect, Kind)
For Outlet, Effect is of Kind = (Operation, Set), where Set sums the bits of the types that it can choose.
Effects of one kind are interchangeable.
*%
kind_of(Outlet, Effect, (Operation, Set)) :-
    covers(Effect, Outlet, Change), operation(Change, Operation, _), Effect = (Source, Ability), Set > 0,
    Set = #sum { Bit : covers(Effect, Outlet, Each), operation(Each, Operation, Types),
                       includes(effect(Source, Ability), Types, Type), mana_type(Type, Bit, _) }.
kind_of(Outlet, Effect, Kind) :- multiplies(Outlet, Effect, Kind).

%*! multiplies(Outlet, Effect, Kind)
As kind_of/3, for an effect that multiplies. Where only types are asked, it counts only if an effect tells amounts
apart.
*%
multiplies((Object, Way, exact), Effect, (multiply(Factor, Powers), 0)) :-
    covers(Effect, (Object, Way, exact), multiply(Factor)), factors(Factor, Powers).
multiplies((Object, Way, rough), Effect, (multiply((Factor + Most - |Factor - Most|) / 2, (0,0,0,0)), 0)) :-
    covers(Effect, (Object, Way, rough), multiply(Factor)), told_apart(_), enough(Most).

%*! factors(Number, Powers)
Number is 2, 3, 5 and 7 to these Powers.
*%
factors(2, (1,0,0,0); 3, (0,1,0,0); 4, (2,0,0,0); 5, (0,0,1,0); 6, (1,1,0,0);
        7, (0,0,0,1); 8, (3,0,0,0); 9, (0,2,0,0); 10, (1,0,1,0)).

%*! step(Kind, Before, After)
An effect of Kind applies to the state Before, and can leave it as After. It is worked out where tries/2 asks.
*%
% CR 106.12b
step((Operation, Set), mana((W,U,B,R,G,C), Size, Powers), mana(After, Size, Powers)) :-
    moves((Operation, Set), mana((W,U,B,R,G,C), Size, Powers), (W1,U1,B1,R1,G1,C1), Moved), Moved > 0,
    mana_type(_, Bit, (W2,U2,B2,R2,G2,C2)), Set & Bit > 0,
    After = (W - W*W1 + Moved*W2, U - U*U1 + Moved*U2, B - B*B1 + Moved*B2,
             R - R*R1 + Moved*R2, G - G*G1 + Moved*G2, C - C*C1 + Moved*C2).
step((set_one, Set), State, mana(Bag, 1, (0,0,0,0))) :-
    tries((set_one, Set), State), mana_type(_, Bit, Bag), Set & Bit > 0.
step((one_from(Least), Set), State, mana(Bag, 1, (0,0,0,0))) :-
    tries((one_from(Least), Set), State), State = mana((W,U,B,R,G,C), Size, _), W+U+B+R+G+C > (Least - 1) / Size,
    mana_type(_, Bit, Bag), Set & Bit > 0.
step(Kind, mana(Bag, Size, (P,Q,S,T)), mana(Bag, Larger, (P+P2, Q+Q2, S+S2, T+T2))) :-
    tries(Kind, mana(Bag, Size, (P,Q,S,T))), Kind = (multiply(Factor, (P2,Q2,S2,T2)), 0), enough(Most),
    Larger = (Size * Factor + Most - |Size * Factor - Most|) / 2, multiplies(_, _, _).
step(Kind, State, State) :- moves(Kind, State, _, 0), reading(idle_effects, spent).

%*! moves(Kind, State, Sought, Moved)
An effect of Kind changes the types that the bag Sought holds, and State's bag has Moved mana of those.
*%
moves((set_type, Set), State, (1,1,1,1,1,1), W+U+B+R+G+C) :-
    tries((set_type, Set), State), State = mana((W,U,B,R,G,C), _, _).
moves((recolor((W1,U1,B1,R1,G1,C1)), Set), State, (W1,U1,B1,R1,G1,C1), W*W1 + U*U1 + B*B1 + R*R1 + G*G1 + C*C1) :-
    tries((recolor((W1,U1,B1,R1,G1,C1)), Set), State), State = mana((W,U,B,R,G,C), _, _).

%*! idle(Kind, State)
An effect of Kind does not apply to State, though it may later.
*%
% CR 616.1f, 616.2
idle((recolor(Sought), Set), State) :- moves((recolor(Sought), Set), State, _, 0), not reading(idle_effects, spent).
idle((one_from(Least), Set), State) :-
    tries((one_from(Least), Set), State), State = mana((W,U,B,R,G,C), Size, _), W+U+B+R+G+C <= (Least - 1) / Size.

%*! production_suspect(Source, Ability, Selection)
Text of Source that is not modelled may replace the mana of Selection.
*%
production_suspect(Source, Ability, Selection) :-
    once_worked(Source, Ability), unmodelled(Ability, production, Selection).
wanted(now, Source, Selection) :- production_suspect(Source, _, Selection).
