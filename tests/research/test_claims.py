"""`sweep` and `find` claim only what `ask` would say of the board that a user would write."""

import os
import random

import pytest

from manalogic import find, sweep
from manalogic.board.objects import is_permanent
from manalogic.cards.catalogue import lookup
from manalogic.cli import main
from tests.research.rows import asked, board_of

ODD = {"name": "Odd Thing", "type_line": "Artifact", "oracle_text": "Lands wobble."}
SAMPLE = int(os.environ.get("MANALOGIC_SWEPT_CARDS", 150))


def test_a_tokens_ability_is_no_effect_on_a_land():
    found = find(
        "could_produce: Fellwar Stone", "types has C", "Abstruse Interference", you=["Fellwar Stone", "Forest"]
    )
    assert found["status"] == "none"


def test_an_effect_about_its_source_changes_no_land():
    rows = sweep("could_produce: Forest", {"A": "opponent:Hydro-Man, Fluid Felon"}, you=["Forest"])
    assert {tuple(row["answer"]["types"]) for row in rows} == {("G",)}


def test_an_effect_brings_its_source():
    found = find("could_produce: Gaea's Cradle", "types has G", "Elite Spellbinder", you=["Gaea's Cradle"])
    assert (found["status"], found["size"]) == ("found", 1)


def test_undecided_candidates_leave_it_unknown(tmp_path):
    given = {"cards": [ODD], "players": {"you": {"battlefield": ["Forest"]}}}
    found = find("could_produce: Forest", "types has R", "Odd Thing; Contamination", given)
    assert (found["status"], found["refuted_up_to"]) == ("unknown", 0)
    (path := tmp_path / "board.json").write_text(str(given).replace("'", '"'))
    command = ["--ask", "could_produce: Forest", "--where", "types has R"]
    assert main(["find", str(path), *command, "--from", "Odd Thing"]) == 3
    assert main(["sweep", str(path), *command, "--vary", "A=Odd Thing; Contamination"]) == 3


def test_the_count_includes_each_host_of_an_aura():
    found = sweep("could_produce: Forest", {"A": "Spreading Seas; Utopia Sprawl; Blood Moon"}, you=["Forest", "Bayou"])
    assert found.count == len(list(found)) > 3


@pytest.mark.parametrize("subject", ["Forest", "Gaea's Cradle", "Fellwar Stone"])
def test_one_added_card_agrees_with_ask(subject):
    """MANALOGIC_SWEPT_CARDS=40000 tries every card."""
    cards = [card for card in lookup.all_cards() if not card.is_token and ";" not in card.key and card.key != subject]
    names = [card.key for card in random.Random(subject).sample(cards, min(SAMPLE, len(cards)))]
    seats = {"you": {"battlefield": [{"card": subject, "id": "it"}]}, "opponent": {"battlefield": ["Plains"]}}
    given = {"players": {name: {**seat, "commanders": []} for name, seat in seats.items()}}
    for start in range(0, len(names), 50):
        keys = {lookup.lookup(name).name: name for name in names[start : start + 50]}
        for row in sweep("could_produce: it", {"A": "; ".join(keys.values())}, given, jobs=1):
            row["vars"]["A"] = keys[row["vars"]["A"]]
            works = "target" in row["chosen"].get("A", {}) or not is_permanent(lookup.lookup(row["vars"]["A"]))
            written = [board_of(row, given, lambda *_, listed=listed: listed) for listed in (works, True)]
            answers = (asked(board, {"could_produce": "it"}) for board in written)
            assert any(gist(answer) == gist(row["answer"]) for answer in answers), row


def gist(answer):
    return answer.get("types", answer.get("error", {}).get("kind"))


def test_a_card_that_does_nothing_does_not_share_the_row_of_a_creature():
    cards = "Tome Raider; The Wondrous Wasp; Vampire's Zeal"
    rows = sweep("could_produce: Gaea's Cradle", {"A": cards}, you=["Gaea's Cradle"], jobs=1)
    assert {tuple(row["answer"]["types"]) for row in rows if row["vars"]["A"] == "Vampire's Zeal"} == {()}
