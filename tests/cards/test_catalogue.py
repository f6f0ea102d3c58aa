"""The shipped catalogue: finding cards, its coverage, and that its facts are all known to the rules."""

import json
import re
from pathlib import Path

import pytest

from manalogic.cards import board_keys
from manalogic.cards.catalogue import home, lookup
from manalogic.cards.catalogue.build import compiler_hash
from manalogic.cards.catalogue.coverage import coverage
from manalogic.cards.catalogue.store import FORMAT, SHIPPED, from_line, read_stamp, to_line
from manalogic.cards.describe import describe_card
from manalogic.cards.facts import card_facts
from manalogic.cards.model import FORMATS
from manalogic.cards.roles import roles
from manalogic.cli import main

ROOT = Path(__file__).parents[2]
# Statuses of a spell, or of a permanent that enters, which the question or a rule sets and the board does not.
FROM_THE_QUESTION = (
    "kicked",
    "bargained",
    "with_x",
    "with_adventure",
    "cast_from",
    "entering",
    "was_cast",
    "being_cast",
    "among_pairs",
)


@pytest.fixture(scope="module")
def cards():
    return lookup.all_cards()


@pytest.fixture(scope="module")
def rows(cards):
    return {row.role: row for row in coverage(cards)}


@pytest.fixture(scope="module")
def facts(cards):
    """Every different fact, less its ability's number."""
    listed = (fact for card in cards for part in (card.facts, *dict(card.effects).values()) for fact in part)
    return {re.sub(r"\(\d+", "(N", fact, count=1) for fact in listed}


def test_the_catalogue_is_not_stale():
    stamp = read_stamp(SHIPPED)
    assert (stamp.format, stamp.compiler) == (FORMAT, compiler_hash()), "rebuild it, as docs/cards.md says"


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("  reflecting   POOL ", "Reflecting Pool"),
        ("Lim-Dul’s Vault", "Lim-Dûl's Vault"),
        ("Æther Vial", "Aether Vial"),
        ("Fire // Ice", "Fire"),
        ("fire/ice", "Fire"),
        ("Ice", "Ice"),
        ("Treasure", "Treasure"),
        ("Treasure token", "Treasure"),
        ("Llanowar Elves token", "Llanowar Elves token"),
    ],
)
def test_lookup(typed, key):
    assert lookup.lookup(typed).key == key
    assert lookup.lookup(typed) is lookup.lookup(key)


@pytest.mark.parametrize("typed", ["", "/", "Forest token", "Fire // Forest", "zzzz", "\ud800", "Forest\tForest"])
def test_lookup_finds_nothing(typed):
    assert lookup.lookup(typed) is None


def test_a_card_outranks_a_token():
    assert not lookup.lookup("Llanowar Elves").is_token
    assert lookup.lookup("Treasure").colors == ""


def test_bisection_finds_every_card(cards):
    home.replaced()
    assert all(to_line(lookup.lookup(card.key)) == to_line(card) for card in cards[::7])
    assert all(to_line(from_line(to_line(card))) == to_line(card) for card in cards[::7])


def test_suggest_and_search():
    assert lookup.suggest("Reflecting Pol")[0] == "Reflecting Pool"
    assert lookup.suggest("urborg, tomb")[0] == "Urborg, Tomb of Yawgmoth"
    assert lookup.suggest("qqqqqqqq") == []
    assert lookup.search("forest", 3)[0] == "Forest"
    assert len(lookup.search("sol", 5)) == 5


def test_cards_by_role_and_by_type(cards):
    for role in ("replacement", "mana"):
        assert [card.key for card in lookup.with_role(role)] == [card.key for card in cards if role in roles(card)]
    assert [card.key for card in lookup.with_type("LAND")] == [card.key for card in cards if "land" in roles(card)]
    assert lookup.lookup("Dryad Arbor") in lookup.with_type("forest creature")


def test_printed_characteristics():
    assert 'card_quality("Dryad Arbor",subtype(land,forest))' in card_facts(lookup.lookup("Dryad Arbor"))
    assert 'card_quality("Dryad Arbor",color(g))' in card_facts(lookup.lookup("Dryad Arbor"))
    assert 'card_quality("Realmwalker",subtype(creature,every))' in card_facts(lookup.lookup("Realmwalker"))
    assert 'card_stat("Tarmogoyf",toughness,1)' in card_facts(lookup.lookup("Tarmogoyf"))
    assert lookup.lookup("Insectile Aberration").mana_value == 1


def test_coverage(rows):
    assert rows["land"].modelled >= 0.998 * rows["land"].cards
    assert len(rows["permanent"].unmodelled) <= 4
    assert (rows["could-produce"].cards, rows["could-produce"].modelled) == (18, 18)
    assert rows["mana"].modelled >= 0.99 * rows["mana"].cards > 1800
    assert (rows["replacement"].cards, rows["replacement"].modelled) == (17, 17)


def test_the_manual_names_every_card_whose_mana_is_not_modelled(rows):
    section = (ROOT / "docs" / "cards.md").read_text(encoding="utf-8").partition("## Mana that is not modelled")[2]
    assert re.findall(r"^- (.*)", section.partition("\n## ")[0], re.MULTILINE) == rows["adds-mana"].unmodelled, (
        "run: python tests/cards/update_manual.py"
    )


def test_every_functor_is_read_by_a_rule(facts):
    """A term that no rule knows would be silently false."""
    rules = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "asp").rglob("*.lp"))
    rules = re.sub(r"%\*.*?\*%|%[^\n]*", "", rules, flags=re.DOTALL)
    known = set(re.findall(r"([a-z]\w*)[(/]", rules))
    used = {name for fact in facts for name in re.findall(r"(\w+)\(", re.sub(r'"[^"]*"', "", fact))}
    assert used - known == set()
    traits = {name for fact in facts for name in re.findall(r"\bis(?:nt)?\((\w+)\)", fact)}
    assert traits - set(re.findall(r"\w+", rules)) == set()


def test_no_marker_of_the_compiler_is_left(facts):
    assert [
        fact for fact in facts if re.search(r"⟦|x_paid|x_event|x_stat|the_payment|some_type|None|among\(card", fact)
    ] == []


@pytest.mark.parametrize(
    ("pattern", "allowed"),
    [
        (r"(?:so_far|players_who)\((\w+)", board_keys.THIS_TURN),
        (r"\bstatus\((\w+)", (*board_keys.STATUSES, *FROM_THE_QUESTION)),
        (r"designated\((\w+)", board_keys.DESIGNATIONS),
        (r"(?:chosen|chose)\((\w+)", board_keys.CHOSEN),
    ],
)
def test_a_board_can_say_all_that_cards_read(facts, pattern, allowed):
    assert {key for fact in facts for key in re.findall(pattern, fact)} <= set(allowed)


def test_no_raw_term_reaches_the_user(cards):
    different = {(card.facts, card.effects): card for card in cards}.values()
    texts = (ability.text for card in different for ability in describe_card(card))
    assert {raw for text in texts for raw in re.findall(r"\w+\(|\w+_\w+", text)} == set()


def test_show(capsys):
    assert main(["cards", "show", "nimbus", "maze"]) == 0
    assert "{T}: add {W}. Activate only if there is some Island you control." in capsys.readouterr().out
    assert main(["cards", "show", "Ice", "--json"]) == 0
    assert [face["name"] for face in json.loads(capsys.readouterr().out)["other_faces"]] == ["Fire"]
    assert main(["cards", "show", "Reflecting Pol"]) == 2
    assert 'Did you mean "Reflecting Pool"' in capsys.readouterr().err


def test_coverage_command(capsys, rows):
    assert main(["cards", "coverage", "--role", "mana", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["roles"] == [rows["mana"]._asdict()]


def test_every_card_has_only_letters_of_formats():
    """Anything else there makes `legal:` find cards that may be played nowhere."""
    assert {letter for card in lookup.all_cards() for letter in card.formats} <= {*FORMATS.values(), "-"}
