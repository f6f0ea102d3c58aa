"""Lay out the graph of effects for Graphviz: boxes of things with like edges, a style for each edge, and a legend."""

from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

import pygraphviz
from networkx import DiGraph

from ..grouping import grouped
from .influence import POINTS_BACK
from .markup import MUTED, bold, cell, circles, small, table, text

_MOST_PAIR_EDGES = 5
_MOST_LABELLED_EDGES = 6
_MOST_LINES = 24
_MOST_BOXES_IN_COLUMNS = 16
_ROWS_PER_COLUMN = 14


class Look(NamedTuple):
    """How one kind of edge is drawn. No two differ in colour alone."""

    word: str
    meaning: str
    style: str
    arrow: str
    color: str


EDGES = {
    "reads": Look("reads", "asks what it could produce", "solid", "vee", "#0b62a4"),
    "counts": Look("counts", "counts or measures it", "dotted", "vee", "#0b62a4"),
    "replaces": Look("replaces", "replaces its mana", "solid", "normal", "#b34700"),
    "changes": Look("changes", "changes its types, colours or abilities", "solid", "diamond", "#6a3d9a"),
    "triggers": Look("triggers", "tapping it for mana sets this off", "dashed", "normal", "#00785a"),
    "enables": Look("enables", "makes it apply", "solid", "odot", "#00785a"),
    "disables": Look("disables", "stops it from applying", "solid", "tee", "#b00020"),
    "does_not_commute": Look("order matters", "their order matters", "dashed", "box", "#333333"),
    "depends_on": Look("depends on", "applies after it, whatever the timestamps", "dashed", "onormal", "#6a3d9a"),
    "precedes": Look("earlier than", "goes first by timestamp", "dotted", "onormal", "#6a3d9a"),
    "raises": Look("raises", "raises its cost", "solid", "invodot", "#b00020"),
    "lowers": Look("lowers", "lowers its cost", "solid", "oinv", "#00785a"),
    "forbids": Look("forbids", "forbids casting or activating it", "dashed", "tee", "#b00020"),
    "doubt": Look("may affect", "is not modelled, and may affect it", "dotted", "odiamond", "#8a6d00"),
    "has": Look("has", "is the source of the effect", "dotted", "none", "#777777"),
}
_NODES = {
    "permanent": ("", "#ffffff"),
    "replacement": ("replacement effect", "#fff0e3"),
    "continuous": ("continuous effect", "#f3ecfa"),
    "trigger": ("trigger", "#e6f6f0"),
    "cost": ("effect on costs", "#fdeef0"),
    "spells": ("spells", "#f2f2f2"),
    "unmodelled": ("not modelled", "#fff9dc"),
}
_AS_NOTES = {"enables": "enables", "disables": "can stop", "does_not_commute": "order matters with"}
_FIRST_COLUMN = ("replacement", "continuous", "cost", "unmodelled")
_AS_FOOTERS = {
    "reads": "read by",
    "counts": "counted by",
    "replaces": "mana replaced by",
    "changes": "changed by",
    "triggers": "sets off",
    "raises": "cost raised by",
    "lowers": "cost lowered by",
    "forbids": "forbidden by",
    "doubt": "may be affected by",
}
Edge = tuple[str, str, str, bool]  # source, target, kind, and whether it is in a loop


def canvas(title: str) -> pygraphviz.AGraph:
    drawing = pygraphviz.AGraph(directed=True, strict=False, name="manalogic")
    font = {"fontname": "Helvetica", "fontsize": "12"}
    drawing.graph_attr.update(
        font, rankdir="LR", nodesep="0.22", ranksep="0.45", pad="0.15", labelloc="t", labeljust="l"
    )
    drawing.graph_attr.update({"label": f"<{title}>"} if title else {})
    drawing.node_attr.update(font, shape="box", margin="0.07,0.05", height="0.2", width="0.2", color=MUTED)
    drawing.edge_attr.update(font, fontsize="10", arrowsize="0.85")
    return drawing


def effects_drawing(graph: "DiGraph[str]", linked: bool = False) -> pygraphviz.AGraph:
    """With `linked`, the name of each node is a link to that node's position in the graph."""
    drawing = canvas(bold(graph.graph["name"], 90) if graph.graph.get("name") else "")
    edges = [(source, target, found["kind"], found["in_loop"]) for source, target, found in graph.edges(data=True)]
    between = [edge for edge in edges if edge[2] in _AS_NOTES and graph.nodes[edge[0]]["kind"] == "replacement"]
    notes = _as_notes(graph, between) if len(between) > _MOST_PAIR_EDGES else {}
    edges = [edge for edge in edges if not notes or edge not in between]
    boxes = _boxes(graph, edges)
    places = {node: f"box{number}" for number, box in enumerate(boxes) for node in box}
    lines = list(
        dict.fromkeys((places[source], places[target], kind, in_loop) for source, target, kind, in_loop in edges)
    )
    lines, footers = _thinned(lines, {places[box[0]]: _box_name(graph, box) for box in boxes})
    drawing.graph_attr.update(ranksep="0.3" if len(lines) <= _MOST_LABELLED_EDGES else "0.7")
    _draw_legend(drawing, lines)  # what comes first is drawn lowest
    links = {node: f'HREF="{number}"' * linked for number, node in enumerate(graph)}
    for box in boxes:
        name = places[box[0]]
        _draw_box(drawing, name, {node: graph.nodes[node] for node in box}, notes, footers.get(name, []), links)
    first = [places[box[0]] for box in boxes if graph.nodes[box[0]]["kind"] in _FIRST_COLUMN]
    drawing.add_subgraph(first, name="effects", rank="same")
    if len(boxes) > _MOST_BOXES_IN_COLUMNS:
        drawing.graph_attr.update(pack="14", packmode="graph")
    for source, target, kind, in_loop in lines:
        look = _line(EDGES[kind], in_loop, kind == "does_not_commute", kind in POINTS_BACK)
        if kind == "has" and target in first:
            source, target = target, source
        if source in first and target in first:
            look["minlen"] = "2"
        elif len(lines) <= _MOST_LABELLED_EDGES:
            look["label"] = f" {EDGES[kind].word}{' (loop)' * in_loop} "
        drawing.add_edge(*((target, source) if kind in POINTS_BACK else (source, target)), **look)
    if not graph:
        drawing.add_node("empty", shape="plain", label="There are no permanents.")
    return drawing


def _line(look: Look, in_loop: bool, both_ways: bool = False, backwards: bool = False) -> dict[str, str]:
    return {
        "style": look.style,
        "arrowhead": look.arrow,
        "arrowtail": look.arrow,
        "dir": "both" if both_ways else "back" if backwards else "forward",
        "color": look.color,
        "fontcolor": look.color,
        "penwidth": "2.8" if in_loop else "1.2",
    }


def _as_notes(graph: "DiGraph[str]", between: list[Edge]) -> dict[str, tuple[int, str]]:
    """Too many edges between replacement effects to draw: each effect's number, and its edges in words."""
    effects = [node for node in graph if graph.nodes[node]["kind"] == "replacement"]
    numbers = {node: number for number, node in enumerate(effects, 1)}
    notes = {}
    for node, number in numbers.items():
        parts = []
        for kind, words in _AS_NOTES.items():
            others = {numbers[target] for source, target, each, _ in between if (source, each) == (node, kind)}
            if kind == "does_not_commute":
                others |= {numbers[source] for source, target, each, _ in between if (target, each) == (node, kind)}
            parts += [f"{words} {', '.join(map(str, sorted(others)))}"] if others else []
        notes[node] = number, "; ".join(parts)
    return notes


def _thinned(lines: list[Edge], names: Mapping[str, str]) -> tuple[list[Edge], dict[str, list[str]]]:
    """Too many lines to follow: the widest fans become words at the foot of each box that they reach. Loops stay."""
    fans: dict[tuple[str, str], list[Edge]] = {}
    for line in lines:
        source, target, kind, in_loop = line
        if kind in _AS_FOOTERS and not in_loop:
            fans.setdefault((target if kind == "triggers" else source, kind), []).append(line)
    folded: set[Edge] = set()
    hubs: dict[str, dict[str, list[str]]] = {}
    for (hub, kind), fan in sorted(fans.items(), key=lambda item: -len(item[1])):
        if len(lines) - len(folded) > _MOST_LINES and len(fan) > 1:
            folded.update(fan)
            for source, target, _, _ in fan:
                hubs.setdefault(source if kind == "triggers" else target, {}).setdefault(kind, []).append(names[hub])
    footers = {
        box: [f"{words} {'; '.join(by_kind[kind])}" for kind, words in _AS_FOOTERS.items() if kind in by_kind]
        for box, by_kind in hubs.items()
    }
    return [line for line in lines if line not in folded], footers


def _box_name(graph: "DiGraph[str]", box: list[str]) -> str:
    """The cards in a box, each with its controller if another player has one."""
    players = grouped((found["card"], found["player"]) for _, found in graph.nodes(data=True))
    nodes = (graph.nodes[node] for node in box)
    return "; ".join(each["card"] + f" ({each['player']})" * (len({*players[each["card"]]}) > 1) for each in nodes)


def _boxes(graph: "DiGraph[str]", edges: list[Edge]) -> list[list[str]]:
    """Nodes of one kind that have the same edges share a box. Permanents must also have one controller."""
    around: dict[str, set[Hashable]] = {node: set() for node in graph}
    for source, target, kind, _ in edges:
        around[source].add((kind, "to", target))
        around[target].add((kind, "from", source))
    boxes: dict[Hashable, list[str]] = {}
    for node, found in graph.nodes(data=True):
        player = found["player"] if found["kind"] == "permanent" else None
        boxes.setdefault((found["kind"], player, "subject" in found, frozenset(around[node])), []).append(node)
    return list(boxes.values())


def _draw_box(
    drawing: pygraphviz.AGraph,
    name: str,
    nodes: Mapping[str, Mapping[str, Any]],
    notes: Mapping[str, tuple[int, str]],
    footer: list[str],
    links: Mapping[str, str],
) -> None:
    first = next(iter(nodes.values()))
    heading, fill = _NODES[first["kind"]]
    players = {found["player"] for found in nodes.values()}
    heading += "s" * (len(nodes) > 1 and heading.endswith(("effect", "trigger")))
    parts = [
        heading,
        first["player"] * (len(players) == 1 and first["kind"] != "spells"),
        "in a loop" * first["in_loop"],
    ]
    if first["kind"] == "permanent":
        entries = [_permanent(found, links[node]) for node, found in nodes.items()]
        height = -(-len(entries) // -(-len(entries) // _ROWS_PER_COLUMN))
        body = table([cell(" ").join(entries[row::height]) for row in range(height)])
    else:
        body = table(
            [_effect(found, len(players) > 1, notes.get(node), links[node]) for node, found in nodes.items()], 2
        )
    rows = [small(" · ".join(filter(None, parts))), body, *(small(each, 36) for each in footer)]
    drawing.add_node(
        name,
        label=f"<{table(list(map(cell, rows)), 0)}>",
        style="filled" if first["kind"] == "permanent" else "filled,rounded",
        fillcolor=fill,
        penwidth="2.8" if first["in_loop"] else "1",
        peripheries="2" if "subject" in first else "1",
    )


def _copies(found: Mapping[str, Any]) -> str:
    return f"{found['count']} × {found['card']}" if found["count"] > 1 else str(found["card"])


def _permanent(found: Mapping[str, Any], link: str) -> str:
    name = text(_copies(found)) + (f"<BR/>{small(found['text'])}" if found["text"] else "")
    mana = circles("".join(f"{{{letter}}}" for letter in found["types"])) if "types" in found else bold("?")
    return cell(f"{name} ", link) + cell(mana if "types" in found or "error" in found else " ")


def _effect(found: Mapping[str, Any], with_player: bool, note: tuple[int, str] | None, link: str) -> str:
    if found["kind"] == "spells":
        return cell(text(found["text"]), link)
    lines = [bold(f"{f'{note[0]}. ' if note else ''}{_copies(found)}"), text(found["text"])]
    lines[0] += f" {small('(' + found['player'] + ')')}" * with_player
    return cell("<BR/>".join([*lines, *([small(note[1], 36)] if note and note[1] else [])]), link)


def _draw_legend(drawing: pygraphviz.AGraph, lines: list[tuple[Any, ...]]) -> None:
    """A sample of each kind of line that the picture has."""
    used = {kind for _, _, kind, _ in lines}
    samples = [
        (look.meaning, _line(look, False, kind == "does_not_commute")) for kind, look in EDGES.items() if kind in used
    ]
    if any(in_loop for *_, in_loop in lines):
        samples.append(("a thick line is part of a loop", _line(Look("", "", "solid", "none", "#333333"), True)))
    note = small("Beside a permanent: the mana that it could produce.", 60)
    if not samples:
        drawing.add_node("legend", shape="plain", label=f"<{note}>")
        return
    left = [
        f'<TD ALIGN="RIGHT" HEIGHT="19" PORT="p{row}">{small(meaning, 60)} </TD>'
        for row, (meaning, _) in enumerate(samples)
    ]
    right = [f'<TD HEIGHT="19" PORT="p{row}">{small(" ")}</TD>' for row in range(len(samples))]
    legend = drawing.add_subgraph(
        name="cluster_legend", label=f"<{note}>", labelloc="b", color="#cccccc", style="rounded"
    )
    legend.add_node("meanings", shape="plain", label=f"<{table(left, 2)}>")
    legend.add_node("samples", shape="plain", label=f"<{table(right, 2)}>")
    for row, (_, look) in enumerate(samples):
        legend.add_edge("meanings", "samples", tailport=f"p{row}:e", headport=f"p{row}:w", **look)
