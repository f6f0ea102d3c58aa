"""The second solve: a question's own rules with those of asp/explain, for each board that its open choices allow."""

from collections.abc import Iterator, Sequence
from functools import cache

from ..board.questions import Question
from ..board.state import GameState
from ..cards.model import Card
from ..engine.choices import Choice, with_choices
from ..engine.dispatch import Cases, cases_of, grounded, solver_for
from ..engine.focus import focused
from ..engine.program import Program
from ..engine.scene import Scene
from ..engine.settings import Settings
from ..engine.solver import Solver
from ..grouping import grouped
from ..terms import Term
from .phrases import Names

MANA_TOPICS = ("orderings", "explain/mana", "explain/layers")
# What an explanation reads beside why(...).
_READ = ("why", "went_first", "meets", "step", "quote", "life_after", "yielded", "yielded_for", "set_off", "bonus")
Row = tuple[Term, ...]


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
        solver = _extended(kind, topics)
        self.atoms = grounded(solver, [focused(solver, self.scene, settings)], settings).atoms()
        self._rows = grouped((row[0], row[1:]) for row in self.atoms.get("why", ()))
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
            self._indexes[name] = grouped((row[0], row[1:]) for row in self._rows.get(name, ()))
        found = self._indexes[name].get(key, [])
        if len(found) > 1 and (name, key) not in self._sorted:
            self._sorted.add((name, key))
            found.sort(key=in_order)
        return found

    def values(self, name: str, key: Term) -> list[Term]:
        """The last argument of each `why(name, key, value)`."""
        return [value for (value,) in self.about(name, key)]


def derivations(
    state: GameState, question: Question, topics: tuple[str, ...], settings: Settings, cases: Cases | None = None
) -> Iterator[Derivation]:
    """A derivation for each way to make the open choices that the answer depends on. Each is solved on demand."""
    for choices in cases or cases_of(state, question, settings):
        yield Derivation(with_choices(state, choices), [question], topics, settings, choices)


def in_order(term: Term) -> tuple[int, Term]:
    """A sort key for terms of any shape."""
    if isinstance(term, tuple):
        return 2, tuple(map(in_order, term))
    return isinstance(term, str), term


@cache
def _extended(kind: str, topics: tuple[str, ...]) -> Solver:
    solver = solver_for(kind)
    own = (topic for topic in solver.program.topics if topic not in ("payment", "preparation", "purchases"))
    return solver._replace(
        program=Program((*own, *topics), (*solver.program.later, "why"), _READ, solver.program.seldom)
    )
