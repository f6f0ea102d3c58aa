"""What kind of permanent a lasting effect can be about, and whether its source is still there. Research reads both."""

import re
from collections.abc import Iterator

from ..grammar import parse
from ..meaning import STAND_IN, Context, Facts, Objects, both, finisher, nested_ability, sets_up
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
_NOT_YOURS = re.compile(r"is\(controlled\(opponent\)\)|isnt\(controlled\(you\)\)")
_ON_TARGET = re.compile(r".*[(,]target[,)]")
# Being tapped, attacking or small mattered only as the target was chosen.
_LASTING = re.compile(r"(?:both|either|is|isnt|[(),]|(?:super|sub)?type\([^()]*\)|controlled\((?:you|opponent)\))+")
_SOURCE_IS_GONE = re.compile(
    r"^[^:.]*\b(?:[Ss]acrifice|[Ee]xile|[Dd]iscard|[Rr]eturn|[Rr]eveal) ~[^:]*:|\b(?:[Ss]acrifice|[Ee]xile) ~[.,]"
    r"|^When(?:ever)? (?:~ (?:dies|leaves|is put into|is exiled)(?! or)|you (?:cycle|discard|sacrifice) ~"
    r"|~ is discarded)"
)


@finisher
def _meant_for(facts: Facts, context: Context) -> Facts:
    if not any(fact.startswith("sets_up(") for fact in facts):
        return facts
    text = masked(context.text)
    gone = ("outlasts_source",) * bool(context.shape != "spell" and _SOURCE_IS_GONE.search(text))
    kinds = tuple(f"meant_for({kind})" for kind in _about(text)) if any(map(_targeted, facts)) else ()
    return tuple(
        sets_up((*_inside(fact), *gone, *kinds * _targeted(fact)))[0] if fact.startswith("sets_up(") else fact
        for fact in facts
    )


def _about(text: str) -> list[str]:
    """The targets of the sentences that change something, or else what the text last spoke of before them."""
    if re.search(r"\b[Ee]arthbend ", text):
        return ["among(battlefield,both(is(type(land)),is(controlled(you))))"]
    said = sentences(text.partition(": ")[2].replace("\n", " ") or text.replace("\n", " "))
    changing = [sentence for sentence in said if _CHANGE.search(sentence)]
    for words, part in ((_TARGET, changing), (_TARGET, said), (_INTRODUCED, said)):
        found = [kind for sentence in part for phrase in words.findall(sentence) for kind in _kinds(phrase)]
        if found := [kind for kind in found if words is _TARGET or kind != _ANY]:
            return [_NOT_YOURS.sub("anything", kind) for kind in found] if "ain control" in text else found
    return [_ANY if re.search(r"\b(?:lands?|permanents?)\b", text) else _ANY_CREATURE]


def _inside(fact: str) -> Facts:
    return tuple(each for match in STAND_IN.finditer(fact) for each in nested_ability(match[0]))


def _targeted(fact: str) -> bool:
    if not fact.startswith("sets_up("):
        return False
    parts = (part for each in _inside(fact) for part in (_inside(each) if each.startswith("separately(") else (each,)))
    return any(map(_ON_TARGET.match, parts))


def _kinds(phrase: str) -> Iterator[str]:
    """The longest noun phrase after "target", as a selection of permanents."""
    words = re.sub(r"'s\b.*", "", phrase).split()
    for size in range(len(words), 0, -1):
        objects: Objects | None = parse("objects", " ".join(words[:size]).rstrip(","))
        if objects is not None:
            yield f"among(battlefield,{both(*filter(_LASTING.fullmatch, objects.filters))})"
            return
    if not re.match(r"(?:player|opponent)s?\b(?! or|,)", phrase):
        yield _ANY
