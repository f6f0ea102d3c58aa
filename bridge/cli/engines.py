"""`check --engine` and `check --answers`: report how another engine did."""

import argparse
from collections.abc import Mapping
from typing import Any

from ..errors import located
from ..research import check
from . import options
from .output import counted, print_json, say
from .readable import plain, title
from .research_words import steps_of

_MOST_SHOWN = 20


def run(args: argparse.Namespace) -> int:
    found = check(args.paths, engine=args.engine, answers=args.answers, **options.keywords_of(args))
    summary = found["summary"]
    if args.json:
        for line in (*found["boards"], {"summary": summary}):
            print_json(line)
        return int(summary["failed"] > 0)
    failures = [line for line in found["boards"] if not line["passed"]]
    # Many failures shrink to the same board, and one of those is enough.
    distinct = list({_cause(line): line for line in reversed(failures)}.values())[::-1]
    for line in distinct[:_MOST_SHOWN]:
        _print_failure(line)
    if len(failures) > len(distinct[:_MOST_SHOWN]):
        say(f"{counted(len(failures) - len(distinct[:_MOST_SHOWN]), 'more board')} failed. --json gives them all.")
    counts = ", ".join(f"{summary[key]:,} {key}" for key in ("passed", "failed", "skipped"))
    rest = f", {summary['without_expect']:,} without `expect`" if summary["without_expect"] else ""
    say(f"{counted(summary['boards'], 'board')}: {counts}{rest}", "bad" if failures else "good")
    return int(bool(failures))


def _cause(line: Mapping[str, Any]) -> str:
    return repr([line["shrunk"][key] for key in ("players", "questions")] if "shrunk" in line else line["where"])


def _print_failure(line: Mapping[str, Any]) -> None:
    for answer in (answer for answer in line["answers"] if answer["failed"]):
        say(located(line["where"], title(answer["question"]) + (f" ({line['name']})" if line["name"] else "")), "bad")
        for key in answer["failed"]:
            say(f"  {key}: expected {plain(answer['expect'].get(key, 'none'))}, got {plain(answer.get(key, 'none'))}")
    if shrunk := line.get("shrunk"):
        import yaml

        expect = shrunk["questions"][0]["expect"]
        got = "; ".join(f"{key}: {plain(line['shrunk_answer'].get(key, 'none'))}" for key in expect)
        say(f"  The smallest board that shows it, where the engine gives {got}:")
        board = {key: value for key, value in shrunk.items() if key != "name"}
        for text in yaml.safe_dump(board, sort_keys=False, allow_unicode=True, default_flow_style=None).splitlines():
            say(f"    {text}")
    for text in steps_of(line):
        say(f"  {text}")
