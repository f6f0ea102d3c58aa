"""Explain `available`: the steps that make the most mana, and what bounds it."""

from collections.abc import Iterator
from dataclasses import replace

from ..engine.answers import Available
from .derivation import Derivation
from .paying import payment_steps, unused_steps
from .phrases import listed, step

TOPICS = ()


def explain(answer: Available, derivations: Iterator[Derivation]) -> Available:
    steps = list(payment_steps(next(derivations), answer.steps, whole_pool=True))
    if answer.unbounded:
        types = listed(f"{{{letter}}}" for letter in answer.unbounded)
        text = (
            f"A stretch that leaves no less of anything than it found can be repeated, so there is no bound on {types}."
        )
        steps.append(step(text, "732.2a"))
    else:
        text = f"No choice and order of the abilities that were tried puts more than {answer.most} mana in the pool."
        steps.append(step(text, "106.4", "605.3a"))
    return replace(answer, explanation=[*steps, *unused_steps(answer.left_unused)])
