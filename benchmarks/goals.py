"""Each speed goal, and how it is measured."""

import statistics
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from manalogic import Board, ManalogicError
from manalogic.engine import memo

from . import payment_boards, research, survey
from .boards import STATIC_EFFECTS, Boards
from .page import page_seconds
from .timing import command_cost, peak_megabytes, percentile, seconds

ROOT = Path(__file__).parent.parent
WARM = 2_000  # boards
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

    USUAL = ("plain", "effects", "tap", "questions", "payment", "tables", "corners", "commands", "research")
    GROUPS = (*USUAL, "compiler", "memory", "same")

    def __init__(self, boards: Boards, data: Path, scratch: Path) -> None:
        self.boards, self.data, self.scratch = boards, data, scratch

    def plain(self) -> Iterator[Figure]:
        yield from _cold_and_warm("A plain 20-permanent board", lambda: self.boards.table(20), _types, 0.0125)

    def effects(self) -> Iterator[Figure]:
        made = partial(self.boards.with_effects, 20, 3)
        yield from _cold_and_warm("Three replacement effects and a Pool", made, _types, 0.16)
        layered = ["Fellwar Stone", "Blood Moon", "Urborg, Tomb of Yawgmoth"]
        yield Figure(
            "Blood Moon and Urborg", _median(lambda: self.boards.table(20, extra=layered), _types, 60), "P", 0.4
        )
        table = _median(lambda: self.boards.with_effects(120, 6, 4, 4), _ask_all, 41)
        yield Figure("Four players, 120 random permanents, all asked", table, "P", 1)

    def tap(self) -> Iterator[Figure]:
        yield from _cold_and_warm("`tap` under three effects", self.boards.source_with_effects, Board.tap, 0.25)

    def questions(self) -> Iterator[Figure]:
        made = partial(self.boards.with_effects, 20, 3)
        yield Figure("`activate` under three effects", _median(made, Board.activate, 60), "P", 0.9)
        explained = _median(made, partial(Board.tap, explain=True), 60)
        yield Figure("An explained `tap` under three effects", explained, "P", 1.2)
        everything = _median(self.boards.all_effects, Board.orderings, 5)
        yield Figure("`orderings` of a land under all 17 replacement cards", everything, "P", 25)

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
        times = _times(partial(payment_boards.tight, chance, 60), cast, 60)
        yield Figure("A tight payment from 60 sources, 95th percentile", percentile(times, 95), "P", 8)
        for size, goal in ((30, 10), (60, 30)):
            made = partial(payment_boards.with_untappers, chance, size)
            time = _median(made, lambda board, _: board.available(), 15)
            yield Figure(f"`available` on {size} sources and two untappers", time, "P", goal)
        time = _median(partial(payment_boards.storage_lands, chance), cast, 9)
        yield Figure("The largest X from four Calciform Pools with eight counters each", time, "P", 30)

    def tables(self) -> Iterator[Figure]:
        made = [{"board": self.boards.table(400, extra=["Three Tree City"])[0]} for _ in range(7)]
        time = statistics.median(page_seconds(made[2:], warm_up=made[:2]))
        yield Figure("The page's request for 400 permanents, with `chosen: any`", time, "P", 10)
        slowest = max(_times(lambda: self.boards.table(280, 8), _ask_all, 50))
        yield Figure("Eight players with 35 permanents each, slowest of 50", slowest, "P", 60)
        ratios = []
        for _ in range(5):
            small, _ = self.boards.with_effects(120, 6, 4, 4)
            large = {"players": {name: _tenfold(seat) for name, seat in small["players"].items()}}
            times = [seconds(lambda mapping: Board.from_dict(mapping).ask(), each) for each in (small, large)]
            ratios.append(times[1] / times[0])
        yield Figure("1,200 permanents against 120, all asked", statistics.median(ratios), "times", 12)

    def corners(self) -> Iterator[Figure]:
        """The three slowest that survey.py found. Each goal is half of what it then took."""
        for work, kind, goal in (("An explained `tap`", "tap", 11), ("`available`", "available", 27)):
            times = (survey.in_python(*survey.posed(self.boards, kind, 200), kind == "tap") for _ in range(9))
            yield Figure(f"{work} on a table of 200 random permanents", statistics.median(times), "P", goal)
        lands = [card["name"] for card in self.boards.plain if card["type_line"].endswith("Land")]
        rate = research.sweep_rate("tap", "A", "; ".join(self.boards.random.sample(lands, 200)))
        yield Figure("A sweep of `tap` over 200 lands and each effect, one core", rate, "per P", at_least=5.6)

    def same(self) -> Iterator[Figure]:
        effects = partial(self.boards.with_effects, 20, 3)
        layered = partial(self.boards.table, 20, extra=["Fellwar Stone", "Blood Moon", "Urborg, Tomb of Yawgmoth"])
        rows: list[tuple[Made, str, int]] = [
            (partial(self.boards.table, 20), "could_produce", WARM),
            (effects, "could_produce", WARM),
            (self.boards.source_with_effects, "tap", WARM),
            (effects, "activate", 200),
            (layered, "could_produce", 200),
        ]
        differing = 0
        for make, kind, warm in rows:
            _times(make, getattr(Board, kind), warm)
            made = [make() for _ in range(100)]
            reused = [_essence(kind, *each) for each in made]
            memo.ON = False
            differing += sum(_essence(kind, *each) != answer for each, answer in zip(made, reused, strict=True))
            memo.ON = True
        yield Figure("Of 500 warm boards, those with another answer when reuse is off", differing, "boards", 0)

    def commands(self) -> Iterator[Figure]:
        # The first run leaves bytecode, as an installed package has.
        python = ["env", "-u", "PYTHONDONTWRITEBYTECODE", f"PYTHONPYCACHEPREFIX={self.scratch}", sys.executable]
        program = [*python, "-m", "manalogic"]
        question = [*program, "could-produce", str(ROOT / "examples" / "fellwar-stone.yaml")]
        runs = [(command_cost([*python, "-c", "import clingo"]), command_cost(question)) for _ in range(15)]
        ratio = statistics.median(ours[0] for _, ours in runs) / statistics.median(bare[0] for bare, _ in runs)
        yield Figure("Cold start of `could-produce`, against `import clingo`", ratio, "times", 3.5)
        path = self.scratch / "boards.yaml"
        documents = (self.boards.table(20)[0] for _ in range(1000))
        path.write_text(yaml.safe_dump_all(documents, allow_unicode=True), encoding="utf-8")
        time, _ = command_cost([*program, "ask", "--json", str(path)])
        yield Figure("`ask` on a file of 1,000 boards, all asked", 1000 / time, "per P", at_least=8)

    def memory(self) -> Iterator[Figure]:
        _times(lambda: self.boards.with_effects(120, 6, 4, 4), _ask_all, 10_000)
        yield Figure("Memory after 10,000 tables of 120 permanents", peak_megabytes(), "MB", 300)

    def compiler(self) -> Iterator[Figure]:
        command = ["env", f"MANALOGIC_DATA={self.scratch}", sys.executable, "-m", "manalogic", "cards", "import"]
        ours, _ = command_cost([*command, str(self.boards.corpus)])
        theirs, _ = command_cost([sys.executable, "-m", "benchmarks.phase_board", str(self.boards.corpus)])
        yield Figure(f"Compiling every card ({ours:.0f} s), against phase-python", ours / theirs, "times", 1 / 2)

    def research(self) -> Iterator[Figure]:
        pairs = research.sweep_rate("orderings", "A,B")
        yield Figure("A sweep of `orderings` over lands and pairs, one core", pairs, "per P", at_least=350)
        triples = research.sweep_rate("could_produce", "A,B,C")
        yield Figure("A sweep of `could_produce` over lands and triples, one core", triples, "per P", at_least=2000)
        yield Figure("`find`, size 4", research.find_four(), "P", 250)
        slowest = max(research.deck_tables(self.data, self.boards.random, 20))
        yield Figure("`deck` on four decks, slowest of 20 tables", slowest, "P", 50)


def _cold_and_warm(work: str, make: Made, ask: Callable[[Board, Any], object], goal: float) -> Iterator[Figure]:
    yield Figure(f"{work}, cold", _median(make, ask, 100), "P")
    _times(make, ask, WARM - 100)
    yield Figure(f"{work}, warm", _median(make, ask, 200), "P", goal)


def _ask_all(board: Board, _: Any) -> object:
    return board.ask()


def _essence(kind: str, mapping: dict[str, Any], subject: str) -> object:
    [answer] = Board.from_dict(mapping).ask([{kind: subject}], timeout=600)
    return str(answer) if isinstance(answer, ManalogicError) else {**answer.to_json(), "payment": None}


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
