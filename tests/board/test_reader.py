"""Board files as people write them, impossible boards, and the messages for both."""

import json

import pytest

from manalogic import InputError
from manalogic.board.files import Unreadable, read_boards, text_of
from manalogic.board.reader import read_state
from manalogic.board.state import GameState

CLEAN = """\
name: sample
players:
  alice:
    mana_pool: "{G}{G}"
    battlefield:
      - 2 Forest
      - Gaea's Cradle
      - Lim-Dûl's Cohort
      - Urborg, Tomb of Yawgmoth
      - "Circle of Protection: Red"
      - Branchloft Pathway
      - card: Coldsteel Heart
        tapped: true
        chosen: {color: G}
  bob:
    battlefield: [Plains]
"""


def board(text):
    [found] = read_boards(text, "b.yaml")
    return found


def state(text):
    found = board(text).state
    assert isinstance(found, GameState), found
    return found


def essence(found):
    return [item._replace(where="") for item in found.objects], [item._replace(where="") for item in found.players]


def names(text):
    return [item.card.name for item in state(text).objects]


def problems(text):
    found = board(text)
    errors = [found.state, *(asked.error for asked in found.questions if isinstance(asked, Unreadable))]
    return list(dict.fromkeys(line for error in errors if isinstance(error, InputError) for line in error.args))


def alice(entries, rest=""):
    return f"players:\n  alice:\n    battlefield: [{entries}]\n{rest}"


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", "  \n\n"),
        ("\n", "  # remark\n"),
        ("name:", "\ufeffname:"),
        ("name:", "%YAML 1.2\n---\nformat: 1\nname:"),
        ("2 Forest", "2x Forest"),
        ("2 Forest", "2 X forest"),
        ("2 Forest", "Forest x2"),
        ("2 Forest", "2 Forest (M21) 274"),
        ("2 Forest", "2x Forest (plst) DIS-99 *F* [Land] ^Have^"),
        ("2 Forest", "{card: Forest, count: 2}"),
        ("Gaea's Cradle", "GAEA’S  CRADLE"),
        ("Lim-Dûl", "Lim-Dul"),
        ("Branchloft Pathway", "Branchloft Pathway // Boulderloft Pathway"),
        ("- Urborg, Tomb of Yawgmoth", "- {card: Urborg, Tomb of Yawgmoth, tapped: false}"),
        ('"Circle of Protection: Red"', "Circle of Protection: Red"),
        ("color: G", "Colour: green"),
        ("color: G", "color: {G}"),
        ("color: G", "colors: [g]"),
        ('"{G}{G}"', "GG"),
        ('"{G}{G}"', "[{G}, green]"),
        ('"{G}{G}"', '"{G}*2"'),
        ("tapped: true", "Tapped: yes"),
        ("mana_pool", "Mana Pool"),
        ("[Plains]", "Plains"),
    ],
)
def test_a_typed_form_reads_as_the_clean_one(clean, typed):
    assert essence(state(CLEAN.replace(clean, typed))) == essence(state(CLEAN))


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        ("Urborg, Tomb of Yawgmoth, Forest", ["Urborg, Tomb of Yawgmoth", "Forest"]),
        ("Urborg, Forest", ["Urborg", "Forest"]),
        ("2 Urborg, Tomb of Yawgmoth (M15) 248, Island", ["Urborg, Tomb of Yawgmoth"] * 2 + ["Island"]),
        ("Forest (M21) 274, Island", ["Forest", "Island"]),
        ("{card: Niv-Mizzet, Parun}", ["Niv-Mizzet, Parun"]),
        ("Circle of Protection: Red, Treasure", ["Circle of Protection: Red", "Treasure"]),
        ("+2 Mace, Boulderloft Pathway", ["+2 Mace", "Boulderloft Pathway"]),
    ],
)
def test_names_in_brackets(entries, expected):
    assert names(alice(entries)) == expected


def test_numbers_and_words_stay_as_written():
    found = board("name: 106.10\nplayers: {no: {battlefield: [Forest]}}\nquestions: [{activate: Forest, ability: +2}]")
    assert (found.name, found.state.players[0].name, found.questions[0].ability) == ("106.10", "no", "+2")


def test_json_and_json_lines():
    line = json.dumps({"name": "\U0001f332", "players": {"a": {"life": 12.0}}})
    found = [(each.name, each.state.players[0].life, each.where) for each in read_boards(f"{line}\n{line}\n", "b")]
    assert found == [("\U0001f332", 12, "b:1"), ("\U0001f332", 12, "b:2")]


def test_anchors_and_merges():
    text = "players:\n  a: &seat {life: 7, battlefield: [Forest]}\n  b: {<<: *seat, life: 9}"
    assert ([player.life for player in state(text).players], names(text)) == ([7, 9], ["Forest", "Forest"])


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("players:\n  a:\n    mana_pool: {2}{G}", 3, 'mana_pool: "{2}{G}"'),
        ("cards:\n  - name: X\n    oracle_text: {T}: Add {G}.", 3, 'oracle_text: "{T}: Add {G}."'),
        ("name: Duel: round 2\nplayers: {a: }", 1, 'name: "Duel: round 2"'),
        ("questions:\n  - tap: Circle of Protection: Red", 2, 'tap: "Circle of Protection: Red"'),
        ("questions:\n  - expect: {outcomes: [{G}{G}]}", 2, '"{G}{G}"'),
        ("cards:\n  - power: *", 2, 'power: "*"'),
        ("My board\nplayers:\n  a:", 2, "titles and remarks start with #"),
        ("players:\n  a:\n\tlife: 1", 3, "spaces, not tabs"),
        ("players:\n  a:\n    life: 1\n    life: 2", 4, "repeated; it is also at b.yaml:3"),
        ("players:\n  a:\n    life: 1\n    Life: 2", 4, "repeated"),
        ("players:\n  a:\n  A:", 3, "repeated"),
        ("players:\n  a: \x07", 2, "control character"),
        ("format: 2\nplayers: {a: }", 1, "Upgrade"),
        ("name: x", 1, "needs `players`"),
        ("players:\n  a:\n  battlefield: [Forest]", 3, "Indent it under a player"),
        ("players:\n  a: [Forest]", 2, "under `battlefield:`"),
        ("players:\n  a:\n    battlefeild: []", 3, 'Did you mean "battlefield"?'),
        ("players:\n  a:\n    battlefield: Forest, Island", 3, "an entry of its own"),
        ("players:\n  a:\n    this_turn: {land_played: 1}", 3, '"lands_played"'),
        ("players:\n  a:\n    mana_pool: 2G", 3, "is not mana"),
        ("players:\n  a:\n    effects: [Forest]", 3, "no lasting effect"),
        ("active_player: c\nplayers: {a: }", 1, 'no player named "c"'),
        ("teams: [[a, b], [b, c]]\nplayers: {a: , b: , c: }", 1, "on one team"),
        ("teams: [a, b]\nplayers: {a: , b: }", 1, "a list of its own"),
        ("teams: [[a, b]]\nplayers:\n  a: {life: 3}\n  b: {life: 4}", 4, "share one total"),
        ("players: {a: }\ncards: [{name: X}]", 2, "`type_line:`"),
        ("players: {a: }\ncards: [{name: X, type_line: Artefact}]", 2, '"Artifact"'),
        ("players: {a: }\ncards: [{name: X, type_line: Land, mana_cost: 2K}]", 2, "not a mana cost"),
        (alice("Reflecting Pol"), 3, 'no card named "Reflecting Pol". Did you mean "Reflecting Pool"'),
        (alice("Forest (tapped)"), 3, "no card named"),
        (alice("{card: Forest, tapped}"), 3, "true or false"),
        (alice("{tapped: true}"), 3, "needs `card:`"),
        (alice("{card: Forest, counters: {charge: -1}}"), 3, "below 0"),
        (alice("{card: Forest, counters: {1/1: 1}}"), 3, '"+1/+1"'),
        (alice("{card: Forest, chosen: {color: C}}"), 3, "not a colour"),
        (alice("{card: Forest, chosen: {creature_type: Elff}}"), 3, '"Elf"'),
        (alice("{card: Forest, id: f}, {card: Island, id: F}"), 3, "already in use"),
        (alice("Lightning Bolt"), 3, "cannot be on the battlefield"),
        (alice("{card: Forest, attached_to: Island}, Island"), 3, "cannot be attached"),
        (alice("{card: Wild Growth, attached_to: Forest}"), 3, "no Forest on the battlefield"),
        (alice("{card: Wild Growth, attached_to: Wild Growth}"), 3, "attached to itself"),
        (alice("{card: Rancor, attached_to: Pacifism}, {card: Pacifism, attached_to: Rancor}"), 3, "loop"),
        (alice("Forest", "questions:\n  - could_produse: Forest"), 5, '"could_produce"'),
        (alice("Forest", "questions:\n  - tap: Forest\n    cast: Ponder"), 5, "its own dash"),
        (alice("Forest", "questions:\n  - tap: Forest\n    kicked: true"), 6, "not a key of the question tap"),
        (alice("Forest", "questions:\n  - tap: Forrest"), 5, 'Did you mean "Forest"?'),
        (alice("Forest", "questions:\n  - tap: Forest\n    expect: {outcome: [G]}"), 6, '"outcomes"'),
        (alice("Forest", "questions:\n  - cast: Forest"), 5, "never cast"),
        (alice("Forest", "questions:\n  - enters: Ponder"), 5, "never enters"),
        (alice("Forest", "questions:\n  - cast: Fire // Ice"), 5, "Fire or Ice"),
        (alice("Forest", "questions:\n  - {cast: Ponder, x: -1}"), 5, "below 0"),
    ],
)
def test_a_problem_names_its_line_and_the_remedy(text, line, words):
    [message] = problems(text)
    assert message.startswith(f"b.yaml:{line}: ")
    assert words in message


def test_all_problems_are_reported_at_once():
    text = """\
players:
  alice:
    lief: 3
    battlefield:
      - Reflecting Pol
      - {card: Forest, taped: true}
questions:
  - could_produce: Reflecting Pool
  - cast: Pondr
"""
    assert [message.split(": ")[0] for message in problems(text)] == ["b.yaml:3", "b.yaml:5", "b.yaml:6", "b.yaml:9"]


def test_a_bad_board_does_not_stop_the_next():
    first, second = read_boards("players: {a: [\n---\nplayers:\n  a: {battlefield: [Forest]}", "b.yaml")
    assert isinstance(first.state, InputError)
    assert second.state.objects[0].where == "b.yaml:4"


def test_attaching_to_one_copy_makes_it_differ():
    found = board(alice("2 Forest, {card: Wild Growth, attached_to: Forest}", "questions: [{tap: Forest}]"))
    assert found.state.objects[2].attached_to == 0
    assert "with Wild Growth" in str(found.questions[0].error)


def test_references():
    found = board("""\
players:
  alice:
    battlefield: [2 Forest, {card: Island, id: mine}, {card: Clone, copy_of: Sol Ring}]
  b/c:
    battlefield: [Forest, Llanowar Elves, {card: Llanowar Elves, token: true}]
questions: [{tap: ALICE/forest}, {tap: mine}, {tap: b/c/Forest}, {tap: Sol Ring}, {tap: Llanowar Elves}, {tap: Forest}]
""")
    assert [asked.subject for asked in found.questions[:-1]] == [0, 2, 4, 3, 5]
    assert "alice/Forest (at b.yaml:3); b/c/Forest (at b.yaml:5). Write player/name" in str(found.questions[-1].error)


def test_defaults_and_derived_objects():
    found = state("""\
teams: [[a, b], [c, d]]
active_player: C
players:
  a:
    commanders: []
    effects: [Deep Water]
    battlefield:
      - Karn Liberated
      - {card: Chrome Mox, exiled: [Ponder], owner: c, entered_this_turn: true}
      - {card: Deep Water, chosen: {land_types: [swamp, island]}, counters: {Charge: 2, luck: 0}}
  b: {life: 12}
  c:
  d:
""")
    karn, mox, water, effect, ponder = found.objects
    assert [(player.team, player.life) for player in found.players] == [(0, 12), (0, 12), (2, 30), (2, 30)]
    assert (found.active_player, found.players[0].commanders, found.players[1].commanders) == (2, (), None)
    assert (karn.counters, water.counters) == ((("loyalty", 6),), (("charge", 2),))
    assert (mox.owner, mox.status, mox.exiled_known) == (2, ("entered_this_turn",), True)
    assert mox.summoning_sick
    assert water.chosen == (("first_land_type", "Swamp"), ("second_land_type", "Island"))
    assert (effect.zone, effect.source, effect.ability) == ("effect", 2, water.card.effects[0][0])
    assert (ponder.zone, ponder.linked_to) == ("linked", 1)


def test_an_effect_that_ignores_its_source_leaves_copies_alike():
    found = board("players: {a: {battlefield: [2 Deep Water], effects: [Deep Water]}}\nquestions: [{tap: Deep Water}]")
    assert found.questions[0].subject == 0


def test_the_options_of_cast():
    question = """{cast: Fire // Ice, face: back, by: b, x: 2, from: Graveyard, kicked: true, commander_casts: 3,
      alternative: without paying, additional: Buyback, targets: [Forest, Forest, a]}"""
    [asked] = board(f"players: {{a: {{battlefield: [2 Forest]}}, b: }}\nquestions: [{question}]").questions
    assert (asked.card.name, asked.by, asked.x, asked.from_zone, asked.kicked) == ("Ice", 1, 2, "graveyard", 1)
    assert (asked.commander_casts, asked.alternative, asked.additional) == (3, "free", ("buyback",))
    assert (asked.targets, asked.target_players) == ((0, 1), (0,))


def test_activating_from_the_hand_with_a_spell_as_a_target():
    question = "{activate: 'Boseiju, Who Endures', targets: [Urborg, Tomb of Yawgmoth, Ponder]}"
    seat = "{battlefield: [Urborg, Tomb of Yawgmoth], hand: [Boseiju, Who Endures]}"
    [asked] = board(f"players: {{a: {seat}}}\nquestions: [{question}]").questions
    assert (asked.subject, asked.targets, [card.name for card in asked.target_spells]) == (1, (0,), ["Ponder"])


def test_own_cards_outrank_the_catalogue_and_differ_by_content():
    def forest(cost):
        cards = [{"name": "Forest", "type_line": "Artifact", "mana_cost": cost}]
        return read_state({"players": {"a": {"battlefield": ["forest"]}}, "cards": cards}).objects[0].card

    assert forest("2ww").mana_cost == "{2}{W}{W}"
    assert forest("2ww").key != forest("1").key


@pytest.mark.parametrize(
    "text",
    [
        "```yaml\nplayers: {a: {life: 3, battlefield: [Forest]}}\n```\n",
        "players:\n\xa0\xa0a:\n\xa0 \xa0 life:\xa03\n    battlefield:\n    -\xa0Forest",
        "players:\n\ta:\n\t\tlife: 3\n\t\tbattlefield:\n\t\t\t- card: Forest\n\t\t\t\ttapped: false",
        '// exported\n{"players": {"a": {"life": 3, "battlefield": ["Forest"]}}}',
    ],
)
def test_what_a_chat_or_an_editor_adds_is_read_through(text):
    [board] = read_boards(text)
    assert (board.state.players[0].life, [item.card.name for item in board.state.objects]) == (3, ["Forest"])


@pytest.mark.parametrize(
    "typed",
    [
        b"active_player: b.\nplayers: {a: {life: 3, battlefield: [Forest.]}, b: {}}",
        "active_player: ｂ\nplayers: {a: {life: 3E+00, battlefield: [Forest]}, b: {}}".encode(),
        b"active_player: b\0\nplayers: {a: {life: 3.00, battlefield: [\x1b[32mForest\x1b[0m]}, b: {}}",
    ],
)
def test_what_a_sentence_a_spreadsheet_or_a_terminal_adds_is_read_through(typed):
    [board] = read_boards(text_of(typed, "board"))
    state = board.state
    assert (state.active_player, state.players[0].life, state.objects[0].card.name) == (1, 3, "Forest")
