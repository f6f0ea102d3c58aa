"""`suite`: boards with their answers, one for each distinct behaviour, for any engine to be measured against."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from ... import asking
from ...board import files
from ...board.card_names import CardNames
from ...board.expectations import recorded
from ...board.formats.yaml_writer import plain_data
from ...board.objects import is_permanent
from ...board.questions import Question
from ...board.readings import READINGS
from ...board.state import GameState
from ...cards.facts import card_subtypes, card_supertypes, card_types
from ...cards.model import Card
from ...cards.roles import abilities_of, adds_mana, is_unknown, roles
from ...cards.type_line import BASIC_LAND_TYPES
from ...engine.answers import Answer
from ...engine.program import RULES
from ...engine.settings import Settings
from ...errors import InputError, ManalogicError
from ...explain import explained
from ...grouping import grouped
from ...storage import replace_file
from ..added_cards import study_of
from ..arguments import FilePath, listed, settings_of, state_of
from ..executors import check_jobs, in_batches, workers
from ..sets import read_sets
from . import families
from .families import Draft, Readings

MOST_BOARDS = 5_000
_LAYERS = ("land-types", "removes-abilities", "grants-mana")
_MODIFYING = ("replacement", "trigger", *_LAYERS)
_COSTING = ("affinity", "cost-reducer", "cost-increaser", "cost-setter", "x-enters", "convoke", "improvise", "delve")
_DEFAULT = "; ".join(f"role:{name}" for name in ("land", "adds-mana", *_MODIFYING, *_COSTING))
_PAIRED_PER_ROLE, _COSTS_PER_ROLE, _MOST_MIXED = 3, 4, 17
_BOARDS_PER_CARD = 10  # about as much work
_RULE_OF = {"could_produce": "106.7", "tap": "106.12", "orderings": "616.1", "enters": "107.3m", "cast": "601.2f"}
_CITED = re.compile(r"\b[1-9]\d\d\.\d+[a-z]?\b")


def suite(
    candidates: str | Iterable[str] = (),
    out: FilePath | None = None,
    *,
    jobs: int | None = None,
    progress: bool = False,
    explain: bool = False,
    readings: Mapping[str, str] | None = None,
) -> list[dict[str, Any]]:
    """Boards with `expect`, small ones first, that test the cards of some sets: by default all that bear on mana.

    With `out` they are also written to that file, as JSON Lines. An earlier file stays until the new one is whole.
    """
    check_jobs(jobs, None)
    if out is not None and (Path(out).is_dir() or not Path(out).absolute().parent.is_dir()):
        raise InputError(f"{os.fspath(out)}: --out takes a file in a folder that exists, such as suite.jsonl.")
    study = study_of(state_of(None), {"could_produce": "$L"}, ["L"], settings_of(readings, (), None))
    sets = read_sets(listed(candidates) or [_DEFAULT], study, "--from")
    cards = sorted({card: None for among in sets for card in among.cards if not is_unknown(card)}, key=_by_play_rate)
    chosen: Readings = tuple(study.settings.readings.items())
    with workers(jobs, None, len(cards) * _BOARDS_PER_CARD) as found:
        drafts = [] if listed(candidates) else list(_examples())
        for task, items, size in _tasks(cards, chosen, study.names.name):
            drafts += (draft for some in in_batches(found, task, items, size, "cards" * progress) for draft in some)
        distinct = {json.dumps(draft.board): draft for draft in sorted(drafts, key=lambda draft: draft.size)}
        finish = partial(_finished, chosen, explain)
        answered = in_batches(found, finish, [draft.board for draft in distinct.values()], 200, "boards" * progress)
        boards = [board for board in answered if board["questions"]][:MOST_BOARDS]
    if not boards:
        raise InputError("--from: no card of the set bears on mana or on costs.")
    boards = [board | {"name": f"{number}. {board['name']}"} for number, board in enumerate(boards, 1)]
    if out is not None:
        replace_file(os.fspath(out), "".join(f"{json.dumps(board)}\n" for board in boards).encode())
    return boards


def _by_play_rate(card: Card) -> tuple[bool, int, str]:
    return "Basic" not in card_supertypes(card), card.rank or 10**6, card.name


def _tasks(cards: Sequence[Card], readings: Readings, name_of: Any) -> Iterator[tuple[Any, Sequence[Any], int]]:
    """Each family's task, what it is for, and how many of those go to a worker at once."""

    def having(*wanted: str, most: int | None = None) -> list[str]:
        """One card for each behaviour, the most played. Every replacement card counts as a behaviour of its own."""
        found: dict[object, str] = {}
        for role in wanted:
            known = len(found)
            for card in (card for card in cards if role in roles(card) and (most is None or len(found) < known + most)):
                found.setdefault(card if role == "replacement" else _behaviour(card, role), name_of(card))
        return list(dict.fromkeys(found.values()))

    replacing, layering = having("replacement"), having(*_LAYERS, most=_PAIRED_PER_ROLE)
    triggering = having("trigger", most=_PAIRED_PER_ROLE)
    permanents = {name_of(card) for card in cards if is_permanent(card)}
    yield partial(families.sources, readings), [name for name in having("adds-mana", "land") if name in permanents], 100
    yield partial(families.readers, readings), [name for name in having("could-produce") if name in permanents], 10
    yield partial(families.modifiers, readings, "tap"), having("replacement", "trigger"), 40
    yield partial(families.modifiers, readings, "could_produce"), having(*_LAYERS), 60
    yield partial(families.pairs, readings, "orderings"), families.each_pair(replacing[:_MOST_MIXED], ()), 70
    yield partial(families.pairs, readings, "could_produce"), families.each_pair(layering, replacing[:_MOST_MIXED]), 120
    yield partial(families.pairs, readings, "tap"), families.each_pair(triggering, replacing[:_MOST_MIXED]), 50
    yield partial(families.mixes, readings, replacing[:_MOST_MIXED]), families.SUBJECTS[:4], 1
    lands = {name_of(card) for card in cards if "land" in roles(card)}
    yield partial(families.costs, readings), [n for n in having(*_COSTING, most=_COSTS_PER_ROLE) if n not in lands], 5


def _behaviour(card: Card, role: str) -> object:
    """Cards that agree in this do the same, whatever their names. A source is told by its mana abilities alone."""
    is_source = role in ("adds-mana", "land")
    abilities = (facts for facts in abilities_of(card, not is_source).values() if adds_mana(facts) or not is_source)
    kept = frozenset(frozenset(facts) for facts in abilities)
    return kept, "Land" in card_types(card), tuple(name for name in card_subtypes(card) if name in BASIC_LAND_TYPES)


def _examples() -> Iterator[Draft]:
    """The worked examples of each core rule."""
    for folder in ("rules", "tezzeret"):
        for path in sorted((RULES.parent / "examples" / folder).glob("*.yaml")):
            for board in files.read_boards(path.read_text(encoding="utf-8"), path.name):
                assert isinstance(board.state, GameState)
                yield Draft(plain_data(board.written, CardNames()), len(board.state.objects))


def _finished(readings: Readings, explain: bool, boards: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
    """A worker's task. A question is left out if it has no answer, or if another reading would change its answer."""
    settings, found = Settings(dict(readings)), []
    steps: dict[object, list[dict[str, Any]]] = {}
    read = list(map(files.read_board, boards))
    for position, (board, written, asked) in enumerate(zip(boards, read, _settled(read, settings), strict=True)):
        state = written.state
        assert isinstance(state, GameState)
        questions = [{**question.written, "expect": recorded(answer.to_json())} for question, answer in asked]
        # Cards in the same roles and places that give the same answer to the same question test the same rules.
        cast = [(item.controller, item.zone, roles(item.card)) for item in state.objects]
        key = position if explain else (repr(questions[:1]), *cast)
        if key not in steps:
            steps[key] = _steps(state, *asked[0], settings) if asked else []
        cited = {rule for step in steps[key] for rule in step["rules"]} | set(_CITED.findall(board.get("note", "")))
        cited |= {rule for question in questions for kind, rule in _RULE_OF.items() if kind in question}
        names = dict.fromkeys(item.card.name for item in state.objects)
        reasoning = [step["text"] for step in steps[key] if explain]
        note = " ".join([*reasoning, f"CR {', '.join(sorted(cited, key=_in_order))}."])
        head: dict[str, Any] = {"name": board.get("name") or "; ".join(names), "note": note}
        head |= {"readings": dict(readings)} if readings else {}
        found.append(head | board | head | {"questions": questions})
    return found


def _steps(state: GameState, question: Question, answer: Answer, settings: Settings) -> list[dict[str, Any]]:
    [told] = explained([(state, question)], [answer], [None], settings.on(state))
    if isinstance(told, ManalogicError):
        raise told
    return list(told.to_json()["explanation"])


def _settled(boards: Sequence[files.WrittenBoard], settings: Settings) -> list[list[tuple[Question, Answer]]]:
    """For each board, the questions whose answers are the same under every reading that is not given."""
    requests = {
        (at, number): (board.state, question)
        for at, board in enumerate(boards)
        for number, question in enumerate(board.questions)
        if isinstance(board.state, GameState) and isinstance(question, Question)
    }

    def answered(keys: Sequence[tuple[int, int]], readings: Mapping[str, str]) -> dict[tuple[int, int], Answer]:
        # The boards were chosen to differ, so there is nothing to reuse.
        results = asking.answer([requests[key] for key in keys], Settings({**readings}), reuse=False)
        return {key: result for key, result in zip(keys, results, strict=True) if isinstance(result, Answer)}

    answers = answered(list(requests), settings.readings)
    for name in READINGS.keys() - settings.readings.keys():
        for value in READINGS[name][1:]:
            resting = [key for key, answer in answers.items() if name in (answer.readings or ())]
            others = answered(resting, {**settings.readings, name: value})
            for key in resting:
                if key not in others or recorded(others[key].to_json()) != recorded(answers[key].to_json()):
                    del answers[key]
    found = grouped((key[0], (requests[key][1], answer)) for key, answer in answers.items())
    return [found.get(at, []) for at in range(len(boards))]


def _in_order(rule: str) -> tuple[int, int, str]:
    section, _, rest = rule.partition(".")
    return int(section), int(rest.rstrip("abcdefghijklmnopqrstuvwxyz") or 0), rest
