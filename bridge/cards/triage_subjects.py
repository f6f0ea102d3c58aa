"""Find, for text that does not parse, a Selection that certainly holds every object that it speaks of."""

import re

from .changes import EVERY_OBJECT, PERMANENTS, SPELLS
from .grammar import parse

_QUOTED = re.compile(r'"[^"]*"')
# Words after which a noun phrase goes on to name more objects, or objects of another kind.
_WIDENS = re.compile(r"\b(?:and|or|cards?|spells?)\b|,")
_NARROWS = re.compile(r" (?=(?:with|without|that|that's|of|you|your|an opponent|attacking|named|whose|which)\b)")
_SPELLS = re.compile(
    r"(?:^|\b(?:cast|for|of) )(?:(?:[Tt]he (?:first|second|next)|[Ee]ach|an?|[Aa]ll) )?((?:[\w/-]+,? ){0,6}?[Ss]pells?)\b(.*)"
)


def without_quotes(text: str) -> str:
    """The text with `Q` for each ability that it quotes."""
    return _QUOTED.sub("Q", text)


def upper_bound(phrase: str) -> str:
    """The Selection of a noun phrase. A qualifier that cannot be read is left out, which can only select more."""
    phrase = phrase.strip(" ,")
    cuts = [len(phrase), *reversed([match.start() for match in _NARROWS.finditer(phrase)])]
    for cut in cuts:
        if _WIDENS.search(re.sub(r"\bor (?:less|more|greater|equal)\b", "", phrase[cut:])):
            break
        if selection := parse("subject", phrase[:cut]):
            return str(selection)
    return EVERY_OBJECT if re.search(r"\b(?:[Cc]ards?|[Ss]pells?)\b", phrase) else PERMANENTS


def spells_in(text: str) -> str:
    """The spells that a sentence about costs may apply to."""
    match = _SPELLS.search(text)
    if (
        not match
        or len(re.findall(r"\b[Ss]pells?\b", re.sub(r"\b(?:that|those|this) spells?|\ba spell this way", "", text))) > 1
    ):
        return SPELLS
    kind = parse("objects", match[1])
    caster = re.match(r" (you|your opponents) cast\b", match[2])
    who = caster[1] if caster else "you" if re.search(r"\b[Yy]ou (?:may|can)\b", text[: match.end(1)]) else None
    objects = kind if kind and kind.zone == "stack" else parse("objects", "spells")
    return str(objects.where(*[f"is(controlled({'you' if who == 'you' else 'opponent'}))"] * bool(who)).term)


def tapped_objects(event: str) -> str:
    """The permanents whose mana may set off a trigger event."""
    match = re.search(r"\btaps? (.*) for (?:mana|\{)|^When(?:ever)? (.*) (?:is|are) tapped for", event)
    return upper_bound(match[1] or match[2]) if match else PERMANENTS
