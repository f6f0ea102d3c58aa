"""With the board as a choice, each answer set is the ordinary answer on its board."""

import os
import random
from dataclasses import replace
from itertools import combinations, permutations, product

import pytest

from manalogic.board.questions import Question
from manalogic.board.reader import read_state
from manalogic.engine.dispatch import answer_all
from manalogic.engine.open_board import Decision, ground_open
from manalogic.engine.program import MANA, Program
from manalogic.engine.scene import Scene
from manalogic.engine.settings import Settings
from manalogic.questions.orderings import listed_mana, state_mana
from tests import oracle

DRAWS = int(os.environ.get("MANALOGIC_OPEN_DRAWS", "1"))
LAYERED = ["Blood Moon", "Urborg, Tomb of Yawgmoth", "Conversion", "Celestial Dawn", "Spreading Seas", "Humility"]
LAYERED += ["Living Plane", "Chromatic Lantern"]
CARDS = sorted(oracle.RESOLVED | oracle.STATIC) + LAYERED
LANDS = ["Forest", "Plains", "Tundra", "Ancient Tomb", "Karoo", "City of Brass", "Reflecting Pool", "Savai Triome"]
TYPES, MANA_ADDED = Program((*MANA, "open-board")), Program((*MANA, "orderings", "open-board"))
SETTINGS = Settings(seconds=300)


def one_player(lands, names, hall="G"):
    """The lands, and then the cards in this order. What needs a host has the first land."""
    details = {
        "Chaos Moon": {"chosen": {"parity": "even"}},
        "Hall of Gemstone": {"chosen": {"color": hall}},
        "Quarum Trench Gnomes": {"target": lands[0]},
        "Spreading Seas": {"attached_to": lands[0]},
    }
    seat = {"battlefield": list(lands), "effects": []}
    for name in names:
        seat["effects" if name in oracle.RESOLVED else "battlefield"].append({"card": name, **details.get(name, {})})
    return read_state({"players": {"alice": seat}})


def answer_sets(state, first_optional, kind="could_produce", **options):
    """The optional objects, the decisions and the answer of each answer set."""
    scene = Scene(state, [Question(kind, {}, 0)], optional=frozenset(range(first_optional, len(state.objects))))
    for atoms in ground_open(TYPES if kind == "could_produce" else MANA_ADDED, scene, SETTINGS, **options).stream():
        there = tuple(sorted(scene.object_index(number) for (number,) in atoms.get("there", ())))
        assert all(cause[0] == "reading" for _, cause in atoms.get("caveat", ()))
        if kind == "could_produce":
            answer = frozenset(letter.upper() for _, letter in atoms.get("could_produce", ()))
        else:
            answer = frozenset(listed_mana({state_mana(mana) for _, mana in atoms.get("outcome", ())}))
        yield there, tuple(value for _, _, value in sorted(atoms.get("decided", ()))), answer


def ordinary(states, kind="could_produce"):
    answers = answer_all([(state, Question(kind, {}, 0, limit=0)) for state in states], SETTINGS)
    return [frozenset(answer.types if kind == "could_produce" else answer.outcomes) for answer in answers]


def keeping(state, fixed, there):
    return replace(state, objects=(*state.objects[:fixed], *(state.objects[index] for index in there)))


def subsets(state, fixed, most):
    return [each for size in range(most + 1) for each in combinations(range(fixed, len(state.objects)), size)]


def assert_every_subset(state, fixed, kind="could_produce", most=None):
    found = sorted((there, answer) for there, _, answer in answer_sets(state, fixed, kind, most=most))
    boards = sorted(subsets(state, fixed, most or len(state.objects)))
    assert found == list(zip(boards, ordinary([keeping(state, fixed, each) for each in boards], kind), strict=True))


@pytest.mark.parametrize("seed", range(DRAWS))
def test_ten_optional_cards_give_the_ordinary_answers_on_1024_boards(seed):
    chance = random.Random(seed)
    assert_every_subset(one_player([chance.choice(LANDS)], chance.sample(CARDS, 10), chance.choice("WUBRG")), 1)


def test_a_limit_on_the_optional_cards_leaves_enough_steps():
    assert_every_subset(one_player(["Reflecting Pool", "Tundra"], LAYERED), 2, most=2)


def test_exact_mana_is_right_for_every_subset():
    cards = ["Mana Reflection", "Contamination", "Damping Sphere", "Hall of Gemstone", "Blood Moon"]
    assert_every_subset(one_player(["Karoo"], cards), 1, "orderings")


def test_open_timestamps_give_the_answers_of_every_order():
    state = one_player(["Tundra"], ["Blood Moon", "Spreading Seas", "Celestial Dawn", "Conversion"])
    orders = [order for each in subsets(state, 1, 4) for order in permutations(each)]
    answers = ordinary([keeping(state, 1, order) for order in orders])
    expected = {(tuple(sorted(order)), answer) for order, answer in zip(orders, answers, strict=True)}
    assert {(there, answer) for there, _, answer in answer_sets(state, 1, any_order=True)} == expected
    assert len(expected) > 2**4


def test_hosts_and_colours_are_choices():
    state = one_player(["Reflecting Pool", "Karoo"], ["Spreading Seas", "Hall of Gemstone"])
    pool, karoo, seas, hall = state.objects
    hosts = {Scene(state, []).object_id(index): index for index in (0, 1)}
    decisions = [Decision(2, "attached_to", host) for host in hosts]
    decisions += [Decision(3, "chosen(color)", letter) for letter in "bg"]
    undecided = replace(state, objects=(pool, karoo, seas._replace(attached_to=None), hall._replace(chosen=())))
    found = {decided: answer for _, decided, answer in answer_sets(undecided, 4, decisions=decisions)}
    ways = list(product(hosts, "bg"))
    made = [(seas._replace(attached_to=hosts[h]), hall._replace(chosen=(("color", c.upper()),))) for h, c in ways]
    expected = ordinary([replace(state, objects=(pool, karoo, *each)) for each in made])
    assert found == dict(zip(ways, expected, strict=True))
