% Text that is not modelled, and that comes into play only in the course of a payment (CR 601.2g, 702.66).

#program look(view).

% CR 702.66a: only delve cares whether what is sacrificed or discarded reaches the graveyard.
trait(view, Place, may_delve, Object) :-
    tests(view, Place, may_delve, Object), board(Object, Board), board(Other, Board), shows(Other, Card),
    helps_pay((Card, _), _, delve).

#program late.

% CR 611.3b: a permanent gets a lost ability back when a cost takes away the source of the effect.
purchase_caveat(spell(Spell), unmodelled(Object, Ability, own_mana)) :-
    priced(spell(Spell)), controller(Spell, Player), controller(Object, Player), permanent(Object),
    unmodelled(Ability, own_mana, _), activated(Ability),
    quality(0, Object, ability(Ability, printed)), not has(Object, ability(Ability, printed)),
    cost(_, (sacrifice(among(_, _), _); exile(among(_, _), _); bounce(among(_, _), _))).
