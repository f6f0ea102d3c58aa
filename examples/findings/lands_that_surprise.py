"""The lands for which "could produce", alone on the battlefield, differs from what a glance at the text suggests."""

import re
import textwrap
from collections import defaultdict

import manalogic
from manalogic.cards.catalogue.lookup import lookup
from manalogic.cards.facts import card_subtypes

TYPES = "WUBRGC"
BASIC = dict(zip(("Plains", "Island", "Swamp", "Mountain", "Forest"), TYPES, strict=False))


def at_a_glance(card):
    """Every type that the card's own ways to add mana name or leave open, whatever their amounts and conditions."""
    text = " ".join(fact for fact in card.facts if fact.startswith("adds("))
    found = {BASIC[name] for name in card_subtypes(card) if name in BASIC}
    found |= {letter.upper() for letter in re.findall(r"only\((\w)\)", text)}
    for bag in re.findall(r"\((\d+),(\d+),(\d+),(\d+),(\d+),(\d+)\)", text):
        found |= {letter for letter, amount in zip(TYPES, bag, strict=True) if int(amount)}
    if re.search("any_color|chosen_color|colors_of|colors_producible|commander_identity", text):
        found |= set("WUBRG")
    return found | set(TYPES if re.search("any_type|types_producible", text) else "")


def show(title, names):
    print(f"\n{title} ({len(names)}):")
    print(textwrap.fill("; ".join(names), 116, initial_indent="  ", subsequent_indent="  "))


def main():
    board = {"players": {"you": {"commanders": []}}}
    could, unanswered = defaultdict(set), set()
    for row in manalogic.sweep("could_produce: $L", {"L": "type:land"}, board):
        if "error" in row["answer"]:
            unanswered.add(row["vars"]["L"])
        else:
            could[row["vars"]["L"]].update(row["answer"]["types"])
    glance = {name: at_a_glance(lookup(name)) for name in could}

    def listed(name):
        return f"{name} ({''.join(letter for letter in TYPES if letter in could[name])})"

    print(f"{len(could):,} lands, each alone on the battlefield, without a commander, over all of its choices.")
    show("Nothing, although the text adds mana", [name for name in could if glance[name] and not could[name]])
    show(
        "Fewer types than the text names",
        [listed(name) for name in could if could[name] and glance[name] - could[name]],
    )
    show("Types that no ability of its text adds", [listed(name) for name in could if could[name] - glance[name]])
    show("No answer without a further fact", sorted(unanswered))


if __name__ == "__main__":
    main()
