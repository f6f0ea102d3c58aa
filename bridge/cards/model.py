"""A card as the solver knows it: one face, its printed characteristics and its compiled facts."""

from dataclasses import dataclass
from functools import lru_cache

# An ability that ability N grants, or an effect that it sets up, is numbered N * NESTED + 1, + 2, ...
NESTED = 100
# Each format with the letter that stands for it in a catalogue.
FORMATS = {
    **{"standard": "s", "pioneer": "i", "modern": "m", "legacy": "l", "vintage": "v", "commander": "c", "pauper": "p"},
    **{"alchemy": "a", "brawl": "b", "duel": "d", "future": "f", "gladiator": "g", "historic": "h", "penny": "n"},
    **{"oathbreaker": "o", "oldschool": "z", "paupercommander": "q", "predh": "e", "premodern": "r"},
    **{"standardbrawl": "w", "timeless": "t"},
}
Effects = tuple[tuple[int, tuple[str, ...]], ...]


@dataclass(frozen=True, eq=False)
class Card:
    """One face of a card or token. Cards compare by identity: the catalogue hands out each of them once."""

    name: str
    key: str  # names the card in facts; differs from `name` for a token, or a user's card, that shares a name
    mana_cost: str
    type_line: str
    colors: str  # letters in the order WUBRG, after a colour indicator, devoid and the like
    color_identity: str  # of the whole card
    mana_value: int  # as CR 202.3 gives it for this face, X being 0
    power: str = ""
    toughness: str = ""
    loyalty: str = ""
    defense: str = ""
    # In the vocabulary of asp/vocabulary/board.lp, with no full stop. The first argument of each is the bare number of
    # its ability: `adds(1,one(any_color))`.
    facts: tuple[str, ...] = ()
    # What the card's spell or abilities set up when they resolve: (number of the ability, facts of its effect).
    effects: Effects = ()
    # The words that were not understood, each with the number of its ability. The shipped catalogue has none.
    unread: tuple[tuple[int, str], ...] = ()
    layout: str = "normal"
    faces: tuple[str, ...] = ()  # the names of all faces, front first; empty for a card with one face
    is_token: bool = False
    is_blank: bool = False  # a creature card with no rules text, not even of a kind that is passed over
    rank: int | None = None  # by play rate, 1 being the most played
    is_extra: bool = False  # an Un-card, a digital-only card, a plane, a scheme or a vanguard
    formats: str = ""  # where it may be played, as letters of FORMATS; "-" for nowhere, "" if the data does not say

    def __repr__(self) -> str:
        return f"<Card {self.name}>"


@lru_cache(maxsize=256)
def blank_card(cost: str) -> Card:
    """A card with nothing but a mana cost, which is also its name."""
    return Card(cost, f"({cost})", cost, "", "", "", 0)


def printed_number(ability: int) -> int:
    """The number of the printed ability that a granted ability or an effect belongs to."""
    while ability >= NESTED:
        ability //= NESTED
    return ability
