"""Judge text that the grammar does not cover: it is plainly beside the point, or there is doubt of what it may touch.

The shape of an ability settles much. One that resolves changes nothing on a board but by the mana that it adds, by
what it does to life totals or to a payment, and by a lasting effect that the board lists. A static ability may do
anything, so it must have an outline (`outline.py`) before it is set aside.
"""

import re

from ....terms import all_replaced, fitting, has, mentions
from ..changes import PERMANENTS, SPELLS, doubt
from ..meaning import YOURS, Facts, Objects, Unparsed, sets_up
from .keywords import judge_keyword
from .lexicon import without_quotes
from .mana_words import speaks_of_mana
from .outline import Clause, outline
from .statics import judge_lasting, judge_static
from .subjects import cue, spell_kind, tapped_objects

_ADDS = re.compile(r"\b[Aa]dds?\b(?! (?:or subtract|the|that number)\b)")
_SPENDING = cue(r"\b[Ss]pend (?:this|that) (?:mana|\{)", r"\b[Tt]his mana can't")
_OWN_COST = cue(
    r"^(?:Activate|Spend only|X can't be|X is the (?:mana value|number))\b",
    r"^This cost|\b[Tt]his ability (?:costs|can't be activated)|\bthis ability's activation cost|\b(?:mana in that"
    r"|this) cost\b",
    r"\bOnly\b.* may activate|\bactivate this ability (?:only|no more)|\bcan't activate this\b|\bbut only\b",
)
_OWN_CASTING = cue(r"X can't be|Spend only|~ costs|X is .* as you cast ~")
_LIFE = cue(r"\b(?:life|damage|fights?|the game|[Cc]ast|[Rr]epeat|[Vv]enture|[Dd]iscover)\b", r"\b[Cc]opy (?!of)")
_LATER = cue(
    r"^(?:When|Whenever|At the beginning|During (?:your|its controller's) next)\b|\bat the beginning of\b",
    r"^If (?:that|this|any of that) mana is spent",
)
_LEAVE = cue(
    r"(?:^Until [^,]*, y|^Y)ou may (?:cast|play) (?:it|them|that card|those cards)$",
    r"\bmay (?:cast|play) (?:it|them|that card|those cards|[\w ]*from among them) (?:this turn|until)",
    r"^During\b.* may (?:cast|play)\b|^That copy costs\b",
    r"\bmay cast\b.* by paying\b",
    r"\bbecomes? (?:foretold|plotted)\b",
)
_FROM_ELSEWHERE = "among(stack,isnt(status(cast_from(hand))))"
_REVISES = cue(r"\b(?:instead|[Rr]epeat|[Dd]ouble|twice|[Dd]o (?:this|the same)|again)\b")
_READS_BOARD = (
    "count|counters_on|total|greatest|devotion|life_of|colors_producible|types_producible",
    "colors_of|mana_cost_of(among)",
)
_STATUS = "count(among(battlefield,both(is(the_source),is(status))))"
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
    found = _judge_instruction(unparsed)
    # A sentence that only says what the ability costs, or adds, sets nothing up.
    settled = mentions(found, "own_cost|own_spending|own_mana|spell_cost")
    lasts = re.search(r"\b[Uu]ntil\b|\bthis turn\b", unparsed.text) and mentions(found, "own_mana")
    lasting = () if settled and not lasts else judge_lasting(unparsed.text, unparsed.ability)
    leave = _LEAVE.search(without_quotes(unparsed.text))
    spells = SPELLS if leave and "from your hand" in leave[0] else _FROM_ELSEWHERE
    return found + sets_up(lasting or doubt(spells, "spell_cost") * bool(leave))


def _adds_mana(unparsed: Unparsed) -> bool:
    return has(unparsed.facts, "adds") or bool(_ADDS.search(without_quotes(unparsed.ability.text)))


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
    clauses = outline(unparsed.text)
    if re.match(r"(?:When|If) you spend (?:this|that) mana", text) and clauses:  # CR 106.6: once the payment is made
        return _on_entering(clauses, unparsed)
    if _SPENDING.search(text) and not _ADDS.search(text):
        return doubt("itself", "own_spending")
    if shape == "activated" and _OWN_COST.search(text):
        return doubt("itself", "own_cost")
    if shape == "spell" and _OWN_CASTING.match(text):
        return doubt("itself", "payment" if text.startswith("Spend") else "spell_cost")
    makes_mana = _adds_mana(unparsed)
    delayed = shape != "triggered" and re.search(r"\b[Ww]henever\b.* for mana|\bproduces?\b.* instead", text)
    if not delayed and (_ADDS.search(text) or speaks_of_mana(text)):
        on_tapping = _judge_event(_event(unparsed), unparsed)
        # CR 605.4a: such a trigger resolves during a payment, and may take life that the payment counts on.
        hurts = doubt(tapped_objects(_event(unparsed)), "activation") if on_tapping and _LIFE.search(text) else ()
        replaces = on_tapping and re.search(r"\b(?:instead|rather than|becomes?|is turned)\b", text)
        return doubt("itself", "own_mana") + on_tapping + hurts + doubt(PERMANENTS, "production") * bool(replaces)
    found = _on_entering(clauses, unparsed)
    if not makes_mana:
        unread = shape == "activated" and (clauses is None or _LIFE.search(text))
        return found + doubt("itself", "own_effect") * bool(unread)
    # CR 603.7: what follows a delayed trigger is part of it, and waits until the spell is cast.
    waits = "When you next cast" in unparsed.ability.text.partition(unparsed.text)[0]
    if clauses is not None and (waits or all(map(_idle_in_payment, clauses))):
        return found
    return found + doubt("itself", *["own_mana"] * _may_change_mana(text, clauses, unparsed), "own_effect")


def _idle_in_payment(clause: Clause) -> bool:
    """What a mana ability may do besides, with no bearing on its own mana or on the rest of a payment."""
    chooses = re.fullmatch(r"[Cc]hoose (?:an? (?:color|player|opponent|creature type)|one)\b.*", clause.predicate)
    idle = clause.kind == "idle" and not re.search(r"tapped|the game|^controls?", clause.predicate)
    flows = (clause.kind == "card_flow" or clause.predicate.startswith("Roll")) and not _REVISES.search(clause.text)
    goads = clause.predicate.startswith(("Goad ", "Suspect "))
    return bool(chooses or goads or idle or flows or _LATER.search(clause.lead + clause.text))


def _on_entering(clauses: tuple[Clause, ...] | None, unparsed: Unparsed) -> Facts:
    """Casting a spell, or spending mana on it, can make it enter with counters, and no board would list that."""
    cast = re.search(
        r"^When(?:ever)? [^.]*?\bcasts? |\b(?:is spent|spend this mana) (?:to cast|on) ", unparsed.ability.text
    )
    cast = cast or re.search(r"\b(?:is spent|spend this mana) (?:to cast|on) ", unparsed.text)
    enters = clauses is None or any(clause.kind in ("entering", "grant") for clause in clauses)
    if (
        not cast
        or not enters
        or not re.search(r"\benters? with\b.*\bcounters?|\bgains (?:riot|sunburst)", unparsed.text)
    ):
        return ()
    if cast.string[cast.end() :].startswith("~"):
        return doubt("itself", "entering")
    kind = spell_kind(cast.string[cast.end() :])
    yours = () if re.match(r"When(?:ever)? (?!you)", cast[0]) else (YOURS,)
    return doubt(Objects("battlefield", (*kind.filters, *yours, "is(status(was_cast))")).term, "entering")


def _may_change_mana(text: str, clauses: tuple[Clause, ...] | None, unparsed: Unparsed) -> bool:
    """Whether a sentence beside one that adds mana revises it, or comes first and may move what it counts."""
    if clauses is None or _REVISES.search(text):
        return True
    later = unparsed.ability.text.partition(unparsed.text)[2]
    productions = all_replaced(fitting(unparsed.facts, "adds"), _STATUS, "1")
    return bool(_ADDS.search(later)) and mentions(productions, *_READS_BOARD)
