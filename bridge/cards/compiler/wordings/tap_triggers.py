"""Abilities that trigger on tapping for mana (CR 106.12a), and what mana abilities do beside adding mana."""

import re

from ....terms import arguments, fits, fitting, mentions, without
from ..changes import doubt
from ..grammar import phrases, wording
from ..meaning import YOURS, Context, Facts, Objects, finisher, narrowed, separately

_SNOW = "supertype(snow)"
_ADDS_FOR_YOU = re.compile(r"(?:, |\byou )(?:may )?add\b")

phrases("sought_mana", {"mana": "any_type"})


def _trigger(selection: str, types: str = "any_type", when: str = "tapped_for_mana") -> Facts:
    return (f"tap_trigger({selection},{when},{types})",)


@wording("sought_mana", "{new_types}")
def _of_types(types: str) -> str:
    return types


@wording("tapped_source", "(a|an) {objects} with the same name as the exiled card is tapped")
def _namesake_tapped(objects: Objects) -> str:
    return f"namesakes({objects.term},among(linked,anything))"


@wording("trigger", "whenever {tapped_source} for {sought_mana} [while {condition}]")
def _tapped_for(selection: str, types: str, condition: str | None) -> Facts:
    return (*_trigger(selection, types), *[f"only_if({condition})"] * bool(condition))


@wording("trigger", "whenever (a|an) {objects}'s ability causes you to add one or more {new_types}")
def _causes_to_add(objects: Objects, types: str) -> Facts:
    return _trigger(objects.where(YOURS).term, types, "always")


# It uses the stack and adds no mana, so it is too late for any payment.
phrases("trigger", {"whenever a mana ability of ~ resolves": ()})
phrases("tapper", {"(that|the) player": True})
phrases("tap_effect", {"(destroy|tap) that (land|permanent|artifact|creature)": ()})
phrases(
    "instruction",
    {
        "tap all lands that player controls that could produce any type of mana that land could produce": (),
        "if that creature shares a color with the mana that land produced , create a junk token": (),
        "put a number of {counter} on it equal to the amount of mana ~ produced": (),
    },
)


@wording("tap_effect", "(~|that land) deals {number} damage to {tapper}")
def _damage(number: int, _: bool) -> Facts:
    return (f"tap_damage({number})",)


phrases("tap_effect", {"that land doesn't untap during its controller's next untap step": ()})
phrases("tap_effect", {"[then] ~ intensifies by {number}": ()})


@wording("tap_effect", "{adding} [(, and|, then|. then|.) {tap_effect}]")
def _adds_and(production: str, rest: Facts | None) -> Facts | None:
    return None if rest and fits(rest[0], "adds") else (f"adds({production})", *(rest or ()))


@wording("tap_effect", "{adding} for each other {objects} with the same name as it")
def _per_namesake(production: str, objects: Objects) -> Facts:
    return (f"adds({production})", f"per_namesake({objects.term})")


@wording("tap_ability", "whenever {tapped_source} for {sought_mana} , [if {condition} ,] {tap_effect}")
def _tap_ability(selection: str, types: str, condition: str | None, effect: Facts) -> Facts:
    return ("triggered", *_tapped_for(selection, types, condition), *effect)


@wording("tap_ability", "whenever {tapped_source} for mana , if it's not that player's turn , {tap_effect}")
def _out_of_turn(selection: str, effect: Facts) -> Facts | None:
    waiting = narrowed(selection, "isnt(controlled(active))")
    return _tap_ability(waiting, "any_type", None, effect) if waiting else None


@wording("adding", "(its controller|that player) may add {production}")
def _tapper_may_add(production: str) -> str:
    return f"one_of({production},nothing)"


@wording(
    "ability", "whenever {tapped_source} for mana , {adding} . if that {noun} is snow , {adding} instead [. {spending}]"
)
def _more_if_snow(selection: str, plain: str, _: str, snowy: str, spending: Facts | None) -> Facts | None:
    halves = {narrowed(selection, f"isnt({_SNOW})"): plain, narrowed(selection, f"is({_SNOW})"): snowy}
    first, *rest = (
        ("triggered", *_trigger(half), f"adds({halves[half]})", *(spending or ())) for half in halves if half
    )
    return first + separately(rest[0]) if rest else None


@wording("ability", "{tap_ability}")
def _whole(facts: Facts) -> Facts:
    return facts


@wording("continuous", "{tap_ability}")
def _delayed(facts: Facts) -> Facts:
    """CR 603.7b. Finishers do not see what is set up, so this does their work."""
    return _reading_event(facts)


def _reading_event(facts: Facts) -> Facts:
    reading = [fact for fact in fitting(facts, "adds") if mentions(fact, "produced")]
    if not reading:
        return facts
    one_type = not without(reading, "adds(one(produced))", "adds(several(produced,_))")
    return (*facts, "reads_event") if one_type else facts + doubt("itself", "own_mana")


@finisher
def _settle_trigger(facts: Facts, context: Context) -> Facts:
    """The rules give a trigger's mana to the player who tapped, so "you add" must mean that player."""
    selection = next((arguments(fact)[0] for fact in fitting(facts, "tap_trigger")), None)
    if selection is None:
        return facts
    for_another = _ADDS_FOR_YOU.search(context.text) and selection != "itself" and not mentions(selection, YOURS)
    return _reading_event(facts) + doubt("itself", "own_mana") * bool(for_another)


@wording("ability", "whenever ~ becomes tapped , (it|~) deals {number} damage to you")
def _hurts_you(number: int) -> Facts:
    return _hurts_controller("itself", number, None)


@wording(
    "ability", "whenever {selection} becomes tapped , ~ deals {number} damage to that ({noun}|permanent)'s controller"
)
def _hurts_controller(selection: str, number: int, _: str | None) -> Facts:
    return ("triggered", f"hurts_when_tapped({selection},{number})")


@wording("static", "if (a triggered|an) ability of {selection} triggers [while {condition}] , {triggers_again}")
def _triggers_again(selection: str, condition: str | None, _: bool) -> Facts:
    return (f"repeats_triggers({selection})", *[f"only_if({condition})"] * bool(condition))


phrases("triggers_again", {"(it|that ability) triggers an additional time": True})
phrases("quantity", {"~'s intensity": "intensity"})


@wording("ability", "starting intensity {number}")
def _starting_intensity(number: int) -> Facts:
    return (f"starting_intensity({number})",)


@wording("instruction", "{adding} . put (a|an) {counter} on ~")
def _adds_and_marks(production: str, kind: str) -> Facts:
    return (f"adds({production})", f"marks_source({kind})")


@wording("instruction", "{adding} . if there are no {counter} on ~ , sacrifice it")
def _adds_until_empty(production: str, kind: str) -> Facts:
    return (f"adds({production})", f"sacrificed_without({kind})")
