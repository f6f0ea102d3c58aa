"""Stored sweeps: formats, interruption and resuming, processes and clusters."""

import csv
import json
import os
import signal
import sys

import pytest

from manalogic import InputError, atlas, sweep
from manalogic.research import engine, storing

LANDS = "Forest; Plains; Bayou; Ancient Tomb; Gaea's Cradle; Command Tower; Reflecting Pool; Thriving Isle"


def small(**options):
    return sweep("could_produce: $L", {"L": LANDS, "A,B": "role:replacement"}, **{"jobs": 1, **options})


@pytest.fixture(scope="module")
def rows():
    return list(small())


@pytest.fixture
def small_blocks(monkeypatch):
    monkeypatch.setattr(engine, "_CONTEXTS_PER_BLOCK", 1)
    monkeypatch.setattr(storing, "_SECONDS_BETWEEN_MARKS", 0)


def test_json_lines_end_with_the_summary(tmp_path, rows):
    summary = small().write(tmp_path / "rows.jsonl")
    *written, last = map(json.loads, (tmp_path / "rows.jsonl").read_text().splitlines())
    assert (written, last) == (rows, {"summary": summary})
    assert summary["format"] == 1
    assert [path.name for path in tmp_path.iterdir()] == ["rows.jsonl"]


def test_csv_and_parquet_hold_the_same_rows(tmp_path, rows):
    parquet = pytest.importorskip("pyarrow.parquet")
    small().write(tmp_path / "rows.csv")
    small().write(tmp_path / "rows.parquet")
    with (tmp_path / "rows.csv").open(encoding="utf-8", newline="") as file:
        lines = list(csv.DictReader(file))
    table = parquet.read_table(tmp_path / "rows.parquet")
    for row, line, record in zip(rows, lines, table.to_pylist(), strict=True):
        types, error = row["answer"].get("types"), row["answer"].get("error", {}).get("kind")
        assert {name: line[name] for name in "LAB"} == {name: record[name] for name in "LAB"} == row["vars"]
        assert json.loads(line["chosen"] or "{}") == json.loads(record["chosen"]) == row["chosen"]
        assert (line["types"], line["error"], line["format"]) == ("".join(types or ()), error or "", "1")
        assert (record["types"], record["error"]) == (types, error)
    assert json.loads(table.schema.metadata[b"manalogic"])["boards"] == len(rows)


@pytest.mark.parametrize("name", ["=1+1", "+Land", "-Land", "@Land", '=HYPERLINK("x","y")'])
def test_a_name_like_a_formula_stays_text_in_csv(tmp_path, name):
    board = {"players": {"you": {}}, "cards": [{"name": name, "type_line": "Land", "oracle_text": "{T}: Add {G}."}]}
    sweep("could_produce: $L", {"L": name}, board).write(tmp_path / "rows.csv")
    with (tmp_path / "rows.csv").open(encoding="utf-8", newline="") as file:
        [line] = csv.DictReader(file)
    assert (line["L"], line["types"]) == (f"'{name}", "G")


def interrupt(path, found):
    blocks = found.blocks

    def some(*arguments):
        for count, block in enumerate(blocks(*arguments)):
            if count == 5:
                raise KeyboardInterrupt
            yield block

    found.blocks = some
    with pytest.raises(KeyboardInterrupt):
        found.write(path)


@pytest.mark.parametrize("suffix", [".jsonl", ".csv", ".parquet"])
@pytest.mark.usefixtures("small_blocks")
def test_an_interrupted_sweep_resumes_to_the_same_file(tmp_path, suffix):
    if suffix == ".parquet":
        pytest.importorskip("pyarrow")
    whole, path = tmp_path / f"whole{suffix}", tmp_path / f"rows{suffix}"
    first = small(where="types lacks B")
    first.write(whole)
    interrupt(path, small(where="types lacks B"))
    assert not path.exists()
    with (tmp_path / f"{path.name}.partial").open("a") as file:
        file.write("half a ro")
    rest = small(where="types lacks B")
    rest.write(path, resume=True)
    assert path.read_bytes() == whole.read_bytes()
    assert rest.solved < first.solved
    assert sorted(tmp_path.iterdir()) == [path, whole]


@pytest.mark.usefixtures("small_blocks")
def test_another_sweep_is_not_resumed(tmp_path):
    path = tmp_path / "rows.jsonl"
    interrupt(path, small())
    with pytest.raises(InputError, match="from another sweep"):
        small(where="types has G").write(path, resume=True)
    (tmp_path / "rows.jsonl.resume").write_text('{"format": 2}')
    with pytest.raises(InputError, match="reads format 1, not 2"):
        small().write(path, resume=True)


def test_a_path_that_cannot_be_written(tmp_path):
    with pytest.raises(InputError, match=r"\.jsonl, \.csv, \.parquet"):
        small().write(tmp_path / "rows.txt")
    with pytest.raises(InputError, match="cannot be written"):
        small().write(tmp_path / "absent" / "rows.csv")


def test_a_missing_extra_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(InputError, match=r"manalogic\[parquet\]"):
        small().write(tmp_path / "rows.parquet")
    with pytest.raises(InputError, match=r"manalogic\[cluster\]"):
        list(small(jobs=None, scheduler="tcp://127.0.0.1:1"))


@pytest.mark.usefixtures("small_blocks")
def test_two_processes_give_the_same_rows(rows):
    assert list(small(jobs=2)) == rows


@pytest.mark.usefixtures("small_blocks")
def test_a_cluster_gives_the_same_rows_even_if_a_worker_is_killed(rows, monkeypatch):
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0", "silence_logs": 50}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster:
        assert list(small(jobs=None, scheduler=cluster.scheduler_address)) == rows
        charted = atlas(of=LANDS, under="Deep Water", scheduler=cluster.scheduler_address)
        assert list(charted) == list(atlas(of=LANDS, under="Deep Water", jobs=1))
        monkeypatch.setattr("manalogic.research.executors._MOST_BLOCKS_AHEAD", 1)
        found, again, solved_by_then = small(jobs=None, scheduler=cluster.scheduler_address), [], None
        for row in found:
            again.append(row)
            if len(again) == len(rows) // 3:
                os.kill(cluster.workers[0].pid, signal.SIGKILL)
                solved_by_then = found.solved
        assert again == rows
        assert solved_by_then < found.solved
