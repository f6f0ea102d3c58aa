"""A sweep's rows as mappings, JSON Lines, CSV and flat records. Rows only join text that was made once."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import starmap
from operator import getitem
from typing import Any

from ..board import keys
from ..board.expectations import KINDS
from .conditions import LIST, NUMBER, shape_of
from .outcomes import Outcome

FORMAT = 1
Row = tuple[tuple[int, ...], Outcome]
_FORMULA = ("=", "+", "-", "@", "\t", "\r", "\n")
_NESTED = {"pay": {"total_costs"}, "orderings": {"sequences"}, "enters": {"possible_counters"}}


@cache
def reserved_names() -> frozenset[str]:
    """The columns that are not variables."""
    return frozenset(("chosen", "message", "format", "explanation")).union(*keys.ANSWERS.values())


class Layout:
    """The columns of one sweep, and what each of its pieces puts in them."""

    def __init__(
        self,
        kind: str,
        slots: Sequence[str],
        slot_pieces: Sequence[range],
        names: Sequence[str],
        details: Sequence[Mapping[str, Any]],
        explain: bool,
    ) -> None:
        self.slots, self.slot_pieces, self.names, self.details = slots, slot_pieces, names, details
        self.keys = [key for key in keys.ANSWERS[kind] if key != "error"] + ["explanation"] * explain
        # A list of strings stays a list, and a number that may be `unbounded` is text.
        self.lists = {key for key in self.keys if key in KINDS and shape_of(key) == LIST} - _NESTED.get(kind, set())
        self.bounds = {
            key for key in self.keys if key in KINDS and shape_of(key) == NUMBER and "anyOf" in KINDS[key].schema
        }
        self.columns = [*slots, "chosen", *self.keys, "error", "message", "format"]
        self._variables = self.by_slot(lambda slot, number: f'"{slot}": {json.dumps(names[number])}')
        self._chosen = self.by_slot(lambda slot, n: f'"{slot}": {json.dumps(details[n])}' if details[n] else "")
        self._cells = self.by_slot(lambda _, number: csv_line([names[number], ""])[:-1])
        self._csv_answer = lru_cache(20_000)(lambda text: csv_line(list(starmap(_cell, self._flat(text).items()))))
        self._flat_answer = lru_cache(20_000)(lambda text: json.dumps(self._flat(text))[1:])

    def by_slot(self, text: Callable[[str, int], str]) -> list[dict[int, str]]:
        pairs = zip(self.slots, self.slot_pieces, strict=True)
        return [{number: text(slot, number) for number in numbers} for slot, numbers in pairs]

    def mapping(self, row: Row) -> dict[str, Any]:
        """A row that shares nothing with another."""
        variables = dict(zip(self.slots, map(self.names.__getitem__, row[0]), strict=True))
        return {"vars": variables, "chosen": json.loads(self.chosen(*row)), "answer": json.loads(row[1].text)}

    def chosen(self, picks: tuple[int, ...], outcome: Outcome) -> str:
        """What was chosen for each variable, as JSON."""
        if not outcome.chosen:
            return f"{{{', '.join(filter(None, map(getitem, self._chosen, picks)))}}}"
        found = {
            slot: {**self.details[n], **outcome.chosen.get(slot, {})} for slot, n in zip(self.slots, picks, strict=True)
        }
        return json.dumps({label: each for label, each in (outcome.chosen | found).items() if each})

    def json_lines(self, rows: Iterable[Row]) -> str:
        variables, chosen, join = self._variables, self.chosen, ", ".join
        return "".join(
            [
                f'{{"vars": {{{join(map(getitem, variables, picks))}}}, '
                f'"chosen": {chosen(picks, outcome)}, "answer": {outcome.text}}}\n'
                for picks, outcome in rows
            ]
        )

    def csv_header(self) -> str:
        return csv_line(self.columns)

    def csv_lines(self, rows: Iterable[Row]) -> str:
        cells, chosen, answer = self._cells, self.chosen, self._csv_answer
        return "".join(
            [
                f"{''.join(map(getitem, cells, picks))}{_csv_chosen(chosen(picks, outcome))}{answer(outcome.text)}"
                for picks, outcome in rows
            ]
        )

    def flat_lines(self, rows: Iterable[Row]) -> str:
        """A JSON object for each row with a key for each column, which Parquet is made from."""
        variables, chosen, answer = self._variables, self.chosen, self._flat_answer
        return "".join(
            [
                f"{{{', '.join(map(getitem, variables, picks))}, "
                f'"chosen": {_json_string(chosen(picks, outcome))}, {answer(outcome.text)}\n'
                for picks, outcome in rows
            ]
        )

    def _flat(self, text: str) -> dict[str, Any]:
        """Lists of strings, numbers and flags stay as they are; what is nested becomes JSON."""
        answer = json.loads(text)
        error = answer.get("error", {})
        found = {key: answer.get(key) for key in self.keys}
        for key, value in found.items():
            if isinstance(value, dict | list) and key not in self.lists:
                found[key] = json.dumps(value)
            elif key in self.bounds and value is not None:
                found[key] = str(value)
        return {**found, "error": error.get("kind"), "message": error.get("message"), "format": FORMAT}


def _cell(key: str, value: Any) -> Any:
    if isinstance(value, list):
        return "".join(value) if key in ("types", "unbounded") else "; ".join(item or "no mana" for item in value)
    return str(value).lower() if isinstance(value, bool) else value


def csv_line(cells: Sequence[Any]) -> str:
    """A spreadsheet would run text that starts like a formula, so an apostrophe goes before it."""
    line = io.StringIO()
    safe = (f"'{cell}" if isinstance(cell, str) and cell.lstrip(" ").startswith(_FORMULA) else cell for cell in cells)
    csv.writer(line).writerow(safe)
    return f"{line.getvalue()[:-2]}\n"


@lru_cache(maxsize=4_096)
def _csv_chosen(chosen: str) -> str:
    return "," if chosen == "{}" else csv_line([chosen, ""])[:-1]


_json_string = lru_cache(maxsize=4_096)(json.dumps)
