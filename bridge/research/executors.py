"""Where tasks run: in this process, in local processes, or on a Dask cluster. Each is a standard Executor."""

import os
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager
from functools import cache, partial
from typing import Any, NamedTuple, TypeVar

from ..board.problems import shown
from ..errors import InputError, LimitError
from ..processes import follow_parent

T = TypeVar("T")
U = TypeVar("U")
MOST_JOBS = 1_024
_MOST_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more there
_WORTH_PROCESSES, _FITS_ONE_PROCESS = 1_500, 10_000  # boards
_TASKS_PER_JOB = 4
_MOST_GROWTH = 300  # megabytes
_CONNECT_SECONDS = 10
_MOST_BLOCKS_AHEAD = 512


class Workers(NamedTuple):
    executor: Executor
    blocks_ahead: int  # how far to read on, so that every worker has a task


class _Here(Executor):
    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future: Future[T] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


HERE = Workers(_Here(), 0)


def check_jobs(jobs: int | None, scheduler: str | None) -> None:
    if jobs is not None and not 1 <= jobs <= MOST_JOBS:
        raise InputError(f"--jobs takes a number from 1 to {MOST_JOBS:,}.")
    if jobs is not None and scheduler is not None:
        raise InputError("give --jobs for this machine or --scheduler for a cluster, not both.")


@contextmanager
def workers(jobs: int | None, scheduler: str | None, boards: int) -> Iterator[Workers]:
    """`jobs` local processes, by default one a core, or else the workers of a Dask scheduler."""
    if scheduler is not None:
        with _cluster(scheduler) as found:
            yield found
    elif boards < {None: _WORTH_PROCESSES, 1: _FITS_ONE_PROCESS}.get(jobs, 2):
        yield HERE
    else:
        jobs = min(jobs or _cores(), _MOST_ON_WINDOWS if sys.platform == "win32" else MOST_JOBS)
        with _Processes(jobs) as processes:
            try:
                yield Workers(processes, 0 if jobs == 1 else _blocks_ahead(jobs))
            except BrokenExecutor:
                raise LimitError("a worker process was stopped, perhaps for lack of memory.") from None


def in_batches(
    found: Workers, task: Callable[[Sequence[U]], list[T]], items: Sequence[U], size: int, unit: str = ""
) -> Iterator[T]:
    """The task's result for each item, in order. With a `unit`, a bar on the terminal counts them."""
    started: deque[Future[list[T]]] = deque()
    with progress_bar(len(items), unit) as advance:
        for start in range(0, len(items), size):
            started.append(found.executor.submit(task, items[start : start + size]))
            while started and (started[0].done() or start + size >= len(items)):
                results = started.popleft().result()
                advance(len(results))
                yield from results


@contextmanager
def progress_bar(total: int, unit: str, done: int = 0) -> Iterator[Callable[[int], object]]:
    """A function that moves the bar on. Without a `unit` nothing is shown."""
    if not unit:
        yield lambda _: None
        return
    from tqdm import tqdm

    with tqdm(total=total, initial=done, unit=f" {unit}", unit_scale=total > 9_999, leave=False, delay=0.5) as bar:
        yield bar.update


class _Processes(Executor):
    """clingo never frees a term that it has seen, so the processes are replaced once one has grown.

    With one job, the caller waits for each task, and so only one core is busy.
    """

    def __init__(self, jobs: int) -> None:
        self._jobs, self._grown = jobs, False
        self._room = threading.Semaphore(_TASKS_PER_JOB * jobs)
        self._pool = self._start()

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        self._room.acquire()
        if self._grown:
            self._pool.shutdown()
            self._pool, self._grown = self._start(), False
        result: Future[T] = Future()
        self._pool.submit(_measured, partial(fn, *args, **kwargs)).add_done_callback(partial(self._finish, result))
        if self._jobs == 1:
            result.exception()
        return result

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        self._pool.shutdown(wait, cancel_futures=cancel_futures)

    def _start(self) -> Executor:
        from concurrent.futures import ProcessPoolExecutor

        return ProcessPoolExecutor(self._jobs, initializer=follow_parent)

    def _finish(self, result: Future[T], task: Future[tuple[T, bool]]) -> None:
        if task.cancelled():
            result.cancel()
        elif error := task.exception():
            result.set_exception(error)
        else:
            self._grown |= task.result()[1]
            result.set_result(task.result()[0])
        self._room.release()


def _measured(task: Callable[[], T]) -> tuple[T, bool]:
    """The task's result, and whether this process should be replaced."""
    first = _first_megabytes(os.getpid())
    return task(), _megabytes() - first > _MOST_GROWTH


@cache
def _first_megabytes(process: int) -> float:
    return _megabytes()


def _megabytes() -> float:
    """The most memory that this process has held. Windows does not say, so its seconds of work stand in."""
    if sys.platform == "win32":
        return time.process_time() * 10
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _blocks_ahead(count: int) -> int:
    return min(_TASKS_PER_JOB * count, _MOST_BLOCKS_AHEAD)


@contextmanager
def _cluster(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise InputError('--scheduler needs Dask. Install it with: pip install "manalogic[cluster]"') from None
    from concurrent.futures import CancelledError

    connect: Any = Client
    try:
        client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise InputError(f"no Dask scheduler answers at {shown(address)}. Start one with `dask scheduler`.") from None
    with client:
        try:
            yield Workers(client.get_executor(pure=False), _blocks_ahead(max(1, sum(client.nthreads().values()))))
        except (KilledWorker, CancelledError):
            raise LimitError(f"the cluster at {shown(address)} gave up on a task.") from None
