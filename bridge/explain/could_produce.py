"""Explain `could_produce`: a chain for each type that a permanent could produce, and why not for each other."""

from collections.abc import Iterator
from dataclasses import replace

from ..engine.answers import CouldProduce, Link, Step
from ..notation import TYPES
from .abilities import ability_name, addition, disregarded, question_asked
from .chains import Chain, Chains
from .choices import open_choices, supposing
from .derivation import MANA_TOPICS, Derivation
from .events import Event
from .layers import layer_steps
from .phrases import listed, step, symbols, types_in
from .replacements import effects_met, passed_by

TOPICS = MANA_TOPICS
_MOST_FOLLOWED = 4  # permanents read whose own lack of a type is explained
_BY_HOUSE_RULE = "A rule of your own gives a type to this permanent, or to one that it asks about."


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
    # Types that every ability on the way lacks alike have one explanation.
    told: dict[tuple[bool, ...], list[Step]] = {}
    why_not = {}
    for letter in map(str.lower, lacking):
        key = (
            letter == "c",
            *(letter in first.types(holder) for holder in first.events),
            *(_starts_with(event, letter) for events in first.events.values() for event in events),
        )
        told[key] = why_not[letter.upper()] = told.get(key) or _why_not(first, letter)
    item = derivation.scene.object_at(subject)
    if answer.types:
        if item.tapped or item.summoning_sick:
            state = "tapped" if item.tapped else "summoning sick"
            steps.append(step(f"{name} is {state}, but whether a cost could be paid is ignored.", "106.7"))
        steps.append(step(f"So {name} could produce {symbols(answer.types)}.", "106.7"))
    else:
        steps = _merged(list(why_not.values()))
        steps.append(step(f"So {name} could produce no mana.", "106.7"))
    return replace(
        answer,
        explanation=steps if derivation.choices else list(dict.fromkeys(steps)),
        because={letter: because[letter] for letter in answer.types},
        why_not=why_not,
        witnesses={letter: witnesses[letter] for letter in answer.types},
    )


def _merged(lists: list[list[Step]]) -> list[Step]:
    """Every step once, each after the one that it follows in its own list."""
    merged: list[Step] = []
    for steps in lists:
        position = 0
        for each in steps:
            if each not in merged:
                merged.insert(position, each)
            position = merged.index(each) + 1
    return merged


def _why(chains: Chains, found: list[Chain]) -> list[Step]:
    holders = {passage.event.holder for chain in found for passage in chain}
    steps = [*supposing(chains.derivation), *layer_steps(chains.derivation, holders), *chains.steps(found)]
    return steps if all(found) else [*steps, step(_BY_HOUSE_RULE)]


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
    replaced: dict[str, list[Event]] = {}
    for event in events:
        if derivation.about("consults", event.job):
            yield from _read(chains, event, letter, visited)
        yield from addition(derivation, event)
        yield from passed_by(derivation, event)
        if event.starts and event.effects:
            replaced.setdefault(effects_met(derivation, event), []).append(event)
        elif event.effects:
            yield step("With no mana, there is nothing for a replacement effect to change.", "106.12b", "614.7")
    for effects, alike in replaced.items():
        whole = len(alike) == sum(bool(event.starts) for event in events)
        sources = name if whole else listed(ability_name(derivation, holder, event.ability) for event in alike)
        yield _after_effects(sources, effects, alike)
    if holder == derivation.subject and any(event.starts for event in events) and not replaced:
        yield step(f"{name} has no other way to add mana, and no replacement effect changes its mana.", "106.7")


def _starts_with(event: Event, letter: str) -> bool:
    return any(letter in types_in(start[1]) for start in event.starts)


def _read(chains: Chains, event: Event, letter: str, visited: list[int]) -> Iterator[Step]:
    """What an ability finds among the permanents that it asks about and, where they lack the type, why."""
    derivation = chains.derivation
    names, asked = derivation.names, question_asked(derivation, event)
    read = [other for other in derivation.values("reads", event.job) if other != event.holder]
    if not read:
        alone = "there is only itself, and asking itself gives no type"
        yield step(
            f"{asked}, but {alone if derivation.about('reads', event.job) else 'there is none'}.", "106.7", "106.5"
        )
        return
    found = {each for other in read for each in chains.types(other)}
    gives = symbols(found) or "no mana"
    yield step(
        f"{asked}. It finds {names.several(read)}, which could produce {gives}.", "106.7", *["106.5"] * (not found)
    )
    if letter in found:
        if letter == "c" and not any(each == letter for each, _ in derivation.about("lends", event.job)):
            yield step("{C} is a type of mana, but not a colour.", "106.1a", "106.1b")
        return
    circling = [other for other in read if _asks_about(chains, other, visited)]
    if circling:
        verb = "asks" if len(circling) == 1 else "ask"
        back = (each for each in visited if any(_asks_about(chains, other, [each]) for other in circling))
        text = f"{names.several(circling)} in turn {verb} about {names.several(back)}."
        yield step(f"{text} Such a loop passes on the types that come into it, and makes none of its own.", "106.7")
    for other in read:
        if other in circling or len(visited) > _MOST_FOLLOWED or names(other) in map(names, visited):
            continue
        if any(_starts_with(each, letter) for each in chains.events.get(other, ())) or not chains.types(other):
            visited.append(other)
            yield from _lacks(chains, other, letter, visited)
        elif derivation.about("altered", other):
            visited.append(other)


def _asks_about(chains: Chains, asker: int, holders: list[int]) -> bool:
    read = (other for event in chains.events.get(asker, ()) for other in chains.derivation.values("reads", event.job))
    return not set(holders).isdisjoint(read)


def _after_effects(sources: str, effects: str, events: list[Event]) -> Step:
    ends = symbols({each for event in events for end in event.ends for each in types_in(end[1])})
    if sum(events[0].all_unused) == 1:
        return step(f"When {sources} would add mana, {effects}. So it can end only as {ends}.", "106.12b", "614.6")
    return step(
        f"Several effects meet the mana of {sources}: {effects}. "
        f"Each that applies must be applied, and every order ends in {ends}.",
        "106.12b",
        "616.1",
        "616.1f",
    )
