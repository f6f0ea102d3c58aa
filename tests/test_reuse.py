"""Reuse and pruning change no answer. MANALOGIC_REUSE_BOARDS=2000 widens the comparison."""

import os
import random
from functools import cache

import pytest

from manalogic import Board, InputError, ManalogicError, asking
from manalogic.board.objects import is_permanent
from manalogic.board.questions import Question
from manalogic.cards.catalogue import lookup
from manalogic.engine import memo, seams
from manalogic.engine.clauses import clauses
from manalogic.engine.compiled import compiled
from manalogic.engine.dispatch import cases_of, solver_for
from manalogic.engine.grounding import Run
from manalogic.engine.settings import Settings
from manalogic.engine.sight import Sight
from manalogic.questions import reuse
from tests import oracle
from tests.solving import board, case_requests, sampled

BOARDS = int(os.environ.get("MANALOGIC_REUSE_BOARDS", "6"))
EFFECTS = [
    *("Deep Water", "False Dawn", "Harvest Mage", "Pale Moon", "High Tide"),
    {"card": "Chaos Moon", "chosen": {"parity": "even"}},
    {"card": "Hall of Gemstone", "chosen": {"color": "G"}},
    {"card": "Hall of Gemstone", "chosen": "any"},
    {"card": "Quarum Trench Gnomes", "target": "n0"},
    "Quarum Trench Gnomes",
]
DETAILS = [{"tapped": True}, {"summoning_sick": True}, {"counters": {"charge": 2}}, {"chosen": "any"}, {"token": True}]


@pytest.fixture(autouse=True)
def _from_the_first_question(monkeypatch):
    monkeypatch.setattr(memo, "_unspent", -1)
    monkeypatch.setattr(seams, "_WORTH_ASKING", 1)
    monkeypatch.setattr(reuse, "_ANALYSES", 10**6)


@cache
def named(*roles):
    cards = (card for role in roles for card in lookup.with_role(role)) if roles else lookup.all_cards()
    return sorted({card.name for card in cards if is_permanent(card) and not card.is_token and not card.is_extra})


def seeded_requests(seed, count):
    """Boards from a few dozen cards, so that their parts come up again."""
    rng = random.Random(seed)
    sources = [*rng.sample(named("mana"), 14), *rng.sample(sorted(oracle.SOURCES), 4), "Forest", "Plains"]
    sources += [*rng.sample(named("could-produce"), 2), *rng.sample(["Gaea's Cradle", "Bloom Tender", "Mox Opal"], 1)]
    others = [*rng.sample(named(), 14), *rng.sample(named("trigger", "land-types", "grants-mana", "cost-increaser"), 4)]
    if seed % 2:  # half of the draws are rich in continuous effects
        others[:8] = rng.sample(named("land-types", "grants-mana", "removes-abilities"), 8)
        sources[:3] = rng.sample(sorted({*named("land-types", "grants-mana")} & {*named("land", "mana")}), 3)
    requests = []
    for _ in range(count):
        names = rng.choices(sources, k=rng.randint(1, 7)) + rng.sample(others, rng.randint(0, 3))
        names += rng.choices(sorted(oracle.STATIC), k=rng.choice([0, 1, 2, 3]))
        seats = [{"battlefield": [], "effects": [], "life": rng.choice([20, 20, 3])} for _ in range(2)]
        for index, name in enumerate(names):
            details = rng.choice(DETAILS) if rng.random() < 0.15 else {}
            seats[rng.random() < 0.3]["battlefield"].append({"card": name, "id": f"n{index}", **details})
        seats[rng.random() < 0.3]["effects"] = rng.sample(EFFECTS, rng.choice([0, 0, 1, 2]))
        seats[0] |= rng.choice([{}, {"commanders": []}, {"commanders": ["Muldrotha, the Gravetide"]}])
        readings = rng.choice([{}, {}, {}, {"non_mana_abilities": "ignore"}, {"idle_effects": "spent"}])
        table = board(*seats, readings=readings)
        kinds = ("could_produce", "could_produce", rng.choice(["orderings", "tap", "activate"]))
        requests += [(table.state, table._question({kind: f"n{rng.randrange(min(3, len(names)))}"})) for kind in kinds]
    return sorted(requests, key=lambda request: request[0].readings)


def shown(result):
    """All of an answer but the payment, which is one of several."""
    return {key: value for key, value in result.to_json().items() if key != "payment"}


def assert_reuse_changes_nothing(requests, monkeypatch):
    settings = Settings(seconds=600)
    together = list(map(shown, asking.answer(requests, settings)))
    again = [shown(asking.answer([request], settings)[0]) for request in requests[::3]]
    with monkeypatch.context() as patch:
        patch.setattr(memo, "ON", False)
        plain = list(map(shown, asking.answer(requests, settings)))
    for (state, question), one, other in zip(requests, together, plain, strict=True):
        assert one == other, (question.where, question.written, Board(state).to_dict())
    assert again == plain[::3]


def test_the_cases_get_the_same_answers(monkeypatch):
    requests = [each for each in case_requests() if isinstance(each[1], Question) and each[1].limit is not None]
    local = (each for each in requests if solver_for(each[1].kind).local)
    assert_reuse_changes_nothing(sampled(local, 19), monkeypatch)


@pytest.mark.parametrize("seed", range(-(-BOARDS // 25)))
def test_seeded_boards_get_the_same_answers(seed, monkeypatch):
    assert_reuse_changes_nothing(seeded_requests(seed, min(25, BOARDS)), monkeypatch)


def test_what_was_learnt_beside_a_counted_permanent_is_not_kept_for_boards_without_it():
    memo.clear()
    for others, types in ((5, "WUBRG"), (0, "G"), (4, "G"), (5, "WUBRG")):
        table = board(["The World Tree", *["Wastes"] * others, *["Sol Ring"] * 8, "Mana Reflection"])
        assert "".join(table.could_produce("The World Tree").types) == types


def every_type(table, **options):
    return ["".join(answer.types) for answer in table.ask(**options)]


def start_afresh():
    """What earlier boards have taught decides how widely the next is looked at."""
    memo.clear()
    vars(solver_for("could_produce").program).pop("influence", None)


def test_what_has_been_seen_in_other_company_is_looked_up(monkeypatch):
    start_afresh()
    assert every_type(board(["Forest", "Sol Ring", "Bayou", "Mana Reflection"], ["Contamination"])) == [
        "B",
        "C",
        "B",
        "",
        "",
    ]
    assert every_type(board(["Sol Ring", "Temple of Malice"])) == ["C", "BR"]
    monkeypatch.setattr(Run, "__init__", None)
    bystanders = ["Cabal Coffers", "Reflecting Pool", "Grizzly Bears", "Glorious Anthem"]
    assert board(["Akoum Refuge", *bystanders]).could_produce("Akoum Refuge").types == ["B", "R"]
    assert board(["Mana Reflection", "Forest", *bystanders], ["Contamination"]).could_produce("Forest").types == ["B"]


def test_tap_is_put_together_from_events_that_have_come_before(monkeypatch):
    def table(land, *effects):
        return board([land, *effects, *["Grizzly Bears"] * 6], ["Contamination"])

    memo.clear()
    effects = ("Mana Reflection", "Damping Sphere")
    for effect, outcomes in zip(effects, (["{B}", "{B}{B}"], ["{B}"]), strict=True):
        assert table("Castle Embereth", effect).tap("Castle Embereth").outcomes == outcomes
    assert table("Taiga", *effects).tap("Taiga").outcomes == ["{B}", "{C}"]
    tapped = board([{"card": "Castle Embereth", "tapped": True}, *effects, *["Forest"] * 6])
    assert tapped.tap("Castle Embereth").outcomes == []
    monkeypatch.setattr(Run, "__init__", None)
    assert table("Castle Embereth", *effects).tap("Castle Embereth").outcomes == ["{B}", "{C}"]


def test_a_permanent_that_asks_others_is_answered_from_their_answers(monkeypatch):
    def pool(*lands):
        table = board(["Reflecting Pool", *lands, "Naked Singularity"], ["6 Grizzly Bears"])
        return "".join(table.could_produce("Reflecting Pool").types)

    start_afresh()
    assert [pool("Forest"), pool("Island"), pool("Forest", "Island"), pool()] == ["B", "G", "BG", ""]
    monkeypatch.setattr(Run, "__init__", None)
    assert pool("Island", "Forest", "Forest") == "BG"


@pytest.mark.parametrize(
    ("kind", "subject", "needed"),
    [
        ("could_produce", "Reflecting Pool", {"Forest", "Island", "Contamination"}),
        ("could_produce", "Gaea's Cradle", {"Llanowar Elves", "Contamination"}),
        ("orderings", "Forest", {"Contamination"}),
        ("tap", "Forest", {"Contamination"}),
        ("tap", "Sol Ring", set()),
    ],
)
def test_the_solver_gets_only_what_a_question_sees(kind, subject, needed):
    names = list(dict.fromkeys([subject, "Forest", "Island", "Sol Ring", "Llanowar Elves", "Mind Stone"]))
    table = board(names, ["Swamp", "Contamination", "Birds of Paradise"])
    view = Sight(solver_for(kind), table.state, Settings()).view(table._question({kind: subject}))
    seams.learn([view])
    assert {table.state.objects[index].card.name for index in seams.needed(view)} == {subject, *needed}


def test_what_was_learnt_without_an_effect_that_counts_holds_with_it():
    memo.clear()
    for effects, types in (
        ([], "G"),
        (["Mana Reflection"], "G"),
        (["Damping Sphere"], "G"),
        (["Mana Reflection", "Damping Sphere"], "C"),
    ):
        assert every_type(board(["Forest", *effects]))[0] == types


def test_commanders_and_readings_are_not_forgotten():
    for commander, types in (("Urza, Lord High Artificer", "U"), ("Muldrotha, the Gravetide", "UBG")):
        assert every_type(board({"battlefield": ["Command Tower", "Forest"], "commanders": [commander]}))[0] == types
    shaman = board(["Deathrite Shaman", "Forest"])
    assert every_type(shaman) == ["WUBRG", "G"]
    assert every_type(shaman, readings={"non_mana_abilities": "ignore"}) == ["", "G"]


def test_each_error_names_its_own_player_and_card():
    table = Board.from_dict(
        {"players": {name: {"battlefield": ["Command Tower", "Arcane Signet"]} for name in ("alice", "bob")}}
    )
    for result, index in zip(table.ask() + table.ask(), [*range(4)] * 2, strict=True):
        assert isinstance(result, InputError) and table.state.label(index) in str(result)


def test_sequences_name_the_effects_of_their_own_board():
    for effects in (
        ["Ritual of Subdual", "Contamination"],
        ["Contamination", "Ritual of Subdual"],
        ["Ritual of Subdual", "Infernal Darkness"],
    ):
        for land in ("Forest", "Snow-Covered Forest"):
            assert board([land, *effects]).orderings(land).sequences[0].effects == effects


def test_changing_an_answer_changes_no_other():
    board(["Forest", "Forest"]).ask()[0].types.append("W")
    assert every_type(board(["Forest", "Forest"])) == ["G", "G"]


def test_a_full_memo_starts_afresh(monkeypatch):
    monkeypatch.setattr(memo, "_MOST_KEPT", 300)
    memo.clear()
    try:
        assert not any(
            isinstance(each, ManalogicError) for each in board([*sorted(oracle.SOURCES), "Contamination"]).ask()
        )
        assert len(memo._kept) <= 300
    finally:
        monkeypatch.undo()
        memo.clear()


@pytest.mark.parametrize(
    ("text", "bodies"),
    [
        ("a(X) :- b(X), not c(X, _).", ["b", "bc"]),
        ("a(N) :- b(X), N = #count { Y : c(X, Y), not d(Y); 1 : e }.", ["b", "bc", "bcd", "be"]),
        ("a(X) :- b((X; f(X))), c(X) : d(X).", ["b", "bd", "bdc"] * 2),
        ("{ a(X) : b(X) } :- c(Y), X != Y.", ["bc"]),
        ("#show a(X) : b(X), not c(X).", ["b", "bc"]),
    ],
)
def test_every_atom_of_a_statement_is_in_one_of_its_clauses(text, bodies):
    assert ["".join(atom[0] for atom in each.body.atoms) for each in clauses(text, "#program base.")] == bodies


def test_what_a_cost_selects_is_in_sight():
    table = board(["Moonsnare Prototype", "Grizzly Bears", *["Forest"] * 6], ["Contamination"])
    assert [table.tap("Moonsnare Prototype").outcomes for _ in range(2)] == [["{C}"]] * 2


def test_read_rules_are_kept_until_a_file_changes(tmp_path):
    source = tmp_path / "rule.lp"
    source.write_text("a.")
    assert compiled(tmp_path / "kept", "name", [source], source.read_text) == "a."
    assert compiled(tmp_path / "kept", "name", [source], None) == "a."
    source.write_text("a. b.")
    assert compiled(tmp_path / "kept", "name", [source], source.read_text) == "a. b."
    assert compiled(source / "no folder", "name", [source], source.read_text) == "a. b."


def test_one_creature_type_is_tried_for_each_amount(monkeypatch):
    requests = []
    for others in (
        ["2 Llanowar Elves", "Grizzly Bears", "Damping Sphere"],
        ["2 Llanowar Elves", "Grizzly Bears", "Changeling Outcast", "Damping Sphere"],
        ["Changeling Outcast", "Contamination"],
        ["Grizzly Bears", {"card": "Conspiracy", "chosen": "any"}, "Savannah Lions", "Damping Sphere"],
    ):
        table = board([{"card": "Three Tree City", "chosen": "any"}, *others], ["Exotic Orchard", "Goblin King"])
        requests += [
            (table.state, table._question({"could_produce": n})) for n in ("Three Tree City", "Exotic Orchard")
        ]
    assert len(cases_of(*requests[0], Settings())) == 3
    assert_reuse_changes_nothing(requests, monkeypatch)


def test_one_creature_type_is_tried_where_a_bonus_adds_nothing_that_counts(monkeypatch):
    requests = []
    for others in (
        ["Bighorner Rancher", "Llanowar Elves", "Grizzly Bears"],
        ["Viridian Joiner", "Grizzly Bears", {"card": "Engineered Plague", "chosen": {"creature_type": "Elf"}}],
        ["Arbor Adherent", "Ornithopter", "Mana Reflection"],
        ["Marwyn, the Nurturer", {"card": "Engineered Plague", "chosen": "any"}, "Grizzly Bears"],
    ):
        table = board([{"card": "Patchwork Banner", "chosen": "any"}, *others])
        requests.append((table.state, table._question({"could_produce": others[0]})))
    assert len(cases_of(*requests[0], Settings())) == 1
    assert asking.answer(requests[1:2], Settings())[0].types == ["G"]
    assert_reuse_changes_nothing(requests, monkeypatch)


def test_an_ability_that_does_nothing_alone_is_seen_beside_what_it_asks_about():
    table = board(["Reflecting Pool", "Plains"])
    sight = Sight(solver_for("could_produce"), table.state, Settings())
    frame = sight.whole(table._question({"could_produce": "Reflecting Pool"})).frame
    (card, ability), plains = sight.traits[0].parts, sight.traits[1]
    assert sight.program.influence.reach(frame.gives | card.gives, ability.marked | plains.marked)
    memo.clear()
    assert [every_type(board(["Reflecting Pool", *lands]))[0] for lands in ([], ["Plains"])] == ["", "W"]


def test_a_large_board_keeps_its_order_and_its_links_under_other_numbers(monkeypatch):
    def table(*effects):
        lands = [{"card": "Taiga", "id": "host"}, "Tundra", "Reflecting Pool", {"card": "Vesuva", "copy_of": "Bayou"}]
        return board([*lands, "50 Wastes", *effects, {"card": "Utopia Sprawl", "chosen": "any"}], ["Exotic Orchard"])

    seas = {"card": "Spreading Seas", "attached_to": "host"}
    tables = [table(seas, "Blood Moon"), table("Blood Moon", seas), table("Spreading Seas", "Damping Sphere")]
    assert [each.could_produce("host").types for each in tables[:2]] == [["R"], ["U"]]
    requests = [(each.state, Question("could_produce", {}, index)) for each in tables for index in range(5)]
    assert_reuse_changes_nothing(requests, monkeypatch)


@pytest.mark.parametrize(("subject", "attempts"), [("Llanowar Elves", 1), ("Dimir Signet", 2)])
def test_the_rules_for_paying_are_loaded_only_for_an_ability_that_turns_out_to_need_them(
    subject, attempts, monkeypatch
):
    made, attempt = [], Run._attempt
    monkeypatch.setattr(memo, "pays", lambda *_: False)
    monkeypatch.setattr(Run, "_attempt", lambda *arguments: made.append(attempt(*arguments)) or made[-1])
    assert board(["Llanowar Elves", "Dimir Signet"]).activate(subject).legal
    assert made == [False, True][-attempts:]
    program = solver_for("tap").program
    assert set(program.seldom) <= program.slicer.arities.keys()
