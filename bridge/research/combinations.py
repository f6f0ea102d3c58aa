"""The boards of a sweep: every combination of its variables' cards and their choices, in a stable order."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, combinations, product
from typing import Any, NamedTuple

from ..errors import InputError
from .added_cards import ABOUT_A_CARD, Piece, Study
from .engine import Picks
from .hosts import fitting, names_its_target
from .placing import Company, details, hosts_of, pieces_of, without_target
from .sets import CardSet, read_sets

_MOST_KEPT = 100_000
_OBJECTS_PER_PROGRAM = 1_500


class _Group(NamedTuple):
    """Variables that range over unordered choices of different cards. Each card has the numbers of its pieces."""

    size: int
    cards: list[range]

    def count_boards(self) -> int:
        ways = [1] + [0] * self.size  # of choosing so many cards among those seen
        for pieces in self.cards:
            for size in range(self.size, 0, -1):
                ways[size] += ways[size - 1] * len(pieces)
        return ways[self.size]

    def each(self) -> Iterator[Picks]:
        for cards in combinations(self.cards, self.size):
            yield from product(*cards)


class Space:
    """The boards of a sweep, in order: the first variable changes most slowly."""

    def __init__(self, study: Study, variables: Sequence[tuple[list[str], str]]) -> None:
        self.study = study
        self.pieces: list[Piece] = []
        self.details: list[dict[str, Any]] = []
        self.groups: list[_Group] = []
        self.slot_pieces: list[range] = []
        self.fixed: list[int] = []
        self.left_out: list[str] = []
        self._stand_ins: dict[int, int] = {}  # for an effect on a variable's card, where that is no legal target
        sets = [read_sets([written], study, f"--vary {','.join(names)}")[0] for names, written in variables]
        hosts = hosts_of(study, [among for (names, _), among in zip(variables, sets, strict=True) for _ in names])
        for (names, _), among in zip(variables, sets, strict=True):
            others = [card for each in sets if each is not among or len(names) > 1 for card in each.cards]
            self._add(names, among, hosts, Company([host for host in hosts if host not in names], others))

    def _add(self, names: list[str], among: CardSet, hosts: Sequence[int | str], company: Company) -> None:
        study, first, cards = self.study, len(self.pieces), []
        asked = study.subject_slot is not None and study.slots[study.subject_slot] in names
        if asked and len(names) > 1 and study.kind in ABOUT_A_CARD:
            raise InputError(f"--vary {','.join(names)}: the card of `{study.kind}` needs a --vary of its own.")
        for member in among.members:
            card, pieces = member.card, pieces_of(study, member, among, company, asked)
            if not pieces:
                self.left_out.append(card.name)
                continue
            several = len(card.effects) > 1 or len({piece.zone for piece in pieces}) > 1
            cards.append(range(len(self.pieces), len(self.pieces) + len(pieces)))
            self.pieces += pieces
            self.details += (details(study, piece, several) for piece in pieces)
        if len(cards) < len(names):
            raise InputError(
                f"--vary {','.join(names)}: {len(cards)} of the set's cards can be "
                f"{'on the battlefield' if asked else 'a permanent or an effect'}, and that is too few."
            )
        for number, piece in enumerate(self.pieces[first:], first):
            if isinstance(piece.target, str) and piece.zone == "effect" and names_its_target(study.object(piece)):
                self._stand_ins[number] = len(self.pieces)
                self.pieces.append(without_target(study, piece))
                self.details.append(details(study, self.pieces[-1], False))
        self.groups.append(_Group(len(names), cards))
        self.slot_pieces += [range(first, len(self.pieces))] * len(names)
        if asked or any(name in hosts or study.is_target(name) for name in names):
            self.fixed += range(first, len(self.pieces))

    def boards(self) -> Iterator[Picks]:
        kept = [list(group.each()) if group.count_boards() <= _MOST_KEPT else None for group in self.groups]

        def after(start: Picks, position: int) -> Iterator[Picks]:
            extended = map(start.__add__, kept[position] or self.groups[position].each())
            if position + 1 == len(self.groups):
                return extended
            return chain.from_iterable(after(picks, position + 1) for picks in extended)

        if not self._stand_ins:
            return after((), 0)
        legal, stand_ins = self._legal_targets(), self._stand_ins
        unaimed = frozenset(stand_ins).isdisjoint

        def aimed(picks: Picks) -> Picks:
            return tuple(stand_ins[n] if n in legal and picks[legal[n][0]] not in legal[n][1] else n for n in picks)

        return (picks if unaimed(picks) else aimed(picks) for picks in after((), 0))

    def _legal_targets(self) -> dict[int, tuple[int, set[int]]]:
        """For each effect on a variable's card: that slot, and those of its pieces that it can have targeted."""
        study = self.study
        found: dict[int, tuple[int, set[int]]] = {}
        for slot, name in enumerate(study.slots):
            aimed = [number for number in self._stand_ins if self.pieces[number].target == name]
            hosts = [number for number in self.slot_pieces[slot] if aimed and self.pieces[number].zone == "battlefield"]
            effects = [study.object(self.pieces[number]) for number in aimed]
            found |= {number: (slot, set[int]()) for number in aimed}
            step = _OBJECTS_PER_PROGRAM // (len(effects) + 3) + 1
            for batch in (hosts[start : start + step] for start in range(0, len(hosts), step)):
                items = (study.object(self.pieces[host])._replace(chosen=()) for host in batch)
                boards = [(replace(study.state, objects=(*effects, item)), range(len(effects))) for item in items]
                for host, fits in zip(batch, fitting(boards, study.settings), strict=True):
                    for index in filter(fits.get, fits):
                        found[aimed[index]][1].add(host)
        return found
