"""Word the results of sweep, find and deck for a terminal."""

import json
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from operator import getitem
from textwrap import wrap
from typing import Any

import yaml

from ..research.loops import in_words
from ..research.rows import Layout, Row
from .output import print_table, printable, say, styled
from .readable import plain

_NOT_IN_A_TABLE = (
    "sequences",
    "payment",
    "steps",
    "preparation",
    "because",
    "why_not",
    "witnesses",
    "explanation",
    "question",
)
_MOST_NAMED, _MOST_IN_A_REMARK = 20, 4
_WIDTH = 100


def table(layout: Layout) -> Callable[[Iterable[Row]], str]:
    """A function from rows to lines. The first call also gives the heading."""
    shown = layout.by_slot(lambda _, number: printable(layout.names[number]))
    widths = [max(len(slot), *map(len, names.values())) + 2 for slot, names in zip(layout.slots, shown, strict=True)]
    cells = [{n: name.ljust(width) for n, name in names.items()} for names, width in zip(shown, widths, strict=True)]
    heading = [styled(f"{''.join(map(str.ljust, layout.slots, widths))}answer", "bold") + "\n"]

    def lines(rows: Iterable[Row]) -> str:
        text = (f"{''.join(map(getitem, cells, row[0]))}{_ending(row[1].text, layout.chosen(*row))}\n" for row in rows)
        return "".join([heading.pop() if heading else "", *text])

    return lines


@lru_cache(maxsize=20_000)
def _ending(answer: str, chosen: str) -> str:
    found, choices = json.loads(answer), json.loads(chosen)
    made = "; ".join(f"{label} {key}={value}" for label, each in choices.items() for key, value in each.items())
    steps = "".join(f"\n    {styled(line)}" for line in steps_of(found))
    return styled(_answer(found) + (f"  ({made})" if made else "")) + steps


def _answer(answer: Mapping[str, Any]) -> str:
    if "error" in answer:
        return f"{answer['error']['kind']}: {' '.join(answer['error']['message'].splitlines())}"
    kept = {key: value for key, value in answer.items() if key not in _NOT_IN_A_TABLE and (value or key != "readings")}
    return "; ".join(_types(value) if key == "types" else f"{key}: {plain(value)}" for key, value in kept.items())


def steps_of(answer: Mapping[str, Any]) -> list[str]:
    steps = answer.get("explanation") or ()
    return [step["text"] + (f" (CR {', '.join(step['rules'])})" if step["rules"] else "") for step in steps]


def _types(types: Iterable[str]) -> str:
    return "".join(f"{{{letter}}}" for letter in types) or "nothing"


def some(names: Sequence[str], most: int = _MOST_NAMED) -> str:
    return "; ".join(names[:most]) + (f"; and {len(names) - most:,} more" if names[most:] else "")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def print_summary(summary: Mapping[str, Any], filtered: bool, path: str | None) -> None:
    matched = f", {summary['matched']:,} matched" if filtered else ""
    written = f"; {counted(summary['matched'] + summary['errors'], 'row')} in {path}" if path else ""
    say(f"{counted(summary['boards'], 'board')}{matched}, {counted(summary['errors'], 'error')}{written}.")
    if summary["unsupported"]:
        say(f"Not modelled: {some(summary['unsupported'])}.")
    if summary["left_out"]:
        say(f"Left out, as they cannot be on this board: {some(summary['left_out'])}.")


def print_found(found: Mapping[str, Any], sets: Sequence[str]) -> None:
    """Board files, with everything else as comments, so that the output can be saved and asked."""
    among = f"among {counted(len(found['candidates']), 'candidate')} from {', '.join(sets)}"
    cause = "some boards have no answer" if found["undecided"] else "a limit or the time-out was reached"
    verdicts = {
        "found": f"The smallest set has {counted(found['size'] or 0, 'card')}, {among}.",
        "none": f"No set of up to {counted(found['refuted_up_to'], 'card')} does it, {among}.",
        "unknown": f"Unknown: {cause} at size {found['refuted_up_to'] + 1}, {among}.",
    }
    comment(verdicts[found["status"]])
    if found["size"]:
        comment(f"Every smaller set of them was refuted{', but for those below' * bool(found['undecided'])}.")
    print_unasked(found)
    for solution in found["solutions"]:
        print_solution(solution)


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
    for line in (f"Answer: {_answer(solution['answer'])}", *steps_of(solution["answer"])):
        comment(line)
    yaml.safe_dump(solution["board"], sys.stdout, sort_keys=False, allow_unicode=True, default_flow_style=None)


def comment(text: str) -> None:
    for line in wrap(printable(text), 118, break_long_words=False, break_on_hyphens=False):
        say(f"# {line}")


def print_deck(found: Mapping[str, Any]) -> None:
    for index, deck in enumerate(found["decks"]):
        leaders = "; ".join(deck["commanders"] or ()) + (", as its colours suggest" if deck["inferred"] else "")
        led = f", led by {leaders}" if leaders else ", with unknown commanders" * (deck["commanders"] is None)
        say(f"{'against ' if index else ''}{deck['name']}: {counted(deck['cards'], 'card')}{led}", "bold")
    print()
    width = max((len(printable(entry["card"])) for entry in found["cards"]), default=0)
    for entry in found["cards"]:
        say(f"{entry['card']:<{width}}  {_types(entry['types'])}")
        print_table(list(_remarks(entry)), indent="    ")
        for line in steps_of(entry):
            say(f"    {line}")
    _print_loops(found["loops"])
    lists = {"Not modelled": found["unsupported"], "Unknown names": found["unknown_names"]}
    notes = [f"{title}: {'; '.join(names)}." for title, names in lists.items() if names]
    notes += [f"{name}: {reason}" for name, reason in found["undetermined"].items()] + found["unused_lines"]
    for line in ("", *(line for note in notes for line in wrap(note, _WIDTH))) if notes else ():
        say(line)


def _print_loops(loops: Mapping[str, Any]) -> None:
    lines = list(map(in_words, loops["sets"]))
    lines += [f"Undecided: {' + '.join(each['cards'])}: {each['reason']}" for each in loops["undecided"]]
    lines = lines or ["No set of up to three cards makes it by preparation."]
    lines += [f"Left unused: {'; '.join(loops['left_unused'])}."] if loops["left_unused"] else []
    print()
    say("Unbounded mana", "bold")
    for line in (line for each in lines for line in wrap(each, _WIDTH, initial_indent="  ", subsequent_indent="    ")):
        say(line)


def _remarks(entry: Mapping[str, Any]) -> Iterable[tuple[str, str]]:
    for letter, names in entry["sources"].items():
        if names != [entry["card"]]:
            yield _types(letter), f"from {some(names, _MOST_IN_A_REMARK)}"
    for each in entry["conditional"]:
        if each["types"] and set(each["types"]) <= set(entry["types"]):
            continue
        through = "" if each["card"] == entry["card"] else f"from {each['card']} "
        cards = f" {some(each['with'], _MOST_IN_A_REMARK)}" if each["with"] else ""
        yield _types(each["types"]) if each["types"] else "more", f"{through}{each['when']}{cards}"
    changes: dict[str, list[str]] = {}
    for each in entry["changed_by"]:
        made = ", ".join(f"{key}={value}" for key, value in each["chosen"].items())
        changes.setdefault(_types(each["types"]), []).append(each["card"] + (f" ({made})" if made else ""))
    for types, names in changes.items():
        yield types, f"under {some(list(dict.fromkeys(names)), _MOST_IN_A_REMARK)}"
