"""Cards that are not in the shipped catalogue: new sets, new subtypes, and what a refusal says of their text."""

import gzip
import json

import pytest

from manalogic import Board, InputError, UnsupportedError
from manalogic.cards.catalogue import home, importing, lookup
from manalogic.cards.catalogue.build import compile_all, subtypes_in
from manalogic.cards.roles import is_modelled, is_unknown, roles
from tests.solving import board

ENSIGN = {"name": "Test Ensign", "mana_cost": "{2}{W}", "type_line": "Creature — Zorblax", "oracle_text": ""}
BRIDGE = {"name": "Test Bridge", "type_line": "Artifact", "oracle_text": 'Zorblaxes you control have "{T}: Add {U}."'}
ODD = {"name": "Test Oddity", "type_line": "Artifact", "oracle_text": "Flying\nTest Oddity frobs | each <mana> land."}


@pytest.fixture
def imported(tmp_path, monkeypatch):
    few = [lookup.lookup(name) for name in ("Forest", "Cavern of Souls")]
    monkeypatch.setattr(importing, "read_cards", lambda _: few)
    monkeypatch.setenv("MANALOGIC_DATA", str(tmp_path))
    importing.install([ENSIGN, BRIDGE, ODD])
    yield
    monkeypatch.undo()
    home.replaced()


def test_an_import_brings_its_subtypes(imported):
    assert board(["Test Ensign", "Test Bridge"]).could_produce("Test Ensign").types == ["U"]
    cavern = {"card": "Cavern of Souls", "chosen": {"creature_type": "zorblax"}}
    assert board([cavern, "2 Forest"]).cast("Test Ensign").payable
    with pytest.raises(InputError, match="not a creature type"):
        board([{**cavern, "chosen": {"creature_type": "Zorbl"}}]).cast("Test Ensign")


def test_a_refusal_quotes_the_words_of_an_imported_card(imported):
    with pytest.raises(UnsupportedError, match=r'ability 2 .* are "Test Oddity frobs \| each <mana> land"\. Reword'):
        board(["Forest", "Test Oddity"]).could_produce("Forest")


def test_a_refusal_quotes_only_the_sentence_that_was_not_understood():
    card = {"name": "Probe", "type_line": "Land", "oracle_text": "{T}: Add {G}. Add a dollop of mana."}
    with pytest.raises(UnsupportedError, match=r'not understood are "Add a dollop of mana"\.'):
        board(["Probe"], cards=[card]).could_produce("Probe")


def test_the_shipped_catalogue_holds_no_sentence():
    assert not any(card.unread for card in lookup.all_cards())


@pytest.fixture(scope="module")
def new_sets(data):
    with gzip.open(data / "new-sets.jsonl.gz", "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def test_the_newest_sets_are_modelled(new_sets):
    cards = compile_all(new_sets, subtypes=subtypes_in(new_sets))
    missing = [card.name for card in cards if is_unknown(card) or not all(is_modelled(card, r) for r in roles(card))]
    assert missing == ["Exploratory Mission"]


def test_beam_me_up(new_sets):
    keys = ("name", "mana_cost", "type_line", "oracle_text")
    own = [{key: card[key] for key in keys} for card in new_sets if card["name"].startswith(("Open Comm", "Scotty"))]

    def cast(name, battlefield):
        players = {"you": {"battlefield": battlefield, "graveyard": [name]}}
        return Board.from_dict({"players": players, "cards": own}).ask([{"cast": name, "from": "graveyard"}])[0]

    assert cast("Open Communications", ["3 Island", "Hill Giant"]).total_costs == ["{2}{U}"]
    assert cast("Open Communications", ["3 Island", "Hill Giant"]).payable
    assert not cast("Open Communications", ["3 Island"]).payable
    assert cast("Opt", ["Island", "Scotty, Miracle Worker", "Hill Giant"]).payable
    assert not cast("Opt", ["Island", "Scotty, Miracle Worker"]).payable
