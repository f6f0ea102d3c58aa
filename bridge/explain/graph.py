"""The graph of effects: the solver's edges between permanents and effects, with copies merged and loops marked."""

import time
from collections.abc import Hashable, Iterator
from typing import Any, NamedTuple

import networkx

from ..board.questions import Question
from ..board.references import traits
from ..board.state import GameState
from ..engine.answers import CouldProduce
from ..engine.choices import Choice, options, with_choices
from ..engine.dispatch import answer_all
from ..engine.grounding import out_of_time
from ..engine.settings import Settings
from ..engine.timeline import Timeline
from ..errors import ManalogicError
from ..grouping import grouped
from ..questions.purchases import COSTS
from ..terms import Term
from .derivation import MANA_TOPICS, Derivation, in_order
from .drawn import DrawnGraph, unused_name
from .effect_words import effect_text
from .influence import influences

_TOPICS = (*COSTS, "affinity", "triggers", *MANA_TOPICS, "explain/graph")
_MAY_LOOP = ("reads", "depends_on")
_NO_ANSWER = {"input": "a fact is missing", "unsupported": "not modelled", "limit": "over a limit"}


class Edge(NamedTuple):
    kind: str
    source: Term  # an object, or an effect: ("", Role, Object, Ability)
    target: Term
    on: Term  # the permanent at whose mana two effects meet, or "none"


def effect_graph(state: GameState, settings: Settings, of: int | None) -> DrawnGraph:
    """The graph of a board's effects, or of those that bear on the permanent `of`."""
    settings, questions = settings.on(state), [Question("could_produce", {}, index) for index in state.permanents()]
    cases = list(_cases(state, questions, settings))
    scene = cases[0].scene
    edges = sorted({edge for case in cases for edge in _edges(case)}, key=in_order)
    nodes = {node for case in cases for (node,) in case.rows("node")}
    nodes |= {node for edge in edges for node in (edge.source, edge.target)}
    drawn_as_effects = {node[2] for node in nodes if isinstance(node, tuple)}
    permanents = map(scene.object_id, state.permanents())
    nodes |= {each for each in permanents if each not in drawn_as_effects or _is_source(cases[0], each)}
    edges += (Edge("has", node[2], node, "none") for node in nodes if _is_effect(node) and node[2] in nodes)
    if of is not None:
        nodes, edges = _bearing_on(scene.object_id(of), nodes, edges)
    asked = [question for question in questions if scene.subject_id(question) in nodes]
    answers = answer_all([(state, question) for question in asked], settings)
    attributes = {
        node: _attributes(cases, node) for node in sorted(nodes, key=lambda node: in_order((_holder(node), node)))
    }
    for question, answer in zip(asked, answers, strict=True):
        found = attributes[scene.subject_id(question)]
        if isinstance(answer, CouldProduce):
            found["types"] = "".join(answer.types)
        elif isinstance(answer, ManalogicError):
            found.update(text=_NO_ANSWER[answer.kind], error=str(answer))
    if of is not None:
        attributes[scene.object_id(of)]["subject"] = True
    graph = _merged(attributes, edges)
    graph.graph.update(view="effects", name=state.name or "")
    _mark_loops(graph)
    return graph


def _cases(state: GameState, questions: list[Question], settings: Settings) -> Iterator[Derivation]:
    """The board, or as many boards as it takes to try each value of each open choice once."""
    deadline = time.monotonic() + settings.seconds
    first = Derivation(state, questions, _TOPICS, settings)
    matters = [(first.scene.object_index(holder), key) for holder, key in first.rows("open")]
    listed = [[Choice(*matter, value) for value in options(state, *matter)] for matter in matters]
    if not listed:
        yield first
    for turn in range(max(map(len, listed), default=0)):
        if time.monotonic() > deadline:
            raise out_of_time(settings)
        yield Derivation(with_choices(state, (each[turn % len(each)] for each in listed)), questions, _TOPICS, settings)


def _edges(case: Derivation) -> Iterator[Edge]:
    scene = case.scene
    for edge in map(Edge._make, case.rows("edge")):
        if edge.kind == "precedes":
            pair = (scene.object_index(edge.source[2]), scene.object_index(edge.target[2]))
            edge = edge if Timeline(scene.state).precedes(*pair) else edge._replace(kind="does_not_commute")
        if edge.kind == "does_not_commute":
            first, second = sorted((edge.source, edge.target), key=in_order)
            edge = edge._replace(source=first, target=second)
        if edge.source != edge.target:
            yield edge


def _holder(node: Term) -> int:
    holder: int = node[2] if isinstance(node, tuple) else node
    return holder


def _is_source(case: Derivation, permanent: int) -> bool:
    sorts = (case.values("sort", ability) for ability, _ in case.about("adder", permanent))
    return bool(case.about("could", permanent)) or any("triggered" not in each for each in sorts)


def _is_effect(node: Term) -> bool:
    return isinstance(node, tuple) and node[1] != "spells"


def _bearing_on(subject: int, nodes: set[Term], edges: list[Edge]) -> tuple[set[Term], list[Edge]]:
    """The subject, all that bears on it, and its own effects with what they bear on."""
    influence = influences(subject, (edge[:3] for edge in edges if edge.on == "none"))
    own = {node for node in nodes if _holder(node) == subject and node in influence} | {subject}
    kept = own.union(*(networkx.ancestors(influence, node) for node in own))
    if len(own) > 1:
        kept = kept.union(*(influence.successors(node) for node in own - {subject}))
    return kept, [edge for edge in edges if {edge.source, edge.target} <= kept and edge.on in ("none", *kept)]


def _attributes(cases: list[Derivation], node: Term) -> dict[str, Any]:
    scene = cases[0].scene
    item = scene.object_at(_holder(node))
    found = {"kind": "permanent", "card": item.card.name, "player": scene.state.players[item.controller].name}
    if isinstance(node, tuple) and node[1] == "spells":
        return {"kind": "spells", "card": "", "player": "", "text": effect_text(cases, node)}
    if isinstance(node, tuple):
        return {**found, "kind": node[1], "text": effect_text(cases, node)}
    details = traits(item._replace(chosen=item.chosen if len(cases) == 1 else ()))
    return {**found, "text": ", ".join(details if item.zone == "battlefield" else [f"in {item.zone}", *details])}


def _merged(attributes: dict[Term, dict[str, Any]], edges: list[Edge]) -> DrawnGraph:
    """A graph with one node for all the copies that look alike and have like edges."""
    looks = {node: tuple(found.items()) for node, found in attributes.items()}
    around: dict[Term, set[Hashable]] = {node: set() for node in attributes}
    for kind, source, target, _ in edges:
        around[source].add((kind, True, looks[target]))
        if attributes[target]["kind"] != "spells":
            around[target].add((kind, kind == "does_not_commute", looks[source]))
    copies = grouped(((looks[node], frozenset(around[node])), node) for node in attributes)
    graph, names = DrawnGraph(), {}
    for alike in copies.values():
        found = attributes[alike[0]]
        role = "" if found["kind"] == "permanent" else f" ({found['kind']})"
        name = unused_name(graph, f"{found['player']}/{found['card']}{role}" if found["card"] else found["text"])
        graph.add_node(name, **found, count=len(alike), in_loop=False)
        names.update(dict.fromkeys(alike, name))
    for kind, source, target, _ in edges:
        graph.add_edge(names[source], names[target], key=kind, kind=kind, in_loop=False)
    return graph


def _mark_loops(graph: DrawnGraph) -> None:
    for kind in _MAY_LOOP:
        part: networkx.DiGraph[str] = networkx.DiGraph(
            (source, target) for source, target, key in graph.edges(keys=True) if key == kind
        )
        for component in networkx.strongly_connected_components(part):
            for source, target in part.subgraph(component).edges:
                graph.edges[source, target, kind]["in_loop"] = graph.nodes[source]["in_loop"] = True
