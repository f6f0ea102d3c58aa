"""Put a sweep's row to the ordinary question, on a board file written from nothing but the row."""

import json
from copy import deepcopy

from manalogic import Board, ManalogicError
from manalogic.board.objects import is_permanent
from manalogic.cards.catalogue import lookup

_KEYS_OF_AN_ENTRY = ("target", "attached_to", "timestamp")


def board_of(row, given, is_effect, owners=None):
    """`is_effect` says which cards go under `effects`. Each variable's card has the variable as its id."""
    board = deepcopy(given) or {"players": {"you": {}, "opponent": {}}}
    for name, card in row["vars"].items():
        seat = board["players"][(owners or {}).get(name, "you")]
        if row["chosen"].get(name) == {"target": "none"}:
            seat.setdefault("battlefield", []).extend([card] * is_permanent(lookup.lookup(card)))
            continue
        entry = {"card": card}
        for key, value in row["chosen"].get(name, {}).items():
            if key in _KEYS_OF_AN_ENTRY:
                entry[key] = value.removeprefix("$") if isinstance(value, str) else value
            elif key == "effect":
                entry["ability"] = value
            else:
                entry.setdefault("chosen", {})[key] = row["vars"].get(value[1:], value) if value[0] == "$" else value
        if "ability" in entry or is_effect(name, card):
            seat.setdefault("effects", []).append(entry)
            seat.setdefault("battlefield", []).extend([card] * source_stays(card, entry.get("ability")))
        else:
            seat.setdefault("battlefield", []).append({**entry, "id": name})
    return board


def source_stays(card, ability):
    """Whether the permanent whose ability it was is still there."""
    found = lookup.lookup(card)
    return is_permanent(found) and "outlasts_source" not in str(found.effects[(ability or 1) - 1 :][:1])


def sets_up_its_work(name, card):
    """Among replacement cards and triggers, those that work through an effect."""
    found = lookup.lookup(card)
    marks = ("replaces_mana(", "tap_trigger(")
    in_effects = any(fact.startswith(marks) for _, facts in found.effects for fact in facts)
    return name != "L" and in_effects and not any(fact.startswith(marks) for fact in found.facts)


def asked(board, question):
    """The answer as a row gives it."""
    try:
        answer = Board.from_dict(board).answer(question).to_json()
    except ManalogicError as error:
        return {"error": error.to_json()}
    return json.loads(json.dumps({k: v for k, v in answer.items() if k != "question" and (v or k != "readings")}))
