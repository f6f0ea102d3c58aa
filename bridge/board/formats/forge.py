"""Turn a Forge puzzle or game state into the mapping of a board file, keeping its lines."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ... import limits
from ...cards import board_keys
from ...cards.catalogue import lookup
from ...errors import InputError, LimitError, ManalogicError
from ..card_names import CardNames
from ..choices import key_of_type
from ..problems import Fields, Items, Problems, shown
from .forge_tokens import token_of

_PLAYER_KEY = re.compile(r"(human|ai|p[0-9])(\w+)")
_SAME_PLAYER = {"p0": "human", "p1": "ai", "human": "p0", "ai": "p1"}
_ZONES = {
    **dict.fromkeys(("battlefield", "play", "cardsinplay"), "battlefield"),
    **{key: zone for zone in ("hand", "graveyard", "exile") for key in (zone, f"cardsin{zone}")},
    "command": "command",
}
_FLAGS = {"tapped": "tapped", "summonsick": "summoning_sick", "facedown": "face_down", "istoken": "token"}
_BACK_FACE = ("transformed", "modal", "flipped")
# What has no bearing on mana or costs, or is read together with another key.
_ASIDE = (
    *("set", "art", "damage", "noetbtrigs", "isringbearer", "foretold", "foretoldthisturn", "onadventure"),
    *("rememberedcards", "chosencards", "id", "imprinting", "exiledwith", "chosentype2", *_BACK_FACE),
)
_ASIDE_OF_PLAYER = ("library", "cardsinlibrary", "sideboard", "landsplayedlastturn", "numringtemptedyou")
_ASIDE_OF_GAME = ("turn", "activephase", "activephaseadvance", "removesummoningsickness")
# A token's image may go on with its set, number and face, parted as modifiers are: `Image:c_a_food_sac|ELD|15|1`.
_IMAGE = re.compile(
    r"(,Image:[^|]*)(?:\|(?!TAPPED|MODAL|FLIPPED)(?:[A-Z0-9_?]{2,7}|[A-Z]?[0-9][\w★]*|\[N\.A\.\]|)(?=\||\s*$))+"
)
_BOOST = re.compile(r"([pm])([0-9])([pm])([0-9])")


class _Card(NamedTuple):
    """One card of a zone, with its modifiers under their lower-case names."""

    name: str
    modifiers: Mapping[str, str]
    player: str
    zone: str
    where: str


def forge_documents(text: str, file: str) -> Iterator[tuple[Any, str]]:
    """The one board of a Forge file, or its error."""
    try:
        yield _Translation(file).board(text), f"{file}:1"
    except ManalogicError as error:
        yield error, f"{file}:1"


class _Translation:
    def __init__(self, file: str) -> None:
        self.file, self.problems, self.names = file, Problems(), CardNames()
        self.top, self.players = Fields(f"{file}:1"), Fields(f"{file}:1")
        self.cards: list[_Card] = []
        self.tokens: dict[str, dict[str, Any]] = {}

    def board(self, text: str) -> Fields:
        lines = list(self._lines(text))
        for key, value, where in lines:
            if match := _PLAYER_KEY.fullmatch(key):
                self.problems.attempt(where, self._player_line, self._seat(match[1], where), match[2], value, where)
            elif key not in (*_ASIDE_OF_GAME, "activeplayer") and not key.startswith("ability"):
                self.problems.add(where, f"{shown(key)} is not a key of a Forge game state.")
        for key, value, where in lines:
            if key == "activeplayer":
                self.top.put("active_player", self._seat(value, where), where)
            elif key == "removesummoningsickness" and value.lower() == "true":
                self.cards = [card._replace(modifiers=_without(card.modifiers, "summonsick")) for card in self.cards]
        ids = {card.modifiers["id"]: card for card in self.cards if "id" in card.modifiers}
        exiled = self._exiled(ids)
        linked = {id(card) for cards in exiled.values() for card in cards}
        for card in self.cards:
            if id(card) not in linked:
                self.problems.attempt(card.where, self._place, card, exiled.get(id(card)))
        self.problems.check()
        self.top.put("players", self.players, self.top.where)
        if self.tokens:
            self.top.put("cards", list(self.tokens.values()), self.top.where)
        return self.top

    def _lines(self, text: str) -> Iterator[tuple[str, str, str]]:
        section = "state" if "[state]" not in text.lower() else ""
        seen: dict[str, str] = {}
        for number, line in enumerate(map(str.strip, text.split("\n")), 1):
            where = f"{self.file}:{number}"
            if not line or line.startswith("#"):
                continue
            if line.startswith("["):
                section = line.strip("[]").lower()
            elif section == "metadata" and line.lower().startswith("name:"):
                self.top.put("name", line.partition(":")[2].strip(), where)
            elif section == "state":
                key, equals, value = (part.strip() for part in line.partition("="))
                if not equals:
                    raise InputError(f"{where}: expected key=value, not {shown(line)}. A remark starts with #.")
                if (earlier := seen.setdefault(key.lower(), where)) != where:
                    raise InputError(f"{where}: the key {shown(key)} is repeated; it is also at {earlier}.")
                if len(seen) > limits.OBJECTS:
                    raise LimitError(f"{where}: over the limit of {limits.OBJECTS:,} lines in a game state.")
                yield key.lower(), value, where

    def _seat(self, written: str, where: str) -> str:
        """The player's name, in the spelling that the file used first."""
        name = written.lower()
        name = _SAME_PLAYER[name] if _SAME_PLAYER.get(name) in self.players else name
        if name not in self.players and _PLAYER_KEY.fullmatch(f"{name}_"):
            self.players.put(name, Fields(where), where)
        return name

    def _player_line(self, player: str, key: str, value: str, where: str) -> None:
        seat = self.players[player]
        if not value or key in _ASIDE_OF_PLAYER:
            return
        if key in _ZONES:
            if len(self.cards) + value.count(";") > limits.OBJECTS:
                raise LimitError(f"over the limit of {limits.OBJECTS:,} objects on one board.")
            for name, *parts in (_IMAGE.sub(r"\1", entry).split("|") for entry in value.split(";") if entry.strip()):
                modifiers = {part.partition(":")[0].strip().lower(): part.partition(":")[2].strip() for part in parts}
                self.cards.append(_Card(self._without_foil(name.strip()), modifiers, player, _ZONES[key], where))
        elif key == "life":
            seat.put("life", value, where)
        elif key in ("manapool", "persistentmana"):
            seat.put("mana_pool", f"{seat.get('mana_pool', '')} {value}", where)
        elif key == "landsplayed":
            seat.put("this_turn", {"lands_played": value}, where)
        elif key in ("counters", "speed"):
            counters = _counters(value) if key == "counters" else {"speed": value}
            seat.put("counters", seat.get("counters", {}) | counters, where)
        elif key == "precast":
            self._precast(seat, value, where)
        elif key != "putonstack":  # a spell on the stack has done nothing yet
            raise InputError(f"{shown(player + key)} is not a key of a Forge game state.")

    def _without_foil(self, name: str) -> str:
        return name if self.names.exactly(name) else name.removesuffix("+").rstrip()

    def _precast(self, seat: Fields, value: str, where: str) -> None:
        """Spells that resolve as the puzzle starts. One that only sets up a lasting effect can be kept."""
        for spell in filter(None, map(str.strip, value.split(";"))):
            written, _, target = spell.partition("->")
            name = self._without_foil(written.strip())
            card = self.names.exactly(name)
            if card is None or not card.effects:
                raise InputError(_script(f"the precast spell {shown(spell)}", "list what it leaves"))
            entry = {"card": name, "target": target.strip() or None}
            seat.setdefault("effects", Items(where)).put(entry, where)

    def _exiled(self, ids: Mapping[str, _Card]) -> dict[int, list[_Card]]:
        """The cards that each permanent imprinted or exiled, by the identity of its entry."""
        found: dict[int, dict[int, _Card]] = {}
        for card in self.cards:
            pairs: list[tuple[_Card | None, _Card | None]] = [
                (card, ids.get(other.strip())) for other in card.modifiers.get("imprinting", "").split(",") if other
            ]
            pairs += [(ids.get(card.modifiers["exiledwith"]), card)] if "exiledwith" in card.modifiers else []
            for source, other in pairs:
                if source is None or other is None:
                    self.problems.add(card.where, f"{card.name} refers to an Id that no card has.")
                elif other.zone == "exile" and source.zone == "battlefield":
                    found.setdefault(id(source), {})[id(other)] = other
        return {source: list(cards.values()) for source, cards in found.items()}

    def _place(self, card: _Card, exiled: list[_Card] | None) -> None:
        seat = self.players[card.player]
        if "phasedout" in card.modifiers:  # CR 702.26b
            return
        entry = self._identity(card)
        if "iscommander" in card.modifiers:
            owner = self.players.get(self._seat(card.modifiers.get("owner", card.player), card.where), seat)
            owner.setdefault("commanders", Items(card.where)).put(card.name, card.where)
        elif card.zone == "command":
            raise InputError(f"{shown(card.name)} is in the command zone and is no commander, which is not supported.")
        if card.zone == "battlefield":
            for key, value in card.modifiers.items():
                self._modify(entry, card, key, value)
            if exiled:
                entry["exiled"] = [other.name for other in exiled]
        if card.zone != "command":
            entry = entry if card.zone == "battlefield" else {"card": entry["card"]}
            seat.setdefault(card.zone, Items(card.where)).put(entry, card.where)

    def _identity(self, card: _Card) -> dict[str, Any]:
        name = card.name
        entry: dict[str, Any] = {"id": card.modifiers.get("id")}
        is_turned = card.zone == "battlefield" and not card.modifiers.keys().isdisjoint(_BACK_FACE)
        if name.startswith(("t:", "T:")):
            token = token_of(name[2:], is_turned)
            if isinstance(token, dict):
                clash = self.tokens.setdefault(token["name"], token) != token
                token["name"] += f" {len(self.tokens)}" if clash else ""
                self.tokens.setdefault(token["name"], token)
            name, entry["token"] = token if isinstance(token, str) else token["name"], True
        if is_turned and name not in self.tokens:
            faces = lookup.faces_of(self.names.card(name))
            if len(faces) < 2:
                raise InputError(f"{name} is transformed, and the catalogue has no back face for it.")
            name = faces[-1].key
        return {"card": name, **entry}

    def _modify(self, entry: dict[str, Any], card: _Card, key: str, value: str) -> None:
        if key in _FLAGS:
            entry[_FLAGS[key]] = True
        elif key in board_keys.STATUSES or key == "iscommander":
            entry.setdefault("status", []).append(key.removeprefix("is"))
        elif key == "counters":
            entry["counters"] = _counters(value)
        elif key in ("attaching", "attachedto"):
            entry["attached_to"] = value
        elif key in ("enchantingplayer", "owner"):
            entry["owner" if key == "owner" else "attached_to"] = self._seat(value, card.where)
        elif key == "classlevel":
            entry["level"] = value
        elif key in ("chosencolor", "namedcard"):
            entry.setdefault("chosen", {})["color" if key == "chosencolor" else "card_name"] = value
        elif key == "chosentype" and "chosentype2" in card.modifiers:
            entry.setdefault("chosen", {})["land_types"] = [value, card.modifiers["chosentype2"]]
        elif key == "chosentype":
            entry.setdefault("chosen", {})[key_of_type(value)] = value
        elif key in ("executescript", "ability"):
            raise InputError(_script(f"{card.name}'s {shown(value)}", "write down what it does"))
        elif key in ("meld", "mergedcards", "unlockedroom"):
            raise InputError(f"{card.name} is melded, merged or a Room ({key}), which is not read from Forge files.")
        elif key and key not in _ASIDE and card.modifiers.get("set") != "":  # `Set|MM2` stands for `Set:MM2`
            raise InputError(f"{card.name} has {shown(key)}, which is not a modifier of Forge's.")


def _script(what: str, remedy: str) -> str:
    return (
        f"{what} is a script that only Forge can run. Delete it if it leaves mana alone, or {remedy} in a board file."
    )


def _without(modifiers: Mapping[str, str], key: str) -> dict[str, str]:
    return {other: value for other, value in modifiers.items() if other != key}


def _counters(written: str) -> dict[str, str]:
    """`P1P1=2,CHARGE=1`, with the kinds as cards name them."""
    found = {}
    for kind, _, amount in (part.strip().lower().partition("=") for part in written.split(",") if part.strip()):
        if boost := _BOOST.fullmatch(kind):
            kind = "{}{}/{}{}".format(*boost.groups()).replace("p", "+").replace("m", "-")
        found[kind] = amount
    return found
