"""The public `Board`: a game state with a method for each question."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypedDict, TypeVar, Unpack

from . import asking
from .board import files, question_reader
from .board.problems import joined
from .board.questions import Question
from .board.reader import read_state
from .board.references import References
from .board.state import GameState
from .engine.answers import Activate, Answer, Available, Cast, CouldProduce, Enters, Orderings, Pay, Tap
from .engine.settings import Settings
from .errors import InputError, ManalogicError
from .given import FilePath, settings_of

if TYPE_CHECKING:
    from .explain.drawn import DrawnGraph

A = TypeVar("A", bound=Answer)


class SolverOptions(TypedDict, total=False):
    """What every method takes: contested readings by name, files of extra rules, and a time-out in seconds."""

    readings: Mapping[str, str]
    rules: Iterable[FilePath]
    timeout: float


class Board:
    """A snapshot of a game. It never changes, so several threads may ask it questions at once.

    A question that cannot be answered raises InputError, UnsupportedError or LimitError.
    """

    def __init__(self, state: GameState, written: Mapping[str, Any] | None = None, where: str = "") -> None:
        self.state = state
        self._written, self._where = written or {}, where

    @classmethod
    def from_dict(cls, mapping: Mapping[str, Any]) -> "Board":
        """The board that a mapping with the keys of a board file describes."""
        return cls(read_state(mapping), dict(mapping))

    @classmethod
    def load(cls, path: FilePath) -> "Board":
        """The one board in a YAML, JSON or Forge file."""
        boards = cls.load_all(path)
        if len(boards) > 1:
            raise InputError(f"{files.label_of(path)}: there are {len(boards)} boards here. Use Board.load_all.")
        return boards[0]

    @classmethod
    def load_all(cls, path: FilePath) -> list["Board"]:
        """Every board in a file. The error lists the problems of all of them."""
        read = list(files.read_file(path))
        if errors := [board.state for board in read if isinstance(board.state, ManalogicError)]:
            raise joined(errors)
        return [cls(board.state, board.written, board.where) for board in read if isinstance(board.state, GameState)]

    @property
    def name(self) -> str | None:
        return self.state.name

    def could_produce(self, reference: str, *, explain: bool = False, **options: Unpack[SolverOptions]) -> CouldProduce:
        """The types of mana that a permanent could produce (CR 106.7)."""
        return self._answer(CouldProduce, {"could_produce": reference}, explain, options)

    def orderings(
        self,
        reference: str,
        *,
        ability: int | str | None = None,
        x: int | None = None,
        limit: int | str | None = None,
        explain: bool = False,
        **options: Unpack[SolverOptions],
    ) -> Orderings:
        """The orders in which replacement effects can apply to a permanent's mana. `limit="all"` streams them."""
        question = {"orderings": reference, "ability": ability, "x": x, "limit": limit}
        return self._answer(Orderings, question, explain, options)

    def tap(
        self,
        reference: str,
        *,
        ability: int | str | None = None,
        x: int | None = None,
        explain: bool = False,
        **options: Unpack[SolverOptions],
    ) -> Tap:
        """The mana that activating a permanent gives, triggered mana abilities included."""
        return self._answer(Tap, {"tap": reference, "ability": ability, "x": x}, explain, options)

    def activate(
        self,
        reference: str,
        *,
        ability: int | str | None = None,
        x: int | None = None,
        by: str | None = None,
        targets: Sequence[str] | None = None,
        explain: bool = False,
        **options: Unpack[SolverOptions],
    ) -> Activate:
        """Whether an ability can be activated, what it costs, and the life totals afterwards."""
        question = {"activate": reference, "ability": ability, "x": x, "by": by, "targets": targets}
        return self._answer(Activate, question, explain, options)

    def cast(
        self,
        name: str,
        *,
        by: str | None = None,
        x: int | None = None,
        from_zone: str | None = None,
        kicked: bool | int | None = None,
        commander_casts: int | None = None,
        alternative: str | None = None,
        additional: Sequence[str] | None = None,
        face: str | None = None,
        targets: Sequence[str] | None = None,
        explain: bool = False,
        **options: Unpack[SolverOptions],
    ) -> Cast:
        """A spell's total cost, and one way to pay it. `from_zone` is the `from` of a board file."""
        question = {"cast": name, "by": by, "x": x, "from": from_zone, "kicked": kicked, "face": face}
        costs = {"commander_casts": commander_casts, "alternative": alternative, "additional": additional}
        return self._answer(Cast, {**question, **costs, "targets": targets}, explain, options)

    def enters(
        self,
        name: str,
        *,
        by: str | None = None,
        x: int | None = None,
        cast: bool | None = None,
        kicked: bool | int | None = None,
        face: str | None = None,
        spent: str | Sequence[Any] | None = None,
        explain: bool = False,
        **options: Unpack[SolverOptions],
    ) -> Enters:
        """The X, mana value and counters of a permanent as it enters (CR 107.3m)."""
        question = {"enters": name, "by": by, "x": x, "cast": cast, "kicked": kicked, "face": face, "spent": spent}
        return self._answer(Enters, question, explain, options)

    def available(
        self,
        player: str | None = None,
        *,
        prepare: bool | None = None,
        for_spell: str | None = None,
        limit: int | str | None = None,
        explain: bool = False,
        **options: Unpack[SolverOptions],
    ) -> Available:
        """All the mana that a player, by default the active one, can make. `for_spell` is the `for` of a board file."""
        name = self.state.players[self.state.active_player].name if player is None else player
        question = {"available": name, "prepare": prepare, "for": for_spell, "limit": limit}
        return self._answer(Available, question, explain, options)

    def pay(
        self,
        purchases: str | Mapping[str, Any] | Sequence[str | Mapping[str, Any]],
        *,
        by: str | None = None,
        explain: bool = False,
        **options: Unpack[SolverOptions],
    ) -> Pay:
        """Whether a cost, a spell or an activation can be paid for, or several of them in turn."""
        return self._answer(Pay, {"pay": purchases, "by": by}, explain, options)

    def answer(self, question: Mapping[str, Any], *, explain: bool = False, **options: Unpack[SolverOptions]) -> Answer:
        """The answer to a question written as in a board file, such as `{"tap": "Forest"}`."""
        return self._answer(Answer, question, explain, options)

    def ask(
        self,
        questions: Sequence[Mapping[str, Any]] | None = None,
        *,
        explain: bool = False,
        **options: Unpack[SolverOptions],
    ) -> list[Answer | ManalogicError]:
        """Answer these questions together; by default the board's own, or else could_produce of every permanent.

        A question that cannot be answered has its error in its place, and does not stop the others.
        """
        written = self._written if questions is None else {"questions": list(questions)}
        board = files.with_questions(self.state, written, self._where)
        return next(asking.reports([board], _settings(options), explain)).results

    def graph(self, of: str | None = None, **options: Unpack[SolverOptions]) -> "DrawnGraph":
        """The graph of the board's effects, or of those that bear on one permanent."""
        from .explain.graph import effect_graph

        return effect_graph(self.state, _settings(options), None if of is None else self._references.permanent(of))

    def orderings_graph(
        self,
        reference: str,
        *,
        ability: int | str | None = None,
        x: int | None = None,
        **options: Unpack[SolverOptions],
    ) -> "DrawnGraph":
        """The graph of a permanent's mana event, with an edge for each replacement effect that can apply next."""
        from .explain.states import orderings_graph

        question = self._question({"orderings": reference, "ability": ability, "x": x})
        return orderings_graph(self.state, question, _settings(options))

    def to_dict(self) -> dict[str, Any]:
        """The state as a complete board file, which `from_dict` reads back."""
        from .board.writer import board_mapping

        return board_mapping(self.state)

    def __repr__(self) -> str:
        counts = Counter(self.state.objects[index].controller for index in self.state.permanents())
        players = ", ".join(f"{player.name} {counts[index]}" for index, player in enumerate(self.state.players))
        return f"<Board{f' {self.name!r}' if self.name else ''} with permanents: {players}>"

    def _repr_svg_(self) -> str | None:
        try:
            return self.graph()._repr_svg_()
        except ManalogicError:
            return None  # a notebook then shows the repr

    @cached_property
    def _references(self) -> References:
        return question_reader.references_of(self.state)

    def _answer(self, kind: type[A], question: Mapping[str, Any], explain: bool, options: SolverOptions) -> A:
        [result] = asking.answer([(self.state, self._question(question))], _settings(options), explain)
        if isinstance(result, ManalogicError):
            raise result
        assert isinstance(result, kind)
        return result

    def _question(self, written: Mapping[str, Any]) -> Question:
        given = {key: value for key, value in written.items() if value is not None}
        return question_reader.read_question(given, self.state, self._references)


_USUAL = Settings()


def _settings(options: SolverOptions) -> Settings:
    return settings_of(**options) if options else _USUAL
