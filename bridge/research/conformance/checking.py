"""`check` against another engine: its answers to boards that say what to expect."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ... import asking
from ...board import files
from ...board.card_names import CardNames
from ...board.files import WrittenBoard
from ...board.folders import files_under
from ...board.formats.yaml_writer import plain_data
from ...board.question_reader import without_expectation
from ...board.state import GameState
from ...engine.settings import Settings
from ...errors import InputError, ManalogicError
from ..arguments import FilePath, listed, settings_of
from .engines import Engine, Line, answers_of, command_engine, matched, read_lines
from .shrinking import Failure, shrunk
from .verdicts import Verdict, verdicts


def check(
    paths: FilePath | Iterable[FilePath],
    *,
    engine: str | Engine | None = None,
    answers: FilePath | None = None,
    explain: bool = False,
    readings: Mapping[str, str] | None = None,
    rules: Iterable[FilePath] = (),
    timeout: float | None = None,
) -> dict[str, Any]:
    """Compare answers with each question's `expect`, and give the lines of `check --json` as `boards` and `summary`.

    `engine` is a command, or a function from a list of boards to lines like those of `ask --json`. `answers` is a file
    of such lines. With neither, the answers are this solver's, and none is skipped.
    """
    if engine is not None and answers is not None:
        raise InputError("give --engine to run an engine or --answers for stored answers, not both.")
    settings = settings_of(readings, rules, timeout)
    boards = [board for path in listed(paths) for file in files_under(path) for board in files.read_file(file)]
    engine = command_engine(engine, timeout) if isinstance(engine, str) else engine
    lines: list[Line | None]
    if engine is not None:
        lines = answers_of(engine, [_as_sent(board, settings) for board in boards])
    elif answers is not None:
        label = files.label_of(answers)
        lines = matched([board.name for board in boards], read_lines(files.read_text(answers), label), label)
    else:
        lines = [report.to_json() for report in asking.reports(boards, settings)]
    is_own = engine is None and answers is None
    judged = [verdicts(_questions(board), line, is_own) for board, line in zip(boards, lines, strict=True)]
    found = [_line(board, each) for board, each in zip(boards, judged, strict=True)]
    failures = dict(_failures(boards, judged))
    smallest = shrunk(list(failures.values()), engine, settings) if engine else list(failures.values())
    for position, failure in zip(failures, smallest, strict=True):
        found[position] |= {"shrunk": failure.board(), "shrunk_answer": failure.answer} if engine else {}
        if explain:
            [report] = asking.reports([files.read_board(failure.board())], settings, explain)
            found[position]["explanation"] = report.to_json()["answers"][0].get("explanation")
    return {"boards": found, "summary": _summary(found)}


def _questions(board: WrittenBoard) -> list[dict[str, Any]]:
    names = CardNames(board.state.own_cards if isinstance(board.state, GameState) else ())
    return [{**plain_data(each.written, names), "expect": each.expect} for each in board.questions]


def _as_sent(board: WrittenBoard, settings: Settings) -> dict[str, Any]:
    """A board that cannot be read is an error here, unless that is what it expects."""
    state = board.state
    if isinstance(state, ManalogicError) and not all("error" in (each.expect or ()) for each in board.questions):
        raise state
    sent = plain_data(board.written, CardNames(state.own_cards if isinstance(state, GameState) else ()))
    sent = {key: value for key, value in sent.items() if str(key).casefold() not in ("name", "questions")}
    if settings.readings and isinstance(state, GameState):
        sent["readings"] = dict(settings.on(state).readings)
    return {"name": board.name, **sent, "questions": list(map(without_expectation, _questions(board)))}


def _line(board: WrittenBoard, judged: list[Verdict]) -> dict[str, Any]:
    answers = []
    for question, verdict in zip(_questions(board), judged, strict=True):
        expect = question.pop("expect")
        compared = {"failed": list(verdict.failed), "skipped": verdict.skipped}
        answers.append({**verdict.answer, "question": question, **({"expect": expect} if expect else {}), **compared})
    passed = not any(verdict.failed for verdict in judged)
    return {"name": board.name, "answers": answers, "where": board.where, "passed": passed}


def _failures(boards: list[WrittenBoard], judged: list[list[Verdict]]) -> Iterator[tuple[int, Failure]]:
    """The first of each board, by the board's position."""
    for position, (board, each) in enumerate(zip(boards, judged, strict=True)):
        for question, verdict in zip(_questions(board), each, strict=True):
            if verdict.failed and isinstance(board.state, GameState):
                expect = {key: value for key, value in question["expect"].items() if key in verdict.failed}
                asked = question | {"expect": expect or question["expect"]}
                yield position, Failure(board.state, asked, verdict.answer)
                break


def _summary(lines: list[dict[str, Any]]) -> dict[str, int]:
    """A question is skipped if all of its keys are."""
    counts = Counter(boards=len(lines), passed=0, failed=0, skipped=0, without_expect=0, skipped_keys=0)
    for answer in (answer for line in lines for answer in line["answers"]):
        compared = len(answer.get("expect", ())) > len(answer["skipped"])
        outcome = "failed" if answer["failed"] else "passed" if compared else "skipped"
        counts[outcome if "expect" in answer else "without_expect"] += 1
        counts["skipped_keys"] += len(answer["skipped"])
    return dict(counts)
