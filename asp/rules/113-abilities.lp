% Which abilities an object ends up with, and whether their conditions hold (CR 113, 305.6).

%*! proviso(Ability, Condition)
Ability does nothing unless Condition holds.
*%
% CR 603.4, 611.3a
proviso(Ability, Condition) :- only_if(Ability, Condition).
proviso(Ability, Condition) :- exists_if(Ability, Condition).

% CR 305.6: a basic land type brings the ability intrinsic(Type).
activated(intrinsic(Type)) :- color(Type).
cost(intrinsic(Type), tap) :- color(Type).
adds(intrinsic(Type), exactly(Bag)) :- mana_type(Type, _, Bag), Type != c.

#program now.

%*! carries(Object, Ability, Origin)
Object has Ability, provided that its exists_if conditions hold. Origin is printed, land_type or granted(Source).
*%
carries(Object, Ability, Origin) :- has(Object, ability(Ability, Origin)).
% CR 305.6, 613.1f
carries(Object, intrinsic(Type), land_type) :-
    basic_land_type(Name, Type), has(Object, subtype(land, Name)), has(Object, type(land)), not has(Object, silenced).

%*! checked(Object, Ability)
A rule needs to know whether this ability of Object is in force. It must say so without consulting the view now.
*%
#defined checked/2.
wanted(now, Object, Condition) :- checked(Object, Ability), proviso(Ability, Condition).

%*! in_force(Object, Ability)
Every condition on this checked ability holds.
*%
in_force(Object, Ability) :- checked(Object, Ability), not suspended(Object, Ability).

%*! suspended(Object, Ability)
A condition on this checked ability fails.
*%
% CR 603.4, 611.3a
suspended(Object, Ability) :-
    checked(Object, Ability), proviso(Ability, Condition), not holds(now, Object, Condition).
