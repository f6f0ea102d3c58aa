"""The server's replies and guards, and the command that starts it."""

import json
import re
import signal
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from manalogic import Board, InputError
from manalogic.board import files
from manalogic.cli import main, serve
from manalogic.web import documents, server, vocabulary
from manalogic.web.guard import REQUEST_BYTES

CASES = sorted((Path(__file__).parents[1] / "cases").rglob("*.yaml"))
JSON = {"content-type": "application/json"}
FOREST = {"players": {"you": {"battlefield": ["Forest"]}}}


def table(*cards, **more):
    return {"players": {"you": {"battlefield": list(cards)}}, **more}


def post(client, route, **body):
    return client.post(f"/api/{route}", json=body).json()


def as_sent(board):
    """What the page sends for a board that it has opened."""
    return json.loads(json.dumps({**board, "players": {each["name"]: each["seat"] for each in board["players"]}}))


def essence(board):
    if isinstance(board.state, Exception):
        return board.name, type(board.state)
    questions = [
        question._replace(where="", written=None, expect=None)
        for question in board.questions
        if hasattr(question, "kind")
    ]
    return Board(board.state).to_dict(), questions, [question.expect for question in board.questions]


def test_the_board_is_answered_as_the_api_answers_it(client):
    board = {"players": {"2": {"battlefield": ["Exotic Orchard"]}, "1": {"battlefield": ["2 Island", "Contamination"]}}}
    answers = post(client, "board", board=board)["answers"]
    listed = [group["types"] for groups in answers.values() for group in groups for _ in range(group["copies"])]
    assert listed == [answer.types for answer in Board.from_dict(board).ask()] == [["B"], ["B"], ["B"], []]


def test_a_copy_that_differs_is_answered_apart(client):
    board = table("3 Island", {"card": "Lush Growth", "attached_to": "Island"})
    groups = post(client, "board", board=board)["answers"]["players/0/battlefield/0"]
    assert [(group["copies"], group["types"], group["with"]) for group in groups] == [
        (1, ["W", "R", "G"], ["Lush Growth"]),
        (2, ["U"], []),
    ]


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
    [group] = post(client, "board", board=table(*cards))["answers"]["players/0/battlefield/0"]
    [problem] = group["problems"]
    assert (problem["place"], problem["missing"]) == (f"players/0/battlefield/{place}", missing)
    assert problem["text"] == f"the answer depends on a fact about you/{cards[place]}."


def test_a_mistake_is_placed_and_its_text_holds_no_path(client):
    board = table("Forest", {"card": "Forest", "tapped": True}, {"card": "Wild Growth", "attached_to": "Forest"})
    problem = post(client, "board", board=board)["problems"][0]
    assert problem["place"] == "players/0/battlefield/2/attached_to"
    assert problem["text"].startswith('attached to: "Forest" could be any of: you/Forest; you/Forest (tapped).')


def test_a_reading_changes_the_answer(client):
    def types(**readings):
        reply = post(client, "board", board=table("Crumbling Vestige", readings=readings))
        return reply["answers"]["players/0/battlefield/0"][0]["types"]

    assert (types(), types(non_mana_abilities="ignore")) == (list("WUBRGC"), ["C"])


def test_search_offers_what_fits(client):
    def names(text, fit):
        return [card["name"] for card in client.get("/api/cards", params={"text": text, "fit": fit}).json()]

    assert names("exotic or", "permanent")[0] == names("exotic orchrad", "any")[0] == "Exotic Orchard"
    assert "Pale Moon" in names("pale mo", "effect")
    assert "Pale Moon" not in names("pale mo", "permanent")
    assert "Exotic Orchard" not in names("exotic or", "spell")


@pytest.mark.parametrize("path", [*CASES, *sorted(vocabulary.EXAMPLES.rglob("*.yaml"))], ids=lambda path: path.name)
def test_opening_and_saving_changes_no_board(path):
    text = path.read_text(encoding="utf-8")
    saved = documents.save_file(map(as_sent, documents.open_file(text, path.name)["boards"]))["text"]
    assert list(map(essence, files.read_boards(saved))) == list(map(essence, files.read_boards(text)))


def test_saving_keeps_notes_and_keys_that_it_does_not_know():
    text = """
Note: "first\\nsecond"
source: a judge's forum
players:
  a:
    battlefield: [2x forest, Urborg, Tomb of Yawgmoth, {Card: Reflecting Pol, Tapped: yes, note: "106.10", odd: 1}]
questions: [{orderings: Forest, note: why, expect: {count: 100000000000000000001}}]
"""
    saved = documents.save_file(map(as_sent, documents.open_file(text, "a.yaml")["boards"]))["text"]
    misspelt = {"card": "Reflecting Pol", "tapped": True, "note": "106.10", "odd": 1}
    assert next(files.read_boards(saved)).written == {
        "note": "first\nsecond",
        "source": "a judge's forum",
        "players": {"a": {"battlefield": ["2 Forest", "Urborg, Tomb of Yawgmoth", misspelt]}},
        "questions": [{"orderings": "Forest", "note": "why", "expect": {"count": "100000000000000000001"}}],
    }


@pytest.mark.parametrize("text", ["players:\n\ta: {}", "name: a\nplayers: [a]", "players:\n  a: [Forest]"])
def test_a_file_of_the_wrong_shape_is_refused_with_its_line(text):
    with pytest.raises(InputError, match=r"^mine\.yaml:2: "):
        documents.open_file(text, "mine.yaml")


@pytest.mark.parametrize(
    "board", [{}, {"players": 3}, {"players": {"a": []}}, {"players": {"a": {"hand": 3}}}, table(7, [], {"card": []})]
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
    assert reply["answers"]["players/0/battlefield/0"][0]["types"] == ["G"]
