"""`--programs`, as a user meets it."""

from types import SimpleNamespace

import pytest

from commands import exported, opconform, strict_json
from opconform.compare.bisecting import Bisection
from opconform.run.runs import Plan
from opconform.selection import Selection
from opconform.targets.target import choose
from written_programs import NUMPY_SUITE, REWRITING

KNOWN = ("--adapter", REWRITING, "--suite", NUMPY_SUITE)
TARGET = (*KNOWN, "--target", "rewriting")
SQUARES = ("--op", "square", "--dtype", "int32,float32", "--check", "output", "--jobs", 1)
FAULTY = {"REWRITES": "square_in_place"}
FINDING = "program:square/output/float32/mutation"


def run(out, *words, code, programs=12, env=FAULTY):
    return opconform("run", *TARGET, *SQUARES, "--programs", programs, "--out", out, *words, env=env, code=code)


@pytest.fixture(scope="module")
def faulty(tmp_path_factory):
    out = tmp_path_factory.mktemp("programs") / "run"
    return out, run(out, code=1).stdout


def test_an_honest_target_raises_no_alarm(tmp_path):
    opconform("run", *TARGET, "--programs", 60, "--jobs", 1, "--out", tmp_path, code=0)
    rows = [row for row in exported(tmp_path) if (row["check"], row["mode"]) == ("output", "fused")]
    assert (len(rows), {row["op"] for row in rows}) == (60, {"program"})
    assert sum(row["verdict"] == "pass" for row in rows) > 48


def test_a_finding_is_reported_and_reproduced(faulty):
    out, said = faulty
    assert "program:square  float32  output  mutation" in said
    assert sum(row["finding"] == FINDING for row in exported(out)) > 1
    pages = [path.read_text() for path in (out / "pages").glob("finding-program_square-*")]
    assert any(FINDING in page and "numpy.square(x0)" in page for page in pages)
    done = opconform("repro", out, FINDING, *TARGET, env=FAULTY, code=0)
    assert "confirmed" in done.stderr
    assert "numpy.square(x0)" in done.stdout
    assert "## To reproduce" in opconform("repro", out, FINDING, "--markdown", *TARGET, env=FAULTY, code=0).stdout
    assert "now judged pass" in opconform("repro", out, FINDING, *TARGET, code=3).stderr


def test_a_baseline_knows_a_finding_under_a_new_seed_and_sees_it_mended(faulty, tmp_path):
    baseline = ("--baseline", tmp_path / "known.yaml")
    opconform("accept", faulty[0], *baseline, code=0)
    assert FINDING in baseline[1].read_text()
    run(tmp_path / "same", *baseline, code=0)
    run(tmp_path / "other", *baseline, "--seed", 1, programs=4, code=None)
    assert FINDING in {row["finding"] for row in exported(tmp_path / "other")}
    assert "program:square  " not in opconform("report", tmp_path / "other").stdout
    assert (
        f"no longer fails: rewriting 1.0 cpu  {FINDING}" in run(tmp_path / "mended", *baseline, env={}, code=0).stdout
    )
    opconform("accept", tmp_path / "mended", *baseline, code=0)
    assert FINDING not in baseline[1].read_text()
    run(tmp_path / "again", *baseline, "--seed", 1, programs=4, code=1)


def test_shards_merge_into_the_whole_run_and_failures_run_again(tmp_path):
    for index in (1, 2):
        run(tmp_path / f"{index}", "--shard", f"{index}/2", "--mode", "fused", programs=27, code=None)
    opconform("merge", tmp_path / "1", tmp_path / "2", "--out", tmp_path / "all", code=0)
    rows = exported(tmp_path / "all")
    assert (len(rows), len(exported(tmp_path / "2"))) == (27, 2)
    opconform("run", *TARGET, "--failed", tmp_path / "all", "--check", "output", "--out", tmp_path / "again", code=0)
    assert {row["case"] for row in exported(tmp_path / "again")} == {row["case"] for row in rows if row["finding"]}


def test_compare_names_the_shrunk_program(faulty, tmp_path):
    words = (*KNOWN, "--jobs", 1, "--out", tmp_path)
    found = strict_json(opconform("compare", "rewriting", faulty[0], *words, "--json", code=1).stdout)
    assert FINDING in {change["after"]["finding"] for change in found["changes"] if change["change"] == "regressed"}
    assert found["shared"] == 24


def test_bisect_names_the_release(tmp_path, monkeypatch):
    def release(version):
        monkeypatch.setenv("VERSION", version)
        monkeypatch.setenv("REWRITES", "square_in_place" if version > "1.0" else "")
        return choose(["rewriting"], [str(REWRITING)])[0]

    selection = Selection(("square",), ("float32",), ("fused",), suites=(str(NUMPY_SUITE),), programs=4)
    quiet = SimpleNamespace(say=print, advance=print)
    (step,) = Bisection(["1.0", "1.1", "1.2"], release, selection, tmp_path, Plan(1), quiet).steps()
    assert (step.release, step.changes[0].after.finding) == ("1.1", FINDING)


def test_deep_has_programs_beside_the_operator_unless_they_are_turned_off(tmp_path):
    words = ("run", *TARGET, "--op", "logical_not", "--dtype", "bool", "--mode", "eager", "--profile", "deep")
    for more, ops in (((), {"logical_not", "program"}), (("--programs", 0), {"logical_not"})):
        opconform(*words, *more, "--jobs", 1, "--out", tmp_path, code=0)
        assert {row["op"] for row in exported(tmp_path)} == ops


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("--programs", -1), "from 0 to 100,000"),
        (("--programs", 10**9), "from 0 to 100,000"),
        (("--programs", 5, "--op", "normal"), "no sampler"),
        (("--programs", 5, "--check", "jvp"), "output and grad"),
        (("--programs", 5, "--workload", "any.yaml"), "give one of them"),
    ],
)
def test_what_cannot_be_meant_is_refused(words, cause, tmp_path):
    assert cause in opconform("run", *TARGET, *words, "--out", tmp_path / "run", code=2).stderr
    assert not (tmp_path / "run").exists()
