"""Add to an answer the steps that lead to it."""

from dataclasses import replace
from importlib import import_module

from ..board.questions import Question
from ..board.state import GameState
from ..solve.answers import Answer
from ..solve.dispatch import solver_for
from ..solve.settings import Settings
from .derivation import derivations
from .readings import reading_steps


def explained(state: GameState, question: Question, answer: Answer, settings: Settings) -> Answer:
    """Each kind of question has a module of its name, with the `TOPICS` that it adds and a function `explain`."""
    module = import_module(f"{__package__}.{question.kind}")
    found = derivations(*solver_for(question.kind).prepare(state, question), module.TOPICS, settings)
    told: Answer = module.explain(answer, found)
    return replace(told, explanation=[*(told.explanation or ()), *reading_steps(answer.readings)])
