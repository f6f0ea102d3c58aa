"""Read the entries of a player's zones into objects, and then point those at each other."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from .. import limits
from ..cards.catalogue.home import readers
from ..cards.model import NESTED, Card, printed_number
from ..cards.type_line import PERMANENT_TYPES, read_type_line
from ..errors import InputError, LimitError, located
from ..terms import has, picked
from . import keys, values
from .card_names import CardNames
from .choices import check_given_types, read_choices
from .problems import Problems, shown
from .references import References, player_named, reads_its_source
from .state import NONE, GameObject

ZONES = {"battlefield": "battlefield", "effects": "effect", "hand": "hand", "graveyard": "graveyard", "exile": "exile"}
TARGET_ZONES = ("battlefield", "graveyard", "exile")
_EFFECT_ZONES = (*TARGET_ZONES, "hand")  # an effect may follow its target to a hand
_TABLES = {"battlefield": (keys.PERMANENT, "a permanent"), "effect": (keys.EFFECT, "an effect")}
_AS_READ = ("id", "tapped", "summoning_sick", "timestamp", "face_down", "used")
_PERMANENT_TYPES = frozenset(PERMANENT_TYPES)
_ATTACHABLE = ("Enchantment", "Artifact", "Licid")


def is_permanent(card: Card) -> bool:
    return not _PERMANENT_TYPES.isdisjoint(read_type_line(card.type_line).types)


class _Link(NamedTuple):
    """A reference that waits until every object is known."""

    copies: range
    key: str
    reference: str | None  # None for the source of an effect that names none
    where: str


class ObjectReader:
    """Reads one board's objects, zone by zone."""

    def __init__(self, players: Sequence[str], names: CardNames, problems: Problems) -> None:
        self.players, self.names, self.problems = players, names, problems
        self.objects: list[GameObject] = []
        self.unread = False  # whether an entry was lost to a problem, so that references to it must not add more
        self.flawed: set[str] = set()  # the places of the entries with a problem
        self._links: list[_Link] = []
        self._exiled: list[tuple[range, list[Card], str]] = []
        self._size = 0
        self._ids: dict[str, str] = {}

    def read_zone(self, listed: Sequence[Any], zone: str, player: int, where: str) -> None:
        is_usual = zone == "battlefield" and not self.names.own
        for entry, at in self.names.entries(listed, where):
            if is_usual and type(entry) is str and self._size < limits.OBJECTS and (item := _bare(entry, player)):
                self._size += 1
                self.objects.append(item._replace(where=at) if at else item)
                continue
            before = len(self.problems.found)
            if before and self.problems.full:
                self.unread = True
                return
            if entry is None:
                self._make_room(0, at)
            elif self.problems.attempt(at, self._read_entry, entry, zone, player, at) is None:
                self.unread = True
            if len(self.problems.found) > before:
                self.flawed.add(at)

    def read_cards(self, listed: Sequence[Any], where: str) -> list[Card]:
        """The cards of a plain list of names."""
        found: list[Card] = []
        for entry, at in self.names.entries(listed, where):
            if not self.problems.full and (counted := self.problems.attempt(at, self.names.counted, entry)):
                self._make_room(counted[0], at)
                found += [counted[1]] * counted[0]
        return found

    def finish(self) -> References:
        for copies, cards, where in self._exiled:
            if cards and len(copies) > 1:
                self._make_room((len(copies) - 1) * len(cards), where)
            for index in copies:
                controller = self.objects[index].controller
                self.objects += [GameObject(card, controller, "linked", linked_to=index, where=where) for card in cards]
        references = References(self.players, self.objects, self.names)
        # An id leaves no choice among copies, so those references come first, and the unwritten ones last.
        for link in sorted(
            self._links, key=lambda link: 2 if not link.reference else not references.is_id(link.reference)
        ):
            before = len(self.problems.found)
            explained = self.unread and not (link.reference and references.candidates(link.reference))
            if not explained and not self.problems.full:
                self.problems.attempt(link.where, self._resolve, link, references, key=link.key)
            if explained or len(self.problems.found) > before:
                self.flawed.add(self.objects[link.copies[0]].where)
        if self._links:
            self._refuse_loops(references)
        return references

    def _make_room(self, count: int, where: str = "") -> None:
        self._size += max(count, 1)
        if self._size > limits.OBJECTS:
            raise LimitError(located(where, f"over the limit of {limits.OBJECTS:,} objects on one board."))

    def _read_entry(self, entry: Any, zone: str, player: int, where: str) -> range | None:
        given: dict[str, Any] = {}
        if type(entry) is str or not isinstance(entry, Mapping) or _is_name_with_colon(entry):
            count, card = self._counted(entry, zone, where)
        else:
            table, what = _TABLES.get(zone, (keys.LISTED_CARD, f"a card in {zone}"))
            before = len(self.problems.found)
            given = keys.read_keys(entry, table, what, where, self.problems)
            if "card" not in given:
                if len(self.problems.found) == before:
                    raise InputError(f"{what} needs `card:` with its name.")
                return None
            count, card = self._counted(given["card"], zone, keys.place_of_key(entry, "card", where))
            if count != 1 and "count" in given:
                raise InputError("the count is given twice. Leave it out of `card:`.")
            count = given.get("count", count)
        self._make_room(count)
        if card is None:
            return None
        copies = range(len(self.objects), len(self.objects) + count)
        item = GameObject(card, player, zone, token=card.is_token, where=where)
        if given:
            item = self._with_details(item, given, entry, copies)
        if zone == "battlefield":
            item = _as_permanent(item)
        elif zone == "effect":
            item = item._replace(ability=_effect_number(card, given.get("ability")), token=False)
        self.objects += [item] * count
        if given or zone == "effect":
            self._note_links(given, entry, copies, zone, where)
        return copies

    def _counted(self, entry: Any, zone: str, where: str) -> tuple[int, Card | None]:
        """For a misspelt name, the card that was probably meant stands in, so that other problems can be found."""
        count, card, name = self.names.find_counted(values.text(entry))
        if card is None:
            self.problems.attempt(where, self.names.refuse, name)
            similar = filter(None, map(self.names.exactly, self.names.similar(name)))
            card = next((other for other in similar if zone != "effect" and is_permanent(other)), None)
        return count, card

    def _with_details(self, item: GameObject, given: dict[str, Any], entry: Any, copies: range) -> GameObject:
        def attempt(key: str, read: Any, *arguments: Any) -> Any:
            at = keys.place_of_key(entry, key, item.where)
            return self.problems.attempt(at, read, given[key], *arguments, key=key)

        details = {key: given[key] for key in _AS_READ if key in given}
        counters = given.get("counters", {}) | ({"level": given["level"]} if "level" in given else {})
        status = {*given.get("status", ()), *(["entered_this_turn"] if given.get("entered_this_turn") else [])}
        details |= {"counters": tuple(sorted(counters.items())), "status": tuple(sorted(status))}
        details |= {"token": item.token or given.get("token", False), "exiled_known": "exiled" in given}
        if "entered_this_turn" in status and not details.setdefault("summoning_sick", True):
            self.problems.add(item.where, "what entered this turn is summoning sick. Leave out `summoning_sick`.")
        if "affects" in given:
            details["affects"] = ()
        if "id" in given:
            attempt("id", self._claim_id, item.where)
        if "chosen" in given:
            details["chosen"] = attempt("chosen", read_choices, self.names, self._player_name) or ()
        if "owner" in given and (owner := attempt("owner", player_named, self.players)) != item.controller:
            details["owner"] = owner
        if "copy_of" in given:
            details["copy_of"] = item.card if _is_none(given["copy_of"]) else attempt("copy_of", self.names.card)
        item = item._replace(**details)
        self.problems.attempt(keys.place_of_key(entry, "chosen", item.where), check_given_types, item, key="chosen")
        return item

    def _note_links(self, given: dict[str, Any], entry: Any, copies: range, zone: str, where: str) -> None:
        if "exiled" in given:
            at = keys.place_of_key(entry, "exiled", where)
            self._exiled.append((copies, self.read_cards(given["exiled"], at), at))
        for key in ("attached_to", "target", "source"):
            if copies and key in given and not _is_none(given[key]):
                self._links.append(_Link(copies, key, given[key], keys.place_of_key(entry, key, where)))
        at = keys.place_of_key(entry, "affects", where) if "affects" in given else where
        for reference, line in self.names.entries(given.get("affects", ()), at):
            if copies and (written := self.problems.attempt(line, values.text, reference, key="affects")):
                self._make_room(1, line)
                self._links.append(_Link(copies, "affects", written, line))
        if copies and zone == "effect" and "source" not in given:
            self._links.append(_Link(copies, "source", None, where))

    def _player_name(self, name: str) -> str:
        return self.players[player_named(name, self.players)]

    def _claim_id(self, name: str, where: str) -> None:
        if name.casefold() in self._ids:
            other = self._ids[name.casefold()]
            raise InputError(f"{shown(name)} is already in use{f' at {other}' if other else ''}. Choose another.")
        self._ids[name.casefold()] = where

    def _resolve(self, link: _Link, references: References) -> None:
        item, key = references.objects[link.copies[0]], link.key
        if link.reference is None:
            own = [i for i in references.candidates(item.card.name) if self.objects[i].controller == item.controller]
            if not own:
                return
            other = references.choose(item.card.name, own) if reads_its_source(item) else own[0]
        elif key == "affects":
            other = references.resolve(link.reference, besides=item.affects or ())
        elif key != "source" and (player := references.player(link.reference)) is not None:
            key, other = "target_player", player
        else:
            zones = _EFFECT_ZONES if key == "target" and not references.candidates(link.reference) else ("battlefield",)
            other = references.resolve(link.reference, zones, besides=link.copies)
        line = (item.copy_of or item.card).type_line.title()
        if link.key == "attached_to" and not any(name in line for name in _ATTACHABLE):
            raise InputError(f"{item.card.name} cannot be attached. Put `attached_to` on the Aura or Equipment.")
        for index in link.copies:
            references.link(index, key, other)

    def _refuse_loops(self, references: References) -> None:
        objects = references.objects
        reached_from: dict[int, int] = {}
        for start in range(len(objects)):
            index: int | None = start
            while index is not None and index not in reached_from:
                reached_from[index] = start
                index = objects[index].attached_to
                if index is not None and reached_from.get(index) == start:
                    message = f"{objects[index].card.name} is attached to itself, directly or through a loop."
                    self.problems.add(objects[index].where, f"{message} Change one `attached_to`.")


@lru_cache(maxsize=16_384)
def _bare(entry: str, player: int) -> GameObject | None:
    """The permanent of an entry that is just a card's name, as most are."""
    card = None if entry[:1].isdecimal() or not entry.isascii() else CardNames().exactly(entry)
    return _as_permanent(GameObject(card, player, token=card.is_token)) if card and is_permanent(card) else None


readers.append(_bare.cache_clear)


def _is_none(value: str) -> bool:
    return value.casefold() == NONE


def _is_name_with_colon(entry: Mapping[Any, Any]) -> bool:
    if len(entry) != 1:
        return False
    [(key, value)] = entry.items()
    return isinstance(value, str) and values.word(key) not in keys.PERMANENT


def _as_permanent(item: GameObject) -> GameObject:
    card = item.copy_of or item.card
    if not item.face_down and not is_permanent(card):
        remedy = "List it under `effects` if it resolved and still applies, or under `hand` or `graveyard`."
        raise InputError(f"{card.name} ({card.type_line}) cannot be on the battlefield. {remedy}")
    if not item.counters and not card.loyalty:
        return item
    counters = dict(item.counters)
    if card.loyalty.isdecimal() and not item.face_down:
        counters.setdefault("loyalty", values.COUNT.read(card.loyalty))
    return item._replace(counters=tuple(sorted(pair for pair in counters.items() if pair[1])))


def _effect_number(card: Card, wanted: int | str | None) -> int:
    numbers = [number for number, _ in card.effects]
    if not numbers:
        remedy = "Put it on the `battlefield`, or leave it out." if is_permanent(card) else "Leave it out."
        raise InputError(f"{card.name} sets up no lasting effect that bears on mana or costs. {remedy}")
    if isinstance(wanted, str):
        cost = wanted.removeprefix("+")
        numbers = [number for number in numbers if f"cost({printed_number(number)},loyalty({cost}))" in card.facts]
    elif wanted is not None:
        numbers = numbers[wanted - 1 : wanted]
    else:
        usual = [number for number, each in card.effects if has(each, "usual_effect")]
        paid_for = set(map(int, picked(card.facts, "casting_cost(Number,_)")))
        numbers = usual or [number for number in numbers if number < NESTED and number not in paid_for] or numbers
    if len(numbers) == 1:
        return numbers[0]
    options = "; ".join(
        f"{position} (from its printed ability {printed_number(number)})"
        for position, (number, _) in enumerate(card.effects, 1)
    )
    problem = "sets up several effects" if numbers else f"has no lasting effect {wanted}"
    raise InputError(f"{card.name} {problem}. Give `ability:` as one of: {options}.")
