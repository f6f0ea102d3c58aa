"""A sweep's rows are what the ordinary question gives, however its boards were merged."""

import json
import random
from math import comb

import pytest

from manalogic import InputError, sweep
from manalogic.cli import main
from manalogic.engine import memo
from tests.research.rows import asked, board_of, sets_up_its_work
from tests.solving import sampled

# Lands that count, read others, change layers, need a choice or a fact, or have no mana at all.
ODD_LANDS = (
    "Forest; Snow-Covered Forest; Plains; Bayou; Wastes; Ancient Tomb; Crystal Vein; Gaea's Cradle; Serra's Sanctum;"
    "Nykthos, Shrine to Nyx; Reflecting Pool; Exotic Orchard; Urborg, Tomb of Yawgmoth; Thriving Isle; Command Tower;"
    "Evolving Wilds; Vesuva; Calciform Pools; Crumbling Vestige; Urza's Tower; Three Tree City; Petrified Hamlet;"
    "Dryad Arbor; Azorius Chancery; Mystic Gate; Temple of Malice; Rakdos Guildgate; Meteor Crater"
)
PLAIN_LANDS = "Forest; Snow-Covered Forest; Bayou; Temple of Malice; Rakdos Guildgate; Bloodfell Caves; Ancient Tomb"
TABLE = {
    "players": {
        "you": {
            "battlefield": ["Plains", "Llanowar Elves", "Mana Reflection"],
            "commanders": ["Atraxa, Grand Unifier"],
        },
        "opponent": {"battlefield": ["Island", "Damping Sphere", "Fellwar Stone"]},
    }
}


def assert_as_asked(rows, question, given=None, most=150, owners=None):
    for row in random.Random(1).sample(rows, min(most, len(rows))):
        board = board_of(row, given, sets_up_its_work, owners)
        assert row["answer"] == asked(board, question), row


def test_lands_under_pairs_of_effects():
    found = sweep("could_produce: $L", {"L": ODD_LANDS, "A,B": "role:replacement"}, jobs=1)
    rows = list(found)
    assert found.count == found.summary["boards"] == len(rows)
    assert len({tuple(row["vars"].values()) for row in rows}) == 28 * comb(17, 2)
    assert found.solved < len(rows) * 0.7
    assert_as_asked(rows, {"could_produce": "L"}, most=40)


@pytest.mark.parametrize(
    ("question", "given"),
    sampled([("could_produce: $L", None), ("could_produce: $L", TABLE), ("orderings: $L; limit: 0", TABLE)], 2),
)
def test_merging_changes_no_row(question, given, monkeypatch):
    vary = {"L": ODD_LANDS, "A,B": "Contamination; Nyxbloom Ancient; False Dawn; Naked Singularity"}
    merged = list(sweep(question, vary, given, jobs=1))
    monkeypatch.setattr(memo, "ON", False)
    plain = sweep(question, vary, given, jobs=1)
    assert list(plain) == merged
    assert plain.solved == plain.count


@pytest.mark.parametrize("kind", ["could_produce", "orderings"])
def test_two_variables_can_hold_one_card_or_two_in_either_order(kind, monkeypatch):
    effects = "Mana Reflection; Damping Sphere; Naked Singularity; Harvest Mage"
    vary = {"L": "Forest; Serra's Sanctum", "A": effects, "B": effects}
    merged = list(sweep(f"{kind}: $L", vary, jobs=1))
    monkeypatch.setattr(memo, "ON", False)
    assert list(sweep(f"{kind}: $L", vary, jobs=1)) == merged


def test_what_counts_the_cards_that_replace_its_mana_is_answered_from_its_events():
    vary = {"L": "Serra's Sanctum; Meteor Crater", "A,B": "Damping Sphere; Mana Reflection; Pulse of Llanowar"}
    found = ["".join(row["answer"]["types"]) for row in sweep("could_produce: $L", vary)]
    assert found == ["C", "W", "W", "C", "G", "G"]


def test_rules_of_your_own_reach_every_board(tmp_path):
    """They can name a card, so no two boards are taken for alike."""
    (tmp_path / "own.lp").write_text('could_produce(Object, u) :- object(Object, "Rakdos Guildgate", _, _).')
    rows = sweep("could_produce: $L", {"L": "Temple of Malice; Rakdos Guildgate"}, rules=[tmp_path / "own.lp"])
    assert ["".join(row["answer"]["types"]) for row in rows] == ["BR", "UBR"]


def test_sequences_name_their_own_effects():
    vary = {"L": PLAIN_LANDS, "A,B": "Contamination; Deep Water; Ritual of Subdual; Pale Moon; Infernal Darkness"}
    rows = list(sweep("orderings: $L", vary))
    assert_as_asked(rows, {"orderings": "L"})


@pytest.mark.parametrize(
    ("question", "vary", "given"),
    [
        ({"tap": "$L"}, {"L": PLAIN_LANDS, "A": "Wild Growth; Mana Flare; Heartbeat of Spring; Deep Water"}, None),
        ({"activate": "$L", "ability": 1}, {"L": PLAIN_LANDS, "A": "Blood Moon; Magus of the Moon"}, None),
        ({"cast": "Terminate"}, {"L,M": PLAIN_LANDS}, {"players": {"you": {"battlefield": ["Mountain"]}}}),
        ({"enters": "Walking Ballista", "x": 2}, {"A,B": "Hardened Scales; Doubling Season; Sol Ring"}, None),
        (
            {"could_produce": "$L"},
            {"L": PLAIN_LANDS, "A": "Blood Moon; Spreading Seas; Convincing Mirage; Alpine Moon"},
            None,
        ),
    ],
)
def test_every_kind_of_question(question, vary, given):
    rows = list(sweep(question, vary, given))
    assert any("error" not in row["answer"] for row in rows)
    assert_as_asked(rows, {key: "L" if value == "$L" else value for key, value in question.items()}, given, most=40)


def test_a_variable_can_be_the_spell():
    rows = sweep("cast: $S", {"S": "Frogmite; Counterspell; Forest"}, you=["2 Great Furnace"])
    answers = {row["vars"]["S"]: row["answer"] for row in rows}
    assert (answers["Frogmite"]["total_costs"], answers["Frogmite"]["payable"]) == (["{2}"], True)
    assert answers["Counterspell"]["payable"] is False
    assert answers["Forest"]["error"]["kind"] == "input"


def test_each_choice_is_a_board():
    rows = list(sweep("could_produce: Forest", {"A": "Hall of Gemstone"}, you=["Forest"]))
    assert [(row["chosen"], row["answer"]["types"]) for row in rows] == [({"A": {"color": c}}, [c]) for c in "WUBRG"]


def test_only_orders_that_matter_are_boards():
    vary = {"A,B": "Blood Moon; Harbinger of the Seas; Magus of the Moon"}
    found = sweep("could_produce: Bayou", vary, you=["Bayou"])
    assert [(row["chosen"], row["answer"]["types"]) for row in found][:3] == [
        ({"A": {"timestamp": 1}, "B": {"timestamp": 2}}, ["U"]),
        ({"A": {"timestamp": 2}, "B": {"timestamp": 1}}, ["R"]),
        ({}, ["R"]),
    ]
    assert (found.count, found.summary["boards"]) == (5, 5)


def test_an_added_effect_is_tried_before_and_after_those_of_the_board():
    rows = sweep("could_produce: Bayou", {"A": "Harbinger of the Seas"}, you=["Bayou", "Blood Moon"])
    assert sorted(row["answer"]["types"] for row in rows) == [["R"], ["U"]]


def test_an_aura_goes_on_each_permanent_that_it_can_enchant():
    rows = sweep("could_produce: Forest", {"A": "Spreading Seas"}, you=["Forest", "Sol Ring", "3 Swamp"])
    found = [(row["chosen"]["A"]["attached_to"], row["answer"]["types"]) for row in rows]
    assert found == [("you/Forest", ["U"]), ("you/Swamp", ["G"])]


def test_a_set_belongs_to_its_player():
    rows = sweep("could_produce: Forest", {"A": "Deep Water", "B": "opponent:Deep Water; Pale Moon"}, you=["Forest"])
    assert [row["answer"]["types"] for row in rows] == [["U"], ["U"]]
    [row] = sweep("could_produce: Forest", {"B": "opponent:Deep Water"}, you=["Forest"])
    assert row["answer"]["types"] == ["G"]


def test_what_is_not_modelled_is_listed_and_matches_no_condition():
    card = {"name": "Odd Land", "type_line": "Land", "oracle_text": "{T}: Add mana of the weather's color."}
    found = sweep(
        "could_produce: $L",
        {"L": "Odd Land; Forest; Island; Ponder"},
        {"players": {"you": {}}, "cards": [card]},
        where="types has G",
    )
    assert [(row["vars"]["L"], "error" in row["answer"]) for row in found] == [("Odd Land", True), ("Forest", False)]
    summary = found.summary
    assert [summary[key] for key in ("boards", "matched", "errors")] == [3, 1, 1]
    assert found.exit_status == 3
    assert (summary["unsupported"], summary["left_out"]) == (["Odd Land"], ["Ponder"])


def test_readings_reach_every_board():
    vary = {"L": "Crumbling Vestige", "A": "Mana Reflection"}
    [row] = sweep("could_produce: $L", vary, readings={"non_mana_abilities": "ignore"})
    assert row["answer"] == {"readings": {"non_mana_abilities": "ignore"}, "types": ["C"]}


def test_a_file_of_names_as_users_save_it(tmp_path):
    path = tmp_path / "lands.txt"
    path.write_bytes(b"\xef\xbb\xbf# mine\r\n4 forest\r\n\r\nIsland (M21) 263\r\n")
    assert [row["vars"]["L"] for row in sweep("could_produce: $L", {"L": f"@{path}"})] == ["Forest", "Island"]
    path.write_text("Forest\nIslnd\n")
    with pytest.raises(InputError, match=r'lands.txt:2: no card named "Islnd". Did you mean "Island"'):
        sweep("could_produce: $L", {"L": f"@{path}"})


@pytest.mark.parametrize(
    ("ask", "vary", "message"),
    [
        ("could_produce: ", ["L=Forest"], "single quotes"),
        ("could_produce: $M", ["L=Forest"], 'no variable "M"'),
        ("could_produce: Forest", ["L=Island"], "no Forest on the battlefield"),
        ("could_produce: $L", ["L=role:replacment"], 'Did you mean "replacement"'),
        ("could_produce: $L", ["L=type:lnd"], 'Did you mean "Land"'),
        ("could_produce: $L", ["L=bob:type:land"], 'no player named "bob"'),
        ("could_produce: $L", ["L=Forest", "L=Island"], "is taken"),
        ("could_produce: $L", ["L,M=Forest"], "too few"),
        ("could_produce: $L", ["type:land"], "NAME=SET"),
        ("orderings: $L; limit: all", ["L=Forest"], "Give a number"),
    ],
)
def test_bad_input_is_named(ask, vary, message):
    with pytest.raises(InputError, match=message):
        sweep(ask, vary)


def test_the_command_prints_rows_and_then_the_summary(capsys):
    command = ["sweep", "--vary", "L=you:Forest", "--vary", "A,B=you:Contamination;Damping Sphere"]
    command += ["--ask", "could_produce: $L", "--json"]
    assert main(command) == 0
    row, last = capsys.readouterr().out.splitlines()
    variables = {"L": "Forest", "A": "Contamination", "B": "Damping Sphere"}
    assert row == json.dumps({"vars": variables, "chosen": {}, "answer": {"types": ["B"]}})
    assert json.loads(last)["summary"]["boards"] == 1


def test_a_billion_boards_are_counted_at_once(capsys):
    vary = ["--vary", "L,M=type:land", "--vary", "A,B,C=role:replacement"]
    assert main(["sweep", *vary, "--ask", "could_produce: $L", "--count"]) == 0
    assert int(capsys.readouterr().out) > 10**9


def test_an_effect_without_a_legal_target_does_nothing():
    rows = sweep("could_produce: $L", {"L": "Tundra; Adarkar Wastes", "A": "Quarum Trench Gnomes"})
    assert [(row["chosen"]["A"], "".join(row["answer"]["types"])) for row in rows] == [
        ({"target": "$L"}, "UC"),
        ({"target": "none"}, "WUC"),
    ]


def test_a_card_of_two_colours_is_tried_with_each_pair():
    rows = list(sweep("could_produce: $L", {"L": "Cryptic Spires"}))
    assert len(rows) == 10
    assert all(row["answer"]["types"] == list(row["chosen"]["L"]["color"]) for row in rows)


def test_the_second_of_two_land_types_is_tried_when_the_first_is_given():
    rows = sweep("could_produce: Forest", {"A": "Illusionary Terrain; chosen.first_land_type=Forest"}, you=["Forest"])
    assert sorted("".join(row["answer"]["types"]) for row in rows) == ["B", "R", "U", "W"]


@pytest.mark.parametrize("purchase", ["$S", {"cast": "$S"}])
def test_a_variable_can_be_one_of_several_purchases(purchase):
    rows = sweep({"pay": [purchase, "{1}"]}, {"S": "Opt; Frogmite"}, you=["2 Island"])
    assert [(row["vars"]["S"], row["answer"]["payable"]) for row in rows] == [("Opt", True), ("Frogmite", False)]


def test_a_condition_names_only_players_of_the_board():
    with pytest.raises(InputError, match='no player named "yuo"'):
        sweep("activate: Forest", {"A": "Island"}, you=["Forest"], where=["life.yuo<20"])
