"""What a caller may set about a solve: contested readings, rules of their own, and a time limit."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from math import inf

from .. import limits
from ..board.readings import READINGS, checked
from ..board.state import GameState


@dataclass(frozen=True)
class Settings:
    readings: Mapping[str, str] = field(default_factory=dict)
    rules: tuple[str, ...] = ()  # paths of .lp files
    seconds: float = limits.SECONDS
    until: float = inf  # by the monotonic clock, where several solves share those seconds

    def __post_init__(self) -> None:
        checked(self.readings)

    def on(self, state: GameState) -> "Settings":
        """These settings with the board's own readings, which the caller's outrank."""
        return replace(self, readings={**dict(state.readings), **self.readings}) if state.readings else self

    def deadline(self) -> float:
        """When a solve that starts now must end."""
        return min(time.monotonic() + self.seconds, self.until)

    def reading(self, name: str) -> str:
        return self.readings.get(name, READINGS[name][0])
