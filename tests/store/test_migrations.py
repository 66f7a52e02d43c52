"""Files of each released format still open."""

import contextlib
import shutil
import sqlite3

import pytest

from commands import ROOT, TOY, exported, opconform, strict_json
from opconform import api
from opconform.store.database import Store
from opconform.store.results import Batch

V1 = ROOT / "tests/fixtures/v1"


@pytest.mark.parametrize("version", ["v1", "v2", "v3", "v4", "v5"])
def test_a_run_of_each_format_opens_whole(version, tmp_path):
    home = V1.with_name(version)
    before = (home / "run/run.sqlite").read_bytes()
    lines = [strict_json(line) for line in (home / "run.jsonl").read_text().splitlines()]
    opconform("merge", home / "run", "--out", tmp_path / "merged", code=0)
    for run in (home / "run", tmp_path / "merged"):
        assert [{key: row[key] for key in lines[0]} for row in exported(run)] == lines
    opconform("accept", home / "run", "--baseline", tmp_path / "known.yaml", code=0)
    junit = opconform("export", home / "run", "--format", "junit", "--strict", code=0).stdout
    # The run of format 4 was given a baseline.
    assert ("known failure" if version == "v4" else "<failure") in junit
    assert (home / "run/run.sqlite").read_bytes() == before


def test_a_run_of_format_1_is_migrated_when_it_is_written(tmp_path):
    shutil.copy(V1 / "run/run.sqlite", tmp_path)
    with Store.open(tmp_path, writing=True) as store:
        store.add(Batch("new", "float32", "toy==1.0", [], plain="new/float32/ordinary/1"))
    with Store.open(tmp_path) as store:
        assert store.plain_cases() == {"new/float32/ordinary/1"}
    assert exported(tmp_path) == exported(V1 / "run")


def test_a_run_of_format_5_keeps_its_workload():
    run = V1.with_name("v5") / "run"
    text = opconform("report", run, code=0).stdout
    assert "WRONG  linear  blocks.0.down" in text and "of softmax: it runs in float32" in text
    with Store.open(run) as store:
        assert store.info.selection.workload.cases_of("softmax")[0].call.tensors["x"].fill == -float("inf")


def test_a_version_1_suite_and_table_still_run(tmp_path):
    words = ("--suite", V1 / "suite", "--tolerances", V1 / "table.yaml")
    opconform("lint", *words, code=0)
    opconform("run", *TOY, *words, "--op", "v1_twice", "--out", tmp_path, code=1)


def test_a_newer_run_is_refused(tmp_path):
    shutil.copy(V1 / "run/run.sqlite", tmp_path)
    sqlite3.connect(tmp_path / "run.sqlite").execute("PRAGMA user_version=99").connection.close()
    assert "run format 99 is newer" in opconform("export", tmp_path, code=2).stderr


@pytest.mark.parametrize(
    ("verdict", "symptom", "message", "fields"),
    [
        ("unsupported", "", "no such API: torch.f", {"reason": "no-such-api"}),
        ("differs", "convention", "away: Ties round away. (C99); expected 2, got 3", {"convention": "away"}),
        (
            "differs",
            "convention",
            "expected 1e-40, got 0.0 (1 of 3 elements): subnormal numbers are flushed to zero",
            {"convention": "flushed-subnormals"},
        ),
        ("pass", "", "a repeat gave other bits", {"repeats": False}),
        (
            "crash",
            "crash",
            "the worker died of SIGSEGV, but not when the call was repeated alone: it needs the calls before it",
            {"needs_history": True},
        ),
        ("fail", "value", "expected 2, got 3 (1 of 1 elements)", {}),
    ],
)
@pytest.mark.parametrize("writing", [False, True])
def test_what_format_2_said_in_words_becomes_fields(tmp_path, verdict, symptom, message, fields, writing):
    shutil.copy(V1.with_name("v2") / "run/run.sqlite", tmp_path)
    with contextlib.closing(sqlite3.connect(tmp_path / "run.sqlite", isolation_level=None)) as db:
        db.execute("UPDATE results SET verdict = ?, symptom = ?, message = ?", (verdict, symptom, message))
    with Store.open(tmp_path, writing=writing) as store:
        result = next(store.results())
    usual = {"reason": "", "convention": "", "repeats": True, "needs_history": False}
    assert {name: getattr(result, name) for name in usual} == usual | fields


def test_a_sweep_of_format_2_opens_whole(tmp_path):
    home = V1.with_name("v2")
    with Store.open(home / "sweep") as store:
        records = [record.model_dump(mode="json", exclude={"plot"}) for record in store.info.sweep_records]
    assert records == strict_json((home / "sweep.json").read_text())
    assert api.read_run(home / "sweep").exit_code == 1
    opconform("report", home / "sweep", "--out", tmp_path, code=0)
    page = (tmp_path / "pages/sweep-sqrt.html").read_text()
    assert "sweep-curve" in page and "sweep-heat" in page
