"""Words for selections, amounts and conditions."""

import re

from ...notation import TYPE_NAMES
from ...terms import Term, name_of
from ..describe import ADJECTIVES, NOUNS, description, templates, words

_PLURAL_VERBS = {"is": "are", "has": "have", "does": "do"}
_PLACES = {
    "battlefield": ("permanent", ""),
    "effect": ("resolved effect", ""),
    "stack": ("spell", ""),
    "linked": ("card", "exiled with this"),
    "exile": ("card", "in exile"),
    "command": ("card", "in a command zone"),
}

templates({f"{letter.lower()}/0": name for letter, name in TYPE_NAMES.items()})
templates(
    {
        "itself/0": "this",
        "attached/0": "what this is attached to",
        "target/0": "the target",
        "joined/2": "{0} and {1}",
        "opponent/0": "an opponent",
        "anyone/0": "any player",
        "active/0": "the active player",
        "target_player/0": "the target player",
        "chosen_player/0": "the chosen player",
        "target_owner/0": "the target's owner",
        "host_controller/0": "the enchanted creature's controller",
        "your_team/0": "you or a team-mate",
        "others/0": "another player",
        "buyer/0": "the player who would pay",
        "eq/0": "exactly",
        "ne/0": "not",
        "lt/0": "less than",
        "le/0": "at most",
        "gt/0": "more than",
        "ge/0": "at least",
        "type/1": "{0}",
        "supertype/1": "{0}",
        "color/1": "{0}",
        "status/1": "{0}",
        "among_pairs/0": "ambiguously paired",
        "keyword/1": "has {0}",
        "counter/1": "has a {0} counter",
        "any_counter/0": "has a counter",
        "named/1": 'is named "{0}"',
        "chosen/1": "has the chosen {0}",
        "stat/3": "has {0} {1} {2}",
        "bears/1": "has an {0} attached",
        "controlled/1": "is controlled by {0}",
        "owned/1": "is owned by {0}",
        "the_source/0": "is this",
        "counters_on/2": "the number of {0} counters on {1}",
        "devotion/1": "your devotion to {0}",
        "life_of/1": "the life total of {0}",
        "so_far/2": "the {0} this turn for {1}",
        "player_counters/2": "the number of {0} counters of {1}",
        "sum/2": "{0} plus {1}",
        "product/2": "{0} times {1}",
        "own/1": "{0}, as it sees it",
        "all_of/2": "{0} and {1}",
        "any_of/2": "either {0} or {1}",
        "turn_of/1": "the turn belongs to {0}",
        "designated/2": "the designation {0} is held by {1}",
        "undesignated/2": "the designation {0} is not held by {1}",
        "chose/2": "the chosen {0} is {1}",
    }
)


@description("subtype/2")
def _subtype(kind: str, name: str) -> str:
    return (
        f"every {kind} type"
        if name == "every"
        else re.sub(r"(?<![\w'])\w", lambda first: first[0].upper(), name.replace("_", " "))
    )


def _flat(functor: str, term: Term) -> list[Term]:
    return [part for side in term[1:] for part in _flat(functor, side)] if name_of(term) == functor else [term]


def _filter(item: Term) -> tuple[int, str]:
    """A Filter in words, and whether they are an adjective (0), a noun (1) or a clause (2)."""
    if item[0] in ("both", "either"):
        parts = [_filter(part) for part in _flat(item[0], item)]
        if any(place == 2 for place, _ in parts):
            clauses = (text if place == 2 else f"is {text}" for place, text in parts)
            return 2, (" and " if item[0] == "both" else " or ").join(clauses)
        joined = (" " if item[0] == "both" else " or ").join(text for _, text in parts)
        return max(place for place, _ in parts), joined
    name, text = name_of(item[1]), words(item[1])
    if item[0] == "is":
        return 0 if name in ADJECTIVES else 1 if name in NOUNS else 2, text
    if name in ADJECTIVES or name in NOUNS or name == "the_source":
        return 0, {"tapped": "untapped", "colored": "colorless", "the_source": "other"}.get(name, f"non-{text}")
    verb, _, rest = text.partition(" ")
    return 2, f"is not {rest}" if verb == "is" else f"does not have {rest}" if verb == "has" else f"never {text}"


def some(selection: Term) -> str:
    """Any one of the objects of a Selection."""
    return f"some {noun_phrase(selection)}" if name_of(selection) == "among" else words(selection)


def _plural(noun: str) -> str:
    if noun.endswith(("lf", "rf")):
        return f"{noun[:-1]}ves"
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return f"{noun[:-1]}ies"
    return noun if noun.endswith(("s", "folk")) else f"{noun}s"


def noun_phrase(selection: Term, plural: bool = False) -> str:
    """One or several of the objects of `among(Zone, Filter)`, without an article."""
    _, zone, item = selection
    head, place = _PLACES.get(zone, ("card", f"in a {zone}"))
    parts = [part for part in _flat("both", item) if part != "anything"]
    if ("is", ("controlled", "you")) in parts:
        parts = [part for part in parts if part != ("is", ("controlled", "you"))]
        place = f"in your {zone}" if zone in ("hand", "graveyard") else f"{place} you control".strip()
    elif zone in ("battlefield", "stack") and ("is", ("controlled", "opponent")) in parts:
        parts.remove(("is", ("controlled", "opponent")))
        place = "an opponent controls"
    worded = [_filter(part) for part in parts]
    before = [text for place, text in sorted(worded, key=lambda part: part[0]) if place < 2]
    if zone != "battlefield" or not any(place == 1 for place, _ in worded):
        before.append(head)
    clauses = " and ".join(text for place, text in worded if place == 2)
    if plural:
        before[-1] = _plural(before[-1])
        clauses = re.sub(r"\b(?:is|has|does)\b", lambda verb: _PLURAL_VERBS[verb[0]], clauses)
    return " ".join(filter(None, (*before, place, clauses and f"that {clauses}")))


@description("among/2")
def _among(zone: str, item: Term) -> str:
    return f"each {noun_phrase(('among', zone, item))}"


@description("count/1")
def _count(selection: Term) -> str:
    if name_of(selection) == "among":
        return f"the number of {noun_phrase(selection, plural=True)}"
    return f"the number of objects among {words(selection)}"


@description("total/2")
def _total(stat: str, selection: Term) -> str:
    return f"the {'total ' * isinstance(selection, tuple)}{words(stat)} of {words(selection)}"


@description("greatest/2")
def _greatest(stat: str, selection: Term) -> str:
    return f"the greatest {words(stat)} among {words(selection)}"


@description("players/1")
def _players(who: str) -> str:
    return "the number of opponents" if who == "opponent" else "the number of players"


@description("compare/3")
def _compare(left: Term, way: str, right: Term) -> str:
    if name_of(left) == "count" and name_of(left[1]) == "among" and (way, right) in (("ge", 1), ("lt", 1), ("eq", 0)):
        parts = _flat("both", left[1][2])
        if parts[0] == ("is", "the_source") and len(parts) == 2:
            place, text = _filter(parts[1])
            return f"{'it is false that ' * (way != 'ge')}this {'is ' * (place < 2)}{text}"
        return f"there is {'some' if way == 'ge' else 'no'} {noun_phrase(left[1])}"
    return f"{words(left)} is {words(way)} {words(right)}"
