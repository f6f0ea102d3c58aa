"""Amounts and conditions about what has happened this turn, and about the attack that is under way."""

from ....terms import mentions
from ..grammar import phrases, word_class, wording
from ..meaning import YOURS, Objects, exists, negated, source_is
from .purchases import spells_key

Comparison = tuple[str, int]

_NEW = "is(status(entered_this_turn))"


def _compare(amount: str, comparison: Comparison) -> str:
    return f"compare({amount},{comparison[0]},{comparison[1]})"


phrases("have", {"(you|you've|you have)": "you", "your opponents [have]": "opponent"})

# What is done to what, for each key of `this_turn`.
_KEYS = {
    ("played", "land"): "lands_played",
    ("drawn", "card"): "cards_drawn",
    ("discarded", "card"): "cards_discarded",
    ("gained", "life"): "life_gained",
    ("lost", "life"): "life_lost",
    ("attacked", "creature"): "creatures_attacked",
    ("attacked", "spacecraft"): "spacecraft_attacked",
    ("sacrificed", "permanent"): "permanents_sacrificed",
    ("sacrificed", "artifact"): "artifacts_sacrificed",
    ("sacrificed", "food"): "foods_sacrificed",
    ("paid", "{e}"): "energy_spent",
    ("created", "token"): "tokens_created",
    ("committed", "crime"): "crimes_committed",
}
_THINGS = {thing for _, thing in _KEYS}


@word_class("verb_done")
def _verb(word: str) -> str | None:
    verb = "drawn" if word == "drew" else word
    return verb if verb in ("cast", *(known for known, _ in _KEYS)) and verb not in ("attacked", "paid") else None


phrases("verb_done", {"attacked with": "attacked", "paid or lost": "paid", "cycled or discarded": "discarded"})


@word_class("thing_done")
def _thing(word: str) -> str | None:
    return thing if (thing := word.lower().removesuffix("s")) in _THINGS else None


@wording("thing_done", "{some_spells}")
def _spells(spells: Objects) -> str | None:
    return spells_key(spells)


def _key(verb: str, thing: str) -> str | None:
    return thing if verb == "cast" and thing.endswith("spells_cast") else _KEYS.get((verb, thing))


@wording("deed_done", "{verb_done} [{comparison}|another] {thing_done}")
def _deed(verb: str, comparison: Comparison | None, thing: str) -> tuple[str, Comparison] | None:
    """A spell that is being cast is not yet counted, so "another" is one or more."""
    return (key, comparison or ("ge", 1)) if (key := _key(verb, thing)) else None


@wording("each", "[1] {thing_done} [{have}] {verb_done} this turn")
def _each_deed(thing: str, who: str | None, verb: str) -> str | None:
    return f"so_far({key},{who or 'anyone'})" if (key := _key(verb, thing)) else None


@wording(
    "amount",
    "the [total] [amount of] {thing_done} ({have} {verb_done}|{verb_done} by your opponents) this turn",
)
def _amount_done(thing: str, who: str | None, verb: str | None, passive: str | None) -> str | None:
    return _each_deed(thing, who or "opponent", verb or passive or "")


@wording("amount", "the greatest (number|amount) of {thing_done} an opponent [has] {verb_done} this turn")
def _most_done(thing: str, verb: str) -> str | None:
    return f"most_so_far({key},opponent)" if (key := _key(verb, thing)) else None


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


@wording(
    "told_in_part",
    "([~ or] (a|an|another) {objects} entered|you had (a|an) {objects} enter) under your control this turn",
)
def _one_entered(first: Objects | None, second: Objects | None) -> str:
    """Such a permanent is still there, or the count of the turn leaves room for one that has gone."""
    kind, new = first or second or Objects("battlefield"), Objects("battlefield", (YOURS, _NEW))
    name = "artifact" if mentions(kind.filters, "type(artifact)", "subtype(artifact,_)") else "creature"
    gone = f"compare(so_far({name}s_entered,you),gt,count({new.where(f'is(type({name}))').term}))"
    return f"any_of({exists(new.where(*kind.filters).term)},presuming({gone}))"


@wording("told_in_part", "a ({non_word} creature|creature not {card_name}) died {where_it_died}")
def _one_died(_: object, __: object, who: str) -> str:
    return f"presuming({_did('creatures_died', who)})"


phrases("where_it_died", {"this turn": "anyone", "under your control this turn": "you"})


@wording("condition", "an opponent [has] had {comparison} {arrivals} enter under their control this turn")
def _entered_for_an_opponent(comparison: Comparison, key: str) -> str | None:
    return _an_opponent_did((key, comparison))


@wording("condition", "an opponent had {comparison} cards put into their graveyard from anywhere this turn")
def _buried(comparison: Comparison) -> str | None:
    return _an_opponent_did(("cards_buried", comparison))


@wording("each", "{arrivals} that entered under your control this turn")
def _each_entered(key: str) -> str:
    return f"so_far({key},you)"


phrases("attack", {"attacking": "is(status(attacking))", "attacking you": "is(attacking_you)"})


@wording("condition", "{comparison} {objects} (is|are) {attack}")
def _attacking(comparison: Comparison, objects: Objects, item: str) -> str:
    return _compare(f"count({objects.where(item).term})", comparison)


phrases("qualifier", {"attacking you": "is(attacking_you)"})


def _did(key: str, who: str = "you") -> str:
    return f"compare(so_far({key},{who}),ge,1)"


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
        "(you|you've) attacked this turn": _did("creatures_attacked"),
        "an opponent searched their library this turn": _did("libraries_searched", "opponent"),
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
