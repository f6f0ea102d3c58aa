"""Explanations: every case has one, in plain words, with rules that exist and orders that the oracle accepts."""

import random
import re
import subprocess
import sys
from functools import cache
from itertools import pairwise

import pytest

from manalogic import Board, ManalogicError, asking
from manalogic.engine.program import RULES
from manalogic.engine.settings import Settings
from tests import oracle
from tests.solving import board, case_requests, sampled
from tests.test_oracle import random_table

# A predicate or a term, a Python value, or a format string that was left unfilled.
RAW = re.compile(r"\w\(|[a-z]_[a-z]|\('|\b(None|True|False)\b(?! [A-Z])|\{\}|#(sup|inf)|  |\.\.| [,.;:]")
TYPED = re.compile(r"`[^`]*`|--reading \S+")


@cache
def explained_cases():
    requests = sampled(case_requests(), 11)
    plain = asking.answer(requests, Settings())
    results = asking.answer(requests, Settings(), explain=True)
    return [(question, *pair) for (_, question), *pair in zip(requests, plain, results, strict=True)]


def all_steps(answer):
    reasons = [*(getattr(answer, "because", None) or {}).values(), *(getattr(answer, "why_not", None) or {}).values()]
    return [*answer.explanation, *(step for steps in reasons for step in steps)]


def text(steps):
    return " ".join(step.text for step in steps)


def cites(steps):
    return {rule for step in steps for rule in step.rules}


def in_order(words, *parts):
    return re.search(".*".join(map(re.escape, parts)), words) is not None


def test_every_case_is_explained_in_plain_words():
    kinds = set()
    for question, plain, answer in explained_cases():
        assert isinstance(answer, ManalogicError) == isinstance(plain, ManalogicError), question.where
        if isinstance(answer, ManalogicError):
            continue
        kinds.add(question.kind)
        assert answer.explanation, question.where
        for step in all_steps(answer):
            assert step.rules and step.text.endswith((".", '."')), (question.where, step)
            assert not RAW.search(TYPED.sub("it", step.text)), (question.where, step)
        if question.kind == "could_produce":
            assert list(answer.because) == list(answer.witnesses) == answer.types, question.where
            assert sorted({**answer.because, **answer.why_not}) == sorted("WUBRGC"), question.where
            assert all(answer.because.values()) and all(answer.why_not.values()), question.where
        for name in answer.readings:
            assert f"--reading {name}=" in text(answer.explanation), question.where
        for cost in getattr(answer, "total_costs", ())[:4]:
            ways = cost if isinstance(cost, list) else [cost]  # a bare cost is told as it was written
            told = any if "is the cost of no spell" in text(answer.explanation) else all
            assert told(each == "{0}" or each in text(answer.explanation) for each in ways), question.where
    assert len(kinds) == 8


def test_every_cited_rule_exists(data):
    numbers = set(re.findall(r"^(\d{3}(?:\.\d+[a-z]?)?)\.? ", (data / "comprehensive-rules.txt").read_text(), re.M))
    answers = (answer for _, _, answer in explained_cases() if not isinstance(answer, ManalogicError))
    cited = {rule for answer in answers for rule in cites(all_steps(answer))}
    sources = "".join(path.read_text() for path in (RULES.parent / "bridge" / "explain").glob("*.py"))
    cited |= set(re.findall(r'"(\d{3}\.\d+[a-z]?)"', sources))
    assert len(cited) > 60
    assert sorted(cited - numbers) == []


def replays(link, permanent, effects, could, idle):
    """Whether the oracle can follow a link's order to its types, with no effect left that applies."""

    def follow(bag, names, unused, tapped):
        results = {each: oracle.results(effects[each], permanent, tapped, bag, idle) for each in unused}
        if not names:
            return set(bag) == set(link.types) and not any(results.values())
        options = ((each, after) for each in unused if effects[each].name == names[0] for after in results[each])
        return any(follow(after, names[1:], unused - {each}, tapped) for each, after in options)

    return any(
        follow(bag, link.effects, frozenset(range(len(effects))), tapped)
        for tapped, _, bags in permanent.source.abilities
        for bag in oracle.starts(permanent, could, bags)
        if set(bag) == set(link.adds)
    )


@pytest.mark.parametrize("batch", sampled(range(4), 4))
def test_the_oracle_replays_every_witness(batch):
    replayed = 0
    for seed in range(batch, 100, 4):
        rng = random.Random(seed)
        permanents, effects = random_table(rng, rng.randint(0, 9))
        idle = "spent" if seed % 5 == 0 else "wait"
        could = oracle.could_produce(permanents, effects, idle)
        by_label = {f"{each.player}/{each.source.name}": each for each in permanents}
        subject = max(by_label, key=lambda label: bool(by_label[label].source.reads))
        table = Board.from_dict(oracle.board(permanents, effects))
        answer = table.could_produce(subject, explain=True, readings={"idle_effects": idle})
        assert set(answer.witnesses) == could[by_label[subject]], seed
        for letter, chain in answer.witnesses.items():
            assert chain[-1].permanent == subject and letter in chain[-1].types, seed
            assert not by_label[chain[0].permanent].source.reads, seed
            assert all(set(reader.adds) <= set(read.types) for read, reader in pairwise(chain)), seed
            assert all(replays(link, by_label[link.permanent], effects, could, idle) for link in chain), seed
            replayed += 1
    assert replayed > 25


def test_a_chain_gives_its_order():
    answer = board(["Island", "Naked Singularity"], ["Contamination"]).could_produce("Island", explain=True)
    assert in_order(text(answer.because["G"]), "{U}", "Contamination makes it one {B}", "Singularity makes it {G}")
    assert "616.1" in cites(answer.because["G"])
    assert in_order(text(answer.why_not["U"]), "must be applied", "{B} or {G}")
    assert answer.to_json()["witnesses"]["G"] == [
        {"permanent": "alice/Island", "adds": ["U"], "effects": ["Contamination", "Naked Singularity"], "types": ["G"]}
    ]


def test_the_chain_is_a_shortest_one():
    table = board(["Exotic Orchard", "Plains"], ["Reflecting Pool", "Exotic Orchard", "Forest"])
    witnesses = table.could_produce("alice/Exotic Orchard", explain=True).witnesses
    assert [link.permanent for link in witnesses["G"]] == ["bob/Forest", "alice/Exotic Orchard"]
    assert [link.permanent for link in witnesses["W"]] == ["alice/Plains", "bob/Exotic Orchard", "alice/Exotic Orchard"]


def test_copies_of_an_effect_in_a_row_are_told_once():
    told = text(board(["Forest", "20 Nyxbloom Ancient"]).orderings("Forest", explain=True).explanation)
    assert f"each of 20 copies of Nyxbloom Ancient in turn triples it, ending at {{G}}*{3**20}" in told


def test_an_empty_loop_is_named():
    answer = board(["Exotic Orchard"], ["Exotic Orchard"]).could_produce("alice/Exotic Orchard", explain=True)
    assert in_order(text(answer.explanation), "bob's Exotic Orchard", "loop", "no mana")


def test_only_the_layer_effects_that_matter_are_told():
    table = board(["Urborg, Tomb of Yawgmoth", "Forest", "Sol Ring"], ["Blood Moon", "Mycosynth Lattice"])
    steps = table.could_produce("Forest", explain=True).why_not["B"]
    assert in_order(text(steps), "depends on that of Blood Moon", "loses its printed abilities", "would become a Swamp")
    assert {"613.8a", "305.7"} <= cites(steps)
    assert "Lattice" not in text(steps)
    assert "layer" not in text(table.could_produce("Sol Ring", explain=True).explanation)


def test_timestamps_are_told_as_given_or_as_open():
    given = board(["Bayou", "Harbinger of the Seas", "Blood Moon"]).could_produce("Bayou", explain=True)
    assert "Harbinger of the Seas has an earlier timestamp than Blood Moon" in text(given.explanation)
    left_open = board(["Bayou", "Harbinger of the Seas", "Contamination"], ["Blood Moon"])
    told = text(left_open.could_produce("Bayou", explain=True).explanation)
    assert "Both orders give this answer" in told and "earlier timestamp" not in told


def test_each_type_of_an_open_choice_has_the_choice_that_gives_it():
    table = board({"battlefield": ["Forest"], "effects": [{"card": "Hall of Gemstone", "chosen": "any"}]})
    answer = table.could_produce("Forest", explain=True)
    for letter, color in zip("WUBRG", ["white", "blue", "black", "red", "green"], strict=True):
        assert in_order(text(answer.because[letter]), f"{color} for Hall of Gemstone", f"it {{{letter}}}")
    assert "No choice of colour for Hall of Gemstone" in text(answer.why_not["C"])
    for ask in (table.orderings, table.tap):
        assert in_order(text(ask("Forest", explain=True).explanation), "white for", "{W}", "red for", "{R}")


def test_a_cost_is_worked_line_by_line():
    table = board(["Tezzeret, Master of the Bridge", "3 Lotus Petal"], ["Sphere of Resistance", "Trinisphere"])
    told = text(table.cast("Juggernaut", explain=True).explanation)
    assert in_order(told, "is {4}", "adds {1}", "to {5}", "off {3}", "leaves {2}", "Trinisphere", "to {3}", "locked in")
    assert in_order(told, "mana value is 4", "sacrifice", "Pay the cost", "sacrificing Lotus Petal (×3) does not")


def test_a_shared_life_total_is_told_once():
    players = {"a": {"battlefield": ["Tezzeret, Master of the Bridge", "2 Treasure"]}, "b": {}, "c": {}, "d": {}}
    table = Board.from_dict({"players": players, "teams": [["a", "b"], ["c", "d"]]})
    steps = table.activate("Tezzeret, Master of the Bridge", ability="+2", explain=True).explanation
    assert in_order(text(steps), "2 damage to c", "2 damage to d", "from 30 to 32", "c and d share goes from 30 to 26")
    assert "810.9" in cites(steps)


def test_an_answer_draws_itself_with_its_text_escaped():
    card = {"name": '<script>"&', "type_line": "Land", "oracle_text": "{T}: Add {G}."}
    html = board([card["name"]], cards=[card]).could_produce(card["name"], explain=True)._repr_html_()
    assert "<script" not in html and "&lt;script&gt;&quot;&amp;" in html and "106.7" in html


def test_words_alone_load_no_graph_library():
    script = (
        "import sys, manalogic\n"
        "manalogic.Board.from_dict({'players': {'a': {'battlefield': ['Forest']}}}).tap('Forest', explain=True)\n"
        "print(sorted({'networkx', 'pygraphviz'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout == "[]\n"
