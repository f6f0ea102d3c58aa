"""Effects that forbid casting or activating, or that permit activating, and restrictions of timing."""

import re

from ..changes import SPELLS, doubt
from ..grammar import phrases, wording
from ..meaning import Context, Facts, arguments, finisher, negated
from ..text import masked, sentences
from .purchases import OWN_SPELL, Scope, activated_by, earlier, governs

phrases("except_mana", {"unless they're mana abilities": "not_for_mana"})
phrases("cannot_fight", {"can't (attack|block|attack or block|attack , block , or (crew Vehicles|transform))": ()})
phrases("cannot_fight", {"doesn't untap during its controller's untap step": ()})


@wording("static", "{abilities} can't be activated [{except_mana}]")
def _cannot_be_activated(scope: Scope, proviso: str | None) -> Facts:
    return governs(scope.given(proviso), "forbid")


@wording("silenced", "(its|their) activated abilities [{ability_proviso}] can't be activated [{except_mana}]")
def _silenced(*provisos: str | None) -> tuple[str | None, ...]:
    return provisos


@wording("static", "{selection} {cannot_fight} [,] and {silenced}")
def _arrested(selection: str, _: object, provisos: tuple[str | None, ...]) -> Facts:
    return governs(Scope("abilities", selection).given(*provisos), "forbid")


@wording("static", "{static} [,] and {silenced}", priority=-1)
def _also_silenced(facts: Facts, provisos: tuple[str | None, ...]) -> Facts | None:
    on_host = facts and all(arguments(fact)[:1] == ["attached"] for fact in facts)
    return facts + _arrested("attached", (), provisos) if on_host else None


@wording("continuous", "[it {cannot_fight} [,] and] {silenced}")
def _target_silenced(_: object, provisos: tuple[str | None, ...]) -> Facts:
    return _arrested("target", (), provisos)


@wording("static", "you may activate abilities of {selection} as though those creatures had haste")
def _as_though_hasty(selection: str) -> Facts:
    return governs(Scope("abilities", selection), "as_though_hasty")


# What a player cannot do: the purchases, as yet of every player.
@wording("deed", "cast [additional] {spells}")
def _casting(scope: Scope) -> tuple[Scope, ...]:
    return (scope,)


@wording("deed", "cast more than one spell each turn")
def _second_spell() -> tuple[Scope, ...]:
    return (Scope("spells", "among(stack,anything)", (earlier("spells_cast", "ge", 1),)),)


@wording("deed", "cast more than one noncreature spell each turn")
def _second_noncreature_spell() -> tuple[Scope, ...]:
    return (Scope("spells", "among(stack,isnt(type(creature)))", (earlier("noncreature_spells_cast", "ge", 1),)),)


@wording("deed", "activate abilities [of {sources}] [{ability_proviso}]")
def _activating(sources: str | None, proviso: str | None) -> tuple[Scope, ...]:
    return (Scope("abilities", sources or "").given(proviso),)


phrases(
    "deed",
    {
        "activate planeswalkers' loyalty abilities": (
            Scope("abilities", "among(battlefield,is(type(planeswalker)))", ("for_loyalty",)),
        ),
        "play lands": (),
    },
)


@wording("deed", "{deed} or {deed}", priority=-1)
def _either_deed(first: tuple[Scope, ...], second: tuple[Scope, ...]) -> tuple[Scope, ...]:
    return first + second


@wording("static", "{who} can't {deed}")
def _cannot(who: str, scopes: tuple[Scope, ...]) -> Facts | None:
    facts: Facts = ()
    for scope in scopes:
        selection = activated_by(who, scope.selection or None)
        if selection is None:
            return None
        facts += governs(scope._replace(selection=selection), "forbid")
    return facts


# No question asks how often an ability has been activated, or at what time.
phrases(
    "static",
    {
        "you may activate the loyalty abilities of {selection} twice each turn rather than only once": (),
        "{selection} can boast twice during each of your turns rather than once": (),
        "you may activate each of those abilities only once each turn": (),
        "you may activate (her|his|its) loyalty abilities any time you could cast an instant": (),
    },
)


@wording("static", "{spells} can't be cast [and lands with the chosen name can't be played]")
def _cannot_be_cast(scope: Scope) -> Facts:
    return governs(scope, "forbid")


@wording("static", "cast ~ only if {condition}", "you can't cast ~ unless {condition}")
def _only_if(condition: str) -> Facts | None:
    opposite = negated(condition)
    return _not_if(opposite) if opposite else None


@wording("static", "you can't cast ~ if {condition}")
def _not_if(condition: str) -> Facts:
    return governs(OWN_SPELL.given(f"provided({condition})"), "forbid")


_CANNOT_CAST = re.compile(r"\bcan't (?:be )?cast\b")
_TIMING = re.compile(r"\b[Dd]uring\b|\bis attacking\b|\bthis way\b")


@finisher
def _casting_prohibitions(facts: Facts, context: Context) -> Facts:
    """The question `cast` leaves timing aside. Any other prohibition that was not read is doubt."""
    text = masked(context.text)
    if context.shape != "static" or not _CANNOT_CAST.search(text):
        return facts
    others = tuple(fact for fact in facts if not (fact.startswith("governs(spells(") and fact.endswith(",forbid,1)")))
    if _TIMING.search(text):
        return others
    if facts or len(sentences(text)) > 1 or "cast ~" in text:
        return facts
    who = "opponent" if re.match(r"(?:Your opponents|Each opponent)", text) else "anyone"
    return doubt(activated_by(who, SPELLS) or SPELLS, "spell_cost")


# The questions leave timing aside, and a board does not say which step it is.
phrases(
    "restriction",
    {
        "during (combat|any upkeep step|the end of combat step|the declare (attackers|blockers) step)": (),
        "(before|after) (attackers|blockers) are declared": (),
        "during combat (before|after) (attackers|blockers) (are|have been) declared": (),
        "before the (combat damage|end of combat|end) step": (),
    },
)
