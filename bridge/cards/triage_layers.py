"""The cues that a sentence changes characteristics, and the doubt that each leaves."""

import re

from .changes import EVERY_OBJECT, doubt
from .meaning import Facts
from .triage_subjects import cue, subject_at
from .type_line import LAND_TYPES

_TYPES = ("card_types", "supertypes", "land_types", "other_subtypes")
CHARACTERISTICS = (*_TYPES, "colors", "abilities", "keywords", "power")

_KEYWORD = (
    r"(?:flying|haste|(?:first|double) strike|deathtouch|defender|fear|flanking|flash|hexproof|horsemanship|infect"
    r"|indestructible|intimidate|lifelink|menace|reach|shadow|shroud|toxic|trample|vigilance|wither|changeling)\b"
)
_COLOR = r"(?:white|blue|black|red|green|colorless|colors?)\b"
_HAS = r"(?<!\bmay )(?<!n't )(?<!\b[Yy]ou )\b(?:ha(?:s|ve)|gains?|loses?)\b"
_ENTERS_WITH = r"(?:riot|bloodthirst|sunburst|modular|graft|unleash|devour|vanishing|fading|read ahead)\b"

# What describes objects, or names a quality, without changing anything.
_ASIDE = cue(
    r"^If [^,]*, ",
    r"(?<=protection|. hexproof) from [^,]*?(?=,| and (?!from)|$)",
    r"\blandwalk of [^,]*|\bmana becomes\b|\b(?:is|are) goaded|\bequip abilities\b",
    r"\b(?:as long as|unless|if|where X is|as though|equal to|for each)\b[^,]*?"
    r"(?=,| and (?:has|have|gets?|is|are)\b|$)",
)
_RELATIVE = cue(
    r"\b(?:that|who) (?:ha(?:s|ve)|is|are|isn't|aren't|don't have|doesn't have)\b",
    r"\b(?:cost|size|X|number|amount) is\b",
)
_VERB_CUES = (
    (
        cue(
            r"\bgets? (?:an additional |twice )?[+-]",
            r"\b(?:base )?(?:power|toughness)(?: and toughness)? (?:is|are|becomes?)\b",
            rf"{_HAS}[^.]*\b(?:power|toughness)",
            r"\b(?:[Dd]ouble|[Tt]riple|[Ss]witch|[Ee]xchange|[Cc]hange)s?\b.*\b(?:power|toughness)",
        ),
        ("power",),
    ),
    (cue(rf"{_HAS}(?: [^.]*)? {_KEYWORD}", r"\bhave or gain\b", rf"\bsame is true for {_KEYWORD}"), ("keywords",)),
    (
        cue(rf"{_HAS}[^.]*\b(?:Q\b|abilit(?:y|ies)\b(?! can't)|(?:equip|crew|outlast|saddle|firebending)\b)"),
        ("abilities",),
    ),
    (cue(r"\bloses? all\b.*\babilities"), ("abilities", "keywords")),
    # With land types in doubt, the rules also doubt the object's effects in layers 4 and 5.
    (cue(r"\btext box\b"), ("abilities", "keywords", "land_types")),
    (cue(rf"{_HAS}[^.]*\bcreature types?\b"), ("other_subtypes",)),
    (cue(rf"{_HAS}[^.]*(?<!creature )(?<!its other )(?<!their other )\b(?:super|sub)?types?\b"), _TYPES),
    (cue(rf"{_HAS}[^.]*\bcolors\b(?! and types)"), ("colors",)),
    (cue(rf"{_HAS}[^.]*\b{_ENTERS_WITH}"), ("entering",)),
    (cue(r"\bname (?:is|and)\b", r"\bhas all names\b"), ("names",)),
)
_DESCRIBED = re.compile(
    r"(?:\b(?:is|are|isn't|aren't|becomes?|enters as)|\b(?:[Ii]t|[Hh]e|[Ss]he)'s|\b[Tt]hey're|\band as)"
    r" (?:also |each |now |still |no longer |not )*"
    rf"(?=(?:an?|all|every|the|your choice|that|legendary|snow|basic|nonbasic|nonlegendary)\b|{_COLOR}|[A-Z\d]"
    r"|(?:artifact|creature|land|enchantment|planeswalker)s?\b)"
)
_DESCRIPTION_CUES = (
    (cue(r"\b(?:artifact|creature|land|enchantment|planeswalker|card type)s?\b(?! type)"), ("card_types",)),
    (cue(r"(?:legendary|snow|basic)\b(?! land type)"), ("supertypes",)),
    (
        cue(*(rf"\b{name}" for name in LAND_TYPES), r"\bland types?\b", r"\b(?:chosen|that) type"),
        ("land_types", "abilities", "keywords"),
    ),
    (cue(r"\b[A-Z][a-z]", r"\btypes?\b(?<!other types)"), ("other_subtypes",)),
    (cue(rf"\b{_COLOR}"), ("colors",)),
    (cue(r"\w/\w", r"\bpower\b"), ("power",)),
    (cue(_KEYWORD), ("keywords",)),
    (cue(r"\bQ\b", r"\babilit", r"\b(?:equip|crew)\b"), ("abilities",)),
    (cue("«"), ("names",)),
)


def layer_doubts(sentence: str) -> Facts:
    """Doubt about the characteristics of objects."""
    sentence = _RELATIVE.sub("with", _ASIDE.sub("", sentence))
    found: Facts = ()
    for words, aspects in _VERB_CUES:
        for match in words.finditer(sentence):
            found += doubt(_holders(sentence, match), *aspects)
    for match in _DESCRIBED.finditer(sentence):
        description = sentence[match.end() :]
        touched = [aspect for words, aspects in _DESCRIPTION_CUES if words.search(description) for aspect in aspects]
        # CR 205.1a: subtypes go with the card type that is replaced.
        if "card_types" in touched and (
            match[0].endswith(("n't ", "not ", "longer "))
            or not re.search("addition|artifact creature|still", description)
        ):
            touched += ["other_subtypes", "land_types"]
        found += doubt(subject_at(sentence, match.start()), *touched)
    if "same is true for" in sentence and not found:
        return doubt(EVERY_OBJECT, *CHARACTERISTICS)
    return found


def _holders(sentence: str, match: re.Match[str]) -> str:
    if re.search(r"\btext box and another creature's", sentence):
        return "among(battlefield,is(type(creature)))"
    return subject_at(sentence, match.start())
