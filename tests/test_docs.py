"""The manual's examples run as written, and its links and limits are true."""

import doctest
import re
import shlex
import subprocess
import sys

import pytest

from manalogic import limits
from manalogic.cli import main
from tests.solving import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    for page in PAGES:
        found = re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)
        yield page, found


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
        line = f"{shlex.quote(sys.executable)} -m {command}"
        run = subprocess.run(line, shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
        assert checker.check_output(shown, run.stdout, doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE), (
            f"{command}\n{run.stdout}"
        )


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


def test_links_lead_somewhere():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())]
    assert links
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []


def test_every_limit_is_stated():
    table = (ROOT / "docs" / "limits.md").read_text()
    stated = dict(re.findall(r"`([A-Z_]+)` \| ([\d,]+)", table))
    assert stated == {name: f"{int(value):,}" for name, value in vars(limits).items() if name.isupper()}
