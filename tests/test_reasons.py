"""What an answer says beside its verdict: why not, and what it takes for granted."""

import json

import pytest

from manalogic import InputError
from manalogic.cli import main
from tests.solving import board


def test_a_reason_holds_for_every_way_to_announce_the_cost():
    reason = board(["2 Plains"]).cast("Kitchen Finks").reason
    assert reason == "Every way to announce the cost takes at least 3 mana, and at most 2 can be paid towards it."


@pytest.mark.parametrize(
    ("permanents", "spell", "words"),
    [
        (["2 Forest", "Trinisphere"], "Gitaxian Probe", ["at least 3 mana", "Trinisphere"]),
        (["Forest", "Platinum Emperion"], "Gitaxian Probe", ["as {U}", "as 2 life", "Platinum Emperion keeps"]),
        (["7 Swamp"], "Hogaak, Arisen Necropolis", ["forbids spending mana"]),
        (["3 Island"], "Kitchen Finks", ["as {1}{W}{W}", "as {1}{G}{G}"]),
        (
            ["Forest", "Arbor Elf", "Wooded Foothills"],
            "Grizzly Bears",
            ["Arbor Elf (it can be used only beforehand", "Foothills (it could fetch"],
        ),
    ],
)
def test_a_reason_names_the_ban_and_what_was_left_unused(permanents, spell, words):
    reason = board(permanents).cast(spell).reason
    assert [word for word in words if word not in reason] == []


@pytest.mark.parametrize(
    ("seat", "question", "word"),
    [
        (["Wall of Roots"], {"cast": "Llanowar Elves"}, "`used`"),
        (["Wall of Roots"], {"tap": "Wall of Roots"}, "`used`"),
        ([{"card": "Wall of Roots", "used": False}], {"cast": "Llanowar Elves"}, None),
        (["Wall of Roots", "Mountain"], {"cast": "Shock"}, None),
        (["Mountain"], {"cast": "Shock", "from": "graveyard"}, "from a graveyard"),
        (["Mountain"], {"cast": "Faithless Looting", "from": "graveyard"}, None),
        (["Mountain"], {"cast": "Fiery Temper", "alternative": "madness"}, "madness"),
        ({"battlefield": ["Forest"], "effects": ["Nightcreep"]}, {"could_produce": "Forest"}, "`affects`"),
        ({"battlefield": ["Sol Ring"], "commanders": ["Kinnan, Bonder Prodigy"]}, {"tap": "Sol Ring"}, "command zone"),
        ({"battlefield": ["Forest"], "commanders": ["Kinnan, Bonder Prodigy"]}, {"tap": "Forest"}, None),
    ],
)
def test_an_answer_lists_the_defaults_that_it_rests_on(seat, question, word):
    assumes = board(seat).answer(question).assumes
    assert assumes is None if word is None else word in " ".join(assumes)


@pytest.mark.parametrize("giver", ["Runadi, Behemoth Caller", "Biophagus"])
def test_counters_that_casting_may_bring_are_not_denied(giver):
    assert board([giver, "6 Forest"]).enters("Craw Wurm").counters != {}
    assert board([giver, "6 Forest"]).enters("Craw Wurm", cast=False).counters == {}


def test_each_order_of_replacements_is_a_possible_result():
    answer = board(["Doubling Season", "Hardened Scales"]).enters("Hangarback Walker", x=2)
    assert (answer.counters, answer.possible_counters) == (None, [{"+1/+1": 5}, {"+1/+1": 6}])


def test_a_board_has_readings_that_the_caller_outranks():
    table = board(["Reflecting Pool", "Crumbling Vestige"], readings={"non_mana_abilities": "ignore"})
    assert table.could_produce("Reflecting Pool").types == ["C"]
    assert len(table.could_produce("Reflecting Pool", readings={"non_mana_abilities": "count"}).types) == 6
    with pytest.raises(InputError, match="count or ignore"):
        board([], readings={"non_mana_abilities": "maybe"})


def test_no_repeated_option_is_dropped(capsys):
    cards = ["--you", "Forest", "--you", "Island", "--json"]
    assert main(["tap", "--of", "Forest", "--of", "Island", *cards]) == 0
    assert [answer["outcomes"] for answer in json.loads(capsys.readouterr().out)["answers"]] == [["{G}"], ["{U}"]]
    assert main(["cast", "Blaze", "--x", "1", "--x", "2", *cards]) == 2
