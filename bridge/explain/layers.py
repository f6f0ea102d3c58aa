"""Word the continuous effects that an answer rests on, in the order in which they applied."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from ..cards.describe import words
from ..engine.answers import Step
from ..engine.timeline import Timeline
from ..grouping import grouped
from ..terms import Term, name_of
from .derivation import Derivation, in_order
from .phrases import listed, of, step, with_article

_LAYER_RULES = {4: "613.1d", 5: "613.1e", 6: "613.1f"}
Changes = tuple[tuple[str, Term], ...]  # (gained | lost | missed, Quality)


def layer_steps(derivation: Derivation, holders: Iterable[int]) -> list[Step]:
    """The steps for the effects that bear on what is said about any of `holders`."""
    holders = list(holders)
    rows = sorted({row for holder in holders for row in derivation.about("altered", holder)}, key=in_order)
    effects = {row[2] for row in rows}
    steps: list[Step] = []
    for number, at_step in groupby(rows, lambda row: row[0]):
        steps += _why_first(derivation, number, effects)
        said: list[tuple[bool, Step]] = []
        for (layer, effect), by_effect in groupby(at_step, lambda row: row[1:3]):
            by_target = groupby(by_effect, lambda row: row[3])
            alike = grouped((tuple(row[4:] for row in changes), target) for target, changes in by_target)
            said += (
                (changes[0][0] == "missed", _change(derivation, layer, effect[1], targets, changes))
                for changes, targets in alike.items()
            )
        steps += (each for _, each in sorted(said, key=lambda pair: pair[0]))
    for holder in holders:
        for source in derivation.values("kept", holder):
            text = f"{derivation.names(holder)} came before {derivation.names(source)}, so a chapter had given it"
            steps.append(step(f"{text} a mana ability. A new land type does not take that away.", "714.2b", "305.7"))
    return list(dict.fromkeys(steps))


def _why_first(derivation: Derivation, number: int, effects: set[Term]) -> Iterator[Step]:
    names, scene = derivation.names, derivation.scene
    for effect, other in derivation.about("depends", number):
        if {effect, other} <= effects:
            later, first = names(effect[1]), names(other[1])
            yield step(
                f"The effect of {later} depends on that of {first}, which changes whether or to what it applies. "
                f"So {first} goes first, whatever their timestamps.",
                "613.8a",
                "613.8b",
            )
    for effect, other in derivation.about("circle", number):
        if {effect, other} <= effects:
            pair = names.several((other[1], effect[1]))
            yield step(f"The effects of {pair} depend on each other, so timestamps decide.", "613.8b")
    sources = {effect[1] for effect in effects}
    for at, first, later in sorted(derivation.atoms.get("went_first", ())):
        if at == number and {first, later} <= sources and names(first) != names(later):
            if Timeline(scene.state).precedes(scene.object_index(first), scene.object_index(later)):
                yield step(f"{names(first)} has an earlier timestamp than {names(later)}, so it goes first.", "613.7")
            else:
                yield step(
                    f"The board does not say whether {names(first)} or {names(later)} came first. "
                    f"Both orders give this answer; here {names(first)} goes first.",
                    "613.7",
                )


def _change(derivation: Derivation, layer: int, source: int, targets: list[int], changes: Changes) -> Step:
    names = derivation.names
    many = len(targets) > 1
    who = "itself" if targets == [source] else names.several(targets)
    who = (
        who
        if source not in targets or not many
        else f"itself and {names.several(each for each in targets if each != source)}"
    )
    if changes[0][0] == "missed":
        would = change_words(derivation, [("gained", quality) for _, quality in changes], many, "would")
        text = f"After that, {of('effect', names(source))} does not apply to {who}, which {would} otherwise."
        return step(text, "613.8b")
    rules = [_LAYER_RULES[layer]]
    adds = only_adds_types(changes) and source not in derivation.values("sets_types", targets[0])
    if (layer == 4 and any(sign == "lost" and name_of(quality) == "ability" for sign, quality in changes)) or any(
        quality[:2] == ("subtype", "land") for _, quality in changes
    ):
        rules.append("305.7")
    text = f"In layer {layer}, {names(source)} applies to {who}, which {change_words(derivation, changes, many)}"
    text += f" in addition to {'their' if many else 'its'} other types." if adds else "."
    return step(text, *rules)


def only_adds_types(changes: Iterable[tuple[str, Term]]) -> bool:
    return all(sign == "gained" and name_of(quality) in _TYPES for sign, quality in changes)


def change_words(
    derivation: Derivation, changes: Iterable[tuple[str, Term]], many: bool = False, modal: str = ""
) -> str:
    """`becomes a Mountain and loses its own abilities`."""
    gained = [quality for sign, quality in changes if sign == "gained"]
    lost = [quality for sign, quality in changes if sign == "lost"]
    ending, its = "" if many or modal else "s", "their" if many else "its"
    types = [words(quality) for quality in sorted(gained, key=_as_on_a_card) if name_of(quality) in _TYPES]
    parts = [f"become{ending} {words(quality)}" for quality in gained if name_of(quality) == "color"]
    if types:
        parts.append(f"{'each ' * (many and not modal)}become{ending} {with_article(' '.join(types))}")
    abilities = [quality[1] for quality in gained if name_of(quality) == "ability"]
    gains = [words(quality[1]) for quality in gained if name_of(quality) == "keyword"]
    if abilities:
        sort = "mana ability" if all(derivation.about("adds_mana", each) for each in abilities) else "ability"
        gains.append(with_article(sort) if len(abilities) == 1 else f"{len(abilities)} {sort[:-1]}ies")
    if gains:
        parts.append(f"gain{ending} {listed(gains)}")
    losses = [words(quality) for quality in lost if name_of(quality) in _TYPES]
    losses = [f"the type{'s' * (len(losses) > 1)} {listed(losses)}"] if losses else []
    losses += (f"the colour {words(quality)}" for quality in lost if name_of(quality) == "color")
    if "silenced" in gained:
        losses.append("all abilities")
    else:
        losses += (words(quality[1]) for quality in lost if name_of(quality) == "keyword")
        origins = {name_of(quality[2]) for quality in lost if name_of(quality) == "ability"}
        losses += [f"{its} {'printed ' * (origins == {'printed'})}abilities"] if origins else []
    if losses:
        parts.insert(0 if "silenced" in gained else len(parts), f"lose{ending} {listed(losses)}")
    return f"{modal} {listed(parts)}".strip()


_TYPES = ("supertype", "subtype", "type")


def _as_on_a_card(quality: Term) -> int:
    return _TYPES.index(name_of(quality)) if name_of(quality) in _TYPES else 0
