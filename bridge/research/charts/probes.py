"""Show the solver a board with all the charted candidates on it at once, and read off its events and their steps."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...board.questions import Question
from ...board.state import GameObject, GameState
from ...engine.grounding import Atoms, Run
from ...engine.open_board import ground_open
from ...engine.program import MANA, Program
from ...engine.scene import Scene, numbered, scene_facts
from ...engine.settings import Settings
from ...engine.solver import by_subject
from ...errors import ManalogicError
from ...grouping import grouped
from ...terms import Term, term
from .bits import Digits
from .survey import Event, Outlet, Row, Steps

# The rules of mana, and those of an open board, each without its search over orders.
UNORDERED = tuple(topic for topic in MANA if topic != "ordering")
OPEN = ("search/open-board", "open-board-layers", "open-board-timestamps")
_PROBE = Program((*UNORDERED, "research/hosts", "research/charts"))
_COUNTING = Program((*(topic for topic in UNORDERED if topic != "replacement"), *OPEN, "research/counted"))
_OBJECTS_PER_PROGRAM = 1_200
Launch = tuple[int, Term, Term]  # an object's number, a job and a bag


class Probe(NamedTuple):
    """A board, and for each way of each charted candidate the objects that it put there."""

    state: GameState
    question: Question
    placed: Sequence[Sequence[Sequence[int]]]
    loose: Sequence[int]  # added Auras and Equipment, which might also be attached to a charted candidate


class Finding(NamedTuple):
    """The events of a probe as a row; or else the positions of the charted candidates that prove to be interwoven."""

    row: Row | None
    interwoven: frozenset[int] = frozenset()


def probed(probes: Sequence[Probe], settings: Settings) -> Iterator[Finding]:
    """A finding for each probe. One with neither a row nor an interwoven candidate cannot be charted."""
    if settings.rules:  # a user's rules may do anything
        yield from [Finding(None)] * len(probes)
        return
    step = _OBJECTS_PER_PROGRAM // max((len(probe.state.objects) + 3 for probe in probes), default=1) + 1
    for start in range(0, len(probes), step):
        yield from _findings(probes[start : start + step], settings)


def _findings(probes: Sequence[Probe], settings: Settings) -> list[Finding]:
    try:
        scenes, reading = _run(probes, settings)
        return [_finding(probe, scene, reading, settings) for probe, scene in zip(probes, scenes, strict=True)]
    except ManalogicError:
        return [Finding(None)] if len(probes) == 1 else [_findings([probe], settings)[0] for probe in probes]


def _run(probes: Sequence[Probe], settings: Settings, more: Iterable[str] = ()) -> tuple[list[Scene], "_Reading"]:
    scenes, facts = numbered(Scene(probe.state, [probe.question]) for probe in probes), list(more)
    for probe, scene in zip(probes, scenes, strict=True):
        facts += (f"charted({scene.object_id(index)})" for ways in probe.placed for way in ways for index in way)
        facts += (f"seeks_host({scene.object_id(index)})" for index in probe.loose)
    return scenes, _Reading(Run(_PROBE, scene_facts(scenes, settings, facts), settings, ["--single-shot"]).atoms())


def _finding(probe: Probe, scene: Scene, reading: "_Reading", settings: Settings) -> Finding:
    numbers = [{scene.object_id(index) for way in ways for index in way} for ways in probe.placed]
    if interwoven := frozenset(at for at, each in enumerate(numbers) if not reading.interwoven.isdisjoint(each)):
        return Finding(None, interwoven)
    if scene.base in reading.uncharted or _is_refused(reading.caveats.get(scene.subject_id(probe.question), ())):
        return Finding(None)
    counted = {scene.object_index(number) for each in numbers for number in each & reading.counted}
    if counted:
        return Finding(_counted_row(probe, counted, settings))
    launches = ((n, job, bag) for n in range(scene.base, scene.end) for job, bag in reading.launches.get(n, ()))
    return Finding(reading.row(probe, scene, dict.fromkeys(launches)))


def _is_refused(caveats: Iterable[tuple[Term, ...]]) -> bool:
    return any(caveat[-1][0] != "reading" for caveat in caveats)


def _counted_row(probe: Probe, counted: set[int], settings: Settings) -> Row | None:
    """Where a mana ability counts candidates, the solver lists the events for each set of what is counted."""
    scene, objects = Scene(probe.state, [probe.question]), probe.state.objects
    bodies = []
    facts: list[str] = []
    for position, ways in enumerate(probe.placed):
        known: dict[tuple[GameObject, ...], int] = {(): 0}
        for way in ways:
            if (look := tuple(objects[index] for index in way if index in counted)) not in known:
                known[look] = len(known)
                facts += (f"counted_body({position},{known[look]},{scene.object_id(i)})" for i in way if i in counted)
        bodies.append(tuple(known[tuple(objects[index] for index in way if index in counted)] for way in ways))
    digits = Digits(max(each) + 1 for each in bodies)
    happens: dict[Launch, bytearray] = {}
    for atoms in ground_open(_COUNTING, scene._replace(optional=frozenset(counted)), settings, facts=facts).stream():
        if _is_refused(atoms.get("caveat", ())):
            return None
        number = sum(digits.weights[position] * body for position, body in atoms.get("body_there", ()))
        for number_of, job, bag in atoms.get("launch", ()):
            if (number_of, job, bag) not in happens:
                happens[number_of, job, bag] = bytearray(b"0" * digits.size)
            happens[number_of, job, bag][~number] = ord("1")
    _, reading = _run([probe], settings, {f"chart_start({term(*bag)})" for _, _, bag in happens})
    row = reading.row(probe, scene, {launch: int(bits, 2) for launch, bits in happens.items()})
    return row._replace(bodies=tuple(bodies))


class _Reading:
    """The atoms of one run of probes."""

    def __init__(self, atoms: Atoms) -> None:
        self.interwoven, self.counted, self.uncharted = (
            {number for (number,) in atoms.get(name, ())} for name in ("interwoven", "counted", "uncharted")
        )
        self.launches, self.caveats, self.gates, self.outlets, self.meets = (
            by_subject(atoms, name) for name in ("launch", "caveat", "gate", "outlet", "meets")
        )
        steps = sorted(atoms.get("step", ()), key=lambda atom: atom[2])
        self.steps = grouped(((kind, state), after) for kind, state, after in steps)

    def row(self, probe: Probe, scene: Scene, launches: dict[Launch, int | None]) -> Row:
        permanents = {scene.subject_id(probe.question): 0}
        bags: dict[Term, set[Term]] = {}
        for number, job, bag in sorted(launches, key=lambda launch: launch[0]):
            permanents.setdefault(number, len(permanents))
            bags.setdefault(self._outlet_of(job), set()).add(bag)
        names = sorted(bags, key=lambda name: (permanents[name[1]], name[2:]))
        events = set()
        for (number, job, bag), when in launches.items():
            name = self._outlet_of(job)
            reads = sorted(permanents[other] for (other,) in self.gates.get(job, ()) if other in permanents)
            if reads or job not in self.gates:
                events.add(Event(permanents[number], names.index(name), sorted(bags[name]).index(bag), (*reads,), when))
        outlets = tuple(self._outlet(probe, scene, name, sorted(bags[name])) for name in names)
        return Row((), events=tuple(sorted(events, key=lambda event: (*event[:4], event.when or 0))), outlets=outlets)

    def _outlet_of(self, job: Term) -> Term:
        """Mana that no effect can meet has an outlet that no effect names."""
        return self.outlets[job][0][0] if job in self.outlets else ("", job[1])

    def _outlet(self, probe: Probe, scene: Scene, name: Term, bags: Sequence[Term]) -> Outlet:
        met = self.meets.get(name, ())
        kinds = sorted({kind for _, kind, _ in met}, key=repr)
        by_object = grouped((scene.object_index(source), kinds.index(kind)) for source, kind, _ in met)
        ways = tuple(
            tuple(tuple(sorted(kind for index in way for kind in by_object.pop(index, ()))) for way in each)
            for each in probe.placed
        )
        states: list[Term] = [("mana", bag, 1, ("", 0, 0, 0, 0)) for bag in bags]
        numbers = {state: number for number, state in enumerate(states)}
        edges: list[list[tuple[int, tuple[int, ...]]]] = [[] for _ in kinds]
        for number, state in enumerate(states):
            for kind, listed in zip(kinds, edges, strict=True):
                for after in (found := self.steps.get((kind, state), ())):
                    if numbers.setdefault(after, len(states)) == len(states):
                        states.append(after)
                if found:
                    listed.append((number, tuple(map(numbers.__getitem__, found))))
        types = tuple(sum(1 << bit for bit, amount in enumerate(state[1][1:]) if amount) for state in states)
        always = tuple(sorted(kind for each in by_object.values() for kind in each))
        return Outlet(Steps(len(bags), types, tuple(map(tuple, edges))), always, ways)


def with_objects(state: GameState, added: Sequence[GameObject], first: int) -> GameState:
    """The board with more objects, which were numbered as if they followed its first `first`."""
    shift = len(state.objects) - first

    def moved(index: int | None) -> int | None:
        return index if index is None or index < first else index + shift

    moved_on = (item._replace(source=moved(item.source), linked_to=moved(item.linked_to)) for item in added)
    return replace(state, objects=(*state.objects, *moved_on))
