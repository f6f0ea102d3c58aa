"""Words for tapped-for-mana triggers, and for what mana may be spent on."""

from ...terms import Term
from ..describe import description, templates, words
from .selections import some

templates(
    {
        "namesakes/2": "{0} that shares a name with one of: {1}",
        "colors_exactly/1": "has exactly {0} colors",
        "castable_by/1": "has {0}",
        "casting_by/1": "casting a spell by {0}",
        "activating_kind/1": "{0} abilities",
        "cost_with/1": "costs with {0}",
        "variable/0": "{{X}}",
        "snow_mana/0": "{{S}}",
        "other_costs/1": "a cost that is neither a spell's nor an activation's",
        "uses_each_turn/1": "that limit is {0} times",
        "life_for/2": "{1} life for each {0} symbol",
        "reads_event/0": "",
        "bending/1": "waterbend {0}",
        "when_paying/1": "that holds only for its alternative cost",
        "paid_with/1": "{0} that was spent to cast it",
        "any_mana/0": "the mana",
        "one_color/0": "the most mana of one color",
        "this_source/0": "the mana from this",
        "runs/2": "each {1} mana of {0}",
        "from/1": "the mana from some kind of source",
        "matching/2": "the mana of its colors from some kind of source",
        "only_effects/0": "it leaves the counters of a cost alone",
        "per_namesake/1": "it adds this once for each other with the same name among {0}",
        "tap_damage/1": "it deals {0} damage to the player who tapped",
        "hurts_when_tapped/2": "when {0} becomes tapped, its controller is dealt {1} damage",
        "repeats_triggers/1": "the triggered abilities of {0} trigger one more time",
        "starting_intensity/1": "its starting intensity is {0}",
        "marks_source/1": "it puts a {0} counter on this",
        "sacrificed_without/1": "this is sacrificed if no {0} counter is left on it",
        "spend_only/1": "this mana is restricted, and may go to {0}",
        "spend_never/1": "this mana cannot go to {0}",
        "spend_as/3": "for {0}, mana of {1} may be spent as {2}",
        "spend_only_as/2": "for {0}, mana of {1} cannot be spent as itself",
        "paid_only_by/1": "only the mana of {0} can pay for this",
        "spend_on_x/1": "only some mana can pay for X, and {0} can",
        "exiles_instead/1": "in place of going to a graveyard, these are exiled: {0}",
        "may_divert/0": "text that is not modelled may keep cards out of graveyards",
        "may_lock_life/0": "text that is not modelled may stop life from being paid",
        "paid_without_mana/0": "no mana can be spent on this",
        "helps_pay/2": "{1} can help to pay for {0}",
        "forbids_paying/2": "no one can pay for {0} with {1}",
    }
)


@description("casting/1")
def _casting(selection: Term) -> str:
    return f"casting {some(selection)}"


@description("activating/1")
def _activating(selection: Term) -> str:
    return f"an ability of {some(selection)}"


@description("sacrificing/1")
def _sacrificing(selection: Term) -> str:
    return f"the sacrifice of {some(selection)}"


@description("tap_trigger/3")
def _tap_trigger(selection: Term, when: str, types: Term) -> str:
    mana = "mana" if types == "any_type" else words(types)
    return f"it triggers when {some(selection)} {'produces' if when == 'always' else 'is tapped for'} {mana}"
