"""Answer a stream of boards in order, block by block, looking up those whose key has come before.

To build a board takes far longer than to write its row. So the key of a row is put together from that of its context,
which is the board without the pieces that may only replace mana, and from what each of those brings to the context.
"""

import json
from collections import deque
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from itertools import chain, count, islice
from typing import Any, NamedTuple

from ..board.questions import Question
from ..board.state import GameState
from ..engine import events, memo, seams
from ..engine.counted import events_beside
from ..engine.sight import FROM_ATOMS, Sight, View
from ..errors import ManalogicError
from ..questions import from_events
from ..questions.reuse import views_of
from .added_cards import NAMED, Piece, Pieces, Setup, Study, restored
from .card_kinds import kinds_of
from .completions import as_json, is_open, solve
from .executors import Workers
from .placing import is_absent

# A board, as the numbers of its pieces, one for each slot.
Picks = tuple[int, ...]

_Passing = Mapping[Piece | None, Mapping[int, seams.Brought]]  # what the objects of each replacer bring

_ROWS_PER_BLOCK, _CONTEXTS_PER_BLOCK, _BOARDS_AT_ONCE = 16_384, 250, 250
_MOST_REPLACERS = 120
_ABSENT = _INVOLVED = -1
_numbers = count(1)


class Engine:
    """Hands blocks of boards to the workers."""

    def __init__(self, study: Study, pieces: Sequence[Piece], fixed: Iterable[int], workers: Workers) -> None:
        """`fixed` are the pieces that a question or a target refers to."""
        self.study, self.pieces, self.workers = study, pieces, workers
        self.solved = 0  # how many rows were answered; the others of their blocks share those answers
        free = sorted(set(range(len(pieces))).difference(fixed)) if _reuses(study) else []
        replacers = [number for number in free if _may_only_replace(study, pieces[number])]
        self._replacers = replacers if len(replacers) <= _MOST_REPLACERS else []

    def results(self, boards: Iterable[Picks], rows: int = _ROWS_PER_BLOCK) -> Iterator[tuple[list[Picks], list[str]]]:
        """Blocks of `rows` boards at most at first, each with what `solve` gives for it."""
        started: deque[tuple[list[Picks], Future[_Results]]] = deque()
        boards, rows = iter(boards), min(rows, _CONTEXTS_PER_BLOCK)
        while started or rows:
            while rows and len(started) <= self.workers.blocks_ahead:
                if block := list(islice(boards, rows)):
                    pieces = {n: self.pieces[n] for n in {*self._replacers, *chain.from_iterable(block)}}
                    task = self.workers.executor.submit(_answered, self.study.setup, pieces, self._replacers, block)
                    started.append((block, task))
                else:
                    rows = 0
            if started:
                block, task = started.popleft()
                results, keys, solved = task.result()
                self.solved += keys
                # Blocks take about equally long, whatever share of them is looked up.
                rows = rows and max(1, min(len(block) * 4 * _BOARDS_AT_ONCE // (solved + 1), 2 * rows, _ROWS_PER_BLOCK))
                yield block, results


def _reuses(study: Study) -> bool:
    return memo.ON and study.solver.local and not study.setup.rules and not study.setup.explain


def _may_only_replace(study: Study, piece: Piece) -> bool:
    if piece.zone == NAMED:
        return is_absent(piece)
    return (piece.idle or "only_replaces" in kinds_of(study.object(piece))) and not _is_open(study, (piece,))


def _is_open(study: Study, pieces: Pieces) -> bool:
    return any(is_open(study, item) for item in study.board(pieces).objects[len(study.state.objects) :])


class _Results(NamedTuple):
    texts: list[str]
    keys: int  # how many the boards have between them
    solved: int  # how many of those were not looked up


class _Met(NamedTuple):
    """A context that sees no more than some of the replacers."""

    view: View
    passing: _Passing
    is_bare: bool  # whether it has no replacement effect of its own
    events: seams.Events | None  # if they tell the answer


class _Context(NamedTuple):
    likeness: Hashable  # of all of it, beside all the replacers
    face: Hashable  # of what they meet
    effects: Mapping[Piece, int]  # a number for what each replacer brings: 0 for nothing, or _INVOLVED
    met: _Met | None = None


class _Named(NamedTuple):
    """A result that names added cards, and so holds only for boards with those very cards."""

    slots: tuple[int, ...]
    names_replacers: bool  # those can trade places under one key, so to name one is to fix them all


def _answered(setup: Setup, pieces: Mapping[int, Piece], replacers: Sequence[int], block: Sequence[Picks]) -> _Results:
    """A worker's task."""
    return _Block(restored(setup), pieces, replacers).results(block)


class _Block:
    def __init__(self, study: Study, pieces: Mapping[int, Piece], replacers: Sequence[int]) -> None:
        self.study, self.pieces, self.solved = study, pieces, 0
        self.replacers = {number: pieces[number] for number in replacers}
        self.masked = {number: _ABSENT if number in self.replacers else number for number in pieces}
        self.contexts: dict[Picks, _Context] = {}
        self.setting = _number((study.setup, *self.replacers.values()))

    def results(self, block: Sequence[Picks]) -> _Results:
        if not _reuses(self.study):
            return _Results(list(self._solved(block)), len(block), len(block))
        memo.pays((), len(block) * 10)
        keys = self._keys(block)
        found = self._found(dict(zip(keys[::-1], block[::-1], strict=True)), False)
        results, distinct = list(map(found.__getitem__, keys)), len(found)
        if named := [row for row, result in enumerate(results) if type(result) is _Named]:
            exact = [self._exact(keys[row], block[row], found[keys[row]]) for row in named]
            found = self._found({key: block[row] for key, row in zip(exact, named, strict=True)}, True)
            for row, key in zip(named, exact, strict=True):
                results[row] = found[key]
        return _Results(results, distinct, self.solved)

    def _keys(self, block: Sequence[Picks]) -> list[Hashable]:
        masked = self.masked.__getitem__
        rests = [tuple(map(masked, picks)) for picks in block]
        self.contexts = self._contexts(list(dict.fromkeys(rests)))
        contexts = {
            rest: (context, {n: context.effects[piece] for n, piece in self.replacers.items()}.get)
            for rest, context in self.contexts.items()
        }
        keys: list[Hashable] = []
        for picks, rest in zip(block, rests, strict=True):
            context, effect = contexts[rest]
            kinds = sorted(filter(None, map(effect, picks)))
            if kinds and kinds[0] == _INVOLVED:
                keys.append((context.likeness, *map(self.replacers.get, picks)))
            else:
                keys.append((context.face, *kinds))
        return keys

    def _found(self, wanted: Mapping[Hashable, Picks], is_exact: bool) -> dict[Hashable, Any]:
        found: dict[Hashable, Any] = {key: memo.get(key) for key in wanted}
        texts = self._from_events({key: wanted[key] for key, result in found.items() if result is None})
        missing = [key for key, result in found.items() if result is None and key not in texts]
        texts.update(zip(missing, self._solved([wanted[key] for key in missing]), strict=True))
        for key, text in texts.items():
            picks, text = wanted[key], _shared(text)
            names = (json.dumps(self.study.card(self.pieces[number]).name)[1:-1] for number in picks)
            slots = [] if is_exact else [slot for slot, name in enumerate(names) if name in text]
            others = tuple(slot for slot in slots if picks[slot] not in self.replacers)
            found[key] = memo.put(key, _Named(others, len(others) < len(slots)) if slots else text)
            if slots:
                memo.put(self._exact(key, picks, found[key]), text)
        return found

    def _from_events(self, wanted: Mapping[Hashable, Picks]) -> dict[Hashable, str]:
        cases, counting = {}, {}
        for key, picks in wanted.items():
            met = self.contexts[tuple(map(self.masked.__getitem__, picks))].met
            if met is None or not met.is_bare:
                continue
            listed = [entry for piece in self._filled(picks) for entry in met.passing.get(piece, {}).items()]
            found, order = dict(listed), [at for at, each in listed if each.effects]
            seen = [at for at, each in listed if each.is_seen]
            # The context has each replacer once, and in one order.
            is_unlike = len(found) < len(listed) or (self.study.kind == "orderings" and order != sorted(order))
            if is_unlike or any(each.looks or each.is_doubted for each in found.values()):
                continue
            if met.events and not seen:
                cases[key] = events.case(met.view, met.events, found)
            else:
                counting[key] = (met.view, seen), found
        beside = events_beside([asked for asked, _ in counting.values()])
        for (key, ((view, _), found)), bare in zip(counting.items(), beside, strict=True):
            if bare:
                cases[key] = events.case(view, bare, found)
        events.solve(list(cases.values()), self.study.settings)
        answers = ((key, from_events.answer(case)) for key, case in cases.items())
        return {key: json.dumps([({}, as_json(each))]) for key, each in answers if each}

    def _exact(self, key: Hashable, picks: Picks, named: _Named) -> Hashable:
        fixed = (self.pieces[picks[slot]] for slot in named.slots)
        return key, *fixed, *(map(self.replacers.get, picks) if named.names_replacers else ())

    def _solved(self, boards: Sequence[Picks]) -> Iterator[str]:
        self.solved += len(boards)
        # Where the events tell most answers, the rows that are left have little in common.
        reuse = not self.replacers or self.study.kind not in FROM_ATOMS
        for start in range(0, len(boards), _BOARDS_AT_ONCE):
            yield from solve(self.study, list(map(self._filled, boards[start : start + _BOARDS_AT_ONCE])), reuse)

    def _filled(self, picks: Picks) -> Pieces:
        return tuple(map(self.pieces.get, picks))

    def _contexts(self, rests: Sequence[Picks]) -> dict[Picks, _Context]:
        found = {rest: memo.get((self.setting, self._filled(rest))) for rest in rests}
        new = [rest for rest, context in found.items() if context is None]
        for rest, context in zip(new, _contexts(self, list(map(self._filled, new))), strict=True):
            found[rest] = memo.put((self.setting, self._filled(rest)), context, 3)
        return found  # type: ignore[return-value]


def _contexts(block: _Block, rests: Sequence[Pieces]) -> Iterator[_Context]:
    study, replacers = block.study, tuple(block.replacers.values())
    involved = dict.fromkeys(replacers, _INVOLVED)
    posed = [_posed(study, rest, replacers if None in rest else ()) for rest in rests]
    # A payment nearly always sees more of some replacer than its kind, so it is not worth asking.
    asked = [(each.state, each.question) for each in posed if each and study.kind in FROM_ATOMS]
    views = iter(views_of(asked, study.settings, eagerly=True))
    for rest, each in zip(rests, posed, strict=True):
        if each is None:
            yield _Context(own := _number((block.setting, rest)), own, involved)
            continue
        view = next(views, None)
        met = _met(view, each.objects) if view and view.aside else None
        bare = met and met.events
        effects = involved | {piece: _numbered(met.passing[piece].values()) for piece in each.objects if met}
        is_told = bare and _INVOLVED not in effects.values()
        # A context that was posed with the replacers is not like one that holds such a card itself.
        alike = _number((block.setting, bare if is_told else (None in rest, _likeness(study, each))))
        yield _Context(alike, _number((block.setting, bare or alike)), effects, met)


def _numbered(found: Collection[seams.Brought]) -> int:
    if any(each.is_seen or each.looks for each in found):
        return _INVOLVED
    passed = tuple(effect for each in found for effect in each.effects)
    return _number(passed) if passed else 0


class _Posed(NamedTuple):
    state: GameState
    question: Question
    objects: Mapping[Piece, Sequence[int]]  # those of each replacer


def _posed(study: Study, rest: Pieces, replacers: Sequence[Piece]) -> _Posed | None:
    """The context with all the replacers, unless it stands for several boards or for none."""
    pieces = (*rest, *replacers)
    try:
        state, question = study.posed(pieces)
    except ManalogicError:
        return None
    if _is_open(study, rest):
        return None
    placings = study.places(pieces), study.source_places(pieces)
    objects = {piece: [each[at] for each in placings if at in each] for at, piece in enumerate(replacers, len(rest))}
    return _Posed(state, question, objects)


def likeness(study: Study, pieces: Pieces, others: Sequence[Piece]) -> Hashable:
    """The same for two lists of pieces only if no rule can tell them apart, whichever of `others` join them."""
    posed = _posed(study, pieces, others) if _reuses(study) else None
    return _likeness(study, posed) if posed else pieces


def _likeness(study: Study, posed: _Posed) -> Hashable:
    view = Sight(study.solver, posed.state, study.settings).whole(posed.question)
    return view.likeness()


def _met(view: View, objects: Mapping[Piece, Sequence[int]]) -> _Met | None:
    known = {index: each for (index, _), each in zip(view.aside, seams.brought(view), strict=True) if each}
    theirs = set(chain.from_iterable(objects.values()))
    others = [each for index, each in known.items() if index not in theirs]
    if len(known) < len(view.aside) or theirs.intersection(view.kept) or any(e.is_seen or e.looks for e in others):
        return None
    told, is_bare = {each.events for each in known.values()}, not any(each.effects for each in others)
    passing: _Passing = {piece: {at: known[at] for at in indexes if at in known} for piece, indexes in objects.items()}
    return _Met(view, passing, is_bare, told.pop() if len(told) == 1 and is_bare else None)


def _shared(text: str) -> str:
    """One object for equal results, which is then sent only once."""
    return memo.get(text) or memo.put(text, text, 1 + len(text) // 500)


def _number(form: Hashable) -> int:
    key = ("number", form)
    return memo.get(key) or memo.put(key, next(_numbers))
