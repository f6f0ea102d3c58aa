"""Compare an engine's answer with what is expected. What it leaves out or declines is skipped."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ...board.expectations import KINDS, differences
from ...board.question_reader import without_expectation
from ...errors import InputError, LimitError, UnsupportedError
from .engines import Line

_DECLINING = (UnsupportedError.kind, LimitError.kind)


class Verdict(NamedTuple):
    """On one question."""

    answer: Mapping[str, Any]
    failed: dict[str, tuple[Any, Any]]  # for each key: what was expected, and what the engine gave
    skipped: list[str]


def verdicts(questions: Sequence[Mapping[str, Any]], line: Line | None, is_own: bool = False) -> list[Verdict]:
    """One for each question. Answers go by position, unless some are left out and the rest repeat their question."""
    answers = [each or {} for each in (line or {}).get("answers") or ()]
    if is_own:  # this solver declines nothing that it is expected to answer
        pairs = zip(questions, answers, strict=True)
        return [Verdict(answer, differences(question.get("expect") or {}, answer), []) for question, answer in pairs]
    if len(answers) != len(questions) and all("question" in each for each in answers):
        asked = map(without_expectation, questions)
        answers = [next((each for each in answers if each["question"] == question), {}) for question in asked]
    answers += [{}] * (len(questions) - len(answers))
    whole = {"error": line["error"]} if line and line.get("error") else {}
    pairs = zip(questions, answers, strict=False)
    return [_verdict(question.get("expect") or {}, answer or whole) for question, answer in pairs]


def _verdict(expect: Mapping[str, Any], answer: Mapping[str, Any]) -> Verdict:
    error = answer.get("error")
    kind = error.get("kind") if isinstance(error, Mapping) else error
    if error or "error" in expect:
        if kind == expect.get("error"):
            return Verdict(answer, {}, [])
        declined = kind != InputError.kind if error else not answer.keys() - {"question"}
        if declined or expect.get("error") in _DECLINING or not expect:
            return Verdict(answer, {}, list(expect))
        return Verdict(answer, {"error": (expect.get("error"), kind)}, [])
    failed = {}
    for key, expected in expect.items():
        if answer.get(key) is not None and _differs(key, expected, answer[key]):
            failed[key] = expected, answer[key]
    return Verdict(answer, failed, [key for key in expect if answer.get(key) is None])


def _differs(key: str, expected: Any, given: Any) -> bool:
    """An engine may spell a value in any way that `expect` allows."""
    try:
        return bool(differences({key: KINDS[key].read(expected)}, {key: KINDS[key].read(given)}))
    except InputError:
        return True
