"""Every question in tests/cases gets its expected answer. The cases are model-labelled."""

from pathlib import Path

import pytest

from manalogic.cli import main

CASES = sorted((Path(__file__).parent / "cases").rglob("*.yaml"))


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_cases(path, capsys):
    status = main(["check", str(path)])
    assert status == 0, capsys.readouterr()
