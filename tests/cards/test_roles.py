"""What the catalogue says of a card agrees with what the rules answer about it."""

import random

import clingo

from manalogic import UnsupportedError
from manalogic.cards.catalogue import lookup
from manalogic.cards.catalogue.coverage import coverage
from manalogic.cards.facts import card_facts, card_types
from manalogic.cards.roles import abilities_of, adds_mana, is_mana_ability, roles
from manalogic.engine.program import RULES
from tests.solving import board

OPEN = {"chosen": "any", "exiled": []}


def refused(result):
    listed = getattr(result, "possible_counters", None)
    return isinstance(result, UnsupportedError) or (bool(getattr(result, "undetermined", None)) and not listed)


def ask(role, card):
    """The plainest question that needs a card in its role."""
    it = {"card": card.key, "id": "it", **OPEN}
    if role == "permanent":
        return board(["Forest"], [it]).ask([{"could_produce": "alice/Forest"}])[0]
    if role == "x-enters":
        return board([]).ask([{"enters": card.key, "x": 1}])[0]
    return board([it]).ask([{"could_produce": "it"}])[0]


def test_coverage_counts_what_a_plain_question_refuses():
    cards = [card for card in lookup.all_cards() if not (card.is_extra or card.is_token or card.faces)]
    rows = {row.role: row for row in coverage(cards)}
    permanents = [card for card in cards if {"Creature", "Artifact", "Land"}.intersection(card_types(card))]
    for role in ("permanent", "adds-mana", "x-enters"):
        missing = [lookup.lookup(name) for name in rows[role].unmodelled]
        others = [card for card in permanents if role in (*roles(card), "permanent") and card not in missing]
        assert [card.name for card in missing if not refused(ask(role, card))] == []
        assert [card.name for card in random.Random(1).sample(others, 40) if refused(ask(role, card))] == []


def test_the_role_mana_is_the_rule_of_mana_abilities():
    cards = [card for card in lookup.all_cards() if "adds-mana" in roles(card)]
    control = clingo.Control(["--warn=none"])
    control.load(str(RULES / "rules" / "605-mana-abilities.lp"))
    control.add("".join(f"{fact}." for card in cards for fact in card_facts(card)))
    control.add("listed(Card, Number) :- mana_ability((Card, Number)), activated((Card, Number)).")
    control.ground([("base", [])])
    atoms = (atom.symbol.arguments for atom in control.symbolic_atoms.by_signature("listed", 2))
    abilities = [(card.key, *entry) for card in cards for entry in abilities_of(card, effects=False).items()]
    listed = {(key, number) for key, number, facts in abilities if adds_mana(facts) and is_mana_ability(facts)}
    assert {(key.string, number.number) for key, number in atoms} == listed
