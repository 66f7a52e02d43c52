"""A site of several runs: each result stands, and is compared, until a later run repeats its call."""

import re

import pytest

from dashboard_runs import assert_linked, result, site_of, stored, text
from opconform.report.writing import write_runs


def trend(site):
    return re.search(r'aria-label="Failing operators: ([^"]*)"', (site / "index.html").read_text())[1]


def test_versions_are_ordered_and_a_wider_run_does_not_look_worse(tmp_path):
    old = stored(tmp_path / "old", [result("f", "a==2.9"), result("g", "a==2.9", "fail")], day=2)
    new = [result("f", "a==2.10", "crash"), result("g", "a==2.10"), result("later", "a==2.10", "fail")]
    site = tmp_path / "site"
    write_runs([stored(tmp_path / "new", new, day=1), old, old], site)
    assert_linked(site)
    page = text(site / "index.html")
    assert "2 of 3 operators fail on a 2.10" in page
    assert "of the 2 operators of the first run" in page
    assert "a 2.10 1 1 regressed, 1 fixed 1 new result a 2.9 1" in page
    assert "a 2.9 ✓ pass 1/1 a 2.10 ! crash 1/1 Regressed in float32" in text(site / "pages/op-f.html")
    assert "a 2.9 → a 2.10 Not safe" in text(site / "pages/changes-a_2.10.html")


def test_a_trend_labels_each_step_with_what_tells_it_apart(tmp_path):
    own = ([result("f", "mine")], {"targets": {"mine": {"framework": "a", "version": "3"}}})
    site = site_of(tmp_path, *([result("f", f"a=={version}")] for version in (1, 2, 2)), own)
    labels = re.findall(r'y="1(?:33|47)">([^<]*)', (site / "index.html").read_text())
    assert labels == ["1", "2", "01-02 00:00", "2", "01-03 00:00", "mine"]


NARROWER = {
    "check": ({"check": "grad"}, {}),
    "dtype": ({"dtype": "float64"}, {}),
    "mode": ({"mode": "graph"}, {}),
    "case": ({"case": "grid/4"}, {}),
    "form": ({"form": "method"}, {"selection": {"forms": ["method"]}}),
    "seed": ({}, {"digest": "other numbers"}),
    "skipped": ({"verdict": "skipped"}, {}),
}


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("narrower", NARROWER)
def test_a_run_that_does_not_repeat_a_failure_does_not_erase_it(tmp_path, narrower, version):
    other, info = NARROWER[narrower]
    first = [
        result("f", "a==1", "fail"),
        *([result("f", "a==1", **other)] if not info and "verdict" not in other else []),
    ]
    site = site_of(tmp_path, first, ([result("f", f"a=={version}", **other)], info))
    overview = text(site / "index.html")
    assert "1 of 1 operator fails" in overview
    assert (trend(site), "fixed" in overview) == ("1, then 1", False)
    assert ("1 other operator failed earlier" in overview) == (version == 2)
    assert "Not repeated: 1 fail" in text(site / "pages/op-f.html")
    assert f"repro {tmp_path / 'run1'} f/output/float32/value" in text(site / "pages/finding-f-output-value-a_1.html")
    assert_linked(site)


def test_a_targets_runs_make_one_column_of_their_latest_results(tmp_path):
    first = [result("f", "a==1", "fail", dtype) for dtype in ("float16", "float32", "float64")]
    first += [result("f", "a==1", "unsupported", dtype, message="none") for dtype in ("int8", "int32")]
    second = [result("f", "a==1"), result("f", "a==1", "fail", "float64"), result("f", "a==1", dtype="int8")]
    site = site_of(tmp_path, [*first, result("g", "a==1", "fail")], second, [result("g", "a==1")])
    assert text(site / "pages/matrix.html").endswith("toys a 1 f ✗ fail 2/4 ✗ ✗ · g ✓ pass 1/1 ✗ · ✓")
    assert "f gives wrong values in float16 and float64." in text(site / "pages/target-a_1.html")
    assert "1 unsupported none" in text(site / "pages/op-f.html")
    assert not list(site.glob("pages/finding-g-*"))
    assert trend(site) == "2, then 2, then 1"
    assert_linked(site)


@pytest.mark.parametrize("versions", [(1, 2, 3), (1, 1, 1)])
@pytest.mark.parametrize("between", [None, {"check": "grad"}, {"verdict": "skipped"}])
def test_a_partial_run_between_two_others_hides_no_regression(tmp_path, versions, between):
    first, second, third = (f"a=={version}" for version in versions)
    partial = [result("g", second), *([result("det", second, **between)] if between else [])]
    runs = [result("det", first), result("g", first)], partial, [result("det", third, "fail"), result("g", third)]
    site = site_of(tmp_path, *runs)
    changes = text(site / f"pages/changes-a_{versions[2]}.html")
    assert "Not safe: 1 operator regressed." in changes
    assert re.search(r"float32 eager output 1 ✓ pass a 1(, 2026-01-01 00:00)? ✗ fail a 1", changes)
    assert trend(site) == "0, then 0, then 1"
    assert "Regressed in float32" in text(site / "pages/op-det.html")


def test_a_change_is_reported_once(tmp_path):
    runs = [[result("f", f"a=={n}", verdict)] for n, verdict in enumerate(("pass", "fail", "fail"), 1)]
    site = site_of(tmp_path, *runs)
    assert "Not safe" in text(site / "pages/changes-a_2.html")
    assert "No change in 1 shared result." in text(site / "pages/changes-a_3.html")
    assert [path.name for path in site.glob("pages/target-*")] == ["target-a_3.html"]


def test_a_failure_in_a_form_that_the_new_version_lacks_is_not_kept_open(tmp_path):
    calls = [{"form": "function", "call": "a.f(x)"}, {"form": "old", "call": "a.g(x)", "versions": "<2"}]
    runs = [result("f", "a==1"), result("f", "a==1", "fail", form="old")], [result("f", "a==2")]
    site = site_of(tmp_path, *runs, operators={"f": {"calls": {"a": calls}}})
    assert trend(site) == "1, then 0"
