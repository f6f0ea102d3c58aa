"""Say what text that is not modelled cannot do, where that keeps it from making a loop."""

import re

from ....terms import picked
from ..harmless.outline import outline
from ..meaning import Context, Facts, finisher
from ..text import sentences

# Clauses of these kinds forbid, permit or do nothing. None of them changes a cost.
_PRICELESS = {"idle", "activation", "unpayable", "no_counters", "life_ban"}
_BY_AN_ABILITY = re.compile(r"If an? [\w ]*\b(?:ability|effect|spell) would put ")
_GIVES_AWAY = re.compile(r"\. (?:Target|An) opponent gains control of ~(?:\.|$)")


@finisher
def _bounds_the_doubt(facts: Facts, context: Context) -> Facts:
    aspects = picked(facts, "unmodelled(Aspect,_)")
    if "own_effect" in aspects and _GIVES_AWAY.search(context.text):
        return (*facts, "gives_away")
    if context.shape != "static":
        return facts
    if "counters" in aspects and _BY_AN_ABILITY.match(context.text):
        return (*facts, "only_effects")
    if "activation" in aspects and not re.search(r"\bcost|\bpay\b(?! life to)", context.text):
        said = [outline(sentence) for sentence in sentences(context.text)]
        if all(clauses and all(clause.kind in _PRICELESS for clause in clauses) for clauses in said):
            return (*facts, "lowers_no_cost")
    return facts
