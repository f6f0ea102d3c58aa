"""The commands that answer questions, and the frame around all commands."""

import io
import json
import os
import pty
import shlex
import signal
import subprocess
import sys

import pytest

from manalogic import LimitError
from manalogic.cli import COMMANDS, QUESTIONS, main
from manalogic.cli.output import print_json

PROGRAM = [sys.executable, "-m", "manalogic"]
FOREST = "players: {a: {battlefield: [Forest, Contamination, Mana Reflection]}}\n"
ODD = "cards: [{name: Odd, type_line: Land, oracle_text: '{T}: Add mana as the stars decree.'}]\n"
ENDLESS = ["orderings", "--of", "Forest", "--you", "Forest", "--you", "14 Mana Reflection", "--limit", "all"]


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Run a command line beside the file b.yaml, and give its status, output and messages."""
    monkeypatch.chdir(tmp_path)

    def run(line, text=""):
        (tmp_path / "b.yaml").write_text(text, encoding="utf-8")
        return main(shlex.split(line)), *capsys.readouterr()

    return run


def answers(output):
    return [answer for line in output.splitlines() for answer in json.loads(line)["answers"]]


def test_a_table_for_each_player(run):
    status, output, _ = run('could-produce --you "Fellwar Stone" --opponent "2 Forest" --opponent "Island; tapped"')
    assert status == 0
    assert output.splitlines() == [
        "you could produce",
        "  Fellwar Stone  {U} {G}",
        "opponent could produce",
        "  2 Forest         {G}",
        "  Island (tapped)  {U}",
    ]


@pytest.mark.parametrize(
    ("line", "types"),
    [
        ('--of "Coldsteel Heart" --you "Coldsteel Heart; chosen.color=green"', "G"),
        ('"Coldsteel Heart" --you "Coldsteel Heart; chosen=any"', "WUBRG"),
        ('--of "Chrome Mox" --you "Chrome Mox; exiled=Ponder; exiled=Shock"', "UR"),
        ('--of "Chrome Mox" --you "Chrome Mox; exiled="', ""),
        ('--of Forest --you Forest --you "Deep Water; effect"', "U"),
        ('--of "Ancient Den" --you "Ancient Den" --opponent "Pale Moon"', "C"),
        ('--of Plains --opponent Plains --you "Quarum Trench Gnomes; target=opponent/Plains"', "C"),
        ('--of Forest --you Forest --opponent "Spreading Seas; attached_to=Forest"', "U"),
        ('--of "Command Tower" --you "Command Tower" --you "Marwyn, the Nurturer; commander"', "G"),
        ('--of "Command Tower" --you "Command Tower" --set you.commanders=', ""),
    ],
)
def test_a_board_without_a_file(run, line, types):
    status, output, _ = run(f"could-produce --json {line}")
    assert (status, answers(output)[0]["types"]) == (0, list(types))


def test_a_missing_choice_says_what_to_type_on_the_command_line(run):
    status, _, messages = run('could-produce --you "Coldsteel Heart"')
    assert status == 2
    assert "chosen.color=G" in messages


def test_json_has_a_line_for_each_board_and_errors_in_their_place(run):
    text = f"name: one\n{FOREST}questions: [{{could_produce: Island}}, {{could_produce: Forest}}]\n---\n"
    text += f"players: {{a: {{battlefield: [Forrest]}}}}\n---\nplayers: {{a: {{battlefield: [Odd]}}}}\n{ODD}"
    status, output, _ = run("ask b.yaml --json", text)
    lines = [json.loads(line) for line in output.splitlines()]
    assert (status, [line["name"] for line in lines]) == (2, ["one", None, None])
    assert set(lines[0]["versions"]) == {"solver", "rules", "cards"}
    found = [answer.get("types") or answer["error"]["kind"] for answer in answers(output)]
    assert found == ["input", ["B"], "input", "unsupported"]


def test_a_misspelt_card_an_unknown_key_and_a_missing_choice_are_reported_at_once(run):
    text = "players:\n  a:\n    lief: 2\n    battlefield:\n      - Forrest\n      - Coldsteel Heart\n"
    status, output, messages = run("ask b.yaml", text)
    assert (status, output) == (2, "")
    assert [line.split(": ")[0] for line in messages.splitlines()] == ["b.yaml:3", "b.yaml:5", "b.yaml:6"]


def test_many_boards_keep_their_order(run):
    lands = ["Plains", "Island", "Swamp"] * 130
    status, output, _ = run(
        "ask b.yaml --json", "".join(f"---\nplayers: {{a: {{battlefield: [{land}]}}}}\n" for land in lands)
    )
    assert (status, [answer["types"] for answer in answers(output)]) == (0, [["W"], ["U"], ["B"]] * 130)


def test_standard_input(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(FOREST.encode("utf-8-sig"))))
    assert answers(run("could-produce - --of Forest --json")[1])[0]["types"] == ["B"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_in_an_encoding_of_windows(run, tmp_path, encoding):
    (tmp_path / "c.yaml").write_bytes("name: Zoë’s\nplayers: {a: {battlefield: [Forest]}}".encode(encoding))
    assert json.loads(run("ask c.yaml --json")[1])["name"] == "Zoë’s"


def test_a_file_that_is_no_text(run, tmp_path):
    (tmp_path / "c.yaml").write_bytes(b"\x89PNG\x81\x8d")
    assert run("ask c.yaml")[::2] == (
        2,
        "c.yaml: this is not text in UTF-8, UTF-16 or Windows-1252. Save the file as UTF-8.\n",
    )
    assert run("could-produce --you Forest --rules c.yaml")[0] == 2


def test_a_question_command_takes_the_files_own_questions_of_its_kind(run):
    text = f"{FOREST}questions: [{{could_produce: Forest}}, {{limit: 5, orderings: Forest}}]"
    [answer] = answers(run("orderings b.yaml --limit 1 --json", text)[1])
    assert (answer["count"], len(answer["sequences"])) == (2, 1)
    assert answers(run("orderings b.yaml --json", FOREST)[1])[0]["question"] == {"orderings": "a/Forest"}
    assert answers(run("orderings b.yaml forest --json", FOREST)[1])[0]["question"] == {"orderings": "forest"}
    assert run("cast b.yaml", FOREST)[0] == 2


@pytest.mark.parametrize(
    ("question", "status"),
    [
        ("{could_produce: Forest, expect: {types: [black]}}", 0),
        ("{orderings: Forest, expect: {outcomes: [bb, '{B}', B], count: 2, order_changes_types: no}}", 0),
        ("{could_produce: Island, expect: {error: input}}", 0),
        ("{could_produce: Forest, expect: {types: [G]}}", 1),
        ("{orderings: Forest, expect: {outcomes: [B]}}", 1),
        ("{could_produce: Forest, expect: {error: unsupported}}", 1),
        ("{could_produce: Island, expect: {types: [U]}}", 2),
        ("{could_produce: Forest, expect: {types: }}", 2),
    ],
)
def test_check(run, question, status):
    assert run("check .", f"{FOREST}questions: [{question}]")[0] == status


def test_a_failed_expectation_is_shown_with_its_line(run):
    _, output, _ = run("check b.yaml", f"{FOREST}questions:\n  - could_produce: Forest\n    expect: {{types: [G]}}")
    assert output == "b.yaml:3: could_produce: Forest\n  types: expected [G], got [B]\n1 board: 0 passed, 1 failed\n"


def test_what_is_recorded_passes_until_a_reading_changes(run):
    text = "name: '1.10'\nplayers: {a: {battlefield: [Urborg, Tomb of Yawgmoth, Crumbling Vestige]}}\n"
    text += (
        "questions: [{could_produce: Crumbling Vestige, expect: {types: []}}, {orderings: Crumbling Vestige}]\n---\n"
    )
    text += f"players: {{a: {{battlefield: [2 Forest, {{card: Forest, tapped: true}}, Odd]}}}}\n{ODD}"
    status, recorded, _ = run("ask b.yaml --record", text)
    assert status == 0
    assert run("check b.yaml", recorded)[:2] == (0, "2 boards: 6 passed, 0 failed\n")
    assert run("check b.yaml --reading non_mana_abilities=ignore", recorded)[0] == 1


def test_rules_of_ones_own_show_their_atoms(run, tmp_path):
    (tmp_path / "my.lp").write_text("mine(Card) :- object(_, Card, _, battlefield). #show mine/1.")
    assert json.loads(run("could-produce --you Forest --rules my.lp --json")[1])["atoms"] == ['mine("Forest")']


def test_users_text_stays_text(run):
    name = 'x"). #script (python) y #end. \\ \x1b[2J'
    board = {"name": name, "players": {name: {"battlefield": [{"card": name, "id": name}]}}}
    board["cards"] = [{"name": name, "type_line": "Land", "oracle_text": "{T}: Add {U}."}]
    status, output, _ = run("ask b.yaml", json.dumps(board))
    assert (status, "\x1b" in output, output.endswith("{U}\n")) == (0, False, True)
    assert run("facts b.yaml", json.dumps(board))[0] == 0


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_an_example(run, name, capsys):
    with pytest.raises(SystemExit):
        run(f"{name} --help")
    assert f"manalogic {name}" in capsys.readouterr().out.partition("example")[2]


@pytest.mark.parametrize("name", QUESTIONS)
def test_the_example_of_a_question_is_answered(run, name):
    status, output, messages = run(f"{name} {COMMANDS[name].example} --explain")
    assert (status, messages) == (0, "")
    assert "(CR " in output


def test_version_schema_and_completion(run):
    assert run("--version")[1].startswith("manalogic 0.")
    assert json.loads(run("schema")[1])["required"] == ["players"]
    assert all(word in run("completion bash")[1] for word in ("could-produce", "--opponent", "--vary"))
    assert 'Did you mean "could-produce"?' in run("couldproduce")[2]


def test_a_stream_that_fails_still_ends_as_json(capsys):
    def failing():
        yield 1
        raise LimitError("too many")

    with pytest.raises(LimitError):
        print_json({"sequences": failing()})
    assert json.loads(capsys.readouterr().out) == {"sequences": [1], "error": {"kind": "limit", "message": "too many"}}


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_sequences_stream_and_a_closed_pipe_is_quiet(form):
    with subprocess.Popen([*PROGRAM, *ENDLESS, *form], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert b"Mana Reflection" in process.stdout.read(20_000)
        process.stdout.close()
        assert (process.stderr.read(), process.wait(30)) == (b"", 141)


def test_an_interrupt_leaves_no_traceback():
    with subprocess.Popen([*PROGRAM, *ENDLESS], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.read(100)
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read()) == (-signal.SIGINT, b"")


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal(no_color, coloured):
    terminal, child = pty.openpty()
    environment = os.environ | {"NO_COLOR": no_color, "TERM": "xterm"}
    subprocess.run([*PROGRAM, "could-produce", "--you", "Forest"], stdout=child, env=environment, check=True)
    output = os.read(terminal, 1000)
    os.close(child)
    os.close(terminal)
    assert (b"\x1b[" in output) == coloured


def test_without_a_subject_tap_asks_about_every_source(run):
    cards = ("2 Forest", "Forest; tapped", "Grizzly Bears", "Cryptolith Rite", "Lander")
    status, output, _ = run("tap --json " + " ".join(f'--you "{card}"' for card in cards))
    found = [(answer["question"]["tap"], answer["legal"]) for answer in answers(output)]
    assert (status, found) == (0, [("you/Forest", True), ("you/Forest", False), ("you/Grizzly Bears", True)])


@pytest.mark.parametrize("options", ["--max 3 --max 1", "--reading idle_effects=wait --reading idle_effects=spent"])
def test_a_second_value_never_replaces_the_first(run, options):
    status, _, messages = run(f"find --you Forest --ask 'tap: Forest' --where legal=true --from Island {options}")
    assert (status, "is given twice" in messages) == (2, True)
