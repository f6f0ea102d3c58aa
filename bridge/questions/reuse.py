"""Answer from the memo whatever has been solved before in a form that the rules cannot tell apart."""

import pickle
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby, islice
from math import inf
from typing import Any, NamedTuple

from ..board.questions import Question
from ..board.state import GameState
from ..engine import events, memo, seams
from ..engine.answers import Answer, CouldProduce, Orderings
from ..engine.dispatch import answer_all, solver_for
from ..engine.settings import Settings
from ..engine.sight import FROM_ATOMS, Sight, View
from ..engine.solver import Solver
from ..errors import LimitError, ManalogicError
from . import from_events

Request = tuple[GameState, Question]
Result = Answer | ManalogicError
_ANALYSES = 6
_FEW_QUESTIONS = 3
_MOST_CARDS = 60  # asked about on one board; one of more is nearly always new, and then all are solved together
_solver_for = cache(solver_for)


class Key(NamedTuple):
    """All that an answer can depend on."""

    form: Hashable
    view: View
    objects: Sequence[int]  # those in sight, and those that pass something on
    events: events.Case | None  # if they tell all

    def labels(self) -> list[str]:
        """The names that an answer may give."""
        state = self.view.sight.state
        items = [state.objects[index] for index in self.objects]
        names = [(item.copy_of or item.card).name for item in items]
        return [*names, *(player.name for player in state.players), *(item.id for item in items if item.id)]

    def exact(self, is_error: bool) -> Hashable:
        """The key of an answer that gives names. An error gives places too, but of no object aside."""
        view, state = self.view, self.view.sight.state
        if not is_error:
            return self.form, *self.labels()
        return self.form, view.identity(), view.question.where, *(state.objects[index].where for index in view.kept)


def answer_reusing(requests: Sequence[Request], settings: Settings) -> list[Result]:
    """As `answer_all`, but of the requests with one key only the first is solved."""
    views = views_of(requests, settings)
    keys = keys_of(views)
    results = [_recalled(key) if key and not key.events else None for key in keys]
    if cases := {at: key.events for at, key in enumerate(keys) if key and key.events}:
        for at, result in _from_events(cases, settings):
            results[at] = result
    readers = {at: view for at, view in enumerate(views) if view and keys[at] is None}
    for at, result in _from_others(readers, settings) if readers else ():
        results[at] = result
    for is_last in (False, True):
        waiting = [(at, keys[at]) for at, result in enumerate(results) if result is None]
        if not waiting:
            break
        firsts = {(at if key is None else key.exact(True) if is_last else key.form): at for at, key in waiting[::-1]}
        _solve(sorted(firsts.values()), requests, keys, results, settings)
        for at, key in waiting:
            results[at] = results[at] or (key and _recalled(key))
    else:
        _solve([at for at, result in enumerate(results) if result is None], requests, keys, results, settings)
    return results  # type: ignore[return-value]


def _from_events(cases: Mapping[int, events.Case], settings: Settings) -> Iterator[tuple[int, Answer | None]]:
    events.solve(list(cases.values()), settings)
    taps = {at: _alone(case.view) for at, case in cases.items() if case.view.question.kind not in FROM_ATOMS}
    alone = dict(zip(taps, answer_reusing(list(taps.values()), settings), strict=True)) if taps else {}
    return ((at, from_events.answer(case, alone.get(at))) for at, case in cases.items())


def _alone(view: View) -> Request:
    state, question = view.sight.state, view.question
    return replace(state, objects=(state.objects[view.kept[0]],)), question._replace(subject=0)


def _from_others(views: Mapping[int, View], settings: Settings) -> Iterator[tuple[int, Answer | None]]:
    """The answers that follow from what other permanents could produce."""
    read = {at: objects for at, view in views.items() if (objects := from_events.objects_read(view)) is not None}
    requests = [(views[at].sight.state, Question("could_produce", {}, index)) for at in read for index in read[at]]
    answers = iter(answer_reusing(requests, settings))
    for at, objects in read.items():
        sure = [each for each in islice(answers, len(objects)) if isinstance(each, CouldProduce) and not each.assumes]
        if len(sure) == len(objects):
            yield at, from_events.answer_from(views[at], sure)


def views_of(requests: Sequence[Request], settings: Settings, eagerly: bool = False) -> list[View | None]:
    """What each question sees, with what is aside from it looked up or asked.

    Unless it is done `eagerly`, a board gets about as much new analysis as it would take to solve it.
    """
    views: list[View | None] = []
    for (_, kind), alike in groupby(requests, lambda request: (id(request[0]), request[1].kind)):
        posed, solver = list(alike), _solver_for(kind)
        found = list(_views(solver, posed, settings, eagerly)) if solver.local else []
        views += found if len(found) == len(posed) else [None] * len(posed)
    for kind in {view.question.kind for view in views if view and view.aside}:
        seams.learn([view for view in views if view and view.aside and view.question.kind == kind], eagerly)
    return views


def _views(solver: Solver, posed: Sequence[Request], settings: Settings, eagerly: bool) -> Iterator[View | None]:
    """Those of one board. It stops short where the whole board will be solved for all of its questions anyway."""
    state = posed[0][0]
    is_varied = len(posed) > _MOST_CARDS and len({item.card for item in state.objects}) > _MOST_CARDS
    if is_varied and solver.shares_board and not eagerly:
        return
    sight = Sight(solver, state, settings, inf if eagerly else _ANALYSES + len(state.objects) // 10)
    if len(posed) > _FEW_QUESTIONS and sight.has_layers:
        return
    for _, question in posed:
        can_look = question.limit is not None and question.subject is not None and not question.target_spells
        view = sight.view(question) if can_look else None
        if view is None and solver.shares_board:
            return
        yield view


def keys_of(views: Sequence[View | None]) -> list[Key | None]:
    return [view and _key(view) for view in views]


def _key(view: View) -> Key | None:
    state, kind = view.sight.state, view.question.kind
    players = () if kind in FROM_ATOMS else (state.active_player, *(player[1:-1] for player in state.players))
    if not view.aside:
        return Key((view.likeness(), players), view, view.kept, None)
    passing = {}
    for (index, _), each in zip(view.aside, seams.brought(view), strict=True):
        if each is None or each.is_seen or each.looks:
            return None
        if each.effects:
            passing[index] = each
    met = {each.events for each in passing.values()}
    bare = met.pop() if len(met) == 1 else None
    if bare and (kind in FROM_ATOMS or (len(view.kept) == 1 and not view.sight.traits[view.kept[0]].links)):
        return Key(object(), view, (), events.case(view, bare, passing))
    objects = sorted((*view.kept, *passing))
    if kind != "orderings":  # no other answer lists the effects in turn
        objects.sort(key=lambda at: passing[at].effects if at in passing else ())
    cards = [state.objects[index].card for index in objects]
    order = [
        (cards.index(card), at in passing and passing[at].effects) for at, card in zip(objects, cards, strict=True)
    ]
    return Key((view.likeness(), players, *order), view, objects, None)


def _solve(
    positions: Sequence[int],
    requests: Sequence[Request],
    keys: Sequence[Key | None],
    results: list[Any],
    settings: Settings,
) -> None:
    for at, result in zip(positions, answer_all([requests[at] for at in positions], settings), strict=True):
        results[at] = result
        if (key := keys[at]) and not isinstance(result, LimitError):
            _remember(key, result)


def _remember(key: Key, result: Result) -> None:
    if isinstance(result, ManalogicError):
        memo.put(key.exact(True), (type(result), result.args), 3)
        return
    labels, kept = key.labels(), pickle.dumps({**vars(result), "question": None})
    can_rename = isinstance(result, Orderings) and not result.assumes
    is_named = not can_rename and any(label.encode(errors="surrogatepass") in kept for label in labels)
    memo.put(key.exact(False) if is_named else key.form, (type(result), kept, labels), 2 + len(kept) // 500)


def _recalled(key: Key) -> Result | None:
    found = memo.get(key.form) or memo.get(key.exact(False))
    if found is None:
        error = memo.get(key.exact(True))
        return error and error[0](*error[1])
    kind, kept, labels = found
    fields = pickle.loads(kept) | {"question": key.view.question.written}
    if kind is Orderings:
        names = dict(reversed(list(zip(labels, key.labels(), strict=False))))
        fields["sequences"] = [each._replace(effects=[names[n] for n in each.effects]) for each in fields["sequences"]]
    return kind(**fields)  # type: ignore[no-any-return]
