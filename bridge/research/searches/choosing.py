"""The sieve in which clingo chooses the board: the cards, their choices and hosts, and the order of timestamps."""

import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ...board.state import GameObject
from ...engine.grounding import Run
from ...engine.open_board import Decision, ground_open
from ...engine.program import MANA, Program
from ...engine.scene import Scene
from ...notation import TYPES
from ...terms import constant, term
from ..added_cards import ADDED, Piece, Study
from ..candidates import Candidate
from ..card_kinds import finds_objects, is_continuous
from ..charts.chart import letters
from ..charts.probes import OPEN, UNORDERED, with_objects
from ..charts.survey import Picks
from ..completions import is_open
from ..placing import makes_mana
from .goals import Goal
from .sieves import in_every_way

MOST_CHOSEN_FROM = 80
_MOST_PLACES, _MOST_LOOSE = 8, 12
_OWN = ("research/hosts", "research/choosing")
_BY_PLACES = Program((*UNORDERED, *OPEN, "research/places", *_OWN), ("verdict",), shown=("picked",))
_BY_EFFECTS = Program((*MANA, "open-board", *_OWN), ("verdict",), shown=("picked",))
_OPTIONS = ("--models=1", "--configuration=trendy")


class Choosing:
    """The rules are grounded for sets of up to 2 cards, then 4, 6 and so on, and each is solved for several sizes.

    At first any effect may depend on any other (CR 613.8), which allows too much and is far quicker. Once that has
    suggested several sets in vain, dependency is worked out.
    """

    def __init__(self, study: Study, candidates: Sequence[Candidate], goal: Goal, most: int, deadline: float) -> None:
        self._study, self._candidates, self._most, self._deadline = study, candidates, most, deadline
        self._wanted = [mask for mask in range(2 ** len(TYPES)) if goal.may_be_met({"types": [*letters(mask)]})]
        self._run: Run | None = None
        self._cards: set[int] = set()
        self._bound = self._settled = self._suggested = 0
        self._is_loose = True

    def __call__(self, size: int, cards: Sequence[int]) -> Iterator[Iterable[Picks]]:
        if size <= self._settled:
            return
        if size > self._bound:
            self._bound = size + size % 2 if size <= _MOST_PLACES else 2 * size
            self._bound = self._most if self._bound + 2 >= self._most else self._bound
            self._run = None
        while True:
            if self._run is None:
                self._run, self._cards = self._grounded(cards), set(cards)
                if self._bound > size and self._is_quickly_settled():
                    return
            for card in self._cards.difference(cards):
                self._forbid([card], exactly=False)
            self._cards &= set(cards)
            if (found := self._chosen(size)) is None:
                return
            self._forbid(found, exactly=True)
            yield in_every_way(self._candidates, found)
            self._suggested += 1
            if self._is_loose and self._suggested >= _MOST_LOOSE:
                self._is_loose, self._run = False, None

    def _is_quickly_settled(self) -> bool:
        self._settled = self._bound if self._chosen(self._bound) is None else self._settled
        return self._settled == self._bound

    def _chosen(self, most: int) -> list[int] | None:
        assert self._run is not None
        for atom in self._run.control.symbolic_atoms.by_signature("picks_at_most", 1):
            self._run.control.assign_external(atom.symbol, atom.symbol.arguments[0].number == most)
        atoms = self._run.search()
        return None if atoms is None else sorted(card for (card,) in atoms.get("picked", ()))

    def _forbid(self, cards: Sequence[int], exactly: bool) -> None:
        """Rule out the set of these cards, or else every set that holds them."""
        assert self._run is not None
        with self._run.control.backend() as backend:
            picked = self._run.control.symbolic_atoms.by_signature("picked", 1)
            signs = ((atom.literal, atom.symbol.arguments[0].number in cards) for atom in picked)
            backend.add_rule([], [atom if is_in else -atom for atom, is_in in signs if is_in or exactly])

    def _grounded(self, cards: Sequence[int]) -> Run:
        board = _OpenBoard(self._study)
        for card in cards:
            board.add(card, self._candidates[card].ways)
        facts = [*board.facts, *(term("wanted_types", mask) for mask in self._wanted), term("most_picks", self._bound)]
        facts += board.timing()
        facts += [term("any_dependency", 0)] * self._is_loose
        places = board.most_replacing(self._bound)
        facts.append(term("most_places", places))
        settings = replace(self._study.settings, seconds=self._deadline - time.monotonic())
        return ground_open(
            _BY_PLACES if places <= _MOST_PLACES else _BY_EFFECTS,
            board.scene(),
            settings,
            decisions=board.decisions(),
            any_order=True,
            most=self._bound + board.extra_effects,
            facts=facts,
            options=_OPTIONS,
        )


class _OpenBoard:
    """Every candidate at once. Ways that differ only in what is chosen or targeted share their objects."""

    def __init__(self, study: Study) -> None:
        self.study, self.state = study, study.state
        self.facts: list[str] = []
        self.extra_effects = 0  # objects that come with another, and work in the layers too
        self._decisions: list[Decision] = []
        self._aimed_at_added: list[int] = []
        self._replacing_by_card: dict[int, int] = {}
        self._ids = Scene(study.state, [])

    def scene(self) -> Scene:
        added = frozenset(range(len(self.study.state.objects), len(self.state.objects)))
        return Scene(self.state, [self.study.posed(())[1]], optional=added)

    def most_replacing(self, cards: int) -> int:
        """How many replacement effects a board with so many candidates can have, unless some are granted."""
        given = sum(map(self._replacing, self.study.state.objects))
        return given + sum(sorted(self._replacing_by_card.values(), reverse=True)[:cards])

    def _replacing(self, item: GameObject) -> int:
        facts = self.study.terms_read(item._replace(card=item.copy_of or item.card))
        return len({ability for predicate, ability, *_ in facts if predicate == "replaces_mana"})

    def timing(self) -> Iterator[str]:
        for index, item in enumerate(self.state.objects):
            if item.timestamp is not None or is_continuous(item):
                yield term("timed_object", self._ids.object_id(index))
            if finds_objects(item):
                yield term("finds_objects", self._ids.object_id(index))

    def decisions(self) -> Iterator[Decision]:
        yield from self._decisions
        added = self.study.added(self.state)
        hosts = [index for index, item in added if item.zone == "battlefield" and makes_mana(item.card)]
        yield from (Decision(at, "target", self._ids.object_id(host)) for at in self._aimed_at_added for host in hosts)

    def add(self, card: int, ways: Sequence[Piece]) -> None:
        forms: dict[Piece, list[Piece]] = {}
        for way in ways:
            is_shared = way.zone == "effect"
            form = way._replace(chosen=(), target=None, target_player=None) if is_shared else way._replace(chosen=())
            keys = [key for key, _ in way.chosen]
            is_one_value = all(key != "player" and (key != "color" or len(value) == 1) for key, value in way.chosen)
            forms.setdefault(form if is_one_value and "number" not in keys else way, []).append(way)
        for form, alike in forms.items():
            first, given = len(self.state.objects), len(self.study.state.objects)
            self.state = with_objects(self.state, self.study.objects_of(form), given)
            replacing = sum(map(self._replacing, self.state.objects[first:]))
            self._replacing_by_card[card] = max(replacing, self._replacing_by_card.get(card, 0))
            main = self._ids.object_id(first)
            self.facts.append(term("form_of", card, main))
            for index, item in enumerate(self.state.objects[first:], first):
                self._note(index, item, main)
            self._decisions += dict.fromkeys(each for way in alike if way != form for each in self._made(first, way))

    def _note(self, index: int, item: GameObject, main: int) -> None:
        number = self._ids.object_id(index)
        if item.zone == "battlefield" and item.attached_to is None and is_open(self.study, item):
            self.facts.append(term("seeks_host", number))
        if number != main:
            self.facts.append(term("comes_with", number, main))
            if is_continuous(item):
                self.extra_effects += 1
            else:
                self.facts.append(term("uncounted", number))

    def _made(self, index: int, way: Piece) -> Iterator[Decision]:
        yield from (Decision(index, term("chosen", constant(key)), constant(value)) for key, value in way.chosen)
        if way.zone != "effect":
            return
        if way.target == ADDED:
            self._aimed_at_added.append(index)
        elif isinstance(way.target, int):
            yield Decision(index, "target", self._ids.object_id(way.target))
        if way.target_player is not None:
            yield Decision(index, "target_player", self._ids.player_id(way.target_player))
