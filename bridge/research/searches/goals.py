"""What a search looks for: an answer that meets some conditions and, for a proof, breaks a claim."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..conditions import AnswerData, Condition


class Goal(NamedTuple):
    given: Sequence[Condition]
    claim: Sequence[Condition] = ()

    def looking_back(self, before: AnswerData) -> "Goal":
        """The goal on a starting board with this answer."""
        return Goal(*([condition._replace(before=before) for condition in each] for each in self))

    def is_met(self, answer: AnswerData, unknown: Iterable[str] = ()) -> bool | None:
        """None if that turns on a key that is `unknown`, or that an answer says it cannot determine."""
        given, claim = ([_verdict(condition, answer, {*unknown}) for condition in each] for each in self)
        if False in given or (claim and all(claim)):
            return False
        return None if None in given or (claim and False not in claim) else True

    def may_be_met(self, part: AnswerData) -> bool:
        """Whether an answer with these keys, and any others, could meet the goal."""
        read = {operand.key for each in self for condition in each for operand in condition.operands}
        return self.is_met(part, read - part.keys()) is not False

    def doubt(self, answer: AnswerData) -> str:
        """Why it is open whether the answer meets the goal."""
        conditions = [condition for each in self for condition in each]
        sides = ((each.before if side.is_before else answer, side.key) for each in conditions for side in each.operands)
        reasons = (f"{key}: {why[key]}" for found, key in sides if key in (why := found.get("undetermined") or {}))
        return "\n".join(dict.fromkeys(reasons))


def _verdict(condition: Condition, answer: AnswerData, unknown: set[str]) -> bool | None:
    for operand in condition.operands:
        undetermined = (condition.before if operand.is_before else answer).get("undetermined") or ()
        if operand.key in undetermined or (operand.key in unknown and not operand.is_before):
            return None
    return condition.holds(answer)
