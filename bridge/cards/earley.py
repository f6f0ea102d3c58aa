"""Run lark's Earley parser on words, with only the productions that those words allow, and evaluate its forest."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from types import SimpleNamespace
from typing import Any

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


class _Predictions(dict[NonTerminal, list[_Rule]]):
    """For each nonterminal, the rules that can start it."""

    def __init__(self, rules: Mapping[str, list[_Rule]]) -> None:
        self.rules = rules

    def __missing__(self, symbol: NonTerminal) -> list[_Rule]:
        names, found = [symbol.name], []
        for name in names:
            for rule in self.rules[name]:
                found.append(rule)
                if (first := rule.production.body[0]) in rule.needs and first not in names:
                    names.append(first)
        self[symbol] = found
        return found


class Parser:
    """Most sentences are turned away by their words alone, and the rest meet a small grammar."""

    def __init__(self, productions: Sequence[Production], classes: Mapping[str, Callable[[str], Any]]) -> None:
        rules = [_Rule(production, order) for order, production in enumerate(productions)]
        self._classes = classes
        uses: dict[str, int] = defaultdict(int)
        for rule in rules:
            for name in rule.terminals:
                uses[name] += 1
        self._known = set(uses)
        self._heads = {rule.origin.name for rule in rules}
        self._by_rarest: dict[str, list[_Rule]] = defaultdict(list)
        for rule in rules:
            self._by_rarest[min(sorted(rule.terminals), key=uses.__getitem__, default="")].append(rule)
        self._terminals = lru_cache(maxsize=50_000)(self._read_word)
        self._usable = lru_cache(maxsize=64)(self._usable_rules)

    def _read_word(self, word: str) -> dict[str, Any]:
        """The terminals that a word can be, with its value as each."""
        values = {name: value for name, read in self._classes.items() if (value := read(word)) is not None}
        if word.lower() in self._known:
            values[word.lower()] = word
        return values

    def _usable_rules(self, present: frozenset[str]) -> dict[str, list[_Rule]]:
        """The rules that can be completed from these terminals, by their heads."""
        waiting = [rule for name in ("", *present) for rule in self._by_rarest[name] if rule.terminals <= present]
        usable: dict[str, list[_Rule]] = {}
        while ready := [rule for heads in [set(usable)] for rule in waiting if rule.needs <= heads]:
            for rule in ready:
                usable.setdefault(rule.origin.name, []).append(rule)
            done = set(ready)
            waiting = [rule for rule in waiting if rule not in done]
        return usable

    def parse(self, start: str, words: list[str]) -> Any:
        """The best value of all of `words` as `start`, or None."""
        readings = [self._terminals(word) for word in words]
        if not all(readings) or start not in self._heads:
            return None
        usable = self._usable(frozenset().union(*readings))
        if start not in usable:
            return None
        reached, covered = [start], set[str]()
        for name in reached:
            for rule in usable[name]:
                covered |= rule.terminals
                if rule.needs:
                    reached += rule.needs.difference(reached)
        if any(covered.isdisjoint(reading) for reading in readings):
            return None
        tokens = [Token("WORD", word, position) for position, word in enumerate(words)]
        parser: Any = self._earley
        parser.predictions = _Predictions(usable)
        try:
            forest = parser.parse(SimpleNamespace(lex=lambda _: tokens), start)
        except LarkError:
            return None
        return next(iter(self._values(forest, {})), None)

    @property
    def _earley(self) -> Any:
        """A parser without rules of its own: it takes them from its predictions."""
        configuration: Any = SimpleNamespace(rules=[], start=[], callbacks={})
        lexer: Any = SimpleNamespace(lexer_type="basic", terminals=[], terminals_by_name={})
        terminals = self._terminals
        parser: Any = earley.Parser(
            lexer, configuration, lambda term, token: term.name in terminals(token.value), tree_class=None
        )
        parser.TERMINALS = _Kind(True)
        parser.NON_TERMINALS = _Kind(False)
        return parser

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
            endings = [self._terminals(last.token.value)[packed.rule.expansion[position - 1].name]]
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
