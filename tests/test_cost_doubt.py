"""Questions about costs, counters and life refuse, or leave a key undetermined, exactly where the answer is open."""

import pytest

from manalogic import Board
from manalogic.errors import InputError, LimitError, UnsupportedError

ODD_TAX = "Creature spells cost {1} more to cast for each moon in the sky."
ODD_TOLL = "Activated abilities of artifacts cost {1} more to activate for each moon in the sky."


def board(*battlefield, text=None, **mine):
    cards = [{"name": "Oddity", "type_line": "Enchantment", "oracle_text": text}] if text else []
    players = {"you": {"battlefield": list(battlefield), **mine}, "foe": {"battlefield": ["Oddity"] * bool(text)}}
    return Board.from_dict({"players": players, "cards": cards})


def test_an_unread_tax_refuses_only_the_spells_that_it_names():
    with pytest.raises(UnsupportedError, match="Oddity"):
        board(text=ODD_TAX).cast("Grizzly Bears")
    assert board(text=ODD_TAX).cast("Divination").total_costs == ["{2}{U}"]


def test_an_unread_toll_refuses_only_the_abilities_that_it_names():
    table = board("Jayemdae Tome", "Shivan Dragon", "Mountain", text=ODD_TOLL)
    with pytest.raises(UnsupportedError, match="Oddity"):
        table.activate("Jayemdae Tome")
    assert table.activate("Shivan Dragon").legal


def test_doubt_about_types_reaches_affinity():
    table = board(
        "Grizzly Bears", text="Creatures are artifacts in addition to their other types while the moon is full."
    )
    with pytest.raises(UnsupportedError, match="Oddity"):
        table.cast("Frogmite")
    assert table.cast("Divination").total_costs == ["{2}{U}"]


def test_an_unread_alternative_cost_matters_only_when_it_is_asked_for():
    text = "You may return a humming creature you control to its owner's hand rather than pay this spell's mana cost."
    card = {"name": "Idle Humming", "type_line": "Instant", "mana_cost": "{1}{U}", "oracle_text": text}
    table = Board.from_dict({"cards": [card], "players": {"you": {}}})
    assert table.cast("Idle Humming").total_costs == ["{1}{U}"]
    with pytest.raises(UnsupportedError):
        table.cast("Idle Humming", alternative="other")


def test_an_open_choice_gives_every_cost():
    answer = board({"card": "Cloud Key", "chosen": "any"}).cast("Divination")
    assert sorted(answer.total_costs) == ["{1}{U}", "{2}{U}"]


@pytest.mark.parametrize(
    ("battlefield", "card", "reason"),
    [
        (["Hardened Scales", "Doubling Season"], "Walking Ballista", "5 or 6"),
        ([], "Engineered Explosives", "the mana that was spent"),
        (["Rhythm of the Wild"], "Walking Ballista", "2 or 3"),
        (["Thunderous Velocipede"], "Walking Ballista", "Thunderous Velocipede"),
    ],
)
def test_counters_are_undetermined_and_x_still_stands(battlefield, card, reason):
    answer = board(*battlefield).enters(card, x=2)
    assert (answer.x, answer.counters) == (2, None)
    assert reason in answer.undetermined["counters"]


def test_sunburst_gives_nothing_to_what_was_not_cast():
    assert board().enters("Engineered Explosives", cast=False).counters == {}


@pytest.mark.parametrize(
    ("battlefield", "reason"),
    [
        (["Prodigal Sorcerer"], "needs a target"),
        (["Fountain of Youth", "Boon Reflection", "Angel of Vitality"], "order"),
        (["Jarad, Golgari Lich Lord", "Grizzly Bears", "Hill Giant"], "not modelled"),
        (["Claws of Gix", "Rhox Faithmender"], "not modelled"),
    ],
)
def test_life_is_undetermined_and_legal_still_stands(battlefield, reason):
    answer = board(*battlefield, "2 Swamp", "Forest").activate(battlefield[0], ability=1)
    assert (answer.legal, answer.life) == (True, None)
    assert reason in answer.undetermined["life"]


def test_unread_text_about_life_leaves_other_abilities_alone():
    table = board(
        "Jayemdae Tome", "Fountain of Youth", "4 Swamp", text="If a player would gain life, they howl instead."
    )
    assert table.activate("Jayemdae Tome").life == {"you": 20, "foe": 20}
    assert table.activate("Fountain of Youth").life is None


def test_a_missing_cost_names_those_that_the_card_has():
    with pytest.raises(InputError, match="evoke"):
        board().cast("Mulldrifter", alternative="dash")


def test_a_no_mentions_the_alternative_cost():
    assert "alternative: evoke" in board("3 Island").cast("Mulldrifter").reason


def test_limits():
    assert board("10 Edgewalker").cast("Edgewalker").total_costs == ["{1}"]
    with pytest.raises(LimitError, match="reductions"):
        board("11 Edgewalker").cast("Edgewalker")
    with pytest.raises(LimitError, match="100 times"):
        board().cast("Everflowing Chalice", kicked=101)


@pytest.mark.parametrize(
    "text",
    [
        "Protection from mana value 3 or less",
        "This creature can't be the target of abilities from odd sources.",
        "You and creatures you control have protection from the chosen card type.",
    ],
)
def test_a_shield_in_unknown_words_puts_only_targeting_in_doubt(text):
    odd = {"name": "Odd Wall", "type_line": "Creature", "oracle_text": text, "power": "1", "toughness": "1"}
    seats = {"you": {"battlefield": ["Bonesplitter", "Odd Wall", "Plains"]}, "opponent": {}}
    table = Board.from_dict({"cards": [odd], "players": seats})
    assert table.cast("Sol Ring").payable
    with pytest.raises(UnsupportedError, match="Odd Wall"):
        table.activate("Bonesplitter", targets=["Odd Wall"])
    assert "legal target" in table.activate("Bonesplitter").assumes[0]


@pytest.mark.parametrize("card", ["Gods Willing", "Apostle's Blessing"])
def test_unread_protection_from_a_resolved_effect_puts_only_targeting_in_doubt(card):
    you = {"battlefield": ["Prodigal Sorcerer", "Ornithopter"], "effects": [{"card": card, "target": "Ornithopter"}]}
    table = Board.from_dict({"players": {"you": you, "opponent": {}}})
    assert table.activate("Prodigal Sorcerer", targets=["Prodigal Sorcerer"]).legal
    with pytest.raises(UnsupportedError, match=card):
        table.activate("Prodigal Sorcerer", targets=["Ornithopter"])


def test_a_land_type_that_a_card_gives_must_be_basic():
    with pytest.raises(InputError, match="Realmwright takes a basic land type"):
        Board.from_dict(
            {"players": {"you": {"battlefield": [{"card": "Realmwright", "chosen": {"land_type": "Gate"}}]}}}
        )
