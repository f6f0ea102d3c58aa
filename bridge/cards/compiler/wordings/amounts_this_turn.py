"""Amounts and conditions about what has happened this turn, and about the attack that is under way."""

from ....notation import TYPE_NAMES
from ..grammar import phrases, wording
from ..meaning import Objects, negated, source_is

Comparison = tuple[str, int]


def _compare(amount: str, comparison: Comparison) -> str:
    return f"compare({amount},{comparison[0]},{comparison[1]})"


phrases("have", {"(you've|you have)": "you", "your opponents have": "opponent"})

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
    "artifacts_sacrificed": ("sacrificed", "(artifact|artifacts)"),
    "foods_sacrificed": ("sacrificed", "(Food|Foods)"),
    "energy_spent": ("paid or lost", "{E}"),
    "tokens_created": ("created", "(token|tokens)"),
    "crimes_committed": ("committed", "(crime|crimes)"),
}
_DEEDS |= {
    f"{name}_spells_cast": ("cast", f"{name} (spell|spells)") for letter, name in TYPE_NAMES.items() if letter != "C"
}
for _key, (_verb, _thing) in _DEEDS.items():
    phrases("verb_done", {_verb: _verb})
    phrases("thing_done", {_thing: _thing})
_KEYS = {deed: key for key, deed in _DEEDS.items()}


@wording("deed_done", "{verb_done} ({comparison}|another) {thing_done}")
def _deed(verb: str, comparison: Comparison | None, thing: str) -> tuple[str, Comparison] | None:
    """A spell that is being cast is not yet counted, so "another" is one or more."""
    return (_KEYS[verb, thing], comparison or ("ge", 1)) if (verb, thing) in _KEYS else None


@wording("each", "{thing_done} ({have}|you) {verb_done} this turn")
def _each_deed(thing: str, who: str | None, verb: str) -> str | None:
    return f"so_far({_KEYS[verb, thing]},{who or 'you'})" if (verb, thing) in _KEYS else None


@wording("condition", "(you|you've|you have) {deed_done} this turn")
def _you_did(deed: tuple[str, Comparison]) -> str:
    return _compare(f"so_far({deed[0]},you)", deed[1])


@wording("condition", "you (haven't|didn't) {deed_done} this turn")
def _you_did_not(deed: tuple[str, Comparison]) -> str | None:
    return _compare(f"so_far({deed[0]},you)", ("eq", 0)) if deed[1] == ("ge", 1) else None


@wording("condition", "an opponent [has] {deed_done} this turn")
def _an_opponent_did(deed: tuple[str, Comparison]) -> str | None:
    return _compare(f"most_so_far({deed[0]},opponent)", deed[1]) if deed[1][0] in ("ge", "gt") else None


phrases("arrivals", {f"({kind}|{kind}s)": f"{kind}s_entered" for kind in ("land", "creature", "artifact")})


@wording(
    "condition",
    "{comparison} {arrivals} entered under your control this turn",
    "you had {comparison} {arrivals} enter under your control this turn",
)
def _entered(comparison: Comparison, key: str) -> str:
    return _compare(f"so_far({key},you)", comparison)


@wording("condition", "an opponent [has] had {comparison} {arrivals} enter under their control this turn")
def _entered_for_an_opponent(comparison: Comparison, key: str) -> str | None:
    return _an_opponent_did((key, comparison))


@wording("condition", "an opponent had {comparison} cards put into their graveyard from anywhere this turn")
def _buried(comparison: Comparison) -> str | None:
    return _an_opponent_did(("cards_buried", comparison))


phrases("attack", {"attacking": "is(status(attacking))", "attacking you": "is(attacking_you)"})


@wording("condition", "{comparison} {objects} (is|are) {attack}")
def _attacking(comparison: Comparison, objects: Objects, item: str) -> str:
    return _compare(f"count({objects.where(item).term})", comparison)


phrases("qualifier", {"attacking you": "is(attacking_you)"})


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
        "opponent who was dealt damage this turn": "players_who(damage_taken,opponent)",
        "opponent you attacked this turn": "so_far(opponents_attacked,you)",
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
        "an opponent gained life this turn": _did("life_gained", "opponent"),
        "an opponent searched their library this turn": _did("libraries_searched", "opponent"),
        "an opponent [has] lost life this turn": _did("life_lost", "opponent"),
        "a player attacked you during their last turn": "designated(was_attacked,you)",
        "a creature died this turn": _did("creatures_died", "anyone"),
        "a permanent (left the battlefield under your control|you controlled left the battlefield) this turn": _did(
            "permanents_left"
        ),
        _TIME.format("second"): _ONCE,
        _TIME.format("third"): _TWICE,
        "you haven't added mana with this ability this turn": f"all_of({negated(_ONCE)},{negated(_TWICE)})",
    },
)
