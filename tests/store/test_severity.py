"""The rule of docs/severity.md."""

import csv
import io
import itertools

import pytest

from commands import ROOT, exported, opconform
from opconform.judge.error_tally import ErrorTally
from opconform.spec.strategies import STRATEGIES
from opconform.store.results import StoredResult
from opconform.store.severity import EXTREME_STRATEGIES, SPECIAL_STRATEGIES, severity, worst_first
from opconform.terms import GATING, Reason, Symptom, Verdict

GROSS = 2.0**22


def result(case, symptom="value", ulps=GROSS, check="output", verdict="fail", **fields):
    return StoredResult(
        f"f/{case}", "t", "function", "eager", check, Verdict(verdict), Symptom(symptom), ulps, **fields
    )


@pytest.mark.parametrize(
    ("stored", "expected"),
    [
        (result("float32/ordinary/3x10"), "high"),
        (result("float32/ordinary+stepped/100x20/axis=0"), "high"),
        (result("float32/ordinary/3+0d"), "high"),
        (result("float32/spread/3", check="grad"), "high"),
        (result("int64/ordinary/3", ulps=None), "high"),
        (result("float32/ordinary/3", "nan", 0.0), "high"),
        (result("float32/ordinary/3", "law", None), "high"),
        (result("float32/ordinary/2x0", "crash", None, verdict="crash"), "high"),
        (result("float32/ordinary/3", ulps=3000.0), "medium"),
        (result("float64/ordinary/3", ulps=2.0**29), "medium"),
        (result("bfloat16/ordinary/3", ulps=9.0), "medium"),
        (result("float32/ordinary/3", reason=Reason.BIASED, tally=ErrorTally(3, 2, 1e-4)), "medium"),
        (result("float64/grid/3", ulps=2.0**90, tally=ErrorTally(3, 1e8, 3e-8)), "medium"),
        (result("float32/small/3", tally=ErrorTally(3, 1e6, 3e-8)), "medium"),
        (result("float32/ordinary/3", "exception", None), "medium"),
        (result("float32/nan.ends/3", "nan"), "medium"),
        (result("float32/ordinary/soft.0x3+3"), "medium"),
        (result("float32/ordinary/0d"), "medium"),
        (result("int64/scalar.y=9007199254740993/3+0d"), "medium"),
        (result("float32/ordinary/3/rate=1e100"), "medium"),
        (result("float32/ordinary/3/eps=1e-12+p=0.123456789"), "high"),
        (result("complex64/ordinary/3"), "medium"),
        (result("float32/ordinary/3", check="grad2"), "medium"),
        (result("float32/extreme/3", "hang", None, verdict="timeout"), "medium"),
        (result("float32/wide/3"), "low"),
        (result("float32/subnormal/3", "nan"), "low"),
        (result("float32/ordinary/3+2x0", "exception", None), "low"),
        (result("float32/grid/3", "zero-sign", 0.0), "low"),
        (result("float32/ordinary/3", "precision", verdict="imprecise"), None),
        (result("float32/ordinary/3", "harness", verdict="error"), None),
    ],
    ids=lambda value: f"{value.case}-{value.check}-{value.symptom}" if isinstance(value, tuple) else None,
)
def test_the_rule(stored, expected):
    assert severity(stored) == expected


def test_of_equal_severity_the_ordinary_call_comes_first():
    ranked = [
        result("float32/ordinary/3", "crash", None, verdict="crash"),
        result("float32/ordinary/3"),
        result("float64/ordinary/3", ulps=2.0**51),
        result("float32/invalid/3", "crash", None, verdict="crash"),
        result("float32/ordinary/3", "exception", None),
        result("float32/wide/3"),
        result("float32/ordinary/3", "precision", verdict="imprecise"),
    ]
    assert all(worst_first(worse) < worst_first(milder) for worse, milder in itertools.pairwise(ranked))


def test_the_docs_name_the_strategies_of_the_rule():
    page = (ROOT / "docs/severity.md").read_text()
    assert all(name in STRATEGIES and f"`{name}`" in page for name in EXTREME_STRATEGIES | SPECIAL_STRATEGIES)


@pytest.mark.parametrize("version", ["v1", "v4"])
def test_each_failure_of_a_stored_run_has_one(version):
    run = ROOT / "tests/fixtures" / version / "run"
    rows = exported(run)
    assert {row["severity"] for row in rows if row["verdict"] not in GATING} == {None}
    failing = {row["severity"] for row in rows if row["verdict"] in GATING}
    assert failing and failing <= {"high", "medium", "low"}
    table = csv.DictReader(io.StringIO(opconform("export", run, "--format", "csv", code=0).stdout))
    assert [row["severity"] or None for row in table] == [row["severity"] for row in rows]
