"""An answer as HTML, for notebooks."""

import re
from collections.abc import Iterator, Mapping
from html import escape
from typing import Any

_MANA = re.compile(r"\{([WUBRGCXST]|\d+)\}")
_CIRCLE = (
    '<span style="display:inline-block;min-width:1.3em;line-height:1.3em;border:1px solid;border-radius:1em;'
    'text-align:center;font-size:85%;font-weight:bold">\\1</span>'
)


def answer_html(answer: Mapping[str, Any]) -> str:
    """A table of an answer's keys, given as its JSON has them."""
    shown = {key: value for key, value in answer.items() if value != {} and key != "witnesses"}
    if "types" in shown:
        shown["types"] = " ".join(f"{{{letter}}}" for letter in shown["types"]) or "no mana"
    return _html(shown)


def _html(value: Any) -> str:
    if isinstance(value, Mapping) and "text" in value:
        rules = f" (CR {', '.join(value['rules'])})" if value.get("rules") else ""
        return _html(value["text"] + rules)
    if isinstance(value, Mapping):
        cell = 'style="text-align:left;vertical-align:top"'
        rows = (
            f"<tr><th {cell}>{escape(str(key))}</th><td {cell}>{_html(item)}</td></tr>" for key, item in value.items()
        )
        return f"<table>{''.join(rows)}</table>"
    if isinstance(value, Iterator):
        return "streamed on demand"
    if isinstance(value, list) and any(isinstance(item, Mapping) for item in value):
        return f"<ol>{''.join(f'<li>{_html(item)}</li>' for item in value)}</ol>"
    if isinstance(value, list):
        return "; ".join(map(_html, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "undetermined" if value is None else _MANA.sub(_CIRCLE, escape(str(value))) or "no mana"
