"""The question `activate`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from ..board.questions import Question
from ..engine.answers import Activate
from ..engine.grounding import Atoms
from ..engine.program import Program
from ..engine.scene import Scene
from ..engine.settings import Settings
from ..engine.solver import Solver, by_subject
from .payment.payer import PAYMENT, SELDOM_IN_ACTIVATING, Bill, Payments
from .purchases import COST_LIMITS, COSTS, Quotes, refused, target_facts
from .spells import with_source
from .undetermined import why_undetermined

_REASONS = {
    "needs_target": "the ability needs a target. Add `targets: [NAME]` to the question.",
    "phyrexian": "it depends on whether Phyrexian symbols are paid with life.",
    "order": "it depends on the order in which replacement effects are applied.",
}


def activation_facts(scene: Scene, question: Question) -> Iterator[str]:
    """The options of a question about an activation."""
    if question.ability is None:
        yield f"asked_ability({scene.subject_id(question)},unnamed)"
    if question.by is not None:
        yield f"asked_by({scene.subject_id(question)},{scene.player_id(question.by)})"
    yield from target_facts(scene, question)


def _facts(scene: Scene) -> Sequence[str]:
    return [*COST_LIMITS, *(fact for question in scene.questions for fact in activation_facts(scene, question))]


def _read(atoms: Atoms, settings: Settings) -> Callable[[Scene, Question], Activate]:
    quotes, payments = Quotes(atoms), Payments(atoms, settings)
    totals, doubts = by_subject(atoms, "life_after"), by_subject(atoms, "life_doubt")

    def answer(scene: Scene, question: Question) -> Activate:
        quotes.check(scene, question)
        subject, players = scene.subject_id(question), scene.state.players
        reason: str | None
        if hindrances := quotes.hindrances(subject):
            legal, steps, reason, assumes = False, None, refused(scene, "activated", hindrances), None
        else:
            bills = [Bill(quote.purchase, quote.price, quote.parts, question.x or 0) for quote in quotes.of(subject)]
            legal, steps, reason, assumes = payments.payer(scene, question).pay(bills)
        life = {player.name: player.life for player in players}
        why = None
        if legal:
            why = why_undetermined(scene, question, [cause for (cause,) in doubts.get(subject, ())], _REASONS)
            life |= {players[scene.player_index(player)].name: total for player, total in totals.get(subject, ())}
        return Activate(
            question=question.written,
            legal=legal,
            total_costs=quotes.total_costs(subject),
            life=None if why else life,
            payment=None if steps is None else [*steps],
            reason=reason,
            assumes=assumes,
            undetermined={"life": why} if why else None,
        )

    return answer


def _unite(answers: Sequence[Activate]) -> Activate:
    legal = [answer for answer in answers if answer.legal] or answers
    costs = list(dict.fromkeys(cost for answer in answers for cost in answer.total_costs))
    united = replace(legal[0], total_costs=costs)
    if all(answer.life == united.life for answer in legal):
        return united
    return replace(united, life=None, undetermined={"life": "it depends on a choice that the board leaves open."})


_PROGRAM = Program((*COSTS, "targets", "life", *PAYMENT), seldom=SELDOM_IN_ACTIVATING)
SOLVER = Solver(_PROGRAM, _read, _unite, prepare=with_source, facts=_facts)
