"""Judge text that the grammar does not cover: it is plainly beside the point, or there is doubt of what it may touch.

The shape of an ability settles much. One that resolves changes nothing on a board but by the mana that it adds, by
what it does to life totals or to a payment, and by a lasting effect that the board lists. A static ability may do
anything, so `triage_statics` must recognise it before it is set aside.
"""

import re

from .changes import PERMANENTS, doubt
from .meaning import Facts, Unparsed, sets_up
from .triage_idle import speaks_of_mana
from .triage_keywords import judge_keyword
from .triage_statics import judge_lasting, judge_static
from .triage_subjects import cue, tapped_objects, without_quotes

_ADDS = re.compile(r"\b[Aa]dds?\b(?! (?:or subtract|the|that number)\b)")
_SPENDING = cue(r"\b[Ss]pend (?:this|that) (?:mana|\{)", r"\b[Tt]his mana can't")
_OWN_COST = cue(
    r"^(?:Activate|Spend only|X can't be|X is the (?:mana value|number))\b",
    r"\b[Tt]his ability (?:costs|can't)|\bthis ability's activation cost|\b(?:mana in that|this) cost\b",
    r"\bOnly\b.* may activate|\bactivate this ability (?:only|no more)|\bcan't activate this\b|\bbut only\b",
)
_LIFE = cue(r"\b(?:life|damage|fights?|the game|cast|[Rr]epeat|venture)\b", r"\b[Cc]opy (?!of)")
_KNOWN_ACTION = re.compile(
    r"\b(?:draw|discard|mill|scry|scries|surveil|search(?:es)?|shuffle|reveal|look|put|return|exile|destroy|sacrifice"
    r"|create|counter|tap|untap|regenerate|attach|unattach|transform|convert|choose|get|gain|lose|become|remove|move"
    r"|proliferate|populate|investigate|explore|connive|amass|adapt|monstrosity|bolster|support|goad|manifest|cloak"
    r"|incubate|roll|flip|exchange|switch|double|play|attack|block|blocked|phase|turn|take|skip|saddle|level|clash"
    r"|distribute|change|activate|has|have|is|are|enter|tempt|airbend|earthbend|endure|suspect|detain|learn|harness"
    r"|unlock|open|name|guess|separate|vote|pay|can't|do)s?\b",
    re.IGNORECASE,
)
# What a mana ability may do besides, with no bearing on its own mana or on the rest of a payment.
_IDLE_IN_PAYMENT = cue(
    r"(?:~|It|That \w+) doesn't untap during|Choose (?:an? (?:color|player|opponent|creature type)|one)",
    r"When(?:ever)? |At the beginning |Any player may activate|If (?:that|this|any of that) mana is spent",
    r"(?:Until end of \w+, )?[Yy]ou don't lose this mana|Spend this mana|This mana can't",
)
_CARD_FLOW = re.compile(r"(?:[Yy]ou )?(?:[Dd]raw|[Ss]cry|[Ss]urveil|[Mm]ill) \w+(?: cards?)?$")
_REVISES = cue(r"\b(?:instead|[Rr]epeat|[Dd]ouble|twice|[Dd]o (?:this|the same)|again)\b")
_READS_BOARD = cue(r"\b(?:count|counters_on|total|greatest|devotion|life_of)\(", r"_of\((?:among|linked)|producible")
_STATUS = re.compile(r"count\(among\(battlefield,both\(is\(the_source\),is\(status\(")
_ON_MANA = cue(
    r"\bfor (?:mana|\{)|\bmana ability of\b|\bactivates? a mana ability",
    r"\bto add\b|\badds? (?:\w+ )*(?:mana|\{)|\bproduces?\b|\bmana is added",
)


def judge(unparsed: Unparsed) -> Facts:
    """The `unmodelled` facts for a piece of text; none if it is beside the point."""
    if unparsed.shape == "static":
        return judge_static(unparsed.text, unparsed.ability)
    if unparsed.shape == "keyword":
        return judge_keyword(unparsed.text, unparsed.ability)
    if unparsed.shape == "cost":
        return doubt("itself", "own_cost")
    if unparsed.shape == "trigger":
        return _judge_event(unparsed.text, unparsed)
    if unparsed.shape == "condition":
        return doubt("itself", "own_mana") * _adds_mana(unparsed) + _judge_event(_event(unparsed), unparsed)
    return _judge_instruction(unparsed) + sets_up(judge_lasting(unparsed.text, unparsed.ability))


def _adds_mana(unparsed: Unparsed) -> bool:
    return any(fact.startswith("adds(") for fact in unparsed.facts) or bool(
        _ADDS.search(without_quotes(unparsed.ability.text))
    )


def _event(unparsed: Unparsed) -> str:
    return unparsed.ability.text.partition(", ")[0] if unparsed.ability.shape == "triggered" else ""


def _judge_event(event: str, unparsed: Unparsed) -> Facts:
    """CR 605.1b: only a mana ability, or mana being added, sets anything off before a question's answer is in."""
    event = without_quotes(event)
    if re.search(r"\bwould\b", event) and (speaks_of_mana(event) or _ON_MANA.search(event)):
        return doubt(PERMANENTS, "production", "tap_triggers")  # a replacement effect, worded as a trigger
    if _ON_MANA.search(event):
        return doubt(tapped_objects(event), "tap_triggers")
    on_any_ability = re.search(r"\bactivate", event) and not re.search(r"isn't a mana ability|loyalty", event)
    strange = speaks_of_mana(event) and not re.search(r"\b(?:spend|cast|lose)", event)
    return doubt(PERMANENTS, "tap_triggers") if strange or (on_any_ability and _adds_mana(unparsed)) else ()


def _judge_instruction(unparsed: Unparsed) -> Facts:
    text, shape = without_quotes(unparsed.text), unparsed.ability.shape
    if text.startswith("When you spend this mana"):  # CR 106.6: it triggers once the payment is made
        return ()
    if _SPENDING.search(text) and not _ADDS.search(text):
        return doubt("itself", "own_spending")
    if shape == "activated" and _OWN_COST.search(text):
        return doubt("itself", "own_cost")
    if shape == "spell" and re.match(r"X can't be|Spend only|~ costs", text):
        return doubt("itself", "payment" if text[0] == "S" else "spell_cost")
    makes_mana = _adds_mana(unparsed)
    delayed = shape != "triggered" and re.search(r"\b[Ww]henever\b.* for mana|\bproduces?\b.* instead", text)
    if not delayed and (_ADDS.search(text) or speaks_of_mana(text)):
        on_tapping = _judge_event(_event(unparsed), unparsed)
        # CR 605.4a: such a trigger resolves during a payment, and may take life that the payment counts on.
        hurts = doubt(tapped_objects(_event(unparsed)), "activation") if on_tapping and _LIFE.search(text) else ()
        replaces = on_tapping and re.search(r"\b(?:instead|rather than|becomes?|is turned)\b", text)
        return doubt("itself", "own_mana") + on_tapping + hurts + doubt(PERMANENTS, "production") * bool(replaces)
    found = doubt("itself", "own_mana") if makes_mana and _may_change_mana(text, unparsed) else ()
    if makes_mana:
        idle = _IDLE_IN_PAYMENT.match(text) or _CARD_FLOW.match(text)
        return found if idle else found + doubt("itself", "own_effect")
    if shape == "activated" and (_LIFE.search(text) or not _KNOWN_ACTION.search(text)):
        return doubt("itself", "own_effect")
    return ()


def _may_change_mana(text: str, unparsed: Unparsed) -> bool:
    """Whether a sentence beside one that adds mana revises it, or comes first and may move what it counts."""
    if _IDLE_IN_PAYMENT.match(text):
        return False
    if _REVISES.search(text) or not (_KNOWN_ACTION.search(text) or _LIFE.search(text)):
        return True
    later = unparsed.ability.text.partition(unparsed.text)[2]
    productions = (_STATUS.sub("", fact) for fact in unparsed.facts if fact.startswith("adds("))
    moves_nothing = re.match(r"[Rr]eveal|[Ll]ook", text)
    return bool(_ADDS.search(later)) and not moves_nothing and any(map(_READS_BOARD.search, productions))
