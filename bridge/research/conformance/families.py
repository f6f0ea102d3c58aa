"""The boards that a suite is chosen from. Each function is a worker's task, and keeps what shows something new."""

import json
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import Any, NamedTuple

from ...board.reader import read_state
from ...board.shorthand import board_of
from ...board.writer import board_mapping
from ...engine.settings import Settings
from ...errors import LimitError
from ..added_cards import ABOUT_A_CARD, Study, Trial, study_of
from ..candidates import Candidate, candidates_of
from ..charts.chart import Chart
from ..charts.surveying import Request, surveys
from ..completions import answer_trials, essence
from ..sets import CardSet, Member

# The company is fixed, and made of old and plain cards, so that any engine has them and a failure is the tested card's.
# Permanents that tell effects apart: by type, by basic land type, and by how much they make of how many types.
SUBJECTS = ("Forest", "Plains", "Taiga", "Azorius Chancery", "Wastes", "Llanowar Elves", "Sol Ring", "Grizzly Bears")
SPELLS = ("Divination", "Grizzly Bears", "Lightning Strike", "Solemn Simulacrum", "Pacifism", "Mind Rot")
_CROWD = ("2 Ornithopter", "Grizzly Bears", "2 Forest", "2 Island")
_FOR_EACH_CARD = {"tap": 2, "could_produce": 1}
_ASKED = {
    "could_produce": ("could_produce",),
    "tap": ("tap", "could_produce"),
    "orderings": ("orderings", "could_produce"),
}
Readings = tuple[tuple[str, str], ...]


class Draft(NamedTuple):
    """A board file whose first question is the one that it was chosen for, and says which rules it tests."""

    board: dict[str, Any]
    size: int


def sources(readings: Readings, names: Sequence[str]) -> list[list[Draft]]:
    """Each mana source alone."""
    study = _study(readings, "could_produce", "$L")
    cards = [candidates_of(study, [_set(study, name, 0, "battlefield")])[0][0] for name in names]
    answered = answer_trials(study, [card.ways[:1] for card in cards], reuse=False)
    return [[_draft(trial, "could_produce", "tap") for trial, _ in each[:1]] for each in answered]


def readers(readings: Readings, names: Sequence[str]) -> list[list[Draft]]:
    """Each card that reads what lands could produce: beside plain lands, altered ones, and others that read."""
    company = (
        (("Forest", "Wastes"), ("Island", "Wastes")),
        (("Boros Guildgate",), ("Vivid Crag; tapped",)),
        (("Forest", "Contamination"), ("Island",)),
        (("Ancient Tomb", "Damping Sphere", "Deep Water; effect"), ("Bayou", "Blood Moon")),
        (("Reflecting Pool",), ("Exotic Orchard",)),
        (("Exotic Orchard", "Plains"), ("Exotic Orchard", "Reflecting Pool")),
    )
    return [
        [
            _draft(Trial(*_study(readings, "could_produce", "it", (f"{name}; id=it", *yours), theirs).posed(())))
            for yours, theirs in company
        ]
        for name in names
    ]


def modifiers(readings: Readings, kind: str, names: Sequence[str]) -> list[list[Draft]]:
    """For each card: boards on which it changes an answer in different ways, the first of them again with the card
    under the opponent's control, and one on which it changes nothing.
    """
    changed: dict[str, dict[str, Trial]] = {name: {} for name in names}
    others: dict[str, dict[str, Trial]] = {name: {} for name in names}
    for subject in SUBJECTS:
        study = _study(readings, kind, subject, (subject,))
        waiting = [name for name in names if len(changed[name]) < _FOR_EACH_CARD[kind]]
        bare, *tried = _tried(study, [[], *([_candidate(study, name, 0)] for name in waiting)])
        for name, trials in zip(waiting, tried, strict=True):
            for trial, answer in sorted(trials, key=lambda each: each[1] == bare[0][1])[:1]:
                if answer == bare[0][1]:
                    others[name].setdefault("spared", trial)
                else:
                    changed[name].setdefault(answer, trial)
        begun = [name for name in waiting if changed[name] and "theirs" not in others[name]]
        for name, trials in zip(begun, _tried(study, [[_candidate(study, name, 1)] for name in begun]), strict=True):
            others[name] |= {"theirs": trials[0][0]} if trials else {}
    kept = ([*changed[name].values(), *others[name].values()] if changed[name] else [] for name in names)
    return [[_draft(trial, *_ASKED[kind]) for trial in trials] for trials in kept]


def pairs(readings: Readings, kind: str, named: Sequence[tuple[str, str]]) -> list[list[Draft]]:
    """For each pair of cards, a board whose answer neither gives alone, or one for each order in which they came."""
    kept: dict[tuple[str, str], list[Trial]] = {pair: [] for pair in named}
    for subject in SUBJECTS[:4]:
        study = _study(readings, kind, subject, (subject,))
        waiting = [pair for pair in named if not kept[pair]]
        cards = {name: _candidate(study, name, 0, 2) for pair in waiting for name in pair}
        bare, *singly = _tried(study, [[], *([card] for card in cards.values())])
        alone = {name: {answer for _, answer in (*bare, *each)} for name, each in zip(cards, singly, strict=True)}
        together = _tried(study, [[cards[name] for name in pair] for pair in waiting])
        for (one, other), trials in zip(waiting, together, strict=True):
            timed = [each for each in trials if any(key == "timestamp" for _, key, _ in each[0].made)]
            new = [each for each in trials if each[1] not in alone[one] | alone[other]]
            kept[one, other] = [trial for trial, _ in timed[:2] or new[:1]]
    return [[_draft(trial, *_ASKED[kind]) for trial in trials] for trials in kept.values()]


def mixes(readings: Readings, names: Sequence[str], subjects: Sequence[str]) -> list[list[Draft]]:
    """For each set of types that three or more replacement effects can give a land, a smallest board that does."""
    found: list[list[Draft]] = []
    for subject in subjects:
        study = _study(readings, "could_produce", subject, (subject,))
        cards = [_candidate(study, name, 0) for name in names]
        [survey] = surveys([Request(study, cards)])
        if isinstance(survey, LimitError):
            raise survey
        chart = Chart(survey)
        sized = chart.by_size()
        smallest = (next(filter(None, map(boards.__and__, sized))) for boards in chart.by_types().values())
        picked = (next(chart.picks(boards)) for boards in smallest)
        boards = [tuple(cards[card].ways[way] for card, way in picks) for picks in picked if len(picks) > 2]
        found.append([_draft(Trial(*study.posed(pieces))) for pieces in boards])
    return found


def costs(readings: Readings, names: Sequence[str]) -> list[list[Draft]]:
    """For each card that bears on costs: casting it, and the first spell whose cost it changes for either player."""
    found: list[list[Draft]] = []
    for name in names:
        own = _study(readings, "cast", name, _CROWD)
        has_x = "{X}" in own.names.card(name).mana_cost
        question = own.posed(())[1]
        drafts = [_draft(Trial(own.state, question._replace(written={"cast": name, **({"x": 2} if has_x else {})})))]
        if has_x:
            drafts[0].board["questions"].append({"enters": name, "x": 2})
        for spell, player in product(SPELLS, (0, 1)):
            study = _study(readings, "cast", spell, ("Ornithopter",))
            [trials] = _tried(study, [[_candidate(study, name, player, 1)]])
            if trials and trials[0][1] != _bare(study):
                drafts.append(_draft(trials[0][0]))
                break
        found.append(drafts)
    return found


def each_pair(first: Sequence[str], second: Sequence[str]) -> list[tuple[str, str]]:
    """The pairs within `first`, and those of one of `first` with one of `second`."""
    return [*combinations(first, 2), *product(first, second)]


@lru_cache(maxsize=64)
def _study(readings: Readings, kind: str, subject: str, yours: Sequence[str] = (), theirs: Sequence[str] = ()) -> Study:
    state = read_state(board_of(yours, theirs))
    return study_of(state, {kind: subject}, ["L"] if subject == "$L" else [], Settings(dict(readings)))


def _set(study: Study, name: str, player: int, zone: str | None = None) -> CardSet:
    card = study.names.card(name)
    return CardSet(player, [card], members=[Member(card, zone=zone)])


@lru_cache(maxsize=4_096)
def _candidate(study: Study, name: str, player: int, most_ways: int | None = None) -> Candidate:
    found, _ = candidates_of(study, [_set(study, name, player)])
    return Candidate(name, tuple(way for card in found for way in card.ways if not way.idle)[:most_ways])


def _tried(study: Study, sets: Sequence[Sequence[Candidate]]) -> list[list[tuple[Trial, str]]]:
    """For each set of cards, each board with all of them that has an answer, and what that comes to."""
    boards = [list(product(*(card.ways for card in cards))) for cards in sets]
    answered = iter(answer_trials(study, [pieces for each in boards for pieces in each], reuse=False))
    return [
        [
            (trial, json.dumps(essence(answer)))
            for _ in each
            for trial, answer in next(answered)
            if "error" not in answer
        ]
        for each in boards
    ]


@lru_cache(maxsize=64)
def _bare(study: Study) -> str:
    return _tried(study, [[]])[0][0][1]


def _draft(trial: Trial, *kinds: str) -> Draft:
    question = trial.question
    if question.kind in ABOUT_A_CARD or question.subject is None:
        return Draft({**board_mapping(trial.state), "questions": [dict(question.written)]}, len(trial.state.objects))
    asked = [(kind, question.subject) for kind in kinds or (question.kind,)]
    return Draft(board_mapping(trial.state, asked), len(trial.state.objects))
