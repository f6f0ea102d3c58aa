"""Effects on what a keyword costs, and the keywords that lower a cost: affinity and undaunted."""

from ....terms import constant
from ..grammar import phrases, word_class, wording
from ..meaning import YOURS, Facts, Objects
from .cost_changes import Changes, changed
from .cost_keywords import ADDITIONAL, ALTERNATIVES
from .purchases import OWN_SPELL, Scope, governs


@wording("static", "{spell_keyword} costs [{who} pay] cost {cost_changes}")
def _keyword_costs(name: str, who: str | None, changes: Changes) -> Facts | None:
    """A change to an alternative cost is a change to the whole cost."""
    spells = Objects("stack", (f"is(controlled({who}))",) * (who is not None))
    if name in ALTERNATIVES:
        return changed(Scope("spells", spells.term, (f"paying({constant(name.replace('-', '_'))})",)), changes)
    generic = [change.rule for change in changes] == ["less"] and ADDITIONAL[name][0] == f"optional({name})"
    return governs(Scope("spells", spells.term), f"less_within({name})", changes[0].amount) if generic else None


# Special actions are neither spells nor activations (CR 116.2).
phrases("actions", {"unlock costs you pay": (f"among(battlefield,{YOURS})", "unlock")})
phrases("actions", {"all morph costs": ("among(battlefield,anything)", "morph")})


@word_class("hand_action")
def _hand_action(word: str) -> str | None:
    return {"plotting": "plot", "foretelling": "foretell", "suspending": "suspend"}.get(word.lower())


@wording("actions", "{hand_action} cards from your hand")
def _from_your_hand(name: str) -> tuple[str, str]:
    return f"among(hand,{YOURS})", name


@wording("static", "{actions} (cost|costs) {plain_change} [and can be done on {who}'s turn]")
def _action_costs(actions: tuple[str, str], changes: Changes, who: str | None) -> Facts:
    rules = (*((change.rule, change.amount) for change in changes), *[("any_turn", "1")] * (who == "anyone"))
    return tuple(f"governs(actions({actions[0]},{actions[1]}),{rule},{amount})" for rule, amount in rules)


@wording("static", "the first card you foretell each turn costs {0} to foretell")
def _first_foretold_free() -> Facts:
    """CR 702.143a."""
    return f"governs(actions(among(hand,{YOURS}),foretell),less,2)", "activate_only(once_each_turn)"


@wording("keyword", "affinity for {objects}")
def _affinity(objects: Objects) -> Facts | None:
    counted = objects.where(YOURS).term
    return (f"affinity(itself,{counted})", "works_in(stack)") if objects.zone == "battlefield" else None


@wording("static", "{spells} (have|has) affinity for {objects}", priority=1)
def _granted_affinity(scope: Scope, objects: Objects) -> Facts | None:
    counted = objects.where(YOURS).term
    if objects.zone != "battlefield":
        return None
    if scope.provisos:
        return governs(scope, "less", f"own(count({counted}))")
    return (f"affinity({scope.selection},{counted})",)


@wording("keyword", "undaunted")
def _undaunted() -> Facts:
    """CR 702.125a."""
    return governs(OWN_SPELL, "less", "players(opponent)")


@wording("static", "({selection}|as long as enchanted creature is face down , it) can't be turned face up")
def _stays_face_down(selection: str | None) -> Facts:
    """CR 101.2, 116.2b."""
    return (f"governs(actions({selection or 'attached'},turn_face_up),forbid,1)",)
