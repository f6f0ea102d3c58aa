"""The smallest sets that make unbounded mana, and the short cuts that find them."""

import random
import re

import pytest

from manalogic import Board
from manalogic.cards.catalogue.lookup import all_cards, lookup
from manalogic.engine.settings import Settings
from manalogic.research.loops import asking as module
from manalogic.research.loops import in_words, loops
from manalogic.research.loops.sieve import may_loop, traits
from tests.solving import ROOT


def among(*names, copies=1, **more):
    return loops({lookup(name): copies for name in names}, Settings(seconds=60), **more)


def lines(found):
    return list(map(in_words, found["sets"]))


def test_only_the_smallest_sets_are_listed_with_their_hosts():
    found = among("Bloom Tender", "Freed from the Real", "Devoted Druid", "Vizier of Remedies", "Forest", "Shock")
    assert lines(found) == [
        "Bloom Tender + Freed from the Real: {G} (Freed from the Real on Bloom Tender)",
        "Devoted Druid + Vizier of Remedies: {G}",
    ]
    assert found["undecided"] == []


def test_a_third_card_counts_by_what_the_others_look_at():
    found = among("Axebane Guardian", "Freed from the Real", "Wall of Wood", "Wall of Stone", "Grizzly Bears")
    assert [each["cards"][2] for each in found["sets"]] == ["Wall of Stone", "Wall of Wood"]


def test_a_card_is_used_as_often_as_the_deck_has_it():
    assert lines(among("Myr Galvanizer", "Palladium Myr")) == []
    assert lines(among("Myr Galvanizer", "Palladium Myr", copies=2)) == [
        "Myr Galvanizer + Myr Galvanizer + Palladium Myr: {C}"
    ]


def test_what_is_refused_or_not_followed_is_named():
    assert among("Sol Ring", "Clone")["left_unused"] == ["Clone"]
    timed_out = loops({lookup("Basalt Monolith"): 1, lookup("Mana Reflection"): 1}, Settings(seconds=1e-9))
    assert timed_out["sets"] == []
    assert [each["cards"] for each in timed_out["undecided"]] == [["Basalt Monolith", "Mana Reflection"]]


def test_nothing_is_solved_for_cards_that_cannot_loop(monkeypatch):
    monkeypatch.delattr(module, "answer_trials")
    found = among("Sol Ring", "Gaea's Cradle", "Mana Reflection", "Arbor Elf", "Voltaic Key", "Forest", "Lotus Petal")
    assert found == {"sets": [], "undecided": [], "left_unused": []}


@pytest.mark.parametrize(
    "names",
    [
        ("Basalt Monolith", "Rings of Brighthearth"),
        ("Basalt Monolith", "Kinnan, Bonder Prodigy"),
        ("Grim Monolith", "Zirda, the Dawnwaker"),
        ("Argothian Elder", "Ashaya, Soul of the Wild"),
        ("Argothian Elder", "Wirewood Lodge", "Simic Growth Chamber"),
        ("Doubling Cube", "Filigree Sages"),
    ],
)
def test_the_sieve_lets_a_loop_through(names):
    board = Board.from_dict({"players": {"you": {"battlefield": list(names), "mana_pool": "WWUUBBRRGGCC"}}})
    assert board.available("you").most == "unbounded"
    assert may_loop([traits(lookup(name)) for name in names])


def test_the_stored_pairs_hold():
    text = (ROOT / "examples" / "findings" / "unbounded_pairs.txt").read_text(encoding="utf-8")
    stored = text.partition("\n\n")[0].splitlines()[1:]
    assert "Devoted Druid + Vizier of Remedies: {G}" in stored
    assert "\n# 0 sets are undecided" in text
    for line in random.Random(1).sample(stored, 4):
        assert line in lines(among(*line.partition(": {")[0].split(" + "), copies=2, most=2))


def test_a_reduction_for_the_first_activation_makes_no_loop():
    assert among("Basalt Monolith", "Tezzeret, Betrayer of Flesh")["sets"] == []


def test_every_word_about_colours_or_costs_tells_cards_apart():
    """Sets of cards share one answer where no word looks at what they differ in."""
    facts = " ".join({fact for card in all_cards() for fact in card.facts})
    words = set(re.findall(r"\w+", facts))
    telling = {word for word in words if re.search(r"(?<![a-z])(\w*color\w*|devotion|value|cost)(?![a-z])", word)}
    assert telling - {"any_color", "cost"} <= module._COLOURS | module._COST
