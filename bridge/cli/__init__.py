"""The command line. Each command's module has `configure(parser)` and `run(args)`, and loads only when it is used."""

import argparse
import atexit
import gc
import io
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NamedTuple

from ..errors import InputError, ManalogicError
from ..version import RULES_EDITION, VERSION

CLOSED_PIPE = 141
_ALLOCATIONS_PER_COLLECTION = 50_000


class Command(NamedTuple):
    summary: str
    example: str


# Each has a module of its name, but for the questions, which share `question`.
QUESTIONS = ("could-produce", "orderings", "tap", "activate", "cast", "enters", "available", "pay")
COMMANDS = {
    "could-produce": Command(
        "the types of mana that each permanent could produce",
        '--you "Fellwar Stone" --opponent Forest --opponent Contamination',
    ),
    "orderings": Command(
        "the orders in which replacement effects can apply to a permanent's mana",
        '--of Forest --you Forest --you Contamination --you "Mana Reflection"',
    ),
    "tap": Command(
        "the mana that activating a permanent gives, with what it triggers",
        '--of Forest --you Forest --you "Wild Growth; attached_to=Forest"',
    ),
    "activate": Command(
        "whether an ability can be activated, its cost, and life totals afterwards",
        '--of "Tezzeret, Master of the Bridge" --ability +2 --you "Tezzeret, Master of the Bridge" --you "3 Treasure"',
    ),
    "cast": Command("a spell's total cost, and a way to pay it", '--of Frogmite --you "2 Great Furnace"'),
    "enters": Command("a permanent's X and counters as it enters", '--of "Walking Ballista" --x 3'),
    "available": Command(
        "all the mana that a player can make, with untappers and loops",
        '--you "Kinnan, Bonder Prodigy" --you "Basalt Monolith"',
    ),
    "pay": Command("whether several costs can be paid in turn", '--of Shock --of "{1}" --you Mountain --you Island'),
    "ask": Command("answer the questions in a board file", "board.yaml --explain"),
    "check": Command("compare answers, ours or an engine's, with each question's `expect`", "examples/"),
    "graph": Command("draw the graph of a board's effects", "board.yaml --out board.svg"),
    "cards": Command("show, count, import or update the card catalogue", 'show "Reflecting Pool"'),
    "find": Command(
        "the smallest set of cards that makes a condition true",
        '--you Forest --ask "orderings: Forest" --where order_changes_types=true --from role:replacement --max 3',
    ),
    "prove": Command(
        "whether a claim holds whichever cards of a set are added",
        '--you Forest --ask "could_produce: Forest" --claim "types.size>0" --from role:replacement',
    ),
    "sweep": Command(
        "ask one question of every combination of cards",
        "--you Forest --vary A,B=you:role:replacement --ask 'could_produce: Forest'",
    ),
    "atlas": Command(
        "what each land could produce under every subset of some effects",
        '--of Forest --under "Contamination; Mana Reflection"',
    ),
    "suite": Command("write boards with their answers, to measure an engine against", "--out suite.jsonl"),
    "deck": Command("what each mana source of a decklist could produce", "mine.txt --against theirs.txt"),
    "facts": Command("print a board as a standalone clingo program", "board.yaml > board.lp"),
    "serve": Command("open the local web page", ""),
    "schema": Command("print the JSON Schema of board files, for editors", "> board.schema.json"),
    "completion": Command("print a completion script for a shell", "bash > ~/.manalogic-completion.bash"),
}


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status. Without `arguments` it takes over the process, as a program."""
    if arguments is None:
        # Python's own handler would wait until clingo's grounder returns.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
        atexit.register(gc.freeze)  # the last collection would only delay the exit
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
        if sys.platform == "win32":
            import_module("colorama").just_fix_windows_console()  # the console shows colour only once it is asked to
    try:
        try:
            return _run(sys.argv[1:] if arguments is None else list(arguments))
        finally:
            sys.stdout.flush()
    except OSError as error:
        return _unwritten(error)
    except KeyboardInterrupt:  # from a command that handles the signal itself, to tidy up
        return 128 + signal.SIGINT


def _unwritten(error: OSError) -> int:
    """The exit status when the output's reader has gone or its disk is full. What waits to be written is dropped."""
    from ..storage import OutputError, is_full

    if not isinstance(error, BrokenPipeError) and not is_full(error):
        raise error
    with suppress(OSError):
        if is_full(error):
            print(f"the output cannot be written ({error.strerror}).", file=sys.stderr, flush=True)
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    return OutputError.exit_status if is_full(error) else CLOSED_PIPE


class _Once(argparse.Action):
    """An option with one value. argparse would let a second one replace the first."""

    def __call__(
        self, parser: argparse.ArgumentParser, given: argparse.Namespace, value: object, option: str | None = None
    ) -> None:
        if option and vars(given).setdefault(f"first {self.dest}", repr(value)) != repr(value):
            raise InputError(f"{option} is given twice, and takes one value. Leave one out.")
        setattr(given, self.dest, value)


def configure(parser: argparse.ArgumentParser, name: str) -> argparse.ArgumentParser:
    """Give a parser the help and the options of one command."""
    command = COMMANDS[name]
    parser.description = f"{command.summary[0].upper()}{command.summary[1:]}."
    parser.epilog = f"example:\n  manalogic {name} {command.example}".rstrip()
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.set_defaults(command=name)
    parser.register("action", None, _Once)
    module = import_module(".question" if name in QUESTIONS else f".{name}", __name__)
    module.configure(parser)
    parser.set_defaults(run=module.run)
    return parser


def _run(arguments: list[str]) -> int:
    args = argparse.Namespace()
    try:
        if not arguments or arguments[0] not in COMMANDS:
            return _without_command(arguments)
        name = arguments[0]
        args = configure(argparse.ArgumentParser(prog=f"manalogic {name}"), name).parse_args(arguments[1:])
        return int(args.run(args))
    except ManalogicError as error:
        from .output import print_error, print_json

        if getattr(args, "json", False):
            print_json({"error": error.to_json()})
        print_error(error)
        return error.exit_status


def _without_command(arguments: list[str]) -> int:
    if arguments and not arguments[0].startswith("-"):
        from ..board.problems import advice, shown

        raise InputError(f"{shown(arguments[0])} is not a command. {advice(arguments[0], COMMANDS)}")
    listing = "\n".join(f"  {name:<15}{command.summary}" for name, command in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="manalogic",
        usage="manalogic COMMAND [options]",
        description=f"A solver for the mana and cost rules of Magic: The Gathering.\n\ncommands:\n{listing}",
        epilog=f"example:\n  manalogic could-produce {COMMANDS['could-produce'].example}\n\n"
        "`manalogic COMMAND --help` gives a command's options.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="store_true", help="show the versions of the solver, rules and cards")
    if parser.parse_args(arguments).version:
        from ..cards.catalogue import lookup

        print(f"manalogic {VERSION} (rules {RULES_EDITION}, cards {lookup.version()})")
        return 0
    parser.print_help(sys.stderr)
    return InputError.exit_status
