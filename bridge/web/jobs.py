"""Answer the page's requests about a board. These run in the worker processes, and return plain data."""

import json
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from .. import asking
from ..board import expectations, files
from ..board.files import Unreadable, WrittenBoard
from ..board.objects import ZONES
from ..board.own_cards import read_own_cards
from ..board.problems import Problems, place
from ..board.questions import Question
from ..board.state import GameState
from ..cards.catalogue.store import fold
from ..cards.type_line import BASIC_LAND_TYPES
from ..engine.answers import CouldProduce, Orderings
from ..engine.settings import Settings
from ..errors import InputError, LimitError, ManalogicError, UnsupportedError
from ..explain.listing import activated_abilities
from . import cards
from .documents import exact
from .identities import Binding, card_names, written
from .messages import Problem, plain_answer, problems_of
from .places import path_of, placed

MOST_SEQUENCES = 1_000
MOST_QUESTIONS = 100

Json = dict[str, Any]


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
    ask(board, {"could_produce": BASIC_LAND_TYPES[0]}, Settings())


def assess(board: Json, settings: Settings) -> Json:
    """What each entry of the battlefield could produce, and all that is wrong with the board or left open."""
    read = _read(board, None)
    report = next(asking.reports([read], settings))
    names = card_names(read.state)
    found: Json = {"cards": {}, "answers": {}, "life": []}
    found["cards"] = {path: cards.summary(card) for path, name in _cards(read.written) if (card := names.find(name))}
    found["problems"] = _Blame(read).problems(*report.errors(), with_every_wording=True)
    if isinstance(state := read.state, GameState):
        found["life"] = [player.life for player in state.players]
        for index, result in zip(state.permanents(), report.results, strict=True):
            path, brief = path_of(state.objects[index].where), _brief(result)
            if found["answers"].setdefault(path, brief) != brief:
                found["answers"][path] = {"withheld": "differing"}
    return found


def ask(board: Json, question: Json, settings: Settings) -> Json:
    """One explained answer, with what is understood of the card that it is about."""
    read = _read(board, [question])
    [result] = _results(board, read, settings)
    [asked] = read.questions
    if not isinstance(asked, Question) or not isinstance(read.state, GameState):
        return result
    item = None if asked.subject is None else read.state.objects[asked.subject]
    card = asked.card if item is None else item.copy_of or item.card
    return {**result, "abilities": cards.understood(card) if card else []}


def ask_written(board: Json, settings: Settings) -> Json:
    """The explained answers to the board's own questions."""
    read = _read(board, board.get("questions") or [])
    if len(read.questions) > MOST_QUESTIONS:
        raise LimitError(f"the page answers at most {MOST_QUESTIONS} questions of a board. Use `manalogic ask`.")
    return {"results": _results(board, read, settings)}


def list_abilities(board: Json, question: Json, settings: Settings) -> Json:
    """The activated abilities of the question's subject, in words."""
    state, asked = _posed(board, question)
    return {"abilities": [] if asked.subject is None else activated_abilities(state, asked.subject, settings)}


def draw(board: Json, question: Json | None, node: str | None, settings: Settings) -> Json:
    """The graph of a question's orderings, or of the effects: all, or those that bear on its subject or on a node."""
    from ..explain.export import picture
    from ..explain.graph import effect_graph
    from ..explain.influence import narrow_to
    from ..explain.states import orderings_graph

    if question is None:
        graph = effect_graph(_state(_read(board, [])), settings, None)
    else:
        state, asked = _posed(board, question)
        if asked.kind == "orderings":
            return picture(orderings_graph(state, asked, settings))
        graph = effect_graph(state, settings, asked.subject)
    if not node or node not in graph:
        return picture(graph)
    narrow_to(graph, node)
    return {**picture(graph), "node": node}


def _read(board: Json, questions: Any) -> WrittenBoard:
    read = files.read_board(placed(written({**board, "questions": questions})))
    return read._replace(questions=[_bounded(each) if isinstance(each, Question) else each for each in read.questions])


def _state(read: WrittenBoard) -> GameState:
    if isinstance(read.state, ManalogicError):
        raise read.state
    return read.state


def _posed(board: Json, question: Json) -> tuple[GameState, Question]:
    read = _read(board, [question])
    [asked] = read.questions
    if isinstance(asked, Unreadable):
        raise asked.error
    return _state(read), asked


def _bounded(question: Question) -> Question:
    return question._replace(limit=MOST_SEQUENCES if question.limit is None else min(question.limit, MOST_SEQUENCES))


def _cards(given: Json) -> Iterator[tuple[str, str]]:
    """The path of each entry, and the name of its card."""
    players = given.get("players")
    for seat in players.values() if isinstance(players, dict) else ():
        zones = [seat.get(zone) for zone in ZONES] if isinstance(seat, dict) else []
        for listed in (listed for listed in zones if isinstance(listed, list)):
            for index, entry in enumerate(listed):
                name = entry.get("card") if isinstance(entry, dict) else entry
                if isinstance(name, str):
                    yield path_of(place(listed, index)), name


def _brief(result: asking.Result) -> Json:
    if isinstance(result, CouldProduce):
        return {"types": result.types, "readings": dict(result.readings)}
    return {"withheld": result.kind if isinstance(result, ManalogicError) else InputError.kind}


class _Blame:
    """Puts each problem that comes of a card of the board's own at that card's definition, once."""

    def __init__(self, read: WrittenBoard) -> None:
        self.entries = {path: fold(name) for path, name in _cards(read.written)}
        self.wordings: dict[str, Problem] = {}
        self.broken: set[str] = set()  # the cards that could not be made at all
        listed = read.written.get("cards")
        for given in (each for each in listed if isinstance(each, dict)) if isinstance(listed, list) else ():
            made = read_own_cards([given], "", Problems())
            self.broken |= set() if made else {fold(str(given.get("name")))}
            for card, definition in made.items():
                if text := cards.unread_wording(card, definition):
                    at = path_of(place(given, "oracle_text"))
                    self.wordings[fold(card.name)] = {"kind": UnsupportedError.kind, "place": at, "text": text}

    def problems(self, *errors: ManalogicError, with_every_wording: bool = False) -> list[Problem]:
        found = [self._at_its_cause(problem) for problem in problems_of(*errors) if not self._follows(problem)]
        found += self.wordings.values() if with_every_wording else ()
        return list({tuple(problem.values()): problem for problem in found}.values())

    def _follows(self, problem: Problem) -> bool:
        return any(f'no card named "{name}"' in fold(problem["text"]) for name in self.broken)

    def _at_its_cause(self, problem: Problem) -> Problem:
        if problem["kind"] != UnsupportedError.kind:
            return problem
        text = fold(problem["text"])
        named = (name for name in self.wordings if f"/{name}, " in text or f" of {name} (" in text)
        return self.wordings.get(next(named, self.entries.get(problem.get("place", ""), "")), problem)


def _results(board: Json, read: WrittenBoard, settings: Settings) -> list[Json]:
    """Each answer, with the `expect` that would record it, and the keys on which the question's own fails."""
    blame, binding, results = _Blame(read), Binding(board), []
    for asked, result in next(asking.reports([read], settings, explain=True)).pairs():
        answer = asking.result_json(asked, result)
        found: Json = {"expect": exact(expectations.recorded(answer, asked.expect or ()))}
        binding.expectation(found["expect"])
        if asked.expect is not None:
            differing = expectations.differences(asked.expect, answer)
            found["failed"] = {key: exact(expected) for key, (expected, _) in differing.items()}
        if isinstance(result, ManalogicError):
            found["problems"] = blame.problems(result)
        else:
            count = {"count": f"{result.count:,}"} if isinstance(result, Orderings) else {}  # JavaScript would round it
            found["answer"] = plain_answer(answer) | count
        results.append(found)
    return results
