"""Where tasks run: in this process, in local processes, or on a Dask cluster. Each is a standard Executor."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from ..board.problems import shown
from ..errors import InputError, LimitError

T = TypeVar("T")
MOST_JOBS = 1_024
_CONNECT_SECONDS = 10
_MOST_BLOCKS_AHEAD = 32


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
def workers(jobs: int | None, scheduler: str | None) -> Iterator[Workers]:
    """`jobs` local processes, by default one a core, or else the workers of a Dask scheduler."""
    if scheduler is not None:
        with _cluster(scheduler) as found:
            yield found
    elif (jobs := jobs or _cores()) == 1:
        yield HERE
    else:
        from concurrent.futures import ProcessPoolExecutor

        pool = ProcessPoolExecutor(jobs, initializer=_follow_parent)
        try:
            yield Workers(pool, _blocks_ahead(jobs))
        except BrokenExecutor:
            raise LimitError("a worker process was stopped, perhaps for lack of memory.") from None
        finally:
            pool.shutdown(cancel_futures=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _blocks_ahead(count: int) -> int:
    return min(2 * count, _MOST_BLOCKS_AHEAD)


def _follow_parent() -> None:
    """Leave Ctrl-C to the main process, and end when it does, however it ends."""
    import multiprocessing
    import signal
    import threading

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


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
