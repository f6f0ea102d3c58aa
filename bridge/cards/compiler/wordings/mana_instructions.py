"""The sentences that add mana: who adds it, on what condition, and what comes instead."""

from ....notation import COLORS, TYPES
from ....terms import arguments, fits, fitting, replaced, within
from ..grammar import phrases, wording
from ..meaning import YOURS, Facts, Objects, folded
from .mana import bag_term, scaled, several

_OTHER_EFFECT = "unmodelled(own_effect,itself)"

phrases(
    "add",
    {
        "[you|then] add": True,
        "((that|target|each|the active) player adds|they add)": True,
        "(a player of your choice|its controller|that land's controller) adds": True,
    },
)


@wording("adding", "{add} {production}")
def _add(_: bool, production: str) -> str:
    return production


@wording("adding", "[you] may add {production}")
def _may_add(production: str) -> str:
    return f"one_of({production},nothing)"


@wording("adding", "{adding} , then {adding}")
def _then(first: str, second: str) -> str:
    return f"together({first},{second})"


@wording("adding", "{add} {production} unless any player pays {symbols}")
def _unless_paid(_: bool, production: str, __: tuple[str, ...]) -> str:
    return f"one_of({production},nothing)"


@wording("adding", "for each color among {selection} , add one mana of that color")
def _each_color(selection: str) -> str:
    return f"one_of_each(colors_of({selection}))"


@wording("adding", "[then] if {condition} , {adding} [. otherwise , {adding}]")
def _if(condition: str, production: str, otherwise: str | None) -> str:
    return f"depending({condition},{production},{otherwise or 'nothing'})"


@wording("instead", "(if {condition} , (instead {adding}|{adding} instead)|{adding} instead if {condition})")
def _instead(before: str | None, *rest: str | None) -> tuple[str | None, str | None]:
    return before or rest[-1], next(filter(None, rest))


@wording("adding", "{adding} . {instead}")
def _or_instead(production: str, instead: tuple[str, str]) -> str:
    return _if(*instead, production)


@wording("adding", "{adding} . if {condition} , add {number} mana of that (type|color) instead", priority=1)
def _more_instead(production: str, condition: str, number: int) -> str | None:
    if not fits(production, "one"):
        return None
    return _if(condition, several(arguments(production)[0], str(number)), production)


@wording("adding", "choose a color [of {selection}] . {adding}", priority=1)
def _choose_color(selection: str | None, production: str) -> str | None:
    types = f"colors_of({selection})" if selection else "any_color"
    once = len(fitting(within(production), "chosen_color")) == 1
    return replaced(production, "chosen_color", types) if once else None


@wording("adding", "choose a color . add an amount of mana of that color equal to your devotion to that color")
def _devoted() -> str:
    return folded("one_of", (f"repeated({bag_term((color,))},devotion({color.lower()}))" for color in COLORS))


# What only the resolution settles: a choice, a payment, a target, chance, or how a spell was cast (CR 106.7).
phrases(
    "contingency",
    {
        "(you|they) do": True,
        "you win [the flip]": True,
        "(it's|it was|that {card_type} is) (a|an) {kind}": True,
        "you cast (it|~) [from your hand]": True,
        "(it|~) was (cast from your hand|bargained|kicked)": True,
        "{comparison} mana was spent to cast that spell": True,
    },
)


@wording("adding", "if {contingency} , {adding}")
def _contingent(_: bool, production: str) -> str:
    return production if arguments(production)[-1:] == ("nothing",) else _may_add(production)


@wording("adding", "if you do , add {number} mana in any combination of its colors")
def _of_revealed_card(number: int) -> str:
    return _may_add(f"mixed(any_color,{number})")


@wording(
    "adding",
    "(reveal|exile|sacrifice) any number of [target] {objects} . add {production} for each {kind} "
    "(revealed|exiled|sacrificed) this way",
    priority=1,
)
def _for_each_chosen(objects: Objects, production: str, _: Objects) -> str | None:
    return None if objects.zone == "card" else scaled(production, f"at_most(count({objects.where(YOURS).term}))")


@wording(
    "instruction",
    "[tap it and] remove all {counter} from (~|it) . add {production} for each {counter} removed this way",
    priority=1,
)
def _for_each_removed(kind: str, production: str, _: str) -> Facts | None:
    each = scaled(production, f"counters_on({kind},itself)")
    return (*_adds(each), _OTHER_EFFECT) if each else None


@wording(
    "instruction",
    "remove all {counter} from ~ . if no counters were removed this way , put a {counter} on ~ and draw a card . "
    "otherwise , {adding}",
)
def _if_any_removed(kind: str, _: str, production: str) -> Facts:
    return (*_adds(_if(f"compare(counters_on({kind},itself),ge,1)", production, None)), _OTHER_EFFECT)


@wording("instruction", "[(you|that player) may] put (a|an) {counter} on ~ (.|, then) {adding}", priority=1)
def _after_counter(kind: str, production: str) -> Facts:
    """The mana is counted with the new counter in place."""
    amounts = [f"counters_on({kind},itself)", "counters_on(any,itself)"]
    amounts += ["total(power,itself)", "total(toughness,itself)"] if kind == '"+1/+1"' else []
    for amount in amounts:
        production = replaced(production, amount, f"sum(placed({kind}),{amount})")
    return (*_adds(production), f"marks_source({kind})")


@wording("keyword", "cumulative upkeep — add {production}")
def _upkeep_adds(production: str) -> Facts | None:
    """CR 702.24a"""
    each = scaled(production, "sum(1,counters_on(age,itself))")
    return ("triggered", *_adds(_may_add(each))) if each else None


phrases("instruction", {"destroy target {objects} that [is {adjective} or] could produce {symbol}": ()})
phrases("static", {"you may reveal ~ from your opening hand . if you do , {later} , {adding}": ()})


@wording("adding", "for each {kind} revealed this way , {add} {production}")
def _for_each_hidden(_: Objects, __: bool, production: str) -> str | None:
    return scaled(production, "x_event")


@wording("adding", "for each {each} , {add} {production}")
def _for_each(amount: str, _: bool, production: str) -> str | None:
    return scaled(production, amount)


phrases(
    "adding",
    {
        "for each colored mana symbol in the milled card's mana cost , add one mana of that color": (
            "mixed(any_color,x_event)"
        )
    },
)
# A delayed trigger adds this mana later, and it is not an ability of the permanent (CR 106.7, 603.7).
phrases("later", {"at the beginning of your (next|first) [first] main phase [this turn|of the game]": True})
phrases(
    "instruction", {"[if {contingency} ,] {later} , {adding}": (), "[if {condition} ,] {add} {production} {later}": ()}
)


@wording("adding", "double the amount of each type of unspent mana you have")
def _double_pool() -> str:
    return folded("together", (f"repeated({bag_term((letter,))},unspent({letter.lower()}))" for letter in TYPES))


@wording("adding", "add [{count} mana of] ~'s last noted type [and amount of mana]")
def _noted_type(number: int | None) -> str:
    production = "nothing"
    for letter in reversed(TYPES):
        mana = f"exactly({bag_term((letter,) * number)})" if number else f"repeated({bag_term((letter,))},fixed_number)"
        production = _if(f"chose(mana_type,{letter.lower()})", mana, production)
    return production


@wording("adding", "choose a player . {adding}")
def _choose_player(production: str) -> str:
    return production


@wording("instruction", "{adding}")
def _adds(production: str) -> Facts:
    return (f"adds({production})",)
