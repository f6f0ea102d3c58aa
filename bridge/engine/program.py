"""The rule files that a question loads, and the facts and rules that one run of it needs."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property, reduce
from operator import or_
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..cards.facts import card_facts, effect_facts
from ..cards.model import Card
from . import memo
from .compiled import compiled
from .slicer import Effect, Slice, Slicer
from .statements import Statement, statements

if TYPE_CHECKING:
    from .influence import Influence

# An installed package holds asp/; in a checkout it stands beside bridge/.
_PACKAGE = Path(__file__).parent.parent
RULES = _PACKAGE / "asp" if (_PACKAGE / "asp").is_dir() else _PACKAGE.parent / "asp"

_FOLDERS = ("rules", "phrases", "arithmetic", "search", "doubt", "questions")
# What every question about a board loads.
BOARD = (
    "objects",
    "copying",
    "effects",
    "abilities",
    "mana-abilities",
    "tapping-for-mana",
    "bags",
    "sets",
    "selections",
    "amounts",
    "conditions",
    "layers",
    "timestamps",
    "dependency",
    "power",
    "order",
    "alteration",
    "characteristics",
    "phrases",
)
# With what mana abilities add, and what permanents could produce.
MANA = (*BOARD, "production", "mana-types", "replacement", "ordering", "could-produce")
SEAMS = "search/sight"

_READERS = [Path(__file__).with_name(f"{name}.py") for name in ("program", "slicer", "statements")]
_WATCHED = (("stage", (None, None, None)), *((name, (None, None)) for name in ("layer", "trial", "unfinished")))


class Facts(NamedTuple):
    """Input for one run. Facts have no full stop."""

    own: Sequence[str]
    cards: Iterable[tuple[Card, int | None]] = ()  # with the number of an effect, that effect's facts
    aliases: Mapping[str, int] = {}  # for the keys of cards, if no answer is read but by `Run.atoms`


class Program:
    """Rules by topic. The topic `payment` is every payment.lp and payment-*.lp in the folders of `_FOLDERS`, with or
    without a rule's number before it. A topic with a slash is one file.

    Its parts are grounded in the order that grounding.py gives, and then each of `later` in turn. With `shown`, only
    those predicates are shown, so that the rules behind the others are sliced away. A board is first grounded without
    the rules that need an atom of a predicate in `seldom`, and again with them if it turns out to have one.
    """

    def __init__(
        self, topics: Iterable[str], later: Iterable[str] = (), shown: Iterable[str] = (), seldom: Iterable[str] = ()
    ) -> None:
        self.topics = tuple(topics)
        self.later = tuple(later)
        self.seldom = tuple(seldom)
        self._shown = tuple(f"#show {name}{mark}" for name in shown for mark in "(/") or ("#show",)

    @cached_property
    def files(self) -> list[Path]:
        found = (path for topic in self.topics for path in _topic_files(topic))
        return list(dict.fromkeys(found))

    @cached_property
    def slicer(self) -> Slicer:
        return compiled(RULES / "__pycache__", (self.topics, self._shown), [*self.files, *_READERS], self._slicer)

    def _slicer(self) -> Slicer:
        found = (statement for path in self.files for statement in _statements(path))
        kept = [each for each in found if not each.text.startswith("#show") or each.text.startswith(self._shown)]
        return Slicer(kept, _WATCHED)

    @cached_property
    def influence(self) -> "Influence":
        from .influence import Influence

        return Influence(self.slicer, _statements(RULES / f"{SEAMS}.lp"))

    def sliced(self, facts: Facts, hoping: bool = False) -> tuple[Slice, list[str]]:
        """The rules that these facts need, and the facts that those rules read. If `hoping`, nothing seldom is met."""
        if not memo.ON:
            return self.unsliced(facts)
        entries = list(zip(self.slicer.effects(facts.own), facts.own, strict=True))
        for card, effect in facts.cards:
            entries += self.read(card, effect)
        rules = (self._usual if hoping else self.slicer.whole).narrowed({effect for effect, _ in entries})
        reads = rules.reads
        return rules, [fact for effect, fact in entries if effect[0] & reads]

    @cached_property
    def _usual(self) -> Slice:
        return self.slicer.whole.without(self.slicer.patterns(self.seldom))

    def has_layers(self, gives: int) -> bool:
        """Whether facts that give this much to the slicer may hold a continuous effect."""
        return bool(gives & self._staging.reads) and self._staging.narrowed([Effect(-1, gives)]).rules != []

    def is_continuous(self, card: Card, effect: int | None) -> bool:
        """Whether a card, or one of its effects, does."""
        return self.has_layers(reduce(or_, (each.gives for each, _ in self.read(card, effect)), 0))

    @cached_property
    def _staging(self) -> Slice:
        """The rules that call for the first step through the layers."""
        first = [rule for rule in self.slicer.rules if rule.statement.part == "base" and not rule.statement.is_goal]
        return Slice(first, self.slicer.feeds(_WATCHED[0]))

    def unsliced(self, facts: Facts) -> tuple[Slice, list[str]]:
        """Every rule and every fact."""
        rules = Slice(self.slicer.rules, -1)
        return rules, [*facts.own, *(fact for card, effect in facts.cards for fact in _facts(card, effect))]

    def facts_read(self, card: Card, effect: int | None) -> list[str]:
        """Those facts of a card, or of one of its effects, that any rule of the program reads."""
        return [fact for _, fact in self.read(card, effect)]

    def read(self, card: Card, effect: int | None) -> list[tuple[Effect, str]]:
        """The same, each with its effect."""
        found: list[tuple[Effect, str]] | None = memo.get(("read", self, card, effect))
        if found is None:
            facts, reads = _facts(card, effect), self.slicer.whole.reads
            found = [entry for entry in zip(self.slicer.effects(facts), facts, strict=True) if entry[0].feeds & reads]
            memo.put(("read", self, card, effect), found, 1 + len(found) // 2)
        return found


def _facts(card: Card, effect: int | None) -> tuple[str, ...]:
    return card_facts(card) if effect is None else effect_facts(card, effect)


def _topic_files(topic: str) -> list[Path]:
    if "/" in topic:
        return [RULES / f"{topic}.lp"]
    return [file for name, file in _listing() if name.startswith(f"{topic}-")]


@cache
def _listing() -> list[tuple[str, Path]]:
    """Each file under its name without a rule's number, with a hyphen at the end."""
    files = (file for folder in _FOLDERS for file in sorted((RULES / folder).glob("*.lp")))
    return [(f"{file.stem.partition('-')[2] if file.stem[0].isdigit() else file.stem}-", file) for file in files]


@cache
def _statements(path: Path) -> list[Statement]:
    return list(statements(path.read_text(encoding="utf-8")))
