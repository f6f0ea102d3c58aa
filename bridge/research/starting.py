"""The answer on the starting board, which `before.KEY` reads."""

from typing import Any

from .. import asking
from ..errors import ManalogicError
from .study import Study


def starting_answer(study: Study) -> dict[str, Any]:
    """A starting board that has no answer raises its error."""
    [result] = asking.answer([study.posed((None,) * len(study.slots))], study.settings)
    if isinstance(result, ManalogicError):
        raise result
    return result.to_json()
