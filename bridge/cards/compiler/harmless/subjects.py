"""Find, for text that does not parse, a Selection that certainly holds every object that it speaks of."""

import re

from ..changes import EVERY_OBJECT, PERMANENTS, SPELLS
from ..grammar import parse
from ..meaning import YOURS, Objects, either, narrowed


def cue(*alternatives: str) -> re.Pattern[str]:
    """A pattern that finds any of these."""
    return re.compile("|".join(alternatives))


# Words after which a noun phrase goes on to name more objects, or objects of another kind.
_WIDENS = re.compile(r"\b(?:and|or(?! (?:less|more|greater|equal)\b)|cards?|spells?)\b|,")
_NARROWS = re.compile(r" (?=(?:with|without|that|of|you|your|an opponent|attacking|attached|whose|which)\b|«)")
_BACK_REFERENCE = cue(r"\b(?:that|those|this) spells?|\ba spell this way|\bto cast (?:it|them)\b")
_SPELLS = re.compile(
    r"(?:^|\b(?:cast|for|of) )(?:(?:[Tt]he (?:first|second|next)|[Ee]ach|an?|[Aa]ll) )?"
    r"((?:(?!cast |may )[\w/-]+,? ){0,6}?[Ss]pells?)\b(?: (you|your opponents) cast\b)?"
)


def anything_in(text: str) -> str:
    """All that a text could be about."""
    return EVERY_OBJECT if re.search(r"\b(?:[Cc]ards?|[Ss]pells?)\b", text) else PERMANENTS


def upper_bound(phrase: str) -> str:
    """The Selection of a noun phrase. A qualifier that cannot be read is left out, which can only select more."""
    phrase = phrase.strip(" ,")
    phrase = re.sub(r"(?i)^(?:as long as|until|if) .*?, |^(?:all|each) of ", "", phrase)
    for cut in (len(phrase), *reversed([match.start() for match in _NARROWS.finditer(phrase)])):
        if _WIDENS.search(phrase, cut):
            break
        if selection := parse("subject", phrase[:cut]):
            plain = phrase[cut:] == " with no abilities" and narrowed(selection, "isnt(activatable)")
            return plain or str(selection)
    return anything_in(phrase)


def spells_in(sentence: str, paragraph: str) -> str:
    """The spells that a sentence about costs may apply to."""
    match = _SPELLS.search(sentence)
    mentions = re.findall(r"\b[Ss]pells?\b", _BACK_REFERENCE.sub("", sentence))
    if len(mentions) > 1:
        return SPELLS
    kind: Objects | None = parse("objects", match[1]) if match else None
    spells = kind if kind and kind.zone == "stack" else Objects("stack")
    if zones := _zones_cast_from(paragraph if _BACK_REFERENCE.search(sentence) else sentence):
        spells = spells.where(either(*(f"is(status(cast_from({zone})))" for zone in zones)))
    if match and match[2] == "your opponents":
        return spells.where("is(controlled(opponent))").term
    yours = (match and match[2]) or re.search(r"\b[Yy]ou (?:may|can) (?:cast|play|pay|spend)\b|costs you pay", sentence)
    return (spells.where(YOURS) if yours else spells).term


def _zones_cast_from(text: str) -> list[str]:
    """Where the spells are cast from, if the text gives leave to cast them from there alone."""
    if re.search(r"\bhands?\b|command zone|anywhere", text) or not re.search(
        r"\bmay (?:look at and )?(?:cast|play)", text
    ):
        return []
    zones = {
        "graveyard": r"\bfrom (?:your|their|a) graveyard",
        "exile": r"\b[Ee]xile",
        "library": r"\b(?:cast|play)\b[^.]*\b(?:from the top of|the top card)\b",
    }
    return [zone for zone, words in zones.items() if re.search(words, text)]


def tapped_objects(event: str) -> str:
    """The permanents whose mana may set off a trigger event."""
    match = re.search(r"\btaps? (.*) for (?:mana|\{)|^When(?:ever)? (.*) (?:is|are) tapped for", event)
    selection = upper_bound(match[1] or match[2]) if match else PERMANENTS
    return PERMANENTS if selection == EVERY_OBJECT else selection


def spell_kind(text: str) -> Objects:
    """What the spells are that a text begins by naming, as far as that holds of the permanents that they become."""
    phrase = re.match(r"(?:an?|another|your \w+) (.*?\bspell)\b(?! or| and)", text)
    kind: Objects | None = parse("objects", phrase[1]) if phrase else None
    if text.startswith("your commander"):
        return Objects("stack", ("is(status(commander))",))
    sized: Objects | None = parse("objects", text.partition(" ")[2].partition(",")[0])
    return sized if sized and "{X}" not in text and "mana value" not in text else kind or Objects("stack")
