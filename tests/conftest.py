"""Fixtures for the reference data, which is not part of the project."""

import gc
import gzip
import json
import os
from pathlib import Path

import pytest

DATA = Path(os.environ.get("MANALOGIC_TEST_DATA", Path(__file__).parents[2] / "shared" / "data"))

# As the command line has it. The catalogue and the corpus make each collection slow.
gc.set_threshold(50_000)


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that neither of two workers is left with one at the end."""
    items.sort(key=lambda item: item.path.parent.name != "browser" and item.path.name != "test_manual_commands.py")


@pytest.fixture(scope="session", autouse=True)
def _own_data_folder(tmp_path_factory):
    """Keep a catalogue that the developer imported out of the tests."""
    os.environ["MANALOGIC_DATA"] = str(tmp_path_factory.mktemp("data"))


@pytest.fixture(scope="session")
def data():
    if not DATA.is_dir():
        pytest.skip("the reference data is absent; MANALOGIC_TEST_DATA names its folder")
    return DATA


@pytest.fixture(scope="session")
def corpus(data):
    """Every card and token of the reference data, as a Scryfall object."""
    with gzip.open(data / "oracle-cards.jsonl.gz", "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]
