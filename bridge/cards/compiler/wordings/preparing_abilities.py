"""Read a whole ability that a player might prepare with, by the wordings of `preparing`.

An ability is `preparable` only if each of its sentences is read or has no bearing. Any other that might help gets
`prepares`, so that an answer can name it.
"""

import re
from collections.abc import Iterator

from ....terms import arguments, fits, has, mentions, parse_terms, replaced, unpack, within, without
from ..grammar import parse
from ..meaning import Context, Facts, finisher, held_by
from ..text import masked, sentences
from .preparing import ITSELF, THE_SAME, WAS_TAPPED, Aim, Deeds

_UNREAD_EFFECT = "unmodelled(own_effect,itself)"
WAYS = {
    "untapping": re.compile(r"(?<!n't )(?<!not )(?<!you )\b[Uu]ntap (?!step|during|phase)"),
    "fetching": re.compile(
        r"\b(?:[Ss]earch your library for|[Pp]ut|[Rr]eturn) [^.]*\b(?:lands?|Plains|Island|Swamp|Mountain"
        r"|Forest|Gate)\b[^.]*\b(?:on)?to the battlefield"
    ),
    "making_tokens": re.compile(r"\b[Cc]reate [^.]*\b(?:Treasure|Gold|Spawn|Scion|Vibranium|Heartwood)\b"),
    "storing": re.compile(r"\b[Pp]ut \w+ (?:storage|charge) counters? on|\b[Pp]roliferate"),
}
# Events that can come about while a player does nothing but activate abilities.
_ON_THE_WAY = re.compile(
    r"^When(?:ever)? [^,]*\b(?:dies|die|sacrifices?|discards?|cycle|tapped|untapped|taps?|untaps?|activates?"
    r"|activated|graveyard|leaves|counters? (?:is|are) put|gain life|lose life|draws?|target of|crime|is dealt)\b"
)
_LATER = re.compile(r"At the beginning of|.* at the beginning of|During your next|After this|When you lose control")
_IDLE = re.compile(
    r"Activate (?:only|no more)|Any player may|This ability (?:costs|triggers only once)|(?:It's|They're) still"
    r"|Prevent all|Tap the chosen permanents you don't control$"
    r"|(?:You may )?[Dd]raw \w+ cards?$|You gain \d+ life$|Look at|You may (?:exile|play) that card$"
    r"|Spend this mana|Until end of turn, you don't lose|Remove .* from combat$|(?:~|It) deals .* to (?:any )?target"
    r"|Flip a coin$|Reveal the top card of your library$|scry \d$"
    r"|Target opponent exiles|The next spell [\w ]* has cascade$"
    r"|Until end of turn, you may play|Create [^.]* creature token$|.* perpetually get \+"
)
_UNAIMED = re.compile(r"Any number of target players each |~ deals \d+ damage to up to one target")
_CHANGES = re.compile(
    r"(?!If|Then|Unless|For each)[^.]*\b(?:becomes?|gains?|gets?)\b(?! control)(?!.*\b(?:if|unless)\b)"
)
_CLAUSES = re.compile(
    r",? (?:and then|and|then) (?=(?:untap|put|gain control|remove it|add|transform|scry|draw(?= a card$)) )"
)
_HINGE = re.compile(r"(?:Then if|If) (.*?(?:, remove those counters)?), (.*)")
_SENTENCES = re.compile(r"\. (?!Untap the chosen|Create a token that's a copy)")
_CONDITIONAL_BOOST = re.compile(r"If it's an? [\w ]+, (?:it gets \+\d/\+\d until|put a \+1/\+1 counter on it$)")
_TARGET = re.compile(r"\b[Tt]arget (?:[\w/+-]+ )*?(?:creature|land|permanent|artifact)\b(?: you control)?")


@finisher
def _prepares(facts: Facts, context: Context) -> Facts:
    text = masked(context.text)
    if context.shape == "activated":
        body = context.text[text.index(":") + 2 :]
    elif context.shape == "triggered" and _ON_THE_WAY.match(text) and not has(facts, "tap_trigger"):
        body = context.text.partition(", ")[2]
    else:
        return facts
    if body.startswith("Choose one —\n"):
        modes = [mode.removeprefix("• ") for mode in body.split("\n")[1:]]
        helping = [mode for mode in modes if any(words.search(mode) for words in WAYS.values())]
        if len(helping) == 1 and not has(facts, "adds"):
            return (*facts, *_helps([helping[0].removesuffix(".")]))
    said = [sentence for sentence in sentences(body.replace("\n", " ")) if not _LATER.match(sentence)]
    ways = [way for way, words in WAYS.items() if words.search(masked(". ".join(said)))]
    if re.search(r"\b(?:then it|It) phases out\b", body):  # CR 702.26b: what is untapped is then not there
        return facts
    adds = has(facts, "adds", "unmodelled(own_mana,_)")
    costs_untapping = has(facts, "cost(untap|untap_others)")
    if context.shape == "triggered":
        occasion = parse("occasion", context.text.partition(", ")[0])
        once = ("activate_only(once_each_turn)",) * ("triggers only once each turn" in body)
        if occasion and ("untapping" in ways or adds) and (read := _read(said, facts)):
            return (*without(facts, _UNREAD_EFFECT), occasion, *once, *read)
        ways += ["adding"] * adds
    elif adds and _UNREAD_EFFECT not in facts:
        return facts
    elif ("untapping" in ways or costs_untapping or (adds and "targets" in facts)) and (read := _read(said, facts)):
        return (*without(facts, _UNREAD_EFFECT), *read, *(f"prepares({way})" for way in ways if way != "untapping"))
    else:
        ways += ["untapping"] * costs_untapping
        ways = ways or [f"changing({what})" for what in dict.fromkeys(_changed(said, facts))]
    return (*facts, *(f"prepares({way})" for way in ways))


def _changed(said: list[str], facts: Facts) -> Iterator[str]:
    """What an ability that is outside preparation changes about permanents, where a source of mana may read that."""
    for fact in held_by(facts, "sets_up"):
        if added := unpack(fact, "changes_types|changes_colors(_,add(Quality))"):
            yield added[0]
        elif fits(fact, "changes_power") and not any(part[0] == "-" for part in within(fact)):
            yield "size"
        elif fits(fact, "_(_,gain(haste))"):
            yield "haste"
    for aim, deed in (each for sentence in said for each in parse("handlings", sentence) or ()):
        if fits(deed, "put") or (deed == "tap" and not mentions(aim.selection, "opponent")):
            yield "tapping" if deed == "tap" else "size" if parse_terms(deed)[0][1][0] == "+" else "counters"


def _helps(mode: list[str]) -> Facts:
    """The facts of the one mode that might bring mana. The lasting effects belong to the others."""
    ways = [way for way, words in WAYS.items() if words.search(mode[0])]
    return (_read(mode, ()) if ways == ["untapping"] else None) or tuple(f"prepares({way})" for way in ways)


def _read(said: list[str], facts: Facts) -> Facts | None:
    """The facts of these sentences, if each is understood. `facts` hold the mana and the lasting effect."""
    deeds: dict[Aim, list[str]] = {}
    last, hinge = ITSELF, None
    for sentence in _SENTENCES.split(". ".join(said)):
        condition = _HINGE.match(sentence)
        hinge = condition and parse(_kind_of_hinge(said, deeds), condition[1])
        if hinge == WAS_TAPPED and len(said) > 1:
            return None
        for clause in _CLAUSES.split(condition[2] if condition and hinge else sentence):
            found: Deeds | None = parse("handlings", clause) or (parse("hinged_handlings", clause) if hinge else None)
            if found is None and _CHANGES.match(masked(clause)) and not _IDLE.match(clause):
                target = _TARGET.search(masked(clause))
                named = parse("aimed", target[0]) if target else None
                group = re.match(r"(.*) get \+", clause)
                named = named or (parse("aimed", f"each {group[1]}") if group else None)
                found = None if target and not named else ((named or (ITSELF if clause[0] == "~" else last), ""),)
            if found is None and not _has_no_bearing(clause):
                return None
            for aim, deed in found or ():
                last = last if aim is THE_SAME else aim
                if hinge == WAS_TAPPED and (last, deed) == (ITSELF, "untap"):
                    deeds.setdefault(last, []).append("must_turn")
                elif hinge and hinge != WAS_TAPPED:
                    last = last._replace(hinge=hinge)
                deeds.setdefault(last, []).extend([deed] if deed else [])
    if not _is_followed(deeds, hinge):
        return None
    is_boosted = any(has(done, "boost") for done in deeds.values())
    altered = [] if is_boosted else list(_lasting(facts, deeds))
    listed = enumerate(((aim, done) for aim, done in deeds.items() if done or aim.reach != "each"), 1)
    about = (
        fact
        for position, (aim, done) in listed
        for fact in (
            f"acts_on({position},{aim.selection},{aim.reach})",
            *(f"deed({position},{each})" for each in done),
            *[f"hinges({position},{aim.hinge})"] * bool(aim.hinge),
        )
    )
    # Only preparation follows a gain that hinges on something, or chooses no target, so life totals stay in doubt.
    gains = any(has(done, "gain") for done in deeds.values())
    unsure = [_UNREAD_EFFECT] * (gains or (_UNREAD_EFFECT in facts and any(map(_UNAIMED.match, said))))
    return ("preparable", *about, *altered, *unsure)


def _kind_of_hinge(said: list[str], deeds: dict[Aim, list[str]]) -> str:
    """What "if it's ..." means turns on what came before."""
    if any(aim.reach == "chosen" for aim in deeds):
        return "chosen_hinge"
    return "revealed_hinge" if said[0] == "Reveal the top card of your library" else "hinge"


def _is_followed(deeds: dict[Aim, list[str]], last_hinge: str | None) -> bool:
    """Whether the rules follow what hinges on something: on chance, or one instruction about the source or a type."""
    hinged = [aim for aim in deeds if aim.hinge]
    if last_hinge == WAS_TAPPED:
        return "must_turn" in deeds.get(ITSELF, ())
    if any(aim.hinge == "named_type" for aim in hinged):
        return len(hinged) == 1
    if has((aim.hinge for aim in hinged), "chance"):
        return all(fits(aim.hinge, "chance") for aim in deeds)
    if any(aim.reach == "chosen" for aim in deeds) and not hinged:
        return False
    after_one = len(deeds) == 2 and next(iter(deeds)).reach in ("each", "targets(1,1)", "chosen")
    return not (hinged or last_hinge) or (after_one and [aim.selection for aim in hinged] == ["itself"])


def _has_no_bearing(clause: str) -> bool:
    adds = has(parse("instruction", clause) or (), "adds")
    return adds or bool(_IDLE.match(clause) or _UNAIMED.match(clause) or _CONDITIONAL_BOOST.match(clause))


def _lasting(facts: Facts, deeds: dict[Aim, list[str]]) -> Iterator[str]:
    """Add the ability's lasting effect to the deeds, and give what it alters."""
    changes = [
        fact
        for fact in without(held_by(facts, "sets_up"), "meant_for|outlasts_source|usual_effect|opens", "_(_,permit,1)")
        if not fits(fact, "_(_,gain)") or fits(fact, "_(_,gain(haste|shroud))")
    ]
    if not changes:
        return
    whom = {arguments(fact)[0] for fact in changes}
    on_target = mentions(changes, "target")
    aims = [aim for aim in deeds if aim.reach != "each" or "seize" in deeds[aim]] if on_target else []
    boosts = [unpack(fact, "changes_power(_,modify(Stat,Amount))") for fact in changes]
    if all(boost and boost[1].isdecimal() for boost in boosts) and len(whom) == 1:
        for aim in aims or [Aim(replaced(whom.pop(), "found(Selection)", "Selection"))]:
            deeds.setdefault(aim, []).extend(f"boost({stat},{amount})" for stat, amount in boosts if amount != "0")
        return
    for aim in aims or [ITSELF]:
        deeds.setdefault(aim, []).append("lasting")
    for fact in changes:
        if added := unpack(fact, "_(_,add(Quality))"):
            yield f"alters({added[0]})"
        elif gained := unpack(fact, "_(_,gain(Keyword))"):
            yield f"alters(keyword({gained[0]}))"
        else:
            yield "alters(power)" if fits(fact, "changes_power") else "alters(anything)"
