"""The sentences that add mana: who adds it, on what condition, and what comes instead."""

from ...notation import COLORS
from ..grammar import phrases, wording
from ..meaning import Facts, arguments, folded
from .mana import bag_term, several

phrases(
    "add",
    {
        "[you|then] add": True,
        "(that|target|each|the active) player adds": True,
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


@wording("adding", "{adding} if {condition}")
def _if_after(production: str, condition: str) -> str:
    return _if(condition, production, None)


@wording("instead", "if {condition} , (instead {adding}|{adding} instead)")
def _instead(condition: str, first: str | None, second: str | None) -> tuple[str, str | None]:
    return condition, first or second


@wording("instead", "{adding} instead if {condition}")
def _instead_after(production: str, condition: str) -> tuple[str, str]:
    return condition, production


@wording("adding", "{adding} . {instead}")
def _or_instead(production: str, instead: tuple[str, str]) -> str:
    return _if(*instead, production)


@wording("adding", "{adding} . if {condition} , add {number} mana of that (type|color) instead", priority=1)
def _more_instead(production: str, condition: str, number: int) -> str | None:
    if not production.startswith("one("):
        return None
    return _if(condition, several(arguments(production)[0], str(number)), production)


@wording("adding", "choose a color [of {selection}] . {adding}", priority=1)
def _choose_color(selection: str | None, production: str) -> str | None:
    types = f"colors_of({selection})" if selection else "any_color"
    return production.replace("chosen_color", types) if production.count("chosen_color") == 1 else None


@wording("adding", "choose a color . add an amount of mana of that color equal to your devotion to that color")
def _devoted() -> str:
    return folded("one_of", (f"repeated({bag_term((color,))},devotion({color.lower()}))" for color in COLORS))


@wording("adding", "choose a player . {adding}")
def _choose_player(production: str) -> str:
    return production


@wording("instruction", "{adding}")
def _adds(production: str) -> Facts:
    return (f"adds({production})",)


@wording("instruction", "{adding} (and|, then) {instruction}")
def _adds_and(production: str, rest: Facts) -> Facts | None:
    return None if any(fact.startswith("adds(") for fact in rest) else (*_adds(production), *rest)


@wording("instruction", "{instruction} (and|, then) {adding}")
def _and_adds(first: Facts, production: str) -> Facts | None:
    return _adds_and(production, first)
