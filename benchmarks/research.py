"""Time sweep, find and deck."""

import json
import random
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

import manalogic

from .timing import seconds


def sweep_rate(kind: str, effects: str, lands: str = "you:type:land") -> float:
    """Boards a second, of a whole command on one core: with its start-up, and with its rows written."""
    sets = ("--vary", f"L={lands}", "--vary", f"{effects}=you:role:replacement")
    command = [sys.executable, "-m", "manalogic", "sweep", *sets, "--ask", f"{kind}: $L", "--jobs", "1", "--json"]
    with tempfile.TemporaryDirectory() as folder:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        printed = subprocess.run(
            [*command, "--out", f"{folder}/rows.jsonl"], stdout=subprocess.PIPE, check=False
        ).stdout
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
    boards: int = json.loads(printed)["summary"]["boards"]
    return boards / (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def find_four() -> float:
    """Start-up aside: imports and reading the rules happen in a search that shares no answer with this one."""
    manalogic.find("could_produce: Island", ["readings has unpaid_costs"], "Deep Water", you=["Island"])
    return seconds(
        lambda: manalogic.find("could_produce: Forest", ["types=UBGC"], "role:replacement", you=["Forest"], max_size=4)
    )


def deck_tables(data: Path, chance: random.Random, count: int) -> list[float]:
    """The seconds for each of some random tables, after one more that is not timed."""
    lists = sorted((data / "decklists" / "commander").iterdir())
    tables = (chance.sample(lists, 4) for _ in range(count + 1))
    return [seconds(manalogic.deck, mine, others) for mine, *others in tables][1:]
