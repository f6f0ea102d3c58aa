"""The graph of effects and the graph of mana states: their edges on known boards, and their files."""

import io
import json
from xml.etree import ElementTree

import networkx
import pygraphviz
import pytest

from manalogic import Board
from manalogic.cli import main
from manalogic.explain import graph_bytes, graph_svg
from manalogic.explain.drawing import EDGES
from tests.solving import board, case_requests

URBORG = "Urborg, Tomb of Yawgmoth"
FIVE = ["Mana Reflection", "Contamination", "Damping Sphere", "Naked Singularity", "Ritual of Subdual"]


def edges(graph, kind):
    def name(node):
        return graph.nodes[node]["card"] or graph.nodes[node]["text"]

    return {(name(source), name(target)) for source, target, each in graph.edges(data="kind") if each == kind}


def words(svg):
    return [element.text for element in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]


def test_two_orchards_are_a_loop_and_copies_are_merged():
    graph = board(["Exotic Orchard", "3 Forest"], ["Exotic Orchard"]).graph()
    assert set(graph.edges(data="in_loop")) == {
        ("alice/Exotic Orchard", "bob/Exotic Orchard", True),
        ("bob/Exotic Orchard", "alice/Exotic Orchard", True),
        ("bob/Exotic Orchard", "alice/Forest", False),
    }
    assert {node: (found["count"], found["types"], found["in_loop"]) for node, found in graph.nodes(data=True)} == {
        "alice/Exotic Orchard": (1, "G", True),
        "alice/Forest": (3, "G", False),
        "bob/Exotic Orchard": (1, "G", True),
    }


def test_copies_that_differ_stay_apart():
    graph = board(["3 Forest", {"card": "Spreading Seas", "attached_to": "Forest"}]).graph()
    forests = [(found["count"], found["types"]) for _, found in graph.nodes(data=True) if found["card"] == "Forest"]
    assert sorted(forests) == [(1, "U"), (2, "G")]


def test_blood_moon_disables_urborg():
    graph = board([URBORG, "Forest", "Ancient Tomb"], ["Blood Moon"]).graph()
    assert edges(graph, "changes") == {("Blood Moon", URBORG), ("Blood Moon", "Ancient Tomb")}
    assert edges(graph, "depends_on") == {(URBORG, "Blood Moon")}
    assert edges(graph, "disables") == {("Blood Moon", URBORG)}


def test_a_timestamp_is_an_edge_only_where_the_board_gives_it():
    given = board(["Bayou", "Harbinger of the Seas", "Blood Moon"]).graph()
    assert edges(given, "precedes") == {("Harbinger of the Seas", "Blood Moon")}
    left_open = board(["Bayou", "Harbinger of the Seas"], ["Blood Moon"]).graph()
    assert (edges(left_open, "precedes"), len(edges(left_open, "does_not_commute"))) == (set(), 1)
    assert "timestamp" in left_open.nodes["alice/Bayou"]["error"]


def test_replacement_effects_enable_disable_and_fail_to_commute():
    graph = board(["Forest", "Sol Ring", "Mana Reflection", "Nyxbloom Ancient", "Damping Sphere"]).graph()
    assert edges(graph, "enables") == {("Mana Reflection", "Damping Sphere"), ("Nyxbloom Ancient", "Damping Sphere")}
    assert ("Mana Reflection", "Nyxbloom Ancient") not in edges(graph, "does_not_commute")
    assert {source for source, target in edges(graph, "replaces") if target == "Sol Ring"} == {
        "Mana Reflection",
        "Nyxbloom Ancient",
    }
    graph = board(["Ancient Tomb", "Contamination", "Damping Sphere"]).graph()
    assert (edges(graph, "disables"), edges(graph, "does_not_commute")) == (
        {("Contamination", "Damping Sphere")},
        set(),
    )
    graph = board(["Forest", "Mana Reflection", "Contamination"]).graph()
    assert edges(graph, "does_not_commute") == {("Mana Reflection", "Contamination")}
    assert edges(board(["Forest", "Damping Sphere"]).graph(), "replaces") == set()
    assert edges(board(["Forest", "Mana Reflection", "Damping Sphere"]).graph(), "does_not_commute") == set()


def test_triggers_counts_and_costs():
    alice = ["Gaea's Cradle", "Goblin Electromancer", "Sol Ring", "Mana Flare", "Walking Ballista", "Heartstone"]
    graph = board({"battlefield": alice, "hand": ["Shock", "Grizzly Bears"]}, ["Thorn of Amethyst", "Null Rod"]).graph()
    assert edges(graph, "triggers") == {("Gaea's Cradle", "Mana Flare")}
    assert edges(graph, "counts") == {("Gaea's Cradle", "Goblin Electromancer"), ("Gaea's Cradle", "Walking Ballista")}
    assert {("Goblin Electromancer", "Shock"), ("Heartstone", "Walking Ballista")} < edges(graph, "lowers")
    assert edges(graph, "raises") == {("Thorn of Amethyst", "Shock"), ("Thorn of Amethyst", "a non-creature spell")}
    assert edges(graph, "forbids") == {("Null Rod", "Sol Ring"), ("Null Rod", "Walking Ballista")}


def test_text_that_is_not_modelled_is_an_edge_and_no_guess():
    odd = {"name": "Odd Law", "type_line": "Enchantment", "oracle_text": "Lands produce mana backwards on Tuesdays."}
    graph = board(["Forest", "Odd Law"], cards=[odd]).graph()
    assert ("Odd Law", "Forest") in edges(graph, "doubt")
    assert "types" not in graph.nodes["alice/Forest"]
    assert "?" in words(graph_svg(graph))


def test_of_keeps_what_bears_on_one_permanent():
    table = board(["Fellwar Stone", "Island", "Mana Reflection"], ["Forest", "Sol Ring", "Contamination"])
    cards = {card for _, card in table.graph(of="Fellwar Stone").nodes(data="card")}
    assert cards == {"Fellwar Stone", "Mana Reflection", "Forest", "Contamination"}
    assert edges(table.graph(of="Fellwar Stone"), "does_not_commute") == set()
    assert edges(table.graph(of="Contamination"), "replaces") == {
        ("Contamination", "Forest"),
        ("Contamination", "Island"),
    }


def test_an_open_choice_gives_the_edges_of_every_value():
    graph = board(["Forest", "Island", {"card": "Gauntlet of Power", "chosen": "any"}]).graph()
    assert edges(graph, "triggers") == {("Forest", "Gauntlet of Power"), ("Island", "Gauntlet of Power")}


def paths(graph):
    ends = [node for node, kind in graph.nodes(data="kind") if kind == "outcome"]
    starts = (node for node, start in graph.nodes(data="start") if start)
    found = (path for start in starts for path in networkx.all_simple_edge_paths(graph, start, ends))
    return {(tuple(graph.edges[edge]["effect"] for edge in path), graph.nodes[path[-1][1]]["mana"]) for path in found}


@pytest.mark.parametrize("effects", [FIVE[:3], FIVE])
def test_the_paths_of_the_states_are_complete_orders(effects):
    table = board(["Forest", *effects])
    graph, answer = table.orderings_graph("Forest"), table.orderings("Forest", limit="all")
    orders = {(tuple(each.effects), outcome) for each in answer.sequences for outcome in each.outcomes}
    assert graph.graph["complete"] == (len(effects) == 3)
    assert paths(graph) == orders if graph.graph["complete"] else paths(graph) < orders
    assert {mana for _, mana in paths(graph)} == set(answer.outcomes)
    assert f"{answer.count} complete orders" in graph.graph["caption"]


def test_no_two_kinds_of_edge_differ_in_colour_alone():
    assert len({(look.style, look.arrow) for look in EDGES.values()}) == len(EDGES)


def test_the_boards_of_the_cases_can_be_drawn():
    for state in list({id(state): state for state, _ in case_requests()}.values())[::8]:
        drawn = " ".join(words(Board(state)._repr_svg_()))
        assert "Beside a permanent" in drawn and "_" not in drawn, state.name


@pytest.mark.parametrize("name", ['<script>"&', "a\\N &amp; <B>]]>", "end\\"])
def test_a_name_stays_text(name):
    cards = [
        {"name": name, "type_line": "Land", "oracle_text": "{T}: Add {G}."},
        {"name": f"{name} 2", "type_line": "Enchantment", "oracle_text": "All lands are Swamps."},
    ]
    table = Board.from_dict({"name": name, "players": {"a": {"battlefield": [name, f"{name} 2"]}}, "cards": cards})
    for graph in (table.graph(), table.orderings_graph(name)):
        redrawn = pygraphviz.AGraph(string=graph_bytes(graph, "dot").decode()).draw(format="svg", prog="dot")
        for svg in (graph_svg(graph), redrawn.decode()):
            assert "<script" not in svg
            assert any(name in each for each in words(svg))
    graph = table.graph()
    assert networkx.read_graphml(io.BytesIO(graph_bytes(graph, "graphml"))).nodes[f"a/{name}"]["card"] == name


def test_the_command_writes_each_format(tmp_path, capsys):
    arguments = ["graph", "--you", "Fellwar Stone", "--opponent", "Forest", "--opponent", "Contamination"]
    for ending, start in {"svg": b"<?xml", "png": b"\x89PNG", "dot": b"digraph", "graphml": b"<?xml"}.items():
        assert main([*arguments, "--out", str(tmp_path / f"board.{ending}")]) == 0
        assert (tmp_path / f"board.{ending}").read_bytes().startswith(start)
    assert main([*arguments, "--out", str(tmp_path / "board.json")]) == 0
    graph = networkx.node_link_graph(json.loads((tmp_path / "board.json").read_text()), edges="edges")
    assert edges(graph, "reads") == {("Fellwar Stone", "Forest")}
    assert main([*arguments, "--orderings", "Forest", "--out", str(tmp_path / "orders.svg")]) == 0
    assert "Contamination" in words((tmp_path / "orders.svg").read_text())
    capsys.readouterr()
    assert main([*arguments, "--out", str(tmp_path / "board.pdf")]) == 2
    assert main([*arguments, "--out", str(tmp_path / "nowhere" / "board.svg")]) == 2
    assert main([*arguments, "--of", "Island"]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 3
