"""Facts are taken apart by their structure, and never by their text."""

import ast
import re
from pathlib import Path

import manalogic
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


def _strings(node):
    """The literal text of a string, a template or a tuple of them."""
    if isinstance(node, ast.Tuple):
        return [text for each in node.elts for text in _strings(each)]
    if isinstance(node, ast.JoinedStr):
        return ["".join(each.value if isinstance(each, ast.Constant) else "xx" for each in node.values)]
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def _matches_text(node, by_name=True):
    def is_term(each):
        return by_name and getattr(each, "id", getattr(each, "attr", None)) in _TERM_NAMES

    if isinstance(node, ast.Subscript):
        return isinstance(node.slice, ast.Slice) and is_term(node.value)
    if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.In | ast.NotIn):
        return is_term(node.comparators[0]) or any(map(_OPEN_TERM.search, _strings(node.left)))
    if not (isinstance(node, ast.Call) and getattr(node.func, "attr", None) in _TEXT_METHODS and node.args):
        return False
    is_regular = getattr(node.func.value, "id", None) == "re"
    looks = (_PATTERN_FOR_A_TERM if is_regular else _PIECE_OF_A_TERM).search
    return is_term(node.func.value) or is_term(node.args[-1]) or any(map(looks, _strings(node.args[0])))


def test_no_module_matches_the_text_of_facts():
    """It sees text operations on a piece of a term, or on what is named as a term. It cannot follow values.

    Names count in `cards/` alone, since elsewhere a `fact` is often already parsed. `split_fact` reads the stored
    form of a fact, and `aliases.py` swaps whole strings for numbers on the way to clingo and back.
    """
    for line in ('f.startswith("adds(")', '"type(land" in item', r're.search(r"sum\(", f)', "fact[5:-1]"):
        assert _matches_text(ast.parse(line).body[0].value)
    root = Path(manalogic.__file__).parent
    found = [
        f"{file.name}:{node.lineno}: {ast.unparse(node)}"
        for file in root.rglob("*.py")
        for top in ast.parse(file.read_text(encoding="utf-8")).body
        if file.name not in ("terms.py", "aliases.py") and getattr(top, "name", None) != "split_fact"
        for node in ast.walk(top)
        if _matches_text(node, by_name=file.is_relative_to(root / "cards"))
    ]
    assert not found, "\n".join(found)
