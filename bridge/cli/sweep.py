"""The command `sweep`."""

import argparse
import json
import sys
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from operator import getitem
from typing import Any

from ..errors import InputError
from ..research import sweep
from ..research.rows import Layout, Row
from . import options
from .options import REPEATED
from .output import counted, print_json, printable, raising_interrupts, say, styled
from .research_words import answer_line, some, steps_of


def configure(parser: argparse.ArgumentParser) -> None:
    group = options.add_question_options(parser, "what to ask")
    group.add_argument("--where", metavar="CONDITION", help="repeat it to say `and`", **REPEATED)
    group.add_argument("--vary", metavar="L=SET", help="$L takes each card; A,B=SET each pair", **REPEATED)
    group.add_argument("--count", action="store_true", help="give the number of boards, and solve none")
    group.add_argument("--out", metavar="PATH", help="write the rows to a .jsonl, .csv or .parquet file")
    group.add_argument("--resume", action="store_true", help="continue an interrupted sweep to --out")
    options.add_worker_options(group, cluster=True)


def run(args: argparse.Namespace) -> int:
    if args.resume and args.out is None:
        raise InputError("--resume continues a file. Give the same --out as before.")
    state, _ = options.board_of(args, may_be_empty=True)
    keywords = {"jobs": args.jobs, "scheduler": args.scheduler, **options.keywords_of(args)}
    found = sweep(args.ask, args.vary, state, where=args.where, **keywords)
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
        lines = found.layout.json_lines if args.json else _table(found.layout)
        # Rows on the terminal show progress themselves, unless a condition holds most of them back.
        bar = sys.stderr.isatty() and (bool(args.where) or not sys.stdout.isatty())
        for rows in found.blocks(progress=bar):
            if rows:
                print("\r\x1b[K" if bar and sys.stdout.isatty() else "", lines(rows), sep="", end="", flush=True)
    print_json({"summary": found.summary}) if args.json else _print_summary(found.summary, bool(args.where), args.out)
    return found.exit_status


def _table(layout: Layout) -> Callable[[Iterable[Row]], str]:
    """A function from rows to lines. The first call also gives the heading."""
    shown = layout.by_slot(lambda _, number: printable(layout.names[number]))
    widths = [max(len(slot), *map(len, names.values())) + 2 for slot, names in zip(layout.slots, shown, strict=True)]
    cells = [{n: name.ljust(width) for n, name in names.items()} for names, width in zip(shown, widths, strict=True)]
    heading = [styled(f"{''.join(map(str.ljust, layout.slots, widths))}answer", "bold") + "\n"]

    def lines(rows: Iterable[Row]) -> str:
        text = (f"{''.join(map(getitem, cells, row[0]))}{_ending(row[1].text, layout.chosen(*row))}\n" for row in rows)
        return "".join([heading.pop() if heading else "", *text])

    return lines


@lru_cache(maxsize=20_000)
def _ending(answer: str, chosen: str) -> str:
    found, choices = json.loads(answer), json.loads(chosen)
    made = "; ".join(f"{label} {key}={value}" for label, each in choices.items() for key, value in each.items())
    steps = "".join(f"\n    {styled(line)}" for line in steps_of(found))
    return styled(answer_line(found) + (f"  ({made})" if made else "")) + steps


def _print_summary(summary: Mapping[str, Any], filtered: bool, path: str | None) -> None:
    matched = f", {summary['matched']:,} matched" if filtered else ""
    written = f"; {counted(summary['matched'] + summary['errors'], 'row')} in {path}" if path else ""
    say(f"{counted(summary['boards'], 'board')}{matched}, {counted(summary['errors'], 'error')}{written}.")
    if summary["unsupported"]:
        say(f"Not modelled: {some(summary['unsupported'])}.")
    if summary["left_out"]:
        say(f"Left out, as they cannot be on this board: {some(summary['left_out'])}.")
