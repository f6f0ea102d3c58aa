"""What each kind of question supplies to the dispatcher, and the step that they all share."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..board.questions import Question
from ..board.state import GameState
from ..terms import Term
from .answers import Answer
from .grounding import Atoms
from .program import Program
from .scene import Scene
from .settings import Settings

# Given the atoms of a run, a function from one question of one scene to its result.
Reader = Callable[[Atoms, Settings], Callable[[Scene, Question], Any]]


def _unchanged(state: GameState, question: Question) -> tuple[GameState, Question]:
    return state, question


def _no_facts(scene: Scene) -> Sequence[str]:
    return ()


def _as_it_is(result: Any, question: Question) -> Any:
    return result


class Solver(NamedTuple):
    """One kind of question.

    `program` makes no choices. It shows `caveat(Subject, Cause)`, and a question with a caveat other than a reading is
    refused without being read. A result is an Answer unless `finish` makes one of it. `read` may raise or search.
    """

    program: Program
    read: Reader
    # Joins the results for the several choices that `chosen: any` stands for.
    unite: Callable[[Sequence[Any]], Any]
    finish: Callable[[Any, Question], Answer] = _as_it_is
    # Gives the question a `subject`, say by adding its spell to the board as the last object.
    prepare: Callable[[GameState, Question], tuple[GameState, Question]] = _unchanged
    facts: Callable[[Scene], Sequence[str]] = _no_facts
    # Whether several questions can be put to one copy of a board.
    shares_board: bool = False
    # Whether an object that `program` cannot see has no part in the result either. See sight.py.
    local: bool = False


def by_subject(atoms: Atoms, predicate: str) -> dict[int, list[tuple[Term, ...]]]:
    """The atoms of a predicate by their first argument, without it."""
    found: dict[int, list[tuple[Term, ...]]] = {}
    for arguments in atoms.get(predicate, ()):
        found.setdefault(arguments[0], []).append(arguments[1:])
    return found


def steps_of(atoms: Atoms) -> dict[tuple[Term, Term], list[Term]]:
    """The table of steps through replacement effects, by kind and state."""
    steps: dict[tuple[Term, Term], list[Term]] = {}
    for kind, state, after in atoms.get("step", ()):
        steps.setdefault((kind, state), []).append(after)
    return steps
