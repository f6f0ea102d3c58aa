"""The command `check`: compare answers with `expect`, over files and folders."""

import argparse
from collections import Counter
from collections.abc import Mapping
from typing import Any

from ..asking import Report, reports, result_json
from ..board.expectations import differences
from ..board.folders import files_under
from ..engine.answers import Answer
from ..errors import ManalogicError, located
from . import options
from .ask import boards_in
from .output import counted, exit_status, print_json, say
from .readable import plain, print_explanation, title

EXPECT_FAILED = 1
Differences = Mapping[str, tuple[Any, Any]]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a board file, or a folder of them")
    group = parser.add_argument_group("another engine's answers, in place of this solver's")
    group.add_argument("--engine", metavar="COMMAND", help="it reads boards and writes lines like those of ask --json")
    group.add_argument("--answers", metavar="FILE", help="such lines, stored")
    options.add_answer_options(parser)


def run(args: argparse.Namespace) -> int:
    if args.engine is not None or args.answers is not None:
        from . import engines

        return engines.run(args)
    paths = [file for path in args.paths for file in files_under(path)]
    counts: Counter[str] = Counter(boards=0, passed=0, failed=0, without_expect=0)
    statuses: set[int] = set()
    for report in reports(boards_in(paths), options.settings_of(args), args.explain):
        counts["boards"] += 1
        verdicts: list[Differences] = []
        for question, result in report.pairs():
            found = differences(question.expect or {}, result_json(question, result))
            counts["failed" if found else "passed" if question.expect else "without_expect"] += 1
            if found:
                unexpected = isinstance(result, ManalogicError) and "error" not in (question.expect or ())
                statuses.add(getattr(result, "exit_status", 0) if unexpected else EXPECT_FAILED)
            verdicts.append(found)
        if isinstance(report.atoms, ManalogicError):
            raise report.atoms
        (_print_as_json if args.json else _print_failures)(report, verdicts)
    if args.json:
        print_json({"summary": counts})
    else:
        boards = counted(counts["boards"], "board")
        rest = f", {counts['without_expect']} without `expect`" if counts["without_expect"] else ""
        say(f"{boards}: {counts['passed']} passed, {counts['failed']} failed{rest}", "bad" if statuses else "good")
    return exit_status(statuses)


def _print_as_json(report: Report, verdicts: list[Differences]) -> None:
    line = report.to_json()
    for answer, question, found in zip(line["answers"], report.board.questions, verdicts, strict=True):
        if question.expect:
            answer["expect"] = question.expect
        answer["failed"] = list(found)
    print_json({**line, "where": report.board.where, "passed": not any(verdicts)})


def _print_failures(report: Report, verdicts: list[Differences]) -> None:
    said: set[str] = set()
    for (question, result), found in zip(report.pairs(), verdicts, strict=True):
        if not found:
            continue
        name = f" ({report.board.name})" if report.board.name else ""
        say(located(question.where, f"{title(question.written) or 'the board'}{name}"), "bad")
        reasons = (result.undetermined or {}) if isinstance(result, Answer) else {}
        for key, (expected, actual) in found.items():
            got = f"undetermined: {reasons[key]}" if key in reasons else "none" if actual is None else plain(actual)
            say(f"  {key}: expected {'none' if expected is None else plain(expected)}, got {got}")
        if isinstance(result, Answer):
            print_explanation(result)
        elif str(result) not in said:
            said.add(str(result))
            for line in str(result).split("\n"):
                say(f"  {line}")
    for atom in report.atoms if isinstance(report.atoms, list) else ():
        say(located(report.board.where, atom))
