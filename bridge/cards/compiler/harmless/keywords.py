"""Judge each keyword ability (CR 702) that the grammar does not cover. One that is not listed here is doubt."""

import re

from ..changes import doubt
from ..keywords import keyword_name
from ..meaning import Context, Facts, separately
from .lexicon import marked, names_an_object
from .mana_words import speaks_of_mana
from .outline import outline
from .rules import OF_THE_SPELL
from .statics import unknown

_COST = r"(?:\{[^{}]*\})+"
_NEW_KEYWORD = re.compile(rf"([A-Z][\w'-]*(?: [a-z][\w'-]*){{0,3}})(?: \d+)?(?: ?—? ?{_COST}|—\S[^:.]*\.?)")
# These are followed by a noun phrase. Any other has a number, a cost or nothing.
_WITH_OBJECTS = (
    *("protection", "hexproof", "enchant", "affinity", "champion", "splice", "emerge", "equip", "devour", "craft"),
    *("gift", "bands with other", "trample"),
)


def _names(listed: str) -> frozenset[str]:
    return frozenset(name.replace("_", " ") for name in listed.split())


# They bear on combat, targeting, timing or deck building, or they trigger.
_IDLE = _names(
    "absorb afflict afterlife annihilator ascend backup banding bands_with_other battle_cry bushido cascade champion "
    "choose_a_background cipher companion cumulative_upkeep daybound decayed demonstrate "
    "dethrone devoid doctor's_companion double_agenda double_team dredge echo enchant enlist "
    "evolve exalted exploit extort fabricate for_mirrodin! frenzy friends_forever gravestorm haunt "
    "hidden_agenda hideaway increment ingest job_select living_weapon melee mentor mobilize myriad nightbound "
    "paradigm partner persist phasing poisonous protection provoke prowess rampage rebound recover renown "
    "ripple skulk soulbond soulshift space_sculptor split_second start_your_engines! storied storm totem_armor "
    "training umbra_armor undying walk ward"
)
# They offer a cost that a player may choose to pay. A question that does not ask for it is about the spell without it.
_OFFERS = _names(
    "awaken bargain beam_me_up bestow blitz buyback casualty cleave conspire dash disguise emerge entwine escalate "
    "evoke foretell freerunning fuse gift impending madness megamorph miracle more_than_meets_the_eye morph mutate "
    "offering offspring overload plot prowl replicate sneak spectacle splice squad surge suspend teamwork "
    "warp web-slinging"
)
# They must be paid or counted, or a question asks for them by `kicked` or by `from`.
_COSTS = _names(
    "affinity disturb escape flashback harmonize jump-start kicker mayhem multikicker retrace spree tiered "
    "prototype undaunted"
)
_PAYMENT = _names("assist convoke delve improvise")
_ENTERING = _names(
    "amplify bloodthirst compleated devour fading graft modular ravenous read_ahead riot sunburst tribute unleash "
    "vanishing"
)


def judge_keyword(text: str, context: Context) -> Facts:
    """The doubt that a keyword leaves."""
    name = keyword_name(text)
    if name == "cumulative upkeep" and "Add " in text:  # CR 702.24a: its cost is paid as it resolves
        return ("triggered", *doubt("itself", "own_mana"))
    if name == "protection" and not text.lower().startswith("protection from spells that"):
        return ("keyword(protection(unread))",)
    if name in _IDLE or name in _OFFERS:
        return ()
    if name in _COSTS or name in _PAYMENT:
        return OF_THE_SPELL + doubt("itself", "spell_cost" if name in _COSTS else "payment")
    if name in _ENTERING:
        return doubt("itself", "entering")
    return unknown(context)


def is_new_keyword(line: str) -> bool:
    """Whether a paragraph is a few words that speak of no object, and then a cost."""
    match = _NEW_KEYWORD.fullmatch(line)
    return bool(match and "?" in marked(match[1]) and not names_an_object(match[1]))


def judge_new_keyword() -> Facts:
    """A keyword of no known name, with a cost, is about its own card: casting it, or an ability that it has."""
    anywhere = (f"works_in({zone})" for zone in ("battlefield", "hand", "graveyard"))
    own = OF_THE_SPELL + doubt("itself", "spell_cost", "payment")
    return separately(own) + separately((*doubt("itself", "abilities", "activation"), *anywhere))


def has_stray_words(text: str) -> bool:
    """Whether a keyword is followed by something that is not its cost or its parameter, such as an unknown keyword."""
    name = keyword_name(text) or ""
    head, *riders = text.split(". ")
    parameter, _, cost = head[head.lower().index(name) + len(name) :].partition("—")
    if name in ("partner", "companion", "doctor's companion"):
        return False  # these speak of building a deck
    stray = re.search("[!?]", marked(f"with {parameter}")) or ("{" not in parameter and speaks_of_mana(parameter))
    if name not in _WITH_OBJECTS and not re.fullmatch(rf"(?:[ ,]|\d+|X|{_COST}|or|and/or)*(?:where .*)?", parameter):
        return True
    paid = re.sub(rf"^ ?(?:{_COST}|Sunburst|[\d/]+)(?:, |$)", "", cost)
    return bool(stray) or not all(outline(part) or "Add " in part for part in (paid, *riders) if part)
