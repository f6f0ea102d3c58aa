"""What the questions `cast` and `activate` share: total costs read from atoms, and why a purchase is not allowed."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .. import limits
from ..board.questions import Question
from ..engine.caveats import ZONE_WORDS
from ..engine.grounding import Atoms
from ..engine.program import MANA
from ..engine.scene import Scene
from ..engine.solver import by_subject
from ..errors import InputError, LimitError, located
from ..notation import TYPES
from ..terms import Term

# The topics that price a spell or an activation.
COSTS = (*MANA, "standing", "cost-parts", "modifiers", "symbols", "total-cost", "activation")
COST_LIMITS = (f"limit(reductions,{limits.ORDERED_EFFECTS})", f"limit(alterations,{limits.ORDERED_EFFECTS})")

_HINDRANCES = {
    "tapped": "it is tapped, so it cannot pay {T} (CR 107.5)",
    "untapped": "it is untapped, so it cannot pay {Q} (CR 107.6)",
    "loyalty": "it has too few loyalty counters (CR 606.6)",
    "summoning_sick": "it is a summoning-sick creature without haste (CR 302.6)",
    "zone": "that ability does not work in the zone where the card is (CR 113.6)",
    "restriction": 'its "activate only" condition is not met (CR 602.5)',
    "no_mana_cost": "it has no mana cost, so only an alternative cost can pay for it (CR 118.6)",
    "not_theirs": "that player may not activate it (CR 602.2)",
    "used": "it can be used only once, and has been (CR 602.5b)",
    "no_legend": "a legendary instant or sorcery needs a legendary creature or planeswalker (CR 205.4e)",
    "not_their_turn": "that can be done only during its owner's turn (CR 116.2h)",
    "face_up": "it is not face down (CR 702.37e)",
    "no_morph": "it has lost its abilities, so face up it would have no such cost (CR 702.37e)",
    "no_ability": "it has no activated ability now (CR 602.2)",
    "no_target": "it lacks a legal target (CR 601.2c, 602.2b)",
    "infeasible": "the board lacks what its cost asks for (CR 118.3)",
    "no_counters": "its cost puts on counters that cannot be put there (CR 614.17b)",
    "no_gaining": "its cost has a player gain life who cannot (CR 119.7)",
    "nothing_to_match": "there is nothing whose mana cost could be paid for it (CR 118.6)",
    "nothing_to_give": "there is nothing that can be sacrificed for that cost (CR 118.3)",
}
_BOUNDS = {"ge": "at least ", "le": "at most ", "eq": ""}


class Quote(NamedTuple):
    """One total cost that can be locked in."""

    purchase: Term
    way: Term
    price: Term  # price(Generic, Bag, Snow, Life)
    parts: tuple[Term, ...]  # those that are not mana


class Quotes:
    """The total costs that one run found, by the subject of each question."""

    def __init__(self, atoms: Atoms) -> None:
        self._quotes = by_subject(atoms, "quote")
        self._parts = by_subject(atoms, "quoted_part")
        self._written = by_subject(atoms, "written")
        self._hindrances = by_subject(atoms, "hindrance")
        self._misfits = by_subject(atoms, "misfit")
        self._own_costs = by_subject(atoms, "own_cost")

    def of(self, subject: int) -> list[Quote]:
        """The cheapest first."""
        parts: dict[Term, list[Term]] = {}
        for way, _, part in sorted(self._parts.get(subject, ()), key=str):
            parts.setdefault(way, []).append(part)
        found = (
            Quote(what, way, price, tuple(parts.get(way, ()))) for what, way, price in self._quotes.get(subject, ())
        )
        return sorted(found, key=lambda quote: (quote.price[4], _mana_in(quote.price), len(quote.parts), str(quote)))

    def total_costs(self, subject: int) -> list[str]:
        """Each distinct total mana cost: generic mana first, and then the symbols as they are printed."""
        written = sorted(self._written.get(subject, ()), key=_place)
        order = list(dict.fromkeys(letter for _, symbol in written for letter in _letters(symbol)))
        prices = sorted({price for _, _, price in self._quotes.get(subject, ())}, key=_listing_order)
        return list(dict.fromkeys(format_price(price, order) for price in prices))

    def hindrances(self, subject: int) -> list[Term]:
        return sorted((reason for (reason,) in self._hindrances.get(subject, ())), key=str)

    def check(self, scene: Scene, question: Question) -> None:
        """Raise if the question does not fit its card, or is past a limit."""
        subject = scene.subject_id(question)
        name = scene.object_at(subject).card.name
        roles = [role for (role,) in self._own_costs.get(subject, ())]
        for (problem,) in sorted(self._misfits.get(subject, ()), key=str):
            if problem == "too_many_reductions":
                message = f"past a limit: at most {limits.ORDERED_EFFECTS} cost reductions can be put in every order."
                raise LimitError(located(question.where, message))
            raise InputError(located(question.where, _misfit(name, problem, roles)))


def _misfit(name: str, problem: Term, roles: Sequence[Term]) -> str:
    if problem == "land":
        return f"{name} is a land, which is played and never cast (CR 305.9)."
    if problem == "x_without_paying":
        return f"X must be 0 when {name} is cast for a cost that has no X (CR 107.3b)."
    if problem[0] == "no_such_alternative":
        names = sorted({role[1] for role in roles if role[0] == "alternative"} | {"free", "none"})
        return f"{name} has no alternative cost {problem[1]!r}. Use one of: {', '.join(names)}."
    _, asked, times = problem
    names = sorted({role[1] for role in roles if role[0] in ("optional", "repeatable")})
    if asked in names:
        return f"the {asked} cost of {name} cannot be paid {times} times."
    return f"{name} has no {asked!r} cost. " + (f"It has: {', '.join(names)}." if names else "Leave that option out.")


def _mana_in(price: Term) -> int:
    return int(price[1] + sum(price[2][1:]) + price[3])


def _listing_order(price: Term) -> tuple[int, ...]:
    return _mana_in(price), price[1], *(-amount for amount in price[2][1:])


def _place(written: tuple[Term, ...]) -> tuple[int, str, int]:
    origin = written[0]
    if origin[0] == "mana_cost":
        return 0, "", origin[1]
    return (1, str(origin[1]), origin[2]) if origin[0] == "offered" else (2, str(written), 0)


def _letters(symbol: Term) -> Iterator[str]:
    if symbol == "snow_mana":
        yield "S"
    elif symbol[0] == "hybrid":
        yield from (letter for half in symbol[1:] for letter in _letters(half))
    elif symbol[0] in ("pip", "phyrexian"):
        yield from (letter.upper() for letter in symbol[1:])


def format_price(price: Term, order: Iterable[str] = ()) -> str:
    """The mana of a price, such as `{2}{U}{B}`. Symbols come in `order`, and otherwise in the usual one."""
    _, generic, (_, *bag), snow, _ = price
    amounts = dict(zip(f"{TYPES}S", (*bag, snow), strict=True))
    symbols = "".join(f"{{{letter}}}" * amounts[letter] for letter in dict.fromkeys((*order, *amounts)))
    return f"{{{generic}}}{symbols}" if generic or not symbols else symbols


def hindrance(scene: Scene, reason: Term) -> str:
    """Why a purchase is barred or unready, as a clause."""
    kind = reason if isinstance(reason, str) else reason[0]
    if kind == "forbidden" and scene.object_at(reason[1]).zone == "stack":
        return "its own text forbids that here and now (CR 601.3)"
    if kind == "forbidden":
        return f"{scene.state.label(scene.object_index(reason[1]))} forbids it (CR 101.2)"
    if kind == "wrong_zone":
        name = "alternative" if reason[1] == "other" else reason[1].replace("_", "-")
        return f"its {name} cost can be used only from the {reason[2]}"
    if kind == "no_permission":
        return f"the terms on which it may be cast from {ZONE_WORDS[reason[1]]} are not met (CR 601.3)"
    if kind == "unavailable":
        return "the condition of that alternative cost is not met (CR 118.9)"
    if kind == "x_not":
        return f"X must be {_BOUNDS[reason[1]]}{reason[2]}"
    return _HINDRANCES[kind]


def refused(scene: Scene, verb: str, reasons: Iterable[Term]) -> str:
    """The sentence that says why something cannot be cast or activated."""
    return f"It cannot be {verb}: {'; '.join(dict.fromkeys(hindrance(scene, reason) for reason in reasons))}."


def target_facts(scene: Scene, question: Question) -> Iterator[str]:
    """The targets that a question lists."""
    if question.targets is not None:
        subject = scene.subject_id(question)
        yield f"targets_known({subject})"
        yield from (f"target({subject},{scene.object_id(index)})" for index in question.targets)
        yield from (f"target_player({subject},{scene.player_id(index)})" for index in question.target_players)
