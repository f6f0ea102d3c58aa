"""Put the card of a `cast` or `enters` question on its board, and write what the question announces as facts."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from .. import limits
from ..board.questions import Question
from ..board.state import GameObject, GameState
from ..cards.catalogue.lookup import faces_of, lookup
from ..cards.facts import card_facts
from ..cards.model import Card, blank_card
from ..engine.dispatch import grounded
from ..engine.program import Program
from ..engine.scene import Scene
from ..engine.settings import Settings
from ..engine.solver import Solver
from ..errors import InputError, LimitError, located
from ..terms import constant, quote
from .purchases import target_facts

ASIDE = "aside"  # a zone
_BLANK = blank_card("")


def with_spell(state: GameState, question: Question) -> tuple[GameState, Question]:
    """The board with the spell on the stack, and each commander that is nowhere else in the command zone."""
    if question.kicked > limits.REPEATED_COSTS:
        message = f"past a limit: a cost can be paid at most {limits.REPEATED_COSTS} times."
        raise LimitError(located(question.where, message))
    state, question = with_targeted_spells(state, question)
    origin, question = _announced(state, question)
    state, question = _placed(state, question, origin, "stack")
    commanders = [
        GameObject(card, index, "command", where=player.where)
        for index, player in enumerate(state.players)
        for card in player.commanders or ()
        if not any(_same_card(item.card, card) and _owner(item) == index for item in state.objects)
    ]
    return replace(state, objects=(*state.objects, *commanders)), question


def with_permanent(state: GameState, question: Question) -> tuple[GameState, Question]:
    """The board with the card on the battlefield, as it would exist there, and with the mana that was spent on it."""
    if question.spent is not None and not question.cast:
        raise InputError(
            located(question.where, "no mana is spent on a permanent that is not cast. Leave `spent` out.")
        )
    spent = (mana._replace(zone="spent") for mana in question.spent or ())
    # CR 614.12: a card that is not cast is still in its zone while the way that it enters is settled.
    origin = "hand" if question.cast else ASIDE
    return _placed(replace(state, objects=(*state.objects, *spent)), question, origin, "battlefield")


def with_blank(state: GameState, question: Question) -> tuple[GameState, Question]:
    """The board with an object that stands for the question, and that no text can see."""
    assert question.by is not None
    blank = GameObject(question.card or _BLANK, question.by, ASIDE, where=question.where)
    return replace(state, objects=(*state.objects, blank)), question._replace(subject=len(state.objects))


def with_source(state: GameState, question: Question) -> tuple[GameState, Question]:
    """The board of an activation, with the commander that it names in the command zone (CR 903.6)."""
    if question.subject is None:
        assert question.card is not None
        owner = next(index for index, each in enumerate(state.players) if question.card in (each.commanders or ()))
        commander = GameObject(question.card, owner, "command", where=question.where)
        question = question._replace(subject=len(state.objects))
        state = replace(state, objects=(*state.objects, commander))
    return with_targeted_spells(state, question)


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


def _placed(state: GameState, question: Question, origin: str, zone: str) -> tuple[GameState, Question]:
    """A copy that the board lists where the card comes from is that card, and leaves its place."""
    assert question.card is not None and question.by is not None
    placed = GameObject(question.card, question.by, zone, where=question.where)
    listed = [
        index
        for index, item in enumerate(state.objects)
        if item.zone == origin and _same_card(item.card, placed.card) and index not in (question.targets or ())
        if item.controller == question.by or origin == "exile"
    ]

    def preference(at: int) -> tuple[bool, bool]:
        return not state.objects[at].counters, state.objects[at].controller != question.by

    index = min(listed, key=preference, default=len(state.objects))
    if listed and state.objects[index].controller != question.by:
        placed = placed._replace(owner=state.objects[index].controller)
    if listed and origin == "exile":  # a permission may ask for the counters that the card had there
        placed = placed._replace(counters=state.objects[index].counters)
    objects = (*state.objects[:index], placed, *state.objects[index + 1 :])
    return replace(state, objects=objects), question._replace(subject=index, listed=bool(listed))


def names_zone(question: Question) -> bool:
    return question.from_zone != "hand" or "from" in map(str.casefold, question.written)


def _announced(state: GameState, question: Question) -> tuple[str, Question]:
    """The zone that the card leaves, and the question with the face that is cast, as the rules derive them."""
    card = question.card
    assert card is not None
    if not (question.alternative or question.additional or question.commander_casts or card.layout == "transform"):
        return question.from_zone, question
    trial, asked = _placed(state, question, "", "stack")
    atoms = grounded(_ANNOUNCING, [Scene(trial, [asked])], Settings()).atoms()
    face = faces_of(card)[-1] if card.faces and "back_face" in atoms else card
    return min(zone for (zone,) in atoms["origin_zone"]), question._replace(card=face)


def _front(card: Card) -> Card | None:
    """The front of the back face of a transforming card."""
    return lookup(card.faces[0]) if card.layout == "transform" and card.name != card.faces[0] else None


def adventurers(scene: Scene) -> Iterator[str]:
    """Which objects have an Adventure (CR 715.2a)."""
    for index, item in enumerate(scene.state.objects):
        if item.card.layout == "adventure" and item.card.faces[:1] == (item.card.name,):
            yield f"status({scene.object_id(index)},with_adventure)"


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
    yield from adventurers(scene)
    if "fuse" in paid:
        for half in (face for face in faces_of(card) if face.name != card.name):
            yield f"other_half({spell},{quote(half.key)})"
            yield from card_facts(half)
    if front := _front(card):
        yield f"front_face({spell},{quote(front.key)})"
        yield from card_facts(front)
    yield from target_facts(scene, question)


_ANNOUNCING = Solver(
    Program(("rules/601.2b-casting", "questions/announcement")),
    lambda atoms, _: lambda *_: atoms,
    lambda answers: answers[0],
    facts=lambda scene: [*announcement_facts(scene, scene.questions[0])],
)
