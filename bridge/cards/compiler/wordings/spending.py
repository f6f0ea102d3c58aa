"""What mana may be spent on and as (CR 106.6, 609.4b), and what may be paid in its place."""

import re

from ....notation import symbol_term
from ....terms import all_replaced, arguments, fits, fitting, functor, has, picked, term, unpack
from ..changes import doubt
from ..grammar import phrases, wording
from ..meaning import YOURS, Context, Facts, Objects, both, finisher, narrowed, sets_up
from .purchases import ZONES, counted

Uses = tuple[str, ...]

_SPELLS = Objects("stack")
_SOURCES = Objects("source")  # CR 109.2: a source may be in any zone, but "a creature" is a permanent
_AFTER_THE_OTHERS = 99  # the position of a symbol
_OF_THE_SPELL = "works_in(stack)"
_CLASSES = "among(battlefield,is(subtype(enchantment,class)))"


def _casting(spells: Objects) -> str:
    return f"casting({spells.term})"


def _activating(sources: Objects) -> Uses:
    zones = ZONES if sources.zone == _SOURCES.zone else (sources.zone,)
    return tuple(f"activating({Objects(zone, sources.filters).term})" for zone in zones)


_EVERYTHING = (_casting(_SPELLS), *_activating(_SOURCES), "other_costs(anyone)")
_FACE_UP = ("special_action(turn_face_up)",)


def _yours(uses: Uses) -> Uses | None:
    """The same uses, for the ability's controller alone."""
    found = []
    for use in uses:
        selection, *_ = arguments(use) or [""]
        if theirs := narrowed(selection, YOURS):
            use = term(functor(use), theirs)
        elif fits(use, "other_costs"):
            use = "other_costs(you)"
        elif selection != "itself":
            return None
        found.append(use)
    return tuple(found)


@wording("bought_spells", "([a|an] {some_spells}|the last card exiled with ~)")
def _spells(spells: Objects | None) -> Objects:
    return spells or _SPELLS.where("is(its_card)")


@wording("spell_list", "{bought_spells} [or {spell_list}]")
def _spell_list(spells: Objects, rest: Uses | None) -> Uses:
    return (_casting(spells), *(rest or ()))


@wording("use", "cast {spell_list}")
@wording("uses", "{use}")
def _same(uses: Uses) -> Uses:
    return uses


@wording("uses", "{use} (or|and|,|, or) [to] {uses}")
def _uses(first: Uses, rest: Uses) -> Uses:
    return first + rest


@wording("ability_sources", "[a|an] {objects}")
def _sources(objects: Objects) -> Objects | None:
    return objects if objects.zone == "battlefield" else None


@wording("ability_sources", "[a|an] [{kind}] (source|sources)")
def _kind_of_source(kind: Objects | None) -> Objects | None:
    return Objects(_SOURCES.zone, kind.filters if kind else ()) if kind is None or _sources(kind) else None


@wording("ability_sources", "[a|an] [{kind}] (source|sources) of the chosen type")
def _chosen_source(kind: Objects | None) -> Objects | None:
    sources = _kind_of_source(kind)
    return sources and sources.where("is(chosen(some_type))")


phrases(
    "ability_sources", {"permanents you control but don't own": Objects("battlefield", (YOURS, "isnt(owned(you))"))}
)


@wording("use", "activate (an ability|abilities) [of {ability_sources}]")
def _activate(sources: Objects | None) -> Uses:
    return _activating(sources or _SOURCES)


phrases(
    "use",
    {
        "activate (an equip ability|equip abilities)": ("activating_kind(equip)",),
        "activate abilities that aren't mana abilities": ("activating_kind(not_for_mana)",),
        "gain a class level": (f"activating({_CLASSES})",),
        "(pay the activation costs of|activate) (~'s|those) abilities": ("activating(itself)",),
        "pay (a cost that contains|costs that contain) {C}": ("cost_with(pip(c))",),
        "pay a disturb cost": ("casting_by(disturb)",),
        "pay generic mana costs": ("generic_costs",),
    },
)
phrases(
    "use",
    {
        "unlock (a door|doors)": ("special_action(unlock)",),
        "[pay a mana cost to] turn (a permanent|permanents|creatures|a manifested creature) face up": _FACE_UP,
        "pay a morph cost": _FACE_UP,
        "pay cumulative upkeep costs": ("special_action(cumulative_upkeep)",),
        "foretell (cards|a card from your hand)": ("special_action(foretell)",),
    },
)
phrases("spending", {"spend this mana only on costs that contain {X}": ("spend_only(cost_with(variable))",)})


@wording("spending", "spend this mana only to {uses} [, and that spell can't be countered]")
def _spend_only(uses: Uses) -> Facts:
    return tuple(f"spend_only({use})" for use in uses)


@wording("spending", "(this mana can't be spent|you can't spend this mana) to {uses}")
def _spend_never(uses: Uses) -> Facts:
    return tuple(f"spend_never({use})" for use in uses)


@wording("instruction", "{spending}", "{x_payment}")
def _restricted(facts: Facts) -> Facts:
    return facts


phrases("spender", {"you (may|can)": True, "(players|each player|any player) (may|can)": False})
phrases("pretended", {"mana of any color": "any_color", "mana of any type": "any_type"})


@wording("pretended", "{color} mana")
def _pretended_color(color: str) -> str:
    return f"only({color})"


@wording("static", "{spender} spend [{color}] mana as though it were {pretended} [to {uses}]")
def _spend_as(only_you: bool, color: str | None, types: str, uses: Uses | None) -> Facts | None:
    covered = _yours(uses or _EVERYTHING) if only_you else uses or _EVERYTHING
    real = f"only({color})" if color else "any_type"
    return tuple(f"spend_as({use},{real},{types})" for use in covered) if covered else None


@wording("static", "(you (may|can) spend {pretended}|{pretended} can be spent) to {uses}")
def _spend_any(active: str | None, passive: str | None, uses: Uses) -> Facts | None:
    return _spend_as(True, None, active or passive or "", uses)


@wording(
    "static",
    "you may spend white mana as though it were {pretended} . "
    "you may spend other mana only as though it were colorless mana",
)
def _white_alone(types: str) -> Facts:
    facts: list[str] = []
    for use in _yours(_EVERYTHING) or ():
        facts.append(f"spend_as({use},only(w),{types})")
        for letter in "ubrg":
            facts += (f"spend_as({use},only({letter}),only(c))", f"spend_only_as({use},only({letter}))")
    return tuple(facts)


@wording("static", "spend only mana produced by {objects} to cast ~")
def _paid_only_by(objects: Objects) -> Facts | None:
    return (_OF_THE_SPELL, f"paid_only_by({objects.term})") if objects.zone == "battlefield" else None


@wording("static", "spend only mana produced by {objects} to cast it this way")
def _paid_only_by_that_way(objects: Objects) -> Facts | None:
    facts = _paid_only_by(objects)
    return facts and (*facts, "when_paying(other)")


@wording("cost", "(waterbend|waterbending) {symbol}")
def _waterbend(symbol: str) -> Facts | None:
    """CR 701.67a."""
    return (
        (f"cost(symbol({_AFTER_THE_OTHERS},bending({symbol_term(symbol)})))",)
        if symbol.isdecimal() or symbol == "X"
        else None
    )


phrases("instruction", {"remove a time counter from ~": ()})


phrases("static", {"you can't spend mana to cast ~": (_OF_THE_SPELL, "paid_without_mana")})


@wording("x_payment", "spend only {color} [and/or {color}] mana on X")
def _spend_on_x(*colors: str | None) -> Facts:
    return tuple(f"spend_on_x({color})" for color in colors if color)


@wording("x_payment", "spend only colored mana on X . no more than one mana of each color may be spent this way")
def _one_of_each_color() -> Facts:
    return ("one_each_on_x",)


phrases("instruction", {"spend only mana of the chosen color to activate this ability": ("paid_in_chosen_color",)})


@wording("static", "{x_payment}")
def _own_x(facts: Facts) -> Facts:
    return (_OF_THE_SPELL, *facts)


phrases("aid", {name: name for name in ("convoke", "improvise", "delve", "assist")})


@wording("keyword", "{aid}")
def _own_aid(aid: str) -> Facts:
    return (_OF_THE_SPELL, f"helps_pay(casting(itself),{aid})")


@wording("static", "{bought_spells} (has|have) {aid}")
def _granted_aid(spells: Objects, aid: str) -> Facts:
    return (f"helps_pay({_casting(spells)},{aid})",)


@wording("static", "the first {bought_spells} each turn has {aid}")
def _first_spell_aid(spells: Objects, aid: str) -> Facts:
    return (*_granted_aid(spells, aid), f"only_if(compare({counted(spells) or 'earlier_spells'},eq,0))")


@wording(
    "instruction",
    "for each mana in this ability's activation cost , you may tap an untapped creature you control rather than pay "
    "that mana",
)
def _as_by_convoke() -> Facts:
    return ("helps_pay(activating(itself),convoke)",)


@wording("instruction", "the next {bought_spells} this turn has {aid}")
def _next_spell_aid(spells: Objects, aid: str) -> Facts:
    return sets_up(_granted_aid(spells, aid))


@wording("static", "for each {symbol} in a cost , you may pay {number} life rather than pay that mana")
def _life_for(letter: str, life: int) -> Facts | None:
    uses = _yours(_EVERYTHING) if letter in "WUBRGC" and life else None
    return tuple(f"helps_pay({use},life_for({letter.lower()},{life}))" for use in uses) if uses else None


@wording("static", "players can't pay life [or sacrifice {objects}] to {uses}")
def _no_paying(objects: Objects | None, uses: Uses) -> Facts:
    means = ["life", *([f"sacrificing({objects.term})"] if objects else [])]
    return tuple(f"forbids_paying({use},{what})" for use in uses for what in means)


@wording(
    "instruction",
    "until end of turn , any time you could activate a mana ability , you may {cost} . if you do , {adding}",
)
def _special_action(cost: Facts, production: str) -> Facts:
    """CR 116.2c. It is taken whenever a mana ability could be activated, and so serves a payment as one does."""
    return sets_up(("activated", "works_in(effect)", *cost, f"adds({production})"))


phrases("exiled_instead", {"(exile (it|that card) instead|instead exile it [with a {counter} on it])": True})


@wording("static", "if a card [or token] would be put into {whose} graveyard from anywhere , {exiled_instead}")
def _no_graveyard(who: str, _: bool) -> Facts:
    return tuple(f"exiles_instead(among({zone},is(owned({who}))))" for zone in ("battlefield", "hand"))


@wording("static", "if {selection} would die , {exiled_instead}")
def _no_dying(selection: str, _: bool) -> Facts | None:
    return (f"exiles_instead({selection})",) if fits(selection, "among") else None


_KEPT_FROM_GRAVEYARD = re.compile(
    r"\bIf (?!~ |that |it |a spell)[^.]* would (?:die|be put into [^,.]*graveyard)[^.]*\binstead"
)


@finisher
def _other_diversions(facts: Facts, context: Context) -> Facts:
    known = has(facts, "exiles_instead|changes_abilities")
    unread = context.shape == "static" and not known and _KEPT_FROM_GRAVEYARD.match(context.text)
    return (*facts, "may_divert") if unread else facts


@finisher
def _locks_on_life(facts: Facts, context: Context) -> Facts:
    """Most unread text about life concerns damage, and leaves life free to be paid. This may not."""
    locking = re.search(r"life total can't|can't (?:[\w ]+ or )?(?:lose|pay) life|would pay life", context.text)
    return (*facts, "may_lock_life") if locking and doubt("itself", "life")[0] in facts else facts


def _without(item: str, dropped: str) -> str:
    if fits(item, "both"):
        return both(*(_without(part, dropped) for part in arguments(item)))
    return "anything" if item == dropped else item


@finisher
def _tapped_when_paid(facts: Facts, context: Context) -> Facts:
    """Whether a permanent can be tapped for a cost is settled when it is paid, and an earlier step may untap it."""
    for cost in picked(fitting(facts, "cost(tap_others|untap_others(among,_))"), "cost(Part)"):
        zone, item, number = unpack(cost, "_(among(Zone,Filter),Number)")
        item = _without(item, "isnt(tapped)" if fits(cost, "tap_others") else "is(tapped)")
        if number != "all":
            facts = all_replaced(facts, f"cost({cost})", f"cost({functor(cost)}(among({zone},{item}),{number}))")
    return facts
