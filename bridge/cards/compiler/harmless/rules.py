"""The doubt that a clause leaves which bears on costs, payment, activating, entering or life."""

import re

from ..changes import PERMANENTS, SPELLS, doubt
from ..meaning import Facts, separately
from .characteristics import cued_aspects, grants_a_cost
from .outline import Clause
from .subjects import anything_in, cue, spells_in, upper_bound

OF_THE_SPELL = ("works_in(stack)",)
# These bear on a cost in a clause of any kind.
_OTHER_COST = cue(
    r"(?i)\b(?:additional cost|without paying|by paying|rather than pay|in addition to (?:paying|\w+ other costs))"
)
_MORE_TO_CAST = cue(r"\bpay (?:\{\S*\})+ (?:more )?to cast\b", r"^X can't|^No more than one mana")
_AID = cue(r"\b(?:convoke|improvise|delve|assist|waterbend)\b", r"^For each (?:\{|mana in)")
_OWN_CASTING = cue(
    r"(?<!target )~ costs?\b|\b[Cc]ast ~|~'s mana cost|^~ has\b.*\b(?:affinity|convoke|improvise|delve)",
    r"^(?:Spend only|X can't be|No more than one mana)",
)
_OF_ABILITIES = cue(r"\b(?:activate|activation|abilit(?:y|ies))\b", r"\b(?:[Ee]quip|[Cc]rew|[Cc]ycling) costs?")
_SPECIAL_ACTION = cue(r"\b(?:to foretell|echo cost)\b")
_DEATHS = cue(r"\b(?:dying|leaving)\b")
_OTHER_EVENTS = cue(r"\b(?:entering|attacking|casting|dealing|dealt|drawing|turning|gaining|Ward|Room|chapter)\b")
_TO_PERMANENTS = re.compile(
    r"\b(?:dealt|damage|deal) to (?:~|it|him|her|(?:enchanted|equipped|target|that) creature"
    r"|(?:an? |another |other |attacking )*(?:[\w-]+ )?(?:creature|permanent|planeswalker)s?"
    r"(?: you control| an opponent controls)?)(?:,| by| this turn| during| while|$)|\b[Cc]ombat damage|[Ll]ethal damage"
    r"|^If (?:~|\w+ creature) would be dealt"
)
_KEPT_FROM_GRAVEYARD = cue(r"^If (?!~|[^,]*this way)[^,]* would (?:die|be put into [^,]*graveyard)")
# What may be replaced without a question being any the wiser.
_IDLE_EVENT = cue(
    r"would (?:draw|mill|scry|surveil|search|explore|connive|proliferate|learn|discard|die|leave|enter"
    r"|create|copy|begin)",
    r"would (?:roll|flip|planeswalk|face|get|venture|investigate|put (?:an? )?\w+ onto|lose unspent)",
    r"would be (?:put (?:into|onto)|exiled|created|destroyed|countered|the starting)|would untap during",
    r"would (?:counter|assemble|cause you to draw)",
)
_PLAYER = cue(r"(?i)(?:you|players?)$")
_TIMING = cue(r"^\w+ \w+ (?:\w+ )?spells during combat$", r"\bthis way\b", r"\bas ~'s target\b")


def rule_doubts(clause: Clause, paragraph: str) -> Facts | None:
    """Doubt about everything but characteristics. None if the clause replaces an event of no known kind."""
    said = clause.lead + clause.text
    replaced = _event_doubts(clause.lead) if re.search(r"\bwould\b", clause.lead) else ()
    if replaced is None:
        return None
    replaced += doubt(PERMANENTS, "activation") * ("could activate a mana ability" in said)  # CR 116.2c
    found = replaced + _KINDS.get(clause.kind, lambda *_: ())(clause, paragraph)
    found += _hindrances(clause)
    priced = clause.kind == "cost" or _OTHER_COST.search(said) or _MORE_TO_CAST.search(said) or grants_a_cost(clause)
    priced = priced and not re.match(r"If ~'s additional cost was paid", said)
    aspects = ["spell_cost"] * bool(priced) + ["payment"] * bool(clause.kind == "spending" or _AID.search(said))
    return found + (_purchases(clause, paragraph, aspects) if aspects and not _SPECIAL_ACTION.search(said) else ())


def _hindrances(clause: Clause) -> Facts:
    """What keeps an ability from being activated, or a special action from being taken, without saying so."""
    if re.match(r"can't be the targets? of\b.*\babilit", clause.predicate) and not _PLAYER.match(clause.subject):
        return doubt(upper_bound(clause.subject), "targeting")
    if clause.predicate.startswith("can't be turned face up"):
        return doubt("among(battlefield,is(face_down))", "activation")
    if clause.kind == "cost" and "to foretell" in clause.predicate:
        return doubt("among(hand,anything)", "activation")
    if re.match(r"[Ss]kips? (?:your|their) upkeep", clause.predicate):
        return doubt(PERMANENTS, "activation")
    return ()


def _purchases(clause: Clause, paragraph: str, aspects: list[str]) -> Facts:
    """Doubt about what the spells or abilities that a clause speaks of cost, or how they are paid for."""
    said = clause.lead + clause.text
    if _OWN_CASTING.search(said) or (_OWN_CASTING.search(paragraph) and not said.startswith(("~", "If you cast"))):
        return OF_THE_SPELL + doubt("itself", *aspects)
    abilities = _OF_ABILITIES.search(said.replace("spell or ability", "spell")) and not grants_a_cost(clause)
    spells = re.search(r"\b[Ss]pells?\b|\bcast\b", said) or grants_a_cost(clause)
    found = doubt(spells_in(said, paragraph), *aspects) if spells or not abilities else ()
    return found + doubt(_activated(said), "activation") * bool(abilities or not spells)


def _event_doubts(lead: str) -> Facts | None:
    if re.search(r"\bwould\b[^,]*\bdamage\b|\b[Dd]amage\b[^,]*\bwould\b", lead):
        return doubt("itself", "life") * (not _spares_players(lead))
    if re.search(r"\bwould (?:be )?put\b[^,]*\bcounters?|\bcounters? would be (?:put|placed)", lead):
        return doubt(PERMANENTS, "entering", "counters")
    if re.search(r"\bwould (?:[\w ]* to )?(?:gain|lose|pay) (?:\w+ )*life|\blife total\b", lead):
        return doubt("itself", "life")
    if "would lose the game" in lead:
        return doubt("itself", "losing")
    if re.match(r"If ~ would (?:die|be put into a graveyard)", lead):
        return ("exiles_instead(itself)", *["works_in(battlefield)", "works_in(hand)"] * ("anywhere" in lead))
    if _KEPT_FROM_GRAVEYARD.search(lead):
        return doubt("among(stack,is(may_delve))", "payment")
    return () if _IDLE_EVENT.search(lead) and " for mana" not in lead else None


def _spares_players(text: str) -> bool:
    found = _TO_PERMANENTS.search(text)
    return bool(
        found and not (found[0].endswith(",") and re.match(r"[^,]*,? or (?:player|opponent)", text[found.end() :]))
    )


def _damage(clause: Clause, _: str) -> Facts:
    """Damage to players is what a question may read. "That damage" is judged where it is first spoken of."""
    settled = "would" in clause.lead or _spares_players(clause.text)
    return doubt("itself", "life") * (not settled)


def _dealt(clause: Clause, paragraph: str) -> Facts:
    if re.match(r"(?:can't|don't) lose the game(?! for drawing)", clause.predicate):
        return doubt("itself", "losing")
    replaces = re.search(r"\bwould\b|\bas though\b", clause.text) and "amage" in clause.text
    return _damage(clause, paragraph) if replaces else doubt("itself", "life") * ("than lose life" in clause.text)


def _life_ban(clause: Clause, _: str) -> Facts:
    """CR 119.8: a player who cannot lose life cannot pay any."""
    unpayable = re.match(r"can't (?:change|lose|pay)", clause.predicate)
    return doubt("itself", "life") + (doubt(PERMANENTS, "activation") + doubt(SPELLS, "payment")) * bool(unpayable)


def _trigger(clause: Clause, _: str) -> Facts:
    text = clause.lead + clause.text
    return doubt(PERMANENTS, "tap_triggers") * (bool(_DEATHS.search(text)) or not _OTHER_EVENTS.search(text))


def _entering(clause: Clause, _: str) -> Facts:
    own = clause.subject.lower() in ("it", "he", "she") and "~" in clause.lead
    selection = "itself" if own else upper_bound(clause.subject)
    manner = re.search(r"\b(?:with|as(?! long| though))\b.*", re.split(r" (?:if|unless) ", clause.predicate)[0])
    counters = ["entering"] * bool(manner and re.search(r"\bcounters?\b", manner[0]))
    described = (
        re.sub(r"(?:^with|\band) (?:(?!\band\b).)*\bcounters?\b(?:(?!\band with\b).)*", "", manner[0]) if manner else ""
    )
    return doubt(selection, *counters, *cued_aspects(described))


def _permission(clause: Clause, paragraph: str) -> Facts:
    """Leave to cast from a graveyard or a library matters where the board states other terms for that zone."""
    if re.search(r"\bonly\b|\bbut not\b", clause.predicate):
        return _ban(clause, paragraph)
    if not re.search(r"\bgraveyards?\b|\b(?:from the top|the top card) of", clause.text) or not re.match(
        r"(?:may|can) (?:cast|play (?!lands?))", clause.predicate
    ):
        return ()
    if _OWN_CASTING.search(clause.text):
        return OF_THE_SPELL + doubt("among(stack,both(is(the_source),is(status(cast_from(graveyard)))))", "spell_cost")
    return doubt(spells_in(clause.text, paragraph), "permission")


def _ban(clause: Clause, paragraph: str) -> Facts:
    if _TIMING.search(clause.predicate):
        return ()
    if _OWN_CASTING.search(clause.text):
        return separately(OF_THE_SPELL + doubt("itself", "spell_cost"))
    return doubt(spells_in(clause.text, paragraph), "spell_cost")


def _activation(clause: Clause, _: str) -> Facts:
    return doubt(_activated(clause.text), "activation")


def _unpayable(clause: Clause, _: str) -> Facts:
    """Stun counters pay for nothing, and what cannot pay for an ability cannot pay for a spell."""
    if clause.subject.startswith("Stun counters"):
        return ()
    if "untapped" in clause.predicate:
        return doubt(upper_bound(clause.subject), "activation")
    return doubt(PERMANENTS, "activation") + doubt(SPELLS, "payment")


def _no_counters(clause: Clause, _: str) -> Facts:
    return doubt(
        upper_bound(clause.subject) if "have" in clause.predicate else PERMANENTS, "entering", "counters", "activation"
    )


_KINDS = {
    "production": lambda *_: doubt(PERMANENTS, "production", "tap_triggers"),
    "damage": _damage,
    "life": _dealt,
    "idle": _dealt,
    "life_ban": _life_ban,
    "trigger": _trigger,
    "entering": _entering,
    "permission": _permission,
    "ban": _ban,
    "activation": _activation,
    "unpayable": _unpayable,
    "no_counters": _no_counters,
}


def _activated(sentence: str) -> str:
    """The objects whose activated abilities a sentence is about."""
    if len(re.findall(r"\babilit", re.sub(r"(?:mana|loyalty|those|equip) abilit", "", sentence))) > 1:
        return anything_in("cards")
    if re.search(r"\bcrews?\b|\bsaddles?\b", sentence) and not re.search(r"\bactivate", sentence):
        return "among(battlefield,either(is(subtype(artifact,vehicle)),is(subtype(creature,mount))))"
    if re.search(r"~'s (?:\w+ )?abilit|\bthose abilities", sentence):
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
    return "among(hand,anything)" if re.search(r"\bcycl", sentence) else anything_in("cards")
