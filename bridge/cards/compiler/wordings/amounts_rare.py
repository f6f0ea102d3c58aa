"""Amounts and conditions that few cards use: kinds among objects, and what has happened this turn."""

from ..grammar import phrases, wording
from ..meaning import YOURS, Objects, exists, negated, source_is

Comparison = tuple[str, int]

_LINKED = "among(linked,anything)"

phrases(
    "facet",
    {
        "basic land (type|types)": "basic_land_types",
        "card (type|types)": "card_types",
        "(color|colors)": "colors",
        "different (name|names)": "names",
        "different (power|powers)": "power",
        "different toughnesses": "toughness",
        "[different] mana (value|values)": "mana_value",
    },
)
phrases("one_selection", {"the exiled (card|cards) used to craft (~|it)": _LINKED})
phrases("each", {"(creature|creatures) in your party": f"party(among(battlefield,both(is(type(creature)),{YOURS})))"})
phrases("have", {"(you've|you have)": "you", "your opponents have": "opponent"})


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


# What is done to what, for each key of `this_turn`.
_DEEDS = {
    "lands_played": ("played", "(land|lands)"),
    "spells_cast": ("cast", "[other] (spell|spells)"),
    "creature_spells_cast": ("cast", "creature (spell|spells)"),
    "noncreature_spells_cast": ("cast", "noncreature (spell|spells)"),
    "artifact_spells_cast": ("cast", "artifact (spell|spells)"),
    "instant_or_sorcery_spells_cast": ("cast", "instant (or|and|and/or) sorcery (spell|spells)"),
    "cards_drawn": ("(drawn|drew)", "(card|cards)"),
    "cards_discarded": ("discarded", "(card|cards)"),
    "life_gained": ("gained", "[1] life"),
    "life_lost": ("lost", "[1] life"),
    "creatures_attacked": ("attacked with", "(creature|creatures)"),
    "permanents_sacrificed": ("sacrificed", "(permanent|permanents)"),
    "tokens_created": ("created", "(token|tokens)"),
    "crimes_committed": ("committed", "(crime|crimes)"),
}
for _key, (_verb, _thing) in _DEEDS.items():
    wording("each", f"{_thing} ({{have}}|you) {_verb} this turn")(lambda who, key=_key: f"so_far({key},{who or 'you'})")
    wording("condition", f"(you|you've|you have) {_verb} {{comparison}} {_thing} this turn")(
        lambda comparison, key=_key: _compare(f"so_far({key},you)", comparison)
    )
    phrases(
        "condition", {f"you (haven't|didn't) {_verb} (a|an) {_thing} this turn": f"compare(so_far({_key},you),eq,0)"}
    )


def _did(key: str, who: str = "you") -> str:
    return f"compare(so_far({key},{who}),ge,1)"


phrases(
    "amount",
    {
        "the amount of life (you|you've) gained this turn": "so_far(life_gained,you)",
        "the amount of life (you|you've) lost this turn": "so_far(life_lost,you)",
        "the total amount of life your opponents [have] lost this turn": "so_far(life_lost,opponent)",
    },
)
phrases(
    "each",
    {
        "(of your opponents|opponent|opponents) who lost life this turn": "players_who(life_lost,opponent)",
        "(creature|creatures) that died this turn": "so_far(creatures_died,anyone)",
        "(creature|creatures) that died under your control this turn": "so_far(creatures_died,you)",
        "(creature|creatures) that attacked this turn": "so_far(creatures_attacked,anyone)",
    },
)
_ONCE, _TWICE = (source_is(f"is(status({name}))") for name in ("resolved_once", "resolved_twice"))
_TIME = "(this is|it's) the {} time [this ability has resolved this turn]"
phrases(
    "condition",
    {
        "(you|you've) gained life this turn": _did("life_gained"),
        "(you|you've) lost life this turn": _did("life_lost"),
        "(you|you've) attacked [with a creature] this turn": _did("creatures_attacked"),
        "(you've|you have) cast another spell this turn": _did("spells_cast"),
        "an opponent [has] lost life this turn": _did("life_lost", "opponent"),
        "a creature died this turn": _did("creatures_died", "anyone"),
        "a permanent (left the battlefield under your control|you controlled left the battlefield) this turn": _did(
            "permanents_left"
        ),
        "a land entered under your control this turn": _did("lands_entered"),
        "an artifact entered under your control this turn": _did("artifacts_entered"),
        _TIME.format("second"): _ONCE,
        _TIME.format("third"): _TWICE,
        "you haven't added mana with this ability this turn": f"all_of({negated(_ONCE)},{negated(_TWICE)})",
    },
)
