"""Decklists in each export format."""

import json

import pytest

from manalogic import InputError, LimitError
from manalogic.board.decklist import parse_decklist, read_decklist

MARWYN = "Marwyn, the Nurturer"


def counts(cards):
    return {card.name: copies for card, copies in cards.items()}


@pytest.mark.parametrize(
    "text",
    [
        "About\nName Mine\n\nDeck\n56 Forest (M21) 274\n4 Dead // Gone (PLC) 112\n\nSideboard\n2 Ponder (M12) 73",
        "Deck\n56 Forest (M21) 274\n4 Dead /// Gone (PLC) 112\n\n2 Ponder (M12) 73",
        "\ufeff56 Forest\r\n4 Dead/Gone\r\n\r\n2 Ponder\r\n",
        "56 Forest (M21) 274 *F* #!Land\n4 Dead / Gone (PLC) 112 #removal\n\nSIDEBOARD:\n2 Ponder (PLST) M12-73",
        "56x Forest (m21) 274 [Land] ^Have,#37d67a^\n4x Dead // Gone (plc) 112 [Removal,Maybeboard{noDeck}]\n"
        "2x Ponder (m12) 73 [Sideboard]\n1x Island (m21) 1 [Maybeboard{noDeck}{noPrice},Land]",
        "// my deck\n56 [M21] Forest\n4 Gone // a remark\nSB: 2 Ponder",
        "[metadata]\nName=Mine\n[Main]\n56 Forest|M21|1\n4 Dead // Gone|PLC\n[Sideboard]\n2 Ponder|M12",
        "My best deck\n\nLands (56)\n50 FOREST\n\n6\tforest\n\nInstants:\n4 dead/gone\n\n\n2 ponder\n\n",
        "Companion\n2 Ponder\n\nDeck\n56 Forest\n4 Dead\n\nSideboard\n2 Ponder\n\nMaybeboard\n1 Island",
    ],
)
def test_a_deck_of_sixty(text):
    deck = parse_decklist(text)
    assert counts(deck.cards) == {"Forest": 56, "Dead": 4}
    assert counts(deck.section("sideboard")) == {"Ponder": 2}
    assert (deck.commanders, deck.unknown) == ((), [])


@pytest.mark.parametrize(
    ("text", "inferred"),
    [
        (f"Commander\n1 {MARWYN} (DOM) 172\n\nDeck\n98 Forest\n1 Sol Ring", False),
        (f"// COMMANDER\n1 {MARWYN}\n\n98 Forest\n1 Sol Ring", False),
        (f"98 Forest\n1 Sol Ring\n\n1 {MARWYN}", False),
        (f"1 {MARWYN}\n\n98 Forest\n\n1 Sol Ring", False),
        (f"98 Forest\n1 Sol Ring\n\nSideboard\n1 {MARWYN}", False),
        (f"98 Forest\n1 Sol Ring\n\nSIDEBOARD:\n3 Ponder\n\n1 {MARWYN}", False),
        (f"98x Forest [Land]\n1x {MARWYN} (dom) 172 [Commander{{top}}]\n1x Sol Ring (c21) 1 [Ramp]", False),
        (f"98 Forest\n1 {MARWYN} *CMDR*\nSol Ring", False),
        (f"{MARWYN}\n98 Forest\n1 {MARWYN}\n1 Sol Ring", True),
    ],
)
def test_a_commander_deck(text, inferred):
    deck = parse_decklist(text)
    assert counts(deck.cards) == {MARWYN: 1, "Forest": 98, "Sol Ring": 1}
    assert ([card.name for card in deck.commanders], deck.inferred) == ([MARWYN], inferred)


@pytest.mark.parametrize(
    "text",
    [
        "4 Ponder\n\nTokens\n1 Treasure\n1 Llanowar Elves\n1 Unheard-of Beast\n\n4 Opt\n20 Island",
        "4 Ponder\nTokens (2)\n\n2 Treasure\nInstants (4)\n4 Opt\nLands:\n20 Island",
        "4 Ponder\nTokens:\n2 Treasure\n4 Opt\n20 Island",
        "// Tokens\n4 Ponder\n4 Opt\n// Lands\n20 Island",
        "4 Ponder\nAttractions\n1 Balloon Stand\n\n4 Opt\n20 Island",
        "4 Ponder\nMaybeboard (1)\n1 Brainstorm\nRemoval (4)\n4 Opt\nLands\n20 Island",
        "4 Ponder\nSideboard\n1 Brainstorm\n// against control:\n1 Negate\nInstants\n4 Opt\nLands\n20 Island",
        "4 Ponder\n4 Opt\n20 Island\nMaybeboard\nInstants\n1 Brainstorm\nLands\n1 Forest",
        "4 Ponder\n4 Opt\n20 Island\nSideboard\nInstants\n1 Brainstorm\nTokens\n1 Clue\n\nLands\n1 Forest",
    ],
)
def test_the_deck_goes_on_after_a_section_that_is_no_part_of_it(text):
    deck = parse_decklist(text)
    assert (counts(deck.cards), deck.unknown) == ({"Ponder": 4, "Opt": 4, "Island": 20}, [])


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("40 Opt\n\n17 Island", 57),
        ("40 Opt\n\n17 Island\n2 Sol Ring", 59),
        ("38 Opt\n2 Mutavault\n\n21 Island", 61),
        ("40 Island\n\n59 Opt", 99),
        ("60 Opt\n\n32 Island", 92),
        ("23 Opt\n17 Island\n\n17 Ponder\n2 Forest", 40),
        ("60 Opt\n\n15 Island", 60),
    ],
)
def test_a_blank_line_between_spells_and_lands_starts_no_sideboard(text, size):
    assert sum(parse_decklist(text).cards.values()) == size


def test_a_commander_is_not_guessed():
    assert parse_decklist(f"1 {MARWYN}\n98 Forest\n1 Ponder").commanders is None


def test_unknown_names_are_listed_and_the_rest_is_read():
    deck = parse_decklist("4 Forest\n2 Forrest Gump (ABC) 1", "d.txt")
    assert counts(deck.cards) == {"Forest": 4}
    assert [(entry.copies, entry.name, entry.where) for entry in deck.unknown] == [(2, "Forrest Gump", "d.txt:2")]


def test_refusals():
    with pytest.raises(InputError, match="no known card"):
        parse_decklist("Dear diary")
    with pytest.raises(LimitError, match="copies"):
        parse_decklist("99999999999 Forest")
    with pytest.raises(LimitError, match="lines"):
        parse_decklist("1 Forest\n" * 6000)


def test_the_real_lists(data):
    index = json.loads((data / "decklists" / "index.json").read_text())
    without_commanders = []
    for listed in index:
        deck = read_decklist(data / "decklists" / listed["file"])
        assert sum(entry.copies for entry in deck.entries) == listed["cards"]
        assert {entry.name for entry in deck.unknown} <= set(listed["names_not_in_corpus"])
        marked = sum(entry.copies for entry in deck.entries if entry.section == "commander")
        if listed["file"].startswith("sixty"):
            assert (marked, sum(entry.copies for entry in deck.entries if entry.section == "sideboard")) == (0, 15)
        elif not marked:
            without_commanders.append(listed["cards"])
        elif deck.inferred:
            assert deck.name[:3] in deck.commanders[0].name.lower().replace("'", "")
    assert (len(index), sorted(without_commanders)) == (64, [99, 101])
