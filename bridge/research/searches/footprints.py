"""Ask asp/research/footprints.lp what each object of a study may alter and read."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ...board.state import ANY, NONE, GameObject
from ...cards.catalogue.lookup import betrayed_by
from ...engine.grounding import Atoms, Run
from ...engine.program import Facts, Program
from ...engine.scene import Scene, object_facts
from ...grouping import grouped
from ...terms import Term, constant, parse_terms, written
from ..added_cards import ADDED, Piece, Study
from ..attaching import attaches
from ..placing import makes_mana

OWN = "own"
ADDED_SOURCE, SEEKS_TARGET = ("state", "added_source"), ("aim", "added")
_FOOTPRINTS = Program(["research/footprints"])
_TIMED = ("timed", "yes")
_ANY_PERMANENT = ("among", "battlefield", "anything")
Feature = tuple[Term, ...]
Range = tuple[Term, Term]  # a place and a filter


class Part(NamedTuple):
    """One thing that an ability does, with all the text that it rests on."""

    kept: frozenset[Term]
    reads: frozenset[tuple[Range, Feature]] | None  # None if it may read anything
    meets: frozenset[Range]  # where it may meet another continuous effect


class Alteration(NamedTuple):
    feature: Feature
    range: Range
    part: Part
    rank: int = 0  # tells the abilities of one card apart, and puts them in order


class Footprint(NamedTuple):
    """An object of the starting board, or all that one way of a candidate adds."""

    zones: frozenset[str]
    body: frozenset[Feature] | None  # None if it may have any feature
    alterations: Sequence[Alteration]


class _Text(NamedTuple):
    settings: frozenset[Term]
    facts: frozenset[tuple[int, Term]]  # the ability's own have the number 0


class _Draft(NamedTuple):
    zones: frozenset[str]
    body: frozenset[Feature] | None
    texts: Sequence[_Text]


class Footprints:
    """Those of the starting board and of some pieces, and what the rules say of the features in them."""

    def __init__(self, study: Study, pieces: Sequence[Piece]) -> None:
        given = [_given(study, index) for index in range(len(study.state.objects))]
        drafts = [*given, *(_added(study, piece) for piece in pieces)]
        texts = list({text: None for draft in drafts for text in draft.texts})
        atoms = Run(_FOOTPRINTS, Facts(list(dict.fromkeys(_facts(texts)))), study.settings).atoms()
        self.printed = {trait for (trait,) in atoms["printed_trait"]}
        self.trait_reads, self.turns_with = (
            grouped((key, value) for key, value in atoms[name]) for name in ("trait_reads", "turns_with")
        )
        altered = grouped((texts[number], each) for number, each in _alterations(atoms))
        timed = {texts[number] for (number,) in atoms.get("timed_text", ())}
        prints = [
            Footprint(zones, body if body is None or timed.isdisjoint(own) else body | {_TIMED}, _ranked(altered, own))
            for zones, body, own in drafts
        ]
        self.given, self.added = prints[: len(given)], prints[len(given) :]


def _alterations(atoms: Atoms) -> Iterator[tuple[int, Alteration]]:
    kept = grouped((part, fact) for part, fact in atoms.get("kept", ()))
    unknown = {part for (part,) in atoms.get("reads_anything", ())}
    reads = grouped((part, (where[1:], feature)) for part, where, feature in atoms.get("may_read", ()))
    meets = grouped((part, where[1:]) for part, where in atoms.get("may_meet", ()))
    for part, where, feature in atoms.get("may_alter", ()):
        read = None if part in unknown else frozenset(reads.get(part, ()))
        found = Part(frozenset(kept.get(part, ())), read, frozenset(meets.get(part, ())))
        yield part[1][1], Alteration(feature, where[1:], found)


def _given(study: Study, index: int) -> _Draft:
    item = study.state.objects[index]
    shown = [GameObject(card, 0, ability=effect) for card, effect in object_facts(Scene(study.state, []), index).cards]
    links = (("host", item.attached_to), ("source", item.source), ("target", item.target))
    settings = [*_settings(item), *(link for link in links if link[1] is not None)]
    texts = [text for each in shown for text in _texts(study.terms_read(each), settings, _sides(study, item))]
    is_plain = len(shown) == 1 and not item.face_down and not any(betrayed_by(kind) for kind, _ in item.counters)
    body = frozenset(_body(item, study.terms_read(item))) if is_plain else None
    return _Draft(frozenset((item.zone, "exile" if item.zone == "linked" else item.zone)), body, texts)


def _added(study: Study, piece: Piece) -> _Draft:
    objects = study.objects_of(piece)
    zones = frozenset(item.zone for item in objects)
    if piece.keys or piece.given or zones - {"battlefield", "effect"}:
        return _Draft(zones, frozenset(), [_Text(frozenset(), frozenset([(0, "unknown")]))])
    body: set[Feature] = {("state", ("controller", piece.player))}
    texts: list[_Text] = []
    hosts: list[Term] = []
    for item in reversed(objects):  # a source comes after its effect
        facts, settings = study.terms_read(item), [*_settings(item), *[("source", OWN)] * (item.source is not None)]
        if item.zone == "battlefield":
            hosts += _hosts(facts) if attaches(study, item) else ()
            body.update(_body(item, facts), [ADDED_SOURCE] * makes_mana(item.card))
            body.update(("state", "commander") for each in study.state.players if item.card in (each.commanders or ()))
        elif piece.target == ADDED:
            effect = parse_terms(" ".join(dict(item.card.effects)[item.ability or 0]))
            meant = [fact[2] for fact in effect if fact[0] == "meant_for"] or [_ANY_PERMANENT]
            settings += (("aimed", each if each[0] == "among" else _ANY_PERMANENT) for each in meant)
            body.add(SEEKS_TARGET)
        elif item.target is not None:
            settings.append(("target", item.target))
        texts += _texts(facts, [*settings, *hosts], _sides(study, item))
    return _Draft(zones, frozenset(body), texts)


def _hosts(facts: Iterable[Term]) -> Iterator[Term]:
    for predicate, _, *rest in facts:
        if predicate == "enchants":
            yield "attached", rest[0] if rest[0][0] == "among" else _ANY_PERMANENT
        elif predicate == "card_quality" and rest[0][:2] == ("subtype", "artifact"):
            yield "attached", rest[0]


def _body(item: GameObject, facts: Iterable[Term]) -> Iterator[Feature]:
    yield "state", ("controller", item.controller)
    yield from (("counter", parse_terms(constant(kind))[0]) for kind, number in item.counters if number > 0)
    yield from (("status", parse_terms(constant(name))[0]) for name in item.status)
    symbols: list[Term] = []
    for predicate, _, *rest in facts:
        if predicate == "card_quality":
            yield rest[0]
        elif predicate == "card_name":
            yield "named", rest[0]
        elif predicate == "card_stat":
            yield tuple(rest) if rest[0] == "mana_value" else ("size", tuple(rest))
        elif predicate == "card_symbol" and rest[1][0] != "generic":
            symbols.append(rest[1])
    yield from (("symbol", (symbol, symbols.count(symbol))) for symbol in symbols)


def _settings(item: GameObject) -> Iterator[Term]:
    yield "controller", item.controller
    yield from (("chose", constant(key), value.casefold()) for key, value in item.chosen)
    yield from ["effect"] * (item.zone == "effect")
    yield from [("target_player", item.target_player)] * (item.target_player is not None)


def _sides(study: Study, item: GameObject) -> dict[Term, Term]:
    """The traits "you control" and, if there is one opponent, "an opponent controls", as features of an object."""
    players = study.state.players
    others = [at for at, each in enumerate(players) if each.team != players[item.controller].team]
    meant = {"you": [item.controller], "opponent": others}
    return {("controlled", who): ("state", ("controller", *each)) for who, each in meant.items() if len(each) == 1}


def _texts(facts: Sequence[Term], settings: Sequence[Term], sides: dict[Term, Term]) -> Iterator[_Text]:
    """Each ability that no other grants, in order, with those that it grants numbered from 1."""
    abilities = grouped(
        (whose[2], (predicate, *rest) if rest else predicate)
        for predicate, whose, *rest in facts
        if isinstance(whose, tuple)
    )
    granted = {_grant(fact) for each in abilities.values() for fact in each}
    # With the choice of a land type spelt out, a card is like those that name the type.
    spelt: dict[Term, Term] = {}
    for setting in settings:
        if setting[0] == "chose" and setting[1].endswith("land_type") and setting[2] not in (ANY, NONE):
            quality = ("subtype", "land", setting[2])
            spelt |= {("chosen", setting[1]): quality, ("add_chosen", setting[1]): ("add", quality)}
    for top in sorted(abilities.keys() - granted):
        numbers, found = [top], []
        for position, number in enumerate(numbers):  # the list grows meanwhile
            for fact in abilities.get(number, ()):
                if (other := _grant(fact)) is not None:
                    numbers += [other] * (other not in numbers)
                    fact = (*fact[:2], ("grant", numbers.index(other)))
                found.append((position, _replaced(fact, spelt if position else spelt | sides)))
        yield _Text(frozenset(settings), frozenset(found))


def _replaced(term: Term, by: dict[Term, Term]) -> Term:
    return by.get(term) or (tuple(_replaced(part, by) for part in term) if isinstance(term, tuple) else term)


def _grant(fact: Term) -> int | None:
    return fact[2][1] if fact[0] == "changes_abilities" and fact[2][0] == "grant" else None


def _facts(texts: Sequence[_Text]) -> Iterator[str]:
    for number, text in enumerate(texts):
        yield from (written(("text_setting", number, setting)) for setting in text.settings)
        yield from (written(("text_fact", ("", number, ability), fact)) for ability, fact in text.facts)
    filters = (setting for text in texts for setting in text.settings if setting[0] in ("attached", "aimed"))
    for fact in {*(fact for text in texts for _, fact in text.facts), *filters}:
        for inner in _within(fact):
            yield written(("text_term", fact, inner))
            yield from [written(("text_name", fact, inner[0]))] if isinstance(inner, tuple) and inner[0] else ()


def _within(term: Term) -> Iterator[Term]:
    for part in term[1:] if isinstance(term, tuple) and term[0] not in ("is", "isnt") else ():
        yield part
        yield from _within(part)


def _ranked(altered: dict[_Text, list[Alteration]], texts: Iterable[_Text]) -> list[Alteration]:
    found: list[Alteration] = []
    rank = 0
    for alterations in filter(None, map(altered.get, texts)):
        found += (each._replace(rank=rank) for each in alterations)
        rank += any(each.feature[0] != "keyword" or each.range[0] != OWN for each in alterations)
    return found
