"""Explain `pay`: what each purchase costs when its turn comes, and then the payment."""

from collections.abc import Iterator
from dataclasses import replace

from ..engine.answers import Pay
from .derivation import Derivation
from .paying import cited, payment_steps, preparation_steps
from .phrases import step

TOPICS = ()


def explain(answer: Pay, derivations: Iterator[Derivation]) -> Pay:
    first, steps = next(derivations), []
    for position, (purchase, costs) in enumerate(
        zip(first.scene.questions[0].purchases, answer.total_costs, strict=True)
    ):
        name, total = first.scene.object_at(first.scene.subject_id(purchase)).card.name, " or ".join(costs)
        if purchase.kind == "bare_cost":
            steps.append(
                step(f"{name} is the cost of no spell and no ability, so no effect on those changes it.", "118.1")
            )
        elif costs:
            what = name if purchase.kind == "cast" else f"The ability of {name}"
            after = ", with the earlier purchases counted as made" * bool(position)
            steps.append(step(f"{what} costs {total} in mana{after}.", "601.2f", *["601.2i"] * bool(position)))
    steps += payment_steps(first, answer.payment or ())
    if answer.reason:
        steps.append(cited(answer.reason if answer.payable else f"It cannot be paid for. {answer.reason}", "118.3"))
    return replace(answer, explanation=[*steps, *preparation_steps(first, answer)])
