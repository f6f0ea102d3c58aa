"""Read a statement as plain clauses: every way in which atoms of its body can bear on an atom of its head.

Negation, conditions and aggregates become further bodies, and pools are multiplied out. Comparisons are left out, so
a clause fires whenever the statement might.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import count, product
from typing import Any, NamedTuple

# A variable is a str. A function or a constant is a tuple (name, *arguments). None is any value, such as a sum.
Shape = Any
# Tokens, with what stands in brackets as a list that starts with its opening bracket.
Tokens = list[Any]

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|#?\w+|:-|:~|\.\.|[<>!]=|\S')
_COMPARISONS = ("=", "!=", "<", "<=", ">", ">=")
_PICKS_A_TERM = ("#min", "#max")


class Body(NamedTuple):
    atoms: tuple[Shape, ...] = ()
    equations: tuple[tuple[Shape, Shape], ...] = ()

    def joined(self, other: "Body") -> "Body":
        return Body(self.atoms + other.atoms, self.equations + other.equations)


class Clause(NamedTuple):
    head: Shape  # None for a constraint or a directive, and ("#show", term) for what is shown
    body: Body
    trigger: int = 0  # the atoms before this one are those of a shorter clause of the same statement


@cache
def clauses(text: str, header: str) -> list[Clause]:
    """The clauses of one statement. `header` is the directive of its part, whose parameters may be anything."""
    tokens = _nested(text, re.findall(r"\w+", header)[2:])
    first = tokens[0]
    if first == "#show" and tokens[2:3] == ["/"]:
        atom = (tokens[1], *(f"X{position}" for position in range(int(tokens[3]))))
        return [Clause(("#show", atom), Body((atom,)))]
    is_directive = isinstance(first, str) and first.startswith("#") and first not in ("#count", "#sum")
    if first in ("#minimize", "#maximize"):
        head, body = [], tokens
    else:
        head, *rest = _split(tokens, ":" if is_directive else ":-", ":~")
        body = rest[0] if rest else []
    if first == "#show":
        return [Clause(("#show", each), *found) for each in _shapes(head[1:]) for found in _bodies(body)]
    if is_directive or not head:
        return [Clause(None, *found) for found in _bodies(body)]
    braces = [token[1:] for token in head if isinstance(token, list) and token[0] == "{"]
    found: list[Clause] = []
    for element in _split(braces[0] if braces else head, ";"):
        derived, condition = _conditional(element)
        found += (Clause(atom, *each) for atom in _shapes(derived) for each in _bodies([*condition, ";", *body]))
    if braces and len(head) > 1:  # a bound on a choice is a constraint on whatever its body is about
        found += (Clause(("#bound", *_variables(body)), *each) for each in _bodies([*head, ";", *body]))
    return found


def _conditional(tokens: Tokens) -> tuple[Tokens, Tokens]:
    """What stands before a colon, and what after."""
    at = tokens.index(":") if ":" in tokens else len(tokens)
    return tokens[:at], tokens[at + 1 :]


def _variables(tokens: Tokens) -> Iterator[str]:
    for token in tokens:
        if isinstance(token, list):
            yield from _variables(token) if token[0] == "(" else ()
        elif token[0].isupper():
            yield token


def _nested(text: str, parameters: list[str]) -> Tokens:
    stack: list[Tokens] = [[]]
    numbers = count()
    for token in _TOKEN.findall(text.rpartition(".")[0]):
        if token in ("(", "{"):
            stack.append([token])
        elif token in (")", "}"):
            closed = stack.pop()
            stack[-1].append(closed)
        else:
            stack[-1].append(f"_{next(numbers)}" if token == "_" or token in parameters else token)
    return stack[0]


def _split(tokens: Tokens, *separators: str) -> list[Tokens]:
    parts: list[Tokens] = [[]]
    for token in tokens:
        if token in separators:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def _shapes(tokens: Tokens) -> list[Shape]:
    """The terms that some tokens stand for: several if they hold a pool."""
    *before, last = tokens or [""]
    if isinstance(last, str):
        if before or not last:
            return [None]
        return [last if last[0].isupper() or last[0] == "_" else (last,)]
    name = before[0] if before else ""
    if len(before) > 1 or not isinstance(name, str) or (name and not name[0].islower()):
        return [None]
    found: list[Shape] = []
    for alternative in _split(last[1:], ";"):
        for arguments in product(*map(_shapes, _split(alternative, ","))):
            found.append((name, *arguments) if name or len(arguments) > 1 else arguments[0])
    return found


def _bodies(tokens: Tokens) -> Iterator[tuple[Body, int]]:
    """What must hold, and that again with each thing that is negated, counted or a condition."""
    required: list[list[Body]] = []
    optional: list[Body] = []
    for part in _split(tokens, ";"):
        plain, condition = _conditional(part)
        literals = [literal for literal in _split(plain, ",") if literal]
        if condition:
            optional += (body for body, _ in _bodies([*condition, ",", "not", *literals.pop()]))
        for literal in literals:
            if any(isinstance(token, list) and token[0] == "{" for token in literal):
                optional += _elements(literal)
            elif literal[0] == "not":
                optional += _literal([token for token in literal if token != "not"])
            else:
                required.append(_literal(literal))
    for parts in product(*required):
        body = Body(
            tuple(atom for part in parts for atom in part.atoms),
            tuple(equation for part in parts for equation in part.equations),
        )
        yield body, 0
        yield from ((body.joined(more), len(body.atoms)) for more in optional if more.atoms)


def _literal(tokens: Tokens) -> list[Body]:
    sides = _split(tokens, *_COMPARISONS)
    if len(sides) == 1:
        return [Body((atom,) if isinstance(atom, tuple) else ()) for atom in _shapes(tokens)]
    if len(sides) == 2 and "=" in tokens:
        return [Body((), (pair,)) for pair in product(*map(_shapes, sides))]
    return [Body()]


def _elements(aggregate: Tokens) -> Iterator[Body]:
    braces = next(token for token in aggregate if isinstance(token, list) and token[0] == "{")
    at = aggregate.index(braces)
    names_function = at > 0 and str(aggregate[at - 1]).startswith("#")
    for element in _split(braces[1:], ";"):
        terms, condition = _conditional(element)
        tokens = [*condition, ",", *(() if names_function else terms)]
        if names_function and aggregate[at - 1] in _PICKS_A_TERM and "=" in aggregate:
            result = next(side for side in _split(aggregate, "=") if braces not in side)
            tokens += [",", *result, "=", *_split(terms, ",")[0]]
        yield from (body for body, _ in _bodies(tokens))
