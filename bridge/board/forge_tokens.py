"""Read the two ways in which a Forge game state names a token."""

from typing import Any

from ..cards import catalogue
from ..cards.type_line import CARD_TYPES, CREATURE_TYPES, SUPERTYPES
from ..errors import InputError
from .problems import shown

_COLOR_LETTERS = set("wubrg")


def described_token(written: str) -> dict[str, Any] | str:
    """`Knight,P:2,T:2,Color:W,Types:Creature-Knight`: a predefined token's name, or else a definition."""
    name, *parts = written.split(",")
    fields = {part.partition(":")[0].strip().lower(): part.partition(":")[2].strip() for part in parts}
    words = fields.get("types", "").split("-")
    known = catalogue.lookup(f"{name} token")
    if known and known.facts and ("Creature" not in words or any(fact.startswith("adds") for fact in known.facts)):
        return known.key
    colors = fields.get("color", "").lower()
    keywords = fields.get("keywords", "").split("-")
    return _definition(
        name, words, colors if set(colors) <= _COLOR_LETTERS else "", fields.get("p"), fields.get("t"), keywords
    )


def scripted_token(script: str) -> dict[str, Any] | str:
    """`c_a_treasure_sac` or `w_1_1_soldier_vigilance`: a predefined token's name, or else a definition."""
    colors, *words = script.lower().split("_")[:20]
    numbers = [word for word in words if word.isdecimal()]
    kinds = [kind for letter, kind in (("a", "Artifact"), ("e", "Enchantment")) if letter in words]
    words = [word.capitalize() for word in words if len(word) > 1 and not word.isdecimal()]
    subtypes = [word for word in words if word in CREATURE_TYPES]
    known = catalogue.lookup(f"{' '.join(subtypes or words[:1])} token")
    makes_mana = known is not None and any(fact.startswith("adds") for fact in known.facts)
    if known and (not numbers or (makes_mana and numbers == [known.power, known.toughness] and subtypes != words)):
        return known.key
    if len(numbers) != 2 or not subtypes:
        raise InputError(f"the token script {shown(script)} is not known. Write the board as YAML, with `cards:`.")
    keywords = " ".join(word.lower() for word in words if word not in subtypes).replace(" strike", "_strike").split()
    colors = colors if set(colors) <= _COLOR_LETTERS else ""
    return _definition(" ".join(subtypes), [*kinds, "Creature", *subtypes], colors, numbers[0], numbers[1], keywords)


def _definition(
    name: str, types: list[str], colors: str, power: str | None, toughness: str | None, keywords: list[str]
) -> dict[str, Any]:
    """Text that is no keyword stays in the definition, where it is refused if it may matter."""
    main = [word for word in types if word in (*SUPERTYPES, *CARD_TYPES)]
    creature = "Creature" in main
    return {
        "name": f"{name} Token",
        "type_line": f"Token {' '.join(main)} — {' '.join(word for word in types if word not in main)}",
        "oracle_text": "\n".join(word.replace("_", " ").capitalize() for word in keywords if word),
        "color_indicator": colors,
        **({"power": power, "toughness": toughness} if creature else {}),
    }
