"""Hand facts and rules to clingo by the quickest way."""

import atexit
import threading
from collections.abc import Iterable
from functools import cache
from itertools import count
from typing import TYPE_CHECKING

import clingo

from .slicer import Slice

if TYPE_CHECKING:
    from clingo.ast import AST

# Keeping parsed rules pays from about this many runs in a process; a single question should not import clingo.ast.
_RUNS_AS_TEXT = 2
_runs = count()
# clingo counts references to parsed rules without a lock of its own.
_parsed_lock = threading.Lock()


def load(control: clingo.Control, facts: Iterable[str], rules: Slice) -> None:
    """Add the facts and the rules, and hide every atom that the rules do not show."""
    pools: dict[str, list[str]] = {}
    for fact in facts:
        predicate, _, arguments = fact.partition("(")
        pools.setdefault(predicate, []).append(arguments[:-1])
    text = "".join(f"{name}({';'.join(pool)})." if pool[0] else f"{name}." for name, pool in pools.items())
    if next(_runs) < _RUNS_AS_TEXT:
        control.add("\n".join((f"#show.{text}", *rules.lines)))
        return
    from clingo.ast import ProgramBuilder

    control.add(f"#show.{text}")
    with _parsed_lock, ProgramBuilder(control) as builder:
        for line in rules.lines:
            builder.add(_parsed(line))


@cache
def _parsed(line: str) -> "AST":
    from clingo.ast import parse_string

    found: list[AST] = []
    parse_string(line, found.append)
    return found[-1]


# Parsed rules must be released while clingo is still loaded.
atexit.register(_parsed.cache_clear)
