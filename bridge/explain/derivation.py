"""The second solve: a question's own rules with those of asp/explain, for each board that its open choices allow."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ..board.questions import Question
from ..board.state import ANY, GameState
from ..cards.model import Card
from ..engine.choices import each_choice
from ..engine.dispatch import grounded, open_choice, solver_for
from ..engine.focus import focused
from ..engine.program import Program
from ..engine.scene import Scene
from ..engine.settings import Settings
from ..engine.solver import Solver
from ..terms import Term
from .phrases import Names

MANA_TOPICS = ("orderings", "explain/mana", "explain/layers")
# What an explanation reads beside why(...), and what it needs only to find the open choices.
_READ = ("why", "went_first", "meets", "step", "quote", "life_after", "yielded", "yielded_for", "set_off", "bonus")
_DOUBTS = ("caveat", "tap_doubt", "counters_doubt", "life_doubt")
Row = tuple[Term, ...]


class Choice(NamedTuple):
    """A value taken for something that the board leaves as `chosen: any`."""

    holder: int  # an index into the board's objects
    key: str
    value: str


class Derivation:
    """What the solver derived about one board. Objects go by their numbers in `scene`."""

    def __init__(
        self,
        state: GameState,
        questions: Sequence[Question],
        topics: tuple[str, ...],
        settings: Settings,
        choices: tuple[Choice, ...] = (),
    ) -> None:
        self.scene, self.settings, self.choices = Scene(state, questions), settings, choices
        self.names = Names(self.scene)
        kind = questions[0].kind if questions else "could_produce"
        is_open = any(value == ANY for item in state.objects for _, value in item.chosen)
        solver = _extended(kind, topics, is_open)
        self.atoms = grounded(solver, [focused(solver, self.scene, settings)], settings).atoms()
        self._rows: dict[str, list[Row]] = {}
        for row in self.atoms.get("why", ()):
            self._rows.setdefault(row[0], []).append(row[1:])
        self._indexes: dict[str, dict[Term, list[Row]]] = {}
        self._sorted: set[tuple[str, Term]] = set()

    @property
    def subject(self) -> int:
        return self.scene.subject_id(self.scene.questions[0])

    def card(self, number: int) -> Card:
        """The card whose text an object has."""
        item = self.scene.object_at(number)
        return item.copy_of or item.card

    def rows(self, name: str) -> list[Row]:
        """The arguments of each `why(name, ...)`, in a stable order."""
        return sorted(self._rows.get(name, ()), key=in_order)

    def about(self, name: str, key: Term) -> list[Row]:
        """The other arguments of each `why(name, key, ...)`."""
        if name not in self._indexes:
            index = self._indexes[name] = {}
            for row in self._rows.get(name, ()):
                index.setdefault(row[0], []).append(row[1:])
        found = self._indexes[name].get(key, [])
        if len(found) > 1 and (name, key) not in self._sorted:
            self._sorted.add((name, key))
            found.sort(key=in_order)
        return found

    def values(self, name: str, key: Term) -> list[Term]:
        """The last argument of each `why(name, key, value)`."""
        return [value for (value,) in self.about(name, key)]

    def open_choices(self) -> list[tuple[int, str]]:
        """The objects and keys whose `chosen: any` the questions depend on."""
        found = (open_choice(self.scene, row[-1]) for name in _DOUBTS for row in self.atoms.get(name, ()))
        return sorted({choice for choice in found if choice})


def derivations(
    state: GameState, question: Question, topics: tuple[str, ...], settings: Settings, choices: tuple[Choice, ...] = ()
) -> Iterator[Derivation]:
    """A derivation for each way to make the open choices that the answer depends on. Each is solved on demand."""
    derivation = Derivation(state, [question], topics, settings, choices)
    if not (still_open := derivation.open_choices()):
        yield derivation
        return
    holder, key = still_open[0]
    for variant in each_choice(state, holder, key):
        choice = Choice(holder, key, variant.objects[holder].chosen[-1][1])
        yield from derivations(variant, question, topics, settings, (*choices, choice))


def in_order(term: Term) -> tuple[int, Term]:
    """A sort key for terms of any shape."""
    if isinstance(term, tuple):
        return 2, tuple(map(in_order, term))
    return isinstance(term, str), term


@cache
def _extended(kind: str, topics: tuple[str, ...], with_doubts: bool) -> Solver:
    solver = solver_for(kind)
    own = (topic for topic in solver.program.topics if topic not in ("payment", "preparation", "purchases"))
    shown = (*_READ, *_DOUBTS) if with_doubts else _READ
    return solver._replace(program=Program((*own, *topics), (*solver.program.later, "why"), shown=shown))
