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
        "[other] (spell|spells) cast this turn": "so_far(spells_cast,anyone)",
        "(permanent|permanents) sacrificed this turn": "so_far(permanents_sacrificed,anyone)",
        "{E} you've paid or lost this turn": "so_far(energy_spent,you)",
        "(card|cards) you've cycled or discarded this turn": "so_far(cards_discarded,you)",
        "(land|lands) that entered under your control this turn": "so_far(lands_entered,you)",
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
        "the total life lost by your opponents this turn": "so_far(life_lost,opponent)",
        "the number of players in the game": "players(anyone)",
        "the greatest mana value of a commander you own on the battlefield or in the command zone": (
            f"greatest(mana_value,joined(among(battlefield,{_COMMANDERS}),among(command,{_COMMANDERS})))"
        ),
        "the number of cards in your graveyard that are instant cards , sorcery cards , and/or have an Adventure": (
            "count(among(graveyard,"
            + both(YOURS, either("is(type(instant))", "is(type(sorcery))", "is(status(with_adventure))"))
            + "))"
        ),
    },
)
phrases(
    "condition",
    {
        "(you've|you have) cast another instant or sorcery spell this turn": _did("instant_or_sorcery_spells_cast"),
        "(you've|you have) sacrificed an artifact this turn": _did("artifacts_sacrificed"),
        "a creature left the battlefield under your control this turn": _did("creatures_left"),
        "a creature card was put into your graveyard from anywhere this turn": _did("creature_cards_buried"),
        "(one or more cards|a card) left your graveyard this turn": _did("cards_left_graveyard"),
        "a nonland permanent left the battlefield this turn or a spell was warped this turn": (
            f"any_of({_did('nonland_permanents_left', 'anyone')},{_did('spells_warped', 'anyone')})"
        ),
        "an opponent was dealt damage this turn": _did("damage_taken", "opponent"),
        "you attacked with a Spacecraft this turn": _did("spacecraft_attacked"),
        "it's night": "designated(night,anyone)",
        "you control your commander": exists(f"among(battlefield,{both(_COMMANDERS, YOURS)})"),
    },
)
phrases("qualifier", {"that was dealt damage this turn": "is(status(damaged))"})


@wording("condition", "{comparison} creatures died this turn")
def _died(comparison: Comparison) -> str:
    return _compare("so_far(creatures_died,anyone)", comparison)


@wording("condition", "{comparison} creatures entered under your control this turn")
def _entered(comparison: Comparison) -> str:
    return _compare("so_far(creatures_entered,you)", comparison)


def _by_one_opponent(pattern: str, key: str) -> None:
    @wording("condition", f"an opponent [has] {pattern} this turn")
    def _condition(comparison: Comparison) -> str | None:
        return _compare(f"most_so_far({key},opponent)", comparison) if comparison[0] in ("ge", "gt") else None


_by_one_opponent("cast {comparison} spells", "spells_cast")
_by_one_opponent("(drawn|drew) {comparison} cards", "cards_drawn")
_by_one_opponent("had {comparison} lands enter under their control", "lands_entered")
_by_one_opponent("had {comparison} creatures enter under their control", "creatures_entered")


@wording("amount", "the greatest number of {objects} an opponent controls", priority=1)
def _most_of_one_opponent(objects: Objects) -> str:
    return f"largest_share({objects.where(_THEIRS).term})"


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


@wording("condition", "you have no {kind} in hand not {card_name}")
def _none_but_namesakes(kind: Objects, name: str) -> str:
    return _compare(f"count({Objects('hand', kind.filters).where(YOURS, f'isnt(named({name}))').term})", ("eq", 0))


@wording("each", "differently named {objects}")
def _names(objects: Objects) -> str | None:
    return None if objects.zone == "card" else f"variety(names,{objects.term})"


@wording("each", "{kind} you own in exile and in your graveyard")
def _exiled_or_buried(kind: Objects) -> str:
    return (
        f"sum({','.join(f'count({Objects(zone, kind.filters).where(YOURS).term})' for zone in ('exile', 'graveyard'))})"
    )


@wording("each", "counter among players and permanents")
def _all_counters() -> str:
    return "sum(counters_on(any,among(battlefield,anything)),all_counters(anyone))"
