"""The classes that `prove` and `find` sample hold every set, and the sets of one class have the same answers."""

import os
import random
from itertools import combinations

import pytest

from manalogic import find, prove, sweep
from manalogic.board.objects import is_permanent
from manalogic.cards.catalogue import lookup
from manalogic.research.added_cards import Piece, study_of
from manalogic.research.arguments import question_of, settings_of, state_of
from manalogic.research.candidates import candidates_of
from manalogic.research.completions import answer_trials
from manalogic.research.searches import search
from manalogic.research.searches.classes import Classes
from manalogic.research.searches.footprints import Footprints
from manalogic.research.sets import read_sets
from manalogic.terms import functor
from tests.solving import sampled

# With MANALOGIC_TEST_SLOW, each board gets this many more cards, drawn from all that bear on it.
DRAWN = 60 if os.environ.get("MANALOGIC_TEST_SLOW") else 0
BOARDS = [
    ("could_produce: Forest", ["Forest"], "Living Plane; Nature's Revolt; Cryptolith Rite; Humility; Gemhide Sliver"),
    ("could_produce: Plains", ["Plains", "Conversion"], "Prismatic Omen; Opalescence; Humility; Taiga; Opt; Sol Ring"),
    ("could_produce: Gaea's Cradle", ["Gaea's Cradle"], "Grizzly Bears; Ornithopter; Sol Ring; Titania's Song"),
    (
        "orderings: Ancient Tomb; limit: 0",
        ["Ancient Tomb"],
        "Blood Moon; Magus of the Moon; Nyxbloom Ancient; Humility",
    ),
    ("could_produce: Reflecting Pool", ["Reflecting Pool"], "Forest; Snow-Covered Forest; Wastes; Evil Presence"),
]


def gist(answered):
    return {repr([answer.get(key) for key in ("types", "outcomes", "count", "readings")]) for _, answer in answered}


@pytest.mark.parametrize(("ask", "you", "cards"), sampled(BOARDS, 3))
def test_the_sets_of_a_class_have_the_same_answers(ask, you, cards):
    study = study_of(state_of(None, you), question_of(ask), (), settings_of(None, (), None))
    [bearing] = read_sets(["all" if DRAWN else cards], study, "--from")
    drawn = [card.key for card in random.Random(ask).sample(bearing.cards, DRAWN)]
    candidates, _ = candidates_of(study, read_sets([cards, *drawn], study, "--from"))
    owners, pieces = zip(*((at, way) for at, each in enumerate(candidates) for way in each.ways), strict=True)
    classes = Classes(Footprints(study, pieces), study.subject, owners)
    keys = {
        tuple(sorted(ways)): key
        for size in (1, 2)
        for key, box in classes.of_size(size, 2 ** len(pieces) - 1)
        for ways in classes.members(box)
    }
    pairs = [(one, other) for one, other in combinations(range(len(pieces)), 2) if owners[one] != owners[other]]
    sets = [*((way,) for way in range(len(pieces))), *pairs]
    found = {}
    for ways, answered in zip(
        sets, answer_trials(study, [tuple(pieces[at] for at in ways) for ways in sets]), strict=True
    ):
        assert ways in keys or not answered
        if answered and not any("error" in answer for _, answer in answered):
            first, expected = found.setdefault(keys[ways], (ways, gist(answered)))
            assert gist(answered) == expected, [pieces[at] for at in (*ways, *first)]
    assert 1 < len(found) < len(sets)


def test_footprints_know_every_kind_of_fact():
    """A card with another kind is asked beside every other card, which is right but slow."""
    study = study_of(state_of(None, ["Forest"]), {"orderings": "Forest"}, (), settings_of(None, (), None))
    having = {}
    for card in lookup.all_cards():
        for position, facts in enumerate((card.facts, *(facts for _, facts in card.effects))):
            having |= dict.fromkeys(map(functor, facts), (card, position))
    pieces = [Piece(card.key, 0, "effect", at) if at else Piece(card.key, 0) for card, at in set(having.values())]
    pieces = [piece for piece in pieces if piece.effect or is_permanent(study.card(piece))]
    unknown = [
        piece.name
        for piece, footprint in zip(pieces, Footprints(study, pieces).added, strict=True)
        if any(each.feature == ("its", "presence") and each.part.reads is None for each in footprint.alterations)
    ]
    assert len(pieces) > 20
    assert unknown == []


@pytest.fixture
def sampled(monkeypatch):
    monkeypatch.setattr(search, "by_chart", lambda *_: None)
    monkeypatch.setattr(search, "MOST_CHOSEN_FROM", 0)
    monkeypatch.setattr(search, "_MANY_SETS", 0)


def test_every_smallest_set_of_a_class_is_found(sampled):
    cards = "Living Plane; Nature's Revolt; Cryptolith Rite; Gemhide Sliver; Sol Ring"
    found = find("could_produce: Forest", "types has R", cards, you=["Forest"], all_solutions=True, jobs=1)
    assert [each["added"] for each in found["solutions"]] == [
        ["you/Living Plane", "you/Cryptolith Rite"],
        ["you/Nature's Revolt", "you/Cryptolith Rite"],
    ]


def test_text_that_is_not_modelled_counts_only_beside_what_lets_it_reach(sampled):
    odd = {"name": "Odd Elf", "type_line": "Creature", "oracle_text": "Creatures you control have wobbling."}
    board = {"players": {"you": {"battlefield": ["Forest"]}}, "cards": [odd]}
    found = prove("could_produce: Forest", "types=G", "Odd Elf; Living Plane; Sol Ring", board, jobs=1)
    assert (found["status"], found["proved_up_to"], found["rest_proved_up_to"]) == ("unknown", 1, 3)
    assert [each["card"] for each in found["undecided"]] == ["you/Odd Elf"]


@pytest.mark.parametrize(
    ("land", "one", "other", "expected"),
    [
        ("Forest", "Tamiyo's Compleation", "Song of the Dryads", {"G"}),  # no Aura makes the Forest an artifact
        ("Forest", "Unable to Scream", "Song of the Dryads", {"G"}),  # and none can be its own reason to fit
        ("Forest", "Utopia Vow", "Wind Zendikon", {"WUBRG"}),
        ("Dryad Arbor", "Utopia Vow", "Song of the Dryads", {"G"}),  # the Song ends the Vow, on either host
    ],
)
def test_an_aura_needs_a_host_that_fits_it(land, one, other, expected):
    rows = sweep(f"could_produce: {land}", {"A": one, "B": other}, you=[land])
    assert {"".join(row["answer"]["types"]) for row in rows} == expected


def test_all_holds_text_changes_and_every_card_only_where_others_are_counted():
    def bearing(*you):
        study = study_of(state_of(None, you), {"could_produce": you[0]}, (), settings_of(None, (), None))
        return {card.name for card in read_sets(["all"], study, "--from")[0].cards}

    assert {"Magical Hack", "Grizzly Bears"} & bearing("Llanowar Elves", "Conversion") == {"Magical Hack"}
    assert "Grizzly Bears" in bearing("Gaea's Cradle")
