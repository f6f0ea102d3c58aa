"""A brute-force reading of CR 106.7 and 616.1 that shares nothing with the solver: it tries every order.

It knows a few mana sources and the replacement cards from tables of its own. A bag is a sorted string of letters.
"""

from typing import NamedTuple

TYPES = "WUBRGC"
COLORS = "WUBRG"


class Source(NamedTuple):
    name: str
    abilities: tuple  # (whether it taps for mana, whether it is an activated mana ability, the bags to choose from)
    land: bool = True
    basic: bool = False
    land_types: str = ""  # by the letter of each type's mana
    reads: str = ""  # "own types" or "opposing colors"


def taps(*bags):
    return (True, True, bags)


SOURCES = {
    source.name: source
    for source in [
        *(
            Source(name, (taps(letter),), basic=True, land_types=letter)
            for name, letter in zip(["Plains", "Island", "Swamp", "Mountain", "Forest"], COLORS, strict=True)
        ),
        Source("Wastes", (taps("C"),), basic=True),
        Source("Tundra", (taps("W"), taps("U")), land_types="WU"),
        Source("Savai Triome", (taps("W"), taps("B"), taps("R")), land_types="WBR"),
        Source("Ancient Tomb", (taps("CC"),)),
        Source("Azorius Chancery", (taps("WU"),)),
        Source("Coral Atoll", (taps("UC"),)),
        Source("Karoo", (taps("WC"),)),
        Source("City of Brass", (taps(*COLORS),)),
        Source("Mystic Gate", (taps("C"), taps("WW", "WU", "UU"))),
        Source("Crumbling Vestige", (taps("C"), (False, False, tuple(COLORS)))),
        Source("Sol Ring", (taps("CC"),), land=False),
        Source("Phyrexian Altar", ((False, True, tuple(COLORS)),), land=False),
        Source("Reflecting Pool", (taps(),), reads="own types"),
        Source("Exotic Orchard", (taps(),), reads="opposing colors"),
        Source("Fellwar Stone", (taps(),), land=False, reads="opposing colors"),
    ]
}


class Permanent(NamedTuple):
    source: Source
    player: str


class Effect(NamedTuple):
    name: str
    player: str
    color: str = ""  # chosen for it
    target: Permanent | None = None


RESOLVED = {"Chaos Moon", "Deep Water", "False Dawn", "Hall of Gemstone", "Harvest Mage", "Pale Moon"}
RESOLVED |= {"Quarum Trench Gnomes"}
STATIC = {"Contamination", "Damping Sphere", "Infernal Darkness", "Mana Reflection", "Naked Singularity"}
STATIC |= {"Nyxbloom Ancient", "Pulse of Llanowar", "Reality Twist", "Ritual of Subdual", "Virtue of Strength"}
SINGULARITY = dict(zip("WUBRG", "RGWUB", strict=True))
TWIST = dict(zip("WBRG", "RGWB", strict=True))


def in_order(letters):
    return "".join(sorted(letters, key=TYPES.index))


def results(effect, permanent, tapped, bag, idle_effects="wait"):
    """The bags that the effect can turn `bag` into; none if it does not apply."""
    source, yours = permanent.source, effect.player == permanent.player
    land = tapped and source.land

    def all_of(types):
        return [letter * len(bag) for letter in types]

    def recolor(old, new):
        applies = set(old) & set(bag) or idle_effects == "spent"
        return [in_order(new if letter in old else letter for letter in bag)] if applies else []

    applies, bags = {
        "Chaos Moon": lambda: (land and "R" in source.land_types, all_of("C")),
        "Contamination": lambda: (land, ["B"]),
        "Damping Sphere": lambda: (land and len(bag) > 1, ["C"]),
        "Deep Water": lambda: (land and yours, all_of("U")),
        "False Dawn": lambda: (yours, recolor(COLORS, "W")),
        "Hall of Gemstone": lambda: (land, recolor(COLORS, effect.color)),
        "Harvest Mage": lambda: (land and yours, list(COLORS)),
        "Infernal Darkness": lambda: (land, all_of("B")),
        "Mana Reflection": lambda: (tapped and yours, [in_order(bag * 2)]),
        "Naked Singularity": lambda: (land, all_of(SINGULARITY[each] for each in source.land_types)),
        "Nyxbloom Ancient": lambda: (tapped and yours, [in_order(bag * 3)]),
        "Pale Moon": lambda: (land and not source.basic, all_of("C")),
        "Pulse of Llanowar": lambda: (land and yours and source.basic, all_of(COLORS)),
        "Quarum Trench Gnomes": lambda: (tapped and effect.target == permanent, recolor("W", "C")),
        "Reality Twist": lambda: (land, all_of(TWIST[each] for each in source.land_types if each in TWIST)),
        "Ritual of Subdual": lambda: (land, all_of("C")),
        "Virtue of Strength": lambda: (land and yours and source.basic, [in_order(bag * 3)]),
    }[effect.name]()
    return bags if applies and bag else []


def sequences(effects, permanent, tapped, bag, idle_effects="wait"):
    """Every complete sequence, as positions in `effects`, with the bags that it can end in."""
    found, known = {}, {}

    def extend(sequence, bags):
        unused = [position for position in range(len(effects)) if position not in sequence]
        following = {}
        for each in bags:
            if each not in known:
                known[each] = [results(effect, permanent, tapped, each, idle_effects) for effect in effects]
            applying = [position for position in unused if known[each][position]]
            if not applying:
                found.setdefault(sequence, set()).add(each)
            for position in applying:
                following.setdefault(position, set()).update(known[each][position])
        for position, after in following.items():
            extend((*sequence, position), after)

    extend((), {bag})
    return found


def outcomes(effects, permanent, tapped, bag, idle_effects="wait"):
    """The bags that any sequence ends in, by a walk over (bag, unused effects). Quick enough for a dozen effects."""
    start = (bag, tuple(sorted(range(len(effects)), key=lambda position: effects[position][:3])))
    seen, frontier, ended, known = {start}, [start], set(), {}
    while frontier:
        each, unused = frontier.pop()
        if each not in known:
            known[each] = [results(effect, permanent, tapped, each, idle_effects) for effect in effects]
        steps = {
            (after, unused[:index] + unused[index + 1 :])
            for index, position in enumerate(unused)
            if index == 0 or effects[unused[index - 1]] != effects[position]
            for after in known[each][position]
        }
        if not steps:
            ended.add(each)
        frontier += steps - seen
        seen |= steps
    return ended


def starts(permanent, could, bags):
    """The bags that one ability can begin with, given what each permanent could produce."""
    if not permanent.source.reads:
        return bags
    own = permanent.source.reads == "own types"
    lands = [other for other in could if other.source.land and (other.player == permanent.player) == own]
    return [letter for letter in (TYPES if own else COLORS) if any(letter in could[land] for land in lands)] or [""]


def could_produce(permanents, effects, idle_effects="wait"):
    """The types of each permanent: the least fixed point, reached from no types at all."""
    could = {permanent: set() for permanent in permanents}
    while True:
        wider = {
            permanent: {
                letter
                for tapped, _, bags in permanent.source.abilities
                for bag in starts(permanent, could, bags)
                for ended in outcomes(effects, permanent, tapped, bag, idle_effects)
                for letter in ended
            }
            for permanent in permanents
        }
        if wider == could:
            return could
        could = wider


def written(bag):
    """A bag as answers write it."""
    counts = ((letter, bag.count(letter)) for letter in TYPES)
    return "".join(f"{{{letter}}}*{count}" if count > 20 else f"{{{letter}}}" * count for letter, count in counts)


def board(permanents, effects, players=("alice", "bob")):
    """The board file of these permanents and effects."""
    seats = {player: {"battlefield": [], "effects": []} for player in players}
    for permanent in permanents:
        seats[permanent.player]["battlefield"].append(permanent.source.name)
    for effect in effects:
        entry = {"card": effect.name}
        if effect.name == "Chaos Moon":
            entry["chosen"] = {"parity": "even"}
        if effect.color:
            entry["chosen"] = {"color": effect.color}
        if effect.target:
            entry["target"] = f"{effect.target.player}/{effect.target.source.name}"
        seats[effect.player]["effects" if effect.name in RESOLVED else "battlefield"].append(entry)
    return {"players": seats}
