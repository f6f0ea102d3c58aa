"""Write ASP terms, read them, and take them apart by their structure, so that users' text always stays text.

A shape is a term that stands for many. In it `_` is any term or name, a capitalised variable is any term and keeps it,
a bare name is that name with any arguments, and `less|more` is either name. A string is never taken for structure.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import chain, filterfalse
from typing import Any

# An int, a str (a constant, or the content of a string), or a tuple (name, *arguments).
# The name of an ASP tuple is "", so `(1,2)` reads as ("", 1, 2).
Term = Any

_CONSTANT = re.compile(r"[a-z][a-z0-9_]*")
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[\w\'|-]*\(|[\w\'#|⟦⟧-]+|\)')  # the compiler has ⟦stand-ins⟧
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


def parse_terms(text: str, verbatim: bool = False) -> list[Term]:
    """Read ground terms that stand one after another. If `verbatim`, strings keep their quotation marks."""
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
        elif last == '"' and not verbatim:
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


@lru_cache(maxsize=65_536)
def functor(text: str) -> str:
    """The name of a term."""
    return text if text[:1] == '"' else text.partition("(")[0]


@lru_cache(maxsize=65_536)
def arguments(text: str) -> tuple[str, ...]:
    """The text of each argument of a term."""
    return tuple(map(_text, parse_terms(text, verbatim=True)[0][1:])) if text[-1:] == ")" else ()


def renamed(text: str, name: str) -> str:
    """A term with the same arguments under another name."""
    return name + text[len(functor(text)) :]


def _text(read: Term) -> str:
    return term(read[0], *map(_text, read[1:])) if isinstance(read, tuple) else str(read)


@lru_cache(maxsize=4096)
def _names(*shapes: str) -> frozenset[str]:
    """The names that a term of these shapes may have, which rule most terms out at once."""
    names = (name for shape in shapes for name in ([shape] if shape[0] == '"' else functor(shape).split("|")))
    return frozenset("_" if name[:1].isupper() else name for name in names)


def _binds(text: str, shape: str, variables: dict[str, str]) -> bool:
    if shape[0].isupper():
        return variables.setdefault(shape, text) == text
    if shape in ("_", text):
        return True
    if not ("_" in (names := _names(shape)) or functor(text) in names):
        return False
    if not (wanted := arguments(shape)):
        return True
    given = arguments(text)
    return len(given) == len(wanted) and all(_binds(*pair, variables) for pair in zip(given, wanted, strict=True))


@lru_cache(maxsize=1024)
def _test(*shapes: str, deep: bool = False) -> Callable[[str], bool]:
    """Few facts are different, so each test keeps its answers."""
    names = _names(*shapes)

    @lru_cache(maxsize=8192)
    def test(text: str) -> bool:
        if ("_" in names or functor(text) in names) and any(_binds(text, shape, {}) for shape in shapes):
            return True
        return deep and any(map(test, arguments(text)))

    return test


def fits(text: str, *shapes: str) -> bool:
    """Whether a term has one of these shapes."""
    return _test(*shapes)(text)


@lru_cache(maxsize=16_384)
def unpack(text: str, shape: str) -> tuple[str, ...]:
    """What the variables of a shape stand for in a term, in order. It is empty if the term does not fit."""
    variables: dict[str, str] = {}
    return tuple(variables.values()) if _binds(text, shape, variables) else ()


def has(facts: Iterable[str], *shapes: str) -> bool:
    """Whether one of the facts has one of these shapes."""
    return any(map(_test(*shapes), facts))


def fitting(facts: Iterable[str], *shapes: str) -> tuple[str, ...]:
    """The facts that have one of these shapes."""
    return tuple(filter(_test(*shapes), facts))


def without(facts: Iterable[str], *shapes: str) -> tuple[str, ...]:
    """The facts that have none of these shapes."""
    return tuple(filterfalse(_test(*shapes), facts))


def picked(facts: Iterable[str], shape: str) -> list[str]:
    """What the one variable of a shape stands for, in each fact that fits."""
    return [unpack(fact, shape)[0] for fact in filter(_test(shape), facts)]


@lru_cache(maxsize=65_536)
def _within(text: str) -> tuple[str, ...]:
    return (text, *chain.from_iterable(map(_within, arguments(text))))


def within(texts: str | Iterable[str]) -> Iterable[str]:
    """One or more terms, each followed by all its parts."""
    return _within(texts) if isinstance(texts, str) else chain.from_iterable(map(_within, texts))


def mentions(texts: str | Iterable[str], *shapes: str) -> bool:
    """Whether one or more terms have a part of one of these shapes, at any depth."""
    test = _test(*shapes, deep=True)
    return test(texts) if isinstance(texts, str) else any(map(test, texts))


def replaced(text: str, shape: str, new: str) -> str:
    """A term with `new`, which may use the shape's variables, in place of each outermost part of that shape."""
    if not mentions(text, shape):
        return text
    variables: dict[str, str] = {}
    if _binds(text, shape, variables):
        return _filled(new, variables) if variables else new
    return term(functor(text), *(replaced(part, shape, new) for part in arguments(text)))


def _filled(text: str, variables: dict[str, str]) -> str:
    given = arguments(text)
    return term(functor(text), *(_filled(part, variables) for part in given)) if given else variables.get(text, text)


def all_replaced(facts: tuple[str, ...], shape: str, new: str) -> tuple[str, ...]:
    """Each fact, `replaced`."""
    return tuple([replaced(fact, shape, new) for fact in facts]) if mentions(facts, shape) else facts
