"""`deck` tries lands one at a time, and cards that alter mana singly."""

import json

import pytest

from manalogic import deck
from manalogic.cli import main

MINE = """Commander
1 Kinnan, Bonder Prodigy

Deck
1 Exotic Orchard
1 Reflecting Pool
1 Fellwar Stone
1 Command Tower
1 Gaea's Cradle
1 Chrome Mox
1 Llanowar Elves
1 Counterspell
1 Evolving Wilds
1 Sink into Stupor
1 Made-Up Card
2 Forest
"""
THEIRS = (
    "Commander\n1 Krenko, Mob Boss\n\nDeck\n3 Mountain\n1 Ancient Tomb\n1 Serra's Sanctum\n1 Blood Moon\n1 Pacifism\n"
)


@pytest.fixture(scope="module")
def paths(tmp_path_factory):
    folder = tmp_path_factory.mktemp("decks")
    (folder / "mine.txt").write_text(MINE)
    (folder / "theirs.txt").write_text(THEIRS)
    return folder / "mine.txt", folder / "theirs.txt"


@pytest.fixture(scope="module")
def found(paths):
    return deck(paths[0], [paths[1]])


def entry(found, name):
    return next(each for each in found["cards"] if each["card"] == name)


def test_an_entry_for_each_source(found):
    assert {each["card"]: "".join(each["types"]) for each in found["cards"]} == {
        "Exotic Orchard": "R",
        "Reflecting Pool": "UG",
        "Fellwar Stone": "R",
        "Command Tower": "UG",
        "Gaea's Cradle": "",
        "Chrome Mox": "",
        "Llanowar Elves": "G",
        "Soporific Springs": "U",
        "Forest": "G",
    }
    assert (found["unknown_names"], found["unsupported"]) == (["Made-Up Card"], [])


def test_sources_name_the_lands(found):
    assert entry(found, "Exotic Orchard")["sources"] == {"R": ["Mountain"]}
    pool = entry(found, "Reflecting Pool")
    assert pool["sources"] == {"U": ["Command Tower", "Soporific Springs"], "G": ["Command Tower", "Forest"]}


def test_what_needs_another_card_is_conditional(found):
    def conditional(name):
        return [(each["card"], each["types"], each["with"]) for each in entry(found, name)["conditional"]]

    assert conditional("Gaea's Cradle") == [("Gaea's Cradle", ["G"], ["Kinnan, Bonder Prodigy", "Llanowar Elves"])]
    assert ("Exotic Orchard", ["R"], ["Mountain"]) in conditional("Reflecting Pool")
    assert conditional("Fellwar Stone") == [("Serra's Sanctum", ["W"], ["Pacifism"])]
    assert {types[0] for _, types, _ in conditional("Chrome Mox")} == {"U", "G"}


def test_cards_that_alter_mana_are_added_singly(found):
    moon = {"card": "Blood Moon", "deck": "theirs", "types": ["R"], "chosen": {}}
    assert entry(found, "Command Tower")["changed_by"] == entry(found, "Reflecting Pool")["changed_by"] == [moon]
    assert entry(found, "Forest")["changed_by"] == entry(found, "Fellwar Stone")["changed_by"] == []


def test_alone_an_orchard_sees_nothing(paths, capsys):
    assert main(["deck", str(paths[0]), "--json"]) == 0
    assert entry(json.loads(capsys.readouterr().out), "Exotic Orchard")["types"] == []


def test_an_unknown_commander_is_no_guess(tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("1 Command Tower\n99 Forest\n")
    found = deck(path)
    assert ([each["card"] for each in found["cards"]], list(found["undetermined"])) == (["Forest"], ["Command Tower"])
    assert entry(deck(path, commanders=["Krenko, Mob Boss"]), "Command Tower")["types"] == ["R"]


def test_a_real_table(data):
    mine, *others = sorted((data / "decklists" / "commander").iterdir())[:4]
    found = deck(mine, others)
    orchard = entry(found, "Exotic Orchard")
    assert orchard["types"] == list("WUBRG")
    assert "Island" in orchard["sources"]["U"]
    assert len(found["cards"]) > 20


def test_an_effect_is_tried_only_on_what_it_can_target(tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("1 Oko, Thief of Crowns\n1 Sol Ring\n1 Forest\n")
    found = deck(path)
    assert [(each["card"], each["types"]) for each in entry(found, "Sol Ring")["changed_by"]] == [
        ("Oko, Thief of Crowns", [])
    ]
    assert entry(found, "Forest")["changed_by"] == []


def test_the_sets_that_make_unbounded_mana_are_listed(tmp_path, capsys):
    path = tmp_path / "loop.txt"
    path.write_text("1 Basalt Monolith\n1 Power Artifact\n20 Island\n")
    attached = [{"card": "Power Artifact", "to": "Basalt Monolith"}]
    expected = {"cards": ["Basalt Monolith", "Power Artifact"], "types": ["C"], "attached": attached}
    assert deck(path)["loops"] == {"sets": [expected], "undecided": [], "left_unused": []}
    assert main(["deck", str(path)]) == 0
    assert "  Basalt Monolith + Power Artifact: {C} (Power Artifact on Basalt Monolith)\n" in capsys.readouterr().out
