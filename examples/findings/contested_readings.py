"""What each contested reading changes: for every mana source alone, and for the basic lands under two effects."""

import textwrap

import manalogic
from manalogic.board.readings import READINGS

BOARD = {"players": {"you": {"commanders": []}}}
BASICS = "Plains; Island; Swamp; Mountain; Forest; Wastes"
STUDIES = {
    "what a source could produce": ("could_produce: $L", {"L": "role:adds-mana"}, "types"),
    "a source's mana under Mana Reflection": (
        "orderings: $L; limit: 0",
        {"L": "role:adds-mana", "A": "Mana Reflection"},
        "outcomes",
    ),
    "what a basic land could produce under two effects": (
        "could_produce: $L",
        {"L": BASICS, "A,B": "role:replacement"},
        "types",
    ),
}


def answers(ask, vary, key, readings):
    """By board: its cards, and the value of `key`, or None for an error."""
    rows = manalogic.sweep(ask, vary, BOARD, readings=readings)
    return {(" + ".join(row["vars"].values()), str(row["chosen"])): row["answer"].get(key) for row in rows}


def main():
    usual = {title: answers(*study, {}) for title, study in STUDIES.items()}
    for name, (default, other) in READINGS.items():
        print(f"{name}={other}, in place of {default}")
        for title, study in STUDIES.items():
            changed = {}
            for board, value in answers(*study, {name: other}).items():
                before = usual[title].get(board)
                if None not in (value, before) and value != before:
                    changed.setdefault(board[0], f"{' '.join(before) or 'none'} to {' '.join(value) or 'none'}")
            if changed:
                first = "; ".join(f"{cards} ({change})" for cards, change in list(changed.items())[:4])
                line = f"changes {title} for {len(changed)} boards, such as {first}."
                print(textwrap.fill(line, 116, initial_indent="  ", subsequent_indent="    "))


if __name__ == "__main__":
    main()
