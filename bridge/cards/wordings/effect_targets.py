"""What kind of permanent a lasting effect can have targeted, so that research tries it on no other."""

import re
from collections.abc import Iterator

from ..grammar import parse
from ..meaning import STAND_IN, Context, Facts, Objects, both, finisher, nested_ability, sets_up
from ..text import masked

_PHRASE = re.compile(r"(?<!the )(?<!new )\btarget (?=((?:[\w/'-]+,? ?){1,8}))", re.IGNORECASE)
# A change of power alone gives no permanent other mana.
_ON_TARGET = re.compile(r"(?!changes_power|unmodelled\(power).*[(,]target[,)]")
# Being tapped, attacking or small mattered only as the target was chosen.
_LASTING = re.compile(r"(?:both|either|is|isnt|[(),]|(?:super|sub)?type\([^()]*\)|controlled\((?:you|opponent)\))+")


@finisher
def _meant_for(facts: Facts, context: Context) -> Facts:
    if not any(map(_targeted, facts)):
        return facts
    kinds = [f"meant_for({kind})" for phrase in _PHRASE.findall(masked(context.text)) for kind in _kinds(phrase)]
    return tuple(sets_up((*_inside(fact), *kinds))[0] if _targeted(fact) else fact for fact in facts)


def _inside(fact: str) -> Facts:
    return tuple(each for match in STAND_IN.finditer(fact) for each in nested_ability(match[0]))


def _targeted(fact: str) -> bool:
    if not fact.startswith("sets_up("):
        return False
    parts = (part for each in _inside(fact) for part in (_inside(each) if each.startswith("separately(") else (each,)))
    return any(map(_ON_TARGET.match, parts))


def _kinds(phrase: str) -> Iterator[str]:
    """The longest noun phrase after "target", as a selection of permanents."""
    words = phrase.split()
    for size in range(len(words), 0, -1):
        objects: Objects | None = parse("objects", " ".join(words[:size]).rstrip(","))
        if objects is not None:
            yield f"among(battlefield,{both(*filter(_LASTING.fullmatch, objects.filters))})"
            return
    if not re.match(r"(?:player|opponent)s?\b(?! or|,)", phrase):
        yield "among(battlefield,anything)"
