"""`deck`: what each mana source of a decklist could produce, from which cards, and which cards change that.

Whole decks on one battlefield would mislead, so a source meets one land and one other card at a time.
"""

from collections.abc import Container, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from .. import asking, limits
from ..board.card_names import CardNames
from ..board.formats.decklist import Decklist, lines_in_words, read_decklist
from ..board.objects import is_permanent
from ..board.state import ANY, NONE, GameObject, GameState, Player
from ..cards.model import Card
from ..cards.roles import roles
from ..engine.settings import Settings
from ..engine.sight import Sight
from ..errors import LimitError, UnsupportedError
from ..notation import TYPES
from .added_cards import Piece, Pieces, study_of
from .arguments import FilePath, listed, settings_of
from .card_kinds import kinds, kinds_of
from .completions import answer_trials
from .engine import likeness
from .hosts import names_its_target, targets
from .loops import before_linking, loops
from .outcomes import blamed
from .placing import Company, makes_mana, pieces_of
from .rows import FORMAT
from .sets import CardSet

# A board holds the source, a land that it may look at, and a card that helps or alters either.
_SOURCE, _LAND = "source", "land"
_SLOTS = (_SOURCE, _LAND, "other")
_ELSEWHERE = {
    "looks_at_graveyard": "with cards in a graveyard",
    "looks_at_hand": "with cards in hand",
    "looks_at_counters": "with counters",
    "looks_at_turn": "after what happened this turn",
}
Types = frozenset[str]


def deck(
    decklist: FilePath | Decklist,
    against: Iterable[FilePath | Decklist] = (),
    *,
    commanders: Iterable[str] | None = None,
    explain: bool = False,
    readings: Mapping[str, str] | None = None,
    rules: Iterable[FilePath] = (),
    timeout: float | None = None,
) -> dict[str, Any]:
    """Analyse a decklist, alone or against others. The result is what `manalogic deck --json` prints."""
    others = [against] if isinstance(against, Decklist) else listed(against)
    if len(others) >= limits.PLAYERS:
        raise LimitError(f"over the limit of {limits.PLAYERS} players.")
    decks = [each if isinstance(each, Decklist) else read_decklist(each) for each in (decklist, *others)]
    leaders = [each.commanders for each in decks]
    if commanders is not None:
        leaders[0] = tuple(map(CardNames().card, listed(commanders)))
    names = ["you", *(f"opponent {seat}" for seat in range(1, max(2, len(decks))))]
    seats = [Player(name, seat, commanders=(*leaders, ())[seat]) for seat, name in enumerate(names)]
    table = _Table(decks, GameState(tuple(seats), ()), settings_of(readings, rules, timeout))
    cards = table.entries(explain)
    mine = {table.study.card(piece): copies for piece, copies in table.copies.items() if piece.player == 0}
    return {
        "cards": cards,
        "loops": loops(mine, table.study.settings, commanders=leaders[0]),
        "unsupported": sorted(table.unsupported),
        "unknown_names": list(dict.fromkeys(entry.name for each in decks for entry in each.unknown)),
        "unused_lines": lines_in_words(entry for each in decks for entry in each.unused),
        "undetermined": table.undetermined,
        "decks": [
            {
                "name": each.name,
                "cards": sum(each.cards.values()),
                "commanders": None if led is None else [card.name for card in led],
                "inferred": each.inferred and led == each.commanders,
            }
            for each, led in zip(decks, leaders, strict=True)
        ],
        "readings": table.readings,
        "format": FORMAT,
        "versions": asking.versions(),
    }


class _Gain(NamedTuple):
    """Types that a source has only under some condition, and the cards any one of which meets it."""

    types: Types
    when: str
    helpers: list[Piece]


class _Table:
    def __init__(self, decks: Sequence[Decklist], state: GameState, settings: Settings) -> None:
        self.decks = decks
        self.study = study_of(state, {"could_produce": f"${_SOURCE}"}, _SLOTS, settings)
        self.unsupported: set[str] = set()
        self.undetermined: dict[str, str] = {}
        self.readings: dict[str, str] = {}
        self.copies: dict[Piece, int] = {}
        self.alterers: list[Piece] = []
        for seat, each in enumerate(decks):
            for card, copies in each.cards.items():
                for face in filter(None, map(self.study.names.exactly, card.faces or (card.key,))):
                    self._add(face, seat, copies)
        self.lands = [piece for piece in self.copies if "land" in self._roles(piece)]
        self._alone: dict[Piece, bool] = {}
        self._legal: dict[GameObject, set[Piece]] = {}
        self._known: dict[Pieces, dict[tuple[Any, ...], Types | None]] = {}

    def _add(self, card: Card, seat: int, copies: int) -> None:
        if is_permanent(card):
            piece = before_linking(Piece(card.key, seat, chosen=((ANY, ANY),)), card)
            self.copies[piece] = self.copies.get(piece, 0) + copies
        if any("alters_mana" in kinds(card, effect) for effect in (None, *dict(card.effects))):
            for piece in pieces_of(self.study, card, CardSet(seat, [card]), Company((_SOURCE, _LAND))):
                item = self.study.object(piece)
                # An effect on a token that it makes, or on a card that it returns, is on no card of a deck.
                if "alters_mana" in kinds_of(item) and (not piece.target or names_its_target(item)):
                    self.alterers.append(piece if piece.effect else before_linking(piece, card))

    def entries(self, explain: bool) -> list[dict[str, Any]]:
        """Each stage asks for all of its boards at once, so that they share programs."""
        mine = [piece for piece in self.copies if piece.player == 0 and "adds-mana" in self._roles(piece)]
        self._solve((piece,) for piece in mine)
        sources = [piece for piece in mine if self._types(piece) is not None]
        self._solve((source, land) for source in sources for land in self._partners(source))
        seen = {source: self._seen(source) for source in sources}
        visible = [land for lands in seen.values() for land in lands]
        gains = self._gains(list(dict.fromkeys((*sources, *filter(self._looks_around, visible)))))
        through = {
            source: [(land, gain) for land in seen[source] for gain in gains.get(land, ())] for source in sources
        }
        self._solve((s, land, gain.helpers[0]) for s in sources for land, gain in through[s] if gain.helpers)
        altered = {source: list(self._altered_boards(source, seen[source])) for source in sources}
        self._solve(board for boards in altered.values() for board in boards)
        found = [
            self._entry(source, seen[source], gains[source], through[source], altered[source]) for source in sources
        ]
        if explain:
            posed = [self.study.posed((source,)) for source in sources]
            for entry, result in zip(found, asking.answer(posed, self.study.settings, explain=True), strict=True):
                entry["explanation"] = result.to_json().get("explanation")
        # A card that only adds to other permanents' mana is no source.
        return [
            entry
            for source, entry in zip(sources, found, strict=True)
            if entry["types"] or entry["conditional"] or makes_mana(self.study.card(source))
        ]

    def _entry(
        self,
        source: Piece,
        seen: list[Piece],
        gains: list[_Gain],
        through: list[tuple[Piece, _Gain]],
        altered: list[Pieces],
    ) -> dict[str, Any]:
        own = self._types(source) or frozenset()
        given = {land: (self._types(source, land) or frozenset()) - own for land in seen}
        types = own.union(*given.values())
        givers = {source: own, **given}
        conditional = [(source, gain) for gain in gains if not self._reads(source)]
        for land, gain in through:
            found = self._types(source, land, gain.helpers[0]) if gain.helpers else frozenset()
            if (more := (found or frozenset()) & gain.types - given[land] - own) or not gain.helpers:
                conditional.append((land, gain._replace(types=more)))
        decks: dict[str, Types] = {}
        for land, each in given.items():
            decks[self.decks[land.player].name] = decks.get(self.decks[land.player].name, frozenset()) | each
        return {
            "card": self._name(source),
            "copies": self.copies[source],
            "types": _listed(types),
            "sources": {t: self._names(piece for piece in givers if t in givers[piece]) for t in _listed(types)},
            "by_deck": {name: _listed(each) for name, each in decks.items()},
            "conditional": [
                {
                    **self._whose(card),
                    "types": _listed(gain.types),
                    "when": gain.when,
                    "with": self._names(gain.helpers),
                }
                for card, gain in conditional
            ],
            "changed_by": list(self._changes(types, altered)),
        }

    def _changes(self, usual: Types, boards: list[Pieces]) -> Iterator[dict[str, Any]]:
        """For each way to add a card, the types over all the lands that the source sees under it."""
        united: dict[tuple[Piece, tuple[Any, ...]], Types | None] = {}
        for board in boards:
            alterer = board[2]
            assert alterer is not None
            for made, types in self._known[board].items():
                aimed = made if alterer.target is None else (*made, ("target", alterer.target))
                before = united.get((alterer, aimed), frozenset())
                united[alterer, aimed] = None if types is None or before is None else before | types
        # An Aura or a target changes one permanent, and leaves the other lands as they were.
        for (alterer, aimed), types in united.items():
            if types is not None and (_LAND in dict(aimed).values() or (not aimed and self._is_loose(alterer, united))):
                types |= usual
            if types is not None and types != usual:
                chosen = {key: value for key, value in (*alterer.chosen, *aimed) if value != _SOURCE}
                yield {**self._whose(alterer), "types": _listed(types), "chosen": chosen}

    def _is_loose(self, alterer: Piece, united: Iterable[tuple[Piece, tuple[Any, ...]]]) -> bool:
        return any(piece == alterer and aimed for piece, aimed in united)

    def _partners(self, source: Piece) -> list[Piece]:
        return [land for land in self.lands if self._may_join(source, land)] if self._reads(source) else []

    def _seen(self, source: Piece) -> list[Piece]:
        """The lands of the decks from which the source gets any type."""
        partners, own = self._partners(source), self._types(source)
        seats = {land.player for land in partners if self._types(source, land) not in (own, None)}
        return [land for land in partners if land.player in seats and self._types(source, land) is not None]

    def _gains(self, pieces: list[Piece]) -> dict[Piece, list[_Gain]]:
        tries = {piece: list(self._helpers(piece)) for piece in pieces}
        self._solve((piece, *helper) for piece in pieces for helper in ((), *((each,) for each in tries[piece])))
        found: dict[Piece, list[_Gain]] = {}
        for piece in pieces:
            own = self._types(piece) or frozenset()
            gains: dict[str, _Gain] = {}
            for helper in tries[piece]:
                more = (self._types(piece, helper) or own) - own
                when = "having exiled" if helper.zone == "linked" else "with"
                for letter in more:
                    gains.setdefault(letter, _Gain(frozenset(letter), when, [])).helpers.append(helper)
            found[piece] = _joined([gains[letter] for letter in _listed(gains)]) or self._untried(piece, own)
        return found

    def _helpers(self, piece: Piece) -> Iterator[Piece]:
        if self._reads(piece):
            yield from self._distinct(piece, self._partners(piece), ()) if piece.player else self._partners(piece)
        elif "looks_at_exiled" in self._kinds(piece):
            colors = {card.colors: card for card in reversed(self.decks[piece.player].cards)}
            yield from (Piece(card.key, piece.player, "linked", target=_SOURCE) for card in colors.values())
        elif "looks_at_battlefield" in self._kinds(piece):
            mine = (other for other in self.copies if other.player == piece.player and self._may_join(piece, other))
            yield from (other for other in mine if "alters_mana" not in self._kinds(other))

    def _untried(self, piece: Piece, own: Types) -> list[_Gain]:
        """What one more card cannot bring about is only named."""
        found = self._kinds(piece)
        reasons = [] if own else [reason for kind, reason in _ELSEWHERE.items() if kind in found]
        reasons += ["as a copy of another card"] * (("copy_of", NONE) in piece.given)
        reasons += ["with other permanents"] * (not own and not reasons and "looks_at_battlefield" in found)
        return [_Gain(frozenset(), reason, []) for reason in reasons]

    def _altered_boards(self, source: Piece, seen: list[Piece]) -> Iterator[Pieces]:
        alterers = [piece for piece in self.alterers if piece[:3] != source[:3] or self.copies[source] > 1]
        plain = [land for land in seen if self._stands_alone(land)]
        odd = [land for land in seen if land not in plain]
        singly = [piece for piece in alterers if piece.target == _LAND or "tells_lands_apart" in self._kinds(piece)]
        distinct = self._distinct(source, plain, singly) if singly else []
        for alterer in alterers:
            lands = [land for land in (*odd, *(distinct if alterer in singly else ())) if land[:3] != alterer[:3]]
            if alterer.target == _LAND:
                yield from ((source, land, alterer) for land in lands if land in self._targets(alterer))
            elif alterer.target is None or source in self._targets(alterer):
                yield from ((source, land, alterer) for land in lands)
                # Lands that nothing counts, and whose text names no other, give together what they give one by one.
                yield source, None, alterer, *(() if alterer in singly else plain)

    def _stands_alone(self, land: Piece) -> bool:
        """Whether a land neither sees another nor bears on one."""
        if land not in self._alone:
            state, question = self.study.posed((land, land))
            view = Sight(self.study.solver, state, self.study.settings).view(question)
            self._alone[land] = view is not None and len(view.kept) == 1 and not view.aside and not land.given
        return self._alone[land]

    def _targets(self, effect: Piece) -> set[Piece]:
        """Those of your mana sources, and of all the lands, that an effect can have targeted."""
        item = self.study.object(effect)
        if item not in self._legal:
            sources = (piece for piece in self.copies if not piece.player and "adds-mana" in self._roles(piece))
            crowd = list(dict.fromkeys((*sources, *self.lands)))
            state = replace(self.study.state, objects=tuple(map(self.study.object, crowd)))
            self._legal[item] = {crowd[index] for index in targets(state, item, self.study.settings)}
        return self._legal[item]

    def _roles(self, piece: Piece) -> frozenset[str]:
        return roles(self.study.card(piece))

    def _distinct(self, source: Piece, lands: Sequence[Piece], others: Sequence[Piece]) -> list[Piece]:
        found: dict[Hashable, Piece] = {}
        for land in lands:
            found.setdefault(likeness(self.study, (source, land), others), land)
        return list(found.values())

    def _solve(self, boards: Iterable[Pieces]) -> None:
        new = [board for board in dict.fromkeys(boards) if board not in self._known]
        for board, answered in zip(new, answer_trials(self.study, new), strict=True):
            results = self._known[board] = {}
            for trial, answer in answered:
                hosts = (host for _, key, host in trial.made if key == "attached_to")
                made = tuple(("attached_to", self.study.label(trial.state, board, host)[1:]) for host in hosts)
                before = results.get(made, frozenset())
                failed = "error" in answer or before is None
                results[made] = None if failed else frozenset(answer["types"]).union(before or ())
                self.readings |= answer.get("readings", {})
                if "error" in answer:
                    self._note(board, answer["error"])

    def _note(self, board: Pieces, error: Mapping[str, str]) -> None:
        names = self._names(filter(None, board))
        causes = blamed(error["message"], names) or names[:3][-1:]
        if error["kind"] == UnsupportedError.kind:
            self.unsupported.update(causes)
        else:
            needs = "`commanders" in error["message"]
            reason = "its list names no commander. Put one under a `Commander` heading." if needs else error["message"]
            self.undetermined |= dict.fromkeys(causes, reason)

    def _types(self, *board: Piece) -> Types | None:
        """Over every host and order; None if any of them has no answer."""
        results = list(self._known[board].values())
        return None if None in results else frozenset().union(*filter(None, results))

    def _reads(self, piece: Piece) -> bool:
        return "reads_others" in self._kinds(piece)

    def _looks_around(self, piece: Piece) -> bool:
        return bool(piece.given) or "looks_at_battlefield" in self._kinds(piece)

    def _kinds(self, piece: Piece) -> frozenset[str]:
        return kinds_of(self.study.object(piece))

    def _may_join(self, piece: Piece, other: Piece) -> bool:
        return piece != other or self.copies[piece] > 1

    def _name(self, piece: Piece) -> str:
        return self.study.card(piece).name

    def _names(self, pieces: Iterable[Piece]) -> list[str]:
        return list(dict.fromkeys(map(self._name, pieces)))

    def _whose(self, piece: Piece) -> dict[str, str]:
        return {"card": self._name(piece), "deck": self.decks[piece.player].name}


def _joined(gains: list[_Gain]) -> list[_Gain]:
    """One for the types that the same cards bring."""
    found: dict[tuple[Piece, ...], _Gain] = {}
    for gain in gains:
        before = found.get(tuple(gain.helpers), gain)
        found[tuple(gain.helpers)] = gain._replace(types=before.types | gain.types)
    return list(found.values())


def _listed(types: Container[str]) -> list[str]:
    return [letter for letter in TYPES if letter in types]
