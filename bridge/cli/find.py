"""The command `find`."""

import argparse
from collections.abc import Mapping, Sequence
from typing import Any

from ..research.searches.finding import exit_status, find
from . import options
from .options import REPEATED
from .output import counted, print_json
from .research_words import comment, print_solution, print_unasked


def configure(parser: argparse.ArgumentParser) -> None:
    group = options.add_question_options(parser, "what to ask")
    group.add_argument("--where", metavar="CONDITION", help="repeat it to say `and`", **REPEATED)
    group.add_argument("--from", dest="sets", metavar="SET", help="the candidates; may be repeated", **REPEATED)
    group.add_argument("--max", default="3", metavar="N", help="the most cards to add, or all; by default 3")
    group.add_argument("--all", action="store_true", help="give every smallest set, not just one")
    options.add_worker_options(group)


def run(args: argparse.Namespace) -> int:
    state, _ = options.board_of(args, may_be_empty=True)
    keywords = {"max_size": args.max, "all_solutions": args.all, "jobs": args.jobs, **options.keywords_of(args)}
    found = find(args.ask, args.where, args.sets, state, **keywords)
    print_json(found) if args.json else _print(found, args.sets)
    return exit_status(found)


def _print(found: Mapping[str, Any], sets: Sequence[str]) -> None:
    """Board files, with everything else as comments, so that the output can be saved and asked."""
    among = f"among {counted(len(found['candidates']), 'candidate')} from {', '.join(sets)}"
    cause = "some boards have no answer" if found["undecided"] else "a limit or the time-out was reached"
    verdicts = {
        "found": f"The smallest set has {counted(found['size'] or 0, 'card')}, {among}.",
        "none": f"No set of up to {counted(found['refuted_up_to'], 'card')} does it, {among}.",
        "unknown": f"Unknown: {cause} at size {found['refuted_up_to'] + 1}, {among}.",
    }
    comment(verdicts[found["status"]])
    if found["size"]:
        comment(f"Every smaller set of them was refuted{', but for those below' * bool(found['undecided'])}.")
    print_unasked(found)
    for solution in found["solutions"]:
        print_solution(solution)
