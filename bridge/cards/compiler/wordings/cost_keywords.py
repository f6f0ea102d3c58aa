"""The keywords that stand for an alternative or additional cost (CR 702), and bounds on X."""

import re
from itertools import combinations

from ....notation import symbol_term, symbols
from ....terms import all_replaced, fits
from ..changes import SPELLS
from ..grammar import parse, phrases, wording
from ..keywords import keyword_name
from ..meaning import YOURS, Context, Facts, Objects, finisher, separately, sets_up
from .casting_costs import FROM_GRAVEYARD, NOTHING, OWN_DOUBT, UNTAPPED_CREATURES, own_cost, read_cost
from .cost_parts import options
from .purchases import OWN_SPELL, Scope, governs

_PRESUMED = "has_history"  # what must have happened first is more than a board says
_AWAKENED = "target land becomes a 0/0 Elemental creature with haste in addition to its other types"
_FROM_EXILE = "casts_from(exile)"

# For each keyword: the cost where the keyword does not print one, a cost beside the printed one, and other facts.

ALTERNATIVES: dict[str, tuple[str, str, Facts]] = {
    **dict.fromkeys(("awaken", "blitz", "cleave", "dash", "evoke", "impending", "mutate", "warp"), ("", "", ())),
    **dict.fromkeys(("freerunning", "miracle", "prowl"), ("", "", (_PRESUMED,))),
    "surge": ("", "", ("only_if(compare(so_far(spells_cast,your_team),ge,1))",)),
    "spectacle": ("", "", ("only_if(compare(sum(so_far(life_lost,opponent),so_far(damage_taken,opponent)),ge,1))",)),
    "bestow": ("", "", ("casts_as(aura)",)),
    "overload": ("", "", ("casts_as(untargeted)",)),
    "flashback": ("", "", (FROM_GRAVEYARD,)),
    "escape": ("", "", (FROM_GRAVEYARD,)),
    "mayhem": ("", "", (FROM_GRAVEYARD, _PRESUMED)),
    "harmonize": ("", "", (FROM_GRAVEYARD, f"gives_up(harmonizing,{UNTAPPED_CREATURES})")),
    "disturb": ("", "", (FROM_GRAVEYARD, "casts_as(transformed)")),
    "more than meets the eye": ("", "", ("casts_as(transformed)",)),
    "madness": ("", "", (_FROM_EXILE, _PRESUMED)),
    "foretell": ("", "", (_FROM_EXILE, _PRESUMED)),
    "plot": ("{0}", "", (_FROM_EXILE, _PRESUMED)),
    "suspend": ("{0}", "", (_FROM_EXILE, _PRESUMED)),
    "morph": ("{3}", "", ("casts_as(face_down)",)),
    "megamorph": ("{3}", "", ("casts_as(face_down)",)),
    "disguise": ("{3}", "", ("casts_as(face_down)",)),
    "sneak": ("", "return an unblocked creature you control to its owner's hand", ()),
    "web-slinging": ("", "return a tapped creature you control to its owner's hand", ()),
    "beam me up": ("", "return a creature you control to its owner's hand", (FROM_GRAVEYARD,)),
    "emerge": ("", "", ()),
}
# For each: its Role, the cost where the keyword does not print one, and other facts.
ADDITIONAL: dict[str, tuple[str, str, Facts]] = {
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
    "conspire": ("optional(conspire)", "tap two untapped creatures you control that share a color with it", ()),
    "fuse": ("optional(fuse)", "{0}", ("casts_as(fused)", "casts_from(hand)")),
    "teamwork": ("optional(teamwork)", "tap creatures with total power NUMBER", ()),
    "retrace": ("optional(retrace)", "discard a land card", (FROM_GRAVEYARD,)),
    "jump-start": ("optional(jump_start)", "discard a card", (FROM_GRAVEYARD,)),
}


def keyword_cost(name: str, text: str) -> Facts:
    """The abilities that a keyword with a cost stands for."""
    text, _, rest = text.partition(". ")
    printed = text.partition("—")[2] if "—" in text and name not in ("plot", "suspend") else text[text.find("{") :]
    more: Facts = ()
    if rest:
        rider = parse("keyword_rider", rest)
        changes_cost = rider is None and re.search(r"\bcosts?\b|\bX can't", rest)
        more = all_replaced(rider or (), "⟦keyword⟧", name) + ("cost_part(1,unknown_mana)",) * bool(changes_cost)
    if name in ("emerge", "offering"):
        kind = text.removeprefix("Emerge").removeprefix(" from").partition("{")[0].removesuffix("offering").strip()
        objects: Objects | None = parse("objects", kind or "creature")
        how = "emerging" if name == "emerge" else name
        more += (f"gives_up({how},{objects.where(YOURS).term})",) if objects else ("cost_part(1,unknown_mana)",)
    if name in ALTERNATIVES:
        fixed, beside, facts = ALTERNATIVES[name]
        cost = read_cost(fixed or printed) + (read_cost(beside) if beside else ())
        return own_cost(f"alternative({re.sub('[ -]', '_', name)})", [cost], *facts, *more)
    role, fixed, facts = ADDITIONAL[name]
    first, _, second = printed.partition(" and/or ")
    if name == "kicker" and second.startswith("{"):
        return separately(own_cost(role, [read_cost(first), read_cost(second)])) + separately(
            own_cost("both_of(kicker)", [read_cost(first + second)])
        )
    return own_cost(role, [read_cost(fixed.replace("NUMBER", text.rpartition(" ")[2]) or printed)], *facts, *more)


@wording("keyword_rider", "~ costs {X} less to cast this way , where X is {amount}")
def _less_this_way(amount: str) -> Facts:
    return governs(OWN_SPELL.given("paying(⟦keyword⟧)"), "less", amount)


phrases("keyword_rider", {"[if you cast ~ this way ,] X can't be 0": ("x_bound(ge,1)",)})
phrases("instruction", {"[this ability can't be copied and] X can't be 0": ("x_bound(ge,1)",)})


@wording("instruction", "X can't be greater than {amount}")
def _x_at_most(amount: str) -> Facts:
    return (f"x_bound(le,{amount})",)


@wording("keyword", "prototype {symbols} — {boost}")
def _prototype(cost: tuple[str, ...], size: tuple[str, str]) -> Facts:
    stats = zip(
        ("mana_value", "power", "toughness"), (sum(int(s) if s.isdecimal() else 1 for s in cost), *size), strict=True
    )
    facts = [f"prototype_symbol({place},{symbol_term(symbol)})" for place, symbol in enumerate(cost, 1)]
    facts += (f"prototype_stat({stat},{number})" for stat, number in stats)
    return own_cost("optional(prototype)", [NOTHING], "casts_as(prototyped)", *facts)


@wording("spliced_onto", "{alternatives}")
def _spliced_onto(item: str) -> Scope:
    return Scope("spells", Objects("stack", (item, YOURS)).term)


def _splice(text: str) -> Facts:
    """CR 702.47a."""
    match = re.fullmatch(r"Splice onto ([^{—]*?) ?—?((?<=—).*|\{.*)", text, re.IGNORECASE)
    scope = parse("spliced_onto", match[1]) if match else None
    cost = read_cost(match[2]) if match and scope else ("cost(unknown_mana)",)
    return (*governs(scope or Scope("spells", SPELLS), "offer(optional(splice))"), *options(cost), "works_in(hand)")


# The special action that a keyword allows (CR 116.2): its names, its cost if that is not printed, and other facts.
_FROM_HAND = ("works_in(hand)",)
_ON_YOUR_TURN = (*_FROM_HAND, "activate_only(on_your_turn)")
_ACTIONS: dict[str, tuple[tuple[str, ...], str, Facts]] = {
    "morph": (("turn_face_up",), "", ()),
    "megamorph": (("turn_face_up", "morph"), "", ()),
    "disguise": (("turn_face_up",), "", ()),
    "suspend": ((), "", _FROM_HAND),
    "plot": ((), "", _ON_YOUR_TURN),
    "foretell": ((), "{2}", _ON_YOUR_TURN),
}


def _special_action(name: str, text: str) -> Facts:
    aliases, fixed, facts = _ACTIONS[name]
    text, _, rest = text.partition(". ")
    cost = read_cost(fixed or (text.partition("—")[2] if "—" in text else text[text.find("{") :]))
    rider = parse("action_rider", rest) if rest else ()
    doubted = ("unmodelled(own_cost,itself)",) * (rider is None or fits(cost[0], "cost(unknown_cost|unknown_mana)"))
    return (*(f"special_action({each})" for each in (name, *aliases)), *cost, *facts, *(rider or ()), *doubted)


def unlocking(cost: str) -> Facts:
    """The special action of a Room whose other door has this mana cost (CR 116.2m, 709.5e)."""
    return ("special_action(unlock)", *read_cost(cost))


@wording("action_rider", "this cost is reduced by {symbol} for each {each}")
def _reduced_by(symbol: str, each: str) -> Facts | None:
    return governs(Scope("this_ability"), "less", f"product({symbol},{each})") if symbol.isdecimal() else None


phrases("action_rider", {"X can't be 0": ("x_bound(ge,1)",)})


@finisher
def _keyword_costs(facts: Facts, context: Context) -> Facts:
    """The cost stands apart from whatever else the keyword does on the battlefield."""
    name = keyword_name(context.text) if context.shape == "keyword" else None
    if name == "splice":
        return _splice(context.text)
    if name is None or name not in (*ALTERNATIVES, *ADDITIONAL, "spree", "tiered"):
        return facts
    others = () if OWN_DOUBT in facts else facts
    if name in ("spree", "tiered") or context.text.lower() == "mayhem":
        return others
    if name in _ACTIONS:
        others += separately(_special_action(name, context.text))
        return separately(keyword_cost(name, context.text.partition(". ")[0])) + others
    cost = keyword_cost(name, context.text)
    if name == "awaken":  # CR 702.113a
        cost += sets_up(parse("continuous", _AWAKENED))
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
    return facts + separately(own_cost("required", map(read_cost, ordered))) if costs else facts
