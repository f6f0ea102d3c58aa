"""Write either graph in a file format."""

import json
import re
import threading
from importlib.util import find_spec

import networkx

from ..errors import InputError
from .drawn import DrawnGraph, Graph
from .markup import xml_safe

FORMATS = ("svg", "png", "dot", "graphml", "json")
# Graphviz keeps global state.
_graphviz_lock = threading.Lock()
# Graphviz would show the names that the layout gives its boxes as tooltips.
_LAYOUT_NAMES = re.compile(rb"<title>[^<]*</title>\n?|<!--.*?-->\n?", re.DOTALL)


def exported(graph: Graph, file_format: str) -> bytes:
    if file_format not in FORMATS:
        raise InputError(f'a graph is written as {", ".join(FORMATS)}, not "{file_format}".')
    if file_format == "json":
        return f"{json.dumps(networkx.node_link_data(graph, edges='edges'))}\n".encode()
    if file_format == "graphml":
        return "\n".join(
            ('<?xml version="1.0" encoding="UTF-8"?>', *networkx.generate_graphml(_for_xml(graph)), "")
        ).encode()
    if find_spec("pygraphviz") is None:
        raise InputError(
            "pictures need pygraphviz, which has no wheel for this system. Install Graphviz with its headers and a "
            'C compiler, and run: pip install "manalogic[pictures]". GraphML and JSON need neither.'
        )
    from .drawing import effects_drawing
    from .drawing_states import states_drawing

    with _graphviz_lock:
        drawing = (states_drawing if graph.graph.get("view") == "orderings" else effects_drawing)(graph)
        try:
            if file_format == "dot":
                return str(drawing.to_string()).encode()
            picture: bytes = drawing.draw(format=file_format, prog="dot", args="-Gdpi=110" * (file_format == "png"))
        finally:
            drawing.close()
    return _LAYOUT_NAMES.sub(b"", picture) if file_format == "svg" else picture


def _for_xml(graph: Graph) -> Graph:
    """A copy without the characters that XML cannot hold, whose edges have ids of their own."""

    def safe(found: dict[str, object]) -> dict[str, object]:
        return {key: xml_safe(value) if isinstance(value, str) else value for key, value in found.items()}

    copy = DrawnGraph()
    copy.graph.update(safe(graph.graph))
    copy.add_nodes_from((xml_safe(node), safe(found)) for node, found in graph.nodes(data=True))
    for number, (source, target, found) in enumerate(graph.edges(data=True)):
        copy.add_edge(xml_safe(source), xml_safe(target), f"e{number}", **safe(found))
    return copy
