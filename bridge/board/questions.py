"""A question about a board, with its references resolved."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..cards.model import Card
from .state import GameObject


class Question(NamedTuple):
    """A question. `subject` is a permanent's index; `cast` and `enters` have a `card` instead."""

    kind: str  # a key of keys.QUESTIONS, or bare_cost for a purchase
    written: Mapping[str, Any]  # as the user put it, without `expect`; an answer repeats this
    subject: int | None = None
    card: Card | None = None  # the face that is cast or enters
    by: int | None = None  # a player's index; always set for `cast` and `enters`
    ability: int | str | None = None  # a position from 1, or a loyalty cost such as "+2", "-3" or "0"
    x: int | None = None
    limit: int | None = 24  # None lists every sequence
    from_zone: str = "hand"
    kicked: int = 0  # how many times
    commander_casts: int = 0
    alternative: str | None = None  # a keyword such as flashback or evoke; "free" for without paying; "other"
    additional: tuple[str, ...] = ()  # optional additional costs by keyword: buyback, entwine, ...
    targets: tuple[int, ...] | None = None  # objects; None when the question does not say
    target_players: tuple[int, ...] = ()
    cast: bool = True
    expect: Mapping[str, Any] | None = None
    where: str = ""
    target_spells: tuple[Card, ...] = ()  # targets that are on the stack, and so not on the board
    listed: bool = False  # whether the board listed the card that is cast
    prepare: bool = False
    purchases: tuple["Question", ...] = ()
    spent: tuple[GameObject, ...] | None = None  # mana, as the objects of a pool
