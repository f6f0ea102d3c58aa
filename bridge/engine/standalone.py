"""A board as a program that plain clingo can solve, and the atoms that a user's own rules show."""

from collections.abc import Sequence

from ..board.questions import Question
from ..board.state import GameState
from ..errors import InputError
from ..terms import quote, term
from .choices import with_choices
from .dispatch import cases_of, grounded, solver_for
from .grounding import Run
from .program import Program
from .scene import Scene, numbered, scene_facts
from .settings import Settings

_HEADING = """% Solve this with clingo. answer(N, type(T)) and answer(N, mana(W,U,B,R,G,C)) answer the question N.
% An atom caveat(Object, Cause) withholds an answer, unless its cause is a reading.
"""


def standalone_program(state: GameState, questions: Sequence[Question], settings: Settings) -> str:
    """The facts and rules behind these questions.

    A question with options of its own, and each way to make its open choices, gets a copy of the board. If just one
    question is about orderings, there is an answer set for each of its sequences.
    """
    settings = settings.on(state)
    solvers = {question.kind: solver_for(question.kind) for question in questions}
    boards: dict[object, tuple[GameState, dict[int, Question]]] = {}
    for number, written in enumerate(questions, 1):
        solver = solvers[written.kind]
        prepared, question = solver.prepare(state, written)
        for choices in cases_of(prepared, question, settings):
            key = (choices, None if solver.shares_board else number)
            boards.setdefault(key, (with_choices(prepared, choices), {}))[1][number] = question
    if not boards:
        raise InputError("the board has no permanent and no question.")
    scenes = numbered(Scene(each, list(asked.values())) for each, asked in boards.values())
    more = [fact for scene in scenes for fact in solvers[scene.questions[0].kind].facts(scene)]
    for scene, (_, asked) in zip(scenes, boards.values(), strict=True):
        more += (term("question", number, scene.subject_id(question)) for number, question in asked.items())
    topics = [*(topic for solver in solvers.values() for topic in solver.program.topics), "printed"]
    listed = [number for number, question in enumerate(questions, 1) if question.kind == "orderings"]
    later = dict.fromkeys(part for solver in solvers.values() for part in solver.program.later)
    if len(listed) == 1:
        more.append(term("listed", *listed))
        topics.append("sequences")
    run = Run(Program(topics, later), scene_facts(scenes, settings, more), settings)
    return _HEADING + run.flat_text() + "".join(f"#include {quote(path)}.\n" for path in settings.rules)


def user_atoms(state: GameState, settings: Settings) -> list[str]:
    """What the files in `settings.rules` show, with every permanent asked what it could produce."""
    solver = solver_for("could_produce")
    scenes = [Scene(state, [Question("could_produce", {}, index) for index in state.permanents()])]
    return grounded(solver, scenes, settings).users_atoms()
