"""The public Board."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import manalogic
from manalogic import Board, InputError, UnsupportedError


def board(*cards, **keys):
    return Board.from_dict({"players": {"alice": {"battlefield": list(cards)}, "bob": None}, **keys})


def test_could_produce_and_orderings():
    found = board("Forest", "Contamination", "Mana Reflection")
    assert found.could_produce("forest").types == ["B"]
    answer = found.orderings("Forest", limit=1)
    assert (set(answer.outcomes), answer.count, len(answer.sequences)) == ({"{B}", "{B}{B}"}, 2, 1)
    assert answer.question == {"orderings": "Forest", "limit": 1}


def test_a_whole_number_may_be_a_float():
    answer = board("2 Mountain").cast("Blaze", x=1.0).to_json()
    assert (answer["question"], answer["total_costs"]) == ({"cast": "Blaze", "x": 1}, ["{1}{R}"])


def test_tap_activate_cast_and_enters():
    found = board("2 Great Furnace", "Sol Ring")
    assert found.tap("Sol Ring", ability=1).outcomes == ["{C}{C}"]
    assert found.activate("Sol Ring", ability=1).legal
    assert found.cast("Frogmite").total_costs == ["{1}"]
    assert found.cast("Frogmite", by="bob", from_zone="command", commander_casts=1).total_costs == ["{6}"]
    assert [found.enters("Walking Ballista", x=2, cast=cast).x for cast in (True, False)] == [2, 0]


def test_readings():
    found = board("Crumbling Vestige")
    assert found.could_produce("Crumbling Vestige").types == list("WUBRGC")
    assert found.could_produce("Crumbling Vestige", readings={"non_mana_abilities": "ignore"}).types == ["C"]


def test_errors_are_raised():
    odd = {"name": "Odd Rock", "type_line": "Artifact", "oracle_text": "{T}: Add mana as the stars decree."}
    with pytest.raises(UnsupportedError):
        board("Odd Rock", cards=[odd]).could_produce("Odd Rock")
    with pytest.raises(InputError, match="chosen"):
        board("Coldsteel Heart").could_produce("Coldsteel Heart")
    with pytest.raises(TypeError, match="reading"):
        board("Forest").could_produce("Forest", reading={})


def test_ask_keeps_errors_in_their_place():
    first, second = board("Forest", "Coldsteel Heart").ask()
    assert (first.types, type(second)) == (["G"], InputError)
    assert board("Forest", "Island", questions=[{"could_produce": "Island"}]).ask()[0].types == ["U"]
    assert board("Forest", "Island").ask([{"could_produce": "Island"}])[0].types == ["U"]


def test_load(tmp_path):
    path = tmp_path / "b.yaml"
    path.write_text("name: one\nplayers: {a: {battlefield: [2 Forest]}}\n")
    assert repr(Board.load(path)) == "<Board 'one' with permanents: a 2>"
    assert Board.load(path).to_dict() == {"name": "one", "players": {"a": {"battlefield": ["2 Forest"]}}}
    path.write_text("players: {a: }\n---\nplayers: {b: }\n")
    assert len(Board.load_all(path)) == 2
    with pytest.raises(InputError, match="load_all"):
        Board.load(path)
    with pytest.raises(InputError, match="cannot be read"):
        Board.load(tmp_path / "absent.yaml")


def test_threads():
    lands = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
    shared = board(*lands)

    def ask(name):
        return shared.could_produce(name).types + board(name, "Reflecting Pool").could_produce("Reflecting Pool").types

    with ThreadPoolExecutor(5) as pool:
        assert list(pool.map(ask, list(lands) * 8)) == [[letter] * 2 for letter in lands.values()] * 8


def test_a_plain_question_imports_no_heavy_library():
    program = (
        "import sys, manalogic; manalogic.Board.from_dict({'players': {'a': {'battlefield': ['Forest']}}}).ask();"
        "print(*{'yaml', 'networkx', 'rapidfuzz'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout == "\n"


@pytest.mark.parametrize("timeout", [0, -1, float("nan")])
def test_a_time_limit_must_be_above_zero(timeout):
    with pytest.raises(InputError, match="above 0"):
        Board.from_dict({"players": {"a": {"battlefield": ["Forest"]}}}).tap("Forest", timeout=timeout)
    with pytest.raises(InputError, match="above 0"):
        manalogic.prove("tap: Forest", "legal=true", "Island", you=["Forest"], timeout=timeout)
