"""The smallest sets of some cards that make unbounded mana, found by asking `available` about each that might."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from typing import Any, NamedTuple

from ...board.objects import is_permanent
from ...board.state import ANY, NONE, GameState, Player
from ...cards.facts import card_facts
from ...cards.model import Card
from ...engine.settings import Settings
from ...grouping import grouped
from ...notation import TYPES
from ...terms import Term, leaves, name_of, parse_terms
from ..added_cards import Piece, Study, Trial, study_of
from ..card_kinds import kinds
from ..completions import Answered, answer_trials
from .abilities import Ability, abilities, is_step, may_repeat, turns_on_hidden_cards, uses_stack
from .abilities import each as facts_of
from .sieve import may_drive, may_loop, traits

MOST_CARDS = 3
STARTING_POOL = (2,) * len(TYPES)  # stands for the lands that start a loop and are no part of it
_AT_ONCE = 200
_NO_BEARING = frozenset(
    (
        *("printed", "enters_with", "uses_x", "mentions_keyword", "mentions_production", "has_history", "casts_from"),
        *("affinity", "mentions_name", "prototype", "prepares", "exiles_instead", "on_entry", "shields_player"),
        *("answers_targeting", "answers_activating", "hushes_deaths", "draws_targets"),
    )
)
_HINDERS = frozenset(("shroud", "protection", "changeling"))
_ANY_SUBTYPE = frozenset(("creature_type", "creature_types", "party"))
_SIZE = frozenset(("power", "toughness", "put_counters"))
_COLOURS = frozenset(
    (
        *("color", "colors", "colored", "multicolored", "one_color", "colors_of", "colors_exactly", "changes_colors"),
        *("color_like_source", "colors_producible", "identity_colors", "less_colored", "chosen_color"),
        *("chosen_colors_shared", "paid_in_chosen_color", "two_chosen_colors"),
    )
)
_COST = frozenset(
    (
        *("devotion", "raises_devotion", "mana_value", "mana_value_parity", "cast_value", "exile_value", "own_cost"),
        *("its_mana_cost", "mana_cost_of", "less_its_cost", "casting_cost", "cost_part", "cost_with", "spell_cost"),
        *("lowers_no_cost", "unknown_cost"),
    )
)

Cards = tuple[Card, ...]


class _Verdict(NamedTuple):
    loops: list[dict[str, Any]]  # one for each way to attach the cards
    doubt: str | None  # why some way has no answer
    left_unused: frozenset[str]


def loops(
    cards: Mapping[Card, int],
    settings: Settings,
    most: int = MOST_CARDS,
    commanders: Sequence[Card] | None = (),
) -> dict[str, Any]:
    """Among these cards, each with its number of copies, the `sets` that loop while no part of them does.

    Sets without an answer are `undecided`, and stand for all that hold them. Cards that might loop in a way that
    preparation does not follow are `left_unused`.
    """
    copies = {card: number for card, number in cards.items() if is_permanent(card)}
    aside = {card.name for card in copies if any(map(_is_aside, abilities(card).values()))}
    found: dict[str, Any] = {"sets": [], "undecided": []}
    settled: set[Cards] = set()
    study = None
    for size in range(1, most + 1):
        sets = [each for each in _candidates(copies, size) if settled.isdisjoint(_parts(each))]
        if not sets:
            continue
        led = None if commanders is None else tuple(commanders)
        players = Player("you", 0, mana_pool=STARTING_POOL, commanders=led), Player("opponent", 1, commanders=())
        study = study or study_of(GameState(players, ()), {"available": "you", "limit": 1}, (), settings)
        for each, verdict in sorted(_verdicts(study, sets), key=lambda pair: _names(pair[0])):
            aside |= verdict.left_unused
            if verdict.loops or verdict.doubt:
                settled.add(each)
            if verdict.loops:
                found["sets"] += verdict.loops
            elif verdict.doubt:
                found["undecided"].append({"cards": _names(each), "reason": verdict.doubt})
    return found | {"left_unused": sorted(aside)}


def in_words(found: Mapping[str, Any]) -> str:
    """One of the `sets`, as in `Basalt Monolith + Power Artifact: {C} (Power Artifact on Basalt Monolith)`."""
    types = "".join(f"{{{letter}}}" for letter in found["types"])
    hosts = "; ".join(f"{each['card']} on {each['to']}" for each in found["attached"])
    return f"{' + '.join(found['cards'])}: {types}" + (f" ({hosts})" if hosts else "")


def _is_aside(ability: Ability) -> bool:
    """Whether an ability might make a loop in a way that preparation does not follow."""
    ways = {way for (way,) in facts_of(ability, "prepares")}
    unread = any(aspect == "abilities" for aspect, _ in facts_of(ability, "unmodelled"))
    told = (*facts_of(ability, "deed"), *facts_of(ability, "hinges"))
    unsure = any(not leaves(fact).isdisjoint(("chance", "draw", "enter", "duplicate")) for fact in told)
    untold = unread or unsure or "enters_as_copy" in ability or turns_on_hidden_cards(ability)
    return bool(ways & {"untapping", "copying"}) or untold


def _names(cards: Iterable[Card]) -> list[str]:
    return [card.name for card in cards]


def _parts(cards: Cards) -> Iterator[Cards]:
    return (part for size in range(1, len(cards)) for part in combinations(cards, size))


def _candidates(copies: Mapping[Card, int], size: int) -> set[Cards]:
    """The sets that pass the sieve, each in the order of its names."""
    alike = grouped((traits(card), card) for card in copies)
    found = set()
    for driver, others in product(filter(may_drive, alike), combinations_with_replacement(alike, size - 1)):
        if may_loop((driver, *others)):
            for cards in product(*(alike[each] for each in (driver, *others))):
                wholes = Counter(card.faces or card for card in cards)
                twice = [card for card in cards if wholes[card.faces or card] > 1]
                if all(wholes[card.faces or card] <= copies[card] and "legendary" not in kinds(card) for card in twice):
                    found.add(tuple(sorted(cards, key=lambda card: card.key)))
    return found


def _verdicts(study: Study, sets: Iterable[Cards]) -> Iterator[tuple[Cards, _Verdict]]:
    """One set stands for all that are like it. Where it loops, or has no answer, each of them is asked about."""
    alike: dict[Hashable, list[Cards]] = defaultdict(list)
    for cards in sorted(sets, key=_names):
        words = frozenset().union(*(_bearing(card)[1] for card in cards))
        alike[tuple(sorted(_likeness(card, words) for card in cards))].append(cards)
    others: list[Cards] = []
    groups = list(alike.values())
    for (cards, verdict), group in zip(_asked(study, [each[0] for each in groups]), groups, strict=True):
        yield cards, verdict
        others += group[1:] if verdict.loops or verdict.doubt else ()
    yield from _asked(study, others)


@cache
def _bearing(card: Card) -> tuple[tuple[Ability, ...], frozenset[Term]]:
    """The abilities that might bear on a loop, and the words of those that might look at the other cards."""
    kept = []
    for facts in abilities(card).values():
        is_used = not {"activated", "special_action", "works_in"}.isdisjoint(map(name_of, facts))
        only_starts = (
            not uses_stack(facts) and not may_repeat(facts) and "itself" in leaves(tuple(facts_of(facts, "cost")))
        )
        if not is_used or (is_step(facts) and not only_starts):
            kept.append(tuple(filter(_may_bear, facts)))
    looking = tuple(facts for facts in kept if not _about(facts))
    return tuple(filter(None, kept)), frozenset(leaves(looking))


def _may_bear(fact: Term) -> bool:
    match fact:
        case ("governs" | "helps_pay" as predicate, about, *_):
            return bool(name_of(about) == "abilities" if predicate == "governs" else name_of(about) != "casting")
        case ("unmodelled", "entering" | "spell_cost" | "payment" | "permission", _):
            return False
    return name_of(fact) not in _NO_BEARING


@cache
def _about(facts: Ability) -> frozenset[str]:
    """If an ability matters only to cards that look at sizes or at some keywords, the words that those would have."""
    found: set[str] = set()
    for fact in facts:
        match fact:
            case _ if not _HINDERS.isdisjoint(leaves(fact)):
                return frozenset()
            case ("changes_power", _, (how, "toughness", amount)) if how != "modify" or _may_be_negative(amount):
                return frozenset()
            case ("changes_power", *_) | ("unmodelled", "power", _):
                found |= _SIZE
            case ("keyword", name) | ("changes_keywords", _, (_, name)):
                found |= {name_of(name), *["pay_life"] * (name == "lifelink")}
            case ("only_if" | "exists_if", _):
                pass
            case _:
                return frozenset()
    return frozenset(found)


def _may_be_negative(amount: Term) -> bool:
    return any(isinstance(leaf, int) and leaf < 0 for leaf in leaves(amount))


def _likeness(card: Card, words: frozenset[Term]) -> str:
    """All of a card that can matter among cards whose abilities have these words."""
    is_frail = bool(card.toughness) and not (card.toughness.isdecimal() and int(card.toughness))
    words |= _SIZE if is_frail else frozenset()
    kept = tuple(facts for facts in _bearing(card)[0] if not _about(facts) or _about(facts) & words)
    # What counts such a size or keyword, or is a condition of it, can look at anything.
    words = words.union(leaves(kept)) if any(map(_about, kept)) else words
    has = [quality for quality, name in _qualities(card) if name is None or name in words or words & _ANY_SUBTYPE]
    has += [card.name] * (card.name.casefold() in words)
    size = (card.power, card.toughness) if words & _SIZE else ()
    colours, cost = card.colors * bool(words & _COLOURS), card.mana_cost * bool(words & _COST)
    return str((kept, has, colours, size, cost, traits(card).moves))


@cache
def _qualities(card: Card) -> list[tuple[Term, Term]]:
    """Each type, supertype and subtype, with the word that looks at it. The rules themselves look at some."""
    found = []
    for _, quality in facts_of(tuple(parse_terms(" ".join(card_facts(card)))), "card_quality"):
        match quality:
            case (
                ("type" | "supertype", _)
                | ("subtype", "land" | "enchantment", _)
                | (_, _, "equipment" | "fortification")
            ):
                found.append((quality, None))
            case ("subtype", _, name):
                found.append((quality, name))
    return found


def _asked(study: Study, sets: Sequence[Cards]) -> Iterator[tuple[Cards, _Verdict]]:
    for start in range(0, len(sets), _AT_ONCE):
        batch = sets[start : start + _AT_ONCE]
        answers = answer_trials(study, [tuple(map(_piece, cards)) for cards in batch])
        yield from ((cards, _verdict(cards, answered)) for cards, answered in zip(batch, answers, strict=True))


def _piece(card: Card) -> Piece:
    return before_linking(Piece(card.key, 0, chosen=((ANY, ANY),)), card)


def before_linking(piece: Piece, card: Card) -> Piece:
    """The card as it is before it has exiled or copied anything."""
    given = [("exiled", ())] * ("exiles" in kinds(card)) + [("copy_of", NONE)] * ("copies" in kinds(card))
    return piece._replace(given=tuple(given))


def _verdict(cards: Cards, answered: Answered) -> _Verdict:
    types: dict[tuple[tuple[str, str], ...], set[str]] = defaultdict(set)
    doubt, unused = None, set()
    for trial, answer in answered:
        if _lacks_a_host(trial):
            continue
        if "error" in answer:
            doubt = answer["error"]["message"]
        elif answer["unbounded"]:
            objects = trial.state.objects
            hosts = ((item, objects[item.attached_to]) for item in objects if item.attached_to is not None)
            types[tuple((item.card.name, host.card.name) for item, host in hosts)].update(answer["unbounded"])
        else:
            unused.update(answer["left_unused"])
    # Where an Equipment loops as well unattached, its hosts are beside the point.
    needed = [way for way in types if not any(set(other) < set(way) and types[way] <= types[other] for other in types)]
    found = [
        {
            "cards": _names(cards),
            "types": [letter for letter in TYPES if letter in types[way]],
            "attached": [{"card": card, "to": host} for card, host in way],
        }
        for way in needed
    ]
    return _Verdict(found, doubt, frozenset(unused))


def _lacks_a_host(trial: Trial) -> bool:
    """Whether an Aura that says something of its host has none, so that there is no such board."""
    loose = (kinds(item.card) for item in trial.state.objects if item.attached_to is None)
    return any({"attachable", "never_unattached"} <= each for each in loose)
