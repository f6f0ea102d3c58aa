"""Read a condition, `KEY OP VALUE`, and put it to an answer."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from math import inf
from operator import ge, gt, le, lt
from types import MappingProxyType
from typing import Any, NamedTuple

from .. import notation
from ..board import keys, values
from ..board.card_names import CardNames
from ..board.expectations import KINDS, differences
from ..board.problems import advice, shown
from ..board.readings import READINGS
from ..board.references import player_named
from ..board.state import GameState
from ..cards.catalogue.store import fold
from ..errors import InputError

_LONGEST = 2_000
_FORM = re.compile(r"([^=!<>]+?)\s*(!=|==?|<=|>=|<|>|(?<=\s)(?:has|lacks)\b)\s*(.*)", re.IGNORECASE | re.DOTALL)
_BEFORE = re.compile(r"before\s*\.", re.IGNORECASE)
_ORDERS = {"<": lt, "<=": le, ">": gt, ">=": ge}
_NAMING = ("readings", "undetermined")  # maps that an answer leaves out when they are empty
_NOT_COMPARED = ("error", "assumes", "possible_counters", "sequences", "payment", "reason", "steps", "preparation")
_SIZE, _UNBOUNDED = "size", "unbounded"
LIST, TALLY, NAMES, NUMBER, OTHER = "a list", "numbers by name", "a list of names", "a number", "true or false"

AnswerData = Mapping[str, Any]


def shape_of(key: str) -> str:
    """What sort of value a key of an answer holds."""
    schema = KINDS[key].schema
    sort = schema.get("anyOf", [schema])[0].get("type")
    return NAMES if key in _NAMING else {"array": LIST, "object": TALLY, "integer": NUMBER}.get(sort, OTHER)


class Operand(NamedTuple):
    """One key of an answer, or of the answer on the starting board. `part` is `size`, or one entry of a map."""

    key: str
    part: str | None = None
    is_before: bool = False

    @property
    def shape(self) -> str:
        return NUMBER if self.part else shape_of(self.key)

    def value(self, answer: AnswerData, before: AnswerData) -> Any:
        found = (before if self.is_before else answer).get(self.key, {} if self.key in _NAMING else None)
        if found is None or self.part is None:
            return found
        if self.part == _SIZE:
            return len(found)
        return {_entry(name): value for name, value in found.items()}.get(self.part, 0)


class Condition(NamedTuple):
    """A test of an answer. `right` is a value or an Operand, and `before` the answer on the starting board."""

    left: Operand
    operator: str
    right: Any
    before: AnswerData = MappingProxyType({})

    @property
    def operands(self) -> list[Operand]:
        return [side for side in (self.left, self.right) if isinstance(side, Operand)]

    def holds(self, answer: AnswerData) -> bool:
        """A key that the answer leaves out, or cannot determine, meets no condition."""
        key, found = self.left.key, self.left.value(answer, self.before)
        other = self.right.value(answer, self.before) if isinstance(self.right, Operand) else self.right
        if found is None or other is None:
            return False
        if self.operator in _ORDERS:
            sides = (inf if each == _UNBOUNDED else each for each in (found, other))
            return bool(_ORDERS[self.operator](*sides))
        if self.operator in ("has", "lacks"):
            present = {_member(key, item) for item in _flat(found)}
            return all((_member(key, item) in present) == (self.operator == "has") for item in _flat(other))
        same = found == other if self.left.part else not differences({key: other}, {key: found})
        return same == (self.operator == "=")


def looks_back(conditions: Iterable[Condition]) -> bool:
    """Whether any of the conditions reads the answer on the starting board."""
    return any(operand.is_before for condition in conditions for operand in condition.operands)


def parse_conditions(
    written: Iterable[str], kind: str, option: str = "--where", state: GameState | None = None
) -> list[Condition]:
    return [parse_condition(text, kind, option, state) for text in written]


def parse_condition(text: str, kind: str, option: str = "--where", state: GameState | None = None) -> Condition:
    """A condition on the answers to one kind of question, such as `types has G` or `count>before.count`.

    The players and cards that it names are looked for on the starting board `state`.
    """
    match = _FORM.fullmatch(" ".join(text.split())) if len(text) <= _LONGEST else None
    name = partial(_name, kind, state)
    try:
        if match is None:
            raise InputError("write KEY OP VALUE, as in `types has G`, with =, !=, has, lacks, <, <=, > or >=.")
        left, operator, written = _operand(match[1], kind, name), match[2].lower().replace("==", "="), match[3]
        _check_operator(left, operator)
        names_a_key = values.word(written.partition(".")[0]) in _keys(kind) and values.word(written) != _UNBOUNDED
        if not (_BEFORE.match(written) or (left.is_before and names_a_key)):
            value = _constant(left, operator, written)
            return Condition(left, operator, [name(left.key, each) for each in value] if type(value) is list else value)
        right = _operand(written, kind, name)
        if right.shape != left.shape:
            raise InputError(f"one side is {left.shape}, and the other {right.shape}.")
        return Condition(left, operator, right)
    except InputError as error:
        raise InputError(f"{option} {shown(text)}: {error}") from None


def _name(kind: str, state: GameState | None, key: str, written: str) -> str:
    """An entry of a key as answers spell it. One that no answer can have would make `lacks` and `=0` always true."""
    match key:
        case "most_of":
            return str(*KINDS[key].read({written: 0}))
        case "readings" | "undetermined":
            return str(values.one_of(READINGS if key == "readings" else _keys(kind)).read(written))
        case "counters":
            return values.counter_kind(written)
        case "life" if state:
            return state.players[player_named(written, [player.name for player in state.players])].name
        case "triggered" | "left_unused" if state:
            return CardNames(state.own_cards).card(written).name
    return written


def _keys(kind: str) -> list[str]:
    return [key for key in keys.ANSWERS[kind] if key not in _NOT_COMPARED]


def _operand(written: str, kind: str, spelt: Callable[[str, str], str]) -> Operand:
    before = _BEFORE.match(written)
    name, dot, part = written[before.end() if before else 0 :].partition(".")
    if (key := values.word(name)) not in _keys(kind):
        raise InputError(f"the answer to {kind} has no key {shown(name)} to test. {advice(key, _keys(kind))}")
    shape, part = shape_of(key), part.strip()
    if dot and not ((shape == TALLY and part) or (_entry(part) == _SIZE and shape in (LIST, NAMES))):
        raise InputError("after a dot comes `size`, for a list, or one entry, as in life.you or most_of.G.")
    return Operand(key, _entry(part if _entry(part) in ("", _SIZE) else spelt(key, part)) or None, bool(before))


def _check_operator(left: Operand, operator: str) -> None:
    if operator in ("has", "lacks") and left.shape in (NUMBER, OTHER):
        raise InputError(f"{operator} needs a list. Compare this with = or !=.")
    if operator in _ORDERS and left.shape != NUMBER:
        raise InputError(f"{operator} needs a number" + (f", such as {left.key}.size." if left.shape == LIST else "."))


def _constant(left: Operand, operator: str, written: str) -> Any:
    key, shape = left.key, left.shape
    if shape == NUMBER:
        return _UNBOUNDED if values.word(written) == _UNBOUNDED else values.integer(written)
    if operator in ("has", "lacks"):
        items = _items(written)
        if not (listed := (KINDS[key].read(items) or items) if shape == LIST and items else items):
            raise InputError(f"say what it {operator}. An empty list is `{key}=[]`.")
        return listed
    if shape in (TALLY, NAMES):
        raise InputError(f"test {key} with has or lacks" + (f", or one entry: {key}.NAME=1." * (shape == TALLY) or "."))
    return KINDS[key].read(_items(written) if shape == LIST else written)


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


def _flat(listed: Iterable[Any]) -> list[str]:
    return [item for entry in listed for item in (entry if isinstance(entry, list | tuple) else [entry])]


def _entry(name: str) -> str:
    return name.strip().casefold().replace("_", " ")


def _member(key: str, item: str) -> object:
    return tuple(sorted(notation.symbols(item))) if key == "total_costs" else _entry(fold(item))
