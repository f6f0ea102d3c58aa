"""The values that wordings build: filters, conditions, nested abilities, and what the compiler knows of an ability."""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import NamedTuple

from ...terms import arguments, fitting, functor, picked, term, unpack, within

# Facts without the number of their ability: `adds(one(any_color))`, `targets`.
Facts = tuple[str, ...]

YOURS = "is(controlled(you))"
_OPPOSITE = {"eq": "ne", "ne": "eq", "lt": "ge", "ge": "lt", "gt": "le", "le": "gt"}


class Objects(NamedTuple):
    """A noun phrase. Its zone is `card` when it speaks of cards and does not say where they are."""

    zone: str
    filters: tuple[str, ...] = ()

    def where(self, *filters: str) -> "Objects":
        return Objects(self.zone, tuple(dict.fromkeys((*self.filters, *filters))))

    @property
    def filter(self) -> str:
        return both(*self.filters)

    @property
    def term(self) -> str:
        return f"among({self.zone},{self.filter})"


class Context(NamedTuple):
    """An ability that is being compiled."""

    shape: str  # static, keyword, activated, triggered or spell
    text: str  # its whole paragraph
    type_line: str  # of the card; empty for an ability that is granted
    # Compiles lines that it quotes, for a type line. The compiler passes itself.
    compile: Callable[[list[str], str], list[Facts]]


class Unparsed(NamedTuple):
    """Text that the grammar does not cover, for triage to judge."""

    shape: str  # static, keyword, trigger, condition (an intervening "if"), cost or instruction
    text: str
    ability: Context
    facts: Facts = ()  # from the parts of the paragraph that did parse


Finisher = Callable[[Facts, Context], Facts]
finishers: list[Finisher] = []
_nested: dict[str, str | Facts] = {}
_stand_ins: dict[str | Facts, str] = {}


def finisher(revise: Finisher) -> Finisher:
    """Register a function that revises the facts of every ability, once all its parts are compiled."""
    finishers.append(revise)
    finishers.sort(key=lambda function: function.__module__)
    return revise


def nested(ability: str | Facts) -> str:
    """A stand-in for the number of an ability that is granted, given as text or as facts."""
    if ability not in _stand_ins:
        _stand_ins[ability] = f"⟦{len(_nested)}⟧"
        _nested[_stand_ins[ability]] = ability
    return _stand_ins[ability]


def nested_ability(stand_in: str) -> str | Facts:
    """What `nested` was given."""
    return _nested[stand_in]


def stand_ins(facts: str | Facts) -> list[str]:
    """Those that `nested` gave, in one or more facts."""
    return [part for part in within(facts) if part in _nested]


def inner_facts(fact: str) -> Facts:
    """What `separately` or `sets_up` was given."""
    inner = nested_ability(arguments(fact)[0])
    assert isinstance(inner, tuple)
    return inner


def held_by(facts: Facts, holder: str) -> Facts:
    """All that these facts hold in `separately` or in `sets_up`."""
    return tuple(each for fact in fitting(facts, holder) for each in inner_facts(fact))


def sets_up(facts: Iterable[str]) -> Facts:
    """Say that resolving sets up a lasting effect with these facts, for `Card.effects`."""
    return (f"sets_up({nested(listed)})",) if (listed := tuple(facts)) else ()


def separately(facts: Iterable[str]) -> Facts:
    """Say that these facts make an ability of their own beside this one, as when it has another `only_if`."""
    return (f"separately({nested(listed)})",) if (listed := tuple(facts)) else ()


def not_understood(text: str) -> str:
    """A fact that no rule gets: these words of the ability were not understood."""
    return f"unread(x{text.encode(errors='replace').hex()})"


def unread_words(facts: Facts) -> list[str]:
    """What `not_understood` was given."""
    return [bytes.fromhex(words[1:]).decode() for words in picked(facts, "unread(Words)")]


def folded(name: str, terms: Iterable[str]) -> str:
    """One or more terms joined by a functor of two arguments."""
    return reduce(lambda rest, first: f"{name}({first},{rest})", reversed(list(terms)))


def both(*filters: str) -> str:
    """The Filter that needs all of these."""
    return folded("both", [item for item in filters if item != "anything"] or ["anything"])


def either(*filters: str) -> str:
    """The Filter that needs one of these."""
    return folded("either", filters)


def excluding(item: str) -> str:
    """The opposite of a Filter."""
    name, parts = functor(item), arguments(item)
    if name in ("both", "either"):
        return (either if name == "both" else both)(*map(excluding, parts))
    if name == "anything":
        return "both(is(token),isnt(token))"
    return f"{'isnt' if name == 'is' else 'is'}({parts[0]})"


def narrowed(selection: str, item: str) -> str | None:
    """Those of a Selection that pass a Filter, where it is one of a zone's objects."""
    parts = unpack(selection, "among(Zone,Filter)")
    return f"among({parts[0]},{both(parts[1], item)})" if parts else None


def product(factor: object, amount: str) -> str:
    """A multiple of an Amount. The rules read `own` only around a whole amount, so it stays outermost."""
    if str(factor) == "1":
        return amount
    own = unpack(amount, "own(Amount)")
    return f"own(product({factor},{own[0]}))" if own else f"product({factor},{amount})"


def exists(selection: str) -> str:
    """The Condition that a Selection is not empty."""
    return f"compare(count({selection}),ge,1)"


def source_is(item: str) -> str:
    """The Condition that the source passes a Filter."""
    return exists(f"among(battlefield,{both('is(the_source)', item)})")


# CR 508.4: an attacker that entered this turn and has no haste was put onto the battlefield attacking.
_DECLARED = both("is(status(attacking))", either("isnt(status(entered_this_turn))", "is(keyword(haste))"))
HAS_ATTACKED = source_is(either("is(status(attacked))", _DECLARED))


def negated(condition: str) -> str | None:
    """The opposite of a Condition, where the vocabulary can say it."""
    name, parts = functor(condition), arguments(condition)
    if name == "compare":
        return f"compare({parts[0]},{_OPPOSITE[parts[1]]},{parts[2]})"
    if name in ("all_of", "any_of"):
        first, second = map(negated, parts)
        return first and second and f"{'any_of' if name == 'all_of' else 'all_of'}({first},{second})"
    if name in ("designated", "undesignated"):
        return term("undesignated" if name == "designated" else "designated", *parts)
    return {"turn_of(you)": "turn_of(opponent)", "turn_of(opponent)": "turn_of(you)"}.get(condition)
