"""Put an atlas's laws into sentences."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..charts.laws import Clause
from .behaviours import Behaviour


def subject_name(card: str, chosen: Mapping[str, Any]) -> str:
    """A subject with its own choices, as in `Thriving Bluff (color=G)`."""
    return f"{card} ({', '.join(f'{key}={value}' for key, value in chosen.items())})" if chosen else card


def clause_words(clause: Clause) -> str:
    """Names may hold commas, so semicolons part them."""
    present = f"with {' and '.join(clause['with'])}" if clause["with"] else ""
    absent = _with_choices_joined(clause["without"])
    lacking = f"without {'any of ' * (len(absent) > 1)}{'; '.join(absent)}" if absent else ""
    return ", and ".join(filter(None, (present, lacking))) or "always"


def _with_choices_joined(names: Sequence[str]) -> list[str]:
    """`Hall of Gemstone: W` and `Hall of Gemstone: U` become `Hall of Gemstone: W or U`."""
    choices: dict[str, list[str]] = {}
    for card, colon, choice in (name.rpartition(": ") for name in names):
        choices.setdefault(card if colon else choice, []).extend([choice] if colon else [])
    return [f"{card}: {' or '.join(each)}" if each else card for card, each in choices.items()]


def titled_laws(found: Behaviour) -> list[tuple[str, Sequence[Clause], str]]:
    """Each law that has a clause: the words that lead into it, its clauses, and its type or `order` or `error`."""
    laws: list[tuple[str, Sequence[Clause], str]] = [
        *((f"It could produce {{{letter}}}", clauses, letter) for letter, clauses in found.laws.items()),
        ("The order of effects changes the types", found.order_law, "order"),
        ("There is no answer", found.error_law, "error"),
    ]
    return [entry for entry in laws if entry[1]]


def law_steps(found: Behaviour) -> list[dict[str, Any]]:
    """A step of an explanation for each clause."""
    return [
        {"text": f"{title} {clause_words(clause)}.", "rules": ["616.1" if key == "order" else "106.7"]}
        for title, clauses, key in titled_laws(found)
        for clause in clauses
    ]
