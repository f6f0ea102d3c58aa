"""An atlas equals the brute-force oracle, `sweep` and `ask`, and its files are whole and hold names as text."""

import csv
import json
import os
import random
from collections import Counter
from functools import cache
from itertools import combinations, product

import networkx
import pytest

from manalogic import Board, InputError, LimitError, atlas, sweep
from manalogic.cards.catalogue.lookup import lookup
from manalogic.cli import main
from manalogic.research.atlases import writing
from tests import oracle

SLOW = bool(os.environ.get("MANALOGIC_TEST_SLOW"))
EFFECTS = ["Contamination", "Damping Sphere", "Mana Reflection", "False Dawn", "Hall of Gemstone", "Naked Singularity"]
EFFECTS += ["Pulse of Llanowar", "Deep Water", "Pale Moon", "Ritual of Subdual", "Harvest Mage", "Reality Twist"]
LANDS = ["Forest", "Tundra", "Karoo", "Mystic Gate", "Crumbling Vestige", "Plains", "Wastes", "Savai Triome"]
LANDS += ["Ancient Tomb", "City of Brass"]


def holds(clauses, there):
    return any(there.issuperset(each["with"]) and there.isdisjoint(each["without"]) for each in clauses)


def types_by_law(line, there):
    return "".join(letter for letter, clauses in line["laws"].items() if holds(clauses, there))


def subsets(names):
    ways = ([None, *(oracle.COLORS if name == "Hall of Gemstone" else [""])] for name in names)
    for colors in product(*ways):
        yield [
            oracle.Effect(name, "alice", color) for name, color in zip(names, colors, strict=True) if color is not None
        ]


def written(effects):
    return {f"{effect.name}: {effect.color}" if effect.color else effect.name for effect in effects}


def test_the_documented_line():
    assert list(atlas(of="Forest", under="Contamination; Mana Reflection")) == [
        {
            **{"card": "Forest", "chosen": {}, "boards": 4, "tally": {"G": 2, "B": 2}, "order_changes_types": 0},
            "laws": {
                "B": [{"with": ["Contamination"], "without": []}],
                "G": [{"with": [], "without": ["Contamination"]}],
            },
        }
    ]


@pytest.mark.parametrize("land", LANDS if SLOW else LANDS[:5])
def test_tallies_and_laws_equal_the_oracle(land):
    names, permanent = EFFECTS if SLOW else EFFECTS[:7], oracle.Permanent(oracle.SOURCES[land], "alice")
    [line] = atlas(of=land, under=names)
    tally, answer = Counter(), cache(lambda *effects: oracle.could_produce([permanent], effects)[permanent])
    for effects in subsets(names):
        meeting = (each for each in effects if oracle.results(each, permanent, True, oracle.TYPES))
        types = oracle.in_order(answer(*meeting))
        tally[types] += 1
        assert types_by_law(line, written(effects)) == types
    assert (line["tally"], line["boards"]) == (tally, tally.total())


@pytest.mark.parametrize(("land", "idle"), [("Tundra", "wait"), ("Karoo", "wait"), ("Forest", "spent")])
def test_where_order_matters_equals_the_oracle(land, idle):
    names, permanent = [*EFFECTS[1:4], *EFFECTS[5:8]], oracle.Permanent(oracle.SOURCES[land], "alice")
    [line] = atlas(of=land, under=names, explain=True, readings={"idle_effects": idle})
    differing = 0
    for effects in subsets(names):
        starts = (bag for _, _, bags in permanent.source.abilities for bag in bags)
        ends = (oracle.sequences(effects, permanent, True, bag, idle).values() for bag in starts)
        differs = any(len({frozenset("".join(bags)) for bags in each}) > 1 for each in ends)
        assert holds(line["order_law"], written(effects)) == differs
        differing += differs
    assert 0 < line["order_changes_types"] == differing


def test_the_laws_of_a_basic_land_are_short():
    for line in atlas(of="Plains; Island; Swamp; Mountain; Forest", under=EFFECTS):
        assert sum(map(len, line["laws"].values())) <= 60


def test_permanents_that_read_each_other_equal_the_oracle():
    names = ["Deep Water", "Damping Sphere", "Mana Reflection", "Hall of Gemstone", "Ritual of Subdual"]
    seats = {"Reflecting Pool": "alice", "Exotic Orchard": "alice", "Karoo": "bob", "Wastes": "bob"}
    pool, *others = (oracle.Permanent(oracle.SOURCES[name], player) for name, player in seats.items())
    [line] = atlas(oracle.board(others, []), of="Reflecting Pool", under=names)
    for effects in subsets(names):
        expected = oracle.could_produce([pool, *others], effects)[pool]
        assert types_by_law(line, written(effects)) == oracle.in_order(expected)


@pytest.mark.parametrize(
    ("you", "land", "under"),
    [
        (["Urborg, Tomb of Yawgmoth"], "Ancient Tomb", "Naked Singularity; Chaos Moon; Blood Moon"),
        ([], "Bayou", "Blood Moon; Harbinger of the Seas; Contamination"),
        (["Island"], "Forest", "Spreading Seas; Reality Twist; Wild Growth"),
        ([], "Serra's Sanctum", "Damping Sphere; Hall of Gemstone; False Dawn; Mana Reflection"),
        (["Opalescence"], "Gaea's Cradle", "Harvest Mage; Deep Water"),
        (
            ["Urborg, Tomb of Yawgmoth"],
            "Nykthos, Shrine to Nyx",
            "Damping Sphere; Deep Water; Pale Moon; Nyxbloom Ancient",
        ),
        (["Humility"], "Plains", "Nyxbloom Ancient; Damping Sphere; Opalescence; Quarum Trench Gnomes"),
        ([], "Reflecting Pool", "Plains; Quarum Trench Gnomes; Deep Water"),
        ([], "Command Tower", "Blood Moon; Deep Water"),
    ],
)
def test_other_kinds_of_card_equal_a_sweep(you, land, under):
    [line] = atlas(you=you, of=land, under=under)
    ask, cards = f"could_produce: {land}", under.split("; ")
    rows = list(sweep("could_produce: $L", {"L": land}, you=you))
    for size in range(1, len(cards) + 1):
        for some in combinations(cards, size):
            added = {name: card for name, card in zip("ABCD", some, strict=False) if card != "Plains"}
            base = [*you, land, *(card for card in some if card == "Plains")]
            rows += sweep(ask, added, you=base) if added else sweep(ask, {"A": "Plains"}, you=[*you, land])
    answers = [row["answer"] for row in rows]
    assert line["tally"].keys() == {"".join(answer["types"]) for answer in answers if "types" in answer}
    assert line.get("errors", 0) == sum("error" in answer for answer in answers)
    if "Quarum" not in under:  # a sweep tries its targets in another way
        assert line["tally"] == Counter("".join(answer["types"]) for answer in answers if "types" in answer)


def test_a_law_names_hosts_and_orders():
    [line] = atlas(of="Bayou", under="Blood Moon; Harbinger of the Seas")
    assert line["laws"]["R"] == [
        {"with": ["Blood Moon after Harbinger of the Seas"], "without": []},
        {"with": ["Blood Moon"], "without": ["Harbinger of the Seas"]},
    ]
    [line] = atlas(you=["Swamp"], of="Forest", under="Spreading Seas")
    assert line["laws"]["U"] == [{"with": ["Spreading Seas: you/Forest"], "without": []}]


def drawn_boards(lines, count, generator):
    """Boards of every size from an atlas under role:replacement, each with the types that its laws give."""
    names = sorted(oracle.RESOLVED | oracle.STATIC)
    for line in generator.choices([line for line in lines if "error" not in line], k=count):
        land = {"card": line["card"], "id": "it", **({"chosen": line["chosen"]} if line["chosen"] else {})}
        seat, there = {"battlefield": [land], "effects": []}, set()
        for name in generator.sample(names, generator.randint(0, len(names))):
            entry = {"card": name}
            choices = {"Hall of Gemstone": ("color", oracle.COLORS), "Chaos Moon": ("parity", ["even", "odd"])}
            if name in choices:
                entry["chosen"] = {choices[name][0]: generator.choice(choices[name][1])}
            there.add(": ".join([name, *entry.get("chosen", {}).values()]))
            if name not in ("False Dawn", "Pale Moon"):
                seat["battlefield"].append(name)
            if name == "Quarum Trench Gnomes":
                entry["target"] = "it"
                if "Plains" not in lookup(line["card"]).type_line + str(line["chosen"]):
                    continue
            seat["effects"] += [entry] if name in oracle.RESOLVED else []
        yield {"players": {"you": seat, "opponent": {}}}, types_by_law(line, there)


def test_boards_drawn_from_an_atlas_equal_ask():
    lands = "type:land" if SLOW else "Hallowed Fountain; Thriving Bluff; Gaea's Cradle; Lotus Field"
    for board, types in drawn_boards(list(atlas(of=lands)), 5_000 if SLOW else 20, random.Random(1)):
        assert "".join(Board.from_dict(board).could_produce("it").types) == types, board


def test_a_land_that_needs_a_fact_is_reported(capsys):
    assert main(["atlas", "--of", "Command Tower; Forest", "--under", "Deep Water", "--json"]) == 2
    tower, forest, last = map(json.loads, capsys.readouterr().out.splitlines())
    assert (tower["tally"], tower["errors"], tower["error"]["kind"]) == ({}, 2, "input")
    assert "error" not in forest
    assert last["summary"].items() >= {"subjects": 2, "boards": 4, "errors": 2, "unanswered": ["Command Tower"]}.items()


def test_subjects_take_keys_and_are_grouped():
    found = atlas(of=["Vesuva; copy_of=Forest", "Forest", "Snow-Covered Forest", "Island"], under="Pulse of Llanowar")
    assert [len(entries) for entries in found.groups.values()] == [3, 1]
    assert next(iter(found))["chosen"] == {"copy_of": "Forest"}
    named = atlas(of="Petrified Hamlet", under="Pale Moon")
    assert {"card_name": "Petrified Hamlet"} in [line["chosen"] for line in named]


def test_what_cannot_be_charted_is_refused_at_once(tmp_path):
    with pytest.raises(LimitError, match="starting board"):
        atlas(under="role:land-types")
    with pytest.raises(InputError, match="battlefield"):
        atlas(of="Counterspell")
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="takes a folder"):
        atlas(out=tmp_path / "file" / "site")


def test_pairs_and_the_graph():
    found = atlas(of="Forest", under="Contamination; Deep Water; Damping Sphere; Mana Reflection; Ritual of Subdual")
    assert ("Contamination", "Deep Water") in found.clashes()
    assert ("Contamination", "Mana Reflection") not in found.clashes()
    assert list(found.graph()["Mana Reflection"]["Damping Sphere"]) == ["enables"]
    graph = atlas(of="Plains", under="Ritual of Subdual; False Dawn; Conversion; Spreading Seas").graph()
    assert not graph.has_edge("False Dawn", "Ritual of Subdual")
    graph = atlas(of="Bayou", under="Blood Moon; Urborg, Tomb of Yawgmoth; Pale Moon; False Dawn").graph()
    assert list(graph["Pale Moon"]["False Dawn"]) == ["overrides"]


HOSTILE = '=1+1</script><img src=x onerror="document.title=1">'


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    own = {"name": HOSTILE, "type_line": "Land", "oracle_text": "{T}: Add {G}{G}."}
    place = tmp_path_factory.mktemp("atlas")
    (place / "notes.txt").write_text("mine")
    board = {"players": {"you": {}}, "cards": [own]}
    atlas(board, of=["Forest; Bayou; Command Tower", HOSTILE], under=EFFECTS[:5], out=place)
    return place


def test_tables_hold_names_as_text(folder):
    import pyarrow.parquet

    with (folder / "subjects.csv").open(newline="", encoding="utf-8") as file:
        assert [row["card"] for row in csv.DictReader(file)] == ["Forest", "Bayou", "Command Tower", f"'{HOSTILE}"]
    tallies = pyarrow.parquet.read_table(folder / "tallies.parquet").to_pylist()
    assert sum(row["boards"] for row in tallies if row["card"] == HOSTILE) == 96
    assert networkx.read_graphml(folder / "effects.graphml").has_edge("Mana Reflection", "Damping Sphere")
    assert (folder / "notes.txt").read_text() == "mine"


def test_an_interrupted_atlas_leaves_the_old_one_whole(folder, monkeypatch):
    def interrupted(_):
        raise KeyboardInterrupt

    before = {file.name: file.read_bytes() for file in folder.iterdir()}
    for place, name in ((writing, "_page"), (os, "fsync")):
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(place, name, interrupted)
            atlas(of="Island", under="Deep Water", out=folder)
        assert {file.name: file.read_bytes() for file in folder.iterdir()} == before
