"""Add to an answer the steps that lead to it."""

import threading
from dataclasses import replace
from importlib import import_module

from ..board.questions import Question
from ..board.state import GameState
from ..solve.answers import Answer, CouldProduce
from ..solve.dispatch import solver_for
from ..solve.settings import Settings
from .derivation import derivations
from .readings import reading_steps

# A question about every permanent comes to identical copies one after another, so each thread keeps its last answer.
_last = threading.local()


def explained(state: GameState, question: Question, answer: Answer, settings: Settings) -> Answer:
    """The answer with its explanation."""
    if not isinstance(answer, CouldProduce) or question.subject is None:
        return _explained(state, question, answer, settings)
    board, under, subject, told = getattr(_last, "asked", (None,) * 4)
    if not (board is state and under is settings and _are_copies(state, subject, question.subject, told, answer)):
        subject, told = question.subject, _explained(state, question, answer, settings)
        _last.asked = state, settings, subject, told
    found: Answer = replace(told, question=answer.question)
    return found


def _are_copies(state: GameState, one: int, other: int, told: CouldProduce, answer: CouldProduce) -> bool:
    """Whether two permanents are alike, answer alike, and have nothing that points at either."""
    pointed_at = (
        each for item in state.objects for each in (item.attached_to, item.linked_to, item.target, item.source)
    )
    alike = state.objects[one] == state.objects[other] and (told.types, told.readings) == (
        answer.types,
        answer.readings,
    )
    return alike and {one, other}.isdisjoint(pointed_at)


def _explained(state: GameState, question: Question, answer: Answer, settings: Settings) -> Answer:
    """Each kind of question has a module of its name, with the `TOPICS` that it adds and a function `explain`."""
    module = import_module(f"{__package__}.{question.kind}")
    found = derivations(*solver_for(question.kind).prepare(state, question), module.TOPICS, settings)
    told: Answer = module.explain(answer, found)
    return replace(told, explanation=[*(told.explanation or ()), *reading_steps(answer.readings)])
