"""Solve the boards that some pieces stand for: each host of an Aura, each late choice, each order that matters."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from .. import asking, limits
from ..board.questions import Question
from ..board.state import ANY, NONE, GameObject
from ..engine.answers import INCIDENTAL
from ..engine.choices import options
from ..errors import InputError, LimitError, ManalogicError
from .added_cards import Piece, Pieces, Study, Trial, names_a_slot
from .attaching import attached, attaches
from .card_kinds import is_continuous
from .placing import LATE_CHOICES, choice_keys
from .timestamps import orders_of

MAY_BRANCH = 2


Answered = list[tuple[Trial, dict[str, Any]]]


def solve(study: Study, boards: Sequence[Pieces], reuse: bool) -> list[str]:
    """For each board, as JSON, a list of what was chosen and the answer."""
    return [
        json.dumps([[_chosen(study, pieces, trial), answer] for trial, answer in answered])
        for pieces, answered in zip(boards, answer_trials(study, boards, reuse), strict=True)
    ]


def answer_trials(study: Study, boards: Sequence[Pieces], reuse: bool = True) -> list[Answered]:
    """For each board, every trial of it with its answer. A board that cannot be put has its error as the answer."""
    found: list[Answered] = [[] for _ in boards]
    waiting = []
    for position, pieces in enumerate(boards):
        try:
            waiting.append((position, Trial(*study.posed(pieces))))
        except ManalogicError as error:
            found[position].append((Trial(study.board(pieces), Question(study.kind, {})), {"error": error.to_json()}))
    waiting = attached(study, waiting)
    while waiting:
        again = []
        for (position, trial), answered in zip(
            waiting, _in_each_order(study, [t for _, t in waiting], reuse), strict=True
        ):
            if more := _each_late_choice(study, trial, answered):
                again += [(position, each) for each in more]
            else:
                found[position] += answered
        waiting = again
    return found


def is_open(study: Study, item: GameObject) -> bool:
    """Whether an added object can stand for several boards, whatever else is there."""
    return attaches(study, item) or bool(_late_keys(study, item)) or names_a_slot(item)


def branching(study: Study, piece: Piece) -> int:
    """A combination can be several boards only if its pieces come to MAY_BRANCH."""
    added = study.objects_of(piece)
    return sum(MAY_BRANCH if is_open(study, item) else is_continuous(item) for item in added)


def _chosen(study: Study, pieces: Pieces, trial: Trial) -> dict[str, dict[str, Any]]:
    chosen: dict[str, dict[str, Any]] = {}
    for index, key, value in trial.made:
        label = study.label(trial.state, pieces, index).removeprefix("$")
        chosen.setdefault(label, {})[key] = study.label(trial.state, pieces, value) if key == "attached_to" else value
    return chosen


@lru_cache(maxsize=16_384)
def _late_keys(study: Study, item: GameObject) -> list[str]:
    return [
        key
        for key in choice_keys(study, item)
        if key in LATE_CHOICES and dict(item.chosen).keys().isdisjoint((key, ANY))
    ]


def _each_late_choice(study: Study, trial: Trial, answered: Answered) -> list[Trial]:
    if not any(answer["error"]["kind"] == InputError.kind for _, answer in answered if "error" in answer):
        return []
    for index, item in study.added(trial.state):
        for key in _late_keys(study, item):
            made = ((value or NONE) for value in options(trial.state, index, key))
            chosen = ((trial.changed("chosen", {index: (*item.chosen, (key, value))}), value) for value in made)
            return [each._replace(made=(*trial.made, (index, key, value))) for each, value in chosen]
    return []


def _in_each_order(study: Study, trials: list[Trial], reuse: bool) -> list[Answered]:
    """Each trial's answers: one for every order of timestamps, or just one if they agree."""
    orders = orders_of(study, trials)
    posed = [(each.state, each.question) for listed in orders for each, result in listed if result is None]
    results = iter(asking.answer(posed, study.settings, study.setup.explain, whereabouts=False, reuse=reuse))
    found = []
    for trial, listed in zip(trials, orders, strict=True):
        answered = [(each, as_json(next(results) if result is None else result)) for each, result in listed]
        if not answered:
            error = LimitError(f"past a limit: more than {limits.OPEN_CHOICES:,} orders of timestamps to try.")
            answered = [(trial, {"error": error.to_json()})]
        elif len(answered) > 1 and all(essence(answer) == essence(answered[0][1]) for _, answer in answered):
            answered = [(trial, answered[0][1])]
        found.append(answered)
    return found


def as_json(result: asking.Result) -> dict[str, Any]:
    """An answer as a row holds it: without its question, and with `readings` only if it rests on one."""
    if isinstance(result, ManalogicError):
        return {"error": result.to_json()}
    answer = result.to_json()
    return {key: value for key, value in answer.items() if key != "question" and (value or key != "readings")}


def essence(answer: dict[str, Any]) -> dict[str, Any]:
    """What two answers have in common if they say the same."""
    return {key: value for key, value in answer.items() if key not in INCIDENTAL}
