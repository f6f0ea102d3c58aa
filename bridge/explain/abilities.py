"""Word what an ability would add, before any replacement effect."""

from collections.abc import Iterator
from functools import partial

from ..cards.describe import words
from ..cards.type_line import BASIC_LAND_TYPES
from ..engine.answers import Step
from ..notation import COLORS, TYPE_NAMES
from ..terms import Term, name_of
from .derivation import Derivation
from .events import Event
from .phrases import bag_text, listed, measured, of, one_of, ordinal, step, symbols, types_in, voiced, with_article

_LAND_TYPES = dict(zip(COLORS.lower(), BASIC_LAND_TYPES, strict=True))
_NOT_MANA_ABILITY = {
    "targets": "it has a target",
    "loyalty": "it is a loyalty ability",
    "library": "it moves a card to or from a library",
}


def ability_name(derivation: Derivation, holder: int, ability: Term) -> str:
    """`Shivan Reef's second ability`, counting those that add mana."""
    names = derivation.names
    origins: dict[Term, Term] = dict(derivation.about("adder", holder))
    origin = origins.get(ability, "printed")
    if origin == "land_type":
        return (
            of("mana ability", names(holder))
            if len(origins) == 1
            else f'the "Add {symbols(ability[1])}" ability of {names(holder)}'
        )
    if origin != "printed" and ability[0] == "" and ability[1] != derivation.card(origin[1]).key:
        lenders = (item.card.name for item in derivation.scene.state.objects if item.card.key == ability[1])
        return f"the ability that {names(holder)} borrows from {next(lenders, 'another object')}"
    if origin == ("granted", holder):
        return f"the ability that {names(holder)} gives itself"
    if origin != "printed":
        return f"the ability that {names(holder)} has from {names(origin[1])}"
    sorts = derivation.values("sort", ability)
    if "triggered" in sorts:
        return of("triggered ability", names(holder))
    own = [each for each in origins if origins[each] == origin and "triggered" not in derivation.values("sort", each)]
    position = f"{ordinal(own.index(ability))} " if len(own) > 1 and ability in own else ""
    return of(f"{position}{'mana ' * ('mana_ability' in sorts)}ability", names(holder))


def is_exact(derivation: Derivation, event: Event) -> bool:
    """Whether the bags that an event starts with hold true amounts. "Could produce" counts only as far as it must."""
    return event.job[0] != "potential" or not derivation.about("quantity", event.job)


def start_text(derivation: Derivation, event: Event, start: Term) -> str:
    return bag_text(start[1]) if is_exact(derivation, event) else symbols(types_in(start[1]), "and")


def addition(derivation: Derivation, event: Event) -> list[Step]:
    """What the event's ability adds, and what decides that. What it reads from others is told elsewhere."""
    name, job = ability_name(derivation, event.holder, event.ability), event.job
    if conditions := derivation.values("suspended", job):
        unmet = voiced(derivation.scene, event.holder, listed(map(words, conditions)))
        rule = "603.4" if "triggered" in derivation.values("sort", event.ability) else "611.3a"
        return [step(f"{name} works only if {unmet}, and that is not true now.", rule, "106.7")]
    if event.ability[0] == "intrinsic" and (event.ability, "land_type") in derivation.about("adder", event.holder):
        holder, land_type = derivation.names(event.holder), _LAND_TYPES[event.ability[1]]
        ability = f'"{{T}}: Add {symbols(event.ability[1])}"'
        if derivation.scene.object_at(event.holder).card.name == land_type:
            return [step(f"{holder} has {ability} from its land type.", "305.6")]
        return [step(f"{holder} is {with_article(land_type)}, so it has {ability}.", "305.6")]
    steps = [*_power(derivation, event), *_grounds(derivation, event, name)]
    subject = "So it" if steps else name
    reads = derivation.about("consults", job)
    if event.starts and (not reads or steps or any(sum(start[1][1:]) > 1 for start in event.starts)):
        steps.append(step(f"{subject} would add {_starts(derivation, event)}.", "106.3"))
    elif not event.starts and (not reads or derivation.about("lends", job)):
        steps.append(step(f"{subject} would add no mana.", "106.7" if job[0] == "potential" else "106.3"))
    if subject != name and steps[-1].text.startswith(subject):
        *others, ground, result = steps
        steps = [*others, step(f"{ground.text} {result.text}", *ground.rules, *result.rules)]
    return steps + list(_standing(derivation, event, name))


def _starts(derivation: Derivation, event: Event) -> str:
    if is_exact(derivation, event):
        return listed([*(bag_text(start[1]) for start in event.starts), *["no mana"] * event.may_add_nothing], "or")
    return f"that mana as {symbols({letter for start in event.starts for letter in types_in(start[1])})}"


def _grounds(derivation: Derivation, event: Event, name: str) -> Iterator[Step]:
    job, item = event.job, derivation.scene.object_at(event.holder)
    voice = partial(voiced, derivation.scene, event.holder)
    for condition, holds in derivation.about("branch", job):
        verdict = "That is true now" if holds == "true" else "That is not true now"
        yield step(f"{name} asks whether {voice(words(condition))}. {verdict}.", "608.2h")
    undefined = derivation.values("undefined", job)
    for types in derivation.values("draws_on", job):
        if types == "chosen_color":
            chosen = [TYPE_NAMES[value] for key, value in item.chosen if key == "color" and value in TYPE_NAMES]
            if types in undefined:
                yield step(f"{name} adds the chosen colour, but none was chosen.", "607.5a", "106.5")
            else:
                yield step(
                    f"{name} adds the chosen colour, which {'is ' + listed(chosen, 'or') if chosen else 'may be any'}.",
                    "607.2d",
                )
        elif types == "commander_identity":
            commanders = [card.name for card in derivation.scene.state.players[item.controller].commanders or ()]
            text = f"{name} adds a colour of its controller's commander's colour identity"
            if not commanders:
                yield step(f"{text}, but there is no commander.", "903.4f", "106.5")
            elif types in undefined:
                yield step(f"{text}, but there is no colour in that of {listed(commanders, 'or')}.", "903.4", "106.5")
            else:
                yield step(f"{text}: that of {listed(commanders)}.", "903.4")
        elif name_of(types) == "colors_of":
            text = f"{name} takes its colours from {voice(one_of(types[1]))}"
            if types in undefined:
                yield step(f"{text}, but finds nothing with a colour.", "106.5")
            else:
                yield step(f"{text}: {derivation.names.several(derivation.values('colored', job))}.", "105.2")
    quantities = derivation.about("quantity", job)
    if measures := [row for row in quantities if not isinstance(row[0], int) and name_of(row[0]) != "paid"]:
        told = "; or ".join(voice(measured(*row)) for row in measures if row[1] or len(measures) == 1)
        told = told or f"{voice(words(measures[0][0]))} or the like, and every such amount is 0"
        negative = any(number < 0 for _, number in measures)
        yield step(f"For {name}, the amount is {told}.", "608.2h", *["107.1b"] * negative)
    for measure in derivation.values("sets_x", job):
        if measure == "from_event":
            yield step(f"The amount of {name} is not fixed by the board, so any amount counts.", "106.7")
        elif job[0] != "potential":
            amounts = sorted({number for quantity, number in quantities if name_of(quantity) == "paid"})
            span = f"from {amounts[0]} to {amounts[-1]}" if len(amounts) > 3 else listed(map(str, amounts), "or")
            yield step(f"What is paid for {name} sets its amount: here {span or 'nothing'}.", "107.3a")
        elif derivation.settings.reading("unpaid_costs") == "any":
            yield step(f"What is paid for {name} sets its amount. Costs are ignored, so any payment counts.", "106.7")
        else:
            yield step(f"What is paid for {name} sets its amount, and nothing is taken to be paid.", "106.7")


def _power(derivation: Derivation, event: Event) -> Iterator[Step]:
    """What makes up the power or toughness that an ability reads from its own permanent."""
    rows = derivation.about("stat_part", event.job)
    layered = [row for row in rows if row[2][0] != "counters"]
    printed = [number for _, _, key, number in layered if key[1] == 0][-1:]
    parts, rules = [], []
    for _, _, key, number in (*(row for row in layered if row[2][1]), *(row for row in rows if row not in layered)):
        if key[0] == "counters":
            parts.append(f"its {key[1]} counters give {number:+}")
        else:
            source = derivation.names(key[3][1])
            parts.append(f"{source} gives {number:+}" if key[1] == 3 else f"{source} makes it {number}")
        rules.append("613.4c" if key[0] == "counters" else f"613.4{'abc'[key[1] - 1]}")
    if derivation.about("switched", event.job):
        yield step(f"An effect switches the power and toughness of {derivation.names(event.holder)}.", "613.4d")
    elif parts and printed:
        stat = of(rows[0][1], derivation.names(event.holder))
        yield step(f"{stat} starts at {printed[0]}; in layer 7, {listed(parts)}.", *rules)


def _standing(derivation: Derivation, event: Event, name: str) -> Iterator[Step]:
    """Why an ability counts towards "could produce" although a player might think not."""
    sorts = derivation.values("sort", event.ability)
    if event.job[0] != "potential" or not event.starts:
        return
    if "mana_ability" not in sorts:
        reason = next((f" ({text})" for sort, text in _NOT_MANA_ABILITY.items() if sort in sorts), "")
        rule = "605.1b" if "triggered" in sorts else "605.1a"
        yield step(f"{name} is not a mana ability{reason}, but any ability counts.", rule, "106.7")
    elif "restricted" in sorts:
        yield step(f"Whether {name} may be activated now makes no difference: it is imagined to resolve.", "106.7")


def question_asked(derivation: Derivation, event: Event) -> str:
    """`Reflecting Pool's mana ability adds any type that a land you control could produce`."""
    sets = (
        f"any {'colour' if types[0] == 'colors_producible' else 'type'} that {one_of(types[1])} could produce"
        for types in derivation.values("consults", event.job)
    )
    name = ability_name(derivation, event.holder, event.ability)
    return f"{name} adds {voiced(derivation.scene, event.holder, listed(sets, 'or'))}"


def disregarded(derivation: Derivation, holder: int) -> list[Step]:
    """The abilities that the readings in force leave out."""
    steps = []
    for ability, _ in derivation.about("adder", holder):
        sorts = derivation.values("sort", ability)
        if "disregarded" in sorts:
            why = "reads what paid its cost, and nothing is taken to be paid"
            why = why if "reads_payment" in sorts and "mana_ability" in sorts else "is not a mana ability"
            steps.append(step(f"{ability_name(derivation, holder, ability)} {why}, so it is not counted.", "106.7"))
    return steps
