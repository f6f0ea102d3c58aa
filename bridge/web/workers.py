"""Run jobs in warm processes that can be killed, since clingo's grounder cannot be interrupted."""

import gc
import multiprocessing
import time
import traceback
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import anyio
from anyio.to_thread import run_sync

from ..errors import LimitError
from ..processes import follow_parent

MOST_WORKERS = 8
_AT_START = 2
_MOST_IDLE = 4
_PATIENCE = 0.5  # seconds between looks at whether anyone still waits for a job
_ALLOCATIONS_PER_COLLECTION = 50_000

Job = Callable[[], Any]  # it and its result must pickle


class JobFailed(Exception):
    """A job raised an exception, or its process died."""


class Workers:
    """A pool that keeps a process in reserve, so that a quick job does not wait for slow ones."""

    def __init__(self, warm_up: Job, seconds: float) -> None:
        self._warm_up, self._seconds = warm_up, seconds
        self._idle = [_Worker(warm_up) for _ in range(_AT_START)]  # the warmest last
        self._busy: set[_Worker] = set()
        self._places = anyio.Semaphore(MOST_WORKERS)

    async def run(self, job: Job, is_abandoned: Callable[[], Awaitable[bool]]) -> Any:
        """The job's result. Its process is killed at the time limit, or soon after nobody waits for it."""
        async with self._places:
            worker = self._take()
            try:
                result = await self._result(worker, job, is_abandoned)
            except BaseException:
                worker.kill()
                raise
            else:
                self._idle.append(worker)
                return result
            finally:
                self._busy.remove(worker)
                self._keep_reserve()

    def close(self) -> None:
        self._seconds = 0
        for worker in (*self._idle, *self._busy):
            worker.kill()

    def _take(self) -> "_Worker":
        self._idle = [worker for worker in self._idle if worker.process.is_alive()]
        worker = self._idle.pop() if self._idle else _Worker(self._warm_up)
        self._busy.add(worker)
        self._keep_reserve()
        return worker

    def _keep_reserve(self) -> None:
        if len(self._idle) > _MOST_IDLE:
            self._idle.pop(0).kill()
        if self._seconds and not self._idle and len(self._busy) < MOST_WORKERS:
            self._idle.append(_Worker(self._warm_up))

    async def _result(self, worker: "_Worker", job: Job, is_abandoned: Callable[[], Awaitable[bool]]) -> Any:
        try:
            is_done = await run_sync(worker.begin, job, min(_PATIENCE, self._seconds))
            while not is_done:
                left = worker.began + self._seconds - time.monotonic()
                if left <= 0 or await is_abandoned():
                    raise LimitError(
                        f"this took longer than the limit of {self._seconds:g} s. The server's --timeout raises it."
                    )
                is_done = await run_sync(worker.pipe.poll, min(_PATIENCE, left))
            succeeded, result = worker.pipe.recv()
        except (EOFError, OSError) as error:
            raise JobFailed("the solver's process ended") from error
        if not succeeded:
            raise JobFailed(result)
        return result


class _Worker:
    def __init__(self, warm_up: Job) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=_work, args=(far_end, warm_up), daemon=True)
        self.process.start()
        far_end.close()
        self.began = 0.0

    def begin(self, job: Job, wait: float) -> bool:
        """Hand over a job, and say whether it ended within `wait` seconds. Warming up is not counted."""
        if not self.began:
            self.pipe.recv()
        self.pipe.send(job)
        self.began = time.monotonic()
        return self.pipe.poll(wait)

    def kill(self) -> None:
        self.process.kill()  # multiprocessing reaps it when it starts the next one


def _work(pipe: Any, warm_up: Job) -> None:
    follow_parent()
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    warm_up()
    gc.freeze()
    with suppress(EOFError, OSError):
        pipe.send("ready")
        while True:
            pipe.send(_attempt(pipe.recv()))


def _attempt(job: Job) -> tuple[bool, Any]:
    try:
        return True, job()
    except Exception as error:
        traceback.print_exc()
        return False, type(error).__name__
