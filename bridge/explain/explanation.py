"""Add to an answer the steps that lead to it."""

import threading
from dataclasses import replace
from importlib import import_module
from typing import NamedTuple

from ..board.questions import Question
from ..board.state import GameState
from ..engine.answers import Answer, CouldProduce
from ..engine.dispatch import Cases, solver_for
from ..engine.settings import Settings
from .derivation import derivations
from .phrases import step
from .readings import reading_steps

# A question about every permanent comes to identical copies one after another, so each thread keeps its last answer.
_kept = threading.local()


class _Told(NamedTuple):
    state: GameState
    settings: Settings
    subject: int
    essence: object
    answer: Answer


def explained(
    state: GameState, question: Question, answer: Answer, settings: Settings, cases: Cases | None = None
) -> Answer:
    """The answer with its explanation. `cases` are those of the answer, if they are at hand."""
    if not isinstance(answer, CouldProduce) or question.subject is None or settings.rules:
        return _explained(state, question, answer, settings, cases)
    asked = _Told(state, settings, question.subject, (answer.types, answer.readings), answer)
    last: _Told | None = getattr(_kept, "last", None)
    if last is None or not _is_about_a_copy(asked, last):
        last = _kept.last = asked._replace(answer=_explained(state, question, answer, settings, cases))
    return replace(last.answer, question=answer.question)


def _is_about_a_copy(asked: _Told, last: _Told) -> bool:
    """Whether two permanents of one board are alike, answer alike, and have nothing that points at either."""
    objects = asked.state.objects
    if asked.state is not last.state or (asked.settings, asked.essence) != (last.settings, last.essence):
        return False
    pointed_at = (each for item in objects for each in (item.attached_to, item.linked_to, item.target, item.source))
    return objects[asked.subject] == objects[last.subject] and {asked.subject, last.subject}.isdisjoint(pointed_at)


def _explained(state: GameState, question: Question, answer: Answer, settings: Settings, cases: Cases | None) -> Answer:
    """Each kind of question has a module of its name, with the `TOPICS` that it adds and a function `explain`."""
    module = import_module(f"{__package__}.{question.kind}")
    found = derivations(*solver_for(question.kind).prepare(state, question), module.TOPICS, settings, cases)
    try:
        told: Answer = module.explain(answer, found)
    except (LookupError, StopIteration, RuntimeError, TypeError, ValueError):
        # A user's rules can add to any predicate, and so leave a derivation with gaps or with terms of their own.
        if not settings.rules:
            raise
        told = replace(answer, explanation=[step("This rests on rules of your own, which no explanation can follow.")])
    return replace(told, explanation=[*(told.explanation or ()), *reading_steps(answer.readings)])
