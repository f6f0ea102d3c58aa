"""What kind of permanent a lasting effect can be about, and whether its source is still there. Research reads both."""

import re
from collections.abc import Iterator

from ....terms import arguments, fits, has, mentions, replaced
from ..grammar import parse
from ..meaning import Context, Facts, Objects, both, finisher, held_by, inner_facts, sets_up
from ..text import masked, sentences

_ANY, _ANY_CREATURE = "among(battlefield,anything)", "among(battlefield,is(type(creature)))"
_WORDS = r"(?=((?:[\w/'-]+,? ?){1,8}))"
_TARGET = re.compile(rf"(?<!the )(?<!new )\btarget {_WORDS}", re.IGNORECASE)
# What "it" can go back to, where nothing is targeted.
_INTRODUCED = re.compile(
    r"\b(?:(?:when(?:ever)?|put|return|choose|untap|tap|on|of|gain control of|cast|exile|with|by|blocks) "
    r"(?:an?|another|each|all|one or more|up to \w+|any number of|\w+ or more)|that|those|enchanted"
    rf"|equipped) {_WORDS}",
    re.IGNORECASE,
)
_CHANGE = re.compile(
    r"\b(?:becomes?|gains?|gets?|loses?|has|have|is|are|produces|can't|[Ii]t's|[Tt]hey're|base power)\b"
)
_NOT_YOURS = ("is(controlled(opponent))", "isnt(controlled(you))")
# Being tapped, attacking or small mattered only as the target was chosen.
_LASTING = ("is|isnt(type|supertype|subtype)", "is|isnt(controlled(you|opponent))")
_SOURCE_IS_GONE = re.compile(
    r"^[^:.]*\b(?:[Ss]acrifice|[Ee]xile|[Dd]iscard|[Rr]eturn|[Rr]eveal) ~[^:]*:|\b(?:[Ss]acrifice|[Ee]xile) ~[.,]"
    r"|^When(?:ever)? (?:~ (?:dies|leaves|is put into|is exiled)(?! or)|you (?:cycle|discard|sacrifice) ~"
    r"|~ is discarded)"
)
_ON_ITSELF = (
    "changes_types|changes_abilities|changes_keywords|changes_power(itself,_)",
    "unmodelled(abilities,itself)",
)


@finisher
def _meant_for(facts: Facts, context: Context) -> Facts:
    if not has(facts, "sets_up"):
        return facts
    text = masked(context.text)
    # A source that its own effect changes has come back.
    is_gone = context.shape != "spell" and _SOURCE_IS_GONE.search(text) and not mentions(_set_up(facts), *_ON_ITSELF)
    gone = ("outlasts_source",) * bool(is_gone)
    kinds = tuple(f"meant_for({kind})" for kind in _about(text)) if any(map(_targeted, facts)) else ()
    return tuple(
        sets_up((*inner_facts(fact), *gone, *kinds * _targeted(fact)))[0] if fits(fact, "sets_up") else fact
        for fact in facts
    )


def _about(text: str) -> list[str]:
    """The targets of the sentences that change something, or else what the text last spoke of before them."""
    if re.search(r"\b[Ee]arthbend |^[Aa]waken ", text):
        return ["among(battlefield,both(is(type(land)),is(controlled(you))))"]
    said = sentences(text.partition(": ")[2].replace("\n", " ") or text.replace("\n", " "))
    changing = [sentence for sentence in said if _CHANGE.search(sentence)]
    for words, part in ((_TARGET, changing), (_TARGET, said), (_INTRODUCED, said)):
        found = [kind for sentence in part for phrase in words.findall(sentence) for kind in _kinds(phrase)]
        if found := [kind for kind in found if words is _TARGET or kind != _ANY]:
            for item in _NOT_YOURS * ("ain control" in text):
                found = [replaced(kind, item, "anything") for kind in found]
            return found
    return [_ANY if re.search(r"\b(?:lands?|permanents?)\b", text) else _ANY_CREATURE]


def _set_up(facts: Facts) -> Facts:
    inner = held_by(facts, "sets_up")
    return inner + held_by(inner, "separately")


def _targeted(fact: str) -> bool:
    return mentions(_set_up((fact,)), "target")


def _lasts(item: str) -> bool:
    return all(map(_lasts, arguments(item))) if fits(item, "both|either") else fits(item, *_LASTING)


def _kinds(phrase: str) -> Iterator[str]:
    """The longest noun phrase after "target", as a selection of permanents."""
    words = re.sub(r"'s\b.*", "", phrase).split()
    for size in range(len(words), 0, -1):
        objects: Objects | None = parse("objects", " ".join(words[:size]).rstrip(","))
        if objects is not None:
            yield f"among(battlefield,{both(*filter(_lasts, objects.filters))})"
            return
    if not re.match(r"(?:player|opponent)s?\b(?! or|,)", phrase):
        yield _ANY
