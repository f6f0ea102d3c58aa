"""The orderings of one permanent's mana as a graph of mana states, summarised where there are too many to draw."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ..board.questions import Question
from ..board.state import GameState
from ..engine.answers import Orderings
from ..engine.dispatch import answer_all
from ..engine.settings import Settings
from ..errors import ManalogicError
from ..notation import TYPES
from ..questions.orderings import state_mana
from ..terms import Term
from .choices import supposed
from .derivation import MANA_TOPICS, Derivation, derivations
from .drawn import DrawnGraph, unused_name
from .events import Event, Move, events_of
from .phrases import counted
from .replacements import runs

_MOST_EDGES = 36
_MOST_OUTCOMES = 12
_MOST_CASES = 25
Told = tuple[Derivation, Event]


class Arrow(NamedTuple):
    """A move between two places of the diagram. A place is whatever tells its node from others of the same mana."""

    before: Hashable
    after: Hashable
    move: Move
    times: int = 1  # copies of the effect, one after another


def orderings_graph(state: GameState, question: Question, settings: Settings) -> DrawnGraph:
    """The states that one permanent's mana can go through, for a question of the kind `orderings`."""
    settings = settings.on(state)
    [answer] = answer_all([(state, question._replace(limit=0))], settings)
    if isinstance(answer, ManalogicError):
        raise answer
    assert isinstance(answer, Orderings) and question.subject is not None
    cases = islice(derivations(state, question, MANA_TOPICS, settings), _MOST_CASES)
    events = [(case, event) for case in cases for event in events_of(case).get(case.subject, ())]
    orders = counted(answer.count, "complete order")
    graph = _every_order(events)
    caption = f"{orders}, all shown." if answer.count > 1 else f"{orders}."
    complete = graph is not None
    if graph is None:
        graph = _one_order_each(events)
        shown = len({found["mana"] for _, found in graph.nodes(data=True) if found["kind"] == "outcome"})
        outcomes = len(answer.outcomes)
        some = f"each of {shown} outcomes, out of {outcomes:,}"
        which = f"each of the {outcomes:,} outcomes" if shown == outcomes else some
        caption = f"{orders}: too many to draw. Here is one for {which if outcomes > 1 else 'the only outcome'}."
    if "" in answer.outcomes or not graph:
        graph.add_node("no mana", kind="outcome", mana="", start=True, text="")
    graph.graph.update(
        view="orderings",
        name=f"{state.label(question.subject)}: orders of replacement effects",
        caption=caption if answer.count else "It has no such mana ability.",
        complete=complete,
        count=str(answer.count),
    )
    return graph


def _every_order(events: Sequence[Told]) -> DrawnGraph | None:
    """A node for each mana and set of unused effects, or None if that takes too many edges."""
    graph = DrawnGraph()
    for case, event in events:
        arrows = list(islice(_all_arrows(event), _MOST_EDGES + 1))
        _add(graph, case, {(start, event.all_unused): start for start in event.starts}, arrows)
        if graph.number_of_edges() > _MOST_EDGES:
            return None
    return graph


def _all_arrows(event: Event) -> Iterator[Arrow]:
    places = [(start, event.all_unused) for start in event.starts]
    for place in places:
        for move, left in event.moves(*place):
            if (move.after, left) not in places:
                places.append((move.after, left))
            yield Arrow(place, (move.after, left), move)


def _one_order_each(events: Sequence[Told]) -> DrawnGraph:
    """A tree of orders, one for each outcome, in which orders that begin alike share a branch."""
    graph = DrawnGraph()
    ends: dict[Hashable, tuple[Told, Term]] = {}
    for told in events:
        for end in told[1].ends:
            ends.setdefault(state_mana(end), (told, end))
    # Outcomes of different types come before further amounts of the same types.
    seen: dict[Hashable, int] = {}
    ranks = {}
    for mana, (_, end) in ends.items():
        types = tuple(map(bool, end[1]))
        ranks[mana] = seen[types] = seen.get(types, 0) + 1
    chosen = [ends[mana] for mana in sorted(ends, key=ranks.__getitem__)[:_MOST_OUTCOMES]]
    for told in events:
        witnesses = (told[1].witness(end) for each, end in chosen if each is told)
        paths = [(start, tuple(runs(told[0], moves))) for start, moves in witnesses]
        arrows = (
            Arrow((start, moves[:turn]), (start, moves[: turn + 1]), *run)
            for start, moves in paths
            for turn, run in enumerate(moves)
        )
        _add(graph, told[0], {(start, ()): start for start, _ in paths}, list(dict.fromkeys(arrows)))
    return graph


def _add(graph: DrawnGraph, case: Derivation, starts: dict[Hashable, Term], arrows: list[Arrow]) -> None:
    states = {**starts, **{arrow.after: arrow.move.after for arrow in arrows}}
    going_on = {arrow.before for arrow in arrows}
    names: dict[Hashable, str] = {}
    for place, state in states.items():
        mana, ends = _mana(state), place not in going_on
        names[place] = unused_name(graph, mana)
        graph.add_node(
            names[place],
            kind="outcome" if ends else "start" if place in starts else "state",
            mana=mana,
            start=place in starts,
            text=supposed(case) if place in starts else "",
        )
    for before, after, move, times in arrows:
        graph.add_edge(names[before], names[after], kind="applies", effect=case.names(move.effect[1]), times=times)


def _mana(state: Term) -> str:
    """Shorter than in answers: `{G}*6`."""
    amounts = zip(TYPES, state_mana(state), strict=True)
    return "".join(f"{{{letter}}}*{amount}" if amount > 3 else f"{{{letter}}}" * amount for letter, amount in amounts)
