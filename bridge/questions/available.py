"""The question `available`."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ..board.questions import Question
from ..board.state import GameState
from ..engine.answers import Available
from ..engine.grounding import Atoms
from ..engine.program import Program
from ..engine.scene import Scene
from ..engine.settings import Settings
from ..engine.solver import Solver
from ..errors import LimitError
from ..notation import TYPES, format_mana
from .payment.bags import rank, within
from .payment.holdings import ANY, NEEDS, Holdings, holding, holdings
from .payment.offers import LETTERS
from .payment.payer import PAYMENT, Payments, payment_facts
from .payment.reasons import left_unused
from .payment.states import ENDLESS
from .payment.steps import UNBOUNDED, steps_of
from .purchases import COST_LIMITS, COSTS
from .spells import with_blank, with_spell


class Result(NamedTuple):
    held: Holdings
    left_unused: list[str]
    assumes: list[str] | None


def _prepare(state: GameState, question: Question) -> tuple[GameState, Question]:
    return with_spell(state, question) if question.card else with_blank(state, question)


def _facts(scene: Scene) -> Sequence[str]:
    players = (f"asked_by({scene.subject_id(each)},{scene.player_id(each.by or 0)})" for each in scene.questions)
    return [*COST_LIMITS, *players, *(fact for each in scene.questions for fact in payment_facts(scene, each))]


def _read(atoms: Atoms, settings: Settings) -> Callable[[Scene, Question], Result]:
    payments = Payments(atoms, settings)

    def result(scene: Scene, question: Question) -> Result:
        payer = payments.payer(scene, question)
        purchase = ("spell" if question.card else "holding", scene.subject_id(question))
        sure = holdings(payer.boards, purchase, False, question.limit)
        if causes := payer.doubts((holding(purchase, NEEDS),)):
            try:
                at_best = holdings(payer.boards, purchase, True, question.limit)
            except LimitError:
                at_best = None
            if at_best is None or at_best[:2] != sure[:2]:
                payer.refuse(causes)
        unused = left_unused(payer.boards, question.prepare)
        if question.prepare and unused != (but_for_luck := left_unused(payer.boards, True, besides=("luck",))):
            with suppress(LimitError):
                if holdings(payer.boards.lucky(), purchase, True, question.limit)[:2] == sure[:2]:
                    unused = but_for_luck
        return Result(sure, unused, payer.assumptions(sure.plan))

    return result


def _unite(results: Sequence[Result]) -> Result:
    best = max(results, key=lambda each: each.held.most[ANY])
    most = {need: max(each.held.most[need] for each in results) for need in NEEDS}
    listed = [each.held.options for each in results]
    bags = {bag for each in listed if isinstance(each, list) for bag in each}
    options = sorted((bag for bag in bags if not any(bag != other and within(bag, other) for other in bags)), key=rank)
    stuck = next((each for each in listed if isinstance(each, LimitError)), None)
    return best._replace(held=Holdings(most, [] if most[ANY] == ENDLESS else stuck or options, best.held.plan))


def _finish(result: Result, question: Question) -> Available:
    most, options, plan = result.held
    shown = {need: UNBOUNDED if number == ENDLESS else number for need, number in most.items()}
    answer = Available(
        question=question.written,
        most=shown[ANY],
        most_of={letter: shown[need] for letter, need in zip(TYPES, LETTERS, strict=True) if most[need]},
        unbounded=[letter for letter, need in zip(TYPES, LETTERS, strict=True) if most[need] == ENDLESS],
        options=None,
        more_options=None,
        steps=[*steps_of(plan)[0]],
        left_unused=result.left_unused,
        assumes=result.assumes,
    )
    if isinstance(options, LimitError):
        return replace(answer, undetermined={"options": str(options)})
    listed = options[: question.limit]
    return replace(answer, options=list(map(format_mana, listed)), more_options=len(listed) < len(options))


SOLVER = Solver(Program((*COSTS, *PAYMENT)), _read, _unite, _finish, prepare=_prepare, facts=_facts)
