"""The writer and the JSON Schema agree with the reader."""

import random
from functools import cache
from pathlib import Path

import jsonschema
import pytest
import yaml

from manalogic import ManalogicError
from manalogic.board.files import read_board, read_file
from manalogic.board.formats.schema import board_schema
from manalogic.board.reader import read_state
from manalogic.board.writer import board_mapping
from tests.fuzz.generators import board as random_board

CASES = sorted((Path(__file__).parents[1] / "cases").rglob("*.yaml"))
VALIDATOR = jsonschema.Draft202012Validator(board_schema())


def essence(state):
    objects = [item._replace(where="", id=None) for item in state.objects]
    return objects, [player._replace(where="") for player in state.players], state.active_player, state.name


@cache
def states():
    generator = random.Random(7)
    found = [board.state for path in CASES for board in read_file(path)]
    found += [read_board(random_board(generator)).state for _ in range(600)]
    return [state for state in found if not isinstance(state, ManalogicError)]


def test_a_written_board_reads_as_the_same_state():
    tried = states()
    assert len(tried) > 400
    for state in tried:
        assert essence(read_state(board_mapping(state))) == essence(state)


def test_written_questions_name_an_identical_permanent():
    for state in states():
        board = read_board(board_mapping(state, [("tap", index) for index in state.permanents()]))
        objects = essence(board.state)[0]
        assert [objects[asked.subject] for asked in board.questions] == [objects[i] for i in state.permanents()]


def test_the_schema_accepts_the_cases_and_written_boards():
    VALIDATOR.check_schema(VALIDATOR.schema)
    for path in CASES:
        for document in list(yaml.load_all(path.read_text(encoding="utf-8"), yaml.CSafeLoader))[::3]:
            VALIDATOR.validate(document)
    for state in states()[-60:]:
        VALIDATOR.validate(board_mapping(state))


@pytest.mark.parametrize(
    "board",
    [
        {},
        {"players": {"a": {"battlefeild": []}}},
        {"players": {"a": {"battlefield": [{"card": "Forest", "counters": {"charge": -1}}]}}},
        {"players": {"a": None}, "questions": [{"tap": "Forest", "kicked": True}]},
        {"players": {"a": None}, "questions": [{"tap": "Forest", "expect": {"types": []}}]},
    ],
)
def test_the_schema_rejects(board):
    assert not VALIDATOR.is_valid(board)
