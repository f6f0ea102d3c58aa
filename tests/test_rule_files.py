"""The rule files: no warnings, every predicate documented once, and slicing that changes no answer."""

import re
import subprocess
import sys
from collections import Counter

import clingo
import pytest

from docs import predicates, rule_index
from manalogic.engine import dispatch, memo
from manalogic.engine.clauses import clauses
from manalogic.engine.grounding import Run
from manalogic.engine.program import RULES, Program
from manalogic.engine.scene import Scene
from manalogic.engine.settings import Settings
from manalogic.engine.solver import Solver
from manalogic.engine.standalone import standalone_program
from manalogic.engine.statements import read_statement, statements, unprojected
from tests.solving import ROOT, board, case_requests, essence, sampled

FILES = sorted(RULES.rglob("*.lp"))


def test_clingo_has_no_warning():
    messages = []
    control = clingo.Control(["--warn=all"], logger=lambda _, message: messages.append(message), message_limit=100)
    headers = {"#program base."}
    for path in FILES:
        control.load(str(path))
        headers |= {statement.header for statement in statements(path.read_text())}
    parts = [re.findall(r"\w+", header)[1:] for header in headers]
    control.ground([(name, [clingo.Number(index) for index, _ in enumerate(rest)]) for name, *rest in parts])
    assert messages == []


def test_every_predicate_is_documented_once():
    documented = Counter((entry.name, entry.arity) for path in FILES for entry in predicates.entries(path))
    derived = {
        (name, len(kinds))
        for path in FILES
        for statement in statements(path.read_text())
        for name, kinds in statement.derives
    }
    assert sorted(derived - set(documented)) == []
    assert [signature for signature, times in documented.items() if times > 1] == []


def test_the_predicate_reference_is_current():
    assert (ROOT / "docs" / "predicates.md").read_text() == predicates.page(), "run: python -m docs.predicates"


def test_the_index_of_rules_is_current():
    assert (RULES / "README.md").read_text() == rule_index.page(), "run: python -m docs.rule_index"


def unfit_for_a_judge(source):
    """The statements that pack numbers, show, steer the search, or derive doubt."""
    doubts = {entry.name for path in (RULES / "doubt").glob("*.lp") for entry in predicates.entries(path)}
    return [
        statement.text
        for statement in statements(source)
        if re.search(r"&|\\|\*\*|#show|#heuristic", statement.text)
        or any(name in doubts or re.search("doubt|caveat|suspect|unsure", name) for name, _ in statement.derives)
    ]


def test_the_specification_holds_no_arithmetic_tricks_and_no_doubt():
    found = {path.name: unfit_for_a_judge(path.read_text()) for path in (RULES / "rules").glob("*.lp")}
    assert {name: unfit for name, unfit in found.items() if unfit} == {}
    samples = ["a(X & 1) :- b(X).", "a(X \\ 2) :- b(X).", "a(2 ** X) :- b(X).", "#show a/1.", "lacks(a, b, c, d)."]
    assert unfit_for_a_judge("\n".join([*samples, "a(X) :- b(X), not doubt(X, _, _). % &"])) == samples


def test_the_core_rules_fit_on_two_screens():
    names = ("106.7-", "106.12-", "106.12a-", "614-", "614.6-", "614.12-", "614.16-", "616-", "616.1-")
    lengths = [len(path.read_text().splitlines()) for name in names for path in (RULES / "rules").glob(f"{name}*")]
    assert len(lengths) >= len(names)
    assert max(lengths) <= 80


def test_every_cited_rule_exists(data):
    numbers = set(re.findall(r"^(\d{3}(?:\.\d+[a-z]?)?)\.? ", (data / "comprehensive-rules.txt").read_text(), re.M))
    pages = [*FILES, *(ROOT / "docs").glob("*.md"), ROOT / "README.md"]
    lines = (line for path in pages for line in path.read_text().splitlines() if "CR " in line)
    cited = {number for line in lines for number in re.findall(r"\b[1-9]\d\d\.\d+[a-z]?\b", line)}
    assert len(cited) > 50
    assert sorted(cited - numbers) == []


def test_sliced_and_alone_equals_whole_and_batched(monkeypatch):
    requests = sampled(case_requests(), 71)
    sliced = [dispatch.answer_all([request], Settings())[0] for request in requests]
    monkeypatch.setattr(Solver, "local", None)
    monkeypatch.setattr(Program, "sliced", lambda program, facts, hoping=False: program.unsliced(facts))
    whole = dispatch.answer_all(requests, Settings(seconds=600))
    for request, one, other in zip(requests, sliced, whole, strict=True):
        assert essence(one) == essence(other), request[1].where


def test_the_grounder_leaves_only_facts_in_the_mana_rules():
    for state, question in sampled(
        (each for each in case_requests() if each[1].kind in ("could_produce", "orderings")), 7
    ):
        solver = dispatch.solver_for(question.kind)
        run = dispatch.grounded(solver, [Scene(state, [question])], Settings())
        assert [str(atom.symbol) for atom in run.control.symbolic_atoms if not atom.is_fact] == [], question.where


@pytest.mark.parametrize("view", ["now", "late"])
def test_what_is_wanted_never_waits_for_a_selection(view):
    """Otherwise the grounder could not work the selections out, though most boards would not show it."""

    def unify(one, other):
        are_terms = isinstance(one, tuple) and isinstance(other, tuple)
        return not are_terms or (one[0] == other[0] and len(one) == len(other) and all(map(unify, one[1:], other[1:])))

    rules = [rule.statement for rule in dispatch.solver_for("cast").program.slicer.rules]
    texts = (re.sub(r"\bview\b", view, each.text) for each in rules if each.part in (view, "look", "doubt", "events"))
    readers = {}
    for clause in (each for text in texts for each in clauses(text, "#program base.") if each.head):
        for atom in clause.body.atoms:
            readers.setdefault(atom[0], set()).add((atom, clause.head))
    reached = [("selects", (view,), "Source", "Selection", "Object")]
    for atom in reached:
        reached += {head for body, head in readers.get(atom[0], ()) if unify(atom, body)}.difference(reached)
    assert len(reached) > 50
    assert [atom for atom in reached if atom[0] == "wanted"] == []


def test_a_board_without_continuous_effects_loads_no_layer_rule(monkeypatch):
    texts = []
    atoms = Run.atoms
    monkeypatch.setattr(memo, "pays", lambda *_: False)
    monkeypatch.setattr(Run, "atoms", lambda run: texts.append(run.flat_text()) or atoms(run))
    board(["Reflecting Pool", "Forest", "Glorious Anthem", "Contamination"]).could_produce("Reflecting Pool")
    board(["Reflecting Pool", "Forest", "Blood Moon"]).could_produce("Reflecting Pool")
    assert ["waiting(" in text or "final_stat(" in text for text in texts] == [False, True]


def test_the_standalone_program_gives_the_same_types():
    asked = sampled((request for request in case_requests() if request[1].kind == "could_produce"), 13)
    for (state, question), answer in zip(asked, dispatch.answer_all(asked, Settings()), strict=True):
        if any(("any", "any") in item.chosen for item in state.objects) or isinstance(answer, Exception):
            continue
        control = clingo.Control(["--warn=no-atom-undefined"])
        control.add(standalone_program(state, [question], Settings()))
        control.ground([("base", [])])
        with control.solve(yield_=True) as models:
            [shown] = [[atom for atom in model.symbols(shown=True) if atom.name == "could_produce"] for model in models]
        assert {str(atom.arguments[1]).upper() for atom in shown} == set(answer.types), question.where


def test_plain_clingo_solves_what_facts_prints():
    command = [sys.executable, "-m", "manalogic", "facts", str(ROOT / "examples" / "fellwar-stone.yaml")]
    program = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    solved = subprocess.run(
        [sys.executable, "-m", "clingo"], input=program, capture_output=True, text=True, check=False
    )
    assert solved.stderr == ""
    assert sorted(re.findall(r"could_produce\(3,(\w)\)", solved.stdout)) == ["b", "g"]


@pytest.mark.parametrize(
    ("text", "requires", "consults", "names"),
    [
        ("a(X) :- b(X, f(y)), not c(X)", ["b"], ["c"], {"f(", "y"}),
        ("a(X) :- b((x; y)), X = #count { g(Z) : c(Z), d(Z) }", ["b"], ["c", "d"], set()),
        ("a :- b(X) : c(X), d(X); e(1)", ["e"], ["b", "c", "d"], set()),
        ("{ a(X) : b(X) } 1 :- c(view), X != f(z)", ["c"], ["b"], set()),
        ("#show t(X) : b(X), not c", ["b"], ["c"], set()),
    ],
)
def test_what_a_statement_requires(text, requires, consults, names):
    statement = read_statement(text, "look", "", {"view"})
    assert [name for name, _ in statement.requires] == requires
    assert [name for name, _ in statement.consults] == consults
    assert statement.names_required == names


def test_only_positive_atoms_lose_their_projection():
    rule = "a(X) :- b(X, f(_)), c(_, _), not d(X, (g(_), _))."
    assert unprojected(rule) == "a(X) :- b(X, f(_V0)), c(_, _), not d(X, (g(_), _))."
