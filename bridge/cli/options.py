"""The groups of options that several commands share, and what they stand for."""

import argparse
from collections.abc import Iterator
from typing import Any

from .. import given, limits
from ..board import files, shorthand
from ..board.files import WrittenBoard
from ..board.readings import READINGS
from ..board.state import GameState
from ..engine.settings import Settings
from ..errors import InputError, ManalogicError

FILE_HELP = "a board file (YAML, JSON or a Forge game state); - reads standard input"
SETS = (
    "A SET is a card's name, @FILE of names, all, or a query such as type:land, role:replacement or\n"
    '"type:land legal:modern". `;` joins sets, and PLAYER:SET gives the cards to that player.'
)
CONDITIONS = 'A CONDITION is KEY OP VALUE, as in "types has B", "count>2" or "types=before.types".'
REPEATED: dict[str, Any] = {"action": "append", "default": []}


def add_board_options(parser: argparse.ArgumentParser) -> None:
    """FILE, or in its place --you, --opponent and --set."""
    parser.add_argument("file", nargs="?", metavar="FILE", help=FILE_HELP)
    group = parser.add_argument_group(
        "a board without a file",
        "A card takes a count and the keys of a board file:\n"
        '  "2 Forest"   "Coldsteel Heart; chosen.color=G; tapped"   "Gemstone Mine; counters.mining=2"\n'
        '  "Wild Growth; attached_to=Forest"   "Deep Water; effect"   "Ponder; graveyard"',
    )
    group.add_argument("--you", metavar="CARD", help="a card of yours; repeat it for each", **REPEATED)
    group.add_argument("--opponent", metavar="CARD", help="a card of your opponent's", **REPEATED)
    group.add_argument("--set", metavar="KEY=VALUE", help="any other fact: you.life=5, you.mana_pool=GG", **REPEATED)


def add_answer_options(parser: argparse.ArgumentParser) -> None:
    """--json and --explain, and the options of `add_solver_options`."""
    parser.add_argument("--json", action="store_true", help="print JSON, one object a line")
    parser.add_argument("--explain", action="store_true", help="give the steps and the rules behind each answer")
    add_solver_options(parser)


def add_solver_options(parser: argparse.ArgumentParser) -> None:
    """--reading, --rules and --timeout."""
    readings = ", ".join(f"{name}={'|'.join(values)}" for name, values in READINGS.items())
    parser.add_argument(
        "--reading", metavar="NAME=VALUE", help=f"read a contested point another way: {readings}", **REPEATED
    )
    parser.add_argument("--rules", metavar="FILE.lp", help="add rules of your own, and show their atoms", **REPEATED)
    parser.add_argument(
        "--timeout", type=float, metavar="SECONDS", help=f"time for one solve; by default {limits.SECONDS:g}"
    )


def add_worker_options(group: Any, cluster: bool = False) -> None:
    if cluster:
        group.add_argument("--scheduler", metavar="ADDRESS", help="solve on a Dask cluster")
    group.add_argument("--jobs", type=int, metavar="N", help="how many cores to use; by default all")


def add_question_options(parser: argparse.ArgumentParser, title: str) -> Any:
    """The options of a command that puts one question to many boards. More can be added to the group."""
    add_board_options(parser)
    add_answer_options(parser)
    group = parser.add_argument_group(title, f"{SETS}\n{CONDITIONS}")
    group.add_argument("--ask", required=True, metavar="QUESTION", help="such as 'tap: Forest; ability: 1'")
    return group


def settings_of(args: argparse.Namespace) -> Settings:
    readings: dict[str, str] = {}
    for reading in args.reading:
        name, equals, value = reading.partition("=")
        if not equals:
            raise InputError(f"--reading takes NAME=VALUE. The names are: {', '.join(READINGS)}.")
        if readings.setdefault(name.strip(), value.strip()) != value.strip():
            raise InputError(f"--reading {name.strip()} is given twice, and takes one value. Leave one out.")
    return given.settings_of(readings, args.rules, args.timeout)


def keywords_of(args: argparse.Namespace) -> dict[str, Any]:
    """The options of `add_answer_options`, as the functions of `research` take them."""
    settings = settings_of(args)
    return {"readings": settings.readings, "rules": settings.rules, "timeout": args.timeout, "explain": args.explain}


def has_cards(args: argparse.Namespace) -> bool:
    return bool(args.you or args.opponent or args.set)


def boards_of(args: argparse.Namespace, may_be_empty: bool = False) -> Iterator[WrittenBoard]:
    """The boards of FILE, or the one that --you, --opponent and --set describe."""
    if getattr(args, "file", None) is not None:
        if has_cards(args):
            raise InputError("give the board in one way: a FILE, or --you and --opponent. Quote a name with spaces.")
        return files.read_file(args.file)
    if not has_cards(args) and not may_be_empty:
        raise InputError('give a board: a FILE, or cards as in --you Forest --opponent "Blood Moon".')
    return iter([files.read_board(shorthand.board_of(args.you, args.opponent, args.set))])


def board_of(args: argparse.Namespace, may_be_empty: bool = False) -> tuple[GameState, WrittenBoard]:
    """The board of a command that takes only one. Its problems are raised."""
    boards = boards_of(args, may_be_empty)
    board = next(boards)
    if next(boards, None) is not None:
        raise InputError(f"{files.label_of(args.file)}: this command takes one board, and the file has several.")
    if isinstance(board.state, ManalogicError):
        raise board.state
    return board.state, board
