"""Read the two ways in which a Forge game state names a token. Neither holds the token's abilities but its keywords."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ...cards.catalogue import lookup
from ...cards.catalogue.store import fold
from ...cards.model import Card
from ...cards.roles import abilities_of
from ...cards.type_line import CARD_TYPES, SUBTYPE_CLASSES, SUPERTYPES, read_type_line
from ...errors import InputError
from ...notation import COLORS, TYPE_NAMES
from ...terms import has
from ..problems import shown

_FIELD = re.compile(r",\s*(p|t|cost|color|types|keywords|image):", re.IGNORECASE)
_SCRIPT = re.compile(r"(?:(all|c|[wubrg]{1,5})_)?(?:([0-9x]+)_([0-9x]+)_)?((?:[ael]_)*)(.*)", re.DOTALL)
_BACK = re.compile(r"_((?:c|[wubrg]{1,5})_[0-9]+_[0-9]+_.*)")  # after the name of a double-faced token's front
_SCRIPT_TYPES = {"a": "Artifact", "e": "Enchantment", "l": "Land"}
_MOST_WORDS = 20


class _Token(NamedTuple):
    """What the file says of a token. `colors` is None where it does not say."""

    name: str
    types: Sequence[str]
    colors: str | None
    power: str | None
    toughness: str | None
    keywords: Sequence[str]
    has_more: bool  # whether the name of its script goes on after its types and keywords, as in `_sac`


def token_of(written: str, is_turned: bool = False) -> dict[str, Any] | str:
    """What follows `t:` or `T:`, as the name of a token or card of the catalogue, or else as a definition."""
    if _FIELD.search(written):
        token = _described(written)
    elif is_turned and (back := _BACK.search(written)):
        token = _scripted(back[1])
    elif known := _named(written):
        return known.key
    else:
        token = _scripted(written)
    known = next((card for card in _namesakes(token) if _looks_like(token, card)), None)
    is_creature = "Creature" in token.types
    if known and (not is_creature or _lends_its_text(known, token)):
        return known.key
    if not is_creature or (not known and (card := lookup.lookup(token.name)) and _is_copied(token, card)):
        raise InputError(
            f"the token {shown(token.name or written)} is not in the catalogue as it stands here, and a Forge file "
            "does not hold its abilities. Write the board as YAML, and define it under `cards:`."
        )
    return _definition(token)


def _described(written: str) -> _Token:
    """`Knight Token,P:2,T:2,Color:W,Types:Creature-Knight,Keywords:Vigilance,Image:w_2_2_knight`."""
    name, *parts = map(str.strip, _FIELD.split(written))
    fields = dict(zip(map(str.lower, parts[::2]), parts[1::2], strict=True))
    keywords = [word.replace(":", " ") for word in fields.get("keywords", "").split("-") if word]
    types = [word for word in fields.get("types", "").split("-") if word]
    said = re.sub("[^a-z]", "", "".join([name, *types, *keywords]).lower())
    script = re.split("%7c|[|.]", fields.get("image", "").lower())[0]
    has_more = any(word not in said for word in _scripted_words(script) if word.isalpha())
    name = re.sub(r"(?i) token$", "", name)
    return _Token(name, types, _colors(fields.get("color")), fields.get("p"), fields.get("t"), keywords, has_more)


def _scripted(script: str) -> _Token:
    """`c_a_treasure_sac` or `w_1_1_soldier_vigilance`: colours, size, card types, subtypes, and then its abilities."""
    colors, power, toughness, letters, _ = _script_parts(script)
    words = [word.capitalize() for word in _scripted_words(script)]
    types = [kind for letter, kind in _SCRIPT_TYPES.items() if letter in letters] + ["Creature"] * bool(power)
    subtypes = [word for word in words if word in SUBTYPE_CLASSES]
    rest = " ".join(word.lower() for word in words if word not in subtypes).replace(" strike", "_strike").split()
    if power and not subtypes:
        raise InputError(f"the token script {shown(script)} is not known. Write the board as YAML, with `cards:`.")
    keywords = [word.replace("_", " ") for word in rest]
    return _Token(" ".join(subtypes), [*types, *subtypes], _colors(colors), power, toughness, keywords, bool(rest))


def _script_parts(script: str) -> tuple[str, ...]:
    match = _SCRIPT.fullmatch(script.strip().lower())
    return match.groups("") if match else ("",) * 5


def _scripted_words(script: str) -> list[str]:
    return _script_parts(script)[-1].split("_")[:_MOST_WORDS]


def _named(written: str) -> Card | None:
    """A token that goes by its name alone: `Treasure Token`, `walker`, `role_young_hero`, `c_a_food_sac`."""
    _, power, _, _, rest = _script_parts(written)
    words = rest.removeprefix("role_").split("_")[:_MOST_WORDS]
    names = (" ".join(words[:end]).removesuffix(" token") for end in range(len(words), 0, -1) if not power)
    tokens = filter(None, (lookup.lookup(f"{name} token") for name in names))
    # The start of a longer name, as in `goblin_shaman_x`, is not enough to tell a creature by.
    whole = fold(" ".join(words)).removesuffix(" token")
    return next((card for card in tokens if "Creature" not in card.type_line or fold(card.name) == whole), None)


def _colors(written: str | None) -> str | None:
    letters = COLORS if written == "all" else (written or "").upper()
    return "".join(letter for letter in COLORS if letter in letters) if set(letters) <= {*COLORS, "C"} else None


def _namesakes(token: _Token) -> Iterator[Card]:
    """The tokens of that name, and the card that it may be a copy of."""
    colors = " ".join(TYPE_NAMES[letter] for letter in token.colors or "C")
    name = token.name.removesuffix(" Role")
    for spelling in (f"{name} {token.power}/{token.toughness} {colors}", f"{name} token", token.name):
        if card := lookup.lookup(spelling):
            yield card


def _looks_like(token: _Token, card: Card) -> bool:
    """Forge writes 0 for a size that the token's text sets, and C for several colours."""
    line = read_type_line(card.type_line)
    if token.types and {*line.types, *line.subtypes} != set(token.types).difference(SUPERTYPES):
        return False
    if "Creature" not in line.types:
        return True
    sizes = zip((card.power, card.toughness), (token.power, token.toughness), strict=True)
    same_size = all(given is None or given == printed or not printed.isdecimal() for printed, given in sizes)
    return same_size and (token.colors in (None, card.colors) or (not token.colors and len(card.colors) > 1))


def _lends_its_text(card: Card, token: _Token) -> bool:
    """Tokens that look alike can differ in text. One with a name of its own or a mana ability has no such twin."""
    abilities = abilities_of(card).values()
    if not card.is_token or card.name != " ".join(read_type_line(card.type_line).subtypes):
        return True
    if any(has(facts, "activated") and has(facts, "adds") for facts in abilities):
        return True
    return token.has_more and not all(has(facts, "keyword") for facts in abilities)


def _is_copied(token: _Token, card: Card) -> bool:
    """Whether this is an altered copy of a card that has more to it than keywords."""
    has_text = any(not has([fact], "printed", "keyword") for fact in card.facts)
    return not card.is_token and has_text and not set(token.name.split()) <= set(token.types)


def _definition(token: _Token) -> dict[str, Any]:
    """Text that is no keyword stays in the definition, where it is refused if it may matter."""
    main = [word for word in token.types if word in (*SUPERTYPES, *CARD_TYPES)]
    return {
        "name": f"{token.name} Token",
        "type_line": f"Token {' '.join(main)} — {' '.join(word for word in token.types if word not in main)}",
        "oracle_text": "\n".join(word.capitalize() for word in token.keywords),
        "color_indicator": token.colors or "",
        "power": token.power,
        "toughness": token.toughness,
    }
