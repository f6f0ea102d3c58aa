"""The question `could_produce`."""

from collections.abc import Callable, Sequence

from ..board.questions import Question
from ..notation import TYPES
from .answers import CouldProduce
from .grounding import Atoms
from .program import MANA, Program
from .scene import Scene
from .settings import Settings
from .solver import Solver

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


# An ability with no other fact than these adds no mana and changes nothing.
_FRAME = ("printed", "activated", "triggered", "cost", "targets", "moves_library_card", "works_in")

SOLVER = Solver(Program(MANA, idle=_FRAME), _read, _unite, shares_board=True, local=lambda *_: True)
