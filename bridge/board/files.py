"""Read the boards of a file, each with its questions. A bad board or question does not stop the others."""

import os
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from .. import limits
from ..errors import InputError, LimitError, ManalogicError
from . import keys, values
from .problems import Problems, joined, place
from .question_reader import every_permanent, read_options, read_question, references_of, without_expectation
from .questions import Question
from .reader import FlawedBoard, read_state
from .state import GameState

STANDARD_INPUT = "-"
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_FROM_A_TERMINAL = re.compile(r"\x1b\[[0-9;]*m|\0(?=\W|$)")  # colour codes, and padding
_FORGE = re.compile(r"^[ \t]*(\[state\]|(human|ai|p[0-9])(life|battlefield|play)[ \t]*=)", re.IGNORECASE | re.MULTILINE)


class Unreadable(NamedTuple):
    """A question that cannot be put, because of a problem with it or with its board."""

    error: ManalogicError
    written: Mapping[str, Any]
    expect: Mapping[str, Any] | None = None
    where: str = ""
    on_draft: tuple[Question, ...] = ()  # the same question about the draft of a FlawedBoard


class WrittenBoard(NamedTuple):
    """One board as it was read. A board without questions of its own asks about every permanent."""

    name: str | None
    state: GameState | ManalogicError
    questions: list[Question | Unreadable]
    written: Any
    where: str
    has_questions: bool


def read_text(path: str | os.PathLike[str]) -> str:
    """The text of a file, or of standard input for `-`."""
    label = label_of(path)
    try:
        if path == STANDARD_INPUT:
            content = sys.stdin.buffer.read(limits.FILE_BYTES + 1)
        else:
            with open(path, "rb") as file:  # noqa: PTH123 (pathlib is slow to import)
                content = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"{label}: cannot be read ({error.strerror}).") from None
    return text_of(content, label)


def text_of(content: bytes, label: str) -> str:
    """The text of a file in UTF-8, in UTF-16 with its byte order mark, or in Windows-1252."""
    from charset_normalizer import from_bytes

    if len(content) > limits.FILE_BYTES:
        raise LimitError(f"{label}: over the limit of {limits.FILE_BYTES:,} bytes in a file.")
    # With a sample of one byte, the first encoding that fits is taken. Judged by its looks, UTF-8 can lose.
    found = from_bytes(
        content, steps=1, chunk_size=1, threshold=100, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    )
    if not found:
        raise InputError(f"{label}: this is not text in UTF-8, UTF-16 or Windows-1252. Save the file as UTF-8.")
    return _FROM_A_TERMINAL.sub("", str(found.best()))


def label_of(path: str | os.PathLike[str]) -> str:
    """How messages name a file."""
    return "<stdin>" if path == STANDARD_INPUT else os.fspath(path)


def read_file(path: str | os.PathLike[str]) -> Iterator[WrittenBoard]:
    return read_boards(read_text(path), label_of(path))


def read_boards(text: str, file: str = "<text>") -> Iterator[WrittenBoard]:
    """The boards in YAML, in JSON or in a Forge game state. Only a problem with the whole text is raised."""
    if len(text) > limits.FILE_BYTES:
        raise LimitError(f"{file}: over the limit of {limits.FILE_BYTES:,} bytes in a file.")
    text = in_plain_lines(text)
    if is_forge(text):
        from .formats.forge import forge_documents as documents
    else:
        from .formats.yaml_text import documents
    empty = True
    for document, where in documents(text, file):
        listed = document if isinstance(document, list) and document and hasattr(document[0], "keys") else [document]
        for index, given in enumerate(listed):
            empty = False
            yield read_board(given, place(listed, index, where))
    if empty:
        raise InputError(f"{file}: there is no board here. One starts with `players:`.")


def in_plain_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").removeprefix("\ufeff")


def is_forge(text: str) -> bool:
    return "=" in text and bool(_FORGE.search(text))


def read_board(given: Any, where: str = "") -> WrittenBoard:
    """A board's mapping with its questions. Problems are part of the result, and none is raised."""
    state: GameState | ManalogicError
    try:
        state = given if isinstance(given, ManalogicError) else read_state(given, where)
    except ManalogicError as error:
        state = error
    return with_questions(state, given, where)


def with_questions(state: GameState | ManalogicError, given: Any, where: str = "") -> WrittenBoard:
    """A state with the name and the questions of the mapping `given`."""
    top = {str(key).strip().casefold(): value for key, value in given.items()} if isinstance(given, Mapping) else {}
    name = None
    with suppress(InputError):
        name = values.text(top.get("name"))
    if top.get("questions") is None:
        if isinstance(state, GameState):
            return WrittenBoard(name, state, list(every_permanent(state)), given, where, has_questions=False)
        on_draft = every_permanent(state.draft) if isinstance(state, FlawedBoard) else []
        return WrittenBoard(name, state, [Unreadable(state, {}, None, where, tuple(on_draft))], given, where, False)
    listed = values.items(top["questions"])
    places = [place(listed, index, keys.place_of_key(given, "questions", where)) for index in range(len(listed))]
    return WrittenBoard(name, state, list(_read_questions(listed, places, state)), given, where, has_questions=True)


def _read_questions(
    listed: list[Any], places: list[str], state: GameState | ManalogicError
) -> Iterator[Question | Unreadable]:
    readable = state.draft if isinstance(state, FlawedBoard) and state.is_whole else state
    references = references_of(readable) if isinstance(readable, GameState) else None
    for given, where in zip(listed, places, strict=True):
        errors = [state] if isinstance(state, ManalogicError) else []
        read: tuple[Question, ...] = ()
        try:
            read = (read_question(given, readable, references, where),) if isinstance(readable, GameState) else ()
        except ManalogicError as error:
            errors.append(error)
        yield _unreadable(given, where, errors)._replace(on_draft=read) if errors else read[0]


def _unreadable(given: Any, where: str, errors: list[ManalogicError]) -> Unreadable:
    """Keeps the question's `expect`, which may name this very error, and adds the question's own problems."""
    problems, expect = Problems(), None
    try:
        expect = read_options(given, where, problems)[1].get("expect")
    except ManalogicError as own:
        problems.found += own.args
    return Unreadable(joined([*errors, InputError(*problems.found)]), without_expectation(given), expect, where)
