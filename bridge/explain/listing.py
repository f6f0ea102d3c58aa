"""The activated abilities that an object has on a board, in the order in which `ability` counts them."""

from ..board.questions import Question
from ..board.state import GameState
from ..cards.catalogue import lookup
from ..cards.describe import describe_card
from ..engine.settings import Settings
from ..terms import Term
from .derivation import Derivation


def activated_abilities(state: GameState, subject: int, settings: Settings) -> list[str]:
    """Each ability in words. The first is `ability: 1`."""
    derivation = Derivation(
        state, [Question("activate", {}, subject, ability=1)], ("explain/listing",), settings.on(state)
    )
    return [_in_words(state, subject, ability) for _, ability in derivation.rows("listed")]


def _in_words(state: GameState, subject: int, ability: Term) -> str:
    if ability[0] == "intrinsic":
        return f"{{T}}: add {{{ability[1].upper()}}}."
    _, key, number = ability
    present = (card for item in state.objects for card in (item.card, item.copy_of) if card and card.key == key)
    card, item = next(present, None) or lookup.lookup(key), state.objects[subject]
    described = (each.text for each in (describe_card(card) if card else ()) if each.number == number)
    origin = f" From {card.name}." if card and card is not (item.copy_of or item.card) else ""
    return next(described, "An ability.") + origin
