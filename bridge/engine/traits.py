"""What an object, or the rest of a board, gives to one program: its facts, and what those can set off."""

from collections.abc import Iterable, Sequence
from functools import cached_property, reduce
from operator import attrgetter, or_
from typing import NamedTuple

from ..board.questions import Question
from ..board.state import ANY, GameState
from ..cards.model import Card, printed_number
from ..terms import Term, leaves, parse_terms
from . import memo
from .influence import Mark, shape_of
from .program import Facts, Program
from .scene import PLAIN, Scene, object_facts, scene_facts
from .settings import Settings
from .slicer import Effect, shapes
from .solver import Solver

# Boards are numbered from here, so that no other number in a fact is taken for a player or an object.
_FIRST = 10**9
_LINK = -_FIRST  # stands for another object
# A question without its subject, and without what only labels it.
asked = attrgetter(*(name for name in Question._fields if name not in ("written", "subject", "expect", "where")))

# A quality whose last word nothing else mentions can be left out like an ability.
QUALITIES = {"subtype": (None, Mark.ABILITY), "supertype": (Mark.ABILITY,), "type": (Mark.ABILITY,)}

Entries = Sequence[tuple[Effect, Term]]


class Part(NamedTuple):
    """Some facts that stay or go together, with marks in place of their own object and card."""

    facts: Entries
    gives: int  # to the slicer, if they stay
    marked: int = 0  # their bits for `Influence`, if they go
    links: tuple[int, ...] = ()  # the other objects that they name, in order


class _Text:
    """The facts of a card, or of an effect. Most are only ever left out, so their terms are read on demand."""

    def __init__(self, program: Program, card: Card, effect: int | None) -> None:
        self._program, self._read = program, program.read(card, effect)
        self._shapes = shapes([fact for _, fact in self._read])
        self.gives = union(each.gives for each, _ in self._read)
        self.marked = self._bits(self._shapes, Mark.CARD, 0) | self.gives & program.slicer.names

    @cached_property
    def parts(self) -> list[Part]:
        """The card's own facts, and then those of each printed ability."""
        groups: dict[int, tuple[list[tuple[Effect, Term]], list[str]]] = {0: ([], [])}
        for (effect, (predicate, whose, *rest)), shape in zip(_parsed(self._read), self._shapes, strict=True):
            number = whose[2] if isinstance(whose, tuple) else None
            entries, written = groups.setdefault(0 if number is None else 1 + printed_number(number), ([], []))
            entries.append((effect, (predicate, Mark.CARD if number is None else ("", Mark.CARD, number), *rest)))
            written.append(shape)
        found = [
            (_part(entries), self._bits(each, None, Mark.ABILITY)) for _, (entries, each) in sorted(groups.items())
        ]
        return [part._replace(marked=bits | part.gives & self._program.slicer.names) for part, bits in found]

    def _bits(self, written: Iterable[str], card: Mark | None, number: Mark | int) -> int:
        found = 0
        for shape in written:
            bit = memo.get(key := (self._program, shape, card))
            if bit is None:
                [(predicate, whose, *rest)] = parse_terms(shape)
                fact = (predicate, ("", card, number) if isinstance(whose, tuple) else card, *rest)
                bit = memo.put(key, self._program.influence.bits([shape_of(fact)]))
            found |= bit
        return found


class Traits:
    """One object. `gives` and `marked` stand for all of it."""

    def __init__(self, own: Part, text: _Text | None) -> None:
        self._own, self._text, self.links = own, text, own.links
        self.gives = own.gives | text.gives if text else own.gives
        self.marked = own.marked | text.marked if text else own.marked

    @cached_property
    def words(self) -> frozenset[str]:
        """Those of its facts, but for its qualities."""
        facts = (term for part in self.parts for _, term in part.facts if not is_quality(term))
        return frozenset(word for term in facts for word in leaves(term) if isinstance(word, str))

    @cached_property
    def qualities(self) -> frozenset[str]:
        return frozenset(term[2][-1] for _, term in self.parts[0].facts if is_quality(term))

    @property
    def parts(self) -> list[Part]:
        """What it always has, and then each ability that could be left out."""
        if not self._text:
            return [self._own]
        card, *abilities = self._text.parts
        return [Part([*self._own.facts, *card.facts], self._own.gives | card.gives), *abilities]


def of_objects(program: Program, state: GameState) -> list[Traits]:
    names = tuple(player.name for player in state.players)
    size, get = len(names), memo.get
    keys = [
        (item[0], program, size, item[1], item[2], item[4:-1] != PLAIN and (item[4:-1], item.chosen and names))
        for item in state.objects
    ]
    return [get(key) or memo.put(key, _object(program, state, index, key[2:]), 2) for index, key in enumerate(keys)]


def of_question(solver: Solver, state: GameState, question: Question, settings: Settings) -> Traits:
    """The facts that no object brings: the players', the readings' and the question's."""
    players = [player[:-1] for player in state.players]
    key = (solver.program, asked(question), state.active_player, *players, *settings.readings.items())
    found: Traits | None = memo.get(key)
    if found is None:
        scene = Scene(state, [question], _FIRST, ())
        facts = scene_facts([scene], settings, solver.facts(scene))
        own, links = _own(solver.program, scene, scene.subject_id(question), facts)
        cards = (entry for card in facts.cards for entry in _parsed(solver.program.read(*card)))
        found = memo.put(key, Traits(_part([*own, *cards])._replace(links=links), None), 10)
    return found


def is_quality(fact: Term) -> bool:
    return bool(fact[0] == "card_quality" and fact[1] is Mark.CARD and fact[2][0] in QUALITIES)


def union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


def _object(program: Program, state: GameState, index: int, details: Term) -> Traits:
    item = state.objects[index]
    if item.copy_of or item.ability is not None or (item.card.faces and item.zone != "battlefield"):
        return Traits(_whole_object(program, state, index, True), None)
    own = memo.get(key := (program, "object", details)) or memo.put(key, _whole_object(program, state, index, False), 3)
    return Traits(own, _text(program, item.card, None))


def _text(program: Program, card: Card, effect: int | None) -> _Text:
    return memo.get(key := (program, card, effect)) or memo.put(key, _Text(program, card, effect), 12)


def _whole_object(program: Program, state: GameState, index: int, with_cards: bool) -> Part:
    """With its cards, an object's facts keep their names, because they refer to each other by those."""
    scene, slicer = Scene(state, (), _FIRST), program.slicer
    facts = object_facts(scene, index)
    own, links = _own(program, scene, scene.object_id(index), facts)
    keys = {card.key for card, _ in facts.cards}
    nameless = [(effect, _with_cards(term, keys)) for effect, term in own]
    # What a board may yet say of it, and what trying its open choices does.
    later: list[Term] = [("timestamp", Mark.OBJECT, None), ("commander", None, Mark.CARD)]
    later += [("chosen", Mark.OBJECT, None, None)] * any(value == ANY for _, value in state.objects[index].chosen)
    terms = [*(term for _, term in nameless), *later]
    marked = program.influence.bits({shape_of(_linked(term, other)) for term in terms for other in (Mark.OBJECT, None)})
    marked |= _part(own).gives & slicer.names
    if with_cards:
        marked |= union(_text(program, *card).marked for card in facts.cards)
        nameless = [*own, *(entry for card in facts.cards for entry in _parsed(program.read(*card)))]
    feeds = union(slicer.feeds((term[0], (None,) * (len(term) - 1))) for term in later if Mark.OBJECT in term)
    return Part(nameless, _part(nameless).gives | feeds, marked, links)


def _own(program: Program, scene: Scene, number: int, facts: Facts) -> tuple[Entries, tuple[int, ...]]:
    """The facts of a board with marks for the object `number` and for any other, and which those others are."""
    links: list[int] = []

    def marked(term: Term) -> Term:
        if isinstance(term, tuple):
            return tuple(map(marked, term))
        if not isinstance(term, int) or not scene.object_id(0) <= term < scene.end:
            return term
        links.extend([scene.object_index(term)] * (term != number))
        return Mark.OBJECT if term == number else _LINK

    read = [entry for entry in zip(program.slicer.effects(facts.own), facts.own, strict=True) if entry[0].feeds]
    return [(effect, marked(term)) for effect, term in _parsed(read)], tuple(links)


def _parsed(read: Sequence[tuple[Effect, str]]) -> Entries:
    return list(zip((effect for effect, _ in read), parse_terms(" ".join(fact for _, fact in read)), strict=True))


def _part(entries: Entries) -> Part:
    return Part(entries, union(effect.gives for effect, _ in entries))


def _with_cards(term: Term, keys: set[str]) -> Term:
    if isinstance(term, tuple):
        return (term[0], *(_with_cards(part, keys) for part in term[1:]))
    return Mark.CARD if term in keys else term


def _linked(term: Term, other: Mark | None) -> Term:
    """Another object that a fact names may be left out as well, or stay. Players stay."""
    if isinstance(term, tuple):
        return tuple(_linked(part, other) for part in term)
    return other if term == _LINK else None if isinstance(term, int) and term >= _FIRST else term
