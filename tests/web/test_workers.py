"""A job that never ends is killed, and holds up no other."""

import os
import time
from functools import partial

import anyio
import pytest

from manalogic import LimitError
from manalogic.web.workers import JobFailed, Workers

ENDLESS = partial(time.sleep, 600)


def with_workers(seconds, use):
    async def main():
        workers = Workers(int, seconds)
        try:
            await use(workers)
        finally:
            workers.close()

    anyio.run(main)


async def never():
    return False


def test_a_job_is_killed_at_the_limit_and_the_next_is_answered():
    async def use(workers):
        first = await workers.run(os.getpid, never)
        assert await workers.run(os.getpid, never) == first
        with pytest.raises(LimitError, match="limit of 1 s"):
            await workers.run(ENDLESS, never)
        assert await workers.run(os.getpid, never) != first

    with_workers(1, use)


def test_slow_jobs_hold_up_no_other_and_end_when_abandoned():
    async def use(workers):
        answers = []

        async def is_abandoned():
            return bool(answers)

        async def slow():
            with pytest.raises(LimitError):
                await workers.run(ENDLESS, is_abandoned)

        async with anyio.create_task_group() as group:
            for _ in range(3):
                group.start_soon(slow)
            await anyio.wait_all_tasks_blocked()
            answers.append(await workers.run(partial(pow, 2, 5), never))
        assert answers == [32]

    with_workers(300, use)


@pytest.mark.parametrize("job", [partial(os._exit, 1), partial(int, "no number")])
def test_the_pool_outlives_a_failure(job):
    async def use(workers):
        with pytest.raises(JobFailed):
            await workers.run(job, never)
        assert await workers.run(partial(pow, 2, 5), never) == 32

    with_workers(30, use)
