"""Amounts and conditions about the kinds among objects, and about what one opponent has."""

from ..grammar import phrases, wording
from ..meaning import YOURS, Objects, exists

Comparison = tuple[str, int]

_LINKED = "among(linked,anything)"

phrases(
    "facet",
    {
        "basic land (type|types)": "basic_land_types",
        "card (type|types)": "card_types",
        "creature (type|types)": "creature_types",
        "(color|colors)": "colors",
        "different (name|names)": "names",
        "different (power|powers)": "power",
        "[different] mana (value|values)": "mana_value",
        "different mana (cost|costs)": "mana_costs",
    },
)
phrases("one_selection", {"the exiled (card|cards) used to craft (~|it)": _LINKED})
phrases("each", {"(creature|creatures) in your party": f"party(among(battlefield,both(is(type(creature)),{YOURS})))"})


@wording("each", "{facet} among {selection}")
def _variety(facet: str, selection: str) -> str:
    return f"variety({facet},{selection})"


@wording("each", "(counter|counters) on ({it}|{selection})")
def _any_counters(itself: str | None, selection: str | None) -> str:
    return f"counters_on(any,{itself or selection})"


@wording("amount", "the greatest number of {objects} that have a creature type in common")
def _commonest_type(objects: Objects) -> str:
    return f"commonest(creature_types,{objects.term})"


@wording("controlled", "{comparison} {objects} with the same name")
def _same_name(comparison: Comparison, objects: Objects) -> str:
    return _compare(f"commonest(names,{objects.where(YOURS).term})", comparison)


@wording("controlled", "{comparison} {objects} with {facet}")
def _different(comparison: Comparison, objects: Objects, facet: str) -> str | None:
    amount = f"variety({facet},{objects.where(YOURS).term})"
    return _compare(amount, comparison) if facet in ("names", "power", "mana_value") and comparison[0] == "ge" else None


def _compare(amount: str, comparison: Comparison) -> str:
    return f"compare({amount},{comparison[0]},{comparison[1]})"


@wording("condition", "{selection} have total {stat} {comparison}")
def _total(selection: str, stat: str, comparison: Comparison) -> str:
    return _compare(f"total({stat},{selection})", comparison)


@wording("condition", "an opponent has {comparison} {counter}")
def _opponent_has_counters(comparison: Comparison, kind: str) -> str | None:
    return _compare(f"highest_counters({kind},opponent)", comparison) if comparison[0] in ("ge", "gt") else None


def _one_opponent(objects: Objects) -> str:
    return f"largest_share({objects.where('is(controlled(opponent))').term})"


@wording("condition", "an opponent controls {comparison} {objects}", priority=-1)
def _opponent_controls(comparison: Comparison, objects: Objects) -> str | None:
    return _compare(_one_opponent(objects), comparison) if comparison[0] in ("ge", "gt") else None


@wording("condition", "an opponent controls more {objects} than you")
def _opponent_controls_more(objects: Objects) -> str:
    return f"compare({_one_opponent(objects)},gt,count({objects.where(YOURS).term}))"


@wording("condition", "an opponent has {comparison} {kind} in their {zone}")
def _opponent_has_cards(comparison: Comparison, kind: Objects, zone: str) -> str | None:
    return _opponent_controls(comparison, Objects(zone, kind.filters)) if kind.zone == "card" else None


@wording("condition", "{comparison} {kind} (is|are) in your {zone}")
def _cards_in_zone(comparison: Comparison, kind: Objects, zone: str) -> str | None:
    return (
        _compare(f"count({Objects(zone, kind.filters).where(YOURS).term})", comparison) if kind.zone == "card" else None
    )


@wording("condition", "there are five {facet} among {selection}")
def _all_five(facet: str, selection: str) -> str | None:
    return _compare(f"variety({facet},{selection})", ("ge", 5)) if facet in ("colors", "basic_land_types") else None


@wording("condition", "(a|an) {kind} is exiled with ~")
def _is_exiled(kind: Objects) -> str:
    return exists(Objects("linked", kind.filters).term)


@wording("controlled", "{objects} {card_name} and {card_name}")
def _two_named(objects: Objects, *names: str) -> str:
    return f"all_of({','.join(exists(objects.where(f'is(named({name}))', YOURS).term) for name in names)})"


@wording("condition", "you control fewer {objects} than each opponent")
def _fewest(objects: Objects) -> str:
    theirs = objects.where("is(controlled(opponent))").term
    return f"compare(count({objects.where(YOURS).term}),lt,least_of_opponents({theirs}))"


@wording("condition", "you have more {kind} in hand than each opponent")
def _most_in_hand(kind: Objects) -> str:
    cards = Objects("hand", kind.filters)
    return f"compare(count({cards.where(YOURS).term}),gt,{_one_opponent(cards)})"


@wording("controlled", "{comparison} differently named {objects}")
def _differently_named(comparison: Comparison, objects: Objects) -> str | None:
    return _different(comparison, objects, "names")
