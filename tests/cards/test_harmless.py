"""A harmless clause never excuses an unknown one, however the two are joined."""

import random
import re

import pytest

from manalogic import Board, UnsupportedError
from manalogic.cards.compiler.faces import compile_card

HARMLESS = [
    "creatures can't block",
    "nonbasic lands enter tapped",
    "players can't draw cards",
    "this artifact can't be the target of blue spells",
    "creatures can't attack you unless their controller pays {2} for each of those creatures",
    "you have no maximum hand size",
    "you may play an additional land on each of your turns",
    "Islands don't untap during their controllers' untap steps",
    "if you would draw a card, draw two cards instead",
    "you may cast creature spells as though they had flash",
    "spells you control can't be countered",
    "prevent all combat damage that would be dealt to creatures you control",
    "you may look at the top card of your library any time",
    "each creature attacks each combat if able",
    "your opponents can't win the game",
    "players skip their upkeep steps",
    "creatures you control can't be blocked by creatures with power 2 or less",
    "as long as you control a Swamp, creatures can't block",
    "creatures that attacked this turn can't block",
    "if a token would be created, twice that many tokens are created instead",
    "Walls can attack as though they didn't have defender",
    "players play with their hands revealed",
]
UNKNOWN = [
    "lands count as Mountains",
    "count as Mountains",
    "each land counts as a Swamp",
    "treat all lands as Islands",
    "lands are treated as Plains",
    "Forests act as Islands",
    "Forests double as Swamps",
    "lands turn to Deserts",
    "each land turns into a Swamp",
    "lands are turned into Mountains",
    "lands copy Islands",
    "lands remain Mountains",
    "Forests Resemble Islands",
    "lands wither into glaciers",
    "transmute all lands",
    "turn each land into a Mountain",
    "Forests yield {U}",
    "Forests tap for {B}",
    "lands make no mana",
    "mana from lands is blue",
    "lands forget their abilities",
    "ignore all land types",
    "remove all abilities from lands",
    "land types are removed",
    "lands that entered this turn count as Swamps",
    "lands which are tapped mimic Swamps",
    "lands you control equal Islands",
    "each turn lands flip their colors",
    "Forests produce nothing",
    "lands take the type Island",
    "lands share a type with Swamps",
    "lands function as Wastes",
]
JOINTS = [" and ", " or ", " but ", ", ", ", and ", ", or ", ", but ", ". ", "; ", ", then "]


def capitalised(text):
    return re.sub(r"(?:^|(?<=\. ))[a-z]", lambda letter: letter[0].upper(), text) + "."


def doubts_a_land(text):
    facts = compile_card({"name": "Test Card", "type_line": "Artifact", "oracle_text": text}, own=True)[0].facts
    return any(re.match(r"unmodelled\(\d+,(?:land_types|production),among\(battlefield", fact) for fact in facts)


@pytest.mark.parametrize("clause", HARMLESS)
def test_a_harmless_clause_leaves_no_doubt(clause):
    card = compile_card({"name": "Test Card", "type_line": "Artifact", "oracle_text": capitalised(clause)}, own=True)[0]
    assert not [fact for fact in card.facts if fact.startswith("unmodelled(")]


def test_no_unknown_clause_is_passed_over():
    chance = random.Random(10)
    joined = [[first, joint, second] for first in HARMLESS for joint in JOINTS for second in UNKNOWN]
    texts = [capitalised("".join(parts[:: chance.choice((1, -1))])) for parts in chance.sample(joined, 2000)]
    assert [text for text in texts if not doubts_a_land(text)] == []


def own_board(text, type_line="Artifact", lands=("Tundra",)):
    card = {"name": "Test Card", "mana_cost": "{W}", "type_line": type_line, "oracle_text": text}
    battlefield = [*lands, *["Test Card"] * (type_line != "Sorcery")]
    return Board.from_dict({"cards": [card], "players": {"you": {"battlefield": battlefield}}})


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("Nonbasic lands enter tapped and count as Mountains.", {"could_produce": "Tundra"}),
        ("Lands get +1/+1 and count as Mountains.", {"could_produce": "Tundra"}),
        ("Flying, lands count as Mountains", {"could_produce": "Tundra"}),
        ("Ward {2} and lands count as Mountains", {"could_produce": "Tundra"}),
        ("Players can't search libraries or spend blue mana.", {"cast": "Opt"}),
        ("Lands can't be destroyed or tapped.", {"tap": "Tundra"}),
        ("{T}: Gain {G}.", {"could_produce": "Test Card"}),
        ("{T}: Gain {2}.", {"could_produce": "Test Card"}),
        ("{T}: Add {G}. Draw a card and lose the game.", {"activate": "Test Card"}),
    ],
)
def test_a_card_of_ones_own_is_refused(text, question):
    [result] = own_board(text).ask([question])
    assert isinstance(result, UnsupportedError) or result.undetermined


def test_a_ban_after_a_harmless_one_is_enforced():
    assert own_board("Players can't draw cards or cast spells.").cast("Opt").payable is False


@pytest.mark.parametrize("type_line", ["Sorcery", "Artifact"])
@pytest.mark.parametrize("keyword", ["Wobble {2}", "Wobble me up {1}{U}", "Wobble—Sacrifice a land.", "Wobble — {2}"])
def test_an_unknown_keyword_with_a_cost_doubts_its_own_card_alone(keyword, type_line):
    board = own_board(keyword, type_line)
    with pytest.raises(UnsupportedError):
        board.cast("Test Card")
    assert board.could_produce("Tundra").types == ["W", "U"]
