"""The targets without which an ability cannot be activated (CR 601.2c, 602.2b).

A selection may hold more than can be targeted, never less. Players and what is on the stack are taken to be there.
"""

import re
from collections.abc import Iterator

from ..grammar import parse
from ..meaning import Context, Facts, Objects, finisher, folded
from ..text import masked, sentences

Need = tuple[str, str]  # a Selection, and the Amount of targets in it

_TARGET = re.compile(
    r"(?P<free>\b(?:up to (?:that many|\w+)|any number of|any|the|new|that|single|could|must|can|can't|same|many) )?"
    r"(?:(?P<number>one or (?:two|more)|one, two, or three|two|three|four|five|six|X) )?"
    r"(?P<other>(?:another|other|a second|a third) )?\btarget (?=(?P<words>.*))",
    re.IGNORECASE,
)
# From here on, a target is that of a trigger, or there is one only in some cases.
_CONTINGENT = re.compile(r"(?:When|Whenever|At|For each)\b|.*(?:, when(?:ever)?| at the beginning of) ")
_ENDS = re.compile(r" and (?!/)| (?:a |an |another )?target |(?<!opponent)(?<!that)'s\b| «|, (?:then|where) ")
_GOES_ON = re.compile(r",? ?(?:(?:and/)?or|cards?|spells?|abilit(?:y|ies))\b|, \w+(?: \w+)?,|, or ")
_FURTHER_ON = re.compile(r" (?:from|in) (your|a|an opponent's) (?:single )?graveyard")
_ELSEWHERE = re.compile(r"[^,]*? or (?!less|greater|more|equal|lesser|fewer|toughness)")
_NARROWS = re.compile(
    r" (?:with(?! (?:mana value|power) (?:less than )?X\b)(?:out)?|that|whose|blocking|other than|defending"
    r"|controlled|attached|exiled|they|it|not|~ is|the active)\b"
    r"|(?:player|opponent) (?:who|dealt)|(?:blocked|enchanted|\d/\d) "
)
_BOUND = re.compile(
    r"[Tt]arget [^.]* with (?P<stat>power|toughness|mana value) (?P<less>less than )?(?P<equal>(?:or )?equal to )?"
    r"(?P<rest>(?:the|~)[^.,]*)"
)
_BY_X = re.compile(r" with (mana value|power) (less than )?X(?! plus| minus| or (?!less))( or less)?")


def _longest(phrase: str) -> tuple[Objects | None, str]:
    """The longest noun phrase at the start, and the words after it."""
    words = re.findall(r" ?[^ ,]+|,", _ENDS.split(phrase)[0])[:20]
    for size in range(len(words), 0, -1):
        if (objects := parse("objects", "".join(words[:size]))) is not None:
            return objects, "".join(words[size:])
    return None, "".join(words)


def _objects(phrase: str, paid_x: bool) -> Objects | None:
    """What that phrase describes, unless the words after it may name more."""
    objects, rest = _longest(phrase)
    if objects is None:
        return None
    if re.search(r" or creature with (?!mana value)", phrase):  # the last words are about the creature alone
        objects = Objects(objects.zone, objects.filters[:1])
    if _GOES_ON.match(rest) or (re.match(r" (?:with|that|whose)\b", rest) and _ELSEWHERE.match(rest)):
        return None
    if paid_x and (by_x := _BY_X.match(rest)):
        compare = "lt" if by_x[2] else "le" if by_x[3] else "eq"
        objects = objects.where(f"is(against_x({by_x[1].replace(' ', '_')},{compare}))")
    if objects.zone == "card" and (zone := _FURTHER_ON.search(rest)):
        objects = parse("objects", f"card in {zone[1]} graveyard").where(*objects.filters)
    return objects if objects.zone in ("battlefield", "graveyard") else None


def _needs(text: str, paid_x: bool) -> Iterator[Need]:
    earlier: list[Need] = []
    for sentence in sentences(text):
        if _CONTINGENT.match(sentence):
            return
        for found in _TARGET.finditer(sentence):
            number = (found["number"] or "one").split()[0].rstrip(",")
            objects = None if found["free"] or (number == "X" and not paid_x) else _objects(found["words"], paid_x)
            if objects is None:
                continue
            amount = "chosen_x" if number == "X" else str(parse("number", number))
            if found["other"] and not re.search(r"\b[Tt]arget", text[: text.index(sentence) + found.start()]):
                objects = objects.where("isnt(the_source)")
            elif found["other"] and earlier:  # CR 115.3
                yield f"joined({earlier[-1][0]},{objects.term})", f"sum({earlier[-1][1]},{amount})"
            earlier.append((objects.term, amount))
            yield earlier[-1]


def _needed(text: str) -> list[Need]:
    """Those of an activated ability. Of several modes, one must have a target."""
    cost, _, body = masked(text).partition(": ")
    paid_x = bool(re.search(r"\bX\b", cost)) and "X is" not in body
    first, *modes = (list(_needs(part, paid_x)) for part in body.split("\n"))
    if modes and all(needs and needs[0][1] != "chosen_x" for needs in modes):
        first.append((folded("joined", dict.fromkeys(needs[0][0] for needs in modes)), "1"))
    return first


def _has_a_target(body: str) -> bool:
    """Whether the first sentence calls for a target of any kind, whatever the mode or X."""
    first = next(iter(sentences(body.partition("\n")[0])), "")
    sure = (not found["free"] and found["number"] != "X" for found in _TARGET.finditer(first))
    return not _CONTINGENT.match(first) and (any(sure) or bool(re.search(r"\bto any target\b", first)))


def _bound(body: str) -> Facts:
    """The fact of "with power less than ...", where the amount is known. No more counters come off than are there."""
    found = _BOUND.search(body)
    if not found or len(_TARGET.findall(body)) > 1:
        return ()
    words = re.sub(r"(counters) removed this way", r"\1 on ~", found["rest"]).split()
    amounts = (parse("amount", " ".join(words[:size])) for size in range(len(words), 0, -1))
    compare = "eq" if not found["less"] else "le" if found["equal"] else "lt"
    amount = next(filter(None, amounts), None)
    return (f"target_bound({found['stat'].replace(' ', '_')},{compare},{amount})",) if amount else ()


def _asks_more(body: str) -> bool:
    """Whether some words about a target are left unread."""
    phrases = (found["words"] for text in sentences(body) for found in _TARGET.finditer(text) if not found["free"])
    return any(_NARROWS.match(_longest(phrase)[1]) for phrase in phrases)


@finisher
def _must_target(facts: Facts, context: Context) -> Facts:
    if context.shape != "activated":
        return facts
    body = masked(context.text).partition(": ")[2]
    needs = tuple(f"must_target({selection},{amount})" for selection, amount in _needed(context.text))
    bound = _bound(body) if needs else ()
    facts += ("needs_a_target",) * (not needs and _has_a_target(body))
    facts += ("aims_by_x",) * bool(re.search(r"\btarget [\w ]*?spell (?:you control )?with mana value X(?! or)", body))
    return (*facts, *needs, *bound, *["presumes_target"] * (not bound and "targets" in facts and _asks_more(body)))
