"""Explain `cast`: the total cost line by line, and then the payment."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from ..engine.answers import Cast, Step
from .choices import each_case
from .costs import Sum
from .derivation import Derivation
from .layers import layer_steps
from .paying import cited, hindrance_steps, payment_steps, preparation_steps
from .phrases import step

TOPICS = ("explain/layers", "explain/costs")


def explain(answer: Cast, derivations: Iterator[Derivation]) -> Cast:
    first = next(derivations)
    steps = each_case(chain([first], derivations), _cost_steps)
    steps.append(_mana_value(answer, first))
    steps += payment_steps(first, answer.payment or ())
    steps += _locked_in(answer, first)
    if answer.reason and not answer.reason.startswith("It cannot be cast"):
        lead = (
            "It cannot be paid for in any of these ways." if len(answer.total_costs) > 1 else "It cannot be paid for."
        )
        steps.append(cited(answer.reason if answer.payable else f"{lead} {answer.reason}", "601.2h", "118.3"))
    steps += preparation_steps(first, answer)
    if answer.max_x == "unbounded":
        steps.append(step("This board can pay for any X, however large.", "107.3a", "601.2g"))
    elif answer.max_x is not None:
        steps.append(step(f"The greatest X that this board can pay for is {answer.max_x:,}.", "107.3a", "601.2g"))
    if answer.max_x_prepared not in (None, answer.max_x):
        most = "any X" if answer.max_x_prepared == "unbounded" else f"an X of {answer.max_x_prepared:,}"
        steps.append(step(f"After preparation it can pay for {most}.", "107.3a", "117.1b"))
    return replace(answer, explanation=steps)


def _cost_steps(derivation: Derivation) -> list[Step]:
    spell = derivation.subject
    cost = Sum(derivation, ("spell", spell), derivation.names.bare(spell))
    return [*layer_steps(derivation, [spell]), *cost.steps(), *hindrance_steps(cost)]


def _mana_value(answer: Cast, derivation: Derivation) -> Step:
    if ("face_down",) in derivation.rows("cast_as"):
        return step("Face down, the spell has no mana cost, so its mana value is 0.", "708.2a", "202.3a")
    if "{X}" in derivation.scene.object_at(derivation.subject).card.mana_cost:
        return step(f"Its mana value on the stack counts X, and is {answer.mana_value:,}.", "202.3e")
    printed = derivation.scene.object_at(derivation.subject).card.mana_cost
    whatever = ", whatever is paid" * (answer.total_costs not in ([printed], []))
    return step(f"Its mana value is {answer.mana_value:,}{whatever}.", "202.3")


def _locked_in(answer: Cast, derivation: Derivation) -> Iterator[Step]:
    counted = {item for _, item in derivation.rows("counts")}
    deeds = (deed for each in answer.payment or () for deed in each.get("costs", ()))
    gone = [derivation.scene.object_id(deed["object"]) for deed in deeds if deed["action"] == "sacrifice"]
    if gone := [item for item in gone if item in counted]:
        text = f"The cost was locked in first, so sacrificing {derivation.names.several(gone)} does not change it."
        yield step(text, "601.2f", "601.2h")
