"""The command `completion`: print a script that completes commands and options in a shell."""

import argparse

import shtab

from . import COMMANDS
from . import configure as configure_command

_PATHS = ("file", "files", "paths", "rules", "out", "against", "decklist")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("shell", choices=shtab.SUPPORTED_SHELLS)


def run(args: argparse.Namespace) -> int:
    parser = argparse.ArgumentParser(prog="manalogic")
    parser.add_argument("--version", action="store_true", help="show the versions")
    commands = parser.add_subparsers()
    for name, command in COMMANDS.items():
        for action in configure_command(commands.add_parser(name, help=command.summary), name)._actions:
            if action.dest in _PATHS:
                vars(action)["complete"] = shtab.FILE
    print(shtab.complete(parser, args.shell))
    return 0
