"""Clocks for the benchmarks, and the yardstick P."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any

from manalogic import ManalogicError

from . import phase_board
from .boards import Boards

# Runs a command, and prints its wall time and its peak memory in kilobytes. A child's peak counts from its parent's,
# so the parent has to be small.
_MEASURE = """import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""


def seconds(work: Callable[..., Any], *arguments: Any) -> float:
    """The wall time of one call. A refusal is timed like an answer."""
    start = time.perf_counter()
    with suppress(ManalogicError):
        work(*arguments)
    return time.perf_counter() - start


def command_cost(command: Sequence[str]) -> tuple[float, float]:
    """The seconds and the megabytes that a command takes."""
    measured = subprocess.run([sys.executable, "-S", "-c", _MEASURE, *command], capture_output=True, check=True)
    wall, kilobytes = map(float, measured.stdout.split())
    return wall, kilobytes / 1024


def percentile(values: Iterable[float], percent: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[percent - 1]


class Yardstick:
    """P: the median time that phase-python takes to build a board of 20 plain mana cards and to ask one of them."""

    def __init__(self, boards: Boards) -> None:
        self._boards = boards
        self.building: list[float] = []
        self.asking: list[float] = []

    def sample(self, count: int = 10) -> list[float]:
        """Time some more boards."""
        for _ in range(count):
            cards = self._boards.cards(20)
            names = [card["name"] for card in cards]
            engine = phase_board.load_engine(cards)
            start = time.perf_counter()
            game = phase_board.build_game(engine, names[:10], names[10:])
            built = time.perf_counter()
            with suppress(Exception):  # it declines some activations; its time counts all the same
                phase_board.offered_types(game, names[0])
            self.building.append(built - start)
            self.asking.append(time.perf_counter() - built)
        return [sum(pair) for pair in zip(self.building[-count:], self.asking[-count:], strict=True)]
