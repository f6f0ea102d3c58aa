"""What the page needs before it can draw its controls: the words that a board may use, and the examples."""

from pathlib import Path
from typing import Any

from .. import limits
from ..asking import versions
from ..board import choices, files, keys
from ..board.readings import READINGS
from ..cards import board_keys
from ..cards.type_line import BASIC_LAND_TYPES, CARD_TYPES, CREATURE_TYPES, LAND_TYPES
from .guard import REQUEST_BYTES

# An installed package holds examples/; in a checkout it stands beside bridge/.
_PACKAGE = Path(__file__).parent.parent
EXAMPLES = _PACKAGE / "examples" if (_PACKAGE / "examples").is_dir() else _PACKAGE.parent / "examples"


def vocabulary() -> dict[str, Any]:
    tables = {"battlefield": keys.PERMANENT, "effects": keys.EFFECT, "listed": keys.LISTED_CARD, "player": keys.PLAYER}
    tables |= {"board": keys.BOARD, "card": keys.OWN_CARD, **keys.QUESTIONS}
    return {
        "keys": {name: {key: about for key, (_, about) in table.items()} for name, table in tables.items()},
        "this_turn": board_keys.THIS_TURN,
        "status": board_keys.STATUSES,
        "designations": board_keys.DESIGNATIONS,
        "chosen": choices.KEYS,
        "plurals": choices.PLURALS,
        "land_type": list(dict.fromkeys((*BASIC_LAND_TYPES, *LAND_TYPES))),
        "creature_type": CREATURE_TYPES,
        "card_type": CARD_TYPES,
        "readings": READINGS,
        "questions": list(keys.QUESTIONS),
        "limits": {"bytes": REQUEST_BYTES, "players": limits.PLAYERS},
        "versions": versions(),
    }


def examples() -> list[dict[str, str]]:
    """Every example with its text, so that no request has to name a file."""
    found = []
    for path in sorted(EXAMPLES.rglob("*.yaml"), key=lambda path: (path.parent, path.name)):
        text = files.read_text(path)
        folder = "/".join(path.parent.relative_to(EXAMPLES).parts)
        title = next(files.read_boards(text)).name or path.stem
        found.append({"folder": folder, "file": path.name, "title": title, "text": text})
    return found
