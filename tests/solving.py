"""Shorthands for tests of the solver."""

import os
from functools import cache
from pathlib import Path

from manalogic import Board, ManalogicError
from manalogic.board import files

ROOT = Path(__file__).parent.parent
# The many boards from outside are checked for their answers alone, in test_cases.py.
CASE_FILES = sorted(path for path in (ROOT / "tests" / "cases").rglob("*.yaml") if path.parent.name != "outside")


def sampled(items, stride):
    """One in so many of the inputs of a costly comparison. MANALOGIC_TEST_SLOW=1 takes them all."""
    return list(items)[:: 1 if os.environ.get("MANALOGIC_TEST_SLOW") else stride]


def board(alice, bob=(), **more):
    """A duel. A player is a battlefield, or a whole mapping."""
    seats = {"alice": alice, "bob": bob}
    players = {name: seat if isinstance(seat, dict) else {"battlefield": list(seat)} for name, seat in seats.items()}
    return Board.from_dict({"players": players, **more})


def types(board, reference, **options):
    return "".join(board.could_produce(reference, **options).types)


def essence(result):
    """What two right answers to one question have in common."""
    if isinstance(result, ManalogicError):
        return result.kind
    return {key: value for key, value in result.to_json().items() if key not in ("payment", "sequences", "reason")}


@cache
def case_requests():
    """Every question of the cases, with its board."""
    boards = (each for path in CASE_FILES for each in files.read_file(path))
    return [(each.state, question) for each in boards for question in each.questions]
