"""Tell from their facts alone which few cards cannot make unbounded mana, so that `available` is not asked about them.

Every estimate errs towards a loop: colours and most restrictions are ignored,
and an amount that is no plain count has no bound.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from math import inf
from typing import NamedTuple

from ...cards.facts import card_subtypes, card_types
from ...cards.model import NESTED, Card
from ...cards.type_line import BASIC_LAND_TYPES
from ...terms import Term
from .abilities import (
    Ability,
    abilities,
    each,
    help_given,
    helps_when_repeated,
    is_step,
    may_repeat,
    sets_land_type,
    turns_on_hidden_cards,
    used_up,
    uses_stack,
)

_UNTAPPING = ("untap", "may_untap", "turn")
_ATTACKING = ("is", ("status", "attacking"))  # which nothing on these boards is
_THEIRS = ("is", ("controlled", "opponent"))  # who has nothing that a cost could untap


class Move(NamedTuple):
    """An ability at its best."""

    cost: int = 0  # mana
    gain: float = 0  # mana
    gain_each: float = 0  # further mana for each card of the set
    taps: int = 0  # how many permanents its cost taps
    taps_itself: bool = False  # and whether that is its own permanent alone
    untaps: float = 0  # how many permanents
    among: frozenset[str] | None = None  # the card types of those, if it is known
    untaps_itself: bool = False  # and whether that is its own permanent alone
    spares_itself: bool = False
    needs: frozenset[str] = frozenset()
    is_granted: bool = False


class Traits(NamedTuple):
    """All that the sieve knows of a card."""

    types: frozenset[str]
    moves: tuple[Move, ...]  # those that might be repeated
    on_stack: tuple[Move, ...]  # those that can wait there to be copied
    copiers: tuple[Move, ...]  # activated abilities that copy
    helps: frozenset[str]
    raises: tuple[frozenset[str] | None, ...]  # for each trigger on tapping for mana, the card types that it is for
    copies_for: tuple[int, ...]  # for each trigger that copies, the mana that it asks


@cache
def traits(card: Card) -> Traits:
    moves, on_stack, copiers, helps = [], [], [], set[str]()
    raises: list[frozenset[str] | None] = []
    copies_for: list[int] = []
    if not set(BASIC_LAND_TYPES).isdisjoint(card_subtypes(card)):
        moves.append(Move(gain=1, taps=1, taps_itself=True))
    for number, facts in abilities(card).items():
        repeated = is_step(facts) and may_repeat(facts)
        helps.update(help_given(facts), helps_when_repeated(facts) if repeated else ())
        raises += (_types(selection) for selection, *_ in each(facts, "tap_trigger"))
        copies_for += (price[1] for (price,) in each(facts, "copies_for"))
        if any(map(sets_land_type, facts)):
            moves.append(Move(gain=1, taps=1, taps_itself=True, is_granted=True))
        giver = abilities(card).get(number // NESTED, ())
        if not is_step(facts) or any(map(turns_on_hidden_cards, (facts, giver))):
            continue
        move = _move(facts, number >= NESTED)
        if each(facts, "copies_ability"):
            copiers += [move] * (repeated and "activated" in facts)
            continue
        moves += [move] * repeated
        on_stack += [move] * uses_stack(facts)
    types = frozenset(name.lower() for name in card_types(card))
    return Traits(
        types, tuple(moves), tuple(on_stack), tuple(copiers), frozenset(helps), tuple(raises), tuple(copies_for)
    )


def may_drive(card: Traits) -> bool:
    """Whether a card can untap, or add mana without tapping, again and again. Every loop has such a card."""
    return bool(card.copiers) or any(
        move.untaps or (move.gain + move.gain_each and not move.taps) for move in card.moves
    )


def may_loop(cards: Sequence[Traits]) -> bool:
    """Whether some ability might add more mana than it takes to pay for it and to untap what it taps."""
    helps = frozenset().union(*(card.helps for card in cards))
    helps |= {"life"} if {"damage", "lifelink"} <= helps else set()
    is_shared = "lends" in helps or any(move.is_granted and move.needs for card in cards for move in card.moves)
    helps |= {"toughness"} if "sheds" in helps and is_shared else set()
    moves = list(_moves(cards, helps))
    prices = _prices(cards, moves, helps)
    return any(move.gain > move.cost + _tapping(move, owners, prices) for move, owners in moves if move.gain)


def _moves(cards: Sequence[Traits], helps: frozenset[str]) -> Iterator[tuple[Move, Sequence[int]]]:
    """Each move as the other cards improve it, with the cards that might have it."""
    copied = [move for card in cards for move in card.on_stack]
    for place, card in enumerate(cards):
        copies = [
            copier._replace(gain=move.gain, gain_each=move.gain_each, untaps=move.untaps, among=move.among)
            for copier in card.copiers
            for move in copied
        ]
        for move in (move for move in (*card.moves, *copies) if move.needs <= helps):
            owners = range(len(cards)) if move.is_granted or "lends" in helps else (place,)
            triggers = any(_fits(cards[at], types, helps) for at in owners for other in cards for types in other.raises)
            is_copied = move in copied and any(other.copies_for for other in cards)
            is_raised = is_copied or (move.taps and (triggers or "more_mana" in helps))
            gain = move.gain + move.gain_each * len(cards)
            cost = 0 if "cheaper" in helps else min(move.cost, 1) if "cheaper_to_one" in helps else move.cost
            yield move._replace(gain=inf if gain and is_raised else gain, cost=cost), owners


def _fits(card: Traits, types: frozenset[str] | None, helps: frozenset[str]) -> bool:
    return types is None or "any_type" in helps or not types.isdisjoint(card.types)


def _prices(cards: Sequence[Traits], moves: list[tuple[Move, Sequence[int]]], helps: frozenset[str]) -> list[float]:
    """For each card, the least mana that it might take to untap it once."""
    untappers = []
    asked = sorted(price for card in cards for price in card.copies_for)
    asked = [0] * 2 * len(asked) if "repeats" in helps else asked
    for move, owners in (pair for pair in moves if pair[0].untaps):
        reached = [
            place
            for place, card in enumerate(cards)
            if (place in owners if move.untaps_itself else _fits(card, move.among, helps))
            and not (move.spares_itself and list(owners) == [place])
        ]
        for copies in range(len(asked) + 1) if reached else ():
            paid = move._replace(cost=move.cost + sum(asked[:copies]))
            untappers.append((paid, owners, reached, min(move.untaps, len(reached)) * (copies + 1)))
    within_reach = {place for _, _, reached, _ in untappers for place in reached}
    prices = [inf] * len(cards)
    for _ in cards:
        for move, owners, reached, times in untappers:
            cost = max(0, move.cost - move.gain)
            price = (cost + _tapping(move, owners, prices)) / times
            if times > move.taps > 0 and not (move.taps_itself and within_reach.isdisjoint(owners)):
                price = min(price, cost / (times - move.taps))
            for place in reached:
                prices[place] = min(prices[place], price)
    return prices


def _tapping(move: Move, owners: Sequence[int], prices: list[float]) -> float:
    """What it takes to untap again what a move taps."""
    return move.taps and move.taps * min([prices[place] for place in owners] if move.taps_itself else prices)


def _move(facts: Ability, is_granted: bool) -> Move:
    costs = [part if isinstance(part, tuple) else (part,) for (part,) in each(facts, "cost")]
    tapped = [part[2] if isinstance(part[2], int) else 0 for part in costs if part[0] == "tap_others"]
    places = {place for place, deed in each(facts, "deed") if deed in _UNTAPPING}
    untapped = [(selection, _most(reach)) for place, selection, reach in each(facts, "acts_on") if place in places]
    untapped += [("itself", 1) for part in costs if part == ("untap",)]
    untapped += [(part[1], inf) for part in costs if part[0] == "untap_others" and _THEIRS not in _tests(part[1])]
    untapped = [(selection, most) for selection, most in untapped if _ATTACKING not in _tests(selection)]
    types = [_types(selection) for selection, _ in untapped]
    amounts = [_amount(mana) for (mana,) in each(facts, "adds")]
    return Move(
        cost=sum(_least(part[2]) for part in costs if part[0] == "symbol"),
        gain=inf if ("own_mana", "itself") in each(facts, "unmodelled") else sum(fixed for fixed, _ in amounts),
        gain_each=sum(more for _, more in amounts),
        taps=(("tap",) in costs) + sum(tapped),
        taps_itself=not tapped,
        untaps=sum(1 if selection in ("itself", "attached") else most for selection, most in untapped),
        among=None if None in types else frozenset().union(*filter(None, types)),
        untaps_itself=all(selection == "itself" for selection, _ in untapped),
        spares_itself=all(("isnt", "the_source") in _tests(selection) for selection, _ in untapped),
        needs=frozenset(used_up(facts)),
        is_granted=is_granted,
    )


def _most(reach: Term) -> float:
    return reach[2] if isinstance(reach, tuple) and isinstance(reach[2], int) else inf


def _least(symbol: Term) -> int:
    match symbol:
        case ("generic", int(number)):
            return number
        case ("pip" | "hybrid", *_):
            return 1
    return 0


def _amount(mana: Term) -> tuple[float, float]:
    """The most that it can be: so much, and so much more for each card of the set."""
    match mana:
        case ("exactly", (_, *amounts)):
            return sum(amounts), 0
        case ("one", _):
            return 1, 0
        case ("mixed" | "several", _, int(number)):
            return number, 0
        case ("mixed" | "several", _, ("count", ("among", *_))):
            return 0, 1
        case ("repeated", (_, *amounts), ("count", ("among", *_))):
            return 0, sum(amounts)
        case ("one_of", *choices) | ("depending", _, *choices):
            fixed, more = zip(*map(_amount, choices), strict=True)
            return max(fixed), max(more)
        case "nothing":
            return 0, 0
    return inf, 0


def _tests(selection: Term) -> list[Term]:
    """Tests that every object in a selection passes."""
    match selection:
        case ("among", _, test):
            return _tests(test)
        case ("both", one, other):
            return _tests(one) + _tests(other)
    return [selection]


def _types(selection: Term) -> frozenset[str] | None:
    """Card types of which every object in a selection has one, if there are such."""
    for test in _tests(selection):
        match test:
            case ("is", ("type", name) | ("subtype", ("land" | "artifact") as name, _)):
                return frozenset((name,))
            case ("either", one, other) if (first := _types(one)) and (second := _types(other)):
                return first | second
    return None
