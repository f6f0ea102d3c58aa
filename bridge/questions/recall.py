"""Share work between boards: remember what a permanent could produce where nothing else has a say in it."""

from collections.abc import Hashable, Mapping, Sequence

from ..board.questions import Question
from ..board.state import GameState
from ..engine.answers import Answer, CouldProduce
from ..engine.dispatch import answer_all
from ..engine.focus import acts_on_others, looks_nowhere
from ..engine.settings import Settings
from ..errors import ManalogicError
from .could_produce import SOLVER

_MOST_KEPT = 50_000
_known: dict[Hashable, tuple[tuple[str, ...], Mapping[str, str]]] = {}


def answer_recalling(
    requests: Sequence[tuple[GameState, Question]], settings: Settings
) -> list[Answer | ManalogicError]:
    """As `answer_all`, but such a permanent is solved only once."""
    if len(_known) > _MOST_KEPT:
        _known.clear()
    keys = _keys(requests, settings)
    results: dict[int, Answer | ManalogicError] = {}

    def solve(positions: list[int]) -> None:
        for position, result in zip(positions, answer_all([requests[at] for at in positions], settings), strict=True):
            results[position] = result
            if keys[position] and isinstance(result, CouldProduce):
                _known[keys[position]] = tuple(result.types), dict(result.readings)

    solve(sorted({key or position: position for position, key in enumerate(keys) if key not in _known}.values()))
    for position, key in enumerate(keys):
        if position not in results and (known := _known.get(key)):
            written = requests[position][1].written
            results[position] = CouldProduce(question=written, types=list(known[0]), readings=dict(known[1]))
    # An error names its own board, so it is not shared.
    solve([position for position in range(len(keys)) if position not in results])
    return [results[position] for position in range(len(keys))]


def _keys(requests: Sequence[tuple[GameState, Question]], settings: Settings) -> list[Hashable]:
    """For each request, all that its answer can depend on; None where that is more than the subject and its player."""
    readings = frozenset(settings.readings.items())
    players: dict[int, list[Hashable]] = {}
    keys: list[Hashable] = []
    for state, question in requests:
        key = None
        if question.kind == "could_produce" and question.subject is not None and not settings.rules:
            if id(state) not in players:
                players[id(state)] = _players(state)
            item, seats = state.objects[question.subject], players[id(state)]
            if seats and looks_nowhere(SOLVER.program, item.card):
                key = item._replace(controller=0, id=None, timestamp=None, where=""), seats[item.controller], readings
        keys.append(key)
    return keys


def _players(state: GameState) -> list[Hashable]:
    """What each player is like; nothing if any object may act on another."""
    if any(acts_on_others(SOLVER.program, item) for item in state.objects):
        return []
    return [player._replace(name="", team=0, where="") for player in state.players]
