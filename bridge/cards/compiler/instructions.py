"""Read what a spell or an ability does as it resolves, sentence by sentence and mode by mode."""

import re
from collections.abc import Callable, Iterator

from ...terms import constant, fits, fitting, has, picked, without
from .changes import CHANGES, NEEDS_DURATION
from .grammar import parse
from .harmless.outline import outline
from .harmless.resolving import judge
from .harmless.statics import made_by_the_ability
from .meaning import Context, Facts, Unparsed, held_by, inner_facts, not_understood, separately, sets_up
from .text import masked, sentences
from .wordings.characteristics import has_x

LABEL = re.compile(r"(?:• )?((?!Choose|When|At |As |If )[^—:\"{}•]{1,45}) — (?=\S)")
MODE = re.compile(r"(?:•|\+ \{.*?—|(?:\{P\})+ —|\d+(?:[—-]\d+|\+| or less)? \||\d(?: or \d)? —) ?")
_DURATION = re.compile(
    r"^(?:until|for as long as) [^,]*, |^this turn, |^during (?:any turn [^,]*|your next turn), "
    r"|,? until (?:the )?end of (?:(?:your|their) next )?(?:turn|combat)"
    r"| until your next (?:turn|upkeep|end step|untap step)| until ~ leaves the battlefield| this turn"
    r"| until ~ is cast from exile| during that player's next turn| until its controller's next untap step"
    r"| until you exile another card with ~| for as long as [^,.]*$| for the rest of the game",
    re.IGNORECASE,
)
_ONE_X = re.compile(r", where X is (?:(?!\b(?:its|their|each|and|Y|until)\b)[^,.])*$")
_ONE_OBJECT = r"^((?:until end of turn, )?(?:~|it|that creature|target creature|e\w+ed creature) gets [^,.]*?"
# The board gives a resolved effect's target, and the count or the X that it took, so plainer words mean the same.
_GIVEN_BY_THE_BOARD = [
    (re.compile(words, re.IGNORECASE), plain)
    for words, plain in (
        (r"^target (?:(?!\b(?:and|or|target|player gets|opponent gets)\b)[^,.])*? gets\b", "target creature gets"),
        (rf"{_ONE_OBJECT}) for each (?:(?!\b(?:and|then|instead|if|unless)\b)[^,.])*$", r"\1 for each land"),
        (rf"{_ONE_OBJECT}), where X is (?:(?!\b(?:Y|and|then)\b)[^,.])*$", r"\1"),
    )
]
_TARGET = re.compile(r"\b(?<!the )(?<!new )(?<!that )(?<!single )targets?\b", re.IGNORECASE)
LIBRARY = re.compile(
    r"\b(?:draws?|mills?|surveils?|explores?|connives?|discovers?|manifests?|cloaks?|learn|seeks?|cascade)\b"
    r"|\b(?:search(?:es)?|exiles?|puts?|shuffles?)\b[^.]*\blibrar(?:y|ies)\b",
    re.IGNORECASE,
)
_OPENING = re.compile(r"(?:If|For each) [^,]*, ", re.IGNORECASE)
_CONDITION = re.compile(r"(?:Then )?(?:If|For each card) (?:(?!would)[^,])*, ", re.IGNORECASE)
_ALSO_LASTS = re.compile(r"^otherwise|\b(?:instead|until|this turn|for as long as)\b", re.IGNORECASE)
_ALSO_CHANGES = re.compile(r"\b(?:becomes?|gets?|gains?|is|are|has|have|loses?|[Cc]reate|[Cc]opy)\b|'s ")
_UNTIL = re.compile(r"(?:until [^,]*|this turn), ", re.IGNORECASE)
_RULES = "governs|spend_as|alters_life|enters_with"
_JOINT = re.compile(r",? (?:and then|and|then) ")
_OTHER_ACTION = re.compile(
    r"(?:you )?(?:draw|gain|lose|put|scry|surveil|mill|create|sacrifice|discard|exile|tap|untap|remove|~ deals) ",
    re.IGNORECASE,
)
_CARDS_MOVE = re.compile(r"(?:you )?(?:draw|scry|surveil|mill|discard) \w+(?: cards?)?", re.IGNORECASE)
_DELAYED = re.compile(r"(?:When|Whenever|At)\b|.* at the beginning of ")
# CR 701.65a, 702.170d
_LEAVE_BY_ACTION = {
    r"\b[Aa]irbend\b": "by paying {2} rather than paying its mana cost",
    r"\b[Ii]t becomes plotted$": "without paying its mana cost",
}


def judged(shape: str, text: str, context: Context, facts: Facts = ()) -> Facts:
    """The doubt that some words leave, which the grammar does not cover."""
    found = tuple(judge(Unparsed(shape, text, context, facts)))
    return (*found, not_understood(text)) if found else ()


def readable_runs(text: str, longest: int, read: Callable[[str], Facts | None]) -> list[tuple[str, Facts | None]]:
    """Cover the sentences of a text with the longest runs that can be read."""
    rest, runs = sentences(text), []
    while rest:
        for size in range(min(longest, len(rest)), 0, -1):
            run = ". ".join(rest[:size])
            if (facts := read(run)) is not None:
                break
        runs.append((run, facts))
        rest = rest[size:]
    return runs


def _instruction(text: str) -> Facts | None:
    facts: Facts | None = parse("instruction", text)
    if facts is not None:
        return facts
    # CR 608.2h: the board gives the X that a resolved effect took, so the words for it need not be understood.
    sized = _instruction(text[: found.start()]) if (found := _ONE_X.search(masked(text))) else None
    if sized and any(map(has_x, fitting(held_by(sized, "sets_up"), "changes_power"))):
        return sized
    lasting = [text[: match.start()] + text[match.end() :] for match in _DURATION.finditer(masked(text))]
    for sentence in (*lasting, text):
        if (facts := parse("continuous", sentence)) is not None:
            return None if NEEDS_DURATION in facts and sentence is text else sets_up(facts)
    for words, plain in _GIVEN_BY_THE_BOARD:
        sized = _instruction(simpler) if '"' not in text and (simpler := words.sub(plain, text, 1)) != text else None
        if sized and has(held_by(sized, "sets_up"), "changes_power"):
            return sized
    return None


def _implied(text: str) -> Facts:
    """The effects that a keyword action sets up without spelling them out."""
    prices = (price for action, price in _LEAVE_BY_ACTION.items() if re.search(action, masked(text)))
    leaves = (f"For as long as it remains exiled, its owner may cast the exiled card {price}" for price in prices)
    return tuple(fact for leave in leaves for fact in _instruction(leave) or ())


def _beside_mana(text: str) -> tuple[Facts, str] | None:
    """Take apart a sentence that adds mana and does something else: the facts of the one, and the text of the other."""
    if not re.search(r"\b[Aa]dds?\b", masked(text)):
        return None
    opening = match[0] if (match := _OPENING.match(text)) else ""
    for joint in _JOINT.finditer(masked(text), len(opening)):
        sides = text[len(opening) : joint.start()], text[joint.end() :]
        for mana, other in (sides, sides[::-1]):
            facts = _OTHER_ACTION.match(other) and parse("instruction", opening + mana)
            if facts and has(facts, "adds"):
                return facts, opening + other
    return None


def _beside_size(text: str) -> tuple[Facts, str] | None:
    """The same for a sentence that changes a power or toughness, before or after it moves some cards."""
    for joint in re.finditer(", then ", masked(text)):
        sides = text[: joint.start()], text[joint.end() :]
        for sizing, other in (sides, sides[::-1]):
            facts = _CARDS_MOVE.fullmatch(other) and _instruction(sizing)
            if facts and has(held_by(facts, "sets_up"), "changes_power"):
                return facts, other
    return None


def _rule_among_clauses(sentence: str, text: str) -> tuple[Facts, str] | None:
    """The rules for players that a sentence sets up, or its one change to objects, and the text of its other clauses.

    A board lists an effect only if it came about, so a condition is passed over where nothing else in the text lasts.
    """
    opening = _CONDITION.match(sentence)
    others = (each for each in sentences(text) if each != sentence)
    if opening and any(map(_ALSO_LASTS.search, others)):
        return None
    sentence = sentence[opening.end() :] if opening else sentence
    until = match[0] if (match := _UNTIL.match(sentence)) else ""
    if found := _rule(sentence):
        return found, ""
    # A paragraph that opens with its condition may add to what an earlier paragraph of a spell sets up.
    if opening and opening[0].startswith("If ~ is " if text.startswith(opening[0]) else "If "):
        rest_changes = _ALSO_CHANGES.search(text.replace(opening[0] + sentence, "")) or "instead" in sentence
        if not rest_changes and has(held_by(found := _instruction(sentence) or (), "sets_up"), CHANGES):
            return found, ""
    clauses = [until + clause for clause in sentence[len(until) :].split(", and ")]
    read = [_rule(clause) for clause in clauses]
    rest = [clause for clause, found in zip(clauses, read, strict=True) if not found]
    if '"' in sentence or not any(read) or len(rest) > 1:
        return None
    return tuple(fact for found in read for fact in found), "".join(rest)


def _rule(clause: str) -> Facts:
    """The facts of a clause, if it sets up rules about costs or life and changes no object."""
    found = _instruction(clause) or ()
    inner = held_by(found, "sets_up")
    return found if has(inner, _RULES) and not has(inner, CHANGES) else ()


def on_resolving(body: str, context: Context, facts: Facts) -> Facts:
    """Add what an ability or spell does on resolving. The mana of different modes is a choice."""
    own = " ".join(_own_sentences(masked(body).replace("\n", " ")))
    if _TARGET.search(own):
        facts += ("targets",)
    if LIBRARY.search(own):
        facts += ("moves_library_card",)
    modes: list[tuple[str, Facts, list[str]]] = []
    for position, part in enumerate(body.split("\n")):
        if position and (mode := MODE.match(part)):
            part = part[mode.end() :]
            part = part[label.end() :] if (label := LABEL.match(part)) else part
        modes.append((part, *_instructions(part)))
    known = facts + tuple(fact for _, found, _ in modes for fact in found)
    effects = []
    for part, found, unread in modes:
        found += tuple(fact for text in unread for fact in judged("instruction", text, context, known))
        effects.append((part, fitting(found, "sets_up")))
        facts += without(found, "sets_up")
    return facts + _by_mode(effects)


def _own_sentences(body: str) -> Iterator[str]:
    """Those that are no part of a delayed trigger, which may go on to speak of what was done "this way"."""
    delayed = False
    for text in sentences(body):
        starts = bool(_DELAYED.match(text))
        delayed |= starts
        if not starts and not (delayed and "this way" in text):
            yield text


def _about_its_token(sentence: str, text: str) -> bool:
    """Whether a sentence only describes a token or a copy that was just made."""
    clauses = outline(sentence)
    return bool(clauses and all(made_by_the_ability(clause.subject, sentence, text) for clause in clauses))


def _instructions(text: str) -> tuple[Facts, list[str]]:
    """The facts of some sentences, their mana added together, and the sentences that could not be read."""
    facts: list[str] = []
    added: list[str] = []
    unread = []
    for run, found in readable_runs(text, 4, _instruction):
        if found and fits(found[0], "sets_up") and _about_its_token(run, text):
            continue
        if found is None and (apart := _beside_mana(run) or _beside_size(run)):
            other = _instruction(apart[1])
            found = apart[0] + (other or ())
            unread += [apart[1]] if other is None else []
        if found is None and (apart := _rule_among_clauses(run, text)):
            found = apart[0]
            unread += [apart[1]] * bool(apart[1])
        if found is None:
            unread.append(run)
            facts += _implied(run)
            continue
        more = picked(found, "adds(Production)")
        added = [f"together({first},{second})" for first in added for second in more] or added or more
        facts += without(found, "adds")
    return (*facts, *(f"adds({production})" for production in added)), unread


def _by_mode(modes: list[tuple[str, Facts]]) -> Facts:
    """Where several modes set up effects, the effect's chosen `mode` says which, counting from 1."""
    lasting = [(position, text, effects) for position, (text, effects) in enumerate(modes) if effects]
    if len(lasting) < 2 or lasting[0][0] == 0 or any(len(_TARGET.findall(text)) > 1 for _, text, _ in lasting):
        return tuple(effect for _, _, effects in lasting for effect in effects)
    parts: Facts = ()
    for position, _, effects in lasting:
        for inner in map(inner_facts, effects):
            parts += separately((*inner, f"only_if(chose(mode,{constant(str(position))}))"))
    return sets_up(parts)
