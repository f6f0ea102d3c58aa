"""What "add" adds: types of mana, quantities and productions.

A quantity that a payment or an event sets is first written with a marker, `x_paid`, `x_event` or `x_stat(Stat)`, and
an object that paid the cost as `the_payment`. `mana_costs.py` settles them once the ability's cost is known.
"""

from itertools import combinations, permutations

from ....notation import COLORS, TYPES, bag_of
from ....terms import arguments, fits, mentions, replaced
from ..grammar import phrases, wording
from ..meaning import Objects, folded


def bag_term(letters: tuple[str, ...]) -> str | None:
    """The Bag of some symbols, if each is one type of mana."""
    return f"({','.join(map(str, bag_of(letters)))})" if all(letter in TYPES for letter in letters) else None


def only(letters: tuple[str, ...]) -> str:
    """The Types that these symbols name."""
    return folded("union", (f"only({letter.lower()})" for letter in dict.fromkeys(letters)))


def several(types: str, quantity: str) -> str:
    """That much mana, all of one of the types."""
    return f"one({types})" if quantity == "1" else f"several({types},{quantity})"


def scaled(production: str, quantity: str) -> str | None:
    """A production made once for each of something."""
    parts = arguments(production)
    if fits(production, "exactly"):
        return f"repeated({parts[0]},{quantity})"
    if fits(production, "several(chosen_color,_)"):
        return f"several(chosen_color,product({parts[1]},{quantity}))"
    if fits(production, "one"):
        one_type = fits(parts[0], "chosen_color|only")
        return f"{'several' if one_type else 'mixed'}({parts[0]},{quantity})"
    return None


phrases(
    "mana_types",
    {
        "any [one] color [they choose]": "any_color",
        "(a color of (your|their) choice|the color of your choice)": "any_color",
        "(the chosen|that) color": "chosen_color",
        "either of the (circled|chosen) colors": "two_chosen_colors",
        "any color chosen as you drafted cards {card_name}": "chosen_color",
        "any [one] color in your commander's color identity": "commander_identity",
        "any of the exiled (card's|cards') colors": "colors_of(among(linked,anything))",
        "any of ~'s colors": "colors_of(itself)",
        "any type [that] (that|the) (land|permanent|artifact|creature|token|artifact token) produced": "produced",
    },
)
phrases("read_source", {"(that|the sacrificed|the returned|the untapped) (land|permanent)": "the_payment"})


@wording("read_source", "[that] {selection}")
def _read_source(selection: str) -> str | None:
    return None if selection == "target" else selection


@wording("mana_types", "any [one] color {read_source} could produce")
def _colors_producible(selection: str) -> str:
    return f"colors_producible({selection})"


@wording("mana_types", "any [one] type {read_source} could produce")
def _types_producible(selection: str) -> str:
    return f"types_producible({selection})"


@wording("mana_types", "any [one] color among {selection}")
def _colors_among(selection: str) -> str:
    return f"colors_of({selection})"


@wording("symbol_list", "{symbol} (and/or|, and/or) {symbol}")
def _two_symbols(*letters: str) -> tuple[str, ...] | None:
    return letters if bag_term(letters) else None


@wording("symbol_list", "{symbol} , {symbol_list}")
def _more_symbols(letter: str, others: tuple[str, ...]) -> tuple[str, ...] | None:
    return _two_symbols(letter, *others)


@wording("combination", "in any combination of (colors|{symbol_list})")
def _combination(letters: tuple[str, ...] | None) -> str:
    return only(letters) if letters else "any_color"


phrases("leading_quantity", {"X": "x_paid", "that much": "x_paid", "twice that much": "product(2,x_paid)"})
phrases(
    "quantity",
    {
        "X": "x_paid",
        "that (creature|spell|card|permanent|artifact)'s {stat}": "x_event",
        "the amount of mana (spent to cast that spell|that player lost this way)": "x_event",
        "the number of {objects} that share a creature type with it": "x_event",
    },
)
phrases(
    "each_quantity",
    {
        "({counter}|counter) removed this way": "x_paid",
        "({kind} destroyed this way|{S} spent to cast ~)": "x_event",
        "({kind}|{E}) (exiled|sacrificed|discarded|revealed|tapped|paid|returned) this way": "x_paid",
    },
)


@wording("leading_quantity", "{number}")
def _number(number: int) -> str:
    return str(number)


@wording("quantity", "{amount}")
@wording("each_quantity", "{each}")
def _amount(amount: str) -> str:
    return amount


@wording("each_quantity", "{objects} they control")
def _of_that_player(objects: Objects) -> str:
    """With no trigger event to name the player, it may be any of them."""
    return f"largest_share({objects.term})"


@wording("quantity", "the (sacrificed|exiled|discarded|tapped) {kind}'s {stat}")
def _paid_stat(_: Objects, stat: str) -> str:
    return f"x_stat({stat})"


@wording("quantity", "{number} plus {quantity}")
def _number_plus(number: int, quantity: str) -> str:
    return f"sum({number},{quantity})"


@wording("quantity", "{quantity} plus {number}")
def _plus_number(quantity: str, number: int) -> str:
    return _number_plus(number, quantity)


@wording("simple_production", "{symbols}")
def _exactly(letters: tuple[str, ...]) -> str | None:
    bag = bag_term(letters)
    return bag and f"exactly({bag})"


@wording("simple_production", "{symbols} , {symbols} , [{symbols} ,] [{symbols} ,] and {symbols}")
def _listed(*groups: tuple[str, ...] | None) -> str | None:
    return _exactly(tuple(letter for group in groups for letter in group or ()))


@wording("production", "{number} mana of any one color and {number} mana of any other color")
def _two_colors(first: int, second: int) -> str:
    bags = {bag_term((one,) * first + (other,) * second): None for one, other in permutations(COLORS, 2)}
    return folded("one_of", (f"exactly({bag})" for bag in bags))


@wording("simple_production", "{leading_quantity} {symbol}")
def _so_many(quantity: str, letter: str) -> str | None:
    if quantity.isdecimal():
        return _exactly((letter,) * int(quantity))
    return (bag := bag_term((letter,))) and f"repeated({bag},{quantity})"


@wording("simple_production", "{leading_quantity} mana of {mana_types}")
def _of_types(quantity: str, types: str) -> str:
    return several(types, quantity)


@wording("simple_production", "{leading_quantity} mana {combination}")
def _mixed(quantity: str, types: str) -> str:
    return f"mixed({types},{quantity})"


@wording("simple_production", "{number} mana of different colors")
def _different_colors(number: int) -> str | None:
    bags = [f"exactly({bag_term(letters)})" for letters in combinations(COLORS, number)]
    return folded("one_of", bags) if bags else None


phrases("simple_production", {"one mana of each color": f"exactly({bag_term(tuple(COLORS))})"})
phrases("simple_production", {"mana equal to enchanted (permanent|creature)'s mana cost": "mana_cost_of(attached)"})


def _single_types(production: str) -> str | None:
    """The Types of a production that is one mana."""
    if fits(production, "one"):
        return arguments(production)[0]
    amounts = arguments(arguments(production)[0]) if fits(production, "exactly") else ()
    return only((TYPES[amounts.index("1")],)) if sum(map(int, amounts)) == 1 else None


@wording("choice", "{simple_production} (or|, or) {simple_production}", "{simple_production} , {choice}")
def _choice(first: str, second: str) -> str:
    types = _single_types(first), _single_types(second)
    return f"one(union({types[0]},{types[1]}))" if all(types) else f"one_of({first},{second})"


@wording("production", "[an additional] {simple_production}", "[an additional] {choice}")
def _production(production: str) -> str:
    return production


@wording("production", "{production} for each {each_quantity}")
def _for_each(production: str, quantity: str) -> str | None:
    return scaled(production, quantity)


@wording("production", "an (amount|additional amount) of {symbol} equal to {quantity}")
def _amount_of(letter: str, quantity: str) -> str | None:
    return (bag := bag_term((letter,))) and f"repeated({bag},{quantity})"


@wording("production", "an amount of mana of {mana_types} equal to {quantity}")
def _amount_of_types(types: str, quantity: str) -> str:
    return several(types, quantity)


@wording("production", "{production} , where X is {quantity}")
def _where(production: str, quantity: str) -> str | None:
    return replaced(production, "x_paid", quantity) if mentions(production, "x_paid") else None


@wording("production", "{simple_production} and {simple_production}")
def _together(first: str, second: str) -> str:
    return f"together({first},{second})"
