"""Word the replacement effects that change a number, such as of counters or of life gained."""

from collections.abc import Iterator

from ..engine.answers import Step
from ..terms import Term
from .derivation import Derivation
from .phrases import listed, step
from .replacements import multiplies


def alteration_steps(derivation: Derivation, event: Term) -> Iterator[Step]:
    changes = derivation.about("alteration", event)
    if changes:
        effects = "; ".join(f"{derivation.names(effect[1])} {_change(change)}" for effect, change in changes)
        results = derivation.values("comes_to", event)
        order = ", as the affected player orders them" * (len(results) > 1)
        text = f"{effects}. That makes it {listed((f'{number:,}' for number in results), 'or')}{order}."
        yield step(
            text, "101.2" if ("times", 0) in dict(changes).values() else "614.1a", *["616.1"] * (len(changes) > 1)
        )
        if len(results) > 1:
            yield from _order_steps(derivation, event, results)


def _order_steps(derivation: Derivation, event: Term, results: list[int]) -> Iterator[Step]:
    """For each result, one order of the effects that ends in it."""
    came_from = {row[:2]: row[2:] for row in derivation.about("brought", event)}
    used_up = {row[0]: row[1] for row in derivation.about("ended", event)}
    for result in results:
        state: tuple[Term, ...] = (used_up[result], result)
        names: list[str] = []
        while state in came_from:
            used, number, effect = came_from[state]
            state, names = (used, number), [derivation.names(effect[1]), *names]
        yield step(f"The order {', then '.join(names)} gives {result:,}.", "616.1")


def _change(change: Term) -> str:
    match change:
        case ("times", 0):
            return "stops that"
        case ("times", factor):
            return multiplies(factor).replace(" it", " that")
        case ("plus", number):
            return f"adds {number}" if number > 0 else f"takes off {-number}"
    if change == "cancelled":
        return "replaces that with nothing"
    return "halves that, rounding down" if change == "halved" else "turns that into its opposite"
