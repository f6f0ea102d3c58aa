"""Encodings, a full disk, and what differs on Windows or where pygraphviz has no wheel."""

import errno
import os
import random
import runpy
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from manalogic.board.files import text_of
from manalogic.cli import main
from manalogic.explain import export
from manalogic.research import executors

ROOT = Path(__file__).parents[2]
PROGRAM = [sys.executable, "-m", "manalogic"]
BOARD = str(ROOT / "examples" / "fellwar-stone.yaml")
needs_full_device = pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")


def test_text_is_read_in_its_own_encoding_however_odd_it_looks():
    rng = random.Random(1)
    for letters, encodings in (("−é’—×Łд日🙂\xa0", ("utf-8", "utf-8-sig", "utf-16")), ("éûö’—ñ", ("cp1252",))):
        for _ in range(300):
            pieces = [*letters, "{2}", "[|]", "Forest", "\n", ": ", "# coding: latin-1"]
            text = " ".join(rng.choices(pieces, k=rng.choice((1, 3, 20, 2000))))
            assert [text_of(text.encode(encoding), "f") for encoding in encodings] == [text] * len(encodings)


@needs_full_device
@pytest.mark.parametrize("arguments", [["ask", BOARD], ["ask", "--json", BOARD], ["schema"], ["ask", "--help"]])
def test_a_full_disk_gives_one_line_and_status_5(arguments, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*PROGRAM, *arguments], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (5, f"the output cannot be written ({os.strerror(errno.ENOSPC)}).\n")


@pytest.mark.parametrize(
    "arguments",
    [
        ["graph", BOARD, "--out", "old.json"],
        ["sweep", "--ask", "could_produce: $L", "--vary", "L=type:basic", "--out", "old.jsonl"],
    ],
)
def test_a_failed_write_keeps_the_old_file(arguments, tmp_path):
    resource = pytest.importorskip("resource")
    old = tmp_path / arguments[-1]
    old.write_text("old")
    done = subprocess.run(
        [*PROGRAM, *arguments],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        env={**os.environ, "PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
    )
    assert (done.returncode, done.stderr) == (5, f"{old.name}: cannot be written ({os.strerror(errno.EFBIG)}).\n")
    assert (old.read_text(), list(tmp_path.glob(".*"))) == ("old", [])


def test_a_graph_replaces_the_file_that_a_link_names_and_keeps_its_mode(tmp_path):
    (tmp_path / "real.json").touch(0o600)
    (tmp_path / "link.json").symlink_to("real.json")
    assert main(["graph", BOARD, "--out", str(tmp_path / "link.json")]) == 0
    assert "Fellwar Stone" in (tmp_path / "real.json").read_text()
    assert (tmp_path / "real.json").stat().st_mode & 0o777 == 0o600
    assert main(["graph", BOARD, "--out", str(tmp_path / "absent" / "a.json")]) == 2


def test_windows_gets_no_more_processes_than_it_allows(monkeypatch):
    monkeypatch.setattr(executors, "sys", SimpleNamespace(platform="win32"))
    with executors.workers(200, None, 10**6) as found:
        assert found.executor._pool._max_workers == 61


def test_windows_is_asked_for_colour():
    script = (
        "import sys, types; from manalogic import cli;"
        "sys.modules['colorama'] = types.SimpleNamespace(just_fix_windows_console=lambda: print('asked'));"
        "cli.sys = types.SimpleNamespace(**{**vars(sys), 'platform': 'win32', 'argv': ['', '--version']}); cli.main()"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).startswith("asked\nmanalogic ")


@pytest.mark.parametrize(
    ("library", "is_required"), [(("glibc", "2.36"), True), (("glibc", "2.17"), False), (("", ""), False)]
)
def test_pygraphviz_is_required_only_where_it_has_a_wheel(library, is_required, monkeypatch):
    given = {}
    monkeypatch.setitem(sys.modules, "setuptools", SimpleNamespace(setup=given.update))
    monkeypatch.setattr("platform.libc_ver", lambda: library)
    monkeypatch.setattr(sys, "platform", "linux")
    runpy.run_path(str(ROOT / "setup.py"))
    assert any(name.startswith("pygraphviz") for name in given["install_requires"]) == is_required


def test_without_pygraphviz_a_picture_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setattr(export, "find_spec", lambda name: None)
    assert [main(["graph", BOARD, "--format", form]) for form in ("svg", "graphml")] == [2, 0]
    assert 'pip install "manalogic[pictures]"' in capsys.readouterr().err
