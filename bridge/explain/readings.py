"""Word the contested readings that an answer rests on, and how to switch each."""

from collections.abc import Mapping

from ..board.readings import READINGS
from ..engine.answers import Step
from .phrases import listed, step

_MEANINGS = {
    ("non_mana_abilities", "count"): 'abilities that are not mana abilities count towards "could produce"',
    ("non_mana_abilities", "ignore"): 'only mana abilities count towards "could produce"',
    ("idle_effects", "wait"): "an effect for one type or colour waits until there is such mana",
    ("idle_effects", "spent"): "an effect for one type or colour can be used up on other mana",
    ("unpaid_costs", "any"): "where a cost decides the mana, any payment may be imagined",
    ("unpaid_costs", "nothing"): "where a cost decides the mana, nothing is taken to be paid",
    ("library_abilities", "not_mana"): "an ability that moves a card to or from a library is not a mana ability",
    ("library_abilities", "mana"): "an ability that moves a card to or from a library can be a mana ability",
}
_RULES = {"idle_effects": "106.12b", "library_abilities": "605.1a"}


def reading_steps(readings: Mapping[str, str]) -> list[Step]:
    steps = []
    for name, value in readings.items():
        meaning = _MEANINGS.get((name, value), f"{name} is read as {value}")
        switch = listed((f"--reading {name}={other}" for other in READINGS[name] if other != value), "or")
        text = f"This rests on a contested reading: {meaning}. For the other, use {switch}."
        steps.append(step(text, _RULES.get(name, "106.7")))
    return steps
