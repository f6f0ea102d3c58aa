"""Forge puzzles and game states."""

import pytest

from manalogic import Board, InputError
from manalogic.board.files import read_boards, read_file
from manalogic.board.writer import board_mapping
from manalogic.cards.catalogue import lookup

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


def token(written):
    [board] = read_boards(f"humanbattlefield={written}", "p.pzl")
    [item] = board.state.objects
    assert item.token
    return item.card


# The tokens of CR 111.10, and those that cards make for mana: the name, Forge's script, and its types.
TOKENS = [
    ("Treasure", "c_a_treasure_sac", "Artifact-Treasure"),
    ("Food", "c_a_food_sac", "Artifact-Food"),
    ("Gold", "c_a_gold_sac", "Artifact-Gold"),
    ("Walker", "walker", "Creature-Zombie,P:2,T:2,Color:B"),
    ("Shard", "c_e_shard_draw", "Enchantment-Shard"),
    ("Clue", "c_a_clue_draw", "Artifact-Clue"),
    ("Blood", "c_a_blood_draw", "Artifact-Blood"),
    ("Powerstone", "c_a_powerstone", "Artifact-Powerstone"),
    ("Incubator", "incubator_c_0_0_a_phyrexian", "Artifact-Incubator"),
    ("Map", "c_a_map_sac_explore", "Artifact-Map"),
    ("Junk", "c_a_junk_sac_exileplay", "Artifact-Junk"),
    ("Lander", "c_a_lander_sac_search", "Artifact-Lander"),
    ("Mutagen", "c_a_mutagen_sac", "Artifact-Mutagen"),
    ("Vibranium", "c_a_vibranium", "Artifact-Vibranium"),
    *(
        (role, f"role_{role.lower().replace(' ', '_')}", "Enchantment-Aura-Role")
        for role in ("Cursed", "Monster", "Royal", "Sorcerer", "Virtuous", "Wicked", "Young Hero")
    ),
    ("Etherium Cell", "etherium_cell", "Artifact"),
    ("Eldrazi Spawn", "c_0_1_eldrazi_spawn_sac", "Creature-Eldrazi-Spawn,P:0,T:1"),
    ("Eldrazi Scion", "c_1_1_eldrazi_scion_sac", "Creature-Eldrazi-Scion,P:1,T:1"),
    ("Human Monk", "g_1_1_human_monk_g", "Creature-Human-Monk,P:1,T:1,Color:G"),
    ("Llanowar Elves", "llanowar_elves", "Creature-Elf-Druid,P:1,T:1,Color:G"),
]


@pytest.mark.parametrize(("name", "script", "types"), TOKENS)
def test_a_known_token_keeps_its_abilities_however_it_is_spelt(name, script, types):
    described = f"P:0,T:0,Cost:no cost,Color:C,Types:{types},Keywords:"
    spellings = [
        f"T:{script}",
        f"t:{name}",
        f"t:{name} Token",
        f"t:{name},{described}",
        f"t:{name} Token,{described},Image:{script}",
        f"t:{name.lower()} token,{described},Image:{script}%7CTMH2%7C1|Tapped",
    ]
    assert {token(written) for written in spellings} == {lookup.lookup(f"{name} token")} != {None}


@pytest.mark.parametrize(
    ("written", "types"),
    [
        ("t:Treasure Token,P:0,T:0,Cost:no cost,Color:C,Types:Artifact-Treasure,Keywords:", "WUBRG"),
        ("t:Sol Ring,P:0,T:0,Cost:{1},Color:C,Types:Artifact,Keywords:,Image:null", "C"),
        ("t:Marwyn, the Nurturer,P:1,T:1,Color:G,Types:Creature-Elf-Druid-Legendary,Keywords:", "G"),
        ("T:g_1_1_l_forest_dryad", "G"),
        ("t:Soldier Token,P:2,T:2,Color:R,Types:Creature-Soldier,Keywords:,Image:r_2_2_soldier", ""),
        ("t:Eldrazi Spawn Token,P:5,T:5,Color:C,Types:Creature-Eldrazi-Spawn,Keywords:", ""),
    ],
)
def test_what_a_token_could_produce(written, types):
    [board] = read_boards(f"humanbattlefield={written}", "p.pzl")
    assert [answer.types for answer in Board(board.state).ask()] == [list(types)]


@pytest.mark.parametrize("image", ["", "|MH2", "|TMH2|21", "|2XM|7a|1", "||1"])
def test_foils_and_the_pipes_of_an_image(image):
    treasure = f"t:Treasure Token,P:0,T:0,Types:Artifact-Treasure,Keywords:,Image:c_a_treasure_sac{image}"
    text = f"humanbattlefield=Forest+|Set:M21|Tapped;{treasure}|Tapped|Id:4;{treasure}\nhumanhand=Ponder+"
    [board] = read_boards(text, "p.pzl")
    assert board_mapping(board.state)["players"]["human"] == {
        "battlefield": [
            {"card": "Forest", "tapped": True},
            {"card": "Treasure", "id": "4", "tapped": True},
            "Treasure",
        ],
        "hand": ["Ponder"],
    }


def test_a_creature_token_has_the_text_that_its_script_speaks_of():
    construct = "t:Construct Token,P:0,T:0,Color:C,Types:Artifact-Creature-Construct,Keywords:,Image:c_0_0_a_construct"
    assert token(f"{construct}_total_artifacts") is lookup.lookup("Construct 0/0 colorless")
    assert token(construct).facts == ()
    turned = token("T:incubator_c_0_0_a_phyrexian|Transformed")
    assert (turned.type_line, turned.power) == ("Token Artifact Creature — Phyrexian", "0")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("humanbattlefield=Forrest", "no card named"),
        ("humanbattlefield=Forest|Taped", "not a modifier"),
        ("humanbattlefield=Clone|ExecuteScript:DBCopy->1", "only Forge can run"),
        ("humanprecast=Ponder", "only Forge can run"),
        ("humanbattlefield=Chrome Mox|Imprinting:9", "an Id that no card has"),
        ("humanbattlefield=t:Gizmo Token,P:0,T:0,Types:Artifact", "does not hold its abilities"),
        ("humanbattlefield=T:c_a_gizmo_sac", "does not hold its abilities"),
        ("humanbattlefield=t:Birds of Paradise,P:4,T:4,Types:Creature-Zombie-Bird", "does not hold its abilities"),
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
