"""Keep what was read from some files beside them, as Python keeps its bytecode."""

import os
import pickle
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar
from zlib import crc32

T = TypeVar("T")


def compiled(folder: Path, name: Hashable, sources: Sequence[Path], make: Callable[[], T]) -> T:
    """What `make` gives, from `folder` if no source has changed since. The folder need not be writable."""
    path = folder / f"{crc32(repr(name).encode()):08x}.pickle"
    stamp = repr((name, [(source.name, (found := source.stat()).st_mtime_ns, found.st_size) for source in sources]))
    with suppress(OSError), path.open("rb") as file:
        if file.readline() == f"{stamp}\n".encode():
            kept: T = pickle.load(file)
            return kept
    made = make()
    with suppress(OSError):
        folder.mkdir(exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}.{id(made)}")
        draft.write_bytes(f"{stamp}\n".encode() + pickle.dumps(made))
        draft.replace(path)
    return made
