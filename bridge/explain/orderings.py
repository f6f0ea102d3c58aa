"""Explain `orderings`: what the ability adds, the effects that meet it, and an order for each outcome."""

from collections.abc import Iterator
from dataclasses import replace

from ..engine.answers import Orderings, Step
from ..notation import format_mana
from ..questions.orderings import listed_mana, state_mana
from ..terms import Term
from .abilities import addition, question_asked
from .choices import each_case
from .derivation import MANA_TOPICS, Derivation
from .events import Event, Move, events_of
from .layers import layer_steps
from .phrases import bag_text, counted, listed, step, symbols
from .replacements import effects_met, order_words, passed_by

TOPICS = MANA_TOPICS
_MOST_ORDERS = 8


def explain(answer: Orderings, derivations: Iterator[Derivation]) -> Orderings:
    steps = each_case(derivations, _mana_steps)
    if answer.count > 1:
        verdict = "It makes no difference to the mana."
        if answer.order_changes_mana:
            verdict = "It can change the types." if answer.order_changes_types else "It can change the amounts only."
        steps.append(
            step(
                f"Effects are applied one at a time, each at most once, until none applies: that makes "
                f"{counted(answer.count, 'complete order')}. The player who gets the mana picks the order. {verdict}",
                "614.5",
                "616.1",
                "616.1f",
            )
        )
    return replace(answer, explanation=steps)


def _mana_steps(derivation: Derivation) -> list[Step]:
    """The steps from the subject's abilities to their mana, after replacement effects."""
    subject = derivation.subject
    events = events_of(derivation).get(subject, [])
    steps = layer_steps(derivation, [subject])
    if not events:
        chosen = derivation.scene.questions[0].ability is not None
        lack = "That ability of {} adds no mana." if chosen else "{} has no activated mana ability."
        steps.append(step(lack.format(derivation.names(subject)), "605.1a"))
    for event in events:
        steps += event_steps(derivation, event)
    if any(event.starts for event in events) and not any(event.effects for event in events):
        steps.append(step("No replacement effect changes that mana.", "106.12b"))
    return list(dict.fromkeys(steps))


def event_steps(derivation: Derivation, event: Event) -> Iterator[Step]:
    yield from _reading(derivation, event)
    yield from addition(derivation, event)
    yield from passed_by(derivation, event)
    yield from _orders(derivation, event)


def _reading(derivation: Derivation, event: Event) -> Iterator[Step]:
    if derivation.about("consults", event.job):
        lenders: dict[str, int] = {}
        for letter, other in derivation.about("lends", event.job):
            if other != event.holder or letter not in lenders:
                lenders[letter] = other
        lent = {other: [letter for letter in lenders if lenders[letter] == other] for other in lenders.values()}
        found = listed(f"{symbols(letters)} from {derivation.names.owned(other)}" for other, letters in lent.items())
        if found:
            yield step(f"{question_asked(derivation, event)}: {found}.", "106.7")
        else:
            yield step(
                f"{question_asked(derivation, event)}. There is no such mana, so it adds none.", "106.7", "106.5"
            )


def _orders(derivation: Derivation, event: Event) -> Iterator[Step]:
    if not event.effects:
        return
    if not event.starts:
        yield step("With no mana, there is nothing for a replacement effect to change.", "106.12b", "614.7")
        return
    if sum(event.all_unused) > 1:
        yield step(f"These replacement effects meet that mana: {effects_met(derivation, event)}.", "106.12b")
    elif len(event.starts) > 2 and all(event.starts[0] in steps for steps in event.steps.values()):
        results = listed(listed_mana(set(map(state_mana, event.ends))), "or")
        yield step(f"{effects_met(derivation, event)}, which gives {results}.", "106.12b")
        return
    alike: dict[tuple[Term, ...], tuple[Term, tuple[Move, ...], list[Term]]] = {}
    ends = list({state_mana(end): end for end in event.ends}.values())
    while ends and len(alike) < _MOST_ORDERS:
        start, moves = event.witness(end := ends.pop(0))
        alike.setdefault((start, *moves[:-1], *(move.effect for move in moves[-1:])), (start, moves, []))[2].append(end)
    for start, moves, afters in alike.values():
        order, rules = order_words(derivation, event, moves, True, afters)
        yield step(f"From {bag_text(start[1])}: {order}.", *rules)
    if ends:
        rest = listed((format_mana(state_mana(each)) for each in ends), "or")
        yield step(f"Other orders and choices end in {rest}.", "616.1")
