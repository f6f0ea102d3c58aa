"""Each `sh` block of the manual runs, in a copy of the checkout and on less data than it would take by default.

`test_docs.py` runs the `console` blocks, `research/test_findings.py` the article's proofs, and `.ci/run` the README's.
"""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tomllib
from contextlib import ExitStack
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.solving import ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the commands are for a POSIX shell")

FEW = {
    "manalogic suite": "--from 'Deep Water' --jobs 1",
    "manalogic atlas": "--of Forest --under 'Deep Water; Contamination' --jobs 1",
}


def commands(page):
    text = (ROOT / "docs" / f"{page}.md").read_text(encoding="utf-8").replace("\\\n", "")
    lines = "".join(re.findall(r"(?ms)^ *```sh\n(.*?)^ *```", text)).splitlines()
    return [line.partition("  #")[0].strip() for line in lines if "manalogic prove" not in line]


@pytest.fixture
def run(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    (tmp_path / "docs" / "images").mkdir(parents=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)

    def run(command, statuses=(0,)):
        command += "".join(f" {more}" for start, more in FEW.items() if command.startswith(start))
        done = subprocess.run(command, shell=True, capture_output=True, text=True, check=False)
        assert done.returncode in statuses, f"{command}\n{done.stdout}{done.stderr}"
        return done.stdout

    return run


@pytest.fixture
def start(run):
    with ExitStack() as stack:

        def start(command):
            output = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
            process = stack.enter_context(subprocess.Popen(f"exec {command}", shell=True, text=True, **output))
            stack.callback(process.terminate)
            return process

        yield start


def assert_installs(command):
    """An install would need an index of packages, so this only looks its extras up."""
    [extras] = re.fullmatch(r'pip install (?:-e )?"\.\[(.*)\]"', command).groups()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert set(extras.split(",")) <= project["optional-dependencies"].keys()


def test_no_page_is_left_out():
    pages = {page.stem for page in (ROOT / "docs").glob("*.md") if commands(page.stem)}
    assert pages == {"available", "benchmarks", "compiler", "engines", "findings", "page", "research"}


def test_the_page(start):
    install, serve = commands("page")
    assert_installs(install)
    address = re.search(r"http://\S+", start(f"{serve} --port 0").stdout.readline())[0]
    with build_opener(ProxyHandler({})).open(address) as reply:
        assert b"<title>" in reply.read()


def test_the_pictures(run):
    *heat_map, graph = commands("findings")
    for command in heat_map:
        run(command)
    assert Path("docs/images/pairs.svg").read_text().startswith("<svg")
    pytest.importorskip("pygraphviz")
    run(graph)
    assert "Damping Sphere" in Path("docs/images/three-effects.svg").read_text()


def test_the_engines(run, request):
    own, ours, suite, peer = commands("engines")
    run(suite)
    boards = Path("suite.jsonl").read_text().splitlines(keepends=True)
    Path("suite.jsonl").write_text("".join(boards[:3]))
    Path("my-engine").write_text("#!/bin/sh\nexec manalogic ask - --json\n")
    Path("my-engine").chmod(0o755)
    assert run(own) == run(ours) != ""
    pytest.importorskip("phase")
    lands = [card for card in request.getfixturevalue("corpus") if "Land" in card["type_line"]]
    Path("oracle-cards.json").write_text(json.dumps(lands))
    assert "passed" in run(peer, (0, 1))


def test_a_cluster(run, start):
    pytest.importorskip("distributed")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    scheduler, worker = (each.replace("SCHEDULER", "127.0.0.1").replace("8786", port) for each in commands("research"))
    quiet = "--no-dashboard --dashboard-address 127.0.0.1:0"
    start(f"{scheduler} --port {port} {quiet}")
    start(f"{worker} --nworkers 1 --host 127.0.0.1 {quiet}")
    sweep = "manalogic sweep --vary L=Forest --ask 'could_produce: $L' --json"
    assert run(f"{sweep} --scheduler tcp://127.0.0.1:{port}") == run(f"{sweep} --jobs 1")


def test_a_new_catalogue_and_its_pairs(run, corpus, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "bridge", tmp_path / "manalogic", ignore=shutil.ignore_patterns("?.tsv"))
    for shard in (ROOT / "bridge" / "cards" / "catalogue" / "data").glob("?.tsv"):
        (tmp_path / "manalogic" / "cards" / "catalogue" / "data" / shard.name).touch()
    shutil.copytree(ROOT / "asp", tmp_path / "manalogic" / "asp")
    shutil.copytree(ROOT / "tests" / "cards", tmp_path / "tests" / "cards")
    shutil.copy(ROOT / "docs" / "cards.md", tmp_path / "docs")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    cards = [card for card in corpus if card["name"] in ("Basalt Monolith", "Kinnan, Bonder Prodigy")]
    Path("oracle-cards.jsonl").write_text("\n".join(map(json.dumps, cards)))
    run("gzip oracle-cards.jsonl")
    for command in (*commands("compiler"), *commands("available")):
        run(command)
    assert Path("docs/cards.md").read_bytes() != (ROOT / "docs" / "cards.md").read_bytes()
    assert "Kinnan" in Path("examples/findings/unbounded_pairs.txt").read_text()


def test_the_benchmarks(run, data, monkeypatch):
    install, measure = commands("benchmarks")
    assert_installs(install)
    pytest.importorskip("phase")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    assert "A plain 20-permanent board, warm" in run(f"{measure.replace('DATA', str(data))} --only plain", (0, 1))
