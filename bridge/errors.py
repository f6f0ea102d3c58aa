"""The three ways in which a question goes unanswered, each with its exit status."""


class ManalogicError(Exception):
    """One or more problems, each a line that says where, what, and what to type instead."""

    kind: str
    exit_status: int

    def __str__(self) -> str:
        return "\n".join(self.args)

    def to_json(self) -> dict[str, str]:
        return {"kind": self.kind, "message": str(self)}


class InputError(ManalogicError):
    """The input is malformed, impossible or ambiguous, or lacks a fact that the answer depends on."""

    kind = "input"
    exit_status = 2


class UnsupportedError(ManalogicError):
    """The answer may depend on card text that is not modelled."""

    kind = "unsupported"
    exit_status = 3


class LimitError(ManalogicError):
    """A stated limit or time-out was reached."""

    kind = "limit"
    exit_status = 4


def located(where: str, message: str) -> str:
    """Prefix a message with its `file:line`, when it has one."""
    return f"{where}: {message}" if where else message
