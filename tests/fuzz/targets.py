"""What each kind of fuzzed input is put through. Any exception but a ManalogicError is a fault."""

import json
from contextlib import suppress
from functools import cache

from manalogic import Board, asking, notation
from manalogic.board import files, shorthand
from manalogic.board.formats import decklist
from manalogic.engine.settings import Settings
from manalogic.research.conditions import parse_condition
from tests.fuzz import generators

SETTINGS = Settings(seconds=5)


def _answer(boards, solve):
    if not solve:
        list(boards)
        return
    for report in asking.reports(boards, SETTINGS):
        for error in report.errors():
            assert "clingo" not in str(error), error
        json.dumps(report.to_json(), default=list)


def _cost(text, solve):
    with suppress(ValueError):
        printed = notation.parse_cost(text)
        assert notation.parse_cost(printed) == printed
    _own_card({"name": "Test Card", "type_line": "Artifact", "mana_cost": text}, solve)


def _own_card(card, solve):
    questions = [{"could_produce": "Forest"}, {"could_produce": "own"}, {"tap": "own"}, {"cast": "Test Card"}]
    seat = {"battlefield": ["Forest", {"card": "Test Card", "id": "own"}]}
    _answer([files.read_board({"players": {"a": seat}, "cards": [card], "questions": questions})], solve)


def _decklist(text, solve):
    deck = decklist.parse_decklist(text)
    assert len(deck.commanders or ()) <= sum(deck.cards.values())


@cache
def _sample_answer(kind):
    subject = "Walking Ballista" if kind in ("cast", "enters") else "Forest"
    return Board.from_dict({"players": {"a": {"battlefield": ["Forest"]}}}).answer({kind: subject}).to_json()


def _condition(given, solve):
    kind, text = given
    assert parse_condition(text, kind).holds(_sample_answer(kind)) in (True, False)


# For each parser: the generator, what takes its input, and its share of a run.
TARGETS = {
    "board text": (generators.board_text, lambda text, solve: _answer(files.read_boards(text), solve), 5),
    "board data": (
        lambda generator: generators.damaged_value(generator, generators.board(generator)),
        lambda mapping, solve: _answer([files.read_board(mapping)], solve),
        5,
    ),
    "Forge state": (generators.forge_state, lambda text, solve: _answer(files.read_boards(text), solve), 2),
    "decklist": (generators.decklist, _decklist, 2),
    "mana cost": (generators.cost, _cost, 2),
    "Oracle text": (generators.own_card, _own_card, 2),
    "condition": (generators.condition, _condition, 1),
    "card on the command line": (
        generators.card_line,
        lambda line, solve: _answer([files.read_board(shorthand.board_of([line], ["Forest"], []))], solve),
        1,
    ),
}
