"""Text that gets between an ability and its resolving, or changes how often a death triggers something."""

import re

from ..grammar import parse, wording
from ..meaning import Context, Facts, finisher
from ..text import masked

_TARGETED = re.compile(
    r"When(?:ever)? (.+?) becomes? the target of (?![^,]*an opponent controls)[^,]*\babilit[^,]*, (.*)", re.DOTALL
)
_ACTIVATED = re.compile(r"Whenever (?:[^,]* or )?(an opponent|a player) activates [^,]*, (.*)", re.DOTALL)
_WHO = {"an opponent": "opponent", "a player": "anyone"}
_HARM = re.compile(
    r"\b(?:sacrifices?|destroy|exile (?!the top)|return|counter (?:that|it)|gains control|deals|loses?)\b"
    r"|\bphases out|-\d/-\d"
)


@finisher
def _gets_in_between(facts: Facts, context: Context) -> Facts:
    """CR 603.3: such a trigger goes on the stack above the ability that set it off."""
    if context.shape != "triggered":
        return facts
    text = masked(context.text)
    if (said := _TARGETED.match(text)) and _HARM.search(said[2]):
        return (*facts, f"answers_targeting({parse('selection', said[1]) or 'among(battlefield,anything)'})")
    if (said := _ACTIVATED.match(text)) and _HARM.search(said[2]):
        return (*facts, f"answers_activating({_WHO[said[1]]})")
    return facts


@wording(
    "static",
    "if {selection} (dying|entering or leaving the battlefield) causes a triggered ability of {selection} "
    "[or an emblem you own] to trigger , {triggers_again}",
)
def _death_triggers_again(dying: str, holders: str, _: bool) -> Facts:
    return (f"repeats_on_death({dying},{holders})",)


@wording("static", "{selection} [entering or] dying (don't|doesn't) cause abilities to trigger")
def _death_triggers_nothing(dying: str) -> Facts:
    return (f"hushes_deaths({dying})",)
