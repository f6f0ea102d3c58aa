"""Sentences that make continuous effects: their subjects, their conditions, and where and when they apply."""

from ....terms import mentions, without
from ..changes import CHANGES, HOST, OTHER_ZONES, PERMANENTS, PRONOUN, SPELLS, about, change, doubted
from ..grammar import parse, phrases, wording
from ..meaning import YOURS, Facts, Objects, both, either, exists, folded, narrowed, negated, separately, source_is
from .characteristics import has_x, with_x

# Subjects

phrases(
    "subject",
    {
        "(it|they|each of them|each of those {card_type})": PRONOUN,
        "(that|those) ({card_type}|permanent|permanents|token|tokens|{subtype})": PRONOUN,
        "(any number of|one or more|[up to] ({number}|X|that many)) [other] target {objects} [each]": "target",
        "target spell or permanent": "target",
        "(he|she)": "itself",  # only a card's own character is a he or a she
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


for _word, _bears in (("enchanted", "aura"), ("equipped", "equipment")):
    _bearers = Objects("battlefield", (f"is(bears({_bears}))", "is(type(creature))", YOURS))
    phrases("subject", {f"{_word} creatures you control": _bearers.term})


# Sentences


@wording("static", "{subject} {changes} [, where X is {amount_of_its}]", priority=-1)
@wording("continuous", "[you may] have {subject} {changes} [, where X is {amount_of_its}]")
def _sentence(subject: str, facts: Facts, amount: str | None = None) -> Facts | None:
    if amount and not any(map(has_x, facts)):
        return None
    return about(subject, with_x(facts, amount) if amount else facts)


@wording("static", "{subject} {changes} [,] and {static}", priority=-2)
def _two_subjects(subject: str, facts: Facts, others: Facts) -> Facts | None:
    plain = not without(others, CHANGES) and not mentions(others, PRONOUN)
    return about(subject, facts) + others if plain else None


@wording("static", "you (and|,) {selection} [, and {selection}] have {untargetable}")
def _with_you(first: str, second: str | None, keyword: str) -> Facts:
    """The questions leave targets aside, so only the objects' part counts."""
    return about(folded("joined", filter(None, (first, second))), change("keywords", f"gain({keyword})"))


phrases("untargetable", {"hexproof": "hexproof"})


@wording("static", "as long as ~ is paired with another creature , (both creatures|each of those creatures) {changes}")
def _paired(facts: Facts) -> Facts:
    """CR 702.95b. A board says which creatures are paired, but not with which, so only a single pair is certain."""
    pair, unclear = (Objects("battlefield", (f"is(status({name}))", YOURS)).term for name in ("paired", "among_pairs"))
    return (*about(pair, facts), *doubted(about(unclear, facts)), f"only_if({source_is('is(status(paired))')})")


@wording("static", "as long as the top card of your library is [a|an] ({kind}|{adjective}) , {static}")
def _top_card(kind: Objects | None, adjective: str | None, facts: Facts) -> Facts:
    top = Objects("library", kind.filters if kind else (adjective or "anything",))
    return facts and (*facts, f"only_if({exists(top.term)})")


@wording("static", "as long as ~ isn't on the battlefield , it {changes}", priority=1)
def _away(facts: Facts) -> Facts:
    return (*about("itself", facts), *(f"works_in({zone})" for zone in OTHER_ZONES))


@wording("static", "they're {description}", priority=-1)
def _they_are(facts: Facts) -> Facts:
    return about(PRONOUN, facts)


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


@wording("static", "(~'s|its) power and toughness are each equal to {amount}")
def _defined(amount: str) -> Facts:
    return _one_defined("power", amount, None) + _one_defined("toughness", amount, None)


@wording("static", "~'s {stat} is equal to {amount} [and its toughness is equal to that number plus {number}]")
def _one_defined(stat: str, amount: str, more: int | None) -> Facts:
    toughness = [f"define(toughness,sum({amount},{more}))"] if more else []
    return about("itself", change("power", f"define({stat},{amount})", *toughness))


@wording(
    "continuous", "switch {subject}'s power and toughness", "switch the power and toughness of [each of] {subject}"
)
def _switch(subject: str) -> Facts:
    return about(subject, change("power", "switch"))


@wording("continuous", "double (its|{subject}'s) power")
def _doubled(subject: str | None) -> Facts:
    """CR 701.10b."""
    return about(subject or PRONOUN, change("power", "modify(power,own(total(power,itself)))"))


@wording("continuous", "(if|when) (you|they) do , {continuous}", "then {continuous}")
@wording("continuous", "if it isn't a creature , {continuous}")
def _once_done(facts: Facts) -> Facts:
    """A board lists an effect only if it came about."""
    return facts


@wording("continuous", "if ~ isn't a creature , it {changes}")
def _once_animated(facts: Facts) -> Facts:
    return about("itself", facts)


@wording("continuous", "earthbend ({number}|X [, where X is {amount}])")
def _earthbend(*_: object) -> Facts:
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


@wording("being", "{being} (or {being}|and {being})", priority=-1)
def _two_ways(first: str, alternative: str | None, also: str | None) -> str:
    return either(first, alternative) if alternative else both(first, also or "anything")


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
    if otherwise is None and (fewer := narrowed(subject, item)):
        return about(fewer, facts)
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


@wording("static", "your devotion to each color and each combination of colors is increased by {number}")
def _more_devoted(number: int) -> Facts:
    return (f"raises_devotion({number})",)


@wording("qualifier", "that's (a|an) {nouns} [, (a|an) {nouns} ,] or (a|an) {nouns}", priority=1)
def _one_of(*nouns: str | None) -> str:
    return either(*filter(None, nouns))


@wording("selection", "each {objects}", priority=1)
def _each(objects: Objects) -> str | None:
    """After "each", an "or" or an "and" is inside the one noun phrase wherever it can be."""
    return None if objects.zone == "card" else objects.term


_ITS_EQUIPMENT = Objects("battlefield", ("is(subtype(artifact,equipment))", "is(attached_to_source)"))
phrases("selection", {"~ or an Equipment attached to it": f"joined(itself,{_ITS_EQUIPMENT.term})"})
phrases("qualifier", {"(that doesn't|that don't) have the same name as ~": "isnt(named_like_source)"})


phrases("qualifier", {"with mana value of the chosen quality": "is(chosen(parity))"})


@wording("qualifier", "with (an {parity} mana value|{parity} mana values)")
def _by_parity(*parities: str | None) -> str:
    return f"is(mana_value_parity({next(filter(None, parities))}))"


phrases("adjective", {"modified": "is(modified)"})
phrases("qualifier", {"attached to ~": "is(attached_to_source)", "but don't own": "isnt(owned(you))"})
phrases("qualifier", {"(that's|that are) enchanted or equipped": "either(is(bears(aura)),is(bears(equipment)))"})
phrases("qualifier", {"of the first chosen type": "is(chosen(first_land_type))"})
