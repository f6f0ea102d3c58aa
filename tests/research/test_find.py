"""`find` gives the smallest sets, and agrees with sweeping every size."""

import json

import pytest

from manalogic import Board, InputError, UnsupportedError, find, sweep
from manalogic.cli import main
from manalogic.research.conditions import parse_condition

REPLACEMENT = "role:replacement"
LAYERS = "Blood Moon; Harbinger of the Seas; Urborg, Tomb of Yawgmoth; Chromatic Lantern; Contamination; Spreading Seas"


@pytest.mark.parametrize(
    ("you", "ask", "where", "candidates", "size"),
    [
        (["Forest"], "could_produce: Forest", ["types has G"], REPLACEMENT, 0),
        (["Forest"], "could_produce: Forest", ["types=B"], REPLACEMENT, 1),
        (["Forest"], "orderings: Forest", ["order_changes_types=true"], REPLACEMENT, 2),
        (["Forest"], "could_produce: Forest", ["types=UBC"], REPLACEMENT, 3),
        (["Forest"], "could_produce: Forest", ["types has C", "types has G"], REPLACEMENT, 2),
        (["Plains"], "orderings: Plains", ["outcomes has WWWWWW"], REPLACEMENT, 2),
        (
            ["Ancient Tomb"],
            "orderings: Ancient Tomb",
            ["order_changes_mana=true", "order_changes_types=false"],
            REPLACEMENT,
            2,
        ),
        (["Sol Ring"], "could_produce: Sol Ring", ["types has G"], REPLACEMENT, None),
        (["Gaea's Cradle"], "could_produce: Gaea's Cradle", ["types=[U]"], REPLACEMENT, 2),
        (["Reflecting Pool", "Plains"], "could_produce: Reflecting Pool", ["types.size>=6"], REPLACEMENT, 2),
        (["Forest"], "could_produce: Forest", ["types=UB"], LAYERS, 2),
        (["Forest"], "tap: Forest", ["outcomes has GGG"], "Wild Growth; Mana Flare; Mana Reflection; Sol Ring", 2),
        ([], "cast: Counterspell", ["payable=true"], "Island; Forest; Sol Ring; Sapphire Medallion; Mox Sapphire", 2),
    ],
)
def test_find_agrees_with_sweep(you, ask, where, candidates, size):
    found = find(ask, where, candidates, you=you, max_size=3, all_solutions=True)
    assert (found["status"], found["size"]) == ("none" if size is None else "found", size)
    for count in range(1, (3 if size is None else size) + 1):
        short = f"{ask}; limit: 0" if ask.startswith("orderings") else ask
        rows = list(sweep(short, {",".join("ABC"[:count]): candidates}, you=you, where=where, jobs=1))
        swept = {tuple(f"you/{name}" for name in row["vars"].values()) for row in rows}
        assert swept == ({tuple(each["added"]) for each in found["solutions"]} if count == size else set())
    for solution in found["solutions"][:3]:
        [answer] = Board.from_dict(solution["board"]).ask()
        assert all(parse_condition(text, ask.partition(":")[0]).holds(answer.to_json()) for text in where)


def test_four_cards_for_four_types():
    found = find("could_produce: Forest", ["types=UBGC"], REPLACEMENT, you=["Forest"], max_size=4)
    assert (found["size"], found["refuted_up_to"], len(found["candidates"])) == (4, 3, 17)
    assert found["left_out"] == []


def test_a_solution_fixes_the_order_that_it_needs():
    found = find("could_produce: Bayou", ["types=R"], "opponent:Blood Moon", you=["Bayou", "Harbinger of the Seas"])
    [solution] = found["solutions"]
    assert solution["added"] == ["opponent/Blood Moon"]
    assert Board.from_dict(solution["board"]).could_produce("Bayou").types == ["R"]


def test_nothing_is_claimed_about_cards_that_are_not_modelled():
    card = {
        "name": "Odd Charm",
        "type_line": "Enchantment",
        "oracle_text": "Lands produce mana of the weather's color.",
    }
    board = {"players": {"you": {"battlefield": ["Forest"]}}, "cards": [card]}
    found = find("could_produce: Forest", ["types=UB"], "Odd Charm; Contamination; Deep Water", board)
    assert (found["size"], found["candidates"]) == (2, ["you/Contamination", "you/Deep Water"])
    assert [(each["card"], each["error"]["kind"]) for each in found["undecided"]] == [("you/Odd Charm", "unsupported")]
    board["players"]["you"]["battlefield"].append("Odd Charm")
    with pytest.raises(UnsupportedError):
        find("could_produce: Forest", ["types=UB"], REPLACEMENT, board)


def test_a_time_out_is_unknown(capsys):
    command = ["find", "--you", "Forest", "--ask", "could_produce: Forest", "--where", "types=[]", "--json"]
    assert main([*command, "--from", "type:land", "--max", "5", "--timeout", "0.2", "--jobs", "1"]) == 4
    assert json.loads(capsys.readouterr().out)["status"] == "unknown"


def test_the_printed_solution_is_a_board_file(capsys, tmp_path):
    command = ["find", "--you", "Forest", "--ask", "could_produce: Forest", "--where", "types has R"]
    assert main([*command, "--from", "Hall of Gemstone"]) == 0
    (tmp_path / "found.yaml").write_text(capsys.readouterr().out)
    assert [answer.types for answer in Board.load(tmp_path / "found.yaml").ask()] == [["R"]]


@pytest.mark.parametrize(
    ("kind", "text", "answer", "holds"),
    [
        ("could_produce", "types=[G, W]", {"types": ["W", "G"]}, True),
        ("could_produce", "types = {W}{G}", {"types": ["W"]}, False),
        ("could_produce", "types=", {"types": []}, True),
        ("could_produce", "types!=[]", {"types": []}, False),
        ("could_produce", "Types HAS green", {"types": ["G"]}, True),
        ("could_produce", "types has WG", {"types": ["G"]}, False),
        ("could_produce", "types lacks WG", {"types": ["G"]}, False),
        ("could_produce", "readings lacks idle_effects", {"types": []}, True),
        ("could_produce", "readings has idle_effects", {"readings": {"idle_effects": "wait"}}, True),
        ("orderings", "outcomes has {G}{B}", {"outcomes": ["{B}{G}"]}, True),
        ("orderings", "outcomes has G", {"outcomes": ["{G}{G}"]}, False),
        ("orderings", "count>=2", {"count": 2}, True),
        ("orderings", "outcomes.size<2", {"outcomes": ["{G}", "{U}"]}, False),
        ("tap", "triggered has Kinnan, Bonder Prodigy", {"triggered": ["Kinnan, Bonder Prodigy"]}, True),
        ("tap", "legal!=true", {"legal": None}, False),
        ("cast", "total_costs has 2UU", {"total_costs": ["{2}{U}{U}"]}, True),
        ("cast", "max_x>9", {"max_x": "unbounded"}, True),
        ("activate", "life.You=18", {"life": {"you": 18}}, True),
        ("enters", "counters.+1/+1=0", {"counters": {}}, True),
    ],
)
def test_conditions(kind, text, answer, holds):
    assert parse_condition(text, kind).holds(answer) is holds


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("types", "KEY OP VALUE"),
        ("typs=G", 'Did you mean "types"'),
        ("types has Q", "is not mana"),
        ("types has", "say what it has"),
        ("types>2", "types.size"),
        ("count=2", 'no key "count"'),
    ],
)
def test_bad_conditions(text, message):
    with pytest.raises(InputError, match=message):
        parse_condition(text, "could_produce")


@pytest.mark.parametrize(("land", "status"), [("Plains", "found"), ("Adarkar Wastes", "none")])
def test_an_effect_needs_a_legal_target(land, status):
    assert find(f"could_produce: {land}", ["types lacks W"], "Quarum Trench Gnomes", you=[land])["status"] == status


def test_an_effect_can_target_a_card_that_was_added():
    cards = "Quarum Trench Gnomes; Forest; Plains"
    found = find("could_produce: Reflecting Pool", ["types=C"], cards, you=["Reflecting Pool"], all_solutions=True)
    [solution] = found["solutions"]
    assert solution["added"] == ["you/Quarum Trench Gnomes", "you/Plains"]
    assert solution["board"]["players"]["you"]["effects"] == [{"card": "Quarum Trench Gnomes", "target": "you/Plains"}]
