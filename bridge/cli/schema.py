"""The command `schema`: print the JSON Schema of board files."""

import argparse
import json

from ..board.formats.schema import board_schema


def configure(parser: argparse.ArgumentParser) -> None:
    """It has no options."""


def run(args: argparse.Namespace) -> int:
    print(json.dumps(board_schema(), indent=2))
    return 0
