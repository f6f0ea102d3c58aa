"""The contested points of the rules that can be read in more than one way."""

from collections.abc import Mapping

from ..errors import InputError

# Each named reading and its values, the default first. docs/rules.md gives the evidence.
READINGS = {
    "non_mana_abilities": ("count", "ignore"),
    "idle_effects": ("wait", "spent"),
    "unpaid_costs": ("any", "nothing"),
    "library_abilities": ("not_mana", "mana"),
}


def checked(readings: Mapping[str, str]) -> Mapping[str, str]:
    """The same readings, if there are such."""
    for name, value in readings.items():
        if name not in READINGS:
            raise InputError(f'no reading named "{name}". The readings are {", ".join(READINGS)}.')
        if value not in READINGS[name]:
            raise InputError(f'the reading {name} is {" or ".join(READINGS[name])}, not "{value}".')
    return readings
