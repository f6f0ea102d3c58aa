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
wanted(now, Object, Term) :- relies(_, Object, Term).

%*! raw_quantity(Job, Quantity, Number)
Quantity can come to Number, which may be negative.
*%
raw_quantity(Job, Amount, Number) :- names_quantity(Job, Object, Amount), value(now, Object, Amount, Number).
raw_quantity(Job, paid(Times, Plus), Times * X + Plus) :- names_quantity(Job, _, paid(Times, Plus)), x_value(Job, X).

%*! makes(Job, Production, Bag)
The instruction Production can add Bag.
*%
makes(Job, exactly(Bag), Bag) :- instruction(Job, _, exactly(Bag)).
makes(Job, nothing, Bag) :- instruction(Job, _, nothing), no_mana(Bag).
makes(Job, one(Types), Bag) :- instruction(Job, _, one(Types)), offers(Job, Types, Type), mana_type(Type, _, Bag).
makes(Job, several(Types, Quantity), Bag) :-
    instruction(Job, _, several(Types, Quantity)), quantity(Job, Quantity, Number),
    offers(Job, Types, Type), all_of_type(Type, Number, Bag).
makes(Job, repeated(Once, Quantity), Bag) :-
    instruction(Job, _, repeated(Once, Quantity)), quantity(Job, Quantity, Number), times_over(Once, Number, Bag).
makes(Job, mixed(Types, Quantity), Bag) :-
    instruction(Job, _, mixed(Types, Quantity)), quantity(Job, Quantity, Number), mixture(Job, Types, Number, _, Bag).
makes(Job, one_of_each(Types), Bag) :- instruction(Job, _, one_of_each(Types)), one_per_type(Job, Types, Bag).
makes(Job, one_of(First, Second), Bag) :- instruction(Job, _, one_of(First, Second)), makes(Job, (First; Second), Bag).
% CR 106.12b: two instructions of one ability are one event.
makes(Job, together(First, Second), Bag) :-
    instruction(Job, _, together(First, Second)), makes(Job, First, One), makes(Job, Second, Other),
    both_bags(One, Other, Bag).
% CR 608.2c, 614.15
makes(Job, depending(Condition, Then, Else), Bag) :-
    instruction(Job, Object, depending(Condition, Then, Else)), holds(now, Object, Condition), makes(Job, Then, Bag).
makes(Job, depending(Condition, Then, Else), Bag) :-
    instruction(Job, Object, depending(Condition, Then, Else)), not holds(now, Object, Condition),
    makes(Job, Else, Bag).
% CR 106.5: mana of an undefined type is no mana.
makes(Job, one(Types), Bag) :- undefined(Job, Types), instruction(Job, _, one(Types)), no_mana(Bag).
makes(Job, several(Types, Quantity), Bag) :-
    undefined(Job, Types), instruction(Job, _, several(Types, Quantity)), no_mana(Bag).

%*! live(Job, Object, Ability, Precision)
Job's ability is in force, and its result is used. Precision is exact or rough.
*%
live(Job, Object, Ability, exact) :- exact(Job), job(Job, Object, Ability), in_force(Object, Ability).

%*! event(Job, Bag)
The live Job would add Bag but for replacement effects.
*%
event(Job, Bag) :- live(Job, _, Ability, _), adds(Ability, Production), makes(Job, Production, Bag).
