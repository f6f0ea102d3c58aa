"""Measure one group of goals, and print a row of the table for each."""

import gc
import statistics
import tempfile
from pathlib import Path
from typing import NamedTuple

from .boards import Boards
from .goals import Figure, Goals
from .timing import Yardstick


class Group(NamedTuple):
    holds: bool
    building: list[float]  # the peer's seconds
    asking: list[float]


def run_group(data: Path, seed: int, name: str) -> Group:
    boards = Boards(data / "oracle-cards.jsonl.gz", seed)
    yardstick = Yardstick(boards)
    gc.freeze()
    holds = True
    with tempfile.TemporaryDirectory() as scratch:
        before = yardstick.sample()
        for figure in getattr(Goals(boards, data, Path(scratch)), name)():
            after = yardstick.sample()
            holds &= _report(figure, statistics.median(before + after))
            before = after
    return Group(holds, yardstick.building, yardstick.asking)


def _report(figure: Figure, yardstick: float) -> bool:
    """Print one row, against the P of just before and after it, and say whether its goal holds."""
    value = figure.value * {"P": 1 / yardstick, "per P": yardstick}.get(figure.unit, 1)
    raw = 1000 / figure.value if figure.unit == "per P" else figure.value * 1000 * (figure.unit == "P")
    holds = (figure.at_most is None or value <= figure.at_most) and value >= (figure.at_least or 0)
    goal = (
        f"≤ {figure.at_most:,g}" if figure.at_most is not None else f"≥ {figure.at_least:,g}" if figure.at_least else ""
    )
    cells = (
        figure.work,
        _rounded(raw) if raw else "",
        f"{_rounded(value)} {figure.unit}",
        goal + ", missed" * (not holds),
    )
    print(f"| {' | '.join(cells)} |", flush=True)
    return holds


def _rounded(number: float) -> str:
    return f"{number:,.0f}" if number >= 10 else f"{number:.2g}"
