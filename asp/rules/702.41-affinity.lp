% Affinity (CR 702.41).

% CR 702.41a: the spell costs {1} less for each such permanent that its caster controls.
% CR 702.41b: each instance is an ability, and so an effect, of its own.
governs(Ability, spells(Spells, always), less, own(count(Counted))) :- affinity(Ability, Spells, Counted).
