"""How far a sweep has come."""

from dataclasses import dataclass, field


@dataclass
class Progress:
    """How far a sweep has come. It is all that is needed to go on from there."""

    done: int = 0  # combinations of cards and choices; hosts and timestamps can make several boards of one
    boards: int = 0
    matched: int = 0
    errors: int = 0
    unsupported: list[str] = field(default_factory=list)
    kinds: list[str] = field(default_factory=list)  # of the errors
