"""The overview's causes."""

import re

from commands import opconform
from dashboard_runs import assert_linked, result, site_of, text

EVIDENCE = {"call": "a.f(x)", "inputs": {"x": "[3]"}, "expected": "6", "actual": "7"}


def raising(op, target):
    return result(op, target, "fail", symptom="exception", message=f"ValueError: {op} has no kernel")


def test_each_target_has_its_worst_causes_once_with_an_input_and_the_right_value(tmp_path):
    results = [result("zero", "a==1", "fail", symptom="zero-sign"), result("wrong", "a==1", "fail", evidence=EVIDENCE)]
    results += [raising(op, "a==1") for op in ("f", "g", "h")]
    results += [result("dies", "a==1", "crash"), result("zero", "b==1", "fail", symptom="zero-sign")]
    site = site_of(tmp_path, results + [result(f"op{n}", "c==1", "fail") for n in range(5)])
    first, _, second = (
        text(site / "index.html").partition("Worst causes")[2].partition("b 1 1 failing finding from 1 cause (1 low)")
    )
    assert "a 1 6 failing findings from 4 causes (2 high, 1 medium, 1 low)" in first
    assert first.index("dies kills") < first.index("wrong gives") < first.index("f raises")
    assert "call a.f(x) x [3] expected 6 actual 7" in first
    assert (first.count("raises an exception"), "Also in g , h" in first) == (1, True)
    assert "zero gives" not in first and "zero gives" in second
    assert "zero gives" in text(site / "pages/causes-a_1.html")
    assert_linked(site)


def test_an_input_that_is_too_long_gives_way_to_the_recorded_one(tmp_path):
    def overview(folder, x):
        folder.mkdir()
        evidence = EVIDENCE | {"inputs": {"x": x}}
        wrong = result("log_softmax", "paddle==3.3.1", "fail", "float64", "spread/3x4/axis=-1", evidence=evidence)
        return text(site_of(folder, [wrong]) / "index.html")

    short, long = overview(tmp_path / "short", "[3]"), overview(tmp_path / "long", "[3, 4, ...]")
    assert "Recorded:" in short and "x [3] expected 6" in short
    assert "as recorded expected" in long and "[3, 4, ...]" not in long


def test_the_overview_says_what_the_terminal_says(tmp_path):
    cases = ("extreme/4", "nan/4", "ordinary/4")
    results = [
        result(f"op{n}", t, "fail", case=cases[n % 3], evidence=EVIDENCE) for n in range(30) for t in ("a==1", "b==1")
    ]
    overview = text(site_of(tmp_path, results) / "index.html")
    printed = opconform("report", tmp_path / "run1", code=0).stdout
    totals = "30 failing findings from 30 causes (10 high, 10 medium, 10 low)"
    assert totals in printed and totals in overview
    worst = re.findall(r"FAIL  a 1 cpu  (op\d+)", printed)
    assert re.findall(r"(op\d+) gives", overview)[:6] == worst[:6] != []
    opconform("report", tmp_path / "run1", "--out", tmp_path / "site", "--severity", "low", code=0)
    assert set(re.findall(r"fail (high|medium|low) float32", text(tmp_path / "site/index.html"))) == {"low"}
