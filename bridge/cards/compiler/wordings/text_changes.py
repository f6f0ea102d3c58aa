"""Effects that replace a colour word or a basic land type in a permanent's text (CR 612)."""

import re

from ....notation import TYPE_NAMES
from ....terms import has
from ...type_line import BASIC_LAND_TYPES
from ..changes import CHANGES
from ..grammar import phrases, wording
from ..meaning import Context, Facts, finisher
from .words import subtype_term

_WORDS = {name: subtype_term(name) for name in BASIC_LAND_TYPES}
_WORDS |= {name: f"color({letter.lower()})" for letter, name in TYPE_NAMES.items() if letter != "C"}
_ANY_WORD = "|".join(_WORDS)
# Where such a word is not in a filter, nor in a type or colour that an effect gives.
_SPENDING = "spend_as|spend_never|spend_on_x|spend_only|spend_only_as"
_OTHERWISE = re.compile(
    rf"(?:devotion to |\bor |\band )({_ANY_WORD})(?= and \w+ is| is| mana|[.,]|$)|devotion to ({_ANY_WORD})"
    rf"|\b({_ANY_WORD}) (?:mana\b|spells? this turn)",
)

phrases("word_kind", {"one color word with another": ("color",), "one basic land type with another": ("land",)})


@wording("continuous", "change the text of {subject} by replacing all instances of {word_kind} [or {word_kind}]")
def _rewords(subject: str, first: tuple[str, ...], second: tuple[str, ...] | None) -> Facts | None:
    return tuple(f"rewords(target,{kind})" for kind in first + (second or ())) if subject == "target" else None


@finisher
def _says_otherwise(facts: Facts, context: Context) -> Facts:
    """Mark the words whose replacement the rules do not follow: those too that stand in a granted ability."""
    if not has(facts, CHANGES, _SPENDING, "adds|governs|replaces_mana|only_if"):
        return facts
    quoted = " ".join(re.findall(r'"[^"]*"', context.text))
    found = {word for match in _OTHERWISE.findall(context.text) for word in match if word.islower()}
    found |= set(re.findall(rf"(?:\b|non-?)({_ANY_WORD})s?\b", quoted))
    return (*facts, *(f"says_otherwise({_WORDS[word]})" for word in sorted(found)))
