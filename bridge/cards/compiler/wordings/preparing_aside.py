"""Mark the abilities that preparation leaves aside, and that bring what some source of mana could make use of."""

import re

from ....terms import has
from ..meaning import Context, Facts, finisher
from ..text import masked, sentences

_ON_DEATH = re.compile(
    r"When(?:ever)? [^,]*\b(?:dies|die|sacrifices?|graveyard from the battlefield)\b|(?:Persist|Undying|Afterlife)\b"
)
_BROUGHT = {
    "newcomer(creature)": re.compile(
        r"\b[Cc]reate [^.]*\b(?:creature tokens?|copy of)|^(?:Persist|Undying|Afterlife)"
        r"|\b(?:[Pp]ut|[Rr]eturn) (?:(?!\bland)[^.])*\b(?:on)?to the battlefield"
    ),
    "newcomer(artifact)": re.compile(r"\b[Cc]reate [^.]*\b(?:artifact|Blood|Clue|Food|Map)\b|\b[Ii]nvestigate"),
    "likeness": re.compile(r"\b(?:becomes|token that's) a copy of [\w ]*\btarget"),
    "size": re.compile(r"\b[Pp]ut [^.]*\+1/\+1 counters? on"),
}


@finisher
def _brings(facts: Facts, context: Context) -> Facts:
    text = ". ".join(each for each in sentences(masked(context.text)) if "beginning of" not in each)
    is_printed = bool(context.type_line)  # to grant a trigger of this kind sets up no effect worth listing
    on_death = is_printed and context.shape in ("triggered", "keyword") and bool(_ON_DEATH.match(text))
    on_the_way = on_death or context.shape == "activated" or text.startswith("Whenever a mana ability")
    if not on_the_way or has(facts, "preparable", "adds"):
        return facts
    brought = [f"prepares(changing({what}))" for what, words in _BROUGHT.items() if words.search(text)]
    found = [fact for fact in brought if fact not in facts]
    return (*facts, *found, *["prepares(on_death)"] * (on_death and bool(found)))
