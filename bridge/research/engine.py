"""Answer a stream of boards in order, solving only one of those that are alike."""

import json
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Any, NamedTuple

from . import events, likeness, trials
from .executors import Workers
from .likeness import INVOLVED, Probe
from .memo import MOST_REMEMBERED, Cell, Memo, Picks
from .pieces import is_absent
from .study import Piece, Pieces, Study

_BOARDS_PER_TASK, _EVENTS_PER_TASK, _PROBES_PER_TASK = 250, 600, 40
_ROWS_PER_BLOCK, _CONTEXTS_PER_BLOCK = 8_192, 250
_MOST_ROWS_AHEAD = 120_000
_MOST_CANDIDATES = 120
_ABSENT = -1


class _Context:
    """A board without the pieces that may only replace mana."""

    __slots__ = ("effects", "events", "likeness", "probe")

    def __init__(self, alike: Hashable, probe: Cell[Probe] | None = None) -> None:
        self.likeness, self.probe = alike, probe
        self.events: Hashable = alike
        self.effects: dict[int, str] | None = None


class _Block(NamedTuple):
    picks: list[Picks]
    contexts: list[_Context]
    keys: list[Hashable]
    cells: list[Cell[str]]


class Engine:
    """Three stages overlap: probing the contexts, solving a board for each key, and solving again where names show."""

    def __init__(self, study: Study, pieces: Sequence[Piece], fixed: Iterable[int], workers: Workers) -> None:
        """`fixed` are the pieces that a question or a target refers to."""
        self.study, self.pieces, self.workers = study, pieces, workers
        self.merges = not study.setup.rules and not study.setup.explain
        free = sorted(set(range(len(pieces))).difference(fixed)) if self.merges else []
        replacers = [number for number in free if likeness.only_replaces(study, pieces[number])]
        self.replacers = replacers if len(replacers) <= _MOST_CANDIDATES else []
        self._candidates = tuple(pieces[number] for number in self.replacers)
        self._masked = list(range(len(pieces)))
        for number in (*self.replacers, *(number for number in free if is_absent(pieces[number]))):
            self._masked[number] = _ABSENT
        self._contexts: dict[Picks, _Context] = {}
        self._names = [json.dumps(study.card(piece).name)[1:-1] for piece in pieces]
        self._probes = Memo(
            partial(self._submit, partial(likeness.probe, study.setup, self._candidates)), _PROBES_PER_TASK
        )
        self._answers: Memo[str] = Memo(partial(self._submit, partial(trials.solve, study.setup)), _BOARDS_PER_TASK)
        self._events: Memo[str] = Memo(self._submit_events, _EVENTS_PER_TASK)
        self._running: list[Future[Any]] = []  # the tasks of the block at hand
        self._texts: dict[str, str] = {}

    @property
    def solved(self) -> int:
        """How many boards and events were sent to the solver."""
        return self._answers.sent + self._events.sent

    def results(self, boards: Iterable[Picks], rows: int = _ROWS_PER_BLOCK) -> Iterator[tuple[list[Picks], list[str]]]:
        """Blocks of `rows` boards at first, and later of more, each with what trials.solve gives for it."""
        ahead = self._ahead
        keyed = ahead(map(self._request_answers, ahead(self._blocks(boards, rows))))
        for block in ahead(map(self._request_named, keyed)):
            yield block.picks, [cell.get() if cell.task else cell.value for cell in block.cells]

    def behaviours(self) -> list[str] | None:
        """If every piece only replaces mana on the board as it is given, what each of them does."""
        if len(self.replacers) < len(self.pieces) or not likeness.can_probe(self.study):
            return None
        context = self._context(())
        self._probes.flush()
        effects = list(self._effects(context).values())
        return None if INVOLVED in effects else effects

    def filled(self, picks: Picks) -> Pieces:
        return tuple(None if number == _ABSENT else self.pieces[number] for number in picks)

    def _submit(self, task: Callable[[list[Pieces]], Any], _: list[Any], boards: list[Picks]) -> Future[Any]:
        self._running.append(self.workers.executor.submit(task, list(map(self.filled, boards))))
        return self._running[-1]

    def _submit_events(self, keys: list[Any], boards: list[Picks]) -> Future[list[str]]:
        return self._submit(partial(events.solve, self.study.setup, keys), keys, boards)

    def _blocks(self, boards: Iterable[Picks], rows: int) -> Iterator[_Block]:
        block, fresh = _Block([], [], [], []), 0
        masked, contexts = self._masked.__getitem__, self._contexts
        for picks in boards:
            rest = tuple(map(masked, picks))
            context = contexts.get(rest)
            if context is None:
                context = contexts[rest] = self._context(rest)
                fresh += 1
            block.picks.append(picks)
            block.contexts.append(context)
            if fresh >= _CONTEXTS_PER_BLOCK or len(block.picks) >= rows:
                self._probes.flush()
                yield block
                block, fresh, rows = _Block([], [], [], []), 0, min(rows * 3 // 2, _ROWS_PER_BLOCK)
                if len(contexts) > MOST_REMEMBERED // 4:
                    contexts.clear()
        self._probes.flush()
        if block.picks:
            yield block

    def _context(self, rest: Picks) -> _Context:
        if not self.merges:
            return _Context(rest)
        if not self.study.slots:
            rest = rest if any(number != _ABSENT for number in rest) else ()
        has_replacer = _ABSENT in rest or not rest
        alike = likeness.likeness(self.study, self.filled(rest), self._candidates if has_replacer else ())
        if not (has_replacer and self.replacers and likeness.can_probe(self.study)):
            return _Context(alike)
        return _Context(alike, self._probes.cells.get(alike) or self._probes.request(alike, rest))

    def _effects(self, context: _Context) -> dict[int, str]:
        probe = context.probe.get() if context.probe else Probe(None, [INVOLVED] * len(self.replacers))
        context.effects = dict(zip(self.replacers, map(self._shared, probe.effects), strict=True))
        if probe.events:
            context.events = self._shared(probe.events)
        return context.effects

    def _shared(self, text: str) -> str:
        if len(self._texts) > MOST_REMEMBERED:
            self._texts.clear()
        return self._texts.setdefault(text, text)

    def _request_answers(self, block: _Block) -> _Block:
        known, masked = self._answers.cells, self._masked
        for picks, context in zip(block.picks, block.contexts, strict=True):
            effects = context.effects
            if effects is None:
                effects = self._effects(context)
            kinds = sorted(filter(None, map(effects.get, picks)))
            key: tuple[Any, ...]
            if not kinds or kinds[0] != INVOLVED:
                key = (context.events, *kinds)
            else:
                key = (context.likeness, *(number if masked[number] == _ABSENT else None for number in picks))
            block.keys.append(key)
            block.cells.append(known.get(key) or self._request(key, picks))
        self._answers.flush()
        self._events.flush()
        return block

    def _request(self, key: tuple[Any, ...], picks: Picks) -> Cell[str]:
        """Where a probe gave the events, `could_produce` is put together from theirs."""
        if self.study.kind != "could_produce" or not isinstance(key[0], str):
            return self._answers.request(key, picks)
        solved = self._events
        parts = [solved.cells.get(event) or solved.request(event, picks) for event in events.events_of(key[0], key[1:])]

        def unite() -> None:
            cell.value, cell.task = events.united(self.study, key[0], [part.get() for part in parts]), None
            if cell.value == events.REFUSED:
                whole = self._answers.request(key, picks)
                self._answers.flush()
                cell.value = whole.get()

        cell: Cell[str] = Cell(picks, unite)
        self._answers.cells[key] = cell
        return cell

    def _request_named(self, block: _Block) -> _Block:
        """A result that names an added card holds only for boards with that very card."""
        known = self._answers.cells
        for row, cell in enumerate(block.cells):
            named = cell.named
            if named is None:
                named = cell.named = self._named(cell)
            if named:
                picks, first = block.picks[row], cell.picks
                if named[0] == _ABSENT:
                    mine, its = self._identity(picks, named), self._identity(first, named)
                else:
                    mine, its = (tuple(each[position] for position in named) for each in (picks, first))
                if mine != its:
                    key = (block.keys[row], mine)
                    block.cells[row] = known.get(key) or self._answers.request(key, picks)
        self._answers.flush()
        return block

    def _named(self, cell: Cell[str]) -> list[int]:
        text = cell.value = self._shared(cell.get())
        named = [position for position, number in enumerate(cell.picks) if self._names[number] in text]
        replacing = [position for position in named if self._masked[cell.picks[position]] == _ABSENT]
        return [_ABSENT] * bool(replacing) + [position for position in named if position not in replacing]

    def _identity(self, picks: Picks, named: Sequence[int]) -> Picks:
        """Replacers can trade places under one key, so to name one is to fix them all."""
        return tuple(n for position, n in enumerate(picks) if self._masked[n] == _ABSENT or position in named)

    def _ahead(self, blocks: Iterable[_Block]) -> Iterator[_Block]:
        """The blocks, each given once its tasks are done, or once no more may be started."""
        started: deque[tuple[_Block, list[Future[Any]]]] = deque()
        rows = 0
        for block in blocks:
            started.append((block, self._running))
            self._running = []
            rows += len(block.picks)
            while started and (
                len(started) > self.workers.blocks_ahead
                or rows > _MOST_ROWS_AHEAD
                or all(task.done() for task in started[0][1])
            ):
                rows -= len(started[0][0].picks)
                yield started.popleft()[0]
        yield from (block for block, _ in started)
