"""Show why: cited steps for each answer, and graphs. networkx and Graphviz load only when a graph is asked for."""

from typing import TYPE_CHECKING

from .explanation import explained

if TYPE_CHECKING:
    from .export import Graph

__all__ = ["explained", "graph_bytes", "graph_svg"]


def graph_bytes(graph: "Graph", file_format: str) -> bytes:
    """Either graph as a file: svg, png, dot, graphml or json."""
    from .export import exported

    return exported(graph, file_format)


def graph_svg(graph: "Graph") -> str:
    """Either graph as an `<svg>` element."""
    from . import export

    return export.graph_svg(graph)
