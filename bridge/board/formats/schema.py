"""The JSON Schema of a board file, made from the tables that the reader uses."""

from typing import Any

from .. import choices, expectations, keys, values


def board_schema() -> dict[str, Any]:
    """It describes the standard spelling; the reader also takes the looser ones that people type."""
    chosen = {"anyOf": [values.TEXT.schema, {"type": "array", "items": values.TEXT.schema}]}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "manalogic board",
        **_object(keys.BOARD, "players"),
        "$defs": {
            "player": {**_object(keys.PLAYER), "type": ["object", "null"]},
            "permanent": _object(keys.PERMANENT, "card"),
            "effect": _object(keys.EFFECT, "card"),
            "listed_card": _object(keys.LISTED_CARD, "card"),
            "card": _object(keys.OWN_CARD, "name", "type_line"),
            "chosen": _object(dict.fromkeys(choices.KEYS, (values.unread(chosen), ""))),
            "question": {"anyOf": [_question(kind) for kind in keys.QUESTIONS]},
        },
    }


def _question(kind: str) -> dict[str, Any]:
    expect = values.unread(_object(expectations.TABLES[kind]))
    return _object({**keys.question_keys(kind), "expect": (expect, "what `manalogic check` compares with")}, kind)


def _object(table: keys.Table, *required: str) -> dict[str, Any]:
    properties = {key: kind.schema | ({"description": text} if text else {}) for key, (kind, text) in table.items()}
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}
