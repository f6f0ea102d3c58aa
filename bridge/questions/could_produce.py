"""The question `could_produce`."""

from collections.abc import Callable, Sequence

from ..board.questions import Question
from ..engine.answers import CouldProduce
from ..engine.grounding import Atoms
from ..engine.program import MANA, Program
from ..engine.scene import Scene
from ..engine.settings import Settings
from ..engine.solver import Solver
from ..notation import TYPES

_NAMES = tuple(zip(TYPES, TYPES.lower(), strict=True))


def _read(atoms: Atoms, settings: Settings) -> Callable[[Scene, Question], CouldProduce]:
    found = set(atoms.get("could_produce", ()))

    def answer(scene: Scene, question: Question) -> CouldProduce:
        subject = scene.subject_id(question)
        return CouldProduce(question=question.written, types=[t for t, name in _NAMES if (subject, name) in found])

    return answer


def _unite(answers: Sequence[CouldProduce]) -> CouldProduce:
    types = [letter for letter in TYPES if any(letter in answer.types for answer in answers)]
    return CouldProduce(question=answers[0].question, types=types)


SOLVER = Solver(Program(MANA), _read, _unite, shares_board=True, local=True)
