"""Judge text that the grammar does not cover: it is plainly beside the point, or there is doubt of what it may touch.

The shape of an ability settles much. One that resolves changes nothing on a board but by the mana that it adds, by
what it does to life totals or to a payment, and by a lasting effect that the board lists. A static ability may do
anything, so `triage_statics` must recognise it before it is set aside.
"""

import re

from .changes import PERMANENTS, doubt
from .meaning import Facts, Unparsed, sets_up
from .triage_keywords import judge_keyword
from .triage_statics import judge_lasting, judge_static
from .triage_subjects import tapped_objects, without_quotes

_ADDS = re.compile(r"\b[Aa]dds?\b(?! (?:or subtract|the|that number)\b)")
# Ways to speak of mana that make none.
_OTHER_MANA = re.compile(
    r"mana (?:values?|costs?|symbols?|abilit(?:y|ies))|spend (?:\w+ )?mana as though it were [^.,]*"
    r"|mana of any (?:type|color) can be spent|mana (?:from [^.,]* )?(?:was |wasn't |were )?spent|(?:this|that) mana"
    r"|(?:lose|loses|have) (?:all |no )?unspent (?:\w+ )?mana|for mana|amount of mana|one mana\b(?! of)|spend only [^.]*"
    r"|(?:pays?|paid|paying|costs?|for|is|ward|equip|by|unearth|plus|cycling|flashback|has|have|gains?|spend)"
    r"(?: an additional| up to| any amount of| \w+)?(?:,? (?:or |and/or )?(?:\{\w+(?:/\w+)*\})+)+"
    r"|(?:\{\w+\})+ (?:was|wasn't|less|more|in (?:its|their))",
    re.IGNORECASE,
)
_MANA = re.compile(r"\bmana\b|\{[WUBRGC]\}", re.IGNORECASE)
_SPENDING = re.compile(r"\b(?:[Ss]pend (?:this|that) mana|[Tt]his mana can't|[Ss]pend this \{)")
_OWN_COST = re.compile(
    r"^Activate\b|\b[Tt]his ability (?:costs|can't)|\bOnly\b.* may activate|\bactivate this ability (?:only|no more)"
    r"|^Spend only\b|^X can't be|^X is the (?:mana value|number)|\bcan't activate this\b|\bmana in that cost\b"
    r"|\bbut only\b|\bthis cost\b"
)
_LIFE = re.compile(r"\blife\b|\bdamage\b|\bfights?\b|\bthe game\b|\bcast\b|\b[Rr]epeat\b|\bventure|\b[Cc]opy (?!of)")
_KNOWN_ACTION = re.compile(
    r"\b(?:draw|discard|mill|scry|scries|surveil|search(?:es)?|shuffle|reveal|look|put|return|exile|destroy|sacrifice"
    r"|create|counter|tap|untap|regenerate|attach|unattach|transform|convert|choose|chooses|get|gain|lose|become|remove"
    r"|move|proliferate|populate|investigate|explore|connive|amass|adapt|monstrosity|bolster|support|goad|manifest|cloak"
    r"|incubate|roll|flip|exchange|switch|double|play|attack|block|blocked|phase|turn|take|skip|saddle|level|distribute"
    r"|change|activate|has|have|is|are|enter|tempt|airbend|earthbend|endure|suspect|detain|learn|harness|unlock|open"
    r"|name|guess|separate|vote|pay|can't|do)s?\b",
    re.IGNORECASE,
)
# What a mana ability may do besides, with no bearing on the rest of a payment.
_IDLE_IN_PAYMENT = re.compile(
    r"(?:(?:~|It|That \w+) doesn't untap during|(?:[Yy]ou )?(?:[Dd]raw|[Ss]cry|[Ss]urveil|[Mm]ill) \w+(?: cards?)?$"
    r"|Choose an? (?:color|player|opponent|creature type)|When(?:ever)? |At the beginning |Any player may activate"
    r"|If (?:that|this|any of that) mana is spent|(?:Until end of \w+, )?[Yy]ou don't lose this mana"
    r"|Spend this mana|This mana can't)"
)
_REVISES = re.compile(r"\b(?:instead|[Rr]epeat|[Oo]therwise|unless|[Dd]ouble|twice|[Dd]o (?:this|the same)|again)\b")
_READS_BOARD = re.compile(
    r"count\(|counters_on\(|total\(|greatest\(|devotion\(|life_of\(|_of\(among|_of\(linked|producible"
)
_ON_MANA = re.compile(r"\bfor (?:mana|\{)|\bmana abilit|\bto add\b|\badds? (?:\w+ )*mana|\bproduces?\b|\bmana is added")


def judge(unparsed: Unparsed) -> Facts:
    """The `unmodelled` facts for a piece of text; none if it is beside the point."""
    if unparsed.shape == "static":
        return judge_static(unparsed.text, unparsed.ability)
    if unparsed.shape == "keyword":
        return judge_keyword(unparsed.text, unparsed.ability)
    if unparsed.shape == "cost":
        return doubt("itself", "own_cost")
    if unparsed.shape == "trigger":
        return _judge_event(unparsed.text)
    if unparsed.shape == "condition":
        return doubt("itself", "own_mana") * _adds_mana(unparsed) + _judge_event(_event(unparsed))
    return _judge_instruction(unparsed) + sets_up(judge_lasting(unparsed.text, unparsed.ability))


def _adds_mana(unparsed: Unparsed) -> bool:
    return any(fact.startswith("adds(") for fact in unparsed.facts) or bool(
        _ADDS.search(without_quotes(unparsed.ability.text))
    )


def _event(unparsed: Unparsed) -> str:
    return unparsed.ability.text.partition(", ")[0] if unparsed.ability.shape == "triggered" else ""


def _judge_event(event: str) -> Facts:
    """Only an event of making mana sets anything off before a question's answer is in."""
    event = re.sub(r"(?:that isn't|other than|that's not) a mana ability", "", without_quotes(event))
    if _ON_MANA.search(event):
        return doubt(tapped_objects(event), "tap_triggers")
    unknown = re.search(r"\bmana\b", _OTHER_MANA.sub("", event)) and not re.search(r"\b(?:spend|cast|lose)", event)
    return doubt(PERMANENTS, "tap_triggers") if unknown else ()


def _judge_instruction(unparsed: Unparsed) -> Facts:
    text, shape = without_quotes(unparsed.text), unparsed.ability.shape
    if _SPENDING.search(text) and not _ADDS.search(text):
        return doubt("itself", "own_spending")
    if shape == "activated" and _OWN_COST.search(text):
        return doubt("itself", "own_cost")
    if shape == "spell" and re.match(r"X can't be|Spend only|~ costs", text):
        return doubt("itself", "payment" if text[0] == "S" else "spell_cost")
    makes_mana = _adds_mana(unparsed)
    delayed = shape != "triggered" and re.search(r"\b[Ww]henever\b.* for mana|\bproduces?\b.* instead", text)
    if not delayed and (_ADDS.search(text) or _MANA.search(_OTHER_MANA.sub("", text))):
        return doubt("itself", "own_mana") + _judge_event(_event(unparsed))
    found = doubt("itself", "own_mana") if makes_mana and _may_change_mana(text, unparsed) else ()
    if makes_mana:
        return found if _IDLE_IN_PAYMENT.match(text) else found + doubt("itself", "own_effect")
    if shape == "activated" and (_LIFE.search(text) or not _KNOWN_ACTION.search(text)):
        return doubt("itself", "own_effect")
    return ()


def _may_change_mana(text: str, unparsed: Unparsed) -> bool:
    """Whether a sentence beside one that adds mana revises it, or comes first and may move what it counts."""
    if _IDLE_IN_PAYMENT.match(text) and not text.startswith(("Draw", "You draw", "Mill")):
        return False
    if _REVISES.search(text) or not _KNOWN_ACTION.search(text) and not _LIFE.search(text):
        return True
    later = unparsed.ability.text.partition(unparsed.text)[2]
    return bool(_ADDS.search(later)) and any(
        fact.startswith("adds(") and _READS_BOARD.search(fact) for fact in unparsed.facts
    )
