"""Rules of the user's own, and the program that `facts` prints."""

import re

import clingo
import pytest

from docs import predicates
from manalogic import InputError
from manalogic.board.questions import Question
from manalogic.engine.program import RULES
from manalogic.engine.settings import Settings
from manalogic.engine.standalone import standalone_program
from tests.solving import ROOT, board, types


@pytest.fixture
def rules(tmp_path):
    def written(text):
        (tmp_path / "own.lp").write_text(text)
        return [tmp_path / "own.lp"]

    return written


def test_the_example_adds_a_replacement_effect_that_takes_part_in_every_order():
    house = [ROOT / "examples" / "house-replacement.lp"]
    answer = board(["Forest", "Sol Ring", "Infernal Darkness"]).orderings("Forest", rules=house, explain=True)
    assert (answer.outcomes, answer.count) == (["{B}", "{C}"], 2)
    assert any("Sol Ring makes it {C}" in step.text for step in answer.explanation)


def test_a_continuous_effect_of_ones_own_goes_through_the_layers(rules):
    own = rules("""printed(("Sol Ring", 9)).
        changes_types(("Sol Ring", 9), among(battlefield, is(type(land))), add(subtype(land, mountain))).""")
    assert types(board(["Forest", "Sol Ring"]), "Forest", rules=own) == "RG"
    assert types(board(["Forest", "Conversion", "Sol Ring"]), "Forest", rules=own) == "W"


def test_layers_and_effects_with_options_stay_small_beside_ones_own_rules(rules):
    table = board(["Plains", "Urborg, Tomb of Yawgmoth", "Blood Moon", "Pulse of Llanowar", "Naked Singularity"])
    assert len(table.tap("Plains", rules=rules("a.")).outcomes) == 5


def test_a_type_that_a_house_rule_gives_is_explained(rules):
    own = rules('could_produce(O,c) :- object(O,"Forest",_,_).')
    answer = board(["Forest", "Reflecting Pool"]).could_produce("Reflecting Pool", rules=own, explain=True)
    assert answer.types == ["G", "C"]
    assert "A rule of your own" in answer.because["C"][-1].text


def test_a_derivation_with_gaps_gives_no_traceback(rules):
    own = rules("yields(Job, mana((1,0,0,0,0,0), 1, (0,0,0,0))) :- job(Job, _, _).")
    answer = board(["Forest", "Contamination"]).orderings("Forest", rules=own, explain=True, limit=0)
    assert answer.outcomes == ["{W}", "{B}"]
    assert "rules of your own" in answer.explanation[0].text


def test_a_predicate_that_nothing_defines_is_named_with_its_line(rules):
    own = rules('a(O) :- tapped(O), life(_, 3).\nb(O) :- could_prodce(O, f("a,b", g(1, 2))).\n')
    with pytest.warns(UserWarning, match="nothing defines could_prodce/2.* Did you mean could_produce/2") as caught:
        types(board(["Forest"]), "Forest", rules=own)
    assert {(each.filename, each.lineno) for each in caught} == {(str(own[0]), 2)}


def test_a_mistake_is_refused_with_its_line(rules):
    with pytest.raises(InputError, match=r"own\.lp:2:.*unsafe"):
        types(board(["Forest"]), "Forest", rules=rules("a.\nb(X) :- a."))


def test_the_manual_names_only_predicates_that_exist():
    known = {(entry.name, entry.arity) for path in RULES.rglob("*.lp") for entry in predicates.entries(path)}
    page = (ROOT / "docs" / "house-rules.md").read_text().partition("## Terms")[0]
    listed = re.findall(r"^\| `(\w+)\(([^)]*)\)`", page, re.MULTILINE)
    assert len(listed) > 20
    assert {(name, arguments.count(",") + 1) for name, arguments in listed} <= known


def test_the_manual_quotes_the_files_as_they_are():
    files = "".join(path.read_text() for path in (RULES / "rules" / "616-order.lp", *(ROOT / "examples").glob("*.lp")))
    quoted = re.findall(r"```prolog\n(.*?)```", (ROOT / "docs" / "house-rules.md").read_text(), re.DOTALL)
    assert len(quoted) > 3
    assert [block for block in quoted if block not in files] == []


def answer_sets(table, *questions):
    control = clingo.Control(["--models=0", "--warn=no-atom-undefined"])
    control.add(standalone_program(table.state, questions, Settings()))
    control.ground([("base", [])])
    with control.solve(yield_=True) as models:
        return [model.symbols(shown=True) for model in models]


def test_the_printed_program_covers_open_choices():
    table = board({"battlefield": ["Forest"], "effects": [{"card": "Hall of Gemstone", "chosen": "any"}]})
    [shown] = answer_sets(table, Question("could_produce", {}, 0))
    assert {str(atom) for atom in shown if atom.name == "answer"} == {f"answer(1,type({each}))" for each in "wubrg"}


def test_the_printed_program_has_an_answer_set_for_each_sequence():
    table = board(["Forest", "Damping Sphere", "Mana Reflection", "Contamination"])
    found, answer = answer_sets(table, Question("orderings", {}, 0)), table.orderings("Forest")
    assert len(found) == answer.count > 1
    assert answer.outcomes == ["{B}", "{C}"]
    bags = {str(atom.arguments[1]) for atom in found[0] if atom.name == "answer"}
    assert bags == {"mana(0,0,1,0,0,0)", "mana(0,0,0,0,0,1)"}
