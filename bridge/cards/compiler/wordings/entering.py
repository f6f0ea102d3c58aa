"""The counters that permanents enter with, effects that change their number, and X in enters abilities."""

import re

from ....terms import all_replaced, arguments, fits, fitting, functor, has, mentions, replaced, term
from ..changes import doubt
from ..grammar import phrases, word_class, wording
from ..meaning import YOURS, Context, Facts, Objects, finisher, negated, separately, source_is

# Each kind of counter, with its Amount.
Counters = tuple[tuple[str, str], ...]

_PAYMENT = "⟦payment⟧"  # an Amount that reads how a spell was paid for, other than by its mana
_CAST = source_is("is(status(was_cast))")
_ITS_VALUE = "total(mana_value,itself)"
_PLUS_ONE = '"+1/+1"'

word_class("idle_gift")(lambda word: word.startswith(('"~ can attack', '"Whenever ~ deals')) or None)
phrases("on_it", {"on (it|him|her|them)": ()})
phrases("entering_number", {"([an additional] X|X additional)": "chosen_x", "twice X": "product(2,chosen_x)"})
phrases(
    "entering_each",
    {
        "time (it|he|she) was kicked": "times_kicked",
        "creature that convoked it": _PAYMENT,
    },
)
phrases(
    "entering_condition",
    {
        "(~|it|he|she) was kicked": "compare(times_kicked,ge,1)",
        "you cast it [from your hand]": _CAST,
        "you didn't cast it from your hand": negated(_CAST),
    },
)


@wording("entering_each", "{each}")
@wording("entering_amount", "{amount}", "the (number|amount) of {entering_each}")
@wording("entering_condition", "{condition}")
def _as_it_is(term: str) -> str:
    return term


@wording("entering_each", "{objects} you already control")
def _already(objects: Objects) -> str:
    return f"count({objects.where(YOURS).term})"


@wording("entering_condition", "X is {comparison}", priority=1)
def _x_is(comparison: tuple[str, int]) -> str:
    return f"compare(chosen_x,{comparison[0]},{comparison[1]})"


@wording("entering_number", "{count} [additional]")
def _number(count: int) -> str:
    return str(count)


@wording("some_counters", "{entering_number} {counter} [{on_it}] [for each {entering_each}]")
def _counters(number: str, kind: str, _: object, each: str | None) -> Counters:
    return ((kind, number if each is None else each if number == "1" else f"product({number},{each})"),)


@wording("some_counters", "a number of [additional] {counter} {on_it} equal to {entering_amount}")
def _equal_to(kind: str, _: object, amount: str) -> Counters:
    return ((kind, amount),)


@wording("some_counters", "{some_counters} (,|and|, and|plus) {some_counters}", priority=-1)
def _several(first: Counters, rest: Counters) -> Counters:
    return first + rest


@wording("some_counters", "{some_counters} , where X is {entering_amount}")
def _where_x(counters: Counters, amount: str) -> Counters | None:
    defined = tuple((kind, replaced(number, "chosen_x", amount)) for kind, number in counters)
    return defined if defined != counters else None


@wording("entrant", "{selection}")
def _entrant(selection: str) -> str | None:
    return selection if fits(selection, "itself", "among(battlefield,_)") else None


def _enters(selection: str, counters: Counters, *conditions: str | None) -> Facts | None:
    numbers = [number for _, number in counters]
    paid = mentions((*numbers, *filter(None, conditions)), _PAYMENT)
    if paid or (selection == "itself" and mentions(numbers, "among(linked,_)")):
        return ("rests_on_payment",) if selection == "itself" else None
    if selection != "itself" and mentions(numbers, "chosen_x|times_kicked"):
        return None
    amounts: dict[str, str] = {}
    for kind, amount in counters:
        amounts[kind] = f"sum({amounts[kind]},{amount})" if kind in amounts else amount
    facts = tuple(f"enters_with({selection},{kind},{amount})" for kind, amount in amounts.items())
    return facts + tuple(f"only_if({condition})" for condition in conditions if condition)


@wording(
    "static",
    "{entrant} (enters|enter) [tapped [and]] with {some_counters} "
    "[if {entering_condition}|and as a {subtype} in addition to its other types]",
)
def _sentence(selection: str, counters: Counters, condition: str | None, _: str | None) -> Facts | None:
    return _enters(selection, counters, condition)


@wording("static", "~ enters with {some_counters} unless {entering_condition}")
def _unless(counters: Counters, condition: str) -> Facts | None:
    opposite = negated(condition)
    return _enters("itself", counters, opposite) if opposite else None


@wording(
    "static",
    "if {entering_condition} , (~|it|he|she) enters with {some_counters} [and with ({keyword_name}|{idle_gift})]",
)
def _if_first(condition: str, counters: Counters, keyword: str | None, _: object) -> Facts | None:
    """A board does not say whether a permanent was kicked, so the keyword stays in doubt."""
    facts = _enters("itself", counters, condition)
    return facts and facts + doubt("itself", "keywords") * (keyword is not None)


@wording(
    "static",
    "if ~ was kicked with its {symbols} kicker , it enters with {some_counters} and with ({keyword_name}|{quoted})",
)
def _by_one_of_two_kickers(_: object, counters: Counters, keyword: str | None, __: object) -> Facts:
    """CR 702.33b. A question says how many kickers were paid, and not which."""
    certain = _enters("itself", counters, "compare(times_kicked,ge,2)") or ()
    open_which = (*doubt("itself", "entering"), "only_if(compare(times_kicked,eq,1))")
    entered = "among(battlefield,both(is(the_source),isnt(status(entering))))"
    gift = doubt("itself", "keywords") if keyword else doubt(entered, "abilities")
    return (*gift, *separately(certain), *separately(open_which))


# The question `enters` is about a card that was cast from the hand, or not at all.
phrases("static", {"(~|it) escapes with {some_counters} [instead]": ()})
phrases("static", {"if you cast (a [creature] spell|it|~) this way , (it|that {kind}) enters with {some_counters}": ()})


@wording("static", "{static} . if you do , (it|~) enters with {some_counters}")
def _cast_from_elsewhere(leave: Facts, _: Counters) -> Facts | None:
    return leave if mentions(leave, "cast_from|casts_from(graveyard|exile)") else None


@wording("static", "as ~ enters [or is turned face up] , put {some_counters}")
def _put_on_entering(counters: Counters) -> Facts | None:
    return _enters("itself", counters)


@wording("entering_amount", "{amount} minus ({number}|X)")
def _minus(amount: str, number: int | None) -> str:
    return f"sum({amount},{'product(-1,chosen_x)' if number is None else -number})"


def _as_it_was_cast(spells: Objects, counters: Counters) -> Facts | None:
    """A trigger on casting has resolved by the time that the spell does. It saw the spell's mana value, X included."""
    item = replaced(spells.filter, "stat(mana_value,Compare,Amount)", "cast_value(Compare,Amount)")
    if spells.zone != "stack" or mentions(item, "status"):
        return None
    measured = tuple(
        (kind, f"own({replaced(n, _ITS_VALUE, 'cast_value')})" if mentions(n, _ITS_VALUE) else n)
        for kind, n in counters
    )
    return _enters(Objects("battlefield", (item, YOURS, "is(status(was_cast))")).term, measured)


phrases("that_one", {"(it|that {kind})": ()})


@wording("boon", "{objects} , [if {entering_condition} ,] {that_one} enters with {some_counters}")
def _counters_on_casting(spells: Objects, condition: str | None, _: object, counters: Counters) -> Facts | None:
    facts = _as_it_was_cast(spells, counters)
    return facts and (*facts, *[f"only_if({condition})"] * bool(condition))


@wording("boon", "{objects} , (it|that spell) gains {keyword}")
def _keyword_on_casting(spells: Objects, keyword: Facts) -> Facts | None:
    """CR 702.44a: the spell's own type decides the kind of counter of sunburst."""
    facts: Facts = ()
    for verb, kind in (("is", _PLUS_ONE), ("isnt", "charge")):
        given = fitting(all_replaced(keyword, "⟦sunburst⟧", kind), "enters_with(itself,_,_)")
        counters = tuple((arguments(fact)[1], arguments(fact)[2]) for fact in given)
        facts += _as_it_was_cast(spells.where(f"{verb}(type(creature))"), counters) or ()
        if mentions(spells.filters, "is(type(creature))"):
            break
    return (*facts, *fitting(keyword, "only_if")) if facts else None


@wording("ability", "whenever you cast (a|an) {boon}")
def _on_casting(facts: Facts) -> Facts:
    return ("triggered", *facts)


phrases(
    "ability",
    {
        "whenever you cast a permanent spell with a mana cost that contains {X} , double the value of X": (
            "triggered",
            "doubles_x",
        )
    },
)


@wording("continuous", "when you (next cast (a|an)|cast your next) {boon}")
def _on_the_next_cast(facts: Facts) -> Facts:
    return facts


for _name, _kind in {"modular": _PLUS_ONE, "graft": _PLUS_ONE, "fading": "fade", "vanishing": "time"}.items():
    wording("keyword", f"{_name} {{number}}")(lambda number, kind=_kind: (f"enters_with(itself,{kind},{number})",))
phrases(
    "keyword",
    {
        "vanishing": (),
        "ravenous": (f"enters_with(itself,{_PLUS_ONE},chosen_x)",),
        "compleated": ("rests_on_payment",),
        "bloodthirst X": (f"enters_with(itself,{_PLUS_ONE},so_far(damage_taken,opponent))",),
    },
)


@wording("keyword", "bloodthirst {number}")
def _bloodthirst(number: int) -> Facts:
    """CR 702.54a."""
    return (f"enters_with(itself,{_PLUS_ONE},{number})", "only_if(compare(so_far(damage_taken,opponent),ge,1))")


# Effects on the number of counters

phrases("counters_of", {"counters": "any"})
phrases("those_counters", {"(of those counters|of each of those kinds of counters|{counter})": ()})
phrases("there", {"on (it|that (permanent|creature|artifact|permanent or player)) instead": ()})
phrases("altered_number", {"twice that many": "times(2)"})


@wording("counters_of", "{counter}")
def _of_kind(kind: str) -> str:
    return kind


@wording("altered_number", "that many plus {number}")
def _plus(number: int) -> str:
    return f"plus({number})"


def _alters(selection: str, kind: str, change: str) -> Facts:
    return (f"alters_counters({selection},{kind},{change})",)


@wording(
    "static",
    "if one or more {counters_of} would be put on {entrant} , {altered_number} {those_counters} are put {there}",
)
def _would_be_put(kind: str, selection: str, change: str, *_: object) -> Facts:
    return _alters(selection, kind, change)


@wording("static", "if one or more {counter} would be put on {entrant} , that many {counter} minus one are put {there}")
def _one_fewer(kind: str, selection: str, *_: object) -> Facts:
    return _alters(selection, kind, "plus(-1)")


@wording(
    "static",
    "if an effect would put one or more {counters_of} on {entrant} , it puts {altered_number} {those_counters} {there}",
)
def _by_an_effect(kind: str, selection: str, change: str, *_: object) -> Facts:
    return (*_alters(selection, kind, change), "only_effects")


def _put_by(who: str, objects: Objects) -> str:
    """CR 122.6a: a permanent's controller puts on it the counters that it enters with."""
    return objects.where(f"is(controlled({who}))").term


@wording(
    "static",
    "if you would put one or more {counters_of} on (a|an) {objects} [or (player|on yourself)] , put {altered_number} "
    "{those_counters} {there}",
)
def _by_you(kind: str, objects: Objects, change: str, *_: object) -> Facts:
    return _alters(_put_by("you", objects), kind, change)


@wording(
    "static",
    "if an opponent would put one or more {counters_of} on a {objects} [or player] , they put half that many "
    "{those_counters} {there} , rounded down",
)
def _by_an_opponent(kind: str, objects: Objects, *_: object) -> Facts:
    return _alters(_put_by("opponent", objects), kind, "halved")


@wording("static", "{entrant} can't have {counters_of} put on (it|them)")
def _cannot_have(selection: str, kind: str) -> Facts:
    return _alters(selection, kind, "times(0)")


@wording("continuous", "it can't have {counters_of} put on it")
def _target_cannot_have(kind: str) -> Facts:
    return _cannot_have("target", kind)


@wording("static", "counters can't be put on {entrant}")
def _cannot_be_put(selection: str) -> Facts:
    return _cannot_have(selection, "any")


def _without_entrant(text: str) -> str:
    """CR 614.12: what is entering is not yet among the permanents that are counted."""
    if not mentions(text, "among(battlefield,_)"):
        return text
    if not fits(text, "among"):
        return term(functor(text), *map(_without_entrant, arguments(text)))
    others = f"among(battlefield,both(isnt(status(entering)),{arguments(text)[1]}))"
    return text if mentions(text, "is(the_source)") else others


_ENTERS_WITH_X = re.compile(r"(?:When(?:ever)?|As) ~ enters\b.*(?<![{\w])X\b(?!\})", re.DOTALL)


@finisher
def _as_it_enters(facts: Facts, context: Context) -> Facts:
    if _ENTERS_WITH_X.match(context.text) and not re.search(r"[Ww]here X is|[Pp]ay (?:\{X|X)|\bX is the", context.text):
        return (*facts, "uses_x")
    if not has(facts, "enters_with"):
        return facts
    revised = []
    for fact in facts:
        if fits(fact, "enters_with"):
            selection, kind, amount = arguments(fact)
            fact = f"enters_with({selection},{kind},{_without_entrant(amount)})"
        revised.append(_without_entrant(fact) if fits(fact, "only_if") else fact)
    return (*revised, *["uses_x"] * mentions(facts, "chosen_x"))
