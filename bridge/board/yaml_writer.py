"""Write boards' mappings as YAML that reads back the same."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

import yaml

from .card_names import CardNames
from .problems import Items


class _Dumper(yaml.CSafeDumper):
    """Quotes every string that a reader could take for something else, or split at a comma."""


def _represent_text(dumper: Any, text: str) -> Any:
    is_plain = re.fullmatch(r"(?:[0-9]+ )?[^\W\d][^,\n]*", text) and text.lower() not in ("true", "false", "null")
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style=None if is_plain else '"')


_Dumper.add_representer(str, _represent_text)


def yaml_of(boards: Iterable[Any]) -> str:
    """One document for each board, which must be plain data."""
    options: dict[str, Any] = {"sort_keys": False, "allow_unicode": True, "default_flow_style": None, "width": 120}
    return str(yaml.dump_all(boards, Dumper=_Dumper, **options))


def plain_data(value: Any, names: CardNames) -> Any:
    """A value that was read from a file, without its places, and with names that YAML split at a comma rejoined."""
    if isinstance(value, Mapping):
        return {key: plain_data(item, names) for key, item in value.items()}
    if isinstance(value, Items) and value.loose:
        value = [item for item, _ in names.entries(value, "")]
    return [plain_data(item, names) for item in value] if isinstance(value, list | tuple) else value
