"""`find`: the smallest set of cards that makes a condition true, with every smaller size refuted."""

import time
from collections.abc import Iterable, Mapping
from math import inf
from typing import Any

from ... import asking
from ...errors import InputError, LimitError
from ..added_cards import study_of
from ..arguments import AnyBoard, FilePath, listed, question_of, settings_of, state_of
from ..conditions import parse_conditions
from ..executors import check_jobs
from ..outcomes import ERRORS
from ..rows import FORMAT
from ..sets import read_sets
from .goals import Goal
from .search import Search

DEFAULT_MAX = 3
SECONDS_WITHOUT_BOUND = 300.0


def find(
    ask: str | Mapping[str, Any],
    where: Iterable[str],
    candidates: Iterable[str],
    board: AnyBoard = None,
    *,
    you: Iterable[str] = (),
    opponent: Iterable[str] = (),
    max_size: int | str | None = DEFAULT_MAX,
    all_solutions: bool = False,
    timeout: float | None = None,
    jobs: int | None = None,
    explain: bool = False,
    readings: Mapping[str, str] | None = None,
    rules: Iterable[FilePath] = (),
) -> dict[str, Any]:
    """The fewest different cards from the sets `candidates` whose addition makes the answer meet every condition.

    The result is what `manalogic find --json` prints. `max_size` may be "all". `timeout` is for the whole search.
    """
    most = size_bound(max_size)
    deadline = time.monotonic() + (timeout or (SECONDS_WITHOUT_BOUND if most is None else inf))
    check_jobs(jobs, None)
    settings = settings_of(readings, rules, timeout)
    asked = study_of(state_of(board, you, opponent), question_of(ask), (), settings, explain)
    if not (conditions := parse_conditions(listed(where), asked.kind, state=asked.state)):
        raise InputError('say what must be true, as in --where "types has B".')
    sets = read_sets(required_sets(candidates), asked, "--from")
    found = Search(asked, sets, Goal(conditions), deadline).run(most, all_solutions, jobs)
    if found.error and found.error["kind"] != LimitError.kind:
        raise ERRORS[found.error["kind"]](*found.error["message"].split("\n"))
    return {
        "status": "found" if found.solutions else "none" if found.is_complete and not found.undecided else "unknown",
        "size": found.searched + 1 if found.solutions else None,
        "solutions": found.solutions,
        "refuted_up_to": found.searched if found.solutions else found.settled,
        "candidates": found.candidates,
        "undecided": [{"card": label, "error": error} for label, error in found.undecided.items()],
        "left_out": found.left_out,
        "format": FORMAT,
        "versions": asking.versions(),
    }


def size_bound(given: int | str | None) -> int | None:
    """The number of `--max`, or None for `all`."""
    written = "all" if given is None else str(given).strip().lower()
    if written != "all" and not (written.isdecimal() and len(written) < 10):
        raise InputError("--max takes a number of cards from 0 up, or all.")
    return None if written == "all" else int(written)


def required_sets(candidates: Iterable[str]) -> list[str]:
    if not (sets := listed(candidates)):
        raise InputError("say which cards may be added, as in --from role:replacement.")
    return sets


def exit_status(found: Mapping[str, Any]) -> int:
    """For `unknown` it is that of `ask` on the undecided boards, or else that of a limit."""
    errors = [entry["error"] for entry in (*found["undecided"], found) if entry.get("error")]
    status = min((ERRORS[error["kind"]].exit_status for error in errors), default=LimitError.exit_status)
    return {"unknown": status, "refuted": 1}.get(found["status"], 0)
