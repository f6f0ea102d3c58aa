"""Explain `enters`: which X is used where, and each source of counters."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from ..cards.describe import words
from ..engine.answers import Enters, Step
from ..terms import Term, name_of
from .choices import each_case
from .derivation import Derivation
from .layers import layer_steps
from .numbers import alteration_steps
from .paying import cited
from .phrases import counted, listed, measured, step

TOPICS = ("explain/layers", "explain/numbers")
_INNATE = {
    "loyalty": ("planeswalker", "its printed loyalty", "306.5b"),
    "defense": ("battle", "its printed defense", "310.4b"),
    "lore": ("Saga", "", "714.3a"),
}


def explain(answer: Enters, derivations: Iterator[Derivation]) -> Enters:
    steps = each_case(derivations, lambda derivation: [*_x_steps(answer, derivation), *_counter_steps(derivation)])
    if answer.possible_counters:
        results = (
            listed(counted(n, f"{kind} counter") for kind, n in each.items()) for each in answer.possible_counters
        )
        steps.append(step(f"So it enters with {listed((each or 'no counters' for each in results), 'or')}.", "122.6"))
    elif answer.counters is None:
        steps.append(cited(f"Its counters are not determined: {(answer.undetermined or {})['counters']}", "122.6"))
    else:
        counters = listed(counted(number, f"{kind} counter") for kind, number in answer.counters.items())
        steps.append(step(f"So it enters with {counters or 'no counters'}.", "122.6"))
    return replace(answer, explanation=steps)


def _x_steps(answer: Enters, derivation: Derivation) -> Iterator[Step]:
    subject, question = derivation.subject, derivation.scene.questions[0]
    name, has_x = derivation.names.bare(subject), "{X}" in derivation.scene.object_at(subject).card.mana_cost
    if derivation.about("chooses_x", subject):
        yield step(f"{name} was cast with X = {answer.x:,}, and its enters abilities use that X.", "107.3m")
    elif not question.cast and (has_x or question.x):
        yield step(f"{name} was not cast, so no X was chosen: its enters abilities use 0.", "107.3g", "107.3m")
    elif question.x:
        yield step(f"No cost of {name} has an X, so X is 0.", "107.3m")
    if has_x:
        yield step(
            f"On the battlefield its own X is 0, so its mana value is {answer.mana_value:,}.", "107.3g", "202.3e"
        )
    else:
        yield step(f"The mana value of {name} is {answer.mana_value:,}.", "202.3")


def _counter_steps(derivation: Derivation) -> Iterator[Step]:
    subject = derivation.subject
    yield from layer_steps(derivation, [subject])
    if derivation.rows("unmet"):
        yield step("The condition of its own ability that gives counters is not met.", "614.1c")
    for kind, source, amount in derivation.rows("brings_none"):
        yield step(f"{_giver(derivation, source)} gives it no {words(kind)} counters{_why(amount, 0)}.", "614.1c")
    for kind, rows in groupby(derivation.rows("brings"), lambda row: row[0]):
        for _, origin, number in rows:
            counters = counted(number, f"{words(kind)} counter")
            if origin == "printed":
                sort, basis, rule = _INNATE[kind]
                yield step(f"As a {sort} it gets {counters}{f', {basis}' * bool(basis)}.", rule)
            else:
                yield step(f"{_giver(derivation, origin[1])} gives it {counters}{_why(origin[3], number)}.", "614.1c")
        yield from alteration_steps(derivation, ("counters", subject, kind))


def _giver(derivation: Derivation, source: int) -> str:
    return "Its own ability" if source == derivation.subject else derivation.names(source)


def _why(amount: Term, number: int) -> str:
    amount = amount[1] if name_of(amount) == "own" else amount
    return "" if isinstance(amount, int) else f": {measured(amount, number)}"
