"""`prove` agrees with the oracles under each of its sieves, and says unknown where it cannot tell."""

import json
import os
import random
from itertools import combinations, permutations, product

import pytest

from manalogic import Board, InputError, find, prove, sweep
from manalogic.cli import main
from manalogic.research.conditions import parse_condition
from manalogic.research.searches import search
from tests import layer_oracle, oracle

CLAIMS = 50 if os.environ.get("MANALOGIC_TEST_SLOW") else 6
REPLACEMENT = "role:replacement"
EFFECTS = sorted((oracle.RESOLVED | oracle.STATIC) - {"Quarum Trench Gnomes"})
LAYERED = [name for name, (_, _, effects) in layer_oracle.CARDS.items() if effects]
AURAS = ("Spreading Seas", "Evil Presence")
ODD = {"name": "Odd Charm", "type_line": "Enchantment", "oracle_text": "Lands produce mana of the weather's color."}


@pytest.fixture(params=["chart", "choice", "classes", "every set"])
def sieve(request, monkeypatch):
    if request.param != "chart":
        monkeypatch.setattr(search, "by_chart", lambda *_: None)
        monkeypatch.setattr(search, "_FEW_SETS", 0 if request.param == "choice" else 10**9)
    if request.param == "classes":
        monkeypatch.setattr(search, "MOST_CHOSEN_FROM", 0)
        monkeypatch.setattr(search, "_MANY_SETS", 0)


def replacement_case(chance):
    """The cards on the board, the candidates, and the oracle's answers for a set of them."""
    names = [chance.choice(list(oracle.SOURCES)[:-3])]
    names = ["Reflecting Pool", *names] if chance.random() < 0.2 else names
    permanents = [oracle.Permanent(oracle.SOURCES[name], "you") for name in names]

    def answers(cards):
        for color in oracle.COLORS if "Hall of Gemstone" in cards else [""]:
            yield oracle.could_produce(permanents, [oracle.Effect(name, "you", color) for name in cards])[permanents[0]]

    return names, chance.sample(EFFECTS, 6), answers


def layer_case(chance):
    land = chance.choice(["Plains", "Mountain", "Taiga", "Ancient Tomb"])

    def answers(cards):
        for order in permutations((land, *cards)):
            lands = [index for index, name in enumerate(order) if "Land" in layer_oracle.CARDS[name][0]]
            for hosts in product(*(lands if name in AURAS else [None] for name in order)):
                board = [layer_oracle.Permanent(name, "you", host) for name, host in zip(order, hosts, strict=True)]
                yield layer_oracle.could_produce(board)[order.index(land)]

    return [land], chance.sample([name for name in LAYERED if not name.startswith("Ashaya")], 4), answers


@pytest.mark.parametrize("seed", range(CLAIMS))
def test_seeded_claims_agree_with_the_oracles(seed, sieve):
    chance = random.Random(seed)
    names, cards, answers = (layer_case if seed % 2 else replacement_case)(chance)
    sizes = {}
    for size in reversed(range(len(cards) + 1)):
        sizes |= {oracle.in_order(types): size for some in combinations(cards, size) for types in answers(some)}
    hardest, letter = max(sorted(sizes), key=sizes.get), chance.choice(oracle.TYPES)
    claim = [f"types!=[{hardest}]", f"types.size<={max(map(len, sizes))}", f"types lacks {letter}"][seed // 2 % 3]
    broken = [
        size for types, size in sizes.items() if not parse_condition(claim, "could_produce").holds({"types": [*types]})
    ]
    found = prove(f"could_produce: {names[0]}", claim, cards, you=names, jobs=1)
    assert (found["status"], found.get("size")) == (("refuted", min(broken)) if broken else ("proved", None))


def test_claims_about_every_subset_of_the_replacement_cards():
    found = prove("could_produce: Forest", "types.size>0", REPLACEMENT, you=["Forest"])
    assert (found["status"], found["sets"], len(found["candidates"]), found["max"]) == ("proved", 2**17, 17, None)
    stone = {"you": ["Fellwar Stone"], "opponent": ["Forest"]}
    assert prove("could_produce: Fellwar Stone", "types lacks C", REPLACEMENT, **stone)["status"] == "proved"
    found = prove("could_produce: Forest", "types!=UBGC", REPLACEMENT, you=["Forest"])
    assert (found["status"], found["size"]) == ("refuted", 4)
    assert [answer.types for answer in Board.from_dict(found["board"]).ask()] == [["U", "B", "G", "C"]]
    assert prove("could_produce: Forest", "types!=UBGC", REPLACEMENT, you=["Forest"], max_size=3)["sets"] == 834
    assert (
        find("could_produce: Sol Ring", "types has G", REPLACEMENT, you=["Sol Ring"], max_size="all")["status"]
        == "none"
    )


def test_a_claim_that_holds_only_by_dependency(sieve):
    cards = "Prismatic Omen; Spreading Seas; Blood Moon; Deep Water"
    assert prove("could_produce: Plains", "types lacks R", cards, you=["Plains", "Conversion"])["status"] == "proved"
    assert prove("could_produce: Plains", "types lacks R", cards, you=["Plains"])["added"] == ["you/Prismatic Omen"]


def test_a_permanent_may_come_after_a_resolved_effect(sieve):
    cards = "Yavimaya, Cradle of Growth; Nightcreep"
    assert prove("could_produce: Forest", "types!=BG", cards, you=["Forest"], jobs=1)["size"] == 2


def test_given_before_and_vary():
    ask, lands = "could_produce: $L", {"L": ["Forest", "Ancient Tomb", "Vesuva; copy_of=Island"]}
    multipliers = "Mana Reflection; Nyxbloom Ancient"
    assert prove(ask, "types=before.types", multipliers, vary=lands)["sets"] == 12
    found = prove(ask, "before.types=types", f"{multipliers}; Damping Sphere", vary=lands, given="before.types lacks G")
    assert (found["size"], found["vars"]) == (2, {"L": "Vesuva"})
    found = prove("cast: $S", "total_costs=before.total_costs", "Goblin Electromancer", vary="S=Shock; Divination")
    assert (found["size"], found["vars"], found["answer"]["total_costs"]) == (1, {"S": "Divination"}, ["{1}{U}"])


def test_other_questions_are_asked_board_by_board():
    cards = "Wild Growth; Mana Flare; Contamination"
    assert prove("tap: Forest", "tapped_for_mana=true", cards, you=["Forest"])["status"] == "proved"
    assert prove("tap: Forest", "outcomes lacks GGG", cards, you=["Forest"])["size"] == 2
    assert prove("orderings: Sol Ring", "order_changes_types=false", REPLACEMENT, you=["Sol Ring"])["sets"] == 2**17


def test_available_and_pay(tmp_path):
    import pyarrow.parquet

    cards = "Sol Ring; Rings of Brighthearth; Voltaic Key; Basalt Monolith"
    assert find("available: you", "most=unbounded", cards, you=["Basalt Monolith", "2 Island"])["size"] == 1
    assert prove("available: you", "most>=before.most", "Sol Ring; Voltaic Key", you=["Island"])["status"] == "proved"
    assert prove("available: you", "most_of.C<2", "Sol Ring; Forest", you=["Island"])["added"] == ["you/Sol Ring"]
    assert find("{pay: [Opt, '{2}']}", "payable=true", "Forest; Island; Sol Ring")["size"] == 2
    for ask, key, expected in (("available: you; for: $S", "most", ["1", "4"]), ("pay: $S", "payable", [True, True])):
        sweep(ask, {"S": "Opt; Juggernaut"}, you=["Island", "Mishra's Workshop"]).write(tmp_path / "rows.parquet")
        assert pyarrow.parquet.read_table(tmp_path / "rows.parquet")[key].to_pylist() == expected


def test_a_card_that_is_not_modelled_leaves_it_unknown(sieve):
    board = {"players": {"you": {"battlefield": ["Forest"]}}, "cards": [ODD]}
    found = prove("could_produce: Forest", "types lacks R", "Odd Charm; Contamination; Deep Water", board)
    assert (found["status"], found["proved_up_to"], found["rest_proved_up_to"]) == ("unknown", 0, 3)
    assert [(each["card"], each["error"]["kind"]) for each in found["undecided"]] == [("you/Odd Charm", "unsupported")]


@pytest.mark.parametrize(
    ("arguments", "status", "exit_status"),
    [
        (["--you", "Forest", "--claim", "types lacks R", "--from", "Deep Water"], "proved", 0),
        (["--you", "Forest", "--claim", "types has G", "--from", "Deep Water"], "refuted", 1),
        (["--you", "Forest", "--claim", "types has G", "--from", "type:land", "--timeout", "0.01"], "unknown", 4),
        (["--vary", "L=Forest; Command Tower", "--claim", "types lacks C", "--from", "Deep Water"], "unknown", 2),
    ],
)
def test_exit_statuses(capsys, arguments, status, exit_status):
    command = ["prove", "--ask", "could_produce: $L" if "--vary" in arguments else "could_produce: Forest", *arguments]
    assert main([*command, "--json"]) == exit_status
    assert json.loads(capsys.readouterr().out)["status"] == status
    assert main(command) == exit_status
    assert capsys.readouterr().out.lower().startswith(f"# {status}")


def test_sets_take_formats_and_keys(tmp_path):
    def swept(cards, ask="could_produce: $L", **more):
        return [(row["vars"]["L"], "".join(row["answer"]["types"])) for row in sweep(ask, {"L": cards}, **more)]

    modern = {name for name, _ in swept("role:replacement legal:modern", "could_produce: Forest", you=["Forest"])}
    assert "Damping Sphere" in modern
    assert "Contamination" not in modern
    (tmp_path / "set.txt").write_text("Forest\r\nVesuva; copy_of=Swamp\r\n1 Chrome Mox; exiled=Opt\r\n")
    assert swept(f"@{tmp_path / 'set.txt'}") == [("Forest", "G"), ("Vesuva", "B"), ("Chrome Mox", "U")]
    assert swept(["Coldsteel Heart; chosen.color=R"]) == [("Coldsteel Heart", "R")]
    board = {"ask": "could_produce: Forest", "you": ["Forest", "Swamp"]}
    assert swept("Spreading Seas; attached_to=Swamp", **board) == [("Spreading Seas", "G")]
    assert swept("Sol Ring; Deep Water", **board, where="types!=before.types") == [("Deep Water", "U")]
    (tmp_path / "set.txt").write_text("Forest\nVesuva; copy_of=Swomp\n")
    with pytest.raises(InputError, match=r"set\.txt:2: .*Swamp"):
        swept(f"@{tmp_path / 'set.txt'}")
    with pytest.raises(InputError, match='Did you mean "modern"'):
        swept("legal:modren")


@pytest.mark.parametrize(
    ("question", "claim", "message"),
    [
        ("activate: Forest", "life.yuo=0", 'no player named "yuo"'),
        ("tap: Forest", "triggered lacks Wild Grwth", 'Did you mean "Wild Growth"'),
        ("could_produce: Forest", "readings lacks idle_effect", 'Did you mean "idle_effects"'),
        ("available: you", "most_of.gren=0", "is not mana"),
    ],
)
def test_a_misspelt_name_proves_nothing(question, claim, message):
    with pytest.raises(InputError, match=message):
        prove(question, claim, "Island", you=["Forest"])


def test_a_type_of_mana_can_be_named_by_its_colour():
    assert prove("available: you", "most_of.green=0", "Island", you=["Forest"])["status"] == "refuted"
