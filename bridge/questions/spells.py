"""Put the card of a `cast` or `enters` question on its board, and write what the question announces as facts."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from .. import limits
from ..board.questions import Question
from ..board.state import GameObject, GameState
from ..cards.catalogue.lookup import lookup
from ..cards.facts import card_facts
from ..cards.model import Card
from ..cards.roles import abilities_of
from ..engine.scene import Scene
from ..errors import LimitError, located
from ..notation import COLORS, symbols
from ..terms import constant, parse_terms, quote
from .purchases import target_facts


def with_spell(state: GameState, question: Question) -> tuple[GameState, Question]:
    """The board with the spell on the stack, and each commander that is nowhere else in the command zone."""
    if question.kicked > limits.REPEATED_COSTS:
        message = f"past a limit: a cost can be paid at most {limits.REPEATED_COSTS} times."
        raise LimitError(located(question.where, message))
    if question.commander_casts and not names_zone(question):
        question = question._replace(from_zone="command")
    state, question = _placed(*with_targeted_spells(state, _face_cast(question)), "stack")
    commanders = [
        GameObject(card, index, "command", where=player.where)
        for index, player in enumerate(state.players)
        for card in player.commanders or ()
        if not any(_same_card(item.card, card) and _owner(item) == index for item in state.objects)
    ]
    return replace(state, objects=(*state.objects, *commanders)), question


def with_permanent(state: GameState, question: Question) -> tuple[GameState, Question]:
    """The board with the card on the battlefield, as it would exist there."""
    return _placed(state, question, "battlefield")


def with_targeted_spells(state: GameState, question: Question) -> tuple[GameState, Question]:
    """The board with the spells that the question targets on the stack, as an opponent's."""
    if not question.target_spells:
        return state, question
    buyer = state.objects[question.subject or 0].controller if question.by is None else question.by
    rivals = (index for index, player in enumerate(state.players) if player.team != state.players[buyer].team)
    caster = next(rivals, buyer)
    spells = [GameObject(card, caster, "stack", where=question.where) for card in question.target_spells]
    targets = (*(question.targets or ()), *range(len(state.objects), len(state.objects) + len(spells)))
    return replace(state, objects=(*state.objects, *spells)), question._replace(targets=targets, target_spells=())


def _owner(item: GameObject) -> int:
    return item.controller if item.owner is None else item.owner


def _same_card(one: Card, other: Card) -> bool:
    return one.name == other.name or one.name in other.faces


def _placed(state: GameState, question: Question, zone: str) -> tuple[GameState, Question]:
    """A copy that the board lists where the card comes from is that card, and leaves its place."""
    assert question.card is not None and question.by is not None
    placed = GameObject(question.card, question.by, zone, where=question.where)
    origin = question.from_zone if names_zone(question) else _zone_of_cost(state, question)
    listed = (
        index
        for index, item in enumerate(state.objects)
        if (item.zone, item.controller) == (origin, question.by) and _same_card(item.card, placed.card)
        if index not in (question.targets or ())
    )
    index = next(listed, len(state.objects))
    objects = (*state.objects[:index], placed, *state.objects[index + 1 :])
    return replace(state, objects=objects), question._replace(subject=index)


def names_zone(question: Question) -> bool:
    return question.from_zone != "hand" or "from" in map(str.casefold, question.written)


def _elected(question: Question, card: Card) -> list[str]:
    """The facts of the card's alternative or optional cost that the question names."""
    roles = {f"casting_cost(alternative({question.alternative}))"}
    roles |= {f"casting_cost(optional({name}))" for name in question.additional}
    return [fact for facts in abilities_of(card).values() if roles.intersection(facts) for fact in facts]


def _zone_of_cost(state: GameState, question: Question) -> str:
    assert question.card is not None
    facts = _elected(question, _front(question.card) or question.card)
    if question.alternative and not facts:
        offer = f",offer(alternative({question.alternative})),"
        abilities = (each for item in state.objects for each in abilities_of(item.card).values())
        facts = [fact for each in abilities if offer in "".join(each) for fact in each]
    return next((fact[len("casts_from(") : -1] for fact in facts if fact.startswith("casts_from(")), "hand")


def _front(card: Card) -> Card | None:
    """The front of the back face of a transforming card."""
    return lookup(card.faces[0]) if card.layout == "transform" and card.name != card.faces[0] else None


def _face_cast(question: Question) -> Question:
    """The question with the face that its alternative cost casts."""
    card = question.card
    assert card is not None
    facts = [fact for facts in abilities_of(card).values() for fact in facts]
    turned = "casts_as(transformed)"
    by_default = question.alternative is None and question.from_zone == "graveyard" and "casts_from(graveyard)" in facts
    if card.faces and (turned in _elected(question, card) or (by_default and turned in facts)):
        return question._replace(card=lookup(card.faces[-1]) or card)
    prototype = next((fact for fact in facts if fact.startswith("prototype(")), None)
    if question.alternative == "prototype" and prototype:
        return question._replace(card=_prototyped(card, *parse_terms(prototype)[0][1:]), alternative=None)
    return question


def _prototyped(card: Card, cost: str, power: int, toughness: int) -> Card:
    """The card as its second frame prints it."""
    return replace(
        card,
        key=f"{card.key} (prototype)",
        mana_cost=cost,
        mana_value=sum(int(symbol) if symbol.isdecimal() else 1 for symbol in symbols(cost)),
        colors="".join(color for color in COLORS if color in cost),
        power=str(power),
        toughness=str(toughness),
    )


def announcement_facts(scene: Scene, question: Question) -> Iterator[str]:
    """The options of a question about a spell."""
    spell, card = scene.subject_id(question), question.card
    assert card is not None
    paid = Counter("kicker" if name == "multikicker" else name for name in question.additional)
    paid["kicker"] = max(paid["kicker"], question.kicked)
    yield from (f"asked_additional({spell},{constant(name)},{times})" for name, times in paid.items() if times)
    if names_zone(question):
        yield f"asked_from({spell},{question.from_zone})"
    if question.alternative is not None:
        yield f"asked_alternative({spell},{constant(question.alternative)})"
    if question.commander_casts:
        yield f"commander_casts({spell},{question.commander_casts})"
    for index, item in enumerate(scene.state.objects):
        if item.card.layout == "adventure" and item.card.faces[:1] == (item.card.name,):
            yield f"status({scene.object_id(index)},with_adventure)"
    if front := _front(card):
        yield f"front_face({spell},{quote(front.key)})"
        yield from card_facts(front)
    yield from target_facts(scene, question)
