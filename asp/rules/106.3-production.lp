% The mana that an ability would add if it resolved now, before replacement effects (CR 106.3, 106.5).

#program now.

%*! job(Job, Object, Ability)
Some rule needs what this ability of Object would add. It must say so without consulting the view now.
The Job potential(Object, Ability) imagines any payment, and needs only types. Every other job, such as
actual(Object, Ability), pays from the board and is exact.
*%
#defined job/3.
checked(Object, Ability) :- job(_, Object, Ability).

%*! exact(Job)
Job needs true amounts. Whatever sets up a job other than potential/2 says so.
*%
exact(actual(Object, Ability)) :- job(actual(Object, Ability), _, _).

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

%*! instruction(Job, Object, Production)
Production is all or part of what Job's ability says.
*%
instruction(Job, Object, Production) :- job(Job, Object, Ability), adds(Ability, Production).
instruction(Job, Object, (First; Second)) :- instruction(Job, Object, together(First, Second)).
instruction(Job, Object, (First; Second)) :- instruction(Job, Object, one_of(First, Second)).
instruction(Job, Object, (Then; Else)) :- instruction(Job, Object, depending(_, Then, Else)).

%*! names_types(Job, Object, Types)
An instruction of Job draws on the set Types.
*%
names_types(Job, Object, Types) :- instruction(Job, Object, one(Types)).
names_types(Job, Object, Types) :- instruction(Job, Object, several(Types, _)).
names_types(Job, Object, Types) :- instruction(Job, Object, mixed(Types, _)).
names_types(Job, Object, Types) :- instruction(Job, Object, one_of_each(Types)).
names_types(Job, Object, (First; Second)) :- names_types(Job, Object, union(First, Second)).

%*! names_quantity(Job, Object, Quantity)
An instruction of Job adds Quantity mana.
*%
names_quantity(Job, Object, Quantity) :- instruction(Job, Object, several(_, Quantity)).
names_quantity(Job, Object, Quantity) :- instruction(Job, Object, mixed(_, Quantity)).
names_quantity(Job, Object, Quantity) :- instruction(Job, Object, repeated(_, Quantity)).

%*! relies(Job, Object, Term)
Job reads the Selection, Amount or Condition Term.
*%
relies(Job, Object, Quantity) :- names_quantity(Job, Object, Quantity).
relies(Job, Object, Condition) :- instruction(Job, Object, depending(Condition, _, _)).
relies(Job, Object, Selection) :- instruction(Job, Object, mana_cost_of(Selection)).
relies(Job, Object, Amount) :- open_x(Job, Object, up_to(Amount)).
relies(Job, Object, Amount) :- open_x(Job, Object, all_there_is(Amount)).
relies(Job, Object, total(Stat, Selection)) :- open_x(Job, Object, stat_of(Stat, Selection)).
wanted(now, Object, Term) :- relies(_, Object, Term).

%*! x_value(Job, X)
Job's cost or trigger event can make X this.
*%
% CR 107.3a
x_value(Job, X) :- exact(Job), job(Job, Object, Ability), sets_x(Ability, _), asked_x(Object, X).
x_value(Job, 0 .. Most) :-
    open_x(Job, Object, up_to(Amount)), value(now, Object, Amount, Most), limit(open_x, Limit), Most <= Limit.
x_value(Job, X) :- open_x(Job, Object, all_there_is(Amount)), value(now, Object, Amount, X).
x_value(Job, X) :-
    open_x(Job, Object, stat_of(Stat, Selection)), selects(now, Object, Selection, Given), stat(now, Given, Stat, X).
% CR 106.7
x_value(potential(Object, Ability), 0 .. Most) :-
    job(potential(Object, Ability), _, _), sets_x(Ability, _), enough(Most), not reading(unpaid_costs, nothing).
x_value(potential(Object, Ability), 0 .. Most) :-
    job(potential(Object, Ability), _, _), sets_x(Ability, from_event), enough(Most).
x_value(potential(Object, Ability), 0) :- job(potential(Object, Ability), _, _), sets_x(Ability, _).

%*! raw_quantity(Job, Quantity, Number)
Quantity can come to Number, which may be negative.
*%
raw_quantity(Job, Amount, Number) :- names_quantity(Job, Object, Amount), value(now, Object, Amount, Number).
raw_quantity(Job, paid(Times, Plus), Times * X + Plus) :- names_quantity(Job, _, paid(Times, Plus)), x_value(Job, X).

%*! quantity(Job, Quantity, Number)
Job can add Number mana for Quantity. (N + |N|) / 2 is N or, if that is negative, 0.
*%
% CR 107.1b
quantity(Job, Quantity, (Number + |Number|) / 2) :- raw_quantity(Job, Quantity, Number), exact(Job).
quantity(potential(Object, Ability), Quantity, (|Number| - |Number - Most| + Most) / 2) :-
    raw_quantity(potential(Object, Ability), Quantity, Number), enough(Most).

%*! makes(Job, Production, Bag)
The instruction Production can add Bag.
*%
makes(Job, exactly(Bag), Bag) :- instruction(Job, _, exactly(Bag)).
makes(Job, nothing, (0,0,0,0,0,0)) :- instruction(Job, _, nothing).
makes(Job, one(Types), Bag) :- instruction(Job, _, one(Types)), offers(Job, Types, Type), mana_type(Type, _, Bag).
makes(Job, several(Types, Quantity), (N*W, N*U, N*B, N*R, N*G, N*C)) :-
    instruction(Job, _, several(Types, Quantity)), quantity(Job, Quantity, N),
    offers(Job, Types, Type), mana_type(Type, _, (W,U,B,R,G,C)).
makes(Job, repeated((W,U,B,R,G,C), Quantity), (N*W, N*U, N*B, N*R, N*G, N*C)) :-
    instruction(Job, _, repeated((W,U,B,R,G,C), Quantity)), quantity(Job, Quantity, N).
makes(Job, mixed(Types, Quantity), Bag) :-
    instruction(Job, _, mixed(Types, Quantity)), quantity(Job, Quantity, Number), mixture(Job, Types, Number, _, Bag).
makes(Job, one_of_each(Types), (Set \ 2, Set / 2 \ 2, Set / 4 \ 2, Set / 8 \ 2, Set / 16 \ 2, Set / 32)) :-
    instruction(Job, _, one_of_each(Types)), Set = #sum { Bit : includes(Job, Types, Type), mana_type(Type, Bit, _) }.
makes(Job, one_of(First, Second), Bag) :- instruction(Job, _, one_of(First, Second)), makes(Job, (First; Second), Bag).
% CR 106.12b: two instructions of one ability are one event.
makes(Job, together(First, Second), (W+W2, U+U2, B+B2, R+R2, G+G2, C+C2)) :-
    instruction(Job, _, together(First, Second)),
    makes(Job, First, (W,U,B,R,G,C)), makes(Job, Second, (W2,U2,B2,R2,G2,C2)).
% CR 608.2c, 614.15
makes(Job, depending(Condition, Then, Else), Bag) :-
    instruction(Job, Object, depending(Condition, Then, Else)), holds(now, Object, Condition), makes(Job, Then, Bag).
makes(Job, depending(Condition, Then, Else), Bag) :-
    instruction(Job, Object, depending(Condition, Then, Else)), not holds(now, Object, Condition),
    makes(Job, Else, Bag).
% CR 106.5
makes(Job, one(Types), (0,0,0,0,0,0)) :- undefined(Job, Types), instruction(Job, _, one(Types)).
makes(Job, several(Types, Quantity), (0,0,0,0,0,0)) :-
    undefined(Job, Types), instruction(Job, _, several(Types, Quantity)).
makes(Job, mana_cost_of(Selection), Bag) :-
    cost_mana(Job, Selection, Card, Position, Bag), not card_symbol(Card, Position + 1, _).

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

%*! cost_mana(Job, Selection, Card, Position, Bag)
The symbols of Card's mana cost up to Position can be added as Bag.
*%
% CR 106.8, 106.9, 106.10, 106.11
cost_mana(Job, Selection, Card, 0, (0,0,0,0,0,0)) :-
    instruction(Job, Object, mana_cost_of(Selection)), selects(now, Object, Selection, Other), shows(Other, Card).
cost_mana(Job, Selection, Card, Position + 1, (W+N*W2, U+N*U2, B+N*B2, R+N*R2, G+N*G2, C+N*C2)) :-
    cost_mana(Job, Selection, Card, Position, (W,U,B,R,G,C)), card_symbol(Card, Position + 1, Symbol),
    symbol_mana(Symbol, Type, N), mana_type(Type, _, (W2,U2,B2,R2,G2,C2)).

%*! symbol_mana(Symbol, Type, Number)
To add Symbol can be to add Number mana of Type.
*%
symbol_mana(Symbol, Type, 1) :- symbol_color(Symbol, Type).
symbol_mana(generic(Number), c, Number) :- card_symbol(_, _, generic(Number)).
symbol_mana(hybrid(generic(Number), Other), c, Number) :- card_symbol(_, _, hybrid(generic(Number), Other)).
symbol_mana(hybrid(pip(c), Other), c, 1) :- card_symbol(_, _, hybrid(pip(c), Other)).
symbol_mana(pip(c), c, 1; snow_mana, c, 1; variable, c, 0).

%*! live(Job, Object, Ability, Precision)
Job's ability is in force, and its result is used. Precision is exact or rough.
*%
live(Job, Object, Ability, exact) :- exact(Job), job(Job, Object, Ability), in_force(Object, Ability).

%*! event(Job, Bag)
The live Job would add Bag but for replacement effects.
*%
event(Job, Bag) :- live(Job, _, Ability, _), adds(Ability, Production), makes(Job, Production, Bag).
