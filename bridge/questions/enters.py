"""The question `enters`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product

from .. import limits
from ..board.questions import Question
from ..engine.answers import Enters
from ..engine.grounding import Atoms
from ..engine.program import MANA, Program
from ..engine.scene import Scene
from ..engine.settings import Settings
from ..engine.solver import Solver, by_subject
from ..errors import InputError, located
from .purchases import COST_LIMITS
from .spells import with_permanent
from .undetermined import why_undetermined

_REASONS = {
    "payment": "it depends on how the spell was paid for.",
    "no_defense": "the catalogue does not hold this battle's printed defense.",
    "order": f"more than {limits.ORDERED_EFFECTS} replacement effects would have to be put in every order.",
}


def _question_facts(scene: Scene, question: Question) -> Iterator[str]:
    subject = scene.subject_id(question)
    if question.cast:
        yield f"was_cast({subject})"
    if question.cast and question.kicked:
        yield f"asked_additional({subject},kicker,{question.kicked})"
    if scene.object_at(subject).card.loyalty == "X":
        yield f"x_loyalty({subject})"


def _facts(scene: Scene) -> Sequence[str]:
    return [*COST_LIMITS, *(fact for question in scene.questions for fact in _question_facts(scene, question))]


def _read(atoms: Atoms, settings: Settings) -> Callable[[Scene, Question], Enters]:
    numbers: dict[str, dict[int, int]] = {
        name: dict(atoms.get(name, ())) for name in ("entering_x", "permanent_x", "mana_value")
    }
    counters, doubts = by_subject(atoms, "counters"), by_subject(atoms, "counters_doubt")
    overkicked = by_subject(atoms, "overkicked")

    def answer(scene: Scene, question: Question) -> Enters:
        subject = scene.subject_id(question)
        if subject in overkicked:
            times = "" if question.kicked == 1 else f" {question.kicked} times"
            raise InputError(located(question.where, f"{scene.object_at(subject).card.name} cannot be kicked{times}."))
        possible: dict[str, list[int]] = {}
        for kind, number in sorted(counters.get(subject, ())):
            possible.setdefault(kind.replace("_", " "), []).append(number)
        why = why_undetermined(scene, question, [cause for (cause,) in doubts.get(subject, ())], _REASONS)
        by_order = None if why else _open_order(possible)
        why = why or by_order
        return Enters(
            question=question.written,
            x=numbers["entering_x"][subject],
            permanent_x=numbers["permanent_x"][subject],
            mana_value=numbers["mana_value"][subject],
            counters=None if why else {kind: number for kind, (number,) in possible.items() if number},
            possible_counters=_results(possible) if by_order else None,
            undetermined={"counters": why} if why else None,
        )

    return answer


def _open_order(possible: dict[str, list[int]]) -> str | None:
    if all(len(numbers) == 1 for numbers in possible.values()):
        return None
    listed = " and ".join(f"{' or '.join(map(str, numbers))} {kind}" for kind, numbers in possible.items())
    return f"it enters with {listed} counters, as its controller orders the replacement effects (CR 616.1)."


def _results(possible: dict[str, list[int]]) -> list[Mapping[str, int]]:
    return [
        {kind: n for kind, n in zip(possible, numbers, strict=True) if n} for numbers in product(*possible.values())
    ]


def _unite(answers: Sequence[Enters]) -> Enters:
    if len({str((answer.counters, answer.possible_counters)) for answer in answers}) == 1:
        return answers[0]
    why = "it depends on a choice that the board leaves open."
    listed = [[answer.counters] if answer.counters is not None else answer.possible_counters for answer in answers]
    results = list({str(each): each for some in listed for each in some or ()}.values()) if all(listed) else None
    return replace(answers[0], counters=None, possible_counters=results, undetermined={"counters": why})


SOLVER = Solver(
    Program((*MANA, "standing", "cost-parts", "entering")),
    _read,
    _unite,
    prepare=with_permanent,
    facts=_facts,
)
