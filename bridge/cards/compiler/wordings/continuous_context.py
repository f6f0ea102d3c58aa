"""What only the whole paragraph can settle about a continuous effect: its pronouns, its X, and whether it resolved."""

import re
from functools import partial

from ....terms import (
    all_replaced,
    arguments,
    constant,
    fits,
    fitting,
    functor,
    has,
    mentions,
    replaced,
    term,
    unpack,
    within,
    without,
)
from ..changes import CHANGES, PERMANENTS, PRONOUN, doubted, keeping_types, throughout
from ..grammar import parse
from ..harmless.characteristics import CHARACTERISTICS
from ..harmless.keywords import has_stray_words
from ..harmless.statics import unknown
from ..meaning import Context, Facts, finisher, inner_facts, separately, sets_up
from ..pronouns import antecedent
from ..text import masked
from .characteristics import has_x, with_x

# What a keyword says of its permanent, beside the cost that it offers.
_KEYWORD_STATICS = {
    "bestow": "as long as ~ is attached to a creature, ~ is an Aura enchantment",  # CR 702.103b
    "impending": "as long as ~ has a time counter on it, ~ isn't a creature",  # CR 702.176a
}
_IN_LAYERS = "changes_types|changes_colors|changes_abilities|changes_keywords|changes_power"
_LAYER_DOUBTS = f"unmodelled({'|'.join(CHARACTERISTICS)},_)"
_RECONFIGURED = "as long as ~ is attached to a creature, ~ isn't a creature"  # CR 702.151b


@finisher
def _settle(facts: Facts, context: Context) -> Facts:
    if mentions(facts, "is|isnt(named)"):
        facts += ("mentions_name",)
    if not has(facts, CHANGES, "sets_up|separately|unmodelled"):
        return facts
    text = masked(context.text)
    facts = throughout(facts, lambda part: _settled(part, text, context), "sets_up")
    effects = fitting(facts, "sets_up")
    # A board names one object for an effect, and cannot say which mode was chosen.
    unclear = len(effects) > 1 and ("\n" in text or "you do," in text or len(re.findall(r"\b[Tt]arget\b", text)) > 1)
    for effect in effects:
        revised = throughout(inner_facts(effect), doubted if unclear else partial(_locked_in, text))
        revised = revised if "emblem" in text else throughout(revised, _locked_on) + _markers(revised, text)
        facts = tuple(part for fact in facts for part in (sets_up(revised) if fact == effect else (fact,)))
    if context.type_line and context.shape == "static" and re.fullmatch(r"~ is (?:also|every)\b[^.]*\.", text):
        return all_replaced(facts, "changes_types(itself,add(Quality))", "defines(Quality)")
    return facts


def _settled(facts: Facts, text: str, context: Context) -> Facts:
    if re.search(r"(?:'s|'re) still\b", text):
        facts = keeping_types(facts)
    meant = antecedent(text, context.shape)
    printed = context.shape == "static" and context.type_line and not has(facts, "only_if")
    found: list[str] = []
    # CR 107.3a: the board gives the X of a resolved effect as its chosen number.
    for fact in with_x(facts, "fixed_number") if context.shape not in ("static", "keyword") else facts:
        unsure = has_x(fact) or (mentions(fact, PRONOUN) and meant is None) or fits(fact, "changes_name")
        fact = replaced(fact, PRONOUN, meant or PERMANENTS)
        if not printed:
            fact = replaced(fact, "define(Stat,Amount)", "set_to(Stat,Amount)")  # CR 604.3a
        if context.shape == "static" and fits(fact, "changes_power(itself,_(_,own))"):
            fact = replaced(fact, "own(Amount)", "Amount")
        if power := unpack(fact, "changes_power(Selection,Change)"):
            # The rules read own(...) only as a whole amount.
            unsure |= mentions(fitting(within(fact), "product|sum"), "own")
            # In "gets +1/+1 for each other ...", that may mean other than the source or other than the affected object.
            unsure |= power[0] != "itself" and mentions(power[1], "isnt(the_source)")
        found += doubted((fact,)) if unsure else (fact,)
    if meant != "itself" and re.search(
        r"(?<!for )as long as (?:it|he|she) has|for each [^.]* on it\b.* plus", text, re.I
    ):
        return without(doubted(tuple(found)), "only_if")
    return tuple(found)


def _locked_in(text: str, facts: Facts) -> Facts:
    """CR 608.2h: a resolved effect took its amounts as it resolved. A board can give one, as a chosen number."""
    facts = tuple(_for_one_object(fact) for fact in facts)
    sized = {fact: amount for fact in facts for amount in unpack(fact, "changes_power(_,_(_,Amount))")}
    counted = {
        fact: each for fact, each in sized.items() if arguments(each) and not fits(each, "own(total(mana_value,_))")
    }
    multiple = "product(-1,Amount)" if "where X" in text else "product(_,Amount)"
    amounts = {(*unpack(each, multiple), each)[0] for each in counted.values()}
    if len(amounts) == 1 and not mentions(amounts, "own|product|sum"):
        return tuple(replaced(fact, min(amounts), "fixed_number") if fact in counted else fact for fact in facts)
    return tuple(fact for fact in facts if fact not in counted) + doubted(tuple(counted))


def _for_one_object(fact: str) -> str:
    """An amount that differs from object to object is one number where the effect has one object."""
    single = fits(fact, "changes_power(itself|target|attached,_)") and not mentions(fact, "total(mana_value,_)")
    return replaced(fact, "own(Amount)", "Amount") if single else fact


def _locked_on(facts: Facts) -> Facts:
    """CR 611.2c: a resolved effect on characteristics keeps to the permanents that it found."""
    found = []
    for fact in facts:
        place = 0 if fits(fact, _IN_LAYERS) else 1 if fits(fact, _LAYER_DOUBTS) else None
        parts = list(arguments(fact))
        if place is not None and fits(parts[place], "among(battlefield,_)", "joined"):
            parts[place] = f"found({parts[place]})"
            fact = term(functor(fact), *parts)
        found.append(fact)
    return tuple(found)


def _markers(facts: Facts, text: str) -> Facts:
    """An effect that lasts while a permanent has a counter is betrayed by that counter."""
    marker = re.search(r"[Ff]or as long as (?:it|that (\w+)|they) ha(?:s|ve) an? (\S+) counter on", text)
    if not marker:
        return ()
    holder = re.search(
        r"counter on (?:each |any number of |up to one |another )?(?:of )?(?:\w+ )?target (?:[\w-]+ )?(land|creature)",
        text,
    )
    kind = marker[1] or (holder[1] if holder else "land" if re.search(r"\blands?\b", text) else "creature")
    flat = tuple(each for fact in facts for each in (inner_facts(fact) if fits(fact, "separately") else (fact,)))
    aspects = dict.fromkeys(arguments(fact)[0] for fact in fitting(doubted(flat), _LAYER_DOUBTS))
    return tuple(f"lasts_while({constant(marker[2])},{kind},{aspect})" for aspect in aspects)


@finisher
def _keyword_statics(facts: Facts, context: Context) -> Facts:
    if context.shape == "keyword" and has_stray_words(context.text):
        return facts + unknown(context)
    if context.shape == "keyword" and (static := _KEYWORD_STATICS.get(context.text.partition(" ")[0].lower())):
        return facts + separately((*parse("static", static), "works_in(battlefield)"))
    if context.shape == "activated" and ": Unattach ~. Activate only if" in context.text:
        return facts + separately(parse("static", _RECONFIGURED))
    return facts
