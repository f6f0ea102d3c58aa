"""Cut a program down to the rules that can fire on the given facts and bear on what it shows.

A query costs by the rule, so this is where most of the speed comes from. Every pattern of atom that a body reads, and
every name that a body requires, is one bit; sets of them are integers.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, reduce
from operator import or_
from typing import NamedTuple

from .statements import Pattern, Statement, named, read_statement, unprojected

# A part named X_demand only prepares the part X, and goes with it.
DEMAND = "_demand"
_MOST_CACHED = 1_000
_LARGE = 600  # rules
_VALUE = re.compile(r'"(?:[^"\\]|\\.)*"|(?<![\w])-?\d+')
_NAME = re.compile(r"[a-z]\w*")
_FLAT = r"(?:[^();]|\((?:[^();]|\([^();]*\))*\))*+"  # terms without a pool
_POOLED = re.compile(rf"(?:^|(?<=\), ))(\w+)\((?:[^();]*, )?\(({_FLAT}(?:;{_FLAT})+)\)")


class Effect(NamedTuple):
    """What a fact or a rule's head makes available."""

    feeds: int  # the patterns that it may match
    gives: int  # those, and its names


class Rule(NamedTuple):
    position: int
    statement: Statement
    needs: int
    reads: int
    feeds: int
    gives: int
    either: tuple[int, ...]  # it also needs a name from each of these, for each pool such as (symbol(_); tap)


class Slice:
    """Some of a program's rules."""

    def __init__(self, rules: list[Rule], watched: int) -> None:
        self.rules, self.reads = _bearing(rules, watched)
        self._watched = watched
        self._used: dict[str, bool] = {}
        self._narrower: dict[int, Slice] = {}
        self._recent = 0, self
        self._needs = self._derived = self._ordered = 0
        for rule in self.rules:
            self._derived |= rule.gives
            self._needs |= rule.needs | reduce(or_, rule.either, 0)

    def narrowed(self, effects: Iterable[Effect]) -> "Slice":
        """The rules that matter given facts with these effects. `effects` is gone through several times."""
        available = 0
        for feeds, gives in effects:
            if feeds & self.reads:
                available |= gives
        available &= self._needs
        found = self._narrower.get(available)
        if found is None:
            if len(self._narrower) > _MOST_CACHED:
                self._narrower.clear()
            live, _ = self._covering(available).live(available)
            found = self._narrower[available] = self if len(live) == len(self.rules) else Slice(live, self._watched)
        return self if found is self else found.narrowed(effects)

    def _covering(self, available: int) -> "Slice":
        """A part of a large slice that serves the last few boards together, and so is likely to serve the next."""
        if len(self.rules) < _LARGE:
            return self
        served, part = self._recent
        if available & ~served:
            served = available | (served if 3 * len(part.rules) < len(self.rules) else 0)
            self._recent = served, part = served, Slice(self.live(served)[0], self._watched)
        return part

    def without(self, patterns: int) -> "Slice":
        """The rules that are left if no atom has these patterns, with those that would show that one has."""
        return Slice([rule for rule in self.rules if not rule.needs & patterns], self._watched | patterns)

    def live(self, available: int) -> tuple[list[Rule], int]:
        """The rules whose positive bodies can be met, and all that is then available."""
        met: list[Rule] = []
        possible = available | self._derived
        waiting = [rule for rule in self.rules if rule.needs & possible == rule.needs]
        while True:
            unmet = []
            for rule in waiting:
                if rule.needs & available == rule.needs and (
                    not rule.either or all(n & available for n in rule.either)
                ):
                    available |= rule.gives
                    met.append(rule)
                else:
                    unmet.append(rule)
            if len(unmet) == len(waiting):
                # Much the same order will do next time, in fewer passes.
                if len(met) > self._ordered:
                    fired = set(map(id, met))
                    self.rules, self._ordered = met + [r for r in self.rules if id(r) not in fired], len(met)
                return met, available
            waiting = unmet

    def bearing(self, rules: list[Rule]) -> tuple[list[Rule], int]:
        """The goals among some rules and those that they rest on, and all that these read."""
        return _bearing(rules, self._watched)

    @cached_property
    def parts(self) -> dict[str, list[Statement]]:
        """The statements of each #program part that has any."""
        parts: dict[str, list[Statement]] = {}
        for rule in sorted(self.rules, key=lambda rule: rule.position):
            parts.setdefault(rule.statement.part, []).append(rule.statement)
        return parts

    @cached_property
    def predicates(self) -> set[str]:
        """Those that the rules derive."""
        return {name for rule in self.rules for name, _ in rule.statement.derives}

    def uses(self, word: str) -> bool:
        """Whether a rule has this word in it."""
        if word not in self._used:
            self._used[word] = any(word in _words(rule.statement.text) for rule in self.rules)
        return self._used[word]

    @cached_property
    def lines(self) -> list[str]:
        """Each statement, under the directive of its part."""
        chooses = any(rule.statement.is_goal and rule.statement.derives for rule in self.rules)
        lines = [line for part in self.parts.values() for line in (part[0].header, *(each.text for each in part))]
        # clingo writes every projection out again for each part that it grounds, so only a lone part keeps them.
        return lines if chooses and len(self.parts) == 1 else list(map(unprojected, lines))


class Slicer:
    """The bits of one program. `watched` are the predicates that the caller reads while it grounds."""

    def __init__(self, program: list[Statement], watched: Iterable[Pattern]) -> None:
        self._bits: dict[Pattern | str, int] = {}
        self._patterns: dict[tuple[str, int], list[tuple[tuple[str | None, ...], int]]] = {}
        self._fed: dict[Pattern, int] = {}
        self._shapes: dict[str, Effect] = {}
        masks = [(self._mask(s.requires), self._mask(s.consults), self._mask(s.names_required)) for s in program]
        either = [tuple(map(self._mask, _pools(statement))) for statement in program]
        watched_mask = self._mask(watched)
        self.rules = [
            Rule(position, statement, requires | names, requires | consults, *self._effect(statement), either[position])
            for position, (statement, (requires, consults, names)) in enumerate(zip(program, masks, strict=True))
        ]
        self.whole = Slice(self.rules, watched_mask)
        self.width = len(self._bits)
        self.names = self.bits(key for key in self._bits if isinstance(key, str))

    def bits(self, keys: Iterable[Pattern | str]) -> int:
        """Those of some patterns and names, as far as a rule needs them."""
        return sum({self._bits.get(key, 0) for key in keys})

    def patterns(self, predicates: Iterable[str]) -> int:
        """The bits of all that the rules read of some predicates."""
        return sum(bit for each in self.signatures(predicates) for _, bit in self._patterns[each])

    def signatures(self, predicates: Iterable[str]) -> list[tuple[str, int]]:
        """Those of some predicates that the rules read."""
        return [(name, arity) for name in predicates for arity in self.arities.get(name, ())]

    def effects(self, facts: Iterable[str]) -> list[Effect]:
        """The effect of each fact. Facts have no full stop."""
        return [self._shapes.get(shape) or self._shape(shape) for shape in shapes(facts)]

    def _shape(self, shape: str) -> Effect:
        if len(self._shapes) > 100 * _MOST_CACHED:
            self._shapes.clear()
        read = shape.partition("(")[0] in self.arities
        effect = self._shapes[shape] = self._effect(read_statement(shape, "", "", set())) if read else Effect(0, 0)
        return effect

    @cached_property
    def words(self) -> frozenset[str]:
        """Those that the rules use."""
        return frozenset().union(*(_words(rule.statement.text) for rule in self.whole.rules))

    @cached_property
    def arities(self) -> dict[str, set[int]]:
        """The predicates that any rule reads, and with how many arguments."""
        found: dict[str, set[int]] = {}
        for predicate, arity in self._patterns:
            found.setdefault(predicate, set()).add(arity)
        return found

    def _mask(self, keys: Iterable[Pattern | str]) -> int:
        mask = 0
        for key in keys:
            bit = self._bits.get(key)
            if bit is None:
                bit = self._bits[key] = 1 << len(self._bits)
                if not isinstance(key, str):
                    self._patterns.setdefault((key[0], len(key[1])), []).append((key[1], bit))
            mask |= bit
        return mask

    def _effect(self, statement: Statement) -> Effect:
        feeds = names = 0
        for pattern in statement.derives:
            feeds |= self._fed.get(pattern) or self.feeds(pattern)
        for name in statement.names_given:
            names |= self._bits.get(name, 0)
        return Effect(feeds, feeds | names)

    def feeds(self, pattern: Pattern) -> int:
        """The patterns that an atom of this one may match."""
        predicate, kinds = pattern
        known = [(position, kind) for position, kind in enumerate(kinds) if kind]
        feeds = 0
        for others, bit in self._patterns.get((predicate, len(kinds)), ()):
            for position, kind in known:
                if others[position] not in (None, kind):
                    break
            else:
                feeds |= bit
        self._fed[pattern] = feeds
        return feeds


def shapes(facts: Iterable[str]) -> list[str]:
    """Each fact with N for its numbers and strings."""
    return _VALUE.sub("N", "\n".join(facts)).splitlines()


def _pools(statement: Statement) -> Iterator[list[str]]:
    """For each pool of named terms that is an argument of a required atom, those names."""
    body = statement.text.partition(" :- ")[2]
    for predicate, pool in _POOLED.findall(body) if "; " in body and "{" not in body and " : " not in body else ():
        terms = [term.partition("(") for term in pool.split("; ")]
        if any(predicate == name for name, _ in statement.requires) and all(_NAME.fullmatch(t[0]) for t in terms):
            yield [named(name, bool(bracket)) for name, bracket, _ in terms]


@cache
def _words(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", text))


def _bearing(rules: list[Rule], reads: int) -> tuple[list[Rule], int]:
    """The goals and the rules that they rest on, and all that those read."""
    parts: set[str] = set()
    waiting = rules[::-1]
    while True:
        idle = []
        for rule in waiting:
            statement = rule.statement
            if (rule.feeds & reads or statement.is_goal) and (
                not statement.part.endswith(DEMAND) or statement.part.removesuffix(DEMAND) in parts
            ):
                reads |= rule.reads
                parts.add(statement.part)
            else:
                idle.append(rule)
        if len(idle) == len(waiting):
            dropped = set(map(id, idle))
            return [rule for rule in rules if id(rule) not in dropped], reads
        waiting = idle
