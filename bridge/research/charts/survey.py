"""What the rules say of one permanent under some candidates, as plain data that names neither it nor any object.

Permanents with equal surveys behave alike on every board, and so share one chart.
"""

from typing import NamedTuple

MOST_BITS = 2**23  # boards of one chart, apart from candidates that do nothing
Picks = tuple[tuple[int, int], ...]  # candidates, each with its way


class Steps(NamedTuple):
    """States of mana are numbers from 0. The first `starts` of them are events before any effect."""

    starts: int
    types: tuple[int, ...]  # of each state, a bit for each of W, U, B, R, G and C
    kinds: tuple[tuple[tuple[int, tuple[int, ...]], ...], ...]  # for each kind of effect: a state, and where it leads


class Outlet(NamedTuple):
    """The kinds of effect that meet some mana: the board's own, and those of each way of each charted candidate."""

    steps: Steps
    always: tuple[int, ...]
    ways: tuple[tuple[tuple[int, ...], ...], ...]


class Event(NamedTuple):
    """Mana that a permanent may add. Permanent 0 is the subject."""

    permanent: int
    outlet: int
    start: int
    reads: tuple[int, ...]  # if any, it happens only where one of these permanents could produce its type
    when: int | None  # if it turns on which cards are counted: the numbers, by `Row.bodies`, under which it happens


class Note(NamedTuple):
    """Something that a row fills in for its cards: a host, a late choice, or which of two came later."""

    matter: str
    text: str
    candidates: tuple[int, ...]


class Row(NamedTuple):
    """The boards that have just these of the interwoven candidates, each in one way, and any of the charted ones."""

    picks: Picks
    notes: tuple[Note, ...] = ()
    is_reordering: bool = False  # whether only timestamps tell it from the row before
    events: tuple[Event, ...] = ()
    outlets: tuple[Outlet, ...] = ()
    bodies: tuple[tuple[int, ...], ...] = ()  # for each way of each charted candidate: what is counted, from 1, or 0
    asked: tuple[int, bool] | None = None  # for a row of one board that was just asked: types, and if order matters
    error: tuple[str, str] | None = None  # its kind and message


class Survey(NamedTuple):
    cards: tuple[str, ...]  # the name of each candidate
    ways: tuple[tuple[str, ...], ...]  # the names of its ways
    charted: tuple[int, ...]  # the candidates that only replace mana or are counted, if they do anything
    rows: tuple[Row, ...]
