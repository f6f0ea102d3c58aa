"""The speed goals of sweep, find and deck. Each function runs one and returns its figures.

python -m benchmarks.research [GOAL ...] [--data FOLDER]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import manalogic

Figures = dict[str, float]
TABLE = ("aragorn.moxfield.txt", "muldrotha.txt", "hakbal.txt", "urza.txt")
_LANDS = ("--vary", "L=you:type:land", "--ask", "could_produce: $L")
_TEN_LANDS = "M=opponent:Plains;Island;Swamp;Mountain;Forest;Wastes;Bayou;Tundra;Ancient Tomb;City of Brass"


def sweep_command(arguments: Sequence[str], jobs: int, suffix: str = ".jsonl") -> Figures:
    """A whole command with its rows written: start-up included, and the peak memory of its largest process."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "manalogic", "sweep", *arguments, "--jobs", str(jobs), "--json"]
        start = time.perf_counter()
        with subprocess.Popen([*command, "--out", f"{folder}/rows{suffix}"], stdout=subprocess.PIPE) as process:
            assert process.stdout
            printed = process.stdout.read()
            usage = os.wait4(process.pid, 0)[2]
        seconds = time.perf_counter() - start
    rows = json.loads(printed)["summary"]["boards"]
    return {
        "seconds": seconds,
        "cpu_seconds": usage.ru_utime + usage.ru_stime,
        "rows": rows,
        "rows_per_second": rows / seconds,
        "peak_mb": usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10),
    }


def sweep_pairs(jobs: int = 1) -> Figures:
    return sweep_command([*_LANDS, "--vary", "A,B=you:role:replacement"], jobs)


def sweep_triples(jobs: int = 1) -> Figures:
    return sweep_command([*_LANDS, "--vary", "A,B,C=you:role:replacement"], jobs)


def sweep_tenfold(jobs: int = 1) -> Figures:
    """The triples, with each of ten lands for the opponent. It writes about 1.3 GB."""
    return sweep_command(["--vary", _TEN_LANDS, *_LANDS, "--vary", "A,B,C=you:role:replacement"], jobs, ".csv")


def _timed(warm_up: Callable[[], object], goal: Callable[[], object]) -> Figures:
    """Start-up aside: imports and reading the rules happen in `warm_up`, which shares no answer with `goal`."""
    warm_up()
    start, cpu = time.perf_counter(), time.process_time()
    goal()
    return {"seconds": time.perf_counter() - start, "cpu_seconds": time.process_time() - cpu}


def _find(kind: str, where: str, size: int) -> Figures:
    def goal() -> None:
        found = manalogic.find(f"{kind}: Forest", [where], "role:replacement", you=["Forest"], max_size=size)
        assert found["size"] == size

    return _timed(lambda: manalogic.find(f"{kind}: Island", ["readings has x"], "Deep Water", you=["Island"]), goal)


def find_two() -> Figures:
    return _find("orderings", "order_changes_types=true", 2)


def find_four() -> Figures:
    return _find("could_produce", "types=UBGC", 4)


def find_four_orderings() -> Figures:
    return _find("orderings", "count>=24", 4)


def deck_table(data: Path) -> Figures:
    """`data` is the reference data's folder."""
    mine, *others = (data / "decklists" / "commander" / name for name in TABLE)
    board = {"players": {"you": {"battlefield": ["Forest"]}}}
    return _timed(lambda: manalogic.Board.from_dict(board).ask(), lambda: manalogic.deck(mine, others))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    goals: dict[str, Callable[[], Figures]] = {
        "pairs": sweep_pairs,
        "pairs-2": lambda: sweep_pairs(2),
        "triples": sweep_triples,
        "triples-2": lambda: sweep_triples(2),
        "tenfold": sweep_tenfold,
        "find-2": find_two,
        "find-4": find_four,
        "find-4-orderings": find_four_orderings,
        "deck": lambda: deck_table(args.data),
    }
    parser.add_argument("goals", nargs="*", metavar="GOAL", help=f"of {', '.join(goals)}; by default all but tenfold")
    parser.add_argument("--data", type=Path, help="the reference data's folder, for the goal deck")
    args = parser.parse_args()
    for name in args.goals or [name for name in goals if name != "tenfold" and (args.data or name != "deck")]:
        print(name, {key: round(value, 3) for key, value in goals[name]().items()}, flush=True)


if __name__ == "__main__":
    main()
