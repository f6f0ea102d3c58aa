"""Small pieces of English: lists, mana, and the names of players and objects."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache, cached_property

from ..board.references import traits
from ..cards.describe import words
from ..cards.descriptions.selections import noun_phrase
from ..engine.answers import Step
from ..engine.scene import Scene
from ..notation import TYPES, format_mana
from ..terms import Term, name_of

_MOST_LISTED = 10
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def step(text: str, *rules: str) -> Step:
    return Step(text[0].upper() + text[1:], tuple(dict.fromkeys(rules)))


def listed(items: Iterable[str], last: str = "and", most: int = _MOST_LISTED) -> str:
    """`A, B and C`. A long list ends in a count of the rest, and items that hold commas are set off by semicolons."""
    found = list(dict.fromkeys(items))
    if len(found) > most + 1:
        found[most:] = [f"{len(found) - most:,} others"]
    if len(found) < 3:
        return f" {last} ".join(found)
    if any(", " in item for item in found):
        return f"{'; '.join(found[:-1])}; {last} {found[-1]}"
    return f"{', '.join(found[:-1])} {last} {found[-1]}"


def symbols(types: Iterable[str], last: str = "or") -> str:
    """Types of mana, in either case, as `{W}, {U} or {G}`."""
    present = {letter.upper() for letter in types}
    return listed((f"{{{letter}}}" for letter in TYPES if letter in present), last)


def types_in(bag: Term) -> str:
    """The letters, in lower case, of the types in a Bag term."""
    return "".join(letter for letter, amount in zip(TYPES.lower(), bag[1:], strict=True) if amount)


def bag_text(bag: Term) -> str:
    return format_mana(bag[1:]) or "no mana"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def how_often(times: int) -> str:
    return {1: "once", 2: "twice"}.get(times) or f"{times:,} times"


def ordinal(position: int) -> str:
    """Counting from 0."""
    return _ORDINALS[position] if position < len(_ORDINALS) else f"{position + 1}th"


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def possessive(name: str) -> str:
    return {"you": "your", "opponent": "the opponent's"}.get(name) or name + ("'" if name.endswith("s") else "'s")


def of(thing: str, name: str) -> str:
    """`Forest's mana` or, where that would trip the reader, `the mana of bob's Forest`."""
    return f"the {thing} of {name}" if re.search(r"['’,(]|^your ", name) else f"{possessive(name)} {thing}"


def voiced(scene: Scene, holder: int, text: str) -> str:
    """Words from a card, in which "you" is the holder's controller, as a bystander would put them."""
    name = scene.state.players[scene.object_at(holder).controller].name
    text = re.sub(r"\b(on|of|from) this\b(?! turn)", r"\1 it", text)
    text = re.sub(r"there is some (.+?) you control\b", lambda match: f"you control {with_article(match[1])}", text)
    text = re.sub(r"there is no (.+?) you control\b", r"you control no \1", text)
    text = re.sub(r"the (?!number|most)([a-z ]+ this turn for)", r"the number of \1", text)
    if name == "you":
        return text
    who = "the opponent" if name == "opponent" else name
    rival = f"an opponent of {who} controls"
    meanings = {
        "you control": f"{who} controls",
        "your": possessive(name),
        "for you": f"for {who}",
        "an opponent controls": "you control"
        if {each.name for each in scene.state.players} == {"you", name}
        else rival,
    }
    return re.sub(rf"\b({'|'.join(meanings)})\b", lambda match: meanings[match[0]], text)


def one_of(selection: Term) -> str:
    """`a land you control`."""
    return with_article(noun_phrase(selection)) if name_of(selection) == "among" else words(selection)


def spells(scene: Scene, holder: int, selection: Term) -> str:
    """`a black spell alice casts`."""
    return re.sub(r"\bcontrol(?=s?\b)", "cast", voiced(scene, holder, one_of(selection))).replace(
        "controlled by", "cast by"
    )


def measured(amount: Term, number: int) -> str:
    """An Amount and what it comes to: `one for each creature you control, which makes 3`."""
    if name_of(amount) == "count" and name_of(amount[1]) == "among":
        return f"one for each {noun_phrase(amount[1])}, which makes {number:,}"
    return f"{words(amount)}, which is {number:,}".replace("the power of this,", "its power,").replace(" this,", " it,")


class Names:
    """What to call the players and objects of a scene: as briefly as tells them apart."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.bare = cache(self._bare)

    def __call__(self, number: int) -> str:
        """The card's name, with its controller if another player has one too."""
        item = self._scene.object_at(number)
        return self.owned(number) if self._controllers[item.card.name] > 1 else self.bare(number)

    def _bare(self, number: int) -> str:
        item = self._scene.object_at(number)
        if item.copy_of and item.copy_of is not item.card:
            return f"{item.card.name} (as {item.copy_of.name})"
        if self._variants[item.controller, item.zone, item.card.name] > 1 and (details := traits(item)):
            return f"{item.card.name} ({item.id or ', '.join(details)})"
        return item.card.name

    def owned(self, number: int) -> str:
        controller = self._scene.state.players[self._scene.object_at(number).controller]
        return f"{possessive(controller.name)} {self.bare(number)}"

    def player(self, number: int) -> str:
        name = self._scene.state.players[self._scene.player_index(number)].name
        return "the opponent" if name == "opponent" else name

    def several(self, numbers: Iterable[int], last: str = "and") -> str:
        """Objects in a list, in which copies are counted: each name once, with how many there are."""
        copies = Counter(map(self, dict.fromkeys(numbers)))
        return listed((name if count == 1 else f"{name} (×{count})" for name, count in copies.items()), last)

    @cached_property
    def _controllers(self) -> Counter[str]:
        """How many players have each card."""
        return Counter(name for name, _ in {(item.card.name, item.controller) for item in self._scene.state.objects})

    @cached_property
    def _variants(self) -> Counter[tuple[int, str, str]]:
        """In how many forms a player has each card in a zone."""
        forms = {
            ((item.controller, item.zone, item.card.name), tuple(traits(item))) for item in self._scene.state.objects
        }
        return Counter(place for place, _ in forms)
