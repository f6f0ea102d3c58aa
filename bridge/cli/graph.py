"""The command `graph`: draw a board's effects, or the orderings of one permanent's mana."""

import argparse
import sys
from pathlib import Path

from ..api import Board, SolverOptions
from ..errors import InputError
from ..explain import graph_bytes
from ..explain.export import FORMATS
from ..storage import replace_file
from . import options
from .output import print_json, say


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_board_options(parser)
    parser.add_argument("--out", metavar="PATH", help=f"a .{', .'.join(FORMATS)} file; by default standard output")
    parser.add_argument("--format", choices=FORMATS, help="by default that of PATH, or else dot")
    parser.add_argument("--json", action="store_true", help="print JSON; with --out, a summary of what was written")
    parser.add_argument("--of", metavar="REF", help="keep only what bears on this permanent")
    parser.add_argument("--orderings", nargs="?", const="", metavar="REF", help="draw the states of its mana")
    parser.add_argument("--ability", help="with --orderings: which activated ability, by number or loyalty cost")
    parser.add_argument("--x", type=int, help="with --orderings: the value of X")
    options.add_solver_options(parser)


def run(args: argparse.Namespace) -> int:
    file_format = _format(args)
    state, _ = options.board_of(args)
    board, solving = Board(state), options.settings_of(args)
    keywords: SolverOptions = {"readings": solving.readings, "rules": solving.rules, "timeout": solving.seconds}
    if args.orderings is not None:
        if not (args.orderings or args.of):
            raise InputError("say whose mana to draw, as in --orderings Forest.")
        graph = board.orderings_graph(args.orderings or args.of, ability=args.ability, x=args.x, **keywords)
    elif args.ability is not None or args.x is not None:
        raise InputError("--ability and --x go with --orderings.")
    else:
        graph = board.graph(args.of, **keywords)
    content = graph_bytes(graph, file_format)
    if args.out in (None, "-"):
        sys.stdout.flush()
        sys.stdout.buffer.write(content)
        return 0
    replace_file(args.out, content)
    if args.json:
        print_json({"out": args.out, "nodes": len(graph), "edges": graph.number_of_edges()})
    else:
        say(f"Wrote {args.out}.")
    return 0


def _format(args: argparse.Namespace) -> str:
    if args.out in (None, "-"):
        if args.format == "png" and sys.stdout.isatty():
            raise InputError("a PNG needs a file: add --out board.png.")
        return str(args.format or ("json" if args.json else "dot"))
    found = args.format or Path(args.out).suffix[1:].lower().replace("gv", "dot")
    if found not in FORMATS:
        raise InputError(f"{args.out}: the name must end in .{', .'.join(FORMATS[:-1])} or .json, or add --format.")
    return str(found)
