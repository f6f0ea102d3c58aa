"""Judge each keyword ability (CR 702) that the grammar does not cover. One that is not listed here is doubt."""

import re

from .changes import doubt
from .keywords import keyword_name
from .meaning import Context, Facts
from .triage_idle import speaks_of_mana
from .triage_statics import OF_THE_SPELL, unknown


def _names(listed: str) -> frozenset[str]:
    return frozenset(name.replace("_", " ") for name in listed.split())


# They bear on combat, targeting, timing or deck building, or they trigger, or they work away from the battlefield.
_IDLE = _names(
    "absorb afflict afterlife annihilator ascend backup banding bands_with_other battle_cry bushido cascade champion "
    "choose_a_background cipher commander_ninjutsu companion cumulative_upkeep cycling daybound decayed demonstrate "
    "dethrone devoid doctor's_companion double_agenda double_team dredge echo embalm enchant encore enlist epic "
    "eternalize evolve exalted exploit extort fabricate for_mirrodin! frenzy friends_forever gravestorm haunt "
    "hidden_agenda hideaway increment ingest job_select living_weapon melee mentor mobilize myriad nightbound ninjutsu "
    "paradigm partner persist phasing poisonous protection provoke prowess rampage rebound recover reinforce renown "
    "ripple scavenge skulk soulbond soulshift space_sculptor split_second start_your_engines! storm totem_armor "
    "training transmute umbra_armor undying unearth walk ward"
)
# They offer a cost that a player may choose to pay. A question that does not ask for it is about the spell without it.
_OFFERS = _names(
    "aftermath awaken bargain bestow blitz buyback casualty cleave conspire dash disguise emerge entwine escalate "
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
    if name in _IDLE or name in _OFFERS:
        return ()
    if name in _COSTS or name in _PAYMENT:
        return OF_THE_SPELL + doubt("itself", "spell_cost" if name in _COSTS else "payment")
    if name in _ENTERING:
        return doubt("itself", "entering")
    return unknown(context)


def has_stray_words(text: str) -> bool:
    """Whether a keyword is followed by something that is not its cost or its parameter, such as an unknown keyword."""
    name = keyword_name(text) or ""
    if name in ("partner", "companion", "enchant", "protection", "craft") or "—" in text or ". " in text:
        return False
    parameter = text[len(name) :] if text.lower().startswith(name) else ""
    return bool(re.search(r", (?!where|from|and|or)[A-Za-z]", parameter)) or (
        "{" not in parameter and speaks_of_mana(parameter)
    )
