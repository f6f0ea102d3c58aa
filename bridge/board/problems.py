"""Remember where each value was written, and collect a board's problems so that all are reported at once."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from typing import Any, TypeVar

from ..errors import InputError, LimitError, ManalogicError, located

T = TypeVar("T")
LONGEST_QUOTATION = 80
MOST_CHOICES = 25
MOST_PROBLEMS = 50


class Fields(dict[Any, Any]):
    """A mapping from a file. `places` holds the `file:line` of each key, and `where` its own."""

    __slots__ = ("places", "where")

    def __init__(self, where: str) -> None:
        self.where = where
        self.places: dict[Any, str] = {}

    def put(self, key: str, value: Any, where: str) -> None:
        self[key] = value
        self.places[key] = where


class Items(list[Any]):
    """A list from a file. `loose` holds the positions of unquoted items that a comma parts from the one before."""

    __slots__ = ("loose", "places", "where")

    def __init__(self, where: str) -> None:
        self.where = where
        self.places: list[str] = []
        self.loose: set[int] = set()

    def put(self, value: Any, where: str) -> None:
        self.append(value)
        self.places.append(where)


def place(container: Any, key: Any, otherwise: str = "") -> str:
    """Where `container[key]` was written."""
    if isinstance(container, Fields):
        return container.places.get(key, container.where)
    return container.places[key] if isinstance(container, Items) else otherwise


def shown(value: Any) -> str:
    """A user's value, as a message quotes it."""
    if isinstance(value, str):
        return f'"{value}"' if len(value) <= LONGEST_QUOTATION else f'"{value[:LONGEST_QUOTATION]}..."'
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return str(value) if abs(value) < 10**LONGEST_QUOTATION else "a huge number"
    return "nothing" if value is None else "a mapping" if hasattr(value, "keys") else "a list"


def advice(word: str, known: Iterable[str]) -> str:
    """The sentence that follows an unknown word: the one that was probably meant, or else all of them."""
    from rapidfuzz import fuzz, process

    choices = list(known)
    best = process.extractOne(
        word[:LONGEST_QUOTATION], choices, scorer=fuzz.ratio, processor=str.casefold, score_cutoff=70
    )
    listed = ", ".join(choices[:MOST_CHOICES]) + (", .." if choices[MOST_CHOICES:] else "")
    return f'Did you mean "{best[0]}"?' if best else f"Use one of: {listed}."


def joined(errors: Sequence[ManalogicError]) -> ManalogicError:
    """One error of the first one's kind, with each line of all of them once."""
    first = copy(errors[0])
    first.args = tuple(dict.fromkeys(line for error in errors for line in error.args))
    return first


class Problems:
    """The problems found so far. A limit is never collected: it ends the reading at once."""

    def __init__(self) -> None:
        self.found: list[str] = []

    @property
    def full(self) -> bool:
        """Whether there are so many that looking for more would only keep the user waiting."""
        return len(self.found) >= MOST_PROBLEMS

    def add(self, where: str, message: str) -> None:
        self.found.append(located(where, message))

    def attempt(self, where: str, read: Callable[..., T], *arguments: Any, key: str = "") -> T | None:
        """The result of `read`, or None after noting its problems under `where` and `key`."""
        try:
            return read(*arguments)
        except ManalogicError as error:
            lines = [located(where, located(key, message)) for message in error.args]
            if isinstance(error, LimitError):
                raise LimitError(*lines) from None
            self.found += lines
            return None

    def check(self) -> None:
        """Raise the problems, if there are any, in the order of their lines."""
        if self.found:
            raise InputError(*self.lines())

    def lines(self) -> list[str]:
        listed = sorted(dict.fromkeys(self.found[:MOST_PROBLEMS]), key=_line_number)
        return [*listed, f"Reading stopped after {MOST_PROBLEMS} problems."] if self.full else listed


def _line_number(message: str) -> int:
    number = message.partition(": ")[0].rpartition(":")[2]
    return int(number) if number.isdecimal() and len(number) < 10 else 0
