"""Ask asp/research/card-kinds.lp what kind of card or effect something is."""

from collections.abc import Iterator

from ..board.state import GameObject
from ..cards.model import Card
from ..engine import memo
from ..engine.grounding import Run
from ..engine.program import Facts, Program
from ..engine.settings import Settings
from ..terms import Term, parse_terms

_PROGRAM = Program(["research/card-kinds"])


def kinds(card: Card, effect: int | None = None) -> frozenset[str]:
    """The atoms card_kind/1 of a card, or of one of its effects."""
    found: frozenset[str] | None = memo.get(("kinds", card, effect))
    if found is None:
        terms = parse_terms(" ".join(card.facts if effect is None else dict(card.effects)[effect]))
        words = _PROGRAM.slicer.words
        mentions = {
            f"mention({number},{predicate},{name},{first if first in words else 0})"
            for predicate, number, *rest in terms
            for name, first in _named(rest)
            if name in words
        }
        facts = Facts(sorted(mentions), [(card, effect)])
        atoms = Run(_PROGRAM, facts, Settings()).atoms() if _PROGRAM.sliced(facts)[0].rules else {}
        found = memo.put(("kinds", card, effect), frozenset(kind for (kind,) in atoms.get("card_kind", ())))
    return found


def kinds_of(item: GameObject) -> frozenset[str]:
    return kinds(item.copy_of or item.card, item.ability)


def is_continuous(item: GameObject) -> bool:
    return "continuous" in kinds_of(item)


def finds_objects(item: GameObject) -> bool:
    """Whether an object is a resolved effect that leaves out the permanents that are later than it (CR 611.2c)."""
    return item.zone == "effect" and item.affects is None and "finds" in kinds_of(item)


def _named(terms: Term) -> Iterator[tuple[Term, Term]]:
    for term in terms:
        if isinstance(term, tuple):
            yield term[0], term[1]
            yield from _named(term[1:])
        else:
            yield term, 0
