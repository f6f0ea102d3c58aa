"""The server's replies and guards, and the command that starts it."""

import json
import re
import signal
import subprocess
import sys
from dataclasses import replace

import httpx
import pytest
import yaml

from manalogic import Board
from manalogic.board import files
from manalogic.board.formats.yaml_text import remarks
from manalogic.cli import main, serve
from manalogic.engine.settings import Settings
from manalogic.web import documents, jobs, messages, server, vocabulary
from manalogic.web.guard import REQUEST_BYTES
from tests.solving import CASE_FILES, sampled

JSON = {"content-type": "application/json"}
ADVISED = [
    {"players": {"a": {"battlefield": cards}}, "questions": [question]}
    for cards, question in [
        (["Forest"], {"cast": "Mulldrifter"}),
        (["Crumbling Vestige"], {"could_produce": "Crumbling Vestige"}),
        (["Shivan Reef"], {"activate": "Shivan Reef"}),
        (["Prodigal Sorcerer"], {"activate": "Prodigal Sorcerer"}),
        (["Forest", {"card": "Forest", "tapped": True}], {"tap": "Forest"}),
        (["Opt", "Qqqq", {"card": "Island", "attached_to": "Nobody"}], {"tap": "Swamp"}),
    ]
]
FOREST = {"players": {"you": {"battlefield": ["Forest"]}}}


def table(*cards, **more):
    return {"players": {"you": {"battlefield": list(cards)}}, **more}


def post(client, route, **body):
    return client.post(f"/api/{route}", json=body).json()


def opened(text):
    """The boards of a text, as the page holds them."""
    return json.loads(json.dumps(documents.open_file("a.yaml", text)["boards"]))


def saved(text):
    return documents.save_file(opened(text))["text"]


def bare(question):
    spent = question.spent and tuple(mana._replace(where="") for mana in question.spent)
    return question._replace(where="", written=None, expect=None, spent=spent)


def essence(board):
    """What a board says, apart from how it names things."""
    if isinstance(board.state, Exception):
        return board.name, type(board.state)
    questions = [
        bare(question)._replace(purchases=tuple(map(bare, question.purchases)))
        for question in board.questions
        if hasattr(question, "kind")
    ]
    state = replace(board.state, objects=tuple(item._replace(id=None) for item in board.state.objects))
    return Board(state).to_dict(), questions, [question.expect for question in board.questions]


def test_the_board_is_answered_as_the_api_answers_it(client):
    board = {"players": {"2": {"battlefield": ["Exotic Orchard"]}, "1": {"battlefield": ["Island", "Contamination"]}}}
    listed = [answer["types"] for answer in post(client, "board", board=board)["answers"].values()]
    assert listed == [answer.types for answer in Board.from_dict(board).ask()] == [["B"], ["B"], []]


def test_a_row_whose_copies_differ_gets_no_one_answer(client):
    board = table("3 Island", {"card": "Lush Growth", "attached_to": "Island"})
    assert post(client, "board", board=board)["answers"]["players/0/battlefield/0"] == {"withheld": "differing"}


@pytest.mark.parametrize(
    ("cards", "place", "missing"),
    [
        (["Coldsteel Heart"], 0, "chosen.color"),
        (["Chrome Mox"], 0, "exiled"),
        (["Command Tower"], 0, "commanders"),
        (["Island", "Lush Growth"], 1, "attached_to"),
    ],
)
def test_a_missing_fact_names_its_control(client, cards, place, missing):
    [problem] = post(client, "board", board=table(*cards))["problems"]
    assert (problem["place"], problem["missing"]) == (f"players/0/battlefield/{place}", missing)
    assert problem["text"] == f"the answer depends on a fact about you/{cards[place]}."


def test_no_answer_to_any_case_tells_the_user_what_to_type():
    def sentences(value):
        if isinstance(value, dict):
            return [value["text"]] if "text" in value else sentences(list(value.values()))
        return [text for item in value for text in sentences(item)] if isinstance(value, list) else []

    texts = [path.read_text(encoding="utf-8") for path in CASE_FILES]
    boards = sampled((board for text in sampled(texts, 2) for board in opened(text)), 13)
    boards += opened(yaml.safe_dump_all(ADVISED))
    said = [text for board in boards for text in sentences(jobs.ask_written(board, Settings())["results"])]
    assert len(said) > 150
    assert [text for text in said if re.search("`| --[a-z]|player/name", text)] == []


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("it took longer than the limit of 8 s; --timeout raises it.", "it took longer than the limit of 8 s."),
        ("It rests on a reading. For the other, use --reading a=b.", "It rests on a reading."),
        ("It is unused (`used` says otherwise).", "It is unused."),
        ("It does nothing. List it under `effects`.", "It does nothing. List it under Resolved effects."),
        ("a card of your own needs `type_line:`.", "a card of your own needs type line."),
        ("No. It has an alternative cost, which `alternative: evoke` asks about.", "No. It has an alternative cost."),
    ],
)
def test_advice_on_what_to_type_is_taken_out(text, shown):
    assert messages.plain(text) == shown


def test_a_card_of_ones_own_that_cannot_be_made_is_one_problem(client):
    board = table("Odd", "Odd", cards=[{"name": "Odd", "type_line": "Lnad"}])
    assert [problem["place"] for problem in post(client, "board", board=board)["problems"]] == ["cards/0"]


def test_abilities_are_listed_in_the_order_that_ability_counts_them(client):
    board = table("Shivan Reef", "Urborg, Tomb of Yawgmoth", "Chromatic Lantern")
    listed = post(client, "abilities", board=board, question={"activate": "Shivan Reef"})["abilities"]
    outcomes = [Board.from_dict(board).tap("Shivan Reef", ability=number).outcomes for number in (1, 2, 3, 4)]
    assert [len(each) for each in outcomes] == [1, 2, 1, 5] and len(listed) == 4
    assert all(mana in words for words, each in zip(listed[:3], outcomes, strict=False) for mana in each)
    assert listed[3].endswith("From Chromatic Lantern.")


def test_a_mistake_is_placed_and_its_text_holds_no_path(client):
    board = table("Forest", {"card": "Forest", "tapped": True}, {"card": "Wild Growth", "attached_to": "Forest"})
    problem = post(client, "board", board=board)["problems"][0]
    assert problem["place"] == "players/0/battlefield/2/attached_to"
    assert problem["text"].startswith('attached to: "Forest" could be any of: you/Forest; you/Forest (tapped).')


def test_a_reading_changes_the_answer(client):
    def types(**readings):
        reply = post(client, "board", board=table("Crumbling Vestige", readings=readings))
        return reply["answers"]["players/0/battlefield/0"]["types"]

    assert (types(), types(non_mana_abilities="ignore")) == (list("WUBRGC"), ["C"])


def search(client, text, fit="permanent", own=()):
    reply = post(client, "cards", text=text, fit=fit, own=own)
    return reply["count"], [option["name"] for option in reply["options"]], reply["is_sure"]


@pytest.mark.parametrize(
    ("text", "count", "name"),
    [
        ("exotic or", 1, "Exotic Orchard"),
        ("urborg tomb", 1, "Urborg, Tomb of Yawgmoth"),
        ("tomb urborg yawg", 1, "Urborg, Tomb of Yawgmoth"),
        ("gaeas", 1, "Gaea's Cradle"),
        ("GAEA’S CR", 1, "Gaea's Cradle"),
        ("barad dur", 1, "Barad-dûr"),
        ("2x Forest (M21) 274 *F*", 2, "Forest"),
        ("forest x3", 3, "Forest"),
        ("3 my lo", 3, "My Lotus"),
    ],
)
def test_search_matches_as_files_do_and_then_by_words(client, text, count, name):
    found, names, is_sure = search(client, text, own=["My Lotus"])
    assert (found, names[0], is_sure) == (count, name, True)


def test_search_offers_what_fits_and_is_not_sure_of_a_guess(client):
    assert search(client, "exotic orchrad") == (1, ["Exotic Orchard"], False)
    assert search(client, "Fire // Ice", "spell")[1][:2] == ["Fire", "Ice"]
    assert "Pale Moon" in search(client, "pale mo", "effect")[1]
    assert "Pale Moon" not in search(client, "pale mo")[1]
    assert "Exotic Orchard" not in search(client, "exotic or", "spell")[1]


@pytest.mark.parametrize(
    "path", [*CASE_FILES, *sorted(vocabulary.EXAMPLES.rglob("*.yaml"))], ids=lambda path: path.name
)
def test_opening_and_saving_changes_no_board(path):
    text = path.read_text(encoding="utf-8")
    again = saved(text)
    assert list(map(essence, files.read_boards(again))) == list(map(essence, files.read_boards(text)))
    assert sorted(each.text for each in remarks(again)) == sorted(each.text for each in remarks(text))
    assert saved(again) == again


def test_a_reference_to_nothing_does_not_stop_saving():
    [board] = opened("players: {a: {battlefield: [Forest, Island]}}\nquestions: [{tap: Forest}]")
    del board["players"][0]["seat"]["battlefield"][0]
    assert "{tap: something that was removed}" in documents.save_file([board])["text"]


def test_remarks_stay_where_they_were():
    text = """\
# yaml-language-server: $schema=board.schema.json
name: "Zoë, #1"  # a title
players:
  # the active player
  a:
    life: 3  # after the Bolt
    battlefield:
      # lands
      - 2 Forest  # basic
      - card: Island  # the odd one
        # for the test
        tapped: true
questions:
  - tap: Forest
    expect: {legal: true}  # CR 605.1a
---
# another board
players:
  b: {}
# the end
"""
    assert saved(text) == text
    assert saved(text.replace("\n", "\r\n")) == text
    assert 'note: "a # b\\n"  # kept' in saved("players: {a: }\nnote: |  # kept\n  a # b\n")


def test_saving_keeps_notes_and_keys_that_it_does_not_know():
    text = """
Note: "first\\nsecond"
source: a judge's forum
players:
  a:
    battlefield: [2x forest, Urborg, Tomb of Yawgmoth, {Card: Reflecting Pol, Tapped: yes, note: "106.10", odd: 1}]
questions: [{orderings: Forest, note: why, expect: {count: 100000000000000000001}}]
"""
    misspelt = {"card": "Reflecting Pol", "tapped": True, "note": "106.10", "odd": 1}
    assert next(files.read_boards(saved(text))).written == {
        "note": "first\nsecond",
        "source": "a judge's forum",
        "players": {"a": {"battlefield": ["2 Forest", "Urborg, Tomb of Yawgmoth", misspelt]}},
        "questions": [{"orderings": "Forest", "note": "why", "expect": {"count": "100000000000000000001"}}],
    }


@pytest.mark.parametrize("text", ["players:\n  a: ]", "name: a\nplayers: [a]", "players:\n  a: [Forest]"])
def test_a_file_of_the_wrong_shape_is_refused_with_its_line(text):
    reply = documents.open_file("mine.yaml", text)
    assert ("boards" in reply, reply["text"], [fault["line"] for fault in reply["faults"]]) == (False, text, [2])


@pytest.mark.parametrize(
    "board",
    [
        {},
        {"players": 3},
        {"players": {"a": []}},
        {"players": {"a": {"hand": 3}}},
        table(7, [], {"card": []}),
        {"players": [3, {"seat": 3}]},
        {"players": [{"seat": {"hand": [{"card": {"_ref": []}, "_remarks": 3}]}}]},
    ],
)
@pytest.mark.parametrize("route", ["board", "questions", "save"])
def test_a_malformed_board_is_no_fault(client, route, board):
    body = {"boards": [board]} if route == "save" else {"board": board}
    assert client.post(f"/api/{route}", json=body).status_code == 200


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"host": "localhost:9", "origin": "http://localhost:9"}, 200),
        ({"host": "elsewhere.example"}, 421),
        ({"host": "localhost.elsewhere.example"}, 421),
        ({"origin": "http://elsewhere.example"}, 403),
        ({"origin": "http://127.0.0.1:9"}, 403),
        ({"origin": "null"}, 403),
        ({"sec-fetch-site": "cross-site"}, 403),
        ({"content-type": "text/plain"}, 415),
    ],
)
def test_only_the_page_itself_may_post(client, headers, status):
    response = client.post("/api/board", content=json.dumps({"board": FOREST}), headers=JSON | headers)
    assert response.status_code == status
    assert response.headers["content-security-policy"].startswith("default-src 'none'")


def test_another_host_name_gets_no_page(client):
    assert client.get("/", headers={"host": "elsewhere.example"}).status_code == 421


def test_a_request_is_limited_in_size_and_depth(client):
    assert client.post("/api/open", json={"text": " " * REQUEST_BYTES}).status_code == 413
    assert client.post("/api/open", content=iter([b"{}"]), headers=JSON).status_code == 411
    deep = '{"board": {"note": ' + "[" * 5000 + "]" * 5000 + "}}"
    assert client.post("/api/board", content=deep, headers=JSON).status_code == 422


def test_a_request_cannot_name_a_file(client, tmp_path):
    path = tmp_path / "board.yaml"
    path.write_text(json.dumps(FOREST))
    assert "boards" not in post(client, "open", text=str(path), name=str(path))
    assert client.post("/api/board", json={"board": FOREST, "rules": [str(path)]}).status_code == 422
    assert {client.get(url).status_code for url in ("/app.py", "/..%2Fapp.py", "/docs", "/openapi.json")} == {404}


def test_it_listens_on_loopback_and_explains_a_busy_port(capsys):
    with server.listen(0) as listener:
        host, port = listener.getsockname()
        assert (host, main(["serve", "--port", str(port)])) == ("127.0.0.1", 2)
    assert f"port {port} is in use" in capsys.readouterr().err


def test_a_missing_extra_says_what_to_install(capsys, monkeypatch):
    monkeypatch.setattr(serve, "find_spec", lambda name: None)
    assert main(["serve"]) == 2
    assert 'pip install ".[web]"' in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="it sends SIGINT")
def test_one_command_starts_it_and_ctrl_c_stops_it_quietly():
    command = [sys.executable, "-m", "manalogic", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r"http://\S+", process.stdout.readline())[0]
            reply = httpx.post(f"{address}api/board", json={"board": FOREST}, trust_env=False, timeout=60).json()
        finally:
            process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=30) == ("", "")
    assert reply["answers"]["players/0/battlefield/0"]["types"] == ["G"]
