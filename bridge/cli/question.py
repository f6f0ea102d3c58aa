"""The commands that put one question to a board, such as could-produce or cast."""

import argparse
import os
from typing import Any

from ..asking import reports
from ..board import files, keys, shorthand
from ..board.files import Unreadable, WrittenBoard
from ..board.problems import shown
from ..board.questions import Question
from ..board.state import GameState
from ..cards.facts import split_fact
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
    asked = (_with_question(board, kind, args.of, given) for board in boards)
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


def _mana_sources(state: GameState) -> list[str]:
    """A reference to each land, and to each other permanent whose card adds mana."""
    found = []
    for index in state.permanents():
        item = state.objects[index]
        card = item.copy_of or item.card
        if "Land" in card.type_line or any(predicate == "adds" for predicate, _, _ in map(split_fact, card.facts)):
            found.append(state.label(index) if item.id is None else item.id)
    return list(dict.fromkeys(found))


def _with_question(board: WrittenBoard, kind: str, subjects: list[str] | None, given: dict[str, Any]) -> WrittenBoard:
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
        if not questions and kind in ("orderings", "tap"):
            questions = [{kind: reference, **given} for reference in _mana_sources(board.state)]
        if not questions and kind == "available":
            questions = [{kind: board.state.players[board.state.active_player].name, **given}]
        if not questions:
            wanted = "--of NAME" if kind in _ABOUT_A_CARD else "--of and a permanent's name"
            error = InputError(located(board.where, f"say what {kind} is about, with {wanted}."))
            return board._replace(questions=[Unreadable(error, {kind: None})], has_questions=True)
    return files.with_questions(board.state, {"name": board.name, "questions": questions}, board.where)
