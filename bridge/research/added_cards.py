"""One question, put to one board with different cards added: what every process of a sweep or a search shares."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from .. import asking
from ..board import values
from ..board.card_names import CardNames
from ..board.objects import ObjectReader, is_permanent
from ..board.problems import Problems, shown
from ..board.question_reader import kind_of, read_options, read_question, without_expectation
from ..board.questions import Question
from ..board.reader import read_state
from ..board.state import NONE, GameObject, GameState
from ..board.writer import board_mapping
from ..cards.catalogue import lookup
from ..cards.model import Card
from ..engine.dispatch import solver_for
from ..engine.program import Program
from ..engine.settings import Settings
from ..errors import InputError, ManalogicError
from ..grouping import grouped
from ..terms import Term, has, name_of, parse_terms, parts
from ..version import VERSION

NAMED = "named"  # the zone of a card that is not on the board, such as one that the question casts
ADDED = "*"  # as a target: each added permanent in turn
ABOUT_A_CARD = ("cast", "enters", "pay", "available")  # where a variable that is asked about is not on the board
POINTING = ("attached_to", "target")  # keys that name something on the board, and so become a piece's target
_LINKS = {"linked": "linked_to", "battlefield": "attached_to"}


class Piece(NamedTuple):
    """A card to add, where it goes, and one way to make its choices. It is plain data, so it can be sent."""

    name: str
    player: int
    zone: str = "battlefield"  # or effect; linked, for a card that its target exiled; or NAMED
    effect: int | None = None  # which of the card's effects, from 1
    chosen: tuple[tuple[str, str], ...] = ()  # two colours are one value, such as "WU"
    target: int | str | None = None  # an object of the board, or the name of a slot
    target_player: int | None = None
    given: tuple[tuple[str, Any], ...] = ()  # further keys of its entry in a board file
    idle: bool = False  # its effect finds no target, and so never comes about
    keys: str = ""  # what a set wrote after the card, as JSON


# What fills each slot. Pieces past the named slots are added as well.
Pieces = tuple[Piece | None, ...]


class Trial(NamedTuple):
    """One board. `made` holds what was filled in: an object, a key of a board file, and its value."""

    state: GameState
    question: Question
    made: tuple[tuple[int, str, Any], ...] = ()

    def changed(self, key: str, values: Mapping[int, Any]) -> "Trial":
        objects = list(self.state.objects)
        for index, value in values.items():
            objects[index] = objects[index]._replace(**{key: value})
        made = (*self.made, *((index, key, value) for index, value in values.items()))
        return Trial(replace(self.state, objects=tuple(objects)), self.question, made)


class Setup(NamedTuple):
    """A study as plain data."""

    board: str  # JSON
    question: str  # JSON, in which `$NAME` stands for a slot
    slots: tuple[str, ...]
    readings: tuple[tuple[str, str], ...]
    rules: tuple[str, ...]
    seconds: float
    explain: bool
    versions: tuple[str, str]


def study_of(
    state: GameState, question: Mapping[str, Any], slots: Sequence[str], settings: Settings, explain: bool = False
) -> "Study":
    board, asked = json.dumps(board_mapping(state), default=str), json.dumps(without_expectation(question), default=str)
    readings = tuple(sorted(settings.on(state).readings.items()))
    return Study(Setup(board, asked, tuple(slots), readings, settings.rules, settings.seconds, explain, _versions()))


@lru_cache(maxsize=8)
def restored(setup: Setup) -> "Study":
    """The study in a process that was sent it."""
    if setup.versions != _versions():
        raise InputError(
            "a worker has manalogic {} with cards {}, and this machine {} with {}. Install the same on both.".format(
                *_versions(), *setup.versions
            )
        )
    return Study(setup)


def filled(value: Any, meant: Mapping[str, str]) -> Any:
    """Part of a question, with what each slot stands for in place of its `$NAME`."""
    if isinstance(value, dict):
        return {key: filled(inner, meant) for key, inner in value.items()}
    if isinstance(value, list):
        return [filled(inner, meant) for inner in value]
    return meant.get(value[1:].strip("{}"), value) if isinstance(value, str) and value.startswith("$") else value


def names_a_slot(item: GameObject) -> bool:
    """Whether the name chosen for an object is that of whichever card fills some slot."""
    return any(value.startswith("$") for _, value in item.chosen)


@lru_cache(maxsize=4_096)
def _by_name(program: Program, card: Card, effect: int | None) -> dict[Term, list[Term]]:
    facts = parse_terms(" ".join(program.facts_read(card, effect)))
    return grouped((name_of(part), part) for _, _, *arguments in facts for part in parts(("", *arguments)))


def _versions() -> tuple[str, str]:
    return VERSION, lookup.version()


@lru_cache(maxsize=16_384)
def _keeps_its_source(item: GameObject) -> bool:
    effect = dict(item.card.effects).get(item.ability or 0)
    return effect is not None and is_permanent(item.card) and not has(effect, "outlasts_source")


class Study:
    """Makes the board and the question for any pieces."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.slots = setup, setup.slots
        self.state = read_state(json.loads(setup.board))
        self.names = CardNames(self.state.own_cards)
        self.settings = Settings(dict(setup.readings), setup.rules, setup.seconds)
        self.written: dict[str, Any] = json.loads(setup.question)
        self.kind = kind_of(self.written)
        self.solver = solver_for(self.kind)
        problems = Problems()
        self.options = read_options(self.written, "--ask", problems)[1]
        problems.check()
        if self.options.get("limit", 0) is None:
            raise InputError("--ask: `limit: all` cannot be kept for every board. Give a number.")
        self.subject_key = "for" if self.kind == "available" else self.kind
        subjects = values.items(self.options.get(self.subject_key))
        asked = {self._slot(each.get("cast") if isinstance(each, dict) else each) for each in subjects} - {None}
        self.subject_slot = min(asked, key=str, default=None)
        if len(asked) > 1:
            raise InputError("--ask: only one variable can stand for what is paid for.")
        self._target_slots = [self._slot(target) for target in self.options.get("targets", ())]
        self._objects: dict[Piece, GameObject] = {}
        self._exiled: dict[Piece, list[GameObject]] = {}
        self._question: Question | None = None
        # The permanent of the board that the question is about, if it is about one.
        self.subject: int | None = None
        if self.subject_slot is None and self.kind != "pay":
            fixed = {key: value for key, value in self.options.items() if key in (self.kind, "face", "by")}
            self.subject = read_question(fixed, self.state, where="--ask").subject
        elif not self.slots:
            read_question(self.written, self.state, where="--ask")

    def card(self, piece: Piece) -> Card:
        return self.names.card(piece.name)

    def is_target(self, slot: str) -> bool:
        return self.slots.index(slot) in self._target_slots

    def places(self, pieces: Pieces) -> dict[int, int]:
        """For each piece on the board, its object. They stand as in a board file: by player, and then by zone."""
        present = [(piece.player, piece.zone, at) for at, piece in enumerate(pieces) if piece and piece.zone != NAMED]
        return {position: index for index, (_, _, position) in enumerate(sorted(present), len(self.state.objects))}

    def source_places(self, pieces: Pieces) -> dict[int, int]:
        """For each piece that brings its source along, that permanent."""
        places = self.places(pieces)
        bringing = [at for at in places if (piece := pieces[at]) and _keeps_its_source(self.object(piece))]
        return {position: index for index, position in enumerate(bringing, len(self.state.objects) + len(places))}

    def board(self, pieces: Pieces) -> GameState:
        """An effect brings its source along, where that is a permanent which would still be there."""
        places, sources = self.places(pieces), self.source_places(pieces)
        objects, brought = list(self.state.objects), []
        exiled: list[GameObject] = []
        for position in places:
            piece = pieces[position]
            assert piece is not None
            item = self.object(piece)
            if piece.chosen and names_a_slot(item):
                item = item._replace(chosen=tuple((key, self._value(value, pieces)) for key, value in piece.chosen))
            if piece.target is not None and piece.target != ADDED:
                place = places.get(self.slots.index(piece.target)) if isinstance(piece.target, str) else piece.target
                link: dict[str, Any] = {_LINKS.get(piece.zone, "target"): place}
                item = item._replace(**link)
            exiled += (card._replace(linked_to=places[position]) for card in self._exiled.get(piece, ()))
            if position in sources:
                item = item._replace(source=sources[position])
                brought.append(self.object(Piece(piece.name, piece.player)))
            objects.append(item)
        return replace(self.state, objects=(*objects, *brought, *exiled))

    def added(self, state: GameState) -> Iterator[tuple[int, GameObject]]:
        """The objects of a board that the starting board lacks, with their indexes."""
        return enumerate(state.objects[len(self.state.objects) :], len(self.state.objects))

    def objects_of(self, piece: Piece) -> tuple[GameObject, ...]:
        """All that a piece puts on the board."""
        return self.board((piece,)).objects[len(self.state.objects) :]

    def posed(self, pieces: Pieces) -> tuple[GameState, Question]:
        state = self.board(pieces)
        if self.kind in ABOUT_A_CARD or self._target_slots or self._question is None:
            question = self._question = self._read(pieces, state)
            return state, question
        if self.subject_slot is None:
            return state, self._question
        return state, self._question._replace(subject=self.places(pieces)[self.subject_slot])

    def starting_answer(self) -> dict[str, Any]:
        """The answer with no card added, which `before.KEY` reads. A board that has none raises its error."""
        [result] = asking.answer([self.posed((None,) * len(self.slots))], self.settings)
        if isinstance(result, ManalogicError):
            raise result
        return result.to_json()

    def label(self, state: GameState, pieces: Pieces, index: int) -> str:
        """How a row names an object: `$L` for a variable's card, and else its id or `player/name`."""
        for position, place in self.places(pieces).items():
            if place == index and position < len(self.slots):
                return f"${self.slots[position]}"
        return state.objects[index].id or state.label(index)

    def object(self, piece: Piece) -> GameObject:
        if piece not in self._objects:
            problems = Problems()
            reader = ObjectReader([player.name for player in self.state.players], self.names, problems)
            entry = {"card": piece.name, "ability": piece.effect, **dict(piece.given), **json.loads(piece.keys or "{}")}
            entry = {key: value for key, value in entry.items() if value is not None and key not in POINTING}
            reader.read_zone([entry], piece.zone, piece.player, "")
            if piece.keys and reader.objects:
                reader.finish()
                self._exiled[piece] = reader.objects[1:]
            problems.check()
            chosen = tuple(
                (key, each)
                for key, value in piece.chosen
                for each in (value if key == "color" and value.isupper() else (value,))
            )
            item = reader.objects[0]
            item = item._replace(chosen=(*item.chosen, *chosen), target_player=piece.target_player)
            self._objects[piece] = item._replace(id=ADDED) if piece.target == ADDED else item
        return self._objects[piece]

    def terms_read(self, item: GameObject) -> list[Term]:
        """The facts of a card or effect that the question's rules can read."""
        return parse_terms(" ".join(self.solver.program.facts_read(item.card, item.ability)))

    def mentioned(self, item: GameObject, *names: str) -> list[Term]:
        """The terms in those facts that have one of these names."""
        found = _by_name(self.solver.program, item.card, item.ability)
        return [term for name in names for term in found.get(name, ())]

    def _value(self, value: str, pieces: Pieces) -> str:
        if not value.startswith("$"):
            return value
        position = self.slots.index(value[1:])
        piece = pieces[position] if position < len(pieces) else None
        return self.card(piece).name if piece else NONE

    def _slot(self, reference: Any) -> int | None:
        if not isinstance(reference, str) or not reference.startswith("$"):
            return None
        name = reference[1:].strip("{}")
        if name not in self.slots:
            raise InputError(f"--ask: there is no variable {shown(name)}. Add --vary {name}=SET.")
        return self.slots.index(name)

    def _read(self, pieces: Pieces, state: GameState) -> Question:
        """A name in the question means a card of the board as it was given, never one that was added."""
        places, objects = self.places(pieces), list(state.objects)
        for position, index in places.items():
            objects[index] = objects[index]._replace(id=f"${self.slots[position]}" if self.slots[position:] else None)
        written = {values.word(key): value for key, value in self.written.items()}
        if self.subject is not None:
            index = self.subject
            objects[index] = objects[index]._replace(id="$")
            written[self.kind] = "$"
        elif self.subject_slot is not None:
            piece = pieces[self.subject_slot]
            assert piece is not None
            slot = self.slots[self.subject_slot]
            meant = {slot: piece.name if piece.zone == NAMED else f"${slot}"}
            written[self.subject_key] = filled(self.options[self.subject_key], meant)
            if piece.zone == NAMED and "by" not in self.options and self.subject_key == self.kind:
                written["by"] = state.players[piece.player].name
        return read_question(written, replace(state, objects=tuple(objects)))._replace(written=self.written)
