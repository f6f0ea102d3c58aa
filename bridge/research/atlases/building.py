"""Survey each subject, chart each distinct survey, and group the subjects that behave alike."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, NamedTuple

from ... import asking
from ...errors import InputError, LimitError
from ...grouping import grouped
from ..added_cards import Piece, Study, study_of
from ..arguments import AnyBoard, FilePath, listed, settings_of, state_of
from ..candidates import short_name
from ..charts.survey import Survey
from ..charts.surveying import check_size
from ..executors import check_jobs, in_batches, workers
from ..outcomes import ERRORS
from ..placing import Company, details, pieces_of
from ..rows import FORMAT
from ..sets import CardSet, read_sets, sent
from .behaviours import Behaviour, behaviours, unanswered
from .subjects import Surveyed, request_for, surveyed
from .words import law_steps

if TYPE_CHECKING:
    import networkx

DEFAULT_SUBJECTS, DEFAULT_EFFECTS = "type:land", "role:replacement"
_SUBJECTS_PER_TASK, _SURVEYS_PER_TASK = 40, 2
_BOARDS_PER_SUBJECT = 25  # about as much work


class Entry(NamedTuple):
    """One subject with its own choices made. Entries of one `group` behave alike."""

    card: str
    chosen: dict[str, Any]
    group: int
    behaviour: Behaviour
    error: dict[str, str] | None


def atlas(
    board: AnyBoard = None,
    *,
    of: str | Iterable[str] = DEFAULT_SUBJECTS,
    under: str | Iterable[str] = DEFAULT_EFFECTS,
    out: FilePath | None = None,
    you: Iterable[str] = (),
    opponent: Iterable[str] = (),
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: bool = False,
    explain: bool = False,
    readings: Mapping[str, str] | None = None,
    rules: Iterable[FilePath] = (),
    timeout: float | None = None,
) -> "Atlas":
    """What each card of the sets `of` could produce under every subset of the sets `under`.

    Iterate over the result for the lines that `manalogic atlas --json` prints. `out` is a folder to write it to.
    """
    from .writing import check_folder

    check_jobs(jobs, scheduler)
    if out is not None:
        check_folder(out)
    settings = settings_of(readings, rules, timeout)
    study = study_of(state_of(board, you, opponent), {"could_produce": "$L"}, ["L"], settings)
    sets = read_sets(listed(under), study, "--under")
    subjects, left_out = _subjects(study, read_sets(listed(of), study, "--of"), sets)
    first = request_for(study, subjects[0], sets)
    check_size(first)
    with workers(jobs, scheduler, len(subjects) * _BOARDS_PER_SUBJECT) as found:
        task = partial(surveyed, study.setup, [sent(study, among) for among in sets])
        results = list(in_batches(found, task, subjects, _SUBJECTS_PER_TASK, "lands" * progress))
        distinct = list(dict.fromkeys(_plain(each.survey) for each in results if isinstance(each.survey, Survey)))
        charted = in_batches(found, behaviours, distinct, _SURVEYS_PER_TASK, "behaviours" * progress)
        known = dict(zip(distinct, charted, strict=True))
    cards = [short_name(first.study, each) for each in first.candidates]
    made = Atlas(list(_entries(study, subjects, results, known)), cards, left_out, study, explain)
    if out is not None:
        made.write(out)
    return made


def _subjects(study: Study, sets: Sequence[CardSet], under: Sequence[CardSet]) -> tuple[list[Piece], list[str]]:
    company = Company((), [card for among in under for card in among.cards])
    subjects: dict[Piece, None] = {}
    left_out = []
    for among in sets:
        for member in among.members:
            pieces = [each for each in pieces_of(study, member, among, company, True) if each.zone == "battlefield"]
            subjects.update(dict.fromkeys(pieces))
            left_out += [] if pieces else [member.card.name]
    if not subjects:
        raise InputError("--of: no card of the set can be on the battlefield.")
    return list(subjects), left_out


def _plain(survey: Survey) -> Survey:
    """Without the words of its errors, which name the subject."""
    return survey._replace(rows=tuple(row._replace(error=row.error and (row.error[0], "")) for row in survey.rows))


def _entries(
    study: Study, subjects: Sequence[Piece], results: Sequence[Surveyed], known: Mapping[Survey, Behaviour | LimitError]
) -> Iterator[Entry]:
    groups: dict[str, int] = {}
    for piece, (survey, ways) in zip(subjects, results, strict=True):
        behaviour = known[_plain(survey)] if isinstance(survey, Survey) else survey
        rows = survey.rows if isinstance(survey, Survey) else ()
        error = next(({"kind": row.error[0], "message": row.error[1]} for row in rows if row.error), None)
        if isinstance(behaviour, LimitError):
            error = behaviour.to_json()
            behaviour = unanswered(ways)
        group = groups.setdefault(repr(behaviour._replace(ways=())), len(groups) + 1)
        name = study.card(piece).name
        chosen = {key: name if value == "$L" else value for key, value in details(study, piece, False).items()}
        yield Entry(name, chosen, group, behaviour, error)


class Atlas:
    """Iterate over it for a line about each subject. `summary` counts them, and `write` makes tables and a site."""

    def __init__(
        self, entries: list[Entry], cards: list[str], left_out: list[str], study: Study, explain: bool
    ) -> None:
        self.entries, self.cards, self.study = entries, cards, study
        self._left_out, self._explain = left_out, explain

    def __iter__(self) -> Iterator[dict[str, Any]]:
        for card, chosen, group, found, error in self.entries:
            line = {"card": card, "chosen": chosen, "boards": found.boards, "tally": found.tally}
            line |= {"order_changes_types": found.order_changes_types, "laws": found.laws}
            if error:
                line |= {"errors": found.errors, "error_law": found.error_law, "error": error}
            if self._explain:
                line |= {"group": group, "order_law": found.order_law, "explanation": law_steps(found)}
            yield deepcopy(line)

    def __len__(self) -> int:
        return len(self.entries)

    def __repr__(self) -> str:
        return f"<Atlas of {len(self):,} subjects in {len(self.groups):,} groups>"

    @cached_property
    def groups(self) -> dict[int, list[Entry]]:
        """The subjects that behave alike."""
        return grouped((entry.group, entry) for entry in self.entries)

    @property
    def summary(self) -> dict[str, Any]:
        return {
            "subjects": len(self.entries),
            "boards": sum(entry.behaviour.boards for entry in self.entries),
            "errors": sum(entry.behaviour.errors for entry in self.entries),
            "groups": len(self.groups),
            "unanswered": list(dict.fromkeys(entry.card for entry in self.entries if entry.error)),
            "left_out": self._left_out,
            "format": FORMAT,
            "versions": asking.versions(),
        }

    @property
    def exit_status(self) -> int:
        """That of `ask` on all the boards."""
        return min((ERRORS[entry.error["kind"]].exit_status for entry in self.entries if entry.error), default=0)

    def clashes(self) -> Counter[tuple[str, str]]:
        """For each pair of cards that do not commute, on how many subjects their order changes the types."""
        return Counter(pair for entry in self.entries for pair in entry.behaviour.clashes)

    def graph(self) -> "networkx.MultiDiGraph[str]":
        """An edge for each way in which a card enables, blocks or overrides another, with how many subjects show it."""
        import networkx

        graph: networkx.MultiDiGraph[str] = networkx.MultiDiGraph()
        graph.add_nodes_from(self.cards)
        for entry in self.entries:
            for card, relation, other in entry.behaviour.relations:
                if not graph.has_edge(card, other, relation):
                    graph.add_edge(card, other, relation, relation=relation, subjects=0, example=entry.card)
                graph.edges[card, other, relation]["subjects"] += 1
        return graph

    def write(self, folder: FilePath) -> None:
        """Write the tables, the graph and the site. Files of an earlier atlas stay until all the new ones are whole."""
        from .writing import write

        write(self, folder)
