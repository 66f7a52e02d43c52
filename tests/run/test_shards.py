"""Shards, merging, and the exports for CI."""

import csv
import io

import junitparser
import pytest

from commands import PADDLE, TORCH, exported, opconform
from opconform.report.text import markdown
from opconform.run import shards
from opconform.selection import Selection
from opconform.spec.suite import load

pytestmark = pytest.mark.slow

FAULTS = {"a": "off", "b": "tail", "c": "lacking"}


@pytest.mark.framework
def test_merged_shards_equal_the_whole_run_on_real_frameworks(tmp_path):
    words = (
        "run",
        "--target",
        f"{TORCH},{PADDLE}",
        "--op",
        "logaddexp,cumulative_sum",
        "--profile",
        "smoke",
        "--mode",
        "eager",
    )
    opconform(*words, "--out", tmp_path / "whole")
    for index in (1, 2):
        opconform(*words, "--shard", f"{index}/2", "--out", tmp_path / str(index))
    opconform("merge", tmp_path / "2", tmp_path / "1", "--out", tmp_path / "merged", code=0)
    whole, sizes = exported(tmp_path / "whole"), [len(exported(tmp_path / name)) for name in "12"]
    assert exported(tmp_path / "merged") == whole
    assert sum(sizes) == len(whole)
    assert max(sizes) < 1.3 * min(sizes)


def test_the_catalogue_is_dealt_out_evenly():
    selection = Selection()
    specs = load().select(())
    parts = [shards.share(selection, specs[::step], (index, 5)) for index, step in enumerate((1, -1, 1, -1, 1), 1)]
    assert sorted(op for part in parts for op in part) == sorted(spec.op for spec in specs)
    sizes = [sum(len(selection.mixes(spec)) for spec in specs if spec.op in part) for part in parts]
    assert max(sizes) < 1.1 * min(sizes)


def test_missing_and_mismatched_shards_are_named(shifted, tmp_path):
    def merge(*names, code, words=()):
        return opconform(
            "merge", *(tmp_path / name for name in names), "--out", tmp_path / "all", *words, code=code
        ).stderr

    for name, words in {
        "1": ["1/3"],
        "2": ["2/3"],
        "3": ["3/3"],
        "seed": ["2/3", "--seed", "1"],
        "half": ["2/2"],
    }.items():
        shifted(name, "--shard", *words, **FAULTS)
    assert "seed 1, not 0" in merge("1", "seed", code=2)
    assert "it is shard 2/2" in merge("1", "half", code=2)
    assert "both hold shard 1/3" in merge("1", "1", code=2)
    assert not (tmp_path / "all").exists()
    assert "shifting==1.0 is missing shard 2/3" in merge("1", "3", code=3)
    assert "one of the runs" in merge("all", "2", code=2)
    shifted("newer", version="2.0", **FAULTS)
    merge("1", "2", "3", "newer", code=0)
    assert {row["target"] for row in exported(tmp_path / "all")} == {"shifting==1.0", "shifting==2.0"}
    opconform("accept", tmp_path / "all", "--baseline", tmp_path / "known.yaml", code=0)
    shifted("newer", version="2.0", **FAULTS | {"c": "off"})
    merge("1", "2", "3", code=0, words=("--baseline", tmp_path / "known.yaml"))
    merge("1", "2", "3", "newer", code=1, words=("--baseline", tmp_path / "known.yaml"))
    assert "from 1 to N" in shifted("bad", "--shard", "0/3", code=2, a="off").stderr


def test_a_shard_may_be_empty_and_is_resumed_as_itself(shifted, tmp_path):
    shifted("idle", "--shard", "40/40", code=0, a="off")
    assert exported(tmp_path / "idle") == []
    shifted("part", "--shard", "1/2", a="off")
    before = exported(tmp_path / "part")
    shifted("part", "--resume", code=1, a="off")
    assert exported(tmp_path / "part") == before
    assert "another shard" in shifted("part", "--resume", "--shard", "2/2", code=2, a="off").stderr


def test_exports_keep_text_as_text(shifted, tmp_path):
    shifted("old", a="off", d="right")
    opconform("accept", tmp_path / "old", "--baseline", tmp_path / "known.yaml", code=0)
    faults = {"a": "off", "b": "shouting", "c": "formula", "d": "lacking", "e": "right"}
    done = shifted("run", "--baseline", tmp_path / "known.yaml", code=1, **faults)
    assert not {"\x1b", "\x00", "\r"} & set(done.stdout + done.stderr)
    text = {
        form: opconform("export", tmp_path / "run", "--format", form, code=0).stdout
        for form in ("junit", "csv", "markdown")
    }

    (suite,) = junitparser.JUnitXml.fromstring(text["junit"].encode())
    states = {test.name: [type(result).__name__ for result in test.result] for test in suite}
    assert [states[f"s_{name}/output/float32"] for name in "abcde"] == [["Skipped"], ["Failure"], ["Skipped"], [], []]
    assert states["s_d/output/float64"] == ["Failure"]
    assert (suite.tests, suite.failures) == (len(states), sum(state == ["Failure"] for state in states.values()))
    assert any(
        "<b>x</b>" in result.message and "\N{SNOWMAN}" in result.message for test in suite for result in test.result
    )

    rows = list(csv.DictReader(io.StringIO(text["csv"])))
    assert [row["case"] for row in rows] == [row["case"] for row in exported(tmp_path / "run")]
    assert {row["message"] for row in rows if row["op"] == "s_c"} == {"'=HYPERLINK(1)"}

    assert "1 new failing finding, lost support" in text["markdown"]
    (row,) = (line for line in text["markdown"].splitlines() if "| s_b |" in line)
    assert not any(mark in row for mark in ("<b>", " | `", "[l](u)", "@someone", "#1", "\x1b"))
    assert markdown.text("log_softmax *a* _b_") == r"log_softmax \*a\* \_b\_"
