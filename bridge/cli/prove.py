"""The command `prove`."""

import argparse
import sys
from collections.abc import Mapping
from typing import Any

from ..research import prove
from ..research.searches.finding import exit_status
from . import options
from .options import REPEATED
from .output import counted, print_json
from .research_words import comment, print_solution, print_unasked


def configure(parser: argparse.ArgumentParser) -> None:
    group = options.add_question_options(parser, "what to prove")
    group.add_argument("--claim", metavar="CONDITION", help="what is to hold; repeat it to say `and`", **REPEATED)
    group.add_argument("--given", metavar="CONDITION", help="claim it only where this holds", **REPEATED)
    group.add_argument("--from", dest="sets", metavar="SET", help="the candidates; may be repeated", **REPEATED)
    group.add_argument("--vary", metavar="L=SET", help="claim it with each of these cards as $L", **REPEATED)
    group.add_argument("--max", metavar="N", help="the most cards to add; by default there is no bound")
    options.add_worker_options(group)


def run(args: argparse.Namespace) -> int:
    state, _ = options.board_of(args, may_be_empty=True)
    scope = {"given": args.given, "vary": args.vary, "max_size": args.max}
    keywords = {"jobs": args.jobs, "progress": sys.stderr.isatty(), **options.keywords_of(args)}
    found = prove(args.ask, args.claim, args.sets, state, **scope, **keywords)
    print_json(found) if args.json else _print(found)
    return exit_status(found)


def _print(found: Mapping[str, Any]) -> None:
    """A counterexample is a board file, so all else is a comment."""
    among = counted(len(found["candidates"]), "candidate")
    if found["status"] == "proved":
        sizes = "every subset" if found["max"] is None else f"every set of up to {found['max']:,}"
        comment(f"Proved for {sizes} of {among}: {counted(found['sets'], 'set')} of cards.")
    elif found["status"] == "refuted":
        is_smallest = found["proved_up_to"] == found["size"] - 1
        comment(
            f"Refuted. {'The smallest' if is_smallest else 'A'} counterexample adds {counted(found['size'], 'card')}."
        )
        if not is_smallest:
            comment("Some smaller boards were not settled.")
    else:
        comment(f"Unknown: {found['error']['message'] if 'error' in found else 'some boards have no answer.'}")
        if found["proved_up_to"] >= 0:
            comment(f"The claim holds for every set of up to {counted(found['proved_up_to'], 'card')}.")
        if found["rest_proved_up_to"] > found["proved_up_to"]:
            comment(
                f"Without the cards below, it holds for every set of up to {found['rest_proved_up_to']} of {among}."
            )
    print_unasked(found)
    if found["status"] == "refuted":
        print_solution(found)
