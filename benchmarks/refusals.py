"""Measure how often questions about random four-player tables are refused as unsupported.

    python benchmarks/refusals.py DECKLISTS [--tables 1000] [--seed 1]

DECKLISTS is a folder of Commander decklists. Tables are drawn from those, a deck to a player, and from the 4,000 most
played cards. Each has 60 permanents with `chosen: any`; every permanent is asked what it could produce, and the active
player casts one random spell from the same source.
"""

import argparse
import random
import re
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from manalogic import Board
from manalogic.board.formats.decklist import read_decklist
from manalogic.cards.catalogue import lookup
from manalogic.cards.facts import card_subtypes, card_supertypes, card_types
from manalogic.cards.model import Card
from manalogic.cards.type_line import PERMANENT_TYPES
from manalogic.errors import ManalogicError, UnsupportedError

PLAYERS = ("alice", "bob", "carol", "dave")
PERMANENTS = 60
MOST_PLAYED = 4000
Pool = list[Card]
Draw = Callable[[random.Random], list[Pool]]  # the cards that each player draws from


def deck_pools(folder: Path) -> list[Pool]:
    """The known cards of each decklist, a basic land as often as it is listed."""
    return [
        [card for entry in read_decklist(path).entries if (card := entry.card) for _ in range(entry.copies)]
        for path in sorted(folder.iterdir())
    ]


def most_played() -> Pool:
    """The front faces of the most played cards."""
    fronts = [card for card in lookup.all_cards() if card.rank and card.faces[:1] in ((), (card.name,))]
    return sorted(fronts, key=lambda card: (card.rank, card.name))[:MOST_PLAYED]


def is_permanent(card: Card) -> bool:
    return not set(card_types(card)).isdisjoint(PERMANENT_TYPES)


def can_enchant(aura: Card, host: Card) -> bool:
    """Whether the host has one of the types that the Aura's enchant ability names."""
    ability = next((fact for fact in aura.facts if fact.startswith("enchants(")), "")
    wanted = set(re.findall(r"\bis\((?:type\(|subtype\(\w+,)(\w+)", ability))
    types = {name.lower() for name in (*card_types(host), *card_subtypes(host))}
    return "Aura" not in card_subtypes(host) and (not wanted or bool(wanted & types))


def table(pools: list[Pool], chance: random.Random) -> dict[str, Any]:
    """A board that gives every fact which its cards may need."""
    drawn = [chance.sample([card for card in pool if is_permanent(card)], PERMANENTS // len(pools)) for pool in pools]
    everything = [(f"p{seat}_{place}", card) for seat, cards in enumerate(drawn) for place, card in enumerate(cards)]
    entries = {}
    for time, (reference, card) in enumerate(chance.sample(everything, len(everything))):
        entry = {"card": card.key, "id": reference, "chosen": "any", "exiled": [], "timestamp": time}
        if any(fact.startswith("enters_as_copy(") for fact in card.facts):
            originals = [other for _, other in everything if "Creature" in card_types(other) and other is not card]
            entry["copy_of"] = chance.choice(originals).key if originals else "none"
        if "Aura" in card_subtypes(card):
            on_player = not any(fact.startswith("enchants(") for fact in card.facts)
            hosts = PLAYERS if on_player else [other for other, host in everything if can_enchant(card, host)]
            if not hosts:
                continue
            entry["attached_to"] = chance.choice(hosts)
        entries[reference] = entry
    players = {}
    for seat, (name, pool) in enumerate(zip(PLAYERS, pools, strict=True)):
        leaders = [card.key for card in pool if "Legendary" in card_supertypes(card) and "Creature" in card_types(card)]
        players[name] = {
            "battlefield": [entry for reference, entry in entries.items() if reference.startswith(f"p{seat}_")],
            "commanders": leaders[:1] if len(pool) < MOST_PLAYED else [chance.choice(leaders)],
        }
    return {"players": players}


def results(draw: Draw, tables: int, chance: random.Random, casts: bool) -> Iterator[tuple[str, Any]]:
    """The kind of each question, with its answer or its error."""
    for _ in range(tables):
        pools = draw(chance)
        board = Board.from_dict(table(pools, chance))
        spell = chance.choice([card for card in pools[0] if "Land" not in card_types(card)])
        yield from (("could_produce", result) for result in board.ask())
        if casts:
            yield "cast", board.ask([{"cast": spell.key}])[0]


def report(title: str, found: Iterator[tuple[str, Any]], offenders: int) -> None:
    """Print the rates, and the abilities that cause the most refusals."""
    asked: Counter[str] = Counter()
    failed: Counter[tuple[str, str]] = Counter()
    causes: Counter[tuple[str, str]] = Counter()
    for question, result in found:
        asked[question] += 1
        if isinstance(result, ManalogicError):
            failed[question, type(result).__name__] += 1
            causes.update(
                {(question, re.sub(r"^.*?(?:depends? on|: )|\b\w+/|\bp\d_\d+", "", line)) for line in result.args}
            )
    print(title)
    for question, count in asked.items():
        refused = failed.pop((question, UnsupportedError.__name__), 0)
        others = "".join(f", {number} {kind}" for (asked_as, kind), number in failed.items() if asked_as == question)
        print(f"  {question}: {refused} of {count} refused as unsupported ({refused / count:.2%}){others}")
        listed = [(number, cause) for (asked_as, cause), number in causes.most_common() if asked_as == question]
        for number, cause in listed[:offenders]:
            print(f"    {number:5} {cause.strip()}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("decklists", type=Path)
    parser.add_argument("--tables", type=int, default=1000, help="from each source")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--offenders", type=int, default=10, help="how many causes to list")
    parser.add_argument("--no-casts", action="store_true", help="ask only what permanents could produce")
    parser.add_argument("--only", choices=("decklists", "most-played"), help="draw from one source")
    options = parser.parse_args()
    decks, played = deck_pools(options.decklists), most_played()
    sources: dict[str, Draw] = {
        "decklists": lambda chance: chance.sample(decks, len(PLAYERS)),
        "most-played": lambda _: [played] * len(PLAYERS),
    }
    for name in [options.only] if options.only else sources:
        found = results(sources[name], options.tables, random.Random(options.seed), not options.no_casts)
        report(name, found, options.offenders)


if __name__ == "__main__":
    main()
