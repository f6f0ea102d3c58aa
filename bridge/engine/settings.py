"""What a caller may set about a solve: contested readings, rules of their own, and a time limit."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from .. import limits
from ..board.readings import READINGS, checked
from ..board.state import GameState


@dataclass(frozen=True)
class Settings:
    readings: Mapping[str, str] = field(default_factory=dict)
    rules: tuple[str, ...] = ()  # paths of .lp files
    seconds: float = limits.SECONDS

    def __post_init__(self) -> None:
        checked(self.readings)

    def on(self, state: GameState) -> "Settings":
        """These settings with the board's own readings, which the caller's outrank."""
        return replace(self, readings={**dict(state.readings), **self.readings}) if state.readings else self

    def reading(self, name: str) -> str:
        return self.readings.get(name, READINGS[name][0])
