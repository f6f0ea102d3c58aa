"""Noun phrases: permanents, cards in zones and spells, singular and plural alike."""

from ....terms import mentions
from ...type_line import BASIC_LAND_TYPES, PERMANENT_TYPES
from ..grammar import phrases, wording
from ..meaning import YOURS, Objects, both, either, excluding, folded
from .words import subtype_term

_PERMANENT = either(*(f"is(type({name.lower()}))" for name in PERMANENT_TYPES))
_OTHER = "isnt(the_source)"
_OUTLAWS = ("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock")


@wording("noun", "{card_type}", "{subtype}")
@wording("adjective", "{supertype}")
def _quality(quality: str) -> str:
    return f"is({quality})"


@wording("color_filter", "{color}")
def _color(color: str) -> str:
    return f"is(color({color}))"


@wording("color_filter", "{color} (or|and/or|, or|, and/or|,) {color_filter}")
def _colors(color: str, others: str) -> str:
    return either(_color(color), others)


@wording("adjective", "{color_filter}", "{non_word} [,]")
@wording(
    "qualifier",
    "(that's|that is|that are) {adjective}",
    "(that's|that are) {state}",
    "(that's|that is|that are) [a|an] {alternatives}",
)
def _same(item: str) -> str:
    return item


phrases(
    "noun",
    {
        "(token|tokens)": "is(token)",
        "(commander|commanders)": "is(status(commander))",
        "(outlaw|outlaws)": either(*(f"is({subtype_term(name)})" for name in _OUTLAWS)),
    },
)
phrases(
    "adjective",
    {
        "tapped": "is(tapped)",
        "untapped": "isnt(tapped)",
        "colorless": "isnt(colored)",
        "multicolored": "is(multicolored)",
        "monocolored": "both(is(colored),isnt(multicolored))",
        "face-down": "is(face_down)",
        "face-up": "isnt(face_down)",
        "other": _OTHER,
        "historic": either("is(type(artifact))", "is(supertype(legendary))", f"is({subtype_term('Saga')})"),
        "unblocked": "both(is(status(attacking)),isnt(status(blocked)))",
        "attacking or blocking": "either(is(status(attacking)),is(status(blocking)))",
    }
    | {name: f"is(status({name}))" for name in ("attacking", "blocking", "goaded", "suspected")},
)
phrases(
    "qualifier",
    {
        "you don't control": "isnt(controlled(you))",
        "your team controls": "isnt(controlled(opponent))",
        "you don't own": "isnt(owned(you))",
        "other than ~": _OTHER,
        "of (the chosen|that) color": "is(chosen(color))",
        "with the chosen (name|names)": "is(chosen(card_name))",
        "with (a counter|counters|one or more counters) on (it|them)": "is(any_counter)",
        "with no counters on (it|them)": "isnt(any_counter)",
        "with {X} in (its|their) mana (cost|costs)": "is(costs_x)",
        "that entered this turn": "is(status(entered_this_turn))",
        "(that's|that are) one or more colors": "is(colored)",
        "that (has|have) an Adventure": "is(status(with_adventure))",
        "with a basic land type": either(*(f"is({subtype_term(name)})" for name in BASIC_LAND_TYPES)),
    },
)


@wording("qualifier", "{who} (control|controls|cast|casts)")
def _controlled(who: str) -> str:
    return "anything" if who == "anyone" else f"is(controlled({who}))"


@wording("qualifier", "{who} (own|owns)")
def _owned(who: str) -> str:
    return f"is(owned({who}))"


@wording("qualifier", "with {keyword_name} [or {keyword_name}]")
@wording("some_keyword", "{keyword_name} [or {keyword_name}]")
def _with_keyword(*names: str | None) -> str:
    return either(*(f"is(keyword({name}))" for name in names if name))


@wording("qualifier", "without {keyword_name}")
def _without_keyword(name: str) -> str:
    return f"isnt(keyword({name}))"


@wording("qualifier", "(that isn't|that aren't|that's not) ({adjective}|[a|an] {alternatives})")
def _that_is_not(adjective: str | None, nouns: str | None) -> str:
    return excluding(adjective or nouns or "")


@wording("qualifier", "(with|that has) [a|an|one or more] {counter} on (it|them)")
def _with_counter(kind: str) -> str:
    return f"is(counter({kind}))"


@wording("qualifier", "without (a|an) {counter} on (it|them)")
def _without_counter(kind: str) -> str:
    return f"isnt(counter({kind}))"


@wording("qualifier", "with power or toughness {comparison}")
def _with_either_stat(comparison: tuple[str, int]) -> str:
    return either(*(_with_stat(stat, comparison, None) for stat in ("power", "toughness")))


@wording("qualifier", "with {stat} ({comparison}|{number})")
def _with_stat(stat: str, comparison: tuple[str, int] | None, number: int | None) -> str:
    compare, value = comparison or ("eq", number)
    return f"is(stat({stat},{compare},{value}))"


@wording("qualifier", "{card_name}")
def _named(name: str) -> str:
    return f"is(named({name}))"


@wording("nouns", "{noun} [{nouns}]")
@wording("adjectives", "{adjective} [{adjectives}]")
def _all_of(first: str, rest: str | None) -> str:
    return both(first, rest or "anything")


@wording("noun_list", "{noun} (or|and|and/or|, or|, and|, and/or) {noun}")
def _noun_list(first: str, rest: str) -> str:
    return either(first, rest)


@wording("alternatives", "{noun_list} {card_type}")
def _subtypes_of_type(listed: str, card_type: str) -> str | None:
    """In "Elf or Goblin creatures" the type goes with both."""
    return None if mentions(listed, "is(type)") else both(listed, f"is({card_type})")


@wording("alternatives", "{nouns} [(or|and|and/or|, or|, and|, and/or) {nouns}]", "{nouns} , {several_nouns}")
@wording("several_nouns", "{nouns} (, or|, and|, and/or) {nouns}", "{nouns} , {several_nouns}")
def _alternatives(first: str, rest: str | None) -> str:
    return either(first, rest) if rest else first


def _kind(zone: str, *filters: str | None) -> Objects:
    return Objects(zone, tuple(filter(None, filters)))


@wording("kind", "[{adjectives}] {alternatives}", "[{adjectives}] [{alternatives}] (permanent|permanents)")
def _permanents(adjectives: str | None, nouns: str | None) -> Objects:
    return _kind("battlefield", adjectives, nouns)


for _zone, _head in (("card", "(card|cards)"), ("stack", "(spell|spells)")):
    wording("kind", f"[{{adjectives}}] [{{alternatives}}] {_head}")(lambda *parts, zone=_zone: _kind(zone, *parts))
    wording("kind", f"[{{adjectives}}] [{{alternatives}}] permanent {_head}")(
        lambda *parts, zone=_zone: _kind(zone, *parts, _PERMANENT)
    )


@wording("kind", "{adjective} or {noun} ({card_type}|spell)", priority=-1)
def _adjective_or_noun(adjective: str, noun: str, head: str | None) -> Objects:
    return _kind("battlefield" if head else "stack", either(adjective, noun), head and f"is({head})")


@wording("objects", "{kind}")
def _bare(kind: Objects) -> Objects:
    return kind


@wording("objects", "{kind} (or|and|and/or) {kind}", priority=-1)
def _two_kinds(first: Objects, second: Objects) -> Objects | None:
    return Objects(first.zone, (either(first.filter, second.filter),)) if first.zone == second.zone else None


@wording("objects", "{objects} {qualifier}")
def _qualified(objects: Objects, qualifier: str) -> Objects:
    return objects.where(qualifier)


@wording("objects", "{objects} of the chosen type")
def _of_chosen_type(objects: Objects) -> Objects:
    """The compiler settles which kind of type from what the card lets its controller choose."""
    return objects.where("is(chosen(some_type))")


@wording("objects", "{objects} on the battlefield")
def _on_the_battlefield(objects: Objects) -> Objects | None:
    return objects if objects.zone == "battlefield" else None


phrases("zone", {"(graveyard|graveyards)": "graveyard", "(hand|hands)": "hand"})


@wording("objects", "{objects} (in|from) ({whose} {zone}|graveyards)")
def _in_zone(objects: Objects, who: str | None, zone: str | None) -> Objects | None:
    zone = zone or "graveyard"
    owned = () if who in (None, "anyone") else (f"is(controlled({who}))",)
    return Objects(zone, objects.filters + owned) if objects.zone == "card" else None


@wording("objects", "{objects} in exile")
def _in_exile(objects: Objects) -> Objects | None:
    return Objects("exile", objects.filters) if objects.zone == "card" else None


@wording("objects", "{objects} exiled with (~|it)", "[the] exiled {kind}")
def _linked(objects: Objects) -> Objects | None:
    return Objects("linked", objects.filters) if objects.zone == "card" else None


phrases("one_selection", {"~": "itself"})


@wording("one_selection", "(enchanted|equipped|fortified) ({subtype}|permanent|land|creature|artifact|enchantment)")
@wording("one_selection", "enchanted (planeswalker|artifact creature)")
def _attached(*_: str | None) -> str:
    return "attached"


@wording("one_selection", "[up to one] [another|other] target {objects}")
def _target(_: Objects) -> str:
    return "target"


@wording("one_selection", "[a|an|each|all|any] {objects}")
def _all(objects: Objects) -> str | None:
    return None if objects.zone == "card" else objects.term


@wording("one_selection", "another {objects}")
def _another(objects: Objects) -> str | None:
    return _all(objects.where(_OTHER))


@wording("selection", "{one_selection}")
def _one(selection: str) -> str:
    return selection


@wording("selection", "{one_selection} (and|or) {one_selection}", priority=-1)
def _joined(*selections: str) -> str:
    return folded("joined", selections)


def yours(objects: Objects) -> Objects:
    """Those of the objects that the ability's controller controls."""
    return objects.where(YOURS)
