"""The keyword abilities (CR 702): their names, and the activated or triggered abilities that some stand for."""

import re


def _names(listed: str) -> tuple[str, ...]:
    return tuple(name.replace("_", " ") for name in listed.split())


# Those that a filter may ask for or a rule reads. Each instance of one is a `keyword` fact.
ASKED_KEYWORDS = _names(
    "changeling deathtouch defender devoid double_strike fear first_strike flanking flash flying haste hexproof "
    "horsemanship indestructible infect intimidate lifelink menace reach shadow shroud toxic trample vigilance wither"
)
KEYWORDS = ASKED_KEYWORDS + _names(
    "absorb affinity afflict afterlife aftermath amplify annihilator ascend assist augment aura_swap awaken backup "
    "banding bands_with_other bargain battle_cry beam_me_up bestow blitz bloodthirst bushido buyback cascade "
    "casualty champion "
    "choose_a_background cipher cleave commander_ninjutsu companion compleated conspire convoke craft crew "
    "cumulative_upkeep cycling dash daybound decayed delve demonstrate dethrone devour disguise disturb "
    "doctor's_companion double_agenda double_team dredge echo embalm emerge enchant encore enlist entwine epic equip "
    "escalate escape eternalize evoke evolve exalted exploit extort fabricate fading firebending flashback "
    "for_mirrodin! foretell fortify freerunning frenzy friends_forever fuse gift graft gravestorm harmonize haunt "
    "hidden_agenda hideaway impending improvise increment ingest job_select jump-start kicker level_up living_metal "
    "living_weapon madness mayhem megamorph melee mentor miracle mobilize modular more_than_meets_the_eye morph "
    "multikicker mutate myriad nightbound ninjutsu offspring outlast overload paradigm partner persist phasing plot "
    "poisonous protection prototype provoke prowess prowl rampage ravenous read_ahead rebound reconfigure recover "
    "reinforce renown replicate retrace riot ripple saddle scavenge skulk sneak soulbond soulshift space_sculptor "
    "specialize spectacle splice split_second spree squad start_your_engines! station storied storm sunburst "
    "surge suspend teamwork tiered totem_armor training transfigure transmute tribute umbra_armor undaunted undying "
    "unearth unleash vanishing ward warp web-slinging"
)
_KEYWORD = re.compile(
    rf"(?:({'|'.join(sorted(KEYWORDS, key=len, reverse=True))})|(?:\w+ ){{0,2}}\w*(walk|cycling|offering))(?![\w'-])",
    re.IGNORECASE,
)

_AS_SORCERY = "Activate only as a sorcery."
_NINJUTSU = "Return an unblocked attacking creature you control to its owner's hand: Put ~ onto the battlefield."
# What follows the keyword takes the place of COST.
_LONG_FORMS = {
    "equip": (f"COST: Attach ~ to target WEARER you control. {_AS_SORCERY}",),
    "fortify": (f"COST: Attach ~ to target land you control. {_AS_SORCERY}",),
    "reconfigure": (
        f"COST: Attach ~ to another target creature you control. {_AS_SORCERY}",
        f"COST: Unattach ~. Activate only if ~ is attached to a creature. {_AS_SORCERY}",
    ),
    "crew": ("Tap other creatures with total power COST: ~ becomes an artifact creature until end of turn.",),
    "saddle": (f"Tap other creatures with total power COST: Saddle ~. {_AS_SORCERY}",),
    "station": (f"Tap another untapped creature you control: Put charge counters on ~. {_AS_SORCERY}",),
    "level up": (f"COST: Put a level counter on ~. {_AS_SORCERY}",),
    "outlast": (f"COST, {{T}}: Put a +1/+1 counter on ~. {_AS_SORCERY}",),
    "aura swap": ("COST: Exchange ~ with an Aura card in your hand.",),
    "transfigure": (f"COST, Sacrifice ~: Search your library for a creature card. {_AS_SORCERY}",),
    "cycling": ("COST, Discard ~: Draw a card.",),
    "transmute": (f"COST, Discard ~: Search your library for a card. {_AS_SORCERY}",),
    "reinforce": ("COST, Discard ~: Put +1/+1 counters on target creature.",),
    "ninjutsu": (f"COST, Reveal ~ from your hand, {_NINJUTSU}",),
    "commander ninjutsu": (f"COST, Reveal ~ from your hand or from the command zone, {_NINJUTSU}",),
    "unearth": (f"COST: Return ~ from your graveyard to the battlefield. {_AS_SORCERY}",),
    "scavenge": (f"COST, Exile ~ from your graveyard: Put +1/+1 counters on target creature. {_AS_SORCERY}",),
    **dict.fromkeys(
        ("embalm", "eternalize", "encore"), (f"COST, Exile ~ from your graveyard: Create a token. {_AS_SORCERY}",)
    ),
    "craft": (f"COST, Exile ~, Craft MATERIALS: Return ~ transformed. {_AS_SORCERY}",),
}


def keyword_name(text: str) -> str | None:
    """The keyword that a phrase starts with. Landwalks are `walk`, and typecyclings `cycling`."""
    match = _KEYWORD.match(text)
    return (match[1] or match[2]).lower() if match else None


def split_keywords(line: str) -> list[str] | None:
    """The keywords of a paragraph that holds nothing else."""
    name = keyword_name(line)
    if name is None or re.match(r" (?:abilit|costs?\b|cards\b|spells\b)", line[line.lower().index(name) + len(name) :]):
        return None
    head = line.partition("—")[0]
    if ":" in head or (head == line and line.endswith((".", '"')) and not re.match(r"[\w -]+ (?:\{|X\b|\d)", line)):
        return None
    found: list[str] = []
    for part in re.split(r"[,;] ", head):
        if keyword_name(part) or not found:
            found.append(part)
        else:
            found[-1] += f", {part}"
    found[-1] += line[len(head) :]
    return [part.removesuffix(".") for part in found]


def labels(keyword: str) -> list[str]:
    """The names by which rules and questions may call the ability that a keyword stands for (CR 702.29f, 702.49d)."""
    name = keyword_name(keyword) or ""
    written = keyword.lower().partition(name)[0] + name
    names = (name, written, *["ninjutsu"] * name.endswith("ninjutsu"), *["typecycling"] * (written != name))
    return list(dict.fromkeys(re.sub("[ -]", "_", each) for each in names))


def long_forms(keyword: str) -> list[str]:
    """The abilities that a keyword stands for, where they are activated or add mana."""
    name = keyword_name(keyword) or ""
    parameter, _, rest = keyword[keyword.lower().find(name) + len(name) :].partition(". ")
    if name == "firebending":
        amount, comma, where = parameter.strip().partition(",")
        return [f"Whenever ~ attacks, add {amount} {{R}}{comma}{where}."]
    if name not in _LONG_FORMS:
        return []
    cost = parameter.partition("—")[2].removesuffix(".") or parameter[max(parameter.find("{"), 0) :].strip()
    materials = parameter.partition("{")[0].strip()
    quality = "" if "—" in parameter else materials
    # CR 702.6c, 702.6e
    wearer = quality if re.search("creature|planeswalker", quality) else f"{quality} creature".strip()
    forms = (form.replace("MATERIALS", materials).replace("WEARER", wearer) for form in _LONG_FORMS[name])
    return [f"{form.replace('COST', cost)} {rest}".strip() for form in forms]
