"""Which pairs of real replacement effects give different mana in different orders, and on which lands."""

from collections import defaultdict

import manalogic
from manalogic.cards.catalogue.lookup import lookup


def some(lands):
    most_played = sorted(lands, key=lambda name: (lookup(name).rank or 10**6, name))
    return "; ".join(most_played[:2])


def main():
    vary = {"L": "type:land role:mana", "A,B": "role:replacement"}
    board = {"players": {"you": {"commanders": ["Kenrith, the Returned King"]}}}
    sweep = manalogic.sweep("orderings: $L; limit: 0", vary, board, where=["order_changes_mana=true"])
    mana, types, unanswered = defaultdict(set), defaultdict(set), set()
    for row in sweep:
        land, *pair = row["vars"].values()
        if "error" in row["answer"]:
            unanswered.add(land)
            continue
        mana[" + ".join(pair)].add(land)
        if row["answer"]["order_changes_types"]:
            types[" + ".join(pair)].add(land)
    changing = sum(map(bool, types.values()))
    print(f"{sweep.summary['boards']:,} boards. {len(mana)} pairs do not commute, and {changing} of them change types.")
    print("Each line counts the lands on which order changes the mana, and those on which it changes the types.")
    print(f"\n{'pair':<44}{'mana':>6}{'types':>7}  such as")
    for pair, lands in sorted(mana.items()):
        print(f"{pair:<44}{len(lands):>6}{len(types[pair]):>7}  {some(lands)}")
    print(f"\nWithout an answer: {'; '.join(sorted(unanswered))}.")


if __name__ == "__main__":
    main()
