"""What a continuous effect does to its subject: "gets +1/+1", "has haste", "is a Swamp", "loses all abilities"."""

import re

from ....terms import all_replaced, arguments, mentions, picked, without
from ...type_line import BASIC_LAND_TYPES, LAND_TYPES
from ..changes import SUBJECT, change, doubt, keeping_types
from ..grammar import phrases, word_class, wording
from ..meaning import YOURS, Facts, Objects, nested, product
from .purchases import never_sacrificed
from .words import subtype_term

Boost = tuple[str, str]

_STATS = ("power", "toughness")
_NO_ABILITIES = change("abilities", "clear(abilities)")
_NO_CARD_TYPES = change("types", "clear(card_types)")
_NO_CREATURE_TYPES = change("types", "clear(subtypes(creature))")
_NO_LAND_TYPES = change("types", "clear(subtypes(land))")
_EVERY_CREATURE_TYPE = change("types", "add(subtype(creature,every))")
_NO_COLORS = change("colors", "clear(colors)")
_UNKNOWN = "⟦X⟧"

phrases("is", {"(is|are|'s|become|becomes) [also|each]": True})
phrases("has", {"[also|each] (has|have|gains|gain)": True})
phrases("loses", {"(loses|lose)": True})
phrases("their", {"(its|their|his|her)": True})


@wording("changes", "{change}")
@wording("change", "{has} {grants}", "{is} {description}", "{loses} {losses}")
def _last(*parts: Facts) -> Facts:
    return parts[-1]


@wording("changes", "{change} [,] [and] [it|they|he|she] {changes}")
@wording("grants", "{grant} [(,|and|, and) {grants}]")
@wording("losses", "{loss} [(,|and|, and) {losses}]")
def _together(first: Facts, rest: Facts | None) -> Facts:
    return first + (rest or ())


@wording("grants", "{quoted} {grants}")
def _after_quoted_comma(number: str, rest: Facts) -> Facts:
    return _quoted(number) + rest


# Power and toughness (CR 613.4)


def _stats(way: str, boost: Boost) -> Facts | None:
    if any(part[-1] in "Y*" for part in boost):
        return None
    amounts = [
        {"X": _UNKNOWN, "-X": f"product(-1,{_UNKNOWN})"}.get(part.lstrip("+")) or str(int(part)) for part in boost
    ]
    pairs = zip(_STATS, amounts, strict=True)
    return change("power", *(f"{way}({stat},{amount})" for stat, amount in pairs if (way, amount) != ("modify", "0")))


def with_x(facts: Facts, amount: str) -> Facts:
    """Facts with an Amount in place of their X."""
    return all_replaced(all_replaced(facts, f"product(-1,{_UNKNOWN})", product(-1, amount)), _UNKNOWN, amount)


def has_x(fact: str) -> bool:
    """Whether a fact still waits for the meaning of X."""
    return mentions(fact, _UNKNOWN)


@wording("change", "[also|each] (gets|get) [an additional] {boost}")
def _gets(boost: Boost) -> Facts | None:
    return _stats("modify", boost)


@wording("change", "(gets|get) [an additional] {boost} for each {each_of_its}")
def _gets_for_each(boost: Boost, each: str) -> Facts | None:
    if not all(part[-1].isdecimal() for part in boost):
        return None
    amounts = [(stat, product(int(n), each)) for stat, n in zip(_STATS, boost, strict=True) if int(n)]
    return change("power", *(f"modify({stat},{amount})" for stat, amount in amounts))


@wording("each_of_its", "({counter}|counter|counters) on (it|them)", priority=1)
def _own_counters(kind: str | None) -> str:
    return f"own(counters_on({kind or 'any'},itself))"


@wording("each_of_its", "{kind} attached to (it|them)", priority=1)
def _own_attachments(kind: Objects) -> str:
    return f"own(count({kind.where('is(attached_to_source)').term}))"


@wording("each_of_its", "of its colors")
def _own_colors() -> str:
    return "own(variety(colors,itself))"


@wording("each_of_its", "{kind} in its controller's {zone}")
def _cards_of_its_controller(kind: Objects, zone: str) -> str | None:
    return f"own(count({Objects(zone, kind.filters).where(YOURS).term}))" if kind.zone == "card" else None


@wording("amount_of_its", "{their} {stat}", "that {card_type}'s {stat}", priority=1)
def _own_stat(_: object, stat: str) -> str:
    return f"own(total({stat},itself))"


@wording("each_of_its", "{each}")
@wording("amount_of_its", "the number of {each_of_its}", "{amount}")
def _amount(amount: str) -> str:
    return amount


@wording("grant", "base power and [base] toughness {boost}")
@wording("trait", "{boost}")
def _base(boost: Boost) -> Facts | None:
    return None if boost[0][0] in "+-" else _stats("set_to", boost)


@wording("grant", "[base] power and [base] toughness each equal to {amount_of_its}")
def _base_amount(amount: str) -> Facts:
    return change("power", *(f"set_to({stat},{amount})" for stat in _STATS))


@wording("grant", "base {stat} ({number}|equal to {amount_of_its})")
def _one_base(stat: str, number: int | None, amount: str | None) -> Facts:
    return change("power", f"set_to({stat},{amount or number})")


# Abilities (CR 613.1f)


@wording("grant", "{quoted}")
def _quoted(number: str) -> Facts:
    return change("abilities", f"grant({number})")


@wording("grant", "{keyword_name}")
def _keyword(name: str) -> Facts:
    return change("keywords", f"gain({name})")


@wording("grant", "toxic {number}")
def _toxic(_: int) -> Facts:
    return _keyword("toxic")


@word_class("activated_keyword")
def _activated_keyword(word: str) -> str | None:
    return word.capitalize() if word in ("equip", "crew", "outlast", "saddle", "firebending") else None


@wording("grant", "{activated_keyword} [{subtype}] ({symbols}|{number})")
def _keyword_ability(name: str, subtype: str | None, symbols: tuple[str, ...] | None, number: int | None) -> Facts:
    quality = f"{arguments(subtype)[1].title()} " if subtype else ""  # CR 702.6c
    return _quoted(nested(f"{name} {quality}{''.join(f'{{{symbol}}}' for symbol in symbols or ()) or number}"))


@word_class("landwalk")
def _landwalk(word: str) -> bool | None:
    return True if re.fullmatch("(?:plains|island|swamp|mountain|forest|desert|land)walk", word) else None


# Keywords that no rule here reads and no filter asks for.
phrases(
    "idle_keyword",
    dict.fromkeys(
        (
            "ward {symbols}",
            "[nonbasic|legendary|snow] {landwalk}",
            "hexproof from {protected}",
            "(afflict|annihilator|bushido|rampage|afterlife|soulshift|poisonous|frenzy|renown|mobilize) {number}",
            "(prowess|myriad|melee|exalted|persist|undying|skulk|banding|mentor|dethrone|provoke|evolve|exploit)",
            "(training|battle cry|decayed|extort|phasing|umbra armor|totem armor|cascade|rebound|storm|split second)",
        ),
        (),
    ),
)
phrases("grant", {"{idle_keyword}": (), "all creature types": _EVERY_CREATURE_TYPE})
phrases(
    "grant", {"all basic land types": change("types", *(f"add({subtype_term(name)})" for name in BASIC_LAND_TYPES))}
)


@wording("grant", "(all activated abilities|each activated ability) of {selection}")
def _borrowed(selection: str) -> Facts:
    return change("abilities", f"borrow({selection})")


@wording("grant", "(all|the) loyalty abilities of {selection}")
def _borrowed_loyalty(selection: str) -> Facts:
    return (*_borrowed(selection), "loyalty_only")


@wording("loss", "{keyword_name}")
def _lost_keyword(name: str) -> Facts:
    return change("keywords", f"lose({name})")


phrases(
    "loss",
    {
        "({idle_keyword}|all landwalk abilities)": (),
        "[all] [other] abilities": _NO_ABILITIES,
        "all abilities except mana abilities": change("abilities", "clear(non_mana_abilities)"),
        "[all] [other] card types": _NO_CARD_TYPES,
        "[all] [other] creature types": _NO_CREATURE_TYPES,
        "[all] [other] land types": _NO_LAND_TYPES,
    },
)


# Types and colours (CR 205.1, 105.3)


@wording("trait", "{card_type}", "{supertype}", "{subtype}")
def _quality(quality: str) -> Facts:
    return change("types", f"add({quality})")


@wording("trait", "{color}")
def _color(color: str) -> Facts:
    return _NO_COLORS + change("colors", f"add(color({color}))")


def _land_types(names: tuple[str, ...]) -> Facts:
    return change("types", *(f"add({subtype_term(name)})" for name in names))


phrases(
    "trait",
    {
        "colorless": _NO_COLORS,
        "all colors": change("colors", *(f"add(color({color}))" for color in "wubrg")),
        "(the chosen color|the color of your choice)": _NO_COLORS + change("colors", "add_chosen(color)"),
        "(the chosen type|that type)": change("types", "clear(subtypes(⟦chosen⟧))", "add_chosen(some_type)"),
        "(the chosen creature type|the creature type of your choice)": _NO_CREATURE_TYPES
        + change("types", "add_chosen(creature_type)"),
        "(the chosen [basic] land type|the basic land type of your choice)": _NO_LAND_TYPES
        + change("types", "add_chosen(land_type)"),
        "the second chosen type": _NO_LAND_TYPES + change("types", "add_chosen(second_land_type)"),
        "(every creature type|all creature types)": _EVERY_CREATURE_TYPE,
        "(every basic land type|all basic land types)": _land_types(BASIC_LAND_TYPES),
        "every land type": _land_types(LAND_TYPES),
    },
)


@wording("description", "(a|an) {subtype} or (a|an) {subtype}")
def _one_of_two(first: str, second: str) -> Facts | None:
    """The board says which of the two was chosen."""
    lands = not without((first, second), "subtype(land,_)")
    return _NO_LAND_TYPES + change("types", "add_chosen(land_type)") if lands else None


@wording("traits", "{trait} [[,] [and] {traits}]")
def _traits(first: Facts, rest: Facts | None) -> Facts:
    return first + (rest or ())


@wording("set_traits", "[a|an] {traits}")
def _replacing(facts: Facts) -> Facts:
    """CR 205.1a-b: new types replace those of their kind, but an artifact creature keeps its other card types."""
    card_types = set(picked(facts, "changes_types(_,add(type(Name)))"))
    named = without(facts, "changes_types(_,add(subtype(_,every)))")
    classes = picked(named, "changes_types(_,add(subtype(Class,_)))")
    if card_types == {"artifact", "creature"}:
        return _NO_CREATURE_TYPES * ("creature" in classes) + facts
    cleared = change("types", *(f"clear(subtypes({name}))" for name in dict.fromkeys(classes)))
    return _NO_CARD_TYPES * bool(card_types) + cleared + facts


@wording("description", "{set_traits} [with {grants}]")
def _described(traits: Facts, grants: Facts | None) -> Facts:
    return traits + (grants or ())


@wording(
    "description",
    "{description} in addition to (its|their|his|her) other [creature|land|card] types",
    "{description} (that's|that is|that are) still [a|an] (land|lands|planeswalker|artifact|enchantment)",
)
@wording("change", "(is|are) also {description}", priority=1)
def _in_addition(facts: Facts) -> Facts:
    return keeping_types(facts)


@wording("description", "{description} in addition to (its|their|his|her) other colors")
def _colors_in_addition(facts: Facts) -> Facts:
    return tuple(fact for fact in facts if fact not in _NO_COLORS)


@wording("description", "{description} in addition to (its|their|his|her) other colors and types")
def _all_in_addition(facts: Facts) -> Facts:
    return keeping_types(_colors_in_addition(facts))


@wording("change", "(isn't|aren't|is no longer|are no longer|'s not) [a|an] ({card_type}|{supertype}|{subtype})")
def _is_not(card_type: str | None, supertype: str | None, subtype: str | None) -> Facts:
    if subtype:  # the rules do not take one type from a changeling
        return doubt(SUBJECT, "land_types" if mentions(subtype, "land") else "other_subtypes")
    return change("types", f"remove({card_type or supertype})")


@wording("description", "{description} {card_name}")
def _renamed(facts: Facts, name: str) -> Facts:
    return facts + change("name", name)


phrases(
    "description",
    {"every nonbasic land type": _land_types(tuple(name for name in LAND_TYPES if name not in BASIC_LAND_TYPES))},
)

phrases("change", {"can't become untapped": doubt(SUBJECT, "activation")})
phrases("change", {"can't be sacrificed": never_sacrificed(SUBJECT)})

# What often shares a sentence with a change, and bears on combat or the untap step alone.
phrases(
    "change",
    dict.fromkeys(
        (
            "(can't|can only) (attack|block|attack or block|be blocked|be attacked) [this turn|alone]",
            "can't attack (its owner|you [or planeswalkers you control])",
            "can't be blocked [except] by ({objects}|more than one creature)",
            "(attacks|attack|blocks) each (combat|turn) if able",
            "must be blocked [this turn|by (a|an) {objects}] if able",
            "can block an additional creature each combat",
            "can attack [this turn] as though (it|they) didn't have defender",
            "(doesn't|don't) untap during (its controller's|your) untap step",
            "(is|are) goaded",
            "assigns combat damage equal to its toughness rather than its power",
        ),
        (),
    ),
)
