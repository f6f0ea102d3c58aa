"""The part of a board that a question can see, and that part in a form without names, as a key.

Starting from the subject, an object comes into sight when `Influence` finds that it could leak into what the rules
show. An object that can reach only a seam of asp/search/sight.lp is "aside": seams.py says what it brings there.
"""

from collections.abc import Container, Hashable, Iterator, Sequence
from functools import cached_property, reduce
from math import inf
from operator import and_
from typing import NamedTuple

from ..board.questions import Question
from ..board.state import ANY, GameState
from ..cards.model import NESTED
from ..terms import Term, leaves
from . import memo, traits
from .influence import LEAK, PASSES, SEEN, shape_of
from .settings import Settings
from .slicer import Effect
from .solver import Solver
from .traits import QUALITIES, Part, Traits, is_quality, union

# The readers of these take nothing from a board but what the rules show, and the names of its cards.
FROM_ATOMS = ("could_produce", "orderings")
MOST_IN_SIGHT = 12
_FEW = 6  # objects, which take less time to solve than to tell apart
_MANY = 50
_SEAMS = SEEN | PASSES
_UNMENTIONED = [shape_of(("card_quality", None, (name, *rest))) for name, rest in QUALITIES.items()]

Aside = Sequence[tuple[int, int]]  # objects, each with the seams that it can reach


class _Busy(NamedTuple):
    """A frame and some objects, without the abilities that cannot matter."""

    gives: int
    idle: int  # the marked bits of those abilities
    parts: list[list[Part]]  # what each has left
    is_sifted: bool  # whether any were looked for


class View(NamedTuple):
    """What one question sees of a board."""

    sight: "Sight"
    question: Question
    frame: Traits  # the facts that no object brings
    kept: tuple[int, ...]
    busy: _Busy
    aside: Aside = ()
    beside: int = 0  # at least what the objects aside that pass something on give to the slicer

    def identity(self) -> tuple[Hashable, ...]:
        """Equal for the same cards in the same state, on any board."""
        found = [self.sight.traits[index] for index in self.kept]
        return self.frame, *found, *self._places()

    def likeness(self) -> object:
        """A token for all that the rules can read of what is in sight. Names play no part in it."""
        found = self.sight.traits
        words = frozenset().union(*(found[i].words for i, to in self.aside if to & PASSES)) if self.beside else None
        words = words and words & frozenset().union(*(found[index].qualities for index in self.kept))
        key = ("likeness", self.beside, words, *self.identity())
        return memo.get(key) or memo.put(key, _interned(tuple(self._forms(words or frozenset()))), 2)

    def _places(self) -> list[Hashable]:
        """Which of the objects is asked about, which of them each one names, and what the board says of their order."""
        kept, objects = self.kept, self.sight.state.objects
        links = (link for index in kept for link in self.sight.traits[index].links)
        places: list[Hashable] = [kept.index(n) if n in kept else None for n in (self.question.subject, *links)]
        if len(kept) > 1 and self.sight.is_timed:
            places += kept, *((item.controller, item.timestamp) for item in objects)
        return places

    def _forms(self, mentioned: frozenset[str]) -> Iterator[Hashable]:
        program, state, busy = self.sight.program, self.sight.state, self.busy
        rules = program.slicer.whole.narrowed([Effect(-1, busy.gives | self.beside)])
        read = [
            [[term for each, term in part.facts if each.feeds & rules.reads] for part in each] for each in busy.parts
        ]
        items = [state.objects[index] for index in self.kept]
        words = mentioned.union(
            *(leaves(term) for each in read for part in each for term in part if not is_quality(term))
        )
        wider = self.sight.widened(busy.gives) | self.beside
        is_open = any(value == ANY for item in items for _, value in item.chosen)
        drops = (
            busy.is_sifted and not is_open and not program.influence.reach(wider, program.influence.bits(_UNMENTIONED))
        )
        cards = [item.card for item in items]
        # Abilities are counted in the order of their cards' names, and a payment goes back to the cards.
        is_plain = self.question.ability is None and self.question.kind in FROM_ATOMS
        named = [] if is_plain or len(cards) == 1 else [*cards]
        named += (card for player in state.players for card in player.commanders or ())
        for card, (own, *abilities) in zip(cards, read[1:], strict=False):
            if drops:
                own = [term for term in own if not is_quality(term) or term[2][-1] in words or rules.uses(term[2][-1])]
            yield card.key if card in named else cards.index(card), *own, *_renumbered(abilities)
        yield program, traits.asked(self.question), *self._places(), *read[0][0]


class _Sorted(NamedTuple):
    leaking: Sequence[int] = ()
    aside: Aside = ()
    beside: int = 0


class Sight:
    """One board, as one kind of question sees it. It gives up once it has followed the rules `analyses` times."""

    def __init__(self, solver: Solver, state: GameState, settings: Settings, analyses: float = inf) -> None:
        self.solver, self.state, self.settings = solver, state, settings
        self.program = solver.program
        self.traits = traits.of_objects(solver.program, state)
        self._analyses, self._enough = analyses, self.program.influence.work + analyses
        self._marked = union([each.marked for each in self.traits])
        self._sorted: dict[tuple[int, int], _Sorted] = {}

    def view(self, question: Question) -> View | None:
        """What a question sees, or None if that is many objects."""
        frame = traits.of_question(self.solver, self.state, question, self.settings)
        size = len(self.traits)
        # The rules of payment take too long to follow for so few objects.
        kept = set(range(size)) if size < _FEW and question.kind not in FROM_ATOMS else {question.subject or 0}
        # So do those of a continuous effect, unless that saves a large board or serves many.
        if _FEW <= size < _MANY and self._analyses < _MANY and self.has_layers:
            return None
        if size > MOST_IN_SIGHT and self.is_closed:
            return None
        while len(kept) <= MOST_IN_SIGHT and not frame.links and self.program.influence.work <= self._enough:
            order = tuple(sorted(kept))
            busy = self.busy(frame, order, len(order) == 1)
            leaking, aside, beside = _Sorted() if len(order) == size else self._sort(busy.gives, busy.idle)
            if len(leaking) > MOST_IN_SIGHT:
                break
            kept.update(leaking, *(self.traits[index].links for index in order))
            if len(kept) == len(order):
                return View(self, question, frame, order, busy, [each for each in aside if each[0] not in kept], beside)
            if size <= _FEW:
                kept.update(range(size))
        return None

    def whole(self, question: Question) -> View:
        """The whole board as a view."""
        frame = traits.of_question(self.solver, self.state, question, self.settings)
        kept = tuple(range(len(self.traits)))
        return View(self, question, frame, kept, self.busy(frame, kept, True))

    def busy(self, frame: Traits, objects: Sequence[int], sifts: bool) -> _Busy:
        found = [frame, *(self.traits[index] for index in objects)]
        busy: _Busy | None = memo.get(key := (sifts, *found))
        if busy is None:
            everything, parts = union(each.gives for each in found), [each.parts for each in found]
            busy = _Busy(everything, 0, parts, sifts)
            if idle := sifts and self._idle(frame, parts):
                parts = [[own, *(part for part in rest if part.marked not in idle)] for own, *rest in parts]
                gives, influence = union(part.gives for each in parts for part in each), self.program.influence
                if any(influence.is_within(kept, union(idle), 0) for kept in (self.widened(gives), gives)):
                    busy = _Busy(gives, union(idle), parts, sifts)
            memo.put(key, busy, 3)
        return busy

    def _idle(self, frame: Traits, parts: Sequence[Sequence[Part]]) -> set[int]:
        """The abilities that look idle beside the others. One that is left alone may be waiting for another object."""
        own, busy = union(each[0].gives for each in parts), [part for each in parts for part in each[1:]]
        idle = set()
        for ability in busy[::-1]:
            others = [part for part in busy if part is not ability]
            is_idle: bool | None = memo.get(key := (self.program, frame.gives, ability.marked, not others))
            if is_idle is None:
                kept = own | union(part.gives for part in others or busy)
                is_idle = memo.put(key, not self.program.influence.reach(kept, ability.marked))
            if is_idle:
                idle.add(ability.marked)
                busy = others
        return idle

    @cached_property
    def is_timed(self) -> bool:
        return any(item.timestamp is not None for item in self.state.objects)

    def widened(self, kept: int) -> int:
        """A continuous effect would bring the layers into every later analysis, so it is not taken in."""
        return kept if self.program.has_layers(kept) else self.program.influence.widened(kept)

    def _sort(self, kept: int, idle: int) -> _Sorted:
        influence = self.program.influence
        wider = self.widened(kept)
        if influence.is_known(wider, self._marked | idle, 0):
            return _Sorted()
        if self.is_closed:
            return _Sorted(range(len(self.traits)))
        found = self._sorted_beside(wider, idle)
        return self._sorted_beside(kept, idle) if wider != kept and found.leaking else found

    @cached_property
    def is_closed(self) -> bool:
        """Whether an object brings all the others in sight."""
        influence = self.program.influence
        widest = influence.widened(0)
        return not influence.is_known(widest, self._marked, 0) and any(
            influence.closes(each.gives) for each in self.traits if not influence.is_known(widest, each.marked, 0)
        )

    @cached_property
    def has_layers(self) -> bool:
        return self.program.has_layers(union([each.gives for each in self.traits]))

    def _sorted_beside(self, kept: int, idle: int) -> _Sorted:
        if (kept, idle) not in self._sorted:
            found = None
            if self.program.influence.reach(kept, reduce(and_, self._alike)) != LEAK:
                # What has passed something on beside other subjects is first taken to do so here.
                usual: dict[int, int] = memo.get(key := (self.program, "passing"), {})
                found = self._apart(kept, idle, usual, union(usual.values()))
                found = found or (self._apart(kept, idle, {}, 0) if len(self.traits) > _FEW else None)
                passing = (self.traits[index] for index, to in (found.aside if found else ()) if to & PASSES)
                memo.put(key, usual | {each.marked: each.gives for each in passing}, 0)
            self._sorted[kept, idle] = found or _Sorted(range(len(self.traits)))
        return self._sorted[kept, idle]

    def _apart(self, kept: int, idle: int, usual: Container[int], beside: int) -> "_Sorted | None":
        """Each object is followed alone. Those that do not leak must then stay harmless together, and beside those
        that pass something on."""
        influence = self.program.influence
        rest = [marked for marked in self._alike if marked not in usual]
        reached = dict.fromkeys(self._alike.keys() - rest, _SEAMS)
        if not influence.is_within(kept, union(rest), 0):
            for each in rest:
                if influence.work > self._enough + _FEW:
                    return None
                if not influence.is_within(kept, each, 0):
                    reached[each] = influence.reach(kept, each)
        passing = [marked for marked, to in reached.items() if to & PASSES]
        others = idle | union(marked for marked in rest if reached.get(marked, 0) in (0, SEEN))
        beside = union([beside, *(self.traits[self._alike[marked][0]].gives for marked in passing)]) if passing else 0
        if not influence.is_within(kept | beside, others, SEEN if reached else 0):
            return None
        if not influence.is_within(kept | beside, union(passing), _SEAMS) and not all(
            influence.is_within(kept | beside, marked, _SEAMS) for marked in passing
        ):
            return None
        found = sorted((index, to) for marked, to in reached.items() for index in self._alike[marked])
        return _Sorted([i for i, to in found if to == LEAK], [each for each in found if each[1] != LEAK], beside)

    @cached_property
    def _alike(self) -> dict[int, list[int]]:
        found: dict[int, list[int]] = {}
        for index, each in enumerate(self.traits):
            found.setdefault(each.marked, []).append(index)
        return found


def _interned(form: Hashable) -> object:
    """A token for a form, which is quicker to compare."""
    return memo.get(form) or memo.put(form, object(), 3)


def _renumbered(abilities: Sequence[Sequence[Term]]) -> Iterator[Term]:
    """The facts of some abilities, numbered from 0. One that grants another refers to it by number, and keeps those."""
    is_nested = any(fact[1][2] >= NESTED for facts in abilities for fact in facts)
    for rank, facts in enumerate(filter(None, abilities)):
        yield from facts if is_nested else ((fact[0], rank, *fact[2:]) for fact in facts)
