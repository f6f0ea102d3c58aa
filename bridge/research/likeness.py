"""Tell which boards are alike: first by the facts that the rules read, then by what the solver makes of them."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from hashlib import blake2b
from typing import NamedTuple

from ..board.questions import Question
from ..board.state import ANY, GameObject, GameState
from ..cards.model import NESTED
from ..engine.choices import options
from ..engine.grounding import Atoms, Run
from ..engine.program import MANA, Program
from ..engine.scene import Scene, numbered, scene_facts
from ..engine.solver import by_subject
from ..errors import ManalogicError
from ..terms import Term, constant, quote
from .pieces import LATE_CHOICES, choice_keys
from .study import ADDED, NAMED, Piece, Pieces, Setup, Study, restored
from .trials import has_late_choice, is_open

# The search over orders is left out: a probe only asks what goes into it.
_TOPICS = (*(topic for topic in MANA if topic != "ordering"), "research/replacers")
_PROBES = {"could_produce": Program(_TOPICS), "orderings": Program((*_TOPICS, "orderings"))}
INVOLVED = "!"


class Probe(NamedTuple):
    """What the solver says of a board and the cards that may replace its mana."""

    events: str | None  # of the subject, with the board's own effects; None where they do not tell all
    effects: list[str]  # of each candidate: its kinds of effect, "" for none, or INVOLVED


def can_probe(study: Study) -> bool:
    return study.kind in _PROBES


def only_replaces(study: Study, piece: Piece) -> bool:
    """Whether a piece is worth putting to a probe."""
    if piece.zone == NAMED:
        return False
    item = study.object(piece)
    replaces = piece.idle or any(fact.startswith("replaces_mana(") for fact in study.facts_read(item))
    return replaces and not any(
        is_open(study, each) for each in study.board((piece,)).objects[len(study.state.objects) :]
    )


def likeness(study: Study, pieces: Pieces, others: Pieces) -> bytes:
    """The same for two lists of pieces only if no rule can tell them apart, whichever of `others` join them.

    It is a digest of the facts that the sliced rules read, once the pieces' names, the numbers of their abilities and
    the subtypes that nothing else mentions are replaced by where they first occur.
    """
    try:
        state, question = study.solver.prepare(*study.posed((*pieces, *others)))
    except ManalogicError:
        return _digest(repr(pieces))
    added = study.board((*pieces, *others)).objects[len(study.state.objects) :]
    # The values that an open choice is tried with come from facts that the rules may not read.
    undecided = [item for item in state.objects if any(value == ANY for _, value in item.chosen)]
    late = (key in LATE_CHOICES for item in undecided for key in choice_keys(study, item))
    if any(has_late_choice(study, item) or item.id == ADDED for item in added) or any(late):
        return _digest(repr(pieces))
    scene = Scene(state, [question])
    more = [*study.solver.facts(scene), *_later_facts(study, added, undecided)]
    _, facts = study.solver.program.sliced(scene_facts([scene], study.settings, more))
    text = "\n".join(facts)
    keys = dict.fromkeys(quote(study.card(piece).key) for piece in pieces if piece and piece.zone != NAMED)
    # Borrowed abilities are numbered in the order of their cards' names.
    for number, key in enumerate(() if question.ability is not None and "borrow(" in text else keys):
        text = _anonymous(study, text, key, number)
    shape = [piece and (piece.name if piece.zone == NAMED else is_open(study, study.object(piece))) for piece in pieces]
    return _digest(f"{shape}{text}")


def _later_facts(study: Study, added: Sequence[GameObject], undecided: Sequence[GameObject]) -> Iterator[str]:
    """Stand-ins for the facts that a trial may add, so that the rules that read those count as needed."""
    if any(is_open(study, item) for item in added):
        yield "attached(0,0)"
    for item in undecided:
        state = replace(study.state, objects=(item,))
        for key in choice_keys(study, item):
            yield from (f"chosen(0,{key},{constant(value)})" for value in options(state, 0, key))


def _anonymous(study: Study, text: str, key: str, number: int) -> str:
    for fact in re.findall(rf"^card_quality\({re.escape(key)},subtype\(.*", text, re.MULTILINE):
        name = fact.partition(",subtype(")[2][:-2].partition(",")[2]
        if text.count(name) == 1 and name not in _rule_words(study.solver.program):
            text = text.replace(fact, fact.removesuffix(f"{name}))"))
    abilities = sorted({int(found) for found in re.findall(rf"\({re.escape(key)},(\d+)\)", text)})
    if abilities and abilities[-1] < NESTED:  # a nested ability is also referred to by its bare number
        for rank, ability in enumerate(abilities):
            text = text.replace(f"({key},{ability})", f"({key},#{rank})")
    return text.replace(key, f"#{number}")


@cache
def _rule_words(program: Program) -> frozenset[str]:
    return frozenset(re.findall(r'"[^"]*"|\w+', " ".join(rule.statement.text for rule in program.slicer.rules)))


def _digest(text: str) -> bytes:
    return blake2b(text.encode(errors="replace"), digest_size=16).digest()


def probe(setup: Setup, candidates: Pieces, boards: Sequence[Pieces]) -> list[Probe]:
    """A worker's task. An involved candidate may alter what the others do, so its board is probed again without it."""
    study = restored(setup)
    found = [Probe(None, [INVOLVED] * len(candidates))] * len(boards)
    waiting = [(position, candidates) for position, pieces in enumerate(boards) if _is_fixed(study, pieces)]
    while waiting:
        try:
            posed = [study.posed((*boards[position], *left)) for position, left in waiting]
            scenes, atoms = _run(study, posed, [(boards[position], left) for position, left in waiting])
        except ManalogicError:
            break  # such boards are solved as they are, and then meet their error
        reading, again = _Reading(study, atoms), []
        for (position, left), scene in zip(waiting, scenes, strict=True):
            numbers = _numbers(study, scene, boards[position], left, study.places)
            sources = _numbers(study, scene, boards[position], left, study.source_places)
            involved = [
                number in reading.involved or source in reading.involved or source in reading.alters
                for number, source in zip(numbers, sources, strict=True)
            ]
            if any(involved):
                kept = tuple(None if is_involved else piece for is_involved, piece in zip(involved, left, strict=True))
                again += [(position, kept)] if any(kept) else []
            elif not any(scene.base < number < scene.end for number in reading.timed):
                effects = [INVOLVED if number is None else reading.effects(scene, number) for number in numbers]
                found[position] = Probe(reading.events(scene, numbers), effects)
        waiting = again
    return found


def _is_fixed(study: Study, pieces: Pieces) -> bool:
    """Whether the board stands for one board, and not for one for each of some choices."""
    undecided = any(value == ANY for item in study.state.objects for _, value in item.chosen)
    return not undecided and not any(
        is_open(study, item) for item in study.board(pieces).objects[len(study.state.objects) :]
    )


def _numbers(
    study: Study, scene: Scene, pieces: Pieces, candidates: Pieces, placing: Callable[[Pieces], dict[int, int]]
) -> list[int | None]:
    places = placing((*pieces, *candidates))
    positions = range(len(pieces), len(pieces) + len(candidates))
    return [scene.object_id(places[position]) if position in places else None for position in positions]


def _run(
    study: Study, posed: Sequence[tuple[GameState, Question]], added: Sequence[tuple[Pieces, Pieces]]
) -> tuple[list[Scene], Atoms]:
    scenes = numbered(Scene(state, [question]) for state, question in posed)
    numbers = (
        number
        for scene, each in zip(scenes, added, strict=True)
        for placing in (study.places, study.source_places)
        for number in filter(None, _numbers(study, scene, *each, placing))
    )
    facts = scene_facts(scenes, study.settings, [f"candidate({number})" for number in numbers])
    return scenes, Run(_PROBES[study.kind], facts, study.settings, ["--single-shot"]).atoms()


class _Reading:
    """The atoms of one run of probes, as JSON that names no object."""

    def __init__(self, study: Study, atoms: Atoms) -> None:
        self.by_ability = study.kind == "orderings"
        self.involved = {number for (number,) in atoms.get("involved", ())}
        self.timed = {earlier for _, earlier, _ in atoms.get("went_first", ())}
        self.reading_others = {board for (board,) in atoms.get("reads_others", ())}
        names = ("alters", "channel", "launch", "caveat")
        self.alters, self.channels, self.launches, self.caveats = (by_subject(atoms, name) for name in names)

    def effects(self, scene: Scene, source: int) -> str:
        subject = scene.subject_id(scene.questions[0])
        by_effect: dict[Term, list[tuple[int, str, str, str]]] = {}
        for ability, (_, number, way, precision), kind in self.alters.get(source, ()):
            whose = -1 if number == subject else scene.object_index(number)
            by_effect.setdefault(ability, []).append((whose, way, precision, _written(kind)))
        return json.dumps(sorted(map(sorted, by_effect.values()))) if by_effect else ""

    def events(self, scene: Scene, candidates: Sequence[int | None]) -> str | None:
        subject = scene.subject_id(scene.questions[0])
        causes = [cause for (cause,) in self.caveats.get(subject, ())]
        if scene.base in self.reading_others or any(cause[0] != "reading" for cause in causes):
            return None
        ways = {channel[0]: channel[1] for channel in self.channels.get(subject, ())}
        launches = self.launches.get(subject, ())
        if self.by_ability:
            events = {(way, repr(sorted(bag for each, bag in launches if each == job))) for job, way in ways.items()}
        else:
            events = {(ways[job], _written(bag)) for job, bag in launches}
        others = (number for number in range(scene.object_id(0), scene.end) if number not in candidates)
        # A sequence names the board's own effects, so the cards that bring them stay apart.
        own = [(scene.object_at(n).card.key, found) for n in others if (found := self.effects(scene, n))]
        return json.dumps([sorted(events), own, sorted(causes)])


@lru_cache(maxsize=4_096)
def _written(term: Term) -> str:
    """A term made of numbers and constants, as clingo reads it."""
    return f"{term[0]}({','.join(map(_written, term[1:]))})" if isinstance(term, tuple) else str(term)
