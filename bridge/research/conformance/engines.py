"""Get another engine's answers, from a command or from a file, and match them with the boards."""

import json
import logging
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from ...board.problems import shown
from ...errors import InputError, LimitError
from ...grouping import grouped

Line = Mapping[str, Any]  # shaped like a line of `ask --json`
Engine = Callable[[list[dict[str, Any]]], Iterable[Line]]
BOARDS_PER_RUN = 1_000


def command_engine(command: str, seconds: float | None) -> Engine:
    """The command is split into words as a shell would, and no shell runs it."""
    label = f"--engine {shown(command)}"
    try:
        words = command if sys.platform == "win32" else shlex.split(command)
    except ValueError as error:
        raise InputError(f"{label}: {str(error).lower()}.") from None
    if not command.strip():
        raise InputError('--engine takes a command, as in --engine "manalogic ask - --json".')

    def run(boards: list[dict[str, Any]]) -> list[Line]:
        given = "".join(f"{json.dumps(board)}\n" for board in boards).encode()
        try:
            done = subprocess.run(words, input=given, stdout=subprocess.PIPE, timeout=seconds, check=False)
        except OSError as error:
            raise InputError(f"{label}: cannot be started ({error.strerror}).") from None
        except subprocess.TimeoutExpired:
            raise LimitError(f"{label}: took more than {seconds:g} s for one batch; --timeout raises that.") from None
        lines = read_lines(done.stdout.decode(errors="replace"), f"{label}, output")
        if done.returncode and not lines:
            raise InputError(f"{label}: ended with status {done.returncode}, and answered nothing.")
        if done.returncode and len(lines) < len(boards):
            cut = f"{label}: ended with status {done.returncode} after {len(lines):,} of {len(boards):,} boards."
            logging.getLogger("manalogic").warning(cut)
        return lines

    return run


def read_lines(text: str, label: str) -> list[Line]:
    """Blank lines and a summary are passed over."""
    lines = []
    for number, written in enumerate(text.removeprefix("\ufeff").split("\n"), 1):
        try:
            line = json.loads(written) if written.strip() else {"summary": {}}
        except (ValueError, RecursionError):
            raise InputError(f"{label}:{number}: this is not JSON. Write anything else to standard error.") from None
        answers = line.get("answers") or [] if isinstance(line, dict) else None
        if not isinstance(answers, list) or not all(isinstance(each, dict | None) for each in answers):
            raise InputError(
                f'{label}:{number}: expected a line such as {{"name": ..., "answers": [{{"types": []}}]}}.'
            )
        if "summary" not in line:
            lines.append(line)
    return lines


def answers_of(engine: Engine, boards: Sequence[dict[str, Any]]) -> list[Line | None]:
    """The engine's line for each board. Every board that it is sent has a name of its own."""
    found: list[Line | None] = []
    for start in range(0, len(boards), BOARDS_PER_RUN):
        named: dict[str, dict[str, Any]] = {}
        for number, board in enumerate(boards[start : start + BOARDS_PER_RUN], start + 1):
            name = str(board.get("name") or f"board {number}")
            while name in named:
                name += f" ({number})"
            named[name] = {**board, "name": name}
        found += matched(list(named), list(engine(list(named.values()))), "the engine")
    return found


def matched(names: Sequence[str | None], lines: Sequence[Line], label: str) -> list[Line | None]:
    """For each board its line: by name, or by position where no line has a name."""
    waiting = grouped((None if line.get("name") is None else str(line["name"]), line) for line in lines)
    if list(waiting) == [None] and len(lines) == len(names):
        return list(lines)
    if len(waiting.get(None, ())) not in (0, names.count(None)):
        raise InputError(f"{label}: some boards are left out, so each line needs the `name` of its board.")
    found = [waiting[name].pop(0) if waiting.get(name) else None for name in names]
    if lines and not any(found):
        raise InputError(f"{label}: no line has the `name` of any of these boards.")
    return found
