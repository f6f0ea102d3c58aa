"""A small step-by-step game, written apart from the solver: it replays payments, and searches for them by brute force.

It knows its cards by name, and shares no code or card data with the product.
"""

from collections import Counter
from collections.abc import Callable
from itertools import combinations, permutations, product
from typing import NamedTuple

COLORS = "WUBRG"


class Ability(NamedTuple):
    adds: str | Callable  # alternatives between bars, or a function of the game that gives them
    tap: bool = True
    untap: bool = False
    mana: tuple[str, ...] = ()  # for each symbol, the types that pay it; "" is generic
    life: int = 0
    damage: int = 0
    gives_itself_up: bool = False
    sacrifices: str | None = None  # a word of the victim's description
    taps: tuple[str, int] | None = None
    once: bool = False
    only_for: str = ""  # artifact or creature spells; "artifacts" also covers their abilities
    provided: Callable | None = None


def _count(word):
    return lambda game: sum(word in game.words(index) for index in game.present())


def _devotion(game):
    return "|".join(color * sum(PIPS.get(game.names[i], "").count(color) for i in game.present()) for color in COLORS)


def _bears_a_sword(game):
    return len(game.having("Sword of the Paruns")) * (game.host in game.tapped)


ANY = "W|U|B|R|G"
# What each card is, and its activated mana abilities.
CARDS = {
    "Plains": ("land basic plains", []),
    "Island": ("land basic island", []),
    "Swamp": ("land basic swamp", []),
    "Mountain": ("land basic mountain", []),
    "Forest": ("land basic forest", []),
    "Snow-Covered Forest": ("land basic snow forest", []),
    "Tundra": ("land plains island", []),
    "Bayou": ("land swamp forest", []),
    "Simic Growth Chamber": ("land", [Ability("UG")]),
    "Ancient Tomb": ("land", [Ability("CC", damage=2)]),
    "Llanowar Wastes": ("land", [Ability("C"), Ability("B|G", damage=1)]),
    "Mana Confluence": ("land", [Ability(ANY, life=1)]),
    "Mystic Gate": ("land", [Ability("C"), Ability("WW|WU|UU", mana=("WU",))]),
    "Cabal Coffers": ("land", [Ability(lambda game: "B" * _count("swamp")(game), mana=("", ""))]),
    "Nykthos, Shrine to Nyx": ("land", [Ability("C"), Ability(_devotion, mana=("", ""))]),
    "Gaea's Cradle": ("land", [Ability(lambda game: "G" * _count("creature")(game))]),
    "Tolarian Academy": ("land", [Ability(lambda game: "U" * _count("artifact")(game))]),
    "Phyrexian Tower": ("land", [Ability("C"), Ability("BB", sacrifices="creature")]),
    "Lake of the Dead": ("land", [Ability("B"), Ability("BBBB", sacrifices="swamp")]),
    "Mishra's Workshop": ("land", [Ability("CCC", only_for="artifact")]),
    "Ancient Ziggurat": ("land", [Ability(ANY, only_for="creature")]),
    "Urborg, Tomb of Yawgmoth": ("land", []),
    "Sol Ring": ("artifact", [Ability("CC")]),
    "Dimir Signet": ("artifact", [Ability("UB", mana=("",))]),
    "Boros Signet": ("artifact", [Ability("RW", mana=("",))]),
    "Lotus Petal": ("artifact", [Ability(ANY, gives_itself_up=True)]),
    "Treasure": ("artifact token", [Ability(ANY, gives_itself_up=True)]),
    "Gilded Lotus": ("artifact", [Ability("|".join(color * 3 for color in COLORS))]),
    "Mox Opal": ("artifact", [Ability(ANY, provided=lambda game: _count("artifact")(game) >= 3)]),
    "Springleaf Drum": ("artifact", [Ability(ANY, taps=("creature", 1))]),
    "Ashnod's Altar": ("artifact", [Ability("CC", tap=False, sacrifices="creature")]),
    "Krark-Clan Ironworks": ("artifact", [Ability("CC", tap=False, sacrifices="artifact")]),
    "Damping Sphere": ("artifact", []),
    "Ornithopter": ("artifact creature", []),
    "Prismite": ("artifact creature", [Ability(ANY, tap=False, mana=("", ""))]),
    "Pili-Pala": ("artifact creature", [Ability(ANY, tap=False, untap=True, mana=("", ""))]),
    "Llanowar Elves": ("creature elf G", [Ability("G")]),
    "Birds of Paradise": ("creature G", [Ability(ANY)]),
    "Birchlore Rangers": ("creature elf G", [Ability(ANY, tap=False, taps=("elf", 2))]),
    "Wall of Roots": ("creature G", [Ability("G", tap=False, once=True)]),
    "Blood Pet": ("creature B", [Ability("B", tap=False, gives_itself_up=True)]),
    "Grand Architect": ("creature U", [Ability("CC", tap=False, taps=("U", 1), only_for="artifacts")]),
    "Collector Ouphe": ("creature G", []),
    "Crypt Ghast": ("creature B", []),
    "Kinnan, Bonder Prodigy": ("creature G U", []),
    "Nyxbloom Ancient": ("creature G", []),
    "Mana Reflection": ("enchantment G", []),
    "Mana Flare": ("enchantment R", []),
    "Contamination": ("enchantment B", []),
    "Cryptolith Rite": ("enchantment G", []),
}
# Cards that matter only to preparation.py, which has their other abilities.
PREPARING = {
    "Basalt Monolith": ("artifact", [Ability("CCC")]),
    "Palladium Myr": ("artifact creature myr", [Ability("CC")]),
    "Deserted Temple": ("land", [Ability("C")]),
    "Devoted Druid": ("creature elf G", [Ability("G")]),
    "Priest of Titania": ("creature elf G", [Ability(lambda game: "G" * _count("elf")(game))]),
    "Viridian Joiner": ("creature elf G", [Ability(lambda game: "G" * (1 + game.boosts + 2 * _bears_a_sword(game)))]),
    "Doubling Cube": ("artifact", [Ability(lambda game: "".join(unit[0] for unit in game.pool), mana=("",) * 3)]),
    **dict.fromkeys(("Arbor Elf", "Quirion Ranger", "Seeker of Skybreak", "Argothian Elder"), ("creature elf G", [])),
    **dict.fromkeys(("Voyaging Satyr", "Wirewood Symbiote"), ("creature G", [])),
    "Kiora's Follower": ("creature G U", []),
    "Vizier of Remedies": ("creature W", []),
    "Myr Galvanizer": ("artifact creature myr", []),
    "Su-Chi": ("artifact creature", []),
    "Garruk Wildspeaker": ("G", []),
    "Earthcraft": ("enchantment G", []),
    "Freed from the Real": ("enchantment U", []),
    **dict.fromkeys(
        (
            *("Voltaic Key", "Candelabra of Tawnos", "Rings of Brighthearth", "Lion's Eye Diamond"),
            *(
                "Umbral Mantle",
                "Lightning Greaves",
                "Illusionist's Bracers",
                "Sword of the Paruns",
                "Luxior, Giada's Gift",
            ),
        ),
        ("artifact", []),
    ),
}
PLAIN = list(CARDS)
CARDS |= PREPARING
PIPS = {name: "".join(word for word in words.split() if word in COLORS) for name, (words, _) in CARDS.items()}
PIPS |= {"Grand Architect": "UU", "Nyxbloom Ancient": "GGG", "Mana Reflection": "GG", "Garruk Wildspeaker": "GG"}
LAND_TYPES = {"plains": "W", "island": "U", "swamp": "B", "mountain": "R", "forest": "G"}


class Spell(NamedTuple):
    words: str  # its types, and convoke, improvise, delve or sacrifice (of a creature)
    generic: int
    symbols: str  # S is snow, and p is Phyrexian black
    has_x: bool = False


SPELLS = {
    "Endless One": Spell("creature", 0, "", True),
    "Stonecoil Serpent": Spell("artifact creature", 0, "", True),
    "Mind Spring": Spell("", 0, "UU", True),
    "Exsanguinate": Spell("", 0, "BB", True),
    "Blaze": Spell("", 0, "R", True),
    "Chord of Calling": Spell("convoke", 0, "GGG", True),
    "Whir of Invention": Spell("improvise", 0, "UUU", True),
    "Logic Knot": Spell("delve", 0, "UU", True),
    "Mantis Rider": Spell("creature", 0, "URW"),
    "Woolly Thoctar": Spell("creature", 0, "RGW"),
    "Thought-Knot Seer": Spell("creature", 3, "C"),
    "Progenitus": Spell("creature", 0, "WWUUBBRRGG"),
    "Dismember": Spell("", 1, "pp"),
    "Altar's Reap": Spell("sacrifice", 1, "B"),
    "Arcum's Astrolabe": Spell("artifact", 0, "S"),
}


class Game(NamedTuple):
    names: tuple[str, ...]
    life: int = 20
    tapped: frozenset = frozenset()
    gone: frozenset = frozenset()
    used: frozenset = frozenset()
    pool: tuple = ()  # sorted (type, what it is only for, whether it is snow)
    blue: frozenset = frozenset()  # made blue by an effect
    announced: frozenset = frozenset()  # sources whose ability is being paid for
    host: int | None = None  # what every Aura and Equipment is attached to
    boosts: int = 0  # of Viridian Joiner, which is that host
    counters: tuple = ()  # a sorted index for each -1/-1 counter
    stack: tuple = ()

    def present(self):
        return [index for index in range(len(self.names)) if index not in self.gone]

    def having(self, name):
        return [index for index in self.present() if self.names[index] == name]

    def words(self, index):
        words = CARDS[self.names[index]][0].split() + ["U"] * (index in self.blue)
        return words + ["swamp"] * ("land" in words and bool(self.having("Urborg, Tomb of Yawgmoth")))

    def abilities(self, index):
        words = self.words(index)
        if "artifact" in words and self.having("Collector Ouphe"):
            return []
        granted = [Ability(ANY)] * ("creature" in words and bool(self.having("Cryptolith Rite")))
        return [*CARDS[self.names[index]][1], *(Ability(LAND_TYPES[w]) for w in words if w in LAND_TYPES), *granted]


def _may_spend(unit, need, words, casting):
    letter, only_for, snow = unit
    allowed = not only_for or (only_for.rstrip("s") in words and (casting or only_for.endswith("s")))
    return allowed and (snow if need == "S" else not need or letter in need)


def ways_to_spend(pool, needs, words, casting):
    """Each pool that can be left after paying the needs."""
    pools = {pool}
    for need in needs:
        pools = {
            left[:at] + left[at + 1 :]
            for left in pools
            for at, unit in enumerate(left)
            if left[at - 1 : at] != (unit,) and _may_spend(unit, need, words, casting)
        }
    return pools


def _replaced(game, words, mana):
    """The mana of a permanent that is tapped for it, after the replacement effects in every order."""
    effects = [lambda mana: mana * 2] * len(game.having("Mana Reflection"))
    effects += [lambda mana: mana * 3] * len(game.having("Nyxbloom Ancient"))
    if "land" in words:
        effects += [lambda mana: "B"] * len(game.having("Contamination"))
        effects += [lambda mana: "C" if len(mana) > 1 else None] * len(game.having("Damping Sphere"))
    results = set()
    for order in permutations(effects if mana else []):
        current, waiting = mana, list(order)
        while effect := next((effect for effect in waiting if effect(current)), None):
            current = effect(current)
            waiting.remove(effect)
        results.add(current)
    return results


def _triggered(game, words, mana):
    """For each trigger, the types that it can add."""
    echoes = game.having("Mana Flare" if "land" in words else "Kinnan, Bonder Prodigy")
    return [set(mana)] * len(echoes) + ["B"] * ("swamp" in words) * len(game.having("Crypt Ghast")) if mana else []


def activations(game, index):
    """Each way to activate a mana ability of a permanent: the others that pay, the mana, and the game after."""
    words = game.words(index)
    for ability in game.abilities(index) if index not in game.gone or index in game.announced else ():
        if (ability.tap and index in game.tapped) or (ability.untap and index not in game.tapped):
            continue
        if (ability.once and index in game.used) or (ability.life and game.life < ability.life):
            continue
        if ability.provided and not ability.provided(game):
            continue
        tapped = (game.tapped | {index} if ability.tap else game.tapped) - ({index} if ability.untap else set())
        word, number = ability.taps or (ability.sacrifices, int(bool(ability.sacrifices)))
        able = [i for i in game.present() if word in game.words(i) and not (ability.taps and i in tapped)]
        able = [i for i in able if word != "U" or "creature" in game.words(i)]  # a blue creature
        for others, pool in product(combinations(able, number), ways_to_spend(game.pool, ability.mana, words, False)):
            paid = game._replace(
                life=game.life - ability.life - ability.damage,
                tapped=tapped.union(others if ability.taps else ()),
                gone=game.gone.union(others if ability.sacrifices else (), [index] * ability.gives_itself_up),
                used=game.used.union([index] * ability.once),
                announced=game.announced - {index},
                pool=pool,
            )
            for printed in set((ability.adds(paid) if callable(ability.adds) else ability.adds).split("|")):
                now = paid.words(index)
                for mana in _replaced(paid, now, printed) if ability.tap else [printed]:
                    for extra in product(*(_triggered(paid, now, mana) if ability.tap else [])):
                        units = [(letter, ability.only_for, "snow" in words) for letter in mana]
                        units += [(letter, "", False) for letter in extra]
                        yield others, mana + "".join(extra), paid._replace(pool=tuple(sorted((*pool, *units))))


def mana_steps(game):
    """Each activation of a mana ability: its source, the others that pay, its mana, and the game after.

    Before a sacrifice, the player may have announced the ability of the victim, if it needs neither {T} nor {Q}.
    """
    for index in (*game.present(), *game.announced):
        for others, mana, after in activations(game, index):
            victims = [
                each for each in after.gone - game.gone if game.names[each] == "Prismite" and game.abilities(each)
            ]
            yield index, others, mana, after._replace(announced=after.announced.union(victims))


def _helpers(game, spell):
    """For each object that can stand in for mana, the needs that it can."""
    ready = [index for index in game.present() if index not in game.tapped]
    if "convoke" in spell.words:
        return {i: {"", *game.words(i)} for i in ready if "creature" in game.words(i)}
    if "improvise" in spell.words:
        return {i: {""} for i in ready if "artifact" in game.words(i)}
    return {i: {""} for i in game.gone if "token" not in game.words(i) and "delve" in spell.words}


def can_pay(game, spell, x):
    """The most life that can be left by paying from the pool as it is, or None."""
    if "sacrifice" in spell.words and not _count("creature")(game):
        return None
    payers = [*game.pool, *_helpers(game, spell).values()]
    for by_life in range(spell.symbols.count("p") + 1):
        needs = [*spell.symbols.replace("p", "", by_life).replace("p", "B"), *[""] * (spell.generic + x)]
        if (not by_life or game.life >= 2 * by_life) and _matches(payers, needs, spell.words.split()):
            return game.life - 2 * by_life
    return None


def _matches(payers, needs, words):
    """Whether each need can have a payer of its own, by augmenting paths."""
    serving = {}

    def place(need, seen):
        for at, payer in enumerate(payers):
            fits = needs[need] in payer if isinstance(payer, set) else _may_spend(payer, needs[need], words, True)
            if fits and at not in seen:
                seen.add(at)
                if at not in serving or place(serving[at], seen):
                    serving[at] = need
                    return True
        return False

    return len(payers) >= len(needs) and all(place(need, set()) for need in range(len(needs)))


def reachable(game, most):
    """Every game that mana abilities lead to, or None if there are more than `most`."""
    seen, waiting = {game}, [game]
    while waiting:
        current = waiting.pop()
        for *_, after in mana_steps(current):
            if after not in seen:
                seen.add(after)
                waiting.append(after)
        if len(seen) > most:
            return None
    return seen


def letters_in(mana):
    return Counter(letter for letter in mana if letter.isalpha())


def spent_in(step):
    return Counter(letter for each in step["spent"] for letter in each["type"] * each["amount"])


def _unrolled(steps):
    done = []
    for step in steps:
        done += done[-step["steps"] :] * step["times"] if step["action"] == "repeat" else [step]
    return done


def replay(game, spell, x, steps):
    """Make each step as it is written, and give the life that is left. Fails an assertion if one cannot be made."""
    *making, last = _unrolled(steps)
    games = {game}
    for step in making:
        added = letters_in(step["adds"] + "".join(each["adds"] for each in step["triggered"]))
        named = {each["object"] for each in step["costs"] if "object" in each} - {step["object"]}
        life = step["life"] - sum(each["amount"] for each in step["costs"] if each["action"] == "pay_life")
        games = {
            after
            for before in games
            for index, others, mana, after in mana_steps(before)
            if (index, set(others) - {index}) == (step["object"], named)
            and (index in after.gone - before.gone) == _gives_up(step, index)
            and ("*" in step["adds"] or Counter(mana) == added)
            and after.life == before.life + life
            and Counter(unit[0] for unit in before.pool) + Counter(mana) - Counter(unit[0] for unit in after.pool)
            == spent_in(step)
        }
        assert games, step["text"]
    left = [life_after_paying(each, spell, x, last) for each in games]
    assert any(life is not None for life in left), last["text"]
    return max(life for life in left if life is not None)


def _gives_up(step, index):
    return any(each["action"] == "sacrifice" and each["object"] == index for each in step["costs"])


def life_after_paying(game, spell, x, step):
    def need(each):
        return {"generic": "", "snow": "S"}.get(each["for"], each["for"])

    helpers, aided = _helpers(game, spell), [each for each in step["costs"] if "for" in each]
    life = sum(each["amount"] for each in step["costs"] if each["action"] == "pay_life")
    victims = [each["object"] for each in step["costs"] if each["action"] == "sacrifice"]
    by_mana = [need(each) for each in step["spent"] for _ in range(each["amount"])]
    owed = [*spell.symbols.replace("p", "", life // 2).replace("p", "B"), *[""] * (spell.generic + x)]
    usable = [unit for unit in game.pool if _may_spend(unit, "", spell.words.split(), True)]
    checks = (
        sorted([*by_mana, *map(need, aided)]) == sorted(owed),
        all(need(each) in helpers.get(each["object"], ()) for each in aided),
        len({each["object"] for each in aided}) == len(aided),
        all(each["for"] in ("generic", "snow", each["type"]) for each in step["spent"]),
        not spent_in(step) - Counter(unit[0] for unit in usable),
        _matches(usable, by_mana, spell.words.split()),
        not life or game.life >= life,
        len(victims) == ("sacrifice" in spell.words),
        all(index not in game.gone and "creature" in game.words(index) for index in victims),
    )
    return game.life - life if all(checks) else None
