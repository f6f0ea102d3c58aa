"""Answers that are shared between boards equal those that each board gets alone."""

import random

import pytest

from manalogic import Board, InputError, asking
from manalogic.board.objects import is_permanent
from manalogic.board.questions import Question
from manalogic.cards.catalogue import lookup
from manalogic.engine import dispatch
from manalogic.engine.settings import Settings
from manalogic.questions import recall
from tests.solving import board, case_requests, essence


def every_type(table, **options):
    return ["".join(answer.types) for answer in table.ask(**options)]


def test_the_cases_are_answered_alike_a_second_time():
    requests = [request for request in case_requests() if request[1].kind == "could_produce"]
    alone = list(map(essence, dispatch.answer_all(requests, Settings())))
    for _ in range(2):
        assert list(map(essence, asking.answer(requests, Settings()))) == alone


@pytest.mark.parametrize("seed", range(2))
def test_random_tables_are_answered_as_without_recall(seed):
    rng = random.Random(seed)
    pool = rng.sample([card.name for card in lookup.with_role("mana") if is_permanent(card)], 150)
    requests = []
    for _ in range(80):
        commanders = rng.choice([[], ["Urza, Lord High Artificer"], ["Muldrotha, the Gravetide"]])
        state = board({"battlefield": rng.sample(pool, 5), "commanders": commanders}, rng.sample(pool, 5)).state
        requests += ((state, Question("could_produce", {}, index)) for index in state.permanents())
    shared = asking.answer(requests, Settings())
    assert list(map(essence, shared)) == list(map(essence, dispatch.answer_all(requests, Settings())))


def test_a_permanent_that_stands_alone_is_solved_once(monkeypatch):
    board(["Forest", "Sol Ring"]).ask()
    asked = []
    monkeypatch.setattr(recall, "answer_all", lambda requests, _: asked.extend(requests) or [])
    assert every_type(board(["Sol Ring"], ["Forest", "Forest"])) == ["C", "G", "G"]
    assert asked == []


def test_effects_commanders_and_readings_are_not_forgotten():
    assert every_type(board(["Forest", "Island"])) == ["G", "U"]
    assert every_type(board(["Forest", "Island"], ["Contamination"])) == ["B", "B", ""]
    for commander, types in (("Urza, Lord High Artificer", "U"), ("Muldrotha, the Gravetide", "UBG")):
        assert every_type(board({"battlefield": ["Command Tower", "Forest"], "commanders": [commander]}))[0] == types
    shaman = board(["Deathrite Shaman", "Forest"])
    assert every_type(shaman) == ["WUBRG", "G"]
    assert every_type(shaman, readings={"non_mana_abilities": "ignore"}) == ["", "G"]


def test_each_error_names_its_own_player():
    table = Board.from_dict({"players": {name: {"battlefield": ["Command Tower"]} for name in ("alice", "bob")}})
    first, second = table.ask()
    assert isinstance(first, InputError) and isinstance(second, InputError)
    assert "alice" in str(first) and "bob" in str(second)


def test_changing_an_answer_changes_no_other():
    board(["Forest", "Forest"]).ask()[0].types.append("W")
    assert every_type(board(["Forest", "Forest"])) == ["G", "G"]
