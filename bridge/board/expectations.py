"""Read a question's `expect`, and compare an answer with it."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from .. import notation
from ..cards.catalogue.store import fold
from ..errors import InputError
from . import keys, values
from .card_names import CardNames
from .problems import Problems, shown
from .values import FLAG, Kind

_ERRORS = values.one_of(("input", "unsupported", "limit"))
_INTEGER = Kind(values.integer, {"type": "integer"})
_COUNTERS = values.tally(Kind(values.counter_kind, {"type": "string"}), _INTEGER)
# Keys that give one witness among several, or words, and so may change while the answer stays right.
_NOT_RECORDED = (
    "sequences",
    "payment",
    "preparation",
    "steps",
    "left_unused",
    "reason",
    "readings",
    "assumes",
    "undetermined",
    "error",
)
_STRINGS = {"type": "array", "items": {"type": "string"}}


def _outcomes(value: Any) -> list[str]:
    return sorted({notation.format_mana(values.mana(item)) for item in values.items(value)})


def _cost(value: Any) -> str:
    """Generic mana first, and as one symbol."""
    symbols = notation.symbols(values.cost(value))
    generic = sum(int(symbol) for symbol in symbols if symbol.isdecimal())
    others = "".join(f"{{{symbol}}}" for symbol in symbols if not symbol.isdecimal())
    return f"{{{generic}}}{others}" if generic or not others else others


def _names(value: Any) -> list[str]:
    return [values.text(name) for name, _ in CardNames().entries(values.items(value), "")]


def _sequences(value: Any) -> list[dict[str, Any]]:
    listed = [values.mapping(item) for item in values.items(value)]
    if any(set(item) != {"effects", "outcomes"} for item in listed):
        raise InputError("each sequence has `effects` and `outcomes`.")
    return [{"effects": _names(item["effects"]), "outcomes": _outcomes(item["outcomes"])} for item in listed]


def _error(value: Any) -> str:
    return str(_ERRORS.read(value.get("kind") if isinstance(value, Mapping) else value))


def _max_x(value: Any) -> int | str:
    if isinstance(value, str) and not value.strip().isdecimal():
        if values.word(value) != "unbounded":
            raise InputError(f"expected a number or unbounded, not {shown(value)}.")
        return "unbounded"
    return values.integer(value)


def _type(value: Any) -> str:
    if len(found := values.mana_types(value)) != 1:
        raise InputError(f"expected one type of mana, not {shown(value)}.")
    return found[0]


def _costs(value: Any) -> list[Any]:
    """The total costs of a purchase, or a list of those for each of several."""
    listed = values.items(value)
    nested = any(isinstance(item, list | tuple) for item in listed)
    return list(map(_costs, listed)) if nested else sorted(set(map(_cost, listed)))


def _costs_essence(costs: list[Any]) -> Any:
    if any(isinstance(each, list) for each in costs):
        return _costs_essence(costs[0]) if len(costs) == 1 else list(map(_costs_essence, costs))
    return {tuple(sorted(notation.symbols(cost))) for cost in costs}


_MOST = Kind(_max_x, {"anyOf": [_INTEGER.schema, {"const": "unbounded"}]})
KINDS: Mapping[str, Kind] = {
    **dict.fromkeys(
        ("types", "unbounded"), Kind(values.mana_types, {"type": "array", "items": {"enum": list(notation.TYPES)}})
    ),
    "outcomes": Kind(_outcomes, _STRINGS),
    "total_costs": Kind(_costs, {"type": "array", "items": {"anyOf": [{"type": "string"}, _STRINGS]}}),
    "triggered": Kind(_names, _STRINGS),
    "sequences": Kind(_sequences, {"type": "array", "items": {"type": "object"}}),
    "life": values.tally(values.TEXT, _INTEGER),
    "counters": _COUNTERS,
    "possible_counters": values.list_of(_COUNTERS),
    **dict.fromkeys(("max_x", "max_x_prepared", "most"), _MOST),
    "most_of": values.tally(Kind(_type, {"enum": list(notation.TYPES)}), _MOST),
    "options": Kind(_outcomes, _STRINGS),
    "left_unused": Kind(_names, _STRINGS),
    "error": Kind(_error, _ERRORS.schema),
    **dict.fromkeys(("count", "x", "permanent_x", "mana_value"), _INTEGER),
    **dict.fromkeys(("legal", "payable", "tapped_for_mana", "order_changes_mana", "order_changes_types"), FLAG),
    **dict.fromkeys(("payable_prepared", "more_options"), FLAG),
    **dict.fromkeys(
        ("readings", "assumes", "undetermined", "payment", "reason", "preparation", "steps"), values.unread({})
    ),
}
TABLES = {kind: {key: (KINDS[key], "") for key in answer} for kind, answer in keys.ANSWERS.items()}


def _folded(names: list[str]) -> list[str]:
    return [fold(name) for name in names]


def _counters(counters: Mapping[str, int]) -> frozenset[tuple[str, int]]:
    return frozenset((kind.replace("_", " "), amount) for kind, amount in counters.items() if amount)


# What is left of a value once order and spelling that do not matter are taken out.
_ESSENCE: Mapping[str, Callable[[Any], Any]] = {
    "outcomes": set,
    "total_costs": _costs_essence,
    "options": set,
    "left_unused": lambda names: sorted(_folded(names)),
    "most_of": lambda most: {letter: amount for letter, amount in most.items() if amount},
    "triggered": lambda names: sorted(_folded(names)),
    "sequences": lambda listed: sorted((_folded(item["effects"]), sorted(item["outcomes"])) for item in listed),
    "life": lambda totals: {name.casefold(): total for name, total in totals.items()},
    "counters": _counters,
    "possible_counters": lambda listed: set(map(_counters, listed)),
}


def read_expectation(given: Any, kind: str, where: str, problems: Problems) -> dict[str, Any]:
    """The expected keys, spelt as an answer spells them."""
    for key, value in given.items() if isinstance(given, Mapping) else ():
        if value is None:
            problems.add(where, f"expect: {shown(key)} has no value. An empty list is written [].")
    return keys.read_keys(given, TABLES[kind], f"the answer to {kind}", where, problems)


def recorded(answer: Mapping[str, Any], keys_so_far: Collection[str] = ()) -> dict[str, Any]:
    """The `expect` that an answer's JSON meets. It has the keys that were expected so far, where that can be."""
    if "error" in answer:
        return {"error": answer["error"]["kind"]}
    known = {key: value for key, value in answer.items() if key in KINDS and value is not None}
    kept = {key: known[key] for key in keys_so_far if key in known}
    whole = {key: value for key, value in known.items() if key not in _NOT_RECORDED}
    return kept if keys_so_far and len(kept) == len(keys_so_far) else whole


def differences(expect: Mapping[str, Any], answer: Mapping[str, Any]) -> dict[str, tuple[Any, Any]]:
    """For each key on which an answer's JSON differs from `expect`: what was expected, and what was found."""
    if "error" in answer or "error" in expect:
        pair = expect.get("error"), answer.get("error", {}).get("kind")
        return {} if pair[0] == pair[1] else {"error": pair}
    found = {}
    for key, expected in expect.items():
        actual = answer.get(key)
        if key == "sequences" and actual is not None:
            actual = list(actual)
        essence = _ESSENCE.get(key, lambda value: value)
        if actual is None or essence(actual) != essence(expected):
            found[key] = expected, actual
    return found
