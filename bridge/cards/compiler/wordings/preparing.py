"""What an ability does to permanents as it resolves, where a player might activate it to get more mana.

An ability is `preparable` only if each of its sentences is read or has no bearing. Any other that might help gets
`prepares`, so that an answer can name it.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ....terms import arguments, fits, has, mentions, parse_terms, replaced, unpack, within, without
from ..changes import HOST
from ..grammar import parse, phrases, wording
from ..meaning import YOURS, Context, Facts, Objects, exists, finisher, held_by, narrowed
from ..text import masked, sentences

_WAS_TAPPED = "was_tapped"
_LUCK = "chance(met)"
_OTHER = "isnt(the_source)"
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
    r"^When(?:ever)? [^,]*\b(?:dies|die|sacrifices?|discards?|tapped|untapped|taps?|untaps?|activates?|activated"
    r"|graveyard|leaves|counters? (?:is|are) put|gain life|lose life|draws?|target of|crime|is dealt)\b"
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
_CHANGES = re.compile(
    r"(?!If|Then|Unless|For each)[^.]*\b(?:becomes?|gains?|gets?)\b(?! control)(?!.*\b(?:if|unless)\b)"
)
_CLAUSES = re.compile(r",? (?:and then|and|then) (?=(?:untap|put|gain control|remove it|add|transform|scry) )")
_HINGE = re.compile(r"(?:Then if|If) (.*?(?:, remove those counters)?), (.*)")
_SENTENCES = re.compile(r"\. (?!Untap the chosen|Create a token that's a copy)")
_CONDITIONAL_BOOST = re.compile(r"If it's an? [\w ]+, (?:it gets \+\d/\+\d until|put a \+1/\+1 counter on it$)")
_TARGET = re.compile(r"\b[Tt]arget (?:[\w/+-]+ )*?(?:creature|land|permanent|artifact)\b(?: you control)?")


class Aim(NamedTuple):
    """The permanents that a clause is about. An empty selection means those that the text last spoke of."""

    selection: str
    reach: str = "each"
    hinge: str = ""


Deeds = tuple[tuple[Aim, str], ...]
_ITSELF, _THE_SAME = Aim("itself"), Aim("")

phrases(
    "aimed",
    {
        "~": _ITSELF,
        "(enchanted|equipped) (creature|land|artifact|permanent)": Aim("attached"),
        "(it|them|him|her|that (creature|land|permanent|artifact)|those (creatures|lands|permanents))": _THE_SAME,
    },
)
phrases("aimed_number", {"X": ("x", "x")})
phrases("other_than", {"(another|other)": _OTHER})


@wording("aimed_number", "{number}")
def _exactly(number: int) -> tuple[int, int]:
    return number, number


@wording("aimed_number", "up to {number}")
def _up_to(number: int) -> tuple[int, int]:
    return 0, number


@wording("aimed", "[{aimed_number}] [{other_than}] target {objects}")
def _targets(number: tuple[int | str, int | str] | None, other: str | None, objects: Objects) -> Aim | None:
    least, most = number or (1, 1)
    selection = objects.where(*[other] if other else []).term
    return Aim(selection, f"targets({least},{most})") if objects.zone == "battlefield" else None


@wording("aimed", "(all|each) {objects}")
def _each(objects: Objects) -> Aim | None:
    return Aim(objects.term) if objects.zone == "battlefield" else None


@wording("each_aimed", "{aimed} [and {aimed}]")
def _aims(*aims: Aim | None) -> tuple[Aim, ...]:
    return tuple(aim for aim in aims if aim)


phrases(
    "handling",
    {"untap": "untap", "you may untap": "may_untap", "[you may] tap or untap": "turn", "tap": "tap"},
)
phrases("handling", {"transform": "transform"})
phrases("hinge", {"~ is tapped": _WAS_TAPPED, "you win the flip": _LUCK, "you lose the flip": "chance(missed)"})
phrases("handlings", {"sacrifice ~": ((_ITSELF, "sacrifice"),)})
phrases("parting", {"(discard|discards) a card": "discard", "exile a card from your hand": "deposit"})
phrases("revealed_hinge", {"it's (a|an) {objects}": _LUCK})


@wording("handlings", "(draw|target player draws) a card , then {parting}")
def _loots(deed: str) -> Deeds:
    aim = Aim(Objects("hand", (YOURS,)).term, "chosen")
    return (aim, "draw"), (aim, deed)


@wording("handlings", "[you may] put (a|an) {objects} from your hand onto the battlefield")
def _puts_in(cards: Objects) -> Deeds | None:
    aim = Aim(Objects("hand", (*cards.filters, YOURS)).term, "chosen")
    return ((aim, "enter"),) if "is(type(creature))" in cards.filters else None


@wording(
    "handlings",
    "choose {aimed} that doesn't have the same name as another permanent you control ."
    " create a token that's a copy of it , except it isn't legendary",
)
def _duplicates(aim: Aim) -> Deeds | None:
    selection = aim.reach == "targets(1,1)" and narrowed(aim.selection, "is(alone_of_its_name)")
    return ((aim._replace(selection=selection), "duplicate"),) if selection and mentions(selection, YOURS) else None


@wording("chosen_hinge", "[it's|you discard|that player discards] (a|an) {objects} [is discarded] [this way]")
def _chosen_was(cards: Objects) -> str:
    return f"was(1,{Objects('hand', cards.filters).term})"


@wording("chosen_hinge", "cards with {number} or more different mana values are exiled with ~")
def _variety(number: int) -> str:
    return f"variety({number})"


@wording("hinge", "the token is (a|an) {objects}")
def _token_is(objects: Objects) -> str:
    return f"was(1,{objects.term})"


@wording("hinged_handlings", "you gain {number} life , {handlings}")
def _gains_and(number: int, deeds: Deeds) -> Deeds:
    return (_ITSELF, f"gain({number})"), *deeds


@wording("hinged_handlings", "{handlings} and it gets {boost} until end of turn")
def _and_grows(deeds: Deeds, boost: tuple[str, str]) -> Deeds | None:
    if not all(size.removeprefix("+").isdecimal() for size in boost):
        return None
    sizes = zip(("power", "toughness"), map(int, boost), strict=True)
    return *deeds, *((_THE_SAME, f"boost({stat},{size})") for stat, size in sizes if size)


@wording("hinge", "that (land|creature|artifact|permanent) was {adjective}")
def _was(test: str) -> str:
    return f"was(1,among(battlefield,{test}))"


@wording("hinge", "there are {number} or more {counter} on it , remove those counters")
def _holding(number: int, kind: str) -> str:
    return f"holding({kind},{number})"


@wording("aimed", "all {objects} of the creature type of your choice")
def _of_a_type(objects: Objects) -> Aim | None:
    return (aim := _each(objects)) and aim._replace(hinge="named_type")


@wording("handlings", "destroy {aimed}")
def _destroys(aim: Aim) -> Deeds | None:
    return ((aim, "destroy"),) if aim.reach == "targets(1,1)" else None


@wording("handlings", "{handling} {each_aimed}")
def _does(deed: str, aims: tuple[Aim, ...]) -> Deeds:
    return tuple((aim, deed) for aim in aims)


@wording("handlings", "choose {aimed} , {aimed} , and {aimed} . untap the chosen permanents you control")
def _chosen(*aims: Aim) -> Deeds:
    return tuple((aim, "untap") for aim in aims)


@wording("aimed", "each enchanted {objects}")
def _each_enchanted(objects: Objects) -> Aim | None:
    return _each(objects.where("is(bears(aura))"))


@wording("aimed", "target {objects} not {card_name}")
def _not_named(objects: Objects, name: str) -> Aim | None:
    return _targets(None, f"isnt(named({name}))", objects)


@wording("aimed", "target {objects} that has an activated ability with {T} in its cost")
def _with_tap_symbol(objects: Objects) -> Aim | None:
    return _targets(None, "is(taps_itself)", objects)


@wording("handlings", "put {count} {counter} on {aimed}")
def _puts(number: int, kind: str, aim: Aim) -> Deeds:
    return ((aim, f"put({kind},{number})"),)


@wording("handlings", "gain control of {aimed} [until end of turn]")
def _seizes(aim: Aim) -> Deeds:
    return ((aim, "seize"),)


@wording("handlings", "remove {aimed} from combat")
def _only_aims(aim: Aim) -> Deeds:
    return ((aim, ""),)


@wording("handlings", "exile target {objects}")
def _exiles(objects: Objects) -> Deeds | None:
    return ((Aim(objects.term, "targets(1,1)"), "exile"),) if objects.zone == "graveyard" else None


@wording("condition", "(enchanted|equipped) creature is {adjective} [and {adjective}]", priority=-1)
def _host_is(first: str, second: str | None) -> str:
    return exists(Objects("battlefield", (HOST, first, *filter(None, [second]))).term)


@wording("occasion", "(when|whenever) {selection} dies")
@wording("occasion", "(when|whenever) {selection} is put into a graveyard from the battlefield")
def _dies(selection: str) -> str:
    return f"reacts(dying,{selection})"


@wording("occasion", "(when|whenever) you sacrifice {selection}")
def _sacrificed(selection: str) -> str:
    return f"reacts(sacrificing,{selection})"


@wording("occasion", "(when|whenever) you discard (a|an) {objects}")
def _discarded(objects: Objects) -> str:
    return f"reacts(discarding,{Objects('hand', objects.filters).term})"


@wording("occasion", "(when|whenever) {selection} becomes tapped")
def _tapped(selection: str) -> str:
    return f"reacts(tapping,{selection})"


@wording("occasion", "(when|whenever) {selection} becomes untapped")
def _untapped(selection: str) -> str:
    return f"reacts(untapping,{selection})"


@wording("occasion", "(when|whenever) one or more {counter} are put on {selection}")
def _marked(kind: str, selection: str) -> str:
    return f"reacts(putting({kind}),{selection})"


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
    last, hinge = _ITSELF, None
    for sentence in _SENTENCES.split(". ".join(said)):
        condition = _HINGE.match(sentence)
        hinge = condition and parse(_kind_of_hinge(said, deeds), condition[1])
        if hinge == _WAS_TAPPED and len(said) > 1:
            return None
        for clause in _CLAUSES.split(condition[2] if condition and hinge else sentence):
            found: Deeds | None = parse("handlings", clause) or (parse("hinged_handlings", clause) if hinge else None)
            if found is None and _CHANGES.match(masked(clause)) and not _IDLE.match(clause):
                target = _TARGET.search(masked(clause))
                named = parse("aimed", target[0]) if target else None
                group = re.match(r"(.*) get \+", clause)
                named = named or (parse("aimed", f"each {group[1]}") if group else None)
                found = None if target and not named else ((named or (_ITSELF if clause[0] == "~" else last), ""),)
            if found is None and not _has_no_bearing(clause):
                return None
            for aim, deed in found or ():
                last = last if aim is _THE_SAME else aim
                if hinge == _WAS_TAPPED and (last, deed) == (_ITSELF, "untap"):
                    deeds.setdefault(last, []).append("must_turn")
                elif hinge and hinge != _WAS_TAPPED:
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
    # A gain that hinges on something is followed only here, so the ability's own change to life stays in doubt.
    unsure = [_UNREAD_EFFECT] * any(has(done, "gain") for done in deeds.values())
    return ("preparable", *about, *altered, *unsure)


def _kind_of_hinge(said: list[str], deeds: dict[Aim, list[str]]) -> str:
    """What "if it's ..." means turns on what came before."""
    if any(aim.reach == "chosen" for aim in deeds):
        return "chosen_hinge"
    return "revealed_hinge" if said[0] == "Reveal the top card of your library" else "hinge"


def _is_followed(deeds: dict[Aim, list[str]], last_hinge: str | None) -> bool:
    """Whether the rules follow what hinges on something: on chance, or one instruction about the source or a type."""
    hinged = [aim for aim in deeds if aim.hinge]
    if last_hinge == _WAS_TAPPED:
        return "must_turn" in deeds.get(_ITSELF, ())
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
    return adds or bool(_IDLE.match(clause) or _CONDITIONAL_BOOST.match(clause))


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
    for aim in aims or [_ITSELF]:
        deeds.setdefault(aim, []).append("lasting")
    for fact in changes:
        if added := unpack(fact, "_(_,add(Quality))"):
            yield f"alters({added[0]})"
        elif gained := unpack(fact, "_(_,gain(Keyword))"):
            yield f"alters(keyword({gained[0]}))"
        else:
            yield "alters(power)" if fits(fact, "changes_power") else "alters(anything)"
