"""Changes to a board that must change no answer, on seeded random boards."""

import random
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from manalogic import Board, ManalogicError
from manalogic.board.objects import is_permanent
from manalogic.cards.catalogue import lookup
from manalogic.engine.solver import Solver
from tests import oracle
from tests.solving import essence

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
SEEDS = range(25)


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


@pytest.mark.parametrize("seed", range(4))
def test_leaving_out_bystanders_changes_nothing(seed, monkeypatch):
    rng = random.Random(seed)
    sources = [card.name for card in lookup.with_role("mana") if is_permanent(card) and not card.is_token]
    readers = [name for name in sources if "_producible(" in "".join(lookup.lookup(name).facts)]
    meddlers = [
        card.name
        for card in lookup.all_cards()
        if is_permanent(card) and re.search(r"tap_trigger|abilities\(among|forbids_paying", "".join(card.facts))
    ]
    tables = []
    for _ in range(40):
        names = rng.sample(readers, 2) + rng.sample(sources, 14) + rng.sample(sorted(oracle.STATIC), rng.randint(0, 3))
        names += rng.sample(meddlers, rng.randint(0, 2))
        entries = [(rng.randrange(3), {"card": name, "id": f"n{index}"}) for index, name in enumerate(names)]
        kind = rng.choice(["could_produce", "orderings", "tap"])
        tables.append((build(entries), {kind: rng.choice(["n0", "n2"])}))
    narrowed = [essence(board.ask([question])[0]) for board, question in tables]
    monkeypatch.setattr(Solver, "local", None)
    assert [essence(board.ask([question])[0]) for board, question in tables] == narrowed
