"""Keywords with a cost that one card gives to spells, or to cards in a hand or a graveyard."""

import re

from ....terms import all_replaced, arguments, fits, has, renamed, replaced
from ..changes import about, change
from ..grammar import phrases, word_class, wording
from ..keywords import keyword_name, long_forms
from ..meaning import Context, Facts, Objects, finisher, nested
from ..text import masked
from .cost_keywords import ADDITIONAL, ALTERNATIVES, keyword_cost
from .cost_parts import options
from .purchases import Scope, cast_from, governs

# A keyword, and its cost or number as it would be printed. None is the mana cost of the card that gets it.
Granted = tuple[str, str | None]
_ITS_COST = "{9999}"  # stands in for that mana cost while the keyword is read


@word_class("spell_keyword")
def _spell_keyword(written: str) -> str | None:
    word = written.lower()
    plain = word not in ("morph", "megamorph", "disguise", "bestow", "disturb", "offering", "suspend", "gift", "fuse")
    return word if plain and (word in ALTERNATIVES or word in ADDITIONAL) else None


phrases("spell_keyword", {"beam me up": "beam me up"})


@word_class("card_keyword")
def _card_keyword(word: str) -> str | None:
    forms = long_forms(f"{word} {{1}}") if word.islower() else []
    return word if forms and re.search("from your|Discard ~", forms[0]) else None


def _printed(symbols: tuple[str, ...]) -> str:
    return "".join(f"{{{symbol}}}" for symbol in symbols)


@wording("priced", "{symbols}")
def _priced(symbols: tuple[str, ...]) -> str | None:
    return None if "X" in symbols else _printed(symbols)


@wording("priced", "{number}")
def _numbered(number: int) -> str:
    return str(number)


@wording("granted_spell_keyword", "{spell_keyword} [{priced}] [as you cast them]")
def _with_its_own_cost(name: str, cost: str | None) -> Granted | None:
    fixed = ADDITIONAL[name][1] if name in ADDITIONAL else ""
    return (name, cost or "") if cost or (fixed and "NUMBER" not in fixed) else None


phrases("is_its_mana_cost", {"cost is equal to (its|(the|that) (card|spell)'s) mana cost": ()})


@wording("granted_spell_keyword", "{spell_keyword} . (the|its) {spell_keyword} {is_its_mana_cost}")
def _for_its_mana_cost(name: str, again: str, _: object) -> Granted | None:
    return (name, None) if name == again else None


@wording("grantees", "[each] {objects} [without {spell_keyword}]")
def _cards(objects: Objects, _: str | None = None) -> Scope | None:
    """A card in a hand may be cast from elsewhere by the keyword that it has there, as with madness."""
    origin = {"graveyard": cast_from("graveyard"), "hand": cast_from("hand", "exile")}.get(objects.zone)
    return Scope("spells", Objects("stack", (*objects.filters, origin)).term) if origin else None


@wording("grantees", "each {kind} you own that isn't on the battlefield")
def _anywhere_else(kind: Objects) -> Scope:
    return Scope("spells", Objects("stack", (*kind.filters, "is(owned(you))")).term)


@wording("grantees", "target {objects}")
def _target_card(objects: Objects) -> Scope | None:
    scope = _cards(objects)
    return scope and scope.given("provided(compare(alike(names,target),ge,1))")


@wording("grantees", "{spells}")
def _spells(scope: Scope) -> Scope:
    return scope


@wording("static", "{grantees} (has|have|gain|gains) {granted_spell_keyword} [plus {cost}|reduced by {symbol}]")
def _offered(scope: Scope, granted: Granted, more: Facts | None, less: str | None) -> Facts | None:
    """The keyword's own facts, as an offer to the spells in the scope."""
    name, cost = granted
    if less and not less.isdecimal():
        return None
    found = [*options(more or ()), *[f"discount(less,{less})"] * bool(less)]
    for fact in keyword_cost(name, f"{name.capitalize()} {_ITS_COST if cost is None else cost}".strip()):
        if fits(fact, "casting_cost"):
            found += governs(scope, f"offer({arguments(fact)[0]})")
        elif fits(fact, "casts_from"):
            found += (fact, renamed(fact, "opens"))
        elif fact != "works_in(stack)":
            found.append(replaced(fact, "symbol(1,generic(9999))", "its_mana_cost"))
    return tuple(found)


@wording("static", "during your main phase , {static}")
def _in_your_main_phase(facts: Facts) -> Facts | None:
    """Of that time, a board settles only whose turn it is. That is enough for an offer, which may be declined."""
    return (*facts, "only_if(turn_of(you))") if has(facts, "governs(_,offer,_)") else None


@wording("static", "{static} . ~ can't be beamed up to cast a spell this way")
def _not_the_granter(facts: Facts) -> Facts:
    """The cost is seen from the spell, so it names the granting card by that card's offer."""
    bounce = "bounce(among(battlefield,{}),1)".format
    return all_replaced(facts, bounce("Filter"), bounce("both(isnt(offers(beam_me_up)),Filter)"))


@wording("grant", "{card_keyword} {X} , where X is its mana value")
def _for_its_mana_value(name: str) -> Facts:
    return change("abilities", f"grant({nested(f'{name.capitalize()}—Pay mana equal to its mana value.')})")


@wording(
    "static",
    "{subject} (has|have|gains) {card_keyword} [until end of turn] . (the|its) {card_keyword} {is_its_mana_cost}",
)
def _ability_for_its_mana_cost(subject: str, name: str, again: str, _: object) -> Facts | None:
    ability = nested(f"{name.capitalize()}—Pay its mana cost.")
    return about(subject, change("abilities", f"grant({ability})")) if name == again else None


@wording("grant", "{card_keyword} {symbols}")
def _ability_of_a_card(name: str, symbols: tuple[str, ...]) -> Facts | None:
    return (
        None if "X" in symbols else change("abilities", f"grant({nested(f'{name.capitalize()} {_printed(symbols)}')})")
    )


_ENDOWS = re.compile(r"^([^.:]*?\b(?:[Ss]pells?|cards? in your hand)\b[^.:]*) (?:has|have) (.*)")


@finisher
def _endows_spells(facts: Facts, context: Context) -> Facts:
    """Most of what a spell can be given is passed over, but then it is no longer a spell with no abilities."""
    found = context.shape == "static" and _ENDOWS.search(masked(context.text))
    if not found or re.search(r"[Ii]nstant|[Nn]oncreature", found[1]):
        return facts
    return (*facts, "endows_spells") if found[2].startswith('"') or keyword_name(found[2]) else facts
