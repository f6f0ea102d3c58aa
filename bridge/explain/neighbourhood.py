"""Cut a graph of effects down to what bears on one of its nodes."""

import networkx

from .drawn import DrawnGraph
from .edges import POINTS_BACK
from .export import Graph

_NO_INFLUENCE = ("has", "precedes", "does_not_commute")


def bearing_on(graph: Graph, node: str) -> DrawnGraph:
    """The node, what it touches, and all that bears on it, however indirectly."""
    influence: networkx.DiGraph[str] = networkx.DiGraph()
    influence.add_node(node)
    for source, target, edge in graph.edges(data=True):
        # Two replacement effects meet only at the mana of a permanent, on which each of them then bears anyway.
        is_meeting = graph.nodes[source]["kind"] == graph.nodes[target]["kind"] == "replacement"
        if edge["kind"] not in _NO_INFLUENCE and not is_meeting:
            influence.add_edge(*((target, source) if edge["kind"] in (*POINTS_BACK, "triggers") else (source, target)))
    kept = {node, *networkx.ancestors(influence, node)}
    if graph.nodes[node]["kind"] != "permanent":
        kept.update(networkx.all_neighbors(graph, node))
    part = DrawnGraph(graph)
    part.remove_nodes_from(set(graph) - kept)
    for each, found in part.nodes(data=True):
        found.pop("subject", None)
        found.update({"subject": True} if each == node else {})
    return part
