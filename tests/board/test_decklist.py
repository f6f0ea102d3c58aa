"""Decklists in each export format."""

import json
import re

import pytest

import manalogic
from manalogic import InputError, LimitError
from manalogic.board.formats.decklist import parse_decklist, read_decklist
from manalogic.cards.catalogue.store import fold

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
        "[Main]\n56 Forest+|M21|1\n4 Dead // Gone+\n[Sideboard]\n2 Ponder+|M12",
        "NAME:Mine\n56 [M21:274] Forest\n4 [PLC:112] Dead // Gone\nSB: 2 [M12:73] Ponder\nLAYOUT MAIN:(1,1)|()",
        '<?xml version="1.0" encoding="utf-16"?>\n<Deck><NetDeckID>0</NetDeckID>\n'
        '<Cards CatID="1" Quantity="56" Sideboard="false" Name="Forest"/>\n'
        '<Cards Quantity="4" Sideboard="false" Name="Dead/Gone"/><Cards Quantity="2" Sideboard="true" Name="Ponder"/>'
        "</Deck>",
        '\n<?xml version="1.0"?><cockatrice_deck><deckname>A &amp; B</deckname><zone name="main">'
        '<card number="56" name="Forest"/><card number="4" name="Dead // Gone"/></zone>'
        '<zone name="side"><card number="2" name="Ponder"/></zone>'
        '<zone name="tokens"><card number="1" name="Treasure"/></zone></cockatrice_deck>',
        'Card Name,Quantity,ID #,Sideboarded\n"Forest",56,1,No\n"Dead/Gone",4,2,No\n"Ponder",2,3,Yes\n',
        "My deck;;\n;;\n Board ; NAME ;Qty\nmain;Forest;56,0\n;;\n;Dead;4\nSideboard;Ponder;2\nmaybe;Opt;1\n;Total;62",
        "sep=\t\r\nCount\tTradelist Count\tName\tSection\r\n56\t0\tForest\t\r\n4\t9\tDead\r\n2\t0\tPonder\tside\r\n",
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
        (
            f"// NAME: Elves\nCOMMANDER: 1 {MARWYN} [DOM:172] [foil]\n98 Forest [TDM:*]\n1 Sol Ring [foil] [C21:1]",
            False,
        ),
        (f'Count,Name,Board\n98,Forest,main\n1,"{MARWYN}",commander\n1,Sol Ring,main', False),
        (f"Count,Name\n1,{MARWYN}\n98,Forest\n1,Sol Ring", True),
        (
            '<Deck><Cards Quantity="98" Name="Forest"/><Cards Quantity="1" Name="Sol Ring"/>'
            f'<Cards Quantity="1" Sideboard="true" Name="{MARWYN}"/></Deck>',
            False,
        ),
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


@pytest.mark.parametrize("leader", ["Hearthhull, the Worldseed", "Shorikai, Genesis Engine"])
def test_a_spacecraft_or_a_vehicle_can_lead(leader):
    assert [card.name for card in parse_decklist(f"1 {leader}\n99 Wastes").commanders] == [leader]


def test_a_spacecraft_without_a_size_cannot():
    assert parse_decklist("1 The Eternity Elevator\n99 Wastes").commanders is None


def test_a_name_cut_at_its_comma_is_read_if_only_one_card_has_it():
    deck = parse_decklist("1 Oran-Rief\n1 Chandra")
    assert (counts(deck.cards), [entry.name for entry in deck.unknown]) == ({"Oran-Rief, the Vastwood": 1}, ["Chandra"])


def test_each_line_that_is_not_used_is_reported(tmp_path, monkeypatch, caplog):
    monkeypatch.chdir(tmp_path)
    lines = "My deck|4 Forest|0 Island|Tokens|1 Clue|Sideboard|1 Swamp|Maybeboard|1 Plains|1 Opt|// a remark|1 Wastes"
    (tmp_path / "d.txt").write_text(lines.replace("|", "\n"), encoding="utf-16")
    unused = [
        "d.txt: line 7 is not used (sideboard).",
        "d.txt: line 1 is not used (not a card).",
        "d.txt: line 3 is not used (no copies).",
        "d.txt: line 5 is not used (tokens and the like).",
        "d.txt: lines 9-10, 12 are not used (maybeboard).",
    ]
    assert manalogic.deck("d.txt")["unused_lines"] == unused
    assert manalogic.sweep("could_produce: $L", {"L": "@d.txt"}).count == 2
    assert caplog.messages == unused[1:]


@pytest.mark.parametrize(
    ("text", "error", "words"),
    [
        ('<!DOCTYPE d [<!ENTITY a "Forest">]>\n<Deck><Cards Name="&a;"/></Deck>', InputError, "d:1: .* entities"),
        ('<Deck>\n<Cards Name="&a;"/></Deck>', InputError, "d:2: this is not valid XML"),
        ('<Deck>\n<Cards Name="Forest">\n</Deck>', InputError, "d:3: this is not valid XML"),
        ('<Deck>\n<Cards Quantity="some" Name="Forest"/></Deck>', InputError, "d:2: expected a whole number"),
        ("Count,Name\n1,Opt\n2.5,Forest", InputError, "d:3: expected a whole number"),
        ("Count,Name\n# lands\n#DIV/0!,Forest", InputError, "d:3: expected a whole number"),
        ("Count,Name\n#1,Opt\n#N/A,Forest", InputError, "d:3: expected a whole number"),
        ("Count,Name\n-1,Forest", InputError, "d:2: .* -1 copies"),
        ('Count,Name\n1,"Opt\n2,Forest\n', InputError, "d:2: .* not closed"),
        ("<a>" * 100, LimitError, "d:1: .* nesting"),
        ("<a>" + '<b c="" d="" e=""/>' * 250_001, LimitError, "values in a file"),
        ("<a>" + '<card name="Forest"/>' * 6000, LimitError, "lines"),
        ("Name\n" + "Forest\n" * 6000, LimitError, "lines"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_table_is_refused_with_its_line(text, error, words):
    with pytest.raises(error, match=words):
        parse_decklist(text, "d")


def test_the_real_lists_in_other_formats(data):
    paths = sorted(path for path in (data / "decklists-more").iterdir() if path.suffix != ".json")
    absent = (data / "missing-cards.txt").read_text(encoding="utf-8").splitlines()
    for path in paths:
        text, deck = path.read_text(encoding="utf-8"), read_decklist(path)
        lines = re.findall(r"(?m)^(?:COMMANDER:|SB:)? *([0-9]+) (?:\[\S+\] )?(.*)", text)
        assert [entry.copies for entry in deck.entries] == [int(copies) for copies, _ in lines]
        assert all(
            fold(name).startswith(fold(e.name).split(",")[0]) for e, (_, name) in zip(deck.entries, lines, strict=True)
        )
        assert {entry.name for entry in deck.unknown} <= set(absent)
        leaders = deck.entries[-1:] if "SB:" in text else deck.entries[: 1 + ("partners" in path.name)]
        assert deck.commanders == tuple(entry.card for entry in leaders)
    assert len(paths) == 32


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
