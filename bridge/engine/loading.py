"""Hand facts and rules to clingo by the quickest way."""

import atexit
import threading
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import count
from typing import TYPE_CHECKING

import clingo

from ..terms import term
from .slicer import Slice

if TYPE_CHECKING:
    from clingo.ast import AST

# Keeping parsed rules pays from about this many runs in a process; a single question should not import clingo.ast.
_RUNS_AS_TEXT = 2
_runs = count()
# A fact costs a tenth as much as a symbol as it does as text, but each predicate then needs a rule.
_LEAST_POOL = 12
_symbol = lru_cache(maxsize=32_768)(clingo.parse_term)
# clingo counts references to parsed rules without a lock of its own.
_parsed_lock = threading.Lock()


class Pools:
    """The facts that the part `base` asks for by `@facts(Predicate)` while it is grounded."""

    def __init__(self) -> None:
        self.by_predicate: dict[str, list[str]] = {}

    def facts(self, predicate: clingo.Symbol) -> list[clingo.Symbol]:
        return list(map(_symbol, self.by_predicate[predicate.name]))


def load(control: clingo.Control, facts: Sequence[str], rules: Slice, arities: Mapping[str, set[int]]) -> Pools:
    """Add the facts and the rules, and hide every atom that the rules do not show.

    `arities` are those with which the rules read each predicate.
    """
    pools = Pools()
    as_text = next(_runs) < _RUNS_AS_TEXT
    for fact in facts:
        pools.by_predicate.setdefault(fact.partition("(")[0], []).append(fact)
    written, lines = ["#show"], ["#program base."]
    for predicate, pool in pools.by_predicate.items():
        if len(pool) < _LEAST_POOL:
            written += pool
        else:
            lines += (_pool_rule(predicate, arity) for arity in arities.get(predicate, ()))
    lines += rules.lines
    control.add("\n".join((f"{'.'.join(written)}.", *(lines if as_text else ()))))
    if not as_text:
        from clingo.ast import ProgramBuilder

        with _parsed_lock, ProgramBuilder(control) as builder:
            for line in lines:
                builder.add(_parsed(line))
    return pools


@cache
def _pool_rule(predicate: str, arity: int) -> str:
    atom = term(predicate, *(f"X{position}" for position in range(arity)))
    return f"{atom} :- {atom} = @facts({predicate})."


@cache
def _parsed(line: str) -> "AST":
    from clingo.ast import parse_string

    found: list[AST] = []
    parse_string(line, found.append)
    return found[-1]


# Parsed rules must be released while clingo is still loaded.
atexit.register(_parsed.cache_clear)
