"""Write to the terminal: colour, tables, errors, and JSON that streams."""

import json
import os
import re
import signal
import sys
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from ..errors import LimitError, ManalogicError

_STYLES = {"bold": "1", "dim": "2", "good": "32", "bad": "31"}
_MANA_STYLES = {"W": "1;93", "U": "1;94", "B": "1;95", "R": "1;91", "G": "1;92", "C": "1"}
_MANA = re.compile(r"\{([WUBRGC])\}")
_CONTROL = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Text whose control characters are spelt out, so that they cannot steer the terminal."""
    return _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def styled(text: str, style: str = "") -> str:
    """Printable text; on a terminal, in a style or else with its mana symbols coloured."""
    text = printable(text)
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return text
    if style:
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m"
    return _MANA.sub(lambda match: f"\x1b[{_MANA_STYLES[match[1]]}m{match[0]}\x1b[0m", text)


def say(text: str = "", style: str = "") -> None:
    print(styled(text, style))


def print_table(rows: Sequence[Sequence[str]], indent: str = "  ") -> None:
    """Rows in aligned columns."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        say(indent + "  ".join(map(str.ljust, row, widths)).rstrip())


def print_error(error: ManalogicError) -> None:
    sys.stdout.flush()
    for line in str(error).split("\n"):
        print(printable(line), file=sys.stderr)


def print_json(value: Mapping[str, Any]) -> None:
    """One line of JSON. An iterator in it is written as it goes; should that fail, the line still ends well."""
    failures: list[ManalogicError] = []
    sys.stdout.writelines(_json_parts(value, failures))
    sys.stdout.write("\n")
    if failures:
        raise failures[0]


def _json_parts(value: Any, failures: list[ManalogicError]) -> Iterator[str]:
    try:
        yield json.dumps(value)
    except TypeError:  # there is an iterator in it
        yield from (_object_parts if isinstance(value, Mapping) else _array_parts)(value, failures)


def _object_parts(value: Mapping[str, Any], failures: list[ManalogicError]) -> Iterator[str]:
    before = len(failures)
    for index, (key, item) in enumerate(value.items()):
        yield f"{', ' if index else '{'}{json.dumps(key)}: "
        yield from _json_parts(item, failures)
    if len(failures) > before and "error" not in value:
        yield f', "error": {json.dumps(failures[-1].to_json())}'
    yield "}"


def _array_parts(value: Any, failures: list[ManalogicError]) -> Iterator[str]:
    yield "["
    try:
        for index, item in enumerate(value):
            yield ", " if index else ""
            yield from _json_parts(item, failures)
    except ManalogicError as error:
        failures.append(error)
    yield "]"


@contextmanager
def raising_interrupts(hint: str = "") -> Iterator[None]:
    """Let Ctrl-C unwind, so that drafts are tidied away, where it would else end the process at once."""
    is_main = threading.current_thread() is threading.main_thread()
    before = signal.signal(signal.SIGINT, signal.default_int_handler) if is_main else None
    try:
        yield
    except KeyboardInterrupt:
        if hint:
            print_error(LimitError(hint))
        raise
    finally:
        if before is not None:
            signal.signal(signal.SIGINT, before)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def exit_status(statuses: Iterable[int]) -> int:
    """Of several kinds of failure, the one with the lowest number."""
    return min(statuses, default=0)
