"""The command `cards`: show a card, count what is modelled, and replace the user's catalogue."""

import argparse
import sys
from pathlib import Path
from typing import Any

from ..cards.catalogue import lookup
from ..cards.catalogue.coverage import PERMANENT, coverage
from ..cards.describe import describe_card, label
from ..cards.model import Card
from ..cards.roles import ROLES, roles
from ..errors import InputError
from .output import print_json, print_table, raising_interrupts, say

_LISTED = 10


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")

    def action(name: str, summary: str) -> argparse.ArgumentParser:
        added = actions.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        added.add_argument("--json", action="store_true", help="print JSON")
        return added

    show = action("show", "what was understood of each ability of a card")
    show.add_argument("name", nargs="+", metavar="NAME", help="a card, a face or a token")
    show.add_argument("--facts", action="store_true", help="also print the facts that the rules get")
    count = action("coverage", "how many cards of each role are modelled, and which are not")
    counted = (*ROLES, PERMANENT)
    count.add_argument("--role", choices=counted, metavar="ROLE", help=f"one role, in full: {', '.join(counted)}")
    count.add_argument("--extras", action="store_true", help="count tokens, Un-cards and digital-only cards too")
    load = action("import", "compile a file of card data into your own catalogue")
    load.add_argument("file", metavar="FILE", help="Scryfall bulk data (an array or JSON Lines) or MTGJSON; may be .gz")
    update = action("update", "download Scryfall's current cards and compile them into your own catalogue")
    update.add_argument("--url", help="the address of the bulk-data entry, for a mirror")
    update.add_argument("--force", action="store_true", help="download even if the last download is under a day old")
    action("reset", "delete your own catalogue and go back to the shipped one")


def run(args: argparse.Namespace) -> int:
    actions = {"show": _show, "coverage": _coverage, "import": _replace, "update": _replace, "reset": _reset}
    actions[args.action](args)
    return 0


def _show(args: argparse.Namespace) -> None:
    name = " ".join(args.name)
    card = lookup.lookup(name)
    if card is None:
        close = " or ".join(f'"{other}"' for other in lookup.suggest(name))
        advice = f"Did you mean {close}?" if close else "For a new card, run `manalogic cards update`."
        raise InputError(f'no card named "{name}". {advice}')
    faces = [card, *(_other_face(card, face) for face in card.faces if face != card.name)]
    first, *others = (_face_json(face) for face in faces if face)
    if args.json:
        print_json(first | {"other_faces": others})
        return
    for position, face in enumerate((first, *others)):
        if position:
            say()
        say(f"{face['name']}  {face['mana_cost']}".rstrip(), "bold")
        size = f"{face['power']}/{face['toughness']}" if face["power"] else face["loyalty"]
        say(f"{face['type_line']}  {size}".rstrip())
        print_table([(ability["number"], ability["kind"], ability["text"]) for ability in face["abilities"]])
        if not face["abilities"]:
            say("  Nothing on it bears on mana or costs.")
        if face["roles"]:
            say(f"Roles: {', '.join(face['roles'])}", "dim")
        for fact in face["facts"] if args.facts else ():
            say(fact)


def _other_face(card: Card, name: str) -> Card | None:
    face = lookup.lookup(f"{name} // {card.name}")
    return face if face and face.faces == card.faces else None


def _face_json(card: Card) -> dict[str, Any]:
    from ..cards.facts import card_facts, effect_facts

    fields = ("name", "mana_cost", "type_line", "mana_value", "power", "toughness", "loyalty", "rank")
    facts = [*card_facts(card), *(fact for number, _ in card.effects for fact in effect_facts(card, number))]
    return {field: getattr(card, field) for field in fields} | {
        "colors": list(card.colors),
        "color_identity": list(card.color_identity),
        "roles": [role for role in ROLES if role in roles(card)],
        "abilities": [ability._asdict() | {"number": label(ability.number)} for ability in describe_card(card)],
        "facts": [f"{fact}." for fact in facts],
    }


def _coverage(args: argparse.Namespace) -> None:
    rows = [row for row in coverage(lookup.all_cards(), args.extras) if args.role in (None, row.role)]
    if args.json:
        print_json({"cards": lookup.version(), "roles": [row._asdict() for row in rows]})
        return
    counts = [(row.role, str(row.cards), str(row.modelled), str(len(row.unmodelled)), row.description) for row in rows]
    print_table([("role", "cards", "modelled", "not", ""), *counts], indent="")
    for row in rows:
        if row.unmodelled:
            say()
            _list(f"Not modelled as {row.role}", row.unmodelled, None if args.role else f"--role {row.role}")


def _list(title: str, names: list[str], option: str | None) -> None:
    """Names under a title: all of them, or the first few and the option that gives the rest."""
    say(f"{title}, the most played first:", "bold")
    if option is None:
        print_table([(name,) for name in names])
    else:
        rest = f"; and {len(names) - _LISTED:,} more ({option})" if len(names) > _LISTED else ""
        say(f"  {'; '.join(names[:_LISTED])}{rest}")


def _replace(args: argparse.Namespace) -> None:
    from ..cards.catalogue import download, importing, sources

    with raising_interrupts():
        if args.action == "import":
            cards = sources.read_sources(Path(args.file))
        else:
            print("Fetching the card data ...", file=sys.stderr)
            cards = download.fetch_sources(args.url or download.BULK_DATA, args.force)
        print(f"Compiling {len(cards):,} cards ...", file=sys.stderr)
        done = importing.install(cards)
    if args.json:
        print_json(done._asdict())
        return
    say(f"Read {done.read:,} cards: {len(done.added):,} new, {len(done.changed):,} changed in meaning.")
    for title, names in (("New", done.added), ("Changed in meaning", done.changed)):
        if names:
            _list(title, names, "--json names them all")
    say(f"Your catalogue has {done.total:,} faces and tokens, in {done.folder}")


def _reset(args: argparse.Namespace) -> None:
    from ..cards.catalogue.importing import reset

    deleted = reset()
    if args.json:
        print_json({"deleted": deleted})
    else:
        say(f"{'Your catalogue is deleted. ' * deleted}The shipped catalogue is in use.")
