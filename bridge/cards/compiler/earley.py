"""Earley's algorithm on words, each of which may be several terminals, and the values of what it finds."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, reduce
from itertools import pairwise
from operator import or_
from typing import Any, NamedTuple

_READINGS = 8  # kept for one stretch of an ambiguous text

# The number of a production, how many of its symbols are matched, and the word at which it began.
Item = tuple[int, int, int]


class Production(NamedTuple):
    """One flat alternative of a pattern."""

    head: str
    body: tuple[str, ...]  # literal words, and names in braces
    slots: tuple[int, ...]  # for each argument of the meaning, its place in the body, or -1
    meaning: Callable[..., Any]
    priority: int


class _Word(NamedTuple):
    """The terminals that a word can be. A set of terminals is a sum of bits."""

    values: dict[str, Any]  # its value as each of them
    bits: int
    followers: int  # the terminals that can come next in any sentence


class Parser:
    """Most sentences are turned away by their words alone. The rest meet only the productions that those allow."""

    def __init__(self, productions: Sequence[Production], classes: Mapping[str, Callable[[str], Any]]) -> None:
        self._productions, self._classes = productions, classes
        self._by_head: dict[str, list[int]] = {}
        for number, production in enumerate(productions):
            self._by_head.setdefault(production.head, []).append(number)
        names = dict.fromkeys(name for rule in productions for name in rule.body if name not in self._by_head)
        self._bits = {name: 1 << index for index, name in enumerate(names)}
        self._needs = [reduce(or_, (self._bits.get(name, 0) for name in rule.body)) for rule in productions]
        self._first = _spread(self._bits, {(rule.body[0], rule.head) for rule in productions})
        self._last = _spread(self._bits, {(rule.body[-1], rule.head) for rule in productions})
        next_to: dict[str, int] = defaultdict(int)
        for before, after in {pair for rule in productions for pair in pairwise(rule.body)}:
            next_to[before] |= self._first[after]
        self._followers = _spread(next_to, {(rule.head, rule.body[-1]) for rule in productions})
        self._word = lru_cache(maxsize=50_000)(self._read_word)
        self._starters = lru_cache(maxsize=50_000)(self._starting_with)

    def parse(self, start: str, text: list[str]) -> Any:
        """The best value of all the words as `start`, or None."""
        words, expected = [], self._first[start]
        for word in map(self._word, text):
            if not word.bits & expected:
                return None
            words.append(word)
            expected = word.followers
        if not words[-1].bits & self._last[start] or not (splits := self._chart(start, words)):
            return None
        return next(iter(_Forest(self._productions, words, splits).values(start, 0, len(words))), None)

    def _read_word(self, word: str) -> _Word:
        values = {name: value for name, read in self._classes.items() if (value := read(word)) is not None}
        if word.lower() in self._bits:
            values[word.lower()] = word
        followers = reduce(or_, (self._followers[name] for name in values), 0)
        return _Word(values, sum(self._bits[name] for name in values), followers)

    def _starting_with(self, head: str, bits: int) -> list[int]:
        return [number for number in self._by_head[head] if self._first[self._productions[number].body[0]] & bits]

    def _chart(self, start: str, words: list[_Word]) -> list[dict[Item, list[int]]] | None:
        """For each position, the items that end there, each with the places at which its last symbol can begin."""
        productions, first = self._productions, self._first
        absent = ~reduce(or_, (word.bits for word in words))
        splits: list[dict[Item, list[int]]] = [{} for _ in range(len(words) + 1)]
        waiting: list[dict[str, list[Item]]] = []
        for position, here in enumerate(splits):
            bits = words[position].bits if position < len(words) else 0
            agenda, finished = list(here), set()
            waiting.append({} if position else {start: []})
            if not position:
                agenda = [(each, 0, 0) for each in self._starters(start, bits) if not self._needs[each] & absent]
            elif not agenda:
                return None
            for item in agenda:
                number, matched, origin = item
                head, body, *_ = productions[number]
                if matched == len(body):
                    if (head, origin) not in finished:
                        finished.add((head, origin))
                        for parent, before, begun in waiting[origin][head]:
                            places = here.setdefault(advanced := (parent, before + 1, begun), [])
                            agenda += [] if places else [advanced]
                            places.append(origin)
                elif first[symbol := body[matched]] & bits:
                    if symbol not in self._by_head:
                        splits[position + 1][number, matched + 1, origin] = [position]
                        continue
                    if symbol not in waiting[position]:
                        starters = self._starters(symbol, bits)
                        agenda += [(each, 0, position) for each in starters if not self._needs[each] & absent]
                    waiting[position].setdefault(symbol, []).append(item)
        return splits


class _Forest:
    """Every parse that a chart holds."""

    def __init__(self, productions: Sequence[Production], words: list[_Word], splits: list[dict[Item, list[int]]]):
        self._productions, self._words, self._splits = productions, words, splits
        self._known: dict[tuple[str, int, int], list[Any]] = {}
        self._complete: dict[tuple[str, int, int], list[int]] = {}
        for end, items in enumerate(splits):
            for number, matched, start in items:
                if matched == len(productions[number].body):
                    self._complete.setdefault((productions[number].head, start, end), []).append(number)

    def values(self, symbol: str, start: int, end: int) -> list[Any]:
        """The distinct values of a stretch: those of earlier productions first."""
        if symbol in self._words[start].values:
            return [self._words[start].values[symbol]]
        if (stretch := (symbol, start, end)) not in self._known:
            values = self._known[stretch] = []
            for number in sorted(self._complete.get(stretch, ())):
                _, body, slots, meaning, _ = self._productions[number]
                for parts in self._parts((number, len(body), start), end):
                    value = meaning(*(parts[slot] if slot >= 0 else None for slot in slots))
                    if value is not None and value not in values and len(values) < _READINGS:
                        values.append(value)
        return self._known[stretch]

    def _parts(self, item: Item, end: int) -> Iterator[tuple[Any, ...]]:
        """Each way to give values to the matched symbols of an item: those with a shorter last symbol first."""
        number, matched, start = item
        for split in sorted(self._splits[end][item], reverse=True):
            if endings := self.values(self._productions[number].body[matched - 1], split, end):
                for parts in self._parts((number, matched - 1, start), split) if matched > 1 else [()]:
                    yield from ((*parts, ending) for ending in endings)


def _spread(seeds: Mapping[str, int], edges: set[tuple[str, str]]) -> dict[str, int]:
    """Give each symbol the bits of all those that lead to it."""
    bits, changed = defaultdict(int, seeds), True
    while changed:
        changed = False
        for origin, goal in edges:
            if bits[origin] & ~bits[goal]:
                bits[goal] |= bits[origin]
                changed = True
    return bits
