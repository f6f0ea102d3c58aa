"""Word why a secondary key of an answer is null."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from ..board.questions import Question
from ..engine.caveats import refusal
from ..engine.dispatch import OpenChoice, open_choice
from ..engine.scene import Scene
from ..errors import ManalogicError
from ..terms import Term

T = TypeVar("T")


class Secondary:
    """Works out the keys of an answer that may be null while the rest stands."""

    def __init__(self) -> None:
        self.reasons: dict[str, str] = {}

    def attempt(self, key: str, work: Callable[[], T]) -> T | None:
        try:
            return work()
        except ManalogicError as error:
            self.reasons[key] = str(error)
            return None


def why_undetermined(
    scene: Scene, question: Question, causes: Sequence[Term], reasons: Mapping[str, str]
) -> str | None:
    """The reason that these causes give, if any. `reasons` words those that are no ordinary caveat."""
    if plain := sorted(reasons[cause] for cause in causes if isinstance(cause, str)):
        return plain[0]
    if choices := [choice for cause in causes if (choice := open_choice(scene, cause))]:
        raise OpenChoice(min(choices))
    error = refusal(scene, question, causes)
    return str(error) if error else None
