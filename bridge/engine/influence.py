"""Work out from a program's rules whether leaving some facts out can change what it shows.

The facts in question are marked, and the rules are followed on the shapes of atoms alone: an atom that is derived from
a marked one and still names the marked thing is marked too. If every atom that is derived from a marked one is marked,
and none is shown, then leaving the facts out takes away marked atoms and changes no other. Anything else is a leak.

Two things are no leak, because boards that share a program are independent: an atom that holds nothing but card
text, and a body atom without variables, which another board could meet as well.

What is found once is kept as clauses over bits, which continue the slicer's.
"""

import threading
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from functools import cache
from typing import Any, NamedTuple

from .clauses import Clause, Shape, clauses
from .slicer import DEMAND, Rule, Slicer
from .statements import Statement, named


class Mark(Enum):
    """What is left out."""

    OBJECT, CARD, ABILITY = range(3)
    __hash__ = object.__hash__  # quicker than Enum's


# What marked facts can reach: the seams of asp/search/sight.lp, or anything else.
SEEN, PASSES, LEAK = 1, 2, 4
_SEAMS = {"seen": SEEN, "doubted": SEEN, "passes": PASSES}
_HELD = frozenset((Mark.OBJECT, Mark.ABILITY))
_MARKS = frozenset(Mark)
_DEEPEST = 6
_MOST_KNOWN, _MOST_CLOSURES = 30_000, 400

# In the shape of an atom, a term without a mark is _OWN if it comes from the marked facts, and else None. Only the
# atom's own arguments keep their outermost names.
_OWN, _ANY = "own", "any"
Atom = tuple[Any, ...]
Bindings = dict[str, Any]


class _Step(NamedTuple):
    """One way in which a rule fires on marked atoms."""

    plain: int  # the unmarked atoms and names that it needs
    needs: int  # the marked atoms, and the names that the marked facts must have
    either: int = 0  # the names that it needs of any facts
    head: int = 0  # the marked atom that it derives
    names: int = 0  # those in that atom
    feeds: int = 0  # the unmarked atoms and names that it adds
    seams: int = 0
    leaks: int = 0  # the unmarked atoms that it may add or take away


class Influence:
    """`kept` is always what the facts that stay give to the slicer, and `marked` the `bits` of those left out."""

    def __init__(self, slicer: Slicer, declared: Sequence[Statement]) -> None:
        self._slicer = slicer
        self._lock = threading.RLock()
        self._bits: dict[Atom, int] = {}
        self._atoms: dict[int, Atom] = {}
        self._steps: dict[int, list[_Step]] = {}  # by each atom that has been followed, those that need it
        self._followed: dict[tuple[str, int], list[Atom]] = {}
        self._readers = cache(self._find_readers)
        self._mentions: dict[str, list[Rule]] = {}
        for rule in slicer.whole.rules:
            if rule.statement.part.endswith(DEMAND):
                self._bit(("#part", rule.statement.part))
            for name in {name for name, _ in (*rule.statement.requires, *rule.statement.consults)}:
                self._mentions.setdefault(name, []).append(rule)
        self._closures: dict[int, tuple[int, int, dict[int, list[_Step]]]] = {}
        self._known: dict[tuple[int, int], int] = {}
        self._most: dict[tuple[int, int], int] = {}  # by kept facts and seams, the most that reach no further
        self._widest = 0
        self.work = 0  # how often the rules have been followed
        self._usual: dict[int, int] = {}  # the same, whatever is kept
        read = [clause for each in declared for clause in clauses(each.text, each.header) if not clause.trigger]
        shown = [(clause.head[1], clause.body.atoms[0]) for clause in read if clause.head and clause.head[0] == "#show"]
        self._seams = [(_SEAMS[head[0]], head[1], atom) for head, atom in shown if head[0] in _SEAMS]
        listed = {clause.head: [(atom[0], len(atom)) for atom in clause.body.atoms] for clause in read}
        self._demand = listed["only_demand",]
        self._closing = sum({slicer.feeds((name, (None,) * (size - 1))) for name, size in listed["all_in_sight",]})

    def bits(self, atoms: Iterable[Atom]) -> int:
        with self._lock:
            return sum({self._bit(atom) for atom in atoms})

    def is_known(self, kept: int, marked: int, seams: int) -> bool:
        """Whether it takes no work to say that the marked facts can reach nothing but these seams."""
        most = self._most.get((kept, seams), 0)
        return marked | most == most

    def is_within(self, kept: int, marked: int, seams: int) -> bool:
        """Whether the marked facts can reach nothing but these seams. Fewer facts never reach more."""
        if self.is_known(kept, marked, seams):
            return True
        if self._known.get((kept, marked), 0) & ~seams:
            return False
        # What was harmless elsewhere mostly is here too, and is then settled at one stroke.
        most, usual = self._most.get((kept, seams), 0), self._usual.get(seams, 0)
        if self.reach(kept, more := marked | most | usual) & ~seams:
            if self.reach(kept, marked) & ~seams:
                return False
            if self.reach(kept, more := marked | most) & ~seams:
                return True
        self._most[kept, seams], self._usual[seams] = more, max(usual, more, key=int.bit_count)
        return True

    def widened(self, kept: int) -> int:
        """These kept facts and others, beside which all that is usually quiet still is. Few of those ever come up."""
        usual, wider = self._usual.get(0, 0), kept | self._widest
        if wider != self._widest and usual and not self.reach(wider, usual):
            self._widest = wider
        return wider if wider == self._widest else kept

    def closes(self, kept: int) -> bool:
        """Whether beside these facts everything is in sight."""
        return self.reach(kept, 0) == LEAK

    def reach(self, kept: int, marked: int) -> int:
        """What the marked facts can reach."""
        found = self._known.get((kept, marked))
        if found is None:
            with self._lock:
                if len(self._known) > _MOST_KNOWN:
                    self._known, self._most = {}, {}
                if len(self._closures) > _MOST_CLOSURES:
                    self._closures = {}
                found = self._known[kept, marked] = self._reach(kept, marked)
        return found

    def _reach(self, kept: int, marked: int) -> int:
        self.work += 1
        plain, read, live = self._closure(kept)
        if plain & self._closing:
            return LEAK

        def steps(bit: int) -> list[_Step]:
            if bit not in live:
                met = (step for step in self._follow(bit) if step.plain & plain == step.plain)
                live[bit] = [
                    *{step[1:]: step for step in met if not step.feeds or step.leaks or step.feeds & ~plain}.values()
                ]
            return live[bit]

        have = has_names = marked
        fed, seams, before = plain, 0, 0
        waiting = [step for bit in self._each(marked) for step in steps(bit)]
        while have | has_names != before:
            before, unmet = have | has_names, []
            for step in waiting:  # the list grows meanwhile
                _, needs, either, head, names, feeds, seam, leaks = step
                if needs & have != needs or (either and either & ~(has_names | plain)):
                    unmet.append(step)
                elif head:
                    waiting += () if head & have else steps(head)
                    have, has_names = have | head, has_names | names
                elif leaks & read:
                    return LEAK
                else:
                    # An unmarked atom that comes from marked ones may hold any of their terms.
                    fed, seams = fed | feeds | (marked & self._slicer.names if leaks else 0), seams | seam
            waiting = unmet
        return seams if fed == plain else self._reach(fed, marked)

    def _closure(self, given: int) -> tuple[int, int, dict[int, list[_Step]]]:
        """The unmarked atoms that follow from those given, the ones that bear on what is shown, and room for the
        steps that they allow."""
        if given not in self._closures:
            live, found = self._slicer.whole.live(given)
            if found not in self._closures:
                rules, read = self._slicer.whole.bearing(live)
                parts = self.bits({("#part", f"{rule.statement.part}{DEMAND}") for rule in rules} & self._bits.keys())
                self._closures[found] = found | parts, read, {}
            self._closures[given] = self._closures[found]
        return self._closures[given]

    def _each(self, marked: int) -> Iterator[int]:
        marked &= -1 << self._slicer.width
        while marked:
            yield (bit := marked & -marked)
            marked ^= bit

    def _bit(self, atom: Atom) -> int:
        """Names that no rule knows are all one."""
        words = self._slicer.words
        atom = tuple(("?",) if isinstance(a, tuple) and not _marks(a) and a[0] not in words else a for a in atom)
        if atom not in self._bits:
            self._bits[atom] = bit = 1 << self._slicer.width + len(self._bits)
            self._atoms[bit] = atom
        return self._bits[atom]

    def _find_readers(self, name: str, arity: int) -> list[tuple[Rule, Clause, int]]:
        """Where in which clauses a predicate is read."""
        return [
            (rule, clause, position)
            for rule in self._mentions.get(name, ())
            for clause in clauses(rule.statement.text, rule.statement.header)
            for position, shape in enumerate(clause.body.atoms)
            if shape[0] == name and len(shape) == arity + 1
        ]

    def _follow(self, bit: int) -> list[_Step]:
        """The steps that need an atom. Those that need another as well are found when the later one is followed."""
        if bit in self._steps:
            return self._steps[bit]
        atom = self._atoms[bit]
        signature = (atom[0], len(atom) - 1)
        self._steps[bit] = []
        if seams := self._seams_of(atom):
            self._steps[bit].append(_Step(0, bit, seams=seams))
            return self._steps[bit]
        self._followed.setdefault(signature, []).append(atom)
        self._steps[bit] += {step for step in self._fire(atom) if step.head & ~step.needs or step.feeds or step.leaks}
        return self._steps[bit]

    def _seams_of(self, atom: Atom) -> int:
        return sum({seam for seam, subject, shape in self._seams if _crosses(shape, subject, atom)})

    def _fire(self, atom: Atom) -> Iterator[_Step]:
        for rule, clause, first in self._readers(atom[0], len(atom) - 1):
            bound: Bindings = {}
            if _match(clause.body.atoms[first], atom, bound):
                for taken, bindings in self._joined(clause.body.atoms, {first: atom}, bound, 0):
                    if max(taken) >= clause.trigger and _equate(clause.body.equations, bindings):
                        yield self._step(rule, clause, taken, bindings)

    def _joined(
        self, shapes: Sequence[Shape], taken: dict[int, Atom], bindings: Bindings, position: int
    ) -> Iterator[tuple[dict[int, Atom], Bindings]]:
        """Each way to meet the rest of a body, by unmarked atoms or by marked ones."""
        if position == len(shapes):
            yield taken, bindings
        elif position in taken:
            yield from self._joined(shapes, taken, bindings, position + 1)
        else:
            shape = shapes[position]
            for atom in (None, *self._followed.get((shape[0], len(shape) - 1), ())):
                bound = dict(bindings)
                if _match(shape, atom, bound) if atom else all(_match(part, None, bound) for part in shape[1:]):
                    yield from self._joined(shapes, taken | {position: atom} if atom else taken, bound, position + 1)

    def _step(self, rule: Rule, clause: Clause, taken: dict[int, Atom], bindings: Bindings) -> _Step:
        slicer, shapes = self._slicer, clause.body.atoms
        plain, needs = 0, slicer.bits(bindings.get(_OWN, ()))
        for position, shape in enumerate(shapes):
            if position in taken:
                needs |= self._bits[taken[position]]
            else:
                plain |= slicer.bits([*_names(shape[1:]), (shape[0], tuple(map(_kind, shape[1:])))])
        plain |= self._bits.get(("#part", rule.statement.part), 0)
        step = _Step(plain, needs, slicer.bits(bindings.get(_ANY, ())))
        held = _HELD & {mark for at, atom in taken.items() if _has_variable(shapes[at]) for mark in _marks(atom)}
        if clause.head is None or clause.head[0] == "#show":
            return step._replace(leaks=-1 if held else 0)
        head = (clause.head[0], *(_value(each, bindings, True) for each in clause.head[1:]))
        marks = _marks(head)
        if (head[0], len(head)) in self._demand and not self._seams_of(head):
            return step._replace(feeds=rule.gives)
        is_text = all(bindings.get(name) is _OWN for name in _leaves(clause.head))
        if _depth(head) > _DEEPEST or rule.feeds & self._closing:
            return step._replace(leaks=-1)
        if held and not held & marks and not is_text:
            return step._replace(feeds=rule.gives, leaks=-1 if rule.statement.is_goal else rule.feeds)
        if marks or (is_text and head[1:]):
            return step._replace(head=self._bit(head), names=rule.gives & slicer.names)
        return step._replace(feeds=rule.gives)


def shape_of(fact: Atom) -> Atom:
    """A fact's shape, given as a term in which marks stand for what is left out, and None for what stays."""

    def inner(term: Any, is_argument: bool = False) -> Any:
        if isinstance(term, tuple):
            return _built(term[0], [inner(part) for part in term[1:]], _OWN, is_argument)
        return _built(term, [], _OWN, is_argument) if isinstance(term, str) else _OWN if isinstance(term, int) else term

    return (fact[0], *(inner(each, True) for each in fact[1:]))


def _built(name: str, parts: list[Any], unmarked: Any, is_argument: bool) -> Any:
    if any(map(_marks, parts)):
        return (name, *parts)
    return (name, *(unmarked for _ in parts)) if is_argument and name[:1].islower() else unmarked


def _match(shape: Shape, value: Any, bindings: Bindings) -> bool:
    """Bind a shape's variables. Under _OWN and _ANY, `bindings` also gets the names that this takes for granted."""
    if isinstance(shape, str):
        if isinstance(value, tuple) and not _marks(value):
            value = None if None in value else _OWN
        bound = bindings.setdefault(shape, value)
        if bound in (None, _OWN) and value in (None, _OWN):
            bindings[shape] = bound or value
            return True
        return bool(bound == value)
    if shape is None:
        return True
    if value in (None, _OWN):
        whose = _OWN if value and shape[1:] else _ANY
        bindings[whose] = (*bindings.get(whose, ()), named(shape[0], len(shape) > 1))
        return all(_match(part, value, bindings) for part in shape[1:])
    alike = isinstance(value, tuple) and value[0] == shape[0] and len(value) == len(shape)
    return alike and all(_match(part, each, bindings) for part, each in zip(shape[1:], value[1:], strict=True))


def _value(shape: Shape, bindings: Bindings, is_argument: bool = False) -> Any:
    if isinstance(shape, tuple):
        return _built(shape[0], [_value(part, bindings) for part in shape[1:]], None, is_argument)
    return bindings.get(shape)


def _equate(equations: Sequence[tuple[Shape, Shape]], bindings: Bindings) -> bool:
    """Marks pass from either side of an equation to the other."""
    sides = [pair for left, right in equations for pair in ((left, right), (right, left))] * len(equations)
    values = ((one, _value(other, bindings)) for one, other in sides)
    return all(_match(one, value, bindings) for one, value in values if _marks(value))


def _crosses(shape: Shape, subject: str, atom: Atom) -> bool:
    """Whether an atom is a seam's, with a marked object as its subject and in no other of its named variables."""
    bindings: Bindings = {}
    fits = _match(shape, atom, bindings)
    return fits and {name for name in bindings if name[0].isupper() and Mark.OBJECT in _leaves(bindings[name])} == {
        subject
    }


@cache
def _leaves(value: Any) -> frozenset[Any]:
    return frozenset().union(*map(_leaves, value[1:])) if isinstance(value, tuple) else frozenset((value,))


def _marks(value: Any) -> frozenset[Mark]:
    return _leaves(value) & _MARKS


def _depth(value: Any) -> int:
    return 1 + max(map(_depth, value[1:]), default=0) if isinstance(value, tuple) else 0


def _has_variable(shape: Shape) -> bool:
    return any(map(_has_variable, shape[1:])) if isinstance(shape, tuple) else bool(shape) and shape[0] != "_"


def _names(shapes: Iterable[Shape]) -> Iterator[str]:
    for shape in shapes:
        if isinstance(shape, tuple):
            yield named(shape[0], len(shape) > 1)
            yield from _names(shape[1:])


def _kind(shape: Shape) -> str | None:
    return shape[0] if isinstance(shape, tuple) and (shape[0][:1].islower() or shape[0].isdigit()) else None
