"""Ground one program for all the boards that differ in optional objects, choices, attachments and timestamps."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .. import limits
from ..board.state import GameState
from ..terms import term
from .grounding import Run
from .program import BOARD, Program
from .scene import Scene, scene_facts
from .settings import Settings
from .timeline import Timeline, stated

_ORDERS = Program((*BOARD, "open-board", "search/timestamp-orders"), shown=("reordered", "came_first"))


class Decision(NamedTuple):
    """One value that an object may have. Wherever the object is there, it has one value for each matter."""

    holder: int  # an index into the board's objects
    matter: str  # a term: attached_to, target, target_player or chosen(Key)
    value: str | int  # a term, with objects and players by their numbers in the scene


def ground_open(
    program: Program,
    scene: Scene,
    settings: Settings,
    *,
    decisions: Iterable[Decision] = (),
    any_order: bool = False,
    most: int | None = None,
    facts: Iterable[str] = (),
    options: Sequence[str] = ("--models=0",),
) -> Run:
    """A run whose answer sets are the answers on each board that `scene` stands for (asp/search/open-board.lp).

    `program` must have the topic `open-board`.
    Each object in `scene.optional` is there or not, and at most `most` of them are. With `any_order`, the optional
    objects take every place in timestamp order, and the others every order that the board allows. Several answer sets
    may then show the same, which clingo's `--project` merges. Without it, the objects keep the order of the board.
    """
    more = [term("open_board", scene.base), *facts]
    more += (term("may_decide", scene.object_id(holder), matter, value) for holder, matter, value in decisions)
    if most is not None:
        more.append(term("limit", "optional_objects", most))
    if any_order:
        more.append(term("open_times", scene.base))
        more += (term("stated_earlier", *map(scene.object_id, pair)) for pair in stated(scene.state, scene.optional))
    return Run(program, scene_facts([scene], settings, more), settings, options)


def other_orders(state: GameState, settings: Settings) -> list[list[int]]:
    """For each other way in which a board's objects can end up, an order of those whose timestamps are compared.

    The orders nearest to the board's own come first. The list stops once it is past the limit on boards to try.
    """
    scene = Scene(state, [])
    options = (f"--models={limits.OPEN_CHOICES + 2}", "--project=project", "--heuristic=domain")
    found = []
    for atoms in ground_open(_ORDERS, scene, settings, any_order=True, options=options).every():
        pairs = [(scene.object_index(one), scene.object_index(other)) for one, other in atoms.get("came_first", ())]
        rivals = {index for pair in pairs for index in pair}
        if turned := len(atoms.get("reordered", ())):
            found.append((turned, [index for index in Timeline(state, pairs).order() if index in rivals]))
    return [order for _, order in sorted(found)]
