"""Write either graph in a file format."""

import json
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import Any, TypeAlias

import networkx

from ..errors import InputError
from .markup import xml_safe

Graph: TypeAlias = "networkx.DiGraph[str]"
FORMATS = ("svg", "png", "dot", "graphml", "json")
# Graphviz keeps global state.
_graphviz_lock = threading.Lock()
# Graphviz would show the names that the layout gives its boxes as tooltips.
_LAYOUT_NAMES = re.compile(rb"<title>[^<]*</title>\n?|<!--.*?-->\n?", re.DOTALL)
_LINK = re.compile(r"</?a\b[^>]*>")
_AREA = re.compile(r'<area [^>]*href="(\d+)"[^>]*coords="([-\d,]+)"')


def exported(graph: Graph, file_format: str) -> bytes:
    if file_format not in FORMATS:
        raise InputError(f'a graph is written as {", ".join(FORMATS)}, not "{file_format}".')
    if file_format == "json":
        return f"{json.dumps(networkx.node_link_data(graph, edges='edges'))}\n".encode()
    if file_format == "graphml":
        return "\n".join(
            ('<?xml version="1.0" encoding="UTF-8"?>', *networkx.generate_graphml(_for_xml(graph)), "")
        ).encode()
    with _drawn(graph) as drawing:
        if file_format == "dot":
            return str(drawing.to_string()).encode()
        drawn: bytes = drawing.draw(format=file_format, prog="dot", args="-Gdpi=110" * (file_format == "png"))
    return _LAYOUT_NAMES.sub(b"", drawn) if file_format == "svg" else drawn


def graph_svg(graph: Graph) -> str:
    """Either graph as an `<svg>` element."""
    document = exported(graph, "svg").decode()
    return document[document.index("<svg") :]


def picture(graph: Graph) -> dict[str, Any]:
    """The `svg`, its `size` in points, and the `areas` of it that stand for nodes: left, top, right and bottom."""
    with _drawn(graph, linked=True) as drawing:
        drawing.layout(prog="dot")
        svg = _LAYOUT_NAMES.sub(b"", drawing.draw(format="svg")).decode()
        areas = drawing.draw(format="cmapx", args="-Gdpi=72").decode()
    nodes = list(graph)
    return {
        "svg": _LINK.sub("", svg[svg.index("<svg") :]),
        "size": [int(length) for length in re.findall(r'(?:width|height)="(\d+)pt"', svg)[:2]],
        "areas": [{"node": nodes[int(link)], "box": json.loads(f"[{box}]")} for link, box in _AREA.findall(areas)],
    }


@contextmanager
def _drawn(graph: Graph, linked: bool = False) -> Iterator[Any]:
    if find_spec("pygraphviz") is None:
        raise InputError(
            "pictures need pygraphviz, which has no wheel for this system. Install Graphviz with its headers and a "
            'C compiler, and run: pip install "manalogic[pictures]". GraphML and JSON need neither.'
        )
    from .drawing import effects_drawing
    from .drawing_states import states_drawing

    with _graphviz_lock:
        drawing = states_drawing(graph) if graph.graph.get("view") == "orderings" else effects_drawing(graph, linked)
        try:
            yield drawing
        finally:
            drawing.close()


def _for_xml(graph: Graph) -> Graph:
    """A copy without the characters that XML cannot hold, whose edges have ids of their own."""

    def safe(found: dict[str, object]) -> dict[str, object]:
        return {key: xml_safe(value) if isinstance(value, str) else value for key, value in found.items()}

    copy: networkx.MultiDiGraph[str] = networkx.MultiDiGraph()
    copy.graph.update(safe(graph.graph))
    copy.add_nodes_from((xml_safe(node), safe(found)) for node, found in graph.nodes(data=True))
    for number, (source, target, found) in enumerate(graph.edges(data=True)):
        copy.add_edge(xml_safe(source), xml_safe(target), f"e{number}", **safe(found))
    return copy
