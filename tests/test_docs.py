"""The manual's examples run as written, and its links, lists and limits are true."""

import doctest
import io
import re
import shlex
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout, suppress

import pytest

from manalogic import limits
from manalogic.board import keys
from manalogic.board.formats.schema import board_schema
from manalogic.board.readings import READINGS
from manalogic.cli import COMMANDS, main
from tests.solving import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

FOR_DEVELOPERS = ("architecture", "benchmarks", "methods", "predicates")


def text_of(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def code_in(text):
    """The words between backticks."""
    return set(re.findall(r"[\w-]+", " ".join(re.findall(r"`([^`\n]+)`", text))))


def blocks(language):
    for page in PAGES:
        found = re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)
        yield page, found


def printed_by(command):
    """Both streams of a command. It gets a process of its own where a shell would do more than split it into words."""
    command = command.replace("\\\n", "")
    unquoted = re.sub(r"""'[^']*'|"[^"$`\\]*\"""", "", command)
    if not re.fullmatch(r"manalogic [\w\s./=:,+-]*", unquoted):
        line = f"{shlex.quote(sys.executable)} -m {command}"
        return subprocess.run(line, shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True).stdout
    with redirect_stdout(io.StringIO()) as output, redirect_stderr(output), suppress(SystemExit):
        main(shlex.split(command)[1:])
    return output.getvalue()


@pytest.fixture
def scratch_checkout(tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("page", "found"), [pytest.param(*each, id=each[0].stem) for each in blocks("console") if each[1]]
)
def test_commands_print_what_the_manual_shows(page, found, scratch_checkout):
    checker = doctest.OutputChecker()
    for command, shown in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", "".join(found), re.M):
        output = printed_by(command)
        assert checker.check_output(shown, output, doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE), command + output


@pytest.mark.parametrize(
    ("page", "found"), [pytest.param(*each, id=each[0].stem) for each in blocks("pycon") if each[1]]
)
def test_python_gives_what_the_manual_shows(page, found, scratch_checkout):
    test = doctest.DocTestParser().get_doctest("\n".join(found), {}, page.name, str(page), 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE).run(test)
    assert result.attempted > 0
    assert result.failed == 0


def test_the_examples_hold(capsys):
    assert main(["check", str(ROOT / "examples")]) == 0, capsys.readouterr()


@pytest.mark.parametrize("board", [block for _, found in blocks("yaml") for block in found if "players:" in block])
def test_each_board_of_the_manual_is_answered(board, tmp_path, capsys):
    (path := tmp_path / "board.yaml").write_text(board, encoding="utf-8")
    assert main(["check" if "expect:" in board else "ask", str(path)]) == 0, capsys.readouterr()


def test_links_lead_somewhere():
    def leads(page, path, anchor):
        target = page.parent / path if path else page
        if not (target.exists() and anchor):
            return target.exists()
        headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
        return anchor in {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    pattern = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")
    pages = [*PAGES, ROOT / "CHANGELOG.md"]
    links = [(page, *link) for page in pages for link in pattern.findall(page.read_text(encoding="utf-8"))]
    assert links
    assert [link for link in links if not leads(*link)] == []


def test_the_index_has_every_command_and_page():
    index = text_of("index")
    assert COMMANDS.keys() - code_in(index) == set()
    assert [page.name for page in PAGES[1:] if f"({page.name}" not in index] == ["index.md"]


def words_of(schema):
    """The keys and the fixed values in a part of the JSON Schema."""
    if isinstance(schema, list):
        return {word for item in schema for word in words_of(item)}
    if not isinstance(schema, dict):
        return set()
    own = {*schema.get("properties", ()), *schema.get("enum", ())}
    return own | words_of(list(schema.values()))


def test_every_word_of_a_board_is_listed():
    schema = board_schema()
    questions, readings = words_of(schema["$defs"].pop("question")), words_of(schema["properties"]["readings"])
    assert {"monstrous", "lands_played", "night", "affects", "parity"} <= words_of(schema)
    assert words_of(schema) - readings - code_in(text_of("board-words")) == set()
    assert {*READINGS, *readings} - code_in(text_of("rules")) == set()
    for_users = "".join(text_of(page.stem) for page in PAGES[1:] if page.stem not in FOR_DEVELOPERS)
    assert questions >= {key for listed in keys.ANSWERS.values() for key in listed}
    assert questions - code_in(for_users) == set()


def test_every_limit_is_stated():
    table = (ROOT / "docs" / "limits.md").read_text()
    stated = dict(re.findall(r"`([A-Z_]+)` \| ([\d,]+)", table))
    assert stated == {name: f"{int(value):,}" for name, value in vars(limits).items() if name.isupper()}
