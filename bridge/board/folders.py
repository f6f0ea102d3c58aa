"""Find the board files in a folder."""

import os
from pathlib import Path

from ..errors import InputError

SUFFIXES = (".yaml", ".yml", ".json")


def files_under(path: str | os.PathLike[str]) -> list[str]:
    """The path itself, or the board files anywhere in a folder."""
    if not Path(path).is_dir():
        return [str(path)]
    found = sorted(str(file) for file in Path(path).rglob("*") if file.suffix.lower() in SUFFIXES and file.is_file())
    if not found:
        raise InputError(f"{path}: there is no board file here. Their names end in {', '.join(SUFFIXES)}.")
    return found
