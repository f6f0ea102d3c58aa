"""The keys of a board file. The reader, the JSON Schema and the command line's options all come from these tables."""

from collections.abc import Mapping
from typing import Any

from .. import limits
from ..cards import board_keys
from ..errors import InputError
from . import values
from .problems import Problems, advice, place, shown
from .readings import READINGS, checked
from .values import ABILITY, COUNT, COUNTERS, FLAG, TEXT, Kind, X, list_of, one_of, unread

FORMAT = 1
Table = Mapping[str, tuple[Kind, str]]


def _format(value: Any) -> int:
    found = values.integer(value)
    if found != FORMAT:
        remedy = "Upgrade manalogic." if found > FORMAT else f"Write {FORMAT}."
        raise InputError(f"this release reads format {FORMAT}, not {shown(found)}. {remedy}")
    return found


def _part(name: str) -> dict[str, Any]:
    return {"$ref": f"#/$defs/{name}"}


def _parts(name: str) -> Kind:
    return Kind(values.items, {"type": ["array", "null"], "items": _part(name)})


def _entries(name: str) -> Kind:
    return Kind(values.items, {"type": ["array", "null"], "items": {"anyOf": [{"type": "string"}, _part(name)]}})


_NAMES = Kind(values.items, {"type": "array", "items": {"type": "string"}})
_TEAMS = Kind(values.items, {"type": "array", "items": {"type": "array", "items": TEXT.schema}})
_CHOSEN = unread({"anyOf": [{"const": "any"}, _part("chosen")]})
_SOURCED = {
    "type": "object",
    "properties": {"mana": {"type": "string"}, "from": {"type": "string"}},
    "required": ["mana"],
    "additionalProperties": False,
}
_POOL = Kind(
    values.mana_pool,
    {"anyOf": [{"type": "string"}, _SOURCED, {"type": "array", "items": {"anyOf": [{"type": "string"}, _SOURCED]}}]},
)

_READINGS = Kind(
    lambda given: checked({values.word(name): values.word(value) for name, value in values.mapping(given).items()}),
    {
        "type": "object",
        "properties": {name: {"enum": list(allowed)} for name, allowed in READINGS.items()},
        "additionalProperties": False,
    },
)
_USED = Kind(values.used, {"anyOf": [FLAG.schema, ABILITY.schema, {"type": "array", "items": ABILITY.schema}]})

BOARD: Table = {
    "format": (Kind(_format, {"const": FORMAT}), "the version of the file format"),
    "name": (TEXT, "the board's title"),
    "note": (unread({}), "free text"),
    "active_player": (TEXT, "whose turn it is; by default the first player's"),
    "teams": (_TEAMS, "the teams of a Two-Headed Giant game"),
    "players": (unread({"type": "object", "additionalProperties": _part("player")}), "each player, by name"),
    "readings": (_READINGS, "how contested points are read; the option --reading outranks this"),
    "cards": (_parts("card"), "cards of your own, in Oracle wording"),
    "questions": (_parts("question"), "by default, could_produce of every permanent"),
}

PLAYER: Table = {
    "life": (values.number(-limits.NUMBER), "by default 20, or 30 shared by a team of two"),
    "mana_pool": (_POOL, "unspent mana, or a list of it in which an entry may say where it came `from`"),
    "battlefield": (_entries("permanent"), "the permanents that the player controls, earliest first"),
    "effects": (_entries("effect"), "the player's spells and abilities that resolved and still apply"),
    "hand": (_entries("listed_card"), "the cards in the player's hand"),
    "graveyard": (_entries("listed_card"), "the cards in the player's graveyard"),
    "exile": (_entries("listed_card"), "the player's cards in exile"),
    "commanders": (_NAMES, "the player's commanders, wherever they are"),
    "this_turn": (
        values.tally(one_of(board_keys.THIS_TURN), Kind(values.times, {"type": ["integer", "boolean"]})),
        "what the player has done so far this turn",
    ),
    "counters": (COUNTERS, "the player's counters, such as energy or poison"),
    "designations": (list_of(one_of(board_keys.DESIGNATIONS)), "such as monarch"),
}

LISTED_CARD: Table = {
    "card": (TEXT, "the card's name"),
    "id": (TEXT, "a name of your own to refer to it by"),
    "count": (values.number(most=limits.OBJECTS), "the number of copies"),
    "counters": (COUNTERS, "its counters, by kind"),
    "note": (unread({}), "free text"),
}

_WHILE_IT_LASTS: Table = {
    "chosen": (_CHOSEN, "what was chosen for it; any for every possible choice"),
    "exiled": (_NAMES, "the cards that it exiled or imprinted"),
    "timestamp": (values.number(-limits.NUMBER), "orders it among the effects of all players; lower is earlier"),
}

PERMANENT: Table = {
    **LISTED_CARD,
    **_WHILE_IT_LASTS,
    "tapped": (FLAG, "whether it is tapped"),
    "summoning_sick": (FLAG, "whether it was not held since its controller's most recent turn began"),
    "attached_to": (TEXT, "the permanent or player that it is attached to"),
    "copy_of": (TEXT, "the card that it is a copy of, or none"),
    "token": (FLAG, "whether it is a token"),
    "face_down": (FLAG, "whether it is face down"),
    "entered_this_turn": (FLAG, "whether it entered the battlefield this turn"),
    "owner": (TEXT, "its owner, when that is not its controller"),
    "status": (list_of(one_of(board_keys.STATUSES)), "such as attacking or monstrous"),
    "used": (_USED, "true, or ability numbers: what may be done only once has been done"),
    "level": (values.number(1), "the level of a Class"),
}

EFFECT: Table = {
    **{key: LISTED_CARD[key] for key in ("card", "count", "note")},
    **_WHILE_IT_LASTS,
    "ability": (ABILITY, "which of the card's lasting effects it is: a number from 1, or a loyalty cost"),
    "affects": (_NAMES, "the permanents that it locked in as it resolved"),
    "source": (TEXT, "the permanent whose ability it was, or none"),
    "target": (TEXT, "the permanent or player that it targets"),
}

OWN_CARD: Table = {
    "name": (TEXT, "the card's name"),
    "mana_cost": (Kind(values.cost, {"type": ["string", "integer"]}), "its mana cost"),
    "type_line": (TEXT, "its types and subtypes"),
    "oracle_text": (TEXT, "its rules text, one ability a line"),
    "power": (TEXT, "its power"),
    "toughness": (TEXT, "its toughness"),
    "loyalty": (TEXT, "its printed loyalty"),
    "color_indicator": (Kind(values.colors, {"type": ["array", "string"]}), "the colours of its colour indicator"),
    "note": (unread({}), "free text"),
}

_ACTIVATION: Table = {
    "ability": (ABILITY, "which activated ability: a number from 1, a loyalty cost such as +2, or a keyword"),
    "x": (X, "the value of X, or the amount that the cost sets"),
}
_SPELL: Table = {
    "by": (TEXT, "the player who casts it; by default the active player"),
    "x": (X, "the value of X"),
    "face": (TEXT, "which face of the card: its name, front or back"),
    "kicked": (Kind(values.times, {"type": ["boolean", "integer"]}), "whether, or how many times, it is kicked"),
}
_TARGETS: Table = {"targets": (Kind(values.items, _NAMES.schema), "the objects, players and spells that it targets")}
_LIMIT = Kind(values.listing_limit, {"anyOf": [COUNT.schema, {"const": "all"}]})
_KEYWORD = Kind(values.word, {"type": "string"})

# The options of each question.
QUESTIONS: Mapping[str, Table] = {
    "could_produce": {},
    "orderings": {
        **_ACTIVATION,
        "limit": (_LIMIT, "how many sequences to list, or all; by default 24"),
    },
    "tap": _ACTIVATION,
    "activate": {**_ACTIVATION, "by": (TEXT, "the player who activates it; by default its controller"), **_TARGETS},
    "enters": {
        **_SPELL,
        "cast": (FLAG, "whether it was cast; by default it was"),
        "spent": (_POOL, "the mana that was spent to cast it, written like `mana_pool`"),
    },
    "cast": {
        **_SPELL,
        "from": (
            one_of(("hand", "command", "graveyard", "exile", "library")),
            "hand (the default), command, graveyard, exile or library",
        ),
        "commander_casts": (X, "how often it was cast from the command zone before"),
        "alternative": (_KEYWORD, "an alternative cost: a keyword such as flashback, or free, none or other"),
        "additional": (list_of(_KEYWORD), "optional additional costs that are paid, such as buyback"),
        **_TARGETS,
    },
    "available": {
        "prepare": (FLAG, "whether abilities that untap or use the stack may be activated first; by default they may"),
        "for": (TEXT, "a spell: only mana that could be spent on it counts"),
        "limit": (_LIMIT, "how many options to list, or all; by default 24"),
    },
    "pay": {"by": (TEXT, "the player who pays; by default the active player")},
}

# The keys of each question's answer that `expect` can name.
_EVERY_ANSWER = ("error", "readings", "assumes", "undetermined")
_PREPARED = ("payable_prepared", "preparation", "left_unused")
ANSWERS: Mapping[str, tuple[str, ...]] = {
    "could_produce": ("types", *_EVERY_ANSWER),
    "orderings": ("outcomes", "count", "order_changes_mana", "order_changes_types", "sequences", *_EVERY_ANSWER),
    "tap": ("legal", "outcomes", "tapped_for_mana", "triggered", *_EVERY_ANSWER),
    "activate": ("legal", "total_costs", "life", "payment", "reason", *_EVERY_ANSWER),
    "enters": ("x", "permanent_x", "mana_value", "counters", "possible_counters", *_EVERY_ANSWER),
    "cast": (
        "total_costs",
        "mana_value",
        "payable",
        "max_x",
        "payment",
        "reason",
        "max_x_prepared",
        *_PREPARED,
        *_EVERY_ANSWER,
    ),
    "available": ("most", "most_of", "unbounded", "options", "more_options", "steps", "left_unused", *_EVERY_ANSWER),
    "pay": ("total_costs", "payable", "payment", "reason", *_PREPARED, *_EVERY_ANSWER),
}


_SUBJECTS = {
    **dict.fromkeys(("cast", "enters"), (TEXT, "a card's name")),
    "available": (TEXT, "a player"),
    "pay": (
        unread({"type": ["string", "integer", "object", "array"]}),
        "a cost such as {2}{U}, a card's name, or a cast or activate question",
    ),
}


def question_keys(kind: str) -> Table:
    """Every key of one kind of question."""
    about = _SUBJECTS.get(kind, (TEXT, "a permanent: its name, its id or player/name"))
    return {kind: about, **QUESTIONS[kind], "expect": (unread({}), ""), "note": BOARD["note"]}


def read_keys(given: Any, table: Table, what: str, where: str, problems: Problems) -> dict[str, Any]:
    """The clean value of each key of `given`. A key that is left empty counts as left out, unless it is a flag."""
    found: dict[str, Any] = {}
    seen = set()
    for written, value in (problems.attempt(where, values.mapping, given, key=what) or {}).items():
        at = place(given, written, where)
        key = written if written in table else problems.attempt(at, values.word, written)
        if key is None:
            continue
        if key not in table:
            problems.add(at, f"{shown(written)} is not a key of {what}. {advice(key, table)}")
        elif key in seen:
            problems.add(at, f"the key {shown(key)} is repeated.")
        elif value is not None or "boolean" in table[key][0].schema.get("type", ""):
            before = len(problems.found)
            clean = problems.attempt(at, table[key][0].read, value, key=key)
            if len(problems.found) == before:
                found[key] = clean
        seen.add(key)
    return found


def place_of_key(given: Any, key: str, where: str) -> str:
    """Where the key was written, in whatever spelling."""
    written = key if key in given else next((other for other in given if values.word(str(other)) == key), key)
    return place(given, written, where)
