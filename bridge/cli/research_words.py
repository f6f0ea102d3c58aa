"""Word the answers and the solutions that the research commands give as plain data."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from textwrap import wrap
from typing import Any

import yaml

from .output import printable, say
from .readable import plain

_WITNESSES = ("sequences", "payment", "steps", "preparation")
_NOT_IN_A_TABLE = (*_WITNESSES, "because", "why_not", "witnesses", "explanation", "question")
_MOST_NAMED = 20


def answer_line(answer: Mapping[str, Any]) -> str:
    if "error" in answer:
        return f"{answer['error']['kind']}: {' '.join(answer['error']['message'].splitlines())}"
    kept = {key: value for key, value in answer.items() if key not in _NOT_IN_A_TABLE and (value or key != "readings")}
    return "; ".join(types_text(value) if key == "types" else f"{key}: {plain(value)}" for key, value in kept.items())


def steps_of(answer: Mapping[str, Any]) -> list[str]:
    steps = answer.get("explanation") or ()
    return [step["text"] + (f" (CR {', '.join(step['rules'])})" if step["rules"] else "") for step in steps]


def types_text(types: Iterable[str]) -> str:
    return "".join(f"{{{letter}}}" for letter in types) or "nothing"


def some(names: Sequence[str], most: int = _MOST_NAMED) -> str:
    return "; ".join(names[:most]) + (f"; and {len(names) - most:,} more" if names[most:] else "")


def print_unasked(found: Mapping[str, Any]) -> None:
    if found["undecided"]:
        comment(f"Not counted, as boards with them have no answer: {some([e['card'] for e in found['undecided']])}.")
    if found["left_out"]:
        comment(f"Left out, as they cannot be on this board: {some(found['left_out'])}.")


def print_solution(solution: Mapping[str, Any]) -> None:
    print("---")
    for name, card in solution.get("vars", {}).items():
        comment(f"{name}: {card}")
    comment(f"Added: {'; '.join(solution['added']) or 'nothing'}")
    for line in (f"Answer: {answer_line(solution['answer'])}", *steps_of(solution["answer"])):
        comment(line)
    yaml.safe_dump(solution["board"], sys.stdout, sort_keys=False, allow_unicode=True, default_flow_style=None)


def comment(text: str) -> None:
    for line in wrap(printable(text), 118, break_long_words=False, break_on_hyphens=False):
        say(f"# {line}")
