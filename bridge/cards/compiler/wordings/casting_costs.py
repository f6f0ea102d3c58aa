"""The alternative and additional costs of casting a spell that are given in words."""

import re
from collections.abc import Iterable

from ..grammar import parse, phrases, wording
from ..meaning import YOURS, Context, Facts, Objects, arguments, finisher
from ..text import masked, sentences
from .cost_changes import Changes, changed
from .purchases import OWN_SPELL, Scope, cast_from, governs

# The ways to pay one cost, each as `cost(...)` facts.
Options = tuple[Facts, ...]

_NOTHING = ("cost(symbol(1,generic(0)))",)
OWN_DOUBT = "unmodelled(spell_cost,itself)"
_CREATURES = f"among(battlefield,both(is(type(creature)),{YOURS}))"
UNTAPPED_CREATURES = f"among(battlefield,both(is(type(creature)),both({YOURS},isnt(tapped))))"
FROM_GRAVEYARD = "casts_from(graveyard)"


def _parts(options: Iterable[Facts]) -> Facts:
    return tuple(
        f"cost_part({number},{fact[5:-1]})"
        for number, facts in enumerate(options, 1)
        for fact in facts
        if fact.startswith("cost(")
    )


def own_cost(role: str, options: Iterable[Facts], *more: str) -> Facts:
    return (f"casting_cost({role})", *_parts(options), *more, "works_in(stack)")


def unknown_cost(text: str) -> Facts:
    """A cost that is not modelled leaves the mana as it is, unless it speaks of mana."""
    return (
        ("cost(unknown_mana)",)
        if re.search(r"\{[^TE]|\bmana\b(?! value)|\bPay \w+ \{", text)
        else ("cost(unknown_cost)",)
    )


def read_cost(text: str) -> Facts:
    found: Facts | None = parse("costs", text)
    return found or unknown_cost(text)


@wording("cost", "collect evidence {number}")
def _collect_evidence(number: int) -> Facts:
    """CR 701.59a."""
    return (f"cost(exile_value(among(graveyard,{YOURS}),{number}))",)


@wording("cost", "blight {how_many}")
def _blight(amount: str) -> Facts:
    """CR 701.68a."""
    return (f'cost(put_counters({_CREATURES},"-1/-1",{amount}))',)


@wording("cost", "tap [other] creatures with total power {number}")
def _tap_power(number: int) -> Facts:
    """CR 702.122a."""
    return (f"cost(tap_power(among(battlefield,both(isnt(the_source),{arguments(UNTAPPED_CREATURES)[1]})),{number}))",)


phrases("spell_part", {"choose a (creature type|color|number between 0 and {number})": _NOTHING})


@wording("spell_part", "{cost}")
def _part(facts: Facts) -> Facts | None:
    return facts if all(fact.startswith("cost(") for fact in facts) else None


@wording("spell_part", "{spell_part} and {spell_part}", priority=-1)
def _both_parts(first: Facts, second: Facts) -> Facts | None:
    return None if "symbol(" in first[0] and "symbol(" in second[0] else first + second


@wording("spell_part", "choose (a|an) {objects}")
def _choose(objects: Objects) -> Facts | None:
    """To choose a permanent asks no more than to reveal a card does: that there is one."""
    return (f"cost(reveal({objects.term},1))",) if objects.zone == "battlefield" else None


@wording("spell_options", "{spell_part}")
def _one_option(facts: Facts) -> Options:
    return (facts,)


@wording("spell_options", "{spell_options} (or|, or|,) {spell_options}", priority=-1)
def _several_options(first: Options, rest: Options) -> Options:
    return first + rest


@wording("spell_options", "behold (a|an) {alternatives} [and exile it]")
def _behold(item: str) -> Options:
    """CR 701.4a."""
    return tuple((f"cost(reveal(among({zone},both({item},{YOURS})),1))",) for zone in ("hand", "battlefield"))


@wording("spell_options", "behold (a|an) {alternatives} and exile it", priority=1)
def _behold_and_exile(item: str) -> Options:
    return tuple((option[0].replace("reveal", "exile", 1),) for option in _behold(item))


@wording("spell_options", "forage")
def _forage() -> Options:
    """CR 701.61a."""
    return read_cost("exile three cards from your graveyard"), read_cost("sacrifice a Food")


@wording("static", "as an additional cost to cast ~ , {spell_options}")
def _required(options: Options) -> Facts:
    return own_cost("required", options)


@wording("static", "as an additional cost to cast ~ , you may {spell_options}")
def _optional(options: Options) -> Facts:
    return own_cost("optional(other)", options)


@wording("static", "as an additional cost to cast ~ , you may {spell_part} any number of times")
def _repeatable(cost: Facts) -> Facts:
    return own_cost("repeatable(other)", [cost])


phrases("this_way", {"(card|creature|permanent|counter) (exiled|sacrificed|tapped|removed|discarded) this way": ()})


@wording(
    "static",
    "as an additional cost to cast ~ , you may {cost} . ~ costs {plain_change} for each {this_way} "
    "[and {cost_changes}]",
)
def _discounting(cost: Facts, changes: Changes, _: object, others: Changes | None) -> Facts | None:
    """Each object or counter is one payment of the cost."""
    part = arguments(cost[0])[0]
    if len(cost) > 1 or not part.endswith(",x)") or any(not change.rule.startswith("less") for change in changes):
        return None
    given = arguments(part)
    most = f"counters_on({given[1]},{given[0]})" if len(given) == 3 else f"count({given[0]})"
    discounts = (f"discount({change.rule},{change.amount})" for change in changes)
    return own_cost(f"at_will({most})", [(f"cost({part[:-2]}1))",)], *discounts, *changed(OWN_SPELL, others or ()))


@wording(
    "instead",
    "you may {spell_part} rather than pay ~'s mana cost",
    "rather than pay ~'s mana cost , you may {spell_part}",
)
def _instead(cost: Facts) -> Facts:
    return own_cost("alternative(other)", [cost])


@wording("instead", "you may {cost} to cast ~")
def _to_cast(cost: Facts) -> Facts:
    return _instead(cost)


phrases("instead", {"you may cast ~ without paying its mana cost": own_cost("alternative(other)", [_NOTHING])})


@wording("static", "[if {condition} ,] {instead} [if {condition}]")
def _alternative(before: str | None, facts: Facts, after: str | None) -> Facts:
    return (*facts, *(f"only_if({condition})" for condition in (before, after) if condition))


def _offered(scope: Scope, cost: Facts) -> Facts | None:
    """The offer is to the ability's controller, whether or not the sentence says "you cast"."""
    if not scope.selection.startswith("among(stack,") or "variable" in "".join(cost):
        return None
    yours = Objects("stack", (YOURS, arguments(scope.selection)[1]))
    return (*governs(scope._replace(selection=yours.term), "offer(alternative(other))"), *_parts([cost]))


_ONCE = "activate_only(once_each_turn)"
phrases("once", {"once each turn ,": (_ONCE,), "once during each of your turns ,": (_ONCE, "only_if(turn_of(you))")})


@wording("static", "[{once}] you may {spell_part} rather than pay the mana cost for {spells}")
def _offers_instead(once: Facts | None, cost: Facts, scope: Scope) -> Facts | None:
    facts = _offered(scope, cost)
    return facts and facts + (once or ())


@wording("ability", "[{once}] you may cast {spells} without paying (its mana cost|their mana costs)")
def _offers_free(once: Facts | None, scope: Scope) -> Facts | None:
    return None if cast_from("graveyard") in scope.selection else _offers_instead(once, _NOTHING, scope)


_FROM_OWN_GRAVEYARD = re.compile(
    r"You may cast ~ from your graveyard by (.*) "
    r"(?:(rather than paying its mana cost)|in addition to paying its other costs)"
)
_VERBS = {f"{verb.removesuffix('e')}ing": verb for verb in ("pay", "discard", "sacrifice", "exile", "remove")}
_GERUND = re.compile(rf"\b(?:{'|'.join(_VERBS)})\b")


@finisher
def _costs_not_modelled(facts: Facts, context: Context) -> Facts:
    """A cost that is only offered matters only to a question that asks for it."""
    text = masked(context.text)
    if (
        context.shape != "static"
        or OWN_DOUBT not in facts
        or re.search(r"\b(?:less|more) to cast|\bcommand zone", text)
    ):
        return facts
    others = tuple(fact for fact in facts if fact != OWN_DOUBT)
    if text.startswith("As an additional cost to cast ~, "):
        clause = text.partition(", ")[2].partition(". ")[0]
        return others + own_cost(
            "optional(other)" if clause.startswith("you may") else "required", [unknown_cost(clause)]
        )
    if own := _FROM_OWN_GRAVEYARD.fullmatch(text.partition(". ")[0].rpartition(" — ")[2].rstrip(".")):
        paid = _GERUND.sub(lambda match: _VERBS[match[0]], own[1])
        role = "alternative(other)" if own[2] else "optional(other)"
        return others + own_cost(role, [parse("spell_part", paid) or unknown_cost(paid)], FROM_GRAVEYARD)
    if re.search(r"cast ~ as though it had flash", text):
        return others + own_cost("optional(other)", [("cost(unknown_mana)",)])
    if re.search(r"cast ~ from (?:your graveyard|exile)", text):
        return (
            others
            + governs(
                Scope("spells", f"among(stack,both(is(the_source),{cast_from('graveyard', 'exile')}))"),
                "doubted(spell_cost)",
            )
            + ("works_in(stack)",)
        )
    if re.search(r"[Rr]ather than pay ~'s mana cost|may cast ~ (?:without paying|by )", text):
        return others + own_cost("alternative(other)", [("cost(unknown_mana)",)])
    return facts


_ELSEWHERE = re.compile(
    r"\b[Yy]ou may (?:[\w ]+ or )?cast [^.]*\bfrom (?:your graveyard|among (?:the )?cards|exile|the top of)"
    r"|^(?:Its|The) (?:foretell|miracle|plot|escape|flashback) cost"
)


@finisher
def _not_from_the_hand(facts: Facts, context: Context) -> Facts:
    """The terms on which cards may be cast from elsewhere do not touch a spell that is cast from the hand."""
    if context.shape != "static" or not any(map(_ELSEWHERE.search, sentences(context.text))):
        return facts
    if re.search(r"\b(?:cast [^.]*from your hand|(?:less|more) to cast)", context.text):
        return facts
    return tuple(
        f"unmodelled(spell_cost,among(stack,both(isnt(status(cast_from(hand))),{arguments(arguments(fact)[1])[1]})))"
        if fact.startswith("unmodelled(spell_cost,among(stack,")
        else fact
        for fact in facts
    )
