"""What a spell may target, at most, so that `targets` is asked for only where it can change a cost."""

import re

from ..grammar import parse
from ..meaning import Context, Facts, Objects, finisher
from ..text import masked

_TARGETS = re.compile(r"\b(any (?:other )?target|(?<!the )(?<!new )targets\b|[Tt]arget (?:[\w/+-]+,? ?){1,7})")
_SEVERAL = re.compile(
    r"\n|\btargets\b|\b(?:up to|number of|or more|[Ff]or each|X|two|three|four|five|six|[Ii]f)\b.*\btarget"
)
_ANY_PERMANENT = "objects(among(battlefield,anything))"


def _aims(phrase: str) -> list[str]:
    """At most what a phrase from "target" onwards can mean."""
    if not phrase.lower().startswith("target "):
        return [
            "players",
            "objects(among(battlefield,either(is(type(creature)),either(is(type(planeswalker)),is(type(battle))))))",
        ]
    words = re.split(r" (?:that|with|you|an|to|from|gets?|gains?|deals?|and|unless|for|onto|on|into)\b", phrase[7:])[
        0
    ].strip(" ,")
    if re.match(r"(?:player|opponent)s?\b(?! or|,)", words):
        return ["players"]
    found = ["players"] * bool(re.search(r"\b(?:player|opponent)", phrase))
    found += ["objects(among(stack,anything))"] * bool(re.search(r"\bspells?\b|\babilit", phrase))
    found += ["objects(among(graveyard,anything))"] * bool(re.search(r"\bcards?\b", words))
    objects: Objects | None = parse("objects", words)
    if objects is None or " and" in phrase:
        return [*found, _ANY_PERMANENT]
    return [*found, f"objects({objects.term})"] if objects.zone == "battlefield" else found


@finisher
def _may_aim(facts: Facts, context: Context) -> Facts:
    if context.shape != "spell" or "targets" not in facts:
        return facts
    text = masked(context.text)
    one = len(re.findall(r"\b[Tt]arget", text)) == 1 and not _SEVERAL.search(text)
    aims = (f"may_aim({aim})" for phrase in _TARGETS.findall(text) for aim in _aims(phrase))
    return (*facts, *aims, *["aims_exactly(1)"] * one)
