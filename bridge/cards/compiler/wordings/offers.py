"""What one card offers to others: leave to cast them from a zone, another cost, or other mana (CR 118.9, 601.3)."""

import re
from typing import NamedTuple

from ....terms import all_replaced, arguments, fits, has, mentions, picked, replaced, within, without
from ...type_line import PERMANENT_TYPES
from ..changes import NEEDS_DURATION, doubt, throughout
from ..grammar import phrases, wording
from ..meaning import YOURS, Context, Facts, Objects, finisher, separately, sets_up
from ..text import masked
from .casting_costs import NOTHING
from .cost_parts import options
from .purchases import Scope, cast_from, governs, never_sacrificed

_ITS_ZONE = "⟦zone⟧"  # where "that card" is, until the whole paragraph says
_FROM_ELSEWHERE = "among(stack,both(is(controlled(you)),isnt(status(cast_from(hand)))))"
_EACH_TYPE = "⟦type⟧"  # there is a permission for each permanent type
_SPELL_TYPES = [name.lower() for name in PERMANENT_TYPES if name != "Land"]
_ONCE = "activate_only(once_each_turn)"


class Manner(NamedTuple):
    """How a spell is to be cast: for a cost in some Role, or with mana of these types spent as those."""

    role: str = ""
    cost: Facts = ()
    spent_as: str = ""


phrases("its_cost", {"(its mana cost|their mana costs)": ()})
phrases("this_way_cast", {". if you cast a spell this way ,": ()})
phrases("manner", {"without paying {its_cost}": Manner("alternative(other)", NOTHING)})
phrases("to_cast_it", {"to cast (it|them|that spell|those spells)": ()})


@wording(
    "manner",
    "by {spell_part} rather than paying {its_cost} [, where X is {paid_amount}]",
    ". if you cast a spell this way , [you] {spell_part} rather than (pay|paying) {its_cost}",
)
def _instead(cost: Facts, _: object, x: str | None = None) -> Manner:
    if x and len(cost) == 1 and mentions(cost, "variable"):
        cost = (f"cost(per({x},{replaced(arguments(cost[0])[0], 'variable', 'generic(1)')}))",)
    return Manner("alternative(other)", cost)


@wording("manner", "by {spell_part} in addition to [paying] (its|their) other costs")
def _besides(cost: Facts) -> Manner:
    return Manner("optional(other)", cost)


@wording("manner", "if you pay {symbol} more to cast it for each {each}")
def _more_for_each(symbol: str, each: str) -> Manner | None:
    return _besides((f"cost(per({each},symbol(1,generic({symbol}))))",)) if symbol.isdecimal() else None


phrases("and_so", {"(, and|and|.|{this_way_cast})": ()})


@wording("manner", "{and_so} (you|they) may spend [{adjective}] mana as though it were {pretended} {to_cast_it}")
def _as_though(_: object, kind: str | None, types: str, __: object) -> Manner | None:
    real = {None: "any_type", "isnt(colored)": "only(c)"}.get(kind)
    return Manner(spent_as=f"{real},{types}") if real else None


@wording("manner", "{and_so} {pretended} can be spent {to_cast_it}")
def _any_mana(_: object, types: str, __: object) -> Manner:
    return Manner(spent_as=f"any_type,{types}")


def _offer(scope: Scope, manner: Manner, yours: bool = True) -> Facts | None:
    """The facts of casting some spells in some manner. Where they are cast from a zone, that is leave to do so."""
    if not fits(scope.selection, "among(stack,_)") or mentions(manner.cost, "variable"):
        return None
    spells = Objects("stack", (*[YOURS] * yours, *filter(YOURS.__ne__, arguments(scope.selection)[1:])))
    scope = scope._replace(selection=spells.term)
    zones = picked(within(scope.selection), "is(status(cast_from(Zone)))")
    zones = [] if "hand" in zones else zones
    if manner.role and len(zones) > 1:
        return None
    if manner.spent_as and scope.provisos:
        return None
    facts = tuple(f"opens({zone})" for zone in zones)
    if manner.role:
        offer = governs(scope, f"offer({manner.role})")
        return (*offer, *options(manner.cost), *(f"casts_from({zone})" for zone in zones), *facts)
    spending = (f"spend_as(casting({spells.term}),{manner.spent_as})",) * bool(manner.spent_as)
    return (*governs(scope, "permit"), *spending, *facts) if zones else None


phrases("once", {"once each turn ,": (_ONCE,), "[once] during each of your turns ,": (_ONCE, "only_if(turn_of(you))")})
phrases("and_lands", {"play (lands|a land|{objects}|a {objects}) [from your graveyard] (and|or)": ()})


@wording("leave_for", "[{and_lands}] cast {spells} [of each permanent type from {origin}]")
def _some_spells(_: object, scope: Scope, zones: tuple[str, ...] | None) -> Scope:
    if not zones:
        return scope
    return scope._replace(selection=Objects("stack", (_EACH_TYPE, cast_from(*zones))).term)


phrases(
    "leave_for",
    {
        "play the top card of your library": Scope("spells", f"among(stack,{cast_from('library')})"),
    },
)


@wording("leave_for", "(play|cast nonland) cards from {origin}")
def _any_card(zones: tuple[str, ...]) -> Scope:
    return Scope("spells", Objects("stack", (cast_from(*zones),)).term)


@wording(
    "leave_for",
    "[{and_lands}] cast [a] {some_spells} from among cards ([{qualifier}] in exile|you exiled)"
    " (with|that have) {counter} on them",
    "[{and_lands}] play [a] {kind} [{qualifier}] with [a] {counter} on (it|them) from exile",
    "[{and_lands}] play [a] {kind} [{qualifier}] from exile with [a] {counter} on (it|them)"
    " [if it was exiled by an ability you controlled]",
)
def _marked_cards(_: object, cards: Objects, whose: str | None, counter: str) -> Scope:
    """Whoever has the permission is taken to have exiled the cards with that counter."""
    filters = (*cards.filters, whose or "anything", f"is(counter({counter}))", cast_from("exile"))
    return Scope("spells", Objects("stack", filters).term)


@wording("static", "you may play {kind} from your graveyard")
def _lands_only(kind: Objects) -> Facts | None:
    """CR 305.9: that lets no spell be cast."""
    return (
        () if kind.zone == "battlefield" and mentions(kind.filters, "is(type(land))", "is(subtype(land,_))") else None
    )


@wording(
    "static",
    "(you may look at the top card of your library any time"
    "|[for as long as that card remains on top of your library ,]"
    " play with the top card of your library revealed) [,] and {static}",
)
def _beside_looking(facts: Facts) -> Facts:
    return facts


@wording("static", "[{once}] {who} may {leave_for} [{manner}] [and as though (it|they) had flash]")
def _leave(once: Facts | None, who: str, scope: Scope, manner: Manner | None) -> Facts | None:
    facts = _offer(scope, manner or Manner(), who == "you") if who in ("you", "anyone") else None
    facts = facts and (*facts, *(once or ()), NEEDS_DURATION)
    if facts and mentions(facts, _EACH_TYPE):
        return sum((separately(all_replaced(facts, _EACH_TYPE, f"is(type({name}))")) for name in _SPELL_TYPES), ())
    return facts


def _lasts(manner: Manner) -> Facts:
    """Leave to cast a card at once is an effect that a board can list if it names a price, which no question can."""
    return (NEEDS_DURATION,) * (manner.cost in ((), NOTHING))


def _those(zone: str, *filters: str) -> Scope:
    return Scope("spells", Objects("stack", (*filters, "is(its_card)", cast_from(zone))).term)


phrases(
    "exiled_cards",
    {
        "[the] (cards|card|a card) [you own|they] exiled (with ~|this way)": (),
        "[one of] (the|that) exiled [nonland] (card|cards)": (),
    },
)
phrases(
    "those_cards",
    {"(it|them|that card|the copy|[(one|up to two) of] those [exiled] cards)": _ITS_ZONE, "{exiled_cards}": "exile"},
)


@wording("leave_for_those", "[look at and] (cast|play) {those_cards} [from exile]")
def _those_cards(zone: str) -> Scope:
    return _those(zone)


@wording("leave_for_those", "{leave_for_those} during your turn")
def _on_your_turn(scope: Scope) -> Scope:
    return scope.given("provided(turn_of(you))")


@wording("leave_for_those", "[{and_lands}] cast [a|an] {some_spells} from among {those_cards}")
def _from_among(_: object, spells: Objects, zone: str) -> Scope:
    return _those(zone, *spells.filters)


phrases(
    "leave_holder",
    {
        "you": "you",
        "([for each of those cards ,] its owner|(that|the|each) player|that creature's controller|they)": "owner",
    },
)
phrases(
    "while_exiled",
    {"for as long as ((it remains|they remain|that card remains|those cards remain) exiled|you control ~)": True},
)


@wording(
    "static", "[{once}|otherwise ,] {leave_holder} may {leave_for_those} [{while_exiled}] [{manner}] [{while_exiled}]"
)
def _leave_for_those(
    once: Facts | None, who: str, scope: Scope, early: bool, manner: Manner | None, late: bool
) -> Facts | None:
    manner = manner or Manner()
    facts = _offer(scope, manner, who == "you")
    return facts and (*facts, *(once or ()), *_lasts(manner) * (not early and not late))


@wording("static", "{pretended} can be spent to cast ((a spell|spells) this way|those spells)")
def _any_mana_this_way(types: str) -> Facts:
    return (f"spend_as(casting({_those(_ITS_ZONE).selection}),any_type,{types})",)


@wording(
    "continuous",
    "([then] [if (it|the exiled card) doesn't have suspend ,] it"
    "|[each] (card|cards) exiled this way that (don't|doesn't) have suspend) (gain|gains) suspend",
)
def _gains_suspend() -> Facts:
    """CR 702.62a."""
    return (
        *governs(_those("exile"), "offer(alternative(suspend))"),
        *options(NOTHING),
        "casts_from(exile)",
        "has_history",
    )


@wording("continuous", "it becomes foretold . its foretell cost is its mana cost reduced by {symbol}")
def _becomes_foretold(less: str) -> Facts | None:
    """CR 702.143d."""
    offer = governs(_those("exile"), "offer(alternative(foretell))")
    facts = (*offer, "cost_part(1,its_mana_cost)", f"discount(less,{less})", "casts_from(exile)")
    return facts if less.isdecimal() else None


@wording("continuous", "you may cast it from your graveyard [{as_adventure}]")
def _leave_for_it(adventure: str | None) -> Facts | None:
    facts = _offer(_those("graveyard", adventure or "anything"), Manner())
    return facts and (*facts, NEEDS_DURATION)


phrases("as_adventure", {"as an Adventure": "is(subtype(spell,adventure))"})


@wording("continuous", "you may (cast|play) target {objects} [{manner}]")
def _leave_for_the_target(cards: Objects, manner: Manner | None) -> Facts | None:
    facts = _offer(_those("graveyard"), manner or Manner()) if cards.zone == "graveyard" else None
    return facts and (*facts, *_lasts(manner or Manner()))


@wording(
    "static", "[{once}] you may {spell_part} rather than pay the mana cost for {spells} [, where X is {paid_amount}]"
)
def _offers_instead(once: Facts | None, cost: Facts, scope: Scope, x: str | None) -> Facts | None:
    if x and cost != ("cost(symbol(1,variable))",):
        return None
    facts = _offer(scope, _instead(cost, (), x))
    # Such an offer is no leave to cast the spell from anywhere.
    return facts and (*without(facts, "opens|casts_from"), *(once or ()))


@wording("static", "rather than pay the mana cost (for|of) {spells} , (its controller|{who}) may {spell_part}")
def _rather_than(scope: Scope, who: str | None, cost: Facts) -> Facts | None:
    return _offer(scope, _instead(cost, ()), who == "you") if who in (None, "you") else None


@wording("static", "{spells} (may|can) be cast without paying {its_cost}")
def _may_be_free(scope: Scope, _: object) -> Facts | None:
    return _offer(scope, _instead(NOTHING, ()), yours=False)


@wording("static", "you may {spell_part} rather than pay {keyword_costs}")
def _for_an_ability(cost: Facts, scope: Scope) -> Facts:
    return (*governs(scope, "offer(alternative(other))"), *options(cost))


def _zone_of_that_card(text: str) -> str | None:
    found = (
        ("graveyard", r"\b[Cc]hoose [^.]* card in your graveyard\. You may cast"),
        ("exile", r"\b[Ee]xile[sd]?\b(?! it instead| ~)"),
        ("library", r"\btop (?:card )?of your library"),
        ("graveyard", r"\b[Mm]ills?\b"),
    )
    return next((zone for zone, words in found if re.search(words, text)), None)


@finisher
def _where_that_card_is(facts: Facts, context: Context) -> Facts:
    zone = _zone_of_that_card(masked(context.text))
    if (
        zone == "exile"
        and has(facts, "sets_up")
        and re.search(r'\bgains? (?:"[^"]*" and )*"[^"]*\bmay cast (?:~|it\b)', context.text)
    ):
        unread = doubt(_FROM_ELSEWHERE, "spell_cost") + ("unread_change(less)",) * ("less to cast" in context.text)
        return without(facts, "sets_up") + sets_up(unread)  # the exiled card gains that, and no permanent

    def settled(found: Facts) -> Facts:
        kept = without(found, NEEDS_DURATION)
        if not mentions(kept, _ITS_ZONE):
            return kept
        if zone is None or (context.shape == "static" and "exiled with ~" not in context.text):
            return doubt(_FROM_ELSEWHERE, "spell_cost", "payment")
        return all_replaced(kept, _ITS_ZONE, zone)

    return throughout(facts, settled, "sets_up")


@wording("static", "you can't sacrifice ({objects}|those {objects})")
def _no_sacrificing(objects: Objects | None, those: Objects | None) -> Facts | None:
    """Unless the effect lists them, "those" are the ones that a player has taken from others."""
    if those:
        return never_sacrificed(f"found({those.where(YOURS, 'isnt(owned(you))').term})", YOURS)
    return never_sacrificed(objects.term, YOURS) if objects and objects.zone == "battlefield" else None
