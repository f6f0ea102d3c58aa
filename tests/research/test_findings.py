"""The article's commands prove and refute what it says, and its counterexamples are the stored ones."""

import json
import re
import shlex

import pytest

from manalogic import Board
from manalogic.cli import main
from tests.solving import ROOT

_, _, PROVED, REFUTED, _ = (ROOT / "docs" / "findings.md").read_text(encoding="utf-8").split("\n## ")


def entries(section):
    found = re.findall(r"^\d+\. (.*?)```sh\n(.*?)```", section, re.M | re.S)
    assert len(found) == 10
    return [(" ".join(words.split()), shlex.split(command.replace("\\\n", ""))[1:]) for words, command in found]


@pytest.mark.parametrize("number", range(10))
def test_a_statement_is_proved(number):
    assert main(entries(PROVED)[number][1]) == 0


@pytest.mark.parametrize("number", range(10))
def test_a_counterexample_is_as_told(number, capsys):
    words, command = entries(REFUTED)[number]
    assert main([*command, "--json"]) == 1
    found = json.loads(capsys.readouterr().out)
    assert all(label.partition("/")[2] in words for label in found["added"])
    stored = Board.load_all(ROOT / "examples" / "findings" / "counterexamples.yaml")[number]
    assert stored.to_dict()["players"] == Board.from_dict(found["board"]).to_dict()["players"]
