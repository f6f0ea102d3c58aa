"""The command `deck`."""

import argparse
from collections.abc import Iterable, Mapping
from textwrap import wrap
from typing import Any

from ..research import deck
from ..research.loops import in_words
from . import options
from .options import REPEATED
from .output import counted, print_json, print_table, printable, say
from .research_words import some, steps_of, types_text

_MOST_IN_A_REMARK, _WIDTH = 4, 100


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("deck", metavar="DECKLIST", help="as text, CSV, .dek or .cod")
    parser.add_argument("--against", metavar="DECKLIST", help="an opponent's list; repeat it for each", **REPEATED)
    parser.add_argument("--commander", metavar="NAME", help="your commander, if the list marks none", **REPEATED)
    options.add_answer_options(parser)


def run(args: argparse.Namespace) -> int:
    found = deck(args.deck, args.against, commanders=args.commander or None, **options.keywords_of(args))
    print_json(found) if args.json else _print(found)
    return 0


def _print(found: Mapping[str, Any]) -> None:
    for index, each in enumerate(found["decks"]):
        leaders = "; ".join(each["commanders"] or ()) + (", as its colours suggest" if each["inferred"] else "")
        led = f", led by {leaders}" if leaders else ", with unknown commanders" * (each["commanders"] is None)
        say(f"{'against ' if index else ''}{each['name']}: {counted(each['cards'], 'card')}{led}", "bold")
    print()
    width = max((len(printable(entry["card"])) for entry in found["cards"]), default=0)
    for entry in found["cards"]:
        say(f"{entry['card']:<{width}}  {types_text(entry['types'])}")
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
            yield types_text(letter), f"from {some(names, _MOST_IN_A_REMARK)}"
    for each in entry["conditional"]:
        if each["types"] and set(each["types"]) <= set(entry["types"]):
            continue
        through = "" if each["card"] == entry["card"] else f"from {each['card']} "
        cards = f" {some(each['with'], _MOST_IN_A_REMARK)}" if each["with"] else ""
        yield types_text(each["types"]) if each["types"] else "more", f"{through}{each['when']}{cards}"
    changes: dict[str, list[str]] = {}
    for each in entry["changed_by"]:
        made = ", ".join(f"{key}={value}" for key, value in each["chosen"].items())
        changes.setdefault(types_text(each["types"]), []).append(each["card"] + (f" ({made})" if made else ""))
    for types, names in changes.items():
        yield types, f"under {some(list(dict.fromkeys(names)), _MOST_IN_A_REMARK)}"
