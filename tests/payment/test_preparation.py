"""Available mana and preparation against the simulator. MANALOGIC_PAYMENT_BOARDS widens the comparison."""

import os
import random
from collections import Counter
from itertools import count

import pytest

from manalogic import Board
from manalogic.questions.payment import holdings, search, states, walk
from tests.payment.preparation import ATTACHED, LUXIOR, bag, every_game, replayed, unrolled
from tests.payment.simulator import CARDS, PLAIN, PREPARING, SPELLS, Game, can_pay, life_after_paying

BOARDS = int(os.environ.get("MANALOGIC_PAYMENT_BOARDS", "30"))
MOST_GAMES = 1_200
# Boards that reach what the first few seeds do not: a change that helps, a loop, and a copy that cannot be saved up.
WRITTEN = [
    ("Collector Ouphe", "Phyrexian Tower", "Sol Ring", "Voltaic Key"),
    ("Basalt Monolith", "Kinnan, Bonder Prodigy", "Forest"),
    ("Rings of Brighthearth", "Basalt Monolith", "Krark-Clan Ironworks", "Island"),
    ("Devoted Druid", LUXIOR, "Sol Ring"),
    ("Birds of Paradise", "Freed from the Real", "Mana Reflection", "Mana Confluence", "Kiora's Follower", "Sol Ring"),
]
THEMES = {
    "lands": [
        *(
            "Forest",
            "Forest",
            "Bayou",
            "Simic Growth Chamber",
            "Gaea's Cradle",
            "Cabal Coffers",
            "Swamp",
            "Ancient Tomb",
        ),
        *("Arbor Elf", "Voyaging Satyr", "Argothian Elder", "Garruk Wildspeaker", "Deserted Temple", "Earthcraft"),
        *("Candelabra of Tawnos", "Mana Flare", "Dimir Signet"),
    ],
    "elves": [
        *("Priest of Titania", "Priest of Titania", "Llanowar Elves", "Devoted Druid", "Quirion Ranger", "Forest"),
        *("Wirewood Symbiote", "Seeker of Skybreak", "Umbral Mantle", "Lightning Greaves", "Viridian Joiner"),
        *(
            "Vizier of Remedies",
            "Gaea's Cradle",
            "Illusionist's Bracers",
            "Devoted Druid",
            "Sword of the Paruns",
            "Luxior, Giada's Gift",
        ),
    ],
    "artifacts": [
        *("Basalt Monolith", "Voltaic Key", "Sol Ring", "Rings of Brighthearth", "Palladium Myr", "Myr Galvanizer"),
        *("Doubling Cube", "Kinnan, Bonder Prodigy", "Tolarian Academy", "Krark-Clan Ironworks", "Su-Chi", "Island"),
        *("Mishra's Workshop", "Collector Ouphe", "Ashnod's Altar"),
    ],
    "colours": [
        *(
            "Birds of Paradise",
            "Freed from the Real",
            "Kiora's Follower",
            "Prismite",
            "Mystic Gate",
            "Tundra",
            "Pili-Pala",
        ),
        *("Lion's Eye Diamond", "Mana Reflection", "Boros Signet", "Mana Confluence", "Phyrexian Tower", "Island"),
    ],
    "anything": [*PLAIN, *PREPARING, *PREPARING],
}


def drawn(seed):
    chance = random.Random(seed)
    names = chance.choices(list(THEMES.values())[seed % len(THEMES)], k=chance.randint(3, 6))
    creatures = [index for index, name in enumerate(names) if "creature" in CARDS[name][0]]
    joiners = [index for index in creatures if names[index] == "Viridian Joiner"]
    for index, name in enumerate(names):
        refused = name == "Doubling Cube" and "Kinnan, Bonder Prodigy" in names
        refused |= name == LUXIOR and name in names[:index]
        if (name in ATTACHED and not creatures) or index in joiners[1:] or refused:
            names[index] = "Forest"
    tapped = frozenset(index for index in range(len(names)) if chance.random() < 0.1)
    host = (joiners or creatures or [None])[0]
    return Game(tuple(names), chance.choice((2, 4, 20)), tapped, host=host), chance


def board_of(game):
    battlefield = [
        {"card": name, "id": f"o{index}", "tapped": index in game.tapped}
        | ({"attached_to": f"o{game.host}"} if name in ATTACHED else {})
        for index, name in enumerate(game.names)
    ]
    return Board.from_dict({"players": {"you": {"life": game.life, "battlefield": battlefield}, "other": {}}})


def best_bags(games):
    bags = {tuple(bag(each)[letter] for letter in "WUBRGC") for each in games}
    kept = [one for one in bags if not any(one != other and all(map(int.__le__, one, other)) for other in bags)]
    return sorted(kept, key=lambda one: (sum(one), one), reverse=True)


def written(one):
    return "".join(f"{{{t}}}*{n}" if n > 20 else f"{{{t}}}" * n for t, n in zip("WUBRGC", one, strict=True))


def check(seed, names=()):
    """Compare one board with brute force, and say what kind of board it was."""
    game, chance = drawn(seed)
    game = Game(names, 20, host=0) if names else game
    board, prepare = board_of(game), seed % 7 > 0
    answer = board.available(prepare=prepare, limit="all", timeout=60)
    if answer.most == "unbounded":
        sizes = [max(len(each.pool) for each in replayed(game, unrolled(answer.steps, n), prepare)) for n in (1, 3)]
        assert sizes[0] < sizes[1] and answer.options == [], game
        check_a_spell(game, None, board, chance)
        return "loop"
    assert answer.most in [len(each.pool) for each in replayed(game, unrolled(answer.steps), prepare)], game
    if (games := every_game(game, prepare, MOST_GAMES)) is None:
        return "too large"
    bags = best_bags(games)
    assert (answer.most, answer.options) == (sum(bags[0]), list(map(written, bags))), game
    assert answer.most_of == {t: n for t, n in zip("WUBRGC", map(max, zip(*bags, strict=True)), strict=True) if n}, game
    check_a_spell(game, games if prepare else None, board, chance)
    return "bounded"


def greatest_x(games, spell):
    xs = range(max(len(each.pool) + len(each.names) for each in games) + 1) if spell.has_x else [0]
    return next((x for x in reversed(xs) if any(can_pay(each, spell, x) is not None for each in games)), -1)


def check_a_spell(game, prepared, board, chance):
    """`prepared` has every game that preparation leads to, if they are known."""
    name = chance.choice(
        ["Endless One", "Stonecoil Serpent", "Blaze", "Mind Spring", "Chord of Calling", "Thought-Knot Seer"]
    )
    if diamonds := game.having("Lion's Eye Diamond"):  # one that is used beforehand discards the spell
        game = game._replace(used=game.used.union(diamonds))
        prepared = prepared and every_game(game, True, MOST_GAMES)
    spell, plain = SPELLS[name], every_game(game, False, MOST_GAMES)
    greatest = greatest_x(prepared or plain or [game], spell)
    x = max(0, greatest + chance.randint(0, 1)) * spell.has_x
    answer = board.cast(name, timeout=60, **({"x": x} if spell.has_x else {}))
    if plain:
        assert answer.payable == (x <= greatest_x(plain, spell)), (game, name, x)
    if prepared:
        assert answer.payable_prepared == (x <= greatest), (game, name, x)
        assert answer.max_x_prepared == (greatest if spell.has_x and greatest >= 0 else None), (game, name)
    if steps := answer.payment or answer.preparation:
        *making, last = unrolled(steps)
        assert any(life_after_paying(each, spell, x, last) is not None for each in replayed(game, making, True)), game


def spy(monkeypatch, seen, owner, name, label):
    """Count the results of a method under the label that each is given."""
    method = getattr(owner, name)

    def counted(*arguments, **keywords):
        result = method(*arguments, **keywords)
        seen[label(result)] += 1
        return result

    monkeypatch.setattr(owner, name, counted)


@pytest.mark.parametrize("large", [False, True], ids=["walked", "counted"])
def test_agrees_with_brute_force(large, monkeypatch):
    """Half of the boards are searched as large ones are, and every way to cut the search short must be met."""
    seen = Counter()
    if large:
        monkeypatch.setattr(holdings, "_SMALL_BOARD", -1)
    spy(monkeypatch, seen, search.Search, "_guided", lambda found: "bound" if getattr(found[0], "bound", 0) else "")
    spy(monkeypatch, seen, search.Search, "widen", lambda done: "widened" * done)
    spy(monkeypatch, seen, search.Search, "is_refuted", lambda refuted: "bags ruled out" * refuted)
    spy(monkeypatch, seen, search.Search, "_walked", lambda plan: "walked" if plan else "exhausted")
    spy(monkeypatch, seen, search.Glance, "payment", lambda end: "glanced" if end else "missed")
    spy(monkeypatch, seen, search.Table, "solve", lambda count: "uncounted" if count.refuted else "counted")
    spy(monkeypatch, seen, search, "arranged", lambda end: "arranged" if end else "out of order")
    spy(monkeypatch, seen, search.Search, "_is_hopeless", lambda wasted: "wasteful" * wasted)
    spy(monkeypatch, seen, walk.Walk, "_free_steps", lambda steps: "free" * bool(steps))
    spy(monkeypatch, seen, walk.Walk, "_is_outdone", lambda outdone: "outdone" * outdone)
    spy(monkeypatch, seen, states.States, "is_copy", lambda alike: "twin" * alike)
    spy(monkeypatch, seen, holdings._Pool, "_ceiling", lambda _: "ceiling")
    spy(monkeypatch, seen, holdings.Recolourings, "has", lambda known: "recoloured" * known)
    seeds = (seed for seed in count() if seed // len(THEMES) % 2 == large)
    while seen["bounded"] + seen["loop"] < BOARDS // 2:
        seen[check(next(seeds))] += 1
    seen.update(check(1, names) for names in WRITTEN)
    print(seen)
    paths = ["bounded", "loop", "bound", "glanced", "missed", "free", "outdone", "twin", "exhausted"]
    paths += ["widened", "walked", "counted", "uncounted", "arranged", "out of order", "bags ruled out"] * large
    paths += ["recoloured"] * large
    assert [path for path in [*paths, "wasteful" if large else "ceiling"] if not seen[path]] == []


def test_a_loss_of_life_beforehand_leaves_spectacle_open():
    board = Board.from_dict({"players": {"you": {"battlefield": ["Cryptolith Fragment"]}, "other": {}}})
    answer = board.cast("Skewer the Critics", alternative="spectacle")
    assert (answer.payable, answer.payable_prepared, list(answer.undetermined)) == (False, None, ["payable_prepared"])


def test_counters_do_not_kill_what_is_no_creature():
    battlefield = ["Devoted Druid", {"card": "Swift Reconfiguration", "attached_to": "Devoted Druid"}]
    assert Board.from_dict({"players": {"you": {"battlefield": battlefield}}}).available().most == "unbounded"
