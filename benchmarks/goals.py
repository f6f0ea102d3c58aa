"""Each speed goal, and how it is measured."""

import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from manalogic import Board

from . import payment_boards, research
from .boards import STATIC_EFFECTS, Boards
from .page import page_seconds
from .timing import command_cost, percentile, seconds

ROOT = Path(__file__).parent.parent
Made = Callable[[], tuple[dict[str, Any], Any]]


class Figure(NamedTuple):
    """One measurement. In the unit "P" its value is still in seconds, and in "per P" it is per second."""

    work: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None


class Goals:
    """Each public method yields the figures of one group."""

    GROUPS = ("questions", "effects", "payment", "explanations", "page", "scale", "commands", "compiler", "research")

    def __init__(self, boards: Boards, data: Path, scratch: Path) -> None:
        self.boards, self.data, self.scratch = boards, data, scratch

    def questions(self) -> Iterator[Figure]:
        boards = self.boards
        layered = ["Fellwar Stone", "Blood Moon", "Urborg, Tomb of Yawgmoth"]
        yield Figure("Build and ask a 20-permanent board", _median(lambda: boards.table(20), _types, 300), "P", 1 / 4)
        three = _median(lambda: boards.with_effects(20, 3), _types, 300)
        yield Figure("The same with three replacement effects and a Pool or Orchard", three, "P", 1 / 2)
        moon = _median(lambda: boards.table(20, extra=layered), _types, 100)
        yield Figure("The same with Blood Moon and Urborg", moon, "P", 1)
        table = _median(lambda: boards.with_effects(120, 6, 4, 4), lambda board, _: board.ask(), 41)
        yield Figure("Four players, 120 permanents, six effects, all asked", table, "P", 2)
        table = _median(self._usual_table, lambda board, _: board.ask(), 41)
        yield Figure("The same with a usual mana base in place of random cards", table, "P", 2)
        for name in ("orderings", "tap", "activate"):
            time = _median(lambda: boards.with_effects(20, 3), getattr(Board, name), 60)
            yield Figure(f"`{name}` on 20 permanents with three effects", time, "P")
        time = _median(lambda: boards.table(20), lambda board, _: board.enters("Walking Ballista", x=3), 60)
        yield Figure("`enters` on 20 permanents", time, "P")

    def effects(self) -> Iterator[Figure]:
        made = self.boards.all_effects
        yield Figure("A basic land under all 17 replacement cards: types", _median(made, _types, 21), "P", 4)
        yield Figure("The same: outcomes, count and 24 sequences", _median(made, Board.orderings, 11), "P", 25)

    def payment(self) -> Iterator[Figure]:
        chance = self.boards.random

        def cast(board: Board, arguments: dict[str, Any]) -> object:
            return board.cast(**arguments)

        yield Figure(
            "Total cost and payment from 12 sources",
            _median(partial(payment_boards.ordinary, chance), cast, 200),
            "P",
            1,
        )
        for size, goal in ((30, 3), (60, 8)):
            times = _times(partial(payment_boards.tight, chance, size), cast, 100)
            yield Figure(f"A tight payment from {size} sources, 95th percentile", percentile(times, 95), "P", goal)

    def explanations(self) -> Iterator[Figure]:
        explained = partial(Board.could_produce, explain=True)
        yield Figure(
            "An explained answer on 20 permanents", _median(lambda: self.boards.table(20), explained, 100), "P", 2
        )
        time = _median(lambda: self.boards.with_effects(20, 3), explained, 100)
        yield Figure("The same with three effects and a Pool or Orchard", time, "P", 2)
        for name in ("orderings", "tap"):
            time = _median(lambda: self.boards.with_effects(20, 3), partial(getattr(Board, name), explain=True), 60)
            yield Figure(f"The same for `{name}`", time, "P", 2)
        time = _median(lambda: self.boards.table(20), partial(Board.tap, explain=True), 60)
        yield Figure("An explained `tap` on 20 permanents without effects", time, "P", 2)
        made = partial(payment_boards.ordinary, self.boards.random, 20)
        time = _median(made, lambda board, arguments: board.cast(**arguments, explain=True), 60)
        yield Figure("An explained `cast` from 20 sources", time, "P", 2)

    def page(self) -> Iterator[Figure]:
        for size, count, goal in ((4, 40, None), (40, 60, 3), (400, 9, None)):
            made = [self.boards.with_effects(size, 2)[0] for _ in range(count + 10)]
            time = statistics.median(page_seconds(made[10:], warm_up=made[:10]))
            yield Figure(f"The page's request for {size} permanents", time, "P", goal)

    def scale(self) -> Iterator[Figure]:
        ratios = []
        for _ in range(9):
            small, _ = self.boards.with_effects(120, 6, 4, 4)
            large = {"players": {name: _tenfold(seat) for name, seat in small["players"].items()}}
            times = [seconds(lambda mapping: Board.from_dict(mapping).ask(), each) for each in (small, small, large)]
            ratios.append(times[2] / times[1])
        yield Figure("1,200 permanents against 120, all asked", statistics.median(ratios), "times", 12)

    def commands(self) -> Iterator[Figure]:
        python, program = str(self._installed / "python"), str(self._installed / "manalogic")
        question = [program, "could-produce", str(ROOT / "examples" / "fellwar-stone.yaml")]
        runs = [(command_cost([python, "-c", "import clingo"]), command_cost(question)) for _ in range(21)]
        ratio = statistics.median(ours[0] for _, ours in runs) / statistics.median(bare[0] for bare, _ in runs)
        yield Figure("Cold `could-produce` from the wheel, against `import clingo`", ratio, "times", 4)
        yield Figure("Its peak memory", max(ours[1] for _, ours in runs), "MB", 60)
        for work, asks, goal in (("one question each", True, 8), ("every permanent asked", False, 8)):
            made = (self.boards.table(20) for _ in range(1000))
            documents = ({**board, "questions": [{"could_produce": name}]} if asks else board for board, name in made)
            path = self.scratch / "boards.yaml"
            path.write_text(yaml.safe_dump_all(documents, allow_unicode=True), encoding="utf-8")
            time = statistics.median(command_cost([program, "ask", "--json", str(path)])[0] for _ in range(3))
            yield Figure(f"`ask` on a file of 1,000 boards, {work}", 1000 / time, "per P", at_least=goal)

    def compiler(self) -> Iterator[Figure]:
        command = ["env", f"MANALOGIC_DATA={self.scratch}", sys.executable, "-m", "manalogic", "cards", "import"]
        ours, _ = command_cost([*command, str(self.boards.corpus)])
        theirs, _ = command_cost([sys.executable, "-m", "benchmarks.phase_board", str(self.boards.corpus)])
        yield Figure(f"Compiling every card ({ours:.0f} s), against phase-python", ours / theirs, "times", 1 / 2)

    def research(self) -> Iterator[Figure]:
        pairs = research.sweep_pairs()
        yield Figure(
            f"Sweep of lands and pairs, {pairs['rows']:,} boards", pairs["rows_per_second"], "per P", at_least=350
        )
        one = research.sweep_triples()
        yield Figure(
            f"Sweep of lands and triples, {one['rows']:,} boards", one["rows_per_second"], "per P", at_least=350
        )
        yield Figure(
            "The same on two cores", one["seconds"] / research.sweep_triples(2)["seconds"], "times", at_least=1.6
        )
        large = research.sweep_tenfold()
        yield Figure(f"Peak memory of a sweep of {large['rows']:,} boards", large["peak_mb"], "MB", 500)
        yield Figure("`find`, size 2", research.find_two()["seconds"], "P", 15)
        yield Figure("`find`, size 4", research.find_four()["seconds"], "P", 250)
        yield Figure("`find` over `orderings`, size 4", research.find_four_orderings()["seconds"], "P", 250)
        yield Figure("`deck` on a table of four decks", research.deck_table(self.data)["seconds"], "P", 100)

    def _usual_table(self) -> tuple[dict[str, Any], None]:
        board, _ = self.boards.with_effects(10, 6, 4, 4)
        sources = payment_boards.mixed_sources(self.boards.random, 110)["players"]["you"]["battlefield"]
        for index, seat in enumerate(board["players"].values()):
            seat["battlefield"] += sources[index::4]
        return board, None

    @cached_property
    def _installed(self) -> Path:
        """The `bin` folder of a fresh environment that holds this project's wheel."""
        home = Path(tempfile.mkdtemp(dir=self.scratch))
        subprocess.run([sys.executable, "-m", "venv", home], check=True)
        subprocess.run([home / "bin" / "pip", "install", "-q", ROOT], check=True, capture_output=True)
        return home / "bin"


def _types(board: Board, reference: str) -> object:
    return board.could_produce(reference)


def _times(make: Made, ask: Callable[[Board, Any], object], count: int) -> list[float]:
    """The time to build and ask each of `count` new boards."""
    return [seconds(lambda mapping, subject: ask(Board.from_dict(mapping), subject), *make()) for _ in range(count)]


def _median(make: Made, ask: Callable[[Board, Any], object], count: int) -> float:
    return statistics.median(_times(make, ask, count))


def _tenfold(seat: dict[str, Any]) -> dict[str, Any]:
    cards = [entry for entry in seat["battlefield"] for _ in range(1 if entry in STATIC_EFFECTS else 10)]
    return {**seat, "battlefield": cards}
