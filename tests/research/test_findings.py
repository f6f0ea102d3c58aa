"""The stored findings are what their scripts print."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

FINDINGS = Path(__file__).parents[2] / "examples" / "findings"
SLOW = pytest.mark.skipif(not os.environ.get("MANALOGIC_TEST_SLOW"), reason="slow; set MANALOGIC_TEST_SLOW=1")


@pytest.mark.parametrize(
    "name",
    [
        "lands_that_surprise",
        "order_alone",
        pytest.param("contested_readings", marks=SLOW),
        pytest.param("pairs_that_do_not_commute", marks=SLOW),
    ],
)
def test_a_finding_is_current(name):
    script = FINDINGS / f"{name}.py"
    printed = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True).stdout
    assert printed == script.with_suffix(".txt").read_text(encoding="utf-8"), f"run: python {script} > its .txt"
