"""The commands that ask about many boards: sweep, find and deck."""

import argparse
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ..errors import InputError, LimitError
from . import options
from .output import print_error, print_json, say

SETS = (
    "A SET is a card's name, @FILE of names, all, or a query such as type:land, role:replacement or\n"
    '"type:land legal:modern". `;` joins sets, and PLAYER:SET gives the cards to that player.'
)
CONDITIONS = 'A CONDITION is KEY OP VALUE, as in "types has B", "count>2" or "types=before.types".'
REPEATED: dict[str, Any] = {"action": "append", "default": []}


def configure(parser: argparse.ArgumentParser) -> None:
    command = parser.get_default("command")
    if command == "deck":
        parser.add_argument("deck", metavar="DECKLIST", help="as text, CSV, .dek or .cod")
        parser.add_argument("--against", metavar="DECKLIST", help="an opponent's list; repeat it for each", **REPEATED)
        parser.add_argument("--commander", metavar="NAME", help="your commander, if the list marks none", **REPEATED)
        options.add_answer_options(parser)
        return
    options.add_board_options(parser)
    group = parser.add_argument_group("what to ask", f"{SETS}\n{CONDITIONS}")
    group.add_argument("--ask", required=True, metavar="QUESTION", help="such as 'tap: Forest; ability: 1'")
    group.add_argument("--where", metavar="CONDITION", help="repeat it to say `and`", **REPEATED)
    if command == "find":
        group.add_argument("--from", dest="sets", metavar="SET", help="the candidates; may be repeated", **REPEATED)
        group.add_argument("--max", default="3", metavar="N", help="the most cards to add, or all; by default 3")
        group.add_argument("--all", action="store_true", help="give every smallest set, not just one")
    else:
        group.add_argument("--vary", metavar="L=SET", help="$L takes each card; A,B=SET each pair", **REPEATED)
        group.add_argument("--count", action="store_true", help="give the number of boards, and solve none")
        group.add_argument("--out", metavar="PATH", help="write the rows to a .jsonl, .csv or .parquet file")
        group.add_argument("--resume", action="store_true", help="continue an interrupted sweep to --out")
    add_worker_options(group, cluster=command == "sweep")
    options.add_answer_options(parser)


def add_worker_options(group: Any, cluster: bool = False) -> None:
    if cluster:
        group.add_argument("--scheduler", metavar="ADDRESS", help="solve on a Dask cluster")
    group.add_argument("--jobs", type=int, metavar="N", help="how many cores to use; by default all")


def common_options(args: argparse.Namespace) -> dict[str, Any]:
    settings = options.settings_of(args)
    return {"readings": settings.readings, "rules": settings.rules, "timeout": args.timeout, "explain": args.explain}


def run(args: argparse.Namespace) -> int:
    return {"sweep": _sweep, "find": _find, "deck": _deck}[args.command](args, common_options(args))


def _sweep(args: argparse.Namespace, common: dict[str, Any]) -> int:
    from ..research import sweep
    from .research_text import print_summary, table

    if args.resume and args.out is None:
        raise InputError("--resume continues a file. Give the same --out as before.")
    state, _ = options.board_of(args, may_be_empty=True)
    found = sweep(args.ask, args.vary, state, where=args.where, jobs=args.jobs, scheduler=args.scheduler, **common)
    if args.count:
        summary = {"boards": found.count} | ({} if found.count_is_exact else {"at_least": True})
        print_json({"summary": summary}) if args.json else say(str(found.count))
        if not (found.count_is_exact or args.json):
            print("That is a lower bound: hosts of Auras and orders of timestamps may add boards.", file=sys.stderr)
        return 0
    if args.out is not None:
        with raising_interrupts(f"{args.out} is not complete. Add --resume to the same command to continue."):
            found.write(args.out, resume=args.resume, progress=sys.stderr.isatty())
    else:
        lines = found.layout.json_lines if args.json else table(found.layout)
        # Rows on the terminal show progress themselves, unless a condition holds most of them back.
        bar = sys.stderr.isatty() and (bool(args.where) or not sys.stdout.isatty())
        for rows in found.blocks(progress=bar):
            if rows:
                print("\r\x1b[K" if bar and sys.stdout.isatty() else "", lines(rows), sep="", end="", flush=True)
    print_json({"summary": found.summary}) if args.json else print_summary(found.summary, bool(args.where), args.out)
    return found.exit_status


@contextmanager
def raising_interrupts(hint: str = "") -> Iterator[None]:
    """Let Ctrl-C unwind, so that drafts are tidied away, where it would else end the process at once."""
    is_main = threading.current_thread() is threading.main_thread()
    before = signal.signal(signal.SIGINT, signal.default_int_handler) if is_main else None
    try:
        yield
    except KeyboardInterrupt:
        if hint:
            print_error(LimitError(hint))
        raise
    finally:
        if before is not None:
            signal.signal(signal.SIGINT, before)


def _find(args: argparse.Namespace, common: dict[str, Any]) -> int:
    from ..research.searches.finding import exit_status, find

    state, _ = options.board_of(args, may_be_empty=True)
    found = find(
        args.ask, args.where, args.sets, state, max_size=args.max, all_solutions=args.all, jobs=args.jobs, **common
    )
    if args.json:
        print_json(found)
    else:
        from .research_text import print_found

        print_found(found, args.sets)
    return exit_status(found)


def _deck(args: argparse.Namespace, common: dict[str, Any]) -> int:
    from ..research import deck

    found = deck(args.deck, args.against, commanders=args.commander or None, **common)
    if args.json:
        print_json(found)
    else:
        from .research_text import print_deck

        print_deck(found)
    return 0
