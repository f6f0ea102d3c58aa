"""Print boards' answers for people to read."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from ..asking import Report, Result
from ..board.files import Unreadable
from ..board.problems import joined
from ..board.questions import Question
from ..board.references import traits
from ..board.state import GameState
from ..engine.answers import Activate, Answer, Available, Cast, CouldProduce, Enters, Orderings, Pay, Step, Tap
from ..errors import ManalogicError
from ..grouping import grouped
from .output import print_error, print_table, say

_NO_ANSWER = {"input": "no answer: see the message", "unsupported": "not modelled", "limit": "over a limit"}


def print_report(report: Report) -> None:
    """A board's answers, and then its problems, each once, on standard error."""
    board = report.board
    if isinstance(board.state, GameState):
        if board.name:
            say(board.name, "bold")
        if board.has_questions:
            for question, result in report.pairs():
                print_result(question, result)
        else:
            _print_players(board.state, report)
    if isinstance(report.atoms, list):
        say("atoms of your rules", "bold")
        print_table([[atom] for atom in report.atoms or ["none"]])
    if errors := report.errors():
        print_error(joined(errors))


def title(written: Mapping[str, Any]) -> str:
    """A question on one line."""
    return "; ".join(f"{key}: {plain(value)}" for key, value in written.items() if key != "note")


def plain(value: Any) -> str:
    """A value as YAML's flow style has it."""
    if isinstance(value, Mapping):
        return f"{{{', '.join(f'{key}: {plain(item)}' for key, item in value.items())}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(plain, value))}]"
    return str(value).lower() if isinstance(value, bool) else "null" if value is None else str(value) or '""'


def print_result(question: Question | Unreadable, result: Result) -> None:
    say(title(question.written) or "question", "bold")
    if isinstance(result, ManalogicError):
        say(f"  {_NO_ANSWER[result.kind]}", "bad")
        return
    if isinstance(result, CouldProduce):
        say(f"  {_symbols(result.types)}")
    else:
        reasons = result.undetermined or {}
        rows = [(key, f"undetermined: {reasons[key]}" if key in reasons else text) for key, text in _rows(result)]
        print_table([(key.replace("_", " "), text) for key, text in rows if text])
    if isinstance(result, Orderings) and result.outcomes:
        _print_sequences(result)
    if result.explanation:
        print_explanation(result)
    else:
        steps = (step for key in ("payment", "preparation", "steps") for step in getattr(result, key, None) or ())
        for number, step in enumerate(steps, 1):
            say(f"    {number}. {step['text']}")
        _print_readings(result.readings)
    _print_assumptions(result.assumes or ())


def print_explanation(answer: Answer, indent: str = "  ") -> None:
    _print_steps(answer.explanation or (), indent)
    if isinstance(answer, CouldProduce):
        given = set(answer.explanation or ())
        reasons = (answer.why_not or {}).items()
        by_steps = grouped((tuple(step for step in steps if step not in given), letter) for letter, steps in reasons)
        for new, letters in by_steps.items():
            if new:
                say(f"{indent}Why not {_symbols(letters)}:")
                _print_steps(new, f"{indent}  ")


def _print_steps(steps: Iterable[Step], indent: str) -> None:
    for number, step in enumerate(steps, 1):
        say(f"{indent}{number}. {step.text}" + (f" (CR {', '.join(step.rules)})" if step.rules else ""))


def _print_readings(readings: Mapping[str, str]) -> None:
    for name, value in readings.items():
        say(f"  This rests on the reading {name}={value}.", "dim")


def _print_assumptions(assumptions: Iterable[str]) -> None:
    for assumption in dict.fromkeys(assumptions):
        say(f"  Assumed: {assumption}", "dim")


def _print_players(state: GameState, report: Report) -> None:
    """A table for each player, in which alike permanents share a row."""
    found: list[list[tuple[str, str, Result]]] = [[] for _ in state.players]
    for question, result in report.pairs():
        if isinstance(question, Question) and question.subject is not None:
            item = state.objects[question.subject]
            name = item.card.name + (f" ({', '.join(details)})" if (details := traits(item)) else "")
            text = (
                _symbols(result.types)
                if isinstance(result, CouldProduce)
                else _NO_ANSWER[getattr(result, "kind", "input")]
            )
            found[item.controller].append((name, text, result))
    if not any(found):
        say("There are no permanents.")
    for player, entries in zip(state.players, found, strict=True):
        groups = [list(group) for _, group in groupby(entries, key=lambda entry: entry[:2])]
        rows = [(f"{len(group)} {group[0][0]}" if len(group) > 1 else group[0][0], *group[0][1:]) for group in groups]
        if rows:
            say(f"{player.name} could produce", "bold")
        if not any(isinstance(result, Answer) and result.explanation for _, _, result in rows):
            print_table([row[:2] for row in rows])
            continue
        for name, text, result in rows:
            print_table([(name, text)])
            if isinstance(result, Answer):
                print_explanation(result, "    ")
    answers = [result for result in report.results if isinstance(result, Answer)]
    _print_assumptions(assumption for answer in answers for assumption in answer.assumes or ())
    _print_readings({name: value for answer in answers for name, value in answer.readings.items()})


def _print_sequences(answer: Orderings) -> None:
    listed = 0
    for listed, sequence in enumerate(answer.sequences, 1):
        say(f"    {listed}. {', then '.join(sequence.effects) or 'no effect'}: {_mana(sequence.outcomes)}")
    if listed < answer.count:
        say(f"    ... and {answer.count - listed:,} more; the limit `all` lists every one", "dim")


def _symbols(types: Iterable[str]) -> str:
    return " ".join(f"{{{letter}}}" for letter in types) or "no mana"


def _mana(outcomes: Iterable[str] | None) -> str:
    return " or ".join(outcome or "no mana" for outcome in outcomes or ())


def _verdict(value: bool | None, reason: str | None = None) -> str:
    return "" if value is None else ("yes" if value else "no") + (f": {reason}" if reason else "")


def _numbers(numbers: Mapping[str, int] | None) -> str:
    return "" if numbers is None else ", ".join(f"{name}: {number}" for name, number in numbers.items()) or "none"


def _payable(answer: Cast | Pay) -> list[tuple[str, str]]:
    prepared = "yes" if answer.preparation else ""
    return [("payable", _verdict(answer.payable, answer.reason)), ("payable_prepared", prepared)]


def _rows(answer: Answer) -> list[tuple[str, str]]:
    """Each key of an answer in words, which are empty where there is nothing to say."""
    match answer:
        case Orderings():
            return [
                ("outcomes", _mana(answer.outcomes) or "none"),
                ("order_changes_mana", _verdict(answer.order_changes_mana)),
                ("order_changes_types", _verdict(answer.order_changes_types)),
                ("sequences", f"{answer.count:,}"),
            ]
        case Tap():
            return [
                ("legal", _verdict(answer.legal)),
                ("outcomes", _mana(answer.outcomes)),
                ("tapped_for_mana", _verdict(answer.tapped_for_mana)),
                ("triggered", "; ".join(answer.triggered or ())),
            ]
        case Activate():
            return [
                ("legal", _verdict(answer.legal, answer.reason)),
                ("total_costs", " or ".join(answer.total_costs)),
                ("life", _numbers(answer.life)),
            ]
        case Cast():
            return [
                ("total_costs", " or ".join(answer.total_costs) or "none"),
                ("mana_value", str(answer.mana_value)),
                ("max_x", "" if answer.max_x is None else str(answer.max_x)),
                ("max_x_prepared", "" if answer.max_x_prepared in (None, answer.max_x) else str(answer.max_x_prepared)),
                *_payable(answer),
            ]
        case Pay():
            costs = (" or ".join(each) or "none" for each in answer.total_costs)
            return [("total_costs", ", then ".join(costs)), *_payable(answer)]
        case Available():
            return [
                ("most", str(answer.most)),
                ("most_of", ", ".join(f"{{{letter}}} {most}" for letter, most in answer.most_of.items())),
                (
                    "options",
                    _mana(answer.options) + " or more; the limit `all` lists every one" * bool(answer.more_options),
                ),
                ("left_unused", "; ".join(answer.left_unused)),
            ]
        case Enters():
            return [
                ("x", str(answer.x)),
                ("permanent_x", str(answer.permanent_x)),
                ("mana_value", str(answer.mana_value)),
                ("counters", _numbers(answer.counters)),
            ]
    return []
