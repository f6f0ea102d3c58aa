"""What a caller may set about a solve: contested readings, rules of their own, and a time limit."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from .. import limits
from ..errors import InputError

# Each named reading and its values, the default first. docs/rules.md gives the evidence.
READINGS = {
    "non_mana_abilities": ("count", "ignore"),
    "idle_effects": ("wait", "spent"),
    "unpaid_costs": ("any", "nothing"),
    "library_abilities": ("not_mana", "mana"),
}


@dataclass(frozen=True)
class Settings:
    readings: Mapping[str, str] = field(default_factory=dict)
    rules: tuple[str, ...] = ()  # paths of .lp files
    seconds: float = limits.SECONDS

    def __post_init__(self) -> None:
        for name, value in self.readings.items():
            if name not in READINGS:
                raise InputError(f'no reading named "{name}". The readings are {", ".join(READINGS)}.')
            if value not in READINGS[name]:
                raise InputError(f'the reading {name} is {" or ".join(READINGS[name])}, not "{value}".')

    def reading(self, name: str) -> str:
        return self.readings.get(name, READINGS[name][0])
