"""Clocks for the benchmarks, and the yardstick P."""

import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from multiprocessing import get_context
from typing import Any

from manalogic import ManalogicError

from . import phase_board
from .boards import Boards

# Runs a command, and prints its processor time and its peak memory in kilobytes. A child's peak counts from its
# parent's, so the parent has to be small.
_MEASURE = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss)"""


def seconds(work: Callable[..., Any], *arguments: Any) -> float:
    """The processor time of one call. A refusal is timed like an answer."""
    start = time.process_time()
    with suppress(ManalogicError):
        work(*arguments)
    return time.process_time() - start


def command_cost(command: Sequence[str]) -> tuple[float, float]:
    """The seconds and the megabytes that a command takes."""
    measured = subprocess.run([sys.executable, "-S", "-c", _MEASURE, *command], capture_output=True, check=True)
    spent, kilobytes = map(float, measured.stdout.split())
    return spent, kilobytes / 1024


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def percentile(values: Iterable[float], percent: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[percent - 1]


class Yardstick:
    """P: the median time that phase-python takes to build a board of 20 plain mana cards and to ask one of them.

    Each sample comes from a fresh process, so that neither our heap nor its own earlier games slow it.
    """

    def __init__(self, boards: Boards) -> None:
        self._boards = boards
        self.building: list[float] = []
        self.asking: list[float] = []

    def sample(self, count: int = 15) -> list[float]:
        """Time some more boards."""
        with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
            _, *times = pool.map(phase_board.timed, [self._boards.cards(20) for _ in range(count + 1)])
        self.building += (building for building, _ in times)
        self.asking += (asking for _, asking in times)
        return list(map(sum, times))
