"""Time every question and command on a small input and on one ten times its size, to find the slow corners.

python -m benchmarks.survey DATA [SEED]
"""

import json
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from manalogic import Board

from .boards import STATIC_EFFECTS, Boards
from .page import page_seconds
from .payment_boards import SPELLS, X_SPELLS
from .timing import command_cost, seconds

SIZES = (20, 200)
KINDS = ("could_produce", "orderings", "tap", "activate", "cast", "enters", "available", "pay")
_DRAWS = 3
Posed = tuple[dict[str, Any], dict[str, Any]]


def posed(boards: Boards, kind: str, size: int) -> Posed:
    """A two-player table of random sources under two effects, and a question about it."""
    chance = boards.random
    board, subject = boards.table(size, extra=[boards.cards(1)[0]["name"], *chance.sample(STATIC_EFFECTS, 2)])
    special: dict[str, dict[str, Any]] = {
        "activate": {"activate": subject, "ability": 1},
        "cast": {"cast": chance.choice([*SPELLS, *X_SPELLS])},
        "enters": {"enters": "Walking Ballista", "x": 2},
        "available": {"available": "p0"},
        "pay": {"pay": [{"cast": name} for name in chance.sample(SPELLS, 2)]},
    }
    return board, special.get(kind, {kind: subject})


def in_python(board: dict[str, Any], question: dict[str, Any], explain: bool = False) -> float:
    return seconds(lambda: Board.from_dict(board).ask([question], explain=explain))


def _command(*words: str) -> float:
    return command_cost([sys.executable, "-m", "manalogic", *words])[0]


def _on_file(words: tuple[str, ...], path: Path, boards: list[Posed]) -> float:
    path.write_text("".join(f"{json.dumps({**board, 'questions': [asked]})}\n" for board, asked in boards))
    return _command(*words, str(path))


def _rows(boards: Boards, scratch: Path) -> Iterator[tuple[str, Callable[[int], float]]]:
    """Each piece of work, and its seconds for a size."""
    path = scratch / "boards.jsonl"

    def median(measure: Callable[[Posed], float], kind: str, size: int) -> float:
        return statistics.median(measure(posed(boards, kind, size)) for _ in range(_DRAWS))

    def on_page(kind: str, size: int) -> float:
        bodies = [dict(zip(("board", "question"), posed(boards, kind, size), strict=True)) for _ in range(_DRAWS + 1)]
        return statistics.median(page_seconds(bodies[1:], bodies[:1], "ask"))

    def research(words: str, size: int) -> float:
        lands = [card["name"] for card in boards.plain if card["type_line"].endswith("Land")]
        (scratch / "lands.txt").write_text("\n".join(boards.random.sample(lands, size)), encoding="utf-8")
        filled = (word.format(lands=f"@{scratch / 'lands.txt'}", out=scratch / "out") for word in words.split("|"))
        return _command(*filled, "--jobs", "1")

    for kind in KINDS:
        in_python(*posed(boards, kind, SIZES[0]), explain=True)
        yield f"`{kind}` in Python", partial(median, lambda each: in_python(*each), kind)
        yield f"`{kind}` on the command line", partial(median, lambda each: _on_file(("ask",), path, [each]), kind)
        yield f"`{kind}`, explained, on the page", partial(on_page, kind)
    for words in (("facts",), ("graph", "--out", str(scratch / "graph.json"))):
        yield f"`{words[0]}`", partial(median, lambda each, words=words: _on_file(words, path, [each]), KINDS[0])
    for kind in ("could_produce", "tap", "cast"):
        many = lambda size, kind=kind: _on_file(("ask",), path, [posed(boards, kind, 20) for _ in range(size)])  # noqa: E731
        yield f"A file of so many boards, `{kind}`", many
    claim = "--you|Fellwar Stone|--ask|could_produce: Fellwar Stone|--from|opponent:{lands}|--max|2"
    commands = {
        "sweep": "--vary|L={lands}|--vary|A=role:replacement|--ask|tap: $L|--out|{out}.jsonl",
        "find": f"{claim}|--where|types has C",
        "prove": f"{claim}|--claim|types lacks C",
        "atlas": "--of|{lands}|--out|{out}",
    }
    for name, words in commands.items():
        yield f"`{name}` over so many lands", partial(research, f"{name}|{words}")


def main(data: str, seed: str = "1", only: str = "") -> None:
    boards = Boards(Path(data, "oracle-cards.jsonl.gz"), int(seed))
    print(f"| Work | Milliseconds for {SIZES[0]} | For {SIZES[1]} | Times |\n| --- | ---: | ---: | ---: |")
    with tempfile.TemporaryDirectory() as scratch:
        for work, measure in _rows(boards, Path(scratch)):
            if only in work:
                small, large = map(measure, SIZES)
                print(f"| {work} | {small * 1000:,.0f} | {large * 1000:,.0f} | {large / small:.1f} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
