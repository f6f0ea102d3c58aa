"""Rewrite the manual's list of cards whose mana is not modelled: `python tests/cards/update_manual.py`."""

import re
from pathlib import Path

from manalogic.cards.catalogue.coverage import coverage
from manalogic.cards.catalogue.store import SHIPPED, read_cards

if __name__ == "__main__":
    page = Path(__file__).parents[2] / "docs" / "cards.md"
    (row,) = (row for row in coverage(read_cards(SHIPPED)) if row.role == "adds-mana")
    before, heading, after = page.read_text(encoding="utf-8").partition("## Mana that is not modelled")
    listed = "".join(f"- {name}\n" for name in row.unmodelled)
    page.write_text(before + heading + re.sub(r"(?m)(^- .*\n)+", listed, after, count=1), encoding="utf-8")
