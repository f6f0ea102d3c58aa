"""Number cards and objects so that boards share most of their terms.

clingo never frees a term that it has seen. If each card at each place on a board brought new terms, a long-lived
process would grow without end. So a card goes by the number of an object, and like objects get like numbers.
"""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from ..cards.facts import card_types
from ..cards.model import Card
from ..terms import Term, fitting, mentions, quote
from . import memo
from .program import Facts, Program
from .scene import Scene, replacement_effects

ALIAS = "card_at"
_STRINGS = re.compile(r'("(?:[^"\\]|\\.)*+")')
_WORTH_SORTING = 50  # objects


class Aliases:
    def __init__(self, numbers: Mapping[str, int]) -> None:
        """`numbers` has a different one for each card's key."""
        self._there = {quote(key): f"{ALIAS}({number})" for key, number in numbers.items()}
        self._back = {number: key for key, number in numbers.items()}

    def hidden(self, facts: Sequence[str]) -> Sequence[str]:
        if not self._there or not facts:
            return facts
        pieces = _STRINGS.split("\n".join(facts))
        pieces[1::2] = map(self._there.get, pieces[1::2], pieces[1::2])
        return "".join(pieces).split("\n")

    def shown(self, term: tuple[Term, ...]) -> Term:
        if len(term) == 2 and term[0] == ALIAS:
            return self._back.get(term[1], term)
        return tuple([self.shown(part) if type(part) is tuple else part for part in term])


def aliased(scenes: Sequence[Scene], facts: Facts) -> Facts:
    """The facts, with the number of its first object to stand for each card."""
    numbers: dict[str, int] = {}
    for scene in scenes:
        for index in scene.shown():
            numbers.setdefault(scene.state.objects[index].card.key, scene.object_id(index))
    return facts._replace(aliases=numbers)


def alike_together(program: Program, scene: Scene) -> Scene:
    """A large scene with its objects numbered by what they do, and not by where the board lists them."""
    objects = scene.state.objects
    if len(objects) < _WORTH_SORTING or not memo.ON:
        return scene
    order = sorted(range(len(objects)), key=lambda index: _rank(program, objects[index].card))
    return scene._replace(order=order, places={index: place for place, index in enumerate(order)})


@lru_cache(maxsize=4096)
def _rank(program: Program, card: Card) -> tuple[Term, ...]:
    """Cards that bear on others come first, because most terms name one of those."""
    adds = fitting(card.facts, "adds")
    bears = replacement_effects(card), program.is_continuous(card, None), mentions(adds, "among")
    return *(not each for each in bears), card_types(card), adds
