"""Complete a board with each order of timestamps that the solver says could matter."""

from dataclasses import replace
from itertools import product
from typing import NamedTuple

from .. import asking, limits
from ..board.questions import Question
from ..board.state import GameState
from ..engine.dispatch import finished, solve_boards
from ..engine.timeline import Pair, Timeline
from ..errors import ManalogicError
from .added_cards import Study, Trial
from .card_kinds import finds_objects, is_continuous


class _Leaf(NamedTuple):
    assumed: tuple[Pair, ...]  # all that decides one order of timestamps
    result: asking.Result | None


def orders_of(study: Study, trials: list[Trial]) -> list[list[tuple[Trial, asking.Result | None]]]:
    """Wherever only a timestamp let one effect go before another, and none was given, try the other way too.

    Each order comes with its result, if that was found on the way. There are none if they are too many.
    """
    leaves: list[list[_Leaf]] = [[] for _ in trials]
    waiting: list[tuple[int, tuple[Pair, ...]]] = []
    for position, trial in enumerate(trials):
        if sum(is_continuous(item) for item in trial.state.objects) > 1:
            waiting.append((position, ()))
    while waiting:
        timed = [_stamped(study, trials[position], assumed) for position, assumed in waiting]
        # Without timestamps the objects keep the order of the board, and a resolved effect finds them all.
        solved = [
            each if assumed or _found(each) else trials[position]
            for each, (position, assumed) in zip(timed, waiting, strict=True)
        ]
        posed, again = [_posed(study, each) for each in solved], []
        reports = solve_boards(study.solver, posed, study.settings)
        for (position, assumed), board, (_, asked), report in zip(waiting, solved, posed, reports, strict=True):
            trial = trials[position]
            pairs = [pair for pair in report.went_first if max(pair) < len(trial.state.objects)]
            added = (pair for pair in _found(board) if max(pair) >= len(study.state.objects))
            for earlier, later in dict.fromkeys((*added, *pairs)):
                if not _timeline(study, trial, assumed).precedes(earlier, later):
                    again.append((position, (*assumed, (later, earlier))))
                    assumed = (*assumed, (earlier, later))
            is_settled = asked and len(pairs) == len(report.went_first) and not report.findings[0].open_choice
            is_whole = is_settled and not study.setup.explain and (assumed or board is trial)
            result = finished(study.solver, asked[0], report.findings[0], study.settings) if is_whole else None
            leaves[position].append(_Leaf(assumed, result))
        waiting = [entry for entry in again if len(leaves[entry[0]]) <= limits.OPEN_CHOICES]
    return [_of_leaves(study, trial, listed) for trial, listed in zip(trials, leaves, strict=True)]


def _of_leaves(study: Study, trial: Trial, leaves: list[_Leaf]) -> list[tuple[Trial, asking.Result | None]]:
    if len(leaves) < 2:
        return [(trial, leaves[0].result if leaves else None)]
    if len(leaves) > limits.OPEN_CHOICES:
        return []
    leaves = sorted(leaves, key=lambda leaf: _order(study, trial, leaf.assumed))
    return [(_stamped(study, trial, assumed), result) for assumed, result in leaves]


def _found(trial: Trial) -> list[Pair]:
    """Each effect that finds objects with each permanent, where both have timestamps, the earlier first."""
    objects = trial.state.objects
    times = {index: item.timestamp for index, item in enumerate(objects) if item.timestamp is not None}
    effects = [index for index in times if finds_objects(objects[index])]
    pairs = product(effects, (index for index in times if objects[index].zone == "battlefield"))
    return [(one, other) if times[one] < times[other] else (other, one) for one, other in pairs]


def _timeline(study: Study, trial: Trial, assumed: tuple[Pair, ...]) -> Timeline:
    """Added objects stand in no player's list, so that nothing orders them but `assumed`."""
    objects = (*study.state.objects, *(item._replace(controller=-1) for _, item in study.added(trial.state)))
    return Timeline(replace(trial.state, objects=objects), assumed)


def _posed(study: Study, trial: Trial) -> tuple[GameState, list[Question]]:
    try:
        state, question = study.solver.prepare(trial.state, trial.question)
    except ManalogicError:
        return trial.state, []
    return state, [question]


def _order(study: Study, trial: Trial, assumed: tuple[Pair, ...]) -> list[int]:
    objects, order = trial.state.objects, _timeline(study, trial, assumed).order()
    return [index for index in order if objects[index].timestamp is not None or is_continuous(objects[index])]


def _stamped(study: Study, trial: Trial, assumed: tuple[Pair, ...]) -> Trial:
    order = _order(study, trial, assumed)
    return trial.changed("timestamp", {index: order.index(index) + 1 for index in sorted(order)})
