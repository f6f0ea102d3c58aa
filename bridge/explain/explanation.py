"""Add to answers the steps that lead to them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from importlib import import_module

from ..board.questions import Question
from ..board.state import GameState
from ..engine.answers import Answer, CouldProduce
from ..engine.dispatch import Cases, solver_for
from ..engine.settings import Settings
from ..errors import ManalogicError
from .derivation import derivations
from .phrases import step
from .readings import reading_steps

Result = Answer | ManalogicError


def explained(
    requests: Iterable[tuple[GameState, Question]],
    results: Iterable[Result],
    cases: Iterable[Cases | None],
    settings: Settings,
) -> Iterator[Result]:
    """Each answer with its explanation. `cases` are those of the answers, where they are at hand."""
    last: dict[object, Answer] = {}  # a question about every permanent comes to identical copies one after another
    for (state, question), result, made in zip(requests, results, cases, strict=True):
        if isinstance(result, Answer):
            key = object() if settings.rules else _likeness(state, question, result)
            try:
                last = {key: last.get(key) or _explained(state, question, result, settings, made)}
                result = replace(last[key], question=result.question)
            except ManalogicError as error:
                result = error
        yield result


def _likeness(state: GameState, question: Question, answer: Answer) -> object:
    """The same for permanents of one board that are alike, could produce alike, and have nothing pointing at them."""
    if not isinstance(answer, CouldProduce) or question.subject is None:
        return object()
    if any(question.subject in each.links for each in state.objects):
        return object()
    return id(state), state.objects[question.subject], *answer.types, *answer.readings.items()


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
