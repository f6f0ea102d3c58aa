"""Parse a whole sentence into clauses, each of a known form. An open slot of a form admits no verb.

In a form, `_` is a slot, and `_?` one that may be empty. `#` is a few words that say how many. An action happens once,
as a
spell or ability resolves or in place of an event. The idle forms bear on nothing that a question reads.
"""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from .lexicon import JOINTS, marked, unmarked

_COMBAT = r"(attacks?|blocks?|be blocked|be attacked)"
_BE = r"(is|are|isn't|aren't|'s)( now| no longer)?"
_PASSIVE = "countered|copied|regenerated|destroyed|enchanted|equipped|attached|goaded|prevented|played|turned face"
_CARD_FLOW = r"(draws?|scry|scries|surveils?|mills?|looks?|reveals?|shuffles?)"
_ACTIONS = (
    "adapt|airbend|amass|ante|assemble|attach|behold|bid|blight|bolster|choose|circle|claim|clash|cloak|collect|conjure"
    "|connive|copy|counter|create|cycle|decide|decrease|destroy|detain|discard|discover|distribute|divide|draft|endure"
    "|exert|exile|explore|face|fateseal|find|flip|forage|foretell|goad|guess|harness|incubate|intensify|investigate"
    "|learn|leave|lock|manifest|meld|monstrosity|move|note|open|pass|pay|planeswalk|plot|populate|proliferate|put"
    "|recruit|regenerate|remove|reorder|repeat|reroll|reselect|restart|return|roll|round|sacrifice|saddle|search|seek"
    "|separate|skip|store|subtract|support|suspect|tap|tempt|unattach|unlock|untap|venture|visit|vote|waterbend|win"
    "|assimilate|empower"
)
# The kinds are tried in this order, against a predicate.
FORMS = {
    "idle": (
        rf"(can't|can|can only|must|may) {_COMBAT}( (or|and) {_COMBAT})? _?",
        r"(can't )?put _ during (their|your) last turn",
        r"(attacks?|blocks?)( (or|and) blocks?)? _?|do so|(may )?assigns? _|can divide _",
        r"(can't|may|can) (only )?(choose|transform|phase|venture) _?|must choose _",
        rf"can't be ({_PASSIVE}|the targets?|dealt) _?|can be (turned face|the targets?|attached|your commander) _?",
        rf"{_BE} ({_PASSIVE}|banned|chosen|created|dealt|determined|exiled|healed|milled|revealed|sacrificed|tied) _?",
        rf"{_BE} (attacking|blocking|suspected|removed from|(in|on) (a|the|your|their)) _?",
        r"(is|becomes?|can't become) (greater|smaller|day|night|the monarch|the starting player|plotted"
        r"|foretold|a draw) _?",
        r"(can't )?becomes? (no longer )?(prepared|unprepared|saddled|blocked|unblocked|renowned|suspected) _?",
        r"becomes? (tapped|untapped|unattached) _?|(is an|are (two|three)) additional _ phases? _?",
        r"(doesn't|don't|can't|can|(may )?chooses? not to) untap _?",
        r"can't (draw|search|enter|leave|win|look|draft|play(?! cards)|gain control|get #counters|cause) _?",
        r"(can't|don't) lose the game _?|(wins?|loses?) the (game|flip) _?|don't lose (unspent|this) _",
        r"ha(s|ve) no (maximum hand size|effect)|can be played _|(can|can't) have _ (cards?|«[^»]*») _?",
        r"controls? _|continues? until _|remains? on _|comes? (up _|first)|plays? with _|(bands with|enchant) _",
        r"doesn't (apply( to _)?|remove _|affect _)|may play #lands?( (on|during|this) _)?",
        r"(may )?(votes?|gets? an additional vote) _?|stations? _|count it as a card _|may offer _",
        r"may activate _ any time _|can be done _",
    ),
    "card_flow": (rf"(may )?{_CARD_FLOW} _?",),
    "life": (
        r"(may )?(gains?|loses?|pays?) #life _?|(may )?(deals?|fights?) _|redistribute _",
        r"(may )?exchanges? _? life totals? _?|(double|triple) #life total",
    ),
    "damage": (r"(may )?prevents? _|(double|triple) #damage _?|reduces it to _",),
    "life_ban": (r"can't (gain|lose|pay) life _?|can't change _?|(doesn't )?causes? _ to (lose|gain) #life",),
    "trigger": (r"(don't|doesn't) (cause _ to )?trigger _?|triggers? (an additional time|twice)",),
    "entering": (r"(enters?|escapes?) _?",),
    "permission": (r"(may|can) (cast|play|be cast) _?|casts? _|plays? _",),
    "ban": (r"can't (cast|be cast|play cards) _?",),
    "activation": (
        r"can't (activate|be activated|cycle|crew|boast|saddle) _?|(may|can|can only) (activate|be activated|boast) _?",
        r"(saddles? _ and )?crews? _|saddles? _|activates? _",
    ),
    "unpayable": (r"can't (be|become) (sacrificed|tapped|untapped|removed|exiled|discarded) _?",),
    "no_counters": (r"can't (have _? counters|be put) _",),
    "production": (r"(produces?|adds?) #(mana|nothing|(\{\w\})+) _?",),
    "cost": (r"costs? _|(can't )?reduces? _",),
    "spending": (r"((may|can|can't) )?(spends?|be spent) _|can't (pay|sacrifice|discard|tap|exile) _|pays for _",),
    "action": (
        rf"((may|must) )?({_ACTIONS})(e?s)? _?",
        r"(may )?turns? _ face (up|down) _?|(may )?(transforms?|converts?)( (?!into\b)[\w~'-]+)*|phases? (in|out) _?",
        r"(may )?(gains?|exchanges?) control _|gives? _ counters? _?|(may )?(gets?|loses?) #(counters?|(\{E\})+"
        r"|(\{TK\})+) _?",
        r"(may )?change (the|any|a) targets? _?|(double|triple) the number _|do(es)? (this|the same"
        r"|all of the above) _?",
        r"(may )?(begins?|starts?|ends?) (the|a) (game|turn|combat) _?|(may )?takes? #(turns?|initiative) _?",
        r"ignores? (one|the lowest roll)|(may )?accept _|increase|time travel|ensues|triggers only _",
        r"(may )?exchanges? _ (cards?|hand|graveyard) _?|gets? (an emblem|a one-time boon|a boon) _",
        r"(may )?adds? #(pack|counters?) _?",
    ),
    "earthbend": (r"earthbends? _",),
    "boost": (r"gets? _|(may )?(change|double|triple|switch|exchange) _? (power|toughness) _?",),
    "grant": (r"(ha(s|ve)|gains?|loses?|can't (have|gain|have or gain)|doesn't copy|may exchange _ text box) _",),
    "being": (r"(is|are|isn't|aren't|'s|'re|becomes?|can't be) _",),
}
_MARK = "[ !?]"
_JOINT = "|".join(map(re.escape, sorted(JOINTS)))
_WORD = "[^ !?]+"
# An unknown word may stand in the first noun phrase of a slot, where it cannot begin a clause.
_SLOT = rf"(?:[ ?](?!(?:{_JOINT})(?:{_MARK}|$)){_WORD})*?(?: {_WORD})*"
_FEW = r"(?![+-]\w/[+-]\w (?!counter))[^ !?]+"
_JOINTS = re.compile(rf"(?: (?:{_JOINT})(?={_MARK}))+")
_SUBJECT = re.compile(
    rf"(?:(?: {_WORD})*?|(?: (?i:an?|each|all|other|target|the))*(?:\?{_WORD}){{1,2}}"
    rf"(?: (?!(?:{_JOINT}|if|unless|while|when|as){_MARK}){_WORD})*?)(?<! and)(?<! or)(?<! but)(?<! ,)(?<! ;)"
)
_LEAD = re.compile(
    rf"{_MARK}(?:as|if|while|during|until|once|for|when|whenever|at|before|after|instead of|rather than|except for"
    rf"|unless|immediately|starting with|beginning with|this turn|this combat|any time|otherwise|on|in|where"
    rf"|the (?:first|next) time|each time)(?={_MARK})",
    re.IGNORECASE,
)
_MODAL = re.compile(rf"{_MARK}(can't{_MARK}be|can't|may|can|must|don't)(?={_MARK})")
_CAUSATIVE = re.compile(
    r"(?: [^ !?]+)*?!may(?: then)?!have(?= )|!have(?= (?:it|~|target|that|each|an opponent)\b)", re.IGNORECASE
)
_ADVERBS = re.compile(r"(?: (?:also|each|instead|perpetually|secretly|then|still))+$")
# The same verbs that move cards and counters about could be used of characteristics.
_ON_CHARACTERISTICS = re.compile(
    r"(?i)\b(?:removes?|moves?|puts?|exiles?|destroys?|cop(?:y|ies)|sacrifices?|skips?) (?:all |their |its "
    r"|the |each )?"
    r"(?:\w+ )?(?:abilities|(?:sub|super)?types?|colors|text)\b|^(?:[\w-]+ ){0,3}(?:types|text)\b.* (?:is|are) \w+ed\b"
    r"|^(?:[\w-]+ )*(?:lands?|permanents?) \w+ (?:their|its|all) (?:colors|types|abilities)"
    r"|\babilities (?:of .* )?(?:are removed|do(?:es)?n't (?:apply|affect))|\b(?:lands|permanents|s) cop(?:y|ies) "
)
_LONGEST = 120  # words


class Clause(NamedTuple):
    """One thing that a sentence says."""

    kind: str  # a key of FORMS
    subject: str  # empty for an order
    predicate: str
    lead: str  # the conditions, durations and events that stand before it

    @property
    def text(self) -> str:
        return f"{self.subject} {self.predicate}".strip()


@cache
def _forms() -> re.Pattern[str]:
    def spelt(form: str) -> str:
        form = re.sub(r"\((?!\?)", "(?:", form).replace(" _?", "<?>").replace(" _", "<+>").replace(" ", _MARK)
        form = form.replace("#", rf"(?:(?!(?:{_JOINT}|for|until|all abilities){_MARK}){_FEW}[ ?]){{0,5}}")
        return form.replace("<?>", _SLOT).replace("<+>", f"(?=[ ?]){_SLOT}")

    kinds = (f"(?P<{kind}>{'|'.join(map(spelt, forms))})" for kind, forms in FORMS.items())
    return re.compile(f"{_MARK}(?:{'|'.join(kinds)})", re.IGNORECASE)


@lru_cache(maxsize=64)
def outline(sentence: str) -> tuple[Clause, ...] | None:
    """The clauses of a sentence, or None unless every word of it has a place in one."""
    text = marked(sentence)
    if len(re.findall(_MARK, text)) > _LONGEST:
        return None
    _clauses.cache_clear()
    return _clauses(re.sub(r"(?i)^ then\b", "", text), "", "", "")


@cache
def _clauses(text: str, subject: str, modal: str, lead: str) -> tuple[Clause, ...] | None:
    """The earliest cut comes first, because it leaves the next clause the widest subject."""
    if _LEAD.match(text):
        for comma in re.finditer(" ,", text):
            head = text[: comma.start()]
            goes_on = re.match(r"(?: [^ !?]+ ,)? and\b", text[comma.end() :])
            if (
                not goes_on
                and _is_lead(head)
                and (found := _clauses(text[comma.end() :], "", "", f"{lead}{unmarked(head)}, "))
            ):
                return found
    cuts = [joint for joint in _JOINTS.finditer(text) if "!" in text[joint.end() :]]
    marked_first = [joint for joint in cuts if "!" in text[: joint.start()]]
    for joint in (*marked_first, None, *(joint for joint in cuts if joint not in marked_first)):
        if first := _clause(text[: joint.start()] if joint else text, subject, modal, lead):
            clause, own_subject, own_modal = first
            if joint is None:
                return (clause,)
            carried = "" if "then" in joint[0] else own_modal
            if rest := _clauses(text[joint.end() :], own_subject, carried, lead):
                return (clause, *rest)
    return None


def _is_lead(head: str) -> bool:
    """A lead does nothing, whatever its verbs, but must not run on over a clause of the sentence itself."""
    first, *listed = head.split(" ,")
    verbs = [part for part in listed if re.search("[!?]", part)]
    bare = not re.search(
        r"[!?]|\b(?:would|is|are|has|have|controls?|was|do|does|enters?|can't|don't|[Dd]uring)\b", first
    )
    unknown = re.search(rf" (?:{_JOINT}){_MARK}.*\?|^.*\?.* (?:{_JOINT}){_MARK}", head.replace("?", " ?"))
    return not unknown and (not verbs or (len(verbs) == 1 and (bare or verbs[0].startswith(" and"))))


def _clause(text: str, subject: str, modal: str, lead: str) -> tuple[Clause, str, str] | None:
    """A clause, with the subject and the modal verb that one after it may share."""
    text = re.sub(r"(?<=!may) (?:instead|also|each)(?=[ !])", "", text)
    if (causative := _CAUSATIVE.match(text)) and (found := _clause(text[causative.end() :], "", "", lead)):
        return found
    if "would" in lead and text.endswith(" instead") and "!" not in text and not _JOINTS.search(text):
        return Clause("action", "", unmarked(text), lead), "", ""  # whatever it is, it happens in place of that event
    verb = text.find("!")
    # A verb that could also be a noun has no mark, and then the subject may have no unknown word either.
    starts = [mark.start() for mark in re.finditer(_MARK, text)] if verb < 0 else [verb]
    if verb >= 0 and (adverbs := _ADVERBS.search(text, 0, verb)):
        text = text[: adverbs.start()] + text[verb:]
        starts = [adverbs.start()]
    for start in starts:
        own, predicate = re.sub(r"(?i)^ (?:instead|also|except)\b", "", text[:start]), text[start:]
        bare = re.match(r".(?:\w+ed|cast|spent|paid|dealt)\b" if "be" in modal else r"!(?!are\b)\w*[^\Ws]\b", predicate)
        shared = modal and not own and bare and not _MODAL.match(predicate)
        predicate = f"!{modal}{predicate}" if shared else predicate
        if (verb >= 0 or "?" not in own) and _SUBJECT.fullmatch(own) and (form := _forms().fullmatch(predicate)):
            plain = form.lastgroup in ("idle", "card_flow", "action", "trigger") and not own.endswith((" who", " that"))
            if verb < 0 and own and not plain:
                continue
            used = _MODAL.match(predicate)
            clause = Clause(form.lastgroup or "", unmarked(own or subject), unmarked(predicate), lead)
            if clause.kind in ("idle", "action") and _ON_CHARACTERISTICS.search(clause.text):
                return None
            return clause, own or subject, used[1] if used else ""
    return None
