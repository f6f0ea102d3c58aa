"""Checks of every real mana card: against Scryfall's `produced_mana`, and against itself in other colours."""

import re
from collections import Counter

import pytest

from manalogic.asking import reports
from manalogic.board.files import read_board
from manalogic.cards.catalogue import lookup
from manalogic.cards.facts import card_subtypes, card_types
from manalogic.cards.roles import is_modelled, roles
from manalogic.engine.settings import Settings
from manalogic.notation import COLORS, TYPE_NAMES, TYPES
from tests.solving import sampled

LAND_TYPES = ("Plains", "Island", "Swamp", "Mountain", "Forest")
NEXT = dict(zip(COLORS, COLORS[1:] + COLORS[0], strict=True)) | {"C": "C"}


def faces_of(source):
    return source.get("card_faces") or [source]


def text_of(source):
    return "\n".join(face.get("oracle_text", "") for face in faces_of(source))


def real_cards(corpus):
    """Each card of the paper game, with its faces in the catalogue."""
    for source in corpus:
        names = [face["name"] for face in faces_of(source)]
        cards = [
            lookup.lookup(f"{name} // {names[not at]}" if len(names) > 1 else name) for at, name in enumerate(names)
        ]
        token = "token" in source["layout"] or source["layout"] == "emblem" or source.get("set_type") == "token"
        if not token and not source.get("funny") and all(card and not card.is_extra for card in cards):
            yield source, cards


def addable(card):
    """The types that a card's abilities, and those that it grants, name or may choose."""
    found = {letter for letter, name in zip(COLORS, LAND_TYPES, strict=True) if name in card_subtypes(card)}
    facts = [*card.facts, *(fact for _, part in card.effects for fact in part)]
    for fact in (fact for fact in facts if fact.startswith("adds(")):
        for bag in re.findall(r"\((\d+(?:,\d+){5})\)", fact):
            found |= {letter for letter, amount in zip(TYPES, bag.split(","), strict=True) if amount != "0"}
        found |= {letter.upper() for letter in re.findall(r"only\((\w)\)", fact)}
        if re.search(r"any_color|chosen_color|commander_identity|colors_of|colors_producible", fact):
            found |= set(COLORS)
        if re.search(r"any_type|types_producible|produced|mana_cost_of", fact):
            found |= set(TYPES)
    return found


def difference(source, cards):
    """The rule that explains how a card's types differ from its `produced_mana`."""
    ours, theirs = set().union(*map(addable, cards)), set(source["produced_mana"])
    text = text_of(source)
    facts = " ".join(fact for card in cards for part in (card.facts, *dict(card.effects).values()) for fact in part)
    if ours == theirs:
        return "equal"
    if ours - theirs == {"C"} and re.search("types_producible|produced|mana_cost_of|mana_type", facts):
        return "any type includes colorless (106.1b)"
    if "own_mana" in facts:
        return "not modelled, and refused"
    if theirs < ours and all(f"{{{letter}}}" in text for letter in ours - theirs):
        return "the field leaves out a symbol that the text adds"
    if source.get("faces_incomplete"):
        return "the data lacks the face that adds it"
    if ours < theirs:
        if re.search(r'"[^"]*Add [^"]*"', text) and "unmodelled(" in facts:
            return "text that is not modelled grants it, and is refused"
        if re.search(r"\b[Cc]reates?\b|\bemblem\b", text):
            return "a token's or an emblem's mana is its own (106.7)"
        if re.search(r"replaces_mana|changes_types", facts):
            return "it changes the mana of other permanents (106.12b, 305.7)"
        if re.search(r"your (next|first) (first )?main phase|[Ww]henever [^.]* this turn, add", text):
            return "a delayed trigger adds it (603.7)"
    return f"unexplained: {source['name']} {''.join(sorted(ours))} {''.join(sorted(theirs))}"


def test_produced_mana_differs_only_as_the_rules_explain(corpus):
    kinds = Counter(difference(source, cards) for source, cards in real_cards(corpus) if "produced_mana" in source)
    assert [kind for kind in kinds if kind.startswith("unexplained")] == [], kinds
    assert kinds["equal"] > 1900


def test_every_card_is_known_by_name(corpus):
    names = [source["name"] for source in corpus if source["layout"] != "double_faced_token"]
    assert [name for name in names if not lookup.lookup(name)] == []


def swapped(text):
    """The text with each colour, its symbol and its basic land type moved one step round the colours."""
    words = {TYPE_NAMES[letter]: TYPE_NAMES[NEXT[letter]] for letter in COLORS}
    words |= dict(zip(LAND_TYPES, LAND_TYPES[1:] + LAND_TYPES[:1], strict=True))
    text = re.sub(r"\{[^{}]*\}", lambda match: match[0].translate(str.maketrans(NEXT)), text)
    return re.sub(rf"\b(non)?({'|'.join(words)})s?\b", lambda match: (match[1] or "") + words[match[2]], text)


def disguised(card, face):
    text = face.get("oracle_text", "").replace(card.name, "Zork")
    if "Legendary" in card.type_line:
        short = re.split(",| the | of ", card.name)[0]
        text = re.sub(rf"\b{re.escape(short)}\b(?! [A-Z])", "Zork", text) if short != card.name else text
    printed = {key: getattr(card, key) for key in ("power", "toughness", "loyalty") if getattr(card, key)}
    return printed | {
        "name": "Zork",
        "mana_cost": swapped(card.mana_cost),
        "type_line": swapped(card.type_line),
        "oracle_text": swapped(text),
        "color_indicator": [NEXT[letter] for letter in card.colors],
    }


def setting(name, own, land, color, commander):
    entry = {"card": name, "id": "it", "chosen": {"color": color, "creature_type": "Elf"}, "exiled": []}
    you = {"battlefield": [entry, land], "commanders": [commander]}
    players = {"you": you, "them": {"battlefield": [land]}}
    return read_board({"players": players, "cards": own, "questions": [{"could_produce": "it"}]})


@pytest.mark.parametrize("part", sampled(range(4), 4))
def test_a_renamed_card_in_other_colors_gets_the_matching_answer(corpus, part):
    pairs = [
        (card, face)
        for source, cards in real_cards(corpus)
        for card, face in zip(cards, faces_of(source), strict=True)
        if "mana" in roles(card) and is_modelled(card, "mana") and {"Instant", "Sorcery"}.isdisjoint(card_types(card))
    ][part::4]
    real = (setting(card.key, [], "Swamp", "R", "Talrand, Sky Summoner") for card, _ in pairs)
    fake = (setting("Zork", [disguised(*pair)], "Mountain", "G", "Ayara, First of Locthwain") for pair in pairs)
    answered, wrong = 0, []
    for (card, _), first, second in zip(
        pairs, reports(real, Settings(), False), reports(fake, Settings(), False), strict=True
    ):
        one, other = first.results[0], second.results[0]
        answered += not isinstance(one, Exception)
        expected = type(one) if isinstance(one, Exception) else {NEXT[letter] for letter in one.types}
        if expected != (type(other) if isinstance(other, Exception) else set(other.types)):
            wrong.append((card.name, one, other))
    assert wrong == []
    assert answered > 0.98 * len(pairs) > 440
