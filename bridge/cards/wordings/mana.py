"""What "add" adds."""

from ...notation import TYPES, bag_of
from ..grammar import phrases, wording
from ..meaning import Facts, folded


def bag_term(letters: tuple[str, ...]) -> str | None:
    """The Bag of some symbols, if each is one type of mana."""
    return f"({','.join(map(str, bag_of(letters)))})" if all(letter in TYPES for letter in letters) else None


@wording("production", "{symbols}")
def _exactly(letters: tuple[str, ...]) -> str | None:
    bag = bag_term(letters)
    return bag and f"exactly({bag})"


@wording("production", "{symbol} [, {symbol} ,] or {symbol}")
def _choice(*letters: str | None) -> str:
    return f"one({folded('union', (f'only({letter.lower()})' for letter in letters if letter))})"


phrases("production", {"one mana of any color": "one(any_color)"})


@wording("instruction", "add {production}")
def _add(production: str) -> Facts:
    return (f"adds({production})",)
