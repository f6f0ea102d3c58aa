"""The command `suite`."""

import argparse
import sys

from ..asking import versions
from ..research import suite
from . import options
from .options import REPEATED, SETS
from .output import print_json, raising_interrupts, say


def configure(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("what to cover", SETS)
    group.add_argument("--from", dest="sets", metavar="SET", help="by default all that bear on mana", **REPEATED)
    group.add_argument("--out", metavar="FILE.jsonl", help="where to write the boards; by default standard output")
    options.add_worker_options(group)
    parser.add_argument("--json", action="store_true", help="with --out, print the summary as JSON")
    parser.add_argument("--explain", action="store_true", help="put the steps behind each board's answer in its note")
    parser.add_argument("--reading", metavar="NAME=VALUE", help="also test a contested point, read so", **REPEATED)
    parser.set_defaults(rules=[], timeout=None)


def run(args: argparse.Namespace) -> int:
    readings, progress = options.settings_of(args).readings, sys.stderr.isatty()
    with raising_interrupts():
        boards = suite(args.sets, args.out, jobs=args.jobs, progress=progress, explain=args.explain, readings=readings)
    questions = sum(len(board["questions"]) for board in boards)
    if args.out is None:
        for board in boards:
            print_json(board)
    elif args.json:
        print_json({"summary": {"boards": len(boards), "questions": questions, "versions": versions()}})
    else:
        say(f"{len(boards):,} boards with {questions:,} questions are in {args.out}.")
    return 0
