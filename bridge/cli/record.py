"""`ask --record`: print boards with each question's `expect` filled in from its answer."""

from collections.abc import Iterable, Mapping
from typing import Any

from ..asking import Report, reports, result_json
from ..board import expectations
from ..board.card_names import CardNames
from ..board.files import WrittenBoard
from ..board.formats.yaml_writer import plain_data, yaml_of
from ..board.problems import joined
from ..board.state import GameState
from ..board.writer import board_mapping
from ..engine.settings import Settings
from ..errors import ManalogicError
from .output import exit_status, print_error, print_json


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
                print("---", yaml_of([_recorded(report)]), sep="\n", end="")
    return exit_status(statuses)


def _recorded(report: Report) -> Any:
    """The board as it was written. One without questions is written anew, with the ids that they need."""
    board, state = report.board, report.board.state
    if not isinstance(state, GameState):
        return plain_data(board.written, CardNames())
    written = {key: value for key, value in board.written.items() if key.casefold() != "questions"}
    questions = [question.written for question in board.questions]
    if not board.has_questions:
        written = board_mapping(state, [("could_produce", index) for index in state.permanents()])
        questions = written.get("questions", [])
    recorded = [
        {**question, "expect": expectations.recorded(result_json(*pair))}
        for question, pair in zip(questions, report.pairs(), strict=True)
    ]
    distinct = {repr(question): question for question in recorded}.values()
    return plain_data(
        {**written, "questions": recorded if board.has_questions else list(distinct)}, CardNames(state.own_cards)
    )
