"""Word why a secondary key of an answer is null."""

from collections.abc import Mapping, Sequence

from ..board.questions import Question
from ..engine.caveats import refusal
from ..engine.dispatch import OpenChoice, open_choice
from ..engine.scene import Scene
from ..terms import Term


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
