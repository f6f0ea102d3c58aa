"""Changes to a board that must change no answer, on seeded random boards."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from manalogic import Board, ManalogicError
from tests import oracle
from tests.solving import essence, sampled

LAYERS = [
    "Blood Moon",
    "Urborg, Tomb of Yawgmoth",
    "Yavimaya, Cradle of Growth",
    "Prismatic Omen",
    "Chromatic Lantern",
    "Humility",
    "Cryptolith Rite",
    "Ashaya, Soul of the Wild",
    "Conversion",
    "Living Plane",
    "Mycosynth Lattice",
    "Celestial Dawn",
]
SOURCES = [*oracle.SOURCES, "Birds of Paradise", "Bloom Tender", "Meteor Crater", "Cabal Coffers", "Dryad Arbor"]
SEEDS = sampled(range(25), 3)


def random_entries(seed):
    rng = random.Random(seed)
    names = rng.sample(SOURCES, 6) + rng.sample(LAYERS, rng.randint(0, 4)) + rng.sample(sorted(oracle.STATIC), 2)
    times = rng.sample(range(100), len(names))
    return [(rng.randrange(3), {"card": name, "timestamp": time}) for name, time in zip(names, times, strict=True)]


def build(entries, players=("alice", "bob", "carol")):
    seats = {name: [entry for seat, entry in entries if seat == index] for index, name in enumerate(players)}
    return Board.from_dict({"players": {name: {"battlefield": cards} for name, cards in seats.items()}})


def answers(board, entries):
    names = sorted(entry["card"] for _, entry in entries)
    questions = [{"could_produce": name} for name in names] + [{"orderings": name} for name in names[:3]]
    results = board.ask(questions)
    assert not any(isinstance(result, ManalogicError) for result in results)
    return list(map(essence, results))


@pytest.mark.parametrize("seed", SEEDS)
def test_shuffling_renaming_and_a_bystander_change_nothing(seed):
    entries = random_entries(seed)
    expected = answers(build(entries), entries)
    assert answers(build(random.Random(seed).sample(entries, len(entries))), entries) == expected
    assert answers(build(entries, ('"). #script', "a.b", "Zoë")), entries) == expected
    if not any(entry["card"] in ("Ashaya, Soul of the Wild", "Celestial Dawn") for _, entry in entries):
        assert answers(build([*entries, (0, {"card": "Memnite", "timestamp": 100})]), entries) == expected


@pytest.mark.parametrize("seed", SEEDS)
def test_could_produce_includes_the_types_of_the_orderings(seed):
    entries = random_entries(seed)
    board = build(entries)
    for _, entry in entries[:6]:
        made = {letter for outcome in board.orderings(entry["card"]).outcomes for letter in outcome if letter.isalpha()}
        assert made <= set(board.could_produce(entry["card"]).types)


def test_boards_can_be_asked_from_several_threads():
    def ask(seed):
        entries = random_entries(seed % 6)
        return answers(build(entries), entries)

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(ask, range(24))) == list(map(ask, range(6))) * 4
