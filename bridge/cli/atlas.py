"""The command `atlas`."""

import argparse
import sys
from textwrap import wrap

from ..research.atlases import atlas
from ..research.atlases.building import Atlas, Entry
from ..research.atlases.words import clause_words, subject_name, titled_laws
from . import options
from .options import REPEATED, SETS
from .output import counted, print_json, raising_interrupts, say
from .research_words import some

_MOST_WORDED = 12  # groups
_WIDTH = 118


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_board_options(parser)
    group = parser.add_argument_group("what to chart", SETS)
    group.add_argument("--of", metavar="SET", help="the permanents to ask about; by default type:land", **REPEATED)
    group.add_argument("--under", metavar="SET", help="what may join them; by default role:replacement", **REPEATED)
    group.add_argument("--out", metavar="DIR", help="write tables and a site to this folder")
    options.add_worker_options(group, cluster=True)
    options.add_answer_options(parser)


def run(args: argparse.Namespace) -> int:
    state, _ = options.board_of(args, may_be_empty=True)
    sets = {name: given for name in ("of", "under") if (given := getattr(args, name))}
    workers = {"jobs": args.jobs, "scheduler": args.scheduler, "progress": sys.stderr.isatty()}
    with raising_interrupts():
        found = atlas(state, out=args.out, **sets, **workers, **options.keywords_of(args))
    if args.json:
        for line in (*found, {"summary": found.summary}):
            print_json(line)
    else:
        _print(found, args.out, args.explain)
    return found.exit_status


def _print(found: Atlas, folder: str | None, explain: bool) -> None:
    worded = explain or len(found.groups) <= _MOST_WORDED
    for entries in found.groups.values() if folder is None else ():
        _print_group(entries, worded)
    summary = found.summary
    groups = f"{counted(summary['subjects'], 'subject')} in {counted(summary['groups'], 'group')}"
    say(f"{groups}: {counted(summary['boards'], 'board')}, {counted(summary['errors'], 'error')}.")
    if summary["unanswered"]:
        say(f"Some boards have no answer for: {some(summary['unanswered'])}.")
    if summary["left_out"]:
        say(f"Left out, as they cannot be on the battlefield: {some(summary['left_out'])}.")
    if folder is not None:
        say(f"The tables are in {folder}. Open index.html there to read the atlas.")
    elif not worded:
        say("For the laws, name fewer lands with --of, add --explain, or write a site with --out DIR.")


def _print_group(entries: list[Entry], worded: bool) -> None:
    found = entries[0].behaviour
    say(some([subject_name(entry.card, entry.chosen) for entry in entries], 4), "bold")
    sets = counted(len(found.tally), "set")
    say(f"  {counted(found.boards, 'board')}, {sets} of types; the order matters on {found.order_changes_types:,}")
    for message in dict.fromkeys(entry.error["message"] for entry in entries[: None if worded else 1] if entry.error):
        say(f"  {' '.join(message.splitlines())}")
    for title, clauses, _ in titled_laws(found) if worded else ():
        say(f"  {title}")
        for clause in clauses:
            for line in wrap(clause_words(clause), _WIDTH, initial_indent="    ", subsequent_indent="        "):
                say(line)
