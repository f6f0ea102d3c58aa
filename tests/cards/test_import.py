"""`cards import`, `cards update` and `cards reset`, on files and a local server."""

import gzip
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from manalogic.cards.catalogue import download, importing, lookup, sources
from manalogic.cards.catalogue.home import replaced
from manalogic.cards.compiler.faces import compile_card
from manalogic.cli import main
from manalogic.errors import InputError

LOTUS = {"name": "Test Lotus", "layout": "normal", "type_line": "Artifact", "oracle_text": "{T}: Add {U}."}
RING = {"name": "Sol Ring", "mana_cost": "{1}", "type_line": "Artifact", "oracle_text": "{T}: Add {R}."}
ART = {"name": "Forest", "layout": "art_series", "type_line": "Card"}
TOKEN = {"name": "Island", "layout": "token", "type_line": "Token Land"}
LINES = "".join(json.dumps(card) + "\n" for card in (LOTUS, RING, ART, TOKEN))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty data folder, and few shipped cards to copy into each new catalogue."""
    few = [lookup.lookup(name) for name in ("Forest", "Island", "Sol Ring")]
    read_cards = importing.read_cards
    monkeypatch.setattr(importing, "read_cards", lambda at: few if at == lookup.SHIPPED else read_cards(at))
    monkeypatch.setenv("MANALOGIC_DATA", str(tmp_path / "home"))
    replaced()
    yield tmp_path / "home"
    replaced()


def written(tmp_path, content):
    path = tmp_path / "cards.data"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


@pytest.mark.parametrize(
    "content",
    [
        LINES,
        gzip.compress(LINES.encode()),
        "\ufeff" + LINES.replace("\n", "\r\n"),
        json.dumps([LOTUS, RING, ART, TOKEN, LOTUS], indent=2),
        json.dumps({"object": "list", "data": [LOTUS, RING, TOKEN]}),
    ],
    ids=["lines", "gzip", "windows", "array", "page"],
)
def test_import(tmp_path, capsys, monkeypatch, content):
    monkeypatch.setattr(sources, "_CHUNK", 50)
    assert main(["cards", "import", str(written(tmp_path, content)), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["added"], report["changed"]) == (["Island token", "Test Lotus"], ["Sol Ring"])
    assert "adds(1,exactly((0,0,0,1,0,0)))" in lookup.lookup("Sol Ring").facts
    assert lookup.lookup("Forest").type_line == "Basic Land — Forest"
    assert not lookup.lookup("Island").is_token
    assert main(["cards", "reset"]) == 0
    assert lookup.lookup("Test Lotus") is None


def test_mtgjson_faces_are_joined(tmp_path):
    whole = {"name": "Day // Dusk", "layout": "transform", "colorIdentity": ["G"]}
    back = whole | {"faceName": "Dusk", "side": "b", "type": "Land", "text": "{T}: Add {G}."}
    front = whole | {"faceName": "Day", "side": "a", "type": "Enchantment", "manaCost": "{2}{G}"}
    (source,) = sources.read_sources(written(tmp_path, json.dumps({"data": {"Day // Dusk": [back, front]}})))
    assert [(card.name, card.mana_value) for card in compile_card(source)] == [("Day", 3), ("Dusk", 3)]


@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("scryfall-cards.json", 42),
        ("scryfall-cards.jsonl", 42),
        ("mtgjson-set-cards.json", 21),
        ("mtgjson-AtomicCards.json", 40),
    ],
)
def test_real_samples_compile_as_the_shipped_cards_did(data, name, count):
    read = sources.read_sources(data / "samples" / name)
    assert len(read) == count
    for card in (card for source in read for card in compile_card(source)):
        if shipped := lookup.lookup(card.name):
            assert (card.mana_value, card.colors) == (shipped.mana_value, shipped.colors), card
            assert [fact for fact in card.facts if "adds(" in fact] == [
                fact for fact in shipped.facts if "adds(" in fact
            ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (LINES + '{"name": ', ":5: this is not JSON"),
        (gzip.compress(LINES.encode())[:-20], "cut short"),
        (LINES.encode("utf-16"), "not UTF-8"),
        ("", "no cards"),
        ("[1]", ":1: this is not a card"),
        (json.dumps(LOTUS | {"oracle_text": 3}), "oracle_text"),
        (json.dumps(LOTUS | {"card_faces": [3]}), "not a card"),
    ],
    ids=["cut", "gzip", "utf-16", "empty", "number", "field", "face"],
)
def test_a_bad_file_leaves_the_old_catalogue(tmp_path, capsys, content, message):
    importing.install([LOTUS])
    assert main(["cards", "import", str(written(tmp_path, content))]) == 2
    assert message in capsys.readouterr().err
    replaced()
    assert lookup.lookup("Test Lotus")


def test_an_interrupted_import_leaves_the_old_catalogue(home, monkeypatch):
    importing.install([LOTUS])

    def interrupt(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(importing.gzip, "open", interrupt)
    with pytest.raises(KeyboardInterrupt):
        importing.install([RING])
    replaced()
    assert lookup.lookup("Test Lotus")
    assert len(list(home.glob("catalogue-*"))) == 1


@pytest.mark.parametrize("field", ["compiler", "format"])
def test_another_release_compiles_the_kept_text_again(field):
    old = Path(importing.install([LOTUS]).folder)
    (old / "stamp.tsv").write_text((old / "stamp.tsv").read_text().replace(f"{field}\t", f"{field}\t0"))
    (old / "t.tsv").write_text("")
    assert lookup.lookup("Test Lotus")
    assert Path(lookup.folder()) != old


@pytest.fixture
def server():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            served.requests.append((self.path, self.headers["User-Agent"], self.headers["Accept"]))
            entry = json.dumps({"type": "oracle_cards", "jsonl_download_uri": "/cards.jsonl.gz"}).encode()
            body = entry if self.path == "/bulk" else gzip.compress(LINES.encode())
            self.send_response(served.statuses.pop(0) if served.statuses else 200)
            self.send_header("Content-Length", str(len(body) + served.missing * (self.path != "/bulk")))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as served:
        served.requests, served.statuses, served.missing = [], [], 0
        served.url = f"http://127.0.0.1:{served.server_port}/bulk"
        threading.Thread(target=served.serve_forever, args=(0.01,), daemon=True).start()
        yield served
        served.shutdown()


def test_update_downloads_once_a_day(server):
    assert main(["cards", "update", "--url", server.url]) == 0
    assert lookup.lookup("Test Lotus")
    assert all(agent.startswith("manalogic/") and "json" in accept for _, agent, accept in server.requests)
    assert main(["cards", "update", "--url", server.url]) == 0
    assert len(server.requests) == 2
    assert main(["cards", "update", "--url", server.url, "--force"]) == 0
    assert len(server.requests) == 4


def test_update_rests_after_a_429(server, monkeypatch):
    rests = []
    monkeypatch.setattr(download.time, "sleep", rests.append)
    server.statuses = [429]
    assert len(download.fetch_sources(server.url)) == 3
    assert rests == [30]


@pytest.mark.parametrize(("statuses", "missing"), [([500], 0), ([200, 404], 0), ([], 10)])
def test_a_failed_download_changes_nothing(server, home, statuses, missing):
    server.statuses, server.missing = list(statuses), missing
    with pytest.raises(InputError, match="unchanged"):
        download.fetch_sources(server.url)
    assert list(home.iterdir()) == []
