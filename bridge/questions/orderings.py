"""The question `orderings`."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from itertools import islice
from math import prod
from operator import le
from typing import NamedTuple

from ..board.questions import Question
from ..engine import memo
from ..engine.answers import Ordering, Orderings
from ..engine.grounding import Atoms, Run
from ..engine.program import MANA, Facts, Program
from ..engine.scene import Scene
from ..engine.settings import Settings
from ..engine.solver import Solver, by_subject, steps_of
from ..notation import Bag, format_mana
from ..terms import Term
from .sequence_counts import Table

_PRIMES = (2, 3, 5, 7)
_SEQUENCES = Program(["sequences"])


class Event(NamedTuple):
    """One ability's mana event on one board, as the solver describes it."""

    starts: list[Term]
    ceiling: Term  # the table covers the states whose powers are within these
    kinds: dict[tuple[int, int, str], Term]  # of each effect: its object, its ability's number, and its name
    steps: Mapping[tuple[Term, Term], list[Term]]  # by kind and state


class Result(NamedTuple):
    outcomes: set[Bag]
    events: list[Event]


def start(bag: Term) -> Term:
    """The state of a bag that has met no effect."""
    return "mana", bag, 1, ("", 0, 0, 0, 0)


def state_mana(state: Term) -> Bag:
    """The mana that a term mana(Bag, Size, Powers) stands for."""
    _, bag, _, powers = state
    factor: int = prod(prime**power for prime, power in zip(_PRIMES, powers[1:], strict=True))
    return tuple(amount * factor for amount in bag[1:])


def listed_mana(bags: set[Bag]) -> list[str]:
    """Bags as text: less mana first, then in the order of the types."""
    return [format_mana(bag) for bag in sorted(bags, key=lambda bag: (sum(bag), [-amount for amount in bag]))]


def _read(atoms: Atoms, settings: Settings) -> Callable[[Scene, Question], Result]:
    outcomes, starts, ceilings, meets = (by_subject(atoms, name) for name in ("outcome", "start", "ceiling", "meets"))
    steps = steps_of(atoms)

    def result(scene: Scene, question: Question) -> Result:
        subject = scene.subject_id(question)
        events: dict[Term, Event] = {}
        ceiling: dict[Term, Term] = dict(ceilings.get(subject, ()))
        for job, bag in starts.get(subject, ()):
            events.setdefault(job, Event([], ceiling.get(job), {}, steps)).starts.append(start(bag))
        for job, (_, source, ability), kind in meets.get(subject, ()):
            item = scene.object_at(source)
            events[job].kinds[scene.object_index(source), ability[-1], (item.copy_of or item.card).name] = kind
        return Result({state_mana(state) for (state,) in outcomes.get(subject, ())}, list(events.values()))

    return result


def _unite(results: Sequence[Result]) -> Result:
    return Result(set().union(*(each.outcomes for each in results)), [e for each in results for e in each.events])


class Sequences:
    """The complete sequences of some events. Each pass over it has clingo enumerate them afresh."""

    def __init__(self, events: Sequence[Event]) -> None:
        self._effects = sorted({effect for event in events for effect in event.kinds})
        self._mana: list[Bag] = []
        self._starts: list[int] = []
        steps: list[dict[int, frozenset[int]]] = [{} for _ in self._effects]
        for event in events:
            self._add(event, steps)
        self._table = Table(len(self._mana), steps)
        self._plain, blocks = self._table.merged(lambda _: None)
        self._plain_starts = frozenset(blocks[start] for start in self._starts)

    def _add(self, event: Event, steps: list[dict[int, frozenset[int]]]) -> None:
        first = len(self._mana)
        states = list(dict.fromkeys(event.starts))
        numbers = {state: first + index for index, state in enumerate(states)}
        self._starts += numbers.values()
        for state in states:
            for effect, table in zip(self._effects, steps, strict=True):
                # The table stops where multipliers would be used more often than they exist. No sequence goes there.
                found = event.steps.get((event.kinds.get(effect), state), [])
                found = [after if all(map(le, after[3], event.ceiling)) else state for after in found]
                for after in found:
                    if after not in numbers:
                        numbers[after] = first + len(states)
                        states.append(after)
                if found:
                    table[numbers[state]] = frozenset(numbers[after] for after in found)
        self._mana += map(state_mana, states)

    def count(self) -> int:
        return self._plain.count(self._plain_starts)

    def differ(self, features: Callable[[Bag], frozenset[Hashable]]) -> bool:
        """Whether two sequences from one start can end in mana with different features."""
        labels = [features(bag) for bag in self._mana]
        table, blocks = self._table.merged(labels.__getitem__)
        block_labels = dict(zip(blocks, labels, strict=True))
        for start in {blocks[start] for start in self._starts}:
            endings = (frozenset().union(*map(block_labels.__getitem__, ended)) for ended in table.endings(start))
            first = next(endings)
            if any(ending != first for ending in endings):
                return True
        return False

    def __iter__(self) -> Iterator[Ordering]:
        return map(self._ordering, _orders(self._facts()))

    def first(self, count: int) -> list[Ordering]:
        """So many of them. Tables that differ only in their mana and their cards share the listing."""
        key = ("sequences", count, *self._facts())
        found = memo.get(key) if memo.ON else None
        if found is None:
            found = memo.put(key, list(islice(_orders(self._facts()), count)), 1 + len(key) + count)
        return list(map(self._ordering, found))

    def _facts(self) -> list[str]:
        table = self._plain
        facts = [f"sequence_start({state})" for state in self._plain_starts]
        for index, (members, steps) in enumerate(zip(table.members, table.steps, strict=True)):
            facts += (f"sequence_effect({effect},{index})" for effect in members)
            facts += (f"sequence_step({index},{state},{after})" for state in steps for after in steps[state])
        return facts

    def _ordering(self, effects: list[int]) -> Ordering:
        outcomes = {self._mana[state] for state in self._table.follow(frozenset(self._starts), effects)}
        return Ordering([self._effects[effect][2] for effect in effects], listed_mana(outcomes))


def _orders(facts: Sequence[str]) -> Iterator[list[int]]:
    for atoms in Run(_SEQUENCES, Facts(facts), Settings(), ["--models=0"]).stream():
        yield [effect for _, effect in sorted(atoms.get("applied", ()))]


def _types(bag: Bag) -> frozenset[Hashable]:
    return frozenset(index for index, amount in enumerate(bag) if amount)


def _finish(result: Result, question: Question) -> Orderings:
    outcomes = listed_mana(result.outcomes)
    if not any(event.kinds for event in result.events):
        count, mana, types = min(1, len(result.events)), False, False
        listed: Sequences | list[Ordering] = [Ordering([], outcomes)][:count][: question.limit]
    else:
        sequences = Sequences(result.events)
        count = sequences.count()
        mana = count > 1 and len(result.outcomes) > 1 and sequences.differ(lambda bag: frozenset((bag,)))
        types = mana and len(set(map(_types, result.outcomes))) > 1 and sequences.differ(_types)
        listed = sequences if question.limit is None else sequences.first(question.limit)
    return Orderings(
        question=question.written,
        outcomes=outcomes,
        count=count,
        order_changes_mana=mana,
        order_changes_types=types,
        sequences=listed,
    )


SOLVER = Solver(Program((*MANA, "orderings")), _read, _unite, _finish, local=True)
