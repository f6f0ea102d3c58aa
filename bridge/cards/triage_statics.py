"""Judge a sentence of a static ability, or of a lasting effect, that the grammar does not cover.

Its words are searched for cues of each aspect. With no cue, it is beside the point only if it is of a kind listed in
`triage_idle`; any other sentence may touch everything.
"""

import re

from .changes import EVERY_OBJECT, PERMANENTS, SPELLS, doubt, doubted, throughout
from .grammar import parse
from .meaning import Context, Facts, nested
from .triage_idle import is_idle
from .triage_subjects import spells_in, upper_bound, without_quotes
from .type_line import LAND_TYPES

OF_THE_SPELL = ("works_in(stack)",)
_TYPES = ("card_types", "supertypes", "land_types", "other_subtypes")
_CHARACTERISTICS = (*_TYPES, "colors", "abilities", "keywords", "power")
_KEYWORD = (
    r"(?:flying|haste|(?:first|double) strike|deathtouch|defender|fear|flanking|flash|hexproof|horsemanship|infect"
    r"|indestructible|intimidate|lifelink|menace|reach|shadow|shroud|toxic|trample|vigilance|wither|changeling)\b"
)
_LEADING = re.compile(
    r"^(?:(?:As long as|For as long as|During|While|Until|Once (?:during|each)|This turn)\b[^,]*, )+", re.I
)
_TRAILING = re.compile(r",? (?:(?:for )?as long as|unless|if|while|during|for each|where [XY] is) (?!able\b).*")
_VERB = re.compile(
    r"(?: (?:also |each )?(?:gets?|ha(?:s|ve)|gains?|loses?|is|are|isn't|aren't|becomes?|enters?|can't|can|costs?)|'s|'re)\b"
)
_SAME_SUBJECT = re.compile(r"(?:,|\band|\b[Ii]t|\bthey|\bwith|\balso|Q) ?$")
_IS = r"(?:\b(?:is|are|isn't|aren't|becomes?)|\b(?:[Ii]t|[Hh]e|[Ss]he)'s|\b[Tt]hey're) (?:also |each |now |still |no longer |not )?"
_HAS = r"(?<!\bmay )(?<!n't )(?<!\byou )(?<!\bYou )\b(?:ha(?:s|ve)|gains?|loses?)\b"
_COLOR = r"(?:white|blue|black|red|green|colorless|colors?)\b"

# Words that change a characteristic of the subject before them.
_LAYER_CUES = tuple(
    (re.compile(words), aspects)
    for words, aspects in (
        (
            r"\bgets? (?:an additional |twice )?[+-]|\b(?:base )?(?:power|toughness)(?: and toughness)? (?:is|are|becomes?)\b",
            ("power",),
        ),
        (
            rf"{_HAS}[^.]*\b(?:base |the )(?:power|toughness)|\b(?:[Dd]oubles?|[Ss]witch|[Ee]xchange)\b.*\b(?:power|toughness)",
            ("power",),
        ),
        (rf"{_HAS}(?: [^.]*)? {_KEYWORD}|\bcan't have or gain\b|\bsame is true for {_KEYWORD}", ("keywords",)),
        (
            rf"{_HAS}[^.]*(?:\bQ\b|\babilit(?:y|ies)\b(?! can't)|\btext\b|\b(?:equip|crew|outlast|firebending)\b)",
            ("abilities",),
        ),
        (r"\bloses? all\b.*\babilities|\btext\b", ("abilities", "keywords")),
        (rf"{_HAS}[^.]*\btypes?\b", (*_TYPES, "abilities")),
        (
            rf"{_HAS}[^.]*\b(?:riot|bloodthirst|sunburst|modular|graft|unleash|devour|vanishing|fading|read ahead)\b",
            ("entering",),
        ),
    )
)
_DESCRIBED = re.compile(
    rf"{_IS}(?=an? |all |every |the |your choice|that |{_COLOR}|[A-Z\d]|legendary|snow|basic|(?:artifact|creature|land|enchantment)s?\b)"
)
_DESCRIPTION_CUES = (
    (r"\b(?:artifact|creature|land|enchantment|planeswalker|card type)s?\b(?! type)", ("card_types",)),
    (r"\b(?:legendary|snow|basic)\b", ("supertypes",)),
    (rf"\b(?:{'|'.join(LAND_TYPES)})|\bland types?\b|\b(?:chosen|that) type", ("land_types", "abilities", "keywords")),
    (r"\b[A-Z][a-z]|\btypes?\b(?<!other types)", ("other_subtypes",)),
    (rf"\b{_COLOR}", ("colors",)),
    (r"\w/\w|\bpower\b", ("power",)),
    (_KEYWORD, ("keywords",)),
    (r"\bQ\b|\babilit", ("abilities",)),
)

_OWN_CASTING = re.compile(
    r"~ costs?\b|\bcast ~|~'s mana cost|^Spend only|^X can't be|^No more than one mana|~ has\b.*\b(?:affinity|convoke)"
)
_SPELL_COST = re.compile(
    r"\bcosts? (?:up to |an additional |\w+ mana|\{|that much|less|more)|\badditional cost\b|\baffinity\b|\bundaunted\b"
    r"|\brather than pay|\bRather than pay|\bwithout paying\b|\bin addition to (?:paying )?(?:its|their) other costs"
    r"|\bcost (?:is )?reduc|\breduces? (?:only )?the (?:amount|mana|cost)|\bby paying\b"
)
_PAYMENT = re.compile(
    r"\b[Ss]pend\b|\bcan be spent\b|\bbe spent\b|\b(?:convoke|improvise|delve|assist|waterbend)\b|\bpay (?:that|for)\b"
    r"|\bcan't (?:pay|sacrifice)\b|\bfor each \{|\bpays for\b"
)
_ACTIVATION = re.compile(
    r"\b(?:activate|activated\b(?! abilit| or| and)|activation)|\b(?:[Ee]quip|[Cc]rew|[Cc]ycling) (?:costs?|abilit)|\bcrews?\b"
)
_PRODUCTION = re.compile(r"\bproduces?\b|\bwould add\b|\badds?\b|\bfor mana\b")
_TRIGGERS = re.compile(r"\btriggers? (?:an additional|twice)|\b(?:don't|doesn't|can't) trigger\b|\bto trigger\b")
_OTHER_EVENTS = re.compile(
    r"\b(?:entering|dying|attacking|casting|dealing|dealt|drawing|turning|leaving|Ward|Room|chapter)\b"
)
_ENTERING = re.compile(r"\b(?:enters?|escapes?)\b[^.]*\bcounters?\b|^As ~ enters.*\bcounters?\b")
_COUNTERS = re.compile(
    r"\bwould (?:be )?put\b[^,]*\bcounters?|\bcounters? (?:would|can't) be (?:put|placed)|[Cc]ounters can't be put|can't have\b.*\bcounters"
)
_LIFE = re.compile(
    r"\bwould (?:gain|lose|pay) life|\bcan't (?:[\w ]+ or )?(?:gain|lose|pay) life|\blife total (?:can't|would)|\bto (?:gain|lose) life"
    r"|\breduce your life|\b(?:[Yy]ou|[Pp]layers?)\b[^,]*\b(?:ha(?:ve|s)|gains?) protection|\bgain life rather"
)
_DAMAGE = re.compile(r"(?<!combat )(?<!Combat )\b[Dd]amage\b(?<!lethal damage)")
_REPLACES_DAMAGE = re.compile(r"\bwould\b|\b[Pp]revent|\bas though\b|\bdoesn't cause|\bsources? of\b")
_TO_PERMANENTS = re.compile(
    r"\b(?:dealt|damage) to (?:~|it|him|her|(?:enchanted|equipped|target|that) creature|(?:an? |another |other |attacking )*"
    r"(?:[\w-]+ )?(?:creature|permanent|planeswalker)s?(?: you control| an opponent controls)?)(?:,| by| this turn| during| while|$)"
)
_LASTS = re.compile(
    r"\b[Uu]ntil\b|\b[Tt]his turn\b|\b[Ff]or as long as\b|\brest of the game\b|\bemblem\b|\bnext turn\b|\bperpetually\b"
)
_CHANGES = re.compile(
    r"\b(?:becomes?|gains?|loses?|gets?|ha(?:s|ve) base|[Ii]t's an?|[Tt]hey're|is an?|text|[Ii]t has)\b"
)
_ZONES = (
    ("graveyard", r"~ is in (?:your|a) graveyard"),
    ("command", r"~ is\b.*\bin the command zone"),
    ("exile", r"~ is (?:exiled|in exile)"),
    ("hand", r"~ is in your hand"),
    ("stack", r"~ is on the stack"),
)


def judge_static(text: str, context: Context) -> Facts:
    """The doubt that a sentence of a static ability leaves."""
    if re.search(r"(?:~|it) (?:enters?|becomes?) (?:tapped )?(?:as )?a copy of", without_quotes(text)):
        return _copy(text)
    plain = without_quotes(text)
    if _OWN_CASTING.search(plain) or (_OWN_CASTING.search(context.text) and not plain.startswith(("~", "If you cast"))):
        if found := _own_casting(plain):
            return OF_THE_SPELL + found
    facts = _judge(text, context)
    if facts is None:
        facts = unknown(text, context)
    zones = [zone for zone, words in _ZONES if re.search(words, context.text)]
    if "~ isn't on the battlefield" in text:
        zones = [zone for zone, _ in _ZONES]
    elif zones and "on the battlefield" in text:
        zones.append("battlefield")
    return facts and facts + tuple(f"works_in({zone})" for zone in zones)


def judge_lasting(text: str, context: Context) -> Facts:
    """The doubt about what a sentence of a resolving spell or ability sets up."""
    plain = without_quotes(text)
    if emblem := re.search(r'\bemblem with "(.*)"', text):
        from .abilities import compile_text

        parts = [facts for line in re.split(r'" and "', emblem[1]) for facts in compile_text([line], "") if facts]
        return tuple(f"separately({nested(facts)})" for facts in parts)
    if re.search(r"\b[Cc]reates?\b|\b[Cc]opy (?:target|that|it)", plain) and not _LASTS.search(plain):
        return ()
    plain = re.sub(
        r"\b(?:gains?|loses?|gets?) (?:[\w ]*life|control|the game|\{E\}|\w+ \w+ counters?)|becomes? the monarch",
        "",
        plain,
    )
    if not _LASTS.search(plain) and not _CHANGES.search(plain):
        return ()
    if re.search(r"\b[Ww]henever\b.*\b(?:for mana|adds?)\b", plain):
        return doubt(PERMANENTS, "tap_triggers")
    text = re.sub(
        r"^(?:Then |Otherwise, |(?:If|When) [^,]*, (?=.*(?:becomes?|gains?|gets?|loses?|ha[sv]e?)\b))+", "", text
    )
    facts = _judge(re.sub(r",? until (?:end of turn|your next turn)", "", text), context)
    if facts is None:
        return unknown(text, context) if re.match(r"Until\b|This turn|For the rest", plain, re.IGNORECASE) else ()
    return facts


def unknown(text: str, context: Context) -> Facts:
    """Text of no known kind may touch anything."""
    spell = "Instant" in context.type_line or "Sorcery" in context.type_line
    if spell and context.shape != "spell":
        return OF_THE_SPELL + doubt("itself", "spell_cost", "payment")
    on_permanents = doubt(PERMANENTS, *_CHARACTERISTICS, "production", "tap_triggers", "activation", "entering")
    own = (f"separately({nested(OF_THE_SPELL + doubt('itself', 'spell_cost', 'payment'))})",)
    return (
        on_permanents
        + doubt(SPELLS, "spell_cost", "payment")
        + doubt("itself", "life")
        + own * (context.shape in ("static", "keyword"))
    )


def _judge(text: str, context: Context) -> Facts | None:
    plain = without_quotes(text)
    if (facts := _apart_from_conditions(text)) is not None:
        return facts
    body = _LEADING.sub("", plain)
    facts = _layers(body) + _rules(body)
    if facts:
        return tuple(dict.fromkeys(facts))
    return () if is_idle(body, context) else None


def _apart_from_conditions(text: str) -> Facts | None:
    """Where only a condition or an amount cannot be read, the rest says exactly what is in doubt."""
    body = _LEADING.sub("", text)
    cut = _TRAILING.search(re.sub(r'"[^"]*"', lambda match: "_" * len(match[0]), body))
    cores = [body] * (body != text)
    if cut and not re.search(
        r"(?:,| and) (?:it |and )?(?:has|have|gets?|is|are|gains?|loses?|can't)\b|, \w+(?: \w+)? if\b", cut[0]
    ):
        cores.append(body[: cut.start()])
    for core in cores:
        if (facts := parse("static", core)) is not None:
            found = throughout(facts, doubted)
            if all(fact.startswith(("unmodelled(", "only_if(", "changes_name(")) for fact in found):
                return _without_idle_grants(facts, tuple(fact for fact in found if fact.startswith("unmodelled(")))
    return None


def _without_idle_grants(facts: Facts, doubts: Facts) -> Facts:
    """It does not matter whether an object has an ability that is itself beside the point."""
    from .abilities import compile_text
    from .meaning import STAND_IN, nested_ability

    changes = [fact for fact in facts if fact.startswith("changes_abilities(") or "clear(subtypes(land))" in fact]
    granted = [nested_ability(match[0]) for fact in changes for match in STAND_IN.finditer(fact)]
    idle = len(granted) == len(changes) and all(
        isinstance(text, str)
        and all(
            fact in ("triggered", "targets", "moves_library_card") or fact.startswith(("sets_up", "only_if"))
            for each in compile_text([text], "")
            for fact in each
        )
        for text in granted
    )
    return tuple(fact for fact in doubts if not (idle and fact.startswith("unmodelled(abilities,")))


def _subject(body: str, position: int) -> str:
    """The objects that the verb at `position` is about: the subject of the sentence, unless it has one of its own."""
    verb = _VERB.search(body)
    if not verb or re.match(r"If|As |For |When|You\b", body):
        return "itself" if re.match(r"As ~ [^,]*, it\b", body) else upper_bound(f"{body},")
    between = body[verb.end() : position]
    if position > verb.end() and not _SAME_SUBJECT.search(between) and not body.startswith("~'s"):
        return upper_bound(f"{body},")
    if re.search(r"\b(?:that|who|which)$", body[: verb.start()]) and _WIDER.search(body[verb.end() : position]):
        return upper_bound(f"{body},")
    return upper_bound(body[: verb.start()].removesuffix(" that"))


_WIDER = re.compile(r"\b(?:and|or)\b")


def _layers(body: str) -> Facts:
    """Doubt about characteristics. A condition describes objects without changing them, so it is cut off."""
    body = re.sub(
        r"^If [^,]*, |\b(?:protection|hexproof) from [^,]*?(?=,| and (?!from)|$)|\bmana becomes\b|\bare goaded",
        "",
        body,
    )
    body = re.sub(
        r"\b(?:as long as|unless|if|where X is|as though|equal to|for each)\b[^,]*?(?=,| and (?:has|have|gets?|is|are)\b|$)",
        "",
        body,
    )
    body = re.sub(
        r"\b(?:that|who) (?:ha(?:s|ve)|is|are|isn't|aren't|don't have|doesn't have)\b|\b(?:cost|size|X|number|amount) is\b",
        "with",
        body,
    )
    found: Facts = ()
    for cue, aspects in _LAYER_CUES:
        for match in cue.finditer(body):
            found += doubt(_subject(body, match.start()), *aspects)
    for match in _DESCRIBED.finditer(body):
        description = body[match.end() :]
        touched = [
            aspect for words, aspects in _DESCRIPTION_CUES if re.search(words, description) for aspect in aspects
        ]
        if "card_types" in touched and not re.search("in addition|artifact creature", description):
            touched += ["other_subtypes", "land_types"]
        if "copy of" in description:
            return unknown(body, Context("spell", body, ""))
        found += doubt(_subject(body, match.start()), *touched)
    if "same is true for" in body and not found:
        return doubt(EVERY_OBJECT, *_CHARACTERISTICS)
    return found


def _rules(body: str) -> Facts:
    """Doubt about mana, costs, payment, entering and life."""
    found: Facts = ()
    abilities = _ACTIVATION.search(body)
    if _PRODUCTION.search(body):
        found += doubt(PERMANENTS, "production", "tap_triggers")
    if _TRIGGERS.search(body) and not _OTHER_EVENTS.search(body):
        found += doubt(PERMANENTS, "tap_triggers")
    if abilities and not is_idle(body, None):
        found += doubt(_activated(body), "activation")
    if (
        _SPELL_COST.search(body)
        and (not abilities or re.search(r"\b[Ss]pells?\b|\bcast\b", body))
        and not is_idle(body, None)
    ):
        found += doubt(spells_in(body), "spell_cost")
    if _PAYMENT.search(body) and not is_idle(body, None):
        found += doubt(spells_in(body), "payment")
        if not re.search(r"\bto cast\b|\bspells? (?:\w+ )*ha(?:s|ve)\b", body) or abilities:
            found += doubt(PERMANENTS, "activation")
    if _ENTERING.search(body):
        found += doubt("itself" if re.search(r"~ (?:enters|escapes)\b", body) else _subject(body, 0), "entering")
    elif _COUNTERS.search(body):
        found += doubt(PERMANENTS, "entering", *["activation"] * ("effect would" not in body))
    if _LIFE.search(body) or (
        _DAMAGE.search(body) and _REPLACES_DAMAGE.search(body) and not _TO_PERMANENTS.search(body)
    ):
        found += doubt("itself", "life")
    if re.search(
        r"\bcan't (?:be sacrificed|become (?:un)?tapped|be tapped)|\bcounters can't be removed|\bcan boast", body
    ):
        found += doubt(_subject(body, 0), "activation")
    if re.search(r"\bdevotion\b.*\bincreased\b", body):
        found += doubt(PERMANENTS, "card_types", "power", "production") + doubt(SPELLS, "spell_cost")
    return found


def _activated(body: str) -> str:
    """The permanents whose activated abilities a sentence is about."""
    if len(re.findall(r"\babilit", re.sub(r"(?:mana|loyalty|those) abilit", "", body))) > 1:
        return PERMANENTS
    if owner := re.search(r"\babilities of (.*?)(?: can't| cost| as though| any time| on any| twice|$)", body):
        return upper_bound(owner[1])
    if re.match(r"(?:Enchanted|Equipped) (?!player)", body) and re.search(r"(?:its|'s) (?:\w+ )?abilities", body):
        return "attached"
    if re.search(r"~'s (?:\w+ )?abilit|^~ (?:can't )?(?:crews?|saddles)", body):
        return "itself"
    if re.search(r"\bloyalty abilities", body) and "aren't" not in body:
        return "among(battlefield,is(type(planeswalker)))"
    if re.search(r"\b[Ee]quip\b", body):
        return "among(battlefield,is(subtype(artifact,equipment)))"
    return PERMANENTS


def _own_casting(plain: str) -> Facts:
    """Doubt about the cost of the card's own spell."""
    if is_idle(plain, None):
        return ()
    return doubt("itself", "spell_cost") * bool(
        _SPELL_COST.search(plain) or re.search(r"^X can't|~ costs?", plain)
    ) + doubt("itself", "payment") * bool(_PAYMENT.search(plain))


def _copy(text: str) -> Facts:
    """The board says what a clone copies, so only its exceptions matter."""
    from .wordings.copies import copy_facts

    exceptions = text.partition(", except ")[2]
    facts = parse("exceptions", exceptions) if exceptions else ()
    if facts is None:
        plain = without_quotes(exceptions)
        aspects = {fact.partition(",")[0][11:] for fact in _layers(f"~ is, {plain}")} | {"entering"}
        facts = doubt("itself", *sorted(aspects if "copy" not in plain else _CHARACTERISTICS))
    return copy_facts(facts)
