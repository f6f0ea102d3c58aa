"""Measure every speed goal beside phase-python, and print a Markdown table."""

import argparse
import gc
import statistics
import tempfile
from pathlib import Path

from .boards import Boards
from .goals import Figure, Goals
from .timing import Yardstick


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with oracle-cards.jsonl.gz and decklists/commander/")
    parser.add_argument("--only", action="append", choices=Goals.GROUPS, help="a group to run; may be repeated")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    boards = Boards(args.data / "oracle-cards.jsonl.gz", args.seed)
    yardstick = Yardstick(boards)
    gc.freeze()
    print("| Work | Measured | Goal | Holds |\n| --- | ---: | ---: | --- |")
    missed = 0
    with tempfile.TemporaryDirectory() as scratch:
        goals = Goals(boards, args.data, Path(scratch))
        before = yardstick.sample()
        for group in args.only or Goals.GROUPS:
            for figure in getattr(goals, group)():
                after = yardstick.sample()
                missed += not _report(figure, statistics.median(before + after))
                before = after
    building, asking = (statistics.median(times) * 1000 for times in (yardstick.building, yardstick.asking))
    print(f"\nP was {building + asking:.1f} ms: {building:.1f} ms to build the board and {asking:.1f} ms to ask it.")
    return 1 if missed else 0


def _report(figure: Figure, yardstick: float) -> bool:
    """Print one row, against the P of just before and after it, and say whether its goal holds."""
    value = figure.value * {"P": 1 / yardstick, "per P": yardstick}.get(figure.unit, 1)
    raw = {"P": f" ({figure.value * 1000:,.1f} ms)", "per P": f" ({figure.value:,.0f} a second)"}.get(figure.unit, "")
    holds = (figure.at_most is None or value <= figure.at_most) and value >= (figure.at_least or 0)
    goal = f"≤ {figure.at_most:g}" if figure.at_most else f"≥ {figure.at_least:g}" if figure.at_least else ""
    verdict = "" if not goal else "yes" if holds else "**no**"
    print(
        f"| {figure.work} | {value:,.{2 if value < 10 else 0}f} {figure.unit}{raw} | {goal} | {verdict} |", flush=True
    )
    return holds


if __name__ == "__main__":
    raise SystemExit(main())
