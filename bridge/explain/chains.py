"""The shortest chain by which a permanent could produce a type, found among the solver's edges, and its words."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from ..engine.answers import Link, Step
from ..grouping import grouped
from ..notation import TYPES
from ..terms import Term
from .abilities import addition, question_asked, start_text
from .derivation import Derivation
from .events import Event, Move, events_of
from .phrases import listed, of, step, symbols, types_in
from .replacements import order_words, passed_by


class Passage(NamedTuple):
    """One event of a chain: where it starts, the permanents that lend it those types, and a complete order."""

    event: Event
    start: Term
    lenders: tuple[tuple[str, int], ...]
    moves: tuple[Move, ...]
    letter: str  # the type that the chain takes from it

    @property
    def end(self) -> Term:
        return self.moves[-1].after if self.moves else self.start


Chain = tuple[Passage, ...]


class Chains:
    """The chains of one derivation. Types are letters in lower case."""

    def __init__(self, derivation: Derivation) -> None:
        self.derivation = derivation
        self.events = events_of(derivation)
        self._within = cache(self._chain_within)

    def types(self, holder: int) -> list[str]:
        found = self.derivation.values("could", holder)
        return [letter for letter in TYPES.lower() if letter in found]

    def shortest(self, holder: int, letter: str) -> Chain:
        """For a type that the holder could produce. Its own passage comes last. Empty where a house rule gives it."""
        depths = range(len(TYPES) * len(self.events) + 1)
        return next((chain for depth in depths if (chain := self._within(holder, letter, depth))), ())

    def _chain_within(self, holder: int, letter: str, depth: int) -> Chain | None:
        events = sorted(self.events.get(holder, ()), key=lambda event: sum(event.all_unused))
        for event in events:
            ends = [end for end in event.ends if letter in types_in(end[1])]
            starts = sorted(event.starts, key=lambda start: letter not in types_in(start[1])) if ends else []
            for start in starts:
                if (borrowed := self._borrowed(event, start, depth)) is None:
                    continue
                orders = (moves for end in ends if (moves := event.order(start, end)) is not None)
                if (moves := next(orders, None)) is not None:
                    lenders = tuple((chain[-1].letter, chain[-1].event.holder) for chain in borrowed)
                    before = (passage for chain in borrowed for passage in chain)
                    return (*dict.fromkeys(before), Passage(event, start, lenders, moves, letter))
        return None

    def _borrowed(self, event: Event, start: Term, depth: int) -> list[Chain] | None:
        """A chain for each type that this start takes from other permanents, or None if `depth` does not allow one."""
        if not self.derivation.about("consults", event.job):
            return []
        found = []
        lent = self.derivation.about("lends", event.job)
        for letter in types_in(start[1]):
            if letter not in self.derivation.values("innate", event.job):
                chains = (self._within(other, letter, depth - 1) for each, other in lent if each == letter and depth)
                if (chain := next(filter(None, chains), None)) is None:
                    return None
                found.append(chain)
        return found

    def steps(self, chains: Iterable[Chain]) -> list[Step]:
        """Chains in words. Passages that differ only in the type that they hand on share their sentences."""
        depths: dict[Passage, int] = {}
        for chain in chains:
            for depth, passage in enumerate(chain):
                depths[passage] = max(depth, depths.get(passage, 0))
        groups = grouped(((depths[each], each.event), each) for each in sorted(depths, key=depths.__getitem__))
        return list(dict.fromkeys(each for passages in groups.values() for each in self._told(passages)))

    def _told(self, passages: list[Passage]) -> Iterator[Step]:
        derivation, event = self.derivation, passages[0].event
        names = derivation.names
        lent = grouped((lender, letter) for passage in passages for letter, lender in passage.lenders)
        if derivation.about("consults", event.job):
            sources = [f"{symbols(letters)} from {names.owned(lender)}" for lender, letters in lent.items()]
            own = {letter for passage in passages for letter in types_in(passage.start[1])}
            own &= set(derivation.values("innate", event.job))
            sources += [f"{symbols(own)} by its own words"] if own else []
            yield step(f"{question_asked(derivation, event)}: {listed(sources)}.", "106.7")
        yield from addition(derivation, event)
        if event.holder == derivation.subject:
            yield from passed_by(derivation, event)
        alike: dict[tuple[Term, ...], list[Passage]] = {}
        for passage in passages:
            if not passage.moves and (not event.effects or event.holder != derivation.subject):
                continue
            last = [move.effect for move in passage.moves[-1:]]
            alike.setdefault((passage.start, *passage.moves[:-1], *last), []).append(passage)
        starts: dict[tuple[str, tuple[str, ...], bool], list[str]] = {}
        for first, *others in alike.values():
            order, rules = order_words(derivation, event, first.moves, False, [each.end for each in (first, *others)])
            key = (order, tuple(rules), len(first.moves) > 1)
            starts.setdefault(key, []).append(start_text(derivation, event, first.start))
        for (order, cites, has_rivals), bags in starts.items():
            mana = of(listed(bags, "or"), names(event.holder))
            yield step(f"{mana}{', in one possible order' * has_rivals}: {order}.", *cites)

    def links(self, chain: Chain) -> list[Link]:
        """A chain as data."""
        scene = self.derivation.scene
        return [
            Link(
                permanent=scene.state.label(scene.object_index(passage.event.holder)),
                adds=list(types_in(passage.start[1]).upper()),
                effects=[self.derivation.card(move.effect[1]).name for move in passage.moves],
                types=list(types_in(passage.end[1]).upper()),
            )
            for passage in chain
        ]
