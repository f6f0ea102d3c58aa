"""The alternative and additional costs of casting a spell, as keywords and in words, and what the spell may target."""

import re
from collections.abc import Iterable
from itertools import combinations

from ...notation import symbols
from ...terms import quote
from ..grammar import parse, phrases, wording
from ..keywords import keyword_name
from ..meaning import YOURS, Context, Facts, Objects, arguments, finisher, separately
from ..text import masked, sentences
from .cost_changes import Changes, changed
from .purchases import OWN_SPELL, Scope, cast_from, governs

# The ways to pay one cost, each as `cost(...)` facts.
Options = tuple[Facts, ...]

_NOTHING = ("cost(symbol(1,generic(0)))",)
_DOUBT = "unmodelled(spell_cost,itself)"
_CREATURES = f"among(battlefield,both(is(type(creature)),{YOURS}))"
_UNTAPPED = f"among(battlefield,both(is(type(creature)),both({YOURS},isnt(tapped))))"
_FROM_GRAVEYARD, _FROM_EXILE = "casts_from(graveyard)", "casts_from(exile)"


def _parts(options: Iterable[Facts]) -> Facts:
    return tuple(
        f"cost_part({number},{fact[5:-1]})"
        for number, facts in enumerate(options, 1)
        for fact in facts
        if fact.startswith("cost(")
    )


def _own(role: str, options: Iterable[Facts], *more: str) -> Facts:
    return (f"casting_cost({role})", *_parts(options), *more, "works_in(stack)")


def _unknown(text: str) -> Facts:
    """A cost that is not modelled leaves the mana as it is, unless it speaks of mana."""
    return (
        ("cost(unknown_mana)",)
        if re.search(r"\{[^TE]|\bmana\b(?! value)|\bPay \w+ \{", text)
        else ("cost(unknown_cost)",)
    )


# Keywords. For each: the cost where the keyword does not print one, a cost beside the printed one, and other facts.

_ALTERNATIVES: dict[str, tuple[str, str, Facts]] = {
    name: ("", "", ())
    for name in "awaken blitz cleave dash evoke freerunning impending miracle mutate prowl spectacle surge warp".split()
} | {
    "bestow": ("", "", ("casts_as(aura)",)),
    "overload": ("", "", ("casts_as(untargeted)",)),
    "flashback": ("", "", (_FROM_GRAVEYARD,)),
    "escape": ("", "", (_FROM_GRAVEYARD,)),
    "mayhem": ("", "", (_FROM_GRAVEYARD,)),
    "harmonize": ("", "", (_FROM_GRAVEYARD, f"gives_up(harmonizing,{_UNTAPPED})")),
    "disturb": ("", "", (_FROM_GRAVEYARD, "casts_as(transformed)")),
    "more than meets the eye": ("", "", ("casts_as(transformed)",)),
    "madness": ("", "", (_FROM_EXILE,)),
    "foretell": ("", "", (_FROM_EXILE,)),
    "plot": ("{0}", "", (_FROM_EXILE,)),
    "suspend": ("{0}", "", (_FROM_EXILE,)),
    "morph": ("{3}", "", ("casts_as(face_down)",)),
    "megamorph": ("{3}", "", ("casts_as(face_down)",)),
    "disguise": ("{3}", "", ("casts_as(face_down)",)),
    "sneak": ("", "return an attacking creature you control to its owner's hand", ()),
    "web-slinging": ("", "return a tapped creature you control to its owner's hand", ()),
    "emerge": ("", "", ()),
}
# For each: its Role, the cost where the keyword does not print one, and other facts.
_ADDITIONAL: dict[str, tuple[str, str, Facts]] = {
    "kicker": ("optional(kicker)", "", ()),
    "multikicker": ("repeatable(kicker)", "", ()),
    "buyback": ("optional(buyback)", "", ()),
    "entwine": ("optional(entwine)", "", ()),
    "offspring": ("optional(offspring)", "", ()),
    "escalate": ("repeatable(escalate)", "", ()),
    "replicate": ("repeatable(replicate)", "", ()),
    "squad": ("repeatable(squad)", "", ()),
    "gift": ("optional(gift)", "{0}", ()),
    "offering": ("optional(offering)", "{0}", ()),
    "bargain": ("optional(bargain)", "sacrifice an artifact, enchantment, or token", ()),
    "casualty": ("optional(casualty)", "sacrifice a creature with power NUMBER or greater", ()),
    "conspire": ("optional(conspire)", "tap two creatures that share a color with it", ()),
    "teamwork": ("optional(teamwork)", "tap creatures with total power NUMBER", ()),
    "retrace": ("optional(retrace)", "discard a land card", (_FROM_GRAVEYARD,)),
    "jump-start": ("optional(jump_start)", "discard a card", (_FROM_GRAVEYARD,)),
}


def _cost(text: str) -> Facts:
    found: Facts | None = parse("costs", text)
    return found or _unknown(text)


def _keyword_cost(name: str, text: str) -> Facts:
    """The abilities that a keyword with a cost stands for."""
    text, _, rest = text.partition(". ")
    printed = text.partition("—")[2] if "—" in text and name not in ("plot", "suspend") else text[text.find("{") :]
    more: Facts = ()
    if rest:
        rider = parse("keyword_rider", rest)
        changes_cost = rider is None and re.search(r"\bcosts?\b|\bX can't", rest)
        more = tuple(fact.replace("⟦keyword⟧", name) for fact in rider or ()) + ("cost_part(1,unknown_mana)",) * bool(
            changes_cost
        )
    if name in ("emerge", "offering"):
        kind = text.removeprefix("Emerge").removeprefix(" from").partition("{")[0].removesuffix("offering").strip()
        objects: Objects | None = parse("objects", kind or "creature")
        how = "emerging" if name == "emerge" else name
        more += (f"gives_up({how},{objects.where(YOURS).term})",) if objects else ("cost_part(1,unknown_mana)",)
    if name in _ALTERNATIVES:
        fixed, beside, facts = _ALTERNATIVES[name]
        cost = _cost(fixed or printed) + (_cost(beside) if beside else ())
        return _own(f"alternative({re.sub('[ -]', '_', name)})", [cost], *facts, *more)
    role, fixed, facts = _ADDITIONAL[name]
    first, _, second = printed.partition(" and/or ")
    if name == "kicker" and second.startswith("{"):
        return separately(_own(role, [_cost(first), _cost(second)])) + separately(
            _own("both_of(kicker)", [_cost(first + second)])
        )
    return _own(role, [_cost(fixed.replace("NUMBER", text.rpartition(" ")[2]) or printed)], *facts, *more)


@wording("keyword_rider", "~ costs {X} less to cast this way , where X is {amount}")
def _less_this_way(amount: str) -> Facts:
    return governs(OWN_SPELL.given("paying(⟦keyword⟧)"), "less", amount)


phrases("keyword_rider", {"[if you cast ~ this way ,] X can't be 0": ("x_bound(ge,1)",)})
phrases("instruction", {"[this ability can't be copied and] X can't be 0": ("x_bound(ge,1)",)})
phrases("static", {"X can't be 0": ("x_bound(ge,1)", "works_in(stack)")})


@wording("instruction", "X can't be greater than {amount}")
def _x_at_most(amount: str) -> Facts:
    return (f"x_bound(le,{amount})",)


@wording("keyword", "prototype {symbols} — {boost}")
def _prototype(cost: tuple[str, ...], size: tuple[str, str]) -> Facts:
    printed = "".join(f"{{{symbol}}}" for symbol in cost)
    return (f"prototype({quote(printed)},{size[0]},{size[1]})",)


@finisher
def _keyword_costs(facts: Facts, context: Context) -> Facts:
    """The cost stands apart from whatever else the keyword does on the battlefield."""
    name = keyword_name(context.text) if context.shape == "keyword" else None
    if name is None or name not in (*_ALTERNATIVES, *_ADDITIONAL, "spree", "tiered"):
        return facts
    others = () if _DOUBT in facts else facts
    if name in ("spree", "tiered") or context.text.lower() == "mayhem":
        return others
    cost = _keyword_cost(name, context.text)
    return separately(others) + separately(cost) if others else cost


@finisher
def _modes_with_costs(facts: Facts, context: Context) -> Facts:
    """CR 702.172a, 702.183a: spree pays for one or more modes, and tiered for one."""
    if context.shape != "spell":
        return facts
    spree = re.findall(r"^\+ ((?:\{\w+\})+) —", context.text, re.MULTILINE)
    tiers = re.findall(r"^• [^—\n]*— ((?:\{\w+\})+) —", context.text, re.MULTILINE)
    costs = tiers + ["".join(chosen) for size in range(1, 7) for chosen in combinations(spree[:6], size)]
    ordered = dict.fromkeys("".join(f"{{{each}}}" for each in sorted(symbols(cost))) for cost in costs)
    return facts + separately(_own("required", map(_cost, ordered))) if costs else facts


# Costs in words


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
    return (f"cost(tap_power(among(battlefield,both(isnt(the_source),{arguments(_UNTAPPED)[1]})),{number}))",)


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
    return _cost("exile three cards from your graveyard"), _cost("sacrifice a Food")


@wording("static", "as an additional cost to cast ~ , {spell_options}")
def _required(options: Options) -> Facts:
    return _own("required", options)


@wording("static", "as an additional cost to cast ~ , you may {spell_options}")
def _optional(options: Options) -> Facts:
    return _own("optional(other)", options)


@wording("static", "as an additional cost to cast ~ , you may {spell_part} any number of times")
def _repeatable(cost: Facts) -> Facts:
    return _own("repeatable(other)", [cost])


phrases("this_way", {"(card|creature|permanent|counter) (exiled|sacrificed|tapped|removed|discarded) this way": ()})


@wording(
    "static",
    "as an additional cost to cast ~ , you may {cost} . ~ costs {plain_change} for each {this_way} [and {cost_changes}]",
)
def _discounting(cost: Facts, changes: Changes, _: object, others: Changes | None) -> Facts | None:
    """Each object or counter is one payment of the cost."""
    part = arguments(cost[0])[0]
    if len(cost) > 1 or not part.endswith(",x)") or any(not change.rule.startswith("less") for change in changes):
        return None
    given = arguments(part)
    most = f"counters_on({given[1]},{given[0]})" if len(given) == 3 else f"count({given[0]})"
    discounts = (f"discount({change.rule},{change.amount})" for change in changes)
    return _own(f"at_will({most})", [(f"cost({part[:-2]}1))",)], *discounts, *changed(OWN_SPELL, others or ()))


@wording(
    "instead",
    "you may {spell_part} rather than pay ~'s mana cost",
    "rather than pay ~'s mana cost , you may {spell_part}",
)
def _instead(cost: Facts) -> Facts:
    return _own("alternative(other)", [cost])


@wording("instead", "you may {cost} to cast ~")
def _to_cast(cost: Facts) -> Facts:
    return _instead(cost)


phrases("instead", {"you may cast ~ without paying its mana cost": _own("alternative(other)", [_NOTHING])})


@wording("static", "[if {condition} ,] {instead} [if {condition}]")
def _alternative(before: str | None, facts: Facts, after: str | None) -> Facts:
    return (*facts, *(f"only_if({condition})" for condition in (before, after) if condition))


def _offered(scope: Scope, cost: Facts) -> Facts | None:
    """The offer is to the ability's controller, whether or not the sentence says "you cast"."""
    if not scope.selection.startswith("among(stack,") or "variable" in "".join(cost):
        return None
    yours = Objects("stack", (YOURS, arguments(scope.selection)[1]))
    return (*governs(scope._replace(selection=yours.term), "offer(alternative(other))"), *_parts([cost]))


phrases("once", {"once (each turn|during each of your turns) ,": ()})


@wording("static", "[{once}] you may {spell_part} rather than pay the mana cost for {spells}")
def _offers_instead(_: object, cost: Facts, scope: Scope) -> Facts | None:
    return _offered(scope, cost)


@wording("ability", "[{once}] you may cast {spells} without paying (its mana cost|their mana costs)")
def _offers_free(once: object, scope: Scope) -> Facts | None:
    return None if cast_from("graveyard") in scope.selection else _offered(scope, _NOTHING)


_FROM_OWN_GRAVEYARD = re.compile(
    r"You may cast ~ from your graveyard by (.*) (?:(rather than paying its mana cost)|in addition to paying its other costs)"
)
_VERBS = {f"{verb.removesuffix('e')}ing": verb for verb in ("pay", "discard", "sacrifice", "exile", "remove")}
_GERUND = re.compile(rf"\b(?:{'|'.join(_VERBS)})\b")


@finisher
def _costs_not_modelled(facts: Facts, context: Context) -> Facts:
    """A cost that is only offered matters only to a question that asks for it."""
    text = masked(context.text)
    if context.shape != "static" or _DOUBT not in facts or re.search(r"\b(?:less|more) to cast|\bcommand zone", text):
        return facts
    others = tuple(fact for fact in facts if fact != _DOUBT)
    if text.startswith("As an additional cost to cast ~, "):
        clause = text.partition(", ")[2].partition(". ")[0]
        return others + _own("optional(other)" if clause.startswith("you may") else "required", [_unknown(clause)])
    if own := _FROM_OWN_GRAVEYARD.fullmatch(text.partition(". ")[0].rpartition(" — ")[2].rstrip(".")):
        paid = _GERUND.sub(lambda match: _VERBS[match[0]], own[1])
        role = "alternative(other)" if own[2] else "optional(other)"
        return others + _own(role, [parse("spell_part", paid) or _unknown(paid)], _FROM_GRAVEYARD)
    if re.search(r"cast ~ as though it had flash", text):
        return others + _own("optional(other)", [("cost(unknown_mana)",)])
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
        return others + _own("alternative(other)", [("cost(unknown_mana)",)])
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


# What a spell may target

_TARGETS = re.compile(r"\b(any (?:other )?target|(?<!the )(?<!new )targets\b|[Tt]arget (?:[\w/+-]+,? ?){1,7})")
_ANY_PERMANENT = "objects(among(battlefield,anything))"


def _aims(phrase: str) -> list[str]:
    """At most what a phrase from "target" onwards can mean."""
    if not phrase.lower().startswith("target "):
        return [
            "players",
            "objects(among(battlefield,either(is(type(creature)),either(is(type(planeswalker)),is(type(battle))))))",
        ]
    words = re.split(r" (?:that|with|you|an|to|from|gets?|gains?|deals?|and|unless|for|onto|on|into)\b", phrase[7:])[
        0
    ].strip(" ,")
    if re.match(r"(?:player|opponent)s?\b(?! or|,)", words):
        return ["players"]
    found = ["players"] * bool(re.search(r"\b(?:player|opponent)", phrase))
    found += ["objects(among(stack,anything))"] * bool(re.search(r"\bspells?\b|\babilit", phrase))
    found += ["objects(among(graveyard,anything))"] * bool(re.search(r"\bcards?\b", words))
    objects: Objects | None = parse("objects", words)
    if objects is None or " and" in phrase:
        return [*found, _ANY_PERMANENT]
    return [*found, f"objects({objects.term})"] if objects.zone == "battlefield" else found


@finisher
def _may_aim(facts: Facts, context: Context) -> Facts:
    if context.shape != "spell" or "targets" not in facts:
        return facts
    return (*facts, *(f"may_aim({aim})" for phrase in _TARGETS.findall(masked(context.text)) for aim in _aims(phrase)))


@finisher
def _equip(facts: Facts, context: Context) -> Facts:
    """The keyword arrives in its long form."""
    equips = context.shape == "activated" and re.search(
        r": Attach ~ to target creature you control\. Activate only as a s", context.text
    )
    return (*facts, "labelled(equip)") if equips else facts
