"""The command `facts`: print a board and its questions as a program that plain clingo solves."""

import argparse

from ..board.files import Unreadable
from ..board.problems import joined
from ..board.questions import Question
from ..engine.standalone import standalone_program
from . import options


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_board_options(parser)
    options.add_solver_options(parser)


def run(args: argparse.Namespace) -> int:
    state, board = options.board_of(args)
    if errors := [question.error for question in board.questions if isinstance(question, Unreadable)]:
        raise joined(errors)
    questions = [question for question in board.questions if isinstance(question, Question)]
    print(standalone_program(state, questions, options.settings_of(args)))
    return 0
