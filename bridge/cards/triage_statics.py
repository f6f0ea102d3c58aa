"""Judge a sentence of a static ability, or of a lasting effect, that the grammar does not cover.

Its words are searched for cues of each aspect. With no cue, it is beside the point only if it is of a kind listed in
`triage_idle`. Any other sentence may touch everything, and so may one that speaks of mana in an unknown way.
"""

import re

from .changes import PERMANENTS, SPELLS, doubt, doubted, throughout
from .grammar import parse
from .meaning import STAND_IN, Context, Facts, nested_ability, separately, sets_up
from .text import inner_quotes, masked
from .triage_idle import is_idle, is_idle_despite_cues, speaks_of_mana
from .triage_layers import CHARACTERISTICS, layer_doubts
from .triage_rules import PAYMENT, SPELL_COST, rule_doubts
from .triage_subjects import cue, without_quotes

OF_THE_SPELL = ("works_in(stack)",)

_LEADING = re.compile(
    r"^(?:(?:As long as|For as long as|During|While|Until|Once (?:during|each)|This turn)\b[^,]*"
    r"(?:, [\w-]+, and [^,]*)?, )+",
    re.IGNORECASE,
)
_TRAILING = re.compile(r",? (?:(?:for )?as long as|unless|if|while|during|for each|where [XY] is) (?!able\b).*")
_GOES_ON = cue(r"(?:,| and) (?:it |and )?(?:has|have|gets?|is|are|gains?|loses?|can't)\b", r", \w+(?: \w+)? if\b")
_OWN_CASTING = cue(
    r"(?<!target )~ costs?\b|\b[Cc]ast ~|~'s mana cost|~ has\b.*\b(?:affinity|convoke|improvise|delve)",
    r"^(?:Spend only|X can't be|No more than one mana)",
)
# An object with other text may have any ability at all, and so may a player who is given one.
_NEW_TEXT = cue(
    r"\bany time you could activate a mana ability\b",
    r"\b(?:becomes?|is|are|enters? as) (?:a copy|copies) of\b",
    r"\btext\b(?! box)",
)
_CLONE = re.compile(r"(?:~|it) (?:enters?|becomes?) (?:tapped )?(?:as )?a copy of")
_LASTS = cue(r"\b(?:[Uu]ntil|[Tt]his turn|[Ff]or as long as|rest of the game|next turn|perpetually)\b")
_CHANGES = cue(
    r"\b(?:becomes?|gains?|loses?|gets?|base (?:power|toughness)|text|[Ss]witch)\b",
    r"\b(?:(?:[Ii]t|[Hh]e|[Ss]he)'s an?|[Tt]hey're|is an?|are)\b",
    r"\b(?:[Ii]t has|(?:[Tt]hey|each|tokens|creatures) have)\b",
)
_OF_PLAYERS = cue(
    r"\b(?:gains?|loses?|gets?) (?:[\w ]*life|control|the game|\{E\}|\w+ \w+ counters?)", r"becomes? the monarch"
)
_PREAMBLE = re.compile(r"^(?:Then |Otherwise, |(?:If|When) [^,]*, (?=.*(?:becomes?|gains?|gets?|loses?|has|have)\b))+")
# The duration in such a sentence only says what is counted, or for how long something is exiled or may be played.
_ONE_SHOT = cue(
    r"\b(?:[Dd]raws?|[Dd]iscards?|[Dd]estroy|[Ee]xiles?|[Cc]reates?|[Rr]eturns?|[Pp]uts?|[Ss]acrifices?|[Rr]eveals?)\b",
    r"\b(?:[Tt]ap|[Uu]ntap|deals?|[Ss]earch|[Cc]opy|[Cc]ounter|[Cc]hoose|mills?|[Ww]hen|[Ww]henever|[Rr]epeat|[Ff]lip)\b",
    r"\b(?:[Gg]ains? control|You control|life|attacks?|blocks?)\b",
    r"\b(?:phases?|investigate|[Ss]cry|transform|[Rr]egenerate|turn is)\b",
    r"^(?:\w+ )?(?:of |[\w ]*until)|^(?:If|if|Activate)\b",
)
_ZONES = {
    "graveyard": r"~ is in (?:your|a) graveyard",
    "command": r"~ is\b.*\bin the command zone",
    "exile": r"~ is (?:exiled|in exile)",
    "hand": r"~ is in your hand",
    "stack": r"~ is on the stack",
}
# An ability with no more than these does nothing that a question reads.
_FRAME = ("triggered", "targets", "moves_library_card", "sets_up(", "only_if(")
_ABOUT_MANA = ("production", "tap_triggers", "payment", "spell_cost", "activation")


def judge_static(text: str, context: Context) -> Facts:
    """The doubt that a sentence of a static ability leaves."""
    plain = without_quotes(text)
    if _CLONE.search(plain):
        return _clone(text)
    goes_on = _OWN_CASTING.search(context.text) and not plain.startswith(("~", "If you cast"))
    if (_OWN_CASTING.search(plain) or goes_on) and (found := _own_casting(plain)):
        return OF_THE_SPELL + found
    if (facts := _judge(text, context)) is None:
        facts = unknown(context)
    if re.match(r"(?:As|If) ~ (?:enters|would enter)", context.text) and re.search(r"\bcounters?\b", plain):
        facts += doubt("itself", "entering")
    elif plain.startswith("As ~ enters, you may") and layer_doubts(plain):
        return sets_up(facts)  # like the effect of an enters trigger, it counts where the board lists it
    zones = [zone for zone, words in _ZONES.items() if re.search(words, context.text)]
    if "~ isn't on the battlefield" in text:
        zones = list(_ZONES)
    elif zones and "on the battlefield" in text:
        zones.append("battlefield")
    return facts and facts + tuple(f"works_in({zone})" for zone in zones)


def judge_lasting(text: str, context: Context) -> Facts:
    """The doubt about what a sentence of a resolving spell or ability sets up."""
    if emblem := re.search(r'\bemblem with "(.*)"', text):
        abilities = (facts for quoted in emblem[1].split('" and "') for facts in _compiled(inner_quotes(quoted)))
        return tuple(fact for facts in abilities for fact in separately(facts))
    if re.search(r"\b[Ee]arthbends? ", masked(text)):
        return doubt("target", "card_types", "keywords", "power")
    plain = _OF_PLAYERS.sub("", without_quotes(text))
    makes_object = re.search(r"\b[Cc]reates?\b|\b[Cc]opy (?:target|that|it)", plain)
    if not _LASTS.search(plain) and (makes_object or not _CHANGES.search(plain)):
        return doubt(PERMANENTS, "production") if re.search(r"\bproduces\b.* instead", plain) else ()
    if re.search(r"\b[Ww]henever\b.*\b(?:for mana|adds?)\b", plain):
        return doubt(PERMANENTS, "tap_triggers")
    facts = _judge(re.sub(r",? until (?:end of turn|your next turn)", "", _PREAMBLE.sub("", text)), context)
    if facts is None:
        lasting = _LASTS.search(plain) and (speaks_of_mana(plain) or not _ONE_SHOT.search(text))
        return unknown(context) if lasting or _NEW_TEXT.search(plain) else ()
    return facts


def unknown(context: Context) -> Facts:
    """Text of no known kind may touch anything."""
    own = OF_THE_SPELL + doubt("itself", "spell_cost", "payment")
    stands = context.shape in ("static", "keyword")
    if stands and ("Instant" in context.type_line or "Sorcery" in context.type_line):
        return own
    others = doubt(PERMANENTS, *CHARACTERISTICS, "production", "tap_triggers", "activation", "entering")
    return others + doubt(SPELLS, "spell_cost", "payment") + doubt("itself", "life") + separately(own * stands)


def _judge(text: str, context: Context) -> Facts | None:
    """None for a sentence of no known kind."""
    if (facts := _apart_from_conditions(text)) is not None:
        return facts
    # An ability that is beside the point is read as a keyword that is.
    text = re.sub(r'"([^"]*)"', lambda quoted: "ward" if _does_nothing(quoted[1]) else quoted[0], text)
    sentence = _LEADING.sub("", without_quotes(text))
    if _NEW_TEXT.search(sentence):
        return None
    facts = tuple(dict.fromkeys(layer_doubts(sentence) + rule_doubts(sentence, context.text)))
    if speaks_of_mana(sentence) and not any(f"({aspect}," in fact for fact in facts for aspect in _ABOUT_MANA):
        return None
    return facts or (() if is_idle(sentence, context) else None)


def _apart_from_conditions(text: str) -> Facts | None:
    """Where only a condition or an amount cannot be read, the rest says exactly what is in doubt."""
    sentence = _LEADING.sub("", text)
    cores = [sentence] * (sentence != text)
    if (cut := _TRAILING.search(masked(sentence))) and not _GOES_ON.search(cut[0]):
        cores.append(sentence[: cut.start()])
    for core in cores:
        if (facts := parse("static", core)) is not None:
            found = throughout(tuple(fact for fact in facts if not _grants_nothing(fact)), doubted)
            if all(fact.startswith(("unmodelled(", "only_if(")) for fact in found):
                return tuple(fact for fact in found if fact.startswith("unmodelled("))
    return None


def _grants_nothing(fact: str) -> bool:
    """It does not matter whether an object has an ability that is itself beside the point."""
    granted = STAND_IN.search(fact) if fact.startswith("changes_abilities(") else None
    return granted is not None and isinstance(text := nested_ability(granted[0]), str) and _does_nothing(text)


def _does_nothing(ability: str) -> bool:
    return all(
        each.startswith(_FRAME) for facts in _compiled(inner_quotes(ability).removesuffix(".")) for each in facts
    )


def _compiled(text: str) -> list[Facts]:
    from .abilities import compile_text  # which imports this module

    return compile_text([text], "")


def _own_casting(sentence: str) -> Facts:
    """Doubt about the cost of the card's own spell."""
    if is_idle_despite_cues(sentence):
        return ()
    costs = SPELL_COST.search(sentence) or re.search(r"^X can't|~ costs?|^Cast ~ only (?:.* and only )?if", sentence)
    return doubt("itself", *["spell_cost"] * bool(costs), *["payment"] * bool(PAYMENT.search(sentence)))


def _clone(text: str) -> Facts:
    """The board says what a clone copies, so only its exceptions matter."""
    from .wordings.copies import copy_facts

    exceptions = text.partition(", except ")[2]
    facts = parse("exceptions", exceptions) if exceptions else ()
    if facts is None:
        cues = layer_doubts(f"~ is, {without_quotes(exceptions)}")
        aspects = {fact.removeprefix("unmodelled(").partition(",")[0] for fact in cues}
        plain = re.fullmatch(r"it enters with [^,]*", exceptions)
        facts = doubt("itself", "entering", *(sorted(aspects) if aspects or plain else CHARACTERISTICS))
    return copy_facts(facts)
