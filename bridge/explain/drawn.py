"""The type of both graphs."""

from typing import TYPE_CHECKING

import networkx

from .export import Graph, graph_svg

if TYPE_CHECKING:
    _MultiDiGraph = networkx.MultiDiGraph[str]
else:
    _MultiDiGraph = networkx.MultiDiGraph


class DrawnGraph(_MultiDiGraph):
    """A MultiDiGraph that draws itself in a notebook. Every attribute is a string, a number or a truth value."""

    def _repr_svg_(self) -> str:
        return graph_svg(self)

    def __repr__(self) -> str:
        return f"<graph of {self.graph.get('view', 'effects')}: {len(self)} nodes, {self.number_of_edges()} edges>"


def unused_name(graph: Graph, name: str) -> str:
    """A node's name: `name`, numbered if the graph has that already."""
    names = (name if number == 1 else f"{name} #{number}" for number in range(1, len(graph) + 2))
    return next(each for each in names if each not in graph)
