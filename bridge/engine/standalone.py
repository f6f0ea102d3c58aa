"""A board as a program that plain clingo can solve, and the atoms that a user's own rules show."""

from collections.abc import Sequence

from ..board.questions import Question
from ..board.state import GameState
from ..errors import InputError
from ..terms import quote
from .dispatch import grounded, solver_for
from .grounding import Run
from .program import Program
from .scene import Scene, numbered, scene_facts
from .settings import Settings


def standalone_program(state: GameState, questions: Sequence[Question], settings: Settings) -> str:
    """The facts and rules behind these questions. A question with options of its own gets its own copy of the board."""
    settings = settings.on(state)
    solvers = {question.kind: solver_for(question.kind) for question in questions}
    shared = [question for question in questions if solvers[question.kind].shares_board]
    posed = [solvers[question.kind].prepare(state, question) for question in questions if question not in shared]
    scenes = numbered([*[Scene(state, shared)] * bool(shared), *(Scene(each, [question]) for each, question in posed)])
    if not scenes:
        raise InputError("the board has no permanent and no question.")
    programs = [solver.program for solver in solvers.values()]
    topics = dict.fromkeys(topic for program in programs for topic in program.topics)
    later = dict.fromkeys(part for program in programs for part in program.later)
    more = [fact for scene in scenes for fact in solvers[scene.questions[0].kind].facts(scene)]
    run = Run(Program(topics, later), scene_facts(scenes, settings, more), settings)
    users = "".join(f"#include {quote(path)}.\n" for path in settings.rules)
    return run.flat_text() + users


def user_atoms(state: GameState, settings: Settings) -> list[str]:
    """What the files in `settings.rules` show, with every permanent asked what it could produce."""
    solver = solver_for("could_produce")
    scenes = [Scene(state, [Question("could_produce", {}, index) for index in state.permanents()])]
    return grounded(solver, scenes, settings).users_atoms()
