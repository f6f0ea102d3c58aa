"""The subjects of an atlas, and the survey of each: a worker's share of the work."""

from collections.abc import Sequence
from typing import NamedTuple

from ...board.reader import read_state
from ...board.writer import board_mapping
from ...errors import LimitError
from ..added_cards import Piece, Setup, Study, restored, study_of
from ..candidates import candidates_of, way_names
from ..charts.survey import Survey
from ..charts.surveying import Request, surveys
from ..sets import CardSet, SentSet


class Surveyed(NamedTuple):
    survey: Survey | LimitError
    ways: tuple[tuple[str, ...], ...]


def request_for(study: Study, subject: Piece, under: Sequence[CardSet]) -> Request:
    """The question about a subject, on the starting board with that subject added."""
    board = board_mapping(study.board((subject,)), [(study.kind, len(study.state.objects))])
    own = study_of(read_state(board), board["questions"][0], (), study.settings)
    return Request(own, candidates_of(own, under)[0])


def surveyed(setup: Setup, under: Sequence[SentSet], subjects: Sequence[Piece]) -> list[Surveyed]:
    """A worker's task."""
    study = restored(setup)
    sets = [each.read(study) for each in under]
    requests = [request_for(study, subject, sets) for subject in subjects]
    return [
        Surveyed(survey, tuple(tuple(way_names(request.study, each)) for each in request.candidates))
        for request, survey in zip(requests, surveys(requests), strict=True)
    ]
