% What an explanation of mana is told: each ability, what it would add, what it reads, and the effects that meet it.
%
% Every file in this folder shows its findings as why(Name, Key, ...), and works on one board at a time.
% The part why is grounded last. The table of steps comes from questions/orderings.lp.

#program now.

%*! concerned(Object)
The explanation tells of Object's mana.
*%
concerned(Object) :- asked(Object, could_produce).
concerned(Object) :- narrated(Object, _).
concerned(Other) :- narrated(_, Job), reads(Job, _, Other).

%*! narrated(Object, Job)
The explanation tells of Job, which is an ability of Object.
*%
narrated(Object, potential(Object, Ability)) :- asked(Object, could_produce), job(potential(Object, Ability), _, _).
narrated(Other, potential(Other, Ability)) :-
    narrated(_, Job), reads(Job, _, Other), job(potential(Other, Ability), _, _).
narrated(Object, actual(Object, Ability)) :- meant_ability(Object, Ability), job(actual(Object, Ability), _, _).
ordered(Object, Job) :- narrated(Object, Job).

% A complete order names the multipliers, even where they cannot change a type.
told_apart(2) :- replaces_mana(_, _, _, multiply(_)).

#program why.

%*! adder(Object, Ability, Origin)
The concerned Object has this ability that may add mana.
*%
adder(Object, Ability, Origin) :- concerned(Object), carries(Object, Ability, Origin), may_add_mana(Ability).

#show why(job, Object, Job, Ability) : narrated(Object, Job), job(Job, Object, Ability).
#show why(adder, Object, Ability, Origin) : adder(Object, Ability, Origin).
#show why(event, Job, Bag) : narrated(_, Job), event(Job, Bag).
#show why(yields, Job, State) : narrated(_, Job), yields(Job, State).
#show why(could, Object, Type) : concerned(Object), could_produce(Object, Type).

% What sort of ability it is.
#show why(sort, Ability, mana_ability) : adder(_, Ability, _), mana_ability(Ability).
#show why(sort, Ability, triggered) : adder(_, Ability, _), triggered(Ability).
#show why(sort, Ability, targets) : adder(_, Ability, _), targets(Ability).
#show why(sort, Ability, loyalty) : adder(_, Ability, _), cost(Ability, loyalty(_)).
#show why(sort, Ability, library) : adder(_, Ability, _), moves_library_card(Ability), uses_stack(Ability).
#show why(sort, Ability, disregarded) : adder(_, Ability, _), disregarded(Ability).
#show why(sort, Ability, reads_payment) : adder(_, Ability, _), reads_payment(Ability).
#show why(sort, Ability, restricted) : adder(_, Ability, _), activate_only(Ability, provided(_)).

% What its types and its amount come from.
#show why(consults, Job, Types) : narrated(_, Job), consults(Job, _, Types, _).
#show why(reads, Job, Other) : narrated(_, Job), reads(Job, _, Other).
#show why(lends, Job, Type, Other) :
    narrated(_, Job), reads(Job, Types, Other), could_produce(Other, Type), offers(Job, Types, Type).
#show why(innate, Job, Type) : narrated(_, Job), consults(Job, _, _, _), includes(Job, _, Type).
#show why(innate, Job, Type) :
    narrated(_, Job), consults(Job, _, _, _), instruction(Job, _, exactly(Bag)), mana_type(Type, _, Bag).
#show why(draws_on, Job, Types) : narrated(_, Job), names_types(Job, _, Types).
#show why(undefined, Job, Types) : narrated(_, Job), undefined(Job, Types).
#show why(colored, Job, Other) :
    narrated(_, Job), names_types(Job, Object, colors_of(Selection)), selects(now, Object, Selection, Other),
    has(Other, color(_)).
#show why(quantity, Job, Quantity, Number) : narrated(_, Job), raw_quantity(Job, Quantity, Number).
#show why(sets_x, Job, Measure) : narrated(_, Job), job(Job, _, Ability), sets_x(Ability, Measure).
#show why(branch, Job, Condition, true) :
    narrated(_, Job), instruction(Job, Object, depending(Condition, _, _)), holds(now, Object, Condition).
#show why(branch, Job, Condition, false) :
    narrated(_, Job), instruction(Job, Object, depending(Condition, _, _)), not holds(now, Object, Condition).
#show why(suspended, Job, Condition) :
    narrated(_, Job), job(Job, Object, Ability), proviso(Ability, Condition), not holds(now, Object, Condition).

% CR 613.4
#show why(stat_part, Job, Object, Stat, Key, Number) :
    narrated(Object, Job), relies(Job, Object, total(Stat, itself)), shaped(Object, Stat, Key, Number).
#show why(stat_part, Job, Object, Stat, counters(Kind), Number * Each) :
    narrated(Object, Job), relies(Job, Object, total(Stat, itself)), counter(Object, Kind, Number),
    boost_counter(Kind, Stat, Each).
#show why(switched, Job) : narrated(Object, Job), relies(Job, Object, total(_, itself)), switched(Object).

% The replacement effects that meet its mana, and those that pass it by.
#show why(factor, Effect, Factor) : covers(Effect, _, multiply(Factor)).

%*! passes_by(Job, Source, Reason)
A replacement effect of Source does not meet Job's mana: it is not_tapped for mana, or it is not_covered.
*%
% CR 106.12b
passes_by(Job, Source, not_tapped) :-
    narrated(Object, Job), job(Job, Object, Own), not taps_for_mana(Own), works(now, Source, Ability),
    replaces_mana(Ability, Selection, tapped_for_mana, _), selects(now, Source, Selection, Object).
passes_by(Job, Source, not_covered) :-
    narrated(Object, Job), works(now, Source, Ability), replaces_mana(Ability, _, _, _),
    not selects(now, Source, Selection, Object) : replaces_mana(Ability, Selection, _, _).
#show why(passes_by, Job, Source, Reason) : passes_by(Job, Source, Reason).
