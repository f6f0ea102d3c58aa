"""Read what the engine gives for a board, and tell which cards an error is about."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ..errors import InputError, LimitError, UnsupportedError
from .conditions import Condition

ERRORS = {error.kind: error for error in (InputError, UnsupportedError, LimitError)}
_MOST_REMEMBERED = 50_000


class Outcome(NamedTuple):
    """One board's answer, shared by every board that is like it."""

    chosen: dict[str, dict[str, Any]]  # what was filled in while solving, by the variable or object that it is for
    answer: dict[str, Any]
    text: str  # the answer as JSON
    error: str | None  # its kind
    passes: bool  # whether it meets every condition, which an error never does


class Outcomes(dict[str, list[Outcome]]):
    """The outcomes that each result of the engine stands for, read once."""

    def __init__(self, conditions: Sequence[Condition]) -> None:
        self.conditions = conditions

    def __missing__(self, result: str) -> list[Outcome]:
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        found = self[result] = [self.outcome(chosen, answer) for chosen, answer in json.loads(result)]
        return found

    def outcome(self, chosen: dict[str, dict[str, Any]], answer: dict[str, Any]) -> Outcome:
        error = answer["error"]["kind"] if "error" in answer else None
        passes = not error and all(condition.holds(answer) for condition in self.conditions)
        return Outcome(chosen, answer, json.dumps(answer), error, passes)


def blamed(message: str, names: Iterable[str]) -> list[str]:
    """Those of the names that an error's message gives as a cause."""
    return [
        name for name in names if name in message and re.search(rf"(/|of ){re.escape(name)}([,.]| \(| looks)", message)
    ]
