"""Facts that a board leaves out: asked for when the answer depends on them, and only then."""

import pytest

from manalogic import InputError, LimitError, UnsupportedError
from tests.solving import board, types


@pytest.mark.parametrize(
    ("alice", "subject", "key"),
    [
        (["Coldsteel Heart"], "Coldsteel Heart", "chosen: {color: G}"),
        (["Reflecting Pool", "Thriving Isle"], "Reflecting Pool", "chosen: {color: G}"),
        (["Chrome Mox"], "Chrome Mox", "exiled: []"),
        (["Command Tower"], "Command Tower", "commanders: []"),
        (["Forest", "Spreading Seas"], "Forest", "attached_to"),
        (["Forest", {"card": "Phantasmal Terrain", "attached_to": "Forest"}], "Forest", "chosen: {land_type: Island}"),
        (["Reflecting Pool", "Vesuva"], "Reflecting Pool", "copy_of"),
        ({"battlefield": ["Plains"], "effects": ["Quarum Trench Gnomes"]}, "Plains", "target"),
        ({"battlefield": ["Plains"], "effects": ["Hall of Gemstone"]}, "Plains", "chosen: {color: G}"),
        ({"battlefield": ["Mountain"], "effects": ["Chaos Moon"]}, "Mountain", "parity"),
    ],
)
def test_a_missing_fact_is_named(alice, subject, key):
    with pytest.raises(InputError) as raised:
        board(alice).could_produce(subject)
    assert key in str(raised.value)


def test_a_missing_fact_that_the_answer_does_not_read_is_harmless():
    table = board(["Sol Ring", "Forest", "Coldsteel Heart", "Chrome Mox", "Command Tower", "Vesuva", "Wild Growth"])
    assert types(table, "Forest") == "G"
    assert types(board(["Sol Ring", "Forest", "Spreading Seas"]), "Sol Ring") == "C"


def test_chosen_any_unites_the_choices():
    assert types(board([{"card": "Coldsteel Heart", "chosen": "any"}]), "Coldsteel Heart") == "WUBRG"
    terrain = {"card": "Phantasmal Terrain", "attached_to": "Wastes", "chosen": "any"}
    assert types(board(["Wastes", terrain, "Reality Twist"]), "Wastes") == "WUBRG"
    assert types(board(["Wastes", terrain, "Conversion"]), "Wastes") == "WUBG"
    assert types(board([{"card": "Forest", "chosen": "any"}]), "Forest") == "G"


def test_chosen_any_unites_the_sequences():
    effects = [{"card": "Hall of Gemstone", "chosen": "any"}, {"card": "Quarum Trench Gnomes", "target": "Tundra"}]
    answer = board({"battlefield": ["Tundra"], "effects": effects}).orderings("Tundra", ability=2)
    assert {tuple(each.effects): each.outcomes for each in answer.sequences} == {
        ("Hall of Gemstone",): ["{U}", "{B}", "{R}", "{G}"],
        ("Hall of Gemstone", "Quarum Trench Gnomes"): ["{C}"],
    }
    assert (answer.count, answer.order_changes_mana) == (2, False)


def test_timestamps_are_asked_for_only_where_they_decide():
    table = board(["Prismatic Omen", "Tundra", "Forest"], ["Blood Moon", "Bayou"])
    with pytest.raises(InputError, match="timestamp"):
        table.could_produce("Tundra")
    assert (types(table, "Forest"), types(table, "Bayou")) == ("WUBRG", "R")


def test_one_players_list_gives_their_order():
    assert types(board(["Prismatic Omen", "Tundra", "Blood Moon"]), "Tundra") == "R"
    assert types(board(["Blood Moon", "Tundra", "Prismatic Omen"]), "Tundra") == "WUBRG"
    stamped = [{"card": "Blood Moon", "timestamp": 9}, "Tundra", {"card": "Prismatic Omen", "timestamp": 2}]
    assert types(board(stamped), "Tundra") == "R"


def test_dependency_needs_no_timestamp():
    assert types(board(["Urborg, Tomb of Yawgmoth", "Forest"], ["Blood Moon"]), "Forest") == "G"


def test_unknown_wording_is_refused_only_where_it_is_read():
    cards = [
        {"name": "Odd Anthem", "type_line": "Enchantment", "oracle_text": "Creatures you control get +1/+1 per wish."},
        {"name": "Odd Well", "type_line": "Land", "oracle_text": "{T}: Add whichever mana the moon suggests."},
    ]
    table = board(["Forest", "Marwyn, the Nurturer", "Odd Anthem", "Odd Well"], ["Fellwar Stone"], cards=cards)
    assert types(table, "Forest") == "G"
    with pytest.raises(UnsupportedError, match=r"Odd Anthem.*power"):
        table.orderings("Marwyn, the Nurturer")
    with pytest.raises(UnsupportedError, match="ability 1 of alice/Odd Well"):
        table.could_produce("Fellwar Stone")


@pytest.mark.parametrize(
    ("name", "other", "alice", "bob", "subject", "default", "switched"),
    [
        (
            "non_mana_abilities",
            "ignore",
            ["Reflecting Pool", "Crumbling Vestige"],
            [],
            "Reflecting Pool",
            "WUBRGC",
            "C",
        ),
        ("unpaid_costs", "nothing", ["Calciform Pools"], [], "Calciform Pools", "WUC", "C"),
        ("unpaid_costs", "nothing", ["Benthic Explorers"], ["Forest"], "Benthic Explorers", "G", ""),
        (
            "idle_effects",
            "spent",
            {"battlefield": ["Wastes", "Infernal Darkness"], "effects": ["False Dawn"]},
            [],
            "Wastes",
            "W",
            "WB",
        ),
        (
            "library_abilities",
            "mana",
            ["Millikin", "Contamination", "Ashaya, Soul of the Wild"],
            [],
            "Millikin",
            "BC",
            "B",
        ),
    ],
)
def test_each_reading_switches_and_is_reported(name, other, alice, bob, subject, default, switched):
    table = board(alice, bob)
    assert (types(table, subject), types(table, subject, readings={name: other})) == (default, switched)
    assert table.could_produce(subject, readings={name: other}).readings[name] == other
    assert name in table.could_produce(subject).readings


def test_an_ordinary_answer_rests_on_no_reading():
    assert board(["Reflecting Pool", "Forest", "Contamination"]).could_produce("Reflecting Pool").readings == {}


def test_max_x_alone_is_undetermined_when_the_payment_is_certain():
    answer = board(["Mountain", "Forest", "Command Tower"]).cast("Blaze", x=1)
    assert (answer.payable, answer.max_x) == (True, None)
    assert "commanders" in answer.undetermined["max_x"]


def test_open_creature_types_that_only_pick_out_spells_multiply_little():
    reducers = [{"card": name, "chosen": "any"} for name in ("Herald's Horn", "Urza's Incubator", "Herald's Horn")]
    crowd = [
        "Llanowar Elves",
        "Serra Angel",
        "Shivan Dragon",
        "Hill Giant",
        "Frogmite",
        "Goblin Guide",
        "Air Elemental",
    ]
    costs = board([*reducers, *crowd, "Grizzly Bears", "Savannah Lions"]).cast("Craw Wurm").total_costs
    assert sorted(costs) == ["{1}{G}{G}", "{2}{G}{G}", "{3}{G}{G}", "{4}{G}{G}", "{G}{G}"]


@pytest.mark.parametrize(
    "text",
    [
        "Whenever a land would make mana, it makes {B} rather than that.",
        "Whenever a land is tapped for mana, that mana becomes black.",
        "Lands lose their mana abilities on Tuesdays.",
        "Green mana becomes blue.",
    ],
)
def test_unknown_wording_about_mana_is_never_ignored(text):
    cards = [{"name": "Odd Rule", "type_line": "Enchantment", "oracle_text": text}]
    with pytest.raises(UnsupportedError, match="Odd Rule"):
        board(["Forest", "Odd Rule"], cards=cards).could_produce("Forest")


def test_a_narrowed_board_is_held_to_the_limit_on_pairs():
    table = board(["3000 Reflecting Pool", "Forest", "10 Sol Ring"])
    with pytest.raises(LimitError, match="look at others"):
        table.could_produce("Reflecting Pool")
    assert types(board(["Reflecting Pool", "Forest", "3000 Sol Ring"]), "Reflecting Pool") == "G"


def test_an_effect_reads_its_source_among_bystanders():
    text = "{T}: Until end of turn, whenever you tap a land for mana, add {G} for each charge counter on this artifact."
    seat = {
        "battlefield": ["Forest", {"card": "Dial", "id": "dial", "counters": {"charge": 2}}, "6 Sol Ring"],
        "effects": [{"card": "Dial", "source": "dial"}],
    }
    table = board(seat, cards=[{"name": "Dial", "type_line": "Artifact", "oracle_text": text}])
    assert table.tap("Forest").outcomes == ["{G}{G}{G}"]
