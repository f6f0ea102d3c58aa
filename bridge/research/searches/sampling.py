"""The sieve for many candidates: one set of each class is asked, and a class that it clears is held back."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import partial

from ..added_cards import Pieces, Setup, Study, restored
from ..candidates import Candidate
from ..charts.bits import union
from ..charts.survey import Picks
from ..completions import solve
from ..executors import Workers, in_batches, workers
from ..outcomes import Outcomes
from .classes import Box, Class, Classes
from .footprints import Footprints
from .goals import Goal

_FIRST_ASKED, _MOST_ASKED, _SETS_PER_TASK = 200, 3_200, 200
_LARGE = 10**6


def can_sample(study: Study) -> bool:
    """Footprints speak of the rules of these questions, and leave out the abilities that add no mana."""
    return study.kind in ("could_produce", "orderings") and "ability" not in study.options and not study.settings.rules


class Sampling:
    """Classes that meet the goal come as they are found, and those without an answer after all the others."""

    def __init__(
        self,
        study: Study,
        candidates: Sequence[Candidate],
        goal: Goal,
        jobs: int | None,
        check_time: Callable[[], None],
    ) -> None:
        assert study.subject is not None
        self._study, self._goal, self._jobs, self._check_time = study, goal, jobs, check_time
        self._picks = [(card, way) for card, each in enumerate(candidates) for way in range(len(each.ways))]
        self._pieces = [way for each in candidates for way in each.ways]
        self._classes = Classes(Footprints(study, self._pieces), study.subject, [card for card, _ in self._picks])
        self._is_met: dict[Hashable, bool | None] = {}  # by key; None where the sample has no answer
        self._left: dict[int, list[Class]] = {}  # for each size that has been gone through, what has no answer
        self._unanswered: dict[Hashable, int] = {}  # the ways of those samples
        self._outcomes = Outcomes(())

    def __call__(self, size: int, cards: Sequence[int]) -> Iterator[Iterable[Picks]]:
        present = set(cards)
        ways = union(1 << way for way, (card, _) in enumerate(self._picks) if card in present)
        # A class gets another sample once the card that left it without an answer has dropped out.
        for key in [key for key, sample in self._unanswered.items() if sample & ~ways]:
            del self._unanswered[key], self._is_met[key]
        is_new, left = size not in self._left, []
        narrowed = (Class(key, tuple(each & ways for each in box)) for key, box in self._left.get(size, ()))
        classes = self._classes.of_size(size, ways) if is_new else (each for each in narrowed if self._first(each.box))
        with workers(self._jobs, None, _LARGE * (is_new and size > 1)) as found:
            for each in self._sampled(classes, found):
                if self._is_met[each.key]:
                    yield self._sets([each.box])
                elif self._is_met[each.key] is None:
                    left.append(each)
        self._left[size] = left
        yield self._apart((each.box for each in left), ways)
        yield self._sets(each.box for each in left)

    def _attaches(self, ways: Iterable[int]) -> bool:
        """A whole class makes no board if an effect finds no target. An Aura that cannot stay is no part of its key."""
        alterations = (each for way in ways for each in self._classes.prints[way].alterations)
        return any(each.feature == ("its", "attachments") for each in alterations)

    def _first(self, box: Box) -> tuple[int, ...]:
        return next(self._classes.members(box), ()) if all(box) else ()

    def _sampled(self, classes: Iterator[Class], found: Workers) -> Iterator[Class]:
        """Each class, once a set with its key has been asked."""
        most = _FIRST_ASKED
        while True:
            taken: list[Class] = []
            samples: dict[Hashable, tuple[int, ...]] = {}
            for each in classes:
                self._check_time()
                taken.append(each)
                if each.key not in self._is_met and each.key not in samples:
                    samples[each.key] = self._first(each.box)
                    if len(samples) == most:
                        break
            if not taken:
                return
            boards = [tuple(map(self._pieces.__getitem__, ways)) for ways in samples.values()]
            results = in_batches(found, partial(_solved, self._study.setup), boards, _SETS_PER_TASK)
            for key, result in zip(samples, results, strict=True):
                self._check_time()
                answers = (each.answer for each in self._outcomes[result])
                verdicts = {None if "error" in answer else self._goal.is_met(answer) for answer in answers}
                self._is_met[key] = True in verdicts or (None if None in verdicts else False)
                if not verdicts and self._attaches(samples[key]):
                    self._is_met[key] = None
                if self._is_met[key] is None:
                    self._unanswered[key] = union(1 << way for way in samples[key])
            yield from taken
            most = min(2 * most, _MOST_ASKED)

    def _sets(self, boxes: Iterable[Box]) -> Iterator[Picks]:
        return (self._set(ways) for box in boxes for ways in self._classes.members(box))

    def _apart(self, boxes: Iterable[Box], free: int) -> Iterator[Picks]:
        """Sets that share no way, so that few of them show which cards are undecided."""
        for box in boxes:
            while ways := self._first(tuple(each & free for each in box)):
                free &= ~union(1 << way for way in ways)
                yield self._set(ways)

    def _set(self, ways: Iterable[int]) -> Picks:
        return tuple(map(self._picks.__getitem__, sorted(ways)))


def _solved(setup: Setup, boards: Sequence[Pieces]) -> list[str]:
    """A worker's task."""
    return solve(restored(setup), boards, False)
