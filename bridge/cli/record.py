"""`ask --record`: print boards with each question's `expect` filled in from its answer."""

import re
import sys
from collections.abc import Iterable, Mapping
from typing import Any

import yaml

from ..asking import Report, Result, reports
from ..board import keys
from ..board.card_names import CardNames
from ..board.files import WrittenBoard
from ..board.problems import Items, joined
from ..board.state import GameState
from ..board.writer import board_mapping
from ..errors import ManalogicError
from ..solve.settings import Settings
from .ask import exit_status
from .output import print_error, print_json

# Keys that give one witness among several, or words, and so may change while the answer stays right.
_NOT_RECORDED = ("sequences", "payment", "reason", "readings", "undetermined", "error")


class _Dumper(yaml.CSafeDumper):
    """Quotes every string that a reader could take for something else, or split at a comma."""


def _represent_text(dumper: Any, text: str) -> Any:
    is_plain = re.fullmatch(r"[^\W\d][^,]*", text) and text.lower() not in ("true", "false", "null")
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style=None if is_plain else '"')


_Dumper.add_representer(str, _represent_text)


def record(boards: Iterable[WrittenBoard], settings: Settings, as_json: bool) -> int:
    """A refusal is recorded like an answer. Only a board that cannot be read is a failure."""
    statuses = set()
    for report in reports(boards, settings):
        if isinstance(report.board.state, ManalogicError):
            statuses.add(report.board.state.exit_status)
        if errors := report.errors():
            print_error(joined(errors))
        if isinstance(report.board.written, Mapping):
            if as_json:
                print_json(_recorded(report))
            else:
                options: dict[str, Any] = {"sort_keys": False, "allow_unicode": True, "default_flow_style": None}
                yaml.dump(_recorded(report), sys.stdout, _Dumper, explicit_start=True, width=120, **options)
    return exit_status(statuses)


def _recorded(report: Report) -> Any:
    """The board as it was written. One without questions is written anew, with the ids that they need."""
    board, state = report.board, report.board.state
    if not isinstance(state, GameState):
        return _plain(board.written, CardNames())
    written = {key: value for key, value in board.written.items() if key.casefold() != "questions"}
    questions = [question.written for question in board.questions]
    if not board.has_questions:
        written = board_mapping(state, [("could_produce", index) for index in state.permanents()])
        questions = written.get("questions", [])
    recorded = [
        {**question, "expect": _expectation(result)} for question, result in zip(questions, report.results, strict=True)
    ]
    distinct = {repr(question): question for question in recorded}.values()
    return _plain(
        {**written, "questions": recorded if board.has_questions else list(distinct)}, CardNames(state.own_cards)
    )


def _expectation(result: Result) -> dict[str, Any]:
    if isinstance(result, ManalogicError):
        return {"error": result.kind}
    known = {key for answer in keys.ANSWERS.values() for key in answer}.difference(_NOT_RECORDED)
    return {key: value for key, value in result.to_json().items() if key in known and value is not None}


def _plain(value: Any, names: CardNames) -> Any:
    if isinstance(value, Mapping):
        return {key: _plain(item, names) for key, item in value.items()}
    if isinstance(value, Items) and value.loose:
        value = [item for item, _ in names.entries(value, "")]
    return [_plain(item, names) for item in value] if isinstance(value, list | tuple) else value
