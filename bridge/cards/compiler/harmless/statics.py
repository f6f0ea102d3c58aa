"""Judge a sentence of a static ability, or of a lasting effect, that the grammar does not cover.

The whole sentence must have an outline. Each of its clauses then leaves the doubt of its kind, and a sentence whose
clauses leave none is harmless. Any other sentence may touch everything, and so may one that speaks of mana in an
unknown way.
"""

import re

from ....terms import fits, fitting, has, without
from ..changes import PERMANENTS, SPELLS, doubt, doubted, throughout
from ..grammar import parse
from ..meaning import Context, Facts, nested_ability, separately, sets_up, stand_ins
from ..text import inner_quotes, masked
from .characteristics import CHARACTERISTICS, cued_aspects, layer_doubts
from .lexicon import without_quotes
from .mana_words import speaks_of_mana
from .outline import Clause, outline
from .rules import OF_THE_SPELL, rule_doubts
from .subjects import cue, upper_bound

_TRAILING = re.compile(r",? (?:(?:for )?as long as|unless|if|while|during|for each|where [XY] is|until) (?!able\b).*")
_CLONE = re.compile(r"(?:~|it) (?:enters?|becomes?) (?:tapped )?(?:as )?a copy of")
_ZONES = {
    "graveyard": r"~ is in (?:your|a) graveyard",
    "command": r"~ is\b.*\bin the command zone",
    "exile": r"~ is (?:exiled|in exile)",
    "hand": r"~ is in your hand",
    "stack": r"~ is on the stack",
}
# An ability with no more than these does nothing that a question reads.
_FRAME = "triggered|targets|moves_library_card|sets_up|only_if|unread"
_ABOUT_MANA = "unmodelled(production|tap_triggers|payment|spell_cost|activation,_)"
# CR 605.1b: only a mana ability, or mana, sets off a trigger that adds mana at once.
_ON_MANA_LATER = cue(r"\b[Ww]henever\b.*\bfor mana\b", r"\b[Ww]henever\b(?![^,]*\bdies\b).*\badds?\b")
_IN_LAYERS = ("boost", "grant", "being")
_LASTS = cue(
    r"\b[Uu]ntil\b(?! (?:you|they) (?:exile|reveal) (?!another))",
    r"\b(?:[Tt]his turn|[Ff]or as long as|rest of the game|next turn|perpetually|[Nn]ext time)\b",
)
# Such a clause does nothing that outlasts the resolution, unless it says for how long.
_AT_ONCE = ("permission", "cost", "spending", "action", "life", "entering", "activation", "card_flow", "production")
_MAKES_AN_OBJECT = cue(r"\b[Cc]reates?\b|\b[Cc]opy (?:target|that|it|each|the)|\b(?:[Aa]mass|[Ii]ncubate|[Pp]opulate)")
_THAT_OBJECT = cue(
    r"(?i)^(?:it|he|she|they|(?:the|that|those|each of (?:those|these)|these) (?:\w+ )?(?:tokens?|cop(?:y|ies)))\b"
)


def judge_static(text: str, context: Context) -> Facts:
    """The doubt that a sentence of a static ability leaves."""
    plain = without_quotes(text)
    if _CLONE.search(plain) and outline(plain.partition(", except ")[0]):
        return _clone(text)
    if _CLONE.search(context.text) and re.fullmatch(
        r"If you do, it enters with additional counters on it equal to [\w ]*", text
    ):
        return doubt("itself", "entering")
    facts = _judge(text, context)
    if facts is None:
        return unknown(context)
    if "emblem with" in plain:
        return facts + sets_up(judge_lasting(text, context))
    if re.match(r"(?:As|If) ~ (?:enters|would enter)", context.text) and re.search(r"\bcounters?\b", plain):
        facts += doubt("itself", "entering")
    elif plain.startswith(("As ~ enters, you may", "That copy")) and facts:
        return sets_up(facts)  # like the effect of a trigger, it counts where the board lists it
    zones = [zone for zone, words in _ZONES.items() if re.search(words, context.text)]
    if "~ isn't on the battlefield" in text:
        zones = list(_ZONES)
    elif zones and "on the battlefield" in text:
        zones.append("battlefield")
    return facts and facts + tuple(f"works_in({zone})" for zone in zones)


def judge_lasting(text: str, context: Context) -> Facts:
    """The doubt about what a sentence of a resolving spell or ability sets up."""
    if emblem := re.search(r'\bemblem with "(.*)"', text):
        abilities = (
            facts for quoted in emblem[1].split('" and "') for facts in context.compile([inner_quotes(quoted)], "")
        )
        return tuple(fact for facts in abilities for fact in separately(facts))
    if _ON_MANA_LATER.search(masked(text)) and _LASTS.search(text):
        return doubt(PERMANENTS, "tap_triggers")
    facts = _judge(text, context)
    return unknown(context) if facts is None else facts


def made_by_the_ability(subject: str, sentence: str, paragraph: str) -> bool:
    """Whether a subject is a token or a copy that the ability has just made, which is on the board as it is."""
    before = masked(paragraph).partition(masked(sentence))[0] + masked(sentence).partition(f" {subject} ")[0]
    made = list(_MAKES_AN_OBJECT.finditer(before))
    return bool(
        made
        and _THAT_OBJECT.match(subject)
        and not re.search(r"\b[Tt]arget|\n", before[made[-1].end() :].partition(". ")[2])
    )


def unknown(context: Context) -> Facts:
    """Text of no known kind may touch anything."""
    own = OF_THE_SPELL + doubt("itself", "spell_cost", "payment")
    stands = context.shape in ("static", "keyword")
    if stands and ("Instant" in context.type_line or "Sorcery" in context.type_line):
        return own
    others = doubt(PERMANENTS, *CHARACTERISTICS, "production", "tap_triggers", "activation", "entering")
    return others + doubt(SPELLS, "spell_cost", "payment") + doubt("itself", "life") + separately(own * stands)


def _judge(text: str, context: Context) -> Facts | None:
    """None for a sentence of no known form."""
    # An ability that is beside the point is read as a keyword that is.
    text = re.sub(r'"([^"]*)"', lambda quoted: "ward" if _does_nothing(quoted[1], context) else quoted[0], text)
    clauses = outline(text)
    if clauses is None:
        return None
    resolves = context.shape not in ("static", "keyword")
    facts: Facts = ()
    for clause in clauses:
        # What a spell costs "this way" lasts as long as the leave to cast it does.
        lasts = _LASTS.search(context.text if clause.kind in ("cost", "spending") and "cast" in text else text)
        if resolves and clause.kind in _AT_ONCE and not lasts and "is tapped for" not in clause.lead:
            continue
        acts = clause.kind == "action" and not resolves and not clause.lead and context.text.startswith(text[:20])
        if acts and not re.fullmatch(r"(?i)(?:|.*\b(?:you|they|players?|opponents?|controller)\b.*)", clause.subject):
            return None  # a static ability does not have objects do things for no cause
        if clause.kind in _IN_LAYERS and made_by_the_ability(clause.subject, text, context.text):
            continue
        if (found := _clause_doubts(clause, context)) is None:
            return None
        is_of_mana = clause.kind == "being" and "unspent" not in text and speaks_of_mana(without_quotes(clause.subject))
        if is_of_mana and not has(found, _ABOUT_MANA):
            return None
        facts += found
    about_mana = has(facts, _ABOUT_MANA)
    about_mana |= resolves and bool(re.match(r"Whenever [^,]*\bdies this turn, add ", text))
    if (_LASTS.search(text) or not resolves) and speaks_of_mana(without_quotes(text)) and not about_mana:
        return None
    return tuple(dict.fromkeys(facts))


def _clause_doubts(clause: Clause, context: Context) -> Facts | None:
    if (facts := rule_doubts(clause, context.text)) is None:
        return None
    if clause.kind == "earthbend":
        return facts + doubt("target", "card_types", "keywords", "power")
    if clause.kind not in _IN_LAYERS:
        return facts
    if re.search(r"\bbecomes? (?:a copy|copies)\b", clause.predicate):
        return None  # an object with other text may have any ability at all
    if clause.subject == "The same" and "can't cast" in context.text:
        return facts + doubt(SPELLS, "spell_cost")
    if "protection from" in clause.predicate and clause.subject.lower() != "you":
        facts += doubt(upper_bound(clause.subject), "targeting")  # CR 702.16b
    entrant = re.match(r"As (?!~|long)", clause.lead)
    exact = None if entrant else _apart_from_conditions(clause.text, context)
    return facts + (layer_doubts(clause) if exact is None else exact)


def _apart_from_conditions(text: str, context: Context) -> Facts | None:
    """Where only a condition or an amount cannot be read, the rest says exactly what is in doubt."""
    cut = _TRAILING.search(text)
    for core in (text, *([text[: cut.start()]] if cut and "," not in cut[0][1:] else [])):
        if (facts := parse("static", core)) is not None:
            found = throughout(tuple(fact for fact in facts if not _grants_nothing(fact, context)), doubted)
            if all(fits(fact, "unmodelled|only_if") for fact in found):
                return fitting(found, "unmodelled")
    return None


def _grants_nothing(fact: str, context: Context) -> bool:
    """It does not matter whether an object has an ability that is itself beside the point."""
    granted = stand_ins(fitting((fact,), "changes_abilities"))
    return bool(granted) and isinstance(text := nested_ability(granted[0]), str) and _does_nothing(text, context)


def _does_nothing(ability: str, context: Context) -> bool:
    return not any(without(facts, _FRAME) for facts in context.compile([inner_quotes(ability).removesuffix(".")], ""))


def _clone(text: str) -> Facts:
    """The board says what a clone copies, so only its exceptions matter."""
    from ..wordings.copies import copy_facts

    exceptions = text.partition(", except ")[2]
    facts = parse("exceptions", exceptions) if exceptions else ()
    if facts is None:
        aspects = set(cued_aspects(without_quotes(exceptions))) if outline(exceptions) else set()
        plain = re.fullmatch(r"it enters with [^,]*", exceptions)
        facts = doubt("itself", "entering", *(sorted(aspects) if aspects or plain else CHARACTERISTICS))
    return copy_facts(facts)
