"""When a card may be cast, and from where (CR 601.3)."""

from ....terms import arguments, fits
from ..grammar import phrases, wording
from ..meaning import Facts, Objects, negated
from .casting_costs import own_cost
from .offers import Manner
from .purchases import OWN_SPELL, Scope, cast_from, governs

_YOUR_TURN, _THEIR_TURN = "turn_of(you)", "turn_of(opponent)"


def _itself(*filters: str) -> Scope:
    return Scope("spells", Objects("stack", ("is(the_source)", *filters)).term)


# Of the time that a card names, a board settles only whose turn it is.
phrases(
    "step", {"((upkeep|end|draw) [step]|(declare (attackers|blockers)|combat damage|end of combat) step|combat)": ()}
)
phrases(
    "moment",
    {
        "((during|before|after) [the|any]|after their) {step} [or during combat]": (),
        "(before|after) (attackers|blockers) (are|have been) declared": (),
        "(during|on) (your|their) (turn|{step})": (_YOUR_TURN,),
        "(during|on) an opponent's (turn|{step})": (_THEIR_TURN,),
        "if you've been attacked this step": (_THEIR_TURN,),
    },
)


@wording("moment", "if {condition}")
@wording("moment", "if {told_in_part}", priority=-1)
def _provided(condition: str) -> tuple[str, ...]:
    return (condition,)


@wording("moments", "{moment} [[,|and only] {moments}]")
def _moments(first: tuple[str, ...], rest: tuple[str, ...] | None) -> tuple[str, ...]:
    return first + (rest or ())


@wording("static", "cast ~ only {moments}")
def _only(conditions: tuple[str, ...]) -> Facts | None:
    opposites = [negated(condition) for condition in conditions]
    return None if None in opposites else tuple(fact for each in opposites for fact in _not_if(each or ""))


@wording("static", "you can't cast ~ (unless {condition}|if {condition})")
def _unless(needed: str | None, barring: str | None) -> Facts | None:
    return _only((needed,)) if needed else _not_if(barring or "")


def _not_if(condition: str) -> Facts:
    return governs(OWN_SPELL.given(f"provided({condition})"), "forbid")


@wording("static", "you can't cast ~ during your first , second , or third turns of the game")
def _not_early() -> Facts:
    """A board does not count turns."""
    return governs(OWN_SPELL.given(f"provided({_YOUR_TURN})"), "presumed(late_turn)")


@wording("static", "you may cast ~ from {origin} [(as long as|if) ({condition}|{told_in_part})]", priority=1)
def _own_leave(zones: tuple[str, ...], told: str | None, in_part: str | None = None) -> Facts:
    condition = told or in_part
    scope = _itself(cast_from(*zones)).given(condition and f"provided({condition})")
    return (*governs(scope, "permit"), "works_in(stack)")


@wording("static", "you may cast ~ from {origin} , but not from anywhere else")
def _only_from(zones: tuple[str, ...]) -> Facts:
    elsewhere = _itself(*(f"isnt(status(cast_from({zone})))" for zone in zones))
    return (*_own_leave(zones, None), *governs(elsewhere, "forbid"))


phrases("keyword", {"aftermath": _only_from(("graveyard",))})  # CR 702.127a


@wording("static", "[as long as {condition} ,] you may cast ~ from {origin} {manner}", priority=1)
def _own_leave_at_a_price(condition: str | None, zones: tuple[str, ...], manner: Manner) -> Facts | None:
    more = (f"casts_from({zones[0]})", *[f"only_if({condition})"] * (condition is not None))
    return own_cost(manner.role, [manner.cost], *more) if manner.role and len(zones) == 1 else None


@wording("static", "you may cast ~ from {origin} using its ({spell_keyword}|bestow) ability")
def _own_leave_by_keyword(zones: tuple[str, ...], name: str | None) -> Facts:
    name = name or "bestow"
    return (*governs(_itself(cast_from(*zones)).given(f"paying({name})"), "permit"), "works_in(stack)")


@wording(
    "static",
    "rather than pay {2} for each previous time you've cast ~ from the command zone this game , {cost} that many times",
)
def _in_place_of_tax(cost: Facts) -> Facts | None:
    return governs(OWN_SPELL, f"in_place_of_tax({arguments(cost[0])[0]})") if fits(cost[0], "cost(pay_life)") else None
