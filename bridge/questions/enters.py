"""The question `enters`."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product

from .. import limits
from ..board.questions import Question
from ..board.state import GameObject
from ..cards.model import blank_card
from ..engine.answers import Enters
from ..engine.dispatch import OpenChoice, answer_all
from ..engine.grounding import Atoms
from ..engine.program import MANA, Program
from ..engine.scene import Scene
from ..engine.settings import Settings
from ..engine.solver import Solver, by_subject
from ..errors import InputError, ManalogicError, located
from ..notation import TYPES
from ..terms import Term
from .purchases import COST_LIMITS
from .spells import adventurers, with_permanent
from .undetermined import why_undetermined

_LISTED = 12  # results in a sentence
_REASONS = {
    "payment": "it depends on how the spell was paid for.",
    "spending": "it depends on the mana that was spent. Add `spent: MANA` to the question.",
    "choices": "it depends on choices that are made as it enters, and that bear on other effects.",
    "no_defense": "the catalogue does not hold this battle's printed defense.",
    "order": f"more than {limits.ORDERED_EFFECTS} replacement effects would have to be put in every order.",
}


def _question_facts(scene: Scene, question: Question) -> Iterator[str]:
    subject = scene.subject_id(question)
    yield from adventurers(scene)
    if question.cast:
        yield f"was_cast({subject})"
    if question.spent is not None:
        yield f"spent_known({subject})"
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
    overkicked, telling = by_subject(atoms, "overkicked"), by_subject(atoms, "telling_source")

    def answer(scene: Scene, question: Question) -> Enters:
        subject = scene.subject_id(question)
        if subject in overkicked:
            times = "" if question.kicked == 1 else f" {question.kicked} times"
            raise InputError(located(question.where, f"{scene.object_at(subject).card.name} cannot be kicked{times}."))
        possible: dict[str, list[int]] = {}
        for kind, number in sorted(counters.get(subject, ())):
            possible.setdefault(kind.replace("_", " "), []).append(number)
        causes = [cause for (cause,) in doubts.get(subject, ())]
        why = why_undetermined(scene, question, causes, _REASONS)
        by_order = None if why else _open_order(possible)
        why = why or by_order
        found = Enters(
            question=question.written,
            x=numbers["entering_x"][subject],
            permanent_x=numbers["permanent_x"][subject],
            mana_value=numbers["mana_value"][subject],
            counters=None if why else {kind: number for kind, (number,) in possible.items() if number},
            possible_counters=_results(possible) if by_order else None,
            undetermined={"counters": why} if why else None,
        )
        if "spending" not in causes:
            return found
        try:
            return _over_payments(scene, question, telling.get(subject, ()), settings) or found
        except (ManalogicError, OpenChoice):
            return found

    return answer


def _over_payments(scene: Scene, question: Question, telling: Iterable[Term], settings: Settings) -> Enters | None:
    """The answer over every way in which the board can pay for the spell; None if there is none."""
    marks: dict[int, frozenset[Term]] = {}
    for source, mark in telling:
        marks[source] = marks.get(source, frozenset()) | {mark}
    objects = list(scene.state.objects)
    assert question.subject is not None and question.by is not None
    objects[question.subject] = objects[question.subject]._replace(zone="hand")
    state = replace(scene.state, objects=tuple(objects))
    from .cast import ways_to_spend

    ways = ways_to_spend(state, question, {source - scene.base: mark for source, mark in marks.items()}, settings)
    if len(ways) > limits.OPEN_CHOICES:
        return None
    sources = {mark: scene.object_index(source) for source, mark in marks.items()}

    def spent(mark: Term, letter: int, amount: int) -> GameObject:
        card = objects[sources[mark]].card if mark else blank_card("")
        return GameObject(card, question.by or 0, counters=((TYPES[letter].lower(), amount),), source=sources.get(mark))

    asked = [question._replace(spent=tuple(spent(*key, n) for key, n in way)) for way in sorted(ways, key=str)]
    answers = answer_all([(state, each) for each in asked], settings)
    if not answers or not all(isinstance(each, Enters) for each in answers):
        return None
    return _unite([each for each in answers if isinstance(each, Enters)], _REASONS["spending"])


def _open_order(possible: dict[str, list[int]]) -> str | None:
    if all(len(numbers) == 1 for numbers in possible.values()):
        return None
    shown = {kind: ns if len(ns) <= _LISTED else [f"from {ns[0]} to {ns[-1]}"] for kind, ns in possible.items()}
    listed = " and ".join(f"{' or '.join(map(str, numbers))} {kind}" for kind, numbers in shown.items())
    return f"it enters with {listed} counters, by choice or by the order of replacement effects (CR 614.12a, 616.1)."


def _results(possible: dict[str, list[int]]) -> list[Mapping[str, int]]:
    return [
        {kind: n for kind, n in zip(possible, numbers, strict=True) if n} for numbers in product(*possible.values())
    ]


def _unite(answers: Sequence[Enters], why: str = "it depends on a choice that the board leaves open.") -> Enters:
    if len({str((answer.counters, answer.possible_counters)) for answer in answers}) == 1:
        return answers[0]
    listed = [[answer.counters] if answer.counters is not None else answer.possible_counters for answer in answers]
    distinct = {tuple(sorted(each.items())): each for some in listed for each in some or ()}
    results = [distinct[key] for key in sorted(distinct)] if all(listed) else None
    return replace(answers[0], counters=None, possible_counters=results, undetermined={"counters": why})


SOLVER = Solver(
    Program((*MANA, "standing", "cost-parts", "entering")),
    _read,
    _unite,
    prepare=with_permanent,
    facts=_facts,
)
