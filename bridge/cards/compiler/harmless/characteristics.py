"""The doubt that a clause leaves which says what objects are, have or get."""

import re

from ...type_line import LAND_TYPES
from ..changes import EVERY_OBJECT, doubt
from ..meaning import Facts
from .outline import Clause
from .subjects import cue, upper_bound

_TYPES = ("card_types", "supertypes", "land_types", "other_subtypes")
CHARACTERISTICS = (*_TYPES, "colors", "abilities", "keywords", "power")
_KEYWORD = (
    r"\b(?:flying|haste|(?:first|double) strike|deathtouch|defender|fear|flanking|flash|hexproof|horsemanship|infect"
    r"|indestructible|intimidate|lifelink|menace|reach|shadow|shroud|toxic|trample|vigilance|wither|changeling)\b"
)
# Keywords that no rule reads.
_IDLE_KEYWORD = cue(
    r"\b(?:protection|ward|\w*walk|banding|bands|annihilator|bushido|afflict|echo|soulshift|absorb|fabricate|prowess)\b",
    r"\b(?:cascade|storm|rebound|ripple|demonstrate|split second|dredge|umbra armor|cumulative upkeep|mobilize)\b",
    r"\b(?:myriad|melee|exalted|persist|undying|skulk|mentor|dethrone|provoke|evolve|exploit|training|battle cry)\b",
    r"\b(?:decayed|extort|phasing|rampage|afterlife|poisonous|frenzy|renown|gravestorm|enchant|enlist)\b",
)
_COST_KEYWORD = cue(
    r"\b(?:escape|flashback|retrace|jump-start|mayhem|harmonize|disturb|madness|foretell|plot|miracle|suspend|blitz)\b",
    r"\b(?:replicate|casualty|conspire|offspring|emerge|evoke|freerunning|prowl|warp|sneak|web-slinging|dash|kicker)\b",
    r"\b(?:convoke|improvise|delve|affinity|undaunted|squad|bestow|overload|buyback|mutate)\b",
)
# What describes objects, or names a quality, without changing anything.
_ASIDE = cue(
    r"(?<=protection|. hexproof) from [^,]*?(?=,| and (?!from)|$)",
    r"\b(?:artifact|snow|legendary|nonbasic) landwalk|(?<=landwalk) of [^,]*|,? \b(?:for )?(?:as long as|unless|if"
    r"|while|where [XY] is|for each|until|during)\b.*?(?=,|$)",
    r",? and Y is .*",
    r"\b(?:equal to|as though)\b.*?(?=,| and (?:has|have|base|its|Q)\b|$)|\b\S+ counters? on (?:it|them|him|her)\b",
)
_CUES = (
    (cue(r"\b(?:artifact|creature|land|enchantment|planeswalker|card type)s?\b(?! type)"), ("card_types",)),
    (cue(r"(?:legendary|snow|basic)\b(?! land type)"), ("supertypes",)),
    (
        cue(*(rf"(?i:\b{name}s?\b)" for name in LAND_TYPES), r"\bland types?\b", r"\b(?:chosen|that) type"),
        ("land_types", "abilities", "keywords"),
    ),
    (cue(r"\b[A-Z][a-z]", r"\btypes?\b(?<!other types)"), ("other_subtypes",)),
    (cue(r"(?<!creature )(?<!other )(?<!colors and )\b(?:super|sub)?types?\b"), _TYPES),
    (cue(r"\b(?:white|blue|black|red|green|colorless|colors?)\b"), ("colors",)),
    (cue(r"\w/[+-]?\w", r"\b(?:power|toughness)\b"), ("power",)),
    (cue(_KEYWORD), ("keywords",)),
    (cue(r"\bQ\b", r"\babilit", r"\b(?:equip|crew|outlast|saddle|firebending|reconfigure|level up)\b"), ("abilities",)),
    (cue(r"\b(?:\w*cycling|unearth|ninjutsu|encore|scavenge|embalm|eternalize)\b"), ("abilities",)),
    (cue(r"\ball\b.*\babilities", r"\b(?:that|those|the chosen|these) abilit"), ("keywords",)),
    (cue(r"\b(?:riot|bloodthirst|sunburst|modular|graft|unleash|devour|vanishing|fading|read ahead)\b"), ("entering",)),
    (cue("«", r"\bnames?\b"), ("names",)),
    (cue(r"\bcop(?:y|ies)\b", r"\btext\b"), CHARACTERISTICS),
)
# Subjects that are no object.
_NO_OBJECT = cue(
    r"(?:^|, and )(?:X|Y|[Tt]here|that mana)$|^[^,]*\bcounters$(?<!with counters)",
    r"\b(?:maximum hand|starting hand|minimum deck) size$|\blife total$|^(?:The amount|This effect)"
    r"|starting loyalty$|^whichever$",
    r"^(?:[Tt]he|Its|Their|That card's) [\w-]+ costs?$",
)
_PLAYERS = cue(r"(?i)^(?:you|(?:(?:an?|each|that|target|your|enchanted|the|those) )?(?:other )?(?:player|opponent)s?)$")
_ASPECT_OF_SUBJECT = cue(r"(?i)(?:^|'s? )(?:its |his |her |their )?(?:base )?(?P<what>power|toughness|name)\b")


def layer_doubts(clause: Clause) -> Facts:
    """What a clause of the kind boost, grant or being may touch."""
    said_all = _ASIDE.sub("", clause.predicate).strip()
    said = said_all.partition(" ")[2]
    if entering := re.fullmatch(r"As (.*?) enters\b[^,]*, (?:it|he|she)", clause.lead + clause.subject):
        clause = clause._replace(subject=entering[1])
    if _NO_OBJECT.search(clause.subject):
        return ()
    if "text box" in said:
        # With land types in doubt, the rules also doubt the object's effects in layers 4 and 5.
        return doubt("among(battlefield,is(type(creature)))", "abilities", "keywords", "land_types")
    if _PLAYERS.match(clause.subject) and not re.search(r"\bQ\b|abilit", said):
        return doubt("itself", "life") * bool(re.search("protection|infect", clause.predicate))
    if clause.kind == "boost" and not clause.subject:
        whose = re.search(
            r"^\w+ (.*)'s (?:base )?(?:power|toughness)(?: and toughness)?$|^\w+ the [\w ]*? of (.*)", said_all
        )
        return doubt(upper_bound(whose[1] or whose[2] if whose else ""), "power")
    if clause.subject == "The same" and not re.search(_KEYWORD, said):
        return doubt(EVERY_OBJECT, *CHARACTERISTICS)
    if clause.subject == "The same" or not clause.subject:
        selection = EVERY_OBJECT if not clause.subject or re.search(r"\b(?:cards?|spells?)\b", said) else ""
        return doubt(selection or upper_bound(""), *(cued_aspects(said) or CHARACTERISTICS))
    if part := _ASPECT_OF_SUBJECT.search(clause.subject):
        aspects = ["names" if part["what"] == "name" else "power", *cued_aspects(clause.subject[part.end() :])]
        return doubt(upper_bound(clause.subject[: part.start()] or "it"), *aspects)
    touched = ["power"] if clause.kind == "boost" else cued_aspects(said)
    if clause.kind == "grant" and "creature types of" in said:
        touched = [aspect for aspect in touched if aspect != "card_types"]
    if clause.kind == "being" and "card_types" in touched:
        # CR 205.1a: subtypes go with the card type that is replaced.
        negated = re.match(r"\S+n't|\S+ (?:not|no longer)", clause.predicate)
        touched += ["other_subtypes", "land_types"] * bool(negated or not re.search("addition|artifact cr|still", said))
    if clause.kind == "grant" and "abilities of" in said:
        touched = ["abilities"]
    if clause.kind == "boost" and (more := re.search(r"\b(?:and|or)\b.*", said)):
        touched += cued_aspects(more[0])
    known = clause.kind == "grant" and (_IDLE_KEYWORD.search(clause.predicate) or grants_a_cost(clause))
    return doubt(upper_bound(clause.subject), *dict.fromkeys(touched or (() if known else CHARACTERISTICS)))


def grants_a_cost(clause: Clause) -> bool:
    """Whether a clause gives something a keyword that is, or changes, a cost of casting it."""
    return clause.kind == "grant" and bool(_COST_KEYWORD.search(_ASIDE.sub("", clause.predicate)))


def cued_aspects(said: str) -> list[str]:
    """The aspects that the words of a description name."""
    return [aspect for words, aspects in _CUES if words.search(_ASIDE.sub("", said)) for aspect in aspects]
