"""Rewrite the manual's figures of what is modelled: `python tests/cards/update_manual.py`."""

import re
from pathlib import Path

from manalogic.cards.catalogue.coverage import coverage
from manalogic.cards.catalogue.store import SHIPPED, read_cards

PAGE = Path(__file__).parents[2] / "docs" / "cards.md"


def current(text):
    """The page, with its table of roles and its list of cards as the shipped catalogue has them."""
    rows = coverage(read_cards(SHIPPED))
    table = "".join(f"| `{row.role}` | {row.cards:,} | {row.modelled:,} | {row.description} |\n" for row in rows)
    listed = "".join(f"- {name}\n" for row in rows if row.role == "adds-mana" for name in row.unmodelled)
    text = re.sub(r"(?m)(?<=\| ---: \| --- \|\n)(^\|.*\n)+", lambda _: table, text, count=1)
    before, heading, after = text.partition("## Mana that is not modelled")
    return before + heading + re.sub(r"(?m)(^- .*\n)+", lambda _: listed, after, count=1)


if __name__ == "__main__":
    PAGE.write_text(current(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
