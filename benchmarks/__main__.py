"""Measure every speed goal beside phase-python, and print a Markdown table."""

import argparse
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from .goals import Goals
from .report import run_group


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with oracle-cards.jsonl.gz and decklists/commander/")
    parser.add_argument("--only", action="append", choices=Goals.GROUPS, help="a group to run; may be repeated")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    print("| Work | Milliseconds a board | Against the peer | Goal |\n| --- | ---: | ---: | ---: |", flush=True)
    # Each group has a fresh process, as the peer has, so that no figure depends on what ran before it.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        groups = list(pool.map(partial(run_group, args.data, args.seed), args.only or Goals.USUAL))
    building = statistics.median(time for group in groups for time in group.building) * 1000
    asking = statistics.median(time for group in groups for time in group.asking) * 1000
    print(f"\nP was {building + asking:.1f} ms: {building:.1f} ms to build the board and {asking:.1f} ms to ask it.")
    return 0 if all(group.holds for group in groups) else 1


if __name__ == "__main__":
    raise SystemExit(main())
