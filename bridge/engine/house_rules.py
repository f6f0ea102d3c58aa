"""Load a user's own rule files, and warn of the predicates in them that nothing defines."""

import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import clingo

from ..errors import InputError
from .program import RULES

_DOCUMENTED = r"(?m)^%\*! (\w+(?:\(.*\))?)$"
_UNDEFINED = r"(?s)(.*?):(\d+):[\d:-]+ info: atom does not occur in any rule head:\s+(.*)"
_warned: dict[Any, Any] = {}


def load_files(control: clingo.Control, paths: Iterable[str]) -> None:
    for path in paths:
        if not Path(path).is_file():
            raise InputError(f"{path}: no such file.")
        try:
            Path(path).read_text("utf-8")
        except UnicodeDecodeError:
            raise InputError(f"{path}: clingo reads only UTF-8. Save the file as UTF-8.") from None
        control.load(path)


@contextmanager
def blaming_the_files(messages: list[str]) -> Iterator[None]:
    """What clingo refuses meanwhile is the user's mistake. `messages` are those that it logs."""
    try:
        yield
    except RuntimeError as error:
        errors = [message.strip() for message in messages if ": info: " not in message]
        raise InputError(*errors or [str(error)]) from None


def declarations() -> str:
    """Every predicate of the rules, so that clingo takes none of them for a slip."""
    return "".join(f"#defined {signature}." for signature in _signatures())


def warn_of_undefined(messages: Iterable[str]) -> None:
    """Pass on, once each, what clingo has logged about such predicates."""
    from difflib import get_close_matches

    for path, line, atom in (found.groups() for each in messages if (found := re.match(_UNDEFINED, each))):
        signature = _signature(atom.strip())
        hint = "".join(f" Did you mean {close}?" for close in get_close_matches(signature, _signatures(), 1, 0.8))
        text = f"nothing defines {signature}, so it is never true.{hint}"
        warnings.warn_explicit(text, UserWarning, path, int(line), registry=_warned)


def _signature(atom: str) -> str:
    name, _, arguments = re.sub(r'"(?:[^"\\]|\\.)*"', "_", atom).partition("(")
    while "(" in arguments:
        arguments = re.sub(r"\([^()]*\)", "", arguments)
    return f"{name}/{arguments.count(',') + bool(arguments)}"


@cache
def _signatures() -> list[str]:
    texts = (path.read_text(encoding="utf-8") for path in RULES.rglob("*.lp"))
    return sorted(_signature(atom) for text in texts for atom in re.findall(_DOCUMENTED, text))
