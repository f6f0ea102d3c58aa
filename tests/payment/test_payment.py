"""Payments against an independent simulator, which replays each "yes" and searches out each "no"."""

import random

import pytest

from manalogic import Board
from tests.payment.simulator import PLAIN, SPELLS, Game, can_pay, reachable, replay
from tests.solving import sampled

MOST_GAMES = 1_500
THEMES = {
    "anything": PLAIN,
    "seeds": [
        *("Dimir Signet", "Boros Signet", "Mystic Gate", "Cabal Coffers", "Swamp", "Plains", "Forest", "Prismite"),
        *("Mishra's Workshop", "Ancient Ziggurat", "Urborg, Tomb of Yawgmoth", "Snow-Covered Forest", "Mana Flare"),
    ],
    "sacrifices": [
        *("Ashnod's Altar", "Phyrexian Tower", "Gaea's Cradle", "Nykthos, Shrine to Nyx", "Nyxbloom Ancient"),
        *(
            "Crypt Ghast",
            "Kinnan, Bonder Prodigy",
            "Collector Ouphe",
            "Blood Pet",
            "Swamp",
            "Llanowar Elves",
            "Sol Ring",
        ),
    ],
    "artifacts": [
        *("Krark-Clan Ironworks", "Tolarian Academy", "Lotus Petal", "Treasure", "Mox Opal", "Damping Sphere"),
        *("Ornithopter", "Dimir Signet", "Ancient Tomb", "Island", "Springleaf Drum", "Mana Reflection"),
    ],
    "swamps": [
        *("Lake of the Dead", "Cabal Coffers", "Urborg, Tomb of Yawgmoth", "Swamp", "Bayou", "Crypt Ghast"),
        *("Phyrexian Tower", "Contamination", "Forest"),
    ],
    "life": ["Mana Confluence", "Llanowar Wastes", "Ancient Tomb", "Swamp", "Dimir Signet", "Blood Pet"],
    "creatures": [
        *("Llanowar Elves", "Birchlore Rangers", "Wall of Roots", "Springleaf Drum", "Pili-Pala", "Forest"),
        *("Cryptolith Rite", "Grand Architect", "Ashnod's Altar", "Ornithopter"),
    ],
}


def board_of(game, **more):
    battlefield = [{"card": name, "tapped": index in game.tapped} for index, name in enumerate(game.names)]
    return Board.from_dict({"players": {"you": {"life": game.life, "battlefield": battlefield, **more}, "other": {}}})


def check(theme, seed):
    """Compare one seeded question with brute force. Gives its answer, or None if the board is too big for that."""
    chance = random.Random(f"{theme}{seed}")
    names = tuple(chance.choices(THEMES[theme], k=chance.randint(3, 6)))
    tapped = frozenset(index for index in range(len(names)) if chance.random() < 0.1)
    game = Game(names, chance.choice((1, 2, 3, 4, 5) if theme == "life" else (3, 20)), tapped)
    name = "Dismember" if theme == "life" and seed % 2 else chance.choice([*SPELLS, *["Endless One"] * 8])
    spell = SPELLS[name]
    if (games := reachable(game, MOST_GAMES)) is None:
        return None
    most = -1
    while (spell.has_x or most < 0) and any(can_pay(each, spell, most + 1) is not None for each in games):
        most += 1
    x = max(0, most + chance.randint(0, 1)) if spell.has_x else 0
    answer = board_of(game).cast(name, **({"x": x} if spell.has_x else {}))
    context = (game, name, x, answer.reason)
    assert answer.payable == (x <= most), context
    assert answer.max_x == (most if spell.has_x and most >= 0 else None), context
    if answer.payable:
        survives = any((can_pay(each, spell, x) or 0) > 0 for each in games)
        assert (replay(game, spell, x, answer.payment) > 0) == survives == (answer.reason is None), context
    return answer.payable


@pytest.mark.parametrize("theme", THEMES)
def test_agrees_with_brute_force(theme):
    answers = [check(theme, seed) for seed in range(30)]
    assert min(answers.count(True), answers.count(False)) >= 3


@pytest.mark.parametrize(("name", "x"), [("Blaze", 12), ("Progenitus", 0), ("Mind Spring", 5)])
def test_a_loop_replays(name, x):
    game = Game(("Grand Architect", "Pili-Pala"), blue=frozenset({1}))
    board = board_of(game, effects=[{"card": "Grand Architect", "target": "Pili-Pala"}])
    answer = board.cast(name, **({"x": x} if x else {}))
    assert any(step["action"] == "repeat" for step in answer.payment)
    assert replay(game, SPELLS[name], x, answer.payment) == 20


def test_the_simulator_rejects_a_payment_out_of_order():
    game = Game(("Forest", "Dimir Signet"))
    first, second, last = board_of(game).cast("Endless One", x=2).payment
    assert replay(game, SPELLS["Endless One"], 2, [first, second, last]) == 20
    with pytest.raises(AssertionError):
        replay(game, SPELLS["Endless One"], 2, [second, first, last])
    with pytest.raises(AssertionError):
        replay(game, SPELLS["Endless One"], 3, [first, second, last])


def test_a_payment_spares_what_it_can():
    game = Game(("Lotus Petal", "Ancient Tomb", "Mana Confluence", *["Forest"] * 4))
    steps = board_of(game).cast("Endless One", x=3).payment
    assert [step["text"] for step in steps] == ["Tap Forest: add {G}."] * 3 + ["Pay the cost: spend {G}{G}{G}."]


def test_a_no_names_what_was_left_unused():
    battlefield = ["Chromatic Sphere", "Lion's Eye Diamond", "Mishra's Workshop", "Mountain"]
    battlefield += [{"card": "Llanowar Elves", "summoning_sick": True}, {"card": "Forest", "tapped": True}]
    answer = Board.from_dict({"players": {"you": {"battlefield": battlefield}}}).cast("Gray Ogre")
    assert answer.reason == (
        "{2}{R} takes 3 mana, and at most 1 can be paid towards it. Left unused: "
        "Chromatic Sphere (not a mana ability), Lion's Eye Diamond (cannot be activated during a payment), "
        "Mishra's Workshop (its mana cannot be spent on this), "
        "Llanowar Elves (summoning sick), Forest (tapped)."
    )


def test_a_tap_is_exact_beyond_32_bits():
    board = Board.from_dict({"players": {"you": {"battlefield": ["Forest", "25 Nyxbloom Ancient", "Mana Flare"]}}})
    assert board.tap("Forest").outcomes == [f"{{G}}*{3**25 + 1}"]


@pytest.mark.parametrize("seed", sampled(range(7, -1, -1), 2))
def test_the_greatest_x_replays_on_a_large_board(seed):
    chance = random.Random(seed)
    game = Game(tuple(chance.sample([name for name in PLAIN if name != "Pili-Pala"], 14)))
    board = board_of(game)
    most = board.cast("Endless One").max_x
    assert not board.cast("Endless One", x=most + 1).payable
    replay(game, SPELLS["Endless One"], most, board.cast("Endless One", x=most).payment)
