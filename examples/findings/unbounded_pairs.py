"""Every pair of real cards that makes unbounded mana by preparation alone. docs/available.md says what that covers.

python examples/findings/unbounded_pairs.py > examples/findings/unbounded_pairs.txt
"""

from collections import defaultdict
from textwrap import fill

from manalogic.cards.catalogue import lookup
from manalogic.cards.model import Card
from manalogic.cards.roles import is_modelled
from manalogic.engine.settings import Settings
from manalogic.research.loops import in_words, loops


def is_real(card: Card) -> bool:
    """The data leaves some Un-cards unmarked, so a card of no known format counts only if its mana is modelled."""
    return not (card.is_token or card.is_extra) and (bool(card.formats) or is_modelled(card, "adds-mana"))


def main() -> None:
    cards = dict.fromkeys(filter(is_real, lookup.all_cards()), 2)
    found = loops(cards, Settings(seconds=20), most=2)
    pairs = {tuple(each["cards"]) for each in found["sets"]}
    print(f"# {len(pairs)} sets of up to two cards make unbounded mana, with the cards of {lookup.version()}.")
    print("\n".join(map(in_words, found["sets"])))
    print(f"\n# {len(found['undecided'])} sets are undecided, and so is any pair with a card that stands alone here.")
    by_reason = defaultdict(list)
    for each in found["undecided"]:
        reason = (
            "The search ran out of time." if "--timeout" in each["reason"] else each["reason"].partition(" Reword")[0]
        )
        by_reason[reason].append(" + ".join(each["cards"]))
    for reason, sets in by_reason.items():
        print(fill(reason, 120, initial_indent="# ", subsequent_indent="# "), *sets, sep="\n")
    print("\n# These cards might do more than preparation follows.")
    print("\n".join(found["left_unused"]))


if __name__ == "__main__":
    main()
