"""The alternative and additional costs of casting a spell that are given in words."""

import re
from collections.abc import Iterable

from ....terms import all_replaced, arguments, fits, functor, mentions, replaced, term, without
from ...roles import LESS
from ..grammar import parse, phrases, wording
from ..meaning import YOURS, Context, Facts, Objects, finisher
from ..text import masked, sentences
from .cost_changes import Changes, changed
from .cost_parts import FORAGE, options
from .purchases import OWN_SPELL, Scope, cast_from, governs

# The ways to pay one cost, each as `cost(...)` facts.
Options = tuple[Facts, ...]

NOTHING = ("cost(symbol(1,generic(0)))",)
OWN_DOUBT = "unmodelled(spell_cost,itself)"
_CREATURES = f"among(battlefield,both(is(type(creature)),{YOURS}))"
UNTAPPED_CREATURES: str = f"among(battlefield,both(is(type(creature)),both({YOURS},isnt(tapped))))"
FROM_GRAVEYARD = "casts_from(graveyard)"


def own_cost(role: str, costs: Iterable[Facts], *more: str) -> Facts:
    return (f"casting_cost({role})", *options(*costs), *more, "works_in(stack)")


def unknown_cost(text: str) -> Facts:
    """A cost that is not modelled leaves the mana as it is, unless it speaks of mana."""
    return (
        ("cost(unknown_mana)",)
        if re.search(r"\{[^TE]|\bmana\b(?! value)|\bPay \w+ \{", text)
        else ("cost(unknown_cost)",)
    )


def read_cost(text: str) -> Facts:
    found: Facts | None = parse("costs", text)
    return found if found and all(fits(fact, "cost") for fact in found) else unknown_cost(text)


@wording("cost", "collect evidence {number}")
def _collect_evidence(number: int) -> Facts:
    """CR 701.59a."""
    return (f"cost(exile_value(among(graveyard,{YOURS}),{number}))",)


@wording("cost", "collect evidence X , where X is the total {stat} of the permanents ~ targets")
def _evidence_of_targets(stat: str) -> Facts:
    return (f"cost(per(total({stat},target),exile_value(among(graveyard,{YOURS}),1)))",)


@wording("cost", "blight {how_many}")
def _blight(amount: str) -> Facts:
    """CR 701.68a."""
    return (f'cost(put_counters({_CREATURES},"-1/-1",{amount}))',)


@wording("cost", "tap [other] creatures with total power {number}")
def _tap_power(number: int) -> Facts:
    """CR 702.122a."""
    return (f"cost(tap_power(among(battlefield,both(isnt(the_source),{arguments(UNTAPPED_CREATURES)[1]})),{number}))",)


phrases("spell_part", {"choose a (creature type|color|number between 0 and {number})": NOTHING})


@wording("spell_part", "{cost}")
def _part(facts: Facts) -> Facts | None:
    return facts if all(fits(fact, "cost") for fact in facts) else None


@wording("spell_part", "{spell_part} and {spell_part}", priority=-1)
def _both_parts(first: Facts, second: Facts) -> Facts | None:
    return None if mentions(first[0], "symbol") and mentions(second[0], "symbol") else first + second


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
    return tuple((replaced(option[0], "reveal(Cards,Number)", "exile(Cards,Number)"),) for option in _behold(item))


phrases("spell_options", {"forage": FORAGE})


@wording("static", "as an additional cost to cast ~ , {spell_options} [. X can't be greater than {amount}]")
def _required(costs: Options, most: str | None) -> Facts:
    return own_cost("required", costs, *[f"x_bound(le,{most})"] * (most is not None))


@wording("static", "as an additional cost to cast ~ , you may {spell_options}")
def _optional(costs: Options) -> Facts:
    return own_cost("optional(other)", costs)


@wording(
    "static",
    "you may cast ~ as though it had flash (if you {spell_options} [(more|as an additional cost) to cast it]"
    "|by {spell_options} in addition to paying its other costs)",
)
def _for_flash(first: Options | None, second: Options | None) -> Facts:
    return _optional(first or second or ())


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
    given = arguments(part)
    if len(cost) > 1 or given[-1:] != ("x",) or without((change.rule for change in changes), LESS):
        return None
    most = f"counters_on({given[1]},{given[0]})" if len(given) == 3 else f"count({given[0]})"
    discounts = (f"discount({change.rule},{change.amount})" for change in changes)
    once = term(functor(part), *given[:-1], 1)
    return own_cost(f"at_will({most})", [(f"cost({once})",)], *discounts, *changed(OWN_SPELL, others or ()))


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


phrases(
    "instead",
    {
        "you may cast ~ without paying its mana cost [and as though it had flash]": own_cost(
            "alternative(other)", [NOTHING]
        )
    },
)


@wording("static", "[if {condition} ,] {instead} [if {condition}]")
def _alternative(before: str | None, facts: Facts, after: str | None) -> Facts:
    return (*facts, *(f"only_if({condition})" for condition in (before, after) if condition))


_HAPPENED = re.compile(r"If [^,]* this turn[^,]*, (.*?)\.?")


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
    if (happened := _HAPPENED.fullmatch(text)) and (instead := parse("instead", happened[1])):
        return (*others, *instead, "has_history")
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
    doubt = "unmodelled(spell_cost,among(stack,{}))".format
    return all_replaced(facts, doubt("Filter"), doubt("both(isnt(status(cast_from(hand))),Filter)"))
