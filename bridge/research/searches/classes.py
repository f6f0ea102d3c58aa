"""Sort all the sets of some candidates into classes, in each of which the same text can reach the answer.

From the subject's mana, a trace follows what may alter it, what that reads in turn, and so on. It learns about the
added cards only through questions, and each answer holds for many cards. So one trace stands for every set whose cards
answer alike, and the sets that answer otherwise are left for further traces.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations_with_replacement
from typing import Any, NamedTuple

from ...terms import Term
from .footprints import ADDED_SOURCE, OWN, SEEKS_TARGET, Feature, Footprint, Footprints, Part, Range

Box = tuple[int, ...]  # for each card of a set, a bit for each way that may stand there
_WILD = ("any", "every")
_STATE, _START = ("state", "any"), (("its", "mana"), ("its", "presence"))
_Question = tuple[Any, ...]  # a function of a footprint, a feature, and its further arguments


class Class(NamedTuple):
    """Sets with the same key have the same answers."""

    key: Hashable
    box: Box


class _Unbounded(Exception):
    """The trace has come to text that may read anything."""


class Classes:
    """`cards` has, for each footprint that is added, its candidate. A set holds a candidate only once."""

    def __init__(self, footprints: Footprints, subject: int, cards: Sequence[int]) -> None:
        self.footprints, self.subject, self._cards = footprints, subject, cards
        self.prints = [*footprints.added, *footprints.given]
        self._holders: dict[Feature, dict[Term, set[int]]] = {}
        for way, each in enumerate(self.prints):
            zones = (("zone", zone) for zone in each.zones)
            for feature in (*(each.body or ()), *(one.feature for one in each.alterations), *zones):
                self._holders.setdefault(feature[:-1], {}).setdefault(feature[-1], set()).add(way)
        self.answers = cache(self._answers)
        self.features_of = cache(self._features_of)

    def of_size(self, size: int, ways: int) -> Iterator[Class]:
        """Classes that hold every set of `size` of these ways that makes a board."""
        alone = [ways] if size == 1 else [box[0] for _, box in self._traced((ways,))]
        # All the sets among the first groups come before any with a later one.
        for at, last in enumerate(alone):
            for some in combinations_with_replacement(alone[: at + 1], size - 1):
                yield from (each for each in self._traced((*some, last)) if each.key is not None)

    def members(self, box: Box, taken: tuple[int, ...] = ()) -> Iterator[tuple[int, ...]]:
        """The sets in a box. One may come in several orders."""
        if len(taken) == len(box):
            yield taken
            return
        left = box[len(taken)]
        while left:
            way, left = (left & -left).bit_length() - 1, left & (left - 1)
            if all(self._cards[way] != self._cards[other] for other in taken):
                yield from self.members(box, (*taken, way))

    def _traced(self, whole: Box) -> Iterator[Class]:
        waiting = [whole]
        while waiting:
            box = waiting.pop()
            if ways := next(self.members(box), None):
                trace = _Trace(self, ways, box, waiting.append)
                yield Class(trace.key(), tuple(trace.box))

    def _answers(self, question: _Question) -> tuple[dict[int, tuple[Any, int]], tuple[Any, int]]:
        """For each way that has something to say, its answer and the ways that share it; then the same for the rest."""
        ask, feature, *more = question
        held = self._holders.get(feature[:-1], {})
        alike: dict[Any, list[int]] = {}
        for way in set().union(*(ways for value, ways in held.items() if _meet(value, feature[-1]))):
            if answer := ask(self.prints[way], feature, *more):
                alike.setdefault(answer, []).append(way)
        masks = {answer: sum(1 << way for way in ways) for answer, ways in alike.items()}
        found = {way: (answer, masks[answer]) for answer, ways in alike.items() for way in ways}
        return found, (frozenset(), ~sum(masks.values()))

    def _features_of(self, test: Term) -> frozenset[Feature]:
        """What a filter reads."""
        if test == "anything":
            return frozenset((_STATE,))
        if test[0] in ("both", "either"):
            return self.features_of(test[1]) | self.features_of(test[2])
        if test[1] not in self.footprints.trait_reads:
            raise _Unbounded
        return frozenset((_STATE, *self.footprints.trait_reads[test[1]]))


class _Trace:
    """One set of ways on the starting board. Its objects are those ways, and then the objects of that board."""

    def __init__(self, classes: Classes, ways: Sequence[int], box: Box, leave: Callable[[Box], None]) -> None:
        self._classes, self._rules, self.box, self._leave = classes, classes.footprints, list(box), leave
        self._ways = [*ways, *range(len(self._rules.added), len(classes.prints))]
        self._objects = range(len(self._ways))
        self._sources = [at for at in self._objects if at < len(box) or classes.prints[self._ways[at]].alterations]
        self._read: list[dict[Feature, frozenset[Feature]]] = [{} for _ in self._objects]
        self._live: list[set[tuple[int, Part]]] = [set() for _ in self._objects]
        self._continuous: set[tuple[int, int]] = set()  # the live abilities that work in the layers
        self._unmet: list[tuple[int, Range]] = []
        self._changeable: dict[tuple[int, Feature, bool], bool] = {}

    def key(self) -> Hashable:
        """What can reach the answer, or None if an effect finds no target, so that there is no board."""
        added = range(len(self.box))
        is_aimed = any(self._ask(at, _body, SEEKS_TARGET) for at in added)
        if is_aimed and not any(self._ask(at, _body, ADDED_SOURCE) for at in added):
            return None
        try:
            for feature in _START:
                self._need(len(added) + self._classes.subject, feature)
        except _Unbounded:
            for at in added:
                self._narrow(at, 1 << self._ways[at])
            return frozenset(self._ways[: len(added)])
        return frozenset(Counter(filter(any, map(self._seen, added))).items())

    def _seen(self, at: int) -> tuple[Hashable, ...]:
        texts: dict[int, frozenset[Term]] = {}
        for rank, part in self._live[at]:
            texts[rank] = texts.get(rank, frozenset()) | part.kept
        return frozenset(self._read[at].items()), tuple(texts[rank] for rank in sorted(texts) if texts[rank])

    def _ask(self, at: int, *question: Any) -> Any:
        found, otherwise = self._classes.answers(question)
        answer, alike = found.get(self._ways[at], otherwise)
        if at < len(self.box):
            self._narrow(at, alike)
        return answer

    def _narrow(self, at: int, alike: int) -> None:
        if others := self.box[at] & ~alike:
            self._leave((*self.box[:at], others, *self.box[at + 1 :]))
            self.box[at] ^= others

    def _need(self, at: int, feature: Feature) -> None:
        """The answer may turn on this feature of an object."""
        if feature in self._read[at]:
            return
        self._read[at][feature] = self._ask(at, _body, feature)
        for other in self._rules.turns_with.get(feature, ()):
            self._need(at, other)
        for source, where in self._reaching(at, feature, False):
            if self._may_pass(at, where[1], ()):
                self._need_all(at, self._classes.features_of(where[1]))
                for each in self._ask(source, _parts, feature, where):
                    self._wake(source, each)

    def _need_all(self, at: int, features: Iterable[Feature]) -> None:
        for feature in features:
            self._need(at, feature)

    def _wake(self, source: int, ranked: tuple[int, Part]) -> None:
        if ranked in self._live[source]:
            return
        self._live[source].add(ranked)
        if ranked[1].reads is None:
            raise _Unbounded
        self._read_all(source, ranked[1].reads)
        if ranked[1].meets:
            self._continuous.add((source, ranked[0]))
            self._unmet += ((source, where) for where in ranked[1].meets)
        while self._unmet and len(self._continuous) > 1:
            source, where = self._unmet.pop()
            self._read_all(source, [(where, _STATE)])

    def _read_all(self, source: int, reads: Iterable[tuple[Range, Feature]]) -> None:
        for (place, test), feature in reads:
            for at in self._in(place, source):
                if self._may_pass(at, test, ()):
                    self._need_all(at, (feature, *self._classes.features_of(test)))

    def _in(self, place: Term, source: int) -> list[int]:
        if place == OWN or isinstance(place, int):
            return [source if place == OWN else len(self.box) + place]
        return [at for at in self._objects if self._ask(at, _zones, ("zone", place))]

    def _reaching(self, at: int, feature: Feature, gives: bool) -> Iterator[tuple[int, Range]]:
        number = at - len(self.box)
        places = (*self._ask(at, _zones, ("zone", "any")), *[number] * (number >= 0))
        for source in self._sources:
            for where in self._ask(source, _ranges, feature, gives, (*places, OWN) if source == at else places):
                yield source, where

    def _may_pass(self, at: int, test: Term, path: tuple[Hashable, ...]) -> bool:
        """Whether an object may pass a filter at any point in the layers."""
        if test[0] in ("both", "either"):
            return (all if test[0] == "both" else any)(self._may_pass(at, each, path) for each in test[1:])
        if (
            test == "anything"
            or test[1] not in self._rules.printed
            or self._classes.prints[self._ways[at]].body is None
        ):
            return True
        if test[0] == "is":
            return bool(self._ask(at, _body, test[1])) or self._may_change(at, test[1], True, path)
        return test[1] not in self._ask(at, _body, test[1]) or self._may_change(at, test[1], False, path)

    def _may_change(self, at: int, feature: Feature, gives: bool, path: tuple[Hashable, ...]) -> bool:
        """Whether an object may gain a feature, or else lose it. No change can be its own first cause."""
        if (step := (at, feature, gives)) in self._changeable or step in path:
            return self._changeable.get(step, False)
        found = any(self._may_pass(at, where[1], (*path, step)) for _, where in self._reaching(at, feature, gives))
        others = () if gives else self._rules.turns_with.get(feature, ())
        found = found or any(self._may_change(at, other, False, (*path, step)) for other in others)
        if found or not path:
            self._changeable[step] = found
        return found


def _meet(held: Term, read: Term) -> bool:
    return held == read or read == "any" or held in (*_WILD, "none")


def _is_like(held: Feature, read: Feature) -> bool:
    return held[:-1] == read[:-1] and _meet(held[-1], read[-1])


def _zones(footprint: Footprint, feature: Feature) -> tuple[str, ...]:
    return tuple(sorted(zone for zone in footprint.zones if _meet(zone, feature[-1])))


def _body(footprint: Footprint, feature: Feature) -> frozenset[Feature]:
    return frozenset(each for each in footprint.body or () if _is_like(each, feature))


def _ranges(footprint: Footprint, feature: Feature, gives: bool, places: tuple[Term, ...]) -> frozenset[Range]:
    found = (each for each in footprint.alterations if _is_like(each.feature, feature) and each.range[0] in places)
    return frozenset(each.range for each in found if not gives or each.feature[-1] != "none")


def _parts(footprint: Footprint, feature: Feature, where: Range) -> frozenset[tuple[int, Part]]:
    found = (each for each in footprint.alterations if _is_like(each.feature, feature) and each.range == where)
    return frozenset((each.rank, each.part) for each in found)
