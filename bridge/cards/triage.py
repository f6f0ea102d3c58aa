"""Judge text that the grammar does not cover: what it may touch, at most."""

import re

from .meaning import Facts, Unparsed, sets_up

_EVERYTHING = "among(battlefield,anything)"
_ASPECTS = (
    (r"\bproduces?\b|\bwould add\b", "production"),
    (r"\bfor mana\b", "tap_triggers"),
    (r"\b(?:is|are|becomes?)\b.*\b(?:lands?|Plains|Islands?|Swamps?|Mountains?|Forests?|land types?)\b", "land_types"),
    (r"\bloses? all (?:other )?abilities|\ball activated abilities|\".*\b[Aa]dd\b.*\"", "abilities"),
    (r"\bgets? [+-]|\bbase power|\bpower (?:and toughness are|is)", "power"),
)


def judge(unparsed: Unparsed) -> Facts:
    """The `unmodelled` facts for a piece of text; none if it is beside the point."""
    text = unparsed.text
    selection = "itself" if text.startswith("~") else _EVERYTHING
    touched = tuple(f"unmodelled({aspect},{selection})" for words, aspect in _ASPECTS if re.search(words, text))
    if unparsed.shape == "static":
        return touched
    if unparsed.shape == "cost":
        return ("unmodelled(own_cost,itself)",)
    if unparsed.shape == "trigger":
        return (f"unmodelled(tap_triggers,{_EVERYTHING})",) if "for mana" in text else ()
    if unparsed.shape == "condition":
        return ("unmodelled(own_mana,itself)",) if any(fact.startswith("adds(") for fact in unparsed.facts) else ()
    if unparsed.shape == "instruction":
        if text.startswith("Activate "):
            return ("unmodelled(own_cost,itself)",)
        if re.search(r"\b[Aa]dds?\b", re.sub('"[^"]*"', "", text)):
            return ("unmodelled(own_mana,itself)",)
        return ("unmodelled(own_effect,itself)",) * (unparsed.ability.shape == "activated") + sets_up(touched)
    return ()
