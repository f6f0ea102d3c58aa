"""Say where a commander is, when the answer would be another with it on the battlefield."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ..board.objects import is_permanent
from ..board.questions import Question
from ..board.state import GameObject, GameState
from ..engine.answers import Answer, essence
from ..errors import ManalogicError

Request = tuple[GameState, Question]
Result = Answer | ManalogicError


def with_whereabouts(
    requests: Sequence[Request], results: list[Result], answer: Callable[[Sequence[Request]], list[Result]]
) -> list[Result]:
    """The results, each with the commanders that it takes to be in the command zone under `assumes`."""
    away = {id(state): _away(state) for state, _ in requests}

    def changed(trials: list[tuple[int, tuple[GameObject, ...]]]) -> list[tuple[int, tuple[GameObject, ...]]]:
        boards: dict[tuple[int, tuple[GameObject, ...]], GameState] = {}
        posed = []
        for position, added in trials:
            state, question = requests[position]
            if (key := (id(state), added)) not in boards:
                boards[key] = replace(state, objects=(*state.objects, *added))
            posed.append((boards[key], question._replace(limit=0)))
        found = zip(trials, answer(posed) if posed else (), strict=True)
        return [trial for trial, other in found if isinstance(other, Answer) and _differ(results[trial[0]], other)]

    trials = [
        (position, added)
        for position, (state, question) in enumerate(requests)
        if isinstance(results[position], Answer)
        and (added := tuple(item for item in away[id(state)] if not _is_asked_about(item, question)))
    ]
    together = changed(trials)
    alone = changed([(position, (item,)) for position, added in together if len(added) > 1 for item in added])
    for position, added in together:
        result, players = results[position], requests[position][0].players
        assert isinstance(result, Answer)
        telling = [item for item in added if (position, (item,)) in alone] or added
        said = (f"{players[item.controller].name}/{item.card.name} is {_WHERE}" for item in telling)
        results[position] = replace(result, assumes=[*(result.assumes or ()), *said])
    return results


_WHERE = "in the command zone. On the battlefield it would change this answer."


def _away(state: GameState) -> list[GameObject]:
    return [
        GameObject(card, index, where=player.where)
        for index, player in enumerate(state.players)
        for card in player.commanders or ()
        if is_permanent(card) and not any(item.card is card or item.card.name in card.faces for item in state.objects)
    ]


def _is_asked_about(commander: GameObject, question: Question) -> bool:
    return question.card is not None and (question.card is commander.card or question.card.name in commander.card.faces)


def _differ(one: Result, other: Answer) -> bool:
    return isinstance(one, Answer) and essence(one) != essence(other)
