"""Find, for text that does not parse, a Selection that certainly holds every object that it speaks of."""

import re

from .changes import EVERY_OBJECT, PERMANENTS, SPELLS
from .grammar import parse
from .meaning import YOURS, Objects, either


def cue(*alternatives: str) -> re.Pattern[str]:
    """A pattern that finds any of these."""
    return re.compile("|".join(alternatives))


_QUOTED = re.compile(r'"[^"]*"')
# Words after which a noun phrase goes on to name more objects, or objects of another kind.
_WIDENS = re.compile(r"\b(?:and|or(?! (?:less|more|greater|equal)\b)|cards?|spells?)\b|,")
_NARROWS = re.compile(r" (?=(?:with|without|that|of|you|your|an opponent|attacking|attached|whose|which)\b|«)")
_VERB = cue(
    r" (?:also |each )?(?:gets?|ha(?:s|ve)|gains?|loses?|is|are|isn't|aren't|becomes?|enters?|can't|can|costs?)\b",
    r"'s\b|'re\b",
)
_SAME_SUBJECT = re.compile(r"(?:,|\b(?:and|[Ii]t|they|with|also|Q)) ?$")
_BACK_REFERENCE = cue(r"\b(?:that|those|this) spells?|\ba spell this way|\bto cast (?:it|them)\b")
_SPELLS = re.compile(
    r"(?:^|\b(?:cast|for|of) )(?:(?:[Tt]he (?:first|second|next)|[Ee]ach|an?|[Aa]ll) )?"
    r"((?:(?!cast |may )[\w/-]+,? ){0,6}?[Ss]pells?)\b(?: (you|your opponents) cast\b)?"
)


def without_quotes(text: str) -> str:
    """The text with `Q` for each ability that it quotes."""
    return _QUOTED.sub("Q", text)


def anything_in(text: str) -> str:
    """All that a text could be about."""
    return EVERY_OBJECT if re.search(r"\b(?:[Cc]ards?|[Ss]pells?)\b", text) else PERMANENTS


def upper_bound(phrase: str) -> str:
    """The Selection of a noun phrase. A qualifier that cannot be read is left out, which can only select more."""
    phrase = phrase.strip(" ,")
    for cut in (len(phrase), *reversed([match.start() for match in _NARROWS.finditer(phrase)])):
        if _WIDENS.search(phrase, cut):
            break
        if selection := parse("subject", phrase[:cut]):
            return str(selection)
    return anything_in(phrase)


def subject_at(sentence: str, position: int) -> str:
    """What the verb at `position` is about: the subject of the sentence, unless it may have one of its own."""
    if entering := re.match(r"As (.*?) enters\b[^,]*, (?:it|he|she)\b", sentence):
        return upper_bound(entering[1])
    verb = _VERB.search(sentence)
    if not verb or re.match(r"If|As |For |When|You\b", sentence):
        return anything_in(sentence)
    subject, between = sentence[: verb.start()], sentence[verb.end() : position]
    if between and not _SAME_SUBJECT.search(between) and not sentence.startswith("~'s"):
        return anything_in(sentence)
    if re.search(r"\b(?:that|who|which)$", subject) and _WIDENS.search(between):
        return anything_in(sentence)
    return upper_bound(subject.removesuffix(" that"))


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
    yours = (match and match[2]) or re.search(r"\b[Yy]ou (?:may|can) (?:cast|play|pay|spend)\b", sentence)
    return (spells.where(YOURS) if yours else spells).term


def _zones_cast_from(text: str) -> list[str]:
    """Where the spells are cast from, if the text gives leave to cast them from there alone."""
    if re.search(r"\bhands?\b|command zone|anywhere", text) or not re.search(
        r"\bmay (?:look at and )?(?:cast|play)", text
    ):
        return []
    zones = {
        "graveyard": r"\bfrom (?:your|their|a) graveyard",
        "exile": r"\bexiled\b|\b(?:from|in) exile\b",
        "library": r"\bfrom the top of\b",
    }
    return [zone for zone, words in zones.items() if re.search(words, text)]


def tapped_objects(event: str) -> str:
    """The permanents whose mana may set off a trigger event."""
    match = re.search(r"\btaps? (.*) for (?:mana|\{)|^When(?:ever)? (.*) (?:is|are) tapped for", event)
    selection = upper_bound(match[1] or match[2]) if match else PERMANENTS
    return PERMANENTS if selection == EVERY_OBJECT else selection
