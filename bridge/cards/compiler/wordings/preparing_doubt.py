"""Say what text that is not modelled cannot do, such as make a loop or take an ability away."""

import re

from ....terms import has, picked
from ..harmless.outline import outline
from ..meaning import Context, Facts, finisher
from ..text import masked, sentences
from .preparing_abilities import WAYS

# Clauses of these kinds forbid, permit or do nothing. None of them changes a cost.
_PRICELESS = {"idle", "activation", "unpayable", "no_counters", "life_ban"}
_BY_AN_ABILITY = re.compile(r"If an? [\w ]*\b(?:ability|effect|spell) would put ")
_GIVES_AWAY = re.compile(r"\. (?:Target|An) opponent gains control of ~(?:\.|$)")
_MAY_REMOVE = re.compile(r"\b(?:lose|loses|can't have|no|instead|text|copy|face|becomes?|except)\b")
_OWN_ENTRY = re.compile(r"~ would enter|(?:~|\bit) enters\b|\bhave ~ enter\b")
_OTHERS_ENTRY = re.compile(
    r"(?<!~)(?<!\bit) (?:would enter|can't enter|enters? (?:tapped|with|as)\b)|^As (?:an?|another|each) [^,]* enters"
)
_TOKEN_MAKING = re.compile(r"\bwould (?:create|be created)\b")
_ENTERING = re.compile(r"When(?:ever)? (?:(~ enters)|[^,]*\benters?\b)[^,]*, (.*)", re.DOTALL)
_BRINGS_MANA = re.compile(r"\b[Aa]dd\b|\b[Uu]ntap (?!step|during)|\b(?:on)?to the battlefield|\bhaste\b")
_ABOUT_LANDS = re.compile(r"(?:(?:Whenever|If) (?:an?|another|one or more) )?(?:[Nn]onbasic )?[Ll]ands? (?!or|and)")


@finisher
def _bounds_the_doubt(facts: Facts, context: Context) -> Facts:
    aspects = picked(facts, "unmodelled(Aspect,_)")
    if "own_effect" in aspects and _GIVES_AWAY.search(context.text):
        return (*facts, "gives_away")
    if context.shape != "static":
        return facts
    if set(aspects) - {"power", "keywords"} == {"abilities"} and not _MAY_REMOVE.search(masked(context.text)):
        return (*facts, "only_grants")
    if "counters" in aspects and _BY_AN_ABILITY.match(context.text):
        return (*facts, "only_effects")
    if "activation" in aspects and not re.search(r"\bcost|\bpay\b(?! life to)", context.text):
        said = [outline(sentence) for sentence in sentences(context.text)]
        if all(clauses and all(clause.kind in _PRICELESS for clause in clauses) for clauses in said):
            return (*facts, "lowers_no_cost")
    return facts


@finisher
def _on_entry(facts: Facts, context: Context) -> Facts:
    """Mark what bears on a creature or an enchantment that is put onto the battlefield in the course of preparation."""
    text = masked(context.text)
    if not context.type_line or ("enter" not in text and "create" not in text):
        return facts
    may_come = "Land" not in context.type_line and re.search("Creature|Enchantment", context.type_line)
    found = []
    if context.shape == "static":
        is_said = has(facts, "enters_with(itself,_,_)", "enters_as_copy")
        found += ["on_entry(own)"] * bool(may_come and _OWN_ENTRY.search(text) and not is_said)
        found += ["on_entry(others)"] * bool(_OTHERS_ENTRY.search(text) and not _ABOUT_LANDS.match(text))
        found += ["on_entry(tokens)"] * bool(_TOKEN_MAKING.search(text))
    elif context.shape == "triggered" and (said := _ENTERING.match(text)) and not _ABOUT_LANDS.match(text):
        helps = _BRINGS_MANA.search(said[2]) or WAYS["making_tokens"].search(said[2])
        found += [f"on_entry({'own_trigger' if said[1] else 'trigger'})"] * bool(helps and (may_come or not said[1]))
    return (*facts, *found)
