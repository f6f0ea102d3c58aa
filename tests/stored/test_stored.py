"""What users stored with an earlier release opens whole.

That release wrote the files in the folder of its name, from invented cards: board.yaml by `ask --record`, the sweeps
from swept.yaml, and catalogue.tar.gz by `cards import`, without the shipped cards. They must never be written again.
"""

import csv
import json
import tarfile
from pathlib import Path

import pyarrow.parquet
import pytest

from manalogic import Board, sweep
from manalogic.cards.catalogue import home, importing, lookup
from manalogic.cli import main

STORED = Path(__file__).with_name("0.1.0")


def test_a_board_gives_its_recorded_answers(capsys):
    assert main(["check", str(STORED / "board.yaml")]) == 0
    assert "11 passed" in capsys.readouterr().out


def test_a_board_loses_no_key():
    def keys(value):
        if isinstance(value, dict):
            return {*value, *keys(list(value.values()))}
        return {key for item in value for key in keys(item)} if isinstance(value, list) else set()

    kept = keys(Board.load(STORED / "board.yaml").to_dict())
    assert kept >= {
        *("teams", "cards", "life", "mana_pool", "commanders", "lands_played", "energy", "designations", "hand"),
        *("graveyard", "exile", "effects", "id", "attached_to", "owner", "color", "charge", "tapped", "exiled"),
        *("summoning_sick", "status", "timestamp", "copy_of", "token", "face_down", "target"),
    }


@pytest.fixture
def stored_catalogue(tmp_path, monkeypatch):
    """With no shipped cards to copy beside its own."""
    with tarfile.open(STORED / "catalogue.tar.gz") as archive:
        archive.extractall(tmp_path, filter="data")
    read_cards = importing.read_cards
    monkeypatch.setattr(importing, "read_cards", lambda at: [] if at == lookup.SHIPPED else read_cards(at))
    monkeypatch.setenv("MANALOGIC_DATA", str(tmp_path))
    home.replaced()
    yield
    home.replaced()


def test_an_imported_catalogue_keeps_every_card(stored_catalogue):
    names = ["Dew Mote", "Ember Hollow", "Émber Warden", "Pixel Grove", "Quiet Lotus"]
    answers = Board.from_dict({"players": {"you": {"battlefield": names}}}).ask()
    assert ["".join(answer.types) for answer in answers] == ["W", "RC", "R", "G", "U"]
    token, back, front, digital, ranked = cards = list(map(lookup.lookup, names))
    assert (token.is_token, back.faces, front.power, digital.is_extra, ranked.rank) == (
        *(True, ("Émber Warden", "Ember Hollow"), "1", True, 7),
    )
    assert len(list(lookup.all_cards())) == len(cards)


def rows(path):
    if path.suffix == ".parquet":
        return pyarrow.parquet.read_table(path).to_pylist()
    lines = path.read_text(encoding="utf-8").splitlines()
    return list(csv.DictReader(lines) if path.suffix == ".csv" else map(json.loads, lines))


def holds(new, old):
    """Whether every key of `old` has the same value in `new`, but for the versions."""
    if isinstance(old, dict):
        return all(key == "versions" or (key in new and holds(new[key], old[key])) for key in old)
    return new == old


@pytest.mark.parametrize("name", ["sweep.jsonl", "sweep.csv", "sweep.parquet"])
def test_what_reads_a_stored_sweep_reads_a_new_one(name, tmp_path):
    """manalogic reads no finished sweep itself, so the promise is that the format stands."""
    varied = {"L": "Still Spring; Twin Spring", "A,B": "Rust Veil; Deep Echo; Tuning Stone"}
    sweep("orderings: $L", varied, STORED / "swept.yaml", jobs=1).write(tmp_path / name)
    stored = rows(STORED / name)
    assert len(stored) >= 22
    for new, old in zip(rows(tmp_path / name), stored, strict=True):
        assert holds(new, old), (new, old)
