"""A suite catches an engine that is blind to a card, and `check --engine` cuts the failure down."""

import json
import os
import shlex
import sys

import pytest

import manalogic
from manalogic import Board, InputError, LimitError, asking, check, suite
from manalogic.board import files
from manalogic.cli import main
from manalogic.engine.settings import Settings
from tests import oracle
from tests.solving import ROOT

SLOW = bool(os.environ.get("MANALOGIC_TEST_SLOW"))
PYTHON = shlex.quote(sys.executable)
FEW = ["Contamination", "Mana Reflection", "Quarum Trench Gnomes"]


def blind_to(card):
    def is_seen(entry):
        return (entry if isinstance(entry, str) else entry["card"]) != card

    def engine(boards):
        for board in boards:
            assert not any("expect" in question for question in board["questions"])
            seats = {name: dict(seat or {}) for name, seat in board["players"].items()}
            for seat in seats.values():
                seat |= {zone: list(filter(is_seen, seat[zone])) for zone in ("battlefield", "effects") if zone in seat}
            yield files.read_board({**board, "players": seats})

    return lambda boards: [report.to_json() for report in asking.reports(engine(boards), Settings())]


def cards_of(board):
    zones = (seat.get(zone, ()) for seat in board["players"].values() for zone in ("battlefield", "effects"))
    return [entry if isinstance(entry, str) else entry["card"] for zone in zones for entry in zone]


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    path = tmp_path_factory.mktemp("suite") / "suite.jsonl"
    suite("role:replacement" if SLOW else FEW, path)
    return path


def test_small_boards_come_first_each_with_its_rules(written):
    boards = [json.loads(line) for line in written.read_text().splitlines()]
    sizes = [len(Board.from_dict(board).state.objects) for board in boards]
    assert sizes == sorted(sizes)
    assert all(
        board["note"].startswith("CR ") and all("expect" in each for each in board["questions"]) for board in boards
    )
    assert any("616.1" in board["note"] for board in boards)


def test_this_solver_passes_as_an_engine(written, capsys):
    assert main(["check", str(written), "--json", "--engine", f"{PYTHON} -m manalogic ask - --json"]) == 0
    summary = json.loads(capsys.readouterr().out.splitlines()[-1])["summary"]
    assert (summary["failed"], summary["skipped"], summary["skipped_keys"]) == (0, 0, 0)
    assert summary == check(written)["summary"]


@pytest.mark.parametrize("card", sorted(oracle.RESOLVED | oracle.STATIC) if SLOW else FEW[1:])
def test_a_blind_engine_fails_on_two_cards(written, card):
    shrunk = [
        cards_of(line["shrunk"]) for line in check(written, engine=blind_to(card))["boards"] if not line["passed"]
    ]
    assert all(card in cards for cards in shrunk)
    assert min(map(len, shrunk)) == 2


def test_a_large_board_is_cut_down(tmp_path):
    crowd = ["3 Island", "Sol Ring", {"card": "Wild Growth", "attached_to": "Swamp"}, "Swamp", "Mana Reflection"]
    seats = {"you": {"battlefield": [*crowd, "Forest"]}, "bob": {"battlefield": ["Plains", "Damping Sphere"]}}
    path = tmp_path / "board.json"
    path.write_text(
        json.dumps({"players": seats, "questions": [{"could_produce": "Forest", "expect": {"types": "C"}}]})
    )
    [line] = check(path, engine=blind_to("Damping Sphere"))["boards"]
    assert cards_of(line["shrunk"]) == ["Mana Reflection", "Forest", "Damping Sphere"]
    assert (line["shrunk"]["questions"][0]["expect"], line["shrunk_answer"]["types"]) == ({"types": ["C"]}, ["G"])


@pytest.fixture
def boards(tmp_path):
    questions = [{"tap": "Bayou", "expect": {"outcomes": ["B", "G"], "legal": True}}, {"could_produce": "Bayou"}]
    questions[1]["expect"] = {"types": ["B", "G"]}
    board = {"players": {"you": {"battlefield": ["Bayou"]}}, "questions": questions}
    (tmp_path / "boards.jsonl").write_text("".join(json.dumps({"name": name, **board}) + "\n" for name in "ab"))
    return tmp_path / "boards.jsonl"


@pytest.mark.parametrize(
    ("lines", "counts"),
    [
        ([{"name": "b", "answers": [{"outcomes": ["{G}", "{B}"]}, {"types": ["G", "B"]}]}], (2, 0, 2)),
        ([{"name": "a", "answers": [{"question": {"could_produce": "Bayou"}, "types": ["G"]}]}], (0, 1, 3)),
        ([{"answers": [None, {"types": "purple"}]}, {"answers": [{"error": {"kind": "unsupported"}}]}], (0, 1, 3)),
        ([{"name": "a", "error": {"kind": "input"}}], (0, 2, 2)),
        ([], (0, 0, 4)),
    ],
)
def test_stored_answers_may_leave_things_out(boards, tmp_path, lines, counts):
    (tmp_path / "answers.jsonl").write_text("".join(json.dumps(line) + "\r\n\r\n" for line in lines))
    summary = check(boards, answers=tmp_path / "answers.jsonl")["summary"]
    assert (summary["passed"], summary["failed"], summary["skipped"]) == counts
    assert main(["check", str(boards), "--answers", str(tmp_path / "answers.jsonl")]) == bool(counts[1])


@pytest.mark.parametrize(
    ("code", "error", "message"),
    [
        ("print('hello')", InputError, "output:1: this is not JSON"),
        ("print('[1]')", InputError, "expected a line"),
        ("raise SystemExit(7)", InputError, "status 7"),
        ("""print('{"answers": []}')""", InputError, "needs the `name`"),
        ("import time; time.sleep(60)", LimitError, "--timeout"),
    ],
)
def test_a_broken_engine_gets_a_clear_error(boards, code, error, message):
    with pytest.raises(error, match=message):
        check(boards, engine=f"{PYTHON} -S -c {shlex.quote(code)}", timeout=0.2 if "sleep" in code else 60)


def test_an_interrupted_suite_leaves_the_old_one_whole(written, monkeypatch):
    def interrupted(_):
        raise KeyboardInterrupt

    before = written.read_bytes()
    monkeypatch.setattr(os, "fsync", interrupted)
    with pytest.raises(KeyboardInterrupt):
        suite("Sol Ring", written)
    assert [file.read_bytes() for file in written.parent.iterdir()] == [before]


def test_the_adapter_for_phase(boards, corpus, tmp_path):
    pytest.importorskip("phase")
    cards = [card for card in corpus if card["name"] in ("Bayou", "Plains", "Naga Vitalist")]
    (tmp_path / "cards.json").write_text(json.dumps(cards))
    board = json.loads(boards.read_text().splitlines()[0])
    boards.write_text(json.dumps(board | {"players": {**board["players"], "bob": {}}}))
    command = shlex.join([sys.executable, str(ROOT / "examples" / "phase_engine.py"), str(tmp_path / "cards.json")])
    assert check(boards, engine=command)["summary"].items() >= {"passed": 2, "failed": 0, "skipped_keys": 1}.items()


def test_a_refusal_of_this_solver_fails_as_it_does_on_the_command_line(tmp_path):
    odd = {"name": "Odd", "type_line": "Land", "oracle_text": "{T}: Add mana as the stars decree."}
    questions = [{"could_produce": "Odd", "expect": {"types": ["G"]}}]
    path = tmp_path / "odd.json"
    path.write_text(json.dumps({"players": {"a": {"battlefield": ["Odd"]}}, "cards": [odd], "questions": questions}))
    found = manalogic.check(path)
    assert (found["summary"]["failed"], found["boards"][0]["passed"]) == (1, False)
