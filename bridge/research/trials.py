"""Solve the boards that some pieces stand for: each host of an Aura, each late choice, each order that matters."""

import json
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

from .. import asking, limits
from ..board.questions import Question
from ..board.state import ANY, NONE, GameObject, GameState
from ..engine.answers import INCIDENTAL
from ..engine.choices import options
from ..engine.dispatch import finished, solve_boards
from ..engine.timeline import Pair, Timeline
from ..errors import InputError, LimitError, ManalogicError
from .card_kinds import kinds, kinds_of
from .hosts import fitting, names_its_target
from .placing import LATE_CHOICES, choice_keys, makes_mana
from .study import ADDED, Piece, Pieces, Study, names_a_slot

MAY_BRANCH = 2


class Trial(NamedTuple):
    """One board. `made` holds what was filled in: an object, a key of a board file, and its value."""

    state: GameState
    question: Question
    made: tuple[tuple[int, str, Any], ...] = ()


class _Leaf(NamedTuple):
    assumed: tuple[Pair, ...]  # all that decides one order of timestamps
    result: asking.Result | None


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
    waiting = _attached(study, waiting)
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
    return attaches(study, item) or has_late_choice(study, item)


def branching(study: Study, piece: Piece) -> int:
    """A combination can be several boards only if its pieces come to MAY_BRANCH."""
    added = study.board((piece,)).objects[len(study.state.objects) :]
    return sum(MAY_BRANCH if is_open(study, item) else is_continuous(study, item) for item in added)


def has_late_choice(study: Study, item: GameObject) -> bool:
    """Whether what is chosen for an added object depends on the other cards."""
    return bool(_late_keys(study, item)) or names_a_slot(item)


def _chosen(study: Study, pieces: Pieces, trial: Trial) -> dict[str, dict[str, Any]]:
    chosen: dict[str, dict[str, Any]] = {}
    for index, key, value in trial.made:
        label = study.label(trial.state, pieces, index).removeprefix("$")
        chosen.setdefault(label, {})[key] = study.label(trial.state, pieces, value) if key == "attached_to" else value
    return chosen


def _added(study: Study, trial: Trial) -> Iterator[tuple[int, GameObject]]:
    first = len(study.state.objects)
    return enumerate(trial.state.objects[first:], first)


def _changed(trial: Trial, key: str, values: dict[int, Any]) -> Trial:
    objects = list(trial.state.objects)
    for index, value in values.items():
        objects[index] = objects[index]._replace(**{key: value})
    made = (*trial.made, *((index, key, value) for index, value in values.items()))
    return Trial(replace(trial.state, objects=tuple(objects)), trial.question, made)


@lru_cache(maxsize=16_384)
def attaches(study: Study, item: GameObject) -> bool:
    if item.id == ADDED:
        return True
    if item.zone != "battlefield" or item.attached_to is not None or item.target_player is not None:
        return False
    return bool(study.mentioned(item, "attached", "the_host")) and "attachable" in kinds(item.card)


def _attached(study: Study, trials: list[tuple[int, Trial]]) -> list[tuple[int, Trial]]:
    """Attach one object after another to each permanent that can bear it. Where one may make a host for another,
    each goes first in turn."""
    done = []
    waiting = [(at, trial, [i for i, item in _added(study, trial) if attaches(study, item)]) for at, trial in trials]
    several: dict[int, list[int]] = {}  # the boards on which one may undo another's fit
    while waiting:
        done += [(position, trial) for position, trial, loose in waiting if not loose]
        asked = [entry for entry in waiting if entry[2]]
        following: dict[Hashable, tuple[int, Trial, list[int]]] = {}
        found = fitting([(trial.state, loose) for _, trial, loose in asked], study.settings)
        for (position, trial, loose), hosts in zip(asked, found, strict=True):
            if len(loose) > 1 and not all(hosts[at].are_sure and _is_aura(trial.state.objects[at]) for at in loose):
                several.setdefault(position, loose)
            ready = [index for index in loose if hosts[index]] or loose[:1]
            for index in ready[:1] if hosts[ready[0]].are_sure else ready:
                rest = [other for other in loose if other != index]
                for each in _hosted(study, trial, index, _distinct(study, trial, hosts[index])):
                    following.setdefault((position, frozenset(each.made), *rest), (position, each, rest))
        waiting = list(following.values())
    return [entry for entry in done if entry[0] not in several] + _lasting(study, done, several)


def _is_aura(item: GameObject) -> bool:
    return item.zone == "battlefield" and "never_unattached" in kinds(item.card)


def _hosted(study: Study, trial: Trial, index: int, hosts: list[int]) -> Iterator[Trial]:
    """Equipment may also stay unattached."""
    if trial.state.objects[index].id == ADDED:
        yield from _aimed(study, trial, index, hosts)
        return
    if not hosts or not _is_aura(trial.state.objects[index]):
        yield trial
    yield from (_changed(trial, "attached_to", {index: host}) for host in hosts)


def _lasting(study: Study, trials: list[tuple[int, Trial]], loose: dict[int, list[int]]) -> list[tuple[int, Trial]]:
    """One object may leave another's host unfit (CR 704.5m, 704.5n). What has no host left then comes off."""
    found: dict[tuple[int, Hashable], Trial] = {}
    waiting = [entry for entry in trials if entry[0] in loose]
    while waiting:
        boards = [(t.state, [i for i in loose[at] if t.state.objects[i].zone == "battlefield"]) for at, t in waiting]
        asked, waiting = waiting, []
        for (position, trial), hosts in zip(asked, fitting(boards, study.settings), strict=True):
            items = {index: trial.state.objects[index] for index in hosts}
            misfits = [i for i, item in items.items() if item.attached_to not in (None, *hosts[i])]
            auras = [i for i, item in items.items() if item.attached_to is None and _is_aura(item)]
            if any(map(hosts.get, misfits or auras)):
                continue
            if misfits:
                made = tuple(each for each in trial.made if each[0] not in misfits)
                waiting.append((position, _changed(trial, "attached_to", dict.fromkeys(misfits))._replace(made=made)))
            else:
                found[position, frozenset(trial.made)] = trial
    return [(position, trial) for (position, _), trial in found.items()]


def _aimed(study: Study, trial: Trial, index: int, fits: list[int]) -> Iterator[Trial]:
    """The effect on each added land or mana source that it can have targeted."""
    unmarked = _changed(trial, "id", {index: None})._replace(made=trial.made)
    is_free = not names_its_target(trial.state.objects[index])
    for host, item in _added(study, trial):
        if item.zone == "battlefield" and makes_mana(item.card) and (is_free or host in fits):
            yield _changed(unmarked, "target", {index: host})


def _distinct(study: Study, trial: Trial, hosts: list[int]) -> list[int]:
    """One of each set of identical copies on the given board, unless the question or an object singles it out."""
    objects = trial.state.objects
    singled = {trial.question.subject, *(trial.question.targets or ()), *range(len(study.state.objects), len(objects))}
    singled.update(other for item in objects for other in (item.attached_to, item.linked_to, item.target, item.source))
    return sorted({(objects[host], host if host in singled else None): host for host in reversed(hosts)}.values())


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
    for index, item in _added(study, trial):
        for key in _late_keys(study, item):
            values = [value or NONE for value in options(trial.state, index, key)]
            chosen = (_changed(trial, "chosen", {index: (*item.chosen, (key, value))}) for value in values)
            return [
                each._replace(made=(*trial.made, (index, key, value)))
                for each, value in zip(chosen, values, strict=True)
            ]
    return []


def _in_each_order(study: Study, trials: list[Trial], reuse: bool) -> list[Answered]:
    """Each trial's answers: one for every order of timestamps, or just one if they agree."""
    orders = _orders(study, trials)
    posed = [(each.state, each.question) for listed in orders for each, result in listed if result is None]
    results = iter(asking.answer(posed, study.settings, study.setup.explain, whereabouts=False, reuse=reuse))
    found = []
    for trial, listed in zip(trials, orders, strict=True):
        answered = [(each, as_json(next(results) if result is None else result)) for each, result in listed]
        if not answered:
            error = LimitError(f"past a limit: more than {limits.OPEN_CHOICES:,} orders of timestamps to try.")
            answered = [(trial, {"error": error.to_json()})]
        elif len(answered) > 1 and all(_essence(answer) == _essence(answered[0][1]) for _, answer in answered):
            answered = [(trial, answered[0][1])]
        found.append(answered)
    return found


def as_json(result: asking.Result) -> dict[str, Any]:
    """An answer as a row holds it: without its question, and with `readings` only if it rests on one."""
    if isinstance(result, ManalogicError):
        return {"error": result.to_json()}
    answer = result.to_json()
    return {key: value for key, value in answer.items() if key != "question" and (value or key != "readings")}


def _essence(answer: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in answer.items() if key not in INCIDENTAL}


def is_continuous(study: Study, item: GameObject) -> bool:
    return "continuous" in kinds_of(item)


def finds_objects(item: GameObject) -> bool:
    """Whether an object is a resolved effect that leaves out the permanents that are later than it (CR 611.2c)."""
    return item.zone == "effect" and item.affects is None and "finds" in kinds_of(item)


def _orders(study: Study, trials: list[Trial]) -> list[list[tuple[Trial, asking.Result | None]]]:
    """Wherever only a timestamp let one effect go before another, and none was given, try the other way too.

    Each order comes with its result, if that was found on the way. There are none if they are too many.
    """
    leaves: list[list[_Leaf]] = [[] for _ in trials]
    waiting: list[tuple[int, tuple[Pair, ...]]] = []
    for position, trial in enumerate(trials):
        if sum(is_continuous(study, item) for item in trial.state.objects) > 1:
            waiting.append((position, ()))
    while waiting:
        timed = [_stamped(study, trials[position], assumed) for position, assumed in waiting]
        # Without timestamps the objects keep the order of the board, and a resolved effect finds them all.
        solved = [
            each if assumed or _found(study, each) else trials[position]
            for each, (position, assumed) in zip(timed, waiting, strict=True)
        ]
        posed, again = [_posed(study, each) for each in solved], []
        reports = solve_boards(study.solver, posed, study.settings)
        for (position, assumed), board, (_, asked), report in zip(waiting, solved, posed, reports, strict=True):
            trial = trials[position]
            pairs = [pair for pair in report.went_first if max(pair) < len(trial.state.objects)]
            added = (pair for pair in _found(study, board) if max(pair) >= len(study.state.objects))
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


def _found(study: Study, trial: Trial) -> list[Pair]:
    """Each effect that finds objects with each permanent, where both have timestamps, the earlier first."""
    objects = trial.state.objects
    times = {index: item.timestamp for index, item in enumerate(objects) if item.timestamp is not None}
    effects = [index for index in times if finds_objects(objects[index])]
    pairs = product(effects, (index for index in times if objects[index].zone == "battlefield"))
    return [(one, other) if times[one] < times[other] else (other, one) for one, other in pairs]


def _timeline(study: Study, trial: Trial, assumed: tuple[Pair, ...]) -> Timeline:
    """Added objects stand in no player's list, so that nothing orders them but `assumed`."""
    objects = (*study.state.objects, *(item._replace(controller=-1) for _, item in _added(study, trial)))
    return Timeline(replace(trial.state, objects=objects), assumed)


def _posed(study: Study, trial: Trial) -> tuple[GameState, list[Question]]:
    try:
        state, question = study.solver.prepare(trial.state, trial.question)
    except ManalogicError:
        return trial.state, []
    return state, [question]


def _order(study: Study, trial: Trial, assumed: tuple[Pair, ...]) -> list[int]:
    objects, order = trial.state.objects, _timeline(study, trial, assumed).order()
    return [index for index in order if objects[index].timestamp is not None or is_continuous(study, objects[index])]


def _stamped(study: Study, trial: Trial, assumed: tuple[Pair, ...]) -> Trial:
    order = _order(study, trial, assumed)
    return _changed(trial, "timestamp", {index: order.index(index) + 1 for index in sorted(order)})
