"""Word the choices that an explanation supposes, where a board says `chosen: any`."""

from collections.abc import Callable, Iterator
from itertools import islice

from ..engine.answers import Step
from ..engine.choices import Choice
from ..grouping import grouped
from ..notation import TYPE_NAMES
from .derivation import Derivation
from .phrases import listed, step

_MOST_CASES = 6


def each_case(derivations: Iterator[Derivation], told: Callable[[Derivation], list[Step]]) -> list[Step]:
    """The steps that open every case, and then each case's own. Cases that go alike are told once."""
    cases = list(islice(derivations, _MOST_CASES + 1))
    if not cases[0].choices:
        return told(cases[0])
    alike = grouped((tuple(told(case)), case) for case in cases[:_MOST_CASES])
    shared = 0
    while all(len(steps) > shared for steps in alike) and len({steps[shared] for steps in alike}) == 1:
        shared += 1
    steps = list(next(iter(alike))[:shared])
    for own, group in alike.items():
        if own[shared:]:
            steps += (*supposing(*group), *own[shared:])
    more = ", those not shown here too" * (len(cases) > _MOST_CASES)
    return [*steps, step(f"The answer covers every choice of {open_choices(cases[0])}{more}.", "607.2d")]


def supposed(derivation: Derivation) -> str:
    """`green for Hall of Gemstone`."""
    values = grouped((_holder(derivation, choice), _value(choice)) for choice in derivation.choices)
    return listed(f"{' and '.join(chosen)} for {holder}" for holder, chosen in values.items())


def supposing(*cases: Derivation) -> list[Step]:
    text = listed(map(supposed, cases), "or")
    return [step(f"Suppose that the choice was {text}.", "607.2d")] if text else []


def open_choices(derivation: Derivation) -> str:
    """`colour for Hall of Gemstone`."""
    return listed(
        f"{choice.key.replace('_', ' ').replace('color', 'colour')} for {_holder(derivation, choice)}"
        for choice in derivation.choices
    )


def _holder(derivation: Derivation, choice: Choice) -> str:
    return derivation.names(derivation.scene.object_id(choice.holder))


def _value(choice: Choice) -> str:
    if choice.key.endswith("_land_type"):
        return f"{choice.value} {choice.key.partition('_')[0]}"
    return TYPE_NAMES[choice.value] if choice.key == "color" else choice.value or "a name that nothing here has"
