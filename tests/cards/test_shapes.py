"""Facts are taken apart by their structure, and never by their text."""

import re

from manalogic.cards.compiler.faces import compile_card
from manalogic.terms import arguments, fits, functor, mentions, picked, quote, renamed, replaced, unpack

NAME = quote('own(x), "is(token)"')
FACT = f"governs(spells(among(stack,is(named({NAME})))),less,own(count(itself)))"

_TEXT_METHODS = {"startswith", "endswith", "partition", "rpartition", "removeprefix", "removesuffix", "replace"}
_TEXT_METHODS |= {"split", "find", "count", "search", "match", "fullmatch", "findall", "finditer", "sub", "compile"}
_TERM_NAMES = {"fact", "selection", "production"}
_PIECE_OF_A_TERM = re.compile(r"[a-z_]{2}\(|^,\w+\)|^\(\w+,")
_OPEN_TERM = re.compile(r"[a-z_]{2}\([^)]*$|^,\w+\)|^\(\w+,")
_PATTERN_FOR_A_TERM = re.compile(r"[a-z_]{2}\)?\\\(")


def test_a_term_is_taken_apart_by_its_shape():
    assert (functor(FACT), arguments(FACT)[1:]) == ("governs", ("less", "own(count(itself))"))
    assert fits(FACT, "governs") and fits(FACT, "governs(spells,less|more,_)") and fits(FACT, "_(_,less,own)")
    assert not fits(FACT, "govern", "governs(_,less)", "governs(_,less_typed,_)", "governs(Same,Same,_)")
    assert unpack(FACT, "governs(_,Rule,own(Amount))") == ("less", "count(itself)")
    assert picked([FACT, "adds(exactly((0,1)))", "targets"], "adds(exactly(Bag))") == ["(0,1)"]
    assert replaced(FACT, "own(Amount)", "sum(1,Amount)") == FACT.replace("own(count(", "sum(1,count(")
    assert renamed("less(1)", "more") == "more(1)"


def test_a_string_is_never_taken_for_structure():
    assert mentions(FACT, f"named({NAME})") and not mentions(FACT, "token", "x", "own(x)")
    assert replaced(FACT, "x", "1") == FACT
    assert not fits('named("itself")', "named(itself)")


def test_a_name_that_looks_like_a_fact_compiles_as_any_other_does():
    def facts(name):
        text = f"Creatures named {name} get +1/+1.\n{{T}}: Add {{G}} for each creature named {name}."
        return compile_card({"name": name, "type_line": "Creature — Elf", "oracle_text": text})[0].facts

    plain = facts("Plain Name")
    assert mentions(plain, "changes_power") and mentions(plain, "adds") and mentions(plain, 'named("plain name")')
    for name in ("Some_type", "X_paid", "The_payment", "Own(keyword(flying))"):
        assert facts(name) == tuple(fact.replace("plain name", name.lower()) for fact in plain)
