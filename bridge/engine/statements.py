"""Read the statements of a `.lp` file as far as slicing needs: which atoms each derives, requires and consults.

clingo's own parser would do, but walking its tree from Python costs more than a whole query.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import count
from typing import NamedTuple

# A predicate, and for each argument its outermost name or number; None where it may be anything.
Pattern = tuple[str, tuple[str | None, ...]]

_COMMENT = re.compile(r'("(?:[^"\\\n]|\\.)*")|%\*.*?\*%|%[^\n]*', re.DOTALL)
_END = re.compile(r"(?<!\.)\.(?=\s|$)(?! \[)|(?<=\])$", re.MULTILINE)  # a #heuristic ends after its weight
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|#?\w+|:-|:~|\.\.|[<>!]=|\S')
_NAME = re.compile(r"(?<![\w#])[a-z]\w*")
_ANONYMOUS = re.compile(r"\b_\b")
_LITERAL = re.compile(r"(?:not )?\b[a-z]\w*" + r"\((?:[^()]++|" * 8 + "[^()]" + r")*+\)" * 8)
_OPERATORS = frozenset(("=", "!=", "<", "<=", ">", ">=", "+", "-", "*", "/", "\\", "&", "..", "@"))
_HEADLESS = frozenset((":-", ":~", "#show", "#minimize", "#maximize", "#heuristic", "#project", "#edge"))


class Statement(NamedTuple):
    part: str  # the name of its #program part
    header: str  # that part's directive
    text: str
    derives: list[Pattern]
    requires: list[Pattern]  # it does nothing unless each of these has an atom
    consults: list[Pattern]  # under negation, or in a condition or an aggregate
    names_required: set[str]  # constants and functions inside `requires`, as `named` writes them
    names_given: set[str]  # those that can end up in what it derives
    is_goal: bool  # it shows, chooses or constrains something


def statements(source: str) -> Iterator[Statement]:
    """The statements of a file, without its comments and declarations."""
    part, header = "base", "#program base."
    parameters: set[str] = set()
    for piece in _END.split(_COMMENT.sub(lambda match: match[1] or "", source)):
        text = " ".join(piece.split())
        if text.startswith("#program"):
            part, *listed = _NAME.findall(text)
            header, parameters = f"{text}.", set(listed)
        elif text and not text.startswith("#defined"):
            yield read_statement(text, part, header, parameters)


@cache
def unprojected(text: str) -> str:
    """The statement with a name for each anonymous variable that can have one.

    clingo adds a rule for every atom with a `_`. That pays in a search, but not where everything is a fact.
    """
    if "_" not in text or "{" in text or " : " in text:
        return text
    numbers = count()

    def with_names(literal: re.Match[str]) -> str:
        keep = literal[0].startswith("not ") or literal[0].islower()  # negated, or only asks if any such atom exists
        return literal[0] if keep else _ANONYMOUS.sub(lambda _: f"_V{next(numbers)}", literal[0])

    return _LITERAL.sub(with_names, text)


def read_statement(text: str, part: str, header: str, parameters: set[str]) -> Statement:
    """One statement, given without its full stop. The parameters of its part count as variables."""
    rule, weighted, _ = text.partition(". [") if text.startswith("#heuristic") else (text, "", "")
    tokens = [token.upper() if token in parameters else token for token in _TOKEN.findall(rule)]
    first = tokens[0]
    result = Statement(part, header, text if weighted else f"{text}.", [], [], [], set(), set(), first in _HEADLESS)
    if first == "#show" and len(tokens) == 4 and tokens[2] == "/":
        result.requires.append((tokens[1], (None,) * int(tokens[3])))
        return result
    in_head, braces, in_condition, in_aggregate, chooses = True, 0, False, False, False
    tokens.append(".")
    index = 0
    while index < len(tokens) - 1:
        token = tokens[index]
        if token[0].islower() and token != "not":
            end, patterns, names, pooled = _read_atom(tokens, index)
            before, after = tokens[index - 1], tokens[end]
            if before in _OPERATORS or after in _OPERATORS or (first == "#show" and in_head):
                result.names_given.update(_with_own(names, patterns) if "=" in (before, after) else ())
            elif braces and not in_condition and in_aggregate:
                result.names_given.update(_with_own(names, patterns))
            elif in_head and not in_condition and first not in _HEADLESS:
                result.derives.extend(patterns)
                result.names_given.update(names)
            elif in_head or braces or in_condition or before == "not" or after == ":" or len(patterns) > 1:
                result.consults.extend(patterns)
            else:
                result.requires.extend(patterns)
                result.names_required.update(() if pooled else names)
            index = end
            continue
        if token == "(":
            index, _, names, _ = _read_atom(tokens, index - 1)
            result.names_given.update(names)
            continue
        if token in (":-", ":~") or (token == ":" and in_head and first in _HEADLESS and not braces):
            in_head = in_condition = False
        elif token == ":":
            in_condition = True
        elif token in "{};":
            braces += (token == "{") - (token == "}")
            in_aggregate = tokens[index - 1][0] == "#" if token == "{" else in_aggregate
            in_condition = False
            chooses |= in_head
        index += 1
    return result._replace(is_goal=True) if chooses else result


def named(name: str, is_function: bool) -> str:
    """A name for the slicer, which tells `life` from `life(...)`."""
    return f"{name}(" if is_function else name


def _with_own(names: set[str], patterns: list[Pattern]) -> set[str]:
    return names | {named(name, bool(kinds)) for name, kinds in patterns}


def _read_atom(tokens: list[str], start: int) -> tuple[int, list[Pattern], set[str], bool]:
    """The index after the atom at `start`, its patterns (several for a pool), the names in it, and if it pools."""
    predicate = tokens[start]
    if tokens[start + 1] != "(":
        return start + 1, [(predicate, ())], set(), False
    patterns: list[Pattern] = []
    names: set[str] = set()
    kinds: list[str | None] = []
    pooled, depth, index = False, 1, start + 2
    kind: str | None = tokens[index]
    while depth:
        token = tokens[index]
        index += 1
        if token[0].islower():
            names.add(named(token, tokens[index] == "("))
        elif token == "(":
            depth += 1
        elif token in ",;)":
            pooled |= token == ";"
            if depth == 1:
                kinds.append(kind if kind and (kind[0].islower() or kind.isdigit()) else None)
                kind = tokens[index]
                if token != ",":
                    patterns.append((predicate, tuple(kinds)))
                    kinds = []
            depth -= token == ")"
        elif depth == 1 and token in _OPERATORS:
            kind = None
    return index, patterns, names, pooled
