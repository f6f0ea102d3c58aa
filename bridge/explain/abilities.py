"""Word what an ability would add, before any replacement effect."""

from collections.abc import Iterator

from ..cards.describe import name_of, words
from ..notation import TYPE_NAMES
from ..solve.answers import Step
from ..terms import Term
from .derivation import Derivation
from .events import Event
from .phrases import bag_text, listed, measured, one_of, ordinal, possessive, step, symbols, types_in, with_article

_LAND_TYPES = {"w": "Plains", "u": "Island", "b": "Swamp", "r": "Mountain", "g": "Forest"}
_NOT_MANA_ABILITY = {
    "targets": "it has a target",
    "loyalty": "it is a loyalty ability",
    "library": "it moves a card to or from a library",
}


def ability_name(derivation: Derivation, holder: int, ability: Term) -> str:
    """`Shivan Reef's second ability`, counting those that add mana."""
    names = derivation.names
    origins = dict(derivation.about("adder", holder))
    origin = origins.get(ability, "printed")
    if origin == "land_type":
        return f"{possessive(names(holder))} {_LAND_TYPES[ability[1]]} ability"
    if origin != "printed":
        return f"the ability that {names(holder)} has from {names(origin[1])}"
    sorts = derivation.values("sort", ability)
    if "triggered" in sorts:
        return f"{possessive(names(holder))} triggered ability"
    own = [each for each in origins if origins[each] == origin and "triggered" not in derivation.values("sort", each)]
    position = f"{ordinal(own.index(ability))} " if len(own) > 1 and ability in own else ""
    return f"{possessive(names(holder))} {position}{'mana ' * ('mana_ability' in sorts)}ability"


def is_exact(derivation: Derivation, event: Event) -> bool:
    """Whether the bags that an event starts with hold true amounts. "Could produce" counts only as far as it must."""
    return event.job[0] != "potential" or not derivation.about("quantity", event.job)


def start_text(derivation: Derivation, event: Event, start: Term) -> str:
    return bag_text(start[1]) if is_exact(derivation, event) else symbols(types_in(start[1]), "and")


def addition(derivation: Derivation, event: Event) -> list[Step]:
    """What the event's ability adds, and what decides that. What it reads from other permanents is left to `reading`."""
    name, job = ability_name(derivation, event.holder, event.ability), event.job
    if conditions := derivation.values("suspended", job):
        rule = "603.4" if "triggered" in derivation.values("sort", event.ability) else "611.3a"
        return [step(f"{name} works only if {listed(map(words, conditions))}, and that is not so now.", rule, "106.7")]
    if event.ability[0] == "intrinsic" and (event.ability, "land_type") in derivation.about("adder", event.holder):
        holder, land_type = derivation.names(event.holder), _LAND_TYPES[event.ability[1]]
        text = f'Being {with_article(land_type)}, {holder} has "{{T}}: Add {symbols(event.ability[1])}".'
        return [step(text, "305.6")]
    steps = list(_grounds(derivation, event, name))
    subject = "So it" if steps else name
    if event.starts and not derivation.about("consults", job):
        steps.append(step(f"{subject} would add {_starts(derivation, event)}.", "106.3"))
    elif not event.starts and not derivation.about("consults", job):
        steps.append(step(f"{subject} would add no mana.", "106.7" if job[0] == "potential" else "106.3"))
    if subject != name and steps[-1].text.startswith(subject):
        *others, ground, result = steps
        steps = [*others, step(f"{ground.text} {result.text}", *ground.rules, *result.rules)]
    return steps + list(_standing(derivation, event, name))


def _starts(derivation: Derivation, event: Event) -> str:
    if is_exact(derivation, event):
        return listed([*(bag_text(start[1]) for start in event.starts), *["no mana"] * event.may_add_nothing], "or")
    return symbols({letter for start in event.starts for letter in types_in(start[1])})


def _grounds(derivation: Derivation, event: Event, name: str) -> Iterator[Step]:
    job, item = event.job, derivation.scene.object_at(event.holder)
    for condition, holds in derivation.about("branch", job):
        verdict = "That is so" if holds == "true" else "That is not so"
        yield step(f"{name} asks whether {words(condition)}. {verdict}.", "608.2h")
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
            text = f"{name} takes its colours from {one_of(types[1])}"
            if types in undefined:
                yield step(f"{text}, but finds nothing with a colour.", "106.5")
            else:
                yield step(f"{text}: {derivation.names.several(derivation.values('colored', job))}.", "105.2")
    quantities = derivation.about("quantity", job)
    for quantity, number in quantities:
        if not isinstance(quantity, int) and name_of(quantity) != "paid":
            yield step(f"{name} adds an amount: {measured(quantity, number)}.", "608.2h", *["107.1b"] * (number < 0))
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
    return f"{ability_name(derivation, event.holder, event.ability)} adds {listed(sets, 'or')}"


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
