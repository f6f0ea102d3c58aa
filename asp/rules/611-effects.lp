% Resolved effects that have several parts, each with a condition or a trigger of its own.

%*! effect_part(Ability, Number)
An effect that does what Ability says also does what the ability Number of the same card says.
*%
#defined effect_part/2.

% CR 611.2
effect_of(Object, (Card, Part)) :- effect_of(Object, (Card, Number)), effect_part((Card, Number), Part).
