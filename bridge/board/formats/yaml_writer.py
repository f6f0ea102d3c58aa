"""Write boards' mappings as YAML that reads back the same."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import yaml

from ..card_names import CardNames
from ..problems import Items

_LONGEST_FLOW = 90


class _Dumper(yaml.CSafeDumper):
    """Quotes every string that a reader could take for something else, or split at a comma."""


def _represent_text(dumper: Any, text: str) -> Any:
    is_plain = re.fullmatch(r"(?:[0-9]+ )?[^\W\d][^,\n]*", text) and text.lower() not in ("true", "false", "null")
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style=None if is_plain else '"')


_Dumper.add_representer(str, _represent_text)


class Remarked(NamedTuple):
    """A value with the remarks that stand above it, at the end of its first line, and below it."""

    value: Any
    above: Sequence[str] = ()
    beside: Sequence[str] = ()
    below: Sequence[str] = ()


def yaml_of(boards: Iterable[Any]) -> str:
    """One document for each board, which must be plain data or `Remarked`."""
    documents = (_item("", board, is_top=True) for board in boards)
    return "---\n".join("".join(f"{line}\n" for line in lines) for lines in documents)


def _item(head: str, item: Any, is_top: bool = False) -> list[str]:
    """The lines of a value after `key:` or `-`. What holds only a few plain values goes on one line."""
    value, above, beside, below = item if isinstance(item, Remarked) else Remarked(item)
    pairs = _pairs(value)
    is_flat = not (is_top and pairs) and not any(isinstance(inner, dict | list | tuple) for _, inner in pairs)
    line = _flow(value) if is_flat else ""
    if is_flat and (not pairs or len(line) <= _LONGEST_FLOW):
        lines = [f"{head} {line}".lstrip()]
    else:
        lines = [line for key, inner in pairs for line in _item("-" if key is None else f"{_flow(key)}:", inner)]
        if head == "-" and not lines[0].startswith("#"):
            lines = [f"- {lines[0]}", *(f"  {line}" for line in lines[1:])]
        elif head:
            lines = [head, *(f"  {line}" for line in lines)]
    lines[0] = "  ".join([lines[0], *_remarks(beside)])
    return [*_remarks(above), *lines, *_remarks(below)]


def _pairs(value: Any) -> list[tuple[str | None, Any]]:
    if isinstance(value, dict):
        return [(str(key), item) for key, item in value.items()]
    return [(None, item) for item in value] if isinstance(value, list | tuple) else []


def _flow(value: Any) -> str:
    options: dict[str, Any] = {"sort_keys": False, "allow_unicode": True, "default_flow_style": True, "width": -1}
    return str(yaml.dump([value], Dumper=_Dumper, **options))[1:-2]


def _remarks(texts: Sequence[str]) -> list[str]:
    return [line if line.startswith("#") else f"# {line}" for text in texts for line in text.splitlines()]


def plain_data(value: Any, names: CardNames) -> Any:
    """A value that was read from a file, without its places, and with names that YAML split at a comma rejoined."""
    if isinstance(value, Mapping):
        return {key: plain_data(item, names) for key, item in value.items()}
    if isinstance(value, Items) and value.loose:
        value = [item for item, _ in names.entries(value, "")]
    return [plain_data(item, names) for item in value] if isinstance(value, list | tuple) else value
