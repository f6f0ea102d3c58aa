"""Word what replacement effects do to a mana event."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ..engine.answers import Step
from ..grouping import grouped
from ..notation import TYPES, format_mana
from ..questions.orderings import state_mana
from ..terms import Term, name_of
from .abilities import ability_name
from .derivation import Derivation
from .events import Event, Move
from .phrases import listed, step, symbols, types_in

_MULTIPLIES = {2: "doubles it", 3: "triples it"}


def multiplies(factor: int) -> str:
    return _MULTIPLIES.get(factor, f"multiplies it by {factor}")


def _sought(kind: Term) -> str:
    types = types_in(kind[1][1])
    return "coloured mana" if len(types) > 1 else symbols(types)


def kind_words(derivation: Derivation, effect: Term, kind: Term) -> str:
    """What an effect would do to any mana: `makes it one {B}`."""
    choices = symbols(letter for bit, letter in enumerate(TYPES) if kind[2] >> bit & 1)
    match name_of(kind[1]):
        case "multiply":
            return multiplies(derivation.values("factor", effect)[0])
        case "set_one":
            return f"makes it one {choices}"
        case "one_from":
            return f"makes it one {choices} if it is {kind[1][1]} or more mana"
        case "recolor":
            return f"turns {_sought(kind)} into {choices}"
    return f"changes its type to {choices}"


def runs(derivation: Derivation, moves: Sequence[Move]) -> Iterator[tuple[Move, int]]:
    """The moves, with copies of one effect in a row as one move and their number."""
    for _, group in groupby(moves, lambda move: (move.kind, derivation.names(move.effect[1]))):
        run = list(group)
        yield run[-1]._replace(before=run[0].before), len(run)


def move_words(derivation: Derivation, move: Move, times: int, exact: bool, alternatives: Sequence[Term] = ()) -> str:
    """`Contamination makes it one {B}`. Without `exact` only types are told. `alternatives` replace the result."""
    name, results = derivation.names(move.effect[1]), alternatives or [move.after]
    name = name if times == 1 else f"each of {times} copies of {name} in turn"
    texts = (format_mana(state_mana(each)) if exact else symbols(types_in(each[1]), "and") for each in results)
    mana = listed(texts, "or")
    if name_of(move.kind[1]) == "multiply":
        reaching = f"{' to' if times == 1 else ', ending at'} {mana}"
        return f"{name} {kind_words(derivation, move.effect, move.kind)}{reaching * exact}"
    if name_of(move.kind[1]) in ("set_one", "one_from") and not exact:
        return f"{name} makes it one {mana}"
    if list(results) == [move.before]:
        return f"{name} leaves it {mana}"
    return f"{name} makes it {mana}"


def order_words(
    derivation: Derivation, event: Event, moves: Sequence[Move], exact: bool, alternatives: Sequence[Term] = ()
) -> tuple[str, list[str]]:
    """A complete order in one sentence, with the effects that it leaves unused, and the rules behind it."""
    parts = [
        move_words(derivation, move, times, exact, alternatives if move.effect == moves[-1].effect else ())
        for move, times in runs(derivation, moves)
    ]
    used = {move.effect for move in moves}
    clauses = ["; then ".join(parts)] if parts else []
    rules = ["106.12b", *["616.1"] * (sum(event.all_unused) > 1 and bool(moves))]
    for kind, effects in event.effects.items():
        if unused := [effect[1] for effect in effects if effect not in used]:
            need = f"{kind[1][1]} or more mana" if name_of(kind[1]) == "one_from" else _sought(kind)
            verbs = "needs {}, so it does" if len(unused) == 1 else "need {}, so they do"
            clauses.append(f"{derivation.names.several(unused)} {verbs.format(need)} not apply{' now' * bool(moves)}")
            rules += ["616.1f"] * bool(moves)
    return "; ".join(clauses), rules


def effects_met(derivation: Derivation, event: Event) -> str:
    """`Contamination makes it one {B}; Mana Reflection doubles it`."""
    effects = ((effect, kind) for kind, effects in event.effects.items() for effect in effects)
    alike = grouped((kind_words(derivation, effect, kind), effect[1]) for effect, kind in effects)
    names = derivation.names
    return "; ".join(
        f"{'each of ' * (len(sources) > 1)}{names.several(sources)} {does}" for does, sources in alike.items()
    )


def passed_by(derivation: Derivation, event: Event) -> Iterator[Step]:
    """The replacement effects on the board that have nothing to do with this event."""
    names = derivation.names
    met = {effect[1] for effects in event.effects.values() for effect in effects}
    passing = derivation.about("passes_by", event.job) if event.starts else ()
    reasons = grouped((reason, source) for source, reason in passing if source not in met)
    for reason, sources in reasons.items():
        effects = f"{names.several(sources)} {'does' if len(sources) == 1 else 'do'} not"
        if reason == "not_covered":
            yield step(f"{effects} cover {names.owned(event.holder)}.", "106.12b")
        else:
            is_mana_ability = "mana_ability" in derivation.values("sort", event.ability)
            lack = "has no {T} in its cost" if is_mana_ability else "is not an activated mana ability"
            if "triggered" in derivation.values("sort", event.ability):
                lack = "is not activated"
            name = ability_name(derivation, event.holder, event.ability)
            yield step(f"{effects} apply: {name} {lack}, so nothing is tapped for mana.", "106.12", "106.12b")
