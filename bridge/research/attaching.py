"""Complete a board with each host that fits an added Aura or Equipment, and each target of an added effect."""

from collections.abc import Hashable, Iterator
from functools import lru_cache

from ..board.state import GameObject
from .added_cards import ADDED, Study, Trial
from .card_kinds import kinds
from .hosts import fitting, names_its_target
from .placing import makes_mana


@lru_cache(maxsize=16_384)
def attaches(study: Study, item: GameObject) -> bool:
    if item.id == ADDED:
        return True
    if item.zone != "battlefield" or item.attached_to is not None or item.target_player is not None:
        return False
    return bool(study.mentioned(item, "attached", "the_host")) and "attachable" in kinds(item.card)


def attached(study: Study, trials: list[tuple[int, Trial]]) -> list[tuple[int, Trial]]:
    """Attach one object after another to each permanent that can bear it. Where one may make a host for another,
    each goes first in turn."""
    done = []
    waiting = [
        (at, trial, [i for i, item in study.added(trial.state) if attaches(study, item)]) for at, trial in trials
    ]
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
    yield from (trial.changed("attached_to", {index: host}) for host in hosts)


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
                waiting.append((position, trial.changed("attached_to", dict.fromkeys(misfits))._replace(made=made)))
            else:
                found[position, frozenset(trial.made)] = trial
    return [(position, trial) for (position, _), trial in found.items()]


def _aimed(study: Study, trial: Trial, index: int, fits: list[int]) -> Iterator[Trial]:
    """The effect on each added land or mana source that it can have targeted."""
    unmarked = trial.changed("id", {index: None})._replace(made=trial.made)
    is_free = not names_its_target(trial.state.objects[index])
    for host, item in study.added(trial.state):
        if item.zone == "battlefield" and makes_mana(item.card) and (is_free or host in fits):
            yield unmarked.changed("target", {index: host})


def _distinct(study: Study, trial: Trial, hosts: list[int]) -> list[int]:
    """One of each set of identical copies on the given board, unless the question or an object singles it out."""
    objects = trial.state.objects
    singled = {trial.question.subject, *(trial.question.targets or ()), *range(len(study.state.objects), len(objects))}
    singled.update(other for item in objects for other in item.links)
    return sorted({(objects[host], host if host in singled else None): host for host in reversed(hosts)}.values())
