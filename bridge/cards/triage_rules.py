"""The cues that a sentence bears on mana, costs, payment, entering or life, and the doubt that each leaves."""

import re

from .changes import PERMANENTS, SPELLS, doubt
from .meaning import Facts
from .triage_idle import is_idle_despite_cues
from .triage_subjects import cue, spells_in, subject_at, upper_bound

SPELL_COST = cue(
    r"\bcosts? (?:up to |an additional |\w+ mana|\{|that much|less|more)",
    r"\b(?:additional cost|affinity|undaunted|without paying|by paying|cast no more than)\b",
    r"\b[Rr]ather than pay|\bin addition to (?:paying )?(?:its|their) other costs",
    r"\bcost (?:is )?reduc|\breduces? (?:only )?the (?:amount|mana|cost)|\bpay (?:\{\S*\})+ to cast\b",
)
PAYMENT = cue(
    r"\b(?:[Ss]pend|be spent|convoke|improvise|delve|assist|waterbend|pays for)\b",
    r"\bpay (?:that|for)\b|\bcan't (?:pay|sacrifice)\b|\b[Ff]or each \{",
)
_ACTIVATION = cue(
    r"\b(?:activate\b|activated\b(?! abilit| or| and)|activation|crews?\b|can boast)",
    r"\b(?:[Ee]quip|[Cc]rew|[Cc]ycling) (?:costs?|abilit)",
)
_UNPAYABLE = cue(r"\bcan't (?:be sacrificed|become (?:un)?tapped|be tapped)", r"(?<!Stun )\bcounters can't be removed")
_FROM_GRAVEYARD = cue(r"\b(?:ha(?:s|ve)|gains?) (?:escape|flashback|retrace|jump-start|mayhem|harmonize|disturb)\b")
_PRODUCTION = cue(r"\bproduces?\b", r"\badds?\b(?! a booster)", r"\bfor mana\b")
_TRIGGERS = cue(r"\btriggers? (?:an additional|twice)", r"\b(?:don't|doesn't|can't|to) trigger\b")
_OTHER_EVENTS = cue(r"\b(?:entering|dying|attacking|casting|dealing|dealt|drawing|turning|leaving|Ward|Room|chapter)\b")
_ENTERING = cue(r"\b(?:enters?|escapes?)\b[^.]*\bcounters?\b")
_MORE_COUNTERS = cue(r"\bwould (?:be )?put\b[^,]*\bcounters?", r"\bcounters? would be (?:put|placed)")
_NO_COUNTERS = cue(r"\b[Cc]ounters? can't be (?:put|placed)", r"\bcan't have\b.*\bcounters")
_LIFE = cue(
    r"\b(?:would|to) (?:gain|lose) life|\bwould pay life|\bcan't (?:[\w ]+ or )?(?:gain|lose|pay) life",
    r"\blife total (?:can't|would)|\breduce your life|\bgain life rather",
    r"^(?:[Yy]ou|[Pp]layers?)\b[^,]*\b(?:ha(?:ve|s)|gains?) protection",
)
_LIFE_UNPAYABLE = cue(r"\blife total can't change", r"\bcan't (?:[\w ]+ or )?lose life")
_KEPT_FROM_GRAVEYARD = cue(r"^If (?!~|[^,]*this way)[^,]* would (?:die|be put into [^,]*graveyard)")
_DAMAGE = cue(r"(?<!\b[Cc]ombat )(?<![Ll]ethal )\b[Dd]amage\b")
_REPLACES_DAMAGE = cue(r"\bwould\b", r"\b[Pp]revent", r"\bas though\b", r"\bdoesn't cause", r"\bsources? of\b")
_TO_PERMANENTS = re.compile(
    r"\b(?:dealt|damage) to (?:~|it|him|her|(?:enchanted|equipped|target|that) creature"
    r"|(?:an? |another |other |attacking )*(?:[\w-]+ )?(?:creature|permanent|planeswalker)s?"
    r"(?: you control| an opponent controls)?)(?:,| by| this turn| during| while|$)"
)


def rule_doubts(sentence: str, paragraph: str) -> Facts:
    """Doubt about everything but characteristics."""
    found = () if is_idle_despite_cues(sentence) else _costs(sentence, paragraph)
    if _PRODUCTION.search(sentence):
        found += doubt(PERMANENTS, "production", "tap_triggers")
    if _TRIGGERS.search(sentence) and not _OTHER_EVENTS.search(sentence):
        found += doubt(PERMANENTS, "tap_triggers")
    if _ENTERING.search(sentence):
        own = re.search(r"~ (?:enters|escapes)\b|^If [^,]*~[^,]*, (?:it|he|she) enters\b", sentence)
        found += doubt("itself" if own else subject_at(sentence, 0), "entering")
    elif _MORE_COUNTERS.search(sentence):
        found += doubt(PERMANENTS, "entering")
    elif _NO_COUNTERS.search(sentence):
        found += doubt(subject_at(sentence, 0) if "have" in sentence else PERMANENTS, "entering", "activation")
    replaces_damage = _DAMAGE.search(sentence) and _REPLACES_DAMAGE.search(sentence)
    if _LIFE.search(sentence) or (replaces_damage and not _TO_PERMANENTS.search(sentence)):
        found += doubt("itself", "life")
    if _LIFE_UNPAYABLE.search(sentence):  # CR 119.8
        found += doubt(PERMANENTS, "activation") + doubt(SPELLS, "payment")
    if _KEPT_FROM_GRAVEYARD.search(sentence):
        found += doubt("among(stack,is(may_delve))", "payment")
    if re.search(r"\bdevotion\b.*\bincreased\b", sentence):
        found += doubt(PERMANENTS, "card_types", "power", "production") + doubt(SPELLS, "spell_cost")
    return found


def _costs(sentence: str, paragraph: str) -> Facts:
    abilities, spells = _ACTIVATION.search(sentence), re.search(r"\b[Ss]pells?\b|\bcast\b", sentence)
    found = doubt(_activated(sentence), "activation") if abilities else ()
    if SPELL_COST.search(sentence) and (spells or not abilities):
        found += doubt(spells_in(sentence, paragraph), "spell_cost")
    if PAYMENT.search(sentence) and (spells or not abilities):
        found += doubt(spells_in(sentence, paragraph), "payment")
    if not spells and not abilities and found:
        found += doubt(PERMANENTS, "activation")
    if _FROM_GRAVEYARD.search(sentence):
        found += doubt("among(stack,is(status(cast_from(graveyard))))", "spell_cost")
    if _UNPAYABLE.search(sentence):
        found += doubt("itself" if sentence.startswith("~ ") else subject_at(sentence, 0), "activation")
    return found


def _activated(sentence: str) -> str:
    """The permanents whose activated abilities a sentence is about."""
    if len(re.findall(r"\babilit", re.sub(r"(?:mana|loyalty|those) abilit", "", sentence))) > 1:
        return PERMANENTS
    if re.search(r"~'s (?:\w+ )?abilit|^~ (?:can't )?(?:crews?|saddles)|\bthose abilities", sentence):
        return "itself"
    ends = r"(?: can't| cost| as though| any time| on any| twice| you activate|$)"
    if owners := re.search(rf"\babilit(?:y|ies) of (.*?){ends}", sentence):
        return upper_bound(owners[1])
    if re.match(r"(?:Enchanted|Equipped) (?!player)", sentence) and re.search(r"(?:its|'s) (?:\w+ )?abilit", sentence):
        return "attached"
    if "loyalty abilities" in sentence and "aren't" not in sentence:
        return "among(battlefield,is(type(planeswalker)))"
    if re.search(r"\b[Ee]quip\b", sentence):
        return "among(battlefield,is(subtype(artifact,equipment)))"
    return subject_at(sentence, 0) if "can boast" in sentence else PERMANENTS
