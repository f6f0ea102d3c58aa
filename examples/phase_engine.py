"""An adapter that lets `manalogic check --engine` measure phase-python.

    pip install phase-python==0.103.0
    manalogic check suite.jsonl --engine "python examples/phase_engine.py oracle-cards.json"

The argument is Scryfall's Oracle cards, as an array or as JSON Lines, gzipped or not. The adapter reads a board on each
line of its input and prints a line for each. It leaves out whatever it cannot put to phase, which counts as skipped.
"""

import gzip
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import phase

LETTERS = {"White": "W", "Blue": "U", "Black": "B", "Red": "R", "Green": "G", "Colorless": "C"}
SUPERTYPES = {"Basic", "Legendary", "Snow", "World"}
# phase has no call for "could produce", so a card that reads it is added, and its offer is the answer.
READER = "Naga Vitalist"
FILLER = "Plains"  # phase starts no game with an empty deck; this card stays in the library
MOST_CHOICES = 200


class UnsaidError(Exception):
    """The adapter cannot put this to phase."""


def read_cards(path: str) -> dict[str, dict[str, Any]]:
    content = Path(path).read_bytes()
    text = (gzip.decompress(content) if content[:2] == b"\x1f\x8b" else content).decode()
    cards = json.loads(text) if text.lstrip().startswith("[") else map(json.loads, text.splitlines())
    return {card["name"]: card for card in cards if "card_faces" not in card and card.get("set_type") != "token"}


def as_mtgjson(card: dict[str, Any]) -> dict[str, Any]:
    types, _, subtypes = card["type_line"].partition(" — ")
    return {
        **{key: card.get(key) for key in ("name", "power", "toughness", "loyalty")},
        "layout": "normal",
        "manaCost": card.get("mana_cost") or None,
        "manaValue": card.get("cmc", 0),
        "type": card["type_line"],
        "supertypes": [word for word in types.split() if word in SUPERTYPES],
        "types": [word for word in types.split() if word not in SUPERTYPES],
        "subtypes": subtypes.split(),
        "text": card.get("oracle_text", ""),
        "colors": card.get("colors", []),
        "colorIdentity": card.get("color_identity", []),
        "identifiers": {},
        "legalities": {},
    }


def permanents_of(board: dict[str, Any]) -> list[dict[str, Any]]:
    """Each permanent with its `seat` and the `names` that refer to it. Only two players and plain entries are put."""
    if len(board["players"]) != 2 or board.keys() - {"name", "note", "players", "questions"}:
        raise UnsaidError
    found = []
    for seat, (player, zones) in enumerate(board["players"].items()):
        for written in (zones or {}).get("battlefield", ()):
            entry = {"card": written} if isinstance(written, str) else written
            if entry.keys() - {"card", "id", "tapped", "attached_to"}:
                raise UnsaidError
            count, name = re.fullmatch(r"(?:(\d+) )?(.*)", entry["card"]).groups()
            names = {name, f"{player}/{name}", entry.get("id")}
            found += [{**entry, "card": name, "seat": seat, "names": names} for _ in range(int(count or 1))]
        if (zones or {}).keys() - {"battlefield"}:
            raise UnsaidError
    return found


def named(permanents: list[dict[str, Any]], reference: str) -> dict[str, Any]:
    found = [each for each in permanents if reference in each["names"]]
    if not found:
        raise UnsaidError
    return found[0]


def build(engine: phase.Engine, permanents: list[dict[str, Any]], seat: int) -> phase.Game:
    """phase has no call that sets up a board, so an exported state is edited. Each permanent gets its `number`."""
    decks = [[FILLER, *(each["card"] for each in permanents if each["seat"] == side)] for side in (0, 1)]
    exported = engine.new_game(*decks, first_player=seat).state()
    state = exported.get("state", exported)
    unplaced = list(state["objects"].values())
    for item in unplaced:
        item["zone"] = "Library"
    for time, each in enumerate(permanents, 1):
        item = next(item for item in unplaced if (item["name"], item["owner"]) == (each["card"], each["seat"]))
        unplaced.remove(item)
        item.update(zone="Battlefield", summoning_sick=False, tapped=bool(each.get("tapped")), timestamp=time)
        each["number"] = item["id"]
    for each in (each for each in permanents if "attached_to" in each):
        host = named(permanents, each["attached_to"])["number"]
        state["objects"][str(each["number"])]["attached_to"] = {"type": "Object", "data": host}
        state["objects"][str(host)]["attachments"].append(each["number"])
    for side, player in enumerate(state["players"]):
        player.update(hand=[], library=[item["id"] for item in unplaced if item["owner"] == side])
    state.update(battlefield=[each["number"] for each in permanents], phase="PreCombatMain", priority_player=seat)
    return engine.load_game(state | {"waiting_for": {"type": "Priority", "data": {"player": seat}}})


def activation(number: int, index: int) -> dict[str, Any]:
    return {"type": "ActivateAbility", "data": {"source_id": number, "ability_index": index}}


def pools(engine: phase.Engine, game: phase.Game, seat: int, action: Any) -> Iterator[str]:
    """The mana pool after an action, for every way to make the choices that phase then asks for."""
    waiting, tried = [(game.state(), action)], 0
    while waiting:
        state, action = waiting.pop()
        game, tried = engine.load_game(state.get("state", state)), tried + 1
        prompt = game.apply(seat, action).waiting_for["type"]
        if prompt == "Priority":
            pool = [LETTERS[mana["color"]] for mana in game.player(seat)["mana_pool"]["mana"]]
            yield "".join(f"{{{letter}}}" for letter in sorted(pool, key="WUBRGC".index))
        elif prompt in ("ChooseManaColor", "ReplacementChoice") and tried < MOST_CHOICES:
            waiting += [(game.state(), choice) for choice in game.actions()]
        else:
            raise UnsaidError


def tap(engine: phase.Engine, permanents: list[dict[str, Any]], subject: dict[str, Any]) -> dict[str, Any]:
    """Only abilities that cost just {T} are tried, so a permanent that has others is left out."""
    game = build(engine, permanents, subject["seat"])
    abilities = enumerate(game.object(subject["number"])["abilities"])
    making = {index: each for index, each in abilities if each.get("is_mana_ability")}
    if not making or any(each["cost"] != {"type": "Tap"} for each in making.values()):
        raise UnsaidError
    actions = (activation(subject["number"], index) for index in making)
    return {"outcomes": sorted({pool for action in actions for pool in pools(engine, game, subject["seat"], action)})}


def could_produce(engine: phase.Engine, permanents: list[dict[str, Any]], subject: dict[str, Any]) -> dict[str, Any]:
    """What the subject offers if it reads lands itself; else what the reader offers, if it reads only the subject."""
    seat, text = subject["seat"], CARDS[subject["card"]].get("oracle_text", "")
    asked = subject if re.search(r"\{T\}: Add one mana of any .* could produce\.$", text.split("\n")[0]) else None
    if asked is None:
        asked = {"card": READER, "seat": seat, "names": set()}
        permanents = [*permanents, asked]
    game = build(engine, permanents, seat)
    mine = [each for each in game.battlefield() if each["controller"] == seat]
    lands = [each["id"] for each in mine if "Land" in each["card_types"]["core_types"]]
    abilities = game.object(asked["number"])["abilities"]
    reads = [index for index, each in enumerate(abilities) if "could produce" in (each.get("description") or "")]
    if not reads or (asked is not subject and (lands != [subject["number"]] or "creature" in text)):
        raise UnsaidError
    prompt = game.apply(seat, activation(asked["number"], reads[0])).waiting_for
    if prompt["type"] == "ChooseManaColor":
        return {"types": [LETTERS[option] for option in prompt["data"]["choice"]["data"]["options"]]}
    return {"types": sorted({LETTERS[mana["color"]] for mana in game.player(seat)["mana_pool"]["mana"]})}


def answer(board: dict[str, Any], question: dict[str, Any]) -> dict[str, Any]:
    ask = {"tap": tap, "could_produce": could_produce}.get(next(iter(question)))
    try:
        permanents = permanents_of(board)
        names = {FILLER, READER, *(each["card"] for each in permanents)}
        if ask is None or len(question) > 1 or not names <= CARDS.keys():
            return {}
        faces = {name.lower(): phase.build_oracle_face(as_mtgjson(CARDS[name]), None) for name in names}
        return ask(phase.Engine.from_json(json.dumps(faces)), permanents, named(permanents, *question.values()))
    except (UnsaidError, ValueError):  # phase raises ValueError for an action that it declines
        return {}


if __name__ == "__main__":
    CARDS = read_cards(sys.argv[1])
    for board in map(json.loads, sys.stdin):
        print(json.dumps({"name": board["name"], "answers": [answer(board, each) for each in board["questions"]]}))
