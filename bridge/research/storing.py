"""Write a sweep to a file that appears only when it is complete, and continue one that was interrupted.

Rows go to PATH.partial. PATH.resume says how many of its bytes hold whole blocks, and which board comes next.
"""

import json
import time
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from ..board.expectations import KINDS
from ..errors import InputError, LimitError
from ..storage import refuse_if_full
from .arguments import FilePath
from .rows import FORMAT

if TYPE_CHECKING:
    from .sweeping import Sweep

SUFFIXES = (".jsonl", ".csv", ".parquet")
_SECONDS_BETWEEN_MARKS = 1.0
_BYTES_PER_ROW_GROUP = 16_000_000


@dataclass
class Progress:
    """How far a sweep has come. It is all that is needed to go on from there."""

    done: int = 0  # combinations of cards and choices; hosts and timestamps can make several boards of one
    boards: int = 0
    matched: int = 0
    errors: int = 0
    unsupported: list[str] = field(default_factory=list)
    kinds: list[str] = field(default_factory=list)  # of the errors


def write(sweep: "Sweep", given: FilePath, resume: bool, progress: bool) -> None:
    path = Path(given)
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise InputError(f"{path}: --out writes {', '.join(SUFFIXES)}. End the name with one of those.")
    if suffix == ".parquet" and not find_spec("pyarrow"):
        raise InputError('Parquet needs pyarrow. Install it with: pip install "manalogic[parquet]"')
    try:
        if path.is_dir():
            raise InputError(f"{path}: this is a folder. Name a file.")
        _Store(sweep, path).write(suffix, resume, progress)
    except OSError as error:
        refuse_if_full(error, path)
        raise InputError(f"{path}: cannot be written ({error.strerror or error}).") from None


class _Store:
    def __init__(self, sweep: "Sweep", path: Path) -> None:
        self.sweep, self.path = sweep, path
        self.partial, self.mark = Path(f"{path}.partial"), Path(f"{path}.resume")
        self.identity = sha256(sweep.identity().encode(errors="replace")).hexdigest()

    def write(self, suffix: str, resume: bool, progress: bool) -> None:
        layout = self.sweep.layout
        lines = {".jsonl": layout.json_lines, ".csv": layout.csv_lines, ".parquet": layout.flat_lines}[suffix]
        start, size = self._read_mark() if resume and self.mark.exists() else (None, 0)
        if start is None:
            self.mark.unlink(missing_ok=True)
        with self.partial.open("r+b" if start else "wb") as file:
            file.truncate(size)
            file.seek(size)
            if suffix == ".csv" and start is None:
                file.write(layout.csv_header().encode())
            marked = 0.0
            for rows in self.sweep.blocks(start, progress):
                file.write(lines(rows).encode())
                if time.monotonic() > marked + _SECONDS_BETWEEN_MARKS:
                    self._write_mark(file)
                    marked = time.monotonic()
            self._write_mark(file)
            if suffix == ".jsonl":
                file.write(f"{json.dumps({'summary': self.sweep.summary})}\n".encode())
        finished = self._as_parquet() if suffix == ".parquet" else self.partial
        finished.replace(self.path)
        self.mark.unlink()
        self.partial.unlink(missing_ok=True)

    def _write_mark(self, file: BinaryIO) -> None:
        file.flush()
        mark = {"format": FORMAT, "sweep": self.identity, "bytes": file.tell(), "progress": asdict(self.sweep.progress)}
        draft = Path(f"{self.mark}.new")
        draft.write_text(json.dumps(mark), encoding="utf-8")
        draft.replace(self.mark)

    def _read_mark(self) -> tuple[Progress, int]:
        afresh = "Leave out --resume to start afresh."
        try:
            mark = json.loads(self.mark.read_bytes())
            if mark["format"] != FORMAT:
                raise InputError(f"{self.mark}: this release reads format {FORMAT}, not {mark['format']}. {afresh}")
            if mark["sweep"] != self.identity:
                raise InputError(f"{self.mark}: this is from another sweep, or from other cards or rules. {afresh}")
            if not self.partial.is_file() or self.partial.stat().st_size < mark["bytes"]:
                raise InputError(f"{self.partial}: rows that were written are gone. {afresh}")
            return Progress(**mark["progress"]), mark["bytes"]
        except (ValueError, KeyError, TypeError):
            raise InputError(f"{self.mark}: this file is damaged. {afresh}") from None

    def _as_parquet(self) -> Path:
        import pyarrow
        import pyarrow.json
        import pyarrow.parquet

        layout = self.sweep.layout
        scalars = {"integer": pyarrow.int64(), "boolean": pyarrow.bool_()}
        types = {key: scalars[sort] for key in layout.keys if (sort := _sort_of(key)) in scalars}
        types |= dict.fromkeys(layout.lists, pyarrow.list_(pyarrow.string())) | {"format": pyarrow.int64()}
        schema = pyarrow.schema([(name, types.get(name, pyarrow.string())) for name in layout.columns])
        options = pyarrow.json.ParseOptions(explicit_schema=schema)
        draft = Path(f"{self.partial}.new")
        described = schema.with_metadata({"manalogic": json.dumps(self.sweep.summary)})
        with self.partial.open("rb") as file, pyarrow.parquet.ParquetWriter(draft, described) as writer:
            while chunk := file.read(_BYTES_PER_ROW_GROUP) + file.readline():
                reading = pyarrow.json.ReadOptions(use_threads=False, block_size=len(chunk) + 1)
                try:
                    writer.write_table(pyarrow.json.read_json(pyarrow.BufferReader(chunk), reading, options))
                except pyarrow.ArrowInvalid:
                    raise LimitError(f"{self.path}: a count passes Parquet's 64 bits. Write .jsonl or .csv.") from None
        return draft


def _sort_of(key: str) -> str:
    return str(KINDS[key].schema.get("type")) if key in KINDS else ""
