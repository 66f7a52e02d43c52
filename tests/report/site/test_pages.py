"""`opconform report` on made-up runs: what it counts, which files it touches, and what it refuses."""

import json
import math
import re
import sqlite3

import pytest

from commands import ROOT, opconform
from dashboard_runs import EVIL, assert_linked, hostile, result, stored, text
from opconform.compare.comparison import Side, compare
from opconform.report import writing as report
from opconform.report.site import names, scales
from opconform.report.site.folder import publish
from opconform.report.site.pages import comparison_page
from opconform.store.database import Store
from opconform.terms import Symptom


def files(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


def test_a_run_of_the_first_format_gives_a_whole_site(tmp_path):
    done = opconform("report", ROOT / "tests/fixtures/v1/run", "--out", tmp_path / "site", code=0)
    assert done.stdout == f"report: {tmp_path / 'site/index.html'}\n"
    ops = {json.loads(line)["op"] for line in (ROOT / "tests/fixtures/v1/run.jsonl").read_text().splitlines()}
    assert {"pages/matrix.html", *(f"pages/op-{op}.html" for op in ops)} <= files(tmp_path / "site")
    assert_linked(tmp_path / "site")


def test_unsupported_neither_passes_nor_fails_and_the_denominator_is_shared(tmp_path):
    results = [result(op, "a==1") for op in ("f", "g", "h", "k")]
    results += [result("f", "b==1", "fail"), result("g", "b==1", "unsupported"), result("h", "b==1")]
    results += [result("h", "b==1", "unsupported", dtype="float16")]
    report.write_runs([stored(tmp_path / "run", results)], tmp_path / "site")
    page = text(tmp_path / "site/index.html")
    assert "1 of 4 operators fails on at least one target" in page
    assert "✓ pass 4 4 ✗ fail 0 0 \N{EN DASH} unsupported 0 0 · not run 0 0 80% covered 4 of 5" in page
    assert "✓ pass 1 1 ✗ fail 1 1 \N{EN DASH} unsupported 1 2 · not run 1 0 40% covered 2 of 5" in page


def test_a_finding_shows_the_shrunk_input_and_its_script(tmp_path):
    smallest = {"call": "a.f(x)", "inputs": {"x": "[3]"}, "expected": "6", "actual": "7", "budget": "1", "outer": "2"}
    shrunk = result("f", "a==1", "fail", case="wide/67", evidence={"script": "print(1 < 2)", "smallest": smallest})
    run = stored(tmp_path / "my run", [result("f", "a==1", "fail"), shrunk, result("f", "b==1", case="wide/67")])
    report.write_runs([run], tmp_path / "site")
    page = text(tmp_path / "site/pages/finding-f-output-value-a_1.html")
    assert "f gives wrong values in float32. Expected 6 Actual 7 Allowed error 1 to pass; beyond 2 it fails" in page
    assert "The smallest input Call a.f(x) Input x [3]" in page
    assert "shrunk from ✓ pass b 1" in page
    assert "print(1 < 2)" in page
    assert f"opconform repro '{run}' f/output/float32/value --target a==1" in page


def test_another_runs_target_is_a_peer_only_on_the_same_numbers(tmp_path):
    first = stored(tmp_path / "a", [result("f", "a==1", "fail")])
    same = stored(tmp_path / "b", [result("f", "b==1")])
    other = stored(tmp_path / "c", [result("f", "c==1")], digest="other numbers")
    report.write_runs([first, same, other], tmp_path / "site")
    assert "on that input ✓ pass b 1 Reproduce" in text(tmp_path / "site/pages/finding-f-output-value-a_1.html")


def test_every_symptom_has_a_sentence(tmp_path):
    results = [result("f", "a==1", "fail", case=f"ordinary/{each}")._replace(symptom=each) for each in Symptom if each]
    report.write_runs([stored(tmp_path / "run", results)], tmp_path / "site")
    assert text(tmp_path / "site/pages/target-a_1.html").count(" in float32.") == len(results)


def test_a_comparison_is_one_page_that_replaces_a_site(tmp_path):
    run = stored(tmp_path / "run", [result("f", "a==1"), result("f", "b==1", "fail", message=EVIL)])
    report.write_runs([run], tmp_path / "site")
    with Store.open(run) as store:
        comparison = compare(Side(store, "a==1"), Side(store, "b==1"))
    publish([comparison_page("index.html", comparison)], tmp_path / "site")
    assert [path.name for path in (tmp_path / "site").iterdir()] == ["index.html"]
    assert "The two frameworks differ in 1 operator." in text(tmp_path / "site/index.html")
    assert (tmp_path / "site/index.html").read_text().count("<script") == 1  # that of the Copy buttons


def test_replacing_a_site_removes_its_stale_pages_and_nothing_else(tmp_path):
    site = tmp_path / "site"
    (site / ".git").mkdir(parents=True)
    report.write_runs([stored(tmp_path / "1", [result("f", "a==1", "fail")])], site)
    mine = {"CNAME": "mine", "pages/op-mine.html": "mine", "pages/kept.html": (site / "pages/op-f.html").read_text()}
    for name, content in mine.items():
        (site / name).write_text(content)
    report.write_runs([stored(tmp_path / "2", [result("g", "b==1")])], site)
    ours = {"index.html", *(f"pages/{name}" for name in ("style.css", "matrix.html", "op-g.html", "target-b_1.html"))}
    assert files(site) == ours | mine.keys()
    blocked = opconform("report", stored(tmp_path / "3", [result("mine", "a==1")]), "--out", site, code=2)
    assert "op-mine.html: the report needs this name" in blocked.stderr
    assert files(site) == ours | mine.keys()
    assert all((site / name).read_text() == content for name, content in mine.items())


def test_bad_input_is_named_and_costs_nothing(tmp_path):
    run, site = stored(tmp_path / "run", [result("f", "a==1")]), tmp_path / "site"
    assert "there is no such folder" in opconform("report", tmp_path / "none", "--out", site, code=2).stderr
    assert not site.exists()
    assert "neither empty nor a report" in opconform("report", run, "--out", tmp_path, code=2).stderr
    report.write_runs([run], site)
    before = {name: (site / name).read_bytes() for name in files(site)}
    db = sqlite3.connect(run / "run.sqlite", isolation_level=None)
    db.execute("""UPDATE results SET evidence = '{"curve": {"x": "none"}}'""")
    db.close()
    assert "the run is damaged" in opconform("report", run, "--out", site, code=2).stderr
    assert {name: (site / name).read_bytes() for name in files(site)} == before


def test_an_incomplete_run_says_so(tmp_path):
    run = stored(tmp_path / "run", [result("f", "a==1", "unsupported")], finished=None)
    assert "the run was interrupted" in opconform("report", run, "--out", tmp_path / "site", code=0).stderr
    assert re.search("Nothing was judged .* Incomplete: the run was interrupted", text(tmp_path / "site/index.html"))


def test_a_run_cannot_choose_where_files_go(tmp_path):
    report.write_runs([hostile(tmp_path / "run")], tmp_path / "deep/site")
    assert all(re.fullmatch(r"run/run.sqlite|deep/site/(pages/)?[a-z][\w.-]{,199}", name) for name in files(tmp_path))
    assert_linked(tmp_path / "deep/site")
    words = ["a", "A", "a_b", "a-b", "a b", "../a", "a" * 300, "a" * 301, "é", "\ud800", ""]
    assert len({names.operator(word).lower() for word in words}) == len(words)


@pytest.mark.parametrize(
    "values", [[0], [2, 2], [-3, 0, 3], [1e-300, 1], [-1e307, 1e307], [-1e307, 5e-324, 9e307], [1, 1 + 1e-15]]
)
def test_an_axis_keeps_inputs_in_order_and_on_the_plot(values):
    scale = scales.inputs(values)
    shares = [scale.share(value) for value in values]
    assert shares == sorted(shares)
    assert len(set(shares)) == len(set(values))
    assert scale.ticks
    assert all(0 <= share <= 1 for share in [*shares, *(share for share, _ in scale.ticks)])


def test_an_error_axis_puts_each_error_at_its_label():
    scale = scales.errors(5e3)
    labelled = {label: share for share, label in scale.ticks}
    assert [scale.share(error) for error in (0, 1, 1e3, math.inf)] == [
        labelled[k] for k in ("≤0.1", "1", "10³", "more")
    ]
