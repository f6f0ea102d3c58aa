"""Remember results by key, and send the boards of new keys to the workers in batches."""

from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future
from typing import Generic, TypeVar

# A board, as the numbers of its pieces, one for each slot.
Picks = tuple[int, ...]
T = TypeVar("T")
MOST_REMEMBERED = 150_000


class Cell(Generic[T]):
    """A result that a task will bring, and the board that it is for."""

    __slots__ = ("named", "picks", "task", "value")

    def __init__(self, picks: Picks, task: Callable[[], None] | None = None) -> None:
        self.picks = picks
        self.task = task  # waits for the value and fills it in; None once it has
        self.value: T
        self.named: Sequence[int] | None = None

    def get(self) -> T:
        if self.task:
            self.task()
        return self.value


class _Task(Generic[T]):
    def __init__(self) -> None:
        self.cells: list[Cell[T]] = []
        self.future: Future[list[T]]

    def collect(self) -> None:
        cells, self.cells = self.cells, []
        for cell, value in zip(cells, self.future.result(), strict=True):
            cell.value, cell.task = value, None


class Memo(Generic[T]):
    """Results by key. Boards with a new key are sent to the workers, many to a task."""

    def __init__(self, submit: Callable[[list[Hashable], list[Picks]], Future[list[T]]], size: int) -> None:
        self.cells: dict[Hashable, Cell[T]] = {}
        self.sent = 0
        self._submit, self._size = submit, size
        self._task: _Task[T] = _Task()
        self._keys: list[Hashable] = []

    def request(self, key: Hashable, picks: Picks) -> Cell[T]:
        cell: Cell[T] = Cell(picks, self._task.collect)
        self.cells[key] = cell
        self._task.cells.append(cell)
        self._keys.append(key)
        if len(self._task.cells) >= self._size:
            self.flush()
        return cell

    def flush(self) -> None:
        if self._task.cells:
            self.sent += len(self._task.cells)
            self._task.future = self._submit(self._keys, [cell.picks for cell in self._task.cells])
            self._task, self._keys = _Task(), []
        if len(self.cells) > MOST_REMEMBERED:
            self.cells.clear()
