"""Forge puzzles and game states."""

import pytest

from manalogic import InputError
from manalogic.board.files import read_boards, read_file
from manalogic.board.writer import board_mapping

PUZZLE = """\
# a remark
[metadata]
Name:Sample
Description:life=nothing
[state]
ActivePlayer=AI
HumanLife=3
humanmanapool=G G
humanlandsplayed=1
humanlibrary=No Such Card
humanplay=Forest|Set:M21|Tapped|Id:1; Utopia Sprawl|AttachedTo:1|ChosenColor:Red; Chrome Mox|Imprinting:7; \
T:c_a_treasure_sac
humanexile=Ponder|Id:7; Island
humancommand=Marwyn, the Nurturer|IsCommander
p1battlefield=Llanowar Elves|SummonSick|Counters:P1P1=2,CHARGE=1; Thaumatic Compass|Transformed; Swamp|PhasedOut:p1; \
t:Knight,P:2,T:2,Cost:no cost,Color:W,Types:Creature-Knight,Keywords:Vigilance|Attacking
"""


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_puzzle(ending):
    [board] = read_boards(PUZZLE.replace("\n", ending), "p.pzl")
    found = board_mapping(board.state)
    assert (found["name"], found["active_player"]) == ("Sample", "p1")
    assert found["players"]["human"] == {
        "life": 3,
        "mana_pool": "{G}{G}",
        "this_turn": {"lands_played": 1},
        "commanders": ["Marwyn, the Nurturer"],
        "battlefield": [
            {"card": "Forest", "id": "1", "tapped": True},
            {"card": "Utopia Sprawl", "attached_to": "1", "chosen": {"color": "R"}},
            {"card": "Chrome Mox", "exiled": ["Ponder"]},
            "Treasure",
        ],
        "exile": ["Island"],
    }
    assert found["players"]["p1"]["battlefield"] == [
        {"card": "Llanowar Elves", "summoning_sick": True, "counters": {"+1/+1": 2, "charge": 1}},
        "Spires of Orazca",
        {"card": "Knight Token", "status": ["attacking"]},
    ]
    assert (board.state.own_cards[0].power, board.state.own_cards[0].colors) == ("2", "W")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("humanbattlefield=Forrest", "no card named"),
        ("humanbattlefield=Forest|Taped", "not a modifier"),
        ("humanbattlefield=Clone|ExecuteScript:DBCopy->1", "only Forge can run"),
        ("humanprecast=Ponder", "only Forge can run"),
        ("humanbattlefield=Chrome Mox|Imprinting:9", "an Id that no card has"),
        ("humanlife=2", "repeated"),
        ("humanbatlefield=Forest", "not a key"),
    ],
)
def test_a_refusal_names_its_cause(line, words):
    [board] = read_boards(f"humanlife=1\n{line}", "p.pzl")
    assert str(board.state).startswith("p.pzl:2: ")
    assert words in str(board.state)


def test_the_real_puzzles_load_or_hold_a_script(data):
    states = [board.state for path in (data / "samples" / "forge-puzzles").iterdir() for board in read_file(path)]
    refused = [state for state in states if isinstance(state, InputError)]
    assert (len(states), len(refused)) == (15, 3)
    assert all("only Forge can run" in line for error in refused for line in error.args)
