"""Answer the questions of many boards in shared programs, and report on each board."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import groupby
from typing import Any, NamedTuple

from .board.files import Unreadable, WrittenBoard
from .board.problems import joined
from .board.questions import Question
from .board.reader import FlawedBoard
from .board.state import GameState
from .cards.catalogue import lookup
from .engine import memo
from .engine.answers import Answer
from .engine.choices import has_open_choice
from .engine.dispatch import Cases, answer_all, answers_with_cases
from .engine.settings import Settings
from .errors import InputError, ManalogicError
from .questions.commanders import with_whereabouts
from .version import RULES_EDITION, VERSION

BOARDS_AT_ONCE = 250
_QUESTIONS_ON_DRAFT = 200
_SMALL = 50  # objects
Result = Answer | ManalogicError


class Report(NamedTuple):
    """A board with one result for each of its questions. `atoms` are those that a user's own rules show."""

    board: WrittenBoard
    results: list[Result]
    atoms: list[str] | ManalogicError | None = None

    def pairs(self) -> Iterator[tuple[Question | Unreadable, Result]]:
        return zip(self.board.questions, self.results, strict=True)

    def errors(self) -> list[ManalogicError]:
        return [item for item in (self.board.state, *self.results, self.atoms) if isinstance(item, ManalogicError)]

    def to_json(self) -> dict[str, Any]:
        found = {"name": self.board.name, "answers": [result_json(*pair) for pair in self.pairs()]}
        extra: dict[str, Any] = {"atoms": self.atoms} if isinstance(self.atoms, list) else {}
        for item in (self.atoms, self.board.state):
            if isinstance(item, ManalogicError):
                extra["error"] = item.to_json()
        return {**found, **extra, "versions": versions()}


def versions() -> dict[str, Any]:
    return {"solver": VERSION, "rules": RULES_EDITION, "cards": lookup.version()}


def result_json(question: Question | Unreadable, result: Result) -> dict[str, Any]:
    if isinstance(result, ManalogicError):
        return {"question": question.written, "error": result.to_json()}
    return result.to_json()


def answer(
    requests: Sequence[tuple[GameState, Question]],
    settings: Settings,
    explain: bool = False,
    whereabouts: bool = True,
    reuse: bool = True,
) -> list[Result]:
    """One result for each request. With `whereabouts`, it says where a commander is that would change it.

    Without `reuse`, no request is looked up: the caller knows that they are all new.
    """
    results: list[Result] = []
    for _, alike in groupby(requests, key=lambda request: request[0].readings):
        posed = list(alike)
        read = settings.on(posed[0][0])
        solve = partial(_solved if reuse else answer_all, settings=read)
        cases: Sequence[Cases | None] = [None] * len(posed)
        if explain and any(has_open_choice(state) for state, _ in posed):
            # An explanation needs to know which choices mattered, and the memo does not keep that.
            settled = answers_with_cases(posed, read)
            found, cases = [result for result, _ in settled], [each for _, each in settled]
        else:
            found = solve(posed)
        if whereabouts and any(player.commanders for state, _ in posed for player in state.players):
            found = with_whereabouts(posed, found, solve)
        if explain:
            from .explain import explained

            found = list(explained(posed, found, cases, read))
        results += found
    return results


def _solved(requests: Sequence[tuple[GameState, Question]], settings: Settings) -> list[Result]:
    if not memo.pays(settings.rules, sum({id(state): _weight(state, asked) for state, asked in requests}.values())):
        return answer_all(requests, settings)
    return _reusing()(requests, settings)


def _weight(state: GameState, question: Question) -> int:
    """The rules of payment take five times as long to follow, which only a large board soon makes up for."""
    size = len(state.objects) + 5
    return size if size > _SMALL or question.kind in ("could_produce", "orderings") else size // 5


@cache
def _reusing() -> Callable[[Sequence[tuple[GameState, Question]], Settings], list[Result]]:
    from .questions.reuse import answer_reusing

    return answer_reusing


def reports(boards: Iterable[WrittenBoard], settings: Settings, explain: bool = False) -> Iterator[Report]:
    """A report for each board, in order. If reading fails part-way, the boards before that are still answered."""
    for batch in _batches(boards):
        yield from _answered(batch, settings, explain)


def _batches(boards: Iterable[WrittenBoard]) -> Iterator[list[WrittenBoard]]:
    batch = []
    try:
        for board in boards:
            batch.append(board)
            if len(batch) == BOARDS_AT_ONCE:
                yield batch
                batch = []
    except ManalogicError:
        yield batch
        raise
    yield batch


def _answered(boards: Sequence[WrittenBoard], settings: Settings, explain: bool) -> Iterator[Report]:
    requests = [
        (board.state, question)
        for board in boards
        for question in board.questions
        if isinstance(board.state, GameState) and isinstance(question, Question)
    ]
    solved = iter(answer(requests, settings, explain))
    for board in boards:
        results = [asked.error if isinstance(asked, Unreadable) else next(solved) for asked in board.questions]
        if isinstance(board.state, FlawedBoard) and (missing := _missing_facts(board, board.state, settings)).args:
            results = [joined([result, missing]) for result in results if isinstance(result, ManalogicError)]
        yield Report(board, results, _atoms(board.state, settings) if settings.rules else None)


def _missing_facts(board: WrittenBoard, error: FlawedBoard, settings: Settings) -> InputError:
    """What the sound entries of a flawed board lack, so that one run reports every problem."""
    questions = [question for asked in board.questions if isinstance(asked, Unreadable) for question in asked.on_draft]
    results = answer([(error.draft, question) for question in questions[:_QUESTIONS_ON_DRAFT]], settings)
    lines = (line for result in results if isinstance(result, InputError) for line in result.args)
    reported = tuple(f"{where}: " for where in error.flawed)
    return InputError(*dict.fromkeys(line for line in lines if not line.startswith(reported)))


def _atoms(state: GameState | ManalogicError, settings: Settings) -> list[str] | ManalogicError | None:
    from .engine.standalone import user_atoms

    try:
        return user_atoms(state, settings.on(state)) if isinstance(state, GameState) else None
    except ManalogicError as error:
        return error
