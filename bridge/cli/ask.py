"""The command `ask`: answer the questions of board files."""

import argparse
from collections.abc import Iterable, Iterator, Sequence

from ..asking import Report, reports
from ..board import files
from ..board.files import WrittenBoard
from ..errors import ManalogicError
from . import options
from .output import exit_status, print_error, print_json


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=options.FILE_HELP)
    parser.add_argument("--record", action="store_true", help="print the boards with `expect` filled in")
    options.add_answer_options(parser)


def run(args: argparse.Namespace) -> int:
    boards = boards_in(args.files)
    if args.record:
        from .record import record

        return record(boards, options.settings_of(args), args.json)
    return print_reports(reports(boards, options.settings_of(args), args.explain), args.json)


def boards_in(paths: Sequence[str]) -> Iterator[WrittenBoard]:
    """The boards of several files. A file that cannot be read counts as one board that cannot."""
    for path in paths:
        try:
            yield from files.read_file(path)
        except ManalogicError as error:
            yield files.read_board(error, files.label_of(path))


def print_reports(found: Iterable[Report], as_json: bool) -> int:
    statuses: set[int] = set()
    for index, report in enumerate(found):
        statuses.update(error.exit_status for error in report.errors())
        try:
            if as_json:
                print_json(report.to_json())
            else:
                from .readable import print_report

                print("\n" if index else "", end="")
                print_report(report)
        except ManalogicError as error:  # while sequences were streaming
            print_error(error)
            statuses.add(error.exit_status)
    return exit_status(statuses)
