"""Run clingo on a program: ground its parts in order, and read its answer sets."""

import re
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import clingo
from clingo import Function, Symbol

from .. import limits
from ..errors import InputError, LimitError
from ..terms import Term, parse_terms
from . import memo
from .aliases import ALIAS, Aliases
from .house_rules import blaming_the_files, declarations, load_files, warn_of_undefined
from .loading import load
from .program import Facts, Program
from .settings import Settings
from .slicer import Slice
from .statements import statements

# The shown atoms of one answer set: for each predicate, the arguments of its atoms.
Atoms = dict[str, list[tuple[Term, ...]]]
Part = tuple[str, Sequence[Symbol]]

_NOW, _LATE, _BEFORE_POWER = (Function(name) for name in ("now", "late", "before_power"))
_LIMITS = (f"limit(layer_rivals,{limits.LAYER_RIVALS})", f"limit(layer_effects,{limits.LAYER_EFFECTS})")
_PAST = {
    "layer_rivals": f"past a limit: at most {limits.LAYER_RIVALS} continuous effects in one layer can be checked for "
    "dependency on each other.",
    "layer_effects": f"more than {limits.LAYER_EFFECTS} continuous effects apply one after another; that is the limit.",
}


class _Stage(NamedTuple):
    turn: tuple[int, ...]
    rank: int
    parts: list[Part]


@lru_cache(maxsize=4096)
def _stage(atom: Symbol) -> _Stage:
    turn, rank, parts = atom.arguments
    numbers = tuple(each.number for each in turn.arguments)
    return _Stage(numbers, rank.number, [(part.name, part.arguments) for part in parts.arguments])


class Run:
    """One program, grounded on some facts. `options` are clingo's."""

    def __init__(self, program: Program, facts: Facts, settings: Settings, options: Sequence[str] = ()) -> None:
        self.settings = settings
        self._options = options
        self.gave_up = False
        self._deadline = settings.deadline()
        self._messages: list[str] = []
        self._literals: dict[str, int] = {}
        if settings.rules:
            # A first pass finds the stages that the user's own continuous effects call for.
            with blaming_the_files(self._messages):
                self._attempt(program, *program.unsliced(facts))
            self._add_users_rules()
            return
        hopes = program.seldom and memo.ON
        if not (hopes and self._attempt(program, *program.sliced(facts, hoping=True), facts.aliases, program.seldom)):
            self._attempt(program, *program.sliced(facts), facts.aliases)
        if self._messages:
            raise AssertionError("".join(self._messages))

    def _attempt(
        self,
        program: Program,
        rules: Slice,
        facts: list[str],
        aliases: Mapping[str, int] = {},
        unless: Sequence[str] = (),
    ) -> bool:
        """Ground these rules from the start. It fails once there is an atom of a predicate in `unless`."""
        self._grounded: list[Part] = []
        self._rules, self._facts = rules, [*facts, *(_LIMITS if "stage" in rules.predicates else ())]
        self.control = self._control("--warn=none" if self.settings.rules else "--warn=no-atom-undefined")
        # Abilities are counted in the order of their cards' names.
        self._aliases = Aliases({} if rules.uses("position") else aliases)
        pools = load(self.control, self._aliases.hidden(self._facts), rules, program.slicer.arities)
        load_files(self.control, self.settings.rules)
        self.control.ground([("base", ())], pools)
        self._ground_early()
        if self._has(program, unless):
            return False
        if "late" in rules.parts:
            self._ground(("late", ()), *_in_view(_LATE, "inherit", "look", "doubt"), ("events", ()))
        for name in program.later:
            self._ground((name, ()))
        return not self._has(program, unless)

    def _has(self, program: Program, predicates: Sequence[str]) -> bool:
        signatures = program.slicer.signatures(predicates)
        return any(next(self.control.symbolic_atoms.by_signature(*each), None) for each in signatures)

    def atoms(self) -> Atoms:
        """The one answer set of a program that makes no choices."""
        found: list[Atoms] = []
        self.control.solve(on_model=self._reading_into(found))
        if len(found) != 1:
            raise InputError(f"{', '.join(self.settings.rules)}: these rules leave this board no answer set.")
        return found[0]

    def search(self, assuming: Mapping[str, bool] | None = None) -> Atoms | None:
        """The last answer set of `every`, or None if there is none."""
        return next(reversed(self.every(assuming)), None)

    def every(self, assuming: Mapping[str, bool] | None = None) -> list[Atoms]:
        """The answer sets that the options ask for. Stops at the time limit.

        `assuming` fixes the truth of some atoms. `gave_up` then says whether a limit in the options cut it short.
        """
        found: list[Atoms] = []
        fixed = [self._literal(atom) * (1 if truth else -1) for atom, truth in (assuming or {}).items()]
        # A search that stops after so many conflicts needs no second thread to watch the time.
        is_short = any(option.startswith("--solve-limit") for option in self._options)
        if is_short and time.monotonic() < self._deadline:
            self.gave_up = self.control.solve(fixed, on_model=self._reading_into(found)).unknown
            return found
        with self.control.solve(fixed, on_model=self._reading_into(found), async_=True) as handle:
            if not handle.wait(max(0.0, self._deadline - time.monotonic())):
                handle.cancel()
                raise out_of_time(self.settings)
            self.gave_up = handle.get().unknown
        return found

    def _literal(self, atom: str) -> int:
        """The solver's number for an atom that can be chosen."""
        if atom not in self._literals:
            found = self.control.symbolic_atoms[clingo.parse_term(atom)]
            assert found is not None, atom
            self._literals[atom] = found.literal
        return self._literals[atom]

    def stream(self) -> Iterator[Atoms]:
        """Each answer set that the options ask for, as the solver finds it."""
        with self.control.solve(yield_=True) as handle:
            for model in handle:
                yield _atoms_of(model, self._aliases)

    def users_atoms(self) -> list[str]:
        """What the user's rules show or, if they show nothing, every atom of the predicates that they derive."""
        self._add_users_rules(shows=False)
        written = [each for path in self.settings.rules for each in statements(Path(path).read_text("utf-8-sig"))]
        if not any(statement.text.startswith("#show") for statement in written):
            derived = {(name, len(kinds)) for statement in written for name, kinds in statement.derives}
            self.control.add("".join(f"#show {name}/{arity}." for name, arity in derived))
        with self.control.solve(yield_=True) as handle:
            return next(([str(atom) for atom in sorted(model.symbols(shown=True))] for model in handle), [])

    def flat_text(self, shows: bool = True, split: bool = False) -> str:
        """What was grounded as a program of one part, which plain clingo solves to the same answer.

        With `split` there are two parts instead: `early`, and `later` for the view late and all that follows it.
        """
        lines = [*["#program early."] * split, "% Facts", *(f"{fact}." for fact in sorted(self._facts))]
        # Views before layer 7 cannot read it. In one part such rules would close a circle, and so leave no facts.
        unknown = {name for statement in self._rules.parts.get("power", ()) for name, _ in statement.derives}
        for name, arguments in self._grounded:
            part, unknown = self._rules.parts[name], set() if name == "power" else unknown
            parameters = dict(zip(re.findall(r"\w+", part[0].header)[2:], map(str, arguments), strict=True))
            kept = (each.text for each in part if unknown.isdisjoint(predicate for predicate, _ in each.requires))
            lines += (*["#program later."] * (split and name == "late"), f"\n% {Function(name, arguments)}")
            lines += (_substitute(text, parameters) for text in kept if shows or not text.startswith("#show"))
        used = {
            pattern for rule in self._rules.rules for pattern in (*rule.statement.requires, *rule.statement.consults)
        }
        declared = sorted({f"#defined {name}/{len(kinds)}." for name, kinds in used})
        return "\n".join([*lines, "", *declared, "#show.\n"])

    def _reading_into(self, found: list[Atoms]) -> Callable[[clingo.Model], None]:
        """clingo keeps a callback, so one that held the run would keep both until the next collection of garbage."""
        aliases = self._aliases
        return lambda model: found.append(_atoms_of(model, aliases))

    def _control(self, warnings: str) -> clingo.Control:
        messages = self._messages
        return clingo.Control([warnings, *self._options], logger=lambda _, message: messages.append(message))

    def _ground(self, *parts: Part) -> None:
        present = [part for part in parts if part[0] in self._rules.parts]
        if present:
            if time.monotonic() > self._deadline:
                raise out_of_time(self.settings)
            self._grounded += present
            self.control.ground(present)

    def _ground_early(self) -> None:
        """All after `base`, up to the view now."""
        self._grounded += [("base", ())] if "base" in self._rules.parts else []
        if "stage" in self._rules.predicates:
            self._ground_stages()
        settle: list[Part] = [("settle", ())]
        if "power" in self._rules.parts:
            self._ground(*settle, ("power_demand", ()), *_in_view(_BEFORE_POWER, "inherit", "look", "timestamps"))
            self._ground(("power", ()))
            settle = []
        self._ground(*settle, ("now", ()), *_in_view(_NOW, "inherit", "look", "doubt"), ("events", ()))

    def _ground_stages(self) -> None:
        """Ground the parts that atoms `stage(Turn, Rank, Parts)` call for, or could under some choice, turn by turn."""
        stages: list[_Stage] = []
        taken: tuple[int, ...] = ()
        while True:
            atoms = islice(self.control.symbolic_atoms.by_signature("stage", 3), len(stages), None)
            stages += (_stage(atom.symbol) for atom in atoms)
            if not (waiting := [stage for stage in stages if stage.turn > taken]):
                return
            taken, rank = min(stage[:2] for stage in waiting)
            parts = [part for stage in waiting if stage[:2] == (taken, rank) for part in stage.parts]
            if parts[0][0] == "exceeds":
                raise LimitError(_PAST[parts[0][1][0].name])
            self._ground(*parts)

    def _add_users_rules(self, shows: bool = True) -> None:
        """Ground it all again together with a user's rules, which can then both read and add to any predicate."""
        self.control = self._control("--warn=all")
        with blaming_the_files(self._messages):
            self.control.add(self.flat_text(shows, split=True) + declarations())
            load_files(self.control, self.settings.rules)
            self.control.ground([("base", ()), ("early", ())])
            if "late" in self._rules.parts:
                self.control.ground([("base", ()), ("later", ())])
        warn_of_undefined(self._messages)


def _in_view(view: Symbol, *names: str) -> list[Part]:
    return [(name, [view]) for name in names]


def out_of_time(settings: Settings) -> LimitError:
    return LimitError(f"solving took longer than the limit of {settings.seconds:g} s; --timeout raises it.")


def _atoms_of(model: clingo.Model, aliases: Aliases) -> Atoms:
    atoms: Atoms = {}
    for name, arguments, has_alias in map(_read, model.symbols(shown=True)):
        atoms.setdefault(name, []).append(aliases.shown(("", *arguments))[1:] if has_alias else arguments)
    return atoms


@lru_cache(maxsize=8192)
def _read(atom: Symbol) -> tuple[str, tuple[Term, ...], bool]:
    """The predicate and the arguments, and whether those may name a card by its number."""
    text = str(atom)
    [read] = parse_terms(text)
    return (read[0], read[1:], ALIAS in text) if isinstance(read, tuple) else (read, (), False)


def _substitute(text: str, parameters: dict[str, str]) -> str:
    return re.sub(r"\b[a-z]\w*\b(?![(/])", lambda word: parameters.get(word[0], word[0]), text)
