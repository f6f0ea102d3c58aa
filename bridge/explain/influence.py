"""What bears on what, in the graph of effects."""

from collections.abc import Iterable
from typing import Any

import networkx

# An edge of these kinds points at what it rests on. Any other points at what it bears on.
POINTS_BACK = ("reads", "counts", "depends_on")


def influences(node: Any, edges: Iterable[tuple[str, Any, Any]]) -> "networkx.DiGraph[Any]":
    """A graph that holds the node, and leads from each thing to what it bears on. An edge is given kind first."""
    found: networkx.DiGraph[Any] = networkx.DiGraph()
    found.add_node(node)
    for kind, source, target in edges:
        if kind not in ("has", "precedes", "does_not_commute"):
            found.add_edge(*((target, source) if kind in (*POINTS_BACK, "triggers") else (source, target)))
    return found


def narrow_to(graph: "networkx.DiGraph[str]", node: str) -> None:
    """Keep only the node, what it touches, and all that bears on it, however indirectly."""
    # Two replacement effects meet only at the mana of a permanent, on which each of them then bears anyway.
    replacing = {each for each in graph if graph.nodes[each]["kind"] == "replacement"}
    edges = ((each["kind"], one, other) for one, other, each in graph.edges(data=True) if {one, other} - replacing)
    kept = {node, *networkx.ancestors(influences(node, edges), node)}
    if graph.nodes[node]["kind"] != "permanent":
        kept.update(networkx.all_neighbors(graph, node))
    graph.remove_nodes_from(set(graph) - kept)
    for _, found in graph.nodes(data=True):
        found.pop("subject", None)
    graph.nodes[node]["subject"] = True
