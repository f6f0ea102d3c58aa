"""The smallest boards on which the order of replacement effects alone gives a basic land two, three and four types."""

import manalogic


def without_a_choice(land):
    """The replacement cards that leave a land one type, so that any further type comes from order."""
    rows = list(manalogic.sweep(f"could_produce: {land}", {"A": "role:replacement"}, you=[land]))
    choosing = {row["vars"]["A"] for row in rows if len(row["answer"]["types"]) > 1}
    return list(dict.fromkeys(row["vars"]["A"] for row in rows if row["vars"]["A"] not in choosing))


def main():
    print(f"{'land':<10}{'types':>5}{'cards':>7}{'sets':>6}  one of them")
    for land in ("Plains", "Island", "Swamp", "Mountain", "Forest"):
        cards = without_a_choice(land)
        for types in (2, 3, 4):
            where = [f"types.size={types}"]
            found = manalogic.find(f"could_produce: {land}", where, cards, you=[land], max_size=4, all_solutions=True)
            first = found["solutions"][0]
            names = " + ".join(name.removeprefix("you/") for name in first["added"])
            mana = "".join(first["answer"]["types"])
            print(f"{land:<10}{types:>5}{found['size']:>7}{len(found['solutions']):>6}  {names}: {mana}")


if __name__ == "__main__":
    main()
