"""Scryfall lists one printing of each card, and what it says of that printing must not hide the card."""

import json

import pytest

from manalogic.cards.catalogue.sources import read_sources
from manalogic.cards.compiler.faces import compile_card


@pytest.mark.parametrize(
    ("printing", "vintage", "is_hidden"),
    [
        ({"digital": True}, "legal", False),
        ({"digital": True}, "restricted", False),
        ({"digital": True}, "banned", False),
        ({"digital": True}, "not_legal", True),
        ({"set_type": "funny"}, "legal", False),
        ({"set_type": "funny"}, "not_legal", True),
        ({}, "not_legal", False),
    ],
)
def test_a_paper_card_is_kept_whatever_printing_is_listed(printing, vintage, is_hidden, tmp_path):
    """`cards update` and `cards import` both read their file in this way."""
    card = {"name": "Test Grove", "layout": "normal", "type_line": "Land", "legalities": {"vintage": vintage}}
    (path := tmp_path / "cards.jsonl").write_text(json.dumps(card | printing))
    [source] = read_sources(path)
    assert [face.is_extra for face in compile_card(source)] == [is_hidden]
