"""Show why: cited steps for each answer, and graphs. networkx and Graphviz load only when a graph is asked for."""

from typing import TYPE_CHECKING

from ..board.questions import Question
from ..board.state import GameState
from ..engine.settings import Settings
from .explanation import explained

if TYPE_CHECKING:
    from .drawn import DrawnGraph
    from .export import Graph

__all__ = ["board_svg", "effect_graph", "explained", "graph_bytes", "graph_svg", "orderings_graph"]


def effect_graph(state: GameState, settings: Settings, of: int | None = None) -> "DrawnGraph":
    """The graph of a board's effects, or of those that bear on the permanent `of`."""
    from . import graph

    return graph.effect_graph(state, settings.on(state), of)


def orderings_graph(state: GameState, question: Question, settings: Settings) -> "DrawnGraph":
    """The states that one permanent's mana can go through, for a question of the kind `orderings`."""
    from . import states

    return states.orderings_graph(state, question, settings.on(state))


def graph_bytes(graph: "Graph", file_format: str) -> bytes:
    """Either graph as a file: svg, png, dot, graphml or json."""
    from .export import exported

    return exported(graph, file_format)


def graph_svg(graph: "Graph") -> str:
    """Either graph as an `<svg>` element."""
    from . import export

    return export.graph_svg(graph)


def board_svg(state: GameState, settings: Settings) -> str:
    """A picture of a board: its permanents, their mana, and the effects on them."""
    return graph_svg(effect_graph(state, settings))
