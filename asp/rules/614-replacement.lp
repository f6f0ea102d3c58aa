% Which replacement effects meet some mana (CR 106.12b, 614.1a). An Effect is (Source, Ability).
% rules/614.6-replacement-steps.lp says what each does to the mana, and rules/616-order.lp puts several in order.

#program now.

%*! replacer(Source, Ability)
This ability of Source replaces mana.
*%
replacer(Source, Ability) :- works(now, Source, Ability), replaces_mana(Ability, _, _, _).
% So the solver must work out whether it is in force, which permanents it speaks of, and which types it names.
checked(Source, Ability) :- replacer(Source, Ability).
wanted(now, Source, Selection) :- replacer(Source, Ability), replaces_mana(Ability, Selection, _, _).
names_types(effect(Source, Ability), Source, Types) :-
    replacer(Source, Ability), replaces_mana(Ability, _, _, Change), operation(Change, _, Types).

%*! covers(Effect, Outlet, Change)
Effect is in force, and its text says to make Change to the mana that comes out of Outlet.
*%
% CR 614.1a, 106.12b
covers((Source, Ability), (Object, Way, Precision), Change) :-
    works(now, Source, Ability), in_force(Source, Ability), replaces_mana(Ability, Selection, When, Change),
    selects(now, Source, Selection, Object), outlet(_, (Object, Way, Precision)), notices(When, Way).

%*! acts_as(Outlet, Effect, Kind)
Effect meets the mana of Outlet as an effect of Kind, which is (Operation, Options).
*%
% CR 106.5: one that has no type to offer does nothing.
acts_as(Outlet, (Source, Ability), (Operation, ((Source, Ability), Outlet))) :-
    covers((Source, Ability), Outlet, Change), operation(Change, Operation, Types),
    includes(effect(Source, Ability), Types, _).
% One that multiplies mana needs no type.
acts_as((Object, Way, Precision), Effect, (Multiplier, (Effect, (Object, Way, Precision)))) :-
    covers(Effect, (Object, Way, Precision), multiply(Factor)), multiplier(Factor, Precision, Multiplier).

%*! option(Options, Type)
Type is among Options. Those of (Effect, Outlet) are the types that Effect can put in place of the mana of Outlet.
*%
option(((Source, Ability), Outlet), Type) :-
    tries((_, ((Source, Ability), Outlet)), _), covers((Source, Ability), Outlet, Change),
    operation(Change, _, Types), includes(effect(Source, Ability), Types, Type).

%*! yields(Job, Mana)
After its replacement effects, in some order and with some choices, Job can add Mana.
*%
% Mana that meets no effect has no profile of effects, and stays as it is. Other mana is in 616.1-every-order.lp.
yields(Job, Mana) :- event(Job, Bag), as_mana(Bag, Mana), not profile(Job, _).
% CR 106.5, 614.7: so does no mana.
yields(Job, Mana) :- exact(Job), event(Job, Bag), no_mana(Bag), as_mana(Bag, Mana).

%*! yields_from(Job, Bag, Mana)
If Job would add Bag, it can yield Mana.
*%
yields_from(Job, Bag, Mana) :- event(Job, Bag), as_mana(Bag, Mana), not profile(Job, _).
