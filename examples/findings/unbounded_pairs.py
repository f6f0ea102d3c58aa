"""Every pair of real cards that makes unbounded mana by preparation alone. docs/available.md says what that covers.

python examples/findings/unbounded_pairs.py > examples/findings/unbounded_pairs.txt
"""

from collections import defaultdict
from textwrap import fill

from manalogic.cards.catalogue import lookup
from manalogic.engine.settings import Settings
from manalogic.research.loops import in_words, loops

# Un-cards that the card data does not mark as such.
SILVER_BORDERED = ("Pinkie Pie", "Rainbow Dash")


def main() -> None:
    real = (card for card in lookup.all_cards() if not (card.is_token or card.is_extra or card.name in SILVER_BORDERED))
    cards = dict.fromkeys(real, 2)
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
