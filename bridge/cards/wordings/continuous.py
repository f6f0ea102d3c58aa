"""Sentences that make continuous effects: their subjects, their conditions, and where and when they apply."""

import re

from ..changes import (
    HOST,
    OTHER_ZONES,
    PERMANENTS,
    PRONOUN,
    SPELLS,
    about,
    change,
    doubted,
    inner_facts,
    keeping_types,
    throughout,
)
from ..grammar import parse, phrases, wording
from ..meaning import Context, Facts, Objects, arguments, both, exists, finisher, folded, negated, separately, sets_up
from ..text import masked
from .characteristics import has_x, with_x

_ATTACHED = r"(?:[Ee]nchanted|[Ee]quipped|[Ff]ortified) (?!player)\w+"
_EVERYWHERE = tuple(f"works_in({zone})" for zone in ("battlefield", *OTHER_ZONES))

# Subjects

phrases(
    "subject",
    {
        "(it|he|she|they|each of them)": PRONOUN,
        "(that|those) ({card_type}|permanent|permanents|token|tokens|{subtype})": PRONOUN,
        "(any number of|one or more|[up to] {number}) [other] target {objects}": "target",
        "target spell or permanent": "target",
    },
)


@wording("subject", "{selection}", "{elsewhere}")
def _subject(selection: str) -> str:
    return selection


@wording("elsewhere", "[all|each] {objects} that (aren't|isn't) on the battlefield")
def _elsewhere(objects: Objects) -> str | None:
    zones = (Objects(zone, objects.filters).term for zone in OTHER_ZONES)
    return folded("joined", zones) if objects.zone == "card" else None


@wording("subject", "{selection} and {elsewhere}")
def _also_elsewhere(selection: str, elsewhere: str) -> str:
    return f"joined({selection},{elsewhere})"


@wording("subject", "{elsewhere} , spells , and permanents")
def _everything(elsewhere: str) -> str:
    return folded("joined", (PERMANENTS, SPELLS, elsewhere))


# Sentences


@wording("static", "{subject} {changes} [, where X is {amount_of_its}]", priority=-1)
@wording("continuous", "[you may] have {subject} {changes} [, where X is {amount_of_its}]")
def _sentence(subject: str, facts: Facts, amount: str | None = None) -> Facts | None:
    if amount and not any(map(has_x, facts)):
        return None
    return about(subject, with_x(facts, amount) if amount else facts)


@wording("static", "{subject} {changes} . the same is true for {subject}")
def _same_is_true(subject: str, facts: Facts, others: str) -> Facts:
    return about(f"joined({subject},{others})", facts)


@wording("static", "{subject} {changes} . (it|he|she) {changes}")
def _two_sentences(subject: str, first: Facts, second: Facts) -> Facts | None:
    """CR 613.6: one ability, so one effect."""
    return about(subject, first + second) if subject == "attached" else None


phrases(
    "static",
    {
        "(it's|he's|she's|they're) still [a|an] {nouns}": (),
        "this effect doesn't remove (~|Auras [and Equipment] [you control that are] already attached to it)": (),
    },
)
# These define the card's colours in every zone, so the compiler gives them as printed colours (CR 604.3).
phrases("ability", {"~ is (all colors|colorless)": ()})


@wording(
    "static", "~'s power and toughness are each equal to {amount}", "its power and toughness are each equal to {amount}"
)
def _defined(amount: str) -> Facts:
    return _one_defined("power", amount, None) + _one_defined("toughness", amount, None)


@wording("static", "~'s {stat} is equal to {amount} [and its toughness is equal to that number plus {number}]")
def _one_defined(stat: str, amount: str, more: int | None) -> Facts:
    toughness = [f"define(toughness,sum({amount},{more}))"] if more else []
    return about("itself", change("power", f"define({stat},{amount})", *toughness))


@wording("static", "~'s power is equal to {amount} and its toughness is equal to {amount}")
def _each_defined(power: str, toughness: str) -> Facts:
    return _one_defined("power", power, None) + _one_defined("toughness", toughness, None)


@wording(
    "continuous", "switch {subject}'s power and toughness", "switch the power and toughness of [each of] {subject}"
)
def _switch(subject: str) -> Facts:
    return about(subject, change("power", "switch"))


@wording("continuous", "earthbend ({number}|X)")
def _earthbend(_: int | None) -> Facts:
    """The counters that it puts on the land are on the board."""
    facts: Facts = parse("changes", "is a 0/0 creature with haste in addition to its other types")
    return about("target", facts)


@wording("keyword", "living metal")
def _living_metal() -> Facts:
    """CR 702.161a."""
    facts: Facts = parse("static", "during your turn, ~ is an artifact creature")
    return facts


@wording("keyword", "enchant {objects}")
def _enchant(objects: Objects) -> Facts:
    return (f"enchants({objects.term})",) if objects.zone == "battlefield" else ()


phrases("keyword", {"enchant (player|opponent)": ()})

# Conditions


@wording("being", "{adjective}", "{state}", "(a|an) {objects}")
def _being(item: str | Objects) -> str | None:
    if isinstance(item, str):
        return item
    return item.filter if item.zone == "battlefield" else None


@wording("being", "{being} or {being}", priority=-1)
def _either(first: str, second: str) -> str:
    return f"either({first},{second})"


phrases("state", {"attached to a creature": "is(attached_to_something)"})


def _passes(subject: str, item: str) -> str:
    return exists(f"among(battlefield,{both(HOST if subject == 'attached' else 'is(the_source)', item)})")


@wording("condition", "{one_selection} is {being}", priority=-1)
def _host_is(subject: str, item: str) -> str | None:
    return _passes(subject, item) if subject in ("attached", "itself") else None


@wording("condition", "{one_selection} isn't {being}", priority=-1)
def _host_is_not(subject: str, item: str) -> str | None:
    condition = _host_is(subject, item)
    return condition and negated(condition)


@wording("static", "{subject} {changes} (as long as|if) (it|he|she)'s {being} [. otherwise , it {changes}]", priority=1)
def _while_it_is(subject: str, facts: Facts, item: str, otherwise: Facts | None) -> Facts | None:
    if subject.startswith("among(") and otherwise is None:
        zone, known = arguments(subject)
        return about(f"among({zone},{both(known, item)})", facts)
    if subject not in ("attached", "itself"):
        return None
    condition = _passes(subject, item)
    branches = ((facts, condition), (otherwise, negated(condition)))
    found = [(*about(subject, branch), f"only_if({when})") for branch, when in branches if branch]
    return found[0] if len(found) == 1 else tuple(fact for branch in found for fact in separately(branch))


@wording("static", "{subject} {changes} unless {condition}")
def _unless(subject: str, facts: Facts, condition: str) -> Facts | None:
    opposite = negated(condition)
    return facts and (*about(subject, facts), f"only_if({opposite})") if opposite else None


@wording("static", "as long as ~ is in your graveyard [and {condition}] , {static}", priority=1)
def _from_graveyard(condition: str | None, facts: Facts) -> Facts:
    return facts and (*facts, "works_in(graveyard)", *([f"only_if({condition})"] if condition else []))


@wording("static", "as long as ~ is on the battlefield , {static}", priority=1)
def _on_battlefield(facts: Facts) -> Facts:
    return facts


@wording("amount", "your devotion to {color} and {color}")
def _devotion(first: str, second: str) -> str:
    return f"devotion({first},{second})"


phrases("qualifier", {"of the first chosen type": "is(chosen(first_land_type))"})


# What only the whole paragraph can settle


@finisher
def _settle(facts: Facts, context: Context) -> Facts:
    if not any(fact.startswith(("changes_", "sets_up(", "separately(", "unmodelled(")) for fact in facts):
        return facts
    text = masked(context.text)
    facts = throughout(facts, lambda part: _settled(part, text, context), "sets_up")
    effects = [fact for fact in facts if fact.startswith("sets_up(")]
    unclear = len(effects) > 1 and ("\n" in text or len(re.findall(r"\b[Tt]arget\b", text)) > 1)
    for effect in effects:
        revised = throughout(inner_facts(effect), doubted if unclear else _locked_in)
        facts = tuple(part for fact in facts for part in (sets_up(revised) if fact == effect else (fact,)))
    if re.match(r"~(?:'s power|'s toughness| is also| is every)\b", text) and context.type_line and len(text) < 200:
        facts += _EVERYWHERE * (context.shape == "static" and "long as" not in text)  # CR 604.3
    return facts


def _settled(facts: Facts, text: str, context: Context) -> Facts:
    if re.search(r"(?:'s|'re) still\b", text):
        facts = keeping_types(facts)
    meant = _antecedent(text, context.shape)
    lands = any(re.search(r"\b(?:[Ll]ands?)\b", part) for part in (text, context.type_line))
    chosen = "land" if lands and "creature type" not in text and "Creature" not in context.type_line else "creature"
    printed = context.shape == "static" and context.type_line and not any(f.startswith("only_if(") for f in facts)
    found: list[str] = []
    for fact in facts:
        if fact.startswith("changes_name("):
            continue
        unsure = has_x(fact) or (PRONOUN in fact and meant is None)
        fact = fact.replace(PRONOUN, meant or PERMANENTS).replace("⟦chosen⟧", chosen)
        if not printed:
            fact = fact.replace(",define(", ",set_to(")  # CR 604.3a
        if fact.startswith("changes_power(itself,") and ",own(" in fact and context.shape == "static":
            way, (stat, amount) = arguments(fact)[1].partition("(")[0], arguments(arguments(fact)[1])
            fact = f"changes_power(itself,{way}({stat},{arguments(amount)[0]}))" if amount[:4] == "own(" else fact
        found += doubted((fact,)) if unsure else (fact,)
    if re.search(r"as long as (?:it|he|she) has", text, re.IGNORECASE) and meant != "itself":
        return tuple(fact for fact in doubted(tuple(found)) if not fact.startswith("only_if("))
    return tuple(found)


def _antecedent(text: str, shape: str) -> str | None:
    """What "it" means. The board names the object of an effect that resolved, unless the text leaves no choice."""
    if shape in ("static", "keyword"):
        if re.search(r"~ is attached to", text) and "that " in text:
            return "attached"
        first = re.match(rf"(?:During your turn, )?(?:[Aa]s long as )?(?:(~)|{_ATTACHED})", text)
        if first:
            return "itself" if first[1] else "attached"
        return "itself" if re.search(r"counters? on ~, it\b", text) else None
    if re.search(r"\b(?:[Tt]arget|[Cc]reate|[Rr]eturn|onto|[Tt]hat \w+ (?:gets|gains|becomes|loses|has))\b", text):
        return "target"
    if re.search(r"\b(?:[Tt]hey|[Tt]hose|[Ee]ach of them)\b", text):
        return "target"
    body = text.partition(": ")[2] if shape == "activated" else text
    first = re.match(rf"(?:When(?:ever)? |If |Untap |Put [^.]* on )(?:(~)(?! or| and)|{_ATTACHED})", body)
    return "target" if not first else "itself" if first[1] else "attached"


def _locked_in(facts: Facts) -> Facts:
    """CR 608.2h: a resolved effect took its amounts as it resolved, and the board does not say what they were."""
    counted = [fact for fact in facts if fact.startswith("changes_power(") and arguments(fact)[1].count("(") > 1]
    counted = [fact for fact in counted if "own(total(mana_value," not in fact]
    return tuple(fact for fact in facts if fact not in counted) + doubted(tuple(counted))


@finisher
def _bestowed(facts: Facts, context: Context) -> Facts:
    """CR 702.103b: a permanent with bestow that is attached to something is an Aura, and no creature."""
    if context.shape != "keyword" or not context.text.lower().startswith("bestow"):
        return facts
    aura = parse("static", "as long as ~ is attached to a creature, ~ is an Aura enchantment")
    return facts + separately(aura)
