"""Files of each released format still open."""

import shutil
import sqlite3

import pytest

from driving import ROOT, TOY, exported, opconform, strict_json
from opconform.store.database import Store
from opconform.store.results import Batch

V1 = ROOT / "tests/fixtures/v1"


@pytest.mark.parametrize("version", ["v1", "v2", "v3"])
def test_a_run_of_each_format_opens_whole(version, tmp_path):
    home = V1.with_name(version)
    before = (home / "run/run.sqlite").read_bytes()
    lines = [strict_json(line) for line in (home / "run.jsonl").read_text().splitlines()]
    opconform("merge", home / "run", "--out", tmp_path / "merged", code=0)
    for run in (home / "run", tmp_path / "merged"):
        assert [{key: row[key] for key in lines[0]} for row in exported(run)] == lines
    opconform("accept", home / "run", "--baseline", tmp_path / "known.yaml", code=0)
    assert "<failure" in opconform("export", home / "run", "--format", "junit", "--strict", code=0).stdout
    assert (home / "run/run.sqlite").read_bytes() == before


def test_a_run_of_format_1_is_migrated_when_it_is_written(tmp_path):
    shutil.copy(V1 / "run/run.sqlite", tmp_path)
    with Store.open(tmp_path, writing=True) as store:
        store.add(Batch("new", "float32", "toy==1.0", [], plain="new/float32/ordinary/1"))
    with Store.open(tmp_path) as store:
        assert store.plain_cases() == {"new/float32/ordinary/1"}
    assert exported(tmp_path) == exported(V1 / "run")


def test_a_version_1_suite_and_table_still_run(tmp_path):
    words = ("--suite", V1 / "suite", "--tolerances", V1 / "table.yaml")
    opconform("lint", *words, code=0)
    opconform("run", *TOY, *words, "--op", "v1_twice", "--out", tmp_path, code=1)


def test_a_newer_run_is_refused(tmp_path):
    shutil.copy(V1 / "run/run.sqlite", tmp_path)
    sqlite3.connect(tmp_path / "run.sqlite").execute("PRAGMA user_version=99").connection.close()
    assert "run format 99 is newer" in opconform("export", tmp_path, code=2).stderr
