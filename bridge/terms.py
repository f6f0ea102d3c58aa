"""Write and read the text of ASP terms, so that users' text always stays text."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

# An int, a str (a constant, or the content of a string), or a tuple (name, *arguments).
# The name of an ASP tuple is "", so `(1,2)` reads as ("", 1, 2).
Term = Any

_CONSTANT = re.compile(r"[a-z][a-z0-9_]*")
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[\w\'-]*\(|[\w\'#-]+|\)')
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\0": "\ufffd"})
_ESCAPED = re.compile(r"\\(.)")


def quote(text: str) -> str:
    """An ASP string that holds `text`."""
    return f'"{text.translate(_ESCAPES)}"'


@lru_cache(maxsize=4096)
def constant(text: str) -> str:
    """The term for a word such as a subtype or a kind of counter: `Time Lord` is `time_lord`, `+1/+1` a string."""
    word = text.casefold().replace(" ", "_")
    return word if _CONSTANT.fullmatch(word) and word != "not" else quote(word)


def term(name: str, *arguments: object) -> str:
    """The text of `name(arguments)`, whose arguments are numbers or the text of terms."""
    return f"{name}({','.join(map(str, arguments))})"


def written(term: Term) -> str:
    """The text of a term that `parse_terms` gave. A string that looks like a constant becomes one."""
    if isinstance(term, tuple):
        return f"{term[0]}({','.join(map(written, term[1:]))})"
    return str(term) if isinstance(term, int) or constant(term) == term else quote(term)


def _unescaped(match: re.Match[str]) -> str:
    return "\n" if match[1] == "n" else match[1]


def parse_terms(text: str) -> list[Term]:
    """Read ground terms that stand one after another."""
    stack: list[list[Term]] = []
    current: list[Term] = []
    for token in _TOKEN.findall(text):
        last = token[-1]
        if last == "(":
            stack.append(current)
            current = [token[:-1]]
        elif last == ")":
            finished, current = tuple(current), stack.pop()
            current.append(finished)
        elif last == '"':
            current.append(_ESCAPED.sub(_unescaped, token[1:-1]) if "\\" in token else token[1:-1])
        else:
            current.append(int(token) if token[0] in "-0123456789" else token)
    return current


def parts(term: Term) -> Iterator[Term]:
    """Every argument of a term, at any depth."""
    for part in term[1:] if isinstance(term, tuple) else ():
        yield part
        yield from parts(part)


def name_of(term: Term) -> Term:
    return term[0] if isinstance(term, tuple) else term


@lru_cache(maxsize=8192)
def leaves(term: Term) -> frozenset[Term]:
    """Every name, constant, string and number in a term."""
    return frozenset().union(*map(leaves, term)) if isinstance(term, tuple) else frozenset((term,))
