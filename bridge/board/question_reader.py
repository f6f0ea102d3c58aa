"""Read a question about a board, and resolve what it refers to."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from .. import limits
from ..cards.facts import card_types
from ..cards.model import Card, blank_card
from ..errors import InputError, LimitError, located
from ..notation import Bag
from . import keys, values
from .card_names import CardNames
from .expectations import read_expectation
from .objects import TARGET_ZONES, is_permanent
from .pools import mana_object
from .problems import Problems, advice, shown
from .questions import Question
from .references import BATTLEFIELD, References, player_named
from .state import GameObject, GameState

_AS_READ = ("ability", "x", "limit", "kicked", "commander_casts", "alternative", "additional")
_OTHER_ZONES = ("hand", "graveyard", "exile")
_FREE = ("without_paying", "without_paying_its_mana_cost")
_FORMS = ("fuse", "prototype")  # these go with any alternative cost, but may be written as one
_TABLES = {kind: keys.question_keys(kind) for kind in keys.QUESTIONS}


def references_of(state: GameState) -> References:
    return References([player.name for player in state.players], state.objects, CardNames(state.own_cards))


def kind_of(given: Any) -> str:
    """Which question a mapping asks."""
    if not isinstance(given, Mapping):
        raise InputError(f"a question is a mapping, as in `could_produce: Forest`, not {shown(given)}.")
    words = [key if key in keys.QUESTIONS else values.word(key) for key in given]
    kinds = [kind for kind in keys.QUESTIONS if kind in words]
    if kinds == ["enters", "cast"]:  # `cast` is also an option of `enters`
        return "enters"
    if len(kinds) > 1:
        raise InputError(f"this asks both {kinds[0]} and {kinds[1]}. Start each question with its own dash.")
    if not kinds:
        raise InputError(f"this asks no question. {advice(words[0] if words else '', keys.QUESTIONS)}")
    return kinds[0]


def without_expectation(given: Any) -> dict[str, Any]:
    """The question as the user put it."""
    pairs = given.items() if isinstance(given, Mapping) else ()
    return {str(key): value for key, value in pairs if str(key).casefold() != "expect"}


def read_question(given: Any, state: GameState, references: References | None = None, where: str = "") -> Question:
    """The question that a mapping such as `{"tap": "Forest", "ability": 1}` asks. Pass `references` to reuse it."""
    problems = Problems()
    kind, options = read_options(given, where, problems)
    references = references or references_of(state)
    details = {key: options[key] for key in _AS_READ if key in options}

    def attempt(key: str, read: Any, *arguments: Any) -> Any:
        return problems.attempt(keys.place_of_key(given, key, where), read, options[key], *arguments, key=key)

    if kind in ("cast", "enters"):
        details["by"] = attempt("by", player_named, references.players) if "by" in options else state.active_player
        details["from_zone"] = options.get("from", "hand")
        details["cast"] = kind == "cast" or options.get("cast", True)
        if kind in options:
            details["card"] = attempt(kind, _spell, options, kind, references.names)
        if details.get("alternative") in _FORMS:
            details["additional"] = (*details.get("additional", ()), details.pop("alternative"))
        if details.get("alternative") in _FREE:
            details["alternative"] = "free"
        if "spent" in options:
            details["spent"] = attempt("spent", _spent, details["by"] or 0, references, where)
    elif kind == "available" and kind in options:
        details |= {"by": attempt(kind, player_named, references.players), "prepare": options.get("prepare", True)}
        details["card"] = attempt("for", _spell, {}, "cast", references.names) if "for" in options else None
    elif kind == "pay" and kind in options:
        by = attempt("by", player_named, references.players) if "by" in options else None
        details |= attempt(kind, _purchases, by, state, references, where) or {}
    elif kind in options:
        if "by" in options:
            details["by"] = attempt("by", player_named, references.players)
        if kind == "activate":
            details |= attempt(kind, _activated, state, references) or {}
        else:
            details["subject"] = attempt(kind, references.permanent)
    if "targets" in options:
        details |= attempt("targets", _targets, references) or {}
    problems.check()
    return Question(kind, without_expectation(given), expect=options.get("expect"), where=where, **details)


def read_options(given: Any, where: str, problems: Problems) -> tuple[str, dict[str, Any]]:
    """The kind of a question and its clean keys, as far as they can be read without the board."""
    try:
        kind = kind_of(given)
    except InputError as error:
        raise InputError(located(where, str(error))) from None
    before = len(problems.found)
    options = keys.read_keys(given, _TABLES[kind], f"the question {kind}", where, problems)
    if kind not in options and len(problems.found) == before:
        problems.add(where, f"{kind}: name the card that it is about.")
    if "expect" in options:
        at = keys.place_of_key(given, "expect", where)
        options["expect"] = read_expectation(options["expect"], kind, at, problems)
    return kind, options


def every_permanent(state: GameState) -> list[Question]:
    """`could_produce` of each permanent, in order."""
    asked = []
    for index in state.permanents():
        item = state.objects[index]
        written = {"could_produce": state.label(index) if item.id is None else item.id}
        asked.append(Question("could_produce", written, index, where=item.where))
    return asked


def _spell(name: str, options: Mapping[str, Any], kind: str, names: CardNames) -> Card:
    card, face = names.card(name), options.get("face")
    fused = "fuse" in (options.get("alternative"), *options.get("additional", ()))
    if face is not None:
        faces = card.faces or (card.name,)
        wanted = {"front": faces[0], "back": faces[-1] if card.faces else ""}.get(face.casefold(), face)
        found = names.find(wanted)
        if found is None or found.name not in faces:
            raise InputError(f"{card.name} has no face {shown(face)}. Use one of: {', '.join(faces)}.")
        card = found
    elif card.layout == "split" and "/" in name and "/" not in card.name and not fused:
        raise InputError(f"name the half that is cast: {' or '.join(card.faces)}.")
    if kind == "enters" and not is_permanent(card):
        raise InputError(f"{card.name} ({card.type_line}) is not a permanent card, so it never enters.")
    if kind == "cast" and "alternative" not in options and "Land" in card_types(card):
        raise InputError(f"{card.name} is a land, which is played and never cast (CR 305.9).")
    return card


def _spent(pool: Mapping[str | None, Bag], by: int, references: References, where: str) -> tuple[GameObject, ...]:
    return tuple(mana_object(source, bag, by, references, where) for source, bag in pool.items())


def _purchases(given: Any, by: int | None, state: GameState, references: References, where: str) -> dict[str, Any]:
    """The purchases of `pay`, and who pays: by default the player that one of them means, or else the active one."""
    entries = (
        [entry for entry, _ in references.names.entries(given, where)] if isinstance(given, list | tuple) else [given]
    )
    if not entries:
        raise InputError("name something to pay for.")
    purchases = [
        each for entry in entries[: limits.PURCHASES + 1] for each in _purchase(entry, state, references, where)
    ]
    meant = {each.by for each in purchases if "by" in each.written} | ({by} - {None})
    if len(meant) > 1:
        raise InputError("one player pays for all the purchases. Give `by` once.")
    owners = (state.objects[each.subject].controller for each in purchases if each.subject is not None)
    by = meant.pop() if meant else next(owners, state.active_player)
    if len(purchases) > limits.PURCHASES:
        raise LimitError(f"over the limit of {limits.PURCHASES} purchases.")
    return {"by": by, "purchases": tuple(each._replace(by=by) for each in _over_copies(purchases, references))}


def _over_copies(purchases: Sequence[Question], references: References) -> Iterator[Question]:
    """Activations that name one of several identical copies take the copies in turn."""
    uses: Counter[int] = Counter()
    for purchase in purchases:
        if purchase.kind != "activate" or purchase.subject is None or purchase.subject in (purchase.targets or ()):
            yield purchase
        else:
            subject = min(references.copies(purchase.subject), key=uses.__getitem__)
            uses[subject] += 1
            yield purchase._replace(subject=subject)


def _purchase(entry: Any, state: GameState, references: References, where: str) -> list[Question]:
    """What one entry buys. A name may have a count before it."""
    if isinstance(entry, Mapping):
        if all(value is None for value in entry.values()):
            raise InputError('put a cost in quotes, as in "{2}{U}".')
        if kind_of(entry) not in ("cast", "activate"):
            raise InputError("a purchase is a cost, a card's name, or a mapping with `cast` or `activate`.")
        return [read_question(entry, state, references)._replace(where=where)]
    written = values.text(entry)
    if references.names.exactly(written) is None and (
        "{" in written or re.fullmatch(r"[\dWUBRGCS ]+", written.upper())
    ):
        cost = values.cost(written)
        if "X" in cost:
            raise InputError(f"write the number in place of the X of {shown(written)}.")
        return [Question("bare_cost", {}, card=blank_card(cost), where=where)]
    count, card = references.names.counted(written)
    name = written if count == 1 and not written[0].isdecimal() else card.key
    return [read_question({"cast": name}, state, references)._replace(where=where)] * count


def _activated(reference: str, state: GameState, references: References) -> dict[str, Any]:
    """A permanent or, failing that, a card in another zone, or a commander that is nowhere else."""
    if not references.candidates(reference):
        if references.candidates(reference, _OTHER_ZONES):
            return {"subject": references.resolve(reference, _OTHER_ZONES)}
        card = references.names.find(reference)
        if any(card in (player.commanders or ()) for player in state.players):
            return {"card": card}
    return {"subject": references.permanent(reference)}


def _targets(listed: Sequence[Any], references: References) -> dict[str, tuple[Any, ...]]:
    """A card that is nowhere on the board is a spell on the stack."""
    if len(listed) > limits.TARGETS:
        raise LimitError(f"over the limit of {limits.TARGETS} targets.")
    found: dict[str, list[Any]] = {"targets": [], "target_players": [], "target_spells": []}
    for reference in (values.text(entry) for entry, _ in references.names.entries(listed, "")):
        zones = next((zones for zones in (BATTLEFIELD, TARGET_ZONES) if references.candidates(reference, zones)), None)
        card = references.names.find(reference)
        if (player := references.player(reference)) is not None:
            found["target_players"].append(player)
        elif zones is None and card and "Land" not in card_types(card):
            found["target_spells"].append(card)
        else:
            found["targets"].append(references.resolve(reference, zones or BATTLEFIELD, besides=found["targets"]))
    return {key: tuple(each) for key, each in found.items()}
