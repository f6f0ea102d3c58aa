"""Answer the page's requests about a board. These run in the worker processes, and return plain data."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from .. import asking
from ..board import expectations, files, question_reader
from ..board.card_names import CardNames
from ..board.objects import ZONES
from ..board.problems import joined, place
from ..board.questions import Question
from ..board.reader import read_state
from ..board.state import GameState
from ..cards.type_line import BASIC_LAND_TYPES
from ..errors import InputError, LimitError, ManalogicError
from ..solve.answers import CouldProduce, Orderings
from ..solve.settings import Settings
from . import cards
from .documents import card_names
from .places import path_of, placed, problems_of, without_places

MOST_SEQUENCES = 1_000
MOST_QUESTIONS = 100

Json = dict[str, Any]
Subject = tuple[str, int]  # the path of an entry, and which of its copies


def encoded(job: Callable[..., Json], arguments: Mapping[str, Any]) -> str:
    """A job's result, or its problems, as JSON."""
    try:
        return json.dumps(job(**arguments))
    except ManalogicError as error:
        return json.dumps({"problems": problems_of(error)})


def warm_up() -> None:
    """Load the rules and the libraries before anyone waits for them."""
    board = {"players": {"player": {"battlefield": list(BASIC_LAND_TYPES)}}}
    assess(board, Settings())
    ask(board, {"could_produce": BASIC_LAND_TYPES[0]}, None, Settings())


def assess(board: Json, settings: Settings) -> Json:
    """What every permanent could produce, by the path of its entry; or else what is wrong with the board."""
    given = placed({key: value for key, value in board.items() if key != "questions"})
    written = files.read_board(given)
    report = next(asking.reports([written], settings))
    found: Json = {"cards": _summaries(given, card_names(written.state)), "answers": {}, "problems": []}
    if not isinstance(written.state, GameState):
        return found | {"problems": problems_of(joined(report.errors()))}
    state = written.state
    found["life"] = [player.life for player in state.players]
    carried: dict[int | None, list[str]] = {}
    for item in state.objects:
        for host in {item.attached_to, item.target} - {None}:
            carried.setdefault(host, []).append(item.card.name)
    for index, result in zip(state.permanents(), report.results, strict=True):
        groups = found["answers"].setdefault(path_of(state.objects[index].where), [])
        _add_copy(groups, result, carried.get(index, []))
    return found


def ask(board: Json, question: Json, subject: Subject | None, settings: Settings) -> Json:
    """One explained answer, with what is understood of the card that it is about."""
    state = read_state(placed(board))
    asked = _question(state, question, subject)
    item = None if asked.subject is None else state.objects[asked.subject]
    card = asked.card if item is None else item.copy_of or item.card
    [result] = asking.answer([(state, asked)], settings, explain=True)
    return {**_result(asked, result), "abilities": cards.understood(card) if card else []}


def ask_written(board: Json, settings: Settings) -> Json:
    """The explained answers to the board's own questions, each with the keys on which its `expect` fails."""
    written = files.read_board(placed(board))
    if len(written.questions) > MOST_QUESTIONS:
        raise LimitError(f"the page answers at most {MOST_QUESTIONS} questions of a board. Use `manalogic ask`.")
    listed = [_bounded(asked) if isinstance(asked, Question) else asked for asked in written.questions]
    report = next(asking.reports([written._replace(questions=listed)], settings, explain=True))
    return {"results": [_result(asked, result) for asked, result in report.pairs()]}


def draw(board: Json, question: Json | None, subject: Subject | None, settings: Settings) -> Json:
    """The graph of the board's effects, of those that bear on the subject, or of a question's orderings."""
    from ..explain import effect_graph, graph_svg, orderings_graph

    state = read_state(placed(board))
    if question is None:
        graph = effect_graph(state, settings, None if subject is None else _index(state, subject))
    else:
        graph = orderings_graph(state, _question(state, question, subject), settings)
    return {"svg": graph_svg(graph)}


def _summaries(given: Any, names: CardNames) -> Json:
    found = {}
    players = given.get("players")
    for seat in players.values() if isinstance(players, dict) else ():
        zones = [seat.get(zone) for zone in ZONES] if isinstance(seat, dict) else []
        for listed in (listed for listed in zones if isinstance(listed, list)):
            for index, entry in enumerate(listed):
                name = entry.get("card") if isinstance(entry, dict) else entry
                if isinstance(name, str) and (card := names.find(name)):
                    found[path_of(place(listed, index))] = cards.summary(card)
    return found


def _add_copy(groups: list[Json], result: asking.Result, carried: Sequence[str]) -> None:
    """The copies of one entry share a group, unless something is attached to one of them or targets it."""
    described: Json = {"with": carried}
    if isinstance(result, CouldProduce):
        described |= {"types": result.types, "readings": dict(result.readings)}
    elif isinstance(result, ManalogicError):
        described["problems"] = problems_of(result)
    for group in groups:
        if all(group.get(key) == value for key, value in described.items()):
            group["copies"] += 1
            return
    groups.append({**described, "copies": 1, "copy": sum(group["copies"] for group in groups)})


def _index(state: GameState, subject: Subject) -> int:
    path, copy = subject
    copies = [index for index, item in enumerate(state.objects) if path_of(item.where) == path]
    if not copies:
        raise InputError("that card is not on the board.")
    return copies[min(copy, len(copies) - 1)]


def _question(state: GameState, given: Json, subject: Subject | None) -> Question:
    """The page points at a card where a file has to name it, so the card has an id while the question is read."""
    if subject is None:
        return _bounded(question_reader.read_question(given, state))
    index, objects = _index(state, subject), list(state.objects)
    if objects[index].id is None or sum(item.id == objects[index].id for item in objects) > 1:
        objects[index] = objects[index]._replace(id=objects[index].where)
    pointed = {**given, question_reader.kind_of(given): objects[index].id}
    asked = question_reader.read_question(pointed, replace(state, objects=tuple(objects)))
    return _bounded(asked._replace(written=given))


def _bounded(question: Question) -> Question:
    return question._replace(limit=MOST_SEQUENCES if question.limit is None else min(question.limit, MOST_SEQUENCES))


def _result(asked: Question | files.Unreadable, result: asking.Result) -> Json:
    found: Json = {"question": dict(asked.written)}
    if asked.expect is not None:
        found["failed"] = list(expectations.differences(asked.expect, asking.result_json(asked, result)))
    if isinstance(result, ManalogicError):
        return found | {"problems": problems_of(result)}
    answer = result.to_json()
    if isinstance(result, Orderings):
        answer["count"] = f"{result.count:,}"  # JavaScript would round it
    if result.undetermined:
        answer["undetermined"] = {key: without_places(reason) for key, reason in result.undetermined.items()}
    return found | {"kind": asked.kind if isinstance(asked, Question) else "", "answer": answer}
