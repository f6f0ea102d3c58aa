"""Run lark's Earley parser on words, each of which may be several terminals, and evaluate its forest."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, reduce
from itertools import pairwise
from operator import or_
from types import SimpleNamespace
from typing import Any, NamedTuple

from lark import Token
from lark.exceptions import LarkError
from lark.grammar import NonTerminal, Rule, Terminal
from lark.parsers import earley
from lark.parsers.earley_forest import SymbolNode, TokenNode

from .grammar import Production

_READINGS = 8  # kept for one stretch of an ambiguous text


def _is_nonterminal(name: str) -> bool:
    return len(name) > 3 and name[0] == "{" and name[1:-1].replace("_", "").isalpha()


class _Rule(Rule):
    """A rule that hashes by identity, so that two meanings may share a pattern."""

    def __init__(self, production: Production, order: int) -> None:
        body = [(NonTerminal if _is_nonterminal(name) else Terminal)(name) for name in production.body]
        super().__init__(NonTerminal(production.head), body, order)
        self.production = production
        self.terminals = frozenset(symbol.name for symbol in body if symbol.is_term)
        self.needs = frozenset(symbol.name for symbol in body if not symbol.is_term)

    __eq__ = object.__eq__
    __hash__ = object.__hash__


class _Word(NamedTuple):
    """The terminals that a word can be. A set of terminals is a sum of bits."""

    values: dict[str, Any]  # its value as each of them
    bits: int
    followers: int  # the terminals that can come next in any sentence


class _Predictions(dict[NonTerminal, list[_Rule]]):
    """For each nonterminal, the rules that can start it at a word that is one of `terminals`."""

    def __init__(self, rules: Mapping[str, list[_Rule]], first: Mapping[str, int], terminals: int) -> None:
        self._rules, self._first, self._terminals = rules, first, terminals

    def __missing__(self, symbol: NonTerminal) -> list[_Rule]:
        names, found = [symbol.name], []
        for name in names:
            for rule in self._rules.get(name, ()):
                if self._first[first := rule.production.body[0]] & self._terminals:
                    found.append(rule)
                    names += [first] if first in self._rules and first not in names else []
        self[symbol] = found
        return found


class Parser:
    """Most sentences are turned away by their words alone. The rest meet only the rules that those words allow."""

    def __init__(self, productions: Sequence[Production], classes: Mapping[str, Callable[[str], Any]]) -> None:
        self._classes = classes
        rules = [_Rule(production, order) for order, production in enumerate(productions)]
        uses = Counter(name for rule in rules for name in rule.terminals)
        self._by_rarest: dict[str, list[_Rule]] = defaultdict(list)
        for rule in rules:
            self._by_rarest[min(sorted(rule.terminals), key=uses.__getitem__, default="")].append(rule)
        names = dict.fromkeys(name for production in productions for name in production.body)
        self._bits = {name: 1 << index for index, name in enumerate(names) if not _is_nonterminal(name)}
        self._first = _spread(self._bits, {(rule.body[0], rule.head) for rule in productions})
        self._last = _spread(self._bits, {(rule.body[-1], rule.head) for rule in productions})
        next_to: dict[str, int] = defaultdict(int)
        for before, after in {pair for rule in productions for pair in pairwise(rule.body)}:
            next_to[before] |= self._first[after]
        self._followers = _spread(next_to, {(rule.head, rule.body[-1]) for rule in productions})
        self._word = lru_cache(maxsize=50_000)(self._read_word)
        self._usable = lru_cache(maxsize=64)(self._usable_rules)

    def _read_word(self, word: str) -> _Word:
        values = {name: value for name, read in self._classes.items() if (value := read(word)) is not None}
        if word.lower() in self._bits:
            values[word.lower()] = word
        followers = reduce(or_, (self._followers[name] for name in values), 0)
        return _Word(values, sum(self._bits[name] for name in values), followers)

    def _usable_rules(self, present: frozenset[str]) -> dict[str, list[_Rule]]:
        """The rules that can be completed from these terminals, by their heads."""
        waiting = [rule for name in ("", *present) for rule in self._by_rarest[name] if rule.terminals <= present]
        usable: dict[str, list[_Rule]] = {}
        heads: set[str] = set()
        while True:
            blocked = []
            for rule in waiting:
                if rule.needs <= heads:
                    heads.add(rule.production.head)
                    usable.setdefault(rule.production.head, []).append(rule)
                else:
                    blocked.append(rule)
            if len(blocked) == len(waiting):
                return usable
            waiting = blocked

    def parse(self, start: str, words: list[str]) -> Any:
        """The best value of all of `words` as `start`, or None."""
        expected = self._first[start]
        for word in map(self._word, words):
            if not word.bits & expected:
                return None
            expected = word.followers
        if not self._word(words[-1]).bits & self._last[start]:
            return None
        usable = self._usable(frozenset(name for word in words for name in self._word(word).values))
        if start not in usable:
            return None
        reached, covered = [start], set[str]()
        for name in reached:
            for rule in usable[name]:
                covered |= rule.terminals
                reached += rule.needs.difference(reached) if rule.needs else ()
        if any(covered.isdisjoint(self._word(word).values) for word in words):
            return None
        try:
            return next(iter(self._values(self._forest(start, words, usable), {})), None)
        except LarkError:
            return None

    def _forest(self, start: str, words: list[str], rules: Mapping[str, list[_Rule]]) -> Any:
        """lark's parser has no rules of its own here: it takes them from its predictions, word by word."""
        configuration: Any = SimpleNamespace(rules=[], start=[], callbacks={})
        lexer: Any = SimpleNamespace(lexer_type="basic", terminals=[], terminals_by_name={})
        parser: Any = earley.Parser(
            lexer, configuration, lambda term, token: term.name in self._word(token.value).values, tree_class=None
        )
        parser.TERMINALS, parser.NON_TERMINALS = _Kind(True), _Kind(False)
        parser.predictions = _Predictions(rules, self._first, self._word(words[0]).bits)

        def tokens(_: object) -> Iterator[Token]:
            for position, word in enumerate(words):
                parser.predictions = _Predictions(rules, self._first, self._word(word).bits)
                yield Token("WORD", word, position)
            parser.predictions = _Predictions({}, self._first, 0)

        return parser.parse(SimpleNamespace(lex=tokens), start)

    def _values(self, node: SymbolNode, known: dict[int, list[Any]]) -> list[Any]:
        """The distinct values of a completed nonterminal, the preferred one first."""
        if id(node) not in known:
            values = known[id(node)] = []
            for packed in _ordered(node):
                production = packed.rule.production
                for parts in self._parts(packed, known):
                    value = production.meaning(*(parts[slot] if slot >= 0 else None for slot in production.slots))
                    if value is not None and value not in values and len(values) < _READINGS:
                        values.append(value)
        return known[id(node)]

    def _parts(self, packed: Any, known: dict[int, list[Any]]) -> Iterator[tuple[Any, ...]]:
        """Each way to give values to the symbols of a rule, as far as it has been matched."""
        last = packed.right
        if isinstance(last, TokenNode):
            position = len(packed.rule.expansion) if not isinstance(packed.s, tuple) else packed.s[1]
            endings = [self._word(last.token.value).values[packed.rule.expansion[position - 1].name]]
        else:
            endings = self._values(last, known)
        if packed.left is None:
            yield from ((ending,) for ending in endings)
        elif endings:
            for earlier in _ordered(packed.left):
                for parts in self._parts(earlier, known):
                    yield from ((*parts, ending) for ending in endings)


class _Kind:
    """The set of all terminals, or of all nonterminals."""

    def __init__(self, is_term: bool) -> None:
        self.is_term = is_term

    def __contains__(self, symbol: Terminal | NonTerminal | None) -> bool:
        return symbol is not None and symbol.is_term == self.is_term


def _ordered(node: SymbolNode) -> list[Any]:
    """The derivations of a node: the earlier rule first, then the one whose last symbol is shorter."""
    return sorted(node.children, key=lambda packed: (packed.rule.order, -(packed.left.end if packed.left else 0)))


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
