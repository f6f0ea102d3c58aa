"""Write an atlas to a folder: tables, its graph, and a site that is one file."""

import io
import json
from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...errors import InputError
from ...storage import replace_files
from ..arguments import FilePath
from ..rows import csv_line
from .behaviours import Behaviour
from .words import clause_words, subject_name, titled_laws

if TYPE_CHECKING:
    from .building import Atlas

_SITE = Path(__file__).with_name("site")
_NUMBERS = ("group", "boards", "errors", "order_changes_types", "clause", "subjects")
_COLUMNS = {
    "subjects": ("card", "chosen", "group", "boards", "order_changes_types", "errors", "error", "message"),
    "tallies": ("card", "chosen", "group", "types", "boards"),
    "laws": ("group", "example", "law", "clause", "with", "without"),
    "pairs": ("card", "other", "subjects"),
    "relations": ("card", "relation", "other", "subjects", "example"),
}
_MOST_IN_PARQUET = 2**63 - 1


def check_folder(given: FilePath) -> None:
    """Refuse before the work what could not be written after it."""
    existing = next(path for path in (Path(given).absolute(), *Path(given).absolute().parents) if path.exists())
    if not existing.is_dir():
        raise InputError(f"{existing}: this is a file. --out takes a folder.")


def write(atlas: "Atlas", folder: FilePath) -> None:
    import networkx

    check_folder(folder)
    has_parquet = find_spec("pyarrow") is not None and atlas.summary["boards"] <= _MOST_IN_PARQUET
    files: dict[str, bytes | None] = {}
    for name, rows in _tables(atlas).items():
        files[f"{name}.csv"] = "".join(csv_line(list(map(_cell, row))) for row in (_COLUMNS[name], *rows)).encode()
        files[f"{name}.parquet"] = _parquet(_COLUMNS[name], rows, atlas.summary) if has_parquet else None
    files["atlas.jsonl"] = "".join(f"{json.dumps(line)}\n" for line in (*atlas, {"summary": atlas.summary})).encode()
    graphml = io.BytesIO()
    networkx.write_graphml(atlas.graph(), graphml)
    replace_files(folder, files | {"effects.graphml": graphml.getvalue(), "index.html": _page(atlas).encode()})


def _tables(atlas: "Atlas") -> dict[str, list[tuple[Any, ...]]]:
    tables: dict[str, list[tuple[Any, ...]]] = {name: [] for name in _COLUMNS}
    for card, chosen, group, found, error in atlas.entries:
        subject = (card, json.dumps(chosen) if chosen else "", group)
        failure = (error["kind"], error["message"]) if error else (None, None)
        tables["subjects"].append((*subject, found.boards, found.order_changes_types, found.errors, *failure))
        tables["tallies"] += ((*subject, *item) for item in found.tally.items())
    for group, (first, *_) in atlas.groups.items():
        tables["laws"] += (
            (group, subject_name(first.card, first.chosen), name, number, clause["with"], clause["without"])
            for _, clauses, name in titled_laws(first.behaviour)
            for number, clause in enumerate(clauses, 1)
        )
    tables["pairs"] += ((*pair, count) for pair, count in sorted(atlas.clashes().items()))
    tables["relations"] += _relations(atlas)
    return tables


def _relations(atlas: "Atlas") -> Iterator[tuple[str, str, str, int, str]]:
    for card, other, edge in atlas.graph().edges(data=True):
        yield card, edge["relation"], other, edge["subjects"], edge["example"]


def _cell(value: Any) -> Any:
    return " | ".join(value) if isinstance(value, list) else value


def _parquet(columns: Sequence[str], rows: Sequence[Sequence[Any]], summary: dict[str, Any]) -> bytes:
    import pyarrow
    import pyarrow.parquet

    types = dict.fromkeys(_NUMBERS, pyarrow.int64())
    types |= dict.fromkeys(("with", "without"), pyarrow.list_(pyarrow.string()))
    fields = [(name, types.get(name, pyarrow.string())) for name in columns]
    schema = pyarrow.schema(fields, metadata={"manalogic": json.dumps(summary)})
    written = io.BytesIO()
    records = [dict(zip(columns, row, strict=True)) for row in rows]
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(records, schema), written)
    return written.getvalue()


def _page(atlas: "Atlas") -> str:
    """The data goes in as JSON in which no character can end its element."""
    state = atlas.study.state
    data = {
        "summary": atlas.summary,
        "board": [state.label(index) for index in range(len(state.objects))],
        "readings": dict(atlas.study.settings.readings),
        "cards": atlas.cards,
        "subjects": [[subject_name(each.card, each.chosen), each.group, each.error] for each in atlas.entries],
        "groups": {group: _group(first.behaviour) for group, (first, *_) in atlas.groups.items()},
        "relations": list(_relations(atlas)),
    }
    parts = {"data": json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")}
    parts |= {name: (_SITE / f"atlas.{name}").read_text(encoding="utf-8") for name in ("css", "js")}
    pieces = (_SITE / "index.html").read_text(encoding="utf-8").split("@@")
    return "".join(parts[piece] if position % 2 else piece for position, piece in enumerate(pieces))


def _group(found: Behaviour) -> dict[str, Any]:
    worded = [
        [title, [[clause_words(clause), clause["with"], clause["without"]] for clause in clauses], key]
        for title, clauses, key in titled_laws(found)
    ]
    counts = {"boards": found.boards, "ordered": found.order_changes_types, "tally": list(found.tally.items())}
    return counts | {"laws": worded, "clashes": found.clashes, "ways": found.ways}
