"""Lay out the graph of mana states for Graphviz."""

import networkx
import pygraphviz
from networkx import DiGraph

from .drawing import canvas
from .markup import bold, cell, circles, small, table, text

_LEGEND = "An arrow applies an effect. A start has square corners. An outcome has a double border."
_LONGEST_ACROSS = 5


def states_drawing(graph: "DiGraph[str]") -> pygraphviz.AGraph:
    about = graph.graph
    drawing = canvas(
        table([cell(bold(about["name"], 90)), cell(text(about["caption"], 90)), cell(small(_LEGEND, 110))])
    )
    places = {node: f"state{number}" for number, node in enumerate(graph)}
    drawing.graph_attr.update(ranksep="0.2", nodesep="0.18")
    if networkx.dag_longest_path_length(graph) > _LONGEST_ACROSS:
        drawing.graph_attr.update(rankdir="TB", ranksep="0.1")
    for node, found in graph.nodes(data=True):
        rows = [cell(circles(found["mana"])), *([cell(small(found["text"], 22))] if found["text"] else [])]
        drawing.add_node(
            places[node],
            label=f"<{table(rows, 0)}>",
            style="solid" if found["start"] else "rounded",
            peripheries="2" if found["kind"] == "outcome" else "1",
            color="#222222" if found["kind"] != "state" else "#999999",
        )
    for source, target, found in graph.edges(data=True):
        effect = found["effect"] + f", {found['times']} times" * (found["times"] > 1)
        drawing.add_edge(
            places[source], places[target], label=f"<{text(effect, 22)}>", color="#b34700", arrowsize="0.7"
        )
    return drawing
