"""The command `graph`: draw a board's effects, or the orderings of one permanent's mana."""

import argparse
import sys
from pathlib import Path

from ..board import question_reader
from ..errors import InputError
from ..explain import effect_graph, graph_bytes, orderings_graph
from ..storage import replace_file
from . import options
from .output import print_json, say

_FORMATS = ("svg", "png", "dot", "graphml", "json")


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_board_options(parser)
    parser.add_argument(
        "--out",
        metavar="PATH",
        help=f"the file to write, ending in .{', .'.join(_FORMATS)}; by default standard output",
    )
    parser.add_argument("--format", choices=_FORMATS, help="by default that of PATH, or else dot")
    parser.add_argument("--json", action="store_true", help="print JSON; with --out, a summary of what was written")
    parser.add_argument("--of", metavar="REF", help="keep only what bears on this permanent")
    parser.add_argument(
        "--orderings",
        nargs="?",
        const="",
        metavar="REF",
        help="draw the states that this permanent's mana goes through",
    )
    parser.add_argument("--ability", help="with --orderings: which activated ability, by number or loyalty cost")
    parser.add_argument("--x", type=int, help="with --orderings: the value of X")
    options.add_solver_options(parser)


def run(args: argparse.Namespace) -> int:
    file_format = _format(args)
    state, _ = options.board_of(args)
    settings, references = options.settings_of(args), question_reader.references_of(state)
    if args.orderings is not None:
        if not (args.orderings or args.of):
            raise InputError("say whose mana to draw, as in --orderings Forest.")
        ability = int(args.ability) if (args.ability or "").isdecimal() and len(args.ability) < 20 else args.ability
        asked = {"orderings": args.orderings or args.of, "ability": ability, "x": args.x}
        written = {key: value for key, value in asked.items() if value is not None}
        graph = orderings_graph(state, question_reader.read_question(written, state, references), settings)
    elif args.ability is not None or args.x is not None:
        raise InputError("--ability and --x go with --orderings.")
    else:
        graph = effect_graph(state, settings, None if args.of is None else references.permanent(args.of))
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
    if found not in _FORMATS:
        raise InputError(f"{args.out}: the name must end in .{', .'.join(_FORMATS[:-1])} or .json, or add --format.")
    return str(found)
