"""The commands that put one question to a board, such as could-produce or cast."""

import argparse
import os
from typing import Any

from ..asking import answer, reports
from ..board import files, keys, shorthand
from ..board.files import Unreadable, WrittenBoard
from ..board.problems import Problems, shown
from ..board.question_reader import every_permanent, read_options, references_of
from ..board.questions import Question
from ..board.state import GameState
from ..cards.roles import roles
from ..engine.settings import Settings
from ..errors import InputError, located
from . import options
from .ask import print_reports
from .output import print_error

_ABOUT_A_CARD = ("cast", "enters", "pay")
_WITHOUT_A_FILE = (
    'Without a file, keys follow the card, as in --you "NAME; chosen.color=G; id=first", and commanders are '
    '--you "NAME; commander", or --set you.commanders= for none.'
)
_FORMS: dict[str, dict[str, Any]] = {
    "kicked": {"nargs": "?", "const": True, "metavar": "TIMES"},
    "additional": {"action": "append", "metavar": "KEYWORD"},
    "targets": {"action": "append", "metavar": "REF"},
    "cast": {"action": argparse.BooleanOptionalAction},
    "prepare": {"action": argparse.BooleanOptionalAction},
    "for": {"metavar": "NAME"},
    "spent": {"action": "append", "metavar": "'MANA[; from=NAME]'"},
    "from": {"metavar": "ZONE"},
    "by": {"metavar": "PLAYER"},
    "commander_casts": {"metavar": "N"},
}


def configure(parser: argparse.ArgumentParser) -> None:
    kind = _kind(parser.get_default("command"))
    options.add_board_options(parser)
    metavar, about = (
        "PLAYER" if kind == "available" else "NAME" if kind in _ABOUT_A_CARD else "REF",
        keys.question_keys(kind)[kind][1],
    )
    parser.add_argument("subject", nargs="?", metavar=metavar, help="the same as --of")
    parser.add_argument("--of", "--card", action="append", metavar=metavar, help=f"{about}; repeat it for several")
    for key, (_, description) in keys.QUESTIONS[kind].items():
        parser.add_argument(f"--{key.replace('_', '-')}", help=description, **_FORMS.get(key, {}))
    options.add_answer_options(parser)


def run(args: argparse.Namespace) -> int:
    kind, settings = _kind(args.command), options.settings_of(args)
    if args.subject is not None:
        if args.of is not None or options.has_cards(args):
            raise InputError(f'{shown(args.subject)} is one word too many. Quote a name with spaces: "Sol Ring".')
        args.of = [args.subject]
    if args.of is None and args.file is not None and _names_a_card(args, kind):
        args.of, args.file = [args.file], None
    given = {key: _typed(value) for key in keys.QUESTIONS[kind] if (value := getattr(args, key)) is not None}
    if "spent" in given:
        given["spent"] = [shorthand.keyed(entry, "mana") for entry in given["spent"]]
    boards = options.boards_of(args, may_be_empty=kind in _ABOUT_A_CARD)
    asked = (_with_question(board, kind, args.of, given, settings) for board in boards)
    if args.file is not None:
        return print_reports(reports(asked, settings, args.explain), args.json)
    [report] = reports(asked, settings, args.explain)
    status = print_reports([report], args.json)
    if not args.json and any(isinstance(error, InputError) and "`" in str(error) for error in report.errors()):
        print_error(InputError(_WITHOUT_A_FILE))
    return status


def _kind(command: str) -> str:
    return command.replace("-", "_")


def _kind_asked(question: Question | Unreadable) -> str | None:
    return question.kind if isinstance(question, Question) else next(iter(question.written), None)


def _typed(value: Any) -> Any:
    return int(value) if isinstance(value, str) and value.isdecimal() and len(value) < 20 else value


def _names_a_card(args: argparse.Namespace, kind: str) -> bool:
    """Whether the word in the place of FILE is what the question is about, as in `cast Frogmite --you Island`."""
    if args.file == files.STANDARD_INPUT or os.path.exists(args.file):  # noqa: PTH110 (never raises, unlike Path)
        return False
    return options.has_cards(args) or (kind in _ABOUT_A_CARD and not args.file.endswith((".yaml", ".yml", ".json")))


def _about_sources(state: GameState, question: dict[str, Any], settings: Settings) -> list[Question]:
    """The question about each land, and each other permanent that has or is granted an ability that adds mana."""
    kind, options = read_options(question, "", problems := Problems())
    problems.check()
    asked = dict(zip(state.permanents(), every_permanent(state), strict=True))
    has = {index: roles(state.objects[index].copy_of or state.objects[index].card) for index in asked}
    sources = {index for index in asked if has[index] & {"land", "adds-mana"}}
    if any(roles(item.copy_of or item.card) & {"grants-mana", "land-types"} for item in state.objects):
        others = [index for index in asked if index not in sources]
        results = answer([(state, asked[index]) for index in others], settings)
        sources.update(index for index, each in zip(others, results, strict=True) if getattr(each, "types", True))
    references, details = references_of(state), {key: value for key, value in options.items() if key != kind}
    named = [index for index in sources if state.objects[index].id is not None]
    return [
        asked[index]._replace(kind=kind, written=question | {kind: asked[index].written["could_produce"]}, **details)
        for index in sorted({*references.distinct(sorted(sources.difference(named))), *named})
    ]


def _with_question(
    board: WrittenBoard, kind: str, subjects: list[str] | None, given: dict[str, Any], settings: Settings
) -> WrittenBoard:
    """Without a subject: every permanent for could_produce; else the board's questions of this kind, or its sources."""
    questions: list[dict[str, Any]] | None = None
    if subjects is not None and kind == "pay":
        questions = [{kind: [shorthand.keyed(subject, "cast") for subject in subjects], **given}]
    elif subjects is not None:
        questions = [{kind: subject, **given} for subject in subjects]
    elif kind != "could_produce" and isinstance(board.state, GameState):
        own = [question for question in board.questions if kind == _kind_asked(question)]
        if own and not given:
            return board._replace(questions=own)
        questions = [{**question.written, **given} for question in own]
        is_about_sources = not questions and kind in ("orderings", "tap")
        if is_about_sources and (sources := _about_sources(board.state, {kind: "", **given}, settings)):
            return board._replace(questions=[*sources], has_questions=True)
        if not questions and kind == "available":
            questions = [{kind: board.state.players[board.state.active_player].name, **given}]
        if not questions:
            wanted = "--of NAME" if kind in _ABOUT_A_CARD else "--of and a permanent's name"
            error = InputError(located(board.where, f"say what {kind} is about, with {wanted}."))
            return board._replace(questions=[Unreadable(error, {kind: None})], has_questions=True)
    return files.with_questions(board.state, {"name": board.name, "questions": questions}, board.where)
