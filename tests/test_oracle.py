"""The solver agrees with the brute-force oracle on seeded random boards."""

import os
import random
from math import factorial

import pytest

from manalogic import Board, LimitError
from tests import oracle

BOARDS = int(os.environ.get("MANALOGIC_ORACLE_BOARDS", "80"))
BATCHES = 8
CARDS = sorted(oracle.RESOLVED | oracle.STATIC)
CONDITIONAL = ["Damping Sphere", "False Dawn", "Hall of Gemstone", "Quarum Trench Gnomes", "Mana Reflection"]


def random_table(rng, effect_count, cards=CARDS + CONDITIONAL):
    sources = rng.sample(sorted(oracle.SOURCES), rng.randint(1, 4))
    permanents = [oracle.Permanent(oracle.SOURCES[name], rng.choice(["alice", "alice", "bob"])) for name in sources]
    effects = [
        oracle.Effect(
            name,
            rng.choice([permanents[0].player] * 3 + ["bob"]),
            rng.choice("WWUBRG") if name == "Hall of Gemstone" else "",
            rng.choice(permanents[:2]) if name == "Quarum Trench Gnomes" else None,
        )
        for name in rng.choices(cards, k=effect_count)
    ]
    return permanents, effects


def types_of(board, permanents, readings):
    questions = [{"could_produce": permanent.source.name} for permanent in permanents]
    return {
        each: set(answer.types)
        for each, answer in zip(permanents, board.ask(questions, readings=readings), strict=True)
    }


def mana_starts(permanent, could):
    abilities = [ability for ability in permanent.source.abilities if ability[1]]
    return [(tapped, bag) for tapped, _, bags in abilities for bag in oracle.starts(permanent, could, bags)]


@pytest.mark.parametrize("batch", range(BATCHES))
def test_every_order_of_up_to_seven_effects(batch):
    for seed in range(batch, BOARDS, BATCHES):
        rng = random.Random(seed)
        permanents, effects = random_table(rng, rng.randint(0, 7))
        idle = "spent" if seed % 5 == 0 else "wait"
        readings = {"idle_effects": idle}
        board = Board.from_dict(oracle.board(permanents, effects))
        could = oracle.could_produce(permanents, effects, idle)
        assert types_of(board, permanents, readings) == could, seed

        subject = permanents[0]
        runs = [oracle.sequences(effects, subject, *start, idle) for start in mana_starts(subject, could)]
        united = {}
        for run in runs:
            for sequence, bags in run.items():
                united.setdefault(sequence, set()).update(map(oracle.written, bags))
        answer = board.orderings(subject.source.name, limit="all", readings=readings)
        assert set(answer.outcomes) == set().union(*united.values()), seed
        assert answer.count == len(united), seed
        expected = [([effects[position].name for position in key], sorted(bags)) for key, bags in united.items()]
        assert sorted((each.effects, sorted(each.outcomes)) for each in answer.sequences) == sorted(expected), seed
        assert answer.order_changes_mana == any(len(set(map(frozenset, run.values()))) > 1 for run in runs), seed
        assert answer.order_changes_types == any(
            len({frozenset("".join(bags)) for bags in run.values()}) > 1 for run in runs
        ), seed


@pytest.mark.parametrize("seed", range(BOARDS // 8))
def test_the_pruned_search_equals_the_plain_walk_on_large_sets(seed):
    rng = random.Random(seed)
    cards = rng.sample(CARDS + CONDITIONAL * 2, rng.randint(3, 8))
    permanents, effects = random_table(rng, rng.randint(9, 14), cards)
    if sum(effect.name in ("Mana Reflection", "Nyxbloom Ancient", "Virtue of Strength") for effect in effects) > 6:
        effects = list(dict.fromkeys(effects))
    board = Board.from_dict(oracle.board(permanents, effects))
    could = oracle.could_produce(permanents, effects)
    assert types_of(board, permanents, {}) == could
    subject = permanents[0]
    bags = {bag for start in mana_starts(subject, could) for bag in oracle.outcomes(effects, subject, *start)}
    assert set(board.orderings(subject.source.name, limit=0).outcomes) == set(map(oracle.written, bags))


def alone(*battlefield):
    return Board.from_dict({"players": {"alice": {"battlefield": list(battlefield)}}})


def test_amounts_and_counts_are_exact_beyond_32_bits():
    answer = alone("Forest", "20 Nyxbloom Ancient").orderings("Forest")
    assert answer.outcomes == [f"{{G}}*{3**20}"]
    assert answer.count == factorial(20)
    assert len(answer.sequences) == 24


def test_many_effects_are_answered_or_refused_by_name():
    assert alone("Forest", "40 Contamination", "40 Mana Reflection", "9 Ritual of Subdual").could_produce(
        "Forest"
    ).types == [
        "B",
        "C",
    ]
    with pytest.raises(LimitError, match="replacement effects"):
        alone("Forest", "101 Mana Reflection").orderings("Forest")
