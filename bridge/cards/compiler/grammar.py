"""The Oracle grammar: productions registered beside their meanings, parsed by Earley's algorithm.

Every module in `wordings/` is loaded, and may add productions to any nonterminal:

    @wording("amount", "the number of {selection}")
    def _number_of(selection: str) -> str:
        return f"count({selection})"

    phrases("who", {"you": "you", "(an|each) opponent": "opponent"})

A pattern holds literal words, matched in any case; `{name}` in lower case, a nonterminal or word class; `[optional
parts]`; and `(one|or the other)`. `{T}` and `{1}` are literal symbols. Commas, full stops, colons and `'s` are words.
The function gets one argument for each `{name}`, in order, None where it was left out; with several patterns, each
must give it the same arguments. It returns the value, or None to reject that parse. It must be pure, since results
are cached by text. Of several parses, that of higher `priority` wins, then the one that was registered first.

Text arrives as `text.py` leaves it: `~` is the card itself (its name, "this land", "this spell", "this card"), "enters
the battlefield" is "enters", and reminder text, ability words and the last full stop are gone.

The compiler (`abilities.py`) starts from these nonterminals. Each gives a tuple of facts that lack the ability's
number, such as `("adds(one(any_color))", "targets")`; the empty tuple says "understood, and beside the point".

    ability      a whole paragraph, tried before anything else; its facts include `triggered` or `activated`
    keyword      one keyword with its cost or parameter: `affinity for {objects}`
    static       a sentence of a static ability, or a run of up to three with `.` between them
    trigger      a trigger event with its first word and without its comma: `whenever {selection} is tapped for mana`
    cost         one part of an activation cost; `{costs}` is a list of them
    instruction  a sentence, or a run of up to four, of a resolving spell or ability; also "Activate only ..."
    continuous   a sentence that is no `instruction`, less its duration ("until end of turn", "this turn", or none).
                 Its facts go to `Card.effects`. Every `static` is one; add those that only resolve ("gains").

A `static` may be wrapped in "as long as" or "during your turn", which adds `only_if`; so does the intervening "if" of a
trigger. Text counts as modelled only if all of it parses. Whatever does not goes to `triage`.

Shared nonterminals, with their values (`meaning.py` has the helpers that build them):

    selection    a Selection term: `~`, `enchanted land`, `target creature`, `each other Elf you control`
    objects      an `Objects`, from a noun phrase without its article: `basic lands you control`, `red spells you cast`
    adjective, noun, qualifier    a Filter term: `nonbasic`; `Forest`; `you control`, `with flying`
    amount       an Amount term: `three`, `the number of ...`, `its power`
    each         an Amount term, from what follows "for each"
    condition    a Condition term; `negated` turns it round
    who, whose   a Who term: `an opponent`; `your`
    comparison   (Compare, int): `three or more`, `at least two`, `exactly one`
    number       an int; `count` is also `a` or `an`
    symbol       one mana symbol without braces, such as `G` or `2/W`; `symbols` is a tuple of them
    color        `w`, `u`, `b`, `r` or `g`; `card_type`, `supertype` and `subtype` are Quality terms, singular or plural
    keyword_name the constant of a keyword that filters may ask for: `first_strike`
    counter      a Kind, from `charge counter` or `+1/+1 counters`
    boost        a pair of strings, from `+1/-1`, `2/2` or `X/X`
    card_name    a String term, from `named ...`
    production   a Production term, from what follows "add"
    quoted       an ability in quotation marks, as a stand-in for its number: `f"grant({quoted})"`

`meaning.nested`, `sets_up` and `separately` make further abilities and effects out of facts, and `@finisher`
registers a function that revises an ability's facts once all its parts are known.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, TypeVar

from .earley import Parser, Production

Meaning = TypeVar("Meaning", bound=Callable[..., Any])

_WORD = re.compile(r"\"[^\"]*\"|«[^»]*»|\{[^{}\s]*\}|'s\b|[+-]?[\w*]+(?:(?:[-/][+-]?|'(?!s\b))[\w*]+)*|\S")
_PLACE = re.compile(r"\{[a-z][a-z_]+\}")
_LONGEST = 90  # words in one parse


_productions: list[Production] = []
_word_classes: dict[str, Callable[[str], Any]] = {}


def wording(head: str, *patterns: str, priority: int = 0) -> Callable[[Meaning], Meaning]:
    """Register the decorated function as the meaning of each pattern, as a production of `head`."""

    def register(meaning: Meaning) -> Meaning:
        for pattern in patterns:
            words = [word if _PLACE.fullmatch(word) else word.lower() for word in _WORD.findall(pattern)]
            places = [index for index, word in enumerate(words) if _PLACE.fullmatch(word)]
            for kept in filter(None, _alternatives(words, iter(range(len(words))))):
                slots = tuple(kept.index(place) if place in kept else -1 for place in places)
                body = tuple(words[index] for index in kept)
                _productions.append(Production(f"{{{head}}}", body, slots, meaning, priority))
        return meaning

    return register


def phrases(head: str, values: Mapping[str, Any], priority: int = 0) -> None:
    """Register patterns that each have a fixed value."""
    for pattern, value in values.items():
        wording(head, pattern, priority=priority)(lambda *_, value=value: value)


def word_class(name: str) -> Callable[[Meaning], Meaning]:
    """Register a function that gives the value of a single word as written, or None if it is not of the class."""

    def register(meaning: Meaning) -> Meaning:
        _word_classes[f"<{name}>"] = meaning
        _productions.append(Production(f"{{{name}}}", (f"<{name}>",), (0,), lambda value: value, 0))
        return meaning

    return register


def _alternatives(words: list[str], indexes: Iterator[int]) -> list[tuple[int, ...]]:
    """Each way through a pattern up to the bracket that closes it, as indexes of the words kept."""
    finished: list[tuple[int, ...]] = []
    current: list[tuple[int, ...]] = [()]
    for index in indexes:
        word = words[index]
        if word in (")", "]"):
            break
        if word == "|":
            finished, current = finished + current, [()]
            continue
        endings = _alternatives(words, indexes) + [()] * (word == "[") if word in ("(", "[") else [(index,)]
        current = [start + ending for start in current for ending in endings]
    return finished + current


@cache
def load_wordings() -> None:
    """Import every module of wordings."""
    package = import_module(".wordings", __package__)
    for module in sorted(found.name for found in iter_modules(package.__path__)):
        import_module(f"{package.__name__}.{module}")


@lru_cache(maxsize=200_000)
def parse(start: str, text: str) -> Any:
    """The value of the whole of `text` as the nonterminal `start`, or None."""
    words = _WORD.findall(text)
    return _parser().parse(f"{{{start}}}", words) if 0 < len(words) <= _LONGEST else None


@cache
def _parser() -> Parser:
    load_wordings()
    # The order must not depend on which module happened to be imported first.
    return Parser(sorted(_productions, key=lambda rule: (-rule.priority, rule.meaning.__module__)), _word_classes)
