"""Read what callers give in more than one form: one thing or several, and the solver's settings."""

import os
from collections.abc import Iterable, Mapping
from typing import Any

from . import limits
from .engine.settings import Settings
from .errors import InputError

FilePath = str | os.PathLike[str]


def listed(given: Any) -> list[Any]:
    return [given] if isinstance(given, str | os.PathLike) else list(given)


def settings_of(
    readings: Mapping[str, str] | None = None, rules: Iterable[FilePath] = (), timeout: float | None = None
) -> Settings:
    if timeout is not None and not 0 < timeout < 1e9:
        raise InputError("--timeout takes a number of seconds above 0.")
    return Settings(readings or {}, tuple(map(os.fspath, listed(rules))), timeout or limits.SECONDS)
