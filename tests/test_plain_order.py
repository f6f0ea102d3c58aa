"""The pruned search for mana gives the same answers as the plain rule of CR 616.1."""

import os
import random
from functools import cache

from manalogic import Board
from manalogic.board.questions import Question
from manalogic.engine import dispatch
from manalogic.engine.program import Program
from manalogic.engine.settings import Settings
from tests import oracle
from tests.solving import case_requests, essence
from tests.test_oracle import random_table

BOARDS = int(os.environ.get("MANALOGIC_ORACLE_BOARDS", "80"))
LAYERED = ["Blood Moon", "Urborg, Tomb of Yawgmoth", "Conversion", "Celestial Dawn", "Chromatic Lantern", "Mana Flare"]
KINDS = ("could_produce", "orderings", "tap")
SOLVER_FOR = dispatch.solver_for


@cache
def plain_solver(kind):
    solver = SOLVER_FOR(kind)
    topics = ["every-order" if topic == "ordering" else topic for topic in solver.program.topics]
    assert "every-order" in topics
    return solver._replace(program=Program(topics, solver.program.later), local=False)


def assert_same_answers(monkeypatch, requests, settings):
    pruned = dispatch.answer_all(requests, settings)
    with monkeypatch.context() as patch:
        patch.setattr(dispatch, "solver_for", plain_solver)
        plain = dispatch.answer_all(requests, settings)
    for request, one, other in zip(requests, pruned, plain, strict=True):
        assert essence(one) == essence(other), request


def effect_count(state):
    return sum(item.card.name in oracle.RESOLVED | oracle.STATIC for item in state.objects)


def test_on_the_cases(monkeypatch):
    requests = [each for each in case_requests() if each[1].kind in KINDS and 0 < effect_count(each[0]) <= 10]
    assert len(requests) > 100
    assert_same_answers(monkeypatch, requests, Settings(seconds=600))


def test_on_seeded_boards(monkeypatch):
    requests = []
    for seed in range(BOARDS // 4):
        chance = random.Random(seed)
        mapping = oracle.board(*random_table(chance, chance.randint(1, 7)))
        mapping["players"]["alice"]["battlefield"] += chance.sample(LAYERED, chance.randint(0, 2))
        state = Board.from_dict(mapping).state
        subject = next(index for index in state.permanents() if state.objects[index].card.name in oracle.SOURCES)
        requests.append((state, Question(KINDS[seed % 3], {}, subject, limit=0)))
    for start in range(0, len(requests), 60):
        assert_same_answers(monkeypatch, requests[start : start + 45], Settings(seconds=600))
        spent = Settings({"idle_effects": "spent"}, seconds=600)
        assert_same_answers(monkeypatch, requests[start + 45 : start + 60], spent)


def test_on_several_copies_of_the_setters_that_wake_a_recolor(monkeypatch):
    requests = []
    for seed in range(BOARDS // 40):
        chance = random.Random(seed)
        others = ["Contamination", "Damping Sphere", "Mana Reflection", "Naked Singularity", "Pulse of Llanowar"]
        recolors = ["False Dawn", {"card": "Hall of Gemstone", "chosen": {"color": chance.choice("WBG")}}]
        recolors.append({"card": "Quarum Trench Gnomes", "target": "Plains"})
        seat = {
            "battlefield": ["Plains", "2 Infernal Darkness", "Ritual of Subdual", *chance.sample(others, 3)],
            "effects": chance.choices(recolors, k=3),
        }
        requests.append((Board.from_dict({"players": {"a": seat}}).state, Question("tap", {}, 0)))
    assert_same_answers(monkeypatch, requests, Settings(seconds=600))


def test_two_copies_of_each_card_are_answered():
    effects = [
        *("Deep Water", "False Dawn", "Harvest Mage", "Pale Moon"),
        {"card": "Chaos Moon", "chosen": {"parity": "even"}},
        {"card": "Hall of Gemstone", "chosen": {"color": "G"}},
        {"card": "Quarum Trench Gnomes", "target": "Forest"},
    ]
    static = sorted(oracle.STATIC)
    table = Board.from_dict({"players": {"a": {"battlefield": ["Forest", *static * 2], "effects": effects * 2}}})
    outcomes = table.tap("Forest", timeout=600).outcomes
    # Each Damping Sphere must apply before more than one mana can be left, and so takes one of the six multipliers.
    assert (len(outcomes), outcomes[-1]) == (6 * 12, "{C}*81")
