"""Read a condition, `KEY OP VALUE`, and put it to an answer."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from .. import notation
from ..board import keys, values
from ..board.card_names import CardNames
from ..board.expectations import KINDS, differences
from ..board.problems import advice, shown
from ..cards.catalogue.store import fold
from ..errors import InputError

_LONGEST = 2_000
_FORM = re.compile(r"([^=!<>]+?)\s*(!=|==?|<=|>=|<|>|(?<=\s)(?:has|lacks)\b)\s*(.*)", re.IGNORECASE | re.DOTALL)
_ORDERS: Mapping[str, Callable[[float, float], bool]] = {
    "<": lambda found, bound: found < bound,
    "<=": lambda found, bound: found <= bound,
    ">": lambda found, bound: found > bound,
    ">=": lambda found, bound: found >= bound,
}
_LISTS = ("types", "outcomes", "total_costs", "triggered")
_MAPS = ("life", "counters", "readings", "undetermined")
_NUMBERS = ("count", "x", "permanent_x", "mana_value", "max_x")
_NOT_COMPARED = ("error", "assumes", "possible_counters", "sequences", "payment", "reason")
_SIZE = "size"


class Condition(NamedTuple):
    """A test of one key of an answer. `part` is `size`, or one entry of a map."""

    key: str
    part: str | None
    operator: str
    value: Any

    def holds(self, answer: Mapping[str, Any]) -> bool:
        """A key that the answer leaves out, or cannot determine, meets no condition."""
        found = answer.get(self.key, {} if self.key in ("readings", "undetermined") else None)
        if found is None:
            return False
        if self.part == _SIZE:
            found = len(found)
        elif self.part is not None:
            found = {_entry(name): value for name, value in found.items()}.get(self.part, 0)
        if self.operator in _ORDERS:
            return _ORDERS[self.operator](float("inf") if isinstance(found, str) else found, self.value)
        if self.operator in ("has", "lacks"):
            present = {_member(self.key, item) for item in found}
            return all((_member(self.key, item) in present) == (self.operator == "has") for item in self.value)
        same = found == self.value if self.part else not differences({self.key: self.value}, {self.key: found})
        return same == (self.operator == "=")


def parse_conditions(written: str | Iterable[str], kind: str) -> list[Condition]:
    return [parse_condition(text, kind) for text in ([written] if isinstance(written, str) else written)]


def parse_condition(text: str, kind: str) -> Condition:
    """A condition on the answers to one kind of question, such as `types has G` or `count>=2`."""
    match = _FORM.fullmatch(" ".join(text.split())) if len(text) <= _LONGEST else None
    try:
        if match is None:
            raise InputError("write KEY OP VALUE, as in `types has G`, with =, !=, has, lacks, <, <=, > or >=.")
        name, dot, part = match[1].partition(".")
        known = [key for key in keys.ANSWERS[kind] if key not in _NOT_COMPARED]
        if (key := values.word(name)) not in known:
            raise InputError(f"the answer to {kind} has no key {shown(name)} to test. {advice(key, known)}")
        return _condition(key, _entry(part) if dot else None, match[2].lower().replace("==", "="), match[3])
    except InputError as error:
        raise InputError(f"--where {shown(text)}: {error}") from None


def _condition(key: str, part: str | None, operator: str, written: str) -> Condition:
    is_tally = key in ("life", "counters")
    if part is not None and not ((is_tally and part) or (part == _SIZE and key in (*_LISTS, *_MAPS))):
        raise InputError("after a dot comes `size`, for a list, or an entry of life or counters, as in life.you.")
    if operator in ("has", "lacks"):
        if part is not None or key not in (*_LISTS, *_MAPS):
            raise InputError(f"{operator} needs a list. Compare this with = or !=.")
        items = _items(written)
        if not (listed := KINDS[key].read(items) if key in _LISTS else items):
            raise InputError(f"say what it {operator}. An empty list is `{key}=[]`.")
        return Condition(key, part, operator, listed)
    if part is not None or (operator in _ORDERS and key in _NUMBERS):
        return Condition(key, part, operator, values.integer(written))
    if operator in _ORDERS:
        raise InputError(f"{operator} needs a number" + (f", such as {key}.size." if key in _LISTS else "."))
    if key in _MAPS:
        raise InputError(f"test {key} with has or lacks" + (f", or one entry: {key}.NAME=1." if is_tally else "."))
    return Condition(key, part, operator, KINDS[key].read(_items(written) if key in _LISTS else written))


def _items(written: str) -> Any:
    """The items of `a, b` or `[a, b]`. A card's name keeps its commas."""
    inner = written.removeprefix("[").removesuffix("]").strip()
    parts = inner.split(",") if inner else []
    items = []
    while parts:
        size = 2 if len(parts) > 1 and CardNames().exactly(",".join(parts[:2]).strip(" \"'")) else 1
        items.append(",".join(parts[:size]).strip(" \"'"))
        del parts[:size]
    return items


def _entry(name: str) -> str:
    return name.strip().casefold().replace("_", " ")


def _member(key: str, item: str) -> object:
    return tuple(sorted(notation.symbols(item))) if key == "total_costs" else _entry(fold(item))
