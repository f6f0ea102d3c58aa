"""Amounts, conditions and qualifiers that mostly costs read."""

from ..grammar import phrases, wording
from ..meaning import YOURS, Objects, both, either, exists

Comparison = tuple[str, int]

_THEIRS = "is(controlled(opponent))"
_COMMANDERS = both("is(status(commander))", "is(owned(you))")


def _compare(amount: str, comparison: Comparison) -> str:
    return f"compare({amount},{comparison[0]},{comparison[1]})"


def _did(key: str, who: str = "you") -> str:
    return _compare(f"so_far({key},{who})", ("ge", 1))


phrases(
    "each",
    {
        "card type among permanents you've sacrificed this turn": "so_far(card_types_sacrificed,you)",
        "other artifact or creature you've sacrificed this turn": "so_far(artifacts_or_creatures_sacrificed,you)",
    },
)
phrases(
    "amount",
    {
        "the total amount of noncombat damage dealt to your opponents this turn": (
            "so_far(noncombat_damage_taken,opponent)"
        ),
        "the greatest mana value of a commander you own on the battlefield or in the command zone": (
            f"greatest(mana_value,joined(among(battlefield,{_COMMANDERS}),among(command,{_COMMANDERS})))"
        ),
    },
)
phrases(
    "condition",
    {
        "a creature left the battlefield under your control this turn": _did("creatures_left"),
        "a creature card was put into your graveyard from anywhere this turn": _did("creature_cards_buried"),
        "a nonland permanent left the battlefield this turn or a spell was warped this turn": (
            f"any_of({_did('nonland_permanents_left', 'anyone')},{_did('spells_warped', 'anyone')})"
        ),
        "an opponent was dealt damage this turn": _did("damage_taken", "opponent"),
        "it's night": "designated(night,anyone)",
        "you control your commander": exists(f"among(battlefield,{both(_COMMANDERS, YOURS)})"),
    },
)
phrases("qualifier", {"that was dealt damage this turn": "is(status(damaged))"})
phrases("listed_kind", {"(have|a card that has) an Adventure": "is(status(with_adventure))"})


@wording("listed_kind", "[a|an|are] {kind}")
def _listed_kind(kind: Objects) -> str | None:
    return kind.filter if kind.zone == "card" else None


@wording("qualifier", "(that's|that are) {listed_kind} , {listed_kind} , (or|and/or) {listed_kind}")
def _one_of_three(*kinds: str) -> str:
    return either(*kinds)


@wording("qualifier", "(that's|that are|with) exactly {number} colors")
def _so_many_colors(number: int) -> str:
    return f"is(colors_exactly({number}))"


@wording("condition", "no {objects} are on the battlefield")
def _none_there(objects: Objects) -> str:
    return _compare(f"count({objects.term})", ("eq", 0))


@wording("condition", "you own (a|an) {objects}")
def _you_own(objects: Objects) -> str | None:
    return None if objects.zone == "card" else exists(objects.where("is(owned(you))").term)


@wording("condition", "{comparison} creatures died this turn")
def _died(comparison: Comparison) -> str:
    return _compare("so_far(creatures_died,anyone)", comparison)


@wording("condition", "{comparison} (card|cards) left your graveyard this turn")
def _left_graveyard(comparison: Comparison) -> str:
    return _compare("so_far(cards_left_graveyard,you)", comparison)


@wording("amount", "the greatest number of {objects} {who} controls", priority=1)
def _most_of_one_opponent(objects: Objects, who: str = "opponent") -> str:
    return f"largest_share({objects.where(f'is(controlled({who}))').term})"


@wording("condition", "an opponent controls at least {number} more {objects} than you")
def _far_more(number: int, objects: Objects) -> str:
    return f"compare({_most_of_one_opponent(objects)},ge,sum({number},count({objects.where(YOURS).term})))"


@wording("condition", "an opponent controls no {objects}", priority=1)
def _one_opponent_without(objects: Objects) -> str:
    return f"compare(holders({objects.where(_THEIRS).term}),lt,players(opponent))"


phrases("condition", {"an opponent has no cards in hand": _one_opponent_without(Objects("hand"))})


@wording("condition", "there are {comparison} {kind} total in all graveyards")
def _in_all_graveyards(comparison: Comparison, kind: Objects) -> str:
    return _compare(f"count({Objects('graveyard', kind.filters).term})", comparison)


@wording("controlled", "{comparison} {objects} that share a creature type")
def _sharing_a_type(comparison: Comparison, objects: Objects) -> str:
    return _compare(f"commonest(creature_types,{objects.where(YOURS).term})", comparison)


@wording("condition", "the only {kind} in your hand are {card_name}")
def _none_but_namesakes(kind: Objects, name: str) -> str:
    return _compare(f"count({Objects('hand', kind.filters).where(YOURS, f'isnt(named({name}))').term})", ("eq", 0))


@wording("each", "differently named {objects}")
def _names(objects: Objects) -> str | None:
    return None if objects.zone == "card" else f"variety(names,{objects.term})"


@wording("each", "{kind} you own in exile and in your graveyard [{qualifier}]")
def _exiled_or_buried(kind: Objects, qualifier: str | None) -> str:
    kind = kind.where(qualifier or "anything")
    return (
        f"sum({','.join(f'count({Objects(zone, kind.filters).where(YOURS).term})' for zone in ('exile', 'graveyard'))})"
    )


@wording("each", "counter among players and permanents")
def _all_counters() -> str:
    return "sum(counters_on(any,among(battlefield,anything)),all_counters(anyone))"
