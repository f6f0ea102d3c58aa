"""A board that was stored with 0.1.0 names a card's effect by its place, or by the card alone if it had only one.

effects.tsv.gz lists each card that had effects then and, place by place, the ability that sets each up as today's
compiler numbers them. A failure here asks for a row in the catalogue's released_effects.tsv.
"""

import gzip
from pathlib import Path

from manalogic.board.objects import _effect_number
from manalogic.cards.catalogue.lookup import lookup


def test_every_effect_of_the_first_release_keeps_its_place():
    rows = gzip.decompress((Path(__file__).with_name("0.1.0") / "effects.tsv.gz").read_bytes()).decode().splitlines()
    moved = {}
    for name, *released in (row.split("\t") for row in rows):
        card = lookup(name)
        numbers = [str(number) for number, _ in card.effects]
        if numbers[: len(released)] != released:
            moved[name] = released, numbers
        elif len(released) == 1:
            assert _effect_number(card, None), name  # it raises if the card alone no longer says which is meant
    assert len(rows) > 6000
    assert not moved
