"""What the questions return."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple


class Step(NamedTuple):
    """One step of an explanation, and the numbers of the rules that it cites."""

    text: str
    rules: tuple[str, ...]


class Ordering(NamedTuple):
    """One complete sequence of replacement effects, and the mana that it can end in."""

    effects: list[str]
    outcomes: list[str]


class Link(NamedTuple):
    """One event in the chain by which a permanent could produce a type. The next link reads this one's permanent."""

    permanent: str
    adds: list[str]  # the types that its ability would add
    effects: list[str]  # a complete order of replacement effects
    types: list[str]  # those that the order can end in


@dataclass(frozen=True, kw_only=True)
class Answer:
    """The keys that every answer has. A key that is None is left out of the JSON, unless it is `undetermined`."""

    question: Mapping[str, Any]
    readings: Mapping[str, str] = field(default_factory=dict)  # the contested readings that it rests on
    assumes: list[str] | None = None  # each default that it rests on, and that the board did not state
    undetermined: Mapping[str, str] | None = None  # key: reason
    explanation: list[Step] | None = None

    def to_json(self) -> dict[str, Any]:
        """The answer as plain data. Sequences under `limit: all` stay an iterator, so that they can be streamed."""
        kept = self.undetermined or ()
        return {key: _plain(value) for key, value in vars(self).items() if value is not None or key in kept}

    def _repr_html_(self) -> str:
        from .answer_html import answer_html

        return answer_html(self.to_json())


@dataclass(frozen=True, kw_only=True)
class CouldProduce(Answer):
    types: list[str]
    because: Mapping[str, list[Step]] | None = None
    why_not: Mapping[str, list[Step]] | None = None
    witnesses: Mapping[str, list[Link]] | None = None


@dataclass(frozen=True, kw_only=True)
class Orderings(Answer):
    outcomes: list[str]
    count: int
    order_changes_mana: bool
    order_changes_types: bool
    sequences: Iterable[Ordering]  # a list; under `limit: all`, each pass over it streams them from the solver


@dataclass(frozen=True, kw_only=True)
class Tap(Answer):
    legal: bool | None
    outcomes: list[str] | None
    tapped_for_mana: bool | None
    triggered: list[str] | None


@dataclass(frozen=True, kw_only=True)
class Cast(Answer):
    total_costs: list[str]
    mana_value: int
    payable: bool | None
    payment: list[Mapping[str, Any]] | None = None  # steps; each has `text` beside its data
    reason: str | None = None  # why it cannot be paid, or that every way to pay loses the game
    max_x: int | str | None = None
    payable_prepared: bool | None = None
    preparation: list[Mapping[str, Any]] | None = None  # the steps, where it is payable only after preparation
    max_x_prepared: int | str | None = None
    left_unused: list[str] | None = None  # cards that might have helped, in a way that preparation does not follow


@dataclass(frozen=True, kw_only=True)
class Pay(Answer):
    total_costs: list[list[str]]  # for each purchase
    payable: bool
    payment: list[Mapping[str, Any]] | None = None  # these five are as for a spell
    reason: str | None = None
    payable_prepared: bool | None = None
    preparation: list[Mapping[str, Any]] | None = None
    left_unused: list[str] | None = None


@dataclass(frozen=True, kw_only=True)
class Available(Answer):
    most: int | str
    most_of: Mapping[str, int | str]
    unbounded: list[str]
    options: list[str] | None
    more_options: bool | None
    steps: list[Mapping[str, Any]]
    left_unused: list[str]


@dataclass(frozen=True, kw_only=True)
class Enters(Answer):
    x: int
    permanent_x: int
    mana_value: int
    counters: Mapping[str, int] | None
    possible_counters: list[Mapping[str, int]] | None = None  # each result, where choices or orders give several


@dataclass(frozen=True, kw_only=True)
class Activate(Answer):
    legal: bool | None
    total_costs: list[str]
    life: Mapping[str, int] | None
    payment: list[Mapping[str, Any]] | None = None  # as for a spell
    reason: str | None = None  # why it is not legal


def essence(answer: Answer) -> dict[str, Any]:
    """The keys that two right answers to one question have in common."""
    return {key: value for key, value in vars(answer).items() if key not in INCIDENTAL}


# Keys that give one witness among several, or say what an answer rests on.
INCIDENTAL = (
    *("question", "readings", "assumes", "sequences", "payment", "reason", "preparation", "steps", "left_unused"),
    *("explanation", "because", "why_not", "witnesses"),
)
_SCALAR, _RECORD, _LISTED = (str, int, float, type(None)), (Step, Ordering, Link), (list, tuple)


def _plain(value: Any) -> Any:
    if isinstance(value, _SCALAR):
        return value
    if isinstance(value, _RECORD):
        value = value._asdict()
    elif isinstance(value, _LISTED):
        return list(map(_plain, value))
    return {key: _plain(item) for key, item in value.items()} if isinstance(value, Mapping) else map(_plain, value)
