"""Go through the sizes from 0 upwards, asking the sets that a sieve leaves, until one meets the goal."""

import time
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, islice
from math import comb, inf
from typing import Any, NamedTuple

from ... import asking
from ...board import files
from ...board.writer import board_mapping
from ...errors import LimitError, ManalogicError, UnsupportedError
from ..added_cards import Pieces, Study, study_of
from ..candidates import candidates_of
from ..charts.survey import Picks
from ..completions import answer_trials
from ..engine import Engine
from ..executors import HERE, workers
from ..outcomes import Outcomes, blamed
from ..placing import is_absent
from ..sets import CardSet
from .choosing import MOST_CHOSEN_FROM, Choosing
from .goals import Goal
from .sampling import Sampling, can_sample
from .sieves import Sieve, by_chart, every_set

_SETS_PER_BLOCK = 30
_FEW_SETS, _MANY_SETS = 300, 2_500
_LATE = "the search ran out of time; --timeout gives it more."
Error = dict[str, str]
_Block = list[tuple[Picks, list[dict[str, Any]]]]  # sets, each with the answers of its boards


class Outcome(NamedTuple):
    """How a search ended. It is plain data, so a worker can send it."""

    solutions: list[dict[str, Any]]
    searched: int  # no set of this size or less meets the goal, but for those with an undecided card; -1 at first
    settled: int  # the same without that exception
    is_complete: bool  # whether it ended by itself, and not at a limit
    candidates: list[str]
    undecided: dict[str, Error]
    left_out: list[str]
    error: Error | None = None  # that of the starting board, or the limit that was reached


class Search:
    def __init__(self, asked: Study, sets: Sequence[CardSet], goal: Goal, deadline: float = inf) -> None:
        self.asked, self.goal, self.deadline = asked, goal, deadline
        # No condition reads the listed sequences, so the search does without them.
        unlisted = {"limit": 0} if asked.kind == "orderings" and "limit" not in asked.options else {}
        is_plain = not unlisted and not asked.setup.explain
        self.study = asked if is_plain else study_of(asked.state, asked.written | unlisted, (), asked.settings)
        found, self.left_out = candidates_of(self.study, sets, self._is_late)
        present = [each._replace(ways=tuple(way for way in each.ways if not is_absent(way))) for each in found]
        self.candidates = [each for each in present if each.ways]
        self.left_out += (each.label for each in present if not each.ways)
        self._firsts = [0, *accumulate(len(each.ways) for each in self.candidates)]
        self._picks = [(card, way) for card, each in enumerate(self.candidates) for way in range(len(each.ways))]
        self._outcomes = Outcomes(())
        # Candidates on a board that has no answer. Nothing is claimed about the sets that hold one.
        self._undecided: dict[int, Error] = {}
        self._first_undecided = len(self.candidates) + 1

    def run(self, most: int | None, every: bool = False, jobs: int | None = 1) -> Outcome:
        """With `every`, a solution for each smallest set of cards."""
        most = len(self.candidates) if most is None else most
        size, self._most, self._jobs = 0, min(most, len(self.candidates)), jobs
        try:
            self.check_time()
            answers = [answer for _, answer in answer_trials(self.study, [()])[0]]
            self.goal = self.goal.looking_back(answers[0])
            found: list[Picks] = [()] * any(map(self._is_met, answers))
            if not found and (error := self._error_of(answers)):
                return self._outcome([], -1, error)
            while not found and size < self._most:
                size += 1
                found = self._of_size(size, every)
            return self._outcome(list(self._checked(found)), size - 1 if found else most)
        except LimitError as error:
            return self._outcome([], size - 1, (LimitError(_LATE) if self._is_late() else error).to_json())

    def _outcome(self, solutions: list[dict[str, Any]], searched: int, error: Error | None = None) -> Outcome:
        labels = [each.label for at, each in enumerate(self.candidates) if at not in self._undecided]
        undecided = dict(sorted((self.candidates[at].label, why) for at, why in self._undecided.items()))
        settled = min(searched, self._first_undecided - 1) if undecided else searched
        return Outcome(solutions, searched, settled, error is None, labels, undecided, self.left_out, error)

    def _of_size(self, size: int, every: bool) -> list[Picks]:
        found: dict[tuple[int, ...], Picks] = {}
        while True:
            cards = [at for at in range(len(self.candidates)) if at not in self._undecided]
            sieve, boards = self._sieve(size, len(cards))
            for picks in self._hits(sieve(size, cards), boards):
                if picks is None and size > 1:
                    break  # a card has dropped out, and the sieve can leave out all the sets that hold it
                if picks is not None:
                    found.setdefault(tuple(card for card, _ in picks), picks)
                if found and not every:
                    return list(found.values())
            else:
                return [found[cards] for cards in sorted(found)]

    def _sieve(self, size: int, cards: int) -> tuple[Sieve, int]:
        """The finest sieve that the goal and the candidates allow, and how many sets it leaves if that is all."""
        sets = comb(cards, size)
        if self._chart:
            return self._chart, 0
        can_choose = self.study.kind == "could_produce" and not self.study.settings.rules
        if can_choose and cards <= MOST_CHOSEN_FROM and size > (1 if sets > _FEW_SETS else 2):
            return self._choosing, 0
        if sets > _MANY_SETS and can_sample(self.study):
            return self._sampling, 0
        return every_set(self.candidates), sets

    @cached_property
    def _chart(self) -> Sieve | None:
        return None if self.study.settings.rules else by_chart(self.study, self.candidates, self.goal, self._most)

    @cached_property
    def _sampling(self) -> Sieve:
        return Sampling(self.study, self.candidates, self.goal, self._jobs, self.check_time)

    @cached_property
    def _choosing(self) -> Sieve:
        return Choosing(self.study, self.candidates, self.goal, self._most, min(self.deadline, 1e9))

    @cached_property
    def _engine(self) -> Engine:
        return Engine(self.study, [way for each in self.candidates for way in each.ways], (), HERE)

    def _hits(self, runs: Iterable[Iterable[Picks]], boards: int) -> Iterator[Picks | None]:
        """The sets that meet the goal, and None after a block of them in which a card turned out undecided."""
        self.check_time()
        for sets in runs:
            for block in self._merged(sets, boards) if boards else self._one_by_one(sets):
                undecided = len(self._undecided)
                for picks, answers in block:
                    if any(map(self._is_met, answers)):
                        yield picks
                    elif error := self._error_of(answers):
                        self._note([card for card, _ in picks], error)
                self.check_time()
                yield from [None] * (len(self._undecided) > undecided)

    def _merged(self, sets: Iterable[Picks], boards: int) -> Iterator[_Block]:
        """Many sets go as a sweep's boards do."""
        numbered = (tuple(self._firsts[card] + way for card, way in picks) for picks in sets)
        with workers(self._jobs, None, boards) as self._engine.workers:
            for block, results in self._engine.results(numbered, _SETS_PER_BLOCK):
                yield [
                    (tuple(map(self._picks.__getitem__, numbers)), [each.answer for each in self._outcomes[result]])
                    for numbers, result in zip(block, results, strict=True)
                ]

    def _one_by_one(self, sets: Iterable[Picks]) -> Iterator[_Block]:
        waiting = iter(sets)
        while block := list(islice(waiting, _SETS_PER_BLOCK)):
            answered = answer_trials(self.study, list(map(self._pieces, block)))
            yield [(picks, [answer for _, answer in each]) for picks, each in zip(block, answered, strict=True)]

    def _pieces(self, picks: Picks) -> Pieces:
        return tuple(self.candidates[card].ways[way] for card, way in picks)

    def _is_met(self, answer: dict[str, Any]) -> bool:
        return "error" not in answer and self.goal.is_met(answer) is True

    def _error_of(self, answers: Iterable[dict[str, Any]]) -> Error | None:
        for answer in answers:
            if "error" in answer:
                return dict(answer["error"])
            if self.goal.is_met(answer) is None:
                return UnsupportedError(self.goal.doubt(answer)).to_json()
        return None

    def _note(self, cards: Sequence[int], error: Error) -> None:
        self._first_undecided = min(self._first_undecided, len(cards))
        if self._undecided.keys().isdisjoint(cards):
            names = {card: self.study.card(self.candidates[card].ways[0]).name for card in cards}
            causes = blamed(error["message"], names.values())
            self._undecided |= {card: error for card, name in names.items() if name in causes or not causes}

    def _is_late(self) -> bool:
        return time.monotonic() > self.deadline

    def check_time(self) -> None:
        if self._is_late():
            raise LimitError(_LATE)

    def _checked(self, sets: Sequence[Picks]) -> Iterator[dict[str, Any]]:
        """Each solution's board as a file has it, read back and asked like any other."""
        boards = []
        for answered in answer_trials(self.study, list(map(self._pieces, sets))):
            state, question, _ = next(trial for trial, answer in answered if self._is_met(answer))
            is_permanent = question.subject is not None and self.study.subject is not None
            board = board_mapping(state, [(question.kind, question.subject or 0)] * is_permanent)
            boards.append(board | {"questions": [self.asked.written | board.get("questions", [{}])[0]]})
        reports = asking.reports(map(files.read_board, boards), self.asked.settings, self.asked.setup.explain)
        for picks, board, report in zip(sets, boards, reports, strict=True):
            [result] = report.results
            if isinstance(result, ManalogicError):
                raise result
            answer = result.to_json()
            assert self._is_met(answer), f"the search and the question disagree on {board}"
            yield {"added": [self.candidates[card].label for card, _ in picks], "board": board, "answer": answer}
