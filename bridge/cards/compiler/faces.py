"""Compile a card, given as a Scryfall object, into one `Card` for each face."""

import hashlib
import re
import threading
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...errors import LimitError
from ...notation import COLORS, symbols
from ...terms import all_replaced, arguments, fitting, functor, has, picked, replaced, term, within, without
from ..catalogue.store import to_line
from ..facts import effect_ability
from ..model import NESTED, Card, printed_number
from ..type_line import BASIC_LAND_TYPES, read_type_line
from .abilities import compile_text, use_subtypes
from .meaning import Facts, inner_facts, nested_ability, separately, sets_up, stand_ins, unread_words
from .subtypes import new_subtypes
from .text import normalise
from .wordings.cost_keywords import unlocking

_COMPILING = threading.Lock()  # the grammar and the table of nested abilities are shared
_CAPITALISED = re.compile("[A-Z][a-z]+")
_TOKEN_LAYOUTS = ("token", "double_faced_token", "emblem")
_OF_A_VARIANT = ("planar", "scheme", "vanguard")
_CUMULATIVE = (
    "governs(_,less|more|less_colored|offer,_)",
    "enters_with",
    "alters_counters",
    "replaces_mana",
    "alters_life",
)
_DEEPEST = 21 * NESTED**3  # the numbers nested under a higher one would pass 32 bits
# An ability that says no more than these is of no use to any rule.
_FRAME = (
    *("triggered", "targets", "moves_library_card", "only_if", "exists_if", "works_in", "activate_only"),
    *("sets_up", "from_chapter"),
)


def compile_card(source: Mapping[str, Any], own: bool = False, subtypes: Mapping[str, str] | None = None) -> list[Card]:
    """The faces of a card, front first. A user's `own` card gets keys that are unique by content.

    Its text may speak of its own subtypes and of `subtypes`, which come from `new_subtypes`.
    """
    faces = source.get("card_faces") or [source]
    layout = source.get("layout") or "normal"
    names = tuple(_one_line(face["name"]) for face in faces)
    whole = tuple(_one_line(source.get("name")).split(" // "))  # some data lacks a face, but not its name
    texts = [_text(face, name) for face, name in zip(faces, names, strict=True)]
    colors = [_colors(face, lines) for face, lines in zip(faces, texts, strict=True)]
    identity = source.get("color_identity")
    if identity is None:
        identity = "".join(map(_identity, faces, texts, colors))
    known = {**new_subtypes(face.get("type_line") or "" for face in faces), **(subtypes or {})}
    words = {word.lower() for lines in texts for line in lines for word in _CAPITALISED.findall(line)}
    cards = []
    for position, face in enumerate(faces):
        type_line = _one_line(face.get("type_line") or "")
        costed = faces[0] if layout in ("transform", "flip") else face  # CR 202.3b, 710.1c
        cost = _one_line((costed if layout == "flip" else face).get("mana_cost") or "")
        value = _mana_value(costed.get("mana_cost") or "")
        numbering = _Numbering(_chosen_type(texts[position]))
        lines = texts[position]
        if face.get("power") and any(re.match(r"STATION \d|\d+\+ \|", line) for line in lines) and "Station" in lines:
            lines = [*lines, "~ is an artifact creature."]  # CR 721.2b: this joins its last striation
        in_command = layout in (*_OF_A_VARIANT, "emblem") or "Conspiracy" in type_line
        with _COMPILING:
            use_subtypes({form: known[form] for form in words & known.keys()})
            abilities = compile_text(lines, _kind(type_line))
            if "Room" in type_line and len(faces) == 2:
                abilities.append(separately(unlocking(faces[1 - position].get("mana_cost") or "{0}")))
            numbering.place(_face_up(abilities, layout) if in_command else abilities, 0, printed=True)
        card = Card(
            names[position],
            names[position],
            cost,
            type_line,
            colors[0 if layout == "flip" else position],
            _ordered(identity),
            int(source.get("cmc") or value) if layout == "meld" else value,
            _one_line(face.get("power")),
            _one_line(face.get("toughness")),
            _one_line(face.get("loyalty")),
            _one_line(face.get("defense")),
            facts=tuple(numbering.facts),
            effects=tuple(numbering.effects.items()),
            unread=tuple(numbering.unread),
            layout=layout,
            faces=names if len(names) > 1 else whole if len(whole) > 1 and whole[0] == names[0] else (),
            is_token=layout in _TOKEN_LAYOUTS or source.get("set_type") == "token" or type_line.startswith("Token"),
            is_blank=not lines and "Creature" in type_line,
            rank=source.get("edhrec_rank"),
            is_extra=bool(source.get("funny") or source.get("digital")) or layout in _OF_A_VARIANT,
            formats=source.get("formats", ""),
        )
        if own:
            digest = hashlib.sha256(to_line(card).encode(errors="replace")).hexdigest()[:10]
            card = replace(card, key=f"{card.name} #{digest}")
        cards.append(card)
    return cards


def _text(face: Mapping[str, Any], name: str) -> list[str]:
    line = read_type_line(face.get("type_line") or "")
    attachment = next((kind for kind in ("Aura", "Equipment") if kind in line.subtypes), "")
    return normalise(face.get("oracle_text") or "", name, "Legendary" in line.supertypes, attachment)


def _face_up(abilities: list[Facts], layout: str) -> list[Facts]:
    """CR 114.4, 311.4, 313.4, 314.4, 315.5: these work from the command zone, and are listed as effects."""
    standing = [without(facts, "sets_up") for facts in abilities]
    parts = tuple(part for facts in standing if "activated" not in facts for part in separately(facts))
    if layout == "emblem" and all(rest != facts for rest, facts in zip(standing, abilities, strict=True)):
        return abilities  # all that it does is to set up an effect, so that is the one which a board means
    return [sets_up(("usual_effect", *parts)), *abilities]


def _one_line(value: object) -> str:
    return "" if value is None else " ".join(str(value).split())


def _kind(type_line: str) -> str:
    """The part of a type line that bears on how text is read, so that like cards share the cache."""
    line = read_type_line(type_line)
    subtypes = [name for name in line.subtypes if line.subtype_class(name) in ("artifact", "enchantment")]
    return " ".join((*line.types, *subtypes))


def _chosen_type(lines: list[str]) -> str:
    """The key of "the chosen type", by what the card says to choose."""
    choice = re.search(
        r"[Cc]hooses? (?:an? (?:\w+ )?(land|creature|card|permanent) type|(artifact|creature),? )", " ".join(lines)
    )
    return "creature_type" if not choice else "card_type" if choice[1] in (None, "permanent") else f"{choice[1]}_type"


def _ordered(letters: Any) -> str:
    return "".join(letter for letter in COLORS if letter in letters)


def _colors(face: Mapping[str, Any], lines: list[str]) -> str:
    if "Devoid" in lines or "~ is colorless." in lines:
        return ""
    if "~ is all colors." in lines:
        return COLORS
    printed = "".join(symbols(face.get("mana_cost") or "")) + "".join(face.get("color_indicator") or "")
    return _ordered(printed + "".join(face.get("colors") or ""))


def _identity(face: Mapping[str, Any], lines: list[str], colors: str) -> str:
    """CR 903.4, with the colours of basic land types as deck building counts them (903.5d)."""
    subtypes = read_type_line(face.get("type_line") or "").subtypes
    from_types = (color for color, name in zip(COLORS, BASIC_LAND_TYPES, strict=True) if name in subtypes)
    marks = [symbol for symbol in symbols((face.get("mana_cost") or "") + "".join(lines)) if len(symbol) != 2]
    return "".join((colors, *(face.get("color_indicator") or ""), *marks, *from_types))


def _mana_value(cost: str) -> int:
    """CR 202.3e to 202.3g."""
    firsts = (symbol.partition("/")[0] for symbol in symbols(cost))
    return sum(int(first) if first.isdecimal() else first not in "XYZ" for first in firsts)


class _Numbering:
    """Gives abilities their numbers, and with them what they grant and what they set up."""

    def __init__(self, chosen_type: str) -> None:
        self._chosen_type = chosen_type
        self.facts: list[str] = []
        self.effects: dict[int, tuple[str, ...]] = {}
        self.unread: list[tuple[int, str]] = []
        self._used: dict[int, int] = {}

    def place(self, abilities: list[Facts], parent: int, printed: bool = False) -> list[int]:
        """Number abilities under `parent`, and give the numbers of those that have facts."""
        numbers = []
        for ability in abilities:
            words = unread_words(ability)
            for facts in _separated(without(ability, "unread")):
                number = self._next(parent) if facts or printed else 0
                self.unread += [(printed_number(number), text) for text in words if number]
                self._set_up(number, facts)
                if without(facts, *_FRAME) and self._write(number, facts, printed):
                    numbers.append(number)
        return numbers

    def _next(self, parent: int) -> int:
        self._used[parent] = self._used.get(parent, 0) + 1
        if self._used[parent] >= NESTED - 1 or parent >= _DEEPEST:
            raise LimitError(f"a card may have at most {NESTED - 2} abilities, granted at most three deep")
        return parent * NESTED + self._used[parent]

    def _write(self, number: int, facts: Facts, printed: bool) -> bool:
        start = len(self.facts)
        granted: dict[str, list[int]] = {}
        own = []
        facts = all_replaced(without(facts, "sets_up|unread"), "some_type", self._chosen_type)
        for fact in all_replaced(facts, "⟦chosen⟧", "land" if self._chosen_type == "land_type" else "creature"):
            variants = [fact]
            for stand_in in stand_ins(fact):
                if stand_in not in granted:
                    inner = nested_ability(stand_in)
                    abilities = compile_text([inner], "") if isinstance(inner, str) else [inner]
                    granted[stand_in] = self.place(abilities, number)
                variants = [replaced(text, stand_in, str(each)) for text in variants for each in granted[stand_in]]
            own += variants
        given = (part for fact in without(own, "must_target") for part in arguments(fact))
        own += [f"mentions_keyword({name})" for name in picked(within(given), "keyword(Name)")]
        if not without(own, *_FRAME):
            return False
        self.facts[start:start] = [_numbered(fact, number) for fact in dict.fromkeys(["printed"] * printed + own)]
        return True

    def _set_up(self, number: int, facts: Facts) -> None:
        """The parts of an effect that have conditions or triggers of their own become its `effect_part`s.

        So do those that add to an earlier part, since one ability applies a rule only once.
        """
        parts = [part for fact in fitting(facts, "sets_up") for part in _separated(inner_facts(fact))]
        if not parts or number >= _DEEPEST:
            return
        apart = [part for at, part in enumerate(parts) if has(part, "only_if|triggered") or _adds_to(part, parts[:at])]
        main = tuple(fact for part in parts if part not in apart for fact in part) or (apart.pop(0) if apart else ())
        outer, self.facts = self.facts, []
        effect = effect_ability(number)
        self._write(effect, main, printed=False)
        self.facts += [f"effect_part({effect},{part})" for part in self.place(apart, effect)]
        if self.facts:
            self.effects[number] = tuple(self.facts)
        self.facts = outer


def _adds_to(part: Facts, earlier: list[Facts]) -> bool:
    others = [each for each in earlier if each != part and not has(each, "only_if|triggered")]
    return any(has(part, kind) and has(each, kind) for kind in _CUMULATIVE for each in others)


def _separated(facts: Facts) -> list[Facts]:
    """An ability, and those that it has `separately`, which keep its conditions."""
    others = fitting(facts, "separately")
    if not others:
        return [facts]
    shared = fitting(facts, "only_if|exists_if|works_in")
    rest = without(facts, "separately")
    first = [rest] if rest != shared else []
    return first + [part for fact in others for part in _separated(inner_facts(fact) + shared)]


def _numbered(fact: str, number: int) -> str:
    """The catalogue keeps facts apart with `|`, so a name loses any that it has."""
    return term(functor(fact), number, *arguments(fact)).replace("|", "/")
