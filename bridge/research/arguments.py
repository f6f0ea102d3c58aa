"""Read what `sweep`, `find` and `deck` are given: a board, a question and the solver's settings."""

import os
from collections.abc import Iterable, Mapping
from typing import Any, Protocol

from .. import given
from ..board import files, keys, shorthand, values
from ..board.problems import shown
from ..board.reader import read_state
from ..board.state import GameState
from ..engine.settings import Settings
from ..errors import InputError, ManalogicError
from ..given import FilePath, listed

__all__ = ["AnyBoard", "FilePath", "listed", "question_of", "settings_of", "state_of"]


class HasState(Protocol):
    """A `manalogic.Board`."""

    state: GameState


AnyBoard = HasState | GameState | Mapping[str, Any] | FilePath | None


def state_of(board: AnyBoard, you: Iterable[str] = (), opponent: Iterable[str] = ()) -> GameState:
    """A board, its mapping or its file; without one, the cards of two players as on the command line."""
    mine, theirs = listed(you), listed(opponent)
    if board is None:
        return read_state(shorthand.board_of(mine, theirs))
    if mine or theirs:
        raise InputError("give the board in one way: `board`, or `you` and `opponent`.")
    if isinstance(board, Mapping):
        return read_state(board)
    if isinstance(board, str | os.PathLike):
        first, *others = files.read_file(board)
        if others:
            raise InputError(f"{files.label_of(board)}: this takes one board, and the file has several.")
        if isinstance(first.state, ManalogicError):
            raise first.state
        return first.state
    return board if isinstance(board, GameState) else board.state


def question_of(ask: str | Mapping[str, Any]) -> dict[str, Any]:
    """A question as a mapping, or written as `tap: Forest; ability: 2` or as `{tap: Forest, ability: 2}`."""
    if isinstance(ask, Mapping):
        return dict(ask)
    if ask.lstrip().startswith("{"):
        from ..board.formats.yaml_text import documents

        found = next((document for document, _ in documents(ask, "--ask")), None)
        if isinstance(found, ManalogicError):
            raise found
        return dict(values.mapping(found))
    question: dict[str, Any] = {}
    for part in filter(str.strip, ask.replace("\n", ";").split(";")):
        written, colon, value = part.partition(":") if ":" in part else part.partition("=")
        key, value = values.word(written), value.strip()
        if not colon or not value:
            hint = " Put it in single quotes, or the shell replaces $L." if key in keys.QUESTIONS else ""
            raise InputError(f"--ask: write {shown(part.strip())} as in 'could_produce: Forest' or 'tap: $L'.{hint}")
        if value[0] == value[-1] and value[0] in "\"'" and len(value) > 2:
            value = value[1:-1]
        if key in ("targets", "additional"):
            question.setdefault(key, []).append(value.removeprefix("[").removesuffix("]"))
        elif key in question:
            raise InputError(f"--ask: the key {shown(key)} is repeated.")
        else:
            question[key] = int(value) if value.isdecimal() and len(value) < 20 else value
    return question


def settings_of(readings: Mapping[str, str] | None, rules: Iterable[FilePath], timeout: float | None) -> Settings:
    """A file of rules that cannot be read is refused now, and not once for each board."""
    settings = given.settings_of(readings, rules, timeout)
    for path in settings.rules:
        files.read_text(path)
    return settings
