"""Cut a card's paragraphs into abilities by their shape, and give each part to the grammar or else to triage."""

import re
from collections.abc import Iterator
from functools import lru_cache

from ...terms import constant, fits, fitting, has
from .grammar import load_wordings, parse
from .harmless.keywords import is_new_keyword, judge_new_keyword
from .harmless.lexicon import marked
from .harmless.outline import outline
from .instructions import LABEL, LIBRARY, MODE, judged, on_resolving, readable_runs
from .keywords import ASKED_KEYWORDS, keyword_name, labels, long_forms, split_keywords
from .meaning import (
    HAS_ATTACKED,
    Context,
    Facts,
    finishers,
    inner_facts,
    sets_up,
    source_is,
)
from .subtypes import NEW_SUBTYPES
from .text import inner_quotes, masked

_CHAPTER = re.compile(r"[IVX]+(?:, [IVX]+)*")
_NUMERALS = ("I", "II", "III", "IV", "V", "VI")
_BAND = re.compile(r"(LEVEL|STATION) (\d+)(?:-(\d+)|\+)")
_STATION = re.compile(r"(\d+)\+ \| (.*)")
_CLASS_LEVEL = re.compile(r"(.*): Level (\d+)")
_TRIGGER = re.compile(r"(?:When|Whenever|At)\b", re.IGNORECASE)
_LIST_GOES_ON = re.compile(r", (?:(?:and/)?or |non|(?:an? )?[\w-]+(?: [\w-]+)?, (?:[\w-]+, )*(?:or|and|and/or) )")
_SPELL_STATIC = re.compile(
    r"~ costs|(?<!spent to )(?<!you )[Cc]ast ~|rather than pay|~ can't be|~'s mana cost"
    r"|^X is .* as you cast ~|^Spend only|^You can't cast ~|^~ (?:has|is) |[Aa]s long as ~ is"
)
_BY_OTHERS = re.compile(r"(?<![Yy]ou) may activate this ability")
# CR 702.193a
_FOR_LESS_WHEN_NEW = f"governs(this_ability(provided({source_is('is(status(entered_this_turn))')})),less_its_cost,1)"
_LABELLED: dict[str, Facts] = {
    "Max speed": ("exists_if(compare(player_counters(speed,you),ge,4))",),
    "Solved": (f"exists_if({source_is('is(status(solved))')})",),
    "∞": (f"exists_if({source_is('is(status(harnessed))')})",),
    "Exhaust": (
        "labelled(exhaust)",
        "activate_only(once_ever)",
    ),
    "Power-up": ("labelled(power_up)", "activate_only(once_ever)", _FOR_LESS_WHEN_NEW),
    "Boast": ("labelled(boast)", "activate_only(once_each_turn)", f"activate_only(provided({HAS_ATTACKED}))"),
    "Forecast": (
        "labelled(forecast)",
        "works_in(hand)",
        "activate_only(once_each_turn)",
        "activate_only(provided(turn_of(you)))",
        "activate_only(in_upkeep)",
    ),
}


def compile_text(lines: list[str], type_line: str) -> list[Facts]:
    """The facts of each ability, in printed order. An ability that is beside the point has none."""
    load_wordings()
    abilities: list[Facts] = []
    band: Facts = ()
    for line in _paragraphs(lines):
        if match := _BAND.fullmatch(line):
            band = _between("level" if match[1] == "LEVEL" else "charge", match[2], match[3])
        elif match := _CLASS_LEVEL.fullmatch(line):
            level = int(match[2][:4])
            gate = f"compare(counters_on(level,itself),{'le' if level == 2 else 'eq'},{level - 1})"
            for facts in _paragraph(f"{match[1]}: Gain a level. Activate only as a sorcery.", type_line):
                abilities.append((*facts, f"activate_only(provided({gate}))"))
            band = _between("level", match[2], None)
        else:
            if match := _STATION.fullmatch(line):
                band, line = _between("charge", match[1], None), match[2]
            if band and re.fullmatch(r"[\d*]+/[\d*]+", line):
                line = f"~ has base power and toughness {line}."
            abilities += [facts and facts + band for facts in _paragraph(line, type_line)]
    # A special action is no ability of the card, so it is numbered after them all.
    actions = [fact for facts in abilities for fact in facts if _is_special_action(fact)]
    abilities = [tuple(fact for fact in facts if fact not in actions) for facts in abilities]
    return _resolving_together(abilities) + [(action,) for action in actions]


def use_subtypes(subtypes: dict[str, str]) -> None:
    """Read these new subtypes from now on, and forget what was read without them."""
    if subtypes != NEW_SUBTYPES:
        NEW_SUBTYPES.clear()
        NEW_SUBTYPES.update(subtypes)
        for cached in (parse, _paragraph, marked, outline):
            cached.cache_clear()


def _is_special_action(fact: str) -> bool:
    return fits(fact, "separately") and fits(inner_facts(fact)[0], "special_action")


def _resolving_together(abilities: list[Facts]) -> list[Facts]:
    """The paragraphs of a spell resolve at once, so whichever of them a board names, it gets the effects of all."""
    always = ["works_in(stack)" in facts and "casting_cost(alternative(awaken))" not in facts for facts in abilities]
    effects = [fitting(facts, "sets_up") * resolves for facts, resolves in zip(abilities, always, strict=True)]
    lasting = [facts for facts, own in zip(abilities, effects, strict=True) if own]
    if len(lasting) < 2 or sum("targets" in facts for facts in lasting) > 1:
        return abilities
    every = tuple(dict.fromkeys(effect for own in effects for effect in own))
    usual = sets_up(("usual_effect",))
    return [(*facts, *every, *usual * (facts is lasting[0])) if facts in lasting else facts for facts in abilities]


def _between(kind: str, low: str, high: str | None) -> Facts:
    bounds = (("ge", low), ("le", high))
    return tuple(f"exists_if(compare(counters_on({kind},itself),{way},{int(n[:6])}))" for way, n in bounds if n)


def _paragraphs(lines: list[str]) -> Iterator[str]:
    """Keep each mode, and each row of a table of die rolls, with the ability that it belongs to."""
    current = ""
    for line in lines:
        anchored = current.startswith(("As ~ enters", "•")) and "Tiered" not in lines
        tabled = not _STATION.fullmatch(line) or "roll" in current.lower()
        if current and MODE.match(line) and tabled and not anchored and not split_keywords(current):
            current += f"\n{line}"
            continue
        if current:
            yield current
        current = line
    if current:
        yield current


@lru_cache(maxsize=100_000)
def _paragraph(line: str, type_line: str) -> tuple[Facts, ...]:
    spell = "Instant" in type_line or "Sorcery" in type_line
    if spell and MODE.match(line):
        line = f"Choose one —\n{line}"
    if (label := LABEL.match(line)) and label[1] != "Companion" and line.partition("\n")[0].count(" — ") < 5:
        rest = line[label.end() :]
        if _CHAPTER.fullmatch(label[1]):
            rest = rest[inner.end() :] if (inner := LABEL.match(rest)) else rest
            chapter = _paragraph(f"When ~ reaches a chapter, {rest}", type_line)
            return chapter + _gained_by_chapter(label[1].partition(",")[0], rest, type_line)
        if label[1] in ("Visit", "Prize"):  # CR 702.159
            return _paragraph(f"When you visit ~, {rest}", type_line)
        if label[1] == "To solve":
            return ((),)
        if re.fullmatch(r"(?:\{[^{}]*\})+(?:, [^:]*)?", rest) and not keyword_name(line):
            return (judge_new_keyword(),)
        anchor = (f"exists_if(chose(mode,{constant(label[1])}))",) if line[0] == "•" else ()
        return tuple(facts and facts + _LABELLED.get(label[1], anchor) for facts in _paragraph(rest, type_line))
    if (facts := parse("ability", line.removesuffix("."))) is not None:
        shape = next((shape for shape in ("activated", "triggered") if shape in facts), "static")
        return (_finish(facts, Context(shape, line, type_line, compile_text)),)
    if keywords := split_keywords(line):
        return tuple(facts for keyword in keywords for facts in _keyword(keyword, type_line))
    head = masked(line).partition("\n")[0]
    if is_new_keyword(line):
        return (judge_new_keyword(),)
    if _TRIGGER.match(line) and not (spell and " this turn" in head):
        return (_triggered(Context("triggered", line, type_line, compile_text)),)
    if ":" in head and ". " not in head.partition(":")[0]:
        return (_activated(Context("activated", line, type_line, compile_text), head.index(":")),)
    if spell and not _SPELL_STATIC.search(head.partition(". ")[0]):
        context = Context("spell", line, type_line, compile_text)
        return (_finish(on_resolving(line, context, ("works_in(stack)",)), context),)
    return tuple(_static(Context("static", line, type_line, compile_text)))


def _gained_by_chapter(numeral: str, text: str, type_line: str) -> tuple[Facts, ...]:
    """A Saga has what a chapter gives it for good once it has that many lore counters, and it has at least one."""
    gained = re.fullmatch(r'~ gains "([^"]+)"', text)
    if not gained or numeral not in _NUMERALS:
        return ()
    gate = _between("lore", str(_NUMERALS.index(numeral) + 1), None) if numeral != "I" else ()
    return tuple(facts and (*facts, "from_chapter", *gate) for facts in _paragraph(inner_quotes(gained[1]), type_line))


def _finish(facts: Facts, context: Context) -> Facts:
    for revise in finishers:
        facts = revise(facts, context)
    return tuple(dict.fromkeys(facts))


def _keyword(text: str, type_line: str) -> tuple[Facts, ...]:
    context = Context("keyword", text, type_line, compile_text)
    if (facts := parse("keyword", text)) is None:
        if forms := long_forms(text):
            named = tuple(f"labelled({constant(label)})" for label in labels(text))
            found = (facts for form in forms for facts in _paragraph(form, type_line))
            return tuple((*facts, *named) if "activated" in facts else facts for facts in found)
        name = keyword_name(text) or ""
        facts = (f"keyword({constant(name)})",) if name in ASKED_KEYWORDS else judged("keyword", text, context)
    return (_finish(facts, context),)


def _static(context: Context) -> Iterator[Facts]:
    runs = readable_runs(context.text.replace("\n", " "), 3, lambda run: parse("static", run))
    known = tuple(fact for _, facts in runs for fact in facts or ())
    for text, facts in runs:
        yield _finish(judged("static", text, context, known) if facts is None else facts, context)


def _activated(context: Context, colon: int) -> Facts:
    costs, body = context.text[:colon].strip(), context.text[colon + 1 :].strip()
    facts: Facts | None = parse("costs", costs)
    unread = []
    if facts is None:
        parts = [(part, parse("costs", part)) for part in re.split(r", (?=[A-Z{])", costs)]
        facts = tuple(fact for _, found in parts for fact in found or ())
        unread = [part for part, found in parts if found is None]
    facts = ("activated", *facts, *(["cost(unknown_cost)"] if unread else []))
    if LIBRARY.search(costs):
        facts += ("moves_library_card",)
    facts = on_resolving(body, context, facts)
    for part in unread:
        facts += judged("cost", part, context, facts)
    if _BY_OTHERS.search(masked(body)) and not has(facts, "open_to"):
        facts += ("open_to(anyone)", "unmodelled(own_cost,itself)")
    return _finish(facts, context)


def _clause(start: str, text: str) -> tuple[str, object, str]:
    """Cut off the clause before a comma: its text, its value if it parses as `start`, and the rest."""
    first = masked(text).partition("\n")[0].partition(". ")[0]
    commas = [match.start() for match in re.finditer(", ", first)]
    ends = [
        comma
        for comma in commas
        if not _LIST_GOES_ON.match(first, comma) and not (first.startswith(", and ", comma) and comma != commas[-1])
    ] or commas
    for comma in ends[:3]:
        if (value := parse(start, text[:comma])) is not None:
            return text[:comma], value, text[comma + 2 :]
    return (text[: ends[0]], None, text[ends[0] + 2 :]) if ends else (text, None, text)


def _triggered(context: Context) -> Facts:
    event, known, body = _clause("trigger", context.text)
    facts: Facts = ("triggered", *(known if isinstance(known, tuple) else ()))
    unread = [("trigger", event)] if known is None else []
    if body.startswith("if "):
        clause, condition, body = _clause("condition", body[3:])
        if condition is None and parse("contingency", clause) and re.search(r"\badd\b", body):
            body = f"if {clause}, {body}"
        elif condition is None:
            unread.append(("condition", clause))
        else:
            facts += (f"only_if({condition})",)
    facts = on_resolving(body, context, facts)
    for shape, text in unread:
        facts += judged(shape, text, context, facts)
    return _finish(facts, context)
