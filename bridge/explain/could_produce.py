"""Explain `could_produce`: a chain for each type that a permanent could produce, and why not for each other."""

from collections.abc import Iterator
from dataclasses import replace

from ..notation import TYPES
from ..solve.answers import CouldProduce, Link, Step
from .abilities import addition, disregarded, question_asked
from .chains import Chain, Chains
from .choices import open_choices, supposing
from .derivation import MANA_TOPICS, Derivation
from .events import Event
from .layers import layer_steps
from .phrases import possessive, step, symbols, types_in
from .replacements import effects_met, passed_by

TOPICS = MANA_TOPICS
_MOST_FOLLOWED = 4  # permanents read whose own lack of a type is explained


def explain(answer: CouldProduce, derivations: Iterator[Derivation]) -> CouldProduce:
    first = Chains(next(derivations))
    derivation = first.derivation
    subject, name = derivation.subject, derivation.names(derivation.subject)
    because: dict[str, list[Step]] = {}
    witnesses: dict[str, list[Link]] = {}
    steps: list[Step] = []
    chains = first
    while True:
        found = {
            letter.upper(): chains.shortest(subject, letter)
            for letter in chains.types(subject)
            if letter.upper() not in because
        }
        for letter, chain in found.items():
            because[letter], witnesses[letter] = _why(chains, [chain]), chains.links(chain)
        steps += _why(chains, list(found.values())) if found else []
        if len(because) >= len(answer.types):
            break
        chains = Chains(next(derivations))
    lacking = [letter for letter in TYPES if letter not in answer.types]
    why_not = {letter: _why_not(first, letter.lower()) for letter in lacking}
    item = derivation.scene.object_at(subject)
    if answer.types:
        if item.tapped or item.summoning_sick:
            state = "tapped" if item.tapped else "summoning sick"
            steps.append(step(f"{name} is {state}, but whether a cost could be paid is ignored.", "106.7"))
        steps.append(step(f"So {name} could produce {symbols(answer.types)}.", "106.7"))
    else:
        steps = [each for each in why_not["W"] if all(each in others for others in why_not.values())]
        steps.append(step(f"So {name} could produce no mana.", "106.7"))
    return replace(
        answer,
        explanation=steps if derivation.choices else list(dict.fromkeys(steps)),
        because={letter: because[letter] for letter in answer.types},
        why_not=why_not,
        witnesses={letter: witnesses[letter] for letter in answer.types},
    )


def _why(chains: Chains, found: list[Chain]) -> list[Step]:
    holders = {passage.event.holder for chain in found for passage in chain}
    return [*supposing(chains.derivation), *layer_steps(chains.derivation, holders), *chains.steps(found)]


def _why_not(chains: Chains, letter: str) -> list[Step]:
    derivation = chains.derivation
    holders = [derivation.subject]
    lacks = list(_lacks(chains, derivation.subject, letter, holders))
    steps = [*layer_steps(derivation, holders), *lacks]
    if derivation.choices:
        text = f"No choice of {open_choices(derivation)} gives this type. One of them shows why."
        steps = [step(text, "106.7"), *supposing(derivation), *steps]
    return list(dict.fromkeys(steps))


def _lacks(chains: Chains, holder: int, letter: str, visited: list[int]) -> Iterator[Step]:
    """Why no ability of the holder gives the type. `visited` grows by the permanents that this tells of."""
    derivation = chains.derivation
    name, events = derivation.names(holder), chains.events.get(holder, [])
    left_out = disregarded(derivation, holder)
    yield from left_out
    if not events and not left_out:
        if derivation.scene.object_at(holder).face_down:
            yield step(f"{name} is face down, so it has none of its card's abilities.", "708.2a")
        yield step(f"{name} has no ability that adds mana.", "106.7")
    untouched = False
    for event in events:
        if derivation.about("consults", event.job) and not _starts_with(event, letter):
            yield from _not_read(chains, event, letter, visited)
        elif derivation.about("consults", event.job):
            lenders = [other for each, other in derivation.about("lends", event.job) if each == letter]
            found = f"{symbols(letter)} from {derivation.names.several(lenders)}" if lenders else symbols(letter)
            yield step(f"{question_asked(derivation, event)}, such as {found}.", "106.7")
        yield from addition(derivation, event)
        yield from passed_by(derivation, event)
        if event.starts and event.effects:
            yield _not_after_effects(derivation, event, letter)
        elif event.effects:
            yield step("With no mana, there is nothing for a replacement effect to change.", "106.12b", "614.7")
        untouched |= bool(event.starts)
    if untouched and not any(event.effects and event.starts for event in events):
        yield step(f"{name} has no other way to add mana, and no replacement effect changes its mana.", "106.7")


def _starts_with(event: Event, letter: str) -> bool:
    return any(letter in types_in(start[1]) for start in event.starts)


def _not_read(chains: Chains, event: Event, letter: str, visited: list[int]) -> Iterator[Step]:
    derivation = chains.derivation
    names, asked = derivation.names, question_asked(derivation, event)
    read = [other for other in derivation.values("reads", event.job) if other != event.holder]
    lent = {each for each, _ in derivation.about("lends", event.job)}
    itself = len(read) < len(derivation.about("reads", event.job))
    if not read:
        if itself:
            yield step(f"{asked}, and there is only itself, which gives it no type to start from.", "106.7", "106.5")
        else:
            yield step(f"{asked}, and there is none.", "106.7", "106.5")
        return
    if letter in lent:
        yield step(f"{asked}, but as things stand it would add none of that mana.", "106.7")
        return
    if having := [other for other in read if letter in chains.types(other)]:
        yield step(
            f"{asked}. {_upper(names.several(having))} could produce {{C}}, but that is no colour.", "106.1a", "106.1b"
        )
        return
    gives = f"only {symbols(lent)}" if lent else "no colour" if any(map(chains.types, read)) else "nothing"
    yield step(
        f"{asked}. It finds {names.several(read)}, which could produce {gives}.", "106.7", *["106.5"] * (not lent)
    )
    for other in read:
        if other in visited or len(visited) > _MOST_FOLLOWED or names(other) in map(names, visited):
            continue
        events = chains.events.get(other, [])
        if any(set(visited) & set(derivation.values("reads", each.job)) for each in events):
            yield step(
                f"{names(other)} asks in turn about {names(_asked_back(derivation, events, visited))}. "
                "Asking each other gives them no type that some other ability does not supply.",
                "106.7",
            )
        elif any(_starts_with(each, letter) for each in events) or not chains.types(other):
            visited.append(other)
            yield from _lacks(chains, other, letter, visited)
        elif derivation.about("altered", other):
            visited.append(other)


def _asked_back(derivation: Derivation, events: list[Event], visited: list[int]) -> int:
    return next(holder for holder in visited for each in events if holder in derivation.values("reads", each.job))


def _not_after_effects(derivation: Derivation, event: Event, letter: str) -> Step:
    ends = symbols({each for end in event.ends for each in types_in(end[1])})
    mana = f"{possessive(derivation.names(event.holder))} mana"
    several = sum(event.all_unused) > 1
    text = f"{'Replacement effects meet' if several else 'A replacement effect meets'} {mana}: {effects_met(derivation, event)}."
    states = {state for start in event.starts for state in event.reachable(start, (True,) * len(event.effects))}
    if any(letter in types_in(state[1]) for state in states):
        duty = (
            "Each that applies must be applied, and every complete order" if several else "That is not optional, so it"
        )
        return step(f"{text} {duty} ends in {ends}.", "106.12b", *(("616.1", "616.1f") if several else ("614.6",)))
    return step(f"{text} {'In any order it' if several else 'So it'} ends as {ends}.", "106.12b", *["616.1"] * several)


def _upper(text: str) -> str:
    return text[0].upper() + text[1:]
