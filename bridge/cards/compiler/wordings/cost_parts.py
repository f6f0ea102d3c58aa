"""Costs that offer a choice, that the board measures, or that ask something of the objects given up."""

from ....terms import arguments, fits, fitting, functor, has, mentions, picked, within, without
from ..grammar import phrases, wording
from ..meaning import YOURS, Context, Facts, Objects, exists, finisher, source_is
from .activation_costs import Paid, given_up
from .purchases import Scope, governs

_HAND = f"among(hand,{YOURS})"
_OWN_COST = "unmodelled(own_cost,itself)"


def _formality(deed: str, number: object = 1, *conditions: str) -> Facts:
    """A part that takes nothing which the rest of a payment could use. A board is taken to have libraries."""
    return (f"cost(formality({deed},{number}))", *(f"cost(feasible({condition}))" for condition in conditions))


def _per(amount: str, parts: Facts) -> Facts:
    return tuple(f"cost(per({amount},{arguments(part)[0]}))" for part in parts)


# A choice


def options(*costs: Facts) -> Facts:
    """The facts of a cost that can be paid in any one of these ways."""
    return tuple(f"cost_part({n},{part})" for n, facts in enumerate(costs, 1) for part in picked(facts, "cost(Part)"))


@wording("cost", "{cost} or ({cost}|{energy})", priority=-2)
def _either(first: Facts, second: Facts | None, energy: int | None) -> Facts | None:
    second = second or (f"cost(pay_counters(energy,{energy}))",)
    plain = all(fits(fact, "cost") and fact != "cost(tap)" for fact in first + second)
    return options(first, second) if plain else None


@wording("costs", "{cost} , {T} or {cost} , {T}")
def _either_with_tap(first: Facts, second: Facts) -> Facts:
    return (*options(first, second), "cost(tap)")


FORAGE = (
    (f"cost(exile(among(graveyard,{YOURS}),3))",),
    (f"cost(sacrifice(among(battlefield,both(is(subtype(artifact,food)),{YOURS})),1))",),
)
phrases("cost", {"forage": options(*FORAGE)})  # CR 701.61a


# So much for each of something

phrases("paid_amount", {"(that|the) spell's mana value": "total(mana_value,itself)"})


@wording("paid_amount", "{amount}")
def _amount(amount: str) -> str:
    return amount


@wording("cost", "{cost} for each {each}")
def _for_each(cost: Facts, each: str) -> Facts | None:
    firsts = picked(cost, "cost(symbol(Position,_))") + picked(cost, "cost(pay_life(Amount))")
    fixed = len(firsts) == len(cost) and all(map(str.isdecimal, firsts)) and not mentions(cost, "variable")
    return _per(each, cost) if fixed else None


@wording("cost", "pay mana equal to {paid_amount}")
def _mana_equal_to(amount: str) -> Facts:
    return _per(amount, ("cost(symbol(1,generic(1)))",))


@wording("cost", "(pay|paying) an amount of {E} equal to {paid_amount}")
def _energy_equal_to(amount: str) -> Facts:
    return _per(amount, ("cost(pay_counters(energy,1))",))


@wording("cost", "(pay|paying) life equal to {paid_amount}")
def _life_equal_to(amount: str) -> Facts:
    return _per(amount, ("cost(pay_life(1))",))


phrases("cost", {"pay half your life , rounded up": _life_equal_to("half_up(life_of(you))")})


@wording("cost", "pay {number} {symbol}")
def _so_many_symbols(number: int, symbol: str) -> Facts | None:
    return _per(str(number), (f"cost(symbol(1,pip({symbol.lower()})))",)) if symbol in tuple("WUBRGC") else None


@wording("cost", "{giving} half the {objects} , rounded up")
def _half_of(part: str, objects: Objects) -> Facts | None:
    return _equal_to(part, objects, f"half_up(count({objects.term}))")


@wording("cost", "{giving} {objects} equal to {amount}")
def _equal_to(part: str, objects: Objects, amount: str) -> Facts | None:
    one = given_up(part, ((objects, "1"),)) if part in ("sacrifice", "exile") else None
    return one and _per(amount, one)


@wording("cost", "exile (a|an) {objects} and pay its mana cost")
def _exile_and_match(objects: Objects) -> Facts | None:
    facts = (f"cost(exile_matched({objects.term}))", f"cost(mana_cost_of({objects.term}))")
    return facts if objects.zone == "graveyard" else None


@wording("cost", "pay {its} mana cost")
def _its_mana_cost(selection: str) -> Facts:
    return (f"cost(mana_cost_of({selection}))",)


# What the objects must be

phrases("x_comparison", {"X": "eq", "X or greater": "ge"})


@wording("paid_trait", "with {stat} {x_comparison}")
def _against_x(stat: str, compare: str) -> str:
    return f"is(against_x({stat},{compare}))"


phrases("paid_trait", {"that (share|shares) a color with (it|that spell)": "is(color_like_source)"})


@wording("paid_objects", "{how_many} {objects} {paid_trait} [from your {zone}] [{qualifier}]")
def _with_trait(amount: str, objects: Objects, item: str, zone: str | None, qualifier: str | None) -> Paid | None:
    if zone and objects.zone != "card":
        return None
    return (Objects(zone, (*objects.filters, YOURS)) if zone else objects).where(item, qualifier or "anything"), amount


phrases("likeness", {"with the same name": ("commonest", "names"), "with different names": ("variety", "names")})


@wording("likeness", "that share a {shared_facet}")
def _sharing(facet: str) -> tuple[str, str]:
    return "commonest", facet


def _alike(cost: Facts | None, likeness: tuple[str, str]) -> Facts | None:
    if cost is None:
        return None
    selection, number = arguments(arguments(cost[0])[0])
    return (*cost, f"cost(feasible(compare({likeness[0]}({likeness[1]},{selection}),ge,{number})))")


@wording("cost", "{giving} {number} {objects} {likeness}")
def _alike_objects(part: str, number: int, objects: Objects, likeness: tuple[str, str]) -> Facts | None:
    return _alike(given_up(part, ((objects, str(number)),)), likeness)


@wording("cost", "exile {number} {kind} from a single graveyard")
def _from_one_graveyard(number: int, kind: Objects) -> Facts:
    cards = Objects("graveyard", kind.filters).term
    return f"cost(exile({cards},{number}))", f"cost(feasible(compare(largest_share({cards}),ge,{number})))"


@wording("cost", "exile the top [{number}] {kind} of your graveyard")
def _top_of_graveyard(number: int | None, kind: Objects) -> Facts:
    """A board gives a graveyard no order, and whichever cards are on top pay the cost."""
    return (f"cost(exile({Objects('graveyard', kind.filters).where(YOURS).term},{number or 1}))",)


@wording("cost", "{giving} any number of {objects} with total {stat} {number} or greater")
def _with_total(part: str, objects: Objects, stat: str, number: int) -> Facts | None:
    name = {("tap_others", "power"): "tap_power", ("exile", "mana_value"): "exile_value"}.get((part, stat))
    return (f"cost({name}({objects.term},{number}))",) if name and objects.zone != "card" else None


@wording("cost", "exile any number of {objects} with {number} or more {facet} among them")
def _with_variety(objects: Objects, number: int, facet: str) -> Facts | None:
    enough = f"compare(variety({facet},{objects.term}),ge,{number})"
    return _formality("exile_from_graveyard", 1, enough) if objects.zone == "graveyard" else None


@wording("cost", "behold {number} {alternatives}")
def _behold_several(number: int, item: str) -> Facts:
    """CR 701.4a."""
    hand, board = (Objects(zone, (item, YOURS)).term for zone in ("hand", "battlefield"))
    return (f"cost(reveal(joined({hand},{board}),{number}))",)


def _materials(kind: Objects | None) -> str:
    """CR 702.167b."""
    filters = (*(kind.filters if kind else ()), YOURS, "isnt(the_source)")
    buried = Objects("graveyard", filters).term
    return buried if kind and kind.zone == "card" else f"joined({Objects('battlefield', filters).term},{buried})"


@wording("materials", "[{count} [or more]] {kind} [(,|, and) {materials}]")
def _some_materials(number: int | None, kind: Objects, rest: Facts | None) -> Facts:
    return (f"cost(exile({_materials(kind)},{number or 1}))", *(rest or ()))


phrases("kind", {"nonlands with activated abilities": Objects("battlefield", ("isnt(type(land))", "is(activatable)"))})


@wording("materials", "{count} (or more|{likeness})")
def _any_materials(number: int, likeness: tuple[str, str] | None) -> Facts | None:
    cost = (f"cost(exile({_materials(None)},{number}))",)
    return _alike(cost, likeness) if likeness else cost


@wording("cost", "craft with {materials}")
def _craft(cost: Facts) -> Facts:
    return cost


# What takes nothing that a payment could use


@wording("cost", "exile the top [{number}] (card|cards) of your library")
def _top_of_library(number: int | None) -> Facts:
    return _formality("exile_from_library", number or 1)


@wording("cost", "put {count} {objects} (on top of|on the bottom of) your library")
def _to_library(number: int, objects: Objects) -> Facts | None:
    enough = f"compare(count({objects.term}),ge,{number})"
    return _formality("put_into_library", number, enough) if objects.zone in ("hand", "graveyard") else None


@wording("cost", "put (a|an) {objects} [from exile] into (its owner's|that player's) graveyard")
def _out_of_exile(objects: Objects) -> Facts | None:
    cards = Objects("exile", objects.filters) if objects.zone == "card" else objects
    return _formality("put_into_graveyard", 1, exists(cards.term)) if cards.zone in ("exile", "linked") else None


@wording("cost", "[have] (an opponent|{others}) (gain|gains) {number} life")
def _gift_of_life(others: str | None, number: int) -> Facts:
    return (f"cost(gift_of_life({others or 'opponent'},{number}))",)


phrases("others", {"each other player": "others"})
phrases(
    "cost",
    {
        "put ~ on the bottom of its owner's library": _formality("put_into_library"),
        "reveal your hand": _formality("reveal"),
        # Only the player who chose can pay, and a board does not say who that was.
        "reveal the (player|creature type) you chose": _formality("reveal")
        + governs(Scope("this_ability").given(f"provided({source_is('isnt(owned(you))')})"), "doubted(activation)")
        + ("cost(feasible(choice_made))",),
        "discard the last card you drew this turn": (
            f"cost(discard({_HAND},1))",
            "cost(feasible(presuming(compare(so_far(cards_drawn,you),ge,1))))",
        ),
        "(roll a d8|sacrifice up to {number} {objects})": _formality("choose"),
        "unattach ~": _formality("unattach", 1, source_is("is(attached_to_something)")),
        "unattach an Equipment (from|{card_name} attached to) ~": _formality(
            "unattach", 1, source_is("is(bears(equipment))")
        ),
    },
)


# X


@wording("instruction", "X is ({amount}|{x_amount})")
def _x_is(amount: str | None, other: str | None) -> Facts | None:
    return None if amount and mentions(amount, "controlled(opponent)") else (f"defines_x({amount or other})",)


phrases(
    "x_amount",
    {
        "the mana value of (the exiled|that) card": "total(mana_value,among(linked,anything))",
    },
)


@wording("x_amount", "the number of {kind} in an opponent's {zone}")
def _of_an_opponent(cards: Objects, zone: str) -> str:
    return f"of_an_opponent({Objects(zone, cards.filters).term})"


@wording("static", "X is {x_amount} as you cast ~")
def _x_of_the_spell(amount: str) -> Facts:
    return "works_in(stack)", f"defines_x({amount})"


@finisher
def _x_in_the_cost(facts: Facts, context: Context) -> Facts:
    """CR 107.3c. A sentence that defines an X which is in no cost matters only to mana and life."""
    facts += tuple(f"picks_by_x({functor(arguments(each)[0])})" for each in fitting(within(facts), "against_x")[:1])
    defined = fitting(facts, "defines_x")
    if not defined or context.shape == "static":
        return facts
    used = has(facts, "adds") or mentions(facts, "chosen_x")
    others, linked = without(facts, "defines_x"), mentions(defined[0], "linked")
    if context.shape == "activated" and "{X}" in context.text.partition(":")[0]:
        known = not linked or "the exiled card" in context.text
        # CR 107.3c: with no card exiled, X is undefined, and the cost cannot be paid.
        facts += (f"activate_only(provided({exists('among(linked,anything)')}))",) * linked
        return facts if known and not used else (*others, _OWN_COST)
    return others + ("unmodelled(own_effect,itself)", "unmodelled(own_mana,itself)")[: used + has(facts, "adds")]
